"""One list that gives the values of two categories."""

import pytest

import cluework

WORN = "Ada, Beth and Cleo each wore a hat and a coat. "
CLUES = " Beth wore a green coat. Cleo's hat was red. Ada's coat was not red. Ada wore the green hat."


@pytest.mark.parametrize(
    "story",
    [
        "Ada, Beth and Cleo wore red, blue and green hats, and red, blue and green coats.",
        WORN + "The hats were red, blue and green. The coats were red, blue and green.",
        WORN + "The hats were red, blue and green, and the coats came in the same three colours.",
    ],
)
def test_values_that_are_given_for_two_things_are_two_categories(story):
    result = cluework.solve(story + CLUES)
    assert result.status == "unique"
    assert {"name": "Ada", "hat": "green", "coat": "blue"} in result.solutions[0]


def test_two_nouns_for_one_thing_are_one_category():
    result = cluework.solve(
        "Ada, Beth and Cleo each have a hut with a door, and no two are the same. They are red, blue and green. "
        "Ada has the red hut. Beth does not have the green door."
    )
    assert (result.status, len(result.categories)) == ("unique", 2)


@pytest.mark.parametrize(
    ("text", "row"),
    [
        (
            "Three painters have the last names Red, Blue and Green. The firms they work for have the same three "
            "names. No man works for the firm with his own name. Mr. Red does not work for Blue.",
            {"name": "Red", "firm": "Green"},
        ),
        (
            "Three friends, Carpenter, Mason and Painter, work as a carpenter, a mason and a painter, though none has "
            "the job his name suggests. Carpenter is not the mason.",
            {"surname": "Carpenter", "work job": "painter"},
        ),
    ],
)
def test_people_may_be_named_after_the_values_of_another_category(text, row):
    result = cluework.solve(text)
    assert result.status == "unique"
    assert list(row.values()) in [list(found.values()) for found in result.solutions[0]]


def test_a_name_is_told_from_its_colour_by_its_capital():
    result = cluework.solve(
        "Violet, Amber and Jade bought scarves. They bought a violet one, an amber one and a jade one. "
        "No girl bought the colour that is her name. Jade did not buy amber."
    )
    assert result.status == "unique"
    assert {"Jade", "violet"} in [set(row.values()) for row in result.solutions[0]]
