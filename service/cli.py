"""The command line. Each command imports what it needs when it runs, so that --help and usage errors are quick."""

import io
import sys
from typing import Annotated

import typer

from cluework.corpora.text import BadInput
from cluework.service.commands import puzzle
from cluework.service.commands.batch import batch
from cluework.service.commands.evaluate import evaluate
from cluework.service.commands.serve import serve
from cluework.service.console import Screen
from cluework.service.results import VERSION
from cluework.service.settings import BadSetting
from cluework.solver.grid import InvalidOption
from cluework.solver.limits import TooLarge, seldom_collecting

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


for command in (
    puzzle.solve,
    puzzle.parse,
    puzzle.check,
    puzzle.trim,
    puzzle.generate,
    puzzle.export,
    serve,
    batch,
    evaluate,
):
    app.command()(command)


@seldom_collecting()
def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a legacy code page cannot show every name
    try:
        app(prog_name="cluework")
    except (BadInput, BadSetting, InvalidOption, TooLarge, OSError) as error:
        for line in f"Error: {error}".split("\n"):
            Screen(stderr=True).line(line, "red")
        sys.exit(2)
