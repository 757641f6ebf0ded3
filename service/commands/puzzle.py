"""The commands that read one puzzle. Each imports the engine when it runs, so that usage errors are quick."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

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
    if as_json:
        _print_json(result)
    else:
        (terminal.show_hint if hint else terminal.show_result)(Screen(), result)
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
    if as_json:
        _print_json(parsed)
    else:
        terminal.show_parse(Screen(), parsed, tree=tree)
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
    if as_json:
        _print_json(checked)
    else:
        making_views.show_check(Screen(), checked)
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
    _print_text(trimmed, trimmed.text, as_json)
    if not as_json:
        making_views.show_trimming(Screen(stderr=True), trimmed)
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
    _print_text(made, made.text, as_json)
    if not as_json:
        making_views.show_making(Screen(stderr=True), made)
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
    _print_text(exported, exported.text, as_json)
    if not as_json:
        making_views.show_gaps(Screen(stderr=True), exported)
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


def _print_json(reply: Reply) -> None:
    print(json.dumps(reply.to_dict(), indent=2))


def _print_text(reply: Reply, text: str | None, as_json: bool) -> None:
    """A file or a pipe gets the text exactly."""
    if as_json:
        _print_json(reply)
    elif text is not None:
        shown = inert("\n".join(text.expandtabs().splitlines())) if sys.stdout.isatty() else text
        print(shown, end="" if shown.endswith("\n") else "\n")
