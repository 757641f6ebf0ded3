import pytest

import cluework

LISTS = "Names: Kit, Sam, Jo\nPets: cat, dog, fish\n"
CLUES = "\n1. The girl has the dog.\n2. Kit does not have the fish.\nWho has the fish?"


@pytest.mark.parametrize(
    "statement", ["Kit and Sam are the boys.", "The boys are Kit and Sam.", "Jo is the only girl."]
)
def test_the_text_says_who_has_which_gender(statement):
    result = cluework.solve(LISTS + statement + CLUES)
    assert [one.answer for one in result.answers] == ["Sam"]


def test_to_meet_boys_is_not_to_be_them():
    assert cluework.solve(LISTS + "Kit and Sam met the boys." + CLUES).status != "unique"
