"""Each release's interface and stored files, in a folder named by its commit, still work."""

import inspect
import json
import re
from pathlib import Path

import pytest

import cluework
from cluework.service.openapi import schema

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("released/*/flags.txt"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def stored(path):
    return json.loads(path.read_text(encoding="utf-8"))


def test_every_flag(release, cli):
    for command, flag in map(str.split, (release / "flags.txt").read_text().splitlines()):
        assert flag in re.findall(r"--[\w-]+", cli(command, "--help").out), command


def test_every_python_name_and_keyword(release):
    old = stored(release / "python.json")
    assert all(getattr(cluework, name) for name in old.pop("names"))
    for function, keywords in old.items():
        assert set(keywords) <= set(inspect.signature(getattr(cluework, function)).parameters)


def test_every_route_and_field(release):
    old, new = stored(release / "openapi.json"), schema()
    assert all(methods.keys() <= new["paths"][path].keys() for path, methods in old["paths"].items())
    for name, model in old["components"]["schemas"].items():
        assert model["properties"].keys() <= new["components"]["schemas"][name]["properties"].keys(), name
    old_request, new_request = (each["components"]["schemas"]["PuzzleRequest"] for each in (old, new))
    assert set(new_request.get("required", ())) <= set(old_request["required"])


def test_a_corpus_is_scored_and_a_report_is_a_baseline(release, cli):
    old = stored(release / "report.json")
    new = json.loads(cli("evaluate", release / "corpus.jsonl", "--baseline", release / "report.json", "--json").out)
    assert new["verdicts"].keys() == old["verdicts"].keys()
    changed = [name for name, verdict in old["verdicts"].items() if new["verdicts"][name] != verdict]
    assert len(new["changes"]["broke"] + new["changes"]["fixed"]) == len(changed)


@pytest.mark.parametrize("share", [0, 0.01, 0.5, 1])
def test_any_first_part_of_the_results_resumes(release, cli, share):
    whole = (release / "results.jsonl").read_bytes()
    part = whole[: int(share * len(whole))]
    Path("out.jsonl").write_bytes(part)
    assert cli("batch", release / "corpus.jsonl", "-o", "out.jsonl", "--resume", "--summary", "rows.csv").code == 0
    resumed, kept = Path("out.jsonl").read_bytes(), part[: part.rfind(b"\n") + 1]
    assert resumed.startswith(kept)
    records = [json.loads(line) for line in (release / "corpus.jsonl").read_bytes().splitlines()][kept.count(b"\n") :]
    added = [(result["id"], result["status"]) for result in map(json.loads, resumed[len(kept) :].splitlines())]
    assert added == [(record["id"], cluework.solve(record["text"]).status) for record in records]
