"""The rules of a crossing: travellers, one boat, and who may be where with whom.

A torch on a bridge is a boat that everybody can row.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeAlias

Group: TypeAlias = frozenset[int]  # places in the list of travellers


class Traveller(NamedTuple):
    name: str
    rows: bool = True
    weight: Fraction | None = None
    time: Fraction | None = None
    goes_alone: bool = True  # may be the only one on a trip
    goes_back: bool = True


class Seats(NamedTuple):
    """Room for this many of the group."""

    group: Group
    most: int


@dataclass(frozen=True, kw_only=True)
class Ban:
    """Company that must never come about, in the places named."""

    on_banks: bool = True
    aboard: bool = True

    @property
    def groups(self) -> list[Group]:
        """The groups that it tells apart."""
        return [part for part in vars(self).values() if isinstance(part, frozenset)]

    @property
    def involved(self) -> Group:
        return frozenset().union(*self.groups)


@dataclass(frozen=True)
class Apart(Ban):
    """Nobody of `first` is with somebody else of `second`, unless a guard is there."""

    first: Group
    second: Group
    guards: Group = frozenset()


@dataclass(frozen=True)
class Outnumber(Ban):
    """Where any of the `prey` are, the `hunters` are no more than they, unless a guard is there."""

    hunters: Group
    prey: Group
    guards: Group = frozenset()
    ties_lose: bool = False  # the hunters must be fewer


@dataclass(frozen=True)
class Jealousy(Ban):
    """Of these (ward, partner) couples, no ward is with another's partner unless her own is there."""

    couples: tuple[tuple[int, int], ...]

    @property
    def groups(self) -> list[Group]:
        return [frozenset(side) for side in zip(*self.couples, strict=True)]


@dataclass(frozen=True)
class Crossing:
    """All start on the near bank with the boat, and end on the far one. Those who land count as on that bank.

    If the travellers have times, a trip costs that of the slowest aboard. Otherwise each trip costs 1.
    """

    travellers: tuple[Traveller, ...]
    loads: tuple[tuple[Seats, ...], ...] = ()  # if any, a load fits one of them; the groups of each are disjoint
    fewest_aboard: int = 1
    most_weight: Fraction | None = None
    bans: tuple[Ban, ...] = ()
    most_cost: Fraction | None = None
    below_most_cost: bool = False  # to reach it is already too much
    time_unit: str = ""
    weight_unit: str = ""
    vessel: str = "boat"
    on_foot: bool = False  # over a bridge or the like, and not by water

    @property
    def timed(self) -> bool:
        return any(traveller.time is not None for traveller in self.travellers)


class Trip(NamedTuple):
    """One step of a crossing."""

    outward: bool  # from the near bank to the far one
    aboard: Group
    near: Group  # after the trip
    far: Group
    cost: Fraction  # of the plan so far
