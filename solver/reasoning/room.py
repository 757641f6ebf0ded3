"""What a grid's quotas and layout add to a board, with no clue."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from cluework.solver.board import Board, Fact
from cluework.solver.grid import Category, Grid, Quota, Value
from cluework.solver.layouts import quota_of


class Squeeze(NamedTuple):
    """The `reasons` give the `conclusions`. With none of those, the reasons cannot all hold."""

    conclusions: list[Fact]
    reasons: list[Fact]


def turning(board: Board, grid: Grid) -> list[Fact]:
    """The marks that pick one of the ways to turn a solution."""
    if not (grid.layout and grid.layout.turn):
        return []
    places, turn = grid.by_name[grid.layout.across or grid.layout.along].values, grid.layout.turn
    return [board.fact(grid.landmark, place, turn == 1) for place in (places[:1] if turn == 1 else places[turn:])]


def squeezes(board: Board, grid: Grid) -> Iterator[Squeeze]:
    for trait in grid.categories:
        if trait.shared and (quota := quota_of(trait, grid)) != Quota():
            yield from filter(None, (_by_quota(board, grid, value, quota) for value in trait.values))
    if grid.layout and grid.layout.across:
        yield from _by_cell(board, grid, grid.by_name[grid.layout.across], grid.by_name[grid.layout.along])


def _by_quota(board: Board, grid: Grid, value: Value, quota: Quota) -> Squeeze | None:
    rows: dict[bool | None, list[Value]] = {True: [], False: [], None: []}
    for row in grid.anchor.values:
        rows[board.known(row, value)].append(row)
    for holds, room in (True, grid.size if quota.most is None else quota.most), (False, grid.size - quota.least):
        reasons = [board.fact(row, value, holds) for row in rows[holds]]
        if len(reasons) > room:
            return Squeeze([], reasons)
        if len(reasons) == room and rows[None]:
            return Squeeze([board.fact(row, value, not holds) for row in rows[None]], reasons)
    return None


def _by_cell(board: Board, grid: Grid, across: Category, along: Category) -> Iterator[Squeeze]:
    """Whoever shares a lane with someone has another column, and the other way about."""

    def ticked(row: Value, axis: Category) -> Value | None:
        return next((value for value in axis.values if board.known(row, value)), None)

    cells = {row: (ticked(row, across), ticked(row, along)) for row in grid.anchor.values}
    for (holder, (lane, column)), (other, _) in permutations(cells.items(), 2):
        for shared, taken in ((lane, column), (column, lane)) if lane and column else ():
            if board.known(other, shared) and (is_there := board.known(other, taken)) is not False:
                reasons = [board.fact(*cell, True) for cell in ((holder, shared), (holder, taken), (other, shared))]
                fact = board.fact(other, taken, bool(is_there))
                yield Squeeze([], [*reasons, fact]) if is_there else Squeeze([fact], reasons)
