"""Checking an attempt against a puzzle."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from typing import Unpack

from cluework.service.engine.marks import Crosses, MarkReader, Rows
from cluework.service.engine.reading import Job, PuzzleOptions, ReadPuzzle, deadline_in
from cluework.service.engine.reporting import narrator_of
from cluework.service.engine.solving import solve_puzzle
from cluework.service.results import Check, Step
from cluework.solver import attempts, diagnosis
from cluework.solver.board import Fact
from cluework.solver.grid import Grid
from cluework.solver.limits import Deadline, TimeUp
from cluework.solver.reasoning import explanation
from cluework.solver.search import search


def check(text: str, grid: Rows = (), *, crosses: Crosses = (), **options: Unpack[PuzzleOptions]) -> Check:
    """Judges a whole or partial attempt, which has no say in how the text is read.

    `grid` is a list of rows as in `solutions`, where any cell or row may be missing. `crosses` lists pairs of values
    that are marked as not together. The other options, and the errors, are those of `solve`.
    """
    job = Job(text, **options)
    deadline = deadline_in(job.time_limit)
    job.limits.check("marks", sum(len(row or ()) for row in grid if not isinstance(row, int)) + len(crosses))
    try:
        read = job.read(deadline)
    except TimeUp:
        return Check(status="timeout")
    result = solve_puzzle(read, deadline, max_solutions=0)
    outcome = Check(**{name: value for name, value in result if name in Check.model_fields})
    cells = read.decision.mended.puzzle.grid
    if cells is None or result.status not in ("unique", "multiple", "none"):
        return outcome
    cells = cells.unturned()  # a table is right however it is turned
    reader = MarkReader(cells)
    groups = [*reader.ticks(grid), *([cross] for cross in reader.crosses(crosses))]
    try:
        judged = attempts.judge(cells, read.decision.relations, groups, deadline)
        is_solved = judged.is_possible and attempts.is_complete(cells, list(chain(*groups)), deadline)
    except TimeUp:
        outcome.status = "timeout"
        return outcome
    outcome.verdict = "solved" if is_solved else "consistent" if judged.is_possible else "wrong"
    outcome.wrong, outcome.broken = narrator_of(read).facts(judged.wrong), judged.broken
    if result.count and not is_solved:
        with suppress(TimeUp):  # the verdict stands without a hint
            outcome.hint = _hint(read, cells, judged.sound, deadline)
    return outcome


def _hint(read: ReadPuzzle, grid: Grid, marks: Sequence[Fact], deadline: Deadline) -> Step | None:
    clues = read.decision.relations
    relations = [*clues.values(), *(mark.relation for mark in marks)]
    witnesses = diagnosis.witnesses(grid, relations, search(grid, relations, deadline, 1), deadline)
    steps = explanation.explain(grid, clues, diagnosis.certain(grid, witnesses), deadline, marks)
    return next(chain.from_iterable(map(narrator_of(read).steps, steps)), None)
