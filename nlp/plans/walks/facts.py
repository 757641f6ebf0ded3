"""What a sentence of a walk may state."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias

from cluework.solver.plans.walk import Change

Axis: TypeAlias = str  # rows, columns, either (the text does not say which) or both


@dataclass(frozen=True)
class Length:
    axis: Axis
    count: int
    unit: str | None  # block, intersection or cell


@dataclass(frozen=True)
class Size:
    lengths: tuple[Length, ...]


@dataclass(frozen=True)
class Numbering:
    axis: Axis
    first: int | None = None
    last: int | None = None
    side: str | None = None  # where the first is


@dataclass(frozen=True)
class Spot:
    """A place, by its sides (north or south or middle, then west or east or middle), by its numbers, or by both."""

    sides: tuple[str, str] | None = None
    numbers: tuple[int, int] | None = None
    form: Literal["named", "label", "pair", "defined"] = "named"  # row 2, column 3; P23; (2, 3); P23 is row 2, column 3
    opposite: bool = False


@dataclass(frozen=True)
class Holding:
    amount: Fraction | None  # None for as much as at the start


@dataclass(frozen=True)
class Effect:
    """`change` is a bare number where the verb is left out, and None where it is that of the opposite way, undone."""

    ways: frozenset[str]
    change: Change | Fraction | None


@dataclass(frozen=True)
class Deed:
    """Something that may be forbidden: a repeat, a fraction, a direction, or an amount past a bound."""

    name: str
    bound: Fraction = Fraction(0)


@dataclass(frozen=True)
class Ruling:
    deeds: frozenset[Deed]
    allowed: bool
    elliptic: bool = False  # "but not streets"


@dataclass(frozen=True)
class MostSteps:
    count: int


@dataclass(frozen=True)
class Remark:
    """Something that holds of every walk."""


def axis_of(side: str) -> Axis:
    return "columns" if side in ("east", "west") else "rows"
