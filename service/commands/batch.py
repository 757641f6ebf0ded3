"""`cluework batch`."""

from pathlib import Path
from typing import Annotated

import typer

from cluework.service.commands.flags import Explain, Jobs, MaxSolutions, TimeLimit
from cluework.service.settings import DEFAULT_MAX_SOLUTIONS, DEFAULT_TIME_LIMIT, Settings


def batch(
    inputs: Annotated[
        list[str],
        typer.Argument(metavar="INPUT", help="JSONL, JSON, CSV, TSV, Parquet; .txt, .md, .html; folders; patterns."),
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="OUT.jsonl", help="One result a line.")],
    text_field: Annotated[str, typer.Option(metavar="NAME", help="The field that holds the puzzle.")] = "text",
    id_field: Annotated[str | None, typer.Option(metavar="NAME", help="The field that names it. [default: id]")] = None,
    summary: Annotated[Path | None, typer.Option(metavar="FILE.csv", help="Also write one row a puzzle.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Finish a run that was stopped.")] = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace an existing output.")] = False,
    jobs: Jobs = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = None,
    explain: Explain = False,
    max_solutions: MaxSolutions = DEFAULT_MAX_SOLUTIONS,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Solve many puzzles, and write their results in input order."""
    from cluework.corpora.records import Fields
    from cluework.service.bulk import Solver, run_batch

    run_batch(
        inputs,
        output,
        Solver(Settings.from_environment().limits, time_limit, max_solutions, explain),
        fields=Fields(text_field, id_field),
        summary=summary,
        resume=resume,
        overwrite=overwrite,
        jobs=jobs,
        scheduler=scheduler,
    )
