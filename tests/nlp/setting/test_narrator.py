"""The row that a list of people leaves out."""

import pytest

import cluework

DISHES = " The dishes were soup, ribs, salad and pie. "


@pytest.mark.parametrize(
    ("story", "clues", "who"),
    [
        ("I went to lunch with Carl, Dina and Fay.", "I did not have the pie.", "I"),
        ("You are at lunch with Carl, Dina and Fay.", "You do not have the pie.", "You"),
        ("Walter was late. Carl, Dina and Fay had begun.", "Walter did not have the pie.", "Walter"),
        ("Mrs. Dunn was late. Carl, Dina and Fay had begun.", "Mrs. Dunn did not have the pie.", "Mrs. Dunn"),
    ],
)
def test_the_one_who_is_apart_fills_the_row_that_is_left(story, clues, who):
    result = cluework.solve(f"{story}{DISHES}Carl had the soup. Dina had the ribs. {clues}")
    assert result.status == "unique"
    assert {who, "salad"} in [set(row.values()) for row in result.solutions[0]]


def test_a_narrator_who_only_remembers_is_no_row():
    result = cluework.solve(
        f"I know that Carl, Dina and Fay went to lunch with a stranger.{DISHES}"
        "I remember that Carl had the soup. Dina had the ribs. Fay did not have the pie."
    )
    assert not any("I" in category.values for category in result.categories)
