"""What speaks for and against two candidate values' being of one category."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, product

from cluework.nlp.english.closed_class import ARTICLES, AUXILIARIES, PERSON_NOUNS
from cluework.nlp.english.lexicon import entry, first_name_gender, lands, name_leaning
from cluework.nlp.english.taxonomy import is_kind_of, likeness
from cluework.nlp.setting.induction.candidates import Candidate
from cluework.nlp.setting.induction.slots import Slots, verb_of_agent
from cluework.nlp.setting.induction.span_features import name_sort
from cluework.nlp.setting.induction.spans import Span
from cluework.nlp.setting.induction.tagging import NAME, NOMINAL, VERB, stem, stem_of_kind
from cluework.nlp.setting.induction.usage import Usage, measure_of, noun_of
from cluework.nlp.setting.roles import Role
from cluework.nlp.text.tokens import Word
from cluework.nlp.weights import band, holding
from cluework.solver.limits import Deadline

Pair = tuple[int, int]  # indexes of candidates, the lower first
_LIGHT_VERBS = frozenset({"be", "have", "do", "get", "take", "go", "come", "like", "own", "live"})
_CLASS_OF_OBJECT = {"eat": "food", "drink": "drink", "drive": "vehicle", "study": "subject", "speak": "people"}
# These traits take few forms, so it tells which form two values share.
_CLOSED_TRAITS = frozenset(
    {"class", "rarer class", "field", "determiner", "preposition", "light verb", "mark", "measure", "use"}
)
_MAY_BE_NAMES = frozenset({"first name", "name", "surname", "the name", "land", "unsure"})
_FEW_WORDS = 5


def _verb(lemma: str) -> Iterator[tuple[str, str]]:
    verb = stem_of_kind(lemma)
    yield ("light verb" if verb in _LIGHT_VERBS else "verb"), verb
    if verb in _CLASS_OF_OBJECT:
        yield "rarer class", _CLASS_OF_OBJECT[verb]


def _plays_instrument(key: str) -> bool:
    """A pianist stands for the piano."""
    root = key.removesuffix("ist").removesuffix("er")
    roots = (root, root + "o", root + "e", root[:-1], root.replace("flaut", "flute"))
    return root != key and any(entry(form).may_be_of("instrument") for form in roots)


def _traits_of_words(words: Sequence[Word]) -> Iterator[tuple[str, str]]:
    keys = [word.key for word in words if word.wordlike]
    found = whole if (whole := entry(" ".join(keys))).known else entry(keys[-1])
    yield from (("class", name) for name in found.classes)
    yield from (("rarer class", name) for name in found.classes | found.rarer_classes)
    if _plays_instrument(keys[-1]):
        yield from (("class", "instrument"), ("rarer class", "instrument"))
    if len(keys) > 1:
        yield from (("first word", keys[0]), ("last word", keys[-1]), ("mark", "long"))
    if len(keys[-1]) > 5:
        yield "ending", keys[-1][-3:]
    marks = {"plural": found.can_be("S"), "gerund": found.can_be("G"), "adjective": found.can_be("A")}
    marks |= {"unknown": not found.known, "figures": not keys[-1].isalpha(), "capitals": _is_in_capitals(words[0])}
    yield from (("mark", name) for name in holding(marks))


def _traits_of_span(span: Span) -> Iterator[tuple[str, str]]:
    tagged, frame = span.tagged, span.frame
    if verb := verb_of_agent(span):
        yield from _verb(verb)
    elif frame.verb and frame.preposition in ("", "of"):
        yield from _verb(frame.verb)
    if frame.verb and frame.preposition:
        yield "verb with preposition", f"{stem_of_kind(frame.verb)} {frame.preposition}"
    beside = {"head": span.head, "modifier": span.modifier, "attribute": frame.attribute, "action": frame.action}
    for kind, lemma in beside.items():
        if lemma and lemma not in AUXILIARIES:
            yield ("person " + kind if lemma in PERSON_NOUNS else kind), lemma
    near = (*beside.values(), frame.verb, *(stem(word) for word in tagged.words[span.end : span.end + 1]))
    yield from (("word nearby", lemma) for lemma in near if len(lemma) > 3 and lemma not in _LIGHT_VERBS)
    yield "determiner", frame.determiner or "none"
    if frame.preposition:
        yield "preposition", frame.preposition
    uses = {"acts": frame.action, "owns": tagged.key(span.end) == "'s", "verb": tagged.tags[span.start] == VERB}
    uses |= {
        "quoted": tagged.key(span.start - 1) in ('"', "'"),
        "modifies": span.head,
        "story": tagged.role is not Role.CLUE,
    }
    uses |= {"follows name": tagged.tag(span.start - 1) == NAME, "precedes name": tagged.tag(span.end) == NAME}
    yield from (("use", name) for name in holding(uses))
    if span.title:
        yield "title", span.title
    start, end = tagged.run(span.start, span.end)
    yield "words before", f"{tagged.key(start - 2)} {tagged.key(start - 1)}"
    yield "words after", f"{tagged.key(end)} {tagged.key(end + 1)}"
    if span.series is not None:
        yield "series", str(span.series)
    if span.quantity:
        yield from (("measure", measure_of(span.quantity)), ("digits", str(len(str(int(span.quantity.total))))))


def _use_of_name(span: Span) -> str:
    """What its place in the sentence says that it is the name of."""
    tagged, frame = span.tagged, span.frame
    if span.title:
        return "titled"
    if NAME in (tagged.tag(span.start - 1), tagged.tag(span.end)):
        return "first half" if tagged.tag(span.end) == NAME else "second half"
    if frame.attribute in ("name", "surname"):
        return "called"
    if frame.determiner or span.head:
        return "modifier" if span.head else "thing"
    if frame.preposition in ("in", "at", "from", "to", "on") and tagged.key(span.end) != "'s":
        return "place"
    return "object" if frame.verb not in ("", "be") and tagged.key(span.end) != "'s" else "someone"


class _Profile:
    """What is known of one candidate."""

    def __init__(self, candidate: Candidate, usage: Usage) -> None:
        words, is_number = candidate.words, bool(candidate.spans[0].quantity)
        self.traits: dict[str, set[str]] = defaultdict(set, use=set())
        for kind, trait in (
            *(() if is_number else _traits_of_words(words)),
            *(t for span in candidate.spans for t in _traits_of_span(span)),
        ):
            self.traits[kind].add(trait)
        if headings := set(filter(None, map(usage.heading_beside, candidate.spans))):
            self.traits["heading"] = headings
        units = (span.quantity.unit for span in candidate.spans if span.quantity and span.quantity.unit)
        self.dimensions = {unit.dimension.replace("calendar", "duration") for unit in units}
        self.spelling = [word.key for word in words]
        self.noun = None if is_number else noun_of(words)
        if self.noun:
            self.traits["field"].add(self.noun.field)
            if kinds := usage.kind_senses & self.noun.kinds.keys():
                self.traits["kind in the story"] = set(map(str, kinds))
        bare = next((word for word in words if word.key in candidate.keys), words[0])
        self.sort = "number" if is_number else self._sort(candidate, bare)
        self.gender = first_name_gender(bare.key) if self.sort == "first name" else None
        self.known_as = name_sort(bare) if len(candidate.keys) == 1 else f"several, {bool(first_name_gender(bare.key))}"
        self.leaning = name_leaning(bare.key) if len(candidate.keys) == 1 else None
        self.used_as = {_use_of_name(span) for span in candidate.spans}
        self.initial = ord(bare.key[0])

    def _sort(self, candidate: Candidate, bare: Word) -> str:
        words, cases = candidate.words, {span.case for span in candidate.spans}
        if candidate.is_surname:
            return "surname"
        if len(candidate.keys) == 1 and len(words[0].key) < 2 + _is_in_capitals(words[0]):
            return "letter"
        is_bare = "none" in self.traits["determiner"]
        is_name = first_name_gender(bare.key) and is_bare and "lower" not in cases
        if lands(" ".join(candidate.keys)) and not is_name:
            return "land"
        if is_name and (words[0].capital or not words[0].entry.known or "acts" in self.traits.get("use", ())):
            return "first name"
        is_only_asked = all(span.tagged.role is Role.QUESTION for span in candidate.spans)
        if is_only_asked and not is_bare and words[-1].entry.classes:
            return "common"  # A question may stress its noun: "Who owns the Llama?"
        if "lower" not in cases and cases & {"proper", "mixed"}:
            return "name" if is_bare else "the name"
        acts = any(span.frame.action not in ("", "be") or span.tagged.key(span.end) == "'s" for span in candidate.spans)
        if "lower" not in cases and is_bare and acts and name_leaning(bare.key) is not None:
            return "name"  # "Pike bought it"
        if "colour" in self.traits.get("rarer class" if words[-1].entry.can_be("A") else "class", ()):
            return "colour"
        return "common" if "lower" in cases or not is_bare else "unsure"


def _scope(a: _Profile, b: _Profile) -> str:
    names = sum(one.sort in ("first name", "name", "surname") for one in (a, b))
    return "numbers" if a.sort == b.sort == "number" else ("things", "name and thing", "names")[names]


def _of_profiles(a: _Profile, b: _Profile, genders_part: bool) -> Iterator[str]:
    sorts = " and ".join(sorted((a.sort, b.sort)))
    scope = _scope(a, b)
    yield sorts
    for kind, ours in a.traits.items():
        if not (theirs := b.traits.get(kind)):
            continue
        shared = ours & theirs
        yield f"{scope}: {'same' if shared else 'other'} {kind}"
        if kind in _CLOSED_TRAITS:
            yield from (f"{scope}: both {kind} {trait}" for trait in sorted(shared))
    for kind in ("use", "mark", "determiner", "preposition"):
        lone = a.traits.get(kind, set()) ^ b.traits.get(kind, set())
        yield from (f"{scope}: one {kind} {trait}" for trait in sorted(lone))
    if a.noun and b.noun:
        yield f"{scope}: likeness {band(likeness(a.noun, b.noun), 0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 7)}"
        if scope == "things":
            yield f"fields {' '.join(sorted((a.noun.field, b.noun.field)))}"
        if is_kind_of(a.noun, b.noun) or is_kind_of(b.noun, a.noun):
            yield f"{scope}: one is a kind of the other"
    if {a.sort, b.sort} <= _MAY_BE_NAMES:
        yield "known as " + " and ".join(sorted((a.known_as, b.known_as)))
        yield from sorted({"used as " + " and ".join(sorted(uses)) for uses in product(a.used_as, b.used_as)})
        for one, other in ((a, b), (b, a)):
            yield from (f"{one.known_as} and one used as {use}" for use in sorted(other.used_as))
        yield "leaning " + " and ".join(sorted((str(a.leaning), str(b.leaning))))
        yield from (f"{one.sort} and one leaning {other.leaning}" for one, other in ((a, b), (b, a)))
        yield f"initials {band(abs(a.initial - b.initial), 1, 2, 3, 5, 8)} apart"
    elif scope == "name and thing":
        yield from (f"{one.sort} known as {one.known_as}, and a thing" for one in (a, b) if one.sort in _MAY_BE_NAMES)
    if scope == "names":
        yield from (
            f"{sorts}: {'both' if use in a.traits['use'] & b.traits['use'] else 'one'} {use}"
            for use in sorted(a.traits["use"] | b.traits["use"])
        )
    if a.gender and b.gender and "x" not in (a.gender, b.gender):
        yield f"{'same' if a.gender == b.gender else 'other'} gender, couples {genders_part}"


def _of_gap(first: Span, second: Span, others: int) -> Iterator[str]:
    """The small words between two values of one sentence, with so many `others` between them."""
    tagged = first.tagged
    tags = [tag for tag in tagged.tags[first.end : second.start] if tag not in NOMINAL and tag not in ARTICLES]
    is_clue = tagged.role is Role.CLUE
    yield f"one sentence, {min(2, others)} between, clue {is_clue}"
    if not others:
        yield from (f"parted by {tag}" for tag in sorted(set(tags)))
        if len(tags) < _FEW_WORDS:
            yield f"parted only by {' '.join(tags)}, clue {is_clue}"
    compares = any(
        word.term and word.term.symbol not in ("", "not", "comma", "open", "close")
        for word in tagged.words[first.end : second.start]
    )
    if not compares and "," not in tags:
        yield f"in one row, {min(1, others)} between"


def tie_features(
    candidates: Sequence[Candidate], usage: Usage, slots: Slots, deadline: Deadline
) -> dict[Pair, list[str]]:
    """For each pair that could be of one category, as a weight and a height cannot."""
    profiles = [_Profile(candidate, usage) for candidate in candidates]
    features: dict[Pair, list[str]] = {}
    for (i, a), (j, b) in combinations(enumerate(profiles), 2):
        deadline.check()
        units_agree = not (a.dimensions and b.dimensions) or a.dimensions & b.dimensions
        is_code = not (a.dimensions or b.dimensions) and slots.relation(i, j) == "same slot"  # a PIN among passwords
        if ((a.sort == "number") == (b.sort == "number") or is_code) and units_agree and a.spelling != b.spelling:
            features[i, j] = [*_of_profiles(a, b, usage.tells_of_couples), *slots.features(i, j, _scope(a, b))]
    by_sentence = defaultdict(list)
    for index, candidate in enumerate(candidates):
        for span in candidate.spans:
            by_sentence[span.tagged].append((span.start, index, span))
    for found in by_sentence.values():
        found.sort(key=lambda one: one[0])
        for (at, (_, i, first)), (to, (_, j, second)) in combinations(enumerate(found), 2):
            if (pair := (min(i, j), max(i, j))) in features:
                features[pair] += _of_gap(first, second, sum(span.cost < 0 for *_, span in found[at + 1 : to]))
    return features


def is_of_gap(feature: str) -> bool:
    """Each sentence is evidence of its own, whereas a likeness to four fellows is little more than one to two."""
    return feature.startswith(("one sentence", "parted", "in one row"))


def _is_in_capitals(word: Word) -> bool:
    """Never so in a text that is all in capitals."""
    return word.capital and word.text.isupper()
