"""The work behind `cluework batch`: it joins the engine, the bulk run and the terminal."""

import os
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rich import progress

from cluework.corpora.batch import read_results, skip_finished, write_results
from cluework.corpora.records import Fields, Record, check_files, find_files, read_records
from cluework.corpora.summary import Tally, write_summary
from cluework.corpora.text import BadInput
from cluework.corpora.workers import Json, Solve, solve_records
from cluework.service.console import Screen
from cluework.solver.limits import Limits

_WORDS_SHOWN = 10


@dataclass(frozen=True)
class Solver:
    """Record to result. It is pickled to the workers, which alone then import the engine."""

    limits: Limits
    time_limit: float
    max_solutions: int
    explain: bool = False

    def __call__(self, record: Record) -> Json:
        from cluework.service import engine

        return engine.solve(
            record.text,
            categories=record.categories,
            explain=self.explain,
            max_solutions=self.max_solutions,
            time_limit=self.time_limit,
            limits=self.limits,
        ).to_dict()


def progress_bar(screen: Screen) -> progress.Progress:
    """Shown on a terminal only, and gone once the work is done."""
    return progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        progress.TimeRemainingColumn(),
        console=screen.console,
        transient=True,
        disable=not screen.console.is_terminal,
    )


def check_writable(path: Path) -> None:
    """A long run should not end by finding that it has nowhere to write."""
    if path.is_dir():
        raise BadInput(f"{path} is a folder. Name a file to write.")
    if not path.parent.is_dir():
        raise BadInput(f"Cannot write {path}: there is no folder {path.parent}. Create it first.")
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise BadInput(f"Cannot write {path}: permission denied.")


def run_batch(
    inputs: Sequence[str],
    output: Path,
    solve: Solve,
    *,
    fields: Fields,
    summary: Path | None,
    resume: bool,
    overwrite: bool,
    jobs: int | None,
    scheduler: str | None,
) -> Tally:
    written = [output, summary] if summary else [output]
    files = find_files(inputs, written=written)
    _check_outputs(written, resume=resume, overwrite=overwrite)
    check_files(files, fields)

    screen, tally, records = Screen(stderr=True), Tally(), read_records(files, fields)
    keep = skip_finished(records, output, tally.add) if resume and output.exists() else 0
    earlier, start = tally.statuses.total(), time.monotonic()
    with progress_bar(screen) as bar:
        task = bar.add_task("", total=None, completed=earlier)
        if not bar.disable:  # the total costs a pass over the input
            bar.update(task, total=sum(1 for _ in read_records(files, fields)))

        def seen(result: Json) -> None:
            tally.add(result)
            bar.advance(task)

        write_results(solve_records(records, solve, jobs=jobs, scheduler=scheduler), output, keep=keep, seen=seen)
    _show_tally(screen, tally, earlier, time.monotonic() - start)
    if summary:
        write_summary((result for result, _ in read_results(output)), summary)
    return tally


def _check_outputs(written: Sequence[Path], *, resume: bool, overwrite: bool) -> None:
    if resume and overwrite:
        raise BadInput("--resume keeps the output and --overwrite replaces it. Give one of them.")
    if len({path.resolve() for path in written}) < len(written):
        raise BadInput("--output and --summary name the same file. Give each its own.")
    for path in written:
        check_writable(path)
        if path.is_file() and not (resume or overwrite):
            raise BadInput(f"{path} exists. Add --resume to finish that run, or --overwrite to replace the file.")


def _show_tally(screen: Screen, tally: Tally, earlier: int, seconds: float) -> None:
    fresh = tally.statuses.total() - earlier
    resumed = f", after {earlier:,} from the earlier run" if earlier else ""
    pace = fresh / max(seconds, 1e-3)
    screen.line(f"{fresh:,} done in {seconds:.1f} s, {pace:,.1f} puzzles a second{resumed}.", "bold")
    screen.block("\n".join(f"{status:9}{count:>9,}" for status, count in tally.statuses.most_common()), indent=2)
    words = ", ".join(f"{word[:40]} ({count:,})" for word, count in tally.unread_words.most_common(_WORDS_SHOWN))
    screen.section("Words that most often left a clue unread", [words] if words else [])
    screen.section("First errors", tally.first_errors, "red")
