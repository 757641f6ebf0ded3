"""The rules of a walk through a street grid, in which each direction does something to an amount."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

Place: TypeAlias = tuple[int, int]  # an intersection's row and column, from 1 at the north-west corner
Street: TypeAlias = frozenset[Place]  # one block, by its two ends
Part: TypeAlias = Literal["street", "intersection"]

HEADINGS = {"north": (-1, 0), "south": (1, 0), "east": (0, 1), "west": (0, -1)}


class Change(NamedTuple):
    """Multiply by `times`, which is above 0, and then add `plus`."""

    times: Fraction = Fraction(1)
    plus: Fraction = Fraction(0)

    def then(self, other: "Change") -> "Change":
        return Change(self.times * other.times, self.plus * other.times + other.plus)

    @property
    def inverse(self) -> "Change":
        return Change(1 / self.times, -self.plus / self.times)

    def __str__(self) -> str:
        scaled = f"÷{1 / self.times}" if self.times.numerator == 1 else f"×{self.times}"
        added = f"{'-' if self.plus < 0 else '+'}{abs(self.plus)}"
        return added if self.times == 1 else f"{scaled} {added}" if self.plus else scaled


@dataclass(frozen=True)
class Walk:
    """A walk has at least one step. One that ends where it began may enter that intersection again, to finish."""

    rows: int  # of intersections
    columns: int
    start: Place
    goal: Place
    amount: Fraction
    target: Fraction
    moves: Mapping[str, Change]  # a direction that is absent is forbidden
    no_repeat: Part | None = None  # where intersections may not be repeated, nor may streets
    floor: Fraction | None = None  # the least that may be held after a step
    above_floor: bool = False  # the floor itself is too little
    ceiling: Fraction | None = None
    whole: bool = False  # no step may leave a fraction
    most_steps: int | None = None
    closed_streets: frozenset[Street] = frozenset()
    closed_places: frozenset[Place] = frozenset()


class Stride(NamedTuple):
    """One step of a walk."""

    move: str
    place: Place  # that it reaches
    amount: Fraction  # held there
