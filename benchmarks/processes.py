"""Measures of the command as a whole process."""

import json
import subprocess
import sys
import sysconfig
import time
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.in_process import Lines
from benchmarks.sample import Sample

_COMMAND = str(Path(sysconfig.get_path("scripts"), "cluework"))
_STARTS = 5


def batch(puzzles: Sequence[Sample], total: int) -> Lines:
    """`batch` with two jobs against one, start-up included."""
    with TemporaryDirectory() as folder:
        source, rates = Path(folder, "in.jsonl"), {}
        records = enumerate(islice(cycle(puzzles), total))
        source.write_text("".join(json.dumps({"id": str(n), "text": puzzle.text}) + "\n" for n, puzzle in records))
        for jobs in 1, 2:
            output = str(Path(folder, f"{jobs}.jsonl"))
            rates[jobs] = total / _seconds([_COMMAND, "batch", str(source), "-o", output, "--jobs", str(jobs)])
            yield f"{total:,} puzzles, --jobs {jobs}", f"{rates[jobs]:.0f} a second"
    yield "2 jobs ÷ 1 job", f"{rates[2] / rates[1]:.2f}"


def start(puzzles: Sequence[Sample]) -> Lines:
    """`solve` against a bare import of its two large libraries, and what the quick paths import."""
    solving, importing = [], []
    for _ in range(_STARTS):
        solving.append(_seconds([_COMMAND, "solve"], puzzles[0].text))
        importing.append(_seconds([sys.executable, "-c", "import spacy, ortools.sat.python.cp_model"]))
    yield "cluework solve", f"{median(solving):.2f} s"
    yield "import spacy and OR-Tools", f"{median(importing):.2f} s"
    yield "cluework solve ÷ the import", f"{median(solving) / median(importing):.2f}"
    for label, flag in ("--help", "--help"), ("a usage error", "--no-such-flag"):
        log = subprocess.run(
            [sys.executable, "-X", "importtime", _COMMAND, flag], capture_output=True, text=True
        ).stderr
        imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
        yield f"{label} imports", " and ".join(sorted(imported & {"spacy", "ortools"})) or "neither"


def _seconds(command: Sequence[str], text: str = "") -> float:
    began = time.perf_counter()
    subprocess.run(command, input=text.encode(), capture_output=True, check=True)
    return time.perf_counter() - began
