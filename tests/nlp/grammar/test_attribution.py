import pytest

import cluework
from tests.nlp.support import ROW, assert_equivalent, assert_means, assert_refused, near_misses, read, wordings


@wordings(
    {
        "same(Ada, tea)": [
            "Ada: I drink tea.",
            '"I drink tea," said Ada.',
            "Bruno says that Ada drinks tea.",
            "From the notes we can see that Ada drinks tea.",
        ],
        "house(red) == 3": ["Red house: This house is in the middle."],
    }
)
def test_what_is_said_is_the_clue(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses([("Nobody would say that Ada drinks tea.", None), ("Bruno hopes that Ada drinks tea.", "hopes")])
def test_near_misses(clue, word):
    assert_refused(ROW, clue, word)


def test_a_name_as_a_heading_says_who_speaks():
    assert_means(ROW, "Ada: If Bruno drinks tea, then Cleo has the cat.", "not same(Bruno, tea) or same(Cleo, cat)")


def test_a_heading_like_one_that_speaks_is_no_subject():
    doors = {"place": ["1", "2", "3"], "door": ["oak", "iron", "glass"], "room": ["hall", "vault", "cellar"]}
    puzzle = read("Oak: This door is first.\nIron: The vault is not last.", categories=doors)
    assert_equivalent(puzzle.grid, puzzle.clues[1].readings[0].relation, 'not same("vault", "3")')


@pytest.mark.parametrize("opening", ["We are Ada (that's me), Bo and Cy.", "My name is Ada, and I am with Bo and Cy."])
def test_a_narrator_who_gives_a_name_is_that_row(opening):
    text = f"{opening}\n1. I don't have the cat or the dog.\n2. Bo doesn't have the cat.\nWho has the newt?"
    categories = {"name": ["Ada", "Bo", "Cy"], "pet": ["cat", "dog", "newt"]}
    assert cluework.solve(text, categories=categories).answers[0].answer == "Ada"


def test_a_quotation_that_ends_in_a_full_stop_keeps_its_speaker():
    text = "Ann, Bill and Carol own a cat, a dog and a fish.\n"
    text += '"I do not have the dog." said Ann. "Mine is the fish!" shouted Bill.'
    assert cluework.solve(text + "\nWho owns the dog?").answers[0].answer == "Carol"
