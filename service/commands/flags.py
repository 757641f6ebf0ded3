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
