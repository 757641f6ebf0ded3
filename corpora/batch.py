"""The output of a bulk run: a line a record, in input order, safe to kill and resume."""

import json
import os
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path

from cluework.corpora.records import Record, as_json
from cluework.corpora.text import BadInput
from cluework.corpora.workers import Json

AGREEMENTS = {"agrees": True, "disagrees": False}

_OPENING = b'{"id": '  # of every line
_START_AGAIN = "Give the same inputs as before, or start again with --overwrite."


def result_line(record: Record, result: Json) -> str:
    """The result, with what the line tells of its input."""
    told = {"input": record.kept} if record.kept else {}
    text = {"text_read": record.text} if record.is_rewritten else {}
    return as_json(result | told | text | {"digest": record.digest()})


def undecided(reason: str) -> Json:
    """The field `attempt` for a reply that cannot be judged."""
    return {
        "verdict": "undecided",
        "wrong": [],
        "broken": [],
        "hint": None,
        "cells": None,
        "grid": [],
        "reason": reason,
    }


def is_chosen(result: Json, only: Collection[str]) -> bool:
    """Whether it has one of the statuses in `only`, if there are any there, and likewise one of the AGREEMENTS."""
    statuses = set(only) - AGREEMENTS.keys()
    agreements = [agrees for name, agrees in AGREEMENTS.items() if name in only]
    return (not statuses or result["status"] in statuses) and (not agreements or result.get("agrees") in agreements)


def read_results(path: Path) -> Iterator[tuple[Json, int]]:
    """Each finished line's result, and the bytes up to its end. A last line with no ending was cut short."""
    size = 0
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            try:
                result = json.loads(line)
                is_ours = isinstance(result, dict) and _is_result(result)
            except (ValueError, RecursionError):
                is_ours = not line.endswith(b"\n") and (number > 1 or _OPENING.startswith(line[: len(_OPENING)]))
            if not is_ours:
                raise BadInput(f"{path}:{number} is not a result of cluework batch. Write to another file.")
            if not line.endswith(b"\n"):
                return
            size += len(line)
            yield result, size


def holds_results(path: Path) -> bool:
    try:
        for _ in read_results(path):
            pass
    except BadInput:
        return False
    return True


def skip_finished(records: Iterator[Record], output: Path, seen: Callable[[Json], None]) -> int:
    """Advance past the records that `output` already answers, and return how many of its bytes are sound.

    Results are written in input order, so the output itself is the checkpoint.
    """
    sound = 0
    for number, (result, size) in enumerate(read_results(output), 1):
        record, line = next(records, None), f"Cannot resume: {output}:{number} is the result of {result['id']!r}"
        if record is None or record.id != result["id"]:
            found = "no more records" if record is None else f"{record.id!r} ({record.place})"
            raise BadInput(f"{line}, where the input has {found}. {_START_AGAIN}")
        if result.get("digest") not in (None, record.digest()):  # the first release stored none
            raise BadInput(f"{line}, whose text or chosen fields have changed ({record.place}). {_START_AGAIN}")
        seen(result)
        sound = size
    return sound


def skip_copied(records: Iterator[Record], output: Path) -> int:
    """As `skip_finished`, for an output of chosen records: advance past the last one that it holds."""
    sound = 0
    with output.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            if not line.endswith(b"\n") and (number > 1 or line.lstrip().startswith(b"{")):
                break
            if not any(_encoded(record.source or "") == line for record in records):
                raise BadInput(f"Cannot resume: {output}:{number} is not a record of the input. {_START_AGAIN}")
            sound += len(line)
    return sound


def write_lines(lines: Iterable[str], output: Path, *, keep: int) -> None:
    """Write after the first `keep` bytes. The file is not touched until the first line is there."""
    lines = iter(lines)
    line = next(lines, None)
    with output.open("ab") as file:
        if output.is_file():
            os.truncate(output, keep)
        while line is not None:
            file.write(_encoded(line))
            file.flush()
            line = next(lines, None)


def _is_result(line: Json) -> bool:
    """A data set may have the fields `id` and `status` as well."""
    return {"id", "status"} <= line.keys() and ("digest" in line or "unread" in line or "place" in line)


def _encoded(line: str) -> bytes:
    return line.encode() + b"\n"
