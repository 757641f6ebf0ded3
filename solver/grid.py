"""The things that a puzzle pairs up: categories, their values, and one way to arrange them in rows."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple


class Value(NamedTuple):
    """One value, spelt as the text spells it."""

    category: str
    name: str


@dataclass(frozen=True)
class Category:
    """A set of values.

    Each value of an ordinary category belongs to exactly one row. It may have fewer values than the grid has rows:
    the text never names the rest. A `shared` category is a trait, such as knight or knave: each row has exactly one
    of its values, and any number of rows may have the same one.
    """

    name: str
    names: tuple[str, ...]
    ordered: bool = False  # the names run from lowest to highest
    inferred: bool = False  # the text does not list it
    numbers: tuple[Fraction, ...] | None = None  # one for each name, in the unit of the list
    shared: bool = False
    unit: str | None = None  # what the numbers count, such as "$" or "million mile"

    @cached_property
    def values(self) -> tuple[Value, ...]:
        return tuple(Value(self.name, name) for name in self.names)


@dataclass(frozen=True)
class Grid:
    """`size` rows, and the categories that fill them. Row i is the one that holds the anchor's value i."""

    categories: tuple[Category, ...]
    size: int

    @cached_property
    def by_name(self) -> Mapping[str, Category]:
        return {category.name: category for category in self.categories}

    @cached_property
    def anchor(self) -> Category:
        """The first category that names every row. Pinning it makes each solution count once."""
        for category in self.categories:
            if not category.shared and len(category.names) == self.size:
                return category
        raise ValueError(f"no category has one value for each of the {self.size} rows")


@dataclass(frozen=True)
class Assignment:
    """One complete arrangement: the row of every ordinary value, and each trait's name row by row."""

    rows: Mapping[Value, int]
    traits: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


class InvalidOption(ValueError):
    """What the caller gave in place of the text's own categories or relations cannot be used."""
