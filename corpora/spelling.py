"""Whether two spellings name one value. An annotation and a text seldom agree to the letter."""

import re
import unicodedata
from collections.abc import Collection
from itertools import takewhile
from typing import TypeAlias

Words: TypeAlias = tuple[str, ...]

_TOKEN = re.compile(r"[^\W\d_]+|-?\d+(?:[,./:]\d+)*")
_ARTICLES = ("the", "a", "an")
_SPELT_NUMBERS = (
    ("one", "first"),
    ("two", "second"),
    ("three", "third"),
    ("four", "fourth"),
    ("five", "fifth"),
    ("six", "sixth"),
    ("seven", "seventh"),
    ("eight", "eighth"),
    ("nine", "ninth"),
    ("ten", "tenth"),
    ("eleven", "eleventh"),
    ("twelve", "twelfth"),
)
_DIGITS = {word: str(index + 1) for index, pair in enumerate(_SPELT_NUMBERS) for word in pair}
_SHORTEST_STEM = 4
_LONGEST_ENDING = 2
_DENIALS = frozenset({"not", "non"})


def words_of(value: object) -> Words:
    """The value without its case, punctuation and article, and with small numbers in digits."""
    tokens = _TOKEN.findall(unicodedata.normalize("NFKC", str(value)).casefold())
    if tokens[1:] and tokens[0] in _ARTICLES:
        del tokens[0]
    return tuple(_DIGITS.get(token, token) for token in tokens)


def likeness(first: Words, second: Words) -> float:
    """From 0 to 1. Above 0 if each word of the shorter has a form in the longer: "otters" and "sea otter"."""
    shorter, longer = sorted((first, second), key=len)
    if not shorter or _DENIALS.isdisjoint(first) != _DENIALS.isdisjoint(second):
        return 0
    return min(max(_word_likeness(word, other) for other in longer) for word in shorter)


def names_the_same(
    expected: Words, found: Words, all_expected: Collection[Words], all_found: Collection[Words]
) -> bool:
    """Whether an annotation's value is this one of a result's. A loose spelling counts only where none fits better."""
    if expected in all_found:
        return expected == found
    fit = likeness(expected, found)
    return (
        fit > 0
        and all(likeness(expected, rival) <= fit for rival in all_found if rival not in all_expected)
        and all(likeness(rival, found) <= fit for rival in all_expected)
    )


def _word_likeness(word: str, other: str) -> float:
    if not (word + other).isalpha():
        return word == other
    if word.removesuffix("s") == other.removesuffix("s"):
        return {word, other} != {"mr", "mrs"}
    stem = sum(takewhile(bool, map(str.__eq__, word, other)))
    is_form = stem >= max(_SHORTEST_STEM, min(len(word), len(other)) - _LONGEST_ENDING)
    return stem / max(len(word), len(other)) if is_form else 0
