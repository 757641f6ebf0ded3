"""The terminal, on which a user's text must stay text."""

import re
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

# Control characters, marks that reorder a line, and halves of surrogate pairs.
_ACTIVE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_UNWRAPPED = 10_000  # columns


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
        table = Table(box=box.ROUNDED)
        for title in header:
            table.add_column(Text(one_line(title)), overflow="fold")
        for row in rows:
            table.add_row(*(Text(one_line(cell)) for cell in row))
        self.console.print(table)
