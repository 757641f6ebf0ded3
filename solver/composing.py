"""Choosing clues that have one solution and none to spare, at a wanted level."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from functools import cache
from itertools import chain
from random import Random
from typing import NamedTuple

from cluework.solver.evaluator import holds
from cluework.solver.grid import Assignment, Grid, Value
from cluework.solver.inventing import WEIGHTS, Inventor
from cluework.solver.limits import Deadline
from cluework.solver.reasoning.explanation import Puzzler
from cluework.solver.reasoning.steps import LEVELS, Level, level_of
from cluework.solver.relations import Not, Relation, Same, all_of
from cluework.solver.search import find
from cluework.solver.shapes import mentioned
from cluework.solver.worlds import views

_LINES_FOR_A_LINK = 30  # an easy puzzle that is stuck gets one more link for so many open lines
_DRAWN = 3  # clues for each value of the grid


class Draft(NamedTuple):
    """`clues` maps each relation to its kind."""

    clues: dict[Relation, str]
    rows: Sequence[Sequence[Value]]
    level: Level


class _Rivals:
    """The arrangements other than the solution. Those that were found once spare most later searches."""

    def __init__(self, grid: Grid, solution: Relation, deadline: Deadline) -> None:
        self._grid = grid
        self._is_another = Not(solution)
        self._deadline = deadline
        self._found: list[Assignment] = []

    def exclude(self, clues: Sequence[Relation]) -> bool:
        """Whether the clues leave none."""
        if any(all(holds(clue, self._grid, rival) for clue in clues) for rival in reversed(self._found)):
            return False
        if (rival := find(self._grid, [*clues, self._is_another], self._deadline)) is not None:
            self._found.append(rival)
        return rival is None

    def fewest(self, clues: Sequence[Relation]) -> list[Relation]:
        """Without each that is spare, the last ones first."""
        kept = list(clues)
        for clue in reversed(clues):
            if self.exclude(rest := [other for other in kept if other != clue]):
                kept = rest
        return kept


def compose(
    grid: Grid, lines: frozenset[str], wanted: Level, barred: Collection[str], random: Random, deadline: Deadline
) -> Draft:
    """One try, with no clue of a `barred` kind. A draft that is too hard is eased; one that is too easy is given."""
    inventor = Inventor(grid, lines, random)
    weights = {kind: n for kind, some in WEIGHTS.items() if (n := some[LEVELS.index(wanted)]) and kind not in barred}
    pool = _drawn(inventor, weights, grid, random)
    links = [Same(row[0], value) for row in inventor.rows for value in row[1:]]
    kinds = pool | dict.fromkeys(random.sample(links, len(links)), "link")
    worlds = cache(lambda clue: list(views(clue, grid, deadline)))

    rivals = _Rivals(grid, all_of(links), deadline)
    clues = list(kinds)
    clues = rivals.fewest(
        clues[: bisect_left(range(len(clues)), True, key=lambda count: rivals.exclude(clues[:count]))]
    )
    for easings_left in reversed(range(len(links))):
        puzzler = Puzzler(grid, {index: worlds(clue) for index, clue in enumerate(clues)}, deadline)
        level, stuck = _rated(puzzler, wanted)
        if not (stuck and easings_left):
            break
        chosen = random.sample(stuck, 1 + (wanted == "easy") * len(stuck) // _LINES_FOR_A_LINK)
        added: dict[Relation, str] = dict.fromkeys(
            (Same(value, inventor.partner(value, category)) for value, category in chosen), "link"
        )
        kinds |= added
        clues = rivals.fewest([*added, *clues])
    return Draft({clue: kinds[clue] for clue in random.sample(clues, len(clues))}, inventor.rows, level)


def _drawn(inventor: Inventor, weights: dict[str, int], grid: Grid, random: Random) -> dict[Relation, str]:
    """No two speak of the same values."""
    if not weights:
        return {}
    clues: dict[frozenset[Value], tuple[Relation, str]] = {}
    for kind in random.choices(list(weights), list(weights.values()), k=_DRAWN * grid.size * len(grid.categories)):
        if clue := inventor.clue(kind):
            clues.setdefault(frozenset(mentioned(clue)), (clue, kind))
    return dict(clues.values())


def _rated(puzzler: Puzzler, wanted: Level) -> tuple[Level, list[tuple[Value, str]]]:
    """The level so far, and the lines that are open where it first passes the wanted one."""
    lines, level = puzzler.sheet.board.open_lines, LEVELS[0]
    before = list(lines)
    for step in chain(puzzler.start(), puzzler.simple_steps()):
        level = max(level, level_of([step.technique]), key=LEVELS.index)
        if LEVELS.index(level) > LEVELS.index(wanted):
            return level, list(lines) or before
        before = list(lines) or before
    return ("hard", list(lines) if wanted != "hard" else []) if lines else (level, [])
