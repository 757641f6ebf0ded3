"""Times cluework on a corpus, in one run."""

import argparse
import os
import platform
from collections.abc import Callable, Sequence
from itertools import chain, islice
from pathlib import Path

from benchmarks import in_process, processes, serving
from benchmarks.sample import Sample, samples
from cluework.corpora.corpus import OWN_CORPUS
from cluework.corpora.text import BadInput


def main(arguments: Sequence[str] | None = None) -> None:
    measures: dict[str, Callable[[Sequence[Sample]], in_process.Lines]] = {
        "rivals": in_process.rivals,
        "stages": in_process.stages,
        "explanation": in_process.explanation,
        "generate": lambda _: in_process.generation(),
        "scaling": in_process.scaling,
        "scraped": lambda puzzles: in_process.scraped(puzzles, options.scraped),
        "start": processes.start,
        "batch": lambda puzzles: processes.batch(puzzles, options.batch_size),
        "server": lambda puzzles: serving.load(puzzles, options.requests),
        "memory": lambda _: chain(processes.batch_memory(options.varied), serving.memory(options.varied)),
    }
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("corpus", nargs="?", type=Path, default=OWN_CORPUS, help="default: the project's own")
    parser.add_argument("--only", action="append", choices=measures, help="take this measure; may be repeated")
    parser.add_argument("--skip", action="append", default=[], choices=measures, help="leave it out; may be repeated")
    parser.add_argument("--size", type=int, default=0, metavar="N", help="only puzzles of N by N and larger")
    parser.add_argument("--puzzles", type=int, metavar="N", help="only the first N puzzles")
    parser.add_argument("--batch-size", type=int, default=10_000, metavar="N", help="default: %(default)s")
    parser.add_argument("--requests", type=int, default=2_000, metavar="N", help="default: %(default)s")
    parser.add_argument("--varied", type=int, default=20_000, metavar="N", help="for memory; default: %(default)s")
    parser.add_argument("--scraped", action="append", default=[], type=Path, metavar="FILE", help="may be repeated")
    options = parser.parse_args(arguments)

    try:
        puzzles = list(islice(samples(options.corpus, options.size), options.puzzles))
    except BadInput as error:
        parser.error(str(error))
    if not puzzles:
        parser.error(f"cluework finds exactly one solution to no grid puzzle of that size in {options.corpus}.")
    machine = f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores"
    print(f"{len(puzzles)} puzzles of {options.corpus.name} that cluework solves uniquely; {machine}")
    for name in (name for name in options.only or measures if name not in options.skip):
        print(f"\n{name}")
        for label, figure in measures[name](puzzles):
            print(f"  {label:36} {figure}", flush=True)


if __name__ == "__main__":
    main()
