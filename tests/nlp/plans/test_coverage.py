"""Once the puzzle has been set, a passage is a rule until shown otherwise, wherever it stands."""

import random
import re

import pytest

from tests.nlp.plans.crossings.support import DROVER, HIKERS, MONKS
from tests.nlp.plans.walks.support import PARTS
from tests.nlp.support import read

ASKS = {"question": "How can it be done?"}
FRAMES = {"drover": DROVER | ASKS, "hikers": HIKERS | ASKS, "monks": MONKS | ASKS, "walk": PARTS}


def puzzle(frame, **parts):
    return read(" ".join((FRAMES[frame] | parts).values()))


@pytest.mark.parametrize("at", [1, -1, 9])
@pytest.mark.parametrize(
    ("frame", "wording"),
    [
        ("drover", "The stoat is a vegetarian."),
        ("drover", "The boat is moored on the far bank."),
        ("drover", "He always takes a passenger."),
        ("drover", "Loading counts as a move."),
        ("drover", "Each stop costs a turn."),
        ("drover", "Getting in and out are moves too."),
        ("drover", "The oars are missing."),
        ("drover", "The order is fixed."),
        ("drover", "The hull leaks and will sink soon."),
        ("drover", "A cage is available."),
        ("hikers", "Rain doubles everything."),
        ("hikers", "A bicycle is leaning on the rail."),
        ("walk", "A tram runs from the church."),
        ("hikers", "Each crossing adds a delay."),
        ("hikers", "The times are for a round trip."),
        ("walk", "Prices change daily."),
        ("walk", "She visits her aunt on the way."),
        ("hikers", "Max is blind."),
        ("hikers", "The same person must bring the torch back."),
        ("monks", "The trolls are tame."),
        ("walk", "The upper street is flooded."),
        ("walk", "Some of the streets are flooded."),
        ("walk", "Main Street is being repaired."),
    ],
)
def test_a_possible_rule_is_unread_wherever_it_stands(frame, wording, at):
    sentences = list(FRAMES[frame].values())
    sentences.insert(at, wording)
    assert wording in [unread.passage.text for unread in read(" ".join(sentences)).unread]


@pytest.mark.parametrize(
    ("frame", "wording"),
    [
        ("drover", "The river is frozen."),
        ("drover", "By law, whatever has crossed must stay."),
        ("drover", "Here it is illegal to row an empty boat."),
        ("walk", "In Tollbury U-turns are banned."),
        ("walk", "Long ago the mayor banned dawdling."),
    ],
)
def test_a_rule_may_stand_before_the_puzzle_is_set(frame, wording):
    assert read(" ".join([wording, *FRAMES[frame].values()])).unread


@pytest.mark.parametrize(
    "story", ["It was a sunny day in Fenland.", "My grandfather told me this one.", "The winter was not mild."]
)
def test_a_story_before_the_puzzle_changes_nothing(story):
    told = read(" ".join([story, *FRAMES["drover"].values()]))
    assert (told.unread, told.task) == ((), puzzle("drover").task)


@pytest.mark.parametrize(
    ("frame", "part", "wording"),
    [
        ("drover", "more", "No backtracking."),
        ("drover", "more", "Just kidding."),
        ("drover", "more", "You have a cage."),
        ("drover", "more", "I forgot to say that it leaks."),
        ("drover", "more", "She has a rope."),
        ("drover", "more", "There is also a bridge."),
        ("drover", "more", "Return trips do not count."),
        ("drover", "more", "She never rows an empty boat."),
        ("drover", "more", "The river is frozen."),
        ("drover", "boat", "The boat holds the drover and one item in calm weather."),
        ("drover", "boat", "The boat used to hold the drover and one item."),
        ("drover", "boat", "The boat must hold the drover and one item."),
        ("hikers", "more", "They take turns with the torch."),
        ("hikers", "more", "Everyone has a torch."),
        ("hikers", "more", "The slower must carry the torch."),
        ("hikers", "more", "Two walk at the pace of the leader."),
        ("hikers", "more", "They must be across by midnight."),
        ("monks", "more", "The monks would convert the trolls."),
        ("monks", "more", "And vice versa."),
        ("drover", "question", "How can she do it in one trip?"),
        ("drover", "question", "How deep is the river?"),
        ("walk", "more", "You must stop at the bank."),
        ("walk", "more", "Stay on the edge."),
        ("walk", "question", "Can she fly?"),
        ("walk", "question", "Is there a shorter way?"),
        ("walk", "question", "Is there a bank?"),
        ("walk", "question", "Could she arrive with more?"),
        ("hikers", "more", "They may start from either end."),
        ("walk", "more", "Each block takes a coin."),
        ("walk", "across", "Each paved block east adds 2 coins and each block west subtracts 3 coins."),
        ("walk", "across", "In the rain, each block east adds 2 coins and each block west subtracts 3 coins."),
        ("walk", "across", "Each block east adds 2 apples and each block west subtracts 3 coins."),
        ("walk", "bans", "You may not use a street twice running."),
    ],
)
def test_a_word_that_may_qualify_a_rule_is_a_doubt(frame, part, wording):
    assert puzzle(frame, **{part: wording}).unread


