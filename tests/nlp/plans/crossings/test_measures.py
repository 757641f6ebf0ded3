"""Wordings for times, weights and limits on them."""

import pytest

from tests.nlp.plans.crossings.support import HIKERS, cost, declined, puzzle, rules


@pytest.mark.parametrize(
    ("frame", "part", "wording"),
    [
        (HIKERS, "times", "Ida, Max, Ned and Zoe need 1, 2, 5 and 9 minutes respectively."),
    ],
)
def test_a_rewording_is_the_same_crossing(frame, part, wording):
    assert rules(frame, **{part: wording}) == rules(frame)


@pytest.mark.parametrize(
    ("frame", "parts", "best"),
    [
        (HIKERS, {}, 16),
        (HIKERS, {"times": "They take 30 seconds, 1 minute, 2 minutes and 3 minutes."}, 390),
        (HIKERS, {"more": "The torch lasts 16 minutes."}, 16),
        (HIKERS, {"more": "They must all be over in less than 16 minutes."}, None),
        (HIKERS, {"more": "Their train leaves in 15 minutes."}, None),
    ],
)
def test_best_cost(frame, parts, best):
    assert cost(frame, **parts) == best


@pytest.mark.parametrize(
    ("frame", "wording"),
    [
        (HIKERS, "Return trips take twice as long."),
        (HIKERS, "Each crossing takes an extra minute."),
        (HIKERS, "They walk at the faster pace."),
    ],
)
def test_a_rule_that_is_not_known_is_unread(frame, wording):
    assert declined(frame, more=wording) == [wording]


@pytest.mark.parametrize(
    ("frame", "parts", "reason"),
    [
        (HIKERS, {"times": "Ida takes 1 minute, Max 2 minutes and Ned 5 minutes."}, "hikers"),
    ],
)
def test_what_is_missing_or_open_is_named(frame, parts, reason):
    assert any(reason in unread.reason for unread in puzzle(frame, **parts).unread)
