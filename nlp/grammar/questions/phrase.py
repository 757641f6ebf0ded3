"""A run of words with the values that it names, to be cut and joined. A question is recast as a statement this way."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.setting.mentions.index import Found, excerpt, places_of
from cluework.nlp.text.quantities import find_quantities
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, spell, split_words
from cluework.nlp.text.verbs import Use, find_verbs

_MARKS = frozenset(',;:.?!"-–—') | {"--", "..."}


@dataclass(frozen=True)
class Phrase:
    sentence: Sentence
    found: Sequence[Found]

    def __len__(self) -> int:
        return len(self.sentence.words)

    def __str__(self) -> str:
        return spell(self.words)

    def __getitem__(self, places: slice) -> "Phrase":
        return Phrase(*excerpt(self.sentence, self.found, range(len(self))[places]))

    def __add__(self, other: "Phrase") -> "Phrase":
        words = [*self.words, *other.words]
        moved = (one._replace(start=one.start + len(self), end=one.end + len(self)) for one in other.found)
        return Phrase(replace(self.sentence, words=words, quantities=find_quantities(words)), [*self.found, *moved])

    @property
    def words(self) -> Sequence[Word]:
        return self.sentence.words

    @cached_property
    def named(self) -> set[int]:
        return places_of(self.found)

    @cached_property
    def keys(self) -> list[str]:
        """The words' keys, with "" for each word of a value."""
        return ["" if at in self.named else key for at, key in enumerate(self.sentence.keys)]

    @cached_property
    def verbs(self) -> list[int]:
        return [at for at, use in enumerate(find_verbs(self.words, self.named)) if use is not Use.NONE]

    @cached_property
    def spans(self) -> list[tuple[int, int]]:
        """Where each value and each quantity starts and ends, in order."""
        quantities = ((one.start, one.end) for one in self.sentence.quantities)
        return sorted({*((one.start, one.end) for one in self.found), *quantities})

    def key(self, at: int) -> str:
        return self.keys[at] if 0 <= at < len(self) else ""

    def index(self, keys: Container[str], start: int = 0) -> int | None:
        """Where the first of these words stands."""
        return next((at for at in range(start, len(self)) if self.keys[at] in keys), None)

    def without(self, places: Container[int]) -> "Phrase":
        return Phrase(*excerpt(self.sentence, self.found, [at for at in range(len(self)) if at not in places]))

    def saying(self, text: str) -> "Phrase":
        """Words of our own, which have no span in the text, to be joined to this phrase."""
        words = [replace(word, spaced=True, start=0, end=0) for word in split_words(text)]
        return Phrase(replace(self.sentence, words=words, quantities=find_quantities(words)), [])

    def replaced(self, places: range, new: "Phrase | str") -> "Phrase":
        return self[: places.start] + (self.saying(new) if isinstance(new, str) else new) + self[places.stop :]

    def trimmed(self, loose: Container[str] = ()) -> "Phrase":
        """Without the marks, and the `loose` words, at either end."""
        kept = [at for at, key in enumerate(self.keys) if key not in _MARKS and key not in loose]
        return self[kept[0] : kept[-1] + 1] if kept else self[:0]

    def split(self, separators: Container[str]) -> list["Phrase"]:
        cuts = [at for at, key in enumerate(self.keys) if key in separators]
        parts = (self[start + 1 : end].trimmed() for start, end in zip([-1, *cuts], [*cuts, len(self)], strict=True))
        return [part for part in parts if part]


class Phrasings:
    """Several ways to say one thing, as patterns of the phrase matcher."""

    def __init__(self, *patterns: str) -> None:
        self._matcher: PhraseMatcher[Word, str] = PhraseMatcher()
        for pattern in patterns:
            self._matcher.add(pattern, pattern)

    def scan(self, phrase: Phrase) -> Iterator[range]:
        return (range(start, end) for start, end, _ in self._matcher.scan(phrase.words, phrase.named))

    def find(self, phrase: Phrase) -> range | None:
        return next(self.scan(phrase), None)

    def removed(self, phrase: Phrase) -> Phrase:
        return phrase.without({at for places in self.scan(phrase) for at in places})
