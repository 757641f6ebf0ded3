"""Puzzles put together from notation, so that the engine can be tested apart from the reader."""

from cluework.service.engine.reading import ReadPuzzle
from cluework.service.engine.solving import parse_puzzle, solve_puzzle
from cluework.service.mending import Overrides
from cluework.service.search import decide
from cluework.solver import notation
from cluework.solver.grid import Category, Grid
from cluework.solver.limits import Deadline, Limits
from cluework.solver.puzzle import Choice, Clue, Passage, Proposal, Puzzle, Reading, Unread

ROW = Grid(
    (
        Category("seat", ("1", "2", "3"), ordered=True),
        Category("name", ("Ann", "Bo", "Cy")),
    ),
    3,
)
NONSENSE = Unread(Passage("Bo is wiser.", (0, 12)), 'The word "wiser" was not understood.', "wiser", narrows=True)


def clue(*readings, topic=None, routine=False, needs_evidence=False, doubt=None, grid=ROW):
    """With a topic, each reading is one of its options."""
    return Clue(
        Passage(readings[0], (0, len(readings[0]))),
        tuple(
            Reading(
                notation.read(text, grid),
                (Choice(topic, option, f"{topic} is {option}", routine, needs_evidence),) if topic else (),
            )
            for option, text in enumerate(readings)
        ),
        tree="rule",
        doubt=doubt,
    )


def puzzle(*clues, grid=ROW, **fields):
    return Puzzle(grid=grid, clues=tuple(clue(c, grid=grid) if isinstance(c, str) else c for c in clues), **fields)


def decided(puzzles, relations=None, deadline=None):
    """Of one puzzle, or of several as (cost, puzzle)."""
    ranked = puzzles if isinstance(puzzles, list) else [(0, puzzles)]
    proposals = (Proposal(lambda made=made: made, cost=cost) for cost, made in ranked)
    return decide(proposals, relations and Overrides(relations), Limits(), deadline or Deadline())


def solved(puzzles, relations=None, deadline=None, **options):
    return solve_puzzle(ReadPuzzle(decided(puzzles, relations, deadline)), deadline or Deadline(), **options)


def parsed(puzzles, relations=None):
    return parse_puzzle(ReadPuzzle(decided(puzzles, relations)))


def seating(result):
    return " ".join(row["name"] for row in result.solutions[0])
