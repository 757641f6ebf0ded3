"""Terminals over the tokens of a sentence, to the lattice that the chart parses."""

from bisect import bisect_left
from collections.abc import Callable, Hashable
from functools import partial

from cluework.nlp.parsing.edges import NEVER, Edge, Lattice, new_edge


class LatticeBuilder:
    """Tokens at which nothing was added take no step in the lattice. `spell` gives the text of a span of tokens."""

    def __init__(self, spell: Callable[[int, int], str]) -> None:
        self._spell = spell
        self._terminals: list[tuple[str, int, int, Hashable, float]] = []
        self.skips: dict[int, float] = {}  # by token, the cost of passing over it
        self.steps: list[int] = []  # once built, the token at which each step starts

    def add(
        self, start: int, end: int, symbol: str, meaning: Hashable = True, cost: float = 0.0, skip: float = NEVER
    ) -> None:
        """With no symbol the tokens only stand in the way. Of several costs for passing over one, the highest holds."""
        if symbol:
            self._terminals.append((symbol, start, end, meaning, cost))
        if skip >= self.skips.get(start, 0.0):
            self.skips[start] = skip

    def lattice(self) -> Lattice:
        self.steps = steps = sorted(self.skips)
        step, spell = partial(bisect_left, steps), self._spell
        edges = [
            new_edge((symbol, step(start), step(end), meaning, cost, spell(start, end), ()))
            for symbol, start, end, meaning, cost in self._terminals
        ]
        return Lattice(edges, [self.skips[at] for at in steps])

    def obstacles(self, lattice: Lattice, usable: Callable[[Edge], bool] = bool) -> list[int]:
        """The tokens that cannot be passed over, and that no usable terminal covers."""
        covered = {step for edge in lattice.edges if usable(edge) for step in range(edge.start, edge.end)}
        return [at for step, at in enumerate(self.steps) if lattice.skips[step] == NEVER and step not in covered]
