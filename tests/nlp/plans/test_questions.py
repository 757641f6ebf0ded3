"""Questions about a plan: answered, Unknown, or unread."""

import pytest

from tests.nlp.plans.crossings.support import DROVER, HIKERS, MONKS
from tests.nlp.plans.support import answers
from tests.nlp.plans.walks.support import PARTS
from tests.nlp.support import read

# East, south, south, east is the one shortest walk.
TOWN = PARTS | {"size": "The town is 2 blocks wide and 2 blocks tall.", "question": ""}
TOWN |= {"amounts": "You start with 4 coins and must end with 26 coins."}


def text(frame, question):
    return " ".join([*frame.values(), question])


@pytest.mark.parametrize(
    ("frame", "question", "expected"),
    [
        (DROVER, "How can it be done?", []),
        (DROVER, "Can you find a way?", []),
        (DROVER, "Which animal must cross first?", ["pigeon"]),
        (DROVER, "What does she bring back?", ["pigeon"]),
        (DROVER, "Who is in the boat on the second trip?", ["drover"]),
        (DROVER, "What does she take on the third trip?", ["Unknown"]),
        (DROVER, "How many times does the pigeon cross?", ["3"]),
        (DROVER, "How many trips does it take?", ["7"]),
        (DROVER, "Can she do it in 5 crossings?", ["No"]),
        (MONKS, "Who crosses first?", ["Unknown"]),
        (MONKS, "How many times does the boat go back?", ["5"]),
        (HIKERS, "Who crosses last?", [["Ida", "Max"]]),
        (HIKERS, "Who goes back first?", ["Unknown"]),
        (HIKERS, "Who crosses with Zoe?", ["Ned"]),
        (HIKERS, "How many minutes do they need, and how many return trips are there?", ["16", "2"]),
        (TOWN, "What is the fewest number of blocks?", ["4"]),
        (TOWN, "Which way should you go first? What is your third move?", ["east", "south"]),
        (TOWN, "How many blocks do you walk east?", ["2"]),
        (TOWN, "How many coins do you have after the second block?", ["12"]),
    ],
)
def test_an_answer(frame, question, expected):
    assert (read(text(frame, question)).unread, answers(text(frame, question))) == ((), expected)


@pytest.mark.parametrize(
    ("frame", "question", "leaves_the_plan"),
    [
        (DROVER, "Who takes the pigeon first?", True),
        (DROVER, "How long does it take?", True),
        (DROVER, "How many solutions are there?", True),
        (DROVER, "What if the boat held two items?", False),
        (DROVER, "Can the stoat go first?", False),
        (HIKERS, "Who crosses second?", True),
        (HIKERS, "Who is the tallest?", True),
        (HIKERS, "How long does Ida take?", True),
        (HIKERS, "How long does the first crossing take?", True),
        (HIKERS, "How long does the slowest trip take?", True),
        (HIKERS, "How many seconds do they need?", True),
        (TOWN, "How many shortest routes are there?", True),
        (TOWN, "What is the shortest route past the church?", False),
    ],
)
def test_any_other_question_is_unread_and_keeps_the_kind(frame, question, leaves_the_plan):
    puzzle = read(text(frame, question))
    assert (puzzle.kind, puzzle.questions) == ("walk" if frame is TOWN else "crossing", ())
    assert [(unread.passage.text, unread.narrows) for unread in puzzle.unread] == [(question, leaves_the_plan)]


def test_a_question_says_how_it_was_understood():
    [asked] = read(text(HIKERS, "Who goes back first?")).task.questions
    assert asked.paraphrase == "Who is on the first trip back?"
