"""The words of logic in a sentence, as the grammar's vocabulary tagged them before any value was known."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from cluework.nlp.english.closed_class import ARTICLES
from cluework.nlp.text.quantities import Quantity
from cluework.nlp.text.tokens import FILLER, Term, Word, key_at


class Located(NamedTuple):
    start: int
    end: int
    term: Term


class Scan(NamedTuple):
    """The terms of a sentence, and the places of all words that were matched on the way to them."""

    terms: list[Located]
    places: set[int]


def find_logic(words: Sequence[Word], taken: Container[int] = ()) -> list[Located]:
    """The terms that lie whole among these words, and on no `taken` place."""
    terms = (Located(at, at + word.term_length, word.term) for at, word in enumerate(words) if word.term)
    return [one for one in terms if one.end <= len(words) and not any(at in taken for at in range(one.start, one.end))]


def bears_logic(word: Word) -> bool:
    """Whether the word is a term by itself."""
    return word.term_length == 1 and word.term != FILLER


def is_adverb_first(words: Sequence[Word], ordinal: Quantity) -> bool:
    """ "First climbed by Ann" is about no place; "who played first started" is."""
    start, end = ordinal.start, ordinal.end
    if words[start].key != "first" or end == len(words) or key_at(words, start - 1) in ARTICLES:
        return False
    if key_at(words, start - 2) == "who" and words[start - 1].entry.can_be("D"):
        return False
    following = words[end]
    return following.key.endswith("ed") or (following.entry.can_be("PD") and not following.entry.can_be("NZ"))
