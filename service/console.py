"""The terminal, on which a user's text must stay text."""

import re
from collections.abc import Iterable, Iterator, Sequence

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from cluework.corpora.text import ACTIVE_CHARACTERS

_ACTIVE = re.compile(f"[{ACTIVE_CHARACTERS}]")
_UNWRAPPED = 10_000  # columns
_CELL_FRAME = 3  # a border and two spaces


def inert(text: str) -> str:
    """The text with nothing in it that a terminal would obey, but for its line breaks."""
    return _ACTIVE.sub("\ufffd", text)


def one_line(text: object) -> str:
    return inert(" ".join(str(text).split()))


class Screen:
    """Everything is printed through here, so no caller has to remember to escape."""

    def __init__(self, *, stderr: bool = False) -> None:
        self.console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
        if not self.console.is_terminal:  # a file or a pipe has no edge to wrap at
            self.console.width = _UNWRAPPED

    def gap(self) -> None:
        self.console.print()

    def line(self, text: str, style: str = "", indent: int = 0) -> None:
        self.console.print(Padding(Text(one_line(text), style), (0, 0, 0, indent), expand=False))

    def block(self, text: str, indent: int = 0) -> None:
        """Lines whose layout matters."""
        for line in text.splitlines():
            self.console.print(Text(" " * indent + inert(line)), soft_wrap=True)

    def heading(self, title: str, style: str = "") -> None:
        self.gap()
        self.line(title, f"bold {style}")

    def section(self, title: str, lines: Iterable[str], style: str = "") -> None:
        """Nothing at all where there are no lines."""
        for number, line in enumerate(lines):
            if number == 0:
                self.heading(title, style)
            self.line(line, indent=2)

    def table(self, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        """One that is too wide for the terminal is shown in parts, each of which repeats the first column."""
        lines = [[one_line(cell) for cell in line] for line in (header, *rows)]
        widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
        for columns in _parts(widths, self.console.width):
            table = Table(box=box.ROUNDED)
            for column in columns:
                table.add_column(Text(lines[0][column]), overflow="fold")
            for line in lines[1:]:
                table.add_row(*(Text(line[column]) for column in columns))
            self.console.print(table)


def _parts(widths: Sequence[int], room: int) -> Iterator[list[int]]:
    """The columns of each part of a table. A part has two, if there are two, however little room there is."""
    part = [0]
    for column in range(1, len(widths)):
        if part[1:] and 1 + sum(widths[each] + _CELL_FRAME for each in (*part, column)) > room:
            yield part
            part = [0]
        part.append(column)
    yield part
