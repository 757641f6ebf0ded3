"""Whole texts: the corpora, the manual's examples, other kinds of puzzle, and damaged input."""

import contextlib
import json
import random
import re
import textwrap
from pathlib import Path

import pytest

from cluework.service.engine import solve
from cluework.solver.limits import Deadline, TimeUp, TooLarge
from tests.nlp.plans.support import answers
from tests.nlp.support import read

ROOT = Path(__file__).parents[3]
KINDS = ("walk", "crossing")
SIGNS = str.maketrans("*/", "×÷")


def records(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


OWN = records(ROOT / "corpora" / "data" / "plans.jsonl")
own_puzzles = pytest.mark.parametrize("record", OWN, ids=lambda record: record["id"])


def outcome(text):
    result = solve(text, time_limit=60)
    return {"status": result.status} | ({"cost": result.plan["cost"]} if result.plan else {})


def check_model(record):
    """The right cost can come of the wrong rules, so a walk's own are compared too."""
    if model := record.get("model"):
        task = read(record["text"]).task.to_dict()
        moves = {move: f"{sign.translate(SIGNS)}{number}" for move, (sign, number) in model["moves"].items()}
        assert {move: change["label"] for move, change in task["moves"].items()} == moves
        assert (task["columns"], task["floor"]) == (model["cols"], model.get("min"))
        assert all(task[field] == model[field] for field in ("rows", "start", "goal", "amount", "target", "no_repeat"))


@own_puzzles
def test_the_own_corpus(record):
    assert outcome(record["text"]) == record["expect"]
    check_model(record)


@own_puzzles
def test_every_sentence_is_accounted_for(record):
    text = record["text"]
    puzzle = read(text)
    passages = [*{one.passage for one in (*puzzle.rules, *puzzle.questions)}, *puzzle.ignored]
    assert all(text[slice(*passage.span)] == passage.text for passage in passages)
    covered = [at for passage in passages for at in range(*passage.span)]
    assert len(covered) == len(set(covered))
    assert {at for at, character in enumerate(text) if character.isalpha()} <= set(covered)


@own_puzzles
@pytest.mark.parametrize(
    "resave", [str.upper, str.lower, lambda text: textwrap.fill(text, 60).replace("\n", "\r\n").replace("'", "’")]
)
def test_another_form_gives_the_same_plan_or_none(record, resave):
    found = outcome(resave(record["text"]))
    assert found == record["expect"] or found["status"] in ("partial", "unread")


def test_the_shared_corpora_are_never_misread(shared_corpora):
    for name in ("walks", "wild-crossing", "classics"):
        for record in records(shared_corpora / f"{name}.jsonl"):
            if record["kind"] in KINDS:
                found = outcome(record["text"])
                declined = name == "wild-crossing" and found["status"] in ("partial", "unread")
                assert declined or found == record["expect"], record["id"]
                check_model(record)


@pytest.mark.parametrize(
    "text",
    [
        "Ida, Max and Zoe cross a river in two boats. Each boat holds two. Ida is not with Max. Who is alone?",
        "Three friends crossed a bridge one at a time. Ida was before Max. Max took 5 minutes. Who was last?",
        "A bridge that bears two is kept by a liar and an honest man. Al says: 'Bo lies.' Which may cross?",
        "Four shops are on the corners of a block. The baker is north of the grocer, who is 2 doors east of the bank.",
    ],
)
def test_other_kinds_of_puzzle_are_left_alone(text):
    assert read(text).kind not in KINDS


def test_damaged_texts_raise_only_the_limits():
    chance, kinds = random.Random(5), set()
    spare = [word for record in OWN for word in record["text"].split()] + ["0", "-1", "1000000", "(", "1/0"]
    for _ in range(150):
        words = chance.choice(OWN)["text"].split()
        for _ in range(chance.randint(1, 6)):
            at = chance.randrange(len(words))
            words[at : at + chance.randint(0, 2)] = chance.sample(spare, chance.randint(0, 2))
        with contextlib.suppress(TooLarge, TimeUp):
            puzzle = read(" ".join(words))
            kinds.add(puzzle.kind)
            if puzzle.task and not puzzle.unread:
                puzzle.task.solve(Deadline(0.05))
    assert kinds >= set(KINDS)


def test_the_deadline_stops_reading():
    with pytest.raises(TimeUp):
        read(OWN[0]["text"], deadline=Deadline(0))


def manual():
    """Each example as (puzzle, heading, sentence, what the page says of it)."""
    page = (ROOT / "docs" / "plans.md").read_text(encoding="utf-8")
    for puzzle, cost, rest in re.findall(r"```text\n(.*?)```\s+The best plan costs (\d+)\.(.*?)(?=```|\Z)", page, re.S):
        yield puzzle, "Cost", "", cost
        for heading, rows in re.findall(r"\| Sentence \| (.*?) \|\n.*\n((?:\|.*\n)+)", rest):
            yield from ((puzzle, heading, *row) for row in re.findall(r"\| (.*?) \| (.*?) \|", rows))


@pytest.mark.parametrize(("puzzle", "heading", "sentence", "said"), list(manual()))
def test_the_manual(puzzle, heading, sentence, said):
    result = solve(f"{puzzle}\n{sentence}\n\nHow is it done?", time_limit=60)
    if heading == "Cost":
        assert result.plan["cost"] == int(said)
    elif heading == "Read as":
        assert (result.unread, result.clues[-1].text, result.clues[-1].relation) == ([], sentence, said)
    elif heading == "Answered":
        assert answers(f"{puzzle}\n{sentence}") == [said]
    else:
        assert (result.status, [unread.word for unread in result.unread]) == ("partial", [said])
