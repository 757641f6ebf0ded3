"""One puzzle under different openings."""

import pytest

import cluework

CLUES = """
1. Amy Jones didn't get the cat or the bird.
2. The boy who got the dog is the oldest.
3. Ben, whose last name is not Smith or Brown, is older than Dan.
4. The girl who got the fish is 8.
5. Dan, who is 9, didn't get the cat.
6. Carla's last name isn't Smith.
"""
ROWS = ["Amy Jones fish 8", "Ben White dog 11", "Carla Brown cat 10", "Dan Smith bird 9"]


@pytest.mark.parametrize(
    "opening",
    [
        (
            "Girls: Amy, Carla\nBoys: Ben, Dan\nLast names: Brown, Jones, Smith, White\nAges: 8, 9, 10, 11\nPets: "
            "cat, dog, fish, bird"
        ),
        (
            "Four children (Amy, Ben, Carla and Dan) from four families (last names Brown, Jones, Smith and "
            "White) are aged 8, 9, 10 and 11. Each got a pet (cat, dog, fish or bird)."
        ),
        (
            "Four children (Amy/Ben/Carla/Dan) have different surnames (Brown/Jones/Smith/White), ages "
            "(8/9/10/11) and pets (cat/dog/fish/bird)."
        ),
        (
            "Four children {Amy, Ben, Carla, Dan} have different surnames {Brown, Jones, Smith, White}, ages {8, "
            "9, 10, 11} and pets {cat, dog, fish, bird}."
        ),
        (
            "Amy, Ben, Carla and Dan each got a pet. From the clues, determine each child's full name (one last "
            "name is White), age (8, 9, 10 or 11) and pet."
        ),
        (
            "Amy, Ben, Carla and Dan are between 8 and 11 years old (no two the same age). Their last names are "
            "Brown, Jones, Smith and White. They got a cat, a dog, a fish and a bird."
        ),
    ],
)
def test_each_opening_gives_the_same_rows(opening):
    result = cluework.solve(opening + CLUES)
    assert result.status == "unique"
    assert {frozenset(row.values()) for row in result.solutions[0]} == {frozenset(row.split()) for row in ROWS}


def test_a_range_of_days_joins_lists_that_have_other_numbers():
    result = cluework.solve(
        "Al sold three cars this week, one each day from Monday to Wednesday.\nMakes: Ford, Kia, Audi\n"
        "Years: 2001, 2005, 2009\nThe Ford was sold on Monday. The Kia is from 2001. The 2009 one sold on Wednesday."
    )
    assert (result.status, list(result.solutions[0][1].values())) == ("unique", ["Tuesday", "Kia", "2001"])


def test_two_kinds_of_colour_keep_their_nouns():
    text = "Al, Bo and Cy have eye colours (blue, brown, green) and hair colours (black, brown, red)."
    text += " Al has brown eyes. Bo has brown hair. The one with green eyes has red hair."
    assert [one.name for one in cluework.solve(text).categories] == ["name", "eye colour", "hair colour"]


def test_items_may_open_with_ordinals_that_are_no_places():
    result = cluework.solve(
        "Al, Bo, Cy and Will are on a team. They play first base, second base, left field and right field.\n"
        "1. Will plays first base.\n2. Bo plays right field.\n3. Al does not play second base.\nWho plays left field?"
    )
    assert (result.status, result.answers[0].answer) == ("unique", "Al")
