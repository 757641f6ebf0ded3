"""Questions that differ by a word from one with another answer."""

import pytest

import cluework
from tests.nlp.grammar.questions.support import STREET, answers, assert_unread

MOVES = """Names: Ada, Ben, Cleo
Days: Monday, Tuesday, Friday
Ada moved in on Friday. Ben moved in on Monday.
"""


def test_a_plural_asks_for_all_on_that_side():
    assert answers(STREET, "Which friend lives left of Cleo?") == ["Ben"]
    assert answers(STREET, "Which friends live left of Cleo?") == [["Ada", "Ben"]]


def test_a_particle_that_the_puzzle_never_uses_is_not_passed_over():
    assert answers(MOVES, "When did Ada move in?") == ["Friday"]
    assert_unread(MOVES, "When did Ada move out?", "out")


@pytest.mark.parametrize("question", ["Who pays between $150 and $250?", "How much does everyone pay in total?"])
def test_it_is_no_request_for_the_whole_table(question):
    result = cluework.solve(STREET + question)
    assert result.answers or result.unread
