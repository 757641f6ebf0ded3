"""The work behind `cluework batch`: it joins the engine, the bulk run and the terminal."""

import os
import shutil
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import islice, tee
from pathlib import Path
from tempfile import TemporaryFile

from rich import progress
from rich.console import Console

from cluework.corpora import batch
from cluework.corpora.inputs import Inputs, find_files, is_same_file
from cluework.corpora.records import ROW_SUFFIXES, Fields, Record, read_records
from cluework.corpora.summary import Summary, Tally, holds_summary
from cluework.corpora.text import BadInput, suffix_of
from cluework.corpora.workers import Json, Solve, solve_records
from cluework.service.console import Screen
from cluework.solver.limits import Limits

_CAUSES_SHOWN = 12
_FILES_SHOWN = 20  # for each reason and ending


@dataclass(frozen=True)
class Solver:
    """Record to result. It is pickled to the workers, which alone then import the engine."""

    limits: Limits
    time_limit: float
    max_solutions: int
    explain: bool = False
    words: Mapping[str, str] | None = None

    def __call__(self, record: Record) -> Json:
        from cluework.corpora.replies.answers import agrees
        from cluework.corpora.replies.attempts import Rows, judge_attempt
        from cluework.service import engine
        from cluework.service.engine.reading import TextOptions

        options = TextOptions(
            categories=record.categories, words=self.words, time_limit=self.time_limit, limits=self.limits
        )

        def check(rows: Rows) -> Json:
            return engine.check(record.text, rows, **options).to_dict()

        result = engine.solve(record.text, explain=self.explain, max_solutions=self.max_solutions, **options).to_dict()
        if record.answer is not None:
            result["agrees"] = agrees(record.answer, result, check)
        if record.attempt is not None:
            result["attempt"] = judge_attempt(record.attempt, result, check, self.limits.characters)
        return result


@dataclass(frozen=True)
class Outputs:
    """With `only`, the file of `results` gets the input records that are so chosen in place of results."""

    results: Path
    summary: Path | None = None
    only: Sequence[str] = ()
    resume: bool = False
    overwrite: bool = False


def progress_bar(screen: Screen) -> progress.Progress:
    """Shown on a terminal only, and gone once the work is done."""
    return progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        progress.TimeRemainingColumn(),
        console=screen.console if screen.console.is_terminal else Console(quiet=True),  # rich 13 prints a line anyway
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


@contextmanager
def stopping_on_interrupt(message: str) -> Iterator[None]:
    """Ctrl+C ends the process at once, where Python would wait for the puzzle in hand."""
    try:
        yield
    except KeyboardInterrupt:
        Screen(stderr=True).line(message, "yellow")
        os._exit(130)


