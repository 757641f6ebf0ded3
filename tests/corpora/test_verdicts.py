import copy
import functools
import json
import random
import runpy

import pytest

from cluework.corpora.schema import Expectation, Line, WalkRules
from cluework.corpora.verdicts import judge_puzzle
from cluework.nlp.english.lexicon import first_name_gender

ROWS = [{"name": "Finn", "pet": "otters", "seat": "1st"}, {"name": "Ola", "pet": "sea otter", "seat": None}]
SOLVED = {
    "status": "unique",
    "count": 1,
    "solutions": [ROWS],
    "answers": [{"answer": "2"}, {"answer": ["Ola", "Finn"]}],
}
WALK = {
    "rows": 2,
    "cols": 2,
    "start": [2, 1],
    "goal": [1, 2],
    "amount": 1,
    "target": 4,
    "no_repeat": "street",
    "min": 0,
}
WALK["moves"] = {"east": ["+", 1], "west": ["-", 1], "north": ["*", 2], "south": ["-", 9]}


@pytest.mark.parametrize(
    ("expect", "verdict"),
    [
        ({"status": "unique", "count": 1}, "right"),
        ({"status": "none"}, "wrong"),
        ({"count": 2}, "wrong"),
        ({"rows": [["ola", "The Sea Otter"], ["Finnish", "otters"]]}, "right"),
        ({"rows": [["Ola"], ["Finn"]], "ordered": True}, "wrong"),
        ({"rows": [["Ola", "otters"], ["Finn"]]}, "wrong"),
        ({"rows": [["Finn", "otters"]]}, "wrong"),
        ({"answers": ["second", ["Finn", "Ola"]]}, "right"),
        ({"answers": ["2", ["Finn"]]}, "wrong"),
        ({"answers": ["2"]}, "wrong"),
        ({"cost": 3}, "wrong"),
    ],
)
def test_every_key_must_hold(expect, verdict):
    assert judge_puzzle(Expectation(**expect), None, SOLVED)[0] == verdict


@pytest.mark.parametrize("status", ["partial", "unread", "timeout", "error"])
def test_a_result_that_is_not_confident_is_declined(status):
    assert judge_puzzle(Expectation(status="none"), None, SOLVED | {"status": status})[0] == "declined"


@pytest.mark.parametrize(
    ("status", "verdict"),
    [("unread", "right"), ("partial", "right"), ("timeout", "declined"), ("unique", "wrong"), ("none", "wrong")],
)
def test_a_text_that_is_no_puzzle_is_to_be_declined(status, verdict):
    assert judge_puzzle(Expectation(status="declined"), None, SOLVED | {"status": status})[0] == verdict


@pytest.mark.parametrize(
    ("expect", "unread", "verdict"),
    [
        ({"answers": ["Yes", "2", ["Finn", "Ola"]]}, 1, "declined"),
        ({"answers": ["Yes", "2", ["Finn", "Ola"]]}, 0, "wrong"),
        ({"answers": ["Yes", "3", ["Finn", "Ola"]]}, 1, "wrong"),
        ({"answers": ["Yes", "2", ["Finn", "Ola"]], "count": 2}, 1, "wrong"),
    ],
)
def test_a_question_that_is_owned_as_unread_is_declined(expect, unread, verdict):
    result = SOLVED | {"unread": [{"text": "Is it?", "reason": "Stuck."}] * unread}
    assert judge_puzzle(Expectation(**expect), None, result)[0] == verdict


