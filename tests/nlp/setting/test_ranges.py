"""Categories that are given by their ends, or by a start and a step."""

import pytest

import cluework
from tests.nlp.support import sets_of, value_sets

CLUES = "\n1. Ada comes before Bo.\n2. Cy comes after Dev."


@pytest.mark.parametrize(
    ("story", "values"),
    [
        ("are seen every half hour from 9:00 to 10:30", "9:00, 9:30, 10:00, 10:30"),
        ("are seen 20 minutes apart, from 2 pm to 3 pm", "2:00 pm, 2:20 pm, 2:40 pm, 3:00 pm"),
        ("cook on four consecutive days, starting on Friday", "Friday, Saturday, Sunday, Monday"),
        ("travel in four successive months, beginning in March", "March, April, May, June"),
        ("sing at a fair that runs from 20-23 May", "20th, 21st, 22nd, 23rd"),
    ],
)
def test_a_range_gives_every_step(story, values):
    assert sets_of(values) <= value_sets(f"Ada, Bo, Cy and Dev {story}.{CLUES}")


def test_ends_that_are_no_whole_number_of_steps_apart_give_no_range():
    found = value_sets(f"Ada, Bo, Cy and Dev are seen from 9:00 to 12:45.{CLUES}")
    assert not any("10:00" in values for values in found)


def test_a_different_weekday_is_one_of_five():
    text = "Ada, Bo, Cy, Dev and Eli each work on a different weekday.\n1. Ada works on Monday."
    assert sets_of("Monday, Tuesday, Wednesday, Thursday, Friday") <= value_sets(text)


def test_numbers_with_nothing_else_to_place_are_on_the_things_that_are_placed():
    result = cluework.solve(
        "Four balls numbered 1-4 lie in a row.\n1. The 3 ball is on the far left.\n"
        "2. The 1 ball is next to the 3 ball.\n3. The 4 ball is left of the 2 ball."
    )
    assert [row["number"] for row in result.solutions[0]] == ["3", "1", "4", "2"]
