"""A weighted chart parser over a lattice in which some steps may be passed over.

A pattern is a sequence of symbols. `a|b` takes either, and `a?` may be absent. The meaning of each symbol that begins
with a capital is passed to the rule's function, None where it is absent. The function returns the meaning of the
whole, or None to decline. Meanings are hashable, and equal ones merge.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from heapq import heappop, heappush
from typing import NamedTuple, TypeVar

from cluework.nlp.parsing.edges import NEVER, Edge, Lattice, new_edge
from cluework.nlp.parsing.matcher import expansions
from cluework.nlp.parsing.neighbours import Neighbours
from cluework.nlp.parsing.replay import Log, Parses, shape_of
from cluework.solver.limits import Deadline

__all__ = ["NEVER", "Edge", "Grammar", "Lattice", "Rule", "Rules", "TooAmbiguous"]

MOST_STEPS = 60_000
_STEPS_BETWEEN_CHECKS = 8
_MANY_RIVALS = 12
Build = TypeVar("Build", bound=Callable[..., Hashable | None])


class TooAmbiguous(Exception):
    """The sentence can be put together in more ways than are worth trying."""


class Rule(NamedTuple):
    name: str
    symbol: str
    pattern: str
    build: Callable[..., Hashable | None]
    cost: float


class Rules(list[Rule]):
    """A family of rules. `@rules.add("S", "Someone Predicate")` adds the function as a rule of its own name."""

    def add(self, symbol: str, *patterns: str, cost: float = 0.0) -> Callable[[Build], Build]:
        def register(build: Build) -> Build:
            name = build.__name__.replace("_", " ")
            self.extend(Rule(name, symbol, pattern, build, cost) for pattern in patterns)
            return build

        return register


@dataclass(slots=True)
class _End:
    """A rule whose pattern is complete."""

    bit: int  # of its symbol
    symbol: str
    name: str
    build: Callable[..., Hashable | None]
    cost: float
    arguments: tuple[int | None, ...]  # the child for each


@dataclass(slots=True)
class _Node:
    next: dict[str, "_Node"] = field(default_factory=dict)
    ends: list[_End] = field(default_factory=list)
    completes: int = 0  # the bits of their symbols
    makes: int = 0  # the bits of the symbols that patterns through here can become


_Ahead = dict[str, list[tuple[Edge, float]]]  # by symbol, the edges within reach, and the cost of getting to them


@dataclass(slots=True)
class _Tried:
    """What came of the searches in one text that differed only in their terminals. More of those are never easier."""

    parses: dict[tuple[Edge, ...], list[Edge]] = field(default_factory=dict)
    too_ambiguous: list[frozenset[Edge]] = field(default_factory=list)


class Grammar:
    def __init__(self, *families: Iterable[Rule]) -> None:
        self._root = _Node()
        self._bits: dict[str, int] = {}
        productions = [(rule.symbol, parts) for family in families for rule in family for parts in self._insert(rule)]
        self._neighbours = Neighbours(productions, self._bits)

    def _insert(self, rule: Rule) -> Iterator[tuple[str, ...]]:
        """Yields each sequence of symbols that the pattern stands for."""
        parts, bit = rule.pattern.split(), self._bits.setdefault(rule.symbol, 1 << len(self._bits))
        for symbols in expansions(rule.pattern):
            node, present = self._root, 0
            arguments: list[int | None] = []
            for part, symbol in zip(parts, symbols, strict=True):
                if part[0].isupper():
                    arguments.append(present if symbol else None)
                if symbol:
                    node, present = node.next.setdefault(symbol, _Node()), present + 1
                    node.makes |= bit
            node.completes |= bit
            node.ends.append(_End(bit, rule.symbol, rule.name, rule.build, rule.cost, tuple(arguments)))
            yield tuple(filter(None, symbols))

    def parse(self, lattice: Lattice, goal: str, budget: float, deadline: Deadline) -> list[Edge]:
        """Every meaning of the whole lattice as a `goal` that costs at most `budget`, cheapest first."""
        deadline.check()
        task = (self, goal, budget, *lattice.skips)
        shape = shape_of(task, lattice.edges)
        if (whole := shape.replayed(lattice.edges)) is not None:
            return _distinct(whole)
        # Rival settings leave most sentences of a text as they are.
        tried: _Tried = deadline.memo.setdefault(task, _Tried())
        if (parses := tried.parses.get(terminals := tuple(lattice.edges))) is None:
            if any(fewer.issubset(terminals) for fewer in tried.too_ambiguous):
                raise TooAmbiguous
            log = shape.new_log()
            with suppress(TooAmbiguous):  # whose traceback would keep the whole chart
                whole = self._search(lattice, goal, budget, deadline, log)
            if whole is None:
                tried.too_ambiguous.append(frozenset(terminals))
                raise TooAmbiguous
            shape.learn(terminals, log, whole)
            parses = tried.parses[terminals] = _distinct(whole)
        return list(parses)

    def _search(self, lattice: Lattice, goal: str, budget: float, deadline: Deadline, log: Log | None) -> Parses:
        skips = lattice.skips
        starting: list[list[Edge]] = [[] for _ in skips]
        for edge in lattice.edges:
            starting[edge.start].append(edge)
        may_start, may_end = self._neighbours.allowed(lattice, goal, budget)
        chart = _Chart(self._root, [{} for _ in may_start], may_end, budget, log)
        ahead = chart.ahead
        for start in reversed(range(len(skips))):
            if not start % _STEPS_BETWEEN_CHECKS:
                deadline.check()
            here = ahead[start] = chart.grow(starting[start], may_start[start])
            if (skip := skips[start]) <= budget:
                for symbol, reachable in ahead[start + 1].items():
                    if further := [(edge, cost + skip) for edge, cost in reachable if cost + skip <= budget]:
                        here[symbol] = here.get(symbol, []) + further
        totals = ((edge, cost + sum(skips[edge.end :])) for edge, cost in ahead[0].get(goal, ()))
        return [(edge, total) for edge, total in totals if total <= budget]


def _distinct(parses: Parses) -> list[Edge]:
    """The cheapest of each meaning, cheapest first."""
    whole = [edge if total == edge.cost else edge._replace(cost=total) for edge, total in parses]
    if len(whole) < 2:
        return whole
    best: dict[Hashable, Edge] = {}
    for edge in sorted(whole, key=lambda edge: edge.cost):
        best.setdefault(edge.meaning, edge)
    return list(best.values())


@dataclass(slots=True)
class _Chart:
    root: _Node
    ahead: list[_Ahead]
    may_end: list[int]
    budget: float
    log: Log | None
    steps: int = 0

    def grow(self, terminals: list[Edge], may_start: int) -> _Ahead:
        """All edges that begin with these terminals, cheapest first. Edges that begin later are complete by now."""
        agenda = sorted([(edge.cost, order, edge) for order, edge in enumerate(terminals)])
        order, steps, log = len(agenda), self.steps, self.log
        budget, first_steps, may_end, ahead = self.budget, self.root.next, self.may_end, self.ahead
        grown: _Ahead = {}
        hashed: dict[str, set[Hashable]] = {}
        while agenda:
            cost, _, first = heappop(agenda)
            symbol, start, end = first.symbol, first.start, first.end
            if (others := grown.get(symbol)) is None:
                grown[symbol] = [(first, cost)]
            elif self._is_known(first, others, hashed):
                continue
            else:
                steps += len(others) // 16
                others.append((first, cost))
            if (node := first_steps.get(symbol)) is None or not node.makes & may_start:
                continue
            begun: list[tuple[_Node, tuple[Edge, ...], int, float]] = [(node, (first,), end, cost)]
            while begun:
                node, children, end, cost = begun.pop()
                if (steps := steps + 1) > MOST_STEPS:
                    raise TooAmbiguous
                wanted = may_start & may_end[end]
                for rule in node.ends if node.completes & wanted else ():
                    if rule.bit & wanted and (total := cost + rule.cost) <= budget:
                        if rule.arguments == (0,):
                            meaning = rule.build(first.meaning)
                        else:
                            meaning = rule.build(*[at if at is None else children[at].meaning for at in rule.arguments])
                        edge = None
                        if meaning is not None:
                            edge = new_edge((rule.symbol, start, end, meaning, total, rule.name, children))
                            heappush(agenda, (total, order := order + 1, edge))
                        if log:
                            log.calls.append((rule.build, rule.arguments, children, edge))
                if following := node.next:
                    reachable = ahead[end]
                    for symbol in reachable:
                        if symbol in following and (deeper := following[symbol]).makes & may_start:
                            for edge, added in reachable[symbol]:
                                if cost + added <= budget:
                                    begun.append((deeper, (*children, edge), edge.end, cost + added))
        self.steps = steps
        return grown

    def _is_known(self, edge: Edge, others: list[tuple[Edge, float]], hashed: dict[str, set[Hashable]]) -> bool:
        """Whether one of the others has its end and meaning. Among few, comparing beats hashing a deep meaning."""
        end = edge.end
        if len(others) >= _MANY_RIVALS:
            known = hashed[edge.symbol] = hashed.get(edge.symbol) or {(one.end, one.meaning) for one, _ in others}
            size = len(known)
            known.add((end, edge.meaning))
            if self.log:
                self.log.is_whole = False
            return len(known) == size
        if not (rivals := [rival for rival, _ in others if rival.end == end]):
            return False
        is_known = edge.meaning in [rival.meaning for rival in rivals]
        if self.log:
            self.log.comparisons.append((edge, rivals, is_known))
        return is_known
