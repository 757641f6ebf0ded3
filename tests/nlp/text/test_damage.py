"""Files that were saved as Windows-1252, and do not say so."""

import pytest

import cluework
from cluework.nlp.text.damage import REMEDY


def solved(text):
    return cluework.solve(text.encode("cp1252").decode(errors="replace"))


def test_a_lost_letter_of_a_name_is_owned_and_stops_nothing():
    result = solved("Names: Zoë, René, Bo\nPets: cat, dog, fish\n1. Zoë has the cat.\n2. René doesn’t have the dog.")
    assert (result.status, result.basis) == ("unique", "inferred")
    assert {"Names": "Ren\ufffd", "Pets": "fish"} in result.solutions[0]
    assert REMEDY in result.assumptions[0].message


@pytest.mark.parametrize(
    "text",
    [
        "Names: Ada, Cy, Bo\nHours: 2½, 3, 4\n1. Ada worked 1 hour more than Cy.",
        "Names: Ada, Cy, Bo\nScores: –5, 3, 4\n1. Ada scored less than Cy.\n2. Cy scored less than Bo.",
        "Names: Ada, Cy, Bo\nPets: cat, dog, fish\n1. Ada has the cat.\n2. ¬ Bo has the dog.",
        "Names: Zoë, Zoé, Bo\nPets: cat, dog, fish\n1. Zoë has the cat.\n2. Zoé has the dog.",
        'Knights always tell the truth and knaves always lie. A says: "B is ¬ a knight." B says: "A is a knight."',
        "Ada, Bo and Cy must cross a bridge with one torch, two at a time. Ada takes 1 minute, Bo 2 minutes and Cy 5½"
        " minutes. What is the shortest time?",
    ],
)
def test_damage_that_may_change_the_meaning_is_declined_with_its_remedy(text):
    result = solved(text)
    assert result.status in ("partial", "unread")
    assert any(REMEDY in entry.reason for entry in result.unread)
