"""Many wordings for each part of a crossing, and near misses that must be declined."""

import pytest

from cluework.solver.limits import Deadline, TooLarge
from tests.nlp.support import read

DROVER = {
    "cast": "A drover must take a stoat, a pigeon and a sack of peas across a river.",
    "boat": "The boat holds the drover and one item.",
    "danger": "If left alone, the stoat will eat the pigeon and the pigeon will eat the peas.",
    "more": "",
}
MONKS = {
    "cast": "Three monks and three trolls must cross a river.",
    "boat": "The boat holds two.",
    "danger": "The trolls may never outnumber the monks on either bank.",
    "more": "",
}
COUPLES = {
    "cast": "Three married couples must cross a lake.",
    "boat": "The boat seats two.",
    "danger": "No wife may be with another man unless her husband is there.",
}
HIKERS = {
    "cast": "Four hikers must cross a bridge with one torch.",
    "boat": "The bridge bears two people.",
    "times": "Ida takes 1 minute, Max 2 minutes, Ned 5 minutes and Zoe 9 minutes.",
    "more": "",
}


def puzzle(frame, **parts):
    return read(" ".join((frame | parts).values()) + " How can it be done?")


def task(frame, **parts):
    found = puzzle(frame, **parts)
    assert (found.kind, found.unread) == ("crossing", ())
    return found.task


def cost(frame, **parts):
    plan = task(frame, **parts).solve(Deadline())
    return plan and plan.cost


@pytest.mark.parametrize(
    ("frame", "part", "wording"),
    [
        (DROVER, "cast", "A drover has a stoat, a pigeon and some peas, and comes to a stream that she must cross."),
        (DROVER, "cast", "A drover with a stoat, a pigeon and a sack of peas comes to a brook."),
        (DROVER, "cast", "Puzzle 7: The Drover\n\n" + DROVER["cast"]),
        (DROVER, "cast", "Problem 12. " + DROVER["cast"]),
        (DROVER, "cast", "Exercise 2.4 (5 marks)\n" + DROVER["cast"]),
        (DROVER, "cast", "Year 6 Maths Challenge\n\n" + DROVER["cast"]),
        (HIKERS, "more", "They share the torch, without which nobody dares to cross."),
        (HIKERS, "more", "It is too dark to cross without the torch."),
        (HIKERS, "more", "Without their one torch, no one can cross."),
        (DROVER, "boat", "Her boat is so small that she can take only one of them at a time."),
        (DROVER, "boat", "Besides the drover, the boat has room for one passenger."),
        (DROVER, "boat", "The boat will carry her and either the stoat, the pigeon or the peas."),
        (DROVER, "danger", "She cannot leave the stoat with the pigeon, nor the pigeon with the peas."),
        (DROVER, "danger", "Without the drover, the stoat kills the pigeon, which eats the peas."),
        (DROVER, "danger", "The stoat and the pigeon can't be left together. Neither can the pigeon and the peas."),
        (DROVER, "danger", "When she is away, the stoat torments the pigeon and the pigeon scatters the peas."),
        (DROVER, "danger", "A stoat left with a pigeon will eat it. The peas will be eaten by the pigeon."),
        (DROVER, "more", "The stoat has no interest in peas."),
        (DROVER, "more", "It is a lovely morning."),
        (MONKS, "boat", "They have a two-person boat."),
        (MONKS, "boat", "The boat can't take more than two people, and never crosses empty."),
        (MONKS, "boat", "One or two can go in the boat at a time."),
        (MONKS, "danger", "On no bank may there be more trolls than monks, unless there are no monks there."),
        (MONKS, "danger", "If the monks on a shore are outnumbered by the trolls, they get eaten."),
        (MONKS, "danger", "There must always be at least as many monks as trolls on each side."),
        (MONKS, "danger", "The trolls will eat the monks on a bank if they outnumber them."),
        (COUPLES, "danger", "No husband will let his wife be with another man when he is not there."),
        (COUPLES, "danger", "The husbands are jealous."),
        (HIKERS, "boat", "At most two can be on the bridge at once."),
        (HIKERS, "times", "Ida, Max, Ned and Zoe need 1, 2, 5 and 9 minutes respectively."),
        (HIKERS, "times", "Ida crosses in 1 minute, Max in 2, Ned in 5 and Zoe, who has a bad knee, in 9."),
        (HIKERS, "more", "For example, Ida and Zoe together would take 9 minutes."),
        (HIKERS, "more", "If Ida and Ned cross together, it takes them 5 minutes."),
    ],
)
def test_a_rewording_is_the_same_crossing(frame, part, wording):
    def rules(crossing):
        bans = {frozenset(map(str, vars(ban).values())) for ban in crossing.bans}
        return crossing.travellers, crossing.loads, bans, crossing.most_cost

    assert rules(task(frame, **{part: wording}).crossing) == rules(task(frame).crossing)


