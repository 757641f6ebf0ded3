"""Two orders of the same people."""

import pytest

import cluework


@pytest.mark.parametrize(
    "text",
    [
        (
            "Ann, Ben and Cy queued in the morning and in the evening. In the morning Ann was ahead of Ben. In "
            "the evening Ben was ahead of Cy. Who was first in the evening?"
        ),
        (
            "Ann, Ben and Cy are ranked at chess and at golf. Ann is better than Ben at chess. Ben is better than"
            " Cy at golf. Who is the best at chess?"
        ),
    ],
)
def test_a_clue_speaks_of_the_contest_that_it_names(text):
    result = cluework.solve(text)
    assert (result.status, result.count, result.answers[0].answer) == ("multiple", 9, "Unknown")


@pytest.mark.parametrize(
    ("first", "second", "status"),
    [
        ("in round one", "in round two", "partial"),
        ("last year", "this year", "partial"),
        ("this year", "this year", "unique"),
    ],
)
def test_two_occasions_are_not_put_in_one_order(first, second, status):
    text = f"Ann, Ben and Cy raced. Ann finished ahead of Ben {first}. Ben finished ahead of Cy {second}. Who won?"
    assert cluework.solve(text).status == status