@pytest.mark.parametrize(
    ("expected", "fitting", "rival"),
    [
        ("Danielle", "Danielle", "Daniel"),
        ("Australia", "Australia", "Austria"),
        ("Australians", "Australia", "Austria"),
        ("Mrs. Smith", "Mrs Smith", "Mr. Smith"),
        ("Mrs. Smith", "Mrs Jo Smith", "Mr. Smith"),
        ("knight", "knights", "not knight"),
        ("smoker", "the smoker", "non-smoker"),
    ],
)
def test_a_loose_spelling_matches_only_the_value_that_fits_best(expected, fitting, rival):
    def verdicts(first, second):
        rows = [{"seat": "1", "who": first}, {"seat": "2", "who": second}]
        result = {"status": "unique", "solutions": [rows], "answers": [{"answer": first}]}
        expectations = Expectation(rows=[["1", expected], ["2"]]), Expectation(answers=[expected])
        return {judge_puzzle(expect, None, result)[0] for expect in expectations}

    assert verdicts(fitting, rival) == {"right"}
    assert verdicts(rival, fitting) == {"wrong"}


@pytest.mark.parametrize(("expected", "found"), [("Danielle", "Daniel"), ("Australia", "Austria")])
def test_one_name_is_no_spelling_of_another(expected, found):
    result = {"status": "unique", "solutions": [[{"who": found}]], "answers": [{"answer": found}]}
    assert judge_puzzle(Expectation(answers=[expected]), None, result)[0] == "wrong"


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("east north", ""),
        ("north east", "misses the goal"),
        ("east west east north", "repeats a street"),
        ("west", "leaves the map"),
        ("north east south", "too little"),
        ("up", "goes up"),
    ],
)
def test_a_walk_is_replayed(moves, reason):
    steps = [{"move": move} for move in moves.split()]
    result = {"status": "solved", "plan": {"steps": steps, "cost": len(steps)}}
    verdict, why = judge_puzzle(Expectation(status="solved"), WalkRules(**WALK), result)
    assert verdict == ("wrong" if reason else "right") and reason in why


def test_verdicts_agree_with_the_outside_grader(shared_corpora):
    """On results made from each expectation, then respelt or spoilt at random."""
    outside = runpy.run_path(str(shared_corpora.parent / "grade"))["verdict"]
    chance, seen = random.Random(0), set()
    for path in sorted(shared_corpora.glob("*.jsonl")):
        for puzzle in map(json.loads, path.read_text(encoding="utf-8").strip().split("\n")[:60]):
            if "expect" not in puzzle:
                continue
            line = Line.model_validate(puzzle)
            for _ in range(3):
                result = _roughly(puzzle["expect"], chance)
                verdict = judge_puzzle(line.expect, line.model, result)[0]
                assert verdict == outside(puzzle, result)[0], (puzzle["id"], result)
                seen.add(verdict)
    assert seen == {"right", "declined", "wrong"}


def _roughly(expect, chance):
    """No value is respelt as another name: the outside grader takes Ernest for Ernesto, and the scorer must not."""

    @functools.cache  # a result spells a value in one way
    def respelt(value):
        forms = [value.upper(), f"the {value}", f"{value}s", f"{value} fan"]
        forms += [value[:-1], value[:-2] + "ish"] * value[-3:].isalpha()
        form = chance.choice(forms) if chance.random() < 0.15 else value
        new_words = set(form.lower().split()) - set(value.lower().split())
        return value if any(map(first_name_gender, new_words)) else form

    rows = copy.deepcopy(expect.get("rows", []))
    if len(rows) > 1 and chance.random() < 0.3:
        rows[0][-1], rows[1][-1] = rows[1][-1], rows[0][-1]
    if chance.random() < 0.2:
        rows.reverse()
    answers = [respelt(it) if isinstance(it, str) else it[::-1] for it in expect.get("answers", [])]
    is_short = chance.random() < 0.2
    status = expect.get("status", "unique")
    return {
        "status": chance.choice(["unread", "partial", "timeout", "unique"]) if status == "declined" else status,
        "unread": [{"text": "Who?", "reason": "Stuck."}] * (chance.random() < 0.5),
        "count": expect.get("count"),
        "solutions": [[dict(enumerate(map(respelt, row))) for row in rows]],
        "answers": [{"answer": answer} for answer in answers[is_short:]],
        "plan": {"cost": expect.get("cost"), "steps": []},
    }
