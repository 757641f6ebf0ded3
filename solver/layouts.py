"""What a grid's quotas and layout demand of every solution, as relations."""

from collections.abc import Iterator
from itertools import combinations

from cluework.solver.grid import Category, Grid, Quota
from cluework.solver.relations import Arithmetic, Compare, Count, Or, Rank, Relation, Same, any_of, constant


def rules(grid: Grid) -> Iterator[Relation]:
    """All that is demanded beyond one row for each ordinary value, and one value of each trait for each row."""
    for trait in grid.categories:
        yield from _bounds(trait, grid)
    if (layout := grid.layout) is None:
        return
    rows = grid.anchor.values
    if layout.across:
        axes = layout.across, layout.along
        for a, b in combinations(rows, 2):
            yield Or(tuple(Compare("!=", Rank(axis, a), Rank(axis, b)) for axis in axes))
    if layout.form == "ranking":
        places = [Rank(layout.along, row) for row in rows]
        for place in places:
            ahead = Count(tuple(Compare("<", other, place) for other in places if other != place))
            yield Compare("==", place, Arithmetic("+", ahead, constant(1)))
    if layout.turn:
        first = grid.by_name[layout.across or layout.along].values[: layout.turn]
        yield any_of(Same(grid.landmark, place) for place in first)


def quota_of(trait: Category, grid: Grid) -> Quota:
    """A lane has room for as many as there are columns, and a column for as many as there are lanes."""
    layout = grid.layout
    if not (layout and layout.across and trait.name in (layout.across, layout.along)):
        return trait.quota
    room = len(grid.by_name[layout.across if trait.name == layout.along else layout.along].names)
    return Quota(max(0, grid.size - room * (len(trait.names) - 1)), room)


def _bounds(trait: Category, grid: Grid) -> Iterator[Relation]:
    if not trait.shared or (quota := quota_of(trait, grid)) == Quota():
        return
    least, most = quota
    for value in trait.values:
        holders = Count(tuple(Same(row, value) for row in grid.anchor.values))
        if least:
            yield Compare(">=", holders, constant(least))
        if most is not None:
            yield Compare("<=", holders, constant(most))
