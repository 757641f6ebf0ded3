"""Small tests on single words and runs of words, by key, lemma and number."""

from collections.abc import Container, Iterable, Sequence, Set

from cluework.nlp.english.closed_class import whole_number
from cluework.nlp.english.lexicon import entry
from cluework.nlp.english.saying import TRUTH_TELLERS
from cluework.nlp.text.tokens import Word, key_at


def is_a(word: Word, lemmas: Set[str]) -> bool:
    """Whether the word is a form of one of the lemmas."""
    return not lemmas.isdisjoint(word.entry.lemmas)


def has_a(words: Iterable[Word], lemmas: Set[str]) -> bool:
    return any(is_a(word, lemmas) for word in words)


def has_key(words: Iterable[Word], keys: Container[str]) -> bool:
    return any(word.key in keys for word in words)


def is_plural(word: Word) -> bool:
    """By the lexicon, or by its ending where the word is not known."""
    looks_it = word.key.endswith("speople") or (not word.entry.known and word.key.endswith(("s", "men")))
    return "S" in word.entry.tags or looks_it


def singular(word: Word) -> str:
    """The key of a plural noun's singular; any other word's own key."""
    key, lemmas = word.key, word.entry.lemmas
    if key in TRUTH_TELLERS:
        return key.removesuffix("s")
    if not is_plural(word):
        return key
    if "-" in key:
        return f"{key.rpartition('-')[0]}-{lemmas[0]}"
    is_regular = not lemmas[1:] or "n" in entry(key[:-1]).tags  # "entrees" is of "entree", and not of "entre"
    return key.removesuffix("s") if is_regular else lemmas[0]


def number_of(word: Word) -> int | None:
    """The value of a small whole number, in digits or in one word."""
    return whole_number(word.key, most_digits=4)


def past(words: Sequence[Word], at: int, keys: Container[str], step: int = 1) -> int:
    """The first place from here on, or back, whose word is not among the keys."""
    while key_at(words, at) in keys:
        at += step
    return at
