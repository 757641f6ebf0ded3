"""Wordings for what a direction does."""

import pytest

from tests.nlp.plans.walks.support import puzzle, walk


@pytest.mark.parametrize(
    ("part", "wording"),
    [
        ("across", "East: +2. West: -3."),
        ("across", "A block east pays 2 coins, but for a block west you pay 3."),
        ("across", "You are paid $2 for each eastbound block, and each westbound block has a $3 toll."),
        ("across", "If you go east, you pick up two coins; if you go west, three coins are taken away."),
        ("along", "South: x2. North: /2."),
        ("along", "Your money grows by 100% going south and is cut in half going north."),
        ("along", "Heading south multiplies your coins by 2, and heading north does the opposite."),
        ("along", "You lose half of what you have on a block north, whereas a block south doubles it."),
    ],
)
def test_a_rewording_is_the_same_walk(part, wording):
    assert walk(**{part: wording}) == walk()


@pytest.mark.parametrize(
    ("part", "wording", "word"),
    [
        ("across", "You gain 2 coins going east and juggle 5 going west.", "west"),
        ("along", "South doubles your coins and north squares them.", "north"),
        ("across", "Each block east adds the row number and each block west subtracts 3 coins.", "east"),
        ("more", "Going east adds 7 coins.", "east"),
        ("more", "A thief at the north-east corner takes all your money.", "all your"),
        ("more", "Every turn costs a coin.", "Every turn"),
    ],
)
def test_a_near_miss_is_unread(part, wording, word):
    assert word in [unread.word for unread in puzzle(**{part: wording}).unread]


@pytest.mark.parametrize(
    ("part", "wording", "reason"),
    [
        ("across", "Each block east adds 2 coins.", "going west"),
    ],
)
def test_what_is_missing_is_named(part, wording, reason):
    assert [reason in unread.reason for unread in puzzle(**{part: wording}).unread] == [True]


def test_a_bare_number_borrows_the_verb_before_it():
    assert str(walk(across="You gain 2 coins going east and 5 going west.").moves["west"]) == "+5"
