"""Questions about a plan. A question about steps has a value in each plan, or None where it has no such step."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from typing import Literal, TypeAlias, TypeVar

from cluework.solver.plans.crossing import Group
from cluework.solver.plans.walk import Stride
from cluework.solver.puzzle import Passage

Step = TypeVar("Step")


def _nth(steps: Sequence[Step], number: int) -> Step | None:
    """Counted from 1, or from -1 at the end."""
    return steps[number - (number > 0)] if 0 < abs(number) <= len(steps) else None


@dataclass(frozen=True)
class Asked(Passage):
    """A question in the text, and how it was understood."""

    paraphrase: str


class Overall(Enum):
    """What all best plans share."""

    POSSIBLE = "Is there a plan?"
    COST = "What does a best plan cost?"


@dataclass(frozen=True)
class Trips:
    """The trips that go one way, or both ways, with all of `aboard` on them."""

    outward: bool | None = None
    aboard: Group = frozenset()

    def of(self, loads: Sequence[Group]) -> list[Group]:
        that_way = loads if self.outward is None else loads[not self.outward :: 2]
        return [load for load in that_way if self.aboard <= load]


@dataclass(frozen=True)
class TripCount:
    trips: Trips

    def value(self, loads: Sequence[Group]) -> int:
        return len(self.trips.of(loads))

    def progress(self, loads: Sequence[Group]) -> int:
        """All that the value will owe to these first trips."""
        return self.value(loads)


@dataclass(frozen=True)
class Passengers:
    """Which of `among` are on the trip of that number, or on any of the trips."""

    trips: Trips
    among: Group
    number: int | None = None
    counts_every_trip: bool = False  # also those that have none of `among` on them

    def _companies(self, loads: Sequence[Group]) -> list[Group]:
        return [load & self.among for load in self.trips.of(loads) if self.counts_every_trip or load & self.among]

    def value(self, loads: Sequence[Group]) -> Group | None:
        companies = self._companies(loads)
        return frozenset[int]().union(*companies) if self.number is None else _nth(companies, self.number)

    def progress(self, loads: Sequence[Group]) -> tuple[Group | None, int]:
        return self.value(loads), len(self._companies(loads))


@dataclass(frozen=True)
class MoveCount:
    """How many blocks are walked in one direction."""

    move: str

    def value(self, strides: Sequence[Stride]) -> int:
        return sum(stride.move == self.move for stride in strides)


@dataclass(frozen=True)
class AtStride:
    """The direction of one step, or the amount held after it."""

    number: int
    asked: Literal["move", "amount"]

    def value(self, strides: Sequence[Stride]) -> str | Fraction | None:
        stride = _nth(strides, self.number)
        return stride and (stride.move if self.asked == "move" else stride.amount)


CrossingQuery: TypeAlias = TripCount | Passengers
WalkQuery: TypeAlias = MoveCount | AtStride
