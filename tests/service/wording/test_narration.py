from cluework.solver.grid import Category, Grid
from tests.service.made_puzzles import puzzle, solved


def test_steps_in_words_and_as_marks():
    clues = 'same("Ann", "2")', 'rank("seat", "Bo") < rank("seat", "Ann")', 'not same("Cy", "2")'
    result = solved(puzzle(*clues), explain=True)
    assert [step.text for step in result.steps] == [
        "By clue 1, Ann goes with seat 2.",
        "By clue 2, Bo does not go with seat 3.",
        "Ruling out Ann and Bo leaves only Cy for seat 3.",
        "Ruling out Ann and Cy leaves only Bo for seat 1.",
    ]
    first = result.steps[0].model_dump()
    assert (first["clues"], first["uses"], len(first["concludes"])) == ([0], [], 5)
    assert first["concludes"][0] == {
        "first": {"category": "seat", "value": "2"},
        "second": {"category": "name", "value": "Ann"},
        "holds": True,
    }
    assert result.redundant == [2]


def test_case_analysis_says_so():
    grid = Grid((Category("name", ("Ann", "Bo")), Category("role", ("knight", "knave"), shared=True)), 2)
    clues = 'same("Ann", "knight") == same("Bo", "knave")', 'same("Ann", "knight") or same("Bo", "knave")'
    steps = solved(puzzle(*clues, grid=grid), explain=True).steps
    assert [(step.by_cases, step.text) for step in steps] == [
        (
            True,
            "Suppose that Ann is a knave. Then, trying each case, clues 1 and 2 cannot both hold. So Ann is a knight.",
        ),
        (False, "Ann is a knight, so by clue 1, Bo is a knave."),
    ]
