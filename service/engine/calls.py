"""Text to result: the two functions behind every way of calling cluework."""

from collections.abc import Mapping, Sequence

from cluework.nlp.pipeline import read
from cluework.service.engine.solving import parse_puzzle, solve_puzzle
from cluework.service.mending import Overrides
from cluework.service.results import Parse, Result
from cluework.service.search import Decision, decide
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
    decision = _decide(text, categories, relations, limits, deadline)
    return Result(status="timeout") if decision is None else solve_puzzle(decision, deadline, explain, max_solutions)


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
    decision = _decide(text, categories, relations, limits, deadline)
    return Parse(status="timeout") if decision is None else parse_puzzle(decision)


def _deadline(time_limit: float) -> Deadline:
    if not time_limit > 0:
        raise InvalidOption(f"time_limit must be a number of seconds above 0, and is {time_limit}.")
    return Deadline(time_limit)


def _decide(
    text: str,
    categories: Mapping[str, Sequence[str]] | None,
    relations: Overrides | None,
    limits: Limits,
    deadline: Deadline,
) -> Decision | None:
    try:
        proposals = read(text, categories=categories, limits=limits, deadline=deadline)
        return decide(proposals, relations, limits, deadline)
    except TimeUp:
        return None
