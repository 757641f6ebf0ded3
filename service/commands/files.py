"""The files that the commands for one puzzle read: its text, and the options that are too long for a flag."""

import csv
import io
import json
import sys
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from cluework.corpora.documents import read_document
from cluework.corpora.text import BadInput, plain_text
from cluework.service.console import Screen

T = TypeVar("T")


def read_text(file: Path | None, what: str = "the puzzle") -> str:
    """From standard input where there is no file, or it is `-`."""
    if file is not None and str(file) != "-":
        return read_document(file)
    if sys.stdin.isatty():
        Screen(stderr=True).line(f"Paste {what}, then press Ctrl+D (Ctrl+Z and Enter on Windows).")
    return plain_text(sys.stdin.buffer.read(), "The input")


def read_words(file: Path | None) -> dict[str, str] | None:
    """A JSON object, or a table of two columns."""
    if file is None:
        return None
    if _is_json(text := read_text(file)):
        return _from_json(text, dict[str, str], "--words", '{"eschews": "does not have"}')
    return dict(_pairs(text, "--words", "eschews,does not have"))


def read_categories(file: Path | None) -> dict[str, list[str]]:
    """A JSON object, or lines such as `Pets: cat, dog`."""
    if _is_json(text := read_text(file, "the categories")):
        found = _from_json(text, dict[str, list[str | int]], "categories", '{"Pets": ["cat", "dog"]}')
        return {name: list(map(str, values)) for name, values in found.items()}
    categories: dict[str, list[str]] = {}
    for number, line in enumerate(text.splitlines(), 1):
        name, colon, values = (part.strip() for part in line.partition(":"))
        if (name or colon) and (not (name and values) or name in categories):
            raise BadInput(f"categories, line {number}: give a new name and its values, as in `Pets: cat, dog`.")
        if name:
            categories[name] = [value.strip() for value in values.split(", " if ", " in values else ",")]
    return categories


def read_grid(file: Path | None) -> list[dict[str, str | int | None] | None]:
    """A JSON list of rows, or a table headed by the categories. A spreadsheet's leading `'` is dropped."""
    if file is None:
        return []
    if _is_json(text := read_text(file)):
        return _from_json(text, list[dict[str, str | int | None] | None], "--grid", '[{"Name": "Ada", "Pet": "cat"}]')
    headings, *rows = _table(text, "--grid") or [[]]
    if len(set(headings)) < len(headings) or any(any(row[len(headings) :]) for row in rows):
        raise BadInput("--grid: head each column with its own category, on the first line.")
    return [dict(zip(headings, (cell.removeprefix("'") for cell in row), strict=False)) for row in rows]


def read_crosses(file: Path | None) -> list[tuple[str, str]]:
    """A table of two columns."""
    return [] if file is None else _pairs(read_text(file), "--crosses", "Ada,cat")


def _is_json(text: str) -> bool:
    return text.lstrip().startswith(("{", "["))


def _from_json(text: str, shape: type[T], flag: str, example: str) -> T:
    try:
        return TypeAdapter(shape).validate_python(json.loads(text), strict=True)
    except (ValidationError, json.JSONDecodeError, RecursionError):
        raise BadInput(f"{flag}: the file is not JSON of the form {example}.") from None


def _table(text: str, flag: str) -> list[list[str]]:
    """The rows that are not empty, split by whichever of comma, semicolon and tab the first has most of."""
    delimiter = max(",;\t", key=text.lstrip().partition("\n")[0].count)
    try:
        rows = [[cell.strip() for cell in row] for row in csv.reader(io.StringIO(text, None), delimiter=delimiter)]
    except csv.Error as error:
        raise BadInput(f"{flag}: the file is not a table ({error}). Save it as CSV.") from None
    return [row for row in rows if any(row)]


def _pairs(text: str, flag: str, example: str) -> list[tuple[str, str]]:
    rows = _table(text, flag)
    for number, row in enumerate(rows, 1):
        if len(row) != 2:
            raise BadInput(f"{flag}, row {number}: give two cells, as in `{example}`.")
    return [(first, second) for first, second in rows]
