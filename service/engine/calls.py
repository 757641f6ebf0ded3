"""Solving, parsing and exporting a text."""

from collections.abc import Mapping, Sequence
from typing import Literal, Unpack

from cluework.service.engine.reading import Categories, Job, PuzzleOptions, deadline_in
from cluework.service.engine.solving import parse_puzzle, solve_puzzle
from cluework.service.mending import Relations
from cluework.service.results import Export, Parse, Result
from cluework.solver import smtlib
from cluework.solver.grid import InvalidOption
from cluework.solver.limits import Limits, TimeUp, seldom_collecting

_DEFAULT_LIMITS = Limits()


@seldom_collecting()
def solve(
    text: str = "",
    *,
    categories: Categories | None = None,
    relations: Relations | None = None,
    constraints: Sequence[str] | None = None,
    questions: Sequence[str] | None = None,
    words: Mapping[str, str] | None = None,
    explain: bool = False,
    max_solutions: int = 10,
    time_limit: float = 10.0,
    limits: Limits = _DEFAULT_LIMITS,
) -> Result:
    """Reads a puzzle and solves it. Raises TooLarge or InvalidOption; every other outcome is a status.

    `categories` replaces those found. `relations` maps a clue's index to a relation in the notation, or to None to
    switch the clue off. `constraints` are further clues in the notation, and `questions` further questions in English.
    `words` maps a phrase to the known wording that it means. `time_limit`, in seconds, covers all the work.
    """
    if max_solutions < 0:
        raise InvalidOption(f"max_solutions must be 0 or more, and is {max_solutions}.")
    deadline = deadline_in(time_limit)
    try:
        read = Job(text, categories, relations, constraints, questions, words, time_limit, limits).read(deadline)
    except TimeUp:
        return Result(status="timeout")
    return solve_puzzle(read, deadline, explain, max_solutions)


@seldom_collecting()
def parse(
    text: str = "",
    *,
    categories: Categories | None = None,
    relations: Relations | None = None,
    constraints: Sequence[str] | None = None,
    questions: Sequence[str] | None = None,
    words: Mapping[str, str] | None = None,
    time_limit: float = 10.0,
    limits: Limits = _DEFAULT_LIMITS,
) -> Parse:
    """Reads a puzzle, taking the readings that `solve` would. Its options and errors are those of `solve`."""
    job = Job(text, categories, relations, constraints, questions, words, time_limit, limits)
    try:
        return parse_puzzle(job.read(deadline_in(time_limit)))
    except TimeUp:
        return Parse(status="timeout")


def export(text: str = "", *, to: Literal["smtlib"] = "smtlib", **options: Unpack[PuzzleOptions]) -> Export:
    """The puzzle as it was read, for another solver. Its options and errors are those of `solve`."""
    if to != "smtlib":
        raise InvalidOption(f'to: "{str(to)[:20]}" is no known form. Use "smtlib".')
    job = Job(text, **options)
    try:
        read = job.read(deadline_in(job.time_limit))
    except TimeUp:
        return Export(status="timeout")
    parsed, puzzle = parse_puzzle(read), read.decision.mended.puzzle
    if puzzle.kind in ("walk", "crossing"):
        raise InvalidOption(f"text: only grids and liars can be exported, and this is a {puzzle.kind}.")
    exported = Export(status=parsed.status, unread=parsed.unread)
    if puzzle.grid is not None and parsed.status != "timeout":
        relations = read.decision.relations
        clues = [(f"Clue {c.cited_as}: {c.text}", relations[c.index]) for c in parsed.clues if c.index in relations]
        remarks = [f"Assumed: {one.message}" for one in parsed.assumptions]
        exported.text = smtlib.script(puzzle.grid, clues, [*remarks, *(f"NOT READ: {u.text}" for u in parsed.unread)])
    return exported
