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


def test_a_note_of_genders_among_the_clues_is_read():
    text = "Names: Pat, Sam, Lou\nPets: cat, dog, newt\n1. A girl has the cat.\n2. Sam has the dog.\n"
    result = cluework.solve(text + "3. Pat and Sam are girls; Lou is a boy.")
    assert (result.status, result.unread) == ("unique", [])
