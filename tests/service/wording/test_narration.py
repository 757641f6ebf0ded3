from random import Random

import pytest

import cluework
from cluework.solver import notation
from tests.service.made_puzzles import puzzle, solved
from tests.solver.random_puzzles import street_puzzle

ISLAND = "Knights always tell the truth, and knaves always lie. You meet Ann, Bob and Cal.\n"


def every(steps):
    for step in steps:
        yield step
        for case in step.cases:
            yield from every(case.steps)


def test_steps_in_words_and_as_marks():
    clues = 'same("Ann", "2")', 'rank("seat", "Bo") < rank("seat", "Ann")', 'not same("Cy", "2")'
    result = solved(puzzle(*clues), explain=True)
    assert [(step.technique, step.text) for step in result.steps] == [
        ("clue", "By clue 1, Ann sits in seat 2. Cross out the rest of that row and column."),
        ("clue", "By clue 2, Bo does not sit in seat 3."),
        (
            "elimination",
            "Neither Ann nor Bo sits in seat 3, so Cy sits in seat 3. Cross out the rest of that row and column.",
        ),
        ("elimination", "Neither Ann nor Cy sits in seat 1, so Bo sits in seat 1."),
    ]
    first = result.steps[0].model_dump()
    assert (first["clues"], first["uses"], len(first["concludes"])) == ([0], [], 5)
    assert first["concludes"][0] == {
        "first": {"category": "seat", "value": "2"},
        "second": {"category": "name", "value": "Ann"},
        "holds": True,
    }
    assert result.redundant == [2] and result.difficulty == cluework.Difficulty(level="easy", score=4)


def test_a_step_from_a_statement_says_what_follows_from_the_truth_and_from_a_lie():
    said = 'Cal says, "I am a knight or Bob is a knight, but not both."\nAnn says, "Bob is a knight."\n'
    steps = cluework.solve(f'{ISLAND}{said}Bob says, "Cal is a knave."', explain=True).steps
    assert [step.text for step in steps] == [
        "If Cal is a knight, clue 1 is true, so Bob is a knave. "
        "If Cal is a knave, clue 1 is false, so again Bob is a knave.",
        "If Ann told the truth, clue 2 would be false, since Bob is a knave. So Ann is a knave.",
        "Bob is a knave, so clue 3 is false. So Cal is a knight.",
    ]


def test_a_step_by_cases_shows_its_chain():
    said = 'Ann says, "Bob is a knave."\nBob says, "Cal is a knave."\nCal says, "Ann and Bob are both knaves."'
    result = cluework.solve(ISLAND + said, explain=True)
    first = result.steps[0]
    [case] = first.cases
    assert first.by_cases and first.text.startswith(case.text) and result.difficulty.level == "hard"
    assert case.steps[-1].technique == "contradiction" and "But" in case.steps[-1].text
    assert case.supposes[0].holds and first.concludes[0] == case.supposes[0].model_copy(update={"holds": False})


def test_people_tell_the_truth_or_lie():
    text = (
        'One of Ann, Bob and Cal stole the cake. Ann says, "Bob did it." Bob says, "I did not do it." '
        'Cal says, "I did not do it." Exactly one of them tells the truth. Who stole the cake?'
    )
    words = " ".join(step.text for step in every(cluework.solve(text, explain=True).steps))
    assert "tells the truth" in words and "lies" in words
    assert not any(f"{name} is {verdict}" in words for name in ("Ann", "Bob") for verdict in ("true", "false"))


@pytest.mark.parametrize("seed", range(3))
def test_no_steps_words_pass_240_characters(seed):
    grid, clues = street_puzzle(Random(seed), size=6, categories=4)
    result = solved(puzzle(*(notation.write(clue, grid) for clue in clues), grid=grid), explain=True)
    assert result.steps_complete and max(len(step.text) for step in every(result.steps)) <= 240
