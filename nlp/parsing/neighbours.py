"""Which symbols can stand side by side in any parse. Most phrases that fit nowhere are then never built."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

from cluework.nlp.parsing.edges import Lattice

_Symbols = dict[str, set[str]]


def _closure(steps: _Symbols) -> _Symbols:
    """All that each symbol reaches by any number of steps, itself included."""
    reached: _Symbols = defaultdict(set)
    for symbol in steps:
        waiting = [symbol]
        while waiting:
            if (step := waiting.pop()) not in reached[symbol]:
                reached[symbol].add(step)
                waiting += steps.get(step, ())
    return reached


class Neighbours:
    """A set of symbols is an integer, with one of `bits` for each."""

    def __init__(self, productions: Sequence[tuple[str, tuple[str, ...]]], bits: Mapping[str, int]) -> None:
        first: _Symbols = {symbol: set() for whole, parts in productions for symbol in (whole, *parts)}
        last: _Symbols = {symbol: set() for symbol in first}
        for whole, parts in productions:
            first[whole].add(parts[0])
            last[whole].add(parts[-1])
        first, last = _closure(first), _closure(last)
        self._first = {symbol: sum(bits.get(one, 0) for one in found) for symbol, found in first.items()}
        self._last = {symbol: sum(bits.get(one, 0) for one in found) for symbol, found in last.items()}
        self._after, self._before = dict.fromkeys(first, 0), dict.fromkeys(first, 0)
        for left, right in {pair for _, parts in productions for pair in pairwise(parts)}:
            for symbol in last[left]:
                self._after[symbol] |= self._first[right]
            for symbol in first[right]:
                self._before[symbol] |= self._last[left]

    def allowed(self, lattice: Lattice, goal: str, budget: float) -> tuple[list[int], list[int]]:
        """At each place between steps, the symbols that may start there and those that may end there."""
        skips = lattice.skips
        starts = [self._first.get(goal, 0), *[0] * len(skips)]
        ends = [*[0] * len(skips), self._last.get(goal, 0)]
        for edge in lattice.edges:
            starts[edge.end] |= self._after.get(edge.symbol, 0)
            ends[edge.start] |= self._before.get(edge.symbol, 0)
        passable = [step for step, skip in enumerate(skips) if skip <= budget]
        for step in passable:
            starts[step + 1] |= starts[step]
        for step in reversed(passable):
            ends[step] |= ends[step + 1]
        return starts, ends
