import pytest

import cluework
from tests.service.client import OPEN

ISLAND = 'Knights tell the truth and knaves lie. Ann says, "Bob and I are both knaves." Bob says, "Ann is a knave."'


@pytest.mark.parametrize(
    ("text", "question", "expected"),
    [
        (OPEN, "Which person is the tea drinker?", "Who drinks tea?"),
        (OPEN, "What does Ada drink?", "What is the drink of Ada?"),
        (OPEN, "Does Cleo drink tea?", "Is it true that Cleo drinks tea?"),
        (OPEN, "If Bruno drinks tea, who drinks cocoa?", "If Bruno drinks tea, who drinks cocoa?"),
        (
            OPEN,
            "Which could be true? (A) Ada drinks tea. (B) Cleo is the tea drinker.",
            "Which of these could be true? (A) Ada drinks tea. (B) Cleo drinks tea.",
        ),
        (ISLAND, "Who are the knaves?", "Who is a knave?"),
        (ISLAND, "How many knights are there?", "How many of Ann and Bob are knights?"),
    ],
)
def test_an_answer_says_how_its_question_was_understood(text, question, expected):
    assert [answer.paraphrase for answer in cluework.solve(text, questions=[question]).answers] == [expected]
