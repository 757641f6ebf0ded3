"""The grid that a reply ends on, among its drafts and its reasoning."""

import ast
import json
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from cluework.corpora.formats.pages import without_markup
from cluework.corpora.replies.prose import read_prose
from cluework.corpora.replies.tables import Table, as_order, from_cells, from_json
from cluework.corpora.replies.values import Finder

_JSON_OPENING = re.compile(r"""\{\s*"|\[\s*["\[{]""")
_JSON_TRIES = 500  # a failure takes time in proportion to the text before it
_BAR = re.compile(r"[|│┃║]")
_RULE = re.compile(r"(?=.*[-=─━═])[\s:+=\-─-╿|]+")
_SECOND_THOUGHTS = re.compile(
    r"\b(wait|oops|correction|my mistake|instead|swap(ped|ping)?|(is|was|be) (wrong|incorrect))\b", re.IGNORECASE
)
_NEARLY = 0.75  # of the fullest table; a smaller one after it only repeats a part


def without_thinking(reply: str) -> str:
    """What a model shows after its closed <think>. Where that never closes, it was cut off and gave no answer."""
    return reply.rpartition("</think>")[2].partition("<think>")[0]


def read_reply(reply: Any, finder: Finder) -> Table:
    """From text, or from JSON that holds a table or such a text. With no rows where nothing can be trusted."""
    if isinstance(reply, str):
        text = without_thinking(reply)
        literal = _python_literal(text.strip())
        return _from_text(text, finder) if literal is None else read_reply(literal, finder)
    table = from_json(reply, finder)
    if table.size:
        return table
    texts = list(_strings(reply))
    named = [value for text in texts for value in finder.cell(text)]
    if isinstance(reply, list) and len(named) == len(texts):
        return as_order(named, finder)
    return _from_text(without_thinking("\n".join(texts)), finder, with_json=len(texts) == 1)


def _from_text(text: str, finder: Finder, *, with_json: bool = True) -> Table:
    found: list[tuple[Table, int]] = []  # each with the number of its last line
    lines, done = [""], 0
    for value, start, end in _json_in(text) if with_json else ():
        lines += without_markup(text[done:start]).splitlines()
        found.append((read_reply(value, finder), len(lines) - 1))
        lines.append("")
        done = end
    lines += without_markup(text[done:]).splitlines()
    for cells, first, last in list(_markdown_tables(lines)):
        if (table := from_cells(cells, finder)).size:
            found.append((table, last))
            lines[first : last + 1] = [""] * (last + 1 - first)
    prose = read_prose(lines, finder)
    found += [(table, last) for table, last in prose.runs if prose.is_all_plain or _is_whole(table, finder)]

    fullest = max((table.size for table, _ in found), default=0)
    final = [(table, last) for table, last in found if table.size >= _NEARLY * fullest > 0]
    table, last = max(final, key=lambda pair: pair[1], default=(Table(), 0))
    return Table() if any(map(_SECOND_THOUGHTS.search, lines[last + 1 :])) else table


def _is_whole(table: Table, finder: Finder) -> bool:
    """Amid reasoning, a run of statements is an answer only if it has every row, and in one shape."""
    return len(table.rows) >= finder.grid.size and len({frozenset(row) for row in table.rows}) == 1


def _json_in(text: str) -> Iterator[tuple[Any, int, int]]:
    decoder, position = json.JSONDecoder(strict=False), 0
    for _ in range(_JSON_TRIES):
        if not (opening := _JSON_OPENING.search(text, position)):
            return
        try:
            value, position = decoder.raw_decode(text, opening.start())
            yield value, opening.start(), position
        except json.JSONDecodeError as error:
            position = max(error.pos, opening.start() + 1)
        except (ValueError, RecursionError):
            return


def _markdown_tables(lines: Sequence[str]) -> Iterator[tuple[list[list[str]], int, int]]:
    """The cells of each, and the numbers of its first and last lines."""
    for is_table, run in groupby(enumerate(lines), lambda pair: bool(_BAR.search(pair[1]) or _is_rule(pair[1]))):
        numbered = list(run)
        cells = [_cells(line) for _, line in numbered if not _is_rule(line)]
        if is_table and cells:
            yield cells, numbered[0][0], numbered[-1][0]


def _is_rule(line: str) -> bool:
    return bool(_RULE.fullmatch(line))


def _cells(line: str) -> list[str]:
    cells = [cell.strip() for cell in _BAR.split(line)]
    return cells[1:] if not cells[0] else cells


def _python_literal(text: str) -> Any:
    """A table's cell often holds a list or a dictionary as Python prints it."""
    if not (text.startswith(("{'", "['", "[{'", "[['")) and text.endswith(("}", "]"))):
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.literal_eval(text)
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        return None


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _strings(item)
