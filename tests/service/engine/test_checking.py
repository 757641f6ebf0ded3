import json

import pytest

import cluework

TEXT = """Name: Ada, Ben, Cleo
Drink: cocoa, juice, tea
Seat: 1, 2, 3
1. Ada sits in seat 2.
2. Ben sits somewhere to the left of Ada.
3. Cleo drinks tea.
4. Ben does not drink juice.
"""
RIGHT = [
    {"Name": "Ben", "Drink": "cocoa", "Seat": "1"},
    {"Name": "Ada", "Drink": "juice", "Seat": "2"},
    {"Name": "Cleo", "Drink": "tea", "Seat": "3"},
]


def marks(facts):
    return {(frozenset((fact.first.value, fact.second.value)), fact.holds) for fact in facts}


def test_the_solution_is_solved_in_any_order_and_case():
    shouted = [{name.upper(): f" {value.upper()}" for name, value in row.items()} for row in reversed(RIGHT)]
    checked = cluework.check(TEXT, shouted)
    assert (checked.verdict, checked.wrong, checked.broken, checked.hint) == ("solved", [], [], None)


@pytest.mark.parametrize("grid", [[], RIGHT[:2], [*RIGHT[:2], {"Name": "Cleo", "Drink": None, "Seat": 3}], [None, {}]])
def test_part_of_it_is_consistent_and_gets_a_hint_that_is_new_and_true(grid):
    checked = cluework.check(TEXT, grid)
    assert checked.verdict == "consistent"
    for pair, holds in marks(checked.hint.concludes):
        assert holds == any(pair <= set(row.values()) for row in RIGHT)
    assert not any(pair <= set(row.values()) for pair, _ in marks(checked.hint.concludes) for row in grid if row)


def test_swapped_cells_are_named_with_the_clues_that_they_break():
    checked = cluework.check(TEXT, [RIGHT[0] | {"Drink": "tea"}, RIGHT[1], RIGHT[2] | {"Drink": "cocoa"}])
    assert (checked.verdict, checked.broken, len(checked.wrong)) == ("wrong", [2], 2)
    assert {"tea", "cocoa"} < {value for pair, _ in marks(checked.wrong) for value in pair}


def test_a_wrong_cross_may_break_no_single_clue():
    checked = cluework.check(TEXT, [], crosses=[["cocoa", "Ben"], ["Ada", "tea"]])
    assert (marks(checked.wrong), checked.broken) == ({(frozenset(("Ben", "cocoa")), False)}, [2, 3])


def test_a_value_used_twice_does_not_break_every_clue():
    checked = cluework.check(TEXT, [RIGHT[0] | {"Drink": "tea"}, *RIGHT[1:]])
    assert (checked.verdict, checked.broken) == ("wrong", [2])


def test_marks_that_are_each_possible_can_be_wrong_together():
    checked = cluework.check(TEXT, [{"Name": "Ada", "Drink": "juice"}], crosses=[["Ben", "cocoa"]], relations={3: None})
    assert (checked.status, checked.verdict, checked.wrong, checked.broken) == ("multiple", "wrong", [], [2])


def test_a_text_that_is_not_read_decides_nothing():
    assert cluework.check(TEXT.replace("does not drink juice", "is grumpier than Ada"), RIGHT).verdict == "undecided"
    assert cluework.check("Hello.", RIGHT).verdict == "undecided"
    assert cluework.check(TEXT, RIGHT, time_limit=1e-9).to_dict()["verdict"] == "undecided"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"grid": [{"Name": "Ada", "Drink": "tae"}]}, 'grid, row 1: "tae" is no value here. The nearest are: tea'),
        ({"grid": {"Ada": "tea"}}, "grid: give a list of rows"),
        ({"grid": [["Ada", "tea"]]}, "grid: give a list of rows"),
        ({"crosses": [["Ada"]]}, "crosses, pair 1: give two values"),
        ({"crosses": [["Ada", "Ben"]]}, "have no cell in common"),
        ({"grid": RIGHT, "limits": cluework.Limits(marks=8)}, "CLUEWORK_MAX_MARKS"),
    ],
)
def test_a_bad_attempt_is_refused_by_name(options, message):
    with pytest.raises(ValueError, match=message):
        cluework.check(TEXT, **options)


def test_solutions_pass_and_swaps_fail_on_zebralogic(shared_corpora):
    for line in (shared_corpora / "zebralogic.jsonl").read_text(encoding="utf-8").splitlines()[::60]:
        text = json.loads(line)["text"]
        [rows] = cluework.solve(text).solutions
        assert cluework.check(text, rows).verdict == "solved"
        last = list(rows[0])[-1]
        rows[0][last], rows[1][last] = rows[1][last], rows[0][last]
        checked = cluework.check(text, rows)
        assert (checked.verdict, len(checked.wrong), bool(checked.broken)) == ("wrong", 2, True)
