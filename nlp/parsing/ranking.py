"""Rank the parses of a lattice: the cheapest that the caller accepts, and its near rivals."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from cluework.nlp.parsing.chart import Edge, Grammar, Lattice
from cluework.solver.limits import Deadline

Accepted = TypeVar("Accepted")
_MOST_TRIES = 24


class Beam(NamedTuple):
    budgets: Sequence[float]  # rising; a higher one is tried only where the one before leaves the ranking open
    margin: float  # a parse that costs at most this much more than the best is its rival


def best_parses(
    grammar: Grammar,
    lattice: Lattice,
    goal: str,
    beam: Beam,
    accept: Callable[[Edge], Accepted | None],
    deadline: Deadline,
) -> list[Accepted]:
    """What `accept` makes of the best parse and its rivals, best first; it returns None to pass one over.

    Raises TooAmbiguous.
    """
    accepted: list[Accepted] = []
    for budget in beam.budgets:
        accepted, reach = [], budget
        for edge in grammar.parse(lattice, goal, budget, deadline)[:_MOST_TRIES]:
            if edge.cost > reach:
                break
            if (result := accept(edge)) is not None:
                reach = reach if accepted else edge.cost + beam.margin
                accepted.append(result)
        if accepted and reach <= budget:
            break
    return accepted
