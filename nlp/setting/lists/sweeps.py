"""The words that say in which order a list runs: "from top to bottom", "oldest first", "in order of arrival"."""

from typing import NamedTuple

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import ENDS, IRREGULAR_DEGREES, SENSES, Sense
from cluework.nlp.setting.lists.enumerations import Words
from cluework.nlp.text.tokens import Word, key_at, key_of

SWEEP_ENDS = ENDS | {"first": "early", "last": "late"}  # each with its sense
_POLES = SWEEP_ENDS | IRREGULAR_DEGREES
_ONWARD = vocabulary("up down upwards downwards")
_INTRODUCING = vocabulary(", ( from the in order listed going starting at with")
_IN_TURN = vocabulary("finish finishing arrival appearance performance")
IN_EVERY_SWEEP = vocabulary("from to order first starting")


class Sweep(NamedTuple):
    start: int
    end: int
    sense: Sense  # of which the first item has most


def _pole(words: Words, at: int) -> tuple[Sense | None, int]:
    """What "the top" or "least costly" has most of, and where it ends."""
    at += key_at(words, at) == "the"
    if at >= len(words):
        return None, at
    if words[at].key in ("most", "least") and (sense := SENSES.get(key_at(words, at + 1))):
        return sense if words[at].key == "most" else sense.opposite(), at + 2
    return _sense(words[at]), at + 1


def _sense(word: Word) -> Sense | None:
    return SENSES.get(_POLES.get(word.key) or (word.entry.lemmas[0] if word.entry.can_be("T") else ""))


def _sweep_at(words: Words, start: int) -> tuple[Sense | None, int]:
    """What the first item has most of, and where the words that say so end."""
    keys = [word.key for word in words[start : start + 4]]
    if keys[:2] == ["in", "order"] and (keys[2:] in ([], [")"]) or (keys[2] == "of" and keys[-1] in _IN_TURN)):
        return SENSES["early"], start + (4 if "of" in keys else 2)
    sense, joint = _pole(words, start)
    if sense and key_at(words, joint) == "to":
        other, end = _pole(words, joint + 1)
        return sense if other and other.signs != sense.signs else None, end
    before, after = (key_at(words, start - 2), key_at(words, start - 1)), key_at(words, joint)
    if (before[1] == "from" and after in _ONWARD) or (before[1] in (",", "(") and after == "first"):
        return sense, joint + 1
    return sense if before[0] == "starting" and before[1] in ("from", "at", "with") else None, joint


def find_sweep(words: Words) -> Sweep | None:
    """The first of them in these words, with the "listed from" or the bracket that introduces it."""
    for start in () if IN_EVERY_SWEEP.isdisjoint(map(key_of, words)) else range(len(words)):
        sense, end = _sweep_at(words, start)
        if sense:
            while start and words[start - 1].key in _INTRODUCING:
                start -= 1
            return Sweep(start, end + (key_at(words, end) == ")"), sense)
    return None


def without_sweep(words: Words) -> Words:
    """It is no part of a heading or of a last item. Where nothing else is there, it stays."""
    sweep = find_sweep(words)
    rest = [*words[: sweep.start], *words[sweep.end :]] if sweep else []
    return tuple(rest) if any(word.wordlike for word in rest) else words
