"""Wordings for what the boat holds."""

import pytest

from tests.nlp.plans.crossings.support import DROVER, HIKERS, MONKS, cost, declined, puzzle, rules


@pytest.mark.parametrize(
    ("frame", "part", "wording"),
    [
        (DROVER, "boat", "Her boat is so small that she can take only one of them at a time."),
        (DROVER, "boat", "Besides the drover, the boat has room for one passenger."),
        (DROVER, "boat", "The boat will carry her and either the stoat, the pigeon or the peas."),
        (MONKS, "boat", "They have a two-person boat."),
        (MONKS, "boat", "The boat can't take more than two people, and never crosses empty."),
        (MONKS, "boat", "One or two can go in the boat at a time."),
        (HIKERS, "boat", "At most two can be on the bridge at once."),
    ],
)
def test_a_rewording_is_the_same_crossing(frame, part, wording):
    assert rules(frame, **{part: wording}) == rules(frame)


@pytest.mark.parametrize(
    ("frame", "parts", "best"),
    [
        (DROVER, {"boat": "She can take two of them in the boat on each trip."}, 3),
    ],
)
def test_best_cost(frame, parts, best):
    assert cost(frame, **parts) == best


@pytest.mark.parametrize(
    ("frame", "wording"),
    [
        (MONKS, "Two monks may not share the boat."),
        (MONKS, "The boat must be full on every trip."),
        (HIKERS, "Ida can carry Zoe."),
    ],
)
def test_a_rule_that_is_not_known_is_unread(frame, wording):
    assert declined(frame, more=wording) == [wording]


@pytest.mark.parametrize(
    ("frame", "parts", "reason"),
    [
        (DROVER, {"boat": "They have a boat."}, "how much may cross"),
        (DROVER, {"boat": "The boat holds two things."}, "who is counted"),
    ],
)
def test_what_is_missing_or_open_is_named(frame, parts, reason):
    assert any(reason in unread.reason for unread in puzzle(frame, **parts).unread)


@pytest.mark.parametrize(
    "boat",
    [
        "The raft takes one adult or two children, but not an adult and a child.",
        "The raft holds both children or one adult.",
        "The raft can take a single adult or both of the children.",
        "Each adult weighs 80 kg and each child weighs 40 kg. The raft sinks if it carries more than 80 kg.",
    ],
)
def test_a_boat_that_tells_travellers_apart(boat):
    assert cost({"cast": "Two adults and two children must all cross a river.", "boat": boat}) == 9


def test_both_counts_nobody_where_it_only_joins_two_kinds():
    assert cost(MONKS, more="The boat carries both monks and trolls.") == cost(MONKS)
