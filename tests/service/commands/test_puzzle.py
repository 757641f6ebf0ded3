"""Each call gives the same in Python, over HTTP and on the command line."""

import json
from pathlib import Path

import pytest

import cluework
from cluework.service.app import create_app
from cluework.service.settings import Settings
from tests.service.client import LISTS, OPEN, PARTIAL, UNIQUE

SPARE = OPEN + "2. Cleo drinks tea.\n3. Bruno drinks cocoa.\n"
CATEGORIES = {"Name": ["Ada", "Ben"], "Pet": ["cat", "dog"]}
NUMBERED = {"Seat": [1, 2], "Name": ["Ada", "Ben"]}
FILES = {
    "numbered.json": json.dumps(NUMBERED),
    "words.json": '{"snorfs": "does not drink"}',
    "words.csv": "snorfs;does not drink\r\n",
    "grid.csv": "\ufeffNames;Drinks\r\nAda;tea\r\n;\r\nBruno\r\n",
    "grid.json": '[{"Names": "Ada", "Drinks": "tea"}, null]',
    "crosses.csv": "Cleo,tea\n",
    "lists.txt": "Name: Ada, Ben\n\nPet: cat,dog\n",
    "lists.json": json.dumps(CATEGORIES),
    "ragged.csv": "Names\nAda,tea\n",
}
TAUGHT = {"text": OPEN + "2. Bruno snorfs tea.\n", "words": {"snorfs": "does not drink"}}
NO_TEXT = {"categories": CATEGORIES, "constraints": ['same("Ada", "dog")']}
ATTEMPT = {"text": UNIQUE, "grid": [{"Names": "Ada", "Drinks": "tea"}]}


@pytest.fixture
def run(cli):
    for name, content in FILES.items():
        Path(name).write_bytes(content.encode())
    return cli


@pytest.mark.parametrize(
    ("name", "arguments", "flags", "code"),
    [
        ("solve", TAUGHT, ["--words", "words.json"], 0),
        ("parse", TAUGHT, ["--words", "words.csv"], 0),
        ("solve", {"text": UNIQUE, "questions": ["Who drinks cocoa?"]}, ["--question", "Who drinks cocoa?"], 0),
        ("solve", NO_TEXT, ["--categories", "lists.txt", "--constraint", 'same("Ada", "dog")'], 0),
        ("export", NO_TEXT, ["--categories", "lists.json", "--constraint", 'same("Ada", "dog")'], 0),
        ("export", {"text": PARTIAL, "to": "smtlib"}, ["--to", "smtlib"], 1),
        ("check", ATTEMPT, ["--grid", "grid.json"], 1),
        ("check", ATTEMPT | {"crosses": [["Cleo", "tea"]]}, ["--grid", "grid.csv", "--crosses", "crosses.csv"], 1),
        ("check", {"text": UNIQUE}, [], 0),
        ("trim", {"text": SPARE}, [], 0),
        ("generate", {"categories": CATEGORIES, "seed": 4}, ["lists.txt", "--seed", "4"], 0),
        ("generate", {"categories": NUMBERED, "seed": 4}, ["numbered.json", "--seed", "4"], 0),
        ("trim", {"text": OPEN}, [], 1),
    ],
)
def test_the_three_ways_agree(run, name, arguments, flags, code):
    expected = getattr(cluework, name)(**arguments).to_dict()
    assert create_app(Settings()).test_client().post(f"/v1/{name}", json=arguments).json == expected
    ran = run(name, "--json", *flags, stdin=arguments.get("text", ""))
    assert (ran.code, json.loads(ran.out)) == (code, expected)


def test_a_check_names_the_wrong_mark_and_the_broken_clue(run):
    out = run("check", "--grid", "grid.csv", stdin=UNIQUE).out
    assert out.startswith("Wrong") and "Tick: Ada and tea" in out and "Clue 1: Ada drinks neither" in out
    assert run("check", stdin=PARTIAL).out.startswith("Not judged: part of the puzzle was not read")


def test_only_the_text_goes_to_standard_output(run):
    trimmed, refused = run("trim", stdin=SPARE), run("trim", stdin=OPEN)
    assert trimmed.out == OPEN + "2. Cleo drinks tea.\n" and "Clue 3: Bruno" in trimmed.err
    assert refused.out == "" and "several solutions" in refused.err
    assert run("export", stdin=UNIQUE).out == cluework.export(UNIQUE).text


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["check", "--grid", "ragged.csv"], "head each column"),
        (["check", "--grid", "words.json"], "--grid: the file is not JSON of the form"),
        (["check", "--crosses", "ragged.csv"], "--crosses, row 1"),
        (["solve", "--words", "lists.json"], "--words"),
        (["solve", "--categories", "crosses.csv"], "categories, line 1"),
        (["export", "--to", "prolog"], "smtlib"),
    ],
)
def test_a_bad_file_is_named(run, arguments, named):
    ran = run(*arguments, stdin=LISTS)
    assert (ran.code, ran.out) == (2, "") and named in ran.err


def test_a_maker_generates_trims_checks_and_exports(cli):
    z3 = pytest.importorskip("z3")
    lists = "House: 1, 2, 3, 4\nName: Ada, Ben, Cleo, Dev\nPet: cat, dog, fish, hen\n"
    made = json.loads(cli("generate", "--seed", "3", "--json", stdin=lists).out)
    text, rows = made["text"], made["solution"]
    assert cli("generate", "--seed", "3", stdin=lists).out == text
    spare = f"{len(cluework.parse(text).clues) + 1}. {rows[0]['Name']} does not own the {rows[1]['Pet']}.\n"
    assert cli("trim", stdin=text + spare).out == text

    def checked(attempt):
        Path("grid.csv").write_text("\n".join(map(",".join, [rows[0], *(row.values() for row in attempt)])))
        return json.loads(cli("check", "--grid", "grid.csv", "--json", stdin=text).out)

    assert checked(rows)["verdict"] == "solved" and checked(rows[:1])["hint"]["technique"]
    swapped = checked([rows[0] | {"Pet": rows[1]["Pet"]}, rows[1] | {"Pet": rows[0]["Pet"]}, *rows[2:]])
    assert (swapped["verdict"], len(swapped["wrong"])) == ("wrong", 2) and swapped["broken"]
    solver = z3.Solver()
    solver.from_string(cli("export", stdin=text).out)
    assert solver.check() == z3.sat
    assert [solver.model()[z3.Int(f"Pet:{row['Pet']}")].as_long() for row in rows] == [1, 2, 3, 4]
