"""Take out of a puzzle an order that only its clues speak of, once they are read without it."""

from dataclasses import replace

from cluework.nlp.grammar.measures import UNASKED_ORDER
from cluework.service.mending import Mended
from cluework.service.readings import Change, Readings
from cluework.solver.grid import Grid
from cluework.solver.puzzle import Clue
from cluework.solver.shapes import categories

_MOST_IN_PASSING = 2  # clues; an order that more of them speak of is what the puzzle is about


def grid_under(change: Change, mended: Mended, readings: Readings) -> Grid:
    """The grid without the implied orders that no clue and no question then needs."""
    grid = readings.grid
    if all(choice.topic != UNASKED_ORDER for choice in change):
        return grid
    usual, changed = readings.relations(), readings.relations(change)
    if sum(usual[index] != changed[index] for index in usual) > _MOST_IN_PASSING:
        return grid
    asked = (candidate.relation for question in mended.puzzle.questions for candidate in question.candidates)
    needed = set().union(*map(categories, (*changed.values(), *asked)))
    kept = [one for one in grid.categories if one.name in needed or not (one.inferred and one.ordered)]
    return replace(grid, categories=tuple(kept)) if sum(len(one.names) == grid.size for one in kept) > 1 else grid


def within(grid: Grid, mended: Mended) -> Mended:
    """The puzzle on this smaller grid, without the readings that need more."""

    def trimmed(clue: Clue) -> Clue:
        readings = (one for one in clue.readings if categories(one.relation) <= grid.by_name.keys())
        return replace(clue, readings=tuple(readings))

    written = {index: trimmed(clue) for index, clue in mended.written.items()}
    return replace(mended, puzzle=replace(mended.puzzle, grid=grid), written=written)
