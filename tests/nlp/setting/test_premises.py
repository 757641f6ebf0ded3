"""A story that changes the rules of the grid must not be passed over."""

import pytest

import cluework

PUZZLE = """
Names: Ada, Bruno, Cleo
Pets: cat, dog, ferret

1. Ada lives in the first house and keeps the cat.
2. Bruno lives directly left of Cleo.
3. Cleo keeps the dog.
"""


@pytest.mark.parametrize(
    "story",
    [
        "Some of them may have more than one pet.",
        "Two of them can share a pet.",
        "They live in a row of five houses.",
        "The houses are numbered from right to left.",
        "None of the following is true:",
        "Please skip the second clue.",
        "Sorry, hint 3 should be about the fish.",
    ],
)
def test_a_story_that_changes_the_rules_is_named(story):
    result = cluework.solve(f"{story}\n{PUZZLE}")
    assert result.status == "unread"
    assert [unread.text for unread in result.unread] == [story]


@pytest.mark.parametrize(
    "story",
    [
        "Nobody may have more than one pet.",
        "No two of them can share a pet.",
        "No house is empty.",
        "They live in a row of three houses.",
        "The houses are numbered from left to right.",
        "All of the following statements are true:",
    ],
)
def test_a_story_that_restates_the_rules_changes_nothing(story):
    assert cluework.solve(f"{story}\n{PUZZLE}").status == "unique"


def test_a_line_that_is_seen_from_its_other_side_is_declined():
    assert (
        cluework.solve(f"{PUZZLE}\nAs you look at them from the opposite side, who is on the left?").status == "unread"
    )


def test_a_wager_on_the_answer_does_not_doubt_the_clues():
    assert cluework.solve(f"If I guess wrong, I must wash up.\n{PUZZLE}").status == "unique"
