"""The tokenizer, and the components that every family of puzzles builds on."""

from collections.abc import Callable

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import registry
from spacy.vocab import Vocab

from nlp.document import Request, mark
from nlp.layout import lay_out
from nlp.quantities import find_quantities
from nlp.words import split_words

TOKENIZER = "cluework.Tokenizer.v1"
# A long sentence is refused once it proves to matter, and one of more words than this before any work is spent on it.
_LONGEST_CHATTER = 2_000


def tokenize(vocab: Vocab, text: str) -> Doc:
    """A Doc whose tokens are our words. spaCy's own rules would cut "Wed" in two and leave entities in."""
    words = split_words(text)
    # spaCy keeps its strings in UTF-8, which has no place for half a surrogate pair.
    storable = text.encode(errors="replace").decode()
    tokens: list[str] = []
    spaces: list[bool] = []
    done = 0
    for word in words:
        if word.start < done:  # Several words came of one character, such as a fraction.
            word.token = len(tokens) - 1
            continue
        if word.start > done:
            gap = storable[done : word.start]
            if gap == " " and tokens:
                spaces[-1] = True
            else:
                tokens.append(gap)
                spaces.append(False)
        word.token = len(tokens)
        tokens.append(storable[word.start : word.end])
        spaces.append(False)
        done = word.end
    if done < len(text):
        tokens.append(storable[done:])
        spaces.append(False)
    doc = Doc(vocab, words=tokens, spaces=spaces)
    doc._.words, doc._.request = words, Request(text)
    return doc


def tokenizer_factory() -> Callable[[Language], Callable[[str], Doc]]:
    return lambda pipeline: lambda text: tokenize(pipeline.vocab, text)


registry.tokenizers.register(TOKENIZER, func=tokenizer_factory)


@Language.component("cluework_layout", assigns=["doc._.sentences", "doc.spans"])
def layout(doc: Doc) -> Doc:
    doc._.sentences = sentences = lay_out(doc._.words, doc._.request.deadline)
    if (longest := max((len(sentence.words) for sentence in sentences), default=0)) > _LONGEST_CHATTER:
        doc._.request.limits.check("sentence_words", longest)
    mark(doc, "sentences", ((sentence.words, sentence.marker.value) for sentence in sentences))
    return doc


@Language.component("cluework_quantities", requires=["doc._.sentences"], assigns=["doc.spans"])
def quantities(doc: Doc) -> Doc:
    sentences, deadline = doc._.sentences, doc._.request.deadline
    for sentence in sentences:
        deadline.check()
        sentence.quantities = find_quantities(sentence.words)
    deadline.check()
    mark(doc, "quantities", ((s.words[q.start : q.end], q.form.value) for s in sentences for q in s.quantities))
    deadline.check()
    return doc
