"""The puzzles of a bulk run, from whatever files, folders and patterns hold them."""

import glob
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from cluework.corpora import rows
from cluework.corpora.documents import DOCUMENT_SUFFIXES, read_document
from cluework.corpora.text import BadInput, suffix_of, whole_characters

ROW_SUFFIXES = (".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".parquet")


@dataclass(frozen=True)
class Record:
    """One puzzle's text, or the fault that hides it. `place` says where in the input it stands."""

    id: str | int
    place: str
    text: str = ""
    fault: str | None = None
    categories: Mapping[str, Sequence[str]] | None = None  # to be given in place of those that the text has


@dataclass(frozen=True)
class Fields:
    """With no `id` named, a field called "id" serves where there is one, and else the record's place."""

    text: str = "text"
    id: str | None = None


def find_files(inputs: Sequence[str], *, written: Collection[Path] = ()) -> list[Path]:
    """The files that the arguments name, in a fixed order. Those that the run writes are never read."""
    outputs = {path.resolve() for path in written}
    files: list[Path] = []
    for argument in inputs:
        path = Path(argument)
        if path.is_file():
            if path.resolve() in outputs:
                raise BadInput(f"{path} is both an input and an output. Write to another file.")
            if suffix_of(path) not in DOCUMENT_SUFFIXES + ROW_SUFFIXES:
                known = ", ".join(ROW_SUFFIXES + DOCUMENT_SUFFIXES)
                raise BadInput(f"{path}: its name does not tell its format. Save it as one of {known}.")
            files.append(path)
        else:
            files += _search(argument, outputs)
    return files


def check_files(files: Sequence[Path], fields: Fields) -> None:
    """Refuse a wrong field name, an unreadable table or an empty input now, before any output is touched."""
    for path in files:
        if suffix_of(path) in ROW_SUFFIXES:
            _check_fields(_rows(path, fields), fields)
    if next(read_records(files, fields), None) is None:
        raise BadInput(f"There is no record in {', '.join(map(str, files[:5]))}. Check that it was saved whole.")


def read_records(files: Sequence[Path], fields: Fields) -> Iterator[Record]:
    for path in files:
        try:
            if suffix_of(path) in DOCUMENT_SUFFIXES:
                yield _record(str(path), str(path), read_document(path))
            else:
                yield from (_from_row(row, fields) for row in _rows(path, fields))
        except BadInput as error:
            yield Record(str(path), str(path), fault=str(error))


def _search(argument: str, outputs: Collection[Path]) -> list[Path]:
    suffixes: tuple[str, ...]
    if Path(argument).is_dir():
        pattern, suffixes = f"{glob.escape(argument)}/**", DOCUMENT_SUFFIXES
        remedy = "The folder holds no .txt, .md or .html file. Name files of other formats, or give a pattern."
    else:
        pattern, suffixes = argument, DOCUMENT_SUFFIXES + ROW_SUFFIXES
        remedy = "There is no such file or folder, and no file of a known format fits it as a pattern."
    found = [
        path
        for path in map(Path, glob.iglob(pattern, recursive=True))
        if suffix_of(path) in suffixes and not path.is_dir() and path.resolve() not in outputs
    ]
    if not found:
        raise BadInput(f"{argument}: {remedy}")
    return sorted(found)


def _rows(path: Path, fields: Fields) -> Iterator[rows.Row]:
    match suffix_of(path):
        case ".csv" | ".tsv":
            return rows.delimited(path, fields.text)
        case ".parquet":
            return rows.parquet(path, fields.text, fields.id or "id")
        case _:
            return rows.json_rows(path)


def _check_fields(found: Iterator[rows.Row], fields: Fields) -> None:
    """A field that some records lack is their fault. One that the whole file lacks is a wrong call."""
    lacking = {"--text-field": fields.text} | ({"--id-field": fields.id} if fields.id else {})
    first = None
    for row in found:
        if row.fault is None:
            first = first or row
            names = list(row.fields)
            lacking = {option: name for option, name in lacking.items() if rows.find_field(name, names) is None}
            if not lacking:
                return
    if first:
        option, name = next(iter(lacking.items()))
        raise BadInput(f"{first.place}: {rows.missing_field(name, list(first.fields), option)}")


def _from_row(row: rows.Row, fields: Fields) -> Record:
    if row.fault:
        return Record(row.place, row.place, fault=row.fault)
    names = list(row.fields)
    id_name, text_name = rows.find_field(fields.id or "id", names), rows.find_field(fields.text, names)
    given = None if id_name is None else row.fields[id_name]
    record_id = row.place if given in (None, "") else given if type(given) is int else str(given)
    if text_name is None:
        return Record(record_id, row.place, fault=rows.missing_field(fields.text, names, "--text-field"))
    return _record(record_id, row.place, row.fields[text_name])


def _record(record_id: str | int, place: str, text: object) -> Record:
    if text is not None and not isinstance(text, str):
        return Record(record_id, place, fault="The text is not a string. Give the whole puzzle as one.")
    if not text or text.isspace():
        return Record(record_id, place, fault="The record has no text.")
    return Record(record_id, place, whole_characters(text))
