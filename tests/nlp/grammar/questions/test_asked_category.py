"""A question is answered from the category that it asks for, or not at all."""

import pytest

import cluework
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


STAFF = """Names: Tom, Ann, Raj
Jobs: vet, cook, pilot
Ages: 20, 25, 30
1. Tom is the vet and is 30.
2. Ann is the cook and is 20.
"""


@pytest.mark.parametrize(
    "question",
    [
        "What is Tom's middle name?",
        "What is the vet's surname?",
        "What is the vet's nickname?",
        "What was Ann's first job?",
        "What was Ann's old job?",
        "How old will Tom be next year?",
        "How old was Tom when he became a vet?",
        "How old will Tom be when Ann is 30?",
        "How many months old is Tom?",
        "How long has Tom been a vet?",
        "How much does Tom earn?",
        "Who works for the pilot?",
        "Who is married to the cook?",
    ],
)
def test_another_name_time_unit_or_person_is_not_in_the_grid(question):
    assert_unread(STAFF, question)


@pytest.mark.parametrize(
    ("names", "question", "expected"),
    [
        ("Raj", "How many years old is Tom?", "30"),
        ("Raj", "Who works as the pilot?", "Raj"),
        ("Raj Patel", "What is the pilot's name?", "Raj Patel"),
        ("Raj\nNicknames: Ace, Bud, Zip\nThe vet is Zip. Ann is Bud.", "What is the vet's nickname?", "Zip"),
    ],
)
def test_what_the_grid_does_hold_is_answered(names, question, expected):
    assert answers(STAFF.replace("Raj", names), question) == [expected]


@pytest.mark.parametrize(
    "question",
    [
        "What is Gus's phone number?",
        "What is Gus's height?",
        "What pet does Gus's friend have?",
        "How long did Gus stay?",
        "When did Gus leave?",
        "Which month did Gus come?",
    ],
)
def test_the_only_category_that_is_left_does_not_stand_in(question):
    assert_unread("Names: Gus, Hana\nPets: cat, dog\nTimes: 9:00, 10:00\nGus has the cat and came at 9:00.\n", question)


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("What is the coach's name in cabin 2?", ["Kim"]),
        ("What is the name of the coach in cabin 2?", ["Kim"]),
        ("Who is in cabin 2?", ["Tom"]),
        ("When does Tom eat?", []),
    ],
)
def test_no_other_list_stands_in_for_the_one_that_is_asked_for(question, expected):
    lists = "Name: Mira, Tom, Zoe\nCoach: Pat, Lee, Kim\nCabin: 1, 2, 3\n"
    clues = "Mira is in cabin 1. Tom is in cabin 2. Pat is in cabin 3. Lee is in cabin 1.\n"
    assert [one.answer for one in cluework.solve(lists + clues + question).answers] == expected


@pytest.mark.parametrize(
    ("question", "expected"),
    [("What is Jo's pony called?", "Dusty"), ("Which pony is Jo's?", "Dusty"), ("What colour is Jo's pony?", "bay")],
)
def test_a_noun_asks_for_the_list_that_it_heads(question, expected):
    puzzle = "Riders: Jo, Kit\nPonies: Biscuit, Dusty\nColours of pony: bay, grey\n"
    assert answers(f"{puzzle}Jo rides the bay pony. Kit rides Biscuit.\n", question) == [expected]


@pytest.mark.parametrize("question", ["Who pays under $300?", "Who pays below $300?"])
def test_a_bound_asks_for_all_who_are_beyond_it(question):
    assert answers(STREET, question) == [["Ben", "Dev"]]
