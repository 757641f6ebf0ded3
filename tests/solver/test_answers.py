import pytest

from cluework.solver.answers import answer
from cluework.solver.limits import Deadline
from cluework.solver.notation import read
from cluework.solver.puzzle import Passage
from cluework.solver.questions import Candidate, Modality, Question
from cluework.solver.search import search
from tests.solver.random_puzzles import street

GRID = street(4, 1)
CLUES = [read('rank("house", "a0") < rank("house", "a1") < rank("house", "a2")', GRID)]
A0_IS_IN = {house: f'same("a0", "{house}")' for house in "1234"}
BEFORE_A2 = {name: f'rank("house", "{name}") < rank("house", "a2")' for name in ("a0", "a1", "a3")}


@pytest.mark.parametrize("most", [100, 0], ids=["listed", "too many to list"])
@pytest.mark.parametrize(
    ("candidates", "options", "expected"),
    [
        (A0_IS_IN, {}, None),
        (A0_IS_IN, {"supposition": 'same("a3", "1")'}, "2"),
        (A0_IS_IN, {"supposition": 'same("a2", "1")'}, None),
        (A0_IS_IN, {"modality": Modality.SOMETIMES}, None),
        (A0_IS_IN, {"modality": Modality.SOMETIMES, "several": True}, ["1", "2"]),
        (A0_IS_IN, {"modality": Modality.NEVER, "several": True}, ["3", "4"]),
        (BEFORE_A2, {"modality": Modality.NOT_ALWAYS}, "a3"),
        (BEFORE_A2, {"several": True}, None),
        (BEFORE_A2, {"several": True, "supposition": 'same("a3", "4")'}, ["a0", "a1"]),
        ({"a1": 'same("a1", "1")', "a2": 'same("a2", "1")'}, {}, None),
        ({"a1": 'same("a1", "1")', "a2": 'same("a2", "1")'}, {"several": True}, []),
    ],
)
def test_the_answer_holds_over_all_solutions(candidates, options, expected, most):
    options = options | {"supposition": read(options.get("supposition", "True"), GRID)}
    offered = tuple(Candidate(label, read(text, GRID)) for label, text in candidates.items())
    question = Question(Passage("?", (0, 1)), offered, **options)
    assert answer(question, GRID, CLUES, search(GRID, CLUES, Deadline(), most), Deadline()) == expected
