"""Questions with a short answer."""

import pytest

import cluework
from tests.nlp.support import wordings

PUZZLE = """Three houses stand in a row, numbered 1 to 3 from left to right.
Names: Ada, Bruno, Cleo
Drinks: juice, milk, tea
Pets: cat, dog, ferret

1. Ada lives in house 1 and drinks tea.
2. Bruno lives in house 2 and keeps the dog.
3. Cleo drinks milk and keeps the ferret.

"""


def answers(question):
    return [answer.answer for answer in cluework.solve(PUZZLE + question).answers]


@wordings(
    {
        "Ada": [
            "Who drinks tea?",
            "Who is the tea drinker?",
            "Which person keeps the cat?",
            "Who lives in the first house?",
            "Whose pet is the cat?",
            "Who lives directly left of Bruno?",
            "The question is who keeps the cat.",
            "Find out who drinks tea.",
            "Can you tell who keeps the cat?",
            "who keeps the cat",
        ],
        "juice": [
            "What does Bruno drink?",
            "What does the dog owner drink?",
            "Which drink is Bruno's?",
            "What is drunk in the middle house?",
        ],
        "ferret": ["What pet does Cleo keep?", "Which pet lives in house 3?", "What is Cleo's pet?"],
        "3": [
            "In which house does Cleo live?",
            "Which house has the ferret?",
            "Where does the milk drinker live?",
            "What is Cleo's position?",
        ],
        "Bruno": ["Who lives next to Ada?", "Who does Cleo live next to?", "Who lives between Ada and Cleo?"],
        "1": ["How many houses are between Ada and Cleo?"],
    }
)
def test_who_and_what(clue, meaning):
    assert answers(clue) == [meaning]


@wordings(
    {
        "Yes": [
            "Does Ada keep the cat?",
            "Is Bruno next to Cleo?",
            "Is the tea drinker somewhere left of the dog?",
            "Is it true that Cleo drinks milk?",
        ],
        "No": ["Does Ada keep the dog?", "Is Cleo in the first house?", "Does the cat owner drink juice?"],
    }
)
def test_yes_or_no(clue, meaning):
    assert answers(clue) == [meaning]


@pytest.mark.parametrize(
    "clue",
    [
        "Who drinks lemonade?",
        "Who lives opposite Ada?",
        "Why does Ada drink tea?",
        "Who is the funniest?",
        "How old is Ada?",
    ],
)
def test_near_misses_get_no_answer(clue):
    assert answers(clue) in ([], ["Unknown"])
