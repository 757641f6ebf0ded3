"""What a sentence that lists a category says besides."""

import pytest

import cluework

PETS = " They own a cat, a dog and a newt. "


@pytest.mark.parametrize(
    ("story", "clues"),
    [
        ("The children are Ann (who is 5), Tom (6) and Sue (7).", "The oldest has the cat. Ann has the dog."),
        (
            "The three are Ann from Leeds, Tom from York and Sue from Hull.",
            "The one from Hull has the cat. Ann has the dog.",
        ),
        ("They are Ann the vet, Tom the baker and Sue the pilot.", "The pilot has the cat. The vet has the dog."),
    ],
)
def test_a_value_in_apposition_goes_with_its_name(story, clues):
    result = cluework.solve(story + PETS + clues)
    assert result.status == "unique"
    assert any({"Sue", "cat"} <= set(row.values()) for row in result.solutions[0])


def test_a_list_that_follows_the_last_name_is_not_in_apposition():
    result = cluework.solve("Ann, Tom and Sue (the vet, the baker and the pilot, in some order) met. Ann is the baker.")
    assert (result.status, result.count) == ("multiple", 2)


@pytest.mark.parametrize(
    "story",
    [
        "Ann, Tom and Sue are cousins. Their ages are 6, 5 and 7 respectively.",
        "Ann, Tom and Sue are cousins. They are aged 6, 5 and 7, in that order.",
        "Ann (age 6), Tom (age 5) and Sue (age 7) are cousins.",
    ],
)
def test_a_list_may_follow_the_order_of_the_names(story):
    result = cluework.solve(story + PETS + "The oldest has the cat. The youngest has the dog.")
    assert result.status == "unique"
    assert {"Ann", "6", "newt"} in [set(row.values()) for row in result.solutions[0]]


def test_a_list_that_is_not_in_that_order_pairs_nothing():
    story = "Ann, Tom and Sue are cousins. They are aged 6, 5 and 7, not necessarily in that order."
    assert cluework.solve(story + PETS + "The oldest has the cat. The youngest has the dog.").count == 6
