"""A bulk run: records in, one result a line out, safe to kill and resume."""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from cluework.corpora.records import Record
from cluework.corpora.text import BadInput
from cluework.corpora.workers import Json

_OPENING = b'{"id": '  # of every line


def read_results(path: Path) -> Iterator[tuple[Json, int]]:
    """Each finished line's result, and the bytes up to its end. A last line with no ending was cut short."""
    size = 0
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            try:
                result = json.loads(line)
                is_ours = isinstance(result, dict) and "id" in result and "status" in result
            except (ValueError, RecursionError):
                is_ours = not line.endswith(b"\n") and (number > 1 or _OPENING.startswith(line[: len(_OPENING)]))
            if not is_ours:
                raise BadInput(f"{path}:{number} is not a result of cluework batch. Write to another file.")
            if not line.endswith(b"\n"):
                return
            size += len(line)
            yield result, size


def skip_finished(records: Iterator[Record], output: Path, seen: Callable[[Json], None]) -> int:
    """Advance past the records that `output` already answers, and return how many of its bytes are sound.

    Results are written in input order, so the output itself is the checkpoint.
    """
    sound = 0
    for number, (result, size) in enumerate(read_results(output), 1):
        record = next(records, None)
        if record is None or record.id != result["id"]:
            found = "no more records" if record is None else f"{record.id!r} ({record.place})"
            raise BadInput(
                f"Cannot resume: {output}:{number} is the result of {result['id']!r}, where the input has {found}. "
                "Give the same inputs as before, or start again with --overwrite."
            )
        seen(result)
        sound = size
    return sound


def write_results(results: Iterable[Json], output: Path, *, keep: int, seen: Callable[[Json], None]) -> None:
    """Write after the first `keep` bytes. The file is not touched until there is a result to put in it."""
    results = iter(results)
    result = next(results, None)
    with output.open("ab") as file:
        if output.is_file():
            os.truncate(output, keep)
        while result is not None:
            file.write(json.dumps(result).encode() + b"\n")
            file.flush()
            seen(result)
            result = next(results, None)
