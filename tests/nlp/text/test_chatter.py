import pytest

import cluework
from cluework.nlp.text.chatter import is_chatter
from cluework.nlp.text.tokens import split_words


@pytest.mark.parametrize(
    "text", ["Good luck!", "I hope you like it.", "(adapted from a quiz)", "Explain why it works."]
)
def test_chatter(text):
    assert is_chatter(split_words(text))


@pytest.mark.parametrize("text", ["The tide turns soon.", "Rain doubles everything!"])
def test_a_statement_is_no_chatter(text):
    assert not is_chatter(split_words(text))


ROTA = "Staff: Ada, Bo, Cy\nDays: Monday, Tuesday, Friday\nAda takes Monday. Bo takes Tuesday. Cy takes Friday.\n"


@pytest.mark.parametrize(
    ("text", "status"),
    [
        (f"Hi team,\n\n{ROTA}\nBest,\nPat", "unread"),
        (
            "Food: flour, milk, eggs\nTools: bowl, jug, pan\nFry the eggs in the pan. Pour the milk in the jug.",
            "unread",
        ),
        (f"Minutes of the meeting.\n\n{ROTA}Who has the key?", "unread"),
        (ROTA, "unique"),
        (f"Hi team,\n\n{ROTA}Who takes Friday?", "unique"),
        (f"Hi, here is a puzzle.\n\n{ROTA}", "unique"),
    ],
)
def test_a_message_with_lists_is_a_puzzle_only_if_it_asks_or_says_so(text, status):
    assert cluework.solve(text).status == status
