"""Stories that state each shape, and checks of a clue that is read under one."""

from cluework.solver import notation
from cluework.solver.puzzle import Clue
from tests.nlp.support import assert_equivalent, in_notation, read

SIX = "Six friends, Ada, Bruno, Cleo, Dev, Elsa and Felix,"
FIVE = "Five friends, Ada, Bruno, Cleo, Dev and Elsa,"
TABLE = f"{SIX} sit around a round table, facing the centre."
OUTWARD = f"{SIX} stand in a circle with their backs to the centre."
NUMBERED = f"{SIX} sit at a round table. The seats are numbered 1 to 6 clockwise."
EITHER_WAY = f"{SIX} sit around a circular table. Some face the centre and some face outward."
CORNERS = (
    "Eight friends, Ada, Bruno, Cleo, Dev, Elsa, Felix, Gwen and Hugo, sit around a square table, four at the corners"
    " and four in the middle of the sides. Those at the corners face the centre, and those in the middle of the sides"
    " face outward."
)
OBLONG = f"{SIX} sit around a rectangular table, with one at each end."
ROWS = f"{SIX} sit in two rows of three. Row 1 faces south and row 2 faces north."
FLOORS = f"A house has three floors, with two flats on each floor. {SIX} live there."
SOUTH = f"{FIVE} sit in a row facing south, numbered 1 to 5 from west to east."
SPARE = f"{FIVE} sit in a row of six seats."
TIES = f"{FIVE} ran a race. Ties are possible."
TEAMS = f"{SIX} are split into two teams, red and blue."


def text_of(story, clue):
    """With a clue before it, so that the story's lists are borne out."""
    other = "Cleo or Dev is on the red team or the blue" if "team" in story else "Cleo is not next to Dev"
    return f"{story}\n\nClues:\n- {'Cleo beat Dev' if 'race' in story else other}.\n- {clue}"


def clue_under(story, clue):
    """The grid, and the clue as it was read; or, where it was not, why not."""
    puzzle = read(text := text_of(story, clue))
    ours = (one for one in (*puzzle.unread, *puzzle.clues) if one.passage.span[0] >= text.rindex(clue))
    return puzzle.grid, next(ours, None) or puzzle.unread[0]


def assert_means(story, clue, meaning):
    """The first reading is logically equivalent to the meaning."""
    grid, found = clue_under(story, clue)
    assert isinstance(found, Clue), found.reason
    assert_equivalent(grid, found.readings[0].relation, in_notation(meaning, grid.by_name))


def assert_unread(story, clue):
    grid, found = clue_under(story, clue)
    assert not isinstance(found, Clue), notation.write(found.readings[0].relation, grid)


def under(story, by_meaning):
    return [(story, clue, meaning) for meaning, clues in by_meaning.items() for clue in clues]
