"""The commands that read one puzzle. Each imports the engine when it runs, so that usage errors are quick."""

import json
import sys
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import typer

from cluework.corpora.text import BadInput
from cluework.service.commands import files
from cluework.service.commands.flags import (
    AsJson,
    CategoriesFile,
    Constraints,
    Explain,
    MaxSolutions,
    PuzzleFile,
    Questions,
    TimeLimit,
    WordsFile,
)
from cluework.service.console import Screen, inert
from cluework.service.results import Reply
from cluework.service.settings import DEFAULT_MAX_SOLUTIONS, DEFAULT_TIME_LIMIT, Settings
from cluework.solver.reasoning.steps import Level

R = TypeVar("R", bound=Reply)


def solve(
    file: PuzzleFile = None,
    as_json: AsJson = False,
    explain: Explain = False,
    hint: Annotated[bool, typer.Option("--hint", help="Show the first step only, and not the solution.")] = False,
    max_solutions: MaxSolutions = DEFAULT_MAX_SOLUTIONS,
    questions: Questions = None,
    constraints: Constraints = None,
    categories: CategoriesFile = None,
    words: WordsFile = None,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Solve one puzzle. Exits 0 if there is a solution or a plan, 1 if not, 2 for a wrong call."""
    _at_most_one({"--hint": hint, "--explain": explain})
    _at_most_one({"--hint": hint, "--json": as_json})
    job = _job(file, categories, words, time_limit, constraints)
    from cluework.service import engine, terminal

    result = engine.solve(**job, questions=questions, explain=explain or hint, max_solutions=max_solutions)
    _show(result, as_json, terminal.show_hint if hint else terminal.show_result)
    raise typer.Exit(0 if result.status in ("unique", "multiple", "solved") else 1)


def parse(
    file: PuzzleFile = None,
    as_json: AsJson = False,
    tree: Annotated[bool, typer.Option("--tree", help="Show the rules that fired, and the words skipped.")] = False,
    annotate: Annotated[bool, typer.Option("--annotate", help="Print a corpus record, to be corrected.")] = False,
    questions: Questions = None,
    constraints: Constraints = None,
    categories: CategoriesFile = None,
    words: WordsFile = None,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Show how one puzzle is read. Exits 1 if it finds none, 2 for a wrong call."""
    _at_most_one({"--annotate": annotate, "--tree": tree})
    job = _job(file, categories, words, time_limit, constraints)
    job["questions"] = questions
    from cluework.service import engine, terminal

    if annotate:
        from cluework.corpora.annotate import draft_record

        name = file.stem if file and file.stem != "-" else None
        print(json.dumps(draft_record(name, job["text"], engine.solve(**job).to_dict())))
        return
    parsed = engine.parse(**job)
    _show(parsed, as_json, partial(terminal.show_parse, tree=tree))
    raise typer.Exit(0 if parsed.status in ("read", "partial") else 1)


def check(
    file: PuzzleFile = None,
    grid: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The attempt: CSV headed by the categories, or JSON.")
    ] = None,
    crosses: Annotated[Path | None, typer.Option(metavar="FILE", help="Pairs marked as not together: CSV.")] = None,
    as_json: AsJson = False,
    constraints: Constraints = None,
    categories: CategoriesFile = None,
    words: WordsFile = None,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Judge a whole or partial attempt. Exits 0 if it is right so far, 1 if not, 2 for a wrong call."""
    rows, pairs = files.read_grid(grid), files.read_crosses(crosses)
    job = _job(file, categories, words, time_limit, constraints)
    from cluework.service import engine, making_views

    checked = engine.check(**job, grid=rows, crosses=pairs)
    _show(checked, as_json, making_views.show_check)
    raise typer.Exit(0 if checked.verdict in ("solved", "consistent") else 1)


def trim(
    file: PuzzleFile = None,
    as_json: AsJson = False,
    categories: CategoriesFile = None,
    words: WordsFile = None,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Print a puzzle without the clues that it does not need. Exits 1 unless it has one solution."""
    job = _job(file, categories, words, time_limit)
    from cluework.service import engine, making_views

    trimmed = engine.trim(**job)
    _show(trimmed, as_json, making_views.show_trimming, trimmed.text, on_stderr=True)
    raise typer.Exit(0 if trimmed.text is not None else 1)


def generate(
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="JSON, or lines such as `Pets: cat, dog`. [default: input]")
    ] = None,
    seed: Annotated[int | None, typer.Option(min=0, metavar="N", help="The same seed gives the same puzzle.")] = None,
    difficulty: Annotated[Level, typer.Option(help="The hardest kind of reasoning that it needs.")] = "medium",
    as_json: AsJson = False,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Print a new puzzle over the categories in FILE. Exits 1 if the time runs out."""
    categories, limits = files.read_categories(file), Settings.from_environment().limits
    from cluework.service import engine, making_views

    made = engine.generate(categories, seed=seed, difficulty=difficulty, time_limit=time_limit, limits=limits)
    _show(made, as_json, making_views.show_making, made.text, on_stderr=True)
    raise typer.Exit(0 if made.text is not None else 1)


def export(
    file: PuzzleFile = None,
    to: Annotated[Literal["smtlib"], typer.Option(help="The form.")] = "smtlib",
    as_json: AsJson = False,
    constraints: Constraints = None,
    categories: CategoriesFile = None,
    words: WordsFile = None,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Print a puzzle, as it was read, for another solver. Exits 1 unless it was read in full."""
    job = _job(file, categories, words, time_limit, constraints)
    from cluework.service import engine, making_views

    exported = engine.export(**job, to=to)
    _show(exported, as_json, making_views.show_gaps, exported.text, on_stderr=True)
    raise typer.Exit(0 if exported.status == "read" else 1)


def _job(
    file: Path | None,
    categories: Path | None,
    words: Path | None,
    time_limit: float,
    constraints: list[str] | None = None,
) -> dict[str, Any]:
    """The engine's arguments, with the text checked against the limits before any slow import."""
    limits = Settings.from_environment().limits
    job = {
        "categories": files.read_categories(categories) if categories else None,
        "words": files.read_words(words),
        "time_limit": time_limit,
        "limits": limits,
    }
    text = "" if file is None and categories and constraints else files.read_text(file)
    limits.check("characters", len(text))
    return job | {"text": text} | ({"constraints": constraints} if constraints else {})


def _at_most_one(flags: Mapping[str, bool]) -> None:
    if all(flags.values()):
        raise BadInput(f"{' and '.join(flags)} do not go together. Give one of them.")


def _show(
    reply: R, as_json: bool, view: Callable[[Screen, R], None], text: str | None = None, *, on_stderr: bool = False
) -> None:
    """Prints the reply as JSON; or else its `text`, which a file or a pipe gets exactly, and then its view."""
    if as_json:
        print(json.dumps(reply.to_dict(), indent=2))
        return
    if text is not None:
        shown = inert("\n".join(text.expandtabs().splitlines())) if sys.stdout.isatty() else text
        print(shown, end="" if shown.endswith("\n") else "\n")
    view(Screen(stderr=on_stderr), reply)