def run_batch(
    arguments: Sequence[str],
    outputs: Outputs,
    solve: Solve,
    *,
    fields: Fields,
    limit: int | None,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    """Raises BadInput for a wrong call before any output is touched, and where a cluster fails."""
    inputs = find_files(arguments, fields, _tests_of_earlier_output(outputs))
    _check_outputs(outputs)

    def read() -> Iterator[Record]:
        return islice(read_records(inputs.files, fields), limit)

    if next(read(), None) is None:
        raise BadInput(f"There is no record in {', '.join(map(str, inputs.files[:5]))}. Check that it was saved whole.")
    screen, tally, records = Screen(stderr=True), Tally(), read()
    damaged: list[str] = []

    def noting_damage(record: Record) -> Record:
        if record.is_damaged and len(damaged) < _FILES_SHOWN:
            damaged.append(record.place)
        return record

    with _summary(outputs.summary, fields) as add_row, progress_bar(screen) as bar:
        task = bar.add_task("", total=None if bar.disable else sum(1 for _ in read()))  # the total costs a pass

        def seen(result: Json) -> None:
            tally.add(result)
            add_row(result)
            bar.advance(task)

        keep = _resume(records, outputs, seen)
        earlier, start = tally.statuses.total(), time.monotonic()
        sent, answered = tee(records)
        with closing(solve_records(sent, solve, jobs=jobs, scheduler=scheduler)) as results:
            lines = _lines(zip(results, map(noting_damage, answered), strict=True), fields, outputs.only, seen)
            batch.write_lines(lines, outputs.results, keep=keep)
    _show_tally(screen, tally, earlier, time.monotonic() - start)
    screen.section("The first records with damaged characters; save such files as UTF-8", damaged, "yellow")
    screen.section("Files that were not read", _passed_over(inputs), "yellow")


def _resume(records: Iterator[Record], outputs: Outputs, seen: Callable[[Json], None]) -> int:
    if not (outputs.resume and outputs.results.exists()):
        return 0
    if outputs.only:
        return batch.skip_copied(records, outputs.results)
    return batch.skip_finished(records, outputs.results, seen)


def _lines(
    pairs: Iterator[tuple[Json, Record]], fields: Fields, only: Sequence[str], seen: Callable[[Json], None]
) -> Iterator[str]:
    for result, record in pairs:
        if fields.answer:
            result.setdefault("agrees", None)
        if fields.attempt:
            result.setdefault("attempt", batch.undecided(result.get("error", "The record has no reply.")))
            result["cells"] = result["attempt"]["cells"]
        seen(result)
        if not only:
            yield batch.result_line(record, result)
        elif batch.is_chosen(result, only) and record.source is not None:
            yield record.source


@contextmanager
def _summary(path: Path | None, fields: Fields) -> Iterator[Callable[[Json], None]]:
    """A function that adds a result's row. The file is written only once the run has ended well."""
    if path is None:
        yield lambda _: None
        return
    with TemporaryFile("w+", encoding="utf-8", newline="") as rows:
        yield Summary(rows, with_agreement=bool(fields.answer), with_attempt=bool(fields.attempt)).add
        rows.seek(0)
        with path.open("w", encoding="utf-8", newline="") as file:
            shutil.copyfileobj(rows, file)


def _tests_of_earlier_output(outputs: Outputs) -> dict[Path, Callable[[Path], bool]]:
    summary = {outputs.summary: holds_summary} if outputs.summary else {}
    return {outputs.results: batch.holds_results, **summary}


def _check_outputs(outputs: Outputs) -> None:
    results, summary = outputs.results, outputs.summary
    if outputs.resume and outputs.overwrite:
        raise BadInput("--resume keeps the output and --overwrite replaces it. Give one of them.")
    if summary and is_same_file(results, summary):
        raise BadInput("--output and --summary name the same file. Give each its own.")
    for path in filter(None, (results, summary)):
        check_writable(path)
        if path.is_file() and not (outputs.resume or outputs.overwrite):
            raise BadInput(f"{path} exists. Add --resume to finish that run, or --overwrite to replace the file.")
    if outputs.resume and summary and summary.is_file() and not holds_summary(summary):
        raise BadInput(f"{summary} is not a summary of cluework batch. Write to another file.")
    if outputs.only and outputs.resume and summary and results.exists():
        raise BadInput("With --only, the results of the earlier run are not kept. Leave out --summary, or --resume.")
    if outputs.only and suffix_of(results) in set(ROW_SUFFIXES) - {".jsonl", ".ndjson", ".json"}:
        raise BadInput(f"--only writes each record as a line of JSON. Name a .jsonl file in place of {results}.")


def _show_tally(screen: Screen, tally: Tally, earlier: int, seconds: float) -> None:
    fresh = tally.statuses.total() - earlier
    resumed = f", after {earlier:,} from the earlier run" if earlier else ""
    pace = fresh / max(seconds, 1e-3)
    screen.line(f"{fresh:,} done in {seconds:.1f} s, {pace:,.1f} puzzles a second{resumed}.", "bold")
    _show_counts(screen, tally.statuses)
    if tally.agreements:
        screen.heading("Stored answers")
        names = {True: "agree", False: "disagree", None: "not compared"}
        _show_counts(screen, Counter({names[key]: count for key, count in tally.agreements.items()}))
        if tally.first_disagreeing:
            screen.line(f"The first that disagree: {', '.join(tally.first_disagreeing)}", indent=2)
    if tally.verdicts:
        screen.heading("Replies")
        _show_counts(screen, tally.verdicts)
    screen.section("Declined, by cause", _causes(tally), "yellow")


def _show_counts(screen: Screen, counts: Counter[str]) -> None:
    screen.block("\n".join(f"{name:12}{count:>9,}" for name, count in counts.most_common()), indent=2)


def _causes(tally: Tally) -> Iterator[str]:
    shown = tally.causes.most_common(_CAUSES_SHOWN)
    for cause, count in shown:
        example, reason = tally.examples[cause]
        yield f"{count:,} like {example[:80]}: {reason[:300]}"
    if rest := tally.declined - sum(count for _, count in shown):
        yield f"{rest:,} for rarer causes, which --summary lists."


def _passed_over(inputs: Inputs) -> Iterator[str]:
    for reason, paths in inputs.passed_over.items():
        by_ending: dict[str, list[str]] = {}
        for path in paths:
            by_ending.setdefault(path.suffix, []).append(str(path))
        for names in by_ending.values():
            more = f" and {len(names) - _FILES_SHOWN:,} more" * (len(names) > _FILES_SHOWN)
            yield f"{', '.join(names[:_FILES_SHOWN])}{more}: {reason}"
