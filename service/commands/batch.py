"""`cluework batch`."""

from pathlib import Path
from typing import Annotated, get_args

import typer

from cluework.corpora.text import BadInput
from cluework.service.commands.files import read_words
from cluework.service.commands.flags import Explain, Jobs, MaxSolutions, TimeLimit, WordsFile
from cluework.service.results import Status
from cluework.service.settings import DEFAULT_MAX_SOLUTIONS, DEFAULT_TIME_LIMIT, Settings

_INPUTS = "JSONL, JSON, CSV, TSV, Parquet, Arrow; .txt, .md, .html; folders; patterns."
_TEXT = "The field that holds the puzzle, or a dotted path. Repeat it to join several. [default: text]"
_ONLY = "Write the input records that have this status, or `agrees` or `disagrees`. May be repeated."


def batch(
    inputs: Annotated[list[str], typer.Argument(metavar="INPUT", help=_INPUTS)],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="OUT.jsonl", help="One result a line.")],
    text_field: Annotated[list[str] | None, typer.Option(metavar="NAME", help=_TEXT)] = None,
    id_field: Annotated[str | None, typer.Option(metavar="NAME", help="The field that names it. [default: id]")] = None,
    keep_field: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Copy this field to the result. May be repeated.")
    ] = None,
    answer_field: Annotated[str | None, typer.Option(metavar="NAME", help="Compare this stored answer.")] = None,
    attempt_field: Annotated[str | None, typer.Option(metavar="NAME", help="Score the reply in this field.")] = None,
    only: Annotated[list[str] | None, typer.Option(metavar="STATUS", help=_ONLY)] = None,
    limit: Annotated[int | None, typer.Option(min=1, metavar="N", help="Only the first N records.")] = None,
    summary: Annotated[Path | None, typer.Option(metavar="FILE.csv", help="Also write one row a puzzle.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Finish a run that was stopped.")] = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace an existing output.")] = False,
    jobs: Jobs = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = None,
    words: WordsFile = None,
    explain: Explain = False,
    max_solutions: MaxSolutions = DEFAULT_MAX_SOLUTIONS,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Solve many puzzles, and write their results in input order."""
    from cluework.corpora.batch import AGREEMENTS
    from cluework.corpora.inputs import is_same_file
    from cluework.corpora.records import Fields
    from cluework.service.bulk import Outputs, Solver, run_batch, stopping_on_interrupt

    choices = (*get_args(Status), "error", *AGREEMENTS)
    for name in only or ():
        if name not in choices:
            raise BadInput(f'--only: "{name}" is not one of {", ".join(choices)}.')
        if name in AGREEMENTS and not answer_field:
            raise BadInput(f"--only {name} needs --answer-field, to name the stored answer.")
    if words and any(path and is_same_file(path, words) for path in (output, summary)):
        raise BadInput(f"{words} is both an input and an output. Write to another file.")
    texts = tuple(text_field or ["text"])
    with stopping_on_interrupt("Stopped. Run the same command with --resume to go on."):
        run_batch(
            inputs,
            Outputs(output, summary, only or (), resume, overwrite),
            Solver(Settings.from_environment().limits, time_limit, max_solutions, explain, read_words(words)),
            fields=Fields(texts, id_field, tuple(keep_field or ()), answer_field, attempt_field, bool(only)),
            limit=limit,
            jobs=jobs,
            scheduler=scheduler,
        )
