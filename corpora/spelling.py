"""Whether two spellings name one value. An annotation and a text seldom agree to the letter."""

import re
import unicodedata
from collections.abc import Collection
from itertools import takewhile
from typing import TypeAlias

from cluework.nlp.english.closed_class import ARTICLES, CARDINALS, ORDINALS
from cluework.nlp.english.lexicon import entry, first_name_gender

Words: TypeAlias = tuple[str, ...]

_TOKEN = re.compile(
    r"(?P<number>(?:(?<![\w)])-)?\d+(?:,\d{3}(?!\d))*(?:[./:]\d+)*)(?:(?:st|nd|rd|th)\b)?|n['’]t\b|[^\W\d_]+?(?=n['’]t\b)"
    r"|[^\W\d_]+|[?≠¬✗✘❌/<>]|!="
)
_NUMBERS = {word: str(number) for word, number in (CARDINALS | ORDINALS).items()}
_SHORTEST_STEM = 4
_LONGEST_ENDING = 2
_DENIALS = frozenset({"not", "non"})


def tokens_of(text: str) -> list[re.Match[str]]:
    """Its words, its numbers, and the signs that may deny or doubt."""
    return list(_TOKEN.finditer(unicodedata.normalize("NFC", text)))


def key_of(token: re.Match[str]) -> str:
    """In lower case and without accents; a number in plain digits."""
    if number := token["number"]:
        return re.sub(r"\.0+$|(?<=\.\d)0$", "", number.replace(",", ""))
    word = "".join(it for it in unicodedata.normalize("NFKD", token[0].casefold()) if not unicodedata.combining(it))
    return _NUMBERS.get(word, word)


def keys_of(text: str) -> Words:
    """The key of each token, without a leading article."""
    keys = tuple(map(key_of, tokens_of(text)))
    return keys[1:] if keys[1:] and keys[0] in ARTICLES else keys


def words_of(value: object) -> Words:
    """The keys of its words and numbers alone."""
    return tuple(key for key in keys_of(str(value)) if key[-1:].isalnum())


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
    rivals = [likeness(expected, rival) for rival in all_found if rival not in all_expected]
    rivals += [likeness(rival, found) for rival in all_expected]
    return fit > 0 and fit >= max(rivals, default=0)


def _word_likeness(word: str, other: str) -> float:
    if not (word + other).isalpha():
        return word == other
    if word.removesuffix("s") == other.removesuffix("s"):
        return {word, other} != {"mr", "mrs"}
    if _is_name(word) and _is_name(other):  # Daniel is not Danielle, even where only one of them was found.
        return 0
    stem = sum(takewhile(bool, map(str.__eq__, word, other)))
    is_form = stem >= max(_SHORTEST_STEM, min(len(word), len(other)) - _LONGEST_ENDING)
    return stem / max(len(word), len(other)) if is_form else 0


def _is_name(word: str) -> bool:
    return bool(first_name_gender(word)) or "place" in entry(word).classes
