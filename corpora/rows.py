"""Files that hold many records, read one row at a time: JSON Lines, JSON, CSV, TSV and Parquet."""

import csv
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, count, islice
from pathlib import Path
from typing import Any

from cluework.corpora.text import BadInput, read_lines, suffix_of

_PIECE = 1 << 16
_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 30  # lines; above the header there may be a title
_ARRAY_OPENING = re.compile(r"\s*\[\s*(\{|$)")
_BETWEEN_ITEMS = re.compile(r"[\s,\[\]]*")


@dataclass(frozen=True)
class Row:
    """A record's fields, or the fault that hides them."""

    place: str
    fields: Mapping[str, Any] = field(default_factory=dict)
    fault: str | None = None


def find_field(wanted: str, names: Sequence[str]) -> str | None:
    """The name as this file spells it."""
    if wanted in names:
        return wanted
    return next((name for name in names if name.strip().casefold() == wanted.strip().casefold()), None)


def missing_field(wanted: str, names: Sequence[str], option: str) -> str:
    listed = ", ".join(json.dumps(name[:40], ensure_ascii=False) for name in names[:30]) or "none"
    return f'There is no field "{wanted}". The fields are: {listed}. Name the right one with {option}.'


def json_rows(path: Path) -> Iterator[Row]:
    """Lines and arrays are often saved under each other's name, so the first line decides where it can."""
    first = next((piece for piece in read_lines(path, _PIECE) if piece.strip()), "")
    by_name = suffix_of(path) != ".json" and not _ARRAY_OPENING.match(first)
    return _json_lines(path) if by_name or _parsed("", first).fault is None else _json_items(path)


def _json_lines(path: Path) -> Iterator[Row]:
    for number, line in enumerate(read_lines(path), 1):
        if line.strip():
            yield _parsed(f"{path}:{number}", line)


def _json_items(path: Path) -> Iterator[Row]:
    """The items of an array, or objects one after another. The file is never held whole."""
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


def delimited(path: Path, text_field: str) -> Iterator[Row]:
    """Rows under the first line that names the text field; that line also shows the delimiter."""
    csv.field_size_limit(2**31 - 1)
    lines = read_lines(path)
    top = list(islice(lines, _HEADER_WITHIN))
    if not "".join(top).strip():
        return
    start, delimiter, header = _find_header(path, top, text_field)
    reader = csv.reader(chain(top[start:], lines), delimiter=delimiter, skipinitialspace=True, strict=True)
    remedy = f"Put a text that holds {delimiter!r} or a quote in double quotes, and double the quotes inside it."
    while True:
        place = f"{path}:{start + reader.line_num + 1}"
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            yield Row(place, fault=f"Broken row, up to line {start + reader.line_num} ({error}). {remedy}")
            continue
        if _width(cells) > _width(header):
            yield Row(place, fault=f"The row has {_width(cells)} cells, and the header {_width(header)}. {remedy}")
        elif _width(cells) and cells != header:
            yield Row(place, dict(zip(header, chain(cells, [""] * len(header)), strict=False)))


def parquet(path: Path, text_field: str, id_field: str) -> Iterator[Row]:
    try:
        import pyarrow
        from pyarrow.parquet import ParquetFile
    except ImportError:
        raise BadInput(f"{path}: reading Parquet needs pyarrow. Install cluework with its extra [parquet].") from None
    try:
        with ParquetFile(path, buffer_size=_PIECE, pre_buffer=False) as file:
            names = file.schema_arrow.names
            if find_field(text_field, names) is None:
                raise BadInput(f"{path}: {missing_field(text_field, names, '--text-field')}")
            # Other columns may be large or of exotic types: they are named, for messages, but not read.
            needed = {find_field(text_field, names), find_field(id_field, names)} - {None}
            batches = file.iter_batches(batch_size=256, columns=list(needed), use_threads=False)
            for number, fields in enumerate(chain.from_iterable(batch.to_pylist() for batch in batches), 1):
                yield Row(f"{path}, row {number}", dict.fromkeys(names) | fields)
    except (pyarrow.ArrowException, OSError) as error:
        raise BadInput(f"{path} cannot be read as Parquet: {error}") from None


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


def _find_header(path: Path, top: Sequence[str], text_field: str) -> tuple[int, str, list[str]]:
    """The header's line number, its delimiter and its cells."""
    candidates = [
        (number, delimiter, next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)))
        for number, line in enumerate(top, 1)
        for delimiter in sorted(_DELIMITERS, key=line.count, reverse=True)[:1]
        if line.strip(f"{_DELIMITERS} \r\n")
    ]
    for number, delimiter, header in candidates:
        if sum(find_field(text_field, [cell]) is not None for cell in header) > 1:
            raise BadInput(f'{path}:{number}: two columns are named "{text_field}". Rename one.')
        if find_field(text_field, header) is not None:
            # A lone column shows no delimiter, so the file's name must.
            return number, "\t" if len(header) == 1 and ".tsv" in path.name.lower() else delimiter, header
    headers = [header for _, _, header in candidates]
    likeliest = next((header for header in headers[:3] if _width(header) > 1), headers[0] if headers else [])
    raise BadInput(f"{path}: {missing_field(text_field, likeliest, '--text-field')}")


def _width(cells: Sequence[str]) -> int:
    return max((number for number, cell in enumerate(cells, 1) if cell.strip()), default=0)
