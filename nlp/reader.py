"""Text to puzzle: the one way into this package."""

from collections.abc import Mapping, Sequence

from cluework.nlp import pipeline
from cluework.nlp.grammar.clues import ClueReader, find_mentions
from cluework.nlp.setting.proposals import given_setting
from cluework.nlp.text.lines import Marker
from cluework.nlp.text.quantities import find_quantities
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import split_words
from cluework.solver.grid import Grid
from cluework.solver.limits import Deadline, Limits
from cluework.solver.puzzle import Clue, Puzzle, Unread


def read(text: str, *, limits: Limits = Limits()) -> Puzzle:  # noqa: B008
    return next(pipeline.read(text, limits=limits)).read()


def read_clues(categories: Mapping[str, Sequence[str]], texts: Sequence[str]) -> tuple[Grid, list[Clue | Unread]]:
    """Read each text as one clue about these categories. Raises InvalidOption where they cannot be used."""
    limits, deadline = Limits(), Deadline()
    setting = given_setting(categories, limits)
    sentences = []
    for number, text in enumerate(texts):
        words = split_words(text) or split_words("?")
        sentences.append(Sentence(words, number, 0, Marker.NONE, "", find_quantities(words)))
    reader = ClueReader(setting, find_mentions(sentences, setting, deadline), sentences, limits, deadline)
    clues = [reader.read(sentence, text) for sentence, text in zip(sentences, texts, strict=True)]
    grid = reader.grid()
    assert grid, "the longest category names every row"
    return grid, clues
