"""Records in a table saved as text: CSV, TSV and a spreadsheet's "Unicode text"."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, count, islice
from pathlib import Path

from cluework.corpora.formats.rows import Row, missing_field, top_field
from cluework.corpora.text import BadInput, is_utf16, read_lines, suffix_of

TABLE_SUFFIXES = (".csv", ".tsv")

_HEADER_WITHIN = 30  # lines; above the header there may be a title


@dataclass(frozen=True)
class _Cells:
    """A row's cells, or why it has none, and how many lines it takes."""

    cells: list[str]
    lines: int
    fault: str | None = None

    @property
    def width(self) -> int:
        return max((number for number, cell in enumerate(self.cells, 1) if cell.strip()), default=0)


def table_rows(path: Path, wanted: Sequence[str], remedy: str) -> Iterator[Row]:
    """The rows under the first line that names one of the `wanted` columns. That line also shows the delimiter."""
    lines = read_lines(path)
    top = list(islice(lines, _HEADER_WITHIN))
    if not "".join(top).strip():
        return
    start, delimiter, header = _header(path, top, wanted, remedy)
    quoting = f"Put a text that holds {delimiter!r} or a quote in double quotes, and double the quotes inside it."
    line = start + header.lines + 1
    rows = _split(chain(top[line - 1 :], lines), delimiter, len(header.cells))
    for number, row in zip(count(start + 2), rows):
        place, line = f"{path}:{line}", line + row.lines
        if row.fault:
            yield Row(place, fault=f"Broken row, up to line {line - 1} ({row.fault}). {quoting}", number=number)
        elif row.width > header.width:
            fault = f"The row has {row.width} cells, and the header {header.width}. {quoting}"
            yield Row(place, fault=fault, number=number)
        elif row.width and row.cells != header.cells:
            cells = chain(row.cells, [""] * len(header.cells))
            yield Row(place, dict(zip(header.cells, cells, strict=False)), number=number)


def is_table(path: Path, wanted: str) -> bool:
    """Whether a .txt file is a table with tabs, as spreadsheets save one under that ending."""
    rows = [row for row in islice(_split(read_lines(path), "\t", 0), _HEADER_WITHIN) if row.width]
    if any(row.width > 1 and top_field(wanted, row.cells) for row in rows[:3]):
        return True
    widths = {len(row.cells) for row in rows}
    return len(rows) > 1 and is_utf16(path) and len(widths) == 1 and bool(widths != {1} or _names([wanted], rows[0]))


def _split(lines: Iterable[str], delimiter: str, width: int) -> Iterator[_Cells]:
    """Some programs quote the cells of a TSV file, and others take a quote for text. Each row shows which."""
    csv.field_size_limit(2**31 - 1)
    fresh, taken, returned = iter(lines), list[str](), deque[str]()

    def take() -> str | None:
        line = returned.popleft() if returned else next(fresh, None)
        taken.extend([line] if line else [])
        return line

    while True:
        taken.clear()
        try:
            reader = csv.reader(iter(take, None), delimiter=delimiter, skipinitialspace=delimiter != "\t", strict=True)
            row = _Cells(next(reader), len(taken))
        except StopIteration:
            return
        except csv.Error as error:
            row = _Cells([], len(taken), str(error))
        swallows_rows = width > 1 and len(taken) > 1 and all(line.count("\t") + 1 == width for line in taken)
        if delimiter == "\t" and (row.fault or swallows_rows):
            returned.extendleft(reversed(taken[1:]))
            row = _Cells(taken[0].rstrip("\r\n").split("\t"), 1)
        yield row


def _header(path: Path, top: Sequence[str], wanted: Sequence[str], remedy: str) -> tuple[int, str, _Cells]:
    """How many lines stand above the header, its delimiter and its cells."""
    delimiters = ",;\t|" if suffix_of(path) == ".csv" else "\t,;|"  # for a lone column, the first stands
    others = []
    for start in range(len(top)):
        splits = sorted(((it, next(_split(top[start:], it, 0))) for it in delimiters), key=lambda it: -it[1].width)
        for delimiter, header in splits:
            if names := _names(wanted, header):
                if sum(top_field(names[0], [cell]) is not None for cell in header.cells) > 1:
                    raise BadInput(f'{path}:{start + 1}: two columns are named "{names[0]}". Rename one.')
                return start, delimiter, header
        others += [row for _, row in splits[:1] if row.width]
    likeliest = next((row for row in others[:3] if row.width > 1), others[0] if others else _Cells([], 0))
    raise BadInput(f"{path}: {missing_field(wanted[0], dict.fromkeys(likeliest.cells), remedy)}")


def _names(wanted: Sequence[str], header: _Cells) -> list[str]:
    return [name for name in wanted if top_field(name, header.cells) is not None]
