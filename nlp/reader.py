"""Text to puzzle: the one way into this package."""

import threading
from collections.abc import Mapping, Sequence

from spacy.language import Language

from nlp.categories.finding import given_setting
from nlp.clues import ClueReader, find_mentions
from nlp.document import Request
from nlp.layout import Sentence
from nlp.lines import Marker
from nlp.pipeline import make_pipeline
from nlp.quantities import find_quantities
from nlp.words import split_words
from solver.grid import Grid
from solver.limits import Deadline, Limits
from solver.puzzle import Clue, Puzzle, Unread

# spaCy's vocabulary keeps every word that it has seen, and is not safe to share, so each thread renews its own.
_MOST_STRINGS = 30_000
_per_thread = threading.local()


def _pipeline() -> Language:
    pipeline: Language | None = getattr(_per_thread, "pipeline", None)
    if pipeline is None or len(pipeline.vocab.strings) > _MOST_STRINGS:
        pipeline = _per_thread.pipeline = make_pipeline()
    return pipeline


def read(
    text: str,
    *,
    categories: Mapping[str, Sequence[str]] | None = None,
    limits: Limits = Limits(),  # noqa: B008
    deadline: Deadline | None = None,
) -> Puzzle:
    """Raises TooLarge, TimeUp, or InvalidOption where `categories` cannot be used."""
    limits.check("characters", len(text))
    pipeline = _pipeline()
    doc = pipeline.tokenizer(text)
    doc._.request = Request(text, categories, limits, deadline or Deadline(), wants_spans=False)
    puzzle: Puzzle = pipeline(doc)._.puzzle
    return puzzle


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
