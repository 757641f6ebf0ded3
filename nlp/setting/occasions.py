"""The words that say when people were placed: "in round two", "the first race", "last year", "in the morning"."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cluework.nlp.english.closed_class import CLAUSE_ENDS, COORDINATORS, DAY_PARTS, ORDINALS, whole_number
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.text.quantities import WEEKDAYS
from cluework.nlp.text.tokens import Word, key_at

EVENTS = vocabulary(
    "race round heat game match test exam quiz lap leg stage event day year week month season term time"
)
_SHIFTS = vocabulary("last this next final")
_TIMES = (DAY_PARTS - {"night"}) | {"yesterday", "today"} | {day for day in WEEKDAYS if day.endswith("day")}
OF_OCCASIONS = EVENTS | _TIMES | set(map(str, range(1900, 2100)))  # A sentence with none of these names no occasion.
_SUFFIXES = ("st", "nd", "rd", "th")


class Occasion(NamedTuple):
    kind: str  # "race", "year"; "contest" for one that has a name of its own
    which: str  # "2", "last", "morning", "chess"


class Naming(NamedTuple):
    """The words of a sentence that name an occasion, without their article and preposition."""

    start: int
    end: int
    occasion: Occasion


def ordinal_number(key: str) -> int | None:
    return ORDINALS.get(key) or (whole_number(key[:-2], 2) if key.endswith(_SUFFIXES) else None)


def _naming_at(words: Sequence[Word], at: int) -> Naming | None:
    before, key, after = (key_at(words, at + step) for step in (-1, 0, 1))
    if after in EVENTS and (key in _SHIFTS or ordinal_number(key)):
        is_a_place = key == "last" and key_at(words, at + 2) in EVENTS  # "came last round two"
        return None if is_a_place else Naming(at, at + 2, Occasion(after, str(ordinal_number(key) or key)))
    if key in EVENTS and (number := whole_number(after, 1)):
        return Naming(at, at + 2, Occasion(key, str(number)))
    if key in _TIMES or (key.isdecimal() and key in OF_OCCASIONS and before in ("in", "the")):
        noun = at + 1 + (after == "'s")
        kind = "year" if key.isdecimal() else "part of the day" if key in DAY_PARTS else "day"
        return Naming(at, noun + 1 if key_at(words, noun) in EVENTS else at + 1, Occasion(kind, key))
    return None


def _without_its_noun(words: Sequence[Word], at: int, kind: str) -> Naming | None:
    """The last word of "won the first race and was third in the second"."""
    number = ordinal_number(words[at].key)
    is_opened = key_at(words, at - 1) == "the" and key_at(words, at - 2) in ("in", "on", "won")
    end = at + 1 + (key_at(words, at + 1) == "one")
    is_closed = key_at(words, end) in CLAUSE_ENDS | COORDINATORS | {"than", "as"} or words[end].capital
    return Naming(at, end, Occasion(kind, str(number))) if number and is_opened and is_closed else None


def occasions_in(words: Sequence[Word]) -> Iterator[Naming]:
    """In order, and none inside another."""
    last = None
    for at in range(len(words)):
        if not last or at >= last.end:
            found = _naming_at(words, at) or (last and _without_its_noun(words, at, last.occasion.kind))
            if found:
                yield (last := found)
