"""A plan as text for the terminal: the route on its map, or the banks after each trip."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

_ARROWS = {"north": "^", "south": "v", "east": ">", "west": "<"}
_BLOCK = 7  # characters from one intersection to the next


def show_plan(result: Mapping[str, Any]) -> str:
    """Draws a result's `plan` by its `task`. A result without a plan gives the empty string."""
    task, plan = result.get("task"), result.get("plan")
    if not task or not plan:
        return ""
    return "\n".join((_walk if task["kind"] == "walk" else _crossing)(task, plan))


def _walk(task: Mapping[str, Any], plan: Mapping[str, Any]) -> Iterator[str]:
    yield f"{_counted(plan['cost'], 'block')}, with north at the top. Each street shows its step."
    if task["closed_streets"] or task["closed_intersections"]:
        yield "What is closed is marked #."
    yield ""
    yield from _map(task, plan["steps"])
    yield ""
    rows = [("Step", "Move", "", "Row", "Column", "Amount"), ("", "start", "", *task["start"], task["amount"])]
    for number, step in enumerate(plan["steps"], 1):
        rows.append((number, step["move"], task["moves"][step["move"]]["label"], *step["place"], step["amount"]))
    yield from _table(rows)


def _map(task: Mapping[str, Any], steps: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    canvas = [[" "] * (_BLOCK * task["columns"]) for _ in range(3 * task["rows"] - 2)]

    def write(line: int, column: int, text: str) -> None:
        canvas[line][column : column + len(text)] = text

    def spot(place: Sequence[int]) -> tuple[int, int]:
        return 3 * (place[0] - 1), _BLOCK * (place[1] - 1)

    for street in canvas[::3]:
        street[::_BLOCK] = "." * task["columns"]
    for place in task["closed_intersections"]:
        write(*spot(place), "#")
    for (line, column), (far_line, far_column) in (map(spot, ends) for ends in task["closed_streets"]):
        write((line + far_line) // 2, (column + far_column) // 2, "#")
    here = task["start"]
    for number, step in enumerate(steps, 1):
        line, column = min(spot(here), spot(step["place"]))
        arrow = _ARROWS[step["move"]]
        if arrow in "<>":
            write(line, column + 1, (f"{number}>" if arrow == ">" else f"<{number}").center(_BLOCK - 1, "-"))
        else:
            write(line + 1, column, f"{'^' if arrow == '^' else '|'}{number:<3}")
            write(line + 2, column, "v" if arrow == "v" else "|")
        here = step["place"]
        write(*spot(here), "+")
    write(*spot(task["goal"]), "G")
    write(*spot(task["start"]), "S")
    yield from ("".join(characters).rstrip() for characters in canvas)


def _crossing(task: Mapping[str, Any], plan: Mapping[str, Any]) -> Iterator[str]:
    steps, unit = plan["steps"], task["cost_unit"]
    timed = unit != "crossing"
    yield _counted(len(steps), "crossing") + (f" in {_counted(plan['cost'], unit)}." if timed else ".")
    yield ""
    everybody = _company([traveller["name"] for traveller in task["travellers"]])
    rows: list[Sequence[object]] = [
        ("Step", "Crossing", "Near bank", "Far bank", "Time"),
        ("", "start", everybody, "-", 0),
    ]
    for number, step in enumerate(steps, 1):
        trip = f"{'->' if step['move'] == 'across' else '<-'} {_company(step['aboard'])}"
        rows.append((number, trip, _company(step["near"]), _company(step["far"]), step["cost"]))
    yield from _table([row if timed else row[:-1] for row in rows])


def _company(names: Sequence[str]) -> str:
    """The names, with a run such as monk 1, monk 2, monk 3 shortened to monk 1-3."""
    runs: list[list[str]] = []
    for name in names:
        numbered = re.fullmatch(r"(.+) (\d+)", name)
        if numbered and runs and runs[-1][-1] == f"{numbered[1]} {int(numbered[2]) - 1}":
            runs[-1].append(name)
        else:
            runs.append([name])
    return ", ".join(run[0] if len(run) == 1 else f"{run[0]}-{run[-1].split()[-1]}" for run in runs) or "-"


def _counted(number: float, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _table(rows: Sequence[Sequence[object]]) -> Iterator[str]:
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(str(cell).ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
