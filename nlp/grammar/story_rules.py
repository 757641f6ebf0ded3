"""Whether story may hold a rule for the rows: "..., and nobody sits next to his own wife"."""

from collections.abc import Container, Iterator, Sequence
from itertools import groupby

from cluework.nlp.english.closed_class import NEGATORS, ORDINALS
from cluework.nlp.english.gender import gender_of_word
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.open_class import KIN_NOUNS
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word

_JOINTS = vocabulary(", ; : ( ) but although though")
_SPELLING = vocabulary("letter letters initial initials alphabetical alphabetically rhyme rhymes")
_PLACING = vocabulary("than Comparative Direction Extreme next between Region Side")
_OF_ANY_ROW = vocabulary("own nobody none neither everyone everybody each every all both only")
# With these a clause says what every grid takes for granted, or how its places are numbered.
_CUSTOMARY = vocabulary("different necessarily order numbered numbers respectively from two same tie ties tied other")


def _clauses(sentence: Sentence, skipped: Container[int]) -> Iterator[list[Word]]:
    for is_joint, words in groupby(sentence.words, lambda word: word.key in _JOINTS):
        if not is_joint:
            yield [word for word in words if word.start not in skipped]


def _is_a_rule(words: Sequence[Word]) -> bool:
    keys = {word.key for word in words}
    if not keys.isdisjoint(_SPELLING):
        return not keys.isdisjoint(NEGATORS | _OF_ANY_ROW | {"same", "different"})
    places = any(word.key in ORDINALS or (word.term and word.term.symbol in _PLACING) for word in words)
    is_of_some = any(gender_of_word(word.key) or word.entry.lemmas[0] in KIN_NOUNS for word in words)
    if "own" in keys or (is_of_some and not keys.isdisjoint(_OF_ANY_ROW | NEGATORS)):
        return (places or not keys.isdisjoint(NEGATORS)) and keys.isdisjoint(_CUSTOMARY - {"same", "other"})
    return places and not keys.isdisjoint(_OF_ANY_ROW - {"each"}) and keys.isdisjoint(_CUSTOMARY)


def may_hold_a_rule(sentence: Sentence, listed: Container[int] = ()) -> bool:
    """`listed` holds the offsets at which the words of its list start, if it has one."""
    is_a_pattern = sum(word.key in ("boy", "girl", "man", "woman") for word in sentence.words) > 2  # "boy, girl, boy"
    return is_a_pattern or any(map(_is_a_rule, _clauses(sentence, listed)))
