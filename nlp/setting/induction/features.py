"""What hints at a value's category, and how strongly two values seem to share one."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cluework.nlp.english.closed_class import AGENT_NOUNS, PERSON_NOUNS, TITLES
from cluework.nlp.english.lexicon import entry, first_name_gender, lands
from cluework.nlp.setting.induction.heads import Split, is_colour
from cluework.nlp.setting.induction.noun_phrases import Phrase
from cluework.nlp.text.quantities import Form, Quantity
from cluework.nlp.text.tokens import Word

FORBIDDEN = -math.inf
_VERB_OF_AGENT = {"owner": "own", "keeper": "own", "lover": "like", "fan": "like", "enthusiast": "like"}
_SAME_VERB = {
    verb: group.split()[0]
    for group in (
        "own keep have rear raise breed", "like love enjoy prefer adore favour favor", "drink sip", "live reside",
        "wear dress sport", "buy purchase", "choose pick select", "eat munch snack", "come hail",
    )
    for verb in group.split()
}  # fmt: skip
_CLASS_OF_OBJECT = {"eat": "food", "drink": "drink", "drive": "vehicle", "study": "subject", "speak": "people"}
_WIDER_CLASS = {
    "fruit": "food",
    "vegetable": "food",
    "flower": "plant",
    "tree": "plant",
    "sport": "pastime",
    "town": "place",
}
_KIND_WEIGHTS = {"head": 4.0, "verb": 3.0, "class": 2.0, "rare": 1.1, "preposition": 0.7, "number": 5.0, "shape": 0.3}
_WEAK_VERBS = {"own": 2.0, "like": 1.2, "live": 1.2, "get": 1.2, "take": 1.5, "choose": 1.5, "go": 1.5, "come": 1.2}
_WEIGHTS = {f"verb:{verb}": weight for verb, weight in _WEAK_VERBS.items()} | {
    "class:thing": 0.3, "class:place": 1.2, "class:people": 2.5, "class:land": 1.0, "class:device": 0.8,
    "class:plant": 1.2, "class:colour": 3.0,
    "rare:thing": 0.1, "rare:person": 0.4, "rare:colour": 2.0, "rare:place": 0.3, "rare:device": 0.3,
    "rare:plant": 0.4, "rare:animal": 1.5, "rare:food": 1.5,
    "land": 2.0, "first name": 2.0, "named": 3.0, "surname": 3.0, "letter": 3.0, "acts": 0.8, "gerund": 2.0,
    "subject": 0.8, "preposition:from": 2.0,
}  # fmt: skip


def _verb(lemma: str) -> Iterator[str]:
    verb = _SAME_VERB.get(lemma, lemma)
    yield f"verb:{verb}"
    if verb in _CLASS_OF_OBJECT:
        yield from (f"{kind}:{_CLASS_OF_OBJECT[verb]}" for kind in ("class", "rare"))


def _plays_instrument(key: str) -> bool:
    """A pianist stands for the piano."""
    stem = key.removesuffix("ist").removesuffix("er")
    stems = (stem, stem + "o", stem + "e", stem[:-1], stem.replace("flaut", "flute"))
    return stem != key and any("instrument" in entry(form).classes | entry(form).rarer_classes for form in stems)


def _classes(words: Sequence[Word], proper: bool) -> Iterator[str]:
    spelt = " ".join(word.key for word in words if word.wordlike)
    whole = entry(spelt)
    if proper and len(words) > 1 and "colour" in whole.classes:
        return  # a brand, for all that it is also a shade
    found = whole if whole.known else words[-1].entry
    if lands(spelt) or (not found.known and proper and spelt.endswith(("ian", "ese", "ish"))):
        yield from ("land", "class:land" if "place" in found.classes else "class:people")
    elif _plays_instrument(spelt) or (not found.known and spelt.endswith("ist")):
        yield from ("class:instrument", "rare:instrument", "rare:person")
    elif whole.known or not proper or len(words) == 1:
        found = (
            replace(found, classes=found.classes - {"colour"}, rarer_classes=found.rarer_classes - {"colour"})
            if "S" in found.tags
            else found
        )
        classes = found.classes | {_WIDER_CLASS[name] for name in found.classes if name in _WIDER_CLASS}
        rarer = found.rarer_classes | {_WIDER_CLASS[name] for name in found.rarer_classes if name in _WIDER_CLASS}
        yield from (f"class:{name}" for name in classes)
        yield from (f"rare:{name}" for name in classes | rarer)


def _number_kind(quantity: Quantity, phrase: Phrase) -> str:
    if quantity.form is not Form.NUMBER:
        return str(quantity.form.value)
    if quantity.unit:
        return "age" if quantity.unit.dimension == "calendar" else quantity.unit.dimension
    if 1500 < quantity.number < 2200 and phrase.preposition:
        return "year"
    is_age = phrase.verb in ("be", "age", "turn") and not phrase.preposition
    return "age" if is_age else quantity.noun if "S" in entry(quantity.noun + "s").tags else ""


def is_proper(phrase: Phrase, word: Word, lower_case: set[str]) -> bool:
    """At the start of a sentence a capital says nothing; but a bare singular noun that acts is a name."""
    if not word.capital or word is not phrase.sentence.words[0]:
        return word.capital
    if word.key in lower_case:
        return False
    is_singular = "S" not in word.entry.tags or phrase.sentence.keys[1:2] in (["is"], ["was"], ["has"], ["does"], [","])
    acts_alone = (phrase.acts or not phrase.verb) and is_singular
    return not word.entry.known or word.key in TITLES or bool(first_name_gender(word.key)) or acts_alone


def features_of(phrase: Phrase, split: Split, proper: bool) -> Iterator[str]:
    value, heads = split.value, split.heads
    bare = not heads and not phrase.article
    is_object = phrase.verb not in ("", "be", "call", "name") and not phrase.preposition
    first_name = (
        bare
        and first_name_gender(value[0].key)
        and (proper or not value[0].entry.known or (not phrase.cased and not is_colour(value[0])))
    )
    is_place = bool(phrase.preposition) and "place" in value[0].entry.classes
    named = (
        bare
        and (proper or first_name or (phrase.acts and not value[0].entry.known))
        and not (is_object or is_place)
        and phrase.preposition in ("", "of", "by", "to")
    )
    if phrase.verb == "be" and not (first_name or phrase.preposition):
        named = named and not value[0].entry.known and len(value[0].key) > 2  # "the door is Slate"
    named = named or (bare and proper and phrase.owns)
    if phrase.quantity:
        yield f"number:{_number_kind(phrase.quantity, phrase)}"
    else:
        is_land = bool(lands(value[0].key)) and not (first_name and named)
        is_language = is_land and is_object and phrase.verb in ("teach", "study", "learn", "take")
        yield "shape:proper" if proper and not is_language else "shape:common"
        if value[-1].key.endswith("ing") and value[-1].entry.can_be("G") and not proper:
            yield "gerund"
        if not named or is_land or not (phrase.acts or first_name):
            yield from _classes(split.shown if split.shown[-1].entry.classes else value, proper)
        if named and not is_land:
            yield from ["named", "acts"] if phrase.acts or phrase.owns else ["named"]
    for head in heads:
        if head in AGENT_NOUNS:
            stems = (head.removesuffix("er"), head.removesuffix("r"))
            yield from _verb(_VERB_OF_AGENT.get(head) or next((s for s in stems if entry(s).can_be("V")), head))
        if head not in PERSON_NOUNS and head != "keeper":
            yield f"head:{head}"
    if phrase.verb not in ("", "be", "do", "will", "call", "name") and not AGENT_NOUNS.intersection(heads):
        yield from _verb(phrase.verb)
    if phrase.preposition not in ("", "of", "as"):
        yield f"preposition:{phrase.preposition}"
    if value[0].key in TITLES and len(value) > 1:
        yield from ("surname", "named")
    elif first_name:
        yield "first name"
    elif len(value[0].key) <= 2 and value[0].text.isupper() and not any(word.spaced for word in value[1:2]):
        yield "letter"
    if phrase.article == "the" and not (phrase.verb or heads or phrase.preposition):
        yield "subject"


def _of_kind(features: set[str], kind: str) -> set[str]:
    return {
        feature for feature in features if feature.startswith(kind) and (kind != "verb:" or feature not in _WEIGHTS)
    }


def affinity(a: set[str], b: set[str]) -> float:
    numbers = _of_kind(a, "number:"), _of_kind(b, "number:")
    if bool(numbers[0]) != bool(numbers[1]):
        return FORBIDDEN
    if numbers[0] and not numbers[0] & numbers[1]:
        dated = {"number:weekday", "number:month", "number:clock", "number:date"} & (a | b)
        return 1.5 if "number:" in a | b and not dated else FORBIDDEN
    by_kind: dict[str, list[float]] = defaultdict(list)
    for feature in a & b:
        kind = feature.partition(":")[0]
        by_kind[kind].append(_WEIGHTS.get(feature) or _KIND_WEIGHTS[kind])
    if "class" in by_kind and "rare" in by_kind:
        by_kind["rare"] = [max(by_kind["rare"]) * 0.7]
    score = sum(max(weights) + 0.3 * (len(weights) > 1) for _, weights in sorted(by_kind.items()))
    for kind, penalty in (("head:", 1.5), ("verb:", 1.0), ("shape:", 2.0), ("class:", 0.4)):
        ours, theirs = _of_kind(a, kind), _of_kind(b, kind)
        score -= penalty * bool(ours and theirs and not ours & theirs)
    if "surname" in a ^ b and "first name" in a ^ b:
        score -= 5.0
    return score - 1.5 * ("named" in a ^ b)
