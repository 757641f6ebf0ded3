"""A reply that is laid out as a table: in Markdown, or as any nesting of JSON."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any, TypeAlias

from cluework.corpora.replies.values import Finder
from cluework.solver.grid import Category, Value

Cells: TypeAlias = Sequence[Sequence[str]]

_BLANK = re.compile(r"[\W_]*+(unknown|none|null|n/a|tbd|unnamed.*)?[\W_]*", re.IGNORECASE)
_SPARSE = 4  # lines that fill less than one part in so many are no rows of one table
_WRAPPERS = 5  # levels of JSON that may lie round a table


@dataclass
class Table:
    """Rows of category to value. `unread` are the cells that name no one value of their column's category."""

    rows: list[dict[str, str]] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    backwards: list[dict[str, str]] | None = None  # a bare order does not say which way it runs

    @property
    def size(self) -> int:
        """How many cells are tied to another."""
        return sum(len(row) - 1 for row in self.rows) + len(self.unread) * any(len(row) > 1 for row in self.rows)


def from_cells(cells: Cells, finder: Finder) -> Table:
    """The first line may be a header, and the categories may run down the side."""
    if len(cells) * max(map(len, cells), default=0) > _SPARSE * sum(map(len, cells)):
        return Table()
    columns = list(zip_longest(*cells, fillvalue=""))
    tables = (_from_columns(each, finder) for each in (columns, list(zip(*columns, strict=True))))
    return max(tables, key=lambda table: (table.size - 2 * len(table.unread), len(table.rows)))


def from_json(value: Any, finder: Finder) -> Table:
    """The fullest table anywhere in the value, or the last of the fullest."""
    tables = [from_cells(cells, finder) for cells in _layouts(value, _WRAPPERS)]
    return max(reversed(tables), key=lambda table: table.size, default=Table())


def as_order(names: Sequence[Value], finder: Finder) -> Table:
    """All the values of one category in turn, where a puzzle has only that one and the places in a line."""
    places, *others = finder.grid.categories
    if not (places.ordered and len(others) == 1 and sorted(names) == sorted(others[0].values)):
        return Table()
    if places.shared or len(places.names) != len(names):
        return Table()
    forwards, backwards = (
        [{places.name: place, name.category: name.name} for place, name in zip(places.names, order, strict=True)]
        for order in (names, names[::-1])
    )
    return Table(forwards, backwards=backwards)


def _layouts(value: Any, depth: int) -> Iterator[Cells]:
    if not (isinstance(value, Mapping | list) and value and depth):
        return
    items = list(value.values()) if isinstance(value, Mapping) else value
    keys = [[str(key)] for key in value] if isinstance(value, Mapping) else [[] for _ in items]
    if all(isinstance(item, Mapping) for item in items):
        names = list(dict.fromkeys(name for item in items for name in item))
        if sum(map(len, items)) * _SPARSE >= len(names) * len(items):
            lines = ([*key, *(_cell(item.get(name)) for name in names)] for key, item in zip(keys, items, strict=True))
            yield [[""] * len(keys[0]) + list(map(str, names)), *lines]
    else:
        inner = (item if isinstance(item, list) else [item] for item in items)
        yield [[*key, *map(_cell, item)] for key, item in zip(keys, inner, strict=True)]
    if isinstance(value, Mapping) and len(items) == 2:  # a header and rows
        for header, rows in (items, items[::-1]):
            if isinstance(header, list) and isinstance(rows, list) and all(isinstance(row, list) for row in rows):
                yield [list(map(_cell, line)) for line in (header, *rows)]
    for item in items:
        yield from _layouts(item, depth - 1)


def _cell(value: Any) -> str:
    return "" if value is None or isinstance(value, Mapping | list) else str(value)


def _from_columns(columns: Cells, finder: Finder) -> Table:
    named = [[finder.cell(cell) for cell in column] for column in columns]
    chosen = _categories(columns, named, finder)
    table = Table()
    for line in range(len(columns[0]) if columns else 0):
        row, unread = {}, []
        for index, category in chosen.items():
            fitting = [value.name for value in named[index][line] if value.category == category.name]
            if len(fitting) == 1:
                row[category.name] = fitting[0]
            elif not _BLANK.fullmatch(columns[index][line]) and not _has_unnamed(category, finder):
                unread.append(columns[index][line])
        if row and (line or len(row) > len(unread)):  # else it is the header, where a word happens to be a value
            table.rows.append(row)
            table.unread += unread
    return table


def _categories(columns: Cells, named: Sequence[Sequence[frozenset[Value]]], finder: Finder) -> dict[int, Category]:
    """Each column's category, by its values and then by its heading. A column that two fit as well gets neither."""
    fits = {}
    for index, column in enumerate(named):
        for category in finder.grid.categories:
            hits = sum(any(value.category == category.name for value in cell) for cell in column)
            is_headed = not column[0] and finder.heads(columns[index][0], category.name)
            if hits and (is_headed or 2 * hits >= sum(not _BLANK.fullmatch(cell) for cell in columns[index][1:])):
                fits[index, category.name] = (hits + is_headed, is_headed)
    chosen: dict[int, Category] = {}
    while True:
        best = [
            (index, name)
            for (index, name), fit in fits.items()
            if all(fit > other for (its, of), other in fits.items() if (its == index) != (of == name))
        ]
        if not best:
            return chosen
        index, name = best[0]
        chosen[index] = finder.grid.by_name[name]
        fits = {(its, of): fit for (its, of), fit in fits.items() if its != index and of != name}


def _has_unnamed(category: Category, finder: Finder) -> bool:
    """A reply may supply the value that the text never names."""
    return not category.shared and len(category.names) < finder.grid.size
