"""Judging a whole or partial attempt at a grid."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from cluework.solver.board import Board, Fact
from cluework.solver.diagnosis import Clashes
from cluework.solver.grid import Grid
from cluework.solver.limits import Deadline
from cluework.solver.relations import Relation


class Judgement(NamedTuple):
    """`wrong` are the marks that no solution has, and `broken` the clues that rule the attempt out.

    `sound` are marks that some one solution has: all of them if the attempt `is_possible`.
    """

    is_possible: bool
    wrong: list[Fact]
    broken: list[int]
    sound: list[Fact]


def judge(grid: Grid, clues: Mapping[int, Relation], rows: Sequence[Sequence[Fact]], deadline: Deadline) -> Judgement:
    """`rows` are the marks, in the groups in which they were made."""
    marks = list(dict.fromkeys(chain(*rows)))
    relations: dict[int | Fact, Relation] = {mark: mark.relation for mark in marks}
    relations.update(clues.items())
    clashes = Clashes(grid, relations, deadline)

    def clash(*keys: int | Fact) -> bool:
        return clashes.some(keys) is not None

    if not clash(*clues, *marks):
        return Judgement(True, [], [], marks)
    wrong = [mark for mark in marks if clash(*clues, mark)]
    # Marks that contradict each other would break every clue, so each group then answers for itself.
    wholes = [row for row in rows if not clash(*row)] if clash(*marks) else [marks]
    broken = [index for index in clues if any(clash(index, *whole) for whole in wholes)]
    if not broken and (whole := next((whole for whole in wholes if clash(*clues, *whole)), None)) is not None:
        broken = sorted(key for key in clashes.minimal(list(clues), given=whole) if isinstance(key, int))
    rest = [mark for mark in marks if mark not in wrong]
    return Judgement(False, wrong, broken, [] if clash(*clues, *rest) else rest)


def is_complete(grid: Grid, marks: Sequence[Fact], deadline: Deadline) -> bool:
    """Whether the ticks, which must not contradict each other, give every value its row."""
    board = Board(grid)
    board.mark([mark for mark in marks if mark.holds], deadline)
    return not board.open_lines
