"""Wordings for who can row, and what every trip needs."""

import pytest

from tests.nlp.plans.crossings.support import DROVER, HIKERS, MONKS, cost, declined, rules


@pytest.mark.parametrize(
    ("frame", "part", "wording"),
    [
        (HIKERS, "more", "They share the torch, without which nobody dares to cross."),
        (HIKERS, "more", "It is too dark to cross without the torch."),
        (HIKERS, "more", "Without their one torch, no one can cross."),
    ],
)
def test_a_rewording_is_the_same_crossing(frame, part, wording):
    assert rules(frame, **{part: wording}) == rules(frame)


@pytest.mark.parametrize(
    ("frame", "parts", "best"),
    [
        (MONKS, {"more": "All the monks can row, but only one of the trolls can row."}, 13),
        (MONKS, {"more": "The trolls cannot row."}, None),
    ],
)
def test_best_cost(frame, parts, best):
    assert cost(frame, **parts) == best


@pytest.mark.parametrize(
    ("frame", "wording"),
    [
        (DROVER, "The stoat can swim."),
        (DROVER, "The drover cannot row back alone."),
        (MONKS, "No troll may cross alone."),
        (HIKERS, "It is too dark to cross without Ida."),
        (HIKERS, "Without the torch, Zoe can cross."),
        (HIKERS, "The torch can be thrown."),
    ],
)
def test_a_rule_that_is_not_known_is_unread(frame, wording):
    assert declined(frame, more=wording) == [wording]
