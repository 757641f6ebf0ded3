"""Wordings for a place on the map."""

import pytest

from tests.nlp.plans.walks.support import walk


@pytest.mark.parametrize(
    ("part", "wording"),
    [
        ("places", "Start: top left. Finish: bottom right."),
        ("places", "You set out from P11, and your destination is P34."),
        ("places", "Begin at row 1, column 1 and stop at row 3, column 4."),
        ("places", "You begin in the upper-left corner and must reach the opposite corner."),
    ],
)
def test_a_rewording_is_the_same_walk(part, wording):
    assert walk(**{part: wording}) == walk()


@pytest.mark.parametrize(
    ("part", "wording", "field", "value"),
    [
        ("places", "You go from the middle of the west side to the north-east corner.", "start", (2, 1)),
    ],
)
def test_another_rule(part, wording, field, value):
    assert getattr(walk(**{part: wording}), field) == value
