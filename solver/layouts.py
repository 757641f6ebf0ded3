"""What a grid's quotas and layout demand of every solution, as relations."""

from collections.abc import Iterator
from itertools import combinations

from cluework.solver.grid import Category, Grid, Quota
from cluework.solver.relations import Arithmetic, Compare, Count, Or, Rank, Relation, Same, any_of, constant


def rules(grid: Grid) -> Iterator[Relation]:
    """All that is demanded beyond one row for each ordinary value, and one value of each trait for each row."""
    for trait in grid.categories:
        yield from _quota(trait, grid)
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


def _quota(trait: Category, grid: Grid) -> Iterator[Relation]:
    if not trait.shared or trait.quota == Quota():
        return
    least, most = trait.quota
    for value in trait.values:
        holders = Count(tuple(Same(row, value) for row in grid.anchor.values))
        if least:
            yield Compare(">=", holders, constant(least))
        if most is not None:
            yield Compare("<=", holders, constant(most))
