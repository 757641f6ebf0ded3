"""An unknown word never turns a result into another confident one."""

import random

import pytest

import cluework
from tests.nlp.support import listing

CATEGORIES = {
    "names": ["Ada", "Ben", "Cleo", "Dev"],
    "pets": ["cat", "dog", "parrot", "rabbit"],
    "drinks": ["tea", "milk", "juice", "cocoa"],
}
VERBS = {"pets": "owns the", "drinks": "drinks"}
UNKNOWN = [
    "begrudges the",
    "is wary of the",
    "frowns on the",
    "blorps the",
    "supposedly has the",
    "is through with the",
]


def text_of(clues):
    return listing(CATEGORIES) + "".join(f"{number}. {clue}.\n" for number, clue in enumerate(clues, 1))


@pytest.mark.parametrize("seed", range(30))
def test_an_unknown_word_between_two_values_gives_no_other_confident_result(seed):
    rng = random.Random(seed)
    facts = [
        (name, VERBS[kind], value)
        for kind in VERBS
        for name, value in zip(rng.sample(CATEGORIES["names"], 3), rng.sample(CATEGORIES[kind], 3), strict=True)
    ]
    plain = cluework.solve(text_of(map(" ".join, facts)))
    name, _, value = facts.pop(rng.randrange(len(facts)))
    changed = cluework.solve(text_of([*map(" ".join, facts), f"{name} {rng.choice(UNKNOWN)} {value}"]))
    assert plain.status == "unique"
    assert changed.status == "partial" or changed.solutions == plain.solutions


def test_a_word_that_decides_between_two_solutions_is_named():
    clues = ["Ben owns the dog", "Cleo owns the parrot", "Ada drinks tea", "Ben drinks milk", "Cleo drinks juice"]
    result = cluework.solve(text_of([*clues, "Ada begrudges the cat"]))
    assert (result.status, [one.text for one in result.unread]) == ("partial", ["Ada begrudges the cat."])
    assert '"begrudges"' in result.unread[0].reason


def test_a_clue_with_an_unknown_word_is_no_proof_that_there_is_no_solution():
    assert cluework.solve(text_of(["Ada owns the cat", "Ada owns the dog"])).status == "none"
    assert cluework.solve(text_of(["Ada owns the cat", "Ada covets the dog"])).status == "partial"


@pytest.mark.parametrize(
    "clue",
    [
        "Ada sold the cat",
        "Ada gave the cat away",
        "Ada turned the cat down",
        "Ada would like a cat",
        "Ada never misses her rabbit",
    ],
)
def test_a_plain_verb_that_may_part_the_two_decides_nothing(clue):
    clues = ["Ben owns the dog", "Cleo owns the parrot", "Ada drinks tea", "Ben drinks milk", "Cleo drinks juice"]
    result = cluework.solve(text_of([*clues, clue]))
    assert (result.status, [one.text for one in result.unread]) == ("partial", [f"{clue}."])
