"""The other forms that a word may take and still name the same thing, and how a list is written."""

from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz.distance import OSA

from cluework.nlp.english.lexicon import entry, lands, vocabulary

_ENDINGS = vocabulary("ists ist ers er ors or ing ians ian ese ed en ic al ery y o e ant")
_DOERS = ("keeper", "owner", "lover", "maker", "person")  # the beekeeper, the salesperson
# Regional spellings, short forms, and the verbs for a means of travel.
_ALIKE = [
    "football soccer",
    "grey gray",
    "tv television telly",
    "bike bicycle cycle cyclist",
    "car drive",
    "foot walk",
    "autumn fall",
    "aubergine eggplant",
    "courgette zucchini",
    "lorry truck",
    "maths math mathematics",
    "doughnut donut",
    "aeroplane airplane plane fly",
    "budgie budgerigar",
    "phone telephone",
    "photo photograph",
    "vet veterinarian",
    "mother mom mum",
    "father dad",
    "grandmother grandma granny",
    "grandfather grandpa grandad",
    "uk britain british brit",
    "us usa america american",
]
_OF_AN_ACT = ("ation", "ance", "ment", "ure", "al", "y")
_VARIANTS = {word: group.split()[0] for group in _ALIKE for word in group.split()}


@lru_cache(maxsize=30_000)
def inflected(key: str) -> frozenset[str]:
    """The word with and without its plural ending."""
    found = entry(key)
    return frozenset(found.lemmas if key.endswith("s") or "S" in found.tags else [key])


@lru_cache(maxsize=30_000)
def roots(key: str) -> frozenset[str]:
    """What words of one family share: paints and painting, harp and harpist, Dane and Denmark."""
    found = entry(key)
    if found.can_be("CT") and not found.can_be("N"):
        return frozenset([key])
    forms = set(found.lemmas)
    for lemma in found.lemmas:
        forms.update(f"@{land}" for land in lands(lemma))
        if lemma in _VARIANTS:
            forms.add(_VARIANTS[lemma])
        if lemma.endswith(_DOERS):
            things = (entry(lemma.removesuffix(doer)) for doer in _DOERS if lemma.endswith(doer))
            forms.update(*(thing.lemmas for thing in things if thing.can_be("NS")))
        for ending in _ENDINGS:
            if lemma.endswith(ending) and len(stem := lemma[: -len(ending)]) >= 3 and _derives(lemma, stem, ending):
                forms.add(stem[:-1] if stem[-1] == stem[-2] and not entry(stem).known else stem)
                if ending[0] in "aeiouy" and entry(f"{stem}e").known:
                    forms.add(f"{stem}e")
    return frozenset(forms)


def _derives(word: str, stem: str, ending: str) -> bool:
    """A baker bakes, but a corner has nothing to do with corn."""
    found = entry(word)
    if ending in ("er", "ers", "or", "ors", "ist", "ists", "ian", "ians", "ant"):
        return not found.known or "person" in found.classes | found.rarer_classes
    if ending == "e":
        return not (found.known and entry(stem).known)  # To hate is not to hat.
    if ending in ("ing", "ed"):
        return True
    return len(stem) >= 4


@lru_cache(maxsize=10_000)
def misspelt(written: str, meant: str) -> bool:
    """Whether one may be a slip for the other. Two real words never are: house is not horse."""
    shorter = min(len(written), len(meant))
    allowed = 1 if shorter < 8 else 2
    if shorter < 4 or written[0] != meant[0] or OSA.distance(written, meant, score_cutoff=allowed) > allowed:
        return False
    return not all(entry(key).known or lands(key) for key in (written, meant))


def is_one_slip(written: str, meant: str) -> bool:
    """Inside a longer name even a real word may be a slip: the Ice Place for the Ice Palace."""
    return min(len(written), len(meant)) > 4 and OSA.distance(written, meant, score_cutoff=1) <= 1


@lru_cache(maxsize=30_000)
def verb_behind(noun: str) -> str | None:
    """The verb whose act the noun names: "present" for "presentation", "arrive" for "arrival"."""
    stems = (noun.removesuffix(ending) for ending in _OF_AN_ACT if noun.endswith(ending))
    verbs = (verb for stem in stems if len(stem) > 4 for verb in (stem, f"{stem}e"))
    return next((verb for verb in verbs if entry(verb).can_be("V")), None)


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)
