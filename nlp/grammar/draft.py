"""A sentence on its way to becoming a lattice."""

from collections.abc import Hashable, Sequence

from nlp.chart import NEVER, Edge, Lattice
from nlp.grammar.logic_words import Located
from nlp.mentions import Found
from nlp.setting import cues_of
from nlp.verbs import Use
from nlp.words import Word, spell


class Draft:
    """Terminals over the words of a sentence, and what it costs to pass over each word."""

    def __init__(
        self, words: Sequence[Word], uses: list[Use], found: Sequence[Found], terms: list[Located], asked: range
    ) -> None:
        self.words, self.uses, self.found, self.terms, self.asked = words, uses, found, terms, asked
        self.named = {at for one in found for at in range(one.start, one.end)}
        self.logical = {at for start, end, term in terms if term.symbol or term.skip for at in range(start, end)}
        self.idiomatic = {at for start, end, _ in terms if end > start + 1 for at in range(start, end)} - self.logical
        self.counted: set[int] = set()  # where amounts start
        self.cues = cues_of([word for at, word in enumerate(words) if at not in self.named])
        self.edges: list[Edge] = []
        self.skips: dict[int, float] = {}
        self.steps: list[int] = []  # the word at which each step of the lattice starts

    def key(self, at: int) -> str:
        return self.words[at].key if 0 <= at < len(self.words) else ""

    def is_free(self, at: int) -> bool:
        return at not in self.named and at not in self.logical and at not in self.idiomatic and at not in self.asked

    def only_filler(self, start: int, end: int) -> bool:
        return end - start <= 4 and not any(at in self.named or at in self.counted for at in range(start, end))

    def inside_longer_mention(self, start: int, end: int) -> bool:
        return any(one.start <= start and end <= one.end and one.end - one.start > end - start for one in self.found)

    def add(
        self, start: int, end: int, symbol: str, meaning: Hashable = True, cost: float = 0.0, skip: float = NEVER
    ) -> None:
        """With no symbol, the words only block the way."""
        if symbol:
            self.edges.append(Edge(symbol, start, end, meaning, cost, spell(self.words[start:end])))
        self.skips[start] = max(skip, self.skips.get(start, 0.0))

    def lattice(self) -> Lattice:
        self.steps = steps = sorted(self.skips)
        first_step_from = {}
        step = len(steps)
        for at in reversed(range(len(self.words) + 1)):
            step -= at in self.skips
            first_step_from[at] = step
        edges = [
            Edge(
                edge.symbol, first_step_from[edge.start], first_step_from[edge.end], edge.meaning, edge.cost, edge.name
            )
            for edge in self.edges
        ]
        return Lattice(edges, [self.skips[at] for at in steps])
