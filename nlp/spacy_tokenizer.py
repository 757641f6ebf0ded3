"""Our words as the tokens of a spaCy Doc. spaCy's own rules would cut "Wed" in two and leave entities in."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from spacy.tokens import Doc
from spacy.util import DummyTokenizer
from spacy.vocab import Vocab

from cluework.nlp.text.tokens import Word, split_words

_WORDS: WeakKeyDictionary[Doc, Sequence[Word]] = WeakKeyDictionary()


class Tokenizer(DummyTokenizer):
    def __init__(self, vocab: Vocab) -> None:
        self.vocab = vocab

    def __call__(self, text: str) -> Doc:
        words = split_words(text)
        # spaCy keeps its strings in UTF-8, which has no place for half a surrogate pair.
        storable = text.encode(errors="replace").decode()
        tokens: list[str] = []
        spaces: list[bool] = []
        done = 0
        for word in words:
            if word.start < done:  # Several words came of one character, such as a fraction.
                continue
            if (gap := storable[done : word.start]) == " " and tokens:
                spaces[-1] = True
            elif gap:
                tokens.append(gap)
                spaces.append(False)
            tokens.append(storable[word.start : word.end])
            spaces.append(False)
            done = word.end
        if done < len(text):
            tokens.append(storable[done:])
            spaces.append(False)
        doc = Doc(self.vocab, words=tokens, spaces=spaces)
        _WORDS[doc] = words
        return doc


def words_of(doc: Doc) -> Sequence[Word]:
    """The words of its text, whichever tokenizer made it."""
    return _WORDS.pop(doc, None) or split_words(doc.text)
