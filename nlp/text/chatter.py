"""Tell what a text says to its reader from what it says of its puzzle."""

from collections.abc import Sequence
from itertools import dropwhile

from cluework.nlp.english.closed_class import ARTICLES, IMPERATIVES
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.verbs import Use, find_verbs

_WRITER_AND_READER = vocabulary("i me my you your")
_PUZZLES = vocabulary("puzzle riddle teaser problem")
_OF_PUZZLES = _PUZZLES | vocabulary("clue hint solve deduce determine")
_OPENS_A_RECORD = vocabulary("minutes agenda memo")
_OPENS_A_LETTER = _OPENS_A_RECORD | vocabulary("hi hello hey dear subject")


def is_addressed(words: Sequence[Word]) -> bool:
    return any(word.key in _WRITER_AND_READER for word in words)


def is_chatter(words: Sequence[Word]) -> bool:
    """Whether the words state nothing, or are between the writer and the reader: "Good luck!", "I hope you like it"."""
    words = list(dropwhile(lambda word: not word.wordlike, words))
    has_subject_and_verb = not {Use.FINITE, Use.MAYBE_FINITE}.isdisjoint(find_verbs(words)[1:])
    is_a_credit = key_at(words, 1) in _PUZZLES and any(word.key in ("by", "from") for word in words[3:5])
    return not has_subject_and_verb or is_addressed(words) or is_a_credit or words[0].key in IMPERATIVES


def is_a_message(sentences: Sequence[Sentence]) -> bool:
    """Whether the text is a letter or a set of instructions, and never calls itself a puzzle."""
    if any(not _OF_PUZZLES.isdisjoint(one.lemmas) for one in sentences):
        return False
    if any(one.asks for one in sentences):
        return sentences[0].keys[0] in _OPENS_A_RECORD
    commands = [one for one in sentences if one.words[0].entry.can_be("V") and key_at(one.words, 1) in ARTICLES]
    return sentences[0].keys[0] in _OPENS_A_LETTER or 2 * len(commands) > sum(":" not in x.keys for x in sentences)
