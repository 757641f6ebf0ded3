import json
import os
import subprocess
from pathlib import Path

import pytest

import cluework
from cluework.service.console import Screen
from cluework.service.terminal import show_result
from tests.service.client import CLASHING, OPEN, PARTIAL, UNIQUE, UNREADABLE_CLUE


@pytest.mark.parametrize(("text", "code"), [(UNIQUE, 0), (OPEN, 0), (CLASHING, 1), (PARTIAL, 1), ("", 1)])
def test_json_is_the_result_of_the_python_api(cli, text, code):
    run = cli("solve", "--json", stdin=text)
    assert (run.code, json.loads(run.out)) == (code, cluework.solve(text).to_dict())
    assert json.loads(cli("parse", "--json", "-", stdin=text).out) == cluework.parse(text).to_dict()


def test_a_file_as_windows_saves_it_and_a_web_page(cli):
    Path("puzzle.txt").write_bytes(UNIQUE.replace("\n", "\r\n").encode("utf-16"))
    Path("puzzle.html").write_text(
        "<nav><a>First</a> <a>Not the last</a></nav><h1>Break time</h1><table>"
        "<tr><th>Names<td>Ada<td>Bruno<td>Cleo<tr><th>Drinks<td>cocoa<td>lemonade<td>tea</table>"
        "<ol><li>Ada drinks <em>neither</em> tea nor cocoa.<li>Bruno does not drink tea.</ol>"
        "<p>Who drinks tea?<footer>No rights reserved.</footer>"
    )
    assert cli("solve", "puzzle.txt").out == cli("solve", "puzzle.html").out == cli("solve", stdin=UNIQUE).out


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["solve", "absent.txt"], "Cannot read absent.txt"),
        (["solve", "."], "Cannot read ."),
        (["solve", "--time-limit", "0"], "above 0"),
        (["solve", "--hint", "--explain"], "do not go together"),
        (["parse", "--trees"], "--trees"),
        (["batch", "absent.jsonl", "-o", "out.jsonl"], "no such file"),
        (["evaluate", "absent.jsonl"], "Cannot read absent.jsonl"),
    ],
)
def test_a_wrong_call_exits_2_and_says_why(cli, arguments, named):
    run = cli(*arguments)
    assert (run.code, run.out) == (2, "") and named in run.err


def test_limits_come_from_the_environment(cli, monkeypatch):
    monkeypatch.setenv("CLUEWORK_MAX_CLUES", "1")
    run = cli("solve", stdin=UNIQUE)
    assert run.code == 2 and "CLUEWORK_MAX_CLUES" in run.err


@pytest.mark.parametrize("arguments", [["--help"], ["batch", "--help"], ["solve", "--nope"], ["solve", "absent.txt"]])
def test_help_and_wrong_calls_import_neither_spacy_nor_ortools(command, arguments):
    environment = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    imports = subprocess.run([command, *arguments], capture_output=True, text=True, env=environment).stderr
    assert "service.cli" in imports and "spacy" not in imports and "ortools" not in imports


def test_the_answer_comes_before_the_table(cli):
    lines = [line.replace("│", " ").split() for line in cli("solve", stdin=UNIQUE).out.splitlines()]
    assert lines.index(["Cleo"]) < lines.index(["Ada", "lemonade"]) < lines.index(["Cleo", "tea"])


def test_several_solutions_show_what_is_certain_what_differs_and_what_would_help(cli):
    out = cli("solve", stdin=OPEN).out
    certain, differing = out.split("Certain in every solution")[1].split("Where the solutions differ")
    assert "There are 2 solutions" in out and "lemonade" in certain and "tea" not in certain
    assert "cocoa or tea" in differing and cluework.solve(OPEN).suggestion.text in differing


def test_a_conflict_quotes_just_the_clues_that_clash(cli):
    out = cli("solve", stdin=CLASHING).out
    assert "Clue 1: Ada drinks neither" in out and "Clue 3: Ada drinks tea." in out and "Clue 2" not in out


def test_an_unread_clue_is_shown_even_when_it_was_not_needed(cli):
    for text in (PARTIAL, PARTIAL + "3. Bruno does not drink tea.\n"):
        out = cli("solve", stdin=text).out
        assert "not read" in out.splitlines()[0] and UNREADABLE_CLUE in out
        assert cluework.solve(text).unread[0].reason in out


def test_a_hint_is_the_first_step_and_no_more(cli):
    first, *later = cluework.solve(UNIQUE, explain=True).steps
    explained, hinted = cli("solve", "--explain", stdin=UNIQUE).out, cli("solve", "--hint", stdin=UNIQUE).out
    assert later and all(step.text in explained and step.text not in hinted for step in later)
    assert first.text in explained and first.text in hinted and "│" not in hinted and "Answers" not in hinted


def test_parse_shows_categories_relations_and_rules(cli):
    clue = cluework.parse(UNIQUE).clues[1]
    plain, with_tree = cli("parse", stdin=UNIQUE).out, cli("parse", "--tree", stdin=UNIQUE).out
    assert "Ada, Bruno, Cleo" in plain and clue.relation in plain
    assert clue.tree and all(line.strip() in with_tree for line in clue.tree.splitlines()) and with_tree != plain


def test_a_passage_with_several_doubts_is_listed_once(capsys):
    doubts = [cluework.Unread(text="Ada winks.", span=(0, 10), label="4", reason="One.\nTwo.")]
    show_result(Screen(), cluework.Result(status="partial", unread=doubts))
    out = capsys.readouterr().out
    assert out.count("Clue 4: Ada winks.") == 1 and "1 passage was" in out and "One." in out and "Two." in out


def test_the_tree_of_a_declined_clue_shows_how_far_it_was_read(cli):
    assert "largest parts" in cli("parse", "--tree", stdin=PARTIAL).out
    assert "largest parts" not in cli("parse", stdin=PARTIAL).out


def test_a_clue_that_was_read_but_not_trusted_shows_its_parse():
    (withheld,) = cluework.parse("Names: Ada, Ben, Cleo\nPets: cat, dog, fish\nBen forswears the dog.\n").unread
    assert 'Named "Ben"' in withheld.tree
