import json
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from cluework.solver import notation
from cluework.solver.grid import InvalidOption
from cluework.solver.limits import Deadline, TimeUp
from cluework.solver.puzzle import Passage, Puzzle, Rule
from cluework.solver.questions import Candidate, Modality, Question
from tests.service.made_puzzles import NONSENSE, ROW, clue, parsed, puzzle, seating, solved
from tests.solver.random_puzzles import street, street_puzzle

ANN_FIRST, BO_FIRST, BO_LAST = 'same("Ann", "1")', 'same("Bo", "1")', 'same("Bo", "3")'


def who_is_in(seat, **options):
    names = ROW.by_name["name"].names
    candidates = tuple(Candidate(name, notation.read(f'same("{name}", "{seat}")', ROW)) for name in names)
    return Question(Passage(f"Who is in {seat}?", (0, 12)), candidates, **options)


def walk(plan, **fields):
    task = SimpleNamespace(
        to_dict=lambda: {"rows": 2},
        answers=lambda plan, deadline: [],
        solve=lambda _: plan and SimpleNamespace(to_dict=lambda: plan),
    )
    return Puzzle(kind="walk", task=task, rules=(Rule(Passage("Go east.", (0, 8)), "Start at 1."),), **fields)


class Countdown(Deadline):
    """Runs out at a given check, so that no test depends on the clock."""

    def __init__(self, checks):
        super().__init__()
        self.checks = checks

    def check(self):
        self.checks -= 1
        if self.checks < 0:
            raise TimeUp


def test_a_unique_result_as_json():
    result = solved(puzzle(ANN_FIRST, BO_LAST, questions=(who_is_in(2),))).to_dict()
    assert json.loads(json.dumps(result)) == result
    assert (result["status"], result["count"], result["count_exact"]) == ("unique", 1, True)
    assert result["solutions"][0][1] == {"seat": "2", "name": "Cy"}
    assert result["answers"] == [{"question": "Who is in 2?", "answer": "Cy", "paraphrase": "Who sits in seat 2?"}]
    assert result["clues"][0]["paraphrase"] == "Ann sits in seat 1."


def test_several_solutions_show_what_is_settled_and_what_would_help():
    result = solved(puzzle(ANN_FIRST, questions=(who_is_in(1), who_is_in(2))), max_solutions=1)
    assert (result.status, result.count, len(result.solutions)) == ("multiple", 2, 1)
    assert [entry.answer for entry in result.answers] == ["Ann", "Unknown"]
    assert result.certain == [{"seat": "1", "name": "Ann"}]
    assert [(cell.row.value, cell.values) for cell in result.differences] == [("2", ["Bo", "Cy"]), ("3", ["Bo", "Cy"])]
    assert result.suggestion.remaining == 1
    assert solved(puzzle(ANN_FIRST, result.suggestion.relation)).status == "unique"


def test_past_a_hundred_the_count_is_a_lower_bound():
    result = solved(puzzle('same("a0", "b0")', grid=street(5, 2)))
    assert (result.count, result.count_exact, len(result.solutions)) == (101, False, 10)
    assert (result.certain, len(result.differences)) == ([{"a": "a0", "b": "b0"}], 10)
    assert solved(puzzle(grid=street(5, 1)), max_solutions=200).count == 120


def test_no_solution_has_a_conflict_and_no_answers():
    result = solved(puzzle(ANN_FIRST, 'not same("Cy", "1")', BO_FIRST, questions=(who_is_in(1),)), explain=True)
    assert (result.status, result.conflict, result.answers, result.steps) == ("none", [0, 2], [], [])


@pytest.mark.parametrize("trouble", ["unread", "doubts"])
def test_trouble_in_reading_makes_all_but_one_solution_partial(trouble):
    for clues in [ANN_FIRST], [ANN_FIRST, BO_FIRST]:
        result = solved(puzzle(*clues, **{trouble: (NONSENSE,)}))
        assert (result.status, result.unread[0].word) == ("partial", "wiser")
    result = solved(puzzle(ANN_FIRST, BO_LAST, **{trouble: (NONSENSE,)}))
    assert (result.status, len(result.unread)) == ("unique", trouble == "unread")


