"""Clues that look like lists."""

import pytest

import cluework

LISTS = "Names: Ada, Bo, Cy\nPets: cat, dog, newt\nJobs: baker, nurse, vet\n"


@pytest.mark.parametrize(
    "clue",
    [
        "The three friends: Ada, the cat owner, and the vet.",
        "1. The three are: Ada, the vet, the one with the cat.",
        "No two of these are the same: Ada, the vet, the cat owner.",
    ],
)
def test_a_roll_call_after_a_colon_is_a_clue(clue):
    result = cluework.solve(LISTS + clue)
    assert (len(result.categories), result.count) == (3, 8)


def test_what_someone_says_is_a_clue():
    result = cluework.solve(LISTS + "1. Ada: If I have the cat, Bo has the dog.")
    assert (len(result.categories), result.count) == (3, 30)


def test_a_list_that_shares_one_word_with_another_is_still_a_list():
    result = cluework.parse(LISTS + "Films: the Cat Burglar, the Long Road, the Storm\nAda has the dog.")
    assert len(result.categories) == 4
