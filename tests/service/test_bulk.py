"""`cluework batch` from end to end."""

import csv
import json
import os
import pty
import signal
import subprocess
from datetime import date
from functools import partial
from pathlib import Path

import psutil
import pyarrow.parquet
import pytest
from distributed import LocalCluster

import cluework
from tests.service.client import HELD, PARTIAL, UNIQUE, is_running, varied


def write_input(path, texts):
    Path(path).write_text("".join(json.dumps({"id": f"p{n}", "text": text}) + "\n" for n, text in enumerate(texts)))


def read_output(path):
    results = [json.loads(line) for line in Path(path).read_text().splitlines()]
    assert all(result.pop("digest") for result in results)
    return results


def expected(count):
    results = [cluework.solve(varied(number)).to_dict() for number in range(12)]
    return [{"id": f"p{number}"} | results[number % 12] for number in range(count)]


def lines_in(path):
    return path.read_bytes().count(b"\n") if path.exists() else 0


def test_bad_records_do_not_stop_the_run_and_the_summary_counts_them(cli, monkeypatch):
    monkeypatch.setenv("CLUEWORK_MAX_CHARACTERS", "1000")
    write_input("in.jsonl", [UNIQUE, None, "x" * 1001, PARTIAL])
    run = cli("batch", "in.jsonl", "-o", "out.jsonl", "--summary", "rows.csv")
    results = read_output("out.jsonl")
    assert run.code == 0 and [result["status"] for result in results] == ["unique", "error", "error", "partial"]
    assert results[2]["error"].startswith("in.jsonl:3: Too large")
    assert ["error", "2"] in map(str.split, run.err.splitlines())
    assert "puzzles a second" in run.err and f"1 like p3: {results[3]['unread'][0]['reason']}" in run.err
    rows = list(csv.DictReader(Path("rows.csv").read_text("utf-8-sig").splitlines()))
    assert [row["id"] for row in rows] == ["p0", "p1", "p2", "p3"] and rows[0]["answers"] == "Cleo"


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["-o", "out.jsonl"], "--overwrite"),
        (["-o", "out.jsonl", "--resume"], "not a result"),
        (["-o", "out.jsonl", "--resume", "--overwrite"], "one of them"),
        (["-o", "out.jsonl", "--overwrite", "--text-field", "body"], '"id", "text"'),
        (["-o", "out.jsonl", "--overwrite", "--scheduler", "nonsense://"], "scheduler"),
        (["-o", "out.jsonl", "--overwrite", "--summary", "no/rows.csv"], "no folder"),
        (["-o", "new.jsonl", "--summary", "out.jsonl"], "exists"),
        (["-o", "new.jsonl", "--summary", "new.jsonl"], "same file"),
        (["-o", "./in.jsonl", "--overwrite"], "both an input and an output"),
        (["-o", "link.jsonl", "--overwrite"], "both an input and an output"),
        (["-o", "new.jsonl", "--summary", "link.jsonl", "--overwrite"], "both an input and an output"),
        (["ou*.jsonl", "-o", "out.jsonl", "--overwrite"], "both an input and an output"),
        ([".", "-o", "new.jsonl", "--summary", "out.jsonl", "--overwrite"], "both an input and an output"),
        (["-o", "new.jsonl", "--summary", "out.jsonl", "--resume"], "not a summary"),
        (["-o", "new.jsonl", "--only", "good"], "not one of unique"),
        (["-o", "new.jsonl", "--only", "agrees"], "--answer-field"),
        (["-o", "new.csv", "--only", "unique"], ".jsonl"),
        (["-o", "x" * 300], "too long"),
    ],
)
def test_a_wrong_call_loses_nothing(cli, arguments, named):
    write_input("in.jsonl", [UNIQUE])
    Path("out.jsonl").write_text("precious\n")
    os.link("in.jsonl", "link.jsonl")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    run = cli("batch", "in.jsonl", *arguments)
    assert run.code == 2 and named in run.err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_the_file_of_words_is_an_input_too(cli):
    write_input("in.jsonl", [UNIQUE])
    Path("words.csv").write_text("shuns,does not have\n")
    run = cli("batch", "in.jsonl", "-o", "out.jsonl", "--words", "words.csv", "--summary", "words.csv", "--overwrite")
    assert run.code == 2 and Path("words.csv").read_text() == "shuns,does not have\n"


@pytest.mark.parametrize("name", ["in.jsonl", "in.csv"])
def test_an_empty_input_is_refused(cli, name):
    Path(name).write_text("\n")
    run = cli("batch", name, "-o", "out.jsonl")
    assert run.code == 2 and f"no record in {name}" in run.err and not Path("out.jsonl").exists()


def test_a_pattern_may_take_in_the_outputs_of_an_earlier_run(cli):
    write_input("in.jsonl", map(varied, range(3)))
    for options in (["--limit", "2"], ["--resume"], ["--overwrite"]):
        assert cli("batch", "*", "-o", "out.jsonl", "--summary", "rows.csv", *options).code == 0
        assert read_output("out.jsonl") == expected(2 if "--limit" in options else 3)


