"""The nouns that name categories are no values."""

import pytest

from tests.nlp.support import sets_of, value_sets

CLUES = """
1. Ada keeps the goat and drinks tea.
2. The one who keeps the parrot drinks cocoa.
3. Bruno does not keep the ferret.
4. Cleo drinks milk.
"""


@pytest.mark.parametrize(
    "story",
    [
        "Three friends met. Nobody shares a name, a pet or a drink.",
        "No two of three friends have the same first name, kind of pet, or drink.",
        "Three friends met. Can you find the friend, the pet, and the drink?",
        "Three friends each have one sort of name, keep one kind of beast, and like one type of brew.",
    ],
)
def test_a_series_of_headings_is_no_category(story):
    assert value_sets(story + CLUES) == sets_of("Ada, Bruno, Cleo", "goat, parrot, ferret", "tea, cocoa, milk")


def test_a_series_after_a_heading_may_be_its_values():
    story = "Ada, Bruno and Cleo each keep a different pet, a goat, a parrot or a ferret."
    assert sets_of("goat, parrot, ferret") <= value_sets(story + CLUES)


def test_values_in_units_of_different_kinds_are_never_one_category():
    text = """Four men differ in weight and height.
    1. Al weighs 150 pounds. 2. Bo weighs 160 pounds. 3. Cy weighs 190 pounds. 4. Dev is 6 feet tall."""
    assert not any({"150 pounds", "6 feet"} <= values for values in value_sets(text))
