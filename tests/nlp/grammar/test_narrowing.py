import pytest

import cluework

SOLVED = "Names: Ada, Bruno, Cleo\nPets: cat, dog, fish\n1. Ada has the fish.\n2. Bruno does not have the dog.\n3. "


@pytest.mark.parametrize(
    "passage",
    [
        "Cleo gave her pet to Bruno.",
        "Bruno inherited Cleo's pet.",
        "Cleo's pet was stolen by Bruno.",
        "Bruno ended up with Ada's pet.",
        "Oops, I mixed up Ada and Cleo.",
        "Read cat for dog throughout.",
        "That was last year; things have changed.",
        "Gregory has the dog.",
    ],
)
def test_no_solution_is_proven_beside_a_passage_that_may_undo_the_clues(passage):
    result = cluework.solve(SOLVED + passage)
    assert result.status == "partial"
    assert [unread.text for unread in result.unread] == [passage]


@pytest.mark.parametrize("passage", ["Bruno is snorfier than the dog owner.", "Cleo is not as glumph as Ada."])
def test_the_solution_stands_beside_one_more_clue(passage):
    result = cluework.solve(SOLVED + passage)
    assert result.status == "unique"
    assert [unread.text for unread in result.unread] == [passage]


@pytest.mark.parametrize("passage", ["At noon those two swapped.", "Update: it was the dog.", "Later both traded."])
def test_nor_beside_story_that_changes_them(passage):
    assert cluework.solve(SOLVED.removesuffix("3. ") + passage).status == "partial"
