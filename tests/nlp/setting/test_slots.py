"""Categories that the clues keep a frame for, and others that only the clues show."""

import cluework
from tests.nlp.support import sets_of, value_sets

LISTS = "Names: Ada, Bo, Cy\nPets: cat, dog, fish\n"


def test_a_category_with_its_own_slot_joins_those_that_are_set_out():
    text = (
        LISTS + "1. Ada drinks tea.\n2. The cat owner drinks milk.\n3. Bo drinks juice.\n4. The dog owner drinks tea."
    )
    assert value_sets(text) == sets_of("Ada, Bo, Cy", "cat, dog, fish", "tea, milk, juice")
    assert cluework.solve(text).status == "unique"


def test_a_list_of_headings_is_no_category():
    text = f"Attributes: name, pet, drink\n{LISTS}1. Ada has the cat.\n2. Bo does not have the dog."
    assert value_sets(text) == sets_of("Ada, Bo, Cy", "cat, dog, fish")


def test_arriving_and_leaving_are_two_orders():
    result = cluework.solve(
        "Al, Bo and Cy came to tea. Al arrived first. Bo arrived before Cy. Cy left first. Al left after Bo."
    )
    rows = {row["name"]: (row["arrive"], row["leave"]) for row in result.solutions[0]}
    assert (result.status, rows["Al"], rows["Cy"]) == ("unique", ("first", "third"), ("third", "first"))


def test_a_name_that_shares_the_verb_of_a_list_joins_it():
    text = (
        "Al, Bo and Cy and their cousin Di each have a pet: a cat, a dog, a fish and a newt."
        " Al has the cat. Bo has the dog. Cy does not have the fish."
    )
    assert value_sets(text) == sets_of("Al, Bo, Cy, Di", "cat, dog, fish, newt")


def test_what_only_one_does_marks_a_row():
    text = "Al, Bo and Cy sit in a row. Al is the only one who snores. The one who snores is first. Bo is next to Al."
    assert [row["name"] for row in cluework.solve(text).solutions[0]] == ["Al", "Bo", "Cy"]


def test_a_notice_is_no_puzzle():
    text = "Ann, Bo and Cy have the red, green and blue mugs. Ann has the red mug. Bo has the green mug. "
    assert cluework.solve(text + "Wash the mugs before Friday.").status == "unread"
    assert cluework.solve(text + "Which mug does Cy have?").status == "unique"
