import pytest

import cluework
from cluework.corpora.replies.answers import agrees
from tests.service.client import CLASHING, OPEN, PARTIAL, UNIQUE

CLUES = UNIQUE.removesuffix("Who drinks tea?\n")
OPTIONS = UNIQUE + "(A) Ada\n(B) Bruno\n(C) Cleo"
RING = "Al, Bo, Cy and Di sit around a table. Al sits opposite Cy. Bo sits immediately to the left of Al."
RIGHT = [["Ada", "lemonade"], ["Bruno", "cocoa"], ["Cleo", "tea"]]
WRONG = [["Ada", "lemonade"], ["Bruno", "tea"], ["Cleo", "cocoa"]]


@pytest.mark.parametrize(
    ("text", "same", "other", "unclear"),
    [
        (
            UNIQUE,
            ["Cleo", " cleo.", ["Cleo"], "The answer is Cleo.", "Cleo drinks tea.", RIGHT],
            ["Ada", "Cleopatra", "Ada drinks tea.", "Cleo, Ada", "Unknown", "no solution", WRONG],
            ["", None, "B", "It is not Cleo.", "See the back of the book for this one."],
        ),
        (OPTIONS, ["C", "(c)", "C) Cleo", "Answer: C", "Cleo", 2], ["A", "Bruno", 0], ["Z", 9]),
        (CLUES + "Does Ada drink tea?", ["no", False, "False"], ["Yes", True, "uncertain"], []),
        (UNIQUE + "What does Ada drink?", ["Cleo, lemonade", ["cleo", "Lemonade"]], ["Cleo, cocoa"], ["Cleo"]),
        (CLUES, [RIGHT, dict(RIGHT), {"header": ["name", "drink"], "rows": RIGHT}], [WRONG], ["Cleo"]),
        (OPEN + "Who drinks tea?", ["Cannot be determined"], ["Cleo", RIGHT], []),
        (OPEN + "Who drinks lemonade?", ["Ada"], ["Cleo"], []),
        (RING, [["Al", "Bo", "Cy", "Di"], "Cy, Di, Al, Bo"], ["Al, Cy, Bo, Di"], ["Di, Cy, Bo, Al"]),
        (CLASHING, ["No solution."], [RIGHT], []),
        (PARTIAL + "Who drinks lemonade?", [], [], ["Ada", "Cleo", RIGHT]),
    ],
    ids=["value", "option", "yes or no", "two questions", "table", "open", "certain", "ring", "clashing", "partial"],
)
def test_a_stored_answer_agrees_if_it_follows_from_the_clues(text, same, other, unclear):
    result = cluework.solve(text).to_dict()

    def check(rows):
        return cluework.check(text, rows).to_dict()

    for verdict, answers in ((True, same), (False, other), (None, unclear)):
        assert [agrees(stored, result, check) for stored in answers] == [verdict] * len(answers)


def test_a_plan_is_compared_by_its_cost():
    result = {"status": "solved", "plan": {"cost": 7, "optimal": True}, "answers": []}
    assert [agrees(stored, result, None) for stored in (7, "Seven trips", "9", "Take the goat.")] == [
        True,
        True,
        False,
        None,
    ]
