"""The things that a puzzle pairs up: categories, their values, and one way to arrange them in rows."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

Form: TypeAlias = Literal["round", "square", "oblong", "row", "block", "map", "ranking"]
_LARGE_GRID = 13.0  # bits to find out; four rows with two more categories have 9


class Value(NamedTuple):
    """One value, spelt as the text spells it."""

    category: str
    name: str


class Quota(NamedTuple):
    """How many rows have each value of a trait. `most` is 1 where there are values to spare, and None for no bound."""

    least: int = 0
    most: int | None = None


@dataclass(frozen=True)
class Category:
    """A set of values.

    Each value of an ordinary category belongs to exactly one row. It may have fewer values than the grid has rows:
    the text never names the rest. A `shared` category is a trait, such as knight or knave: each row has exactly one
    of its values, and as many rows as its `quota` allows may have the same one.
    """

    name: str
    names: tuple[str, ...]
    ordered: bool = False  # the names run from lowest to highest
    inferred: bool = False  # the text does not list it
    numbers: tuple[Fraction, ...] | None = None  # one for each name, in the unit of the list
    shared: bool = False
    unit: str | None = None  # what the numbers count, such as "$" or "million mile"
    quota: Quota = field(default_factory=Quota)

    @cached_property
    def values(self) -> tuple[Value, ...]:
        return tuple(Value(self.name, name) for name in self.names)


@dataclass(frozen=True)
class Layout:
    """How the places lie. `along` is the category that has them in order.

    Round a table, `round`, `square` or `oblong`, they run clockwise. In a `block` they are the columns and `across`
    has the lanes; no two rows have the same one of both. In a `ranking` rows may tie, and two seconds are followed by
    a fourth. The places of a `map` have no order: the clues' relations spell out which are neighbours.

    Where nothing tells the places apart, arrangements that differ only by a `turn` are one solution: by so many
    seats round a table, or, in a block of two lanes, end for end.

    `right` is 1 where someone's right hand points the way that the places run, else -1. It is the other way for
    those at every second value of the category `turned_by`.
    """

    form: Form
    along: str
    across: str | None = None
    turn: int = 0
    right: int = 1
    turned_by: str | None = None

    @property
    def is_ring(self) -> bool:
        return self.form in ("round", "square", "oblong")


@dataclass(frozen=True)
class Grid:
    """`size` rows, and the categories that fill them. Row i is the one that holds the anchor's value i."""

    categories: tuple[Category, ...]
    size: int
    layout: Layout | None = None

    @cached_property
    def by_name(self) -> Mapping[str, Category]:
        return {category.name: category for category in self.categories}

    @property
    def full_categories(self) -> list[Category]:
        """Those that have one value for each row."""
        return [category for category in self.categories if not category.shared and len(category.names) == self.size]

    @cached_property
    def anchor(self) -> Category:
        """The first category that names every row. Pinning it makes each solution count once."""
        if not self.full_categories:
            raise ValueError(f"no category has one value for each of the {self.size} rows")
        return self.full_categories[0]

    @cached_property
    def smallness(self) -> float:
        """From 0 to 1. The less there is to find out, the more readily one solution is an accident."""
        size, filled = self.size, [each for each in self.categories if each is not self.anchor]
        ways = (len(each.names) ** size if each.shared else math.perm(size, len(each.names)) for each in filled)
        return max(0.0, 1 - sum(map(math.log2, ways)) / _LARGE_GRID)

    @cached_property
    def landmark(self) -> Value:
        """The value from which the places are numbered, where arrangements count once however they are turned."""
        along = self.layout and self.layout.along
        return next(one.values[0] for one in self.categories if not one.shared and one.name != along)

    def unturned(self) -> "Grid":
        """The same grid with its places told apart, so that each way to turn a solution is another."""
        return replace(self, layout=replace(self.layout, turn=0)) if self.layout else self


@dataclass(frozen=True)
class Assignment:
    """One complete arrangement: the row of every ordinary value, and each trait's name row by row."""

    rows: Mapping[Value, int]
    traits: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


class InvalidOption(ValueError):
    """What the caller gave in place of the text's own categories or relations cannot be used."""
