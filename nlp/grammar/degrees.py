"""Comparatives and superlatives, which no list can hold: they are known by their form, and read by their adjective."""

from collections.abc import Sequence

from cluework.nlp.english.closed_class import (
    ARTICLES,
    BE,
    FUNCTION_WORDS,
    POSSESSIVES,
    PREPOSITIONS_OF_ORDER,
    SLOT_NOUNS,
)
from cluework.nlp.english.gender import gender_of_word
from cluework.nlp.english.lexicon import entry, vocabulary
from cluework.nlp.english.senses import DIMENSION_WORDS, ENDS, IRREGULAR_DEGREES, SENSES, WAYS, Sense
from cluework.nlp.english.units import UNITS
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import FILLER, UNKNOWN, Term, Word, key_at

_MORE_OR_LESS = vocabulary("more less fewer most least fewest")
_OF_SIZE = vocabulary("high low big small large great")
_BEST_OF_KIN = vocabulary("friend friends pal buddy mate man")
_ONLY_FAR = {"up": "up", "down": "onward", "along": "late", "downstream": "late", "upstream": "early", "ahead": "ahead"}
_WAYS = ENDS | _ONLY_FAR | {"forward": "front"}
_ON_THE_WAY = vocabulary("over off out away to towards toward on at from the")
_BEFORE_THOSE_COMPARED = PREPOSITIONS_OF_ORDER | vocabulary("than of beat beats")
_THAN = vocabulary("than then compared")
_CLAUSE_ENDS = vocabulary(". , ; )") | {""}
_SLOTS = SLOT_NOUNS.union(["one"], *DIMENSION_WORDS.values())


def _sense_of(word: Word) -> Sense | None:
    lemmas = (IRREGULAR_DEGREES[word.key],) if word.key in IRREGULAR_DEGREES else word.entry.lemmas
    return next((SENSES[lemma] for lemma in lemmas if lemma in SENSES), None)


def _unlisted(word: Word) -> Sense | None:
    """Any other adjective is more of some amount. Only the puzzle can show of which."""
    is_graded = (
        (word.entry.can_be("A") and not word.entry.can_be("nv"))
        or word.key.endswith("ly")
        or (word.entry.can_be("CT") and not word.entry.can_be("NV"))
    )
    return Sense(word.entry.lemmas[0], (("*", 1),)) if is_graded and word.key not in FUNCTION_WORDS else None


def equative(words: Sequence[Word], at: int) -> Located | None:
    """The "as old" of "as old as"."""
    sense = _sense_of(words[at + 1]) or _unlisted(words[at + 1]) if at + 1 < len(words) else None
    if not sense and key_at(words, at + 2) == "as" and words[at + 1].entry.can_be("A"):
        sense = Sense(words[at + 1].key, (("*", 1),)) if words[at + 1].key not in FUNCTION_WORDS | {"well"} else None
    reach = len(words) if key_at(words, at + 1) == "many" else at + 8
    is_closed = any(later.key == "as" for later in words[at + 2 : reach])
    return Located(at, at + 2, Term("AsMuch", sense)) if sense and is_closed else None


def _with_next_word(words: Sequence[Word], at: int) -> tuple[Sense | None, int]:
    """The sense, and where its words end: "less heavy", "higher-numbered", "lower down"."""
    key, after, sense = words[at].key, key_at(words, at + 1), _sense_of(words[at])
    if sense and sense.signs[0][0] == "*" and any(word.key == "numbered" for word in words[max(0, at - 3) : at]):
        return (SENSES["numbered"] if sense.signs[0][1] > 0 else SENSES["numbered"].opposite()), at + 1
    if key in _MORE_OR_LESS and entry(after).can_be("AR") and after not in FUNCTION_WORDS | PREPOSITIONS_OF_ORDER:
        own = SENSES.get(after) or SENSES.get(after.removesuffix("ly"))
        if not own and entry(after).can_be("NSG"):
            return sense, at + 1
        own = own or _unlisted(words[at + 1])
        return own and (own if key in ("more", "most") else own.opposite()), at + 1 + bool(own)
    if sense and sense.word in _OF_SIZE:
        later = key_at(words, at + 2)
        if "numbered" in (after, later) or (after == "number" and later != "of"):
            return (SENSES["numbered"] if sense.signs[0][1] > 0 else SENSES["numbered"].opposite()), at + 1
        if after == "time" or (key_at(words, at - 2) == "time" and key_at(words, at - 1) in BE):
            return SENSES["slow" if sense.signs[0][1] > 0 else "fast"], at + 1
        if after in ("down", "up"):
            return SENSES[after]._replace(word=sense.word), at + 1
    return sense, at + 1


