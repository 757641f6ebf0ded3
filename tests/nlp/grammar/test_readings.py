"""Ambiguous wordings: the usual reading comes first, and another is taken only with notice."""

import pytest

import cluework
from cluework.solver import notation
from cluework.solver.equivalence import difference
from tests.nlp.support import ROW, SALE, assert_refused, in_notation, read_clue, rows_of

STREET = "Three houses stand in a row.\nNames: Ada, Bruno, Cleo\nPets: cat, dog, ferret\n\n"


@pytest.mark.parametrize(
    ("clue", "usual", "other"),
    [
        ("Ada is left of Bruno.", "house(Ada) < house(Bruno)", "house(Ada) + 1 == house(Bruno)"),
        (
            "Bruno is between Ada and Cleo.",
            "(house(Ada) < house(Bruno)) == (house(Bruno) < house(Cleo))",
            "abs(house(Ada) - house(Bruno)) == 1 and abs(house(Cleo) - house(Bruno)) == 1",
        ),
        (
            "Ada either drinks tea or keeps the cat.",
            "same(Ada, tea) != same(Ada, cat)",
            "same(Ada, tea) or same(Ada, cat)",
        ),
        ("Neither Ada nor the vet drinks tea.", "distinct(Ada, vet, tea)", "not same(Ada, tea) and not same(vet, tea)"),
        ("Ada lives at the end.", "house(Ada) == 1 or house(Ada) == 5", "house(Ada) == 5"),
    ],
)
def test_readings_are_ranked(clue, usual, other):
    grid, read = read_clue(ROW, clue)

    def agreeing(meaning):
        relation = notation.read(in_notation(meaning, ROW), grid)
        return [difference(grid, reading.relation, relation) is None for reading in read.readings]

    assert agreeing(usual)[0]
    assert any(agreeing(other)[1:])


@pytest.mark.parametrize(
    "clue", ["Ada lives next to Bruno.", "Ada is somewhere left of Bruno.", "Ada is directly left of Bruno."]
)
def test_a_plain_wording_has_one_reading(clue):
    _, read = read_clue(ROW, clue)
    assert len({reading.relation for reading in read.readings}) == 1


def test_the_usual_reading_stands_where_it_gives_one_solution():
    result = cluework.solve(STREET + "Ada is left of Bruno. Cleo is in the middle. Ada has the cat. Cleo has the dog.")
    assert result.status == "unique"
    assert [row["Names"] for row in result.solutions[0]] == ["Ada", "Cleo", "Bruno"]


def test_a_tighter_reading_of_a_small_draft_is_offered_and_not_taken():
    result = cluework.solve(STREET + "Ada has the cat. Cleo has the dog. Ada is left of Bruno. Cleo is not first.")
    assert (result.status, result.count) == ("multiple", 2)
    assert result.assumptions[-1].clue == 2
    assert "immediately left of" in result.assumptions[-1].message


def test_no_reading_is_invented_to_force_one_solution():
    result = cluework.solve(STREET + "Ada has the cat. Cleo has the dog. Ada is next to Bruno. Cleo is last.")
    assert (result.status, result.count) == ("multiple", 2)


PARTY = "Names: Alice, Henry, Oliver\nPets: cat, dog, ferret\n\n"


def test_gender_from_a_first_name_is_an_assumption():
    result = cluework.solve(PARTY + "1. The girl keeps the cat.\n2. Henry does not keep the dog.")
    assert result.status == "unique"
    assert frozenset({"Alice", "cat"}) in rows_of(result).pop()
    assert result.assumptions


def test_gender_from_the_text_outweighs_the_name():
    text = "Names: Mr. Alice, Ms. Henry, Mr. Oliver\nPets: cat, dog, ferret\n\n"
    result = cluework.solve(text + "1. The woman keeps the cat.\n2. Mr. Oliver does not keep the dog.")
    assert result.status == "unique"
    assert frozenset({"Ms. Henry", "cat"}) in rows_of(result).pop()


def test_a_pronoun_reaches_into_the_sentence_before():
    result = cluework.solve(PARTY + "1. Henry does not keep the dog. He does not keep the cat.\n2. Alice has the dog.")
    assert result.status == "unique"
    assert frozenset({"Henry", "ferret"}) in rows_of(result).pop()


def test_a_value_that_drops_out_of_a_clue_is_no_proof_of_several_solutions():
    result = cluework.solve("Names: Ada, Bo, Cy\nPets: cat, dog, newt\n1. Ada does not have the cat, nor Cy.")
    assert result.status == "partial"
    assert '"Cy"' in result.unread[0].reason


def test_parses_that_differ_only_in_which_value_stands_for_a_row_are_one():
    _, clue = read_clue(ROW, "The nurse with a cat is somewhere left of the pilot.")
    assert len(clue.readings) == 1


def test_a_reading_that_places_one_row_twice_is_refused():
    assert_refused(SALE, "Ada paid $30 at the outside.", None)
