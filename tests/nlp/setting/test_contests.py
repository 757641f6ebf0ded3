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
    ("first", "second"),
    [
        ("in round one", "in round 2"),
        ("in the first race", "in the 2nd race"),
        ("last year", "this year"),
        ("in the morning", "in the afternoon"),
        ("on day one", "on day two"),
        ("yesterday", "today"),
        ("in 2019", "in 2020"),
    ],
)
def test_each_occasion_has_an_order_of_its_own(first, second):
    text = (
        f"Ann, Ben and Cy raced twice. Ann finished ahead of Ben {first}. Ben finished ahead of Cy {first}. "
        f"Cy came first {second}. Ben was last {second}. Who was second {second}?"
    )
    result = cluework.solve(text)
    assert (result.status, result.answers[0].answer) == ("unique", "Ann")


def test_one_occasion_has_one_order():
    text = "Ann, Ben and Cy raced. Ann finished ahead of Ben this year. Ben finished ahead of Cy this year. Who won?"
    assert cluework.solve(text).answers[0].answer == "Ann"


def test_two_occasions_are_not_put_in_one_listed_order():
    text = "Names: Ann, Ben, Cy\nPlaces: 1st, 2nd, 3rd\nAnn beat Ben in round one. Ben beat Cy in round two."
    assert cluework.solve(text).status == "partial"


def test_races_that_each_have_a_winner_are_no_contests():
    text = (
        "Ann, Ben and Cy each won one of three races. Ann won the first race. The winner of the second race was not Cy."
    )
    assert sum(category.ordered for category in cluework.parse(text).categories) < 2


def test_story_that_compares_the_contests_is_a_clue():
    text = (
        "Ann, Ben and Cy ran two races. Nobody finished in the same place in both races.\n"
        "1. Ann beat Ben in race one.\n2. Ben beat Cy in race one.\n3. Cy won race two."
    )
    assert cluework.solve(text).status == "unique"


def test_games_of_which_each_row_has_one_are_no_contests():
    text = (
        "Ava, Bill and Cora each refereed one of three games. "
        "Ava refereed the first game, before Bill. The referee of the second game worked earlier than Cora."
    )
    assert sum(category.ordered for category in cluework.parse(text).categories) < 2
