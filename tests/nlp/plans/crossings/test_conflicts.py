"""Wordings for who may not be left with whom."""

import pytest

from tests.nlp.plans.crossings.support import COUPLES, DROVER, cost, declined, puzzle, rules


@pytest.mark.parametrize(
    ("frame", "part", "wording"),
    [
        (DROVER, "danger", "She cannot leave the stoat with the pigeon, nor the pigeon with the peas."),
        (DROVER, "danger", "Without the drover, the stoat kills the pigeon, which eats the peas."),
        (DROVER, "danger", "The stoat and the pigeon can't be left together. Neither can the pigeon and the peas."),
        (DROVER, "danger", "When she is away, the stoat torments the pigeon and the pigeon scatters the peas."),
        (DROVER, "danger", "A stoat left with a pigeon will eat it. The peas will be eaten by the pigeon."),
        (DROVER, "more", "The stoat has no interest in peas."),
        (DROVER, "more", "The pigeon takes up a seat."),
        (COUPLES, "danger", "No husband will let his wife be with another man when he is not there."),
        (COUPLES, "danger", "The husbands are jealous."),
    ],
)
def test_a_rewording_is_the_same_crossing(frame, part, wording):
    assert rules(frame, **{part: wording}) == rules(frame)


@pytest.mark.parametrize(
    ("frame", "parts", "best"),
    [
        (DROVER, {}, 7),
        (DROVER, {"more": "The stoat also eats the peas."}, None),
        (DROVER, {"danger": "The pigeon will attack unless the drover is there."}, 7),
        (COUPLES, {}, 11),
    ],
)
def test_best_cost(frame, parts, best):
    assert cost(frame, **parts) == best


@pytest.mark.parametrize(
    ("frame", "wording"),
    [
        (DROVER, "The stoat hates the peas."),
        (DROVER, "The stoat has just eaten."),
    ],
)
def test_a_rule_that_is_not_known_is_unread(frame, wording):
    assert declined(frame, more=wording) == [wording]


@pytest.mark.parametrize(
    ("frame", "parts", "reason"),
    [
        (DROVER, {"danger": ""}, "who may not be left"),
    ],
)
def test_what_is_missing_or_open_is_named(frame, parts, reason):
    assert any(reason in unread.reason for unread in puzzle(frame, **parts).unread)
