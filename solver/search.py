"""Finding and counting a grid's solutions. The evaluator rechecks each one that CP-SAT gives."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cluework.solver.evaluator import fits, holds
from cluework.solver.grid import Assignment, Grid
from cluework.solver.limits import Deadline, TimeUp
from cluework.solver.lowering import Lowering
from cluework.solver.relations import Relation

EXACT_COUNT = 100


@dataclass(frozen=True)
class Solutions:
    """What a search found, sorted. If it is `complete` there are no others."""

    found: tuple[Assignment, ...] = ()
    complete: bool = False

    @property
    def unique(self) -> bool:
        return self.complete and len(self.found) == 1


class SearchCut(TimeUp):
    """The deadline passed during a search, which had found these."""

    def __init__(self, solutions: Solutions) -> None:
        self.solutions = solutions


def search(grid: Grid, relations: Sequence[Relation], deadline: Deadline, most: int = EXACT_COUNT) -> Solutions:
    """All the solutions, or `most` and one more."""
    lowering = lowered(grid, relations, deadline)
    found: list[Assignment] = []

    def keep(solution: list[int]) -> bool:
        found.append(_rechecked(lowering.assignment(solution), grid, relations))
        return len(found) <= most

    try:
        lowering.model.solutions(keep, deadline)
    except TimeUp:
        raise SearchCut(Solutions(_sorted(found))) from None
    return Solutions(_sorted(found), complete=len(found) <= most)


def find(grid: Grid, relations: Sequence[Relation], deadline: Deadline, seed: int = 0) -> Assignment | None:
    """One solution, or None where it is proven that there is none. Seeds other than 0 give varied ones."""
    lowering = lowered(grid, relations, deadline)
    solution = lowering.model.solution(deadline, seed)
    return None if solution is None else _rechecked(lowering.assignment(solution), grid, relations)


def lowered(grid: Grid, relations: Iterable[Relation], deadline: Deadline) -> Lowering:
    lowering = Lowering(grid)
    for relation in relations:
        deadline.check()
        lowering.post(relation)
    return lowering


def table(grid: Grid, assignment: Assignment) -> list[dict[str, str | None]]:
    """The rows in the anchor's order, with None for a value that has no name."""
    rows: list[dict[str, str | None]] = [dict.fromkeys(grid.by_name) for _ in range(grid.size)]
    for value, row in assignment.rows.items():
        rows[row][value.category] = value.name
    for trait, names in assignment.traits.items():
        for cells, name in zip(rows, names, strict=True):
            cells[trait] = name
    return rows


def in_place_order(grid: Grid, assignment: Assignment) -> list[dict[str, str | None]]:
    """The table, with its rows in the order of the layout's places, lane by lane."""
    rows, layout = table(grid, assignment), grid.layout
    axes = [grid.by_name[name] for name in (layout.across, layout.along) if name] if layout else []
    return sorted(rows, key=lambda row: [axis.names.index(row[axis.name]) for axis in axes])


def _rechecked(assignment: Assignment, grid: Grid, relations: Sequence[Relation]) -> Assignment:
    if not (fits(grid, assignment) and all(holds(relation, grid, assignment) for relation in relations)):
        raise RuntimeError("CP-SAT gave a solution that the evaluator rejects.")
    return assignment


def _sorted(found: Iterable[Assignment]) -> tuple[Assignment, ...]:
    return tuple(sorted(found, key=lambda solution: (tuple(solution.rows.values()), tuple(solution.traits.values()))))
