"""A weighted chart parser over a lattice in which some steps may be passed over.

A pattern is a sequence of symbols. `a|b` takes either, and `a?` may be absent. The meaning of each symbol that begins
with a capital is passed to the rule's function, None where it is absent. The function returns the meaning of the
whole, or None to decline. Meanings are hashable, and equal ones merge.

The search sees a meaning only when a rule declines or two merge. So a lattice whose shape has come before is not
searched: the same rules are called on its own meanings, and the parses stand if every such outcome is the same.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from heapq import heappop, heappush
from itertools import pairwise
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from cluework.nlp.parsing.matcher import expansions
from cluework.nlp.parsing.replay import Script
from cluework.solver.limits import Deadline

NEVER = math.inf
MOST_STEPS = 60_000
_STEPS_BETWEEN_CHECKS = 8
_MANY_RIVALS = 12
_SHAPES_KEPT = 1_000
_PLANS_OF_A_SHAPE = 3
_LARGEST_PLAN = 120  # terminals, calls and comparisons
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

    def __str__(self) -> str:
        return self.tree()

    def walk(self) -> list["Edge"]:
        """Itself and every edge inside it."""
        edges = [self]
        for edge in edges:
            edges += edge.children
        return edges

    def tree(self) -> str:
        lines, waiting = [], [("", self)]
        while waiting:
            indent, (symbol, _, _, _, _, name, children) = waiting.pop()
            lines.append(indent + name if children else f'{indent}{symbol} "{name}"')
            indent += "  "
            for child in children[::-1]:
                waiting.append((indent, child))
        return "\n".join(lines)


# From all the fields, in half the time that the constructor takes.
new_edge: Callable[[tuple[Any, ...]], Edge] = partial(tuple.__new__, Edge)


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
_Parses = list[tuple[Edge, float]]  # each with its cost, counting the steps that are passed over at either end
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
    """Which symbols can stand side by side in any parse. Most phrases that fit nowhere are then never built.

    A set of symbols is an integer, with one of `bits` for each.
    """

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


@dataclass(slots=True)
class _Log:
    """All that one search did with meanings."""

    calls: list[tuple[_End, tuple[Edge, ...], Edge | None]]  # the rule, its children, and what it made of them
    comparisons: list[tuple[Edge, list[Edge], bool]]  # an edge, its rivals, and whether it merged with one
    is_whole: bool = True


class _Plan:
    """One search, to be done again on the meanings of other terminals. It keeps nothing of the text."""

    def __init__(self, terminals: Sequence[Edge], log: _Log, parses: _Parses) -> None:
        self._script = Script()
        slots = {id(edge): slot for slot, edge in enumerate(terminals, 1)}
        for slot, (rule, children, made) in enumerate(log.calls, 1 + len(terminals)):
            arguments = [0 if at is None else slots[id(children[at])] for at in rule.arguments]
            self._script.add_call(rule.build, arguments, made is None)
            slots[id(made)] = slot
        for edge, rivals, merged in log.comparisons:
            self._script.add_comparison(slots[id(edge)], [slots[id(rival)] for rival in rivals], merged)
        used = {slots[id(edge)]: edge for whole, _ in parses for edge in whole.walk() if edge.children}
        self._phrases = [
            (slot, symbol, start, end, cost, name, [slots[id(child)] for child in children])
            for slot, (symbol, start, end, _, cost, name, children) in sorted(used.items())
        ]
        self._parses = [(slots[id(edge)], total) for edge, total in parses]

    def parses(self, terminals: Sequence[Edge]) -> _Parses | None:
        """None where the search would go another way."""
        if (meanings := self._script.run([edge.meaning for edge in terminals])) is None:
            return None
        edges = dict(enumerate(terminals, 1))
        edge_in = edges.__getitem__
        for slot, symbol, start, end, cost, name, children in self._phrases:
            edges[slot] = new_edge((symbol, start, end, meanings[slot], cost, name, tuple(map(edge_in, children))))
        return [(edges[slot], total) for slot, total in self._parses]


@dataclass(slots=True)
class _Shape:
    """Threads share it with no lock: at worst one's plan replaces another's."""

    has_come: bool = False  # most shapes in free prose come once, and are not worth a plan
    plans: tuple[_Plan, ...] = ()


_without_meaning = itemgetter(*map(Edge._fields.index, ("symbol", "start", "end", "cost")))


@lru_cache(maxsize=_SHAPES_KEPT)
def _shape(*_key: Hashable) -> _Shape:
    return _Shape()


@dataclass(slots=True)
class _Outcome:
    parses: list[Edge] | None = None
    is_too_ambiguous: bool = False


class Grammar:
    def __init__(self, *families: Iterable[Rule]) -> None:
        self._root = _Node()
        self._bits: dict[str, int] = {}
        productions = [(rule.symbol, parts) for family in families for rule in family for parts in self._insert(rule)]
        self._neighbours = _Neighbours(productions, self._bits)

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
        edges, task = lattice.edges, (self, goal, budget, *lattice.skips)
        is_small = len(edges) + len(lattice.skips) <= _LARGEST_PLAN
        shape = _shape(*task, *map(_without_meaning, edges)) if is_small else _Shape()
        for plan in shape.plans:
            if (whole := plan.parses(edges)) is not None:
                return _distinct(whole)
        # Rival settings leave most sentences of a text as they are.
        outcome: _Outcome = deadline.memo.setdefault((*task, *edges), _Outcome())
        if outcome.parses is None and not outcome.is_too_ambiguous:
            log = _Log([], []) if shape.has_come and len(shape.plans) < _PLANS_OF_A_SHAPE else None
            try:
                whole, shape.has_come = self._search(lattice, goal, budget, deadline, log), True
            except TooAmbiguous:
                outcome.is_too_ambiguous = True
                raise
            if log and log.is_whole and len(edges) + len(log.calls) + len(log.comparisons) <= _LARGEST_PLAN:
                shape.plans += (_Plan(edges, log, whole),)
            outcome.parses = _distinct(whole)
        if outcome.parses is None:
            raise TooAmbiguous
        return list(outcome.parses)

    def _search(self, lattice: Lattice, goal: str, budget: float, deadline: Deadline, log: _Log | None) -> _Parses:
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


def _distinct(parses: _Parses) -> list[Edge]:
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
    log: _Log | None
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
                            log.calls.append((rule, children, edge))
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
