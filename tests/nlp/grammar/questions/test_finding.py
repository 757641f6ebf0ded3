"""Options, suppositions, and answers where the grid is open."""

import pytest

import cluework
from tests.nlp.support import wordings

# The orders are Ada Bruno Cleo Dev, Ada Bruno Dev Cleo, and Ada Dev Bruno Cleo.
QUEUE = """Four people (Ada, Bruno, Cleo and Dev) stand in a queue.
Ada is first. Bruno is somewhere ahead of Cleo.

"""
OPTIONS = "\n(A) Ada is last.\n(B) Dev is second.\n(C) Ada is ahead of Dev.\n"


def answers(text):
    return [answer.answer for answer in cluework.solve(QUEUE + text).answers]


@wordings(
    {
        "Ada": ["Who is first?"],
        "Unknown": ["Who is second?", "Is Dev last?"],
        "No": ["Is Bruno last?", "Can Cleo be second?"],
        "Yes": ["Is Ada ahead of Cleo?", "Could Dev be second?"],
        "Dev": ["If Cleo is third, who is last?", "Suppose that Bruno is third. Who is second?"],
        "3": ["If Dev is second, in which position is Bruno?", "How many people are behind Ada?"],
    }
)
def test_an_answer_is_what_holds_in_every_solution(clue, meaning):
    assert answers(clue) == [meaning]


@wordings(
    {
        "C": ["Which of the following must be true?", "Which one of these is true?", "Options:", ""],
        "A": [
            "Which of the following cannot be true?",
            "Which of the following must be false?",
            "Each of the following could be true EXCEPT:",
        ],
    }
)
def test_options(clue, meaning):
    assert answers(clue + OPTIONS) == [meaning]


@pytest.mark.parametrize(
    "text",
    [
        "Which could be true?\nA. Ada is last.\nB. Dev is second.\nC. Cleo is second.",
        "Which could be true? (a) Ada is last. (b) Dev is second. (c) Cleo is second.",
        "Who could be second?\nA) Ada\nB) Dev\nC) Cleo",
        "If Dev is last, which of the following must be true?\nA. Cleo is second.\nB. Bruno is second.",
    ],
)
def test_ways_to_set_options_out(text):
    assert [answer.upper() for answer in answers(text)] == ["B"]


def test_an_option_that_is_not_understood_leaves_no_answer():
    result = cluework.solve(QUEUE + "Which must be true?\nA. Ada is first.\nB. Dev is opposite Cleo.")
    assert [answer.answer for answer in result.answers] in ([], ["Unknown"])
    assert "opposite" in {unread.word for unread in result.unread}


def test_options_and_suppositions_are_not_clues():
    assert cluework.solve(QUEUE + "If Dev is last, which must be true?" + OPTIONS).count == 3


def test_several_questions_are_answered_in_order():
    assert answers("Who is first? Is Bruno last? Can you work out the whole order?") == ["Ada", "No"]


def test_a_question_may_come_first():
    result = cluework.solve("Who is at the front?\n\n" + QUEUE)
    assert [(answer.question, answer.answer) for answer in result.answers] == [("Who is at the front?", "Ada")]


def test_the_question_may_say_which_way_the_order_runs():
    clues = (
        "Three books are stacked: an atlas, a novel and a diary. The atlas is below the novel. The diary is on top. "
    )
    result = cluework.solve(clues + "What is the order from the bottom up?")
    assert "atlas" in result.solutions[0][0].values()
