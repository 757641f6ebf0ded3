"""Wordings for who may not outnumber whom."""

import pytest

from tests.nlp.plans.crossings.support import MONKS, cost, declined, rules


@pytest.mark.parametrize(
    ("frame", "part", "wording"),
    [
        (MONKS, "danger", "On no bank may there be more trolls than monks, unless there are no monks there."),
        (MONKS, "danger", "If the monks on a shore are outnumbered by the trolls, they get eaten."),
        (MONKS, "danger", "There must always be at least as many monks as trolls on each side."),
        (MONKS, "danger", "The trolls will eat the monks on a bank if they outnumber them."),
    ],
)
def test_a_rewording_is_the_same_crossing(frame, part, wording):
    assert rules(frame, **{part: wording}) == rules(frame)


@pytest.mark.parametrize(
    ("frame", "parts", "best"),
    [
        (MONKS, {}, 11),
    ],
)
def test_best_cost(frame, parts, best):
    assert cost(frame, **parts) == best


@pytest.mark.parametrize(
    ("frame", "wording"),
    [
        (MONKS, "The monks must never outnumber the trolls on the far bank."),
        (MONKS, "Equal numbers are dangerous too."),
    ],
)
def test_a_rule_that_is_not_known_is_unread(frame, wording):
    assert declined(frame, more=wording) == [wording]
