"""The puzzles of a bulk run: from a file's rows to a text each, with the other fields that were asked for."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from cluework.corpora.documents import DOCUMENT_SUFFIXES, read_document
from cluework.corpora.formats.columnar import COLUMNAR_SUFFIXES, columnar_rows
from cluework.corpora.formats.json_files import json_rows
from cluework.corpora.formats.rows import MISSING, Row, look_up, missing_field
from cluework.corpora.formats.tables import TABLE_SUFFIXES, is_table, table_rows
from cluework.corpora.joining import joined_text
from cluework.corpora.text import BadInput, suffix_of, whole_characters

ROW_SUFFIXES = (".jsonl", ".ndjson", ".json", *TABLE_SUFFIXES, *COLUMNAR_SUFFIXES)


@dataclass(frozen=True)
class Record:
    """One puzzle's text, or the fault that hides it. `place` says where in the input it stands."""

    id: str | int
    place: str
    text: str = ""
    fault: str | None = None
    categories: Mapping[str, Sequence[str]] | None = None  # to be given in place of those that the text has
    is_rewritten: bool = False  # the text is not that of one field, to the letter
    kept: Mapping[str, Any] = field(default_factory=dict)
    answer: Any = None
    attempt: Any = None
    source: str | None = None  # the whole record as a line of JSON, if that was asked for

    @property
    def is_damaged(self) -> bool:
        """Whether it has the character that stands for bytes which could not be read."""
        return "\ufffd" in f"{self.id}{self.text}{self.kept}{self.answer}{self.attempt}{self.source}"

    def digest(self) -> str:
        """Changes with all that the record's line of output depends on."""
        content = as_json([self.text, self.kept, self.answer, self.attempt])
        return hashlib.sha256(content.encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Fields:
    """Dotted paths. With no `id` named, a field called "id" serves where there is one, and else the record's place."""

    text: tuple[str, ...] = ("text",)
    id: str | None = None
    keep: tuple[str, ...] = ()
    answer: str | None = None
    attempt: str | None = None
    with_source: bool = False

    def options(self) -> dict[str, str]:
        """For each path that was named, the option that names it."""
        single = {self.id: "--id-field", self.answer: "--answer-field", self.attempt: "--attempt-field"}
        named = {path: option for path, option in single.items() if path}
        return dict.fromkeys(self.text, "--text-field") | named | dict.fromkeys(self.keep, "--keep-field")


def as_json(value: object) -> str:
    """One line. What JSON lacks and Parquet has, such as dates and bytes, becomes a string."""
    return json.dumps(value, default=lambda it: b64encode(it).decode() if isinstance(it, bytes) else str(it))


def check_fields(path: Path, fields: Fields) -> None:
    """A field that some records lack is their fault. One that the whole file lacks is a wrong call: BadInput."""
    if _is_document(path, fields):
        return
    lacking, first = fields.options(), None
    for row in _rows(path, fields):
        if row.fault is None:
            first = first or row
            lacking = {name: option for name, option in lacking.items() if look_up(row.fields, name) is MISSING}
            if not lacking:
                return
    if first:
        name, option = next(iter(lacking.items()))
        raise BadInput(f"{first.place}: {missing_field(name, first.fields, _remedy(option))}")


def read_records(files: Sequence[Path], fields: Fields) -> Iterator[Record]:
    for path in files:
        try:
            if _is_document(path, fields):
                text = read_document(path)
                source = as_json({"id": str(path), "text": text}) if fields.with_source else None
                yield _with_text(Record(str(path), str(path), source=source), text)
            else:
                yield from (_from_row(row, fields) for row in _rows(path, fields))
        except BadInput as error:
            yield Record(str(path), str(path), fault=str(error))


def _is_document(path: Path, fields: Fields) -> bool:
    try:
        is_sheet = suffix_of(path) == ".txt" and is_table(path, fields.text[0])
        return suffix_of(path) in DOCUMENT_SUFFIXES and not is_sheet
    except BadInput:  # reading it will name the cause, in the file's own line of output
        return True


def _rows(path: Path, fields: Fields) -> Iterator[Row]:
    if suffix_of(path) in (*TABLE_SUFFIXES, ".txt"):
        return table_rows(path, fields.text[:1], _remedy("--text-field"))
    if suffix_of(path) in COLUMNAR_SUFFIXES:
        return columnar_rows(path, None if fields.with_source else ["id", *fields.options()])
    return json_rows(path, fields.text[0])


def _from_row(row: Row, fields: Fields) -> Record:
    if row.fault:
        return Record(row.place, row.place, fault=row.fault, source=row.line if fields.with_source else None)

    def field_at(path: str | None) -> Any:
        return None if path is None or (found := look_up(row.fields, path)) is MISSING else found

    given = field_at(fields.id or "id")
    record = Record(
        (row.key or row.place) if given in (None, "") else given if type(given) is int else str(given),
        row.place,
        kept={path: field_at(path) for path in fields.keep},
        answer=field_at(fields.answer),
        attempt=field_at(fields.attempt),
        source=_source(row) if fields.with_source else None,
    )
    parts = {path: look_up(row.fields, path) for path in fields.text}
    if lacking := [path for path, part in parts.items() if part is MISSING]:
        return replace(record, fault=missing_field(lacking[0], row.fields, _remedy("--text-field")))
    try:
        text = joined_text(parts)
    except BadInput as error:
        return replace(record, fault=str(error))
    return _with_text(replace(record, is_rewritten=text not in parts.values()), text)


def _source(row: Row) -> str:
    return row.line or as_json(row.fields if row.key is None else {"id": row.key, **row.fields})


def _with_text(record: Record, text: str) -> Record:
    if not text.strip():
        return replace(record, fault="The record has no text.")
    return replace(record, text=whole_characters(text))


def _remedy(option: str) -> str:
    return f"Name the right one with {option}."
