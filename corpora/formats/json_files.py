"""Records in JSON: a line each, in an array, or inside one object."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain, count, islice
from pathlib import Path
from typing import Any

from cluework.corpora.formats.rows import MISSING, Row, look_up, top_field
from cluework.corpora.text import read_lines, suffix_of

_PIECE = 1 << 16
_ARRAY_OPENING = re.compile(r"\s*\[\s*(\{|$)")
_BETWEEN_ITEMS = re.compile(r"[\s,\[\]]*")
_WRAPPERS = 4  # levels of objects that may lie round the records


def json_rows(path: Path, wanted: str = "text") -> Iterator[Row]:
    """`wanted` is a field that records have, by which they are found where the whole file is one object."""
    # Lines and arrays are often saved under each other's name, so the first line decides where it can.
    first = next((piece for piece in read_lines(path, _PIECE) if piece.strip()), "")
    is_named_as_lines = suffix_of(path) != ".json"
    is_lines = (is_named_as_lines and not _ARRAY_OPENING.match(first)) or _parsed("", first).fault is None
    rows = _lines(path) if is_lines else _items(path)
    top = list(islice(rows, 2))
    if len(top) == 1 and first.lstrip().startswith("{") and not is_named_as_lines:
        top = _unwrapped(top[0], wanted, path)
    return chain(top, rows)


def _lines(path: Path) -> Iterator[Row]:
    for number, line in enumerate(read_lines(path), 1):
        if line.strip():
            yield replace(_parsed(f"{path}:{number}", line), line=line.rstrip("\r\n"))


def _items(path: Path) -> Iterator[Row]:
    """The items of an array, or objects one after another. Only one is held at a time."""
    pieces, decoder, held = read_lines(path, _PIECE), json.JSONDecoder(strict=False), ""
    for number in count(1):
        place = f"{path}, item {number}"
        while True:
            held = _BETWEEN_ITEMS.sub("", held, count=1)
            try:
                item, end = decoder.raw_decode(held)
                break
            except (ValueError, RecursionError) as error:
                more = _take(pieces, len(held))
                if not more:
                    if held:
                        yield Row(place, fault=f"{_broken(error)} The file cannot be read past this item.")
                    return
                held += more
        yield _row(place, item)
        held = held[end:]


def _unwrapped(whole: Row, wanted: str, path: Path) -> list[Row]:
    """The records inside a file's one object, or that object if it is the record."""
    if whole.fault or isinstance(look_up(whole.fields, wanted), str):
        return [whole]
    groups = list(_groups(whole.fields, wanted, _WRAPPERS))
    fitting = [group for group in groups if any(look_up(item, wanted) is not MISSING for _, item in group)]
    if not fitting and look_up(whole.fields, wanted) is not MISSING:
        return [whole]
    # Where no record has the field, the longest group is the one whose fields the message should list.
    found = chain.from_iterable(fitting or sorted(groups, key=len)[-1:])
    rows = [replace(_row(f"{path}, item {number}", item), key=key) for number, (key, item) in enumerate(found, 1)]
    return rows or [whole]


def _groups(holder: Mapping[str, Any], wanted: str, depth: int) -> Iterator[list[tuple[str | None, Any]]]:
    """Each collection of records in an object, with their keys if they have any."""
    values = list(holder.values())
    if top_field(wanted, holder) is not None and (records := _by_column(holder)):
        yield records
    elif isinstance(columns := holder.get("columns"), list) and _all(list, holder.get("data")):
        yield [(None, dict(zip(map(str, columns), cells, strict=False))) for cells in holder["data"]]
    elif any(isinstance(value, dict) and _is_record(value, wanted) for value in values):
        yield [(key, value) for key, value in holder.items() if isinstance(value, dict)]
    else:
        if _all(dict, values) and not any(top_field(wanted, value) or _holds_records(value) for value in values):
            yield list(holder.items())
        for value in values:
            if isinstance(value, list) and any(isinstance(item, dict) for item in value):
                yield [(None, item) for item in value]
            elif isinstance(value, dict) and depth:
                yield from _groups(value, wanted, depth - 1)


def _is_record(value: Mapping[str, Any], wanted: str) -> bool:
    found = look_up(value, wanted)
    return isinstance(found, str) or (found is not MISSING and not _by_column(value))


def _holds_records(value: Mapping[str, Any]) -> bool:
    return _all(dict, list(value.values()))


def _by_column(holder: Mapping[str, Any]) -> list[tuple[str | None, Any]]:
    """The records of `{"text": [...], "id": [...]}`, or of the same with an object for each list."""
    columns = list(holder.values())
    if _all(list, columns) and len(set(map(len, columns))) == 1:
        return [(None, dict(zip(holder, cells, strict=True))) for cells in zip(*columns, strict=True)]
    if _all(dict, columns) and all(column.keys() == columns[0].keys() for column in columns):
        return [(key, {name: column[key] for name, column in holder.items()}) for key in columns[0]]
    return []


def _all(kind: type, items: object) -> bool:
    return isinstance(items, list) and bool(items) and all(isinstance(item, kind) for item in items)


def _parsed(place: str, line: str) -> Row:
    try:
        return _row(place, json.loads(line, strict=False))
    except (ValueError, RecursionError) as error:
        return Row(place, fault=_broken(error))


def _row(place: str, item: object) -> Row:
    if isinstance(item, dict):
        return Row(place, item)
    return Row(place, fault='The record is not a JSON object. Write each as {"id": ..., "text": ...}.')


def _broken(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"Broken JSON: {error.msg.removesuffix(' at')} at character {error.pos + 1} of the record."
    return "Broken JSON: it is nested too deeply, or a number in it is too long."


def _take(pieces: Iterator[str], size: int) -> str:
    """Over `size` characters while there are any. Doubling what is held keeps the retries linear."""
    taken = []
    for piece in pieces:
        taken.append(piece)
        size -= len(piece)
        if size < 0:
            break
    return "".join(taken)
