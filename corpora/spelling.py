"""Whether two spellings name one value. An annotation and a text seldom agree to the letter."""

import re
import unicodedata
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


def words_of(value: object) -> Words:
    """The value without its case, punctuation and article, and with small numbers in digits."""
    tokens = _TOKEN.findall(unicodedata.normalize("NFKC", str(value)).casefold())
    if tokens[1:] and tokens[0] in _ARTICLES:
        del tokens[0]
    return tuple(_DIGITS.get(token, token) for token in tokens)


def resembles(first: Words, second: Words) -> bool:
    """Every word of the shorter has a form in the longer: "otters" and "sea otter", "Finn" and "Finnish"."""
    if len(first) > len(second):
        first, second = second, first
    return len(first) > 0 and all(any(_forms_of_one_word(word, other) for other in second) for word in first)


def _forms_of_one_word(word: str, other: str) -> bool:
    if not (word + other).isalpha():
        return word == other
    stem = list(takewhile(lambda pair: pair[0] == pair[1], zip(word, other, strict=False)))
    ending = min(len(word), len(other)) - len(stem)
    is_plural = word.removesuffix("s") == other.removesuffix("s")
    return is_plural or (len(stem) >= _SHORTEST_STEM and ending <= _LONGEST_ENDING)
