"""The form of one line of a corpus file. Fields that are not named here are passed over."""

from collections.abc import Callable
from fractions import Fraction
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from cluework.solver.plans.walk import Change, Walk

Move: TypeAlias = Literal["north", "south", "east", "west"]
Names: TypeAlias = Annotated[list[str], Field(min_length=1)]


_CHANGES: dict[str, Callable[[Fraction], Change]] = {
    "+": lambda amount: Change(plus=amount),
    "-": lambda amount: Change(plus=-amount),
    "*": Change,
    "/": lambda divisor: Change(1 / divisor),
}


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)


class Expectation(_Part):
    """Every field that is present must hold."""

    status: Literal["unique", "multiple", "none", "solved", "declined"] | None = None
    count: int | None = None
    rows: list[list[str]] | None = None
    ordered: bool = False
    answers: list[str | list[str]] | None = None
    cost: float | None = None


class WalkRules(_Part):
    """Enough to replay a walk. A place is (row, column), counted from 1 at the north-west."""

    rows: int
    cols: int
    start: tuple[int, int]
    goal: tuple[int, int]
    amount: Fraction
    target: Fraction
    moves: dict[Move, tuple[Literal["+", "-", "*", "/"], Fraction]]
    no_repeat: Literal["street", "intersection"] | None = None
    min: Fraction | None = None

    def to_walk(self) -> Walk:
        moves: dict[str, Change] = {move: _CHANGES[sign](operand) for move, (sign, operand) in self.moves.items()}
        ends = self.start, self.goal, self.amount, self.target
        return Walk(self.rows, self.cols, *ends, moves, self.no_repeat, floor=self.min)


class AnnotatedClue(_Part):
    text: str = Field(pattern=r"\S")
    gold: str | None  # null while nobody has written the relation


class Line(_Part):
    id: str | None = None
    text: str | None = None
    expect: Expectation | None = None
    model: WalkRules | None = None
    categories: dict[str, Names] = {}
    traits: dict[str, Names] = {}
    numbers: dict[str, list[Fraction]] = {}
    clues: list[AnnotatedClue] = []
