"""Story after the clues, which may change what they say."""

import pytest

import cluework

LISTS = "Names: Ada, Bo, Cy\nPets: cat, dog, fish\n"
layouts = pytest.mark.parametrize(
    "layout",
    [
        "Ada has the cat. Bo has the dog. {} Who has the fish?",
        "1. Ada has the cat.\n2. Bo has the dog.\n3. {}",
        "1. Ada has the cat.\n2. Bo has the dog.\n\n{}",
    ],
)


@layouts
@pytest.mark.parametrize(
    "story",
    [
        "Then everyone passed their pet to the left.",
        "On Monday the pets changed hands.",
        "Each has two pets.",
        "Actually, scratch that.",
        "I take that back.",
        "Sorry, I got that wrong.",
        "Never mind.",
        "Later they all swapped.",
        "The pets were mixed up overnight.",
        "Everybody gave their pet to a friend.",
        "Some of them have several pets.",
        "One of them has no pet.",
        "Each child has more than one pet.",
    ],
)
def test_story_that_may_change_the_clues_is_unread(layout, story):
    result = cluework.solve(LISTS + layout.format(story))
    assert (result.status, [one.text for one in result.unread]) == ("partial", [story])


@layouts
@pytest.mark.parametrize(
    "story",
    [
        "Each child has a different pet.",
        "No two children have the same pet.",
        "Everyone has exactly one pet.",
        "Good luck!",
        "Have fun with this one.",
        "Match the pets to their owners.",
        "Don't forget that each has one pet.",
        "There are three pets.",
    ],
)
def test_story_that_changes_nothing_leaves_the_solution(layout, story):
    assert cluework.solve(LISTS + layout.format(story)).status == "unique"
