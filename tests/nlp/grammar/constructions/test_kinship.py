import pytest

import cluework
from tests.nlp.support import (
    PEOPLE,
    RACE,
    ROW,
    assert_equivalent,
    assert_means,
    assert_refused,
    in_notation,
    near_misses,
    read,
    wordings,
)


@wordings(
    {
        "not same(Ada, vet)": [
            "Ada is the vet's sister.",
            "Ada is a cousin of the vet.",
            "The vet is Ada's teacher.",
            "Ada has never met the vet.",
            "Ada went jogging with the vet.",
        ],
        "not same(Ada, tea)": [
            "Ada's dentist drinks tea.",
            "Ada's best friend drinks tea.",
            "Ada has a friend who drinks tea.",
        ],
        "distinct(Ada, Bruno, vet, pilot)": ["Ada and the vet played cards with Bruno and the pilot."],
        "same(Ada, parrot) and same(Ada, red)": ["Ada and her parrot live in the red house."],
    }
)
def test_a_relative_is_someone_else(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses([("Ada sold her cat to Bruno.", None), ("Ada is Bruno's sister.", None)])
def test_near_misses(clue, word):
    assert_refused(ROW, clue, word)


@near_misses([("Dev's mother was upset that he spilled his tea.", None)])
def test_a_fact_about_someone_whose_kin_is_the_subject(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {
        "not same(Ada, 1st)": ["Ada is the winner's sister.", "Ada is the winner's best friend."],
    }
)
def test_the_kin_of_whoever_has_a_place(clue, meaning):
    assert_means(RACE, clue, meaning)


@pytest.mark.parametrize("clue", ["Ann's son has the cat.", "Ann has a son."])
def test_a_son_is_one_of_the_boys(clue):
    lists = "Mothers: Ann, Beth, Carol\nChildren: Tom, Lucy, Kate\nPets: cat, dog, newt\n1. "
    assert 'same("Ann", "Tom")' in cluework.parse(lists + clue).clues[0].relation


def test_the_names_of_dogs_make_no_couples():
    lists = "Owners: Alice, Bert, Clara\nDogs: Rex, Bella, Daisy\nAges: 2, 3, 4\n1. "
    assert cluework.parse(lists + "Daisy's owner is Bert's wife.").clues[0].relation.startswith("distinct")


def test_where_each_row_has_a_son_and_a_daughter_a_sister_shares_it():
    lists = "Sons: Joe, Ken, Lou\nDaughters: Sue, Tia, Una\nPets: cat, dog, newt\n1. "
    assert cluework.parse(lists + "Tia is Ken's sister.").clues[0].relation == 'same("Tia", "Ken")'


@wordings(
    {
        "not same(Ada, vet) and not same(Ada, tea) and not same(vet, tea)": [
            "Ada and her oldest friend, the vet, both hate tea.",
            "Ada and her cousin, the vet, do not drink tea.",
        ],
    }
)
def test_kin_who_are_named_too(clue, meaning):
    assert_means(PEOPLE, clue, meaning)


CAMP = "Three kids went camping.\nKids: Ada, Bruno, Clara\nSurnames: Lee, Moss, Nash\nSnacks: figs, nuts, plums\n- "
PARK = "Mothers: Ann, Beth, Carol\nChildren: Tom, Lucy, Katie\nToys: ball, kite, hoop\n- "


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        (CAMP + "Mrs. Lee packed nuts for her son.", "same(Lee, nuts) and same(Lee, Bruno)"),
        (CAMP + "Mr. Lee brought his daughter Clara.", "same(Lee, Clara)"),
        (CAMP + "Miss Lee has the nuts.", "same(Lee, nuts) and not same(Lee, Bruno)"),
        (PARK + "Ann sat with the mother of Tom.", "not same(Ann, Tom)"),
        (PARK + "Ann is Tom's godmother.", "not same(Ann, Tom)"),
        (PARK + "Ann is the mother of Tom.", "same(Ann, Tom)"),
    ],
)
def test_parents_of_the_rows(text, meaning):
    puzzle = read(text)
    assert_equivalent(puzzle.grid, puzzle.clues[0].readings[0].relation, in_notation(meaning, {"none": []}))
