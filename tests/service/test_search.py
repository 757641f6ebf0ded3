"""Choosing among settings, and the evidence that a rereading needs."""

from dataclasses import replace

import pytest

import cluework
from cluework.service.search import decide
from cluework.solver.grid import Category, Grid
from cluework.solver.limits import Deadline, Limits
from cluework.solver.puzzle import Proposal
from tests.service.made_puzzles import NONSENSE, clue, parsed, puzzle, seating, solved

ANN_FIRST, BO_SECOND, BO_LAST = 'same("Ann", "1")', 'same("Bo", "2")', 'same("Bo", "3")'
BEFORE, JUST_BEFORE = 'rank("seat", "Ann") < rank("seat", "Bo")', 'rank("seat", "Ann") + 1 == rank("seat", "Bo")'
WHOLE, OTHER, LOOSE = puzzle(ANN_FIRST, BO_SECOND), puzzle(ANN_FIRST, BO_LAST), puzzle(ANN_FIRST)
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
LONG_ROW = Grid((Category("seat", tuple("12345678"), ordered=True), Category("name", NAMES)), 8)


def long_draft(**fields):
    """Bo and Cy have seats 2 and 3, and only a tight reading says which."""
    placed = [f'same("{name}", "{seat}")' for seat, name in enumerate(NAMES, 1) if name not in ("Bo", "Cy")]
    left_of = clue(BEFORE, JUST_BEFORE, topic="left", needs_evidence=True, grid=LONG_ROW)
    return puzzle(*placed, left_of, grid=LONG_ROW, **fields)


def test_a_setting_that_is_out_of_reach_is_never_parsed():
    proposals = [Proposal(lambda: WHOLE), Proposal(lambda: 1 / 0, cost=4)]
    assert decide(proposals, None, Limits(), Deadline()).mended.puzzle is WHOLE


def test_a_later_setting_wins_where_the_first_leaves_a_passage_unread():
    result = solved([(0, puzzle(ANN_FIRST, unread=(NONSENSE,))), (1, OTHER)])
    assert (result.status, seating(result)) == ("unique", "Ann Cy Bo")


def test_a_setting_gains_nothing_by_ignoring_a_clue():
    clashing = puzzle(ANN_FIRST, BO_SECOND, 'same("Cy", "1") and True')
    ignoring = replace(WHOLE, ignored=(clashing.clues[2].passage,))
    assert solved([(0, clashing), (0.5, ignoring)]).status != "unique"


def test_a_near_rival_with_another_solution_leaves_the_result_open():
    one, other = long_draft(asks=True), puzzle(*long_draft().clues[:-1], BO_LAST, grid=LONG_ROW)
    assert solved([(0, one)]).status == solved([(0, other)]).status == "unique"
    result = solved([(0, one), (1, other)])
    assert result.status == "partial" and "other categories" in result.unread[0].reason


def test_a_near_rival_with_the_same_solution_does_not():
    one = long_draft(asks=True)
    assert solved([(0, one), (0.1, one)]).status == "unique"


def test_a_later_setting_proves_no_count():
    assert solved([(0, puzzle(unread=(NONSENSE,))), (0.5, LOOSE)]).status == "partial"


def test_a_mend_applies_to_the_setting_that_won_without_it():
    settings = [(0, puzzle(ANN_FIRST, unread=(NONSENSE,))), (1, OTHER)]
    result = solved(settings, {1: BO_SECOND})
    assert (result.clues[1].text, seating(result)) == (BO_LAST, "Ann Bo Cy")


def test_a_parse_shows_the_winner_and_its_rivals():
    winner, rival = parsed([(0, puzzle(ANN_FIRST, unread=(NONSENSE,))), (1, OTHER)]).settings
    assert winner.cost < rival.cost and rival.features["unread passage"] == 1
    assert winner.categories["name"] == ["Ann", "Bo", "Cy"]


def test_a_wording_is_reread_in_a_large_puzzle_that_asks_for_its_solution():
    result = solved(long_draft(asks=True))
    assert (result.status, result.basis) == ("unique", "inferred")


def test_otherwise_the_reading_is_only_offered():
    small = puzzle(ANN_FIRST, clue(BEFORE, JUST_BEFORE, topic="left", needs_evidence=True), asks=True)
    for result in solved(long_draft()), solved(small):
        assert (result.status, result.count, result.basis) == ("multiple", 2, "stated")
        assert result.assumptions[-1].message.startswith("There is one solution if left is 1")


def test_one_solution_stands_beside_an_unread_passage_only_if_that_can_only_narrow():
    assert solved(replace(WHOLE, unread=(NONSENSE,))).status == "unique"
    assert solved(replace(WHOLE, unread=(replace(NONSENSE, narrows=False),))).status == "partial"


@pytest.mark.parametrize(
    ("clues", "status"),
    [("1. Ada is first and is after Bo.", "partial"), ("1. Ada is first.\n2. Ada is after Bo.", "none")],
)
def test_a_clue_that_is_false_by_itself_proves_nothing(clues, status):
    assert cluework.solve(f"Names: Ada, Bo, Cy\nPlaces: first, second, third\n{clues}").status == status
