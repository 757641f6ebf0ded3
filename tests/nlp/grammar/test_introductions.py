import pytest

from cluework.solver.relations import TRUE
from tests.nlp.support import read

LISTS = "Three friends each own a pet.\nNames: Ada, Bruno, Clara\nPets: cat, dog, newt\n1. Ada has the cat.\n2. "


@pytest.mark.parametrize(
    "clue",
    [
        "The other pet is a newt.",
        "A newt was also bought.",
        "There is also a newt.",
        "The third friend is Clara.",
        "Clara is one of the friends.",
        "The others are Bruno and Clara.",
    ],
)
def test_a_value_is_only_made_known(clue):
    puzzle = read(LISTS + clue)
    assert not puzzle.unread
    assert puzzle.clues[-1].readings[0].relation == TRUE


@pytest.mark.parametrize(
    "clue", ["Clara has a gecko.", "Clara has no pet.", "Clara has Bruno's pet.", "The newt escaped."]
)
def test_anything_more_is_not_passed_over(clue):
    assert [one.passage.text for one in read(LISTS + clue).unread] == [clue]