def towards_an_end(words: Sequence[Word], at: int) -> list[Located]:
    """Degree and direction as one term, whatever lies between: "further over to the left", "nearest one to the top"."""
    sense = _sense_of(words[at]) if words[at].entry.can_be("CT") or words[at].key in IRREGULAR_DEGREES else None
    if not sense or sense.word not in ("far", "close", "near", "more"):
        return []
    noun = at + 1 < len(words) and words[at + 1].key not in _WAYS and words[at + 1].entry.can_be("N")
    is_superlative = words[at].key.endswith("st")
    start = way = at + 1 + (noun and is_superlative and sense.word != "more")
    while key_at(words, way) in _ON_THE_WAY:
        way += 1
    key, links = key_at(words, way), {word.key for word in words[start:way]}
    if key not in _WAYS or (key in _ONLY_FAR and (sense.word != "far" or "the" in links)):
        return []
    is_an_object = key_at(words, way + 1) == "of" and key in WAYS and not is_superlative  # "further left of Bo"
    if is_an_object and not any(word.key == "than" for word in words[way:]):
        return []
    sense = SENSES[_WAYS[key]].opposite() if "from" in links else SENSES[_WAYS[key]]
    end = way + 1 + (key_at(words, way + 1) == "hand")
    end += key_at(words, end) in ("end", "side", "edge")
    term = Term("Extreme" if is_superlative else "Comparative", sense)
    return [Located(at, end, term)] if start == at + 1 else [Located(at, at + 1, term), Located(start, end, FILLER)]


def _is_one_of_two(words: Sequence[Word], at: int) -> bool:
    """The "boy" of "the older boy"."""
    key = key_at(words, at)
    return bool(gender_of_word(key)) and not words[at].entry.can_be("S") and not _has_than(words, at)


def _has_than(words: Sequence[Word], start: int) -> bool:
    return not _THAN.isdisjoint(word.key for word in words[start:])


def _is_a_slot(words: Sequence[Word], at: int) -> bool:
    """The end of "on a later day" and "has a higher one"."""
    return key_at(words, at) in _SLOTS


def degree(words: Sequence[Word], at: int) -> Located | None:
    """An unknown comparative is never filler."""
    word, before = words[at], key_at(words, at - 1)
    if not (word.entry.can_be("CT") or word.key in IRREGULAR_DEGREES) or (word.capital and at):
        return None
    superlative = word.key.endswith("st")
    if superlative and (
        before in POSSESSIVES or before in ("a", "an") or (word.key == "best" and key_at(words, at + 1) in _BEST_OF_KIN)
    ):
        return None  # "A best time of 40 seconds" is only their own best.
    if word.key == "most" and before != "the" and key_at(words, at + 2) != "all":
        if before in _BEFORE_THOSE_COMPARED and key_at(words, at + 1) in _CLAUSE_ENDS | {"of", "other", "others"}:
            return Located(at, at + 1, UNKNOWN)  # "older than most" is older than more than half.
        if key_at(words, at + 1) == "of":
            return None
    if before == "by" and key_at(words, at + 1) == "than" and words[min(at + 2, len(words) - 1)].capital:
        return Located(at, at + 1, UNKNOWN)  # "by more than Bo is" compares two gaps.
    ends_clause = key_at(words, at + 1) in _CLAUSE_ENDS and before not in ARTICLES
    is_of_two = before == "the" and key_at(words, at + 1) in _CLAUSE_ENDS | {"of"} and word.key != "more"
    follows_two = key_at(words, at - 2) == "," and words[0].key in ("of", "between") and not _has_than(words, at)
    superlative = superlative or (before == "the" and (follows_two or _is_one_of_two(words, at + 1)))
    is_measured = word.key in ("later", "earlier") and key_at(words, at - 1).removesuffix("s") in UNITS
    is_another = before in ("a", "an") and key_at(words, at + 2) in _CLAUSE_ENDS and _is_a_slot(words, at + 1)
    compares = superlative or ends_clause or is_of_two or is_another or is_measured or _has_than(words, at + 1)
    sense, end = _with_next_word(words, at)
    if not sense and word.key not in _MORE_OR_LESS and (before == "the" or key_at(words, at + 1) == "than"):
        sense = _unlisted(word)
    if sense and compares:
        return Located(at, end, Term("Extreme" if superlative else "Comparative", sense))
    return None if word.entry.can_be("NV") and not _sense_of(word) else Located(at, at + 1, UNKNOWN)
