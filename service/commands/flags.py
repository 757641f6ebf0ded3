"""Arguments and flags that several commands share."""

import math
from pathlib import Path
from typing import Annotated

import typer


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
WordsFile = Annotated[
    Path | None, typer.Option("--words", metavar="FILE", help="Phrases and what they mean: JSON, or two columns.")
]
CategoriesFile = Annotated[
    Path | None, typer.Option("--categories", metavar="FILE", help="In place of those found: JSON, or `Name: a, b`.")
]
Constraints = Annotated[
    list[str] | None, typer.Option("--constraint", metavar="RELATION", help="A further clue. May be repeated.")
]
Questions = Annotated[
    list[str] | None, typer.Option("--question", metavar="TEXT", help="A further question. May be repeated.")
]
