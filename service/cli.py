"""The command line. Each command imports what it needs when it runs, so that --help and usage errors are quick."""

import io
import math
import sys
from pathlib import Path
from typing import Annotated

import typer

from corpora.text import BadInput
from service.console import Screen
from service.settings import DEFAULT_MAX_SOLUTIONS, DEFAULT_TIME_LIMIT, BadSetting, Settings
from solver.grid import InvalidOption
from solver.limits import TooLarge

app = typer.Typer(
    help="Paste an English logic puzzle, get its proven solution.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _seconds(value: float) -> float:
    if not 0 < value < math.inf:
        raise typer.BadParameter("give a number of seconds above 0.")
    return value


TimeLimit = Annotated[float, typer.Option(metavar="SECONDS", callback=_seconds, help="The most time for a puzzle.")]
MaxSolutions = Annotated[int, typer.Option(min=1, metavar="N", help="The most solutions to give for a puzzle.")]
Explain = Annotated[bool, typer.Option("--explain", help="Add the reasoning, step by step.")]
Jobs = Annotated[int | None, typer.Option("--jobs", "-j", min=1, metavar="N", help="Processes. [default: the cores]")]


@app.callback()
def _commands() -> None:
    pass


@app.command()
def batch(
    inputs: Annotated[
        list[str],
        typer.Argument(metavar="INPUT...", help="JSONL, JSON, CSV, TSV, Parquet; .txt, .md, .html; folders; patterns."),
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
    from corpora.records import Fields
    from service.bulk import Solver, run_batch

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


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a legacy code page cannot show every name
    try:
        app(prog_name="cluework")
    except (BadInput, BadSetting, InvalidOption, TooLarge, OSError) as error:
        Screen(stderr=True).line(f"Error: {error}", "red")
        sys.exit(2)
