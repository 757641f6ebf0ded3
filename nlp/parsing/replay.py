"""Parse a lattice without a search, where one of the same shape has been searched before.

The chart sees a meaning only when a rule declines or two meanings merge. So the same rules are called on the new
meanings, and the parses stand if each such outcome is the same: they are then just those that a search would give.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from operator import itemgetter
from typing import Any

from cluework.nlp.parsing.edges import Edge, new_edge

Parses = list[tuple[Edge, float]]  # each with its cost, counting the steps that are passed over at either end

_SHAPES_KEPT = 1_000
_PLANS_OF_A_SHAPE = 3
_LARGEST_PLAN = 120  # terminals, calls and comparisons
_without_meaning = itemgetter(*map(Edge._fields.index, ("symbol", "start", "end", "cost")))


@dataclass(slots=True)
class Log:
    """All that one search did with meanings.

    A call has a rule's function, the child for each argument, the children, and the edge made, if any. A comparison
    has an edge, its rivals, and whether it merged with one.
    """

    calls: list[tuple[Callable[..., object], Sequence[int | None], Sequence[Edge], Edge | None]] = field(
        default_factory=list
    )
    comparisons: list[tuple[Edge, Sequence[Edge], bool]] = field(default_factory=list)
    is_whole: bool = True


class _Plan:
    """A search with slots for its meanings: None, then the terminals', then each call's. It holds nothing of a text."""

    def __init__(self, terminals: Sequence[Edge], log: Log, parses: Parses) -> None:
        slots = {id(edge): slot for slot, edge in enumerate([None, *terminals])}
        slots |= {id(call[-1]): slot for slot, call in enumerate(log.calls, 1 + len(terminals)) if call[-1]}
        self._calls = [
            (build, _picker(*(0 if at is None else slots[id(children[at])] for at in arguments)), made is None)
            for build, arguments, children, made in log.calls
        ]
        self._comparisons = [
            (slots[id(edge)], _picker(*(slots[id(rival)] for rival in rivals)), merged)
            for edge, rivals, merged in log.comparisons
        ]
        used = {slots[id(edge)]: edge for whole, _ in parses for edge in whole.walk() if edge.children}
        self._phrases = [
            (slot, symbol, start, end, cost, name, tuple(slots[id(child)] for child in children))
            for slot, (symbol, start, end, _, cost, name, children) in sorted(used.items())
        ]
        self._parses = [(slots[id(edge)], total) for edge, total in parses]

    def parses(self, terminals: Sequence[Edge]) -> Parses | None:
        """None where the search would go another way."""
        meanings = [None, *[edge.meaning for edge in terminals]]
        for build, arguments, declined in self._calls:
            meaning = build(*arguments(meanings))
            if (meaning is None) is not declined:
                return None
            meanings.append(meaning)
        for slot, rivals, merged in self._comparisons:
            if (meanings[slot] in rivals(meanings)) is not merged:
                return None
        edges = dict(enumerate(terminals, 1))
        edge_in = edges.__getitem__
        for slot, symbol, start, end, cost, name, children in self._phrases:
            edges[slot] = new_edge((symbol, start, end, meanings[slot], cost, name, tuple(map(edge_in, children))))
        return [(edges[slot], total) for slot, total in self._parses]


@lru_cache(maxsize=5_000)
def _picker(*slots: int) -> Callable[[list[Any]], Sequence[Any]]:
    if len(slots) > 1:
        return itemgetter(*slots)
    return itemgetter(slice(slots[0], slots[0] + 1) if slots else slice(0))


class Shape:
    """The ways in which searches of one shape have gone. Threads need no lock: at worst one's plan is lost."""

    __slots__ = ("_has_come", "_plans")

    def __init__(self) -> None:
        self._has_come = False
        self._plans: tuple[_Plan, ...] = ()

    def replayed(self, terminals: Sequence[Edge]) -> Parses | None:
        for plan in self._plans:
            if (parses := plan.parses(terminals)) is not None:
                return parses
        return None

    def new_log(self) -> Log | None:
        """None the first time: most shapes in free prose come once, and are not worth a plan."""
        return Log() if self._has_come and len(self._plans) < _PLANS_OF_A_SHAPE else None

    def learn(self, terminals: Sequence[Edge], log: Log | None, parses: Parses) -> None:
        self._has_come = True
        if log and log.is_whole and len(terminals) + len(log.calls) + len(log.comparisons) <= _LARGEST_PLAN:
            self._plans = (*self._plans, _Plan(terminals, log, parses))


def shape_of(task: tuple[Hashable, ...], terminals: Sequence[Edge]) -> Shape:
    """`task` is all else that the search depends on."""
    is_small = len(task) + len(terminals) <= _LARGEST_PLAN
    return _kept(task, *map(_without_meaning, terminals)) if is_small else Shape()


@lru_cache(maxsize=_SHAPES_KEPT)
def _kept(*_key: Hashable) -> Shape:
    return Shape()
