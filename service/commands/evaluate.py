"""`cluework evaluate`."""

from pathlib import Path
from typing import Annotated

import typer

from cluework.service.commands.files import read_words
from cluework.service.commands.flags import AsJson, Jobs, TimeLimit, WordsFile
from cluework.service.settings import DEFAULT_MAX_SOLUTIONS, DEFAULT_TIME_LIMIT, Settings


def evaluate(
    corpora: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="CORPUS", help="JSONL corpora, CSV sheets of clues, folders. [default: the built-in corpus]"
        ),
    ] = None,
    given_categories: Annotated[
        bool, typer.Option("--given-categories", help="Give the reader each record's categories with its text.")
    ] = False,
    by: Annotated[str | None, typer.Option(metavar="COLUMN", help="Group the scores by this column or field.")] = None,
    words: WordsFile = None,
    as_json: AsJson = False,
    html: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Also write the report as a page.")] = None,
    fail_under: Annotated[
        float | None,
        typer.Option(min=0, max=100, metavar="PERCENT", help="Exit 1 if fewer puzzles or clues are right."),
    ] = None,
    baseline: Annotated[
        Path | None, typer.Option(metavar="FILE.json", help="List what changed since this output of --json.")
    ] = None,
    jobs: Jobs = None,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Measure accuracy against an annotated corpus."""
    limits = Settings.from_environment().limits
    from cluework.service.accuracy import run_evaluation
    from cluework.service.bulk import Solver, stopping_on_interrupt

    solver = Solver(limits, time_limit, DEFAULT_MAX_SOLUTIONS, words=read_words(words))
    with stopping_on_interrupt("Stopped."):
        passed = run_evaluation(
            corpora or [],
            solver,
            given_categories=given_categories,
            by=by,
            as_json=as_json,
            html=html,
            fail_under=fail_under,
            baseline=baseline,
            jobs=jobs,
        )
    raise typer.Exit(0 if passed else 1)
