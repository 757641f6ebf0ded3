"""`cluework evaluate` and `cluework parse --annotate` from end to end."""

import json
from pathlib import Path

import pytest

import cluework
from tests.service.client import CLASHING, OPEN, PARTIAL, UNIQUE, UNREADABLE_CLUE

ALL_RIGHT = {"total": 2, "right": 2, "declined": 0, "wrong": 0}


def record(second_gold='not same("Bruno", "tea")', **changes):
    return {
        "id": "break",
        "text": UNIQUE,
        "expect": {"status": "unique", "rows": [["Ada", "lemonade"], ["Bruno", "cocoa"], ["Cleo", "tea"]]},
        "categories": {"drink": ["tea", "Cocoa", "lemonade"], "person": ["Ada", "Bruno", "Cleo"]},
        "clues": [
            {"text": "Ada drinks neither tea nor cocoa.", "gold": 'same("Ada", "lemonade")'},
            {"text": "Bruno does not drink tea.", "gold": second_gold},
        ],
    } | changes


@pytest.fixture
def evaluate(cli):
    def run(records, *arguments):
        Path("corpus.jsonl").write_text("".join(json.dumps(each) + "\n" for each in records))
        return cli("evaluate", "corpus.jsonl", *arguments)

    return run


@pytest.mark.parametrize("text", [UNIQUE, None], ids=["in a puzzle", "plain clues"])
def test_a_spoilt_gold_makes_just_that_clue_wrong_and_a_rewritten_one_changes_nothing(evaluate, text):
    def report(*gold):
        return json.loads(evaluate([record(*gold, text=text)], "--json").out)

    assert report()["clues"] == report('same("Bruno", "Cocoa") or same("lemonade", "Bruno")')["clues"] == ALL_RIGHT
    spoilt = report('same("Bruno", "Cocoa")')
    assert [(clue["text"], clue["verdict"]) for clue in spoilt["failed_clues"]] == [
        ("Bruno does not drink tea.", "wrong")
    ]
    assert spoilt["puzzles"]["total"] == spoilt["puzzles"]["right"] == (1 if text else 0)


def test_the_categories_are_given_only_on_request(evaluate):
    clue = {"text": "Ada has the zither.", "gold": 'same("Ada", "zither")'}
    lists = {"name": ["Ada", "Bruno"], "instrument": ["zither", "lute"]}
    records = [{"text": clue["text"], "categories": lists, "clues": [clue]}]
    alone, given = (json.loads(evaluate(records, "--json", *flag).out) for flag in ([], ["--given-categories"]))
    assert (alone["clues"]["declined"], given["clues"]["right"]) == (1, 1)
    assert given["version"] == cluework.__version__


def test_puzzles_are_right_declined_or_wrong(evaluate):
    records = [{"text": text, "expect": {"status": "unique"}} for text in (UNIQUE, PARTIAL, CLASHING, OPEN)]
    assert json.loads(evaluate(records, "--json").out)["puzzles"] == {"total": 4, "right": 1, "declined": 1, "wrong": 2}
    assert [evaluate(records, "--fail-under", percent).code for percent in (25, 25.1)] == [0, 1]


def test_an_unread_clue_is_declined(evaluate):
    clues = [{"text": UNREADABLE_CLUE, "gold": "True"}]
    report = json.loads(evaluate([record(text=PARTIAL, clues=clues), record(text=None, clues=clues)], "--json").out)
    assert report["clues"] == {"total": 2, "right": 0, "declined": 2, "wrong": 0}


def test_a_wrong_clue_is_shown_in_the_terminal_and_on_the_page(evaluate):
    Path("before.json").write_text(evaluate([record()], "--json").out, encoding="utf-16")  # as PowerShell saves it
    run = evaluate(
        [record('same("Bruno", "Cocoa")')], "--html", "a.html", "--baseline", "before.json", "--fail-under", 99
    )
    assert run.code == 1 and "50.0% of the clues" in run.err
    for shown in ('Gold: same("Bruno", "Cocoa")', "Parsed: ", "Only the parsed relation holds", "was right, now wrong"):
        assert shown in run.out
    assert f"cluework {cluework.__version__}" in Path("a.html").read_text(encoding="utf-8")
    assert ">Bruno</mark> does not drink <mark" in Path("a.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "named"), [(["--html", "corpus.jsonl"], ".html"), (["--baseline", "corpus.jsonl"], "not a baseline")]
)
def test_a_wrong_call_is_refused(evaluate, arguments, named):
    run = evaluate([record()], *arguments)
    assert run.code == 2 and named in run.err and json.loads(Path("corpus.jsonl").read_text()) == record()


def test_a_drafted_record_is_a_corpus_once_its_gaps_are_filled(cli, evaluate):
    report = json.loads(evaluate([json.loads(cli("parse", "--annotate", stdin=UNIQUE).out)], "--json").out)
    assert report["clues"] == ALL_RIGHT and report["puzzles"]["right"] == 1

    draft = json.loads(cli("parse", "--annotate", stdin=PARTIAL).out)
    assert "expect" not in draft and draft["clues"][1] == {"text": UNREADABLE_CLUE, "gold": None}
    assert 'corpus.jsonl:1: Clue 2 ("Bruno is' in evaluate([draft]).err


def test_liars_are_drafted_with_their_traits(cli, evaluate):
    text = (
        "Knights always tell the truth, and knaves always lie. You meet Ada and Bruno.\n"
        'Ada says, "Bruno is a knave." Bruno says, "Ada and I are both knights."'
    )
    draft = json.loads(cli("parse", "--annotate", stdin=text).out)
    assert draft["expect"]["rows"] == [["Ada", "knight"], ["Bruno", "knave"]] and draft["traits"]
    report = json.loads(evaluate([draft], "--json").out)
    assert report["clues"]["right"] == len(draft["clues"]) >= 2 and report["puzzles"]["right"] == 1


def test_the_built_in_corpus_is_read_without_fault(cli):
    report = json.loads(cli("evaluate", "--json").out)
    assert (report["failed_puzzles"], report["failed_clues"]) == ([], [])
    assert report["puzzles"]["right"] >= 30 and report["clues"]["right"] >= 300
