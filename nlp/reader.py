"""Text to puzzle: the one way into this package."""

import threading
from collections.abc import Mapping, Sequence

from spacy.language import Language

from nlp.document import Request
from nlp.pipeline import make_pipeline
from solver.limits import Deadline, Limits
from solver.puzzle import Puzzle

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
    doc._.request = Request(text, categories, limits, deadline or Deadline())
    puzzle: Puzzle | None = pipeline(doc)._.puzzle
    return puzzle or Puzzle()
