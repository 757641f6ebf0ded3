"""What the components keep on a spaCy Doc."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from spacy.tokens import Doc, Span

from nlp.words import Word
from solver.limits import Deadline, Limits


@dataclass(frozen=True)
class Request:
    """The text as it was sent, and what the caller asked for."""

    text: str
    categories: Mapping[str, Sequence[str]] | None = None
    limits: Limits = field(default_factory=Limits)
    deadline: Deadline = field(default_factory=Deadline)
    wants_spans: bool = True  # a caller who never sees the Doc need not pay for them


for _name in ("request", "words", "sentences", "setting", "roles", "mentions", "puzzle"):
    Doc.set_extension(_name, default=None, force=True)


def mark(doc: Doc, group: str, labelled: Iterable[tuple[Sequence[Word], str]]) -> None:
    """Keep runs of words as a span group, which displaCy can show."""
    if doc._.request.wants_spans:
        doc.spans[group] = [Span(doc, words[0].token, words[-1].token + 1, label) for words, label in labelled]
