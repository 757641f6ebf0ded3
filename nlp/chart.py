"""A weighted chart parser over a lattice in which some steps may be passed over.

A pattern is a sequence of symbols. `a|b` takes either, and `a?` may be absent. The meaning of each symbol that begins
with a capital is passed to the rule's function, None where it is absent. The function returns the meaning of the
whole, or None to decline. Meanings are hashable, and equal ones merge.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, product
from typing import Any, NamedTuple, TypeVar

from solver.limits import Deadline

NEVER = math.inf
MOST_STEPS = 60_000
Build = TypeVar("Build", bound=Callable[..., Hashable | None])


class TooAmbiguous(Exception):
    """The sentence can be put together in more ways than are worth trying."""


class Rule(NamedTuple):
    name: str
    symbol: str
    pattern: str
    build: Callable[..., Hashable | None]
    cost: float


class Edge(NamedTuple):
    """A phrase over the steps from `start` to `end`. The cheaper it is, the likelier."""

    symbol: str
    start: int
    end: int
    meaning: Any = True
    cost: float = 0.0
    name: str = ""  # the rule, or a terminal's words
    children: tuple["Edge", ...] = ()

    def tree(self, depth: int = 0) -> str:
        label = self.name if self.children else f'{self.symbol} "{self.name}"'
        return "\n".join(["  " * depth + label, *(child.tree(depth + 1) for child in self.children)])


@dataclass(slots=True)
class Lattice:
    """Terminal edges, and for each step the cost of passing over it: NEVER for one that must be consumed."""

    edges: list[Edge]
    skips: list[float]


class Rules(list[Rule]):
    """A family of rules. `@rules.add("S", "Someone Predicate")` adds the function as a rule of its own name."""

    def add(self, symbol: str, *patterns: str, cost: float = 0.0) -> Callable[[Build], Build]:
        def register(build: Build) -> Build:
            name = build.__name__.replace("_", " ")
            self.extend(Rule(name, symbol, pattern, build, cost) for pattern in patterns)
            return build

        return register


@dataclass(slots=True)
class _Node:
    next: dict[str, "_Node"] = field(default_factory=dict)
    ends: list[tuple[Rule, tuple[int | None, ...]]] = field(default_factory=list)  # with the child for each argument


_Ahead = dict[str, list[tuple[Edge, float]]]  # by symbol, the edges within reach, and the cost of getting to them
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


class _Neighbours:
    """Which symbols can stand side by side in any parse. Most phrases that fit nowhere are then never built."""

    def __init__(self, expansions: Sequence[tuple[str, tuple[str, ...]]]) -> None:
        first: _Symbols = {symbol: set() for whole, parts in expansions for symbol in (whole, *parts)}
        last: _Symbols = {symbol: set() for symbol in first}
        for whole, parts in expansions:
            first[whole].add(parts[0])
            last[whole].add(parts[-1])
        self._first, self._last = _closure(first), _closure(last)
        self._after: _Symbols = defaultdict(set)
        self._before: _Symbols = defaultdict(set)
        for left, right in {pair for _, parts in expansions for pair in pairwise(parts)}:
            for symbol in self._last[left]:
                self._after[symbol] |= self._first[right]
            for symbol in self._first[right]:
                self._before[symbol] |= self._last[left]

    def allowed(self, lattice: Lattice, goal: str, budget: float) -> tuple[list[set[str]], list[set[str]]]:
        """At each place between steps, the symbols that may start there and those that may end there."""
        skips = lattice.skips
        starts: list[set[str]] = [set() for _ in range(len(skips) + 1)]
        ends: list[set[str]] = [set() for _ in starts]
        starts[0] |= self._first.get(goal, {goal})
        ends[-1] |= self._last.get(goal, {goal})
        for edge in lattice.edges:
            starts[edge.end].update(self._after.get(edge.symbol, ()))
            ends[edge.start].update(self._before.get(edge.symbol, ()))
        passable = [step for step, skip in enumerate(skips) if skip <= budget]
        for step in passable:
            starts[step + 1] |= starts[step]
        for step in reversed(passable):
            ends[step] |= ends[step + 1]
        return starts, ends


class Grammar:
    def __init__(self, *families: Iterable[Rule]) -> None:
        self._root = _Node()
        expansions = [(rule.symbol, parts) for family in families for rule in family for parts in self._insert(rule)]
        self._neighbours = _Neighbours(expansions)

    def _insert(self, rule: Rule) -> Iterator[tuple[str, ...]]:
        """Yields each sequence of symbols that the pattern stands for."""
        parts = rule.pattern.split()
        options = [[*part.rstrip("?").split("|"), *([""] if part.endswith("?") else [])] for part in parts]
        for symbols in filter(any, product(*options)):
            node, present = self._root, 0
            arguments: list[int | None] = []
            for part, symbol in zip(parts, symbols, strict=True):
                if part[0].isupper():
                    arguments.append(present if symbol else None)
                if symbol:
                    node, present = node.next.setdefault(symbol, _Node()), present + 1
            node.ends.append((rule, tuple(arguments)))
            yield tuple(filter(None, symbols))

    def parse(self, lattice: Lattice, goal: str, budget: float, deadline: Deadline) -> list[Edge]:
        """Every meaning of the whole lattice as a `goal` that costs at most `budget`, cheapest first."""
        skips = lattice.skips
        starting: list[list[Edge]] = [[] for _ in skips]
        for edge in lattice.edges:
            starting[edge.start].append(edge)
        may_start, may_end = self._neighbours.allowed(lattice, goal, budget)
        chart = _Chart(self._root, [{} for _ in may_start], may_end, budget)
        ahead = chart.ahead
        for start in reversed(range(len(skips))):
            deadline.check()
            here = ahead[start] = chart.grow(starting[start], may_start[start])
            if (skip := skips[start]) <= budget:
                for symbol, reachable in ahead[start + 1].items():
                    if further := [(edge, cost + skip) for edge, cost in reachable if cost + skip <= budget]:
                        here[symbol] += further
        best: dict[Hashable, Edge] = {}
        for edge, cost in ahead[0].get(goal, ()):
            total = cost + sum(skips[edge.end :])
            if total <= budget and (edge.meaning not in best or total < best[edge.meaning].cost):
                best[edge.meaning] = edge._replace(cost=total)
        return sorted(best.values(), key=lambda edge: edge.cost)


@dataclass(slots=True)
class _Chart:
    root: _Node
    ahead: list[_Ahead]
    may_end: list[set[str]]
    budget: float
    steps: int = 0

    def grow(self, terminals: list[Edge], may_start: set[str]) -> _Ahead:
        """All edges that begin with these terminals, cheapest first. Edges that begin later are complete by now."""
        agenda = [(edge.cost, order, edge) for order, edge in enumerate(terminals)]
        heapq.heapify(agenda)
        order, budget, first_steps = len(agenda), self.budget, self.root.next
        grown: _Ahead = defaultdict(list)
        seen: dict[tuple[str, int], list[Hashable]] = defaultdict(list)
        while agenda:
            first = heapq.heappop(agenda)[2]
            rivals = seen[first.symbol, first.end]
            self.steps += len(rivals) // 4
            if first.meaning in rivals:  # A cell is mostly empty, so comparing beats hashing a deep meaning.
                continue
            rivals.append(first.meaning)
            grown[first.symbol].append((first, first.cost))
            partial: list[tuple[_Node, tuple[Edge, ...], float]] = []
            if first.symbol in first_steps:
                partial.append((first_steps[first.symbol], (first,), first.cost))
            while partial:
                node, children, cost = partial.pop()
                end = children[-1].end
                self.steps += 1
                if self.steps > MOST_STEPS:
                    raise TooAmbiguous
                for (name, symbol, _, build, added), arguments in node.ends:
                    if symbol in may_start and symbol in self.may_end[end] and cost + added <= budget:
                        meaning = build(*[None if at is None else children[at].meaning for at in arguments])
                        if meaning is not None:
                            order += 1
                            edge = Edge(symbol, first.start, end, meaning, cost + added, name, children)
                            heapq.heappush(agenda, (edge.cost, order, edge))
                if following := node.next:
                    for symbol, reachable in self.ahead[end].items():
                        if symbol in following:
                            deeper = following[symbol]
                            for edge, added in reachable:
                                if cost + added <= budget:
                                    partial.append((deeper, (*children, edge), cost + added))
        return grown
