"""Random clues that are true of a given arrangement."""

from collections.abc import Callable, Mapping
from random import Random
from types import MappingProxyType

from cluework.solver.grid import Category, Grid, Value
from cluework.solver.relations import (
    Absolute,
    And,
    Arithmetic,
    Compare,
    Not,
    Number,
    Or,
    Rank,
    Relation,
    Same,
    Xor,
    constant,
)

# How often each kind of clue is drawn for an easy, a medium and a hard puzzle.
WEIGHTS: Mapping[str, tuple[int, int, int]] = MappingProxyType(
    {
        "link": (12, 4, 1),
        "denial": (2, 2, 1),
        "neither": (2, 3, 2),
        "either": (1, 2, 2),
        "alternatives": (0, 1, 2),
        "pairs": (0, 1, 1),
        "offset": (6, 5, 4),
        "order": (1, 3, 3),
        "neighbours": (1, 2, 3),
    }
)


class Inventor:
    """Picks a random solution. `lines` name the ordered categories whose values are places, not amounts."""

    def __init__(self, grid: Grid, lines: frozenset[str], random: Random) -> None:
        self._grid = grid
        self._lines = lines
        self._random = random
        columns = [
            one.values if one is grid.anchor else random.sample(one.values, grid.size) for one in grid.categories
        ]
        self.rows: list[tuple[Value, ...]] = list(zip(*columns, strict=True))
        self._row_of = {value: row for row in self.rows for value in row}

    def clue(self, kind: str) -> Relation | None:
        """None where the grid has no room for the kind."""
        make: Callable[[], Relation | None] = getattr(self, f"_{kind}")
        return make()

    def partner(self, value: Value, category: str) -> Value:
        return next(other for other in self._row_of[value] if other.category == category)

    def _link(self) -> Relation:
        return Same(*self._random.sample(self._random.choice(self.rows), 2))

    def _denial(self) -> Relation:
        value, _, [rival] = self._options(1)
        return Not(Same(value, rival))

    def _neither(self) -> Relation | None:
        if self._grid.size < 4:
            return None
        value, _, rivals = self._options(2)
        return And(tuple(Not(Same(value, rival)) for rival in self._in_order(rivals)))

    def _either(self) -> Relation | None:
        if self._grid.size < 3:
            return None
        value, partner, rivals = self._options(1)
        return Or(tuple(Same(value, option) for option in self._in_order([partner, *rivals])))

    def _alternatives(self) -> Relation | None:
        """One of two values of different categories, and not both."""
        if len(self._grid.categories) < 3:
            return None
        own, other = self._random.sample(self.rows, 2)
        subject, true, false = self._random.sample(range(len(own)), 3)
        first, second = self._random.sample((own[true], other[false]), 2)
        return Xor(Same(own[subject], first), Same(own[subject], second))

    def _pairs(self) -> Relation | None:
        """Of two, one has this and the other that."""
        if self._grid.size < 3:
            return None
        one, other = self._random.sample(range(len(self._grid.categories)), 2)
        first, second = self._random.sample(self.rows, 2)
        (a, b), (x, y) = (self._in_order([first[place], second[place]]) for place in (one, other))
        return Or((And((Same(a, x), Same(b, y))), And((Same(a, y), Same(b, x)))))

    def _order(self) -> Relation | None:
        if not (found := self._on_a_scale()):
            return None
        scale, first, second, gap = found
        return Compare(">" if gap > 0 else "<", Rank(scale.name, first), Rank(scale.name, second))

    def _offset(self) -> Relation | None:
        if not (found := self._on_a_scale(most=2)):
            return None
        scale, first, second, gap = found
        if scale.name in self._lines or scale.numbers is None:
            return Compare("==", Rank(scale.name, first), Arithmetic("+", Rank(scale.name, second), constant(gap)))
        high, low = (scale.numbers[self._place(value, scale)] for value in (first, second))
        return Compare(
            "==", Number(scale.name, first), Arithmetic("+", Number(scale.name, second), constant(high - low))
        )

    def _neighbours(self) -> Relation | None:
        found = self._on_a_scale(most=1)
        if not found or found[0].name not in self._lines or self._grid.size < 3:
            return None
        scale, first, second, _ = found
        return Compare("==", Absolute(Arithmetic("-", Rank(scale.name, first), Rank(scale.name, second))), constant(1))

    def _options(self, rivals: int) -> tuple[Value, Value, list[Value]]:
        """A value, its partner in another category, and some values of that category that are not."""
        value, partner = self._random.sample(self._random.choice(self.rows), 2)
        others = [other for other in self._grid.by_name[partner.category].values if other != partner]
        return value, partner, self._random.sample(others, rivals)

    def _on_a_scale(self, most: int | None = None) -> tuple[Category, Value, Value, int] | None:
        """An ordered category, two values of others, and by how many places the first is beyond the second."""
        if not (scales := [category for category in self._grid.categories if category.ordered]):
            return None
        scale = self._random.choice(scales)
        places = range(self._grid.size)
        start = self._random.choice(places)
        end = self._random.choice([end for end in places if 0 < abs(end - start) <= (most or self._grid.size)])
        first, second = (
            self._random.choice([value for value in self._row_of[scale.values[place]] if value.category != scale.name])
            for place in (start, end)
        )
        return scale, first, second, start - end

    def _place(self, value: Value, scale: Category) -> int:
        return scale.values.index(self.partner(value, scale.name))

    def _in_order(self, values: list[Value]) -> list[Value]:
        """As they are listed, so that their order gives nothing away."""
        return sorted(values, key=self._grid.by_name[values[0].category].values.index)
