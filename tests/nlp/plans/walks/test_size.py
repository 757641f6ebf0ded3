"""Wordings for the size of the map."""

import pytest

from tests.nlp.plans.walks.support import puzzle, walk


@pytest.mark.parametrize(
    ("part", "wording"),
    [
        ("size", "The map has 3 rows and 4 columns of intersections."),
        ("size", "Three streets run east-west and four avenues run north-south."),
        ("size", "The park is three blocks from west to east and two from north to south."),
        ("size", "The grid is 4 junctions across and 3 junctions down."),
        ("size", "The intersections have rows numbered 1-3 from top to bottom and columns 1-4 from left to right."),
        ("size", "The town measures 3 blocks east-west by 2 blocks north-south."),
        ("size", "A town is a grid of 3 by 4 intersections."),
        ("size", "The streets form a lattice of 2 x 3 blocks."),
        ("size", "The grid is 4 intersections wide by 3 intersections tall."),
    ],
)
def test_a_rewording_is_the_same_walk(part, wording):
    assert walk(**{part: wording}) == walk()


@pytest.mark.parametrize(
    ("part", "wording", "reason"),
    [
        ("size", "The town is a 4 by 4 grid.", "size of the map"),
        ("size", "The town is 2 by 3 blocks.", "size of the map"),
        ("size", "The grid has 4 by 3 intersections, and is wider than it is tall.", "size of the map"),
    ],
)
def test_what_is_missing_is_named(part, wording, reason):
    assert [reason in unread.reason for unread in puzzle(**{part: wording}).unread] == [True]


def test_the_order_of_a_grids_sides_is_assumed_aloud():
    def assumed(size):
        return any("first number" in note.message for note in puzzle(size=size).assumptions)

    assert assumed("A town is a grid of 3 by 4 intersections.")
    assert not assumed("A town is a grid of 3 by 3 intersections.")
