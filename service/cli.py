"""The command line. Each command imports what it needs when it runs, so that --help and usage errors are quick."""

import io
import json
import math
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from cluework.corpora.documents import read_document
from cluework.corpora.text import BadInput, plain_text
from cluework.service.console import Screen
from cluework.service.settings import DEFAULT_MAX_SOLUTIONS, DEFAULT_TIME_LIMIT, BadSetting, Settings
from cluework.solver.grid import InvalidOption
from cluework.solver.limits import Limits, TooLarge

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


PuzzleFile = Annotated[Path | None, typer.Argument(metavar="FILE", help="Text or HTML. [default: standard input]")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
TimeLimit = Annotated[float, typer.Option(metavar="SECONDS", callback=_seconds, help="The most time for a puzzle.")]
MaxSolutions = Annotated[int, typer.Option(min=1, metavar="N", help="The most solutions to give for a puzzle.")]
Explain = Annotated[bool, typer.Option("--explain", help="Add the reasoning, step by step.")]
Jobs = Annotated[int | None, typer.Option("--jobs", "-j", min=1, metavar="N", help="Processes. [default: the cores]")]


@app.command()
def solve(
    file: PuzzleFile = None,
    as_json: AsJson = False,
    explain: Explain = False,
    hint: Annotated[bool, typer.Option("--hint", help="Show the first step only, and not the solution.")] = False,
    max_solutions: MaxSolutions = DEFAULT_MAX_SOLUTIONS,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Solve one puzzle. Exits 0 if there is a solution or a plan, 1 if not, 2 for a wrong call."""
    _at_most_one({"--hint": hint, "--explain": explain})
    _at_most_one({"--hint": hint, "--json": as_json})
    text, limits = _read_puzzle(file)
    from cluework.service import engine, terminal

    result = engine.solve(
        text, explain=explain or hint, max_solutions=max_solutions, time_limit=time_limit, limits=limits
    )
    if as_json:
        print(json.dumps(result.to_dict(), indent=2))
    else:
        (terminal.show_hint if hint else terminal.show_result)(Screen(), result)
    raise typer.Exit(0 if result.status in ("unique", "multiple", "solved") else 1)


@app.command()
def parse(
    file: PuzzleFile = None,
    as_json: AsJson = False,
    tree: Annotated[bool, typer.Option("--tree", help="Show the rules that fired.")] = False,
    annotate: Annotated[bool, typer.Option("--annotate", help="Print a corpus record, to be corrected.")] = False,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Show how one puzzle is read. Exits 1 if it finds none, 2 for a wrong call."""
    _at_most_one({"--annotate": annotate, "--tree": tree})
    text, limits = _read_puzzle(file)
    from cluework.service import engine, terminal

    if annotate:
        from cluework.corpora.annotate import draft_record

        result = engine.solve(text, time_limit=time_limit, limits=limits).to_dict()
        print(json.dumps(draft_record(file.stem if file and file.stem != "-" else None, text, result)))
        return
    parsed = engine.parse(text, time_limit=time_limit, limits=limits)
    if as_json:
        print(json.dumps(parsed.to_dict(), indent=2))
    else:
        terminal.show_parse(Screen(), parsed, tree=tree)
    raise typer.Exit(0 if parsed.status in ("read", "partial") else 1)


@app.command()
def serve(
    host: Annotated[str, typer.Option(envvar="CLUEWORK_HOST", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(envvar="CLUEWORK_PORT", min=0, max=65535, help="0 takes a free one.")] = 8000,
) -> None:
    """Serve the page and the HTTP API."""
    settings = Settings.from_environment()
    from cluework.service import server

    server.serve(settings, host, port)


@app.command()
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


@app.command()
def evaluate(
    corpora: Annotated[
        list[Path] | None,
        typer.Argument(metavar="CORPUS", help="Files or folders. [default: the built-in corpus]"),
    ] = None,
    given_categories: Annotated[
        bool, typer.Option("--given-categories", help="Give the reader each record's categories with its text.")
    ] = False,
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
    from cluework.service.bulk import Solver

    solver = Solver(limits, time_limit, DEFAULT_MAX_SOLUTIONS)
    passed = run_evaluation(
        corpora or [],
        solver,
        given_categories=given_categories,
        as_json=as_json,
        html=html,
        fail_under=fail_under,
        baseline=baseline,
        jobs=jobs,
    )
    raise typer.Exit(0 if passed else 1)


def _at_most_one(flags: Mapping[str, bool]) -> None:
    if all(flags.values()):
        raise BadInput(f"{' and '.join(flags)} do not go together. Give one of them.")


def _read_puzzle(file: Path | None) -> tuple[str, Limits]:
    """The text, and the limits that it was checked against before any slow import."""
    limits = Settings.from_environment().limits
    if file is None or str(file) == "-":
        if sys.stdin.isatty():
            Screen(stderr=True).line("Paste the puzzle, then press Ctrl+D (Ctrl+Z and Enter on Windows).")
        text = plain_text(sys.stdin.buffer.read(), "The input")
    else:
        text = read_document(file)
    limits.check("characters", len(text))
    return text, limits


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a legacy code page cannot show every name
    try:
        app(prog_name="cluework")
    except (BadInput, BadSetting, InvalidOption, TooLarge, OSError) as error:
        for line in f"Error: {error}".split("\n"):
            Screen(stderr=True).line(line, "red")
        sys.exit(2)
