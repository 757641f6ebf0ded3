"""What follows a list of clues is a clue only if all of it is understood."""

import pytest

import cluework

PUZZLE = "Names: Ada, Bo, Cy\nPets: cat, dog, newt\n1. Ada has the cat.\n2. Bo does not have the cat.\n"


@pytest.mark.parametrize(
    "afterword",
    [
        "Compare yours against ours: Bo has the dog.",
        "Posted by quizfan7: too easy, Bo has the dog",
        'To show the notation, "Bo/dog" would mean that Bo has the dog.',
    ],
)
def test_words_that_may_make_it_an_answer_keep_it_out(afterword):
    assert cluework.solve(PUZZLE + afterword).count == 2


@pytest.mark.parametrize("afterword", ["Also, Bo has the dog.", "Bo has the dog.", "Hint: Bo has the dog."])
def test_a_plain_statement_is_one_more_clue(afterword):
    assert cluework.solve(PUZZLE + afterword).status == "unique"


@pytest.mark.parametrize("rule", ["Each clue says the opposite of the truth.", "All the hints have been reversed."])
def test_clues_that_are_turned_round_prove_nothing(rule):
    assert cluework.solve(f"{rule}\n{PUZZLE}3. Bo has the dog.").status == "unread"


def test_a_clue_inside_a_request_is_not_passed_over():
    story = "Three books are stacked: an atlas, a novel and a diary. The novel is above the diary.\n"
    plain = "List them from top to bottom."
    hidden = "List them from top to bottom, bearing in mind that I put the atlas underneath all the rest."
    assert plain not in [one.text for one in cluework.solve(story + plain).unread]
    assert hidden in [one.text for one in cluework.solve(story + hidden).unread]


def test_whoever_joins_the_line_makes_it_longer():
    story = "Eve joined the end of a line of four people. The others are Ada, Bo, Cy and Di.\n"
    assert cluework.solve(story + "Ada is ahead of Bo. Cy is behind Bo. Di is first.").status == "partial"
