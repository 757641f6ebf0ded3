"""The words that say in which order a list runs: "from top to bottom", "from the oldest down"."""

from typing import NamedTuple

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import ENDS, IRREGULAR_DEGREES, SENSES, Sense
from cluework.nlp.setting.lists.enumerations import Words
from cluework.nlp.text.tokens import Word, key_at

_POLES = ENDS | IRREGULAR_DEGREES | {"first": "early", "last": "late"}
_ONWARD = vocabulary("up down upwards downwards")
_INTRODUCING = vocabulary(", ( from the in order listed going")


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


def find_sweep(words: Words) -> Sweep | None:
    """The first of them in these words, with the "in order from" or the bracket that introduces it."""
    if not any(word.key in ("from", "to") for word in words):
        return None
    for start in range(len(words)):
        sense, joint = _pole(words, start)
        other, end = _pole(words, joint + 1) if sense and key_at(words, joint) == "to" else (None, joint + 1)
        goes_on = key_at(words, joint) in _ONWARD and key_at(words, start - 1) == "from"
        if sense and (goes_on or (other and other.signs != sense.signs)):
            while start and words[start - 1].key in _INTRODUCING:
                start -= 1
            return Sweep(start, end + (key_at(words, end) == ")"), sense)
    return None


def without_sweep(words: Words) -> Words:
    """It is no part of a heading or of a last item. Where nothing else is there, it stays."""
    sweep = find_sweep(words)
    rest = [*words[: sweep.start], *words[sweep.end :]] if sweep else []
    return tuple(rest) if any(word.wordlike for word in rest) else words
