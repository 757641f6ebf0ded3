"""Wordings for what belongs to the start and to the goal."""

from fractions import Fraction

import pytest

from tests.nlp.plans.walks.support import puzzle, walk


@pytest.mark.parametrize(
    ("part", "wording"),
    [
        ("places", "The inn is at the SE corner and the mill is at the NW corner. You go from the mill to the inn."),
        ("amounts", "You have $4. You need exactly $20 when you arrive."),
        ("amounts", "You must finish with twenty coins, having started with four."),
        ("amounts", "You leave it with 4 coins and must get to the other end with 20."),
        ("amounts", "Your purse holds 4 coins at the start and 20 at the end."),
        ("amounts", "On the way you must turn 4 coins into 20."),
        ("amounts", "Your tally shows 4. Pick a route that leaves the tally at 20."),
        ("amounts", "You hold 4 coins. The trip should leave your purse with 20 coins."),
        ("amounts", "You have 4 coins. The walk must leave exactly 20 coins in your purse."),
        ("amounts", "You have 4 coins. Your route must leave you holding 20 coins."),
        ("amounts", "You have 4 coins and have to leave with 20."),
        ("amounts", "You enter with 4 coins. You must leave with 20 coins."),
        ("amounts", "You need 20 coins. You must leave home with 4."),
        ("amounts", "You need 20 coins. You have 4."),
        ("amounts", "You want 20 coins, but you have only 4."),
        ("amounts", "The goal is to have 20 coins. Your purse holds 4."),
        ("amounts", "You leave the gold mine with 4 coins. You need 20."),
        ("amounts", "Your aunt leaves you 4 coins. You need 20."),
        ("amounts", "Make 20 coins out of your 4."),
        ("amounts", "Can you make it 20 coins? You have 4."),
        ("amounts", "Your total should be 20. It is now 4."),
        ("places", "The treasure lies in the south-east corner, and you stand in the north-west corner."),
        ("places", "You are at the north-west corner and must leave by the south-east corner."),
        ("places", "You come in at the north-west corner and leave at the south-east corner."),
        ("amounts", "The display must read 20. Right now it reads 4."),
    ],
)
def test_a_rewording_is_the_same_walk(part, wording):
    assert walk(**{part: wording}) == walk()


@pytest.mark.parametrize(
    ("part", "wording", "field", "value"),
    [
        ("places", "You leave the north-east corner and must come back to it.", "goal", (1, 4)),
        ("amounts", "You start with 50 cents and must end with $3.", "amount", Fraction(1, 2)),
        ("amounts", "You start with 9 coins and must end with the same amount.", "target", 9),
    ],
)
def test_another_rule(part, wording, field, value):
    assert getattr(walk(**{part: wording}), field) == value


@pytest.mark.parametrize(
    ("part", "wording", "word"),
    [
        ("amounts", "You start with 4 coins and must end with 20 coins or more.", "more"),
        ("amounts", "You start with 4 coins and must end with a profit of 20.", "profit"),
        ("amounts", "You have 4 coins. You leave the town with 20 coins.", "4"),
        ("amounts", "You arrive with 4 coins. You leave with 20.", "4"),
        ("amounts", "A ticket is 20 coins, and you have 4.", "4"),
        ("places", "You are in the top left corner. Leave the town at the bottom right corner.", "top left corner"),
    ],
)
def test_a_near_miss_is_unread(part, wording, word):
    assert word in [unread.word for unread in puzzle(**{part: wording}).unread]


@pytest.mark.parametrize(
    ("part", "wording", "reason"),
    [
        ("places", "", "starts and ends"),
        ("amounts", "You start with 4 coins.", "amount to end with"),
        ("amounts", "You start with a few coins and must end with 20.", "amount to start with"),
    ],
)
def test_what_is_missing_is_named(part, wording, reason):
    assert reason in puzzle(**{part: wording}).unread[-1].reason
