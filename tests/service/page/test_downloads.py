"""JSON, CSV and the curl command."""

import csv
import io
import json
import shutil
import subprocess

import pytest

from tests.service.page.visitor import CLUES, UNREADABLE, puzzle


def test_the_csv_is_the_table(visitor):
    visitor.solve(puzzle().replace("Cleo", "Zoë"))
    assert visitor.download_csv() == [visitor.texts("#answer th"), *visitor.table()]
    assert visitor.download("Download CSV").startswith(b"\xef\xbb\xbf")
    visitor.solve(puzzle(*CLUES[:3]))
    assert [row[0] for row in visitor.download_csv()] == ["possible solution", *"111222"]


def test_the_csv_of_a_plan_has_its_steps(visitor):
    visitor.press("Walk")
    assert visitor.download_csv()[-1][2:] == ["3", "4", "38"]
    visitor.press("Crossing")
    assert visitor.download_csv()[1] == ["1", "across", "gardener, hen", "cat, barley", "gardener, hen"]


def test_no_cell_of_the_csv_is_a_formula(visitor):
    written = {
        "=1+1": "'=1+1",
        "+A1": "'+A1",
        "-A1": "'-A1",
        "@SUM(A1)": "'@SUM(A1)",
        " =1+1": "' =1+1",
        "a;=1+1": "a;'=1+1",
        "5/2": "'5/2",
        "-5": "-5",
        "007": "'007",
        "1.50": "'1.50",
        'say "hi", twice': 'say "hi", twice',
        None: "",
    }
    rows = [{"=name": value} for value in written]
    result = {"categories": [{"name": "=name"}], "solutions": [rows], "count": 1, "count_exact": True}
    text = visitor.page.evaluate("async result => (await import('/static/js/csv.js')).toCsv(result)", result)
    assert [row[0] for row in csv.reader(io.StringIO(text[1:]))] == ["'=name", *written.values()]


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not on the PATH")
def test_the_curl_command_gives_the_downloaded_json_whatever_the_text(visitor, tmp_path):
    story = "It's \"$HOME\" `touch a` $(touch b) '; touch c; ' !! \\n 🦓.\nJSON\ntouch d\n\nThree friends sit in a row."
    visitor.solve(puzzle(story=story))
    visitor.mend("Ben does not", "Switch off")
    visitor.press("Copy as curl")
    visitor.page.get_by_text("Copied.").wait_for()
    command = visitor.page.evaluate("navigator.clipboard.readText()")
    run = subprocess.run(["sh"], input=command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=True)
    assert json.loads(run.stdout) == json.loads(visitor.download("Download JSON"))
    assert json.loads(command.splitlines()[1])["text"] == visitor.box
    assert list(tmp_path.iterdir()) == []


def test_without_a_clipboard_the_command_is_shown(visitor):
    visitor.page.evaluate("delete Navigator.prototype.clipboard")
    visitor.solve(puzzle())
    visitor.press("Copy as curl")
    assert visitor.page.get_by_label("Copy the command").input_value().startswith("curl ")


def test_a_file_holds_only_what_the_page_shows(visitor):
    visitor.solve(puzzle(CLUES[0], UNREADABLE, CLUES[2]))
    assert visitor.table()[0] == ["1", "Ben or Cleo", "any"]
    assert visitor.download_csv()[1:2] == [["1", "Ben or Cleo", "cocoa or juice or tea"]]
    assert json.loads(visitor.download("Download JSON"))["solutions"] == []
    visitor.page.get_by_label("Your puzzle").fill(puzzle())
    assert visitor.page.get_by_role("button", name="Download CSV").is_disabled()
    visitor.press("Solve")
    visitor.page.get_by_label("Hints only").check()
    assert visitor.page.get_by_role("button", name="Download").count() == 0
