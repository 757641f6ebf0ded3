"""A question is answered only where its verb asks for what the clues tell."""

import pytest

from tests.nlp.grammar.questions.support import answers, assert_unread

BOUGHT = """Ada, Bo and Cy each bought a different gift: a book, a scarf and a mug. The gifts cost $5, $10 and $20.
1. Ada did not buy the book.
2. Bo bought the mug.
3. The mug cost more than the book. The scarf cost $5.
"""
GAVE = "Ada, Bea and Cleo gave a book, a scarf and a mug.\n1. Ada did not give the book.\n2. Bea gave the mug.\n"
ROUND = """Ada, Bo and Cy live in three houses in a row, numbered 1 to 3 from left to right.
The postman starts his round at the far end.
1. Ada lives left of Bo.
2. Cy lives in house 3.
"""


@pytest.mark.parametrize(
    ("puzzle", "question", "word"),
    [
        (BOUGHT, "Who received the book?", "received"),
        (BOUGHT, "Who wrapped the book?", "wrapped"),
        (BOUGHT, "Who earned the most?", "earned"),
        (BOUGHT, "Who has the most money left?", "money"),
        (BOUGHT, "Who was the book bought for?", "for"),
        (BOUGHT, "From whom was the book bought?", "from"),
        (GAVE, "Who was given the book?", "given"),
        (GAVE, "Who got the book?", "got"),
    ],
)
def test_another_deed_or_party_is_not_the_one_told_of(puzzle, question, word):
    assert_unread(puzzle, question, word)


@pytest.mark.parametrize("verb", ["bought", "purchased", "has", "chose", "got"])
def test_a_plain_verb_or_a_like_one_asks_the_same(verb):
    assert answers(BOUGHT, f"Who {verb} the book?") == ["Cy"]


def test_a_cost_does_not_answer_what_cost_more():
    assert_unread(BOUGHT, "What cost more than the book?")
    assert answers(BOUGHT, "What cost $10?") == ["book"]


@pytest.mark.parametrize(
    "question",
    [
        "In what order do they get their mail?",
        "In what order does the postman visit them?",
        "Who gets their mail first?",
        "Who gets mail before Bo?",
    ],
)
def test_a_row_of_houses_is_no_order_of_events(question):
    assert_unread(ROUND, question)


def test_a_row_of_houses_is_the_order_in_which_they_live():
    assert answers(ROUND, "In what order do they live?") == []
    assert answers(ROUND, "Who comes first?") == ["Ada"]


def test_a_list_is_of_what_the_request_names():
    assert answers(BOUGHT, "List the gifts from dearest to cheapest.") == [["mug", "book", "scarf"]]
