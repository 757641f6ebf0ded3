"""What each cell of the solution table may hold, however many solutions there are."""

from collections import ChainMap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cluework.solver.evaluator import fits, holds
from cluework.solver.grid import Assignment, Grid, Value
from cluework.solver.limits import Deadline
from cluework.solver.relations import Not, Relation, Same, all_of, any_of
from cluework.solver.search import find, table
from cluework.solver.shapes import mentioned, scales


class Entry(NamedTuple):
    """A row of the anchor has this value of the category; None is one that has no name."""

    row: int
    category: str
    name: str | None


def entries(grid: Grid, solution: Assignment) -> Iterator[Entry]:
    for row, cells in enumerate(table(grid, solution)):
        yield from (Entry(row, category, name) for category, name in cells.items())


def possible_entries(
    grid: Grid, relations: Sequence[Relation], known: Sequence[Assignment], deadline: Deadline
) -> set[Entry]:
    """All that some solution has, starting from the `known` ones."""
    seen = {entry for solution in known for entry in entries(grid, solution)}
    unseen = [
        Entry(row, category.name, name)
        for category in grid.categories
        if category is not grid.anchor
        for row in range(grid.size)
        for name in (*category.names, *[None] * (not category.shared and len(category.names) < grid.size))
    ]
    solution: Assignment | None = known[-1]
    while solution is not None:
        seen.update(entries(grid, solution))
        seen.update(_by_swapping(grid, relations, solution, [one for one in unseen if one not in seen], deadline))
        if not (unseen := [entry for entry in unseen if entry not in seen]):
            break
        solution = find(grid, [*relations, any_of(_relation(grid, one) for one in unseen)], deadline, seed=len(seen))
    return seen


def _by_swapping(
    grid: Grid, relations: Sequence[Relation], solution: Assignment, wanted: Sequence[Entry], deadline: Deadline
) -> Iterator[Entry]:
    """Those that one swap reaches. In a loose puzzle that is most, and spares the solver a search for each."""
    reach = [(relation, set(mentioned(relation)), scales(relation)) for relation in relations]
    holder = {(row, value.category): value for value, row in solution.rows.items()}
    for entry in wanted:
        deadline.check()
        if entry.name is None or (value := Value(entry.category, entry.name)) not in solution.rows:
            continue
        moved = {value: entry.row}
        if other := holder.get((entry.row, entry.category)):
            moved[other] = solution.rows[value]
        swapped = Assignment(ChainMap(moved, solution.rows), solution.traits)  # type: ignore[arg-type]
        touched = (one for one, values, used in reach if entry.category in used or not values.isdisjoint(moved))
        if all(holds(one, grid, swapped) for one in touched) and (grid.layout is None or fits(grid, swapped)):
            yield entry


def _relation(grid: Grid, entry: Entry) -> Relation:
    row = grid.anchor.values[entry.row]
    if entry.name is None:
        return all_of(Not(Same(row, value)) for value in grid.by_name[entry.category].values)
    return Same(row, Value(entry.category, entry.name))
