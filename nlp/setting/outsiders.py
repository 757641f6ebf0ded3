"""People who stand in the line and in no list: "Al, Bo and Cy queue with their father. Their father is first."."""

from collections.abc import Container, Iterator
from itertools import pairwise

from cluework.nlp.english.closed_class import (
    ARTICLES,
    CARDINALS,
    FUNCTION_WORDS,
    ORDINALS,
    POSSESSIVES,
    QUESTION_WORDS,
    TITLES,
)
from cluework.nlp.english.lexicon import first_name_gender, vocabulary, word_pairs
from cluework.nlp.setting.scene import sets_the_scene
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, key_at

_PLACES = vocabulary("last front back rear won leftmost rightmost").union(ORDINALS)
_SIDES = word_pairs("the left, the right, far left, far right, the middle, the end, one end")
_LINES = vocabulary("line lines lined queue queued queues row file bench race raced")
_OF_ANY_ROW = vocabulary("person one winner loser leader child friend owner boy girl man woman")
_BEFORE_A_NOUN = ARTICLES | POSSESSIVES | {"that", "other", ""}
_BESIDE = vocabulary("and with behind")
_JOINING = vocabulary("and with leads led joins joined")
_LONGEST_PLACING = 12  # words


def _is_someone(sentence: Sentence, at: int) -> bool:
    """A first name, or a noun for one person with no word to describe it and no name after it."""
    word, before = sentence.words[at], key_at(sentence.words, at - 1)
    is_a_person = "person" in word.entry.classes and word.entry.can_be("N") and not word.entry.can_be("S")
    is_a_person = is_a_person and before in _BEFORE_A_NOUN and word.key not in _OF_ANY_ROW
    is_named = any(one.capital or (one.key == "." and word.key in TITLES) for one in sentence.words[at + 1 :][:1])
    is_a_name = (
        word.capital and word.key not in FUNCTION_WORDS and (first_name_gender(word.key) or not word.entry.known)
    )
    return bool(is_a_person or is_a_name) and not is_named


def placed_outsider(sentence: Sentence, listed: Container[str]) -> Word | None:
    """The subject of "The coach is on the far left" or "He was first", where no word of it is `listed`."""
    words, keys = sentence.words, sentence.keys
    at = 2 if keys[0] == "there" else int(keys[0] in ("then", "later"))
    at += key_at(words, at) in _BEFORE_A_NOUN
    if not at < len(keys) <= _LONGEST_PLACING or sentence.asks or not QUESTION_WORDS.isdisjoint(keys):
        return None
    is_placed = not (_PLACES.isdisjoint(keys[at:]) and _SIDES.isdisjoint(pairwise(keys)))
    is_scenery = sets_the_scene(sentence) and key_at(words, at + 1) not in ("joins", "joined")
    is_outside = is_placed and not any(key in listed for key in keys) and not is_scenery
    return words[at] if is_outside and (keys[at] in ("he", "she", "i") or _is_someone(sentence, at)) else None


def companions(sentence: Sentence, listed: Container[str]) -> Iterator[Word]:
    """Those whom a sentence about a line joins to its list: "with the coach", "A king and", "and two others"."""
    words, keys = sentence.words, sentence.keys
    for at in (at for at, key in enumerate(keys) if key not in listed and not _LINES.isdisjoint(keys)):
        follows = key_at(words, at - 1 - (key_at(words, at - 1) in _BEFORE_A_NOUN | CARDINALS.keys())) in _BESIDE
        is_joined = follows or (at < 2 and key_at(words, at + 1) in _JOINING)
        are_others = keys[at] in ("other", "others") and key_at(words, at - 1) in CARDINALS
        ends_another_list = key_at(words, at - 1) == "and" and key_at(words, at - 2) not in listed
        if is_joined and not ends_another_list and (are_others or _is_someone(sentence, at)):
            yield words[at]
