"""Many wordings for each part of a walk, and near misses that must be declined."""

from fractions import Fraction

import pytest

from cluework.solver.limits import Limits, TooLarge
from tests.nlp.support import read

PARTS = {
    "size": "The town is 3 blocks wide and 2 blocks tall.",
    "places": "You walk from the north-west corner to the south-east corner.",
    "amounts": "You start with 4 coins and must end with 20 coins.",
    "across": "Each block east adds 2 coins and each block west subtracts 3 coins.",
    "along": "Each block south doubles your coins and each block north halves them.",
    "bans": "You may not use a street twice.",
    "more": "",
    "question": "What is the shortest route?",
}


def puzzle(**parts):
    return read(" ".join((PARTS | parts).values()))


def walk(**parts):
    found = puzzle(**parts)
    assert (found.kind, found.unread) == ("walk", ())
    return found.task.walk


@pytest.mark.parametrize(
    ("part", "wording"),
    [
        ("size", "The map has 3 rows and 4 columns of intersections."),
        ("size", "Three streets run east-west and four avenues run north-south."),
        ("size", "The park is three blocks from west to east and two from north to south."),
        ("size", "The grid is 4 junctions across and 3 junctions down."),
        ("size", "The intersections have rows numbered 1-3 from top to bottom and columns 1-4 from left to right."),
        ("places", "Start: top left. Finish: bottom right."),
        ("places", "You set out from P11, and your destination is P34."),
        ("places", "Begin at row 1, column 1 and stop at row 3, column 4."),
        ("places", "The inn is at the SE corner and the mill is at the NW corner. You go from the mill to the inn."),
        ("places", "You begin in the upper-left corner and must reach the opposite corner."),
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
        ("size", "The town measures 3 blocks east-west by 2 blocks north-south."),
        ("size", "A town is a grid of 3 by 4 intersections."),
        ("size", "The streets form a lattice of 2 x 3 blocks."),
        ("size", "The grid is 4 intersections wide by 3 intersections tall."),
        ("size", f"Exercise 2.4 (5 marks)\n\n{PARTS['size']}"),
        ("question", "What is the shortest route? [3 marks]"),
        ("amounts", "Make 20 coins out of your 4."),
        ("amounts", "Can you make it 20 coins? You have 4."),
        ("amounts", "Your total should be 20. It is now 4."),
        ("places", "The treasure lies in the south-east corner, and you stand in the north-west corner."),
        ("places", "You are at the north-west corner and must leave by the south-east corner."),
        ("places", "You come in at the north-west corner and leave at the south-east corner."),
        ("amounts", "The display must read 20. Right now it reads 4."),
        ("across", "East: +2. West: -3."),
        ("across", "A block east pays 2 coins, but for a block west you pay 3."),
        ("across", "You are paid $2 for each eastbound block, and each westbound block has a $3 toll."),
        ("across", "If you go east, you pick up two coins; if you go west, three coins are taken away."),
        ("along", "South: x2. North: /2."),
        ("along", "Your money grows by 100% going south and is cut in half going north."),
        ("along", "Heading south multiplies your coins by 2, and heading north does the opposite."),
        ("along", "You lose half of what you have on a block north, whereas a block south doubles it."),
        ("bans", "No road may be walked more than once."),
        ("bans", "You may revisit intersections but not streets."),
        ("bans", "Once a street has been used, it cannot be used again."),
        ("bans", "Each street can be used at most once."),
        ("more", "Debts and fractions are allowed."),
        ("more", "For example, two blocks east would leave you with 8 coins."),
        ("more", "The weather is lovely."),
    ],
)
def test_a_rewording_is_the_same_walk(part, wording):
    assert walk(**{part: wording}) == walk()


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
        ("places", "You leave the north-east corner and must come back to it.", "goal", (1, 4)),
        ("places", "You go from the middle of the west side to the north-east corner.", "start", (2, 1)),
        ("amounts", "You start with 50 cents and must end with $3.", "amount", Fraction(1, 2)),
        ("amounts", "You start with 9 coins and must end with the same amount.", "target", 9),
    ],
)
def test_another_rule(part, wording, field, value):
    assert getattr(walk(**{part: wording}), field) == value


def test_a_bare_number_borrows_the_verb_before_it():
    assert str(walk(across="You gain 2 coins going east and 5 going west.").moves["west"]) == "+5"


@pytest.mark.parametrize(
    ("part", "wording", "word"),
    [
        ("across", "You gain 2 coins going east and juggle 5 going west.", "west"),
        ("along", "South doubles your coins and north squares them.", "north"),
        ("across", "Each block east adds the row number and each block west subtracts 3 coins.", "east"),
        ("amounts", "You start with 4 coins and must end with 20 coins or more.", "more"),
        ("amounts", "You start with 4 coins and must end with a profit of 20.", "profit"),
        ("bans", "You may not use a street twice in the same direction.", "same direction"),
        ("amounts", "You have 4 coins. You leave the town with 20 coins.", "4"),
        ("amounts", "You arrive with 4 coins. You leave with 20.", "4"),
        ("amounts", "A ticket is 20 coins, and you have 4.", "4"),
        ("places", "You are in the top left corner. Leave the town at the bottom right corner.", "top left corner"),
        ("more", "Going east adds 7 coins.", "east"),
        ("more", "You must pass the church.", "church"),
        ("more", "You may turn at most three times.", "at most"),
        ("more", "A thief at the north-east corner takes all your money.", "all your"),
        ("more", "You cannot make two moves in the same direction.", "cannot"),
        ("more", "You must walk exactly 10 blocks.", "10"),
        ("more", "Every turn costs a coin.", "Every turn"),
        ("more", "You may use a street twice.", "twice"),
        ("question", "What is the longest route?", "longest"),
    ],
)
def test_a_near_miss_is_unread(part, wording, word):
    assert word in [unread.word for unread in puzzle(**{part: wording}).unread]


@pytest.mark.parametrize(
    ("part", "wording", "reason"),
    [
        ("size", "The town is a 4 by 4 grid.", "size of the map"),
        ("size", "The town is 2 by 3 blocks.", "size of the map"),
        ("size", "The grid has 4 by 3 intersections, and is wider than it is tall.", "size of the map"),
        ("places", "", "starts and ends"),
        ("amounts", "You start with 4 coins.", "amount to end with"),
        ("amounts", "You start with a few coins and must end with 20.", "amount to start with"),
        ("across", "Each block east adds 2 coins.", "going west"),
    ],
)
def test_what_is_missing_is_named(part, wording, reason):
    assert [reason in unread.reason for unread in puzzle(**{part: wording}).unread] == [True]


def test_what_is_unsaid_is_assumed():
    notes = " ".join(note.message for note in puzzle(amounts="You must end with 20 coins.", bans="").assumptions)
    assert all(said in notes for said in ("taken to be 0", "may be used again", "below 0", "a fraction"))


def test_the_order_of_a_grids_sides_is_assumed_aloud():
    def assumed(size):
        return any("first number" in note.message for note in puzzle(size=size).assumptions)

    assert assumed("A town is a grid of 3 by 4 intersections.")
    assert not assumed("A town is a grid of 3 by 3 intersections.")


def test_too_many_intersections():
    with pytest.raises(TooLarge, match="intersections"):
        read(" ".join(PARTS.values()), limits=Limits(intersections=11))