@pytest.mark.parametrize(
    ("frame", "parts", "best"),
    [
        (DROVER, {}, 7),
        (DROVER, {"boat": "She can take two of them in the boat on each trip."}, 3),
        (DROVER, {"more": "The stoat also eats the peas."}, None),
        (MONKS, {}, 11),
        (MONKS, {"more": "All the monks can row, but only one of the trolls can row."}, 13),
        (MONKS, {"more": "The trolls cannot row."}, None),
        (MONKS, {"cast": "Twenty monks and twenty trolls must cross a river.", "boat": "The boat holds four."}, 37),
        (COUPLES, {}, 11),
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


@pytest.mark.parametrize(
    ("frame", "wording"),
    [
        (DROVER, "The pigeon must cross before the stoat."),
        (DROVER, "The pigeon may cross only once."),
        (DROVER, "The stoat hates the peas."),
        (DROVER, "The stoat can swim."),
        (DROVER, "Her son must come too."),
        (DROVER, "The drover cannot row back alone."),
        (DROVER, "A second boat is available."),
        (MONKS, "The monks must never outnumber the trolls on the far bank."),
        (MONKS, "No troll may cross alone."),
        (MONKS, "Two monks may not share the boat."),
        (MONKS, "The trolls start on the far bank."),
        (MONKS, "A fourth troll arrives."),
        (MONKS, "The boat must be full on every trip."),
        (MONKS, "Equal numbers are dangerous too."),
        (HIKERS, "It is too dark to cross without Ida."),
        (HIKERS, "Without the torch, Zoe can cross."),
        (MONKS, "Problem 2 is that a troll sulks on every third trip."),
        (HIKERS, "Ida can carry Zoe."),
        (HIKERS, "The torch can be thrown."),
        (HIKERS, "Return trips take twice as long."),
        (HIKERS, "Each crossing takes an extra minute."),
        (HIKERS, "They walk at the faster pace."),
    ],
)
def test_a_rule_that_is_not_known_is_unread(frame, wording):
    [unread] = puzzle(frame, more=wording).unread
    assert unread.passage.text == wording
    assert unread.word in wording and f'"{unread.word}"' in unread.reason


@pytest.mark.parametrize(
    ("frame", "parts", "reason"),
    [
        (DROVER, {"danger": ""}, "who may not be left"),
        (DROVER, {"boat": "They have a boat."}, "how much may cross"),
        (DROVER, {"boat": "The boat holds two things."}, "who is counted"),
        (HIKERS, {"times": "Ida takes 1 minute, Max 2 minutes and Ned 5 minutes."}, "hikers"),
    ],
)
def test_what_is_missing_or_open_is_named(frame, parts, reason):
    assert any(reason in unread.reason for unread in puzzle(frame, **parts).unread)


def test_both_counts_nobody_where_it_only_joins_two_kinds():
    assert cost(MONKS, more="The boat carries both monks and trolls.") == cost(MONKS)


def test_what_is_unsaid_is_assumed():
    assert [note.message for note in puzzle(MONKS).assumptions] == ["Everybody can row."]
    assert "pace of the slowest" in puzzle(HIKERS).assumptions[0].message


def test_too_many_travellers():
    with pytest.raises(TooLarge, match="travellers"):
        puzzle(MONKS, cast="5,000,000,000 monks and three trolls must cross a river.")
