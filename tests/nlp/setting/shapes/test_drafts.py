import pytest

from cluework.service.engine import solve

ACROSS = "Name    Pet    Town\nAda     cat    York\nBruno   dog    Bath\nCleo    fish   St Ives"
NUMBERED = "Name Pet Town\n1. Ada cat York\n2. Bruno dog Bath\n3. Cleo fish Ely"
STACKED = "Name\n1st - Ada\n2nd - Bruno\n3rd - Cleo\n\nPet\n1st - cat\n2nd - dog\n3rd - fish"
CLUES = "Clues:\n- Cleo is two places above the cat.\n"


def text(table, rule="Only one entry in each column is correctly positioned.", clues=CLUES):
    return f"The results of a show were misprinted. {rule}\n\n{table}\n\n{clues}"


@pytest.mark.parametrize(("table", "count"), [(ACROSS, 3), (NUMBERED, 3), (STACKED, 1)])
def test_one_entry_of_each_column_stays_in_its_place(table, count):
    result = solve(text(table))
    assert (result.count, result.unread) == (count, [])
    assert {tuple((row["Name"], row["Pet"]) for row in rows) for rows in result.solutions} == {
        (("Cleo", "fish"), ("Bruno", "dog"), ("Ada", "cat"))
    }


def test_no_entry_may_be_in_its_place():
    result = solve(text(STACKED, "No item in any list is in the right place."))
    assert [(row["Name"], row["Pet"]) for row in result.solutions[0]] == [
        ("Cleo", "dog"),
        ("Ada", "fish"),
        ("Bruno", "cat"),
    ]


def test_a_bound_is_not_taken_for_a_count():
    assert solve(text(ACROSS, "At least one entry in each column is correctly positioned.")).unread


def test_its_own_categories_may_be_sent_back():
    first = solve(text(STACKED))
    again = solve(text(STACKED), categories={one.name: one.values for one in first.categories}, explain=True)
    assert (again.status, again.solutions) == ("unique", first.solutions)
    assert again.steps
