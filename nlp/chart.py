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
from itertools import product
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


class Grammar:
    def __init__(self, *families: Iterable[Rule]) -> None:
        self._root = _Node()
        for family in families:
            for rule in family:
                self._insert(rule)

    def _insert(self, rule: Rule) -> None:
        parts = rule.pattern.split()
        options = [[*part.rstrip("?").split("|"), *([""] if part.endswith("?") else [])] for part in parts]
        for symbols in product(*options):
            node, present = self._root, 0
            arguments: list[int | None] = []
            for part, symbol in zip(parts, symbols, strict=True):
                if part[0].isupper():
                    arguments.append(present if symbol else None)
                if symbol:
                    node, present = node.next.setdefault(symbol, _Node()), present + 1
            node.ends.append((rule, tuple(arguments)))

    def parse(self, lattice: Lattice, goal: str, budget: float, deadline: Deadline) -> list[Edge]:
        """Every meaning of the whole lattice as a `goal` that costs at most `budget`, cheapest first."""
        skips = lattice.skips
        starting: list[list[Edge]] = [[] for _ in skips]
        for edge in lattice.edges:
            starting[edge.start].append(edge)
        ahead: list[_Ahead] = [{} for _ in range(len(skips) + 1)]
        steps = [0]
        for start in reversed(range(len(skips))):
            deadline.check()
            here: _Ahead = defaultdict(list)
            for edge in self._grow(starting[start], ahead, budget, steps):
                here[edge.symbol].append((edge, edge.cost))
            if (skip := skips[start]) <= budget:
                for symbol, reachable in ahead[start + 1].items():
                    here[symbol] += [(edge, cost + skip) for edge, cost in reachable if cost + skip <= budget]
            ahead[start] = here
        best: dict[Hashable, Edge] = {}
        for edge, cost in ahead[0].get(goal, ()):
            total = cost + sum(skips[edge.end :])
            if total <= budget and (edge.meaning not in best or total < best[edge.meaning].cost):
                best[edge.meaning] = edge._replace(cost=total)
        return sorted(best.values(), key=lambda edge: edge.cost)

    def _grow(self, terminals: list[Edge], ahead: Sequence[_Ahead], budget: float, steps: list[int]) -> Iterator[Edge]:
        """All edges that begin with these terminals. Edges that begin later are complete by now."""
        agenda = [(edge.cost, order, edge) for order, edge in enumerate(terminals)]
        heapq.heapify(agenda)
        order = len(agenda)
        seen: set[Hashable] = set()
        first_steps = self._root.next
        while agenda:
            first = heapq.heappop(agenda)[2]
            known = len(seen)
            seen.add((first.symbol, first.end, first.meaning))
            if len(seen) == known:
                continue
            yield first
            if first.symbol not in first_steps:
                continue
            partial: list[tuple[_Node, tuple[Edge, ...], float]] = [(first_steps[first.symbol], (first,), first.cost)]
            while partial:
                node, children, cost = partial.pop()
                end = children[-1].end
                steps[0] += 1
                if steps[0] > MOST_STEPS:
                    raise TooAmbiguous
                for rule, arguments in node.ends:
                    if (total := cost + rule.cost) <= budget:
                        meaning = rule.build(*[None if at is None else children[at].meaning for at in arguments])
                        if meaning is not None:
                            order += 1
                            edge = Edge(rule.symbol, first.start, end, meaning, total, rule.name, children)
                            heapq.heappush(agenda, (total, order, edge))
                if following := node.next:
                    for symbol, reachable in ahead[end].items():
                        if symbol in following:
                            deeper = following[symbol]
                            for edge, added in reachable:
                                if cost + added <= budget:
                                    partial.append((deeper, (*children, edge), cost + added))
