"""Closed streets and intersections, on a map of 3 rows and 4 columns."""

from itertools import pairwise

import pytest

from tests.nlp.plans.walks.support import puzzle, walk

TOP = [(1, 1), (1, 2), (1, 3), (1, 4)]


@pytest.mark.parametrize(
    ("wording", "route"),
    [
        ("The street from row 1, column 1 to row 1, column 2 is closed.", TOP[:2]),
        ("The block between P12 and P13 is blocked.", TOP[1:3]),
        ("There is no street between P12 and P13.", TOP[1:3]),
        ("The street leading east from the north-west corner is shut.", TOP[:2]),
        ("The upper street is closed because of repairs.", TOP),
        ("The northern street cannot be used, since it is flooded.", TOP),
        ("The road from the north-west corner to the north-east corner is impassable.", TOP),
        ("You may not use the street along the west side.", [(1, 1), (2, 1), (3, 1)]),
        ("The street in column 2 is closed.", [(1, 2), (2, 2), (3, 2)]),
    ],
)
def test_a_closed_street(wording, route):
    closed = walk(more=wording)
    assert (closed.closed_streets, closed.closed_places) == (set(map(frozenset, pairwise(route))), set())


@pytest.mark.parametrize(
    ("wording", "places"),
    [
        ("The intersection at row 2, column 3 is blocked.", {(2, 3)}),
        ("You must not pass through the north-east corner.", {(1, 4)}),
        ("P22 and P13 are off limits.", {(2, 2), (1, 3)}),
    ],
)
def test_a_closed_intersection(wording, places):
    closed = walk(more=wording)
    assert (closed.closed_streets, closed.closed_places) == (set(), places)


@pytest.mark.parametrize(
    "wording",
    [
        "Row 2 is closed.",
        "The middle street is closed.",
        "The top street is closed on Sundays.",
        "The top street is not closed.",
        "The top street may be closed.",
        "The top street is closed going east.",
        "All but the top street is closed.",
        "The top street or the bottom street is closed.",
        "The street from P11 to P22 is closed.",
        "The north-west corner is closed.",
        "You may not leave the top street.",
        "You may not cross the top street.",
        "You may not turn at row 2, column 2.",
    ],
)
def test_a_near_miss_is_unread(wording):
    assert wording in [unread.passage.text for unread in puzzle(more=wording).unread]
