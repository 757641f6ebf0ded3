"""`cluework batch` from end to end."""

import csv
import json
import os
import pty
import signal
import subprocess
from pathlib import Path

import psutil
import pytest
from distributed import LocalCluster

import cluework
from tests.service.client import PARTIAL, UNIQUE, varied


def write_input(path, texts):
    Path(path).write_text("".join(json.dumps({"id": f"p{n}", "text": text}) + "\n" for n, text in enumerate(texts)))


def read_output(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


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
    assert "puzzles a second" in run.err and f"{results[3]['unread'][0]['word']} (1)" in run.err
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
    ],
)
def test_a_wrong_call_loses_nothing(cli, arguments, named):
    write_input("in.jsonl", [UNIQUE])
    Path("out.jsonl").write_text("precious\n")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    run = cli("batch", "in.jsonl", *arguments)
    assert run.code == 2 and named in run.err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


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
    wait_until(lambda: not any(map(_is_alive, workers)))

    os.truncate(output, output.stat().st_size - 50)  # as if the kill had come in mid-line
    assert cli("batch", "in.jsonl", "-o", output, "--resume", "--jobs", "1", "--summary", "rows.csv").code == 0
    assert read_output(output) == expected(count) and lines_in(Path("rows.csv")) == count + 1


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


def _is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
