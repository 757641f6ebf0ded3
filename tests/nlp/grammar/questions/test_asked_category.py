"""A question is answered from the category that it asks for, or not at all."""

import pytest

from tests.nlp.grammar.questions.support import STREET, answers, assert_unread


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Which tree does Ben have?", "elm"),
        ("What is Ben's last name?", "Bell"),
        ("What is the thief's full name?", "Cleo Cole"),
        ("How much does the cook pay?", "$300"),
        ("How much more does Cleo pay than Ben?", "$300"),
        ("What number is Cleo's house?", "3"),
        ("Whose neighbour has the oak?", "Ben"),
        ("How many people live between Ada and Dev?", "2"),
        ("Who lives at the ends?", ["Ada", "Dev"]),
    ],
)
def test_the_category_that_is_asked_for(question, expected):
    assert answers(STREET, question) == [expected]


@pytest.mark.parametrize(
    "question",
    [
        "Which friend drinks lemonade?",
        "How many houses has Ada?",
        "Which unit is the cook?",
        "How many years old is Ada?",
        "Who has the oak+?",
        "What colour is Ben's?",
        "How is Ada?",
        "Who is the tallest?",
        "Who is wary of tea?",
    ],
)
def test_no_other_category_stands_in(question):
    assert_unread(STREET, question)


def test_an_animal_goes_by_its_name():
    kennels = "Names: Max, Otto, Mabel\nBreeds: corgi, boxer, whippet\nToys: ball, rope, bone\n"
    clues = "1. Max is the corgi and has the ball.\n2. The dog with the rope is Otto.\n3. Otto is the boxer.\n"
    assert answers(kennels + clues, "Which dog has the ball?") == ["Max"]


def test_those_between_two_at_a_table_are_counted_one_way_round():
    table = "Four friends (Ann, Bo, Cy and Di) sit at a round table, facing the centre.\n"
    clues = "1. Ann sits opposite Bo.\n2. Cy sits to the immediate left of Ann.\n"
    assert answers(table + clues, "How many people sit between Cy and Di?") == ["1"]
