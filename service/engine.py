"""Text to result: the two functions behind every way of calling cluework."""

from collections.abc import Mapping, Sequence

from cluework.nlp.pipeline import read
from cluework.service.mending import Mended, Overrides, mend
from cluework.service.results import Parse, Result
from cluework.service.solving import parse_puzzle, solve_puzzle
from cluework.solver.grid import InvalidOption
from cluework.solver.limits import Deadline, Limits, TimeUp

_DEFAULT_LIMITS = Limits()


def solve(
    text: str,
    *,
    categories: Mapping[str, Sequence[str]] | None = None,
    relations: Overrides | None = None,
    explain: bool = False,
    max_solutions: int = 10,
    time_limit: float = 10.0,
    limits: Limits = _DEFAULT_LIMITS,
) -> Result:
    """Reads a puzzle and solves it. Raises TooLarge or InvalidOption; every other outcome is a status.

    `categories` replaces those found. `relations` maps a clue's index to a relation in the notation, or to None to
    switch the clue off. `time_limit`, in seconds, covers reading, solving and explaining.
    """
    if max_solutions < 0:
        raise InvalidOption(f"max_solutions must be 0 or more, and is {max_solutions}.")
    deadline = _deadline(time_limit)
    mended = _read(text, categories, relations, limits, deadline)
    return Result(status="timeout") if mended is None else solve_puzzle(mended, deadline, explain, max_solutions)


def parse(
    text: str,
    *,
    categories: Mapping[str, Sequence[str]] | None = None,
    relations: Overrides | None = None,
    time_limit: float = 10.0,
    limits: Limits = _DEFAULT_LIMITS,
) -> Parse:
    """Reads a puzzle, taking the readings that `solve` would. Its options and errors are those of `solve`."""
    deadline = _deadline(time_limit)
    mended = _read(text, categories, relations, limits, deadline)
    return Parse(status="timeout") if mended is None else parse_puzzle(mended, deadline)


def _deadline(time_limit: float) -> Deadline:
    if not time_limit > 0:
        raise InvalidOption(f"time_limit must be a number of seconds above 0, and is {time_limit}.")
    return Deadline(time_limit)


def _read(
    text: str,
    categories: Mapping[str, Sequence[str]] | None,
    relations: Overrides | None,
    limits: Limits,
    deadline: Deadline,
) -> Mended | None:
    try:
        puzzle = next(read(text, categories=categories, limits=limits, deadline=deadline)).read()
        return mend(puzzle, relations, limits, deadline)
    except TimeUp:
        return None