def test_only_copies_the_chosen_lines_to_the_letter(cli):
    lines = [json.dumps({"z": 1.50, "text": varied(n)}, ensure_ascii=False, separators=(" ,", ":")) for n in range(6)]
    Path("in.jsonl").write_text("\n".join(lines), encoding="utf-8")
    assert cli("batch", "in.jsonl", "-o", "out.jsonl", "--only", "unique", "--only", "none").code == 0
    assert Path("out.jsonl").read_text(encoding="utf-8").splitlines() == [lines[n] for n in (0, 2, 3, 5)]


def test_a_published_folder_is_read_from_its_parquet_and_the_rest_is_named(cli):
    Path("set").mkdir()
    Path("set/README.md").write_text(UNIQUE)
    rows = [{"id": 7, "text": UNIQUE, "day": date(2020, 1, 2), "reply": None}]
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), "set/test.parquet")
    run = cli("batch", "set", "-o", "out.jsonl", "--keep-field", "day", "--attempt-field", "reply")
    [result] = read_output("out.jsonl")
    assert (result["id"], result["input"], result["attempt"]["verdict"]) == (7, {"day": "2020-01-02"}, "undecided")
    assert "set/README.md: about the data set" in run.err
    assert cli("batch", "set", "-o", "kept.jsonl", "--only", "unique").code == 0
    assert json.loads(Path("kept.jsonl").read_text()) == rows[0] | {"day": "2020-01-02"}


def test_overwrite_replaces_the_output(cli):
    write_input("in.jsonl", [varied(0)])
    Path("out.jsonl").write_text("old\n" * 9_000)
    assert cli("batch", "in.jsonl", "-o", "out.jsonl", "--overwrite").code == 0
    assert read_output("out.jsonl") == expected(1)


def test_a_terminal_gets_a_progress_bar(command, tmp_path):
    write_input(tmp_path / "in.jsonl", [None] * 3)
    screen, terminal = pty.openpty()
    arguments = [command, "batch", "in.jsonl", "-o", "out.jsonl"]
    subprocess.run(arguments, cwd=tmp_path, stderr=terminal, env=os.environ | {"TERM": "xterm"}, timeout=60)
    os.close(terminal)
    with open(screen, "rb", buffering=0) as shown:
        assert b"3/3" in shown.read(100_000)


def test_a_killed_run_resumes_with_every_record_once(cli, command, tmp_path, wait_until):
    count, output = 1_200, tmp_path / "out.jsonl"
    write_input("in.jsonl", map(varied, range(count)))
    with psutil.Popen([command, "batch", "in.jsonl", "-o", output, "--jobs", "2"]) as process:
        wait_until(lambda: lines_in(output) > 400)
        workers = process.children()
        process.kill()
    assert len(workers) >= 2 and lines_in(output) < count
    wait_until(lambda: not any(map(is_running, workers)))

    os.truncate(output, output.stat().st_size - 50)  # as if the kill had come in mid-line
    assert cli("batch", "in.jsonl", "-o", output, "--resume", "--jobs", "1", "--summary", "rows.csv").code == 0
    assert read_output(output) == expected(count) and lines_in(Path("rows.csv")) == count + 1


@pytest.mark.parametrize(("count", "jobs"), [(5, 1), (1_200, 2)])
def test_ctrl_c_waits_for_no_puzzle(tmp_path, wait_until, count, jobs):
    """The puzzles in hand never end, so a run that waited for them would not either."""
    write_input(tmp_path / "in.jsonl", [f"hold {tmp_path}"] * count)
    arguments = ["batch", tmp_path / "in.jsonl", "-o", tmp_path / "out.jsonl", "--jobs", str(jobs)]
    options = {"cwd": Path(__file__).parents[2], "stderr": subprocess.PIPE, "text": True, "start_new_session": True}
    # A shell's background job, and all that it starts, ignores Ctrl+C.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with psutil.Popen([*HELD, *arguments], preexec_fn=heed, **options) as process:
        wait_until(lambda: len(list(tmp_path.glob("begun*"))) == jobs)
        workers = process.children()
        os.killpg(process.pid, signal.SIGINT)
        said = process.communicate(timeout=50)[1]
    assert process.returncode == 130 and said == "Stopped. Run the same command with --resume to go on.\n"
    wait_until(lambda: not any(map(is_running, workers)))


def test_a_cluster_that_loses_a_worker_gives_the_same_output(command, tmp_path, wait_until):
    count, output = 600, tmp_path / "out.jsonl"
    write_input(tmp_path / "in.jsonl", map(varied, range(count)))
    loopback = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, local_directory=str(tmp_path), **loopback) as cluster:
        arguments = [command, "batch", "in.jsonl", "-o", output, "--scheduler", cluster.scheduler_address]
        with subprocess.Popen(arguments, cwd=tmp_path) as process:
            wait_until(lambda: lines_in(output) > 50 or process.poll() is not None)
            os.kill(cluster.workers[0].pid, signal.SIGKILL)
            assert lines_in(output) < count
            assert process.wait(120) == 0
    assert read_output(output) == expected(count)


def test_records_with_bytes_that_are_not_utf8_are_named(cli):
    Path("in.csv").write_bytes("id,text\nZoë,Hello.\nBo,Hello.\n".encode("cp1252"))
    run = cli("batch", "in.csv", "-o", "out.jsonl", "--jobs", "1")
    assert run.err.partition("save such files as UTF-8")[2].split() == ["in.csv:2"]
