"""The researcher's and the linguist's pages, run as they stand."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def run_page(command, tmp_path):
    """Runs the page's `sh` blocks as one script, which must print each of its `text` blocks."""

    def run(name):
        blocks = re.findall(r"^```(sh|text)\n(.*?)^```$", (DOCS / name).read_text(encoding="utf-8"), re.M | re.S)
        script = "exec 2>&1\n" + "".join(block for kind, block in blocks if kind == "sh")
        variables = os.environ | {"PATH": f"{Path(command).parent}{os.pathsep}{os.environ['PATH']}", "PYTHONUTF8": "1"}
        ran = subprocess.run(["bash", "-ec", script], cwd=tmp_path, env=variables, capture_output=True, text=True)
        printed = re.sub(" +\n", "\n", ran.stdout)
        assert ran.returncode == 0 and all(block in printed for kind, block in blocks if kind == "text"), printed
        return printed

    return run


def lines_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_the_researchers_job(run_page, tmp_path):
    assert "1 like p4: " in run_page("datasets.md")
    scored = lines_of(tmp_path / "scored.jsonl")
    assert [(it["id"], it["input"], it["status"], it["agrees"], it["cells"]) for it in scored] == [
        ("p1", {"level": 1}, "unique", True, 1),
        ("p2", {"level": 1}, "unique", False, 0.3333),
        ("p3", {"level": 2}, "multiple", False, None),
        ("p4", {"level": 2}, "unread", None, None),
    ]
    [broken] = (clue for clue in scored[1]["clues"] if clue["index"] in scored[1]["attempt"]["broken"])
    assert scored[1]["text_read"][slice(*broken["span"])] == "Eve does not have the dog."
    published = json.loads((tmp_path / "bench.json").read_text())
    assert lines_of(tmp_path / "sound.jsonl") == [{"id": "p1", **published["p1"]}]


def test_the_linguists_job(run_page):
    printed = run_page("annotating.md")
    assert re.search(r'clues\.csv, row 5: .*"forswears"', printed)
