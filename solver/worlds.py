"""What one clue adds to a board, found by listing every way to place the few values that it mentions.

A set of such worlds is an int with one bit for each, so applying a fact is one `&`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, combinations, permutations, product
from math import perm, prod

from cluework.solver.board import Board, Fact
from cluework.solver.evaluator import holds
from cluework.solver.grid import Assignment, Category, Grid, Value
from cluework.solver.limits import Deadline
from cluework.solver.relations import Relation
from cluework.solver.shapes import conjuncts, mentioned, scales

_MOST_WORLDS = 5_000


class Worlds:
    """Every way to pair the relation's values with those of the grid's anchor, and to give them their traits."""

    def __init__(self, relation: Relation, grid: Grid, deadline: Deadline) -> None:
        values, traits = _unknowns(relation, grid)
        in_row: dict[Value, list[int]] = {value: [0] * grid.size for value in values}
        self._cells: dict[tuple[Value, Value], int] = defaultdict(int)
        self._allowed = self._all = 0
        for number, world in enumerate(_placings(values, traits, grid)):
            deadline.check()
            bit = 1 << number
            self._all |= bit
            self._allowed |= bit if holds(relation, grid, world) else 0
            for value in values:
                in_row[value][row := world.rows[value]] |= bit
                for trait, names in world.traits.items():
                    self._cells[value, Value(trait, names[row])] |= bit
        free = [value for value in values if value.category != grid.anchor.name]
        for value in free:
            self._cells.update(zip(product([value], grid.anchor.values), in_row[value], strict=True))
        for a, b in combinations(free, 2):
            if a.category != b.category:
                self._cells[a, b] = sum(here & there for here, there in zip(in_row[a], in_row[b], strict=True))

    @property
    def cells(self) -> Iterable[tuple[Value, Value]]:
        """The cells that bear on the relation."""
        return self._cells.keys()

    def seen(self, board: Board) -> "Sight":
        possible, blank, marked = self._all, [], []
        for cell, worlds in self._cells.items():
            if (known := board.known(*cell)) is None:
                blank.append((cell, worlds))
            else:
                marked.append((cell, known, worlds))
                possible &= worlds if known else ~worlds
        allowed = possible & self._allowed
        forced = {
            board.fact(*cell, left == allowed): worlds
            for cell, worlds in (blank if allowed else ())
            if (left := allowed & worlds) in (0, allowed) and possible & worlds not in (0, possible)
        }
        return Sight(board, self._allowed, marked, forced, is_broken=not allowed)


@dataclass(frozen=True)
class Sight:
    """What a relation showed on a board. `forced` has the blank cells that it decides and the marks alone do not."""

    board: Board
    allowed: int
    marked: Sequence[tuple[tuple[Value, Value], bool, int]]
    forced: Mapping[Fact, int]
    is_broken: bool

    def reasons(self, conclusion: Fact | None = None) -> tuple[Fact, ...]:
        """A few marks that, with the relation, force the conclusion; without one, that break the relation."""
        against = self.allowed
        if conclusion is not None:
            against &= ~self.forced[conclusion] if conclusion.holds else self.forced[conclusion]
        ruled_out = {self.board.fact(*cell, holds): ~worlds if holds else worlds for cell, holds, worlds in self.marked}
        reasons = []
        while against:
            reasons.append(max(ruled_out, key=lambda fact: ((against & ruled_out[fact]).bit_count(), fact.holds)))
            against &= ~ruled_out.pop(reasons[-1])
        return tuple(reasons)


def views(relation: Relation, grid: Grid, deadline: Deadline) -> Iterator[Worlds]:
    """Each piece of the relation, against each category that can show something; none for a piece too large."""
    for piece in conjuncts(relation):
        for frame in _frames(piece, grid):
            deadline.check()
            framed = Grid((frame, *(category for category in grid.categories if category is not frame)), grid.size)
            values, traits = _unknowns(piece, framed)
            placings = prod(perm(grid.size, len(group)) for group in _free_groups(values, framed))
            if placings * prod(len(trait.names) for trait in traits) ** len(values) <= _MOST_WORLDS:
                yield Worlds(piece, framed, deadline)


def _frames(piece: Relation, grid: Grid) -> list[Category]:
    if used := [grid.by_name[name] for name in scales(piece) if not grid.by_name[name].shared]:
        return used if len(used) == 1 else []
    values = mentioned(piece)
    full = [category for category in grid.categories if not category.shared and len(category.names) == grid.size]
    own = [category for category in full if any(value.category == category.name for value in values)]
    ordinary = [value for value in values if not grid.by_name[value.category].shared]
    # What holds between just two values, the board carries to the other categories by itself.
    return (own or full)[:1] if len(ordinary) <= 2 else full


def _unknowns(relation: Relation, grid: Grid) -> tuple[list[Value], list[Category]]:
    """The ordinary values that the relation mentions, and the traits that it asks about."""
    values = mentioned(relation)
    named = {*scales(relation), *(value.category for value in values)}
    traits = [category for category in grid.categories if category.shared and category.name in named]
    return [value for value in values if not grid.by_name[value.category].shared], traits


def _free_groups(values: Sequence[Value], grid: Grid) -> list[list[Value]]:
    groups = ([value for value in values if value.category == category.name] for category in grid.categories)
    return [group for group in groups if group and group[0].category != grid.anchor.name]


def _placings(values: Sequence[Value], traits: Sequence[Category], grid: Grid) -> Iterator[Assignment]:
    pinned = {value: row for row, value in enumerate(grid.anchor.values)}
    groups = _free_groups(values, grid)
    for places in product(*(permutations(range(grid.size), len(group)) for group in groups)):
        rows = pinned | dict(zip(chain(*groups), chain(*places), strict=True))
        taken = {rows[value] for value in values}
        columns = (
            product(*(trait.names if row in taken else trait.names[:1] for row in range(grid.size))) for trait in traits
        )
        for names in product(*columns):
            yield Assignment(rows, {trait.name: column for trait, column in zip(traits, names, strict=True)})
