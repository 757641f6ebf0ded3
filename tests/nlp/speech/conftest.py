import pytest

from cluework.solver import notation
from cluework.solver.equivalence import difference
from tests.nlp.support import read


@pytest.fixture(scope="session")
def reading():
    """Puts a wording in place of the {} in a puzzle, and returns the puzzle, with the clues and unread that it gave."""

    def read_in(setting, wording):
        start = setting.index("{}")
        puzzle = read(setting.replace("{}", wording))

        def within(items):
            return [
                item for item in items if item.passage.span[0] < start + len(wording) and item.passage.span[1] > start
            ]

        assert puzzle.kind == "liars"
        return puzzle, within(puzzle.clues), within(puzzle.unread)

    return read_in


@pytest.fixture(scope="session")
def means(reading):
    """Asserts that a wording is read whole, as one clue that is equivalent to a relation."""

    def check(setting, wording, relation):
        puzzle, clues, _ = reading(setting, wording)
        assert not puzzle.unread
        assert len(clues) == 1
        found, grid = clues[0].readings[0].relation, puzzle.grid
        assert difference(grid, found, notation.read(relation, grid)) is None, notation.write(found, grid)

    return check
