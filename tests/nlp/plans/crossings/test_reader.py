"""A crossing as a whole: its cast, its story, and what it leaves unsaid."""

import pytest

from cluework.solver.limits import TooLarge
from tests.nlp.plans.crossings.support import DROVER, HIKERS, MONKS, cost, declined, puzzle, rules


@pytest.mark.parametrize(
    ("frame", "part", "wording"),
    [
        (DROVER, "cast", "A drover has a stoat, a pigeon and some peas, and comes to a stream that she must cross."),
        (DROVER, "cast", "A drover with a stoat, a pigeon and a sack of peas comes to a brook."),
        (DROVER, "cast", "Puzzle 7: The Drover\n\n" + DROVER["cast"]),
        (DROVER, "cast", "Problem 12. " + DROVER["cast"]),
        (DROVER, "cast", "Exercise 2.4 (5 marks)\n" + DROVER["cast"]),
        (DROVER, "cast", "Year 6 Maths Challenge\n\n" + DROVER["cast"]),
        (DROVER, "more", "It is a lovely morning."),
        (MONKS, "boat", "The only way to get to the other side of it is to go by boat, but the boat only holds two."),
        (MONKS, "more", "The boat cannot travel without at least one person on board."),
        (HIKERS, "boat", "The bridge is not very safe and bears two people."),
        (DROVER, "danger", "There is a catch. For example, the stoat eats the pigeon. The pigeon eats the peas."),
        (DROVER, "more", "How is it done?\n\nSolution: The pigeon goes first.\n\n"),
        (HIKERS, "more", "For example, Ida and Zoe together would take 9 minutes."),
        (HIKERS, "more", "If Ida and Ned cross together, it takes them 5 minutes."),
    ],
)
def test_a_rewording_is_the_same_crossing(frame, part, wording):
    assert rules(frame, **{part: wording}) == rules(frame)


@pytest.mark.parametrize(
    ("frame", "parts", "best"),
    [
        (MONKS, {"cast": "Twenty monks and twenty trolls must cross a river.", "boat": "The boat holds four."}, 37),
    ],
)
def test_best_cost(frame, parts, best):
    assert cost(frame, **parts) == best


@pytest.mark.parametrize(
    ("frame", "wording"),
    [
        (DROVER, "The pigeon must cross before the stoat."),
        (DROVER, "The pigeon may cross only once."),
        (DROVER, "Her son must come too."),
        (DROVER, "A second boat is available."),
        (MONKS, "The trolls start on the far bank."),
        (MONKS, "A fourth troll arrives."),
        (MONKS, "Problem 2 is that a troll sulks on every third trip."),
    ],
)
def test_a_rule_that_is_not_known_is_unread(frame, wording):
    assert declined(frame, more=wording) == [wording]


def test_what_is_unsaid_is_assumed():
    assert [note.message for note in puzzle(MONKS).assumptions] == ["Everybody can row."]
    assert "pace of the slowest" in puzzle(HIKERS).assumptions[0].message


def test_too_many_travellers():
    with pytest.raises(TooLarge, match="travellers"):
        puzzle(MONKS, cast="5,000,000,000 monks and three trolls must cross a river.")


@pytest.mark.parametrize(
    ("frame", "parts", "best"),
    [
        (MONKS, {"more": "Only one of the trolls can row."}, 13),
        (MONKS, {"more": "All the monks can row, but only one of the trolls can."}, 13),
        (MONKS, {"more": "There must be at least one monk or one troll in the boat."}, 11),
        (HIKERS, {"more": "The bridge holds two guys at a time."}, 16),
        (HIKERS, {"more": "The bridge cannot hold both Ned and Zoe."}, 18),
        (HIKERS, {"more": "It is 11:45, and they must be over by midnight."}, None),
        (HIKERS, {"more": "It is 8:00. They must be over by 8:16."}, 16),
        (DROVER, {"boat": "The boat cannot carry more than one item besides the drover."}, 7),
    ],
)
def test_a_further_rule_changes_the_cost(frame, parts, best):
    assert cost(frame, **parts) == best


def test_walkers_without_names_go_by_their_times():
    travellers, *_ = rules(HIKERS, times="They take 1, 2, 5 and 5 minutes.")
    assert [one.name for one in travellers] == [
        "1-minute hiker",
        "2-minute hiker",
        "5-minute hiker 1",
        "5-minute hiker 2",
    ]
