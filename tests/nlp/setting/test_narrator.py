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


def test_a_narrator_who_is_already_a_value_is_not_added_again():
    result = cluework.solve(
        "Gran baked four pies, one for herself and one each for Pa, Lenny and me. There was a plum, a cherry, a lemon"
        " and a peach. She ate the peach one at once. Pa doesn't like cherry so he didn't have that. Lenny begged me"
        " for a bite of my lemon one. Which pie did Lenny have?"
    )
    assert result.categories
    assert all(len(set(one.values)) == len(one.values) for one in result.categories)
