"""A story that runs on into the clues is told from them."""

import pytest

import cluework

CLUES = (
    "The yew is left of the larch. The pine is right of the larch. The birch is right of the pine. What is the order?"
)


@pytest.mark.parametrize(
    "story",
    [
        "Behind the barn my uncle planted four trees last spring. They are a yew, a larch, a birch and a pine.",
        "I could not remember how my uncle had planted his trees. There is a yew, a larch, a birch and a pine.",
        "Four trees grow in a row: a yew, a larch, a birch and a pine. Last summer my family had a picnic there.",
    ],
)
def test_the_story_before_the_clues_is_not_left_unread(story):
    result = cluework.solve(f"{story} {CLUES}")
    assert (result.status, result.unread, len(result.clues)) == ("unique", [], 3)


@pytest.mark.parametrize("clue", ["The two tallest stand side by side.", "The larch is not fond of the birch."])
def test_a_first_clue_that_is_not_understood_is_not_taken_for_story(clue):
    result = cluework.solve(f"Four trees grow in a row: a yew, a larch, a birch and a pine. {clue} The yew is first.")
    assert (result.status, result.unread[0].text) == ("partial", clue)
