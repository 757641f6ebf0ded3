"""The spaCy component `cluework`, and the one way into this package.

The component sets the sentence boundaries and the span groups. What it read is kept beside the Doc and not in it, so a
saved Doc holds no format of ours: once loaded, `doc._.puzzle` reads its text anew.
"""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from weakref import WeakKeyDictionary

import spacy
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.util import registry

from cluework.nlp.glossary import reworded
from cluework.nlp.proposals import propose
from cluework.nlp.spacy_tokenizer import Tokenizer, words_of
from cluework.nlp.text.document import Document, Request, segment
from cluework.solver.limits import Deadline, Limits, seldom_collecting
from cluework.solver.puzzle import Proposal, Puzzle

_TOKENIZER = "cluework.Tokenizer.v1"
# spaCy's vocabulary keeps every word that it has seen, and is not safe to share, so each thread renews its own.
_MOST_STRINGS = 30_000
_per_thread = threading.local()
_PUZZLES: WeakKeyDictionary[Doc, Puzzle] = WeakKeyDictionary()


class PuzzleReader:
    """Sets `doc._.puzzle` to the likeliest way to take the text. It never calls the solver."""

    @seldom_collecting()
    def __call__(self, doc: Doc) -> Doc:
        document = self.segment(doc, Request(doc.text))
        _PUZZLES[doc] = next(propose(document)).read()
        for group, labelled in document.spans.items():
            spans = (
                doc.char_span(run[0].start, run[-1].end, label, alignment_mode="expand") for run, label in labelled
            )
            doc.spans[group] = [span for span in spans if span is not None]
        if not doc.has_annotation("DEP"):  # A parser's boundaries stand.
            starts = {0, *(_opening(before, span) for before, span in pairwise(doc.spans["sentences"]))}
            for token in doc:
                token.is_sent_start = token.i in starts
        return doc

    def segment(self, doc: Doc, request: Request, glossary: Mapping[str, str] | None = None) -> Document:
        request.limits.check("characters", len(request.text))
        return segment(request, reworded(words_of(doc), glossary) if glossary else words_of(doc))


def _opening(before: Span, sentence: Span) -> int:
    """The token at which a sentence starts, counting its number or bullet."""
    return next((token.i for token in sentence.doc[before.end : sentence.start] if not token.is_space), sentence.start)


@Language.factory("cluework", assigns=["doc._.puzzle", "doc.spans", "doc.sents", "token.is_sent_start"])
def make_reader(nlp: Language, name: str) -> PuzzleReader:
    return PuzzleReader()


def make_tokenizer() -> Callable[[Language], Tokenizer]:
    return lambda nlp: Tokenizer(nlp.vocab)


def _puzzle(doc: Doc) -> Puzzle:
    if doc not in _PUZZLES:
        _PUZZLES[doc] = next(read(doc.text)).read()
    return _PUZZLES[doc]


registry.tokenizers.register(_TOKENIZER, func=make_tokenizer)
Doc.set_extension("puzzle", getter=_puzzle, force=True)


def make_pipeline() -> Language:
    """Blank English, with our tokenizer and the component."""
    pipeline = spacy.blank("en", config={"nlp": {"tokenizer": {"@tokenizers": _TOKENIZER}}})
    pipeline.add_pipe("cluework")
    return pipeline


def read(
    text: str,
    *,
    categories: Mapping[str, Sequence[str]] | None = None,
    limits: Limits = Limits(),  # noqa: B008
    deadline: Deadline | None = None,
) -> Iterator[Proposal]:
    """The ways to take the text, likeliest first. Raises TooLarge, TimeUp, or InvalidOption for bad `categories`."""
    return propose(segmented(Request(text, categories, limits, deadline or Deadline())))


def segmented(request: Request, glossary: Mapping[str, str] | None = None) -> Document:
    """The text as sentences, with the caller's own phrases replaced. Raises TooLarge, TimeUp or InvalidOption."""
    request.limits.check("characters", len(request.text))
    pipeline: Language | None = getattr(_per_thread, "pipeline", None)
    if pipeline is None or len(pipeline.vocab.strings) > _MOST_STRINGS:
        pipeline = _per_thread.pipeline = make_pipeline()
    reader = pipeline.get_pipe("cluework")
    assert isinstance(reader, PuzzleReader)
    return reader.segment(pipeline.tokenizer(request.text), request, glossary)
