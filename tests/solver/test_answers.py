import pytest

from cluework.solver.answers import answer, outlasts_more_clues
from cluework.solver.limits import Deadline
from cluework.solver.notation import read
from cluework.solver.puzzle import Passage
from cluework.solver.questions import Candidate, Modality, Question, Summary
from cluework.solver.search import search
from tests.solver.random_puzzles import street

GRID = street(4, 1)
CLUES = [read('rank("house", "a0") < rank("house", "a1") < rank("house", "a2")', GRID)]
A0_IS_IN = {house: f'same("a0", "{house}")' for house in "1234"}
BEFORE_A2 = {name: f'rank("house", "{name}") < rank("house", "a2")' for name in ("a0", "a1", "a3")}
LISTS = (("A", frozenset("1")), ("B", frozenset("12")))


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
        (A0_IS_IN, {"modality": Modality.SOMETIMES, "summary": Summary.FIRST}, "1"),
        (A0_IS_IN, {"modality": Modality.SOMETIMES, "summary": Summary.COUNT}, "2"),
        (A0_IS_IN, {"modality": Modality.ONCE}, "2"),
        (A0_IS_IN, {"modality": Modality.SOMETIMES, "summary": Summary.LIST, "options": LISTS}, "B"),
        (A0_IS_IN, {"modality": Modality.NEVER, "summary": Summary.LIST, "options": LISTS}, None),
        (A0_IS_IN, {"modality": Modality.SOMETIMES, "summary": Summary.COUNT, "waived": CLUES[0]}, "4"),
        ({}, {"summary": Summary.SOLUTIONS}, "4"),
    ],
)
def test_the_answer_holds_over_all_solutions(candidates, options, expected, most):
    options = options | {"supposition": read(options.get("supposition", "True"), GRID)}
    offered = tuple(Candidate(label, read(text, GRID)) for label, text in candidates.items())
    question = Question(Passage("?", (0, 1)), offered, **options)
    assert answer(question, GRID, CLUES, search(GRID, CLUES, Deadline(), most), Deadline()) == expected


@pytest.mark.parametrize(
    ("options", "stands"),
    [
        ({}, True),
        ({"modality": Modality.SOMETIMES}, False),
        ({"summary": Summary.COUNT}, False),
        ({"otherwise": "No"}, False),
    ],
)
def test_only_what_holds_in_every_solution_outlasts_a_missing_clue(options, stands):
    assert outlasts_more_clues(Question(Passage("?", (0, 1)), (), **options)) is stands
