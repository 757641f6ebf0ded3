"""Scores a reply: its verdict, the clues that it breaks, and the share of its cells that are right."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from cluework.corpora.batch import undecided
from cluework.corpora.records import as_json
from cluework.corpora.replies.reading import read_reply, without_thinking
from cluework.corpora.replies.tables import Table
from cluework.corpora.replies.values import Finder
from cluework.corpora.result_grid import grid_of
from cluework.corpora.workers import Json
from cluework.solver.grid import Grid, Value

Rows: TypeAlias = Sequence[Mapping[str, str]]
Check: TypeAlias = Callable[[Rows], Json]  # what `check` gives for rows of the puzzle's own values

_JUDGED = ("verdict", "wrong", "broken", "hint")  # the rest of what `check` gives is in the result already


def judge_attempt(reply: Any, result: Json, check: Check, longest: int) -> Json:
    """`result` is the puzzle's. `longest` is the most characters to read."""
    if result["status"] not in ("unique", "multiple", "none") or not result["categories"]:
        return undecided("The text was not read as a grid or as liars.")
    if len(without_thinking(reply) if isinstance(reply, str) else as_json(reply)) > longest:
        return undecided(f"The reply has over {longest:,} characters. Raise CLUEWORK_MAX_CHARACTERS.")
    return judge_table(read_reply(reply, Finder(grid_of(result))), result, check)


def judge_table(table: Table, result: Json, check: Check) -> Json:
    grid = grid_of(result)
    if not table.size:
        return undecided("No final grid was found in the reply.")
    if len(table.rows) > 2 * grid.size:
        return undecided(f"The reply has {len(table.rows)} rows, and the puzzle {grid.size}.")
    rows = _in_places(table.rows, grid, result["solutions"])
    checked = check(rows)
    if checked["verdict"] == "undecided":
        return undecided("The time ran out. Raise --time-limit.")
    if checked["verdict"] == "wrong" and table.backwards and check(table.backwards)["verdict"] != "wrong":
        return undecided("The order is right if it is read backwards, and the reply does not say which way it runs.")
    if table.unread and checked["verdict"] != "wrong":
        return undecided(f'"{table.unread[0][:60]}" is not one value of its column.') | {"grid": rows}
    cells = _share_right(rows, checked["wrong"], grid)
    return {name: checked[name] for name in _JUDGED} | {"cells": cells, "grid": rows, "reason": None}


def _in_places(rows: Rows, grid: Grid, solutions: Sequence[Sequence[Json]]) -> Rows:
    """Rows that name no places get them by their order, where the solution shows that they were listed so."""
    places = grid.categories[0]
    is_a_line = places.ordered and not places.shared and (places.inferred or places.names[0] == "1")
    if not is_a_line or len(rows) != len(places.names) or any(places.name in row for row in rows):
        return rows
    placed = [{places.name: place, **row} for place, row in zip(places.names, rows, strict=True)]
    if any(holds_in(rows, solution) for solution in solutions):
        return placed if any(holds_in(placed, solution) for solution in solutions) else rows
    for solution in solutions:
        alike = [true[name] == value for row, true in zip(rows, solution, strict=False) for name, value in row.items()]
        if 2 * sum(alike) >= len(alike):
            return placed
    return rows


def holds_in(rows: Rows, solution: Sequence[Json]) -> bool:
    return all(any(row.items() <= true.items() for true in solution) for row in rows)


def _share_right(rows: Rows, wrong: Sequence[Json], grid: Grid) -> float:
    """A cell is right if some solution has it in the row of that row's first value. A missing cell is not right."""
    ruled_out = {
        frozenset(Value(fact[side]["category"], fact[side]["value"]) for side in ("first", "second")) for fact in wrong
    }
    categories = sorted(grid.categories, key=lambda category: category.shared)
    right = set()
    for row in rows:
        first, *others = (Value(each.name, row[each.name]) for each in categories if each.name in row)
        for value in (value for value in others if frozenset((first, value)) not in ruled_out):
            right.add((value, first if grid.by_name[value.category].shared else None))
    total = sum(grid.size if each.shared else min(len(each.names), grid.size) for each in categories[1:])
    return round(min(len(right) / total, 1), 4)
