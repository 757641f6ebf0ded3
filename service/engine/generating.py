"""Making a new puzzle from categories."""

import secrets
from collections.abc import Iterator, Sequence
from random import Random

from cluework.service.engine.reading import Categories, Job, deadline_in
from cluework.service.engine.solving import solve_puzzle
from cluework.service.results import Generated, Result
from cluework.service.wording.english import plural
from cluework.service.wording.paraphrase import Paraphraser
from cluework.service.wording.values import Wording
from cluework.service.wording.voices import is_place, is_ranked
from cluework.solver.composing import Draft, compose
from cluework.solver.grid import Grid, InvalidOption, Value
from cluework.solver.limits import Deadline, Limits, TimeUp
from cluework.solver.reasoning.steps import LEVELS, Level

_DEFAULT_LIMITS = Limits()
_MOST_DRAFTS = 200
_MOST_MISREAD = 8
_PLAINEST = ("link", "offset", "denial", "either")  # kinds of clue, given up in turn where drafts come out too easy
_SEEDS = 1_000_000


def generate(
    categories: Categories,
    *,
    seed: int | None = None,
    difficulty: Level = "medium",
    time_limit: float = 10.0,
    limits: Limits = _DEFAULT_LIMITS,
) -> Generated:
    """A new puzzle with one solution and no clue to spare, proven by solving its text. Its errors are those of `solve`.

    The same seed gives the same puzzle; without one, one is picked. A grid too small for the level gets the nearest.
    """
    if difficulty not in LEVELS:
        raise InvalidOption(f'difficulty: "{str(difficulty)[:20]}" is no level. Use easy, medium or hard.')
    if seed is None:
        seed = secrets.randbelow(_SEEDS)
    elif isinstance(seed, bool) or not isinstance(seed, int) or seed < 0:
        raise InvalidOption("seed: give a whole number, 0 or more.")
    deadline = deadline_in(time_limit)
    try:
        maker = _Maker(_grid_of(categories, limits, deadline), limits, deadline)
        text, result = maker.make(difficulty, Random(seed))
    except TimeUp:
        return Generated(status="timeout", seed=seed)
    return Generated(
        status="unique",
        seed=seed,
        text=text,
        categories=result.categories,
        solution=result.solutions[0],
        difficulty=result.difficulty,
    )


def _grid_of(categories: Categories, limits: Limits, deadline: Deadline) -> Grid:
    grid = (
        Job("", {} if categories is None else categories, constraints=["True"], limits=limits)
        .read(deadline)
        .decision.mended.puzzle.grid
    )
    if grid is None or len(grid.categories) < 2 or any(len(one.names) != grid.size for one in grid.categories):
        raise InvalidOption("categories: give two or more, all with the same number of values, and at least two.")
    return grid


class _Maker:
    def __init__(self, grid: Grid, limits: Limits, deadline: Deadline) -> None:
        self._grid = grid
        self._limits = limits
        self._deadline = deadline
        self._words = Wording(grid)
        self._lines = frozenset(
            one.name for one in grid.categories if one.ordered and (is_place(one) or is_ranked(one))
        )
        self._barred: set[str] = set()  # kinds of clue whose words were not understood with these categories

    def make(self, wanted: Level, random: Random) -> tuple[str, Result]:
        misread = 0
        for draft in self._drafts(wanted, random):
            text = self._text(draft)
            read = Job(text, limits=self._limits).read(self._deadline)
            result = solve_puzzle(read, self._deadline, explain=True)
            if result.status == "timeout":
                raise TimeUp
            if _agrees(result, draft):
                return text, result
            unread = {entry.label for entry in result.unread}
            self._barred |= {kind for number, kind in enumerate(draft.clues.values(), 1) if str(number) in unread}
            if (misread := misread + 1) == _MOST_MISREAD:
                break
        raise InvalidOption(
            "categories: clues about these values could not be read back. Give each value a name of its own, "
            'with no comma and no word of logic such as "not" or "or".'
        )

    def _drafts(self, wanted: Level, random: Random) -> Iterator[Draft]:
        """Those of the wanted level, and then the nearest of the others."""
        others: list[Draft] = []
        is_tiny = self._grid.size == 2 or (self._grid.size, len(self._grid.categories)) == (3, 2)
        for _ in range(_MOST_MISREAD if is_tiny else _MOST_DRAFTS):
            too_easy = sum(LEVELS.index(other.level) < LEVELS.index(wanted) for other in others)
            barred = self._barred | set(_PLAINEST[: too_easy // 3])
            draft = compose(self._grid, self._lines, wanted, barred, random, self._deadline)
            if draft.level == wanted:
                yield draft
            else:
                others.append(draft)
        yield from sorted(others, key=lambda draft: abs(LEVELS.index(draft.level) - LEVELS.index(wanted)))

    def _text(self, draft: Draft) -> str:
        say, grid = Paraphraser(self._words).sentence, self._grid
        story = [f"Each {'person' if self._words.is_of_people else 'row'} has a different entry from each list."]
        story += [
            f"The {plural(self._words.noun(one.name))} run from left to right."
            for one in grid.categories
            if self._words.runs_rightwards(one.name)
        ]
        lists = [f"{one.name}: {', '.join(one.names)}" for one in grid.categories]
        clues = [f"{number}. {say(clue)}" for number, clue in enumerate(draft.clues, 1)]
        return "\n".join([" ".join(story), "", *lists, "", *clues, ""])


def _agrees(result: Result, draft: Draft) -> bool:
    def named(row: Sequence[Value]) -> dict[str, str]:
        return {value.category: value.name for value in row}

    is_whole = result.status == "unique" and not (result.unread or result.redundant)
    return (
        is_whole
        and len(result.clues) == len(draft.clues)
        and all(named(row) in result.solutions[0] for row in draft.rows)
    )
