"""The caller's own phrases, each replaced by the known wording that it means."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from cluework.nlp.text.tokens import Word, split_words
from cluework.solver.grid import InvalidOption

_LONGEST_PHRASE = 12  # words


def reworded(words: Sequence[Word], glossary: Mapping[str, str]) -> Sequence[Word]:
    """The words with each phrase replaced, the longest first and whatever its case. Raises InvalidOption.

    The new words stand where the phrase stood, so spans still count the text as it was sent.
    """
    meanings = {_keys(phrase, meaning): split_words(meaning) for phrase, meaning in glossary.items()}
    lengths = sorted({len(keys) for keys in meanings}, reverse=True)
    keys = tuple(word.key for word in words)
    result: list[Word] = []
    at = 0
    while at < len(words):
        phrase = next((keys[at : at + n] for n in lengths if keys[at : at + n] in meanings), ())
        result += _in_place_of(words[at : at + len(phrase)], meanings[phrase]) if phrase else [words[at]]
        at += len(phrase) or 1
    return result


def _keys(phrase: str, meaning: str) -> tuple[str, ...]:
    sides = split_words(phrase), split_words(meaning)
    if not all(0 < len(side) <= _LONGEST_PHRASE for side in sides):
        raise InvalidOption(
            f'words: "{phrase[:60]}" and its meaning each need 1 to {_LONGEST_PHRASE} words, '
            'as in {"eschews": "does not have"}.'
        )
    return tuple(word.key for word in sides[0])


def _in_place_of(phrase: Sequence[Word], meaning: Sequence[Word]) -> list[Word]:
    first, end = phrase[0], phrase[-1].end
    # A word is known by where it starts, so each gets a start of its own while the phrase has characters left.
    placed = [
        replace(word, start=min(first.start + at, end - 1), end=end, breaks=0, column=first.column)
        for at, word in enumerate(meaning)
    ]
    placed[0] = replace(placed[0], spaced=first.spaced, breaks=first.breaks, tabbed=first.tabbed)
    return placed
