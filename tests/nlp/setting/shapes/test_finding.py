"""Texts that only look as if they had a shape, and the quotas that a text states."""

import pytest

from cluework.solver.grid import Quota
from tests.nlp.grammar.shapes.shaped import SIX, TEAMS, text_of
from tests.nlp.support import read

LISTS = "Names: Ada, Bruno, Cleo, Dev\nPets: cat, dog, ferret, parrot\nSeats: 1, 2, 3, 4\n"
CLUES = "1. Ada sits next to Bruno.\n2. Cleo keeps the cat.\n3. The dog's owner is left of Dev."


@pytest.mark.parametrize(
    "story",
    [
        "Four children stand in a line on the beach.",
        "They live around the corner from the station.",
        "They sit at a long table, and you see them from the opposite side of the table.",
        "There were no ties.",
        "Their houses stand side by side, as seen from across the street.",
        "Each year one started rowing around noon.",
        "Each has one of four pets.",
        "Match each to his or her two favourites.",
        "No pet is used more than once.",
        "Two weeks ago they joined two teams of volunteers.",
        "The poem has two lines.",
        "They all face north.",
        "We drew the four players in the front row.",
    ],
)
def test_a_story_that_states_no_shape_leaves_the_grid_as_it_is(story):
    grid = read(f"{story}\n{LISTS}{CLUES}").grid
    assert (grid.size, grid.layout) == (4, None)
    assert not any(category.shared for category in grid.categories)


@pytest.mark.parametrize(
    ("story", "quota"),
    [
        (TEAMS, Quota(1, None)),
        (f"{SIX} form two teams of three, red and blue.", Quota(3, 3)),
        (f"{SIX} are divided equally into two teams, red and blue.", Quota(3, 3)),
        (f"{TEAMS} Each team has at least two members.", Quota(2, None)),
        (f"{TEAMS} No team has more than four members.", Quota(1, 4)),
        (f"{TEAMS} There are two to four people on each team.", Quota(2, 4)),
        (f"{TEAMS} Each team has more than one member.", Quota(2, None)),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_a_quota_is_taken_from_the_story(story, quota):
    assert read(text_of(story, "Ada is on the red team.")).grid.by_name["team"].quota == quota
