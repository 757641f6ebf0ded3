"""Wordings for what a walk may not do."""

import pytest

from tests.nlp.plans.walks.support import puzzle, walk


@pytest.mark.parametrize(
    ("part", "wording"),
    [
        ("bans", "No road may be walked more than once."),
        ("bans", "You may revisit intersections but not streets."),
        ("bans", "Once a street has been used, it cannot be used again."),
        ("bans", "Each street can be used at most once."),
        ("more", "Debts and fractions are allowed."),
    ],
)
def test_a_rewording_is_the_same_walk(part, wording):
    assert walk(**{part: wording}) == walk()


@pytest.mark.parametrize(
    ("part", "wording", "field", "value"),
    [
        ("bans", "Never return to a crossroads you have visited before.", "no_repeat", "intersection"),
        ("bans", "", "no_repeat", None),
        ("more", "Your balance must never be negative.", "floor", 0),
        ("more", "You must keep at least 2 coins.", "floor", 2),
        ("more", "Your money must stay positive.", "above_floor", True),
        ("more", "You may never hold more than 50 coins.", "ceiling", 50),
        ("more", "Fractions are not allowed.", "whole", True),
    ],
)
def test_another_rule(part, wording, field, value):
    assert getattr(walk(**{part: wording}), field) == value


@pytest.mark.parametrize(
    ("part", "wording", "word"),
    [
        ("bans", "You may not use a street twice in the same direction.", "same direction"),
        ("more", "You may turn at most three times.", "at most"),
        ("more", "You cannot make two moves in the same direction.", "cannot"),
        ("more", "You must walk exactly 10 blocks.", "10"),
        ("more", "You may use a street twice.", "twice"),
    ],
)
def test_a_near_miss_is_unread(part, wording, word):
    assert word in [unread.word for unread in puzzle(**{part: wording}).unread]
