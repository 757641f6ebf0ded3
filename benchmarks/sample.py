"""The puzzles to time."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cluework.corpora.corpus import read_corpora
from cluework.corpora.result_grid import grid_of
from cluework.service import engine
from cluework.service.results import Result
from cluework.solver import notation
from cluework.solver.grid import Grid, Quota
from cluework.solver.limits import Limits
from cluework.solver.relations import Relation


@dataclass(frozen=True)
class Sample:
    """A puzzle that cluework solves uniquely, with the relations that it chose."""

    text: str
    result: Result
    grid: Grid
    relations: list[Relation]


def samples(corpus: Path, size: int) -> Iterator[Sample]:
    """Those of the usual shape with at least `size` rows, and as many categories besides the anchor."""
    for entry in read_corpora([corpus], Limits()):
        if not (text := entry.line.text) or (result := engine.solve(text)).status != "unique":
            continue
        grid = grid_of(result.to_dict())
        is_plain = not result.layout and all(category.quota == Quota() for category in grid.categories)
        if is_plain and min(grid.size, len(grid.categories) - 1) >= size:
            relations = [notation.read(clue.relation, grid) for clue in result.clues if clue.relation]
            yield Sample(text, result, grid, relations)


def fresh_puzzle(number: int) -> str:
    """A small puzzle with thirty words that no other has."""
    chance = random.Random(number)
    words = ["".join(chance.choice("bdfgklmnpvz") + chance.choice("aiou") for _ in range(4)) for _ in range(30)]
    first, second, third = (word.title() for word in words[:3])
    return (
        f"The {' '.join(words[6:])} club met.\n\n"
        f"Names: {first}, {second}, {third}\nDrinks: {', '.join(words[3:6])}\n\n"
        f"1. {first} drinks neither {words[3]} nor {words[4]}.\n2. {second} does not drink {words[3]}.\n"
    )
