"""Measures of the command as a whole process."""

import json
import subprocess
import sys
import sysconfig
import time
from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from benchmarks.in_process import Lines
from benchmarks.sample import Sample, fresh_puzzle

COMMAND = str(Path(sysconfig.get_path("scripts"), "cluework"))
_STARTS = 3


def batch(puzzles: Sequence[Sample], total: int) -> Lines:
    """`batch` with two jobs against one, start-up included."""
    with TemporaryDirectory() as folder:
        source, rates = _input(folder, (puzzle.text for puzzle in islice(cycle(puzzles), total))), {}
        for jobs in 1, 2:
            output = str(Path(folder, f"{jobs}.jsonl"))
            rates[jobs] = total / _seconds([COMMAND, "batch", source, "-o", output, "--jobs", str(jobs)])
            yield f"{total:,} puzzles, --jobs {jobs}", f"{rates[jobs]:.0f} a second"
    yield "2 jobs ÷ 1 job", f"{rates[2] / rates[1]:.2f}"


def batch_memory(total: int) -> Lines:
    """The time of `batch`, and its peak with its two workers, on a tenth of the puzzles and on all."""
    for count in total // 10, total:
        with TemporaryDirectory() as folder:
            source, peak, began = _input(folder, map(fresh_puzzle, range(count))), 0.0, time.perf_counter()
            arguments = [COMMAND, "batch", source, "-o", str(Path(folder, "out.jsonl")), "--jobs", "2"]
            with subprocess.Popen(arguments, stderr=subprocess.DEVNULL) as process:
                while process.poll() is None:
                    peak = max(peak, megabytes(process.pid))
                    time.sleep(0.2)
            if process.returncode:
                raise subprocess.CalledProcessError(process.returncode, arguments)
        yield f"batch on {count:,} puzzles", f"{peak:.0f} MB, {time.perf_counter() - began:.1f} s"


def megabytes(pid: int) -> float:
    """Of a process and its children. What they share is counted once, where the system tells."""
    try:
        parent = psutil.Process(pid)
        sizes = [process.memory_full_info() for process in (parent, *parent.children(recursive=True))]
    except psutil.NoSuchProcess:
        return 0.0
    return float(sum(getattr(size, "pss", size.rss) for size in sizes) / 1e6)


def start(puzzles: Sequence[Sample]) -> Lines:
    """`solve` against a bare import of its two large libraries, and what the quick paths import."""
    solving, importing = [], []
    for _ in range(_STARTS):
        solving.append(_seconds([COMMAND, "solve"], puzzles[0].text))
        importing.append(_seconds([sys.executable, "-c", "import spacy, ortools.sat.python.cp_model"]))
    yield "cluework solve", f"{median(solving):.2f} s"
    yield "import spacy and OR-Tools", f"{median(importing):.2f} s"
    yield "cluework solve ÷ the import", f"{median(solving) / median(importing):.2f}"
    for label, flag in ("--help", "--help"), ("a usage error", "--no-such-flag"):
        log = subprocess.run([sys.executable, "-X", "importtime", COMMAND, flag], capture_output=True, text=True).stderr
        imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
        yield f"{label} imports", " and ".join(sorted(imported & {"spacy", "ortools"})) or "neither"


def _input(folder: str, texts: Iterable[str]) -> str:
    path = Path(folder, "in.jsonl")
    path.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    return str(path)


def _seconds(command: Sequence[str], text: str = "") -> float:
    began = time.perf_counter()
    subprocess.run(command, input=text.encode(), capture_output=True, check=True)
    return time.perf_counter() - began
