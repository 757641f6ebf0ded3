"""What every stage of reading is given: the text, its sentences, and what the caller asked for."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from cluework.nlp.text.quantities import find_quantities
from cluework.nlp.text.sentences import Sentence, lay_out
from cluework.nlp.text.tokens import Word, key_of
from cluework.solver.limits import Deadline, Limits

# A long sentence is refused once it proves to matter, and one of more words than this before any work is spent on it.
_LONGEST_CHATTER = 2_000


@dataclass(frozen=True)
class Request:
    """The text as it was sent, and what the caller asked for."""

    text: str
    categories: Mapping[str, Sequence[str]] | None = None
    limits: Limits = field(default_factory=Limits)
    deadline: Deadline = field(default_factory=Deadline)
    has_further_questions: bool = False  # the caller's own, at the end of the text


@dataclass(frozen=True)
class Document:
    request: Request
    words: Sequence[Word]
    sentences: Sequence[Sentence]
    spans: dict[str, Iterable[tuple[Sequence[Word], str]]] = field(default_factory=dict)  # labelled runs, by group

    @cached_property
    def keys(self) -> set[str]:
        return set(map(key_of, self.words))


def segment(request: Request, words: Sequence[Word]) -> Document:
    """The words as sentences, each with its quantities. Raises TooLarge or TimeUp."""
    sentences = lay_out(words, request.deadline)
    if (longest := max((len(sentence.words) for sentence in sentences), default=0)) > _LONGEST_CHATTER:
        request.limits.check("sentence_words", longest)
    for sentence in sentences:
        request.deadline.check()
        sentence.quantities = find_quantities(sentence.words)
    document = Document(request, words, sentences)
    document.spans["sentences"] = ((sentence.words, sentence.marker.value) for sentence in sentences)
    document.spans["quantities"] = ((s.words[q.start : q.end], q.form.value) for s in sentences for q in s.quantities)
    return document
