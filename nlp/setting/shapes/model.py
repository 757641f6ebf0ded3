"""How a puzzle's places lie, and which way those in them face."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

from cluework.nlp.setting.scales import Scale
from cluework.solver.grid import Category, Layout, Quota
from cluework.solver.puzzle import Clue


class Lanes(Enum):
    """How the lanes of a block lie. The first is the northern, the top or the back one."""

    FACING = "facing"
    STACKED = "stacked"
    DEEP = "deep"


@dataclass(frozen=True)
class Shape:
    """Places run clockwise, or from west to east, or from the onlooker's left.

    `right` and `turned_by` are as in a layout. `ways` names the way that they face, and then the way that the
    turned do.
    """

    layout: Layout
    along: Category
    across: Category | None = None
    facing: Category | None = None  # where each faces a way of their own
    right: int = 1
    turned_by: Category | None = None
    ways: tuple[str, ...] = ()
    lanes: Lanes | None = None
    has_corners: bool = False  # at every second seat of a table, from the first
    vacancies: int = 0
    doors: Sequence[tuple[int, int]] = ()  # on a map, the indexes of each two places that are neighbours
    facts: Sequence[Clue] = ()  # what the sentences that lay it out say of single rows
    assumptions: Sequence[str] = ()
    guess: str | None = None  # an assumption that only a single solution bears out

    @property
    def length(self) -> int:
        return len(self.along.names)

    @property
    def is_plain(self) -> bool:
        """Whether the clues mean what they would of any line."""
        return self.layout.form == "row" and self.right == 1 and not (self.turned_by or self.vacancies)

    @property
    def scale(self) -> Scale:
        dimension = "rank" if self.layout.form == "ranking" else "floor" if self.along.name == "floor" else "line"
        numbers = sorted(self.along.numbers or map(Fraction, range(1, self.length + 1)))
        return Scale(self.along.name, dimension, numbers=tuple(numbers))

    @property
    def categories(self) -> tuple[Category, ...]:
        return tuple(category for category in (self.across, self.along, self.facing) if category)


def unused(name: str, taken: Container[str]) -> str:
    return f"{name} in order" if name in taken else name


def numbered_places(name: str, count: int, quota: Quota | None = None, first: int = 1) -> Category:
    """One place for each row, or with a `quota` as many rows to a place as that allows."""
    numbers = tuple(map(Fraction, range(first, first + count)))
    return Category(name, tuple(map(str, numbers)), True, True, numbers, quota is not None, quota=quota or Quota())


def trait(name: str, names: Sequence[str]) -> Category:
    return Category(name, tuple(names), inferred=True, shared=True)
