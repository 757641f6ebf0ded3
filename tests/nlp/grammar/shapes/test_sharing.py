"""Clues about values that rows share."""

import pytest

import cluework
from tests.nlp.grammar.shapes.shaped import TEAMS, assert_means, assert_unread, under

GIRLS, BOYS = ("Ada", "Cleo", "Elsa"), ("Bruno", "Dev", "Felix")


def count(names, team):
    return f"count({', '.join(f'same({name}, {team})' for name in names)})"


MEANINGS = under(
    TEAMS,
    {
        "team(Ada) == team(Bruno)": [
            "Ada and Bruno are on the same team.",
            "Ada is with Bruno.",
            "Ada and Bruno are teammates.",
        ],
        "team(Ada) != team(Bruno)": ["Ada is on a different team from Bruno.", "Ada and Bruno are not together."],
        "team(Ada) == team(Bruno) == team(Cleo)": ["Ada, Bruno and Cleo are on the same team."],
        "same(Ada, red) and same(Bruno, red)": ["Ada and Bruno are on the red team."],
        "same(Ada, blue)": ["Ada is not on the red team.", "The red team does not have Ada."],
        f"{count(GIRLS + BOYS, 'red')} == 2": [
            "Exactly two people are on the red team.",
            "The red team has two members.",
        ],
        f"same(Ada, red) and {count(GIRLS + BOYS, 'red')} == 1": ["Only Ada is on the red team."],
        f"same(Ada, red) and same(Bruno, red) and {count(GIRLS + BOYS, 'red')} == 2": [
            "Ada is on the red team with only Bruno."
        ],
        f"{count(GIRLS + BOYS, 'red')} > 3": ["The red team has more members than the blue team."],
    },
)


@pytest.mark.parametrize(("story", "clue", "meaning"), MEANINGS, ids=[clue for _, clue, _ in MEANINGS])
def test_a_shared_value_describes_rows(story, clue, meaning):
    assert_means(story, clue, meaning)


def test_the_same_is_not_taken_for_one_row():
    assert_unread(f"{TEAMS}\nPets: cat, dog, ferret, parrot, rabbit, toad", "Ada is in the same place as the cat.")


@pytest.mark.parametrize("clue", ["Ada is not the only one on the red team.", "Not only Ada is on the red team."])
def test_only_is_never_passed_over_where_rows_share(clue):
    assert_unread(TEAMS, clue)


@pytest.mark.parametrize(
    ("clue", "count"),
    [
        ("If one of Al and Bo had soup, Cy had salad.", 1),
        ("Cy had salad if one of Al, Bo and Di had soup.", 1),
        ("Unless one of Al and Bo had soup, Cy had salad.", 2),
        ("If exactly one of Al and Bo had soup, Cy had salad.", 2),
    ],
)
def test_one_of_them_is_any_one_in_a_condition(clue, count):
    lunch = "Al, Bo, Cy and Di each had either soup or salad.\n1. Al had soup.\n2. Bo had soup.\n3. Di had salad.\n4. "
    result = cluework.solve(lunch + clue)
    assert (result.count, list(result.unread)) == (count, [])