def test_what_could_be_is_unknown_while_a_clue_is_unread():
    could = who_is_in(2, modality=Modality.SOMETIMES, several=True)
    assert solved(puzzle(ANN_FIRST, questions=(could,))).answers[0].answer == ["Bo", "Cy"]
    assert solved(puzzle(ANN_FIRST, questions=(could,), unread=(NONSENSE,))).answers[0].answer == "Unknown"


def test_a_clue_can_be_replaced_or_switched_off():
    made = puzzle(ANN_FIRST, BO_FIRST)
    result = solved(made, {"1": BO_LAST})
    assert (seating(result), result.clues[1].alternatives[0].relation) == ("Ann Cy Bo", BO_FIRST)
    result = solved(made, {0: None})
    assert (result.status, result.clues[0].relation) == ("multiple", None)


def test_an_unread_sentence_can_be_mended_by_its_index():
    other = replace(NONSENSE, passage=Passage("Cy is wiser.", (13, 25)))
    made = puzzle(ANN_FIRST, unread=(NONSENSE, other, NONSENSE))
    assert [entry.index for entry in solved(made).unread] == [1, 2]
    result = solved(made, {2: BO_LAST})
    assert (result.status, [shown.index for shown in result.clues], result.unread[0].index) == ("unique", [0, 2], 1)
    assert solved(made, {1: None, 2: None}).status == "multiple"


@pytest.mark.parametrize(
    ("relations", "cause"),
    [({1: None}, "run from 0 to 0"), ({-1: None}, "no clue"), ({0: 'same("Al", "1")'}, "index 0: No category has")],
)
def test_a_bad_override_is_named(relations, cause):
    with pytest.raises(InvalidOption, match=cause):
        solved(puzzle(ANN_FIRST), relations)


def test_a_task_has_a_plan_only_when_all_was_read():
    plan = {"steps": [], "cost": 0, "optimal": True}
    result = solved(walk(plan))
    assert (result.status, result.plan, result.task) == ("solved", plan, {"rows": 2})
    assert parsed(walk(plan)).clues[0].relation == "Start at 1."
    assert solved(walk(None)).status == "none"
    rule = replace(NONSENSE, narrows=False)
    result = solved(walk(plan, unread=(rule,)))
    assert (result.status, result.plan) == ("partial", None)
    assert solved(walk(plan, unread=(rule,)), {1: None}).status == "solved"
    with pytest.raises(InvalidOption, match="Reword"):
        solved(walk(plan), {0: None})


def test_no_puzzle():
    nothing = Puzzle(unread=(NONSENSE,))
    assert solved(nothing).status == parsed(nothing).status == "unread"


def test_a_parse_has_each_clues_tree():
    parse = parsed(puzzle(ANN_FIRST))
    assert (parse.status, parse.to_dict()["clues"][0]["tree"]) == ("read", "rule")


def test_a_choice_of_readings_that_is_cut_short_shows_what_the_usual_ones_give():
    result = solved(puzzle(ANN_FIRST, clue("True", BO_LAST, topic="t")), deadline=Countdown(3))
    assert (result.status, result.count, result.clues[1].relation) == ("timeout", 2, "True")


def test_an_explanation_too_long_to_send_stops_and_says_so(monkeypatch):
    assert solved(puzzle(ANN_FIRST, BO_LAST), explain=True).steps_complete
    monkeypatch.setattr("cluework.service.engine.solving.MOST_FACTS", 6)
    result = solved(puzzle(ANN_FIRST, BO_LAST), explain=True)
    assert (result.status, len(result.steps), result.steps_complete) == ("unique", 1, False)


def test_wherever_the_time_runs_out_what_was_found_is_kept():
    grid, relations = street_puzzle(Random(1), 3, 2)
    made = puzzle(*(clue(notation.write(each, grid), "True", topic="t", grid=grid) for each in relations), grid=grid)
    clock = Countdown(10**6)
    whole = solved(made, explain=True, deadline=clock)
    cut = [solved(made, explain=True, deadline=Countdown(checks)) for checks in range(0, 10**6 - clock.checks, 3)]
    assert whole.status == "unique"
    for result in cut:
        assert (result.status, result.clues) == ("timeout", whole.clues)
        assert result.steps == whole.steps[: len(result.steps)]
        assert result.solutions == whole.solutions or not result.steps
    assert any(0 < len(result.steps) < len(whole.steps) for result in cut)
