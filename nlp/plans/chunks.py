"""A sentence as chunks: each a known phrase, a number, a mention, or one word of filler."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field

from cluework.nlp.text.tokens import Word, spell


@dataclass(slots=True, eq=False)
class Chunk:
    words: Sequence[Word]
    senses: dict[str, Hashable] = field(default_factory=dict)  # by the grammar's symbol
    logical: bool = False  # it bears logic, so a rule must consume it
    roles: set[str] = field(default_factory=set)  # what it stands for in this text; the grammar does not see these

    def __contains__(self, symbols: str) -> bool:
        """Whether it has any of these symbols or roles, which spaces part."""
        return any(symbol in self.senses or symbol in self.roles for symbol in symbols.split())

    @property
    def key(self) -> str:
        return self.words[0].key

    @property
    def lemmas(self) -> frozenset[str]:
        return frozenset(self.words[0].entry.lemmas)

    @property
    def text(self) -> str:
        return spell(self.words)


def having(chunks: Iterable[Chunk], symbols: str) -> Chunk | None:
    """The first chunk that has any of the symbols."""
    return next((chunk for chunk in chunks if symbols in chunk), None)


def keys_of(chunks: Iterable[Chunk]) -> set[str]:
    return {word.key for chunk in chunks for word in chunk.words}


def cut(words: Sequence[Word], chunk_at: Callable[[int], Chunk]) -> list[Chunk]:
    """The words as chunks, given the chunk that starts at each. A hyphen is kept only between numbers, as in "1-5"."""
    chunks: list[Chunk] = []
    at = 0
    while at < len(words):
        chunk = chunk_at(at)
        at += len(chunk.words)
        is_hyphen = chunk.text == "-" and chunks and not chunk.words[0].spaced
        if not is_hyphen or ("Count" in chunks[-1] and at < len(words) and words[at].key.isdecimal()):
            chunks.append(chunk)
    return chunks
