"""The caller's table and crosses, as marks on the logic grid."""

import difflib
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from cluework.solver.board import Board, Fact
from cluework.solver.grid import Grid, InvalidOption, Value
from cluework.solver.writing import qualified

Rows: TypeAlias = Sequence[Mapping[str, str | int | None] | None]
Crosses: TypeAlias = Sequence[Sequence[str]]


class MarkReader:
    """Names are matched whatever their case and spacing. Its methods raise InvalidOption."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._board = Board(grid)
        self._values = [value for category in grid.categories for value in category.values]
        self._categories = {_folded(name): category for name, category in grid.by_name.items()}

    def ticks(self, rows: Rows) -> list[list[Fact]]:
        """For each row, its value of the earliest category with each of the others."""
        if isinstance(rows, str | Mapping) or not all(row is None or isinstance(row, Mapping) for row in rows):
            raise InvalidOption('grid: give a list of rows, as in [{"name": "Ann", "pet": "cat"}].')
        return [self._row(row or {}, f"grid, row {number}") for number, row in enumerate(rows, 1)]

    def crosses(self, pairs: Crosses) -> list[Fact]:
        return [self._cross(pair, f"crosses, pair {number}") for number, pair in enumerate(pairs, 1)]

    def _row(self, row: Mapping[str, str | int | None], where: str) -> list[Fact]:
        cells = {heading: str(cell) for heading, cell in row.items() if cell is not None and str(cell).strip()}
        values = [self._cell(heading, cell, where) for heading, cell in cells.items()]
        if len({value.category for value in values}) < len(values):
            raise InvalidOption(f"{where}: it has two values of one category. Head each column with its category.")
        values.sort(key=lambda value: (self._is_trait(value), self._values.index(value)))
        if not values or self._is_trait(values[0]):
            return []
        return [self._board.fact(values[0], other, True) for other in values[1:]]

    def _cell(self, heading: str, name: str, where: str) -> Value:
        """Under a heading that is no category's name, the value alone must tell."""
        category = self._grid.by_name.get(heading) or self._categories.get(_folded(str(heading)))
        return self._value(name, category.values if category else self._values, where)

    def _cross(self, pair: Sequence[str], where: str) -> Fact:
        if isinstance(pair, str) or not isinstance(pair, Sequence) or len(pair) != 2:
            raise InvalidOption(f'{where}: give two values, as in ["Ann", "cat"].')
        first, second = (self._value(str(name), self._values, where) for name in pair)
        if first.category == second.category or (self._is_trait(first) and self._is_trait(second)):
            raise InvalidOption(f"{where}: {first.name} and {second.name} have no cell in common. Leave the pair out.")
        return self._board.fact(first, second, False)

    def _value(self, name: str, among: Sequence[Value], where: str) -> Value:
        found = [value for value in among if name in (value.name, qualified(value))] or [
            value for value in among if _folded(name) in (_folded(value.name), _folded(qualified(value)))
        ]
        if len(found) > 1:
            spellings = " or ".join(f'"{qualified(value)}"' for value in found)
            raise InvalidOption(f'{where}: "{name}" stands in more than one category. Write {spellings}.')
        if not found:
            nearest = difflib.get_close_matches(name[:100], [value.name for value in among], n=6, cutoff=0)
            raise InvalidOption(f'{where}: "{name[:60]}" is no value here. The nearest are: {", ".join(nearest)}.')
        return found[0]

    def _is_trait(self, value: Value) -> bool:
        return self._grid.by_name[value.category].shared


def _folded(name: str) -> str:
    return " ".join(name.casefold().split())
