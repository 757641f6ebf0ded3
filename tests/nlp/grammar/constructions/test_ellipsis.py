import pytest

import cluework
from tests.nlp.support import PEOPLE, ROW, assert_equivalent, assert_means, assert_refused, near_misses, read, wordings


@wordings(
    {
        "same(Ada, tea) and same(Bruno, milk) and same(Cleo, juice)": ["Ada drinks tea, Bruno milk and Cleo juice."],
        "not same(Ada, tea) and not same(Bruno, tea)": [
            "Ada hates tea, and Bruno does too.",
            "Ada shuns tea; so does Bruno.",
        ],
        "abs(house(Ada) - house(vet)) == 4": ["Ada is at one end and the vet at the other."],
    }
)
def test_what_is_left_out_is_what_was_said_before(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses([("Nor is Bruno.", None), ("So does Bruno.", None)])
def test_nothing_was_said_before(clue, word):
    assert_refused(ROW, clue, word)


def test_the_next_clue_may_echo_the_one_before():
    puzzle = read("1. Ada does not drink tea.\n2. Neither does Bruno.", categories=PEOPLE)
    assert_equivalent(puzzle.grid, puzzle.clues[1].readings[0].relation, 'not same("Bruno", "tea")')


@wordings(
    {
        "not same(Ada, tea) and not same(Bruno, tea) and not same(Dev, tea)": [
            "Ada does not drink tea, nor does Bruno, nor Dev.",
            "Ada never drinks tea, and neither does Bruno, nor Dev.",
        ],
    }
)
def test_a_third_subject_after_nor(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "not same(Ada, vet) and not same(Bruno, vet)": [
            "Ada is not the vet, and the same goes for Bruno.",
            "Ada is not the vet; the same is true of Bruno.",
        ],
    }
)
def test_the_same_goes_for_another(clue, meaning):
    assert_means(PEOPLE, clue, meaning)


@near_misses([("The same goes for Bruno.", None)])
def test_near_misses_of_the_same_goes_for_another(clue, word):
    assert_refused(PEOPLE, clue, word)


@wordings(
    {
        "house(Ada) < house(vet) and house(Bruno) < house(vet)": [
            "Ada lives left of the vet, as does Bruno.",
            "Ada lives left of the vet (as does Bruno).",
        ],
        "not same(Ada, vet) and not same(Ada, tea) and not same(Ada, cat)": [
            "Ada is not the vet, nor does she drink tea, nor keep the cat."
        ],
    }
)
def test_an_echo_after_as(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "not same(Ada, cat) and not same(Ada, dog) and not same(Bruno, cat) and not same(Bruno, dog)": [
            "Ada has neither the cat nor the dog, and neither has Bruno.",
            "Ada keeps neither the cat nor the dog, nor does Bruno.",
        ],
        "house(Ada) < 3 and house(Bruno) < 3": ["Ada lives in house 1 or house 2, and so does Bruno."],
        "not same(Ada, cat) and not same(Bruno, cat) and not same(Cleo, cat)": [
            "Ada does not keep the cat, nor does Bruno or Cleo."
        ],
        "not same(Ada, tea) and not same(Bruno, tea)": ["Ada avoids tea, and Bruno does likewise."],
        "house(Ada) > 1 and house(Ada) < 5 and house(Bruno) > 1 and house(Bruno) < 5": [
            "Ada lives right of house 1 but left of house 5, and so does Bruno."
        ],
    }
)
def test_an_echo_of_several_things(clue, meaning):
    assert_means(ROW, clue, meaning)


@pytest.mark.parametrize(
    ("clue", "count"),
    [
        ("Ada does not keep the cat. Or the dog.", 2),
        ("Ada does not keep the cat. Not the dog either.", 2),
        ("One of the girls keeps the cat, and another keeps the dog.", 2),
    ],
)
def test_one_more_of_the_same_kind(clue, count):
    result = cluework.solve(f"Names: Ada, Bruno, Clara\nPets: cat, dog, fish\n- {clue}")
    assert (result.status, result.count) == ("multiple", count)


def test_nothing_more_is_denied_where_nothing_was():
    result = cluework.solve("Names: Ada, Bruno, Clara\nPets: cat, dog, fish\n- Ada keeps the cat. Or the dog.")
    assert [one.text for one in result.unread] == ["Or the dog."]
