"""The command line. Each command imports what it needs when it runs, so that --help and usage errors are quick."""

import io
import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from cluework.corpora.documents import read_document
from cluework.corpora.text import BadInput, plain_text
from cluework.service.commands.batch import batch
from cluework.service.commands.evaluate import evaluate
from cluework.service.commands.flags import AsJson, Explain, MaxSolutions, PuzzleFile, TimeLimit
from cluework.service.commands.serve import serve
from cluework.service.console import Screen
from cluework.service.results import VERSION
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


def _print_version(asked: bool) -> None:
    if asked:
        print(f"cluework {VERSION}")
        raise typer.Exit


@app.callback()
def _before_any_command(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass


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


for command in (serve, batch, evaluate):
    app.command()(command)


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