@pytest.mark.parametrize(
    ("frame", "part", "wording"),
    [
        ("drover", "more", "The boat is very small."),
        ("drover", "more", "Best of luck!"),
        ("drover", "more", "No cheating!"),
        ("drover", "more", "I hope you like it."),
        ("drover", "more", "She can go back and forth as often as she likes."),
        ("drover", "more", "The river is too deep to wade."),
        ("drover", "boat", "The boat is leaky, so it holds only the drover and one item."),
        ("drover", "boat", "The boat holds the drover and one item, because it is rusty."),
        ("hikers", "more", "After each crossing, someone has to bring the torch back."),
        ("hikers", "more", "They all walk at different speeds."),
        ("hikers", "more", "It is midnight."),
        ("walk", "more", "Your money changes as you walk."),
        ("walk", "across", "Each block you stroll east adds 2 coins to your purse, and west subtracts 3."),
    ],
)
def test_story_changes_nothing(frame, part, wording):
    told = puzzle(frame, **{part: wording})
    assert (told.unread, told.task) == ((), puzzle(frame).task)


@pytest.mark.parametrize("seed", range(24))
def test_an_unknown_word_in_a_rule_is_never_passed_over(seed):
    chance = random.Random(seed)
    frame, part = chance.choice([("drover", "danger"), ("monks", "danger"), ("hikers", "times"), ("walk", "along")])
    rule = FRAMES[frame][part]
    at = chance.choice([end.start() for end in re.finditer(r"[,.]| and ", rule)])
    unknown = chance.choice(["glumly", "in winter", "for a lark", "sideways"])
    assert puzzle(frame, **{part: f"{rule[:at]} {unknown}{rule[at:]}"}).unread


@pytest.mark.parametrize(
    "riddle",
    [
        "Two men come to a river. The boat holds only one person, yet both get across. How?",
        "A man and his dog are on opposite sides of a river with no boat or bridge. The dog crosses dry. How?",
        "A juggler of 68 kg has three 1 kg balls and must cross a bridge that holds 70 kg. How does he do it?",
        "A truck of 10 tons crosses a bridge that holds 10 tons. A bird lands on it. Does the bridge collapse?",
        "A boat holds four people and all of them are married. It crosses the lake with no single person aboard. How?",
        "You walk a mile south, a mile east and a mile north, and are back at your corner. What colour is the bear?",
    ],
)
def test_a_riddle_is_no_plan(riddle):
    found = read(riddle)
    assert found.task is None or any(not unread.narrows for unread in found.unread)


@pytest.mark.parametrize(
    "parts",
    [
        {"boat": "The boat, which is on the other side, holds the drover and one item."},
        {"cast": "A drover has a stoat, a pigeon and some peas, and must take only the stoat across a river."},
        {
            "cast": "A drover took a stoat, a pigeon and a sack of peas across a river.",
            "question": "How many animals reached the other side?",
        },
    ],
)
def test_the_opening_too_may_set_another_task(parts):
    assert any(not one.narrows for one in puzzle("drover", **parts).unread)


def test_a_bare_count_of_trips_asks_for_the_fewest():
    found = puzzle("drover", question="How many trips?")
    assert (len(found.questions), found.unread) == (1, ())
