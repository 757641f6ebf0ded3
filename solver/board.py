"""The logic grid that a puzzler fills with ticks and crosses, and the marks that follow from one without thought."""

from collections import deque
from collections.abc import Iterable, Iterator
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
    def relation(self) -> Relation:
        same = Same(self.first, self.second)
        return same if self.holds else Not(same)


class Marks(NamedTuple):
    """The facts that were `stated` and new, those that `followed`, and the earlier ones that this `used`."""

    stated: list[Fact]
    followed: list[Fact]
    used: list[Fact]


class Board:
    """`open_lines` has what is left for each value in each category of which it must have one and has none yet."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._traits = {category.name for category in grid.categories if category.shared}
        self._order = {category.name: (category.shared, place) for place, category in enumerate(grid.categories)}
        self._known: dict[Value, dict[Value, bool]] = {v: {} for category in grid.categories for v in category.values}
        self._ticked: dict[Value, list[Value]] = {value: [] for value in self._known}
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

    def mark(self, facts: Iterable[Fact], deadline: Deadline) -> Marks:
        stated, followed = [], []
        used: dict[Fact, None] = {}
        for fact in facts:
            if not self._record(fact):
                continue
            stated.append(fact)
            waiting = deque([fact])
            while waiting:
                deadline.check()
                for a, b, holds, reason in list(self._consequences(waiting.popleft())):
                    if self._record(consequence := self.fact(a, b, holds)):
                        followed.append(consequence)
                        waiting.append(consequence)
                        if reason is not None:
                            used[self.fact(*reason, self._known[reason[0]][reason[1]])] = None
        new = {*stated, *followed}
        return Marks(stated, followed, [fact for fact in used if fact not in new])

    def _record(self, fact: Fact) -> bool:
        if fact.second in self._known[fact.first]:
            return False
        for a, b in (fact.first, fact.second), (fact.second, fact.first):
            self._known[a][b] = fact.holds
            if fact.holds:
                self._ticked[a].append(b)
                self.open_lines.pop((a, b.category), None)
            elif line := self.open_lines.get((a, b.category)):
                line.remove(b)
        return True

    def _consequences(self, fact: Fact) -> Iterator[tuple[Value, Value, bool, tuple[Value, Value] | None]]:
        """Each with the other cell that it rests on, if any."""
        for a, b in (fact.first, fact.second), (fact.second, fact.first):
            rivals = self._grid.by_name[b.category].values
            if fact.holds and a.category not in self._traits:
                yield from ((a, rival, False, None) for rival in rivals if rival != b)
            elif not fact.holds and b.category in self._traits and len(rivals) == 2:
                yield a, rivals[rivals[0] == b], True, None
            if fact.holds:
                for other, holds in self._known[a].items():
                    if self._passes_on(a, b, other, holds):
                        yield b, other, holds, (a, other)
            for partner in self._ticked[a]:
                if self._passes_on(a, partner, b, fact.holds):
                    yield partner, b, fact.holds, (a, partner)

    def _passes_on(self, source: Value, partner: Value, other: Value, holds: bool) -> bool:
        """Whether the mark between `source` and `other` also stands between the source's partner and `other`.

        A trait passes on only its crosses: whoever is a knight is nobody who is not one.
        """
        if partner.category in self._traits or partner.category == other.category or other in self._known[partner]:
            return False
        return not holds or source.category not in self._traits
