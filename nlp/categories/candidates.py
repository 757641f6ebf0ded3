"""Turn the phrases of the clues into candidate values, each with the features that hint at its category."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from nlp.categories.naming import CATEGORY_NOUNS
from nlp.categories.phrases import Phrase
from nlp.closed_class import AGENT_NOUNS, PERSON_NOUNS, SLOT_NOUNS, TITLES
from nlp.grammar.vocabulary import KIN_NOUNS
from nlp.lexicon import entry, first_name_gender, lands, vocabulary
from nlp.quantities import Form
from nlp.spelling import inflected, misspelt, roots
from nlp.words import Word

_EMPTY_NOUNS = (
    PERSON_NOUNS
    | SLOT_NOUNS
    | CATEGORY_NOUNS
    | vocabulary(
        "line queue side end way course case fact point lot pair bit piece family love list diagram picture week"
    )
)
_EMPTY_ADJECTIVES = vocabulary(
    "favourite favorite own new lovely prized pet great good nice little big beautiful delicious proud famous poor old"
    " full whole certain particular usual local young happy coloured colored numbered fond partial keen dear"
)
_AGENT_VERBS = {
    "owner": "own",
    "keeper": "own",
    "lover": "like",
    "fan": "like",
    "enthusiast": "like",
    "driver": "drive",
}
_AGENT_VERBS |= {"user": "use", "rider": "ride", "smoker": "smoke", "maker": "make"}
_SAME_VERB = {
    "keep": "own",
    "have": "own",
    "rear": "own",
    "raise": "own",
    "breed": "own",
    "love": "like",
    "enjoy": "like",
}
_SAME_VERB |= {"prefer": "like", "adore": "like", "sip": "drink", "reside": "live", "bring": "bring", "dress": "wear"}
# A noun of these classes is part of the value that it ends: apple juice.
_PART_OF_VALUE = frozenset({"drink", "food", "animal", "sport", "plant"})


@dataclass(eq=False)
class Candidate:
    words: Sequence[Word]
    head: str = ""  # set where one word is a value of two categories: the red hat, the red car
    aliases: list[Sequence[Word]] = field(default_factory=list)
    phrases: list[Phrase] = field(default_factory=list)
    features: set[str] = field(default_factory=set)

    @property
    def keys(self) -> list[str]:
        return [word.key for word in self.words if word.wordlike and word.key not in TITLES] or [self.words[0].key]


def _lemma(word: Word) -> str:
    return min(inflected(word.key), key=len)


def _is_proper(word: Word, phrase: Phrase, lower_case: set[str]) -> bool:
    """At the start of a sentence a capital says nothing of a common word."""
    if not word.capital:
        return False
    opens = word is phrase.sentence.words[0]
    return (
        not opens
        or not word.entry.known
        or bool(first_name_gender(word.key) and word.key not in lower_case)
        or word.key in TITLES
    )


class _Splitter:
    """Parts a phrase into its value and the noun that only says what kind of value it is."""

    def __init__(self, phrases: Sequence[Phrase], story_nouns: frozenset[str]) -> None:
        modifiers: dict[str, set[str]] = defaultdict(set)
        for phrase in phrases:
            words = [word for word in phrase.words if word.wordlike]
            for at in range(1, len(words)):
                if (
                    not (words[at].capital and words[at - 1].capital and first_name_gender(words[0].key))
                    and words[at - 1].key not in TITLES
                ):
                    modifiers[_lemma(words[at])].add(_lemma(words[at - 1]))
        self._shared = {head for head, found in modifiers.items() if len(found) > 1}
        self._modified = set(modifiers)
        self._story = story_nouns
        self._bare = {_lemma(phrase.words[0]) for phrase in phrases if len(phrase.words) == 1}

    def is_frame(self, word: Word, before: Word | None) -> bool:
        lemma = _lemma(word)
        if word.capital and before is not None and before.capital and lemma not in self._shared:
            return False
        if (
            lemma in _EMPTY_NOUNS
            or lemma in self._story
            or any(misspelt(word.key, noun) for noun in ("person", "house"))
        ):
            return not (before is None and word.capital and first_name_gender(word.key))
        if lemma in AGENT_NOUNS or lemma in KIN_NOUNS:
            return before is not None or lemma in self._modified
        if before is None:
            return lemma in self._shared and not word.entry.classes & _PART_OF_VALUE and lemma not in self._story
        return (
            lemma in self._shared
            or (before.capital and not word.capital and before.key != "." and not lands(before.key))
            or (
                "colour" in before.entry.classes | before.entry.rarer_classes
                and not word.entry.classes & _PART_OF_VALUE
            )
        )

    def split(self, words: Sequence[Word]) -> tuple[Sequence[Word], list[str], Sequence[Word]]:
        """The value, the nouns after it, and the value as it is best shown."""
        heads: list[str] = []
        shown = words
        while words and words[-1].wordlike:
            before = next((word for word in reversed(words[:-1]) if word.wordlike), None)
            if not self.is_frame(words[-1], before):
                break
            last = words[-1]
            heads.append(_lemma(last))
            words = words[:-2] if len(words) > 1 and words[-2].key == "-" and not last.spaced else words[:-1]
            if not (last.entry.classes & _PART_OF_VALUE and _lemma(last) not in self._story | _EMPTY_NOUNS and words):
                shown = words
        skip = 0
        while (
            skip < len(words)
            and words[skip].key in _EMPTY_ADJECTIVES
            and not (words[skip].capital and words[skip + 1 :] and words[skip + 1].capital)
        ):
            skip += 1
        if (
            len(words) - skip > 1
            and "colour" in words[-1].entry.classes | words[-1].entry.rarer_classes
            and heads
            and words[-2].key not in ("light", "dark", "pale", "navy", "sky", "lime")
        ):
            skip = len(words) - 1 if words[-2].entry.can_be("A") and not words[-2].entry.can_be("N") else skip
        return words[skip:], heads, shown[skip:]


def _same_value(first: Sequence[str], second: Sequence[str]) -> bool:
    if "".join(first).removesuffix("s") == "".join(second).removesuffix("s"):
        return True
    if len(first) != len(second):
        return False
    return all(
        a == b
        or inflected(a) & inflected(b)
        or (misspelt(a, b) and not (first_name_gender(a) and first_name_gender(b)) and min(len(a), len(b)) > 4)
        or (roots(a) & roots(b) and not (first_name_gender(a) or first_name_gender(b)) or set(lands(a)) & set(lands(b)))
        for a, b in zip(first, second, strict=True)
    )


def _class_features(words: Sequence[Word], proper: bool) -> Iterator[str]:
    keys = [word.key for word in words if word.wordlike]
    whole = entry(" ".join(keys))
    found = whole if whole.known else words[-1].entry
    if lands(" ".join(keys)) or (not found.known and any(lands(key[:-1]) or lands(key[:-2]) for key in keys[-1:])):
        yield "class:land" if "place" in found.classes else "class:people"
        yield "land"
        return
    if proper and len(keys) > 1 and not whole.known:
        return
    yield from (f"class:{name}" for name in found.classes)
    yield from (f"rare:{name}" for name in found.rarer_classes | found.classes)


def _features(phrase: Phrase, value: Sequence[Word], heads: Sequence[str], proper: bool) -> Iterator[str]:
    if phrase.quantity:
        quantity = phrase.quantity
        kind = (
            quantity.unit.dimension
            if quantity.unit
            else quantity.noun
            if quantity.form is Form.NUMBER
            else quantity.form.value
        )
        year = quantity.form is Form.NUMBER and not kind and 1500 < quantity.number < 2200
        yield f"number:{'year' if year else '' if kind == 'calendar' else kind}"
    else:
        yield from _class_features(value, proper)
        yield "shape:proper" if proper else "shape:common"
    for head in heads:
        if head in AGENT_NOUNS:
            verb = _AGENT_VERBS.get(head) or (head[:-2] if head.endswith("er") and "V" in entry(head[:-2]).tags else "")
            yield f"verb:{_SAME_VERB.get(verb, verb)}" if verb else f"head:{head}"
        elif head not in PERSON_NOUNS:
            yield f"head:{head}"
    verb = phrase.verb or phrase.passive_verb
    if verb and verb not in ("be", "do", "will", "is", "was"):
        yield f"verb:{_SAME_VERB.get(verb, verb)}" + (
            f" {phrase.preposition}" if phrase.preposition in ("by", "from", "to", "on") else ""
        )
    if phrase.preposition and phrase.preposition not in ("of", "as"):
        yield f"preposition:{phrase.preposition}"
    if (
        proper
        and not heads
        and not phrase.article
        and phrase.preposition in ("", "of", "by", "to")
        and (not verb or verb == "be" or phrase.preposition or phrase.passive_verb)
    ):
        yield "named"
    if proper and value[0].key in TITLES and len(value) > 1:
        yield "title"
    elif first_name_gender(value[0].key) and not phrase.article and not heads and (proper or not value[0].entry.known):
        yield "first name"
    elif len(value) == 1 and len(value[0].key) == 1:
        yield "letter"
    if phrase.article == "the" and not phrase.verb and not heads and not phrase.preposition:
        yield "subject"


def _name_parts(phrases: Sequence[Phrase], apart: bool) -> Iterator[Phrase]:
    """Ann Clark is two values where first names and surnames are to be matched up."""
    for phrase in phrases:
        words = phrase.words
        if (
            apart
            and len(words) == 2
            and all(word.capital for word in words)
            and first_name_gender(words[0].key)
            and not phrase.article
        ):
            yield Phrase(
                words[:1],
                phrase.sentence,
                phrase.part,
                phrase.verb,
                phrase.preposition,
                "",
                of_subject=phrase.of_subject,
            )
            yield Phrase(words[1:], phrase.sentence, phrase.part, "surname", "", "", of_subject=phrase.of_subject)
        else:
            yield phrase


def find_candidates(phrases: Sequence[Phrase], story_nouns: frozenset[str], surnames: bool) -> list[Candidate]:
    """`surnames` says that the puzzle asks for them apart from first names."""
    phrases = list(_name_parts(phrases, surnames))
    splitter = _Splitter(phrases, story_nouns)
    lower_case = {word.key for phrase in phrases for word in phrase.sentence.words if not word.capital}
    split = [(p, *((p.words, [], p.words) if p.quantity else splitter.split(p.words))) for p in phrases]
    split = [entry for entry in split if any(word.wordlike for word in entry[1])]
    two_faced = _heads_that_part([(value, heads) for _, value, heads, _ in split])
    candidates: list[Candidate] = []
    for phrase, value, heads, shown in split:
        fresh = Candidate(shown, heads[-1] if heads and heads[-1] in two_faced else "")
        candidate = next((old for old in candidates if _is_same(old, fresh, phrase)), fresh)
        if candidate is fresh:
            candidates.append(fresh)
        else:
            candidate.aliases.append(shown)
        candidate.phrases.append(phrase)
        candidate.features.update(
            _features(
                phrase, shown if shown[-1].entry.classes else value, heads, _is_proper(value[0], phrase, lower_case)
            )
        )
        if phrase.verb == "surname" or (surnames and _follows_name_word(phrase)):
            candidate.features |= {"title"}
            candidate.features -= {"first name"}
    return _merge_short_forms(candidates)


def _follows_name_word(phrase: Phrase) -> bool:
    keys = [word.key for word in phrase.sentence.words if word.start < phrase.words[0].start][-6:]
    return phrase.words[0].capital and phrase.verb == "be" and ("surname" in keys or "last" in keys)


def _is_same(old: Candidate, fresh: Candidate, phrase: Phrase) -> bool:
    if old.head and fresh.head and old.head != fresh.head:
        return False
    first = old.phrases[0].quantity
    if first or phrase.quantity:
        return bool(
            first
            and phrase.quantity
            and (first.form, first.total) == (phrase.quantity.form, phrase.quantity.total)
            and (first.unit == phrase.quantity.unit or not (first.unit and phrase.quantity.unit))
        )
    marks = [[word.key for word in one.words if word.key in "+-#" and word is one.words[-1]] for one in (old, fresh)]
    return marks[0] == marks[1] and _same_value(old.keys, fresh.keys)


def _heads_that_part(split: Sequence[tuple[Sequence[Word], list[str]]]) -> set[str]:
    """The nouns of things that each have several values, and one in common."""
    values: dict[str, set[str]] = defaultdict(set)
    for value, heads in split:
        if heads and heads[-1] not in AGENT_NOUNS | PERSON_NOUNS | CATEGORY_NOUNS:
            values[heads[-1]].add(value[-1].key)
    rich = {head: found for head, found in values.items() if len(found) > 1}
    return {
        a
        for a in rich
        for b in rich
        if a != b and rich[a] & rich[b] and not rich[a] <= rich[b] and not rich[b] <= rich[a]
    }


def _merge_short_forms(candidates: list[Candidate]) -> list[Candidate]:
    """Peter is Peter Crunch, and the whale the beached whale, if only one longer name fits."""
    uses = Counter(key for candidate in candidates for key in set(candidate.keys))
    kept = []
    for short in candidates:
        longer = [
            other for other in candidates
            if len(other.keys) > len(short.keys) and set(short.keys) <= set(other.keys) and not other.phrases[0].quantity
        ] if all(uses[key] == 2 for key in short.keys) and not short.phrases[0].quantity else []  # fmt: skip
        if len(longer) == 1 and _is_short_for(short, longer[0]):
            longer[0].aliases += [short.words, *short.aliases]
            longer[0].phrases += short.phrases
            longer[0].features |= short.features
        else:
            kept.append(short)
    return kept


def _is_short_for(short: Candidate, long: Candidate) -> bool:
    is_colour = "rare:colour" in short.features and not short.words[0].capital
    return (
        not is_colour
        and ("shape:proper" in short.features) == ("shape:proper" in long.features)
        and (short.keys[-1] == long.keys[-1] or short.words[0].capital)
        and not entry(" ".join(long.keys)).known
    )
