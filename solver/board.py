"""The logic grid that a puzzler fills with ticks and crosses, and the marks that follow from one without thought."""

from collections import deque
from collections.abc import Iterable, Iterator
from copy import copy
from typing import NamedTuple

from cluework.solver.grid import Grid, Value
from cluework.solver.limits import Deadline
from cluework.solver.relations import Not, Relation, Same


class Fact(NamedTuple):
    """A tick or a cross. The values are of different categories, and not both traits."""

    first: Value
    second: Value
    holds: bool

    @property
    def opposite(self) -> "Fact":
        return Fact(self.first, self.second, not self.holds)

    @property
    def relation(self) -> Relation:
        same = Same(self.first, self.second)
        return same if self.holds else Not(same)


class Board:
    """`open_lines` has what is left for each value in each category of which it must have one and has none yet.

    `marks` has every mark in the order made, with the marks that it followed from: one where it lies beside a tick,
    two where it was carried across a tick, none where it was stated. `clash` holds marks that cannot stand together.
    """

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._traits = {category.name for category in grid.categories if category.shared}
        self._order = {category.name: (category.shared, place) for place, category in enumerate(grid.categories)}
        self._known: dict[Value, dict[Value, bool]] = {v: {} for category in grid.categories for v in category.values}
        self._ticked: dict[Value, list[Value]] = {value: [] for value in self._known}
        self.marks: dict[Fact, tuple[Fact, ...]] = {}
        self.clash: tuple[Fact, ...] = ()
        self.open_lines = {
            (value, category.name): list(category.values)
            for value in self._known
            for category in grid.categories
            if value.category not in self._traits
            and value.category != category.name
            and (category.shared or len(category.names) == grid.size)
        }

    def fact(self, a: Value, b: Value, holds: bool) -> Fact:
        """In the one spelling that each fact has: categories in the grid's order, traits last."""
        return Fact(a, b, holds) if self._order[a.category] < self._order[b.category] else Fact(b, a, holds)

    def known(self, a: Value, b: Value) -> bool | None:
        return self._known[a].get(b)

    def copy(self) -> "Board":
        other = copy(self)
        other._known = {value: dict(marks) for value, marks in self._known.items()}
        other._ticked = {value: list(partners) for value, partners in self._ticked.items()}
        other.open_lines = {line: list(left) for line, left in self.open_lines.items()}
        other.marks = dict(self.marks)
        return other

    def mark(self, facts: Iterable[Fact], deadline: Deadline) -> list[Fact]:
        """Marks the blank ones among the facts and all that follows, ticks first. Gives the new marks."""
        new = [fact for fact in facts if self.known(fact.first, fact.second) is None and self._record(fact, ())]
        waiting = deque(sorted(new, key=lambda fact: not fact.holds))
        while waiting and not self.clash:
            deadline.check()
            fact = waiting.popleft()
            for consequence, sources in [*((other, (fact,)) for other in self.beside(fact)), *self._carried(fact)]:
                if self._record(consequence, sources):
                    new.append(consequence)
                    (waiting.appendleft if consequence.holds else waiting.append)(consequence)
        return new

    def beside(self, fact: Fact) -> Iterator[Fact]:
        """The crosses in a tick's row and column; or the tick for the other of two traits."""
        for a, b in (fact.first, fact.second), (fact.second, fact.first):
            rivals = self._grid.by_name[b.category].values
            if fact.holds and a.category not in self._traits:
                yield from (self.fact(a, rival, False) for rival in rivals if rival != b)
            elif not fact.holds and b.category in self._traits and len(rivals) == 2:
                yield self.fact(a, rivals[rivals[0] == b], True)

    def _record(self, fact: Fact, sources: tuple[Fact, ...]) -> bool:
        if (known := self._known[fact.first].get(fact.second)) is not None:
            if known != fact.holds and not self.clash:
                self.clash = (*sources, fact.opposite)
            return False
        self.marks[fact] = sources
        for a, b in (fact.first, fact.second), (fact.second, fact.first):
            self._known[a][b] = fact.holds
            if fact.holds:
                self._ticked[a].append(b)
                self.open_lines.pop((a, b.category), None)
            elif line := self.open_lines.get((a, b.category)):
                line.remove(b)
        return True

    def _carried(self, fact: Fact) -> Iterator[tuple[Fact, tuple[Fact, Fact]]]:
        """Each with the tick that it crosses, and the mark that it copies."""
        for a, b in (fact.first, fact.second), (fact.second, fact.first):
            if fact.holds:
                for other, holds in self._known[a].items():
                    if self._passes_on(a, b, other, holds):
                        yield self.fact(b, other, holds), (fact, self.fact(a, other, holds))
            for partner in self._ticked[a]:
                if self._passes_on(a, partner, b, fact.holds):
                    yield self.fact(partner, b, fact.holds), (self.fact(a, partner, True), fact)

    def _passes_on(self, source: Value, partner: Value, other: Value, holds: bool) -> bool:
        """Whether the mark between `source` and `other` also stands between the source's partner and `other`.

        A trait passes on only its crosses: whoever is a knight is nobody who is not one.
        """
        if self._known[partner].get(other) is holds:
            return False
        if partner.category in self._traits or partner.category == other.category:
            return False
        return not holds or source.category not in self._traits
