"""A question as it was read: its possible answers, and what one of them must do to be the answer."""

from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING

from cluework.solver.relations import TRUE, Relation

if TYPE_CHECKING:
    from cluework.solver.puzzle import Passage


class Modality(Enum):
    """What a candidate's relation must do, over all solutions, to fit."""

    ALWAYS = "always"
    SOMETIMES = "sometimes"
    NEVER = "never"
    NOT_ALWAYS = "not always"
    ONCE = "once"  # in exactly one solution, so that it would decide the puzzle
    INSTEAD = "instead"  # in place of the `waived` clue, it gives the same solutions


class Summary(Enum):
    """What is told of the candidates that fit."""

    SET = "set"  # the one, or the list of several; Unknown if solutions differ over it
    LIST = "list"
    FIRST = "first"
    COUNT = "count"
    SOLUTIONS = "solutions"  # there are no candidates, and the solutions are counted


@dataclass(frozen=True)
class Candidate:
    label: str  # a value, a number, Yes, No, or an option's letter
    relation: Relation


@dataclass(frozen=True)
class Question:
    """The answer is the one candidate that fits, else Unknown.

    With `several` it is the list of all that fit, and Unknown if some candidate holds in only part of the solutions.
    """

    passage: "Passage"
    candidates: tuple[Candidate, ...]
    modality: Modality = Modality.ALWAYS
    several: bool = False
    supposition: Relation = TRUE
    otherwise: str | None = None  # the answer where no candidate fits
    summary: Summary | None = None  # in place of the one candidate that fits
    options: tuple[tuple[str, frozenset[str]], ...] = ()  # each letter, and the labels that make it the answer
    waived: Relation | None = None  # a clue that does not hold for this question
    number: int | None = None  # how many must fit, where the question says so
