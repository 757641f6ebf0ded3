"""A walk as a whole: its story, its question, and what it leaves unsaid."""

import pytest

from cluework.solver.limits import Limits, TooLarge
from tests.nlp.plans.walks.support import PARTS, puzzle, walk
from tests.nlp.support import read


@pytest.mark.parametrize(
    ("part", "wording"),
    [
        ("size", f"Exercise 2.4 (5 marks)\n\n{PARTS['size']}"),
        ("question", "What is the shortest route? [3 marks]"),
        ("more", "For example, two blocks east would leave you with 8 coins."),
        ("more", "The weather is lovely."),
    ],
)
def test_a_rewording_is_the_same_walk(part, wording):
    assert walk(**{part: wording}) == walk()


@pytest.mark.parametrize(
    ("part", "wording", "word"),
    [
        ("more", "You must pass the church.", "pass"),
        ("question", "What is the longest route?", "longest"),
    ],
)
def test_a_near_miss_is_unread(part, wording, word):
    assert word in [unread.word for unread in puzzle(**{part: wording}).unread]


def test_the_plain_wording():
    plain = walk()
    assert (plain.rows, plain.columns, plain.start, plain.goal) == (3, 4, (1, 1), (3, 4))
    assert (plain.amount, plain.target, plain.no_repeat, plain.floor) == (4, 20, "street", None)
    assert {way: str(change) for way, change in plain.moves.items()} == {
        "north": "÷2",
        "south": "×2",
        "east": "+2",
        "west": "-3",
    }


def test_what_is_unsaid_is_assumed():
    notes = " ".join(note.message for note in puzzle(amounts="You must end with 20 coins.", bans="").assumptions)
    assert all(said in notes for said in ("taken to be 0", "may be used again", "below 0", "a fraction"))


def test_too_many_intersections():
    with pytest.raises(TooLarge, match="intersections"):
        read(" ".join(PARTS.values()), limits=Limits(intersections=11))
