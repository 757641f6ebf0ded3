"""Annotated clues in a spreadsheet, a clue a row, as records of a corpus."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from cluework.corpora.formats.rows import Row, decoded, find_field, missing_field
from cluework.corpora.formats.tables import table_rows
from cluework.corpora.text import BadInput

_NAMES = {"text": ("clue", "text", "sentence"), "gold": ("gold", "relation"), "categories": ("categories",)}
_REMEDY = 'A sheet of clues needs the columns "clue", "gold" and "categories".'
_CATEGORY_START = re.compile(r"[\n;|](?=[^\n;|,:]*[^\W\d][^\n;|,:]*:(?!\d\d))")
_STRAIGHT_QUOTES = str.maketrans("“”„«»", '"""""')


def sheet_rows(path: Path) -> Iterator[Row]:
    """Each row's own columns stay among its fields. An empty `categories` cell, as under a merged one, repeats."""
    categories = ""
    for row in table_rows(path, _NAMES["text"], _REMEDY):
        row = replace(row, place=f"{path}, row {row.number}")
        if row.fault:
            yield row
            continue
        text, gold, listed = (row.fields[_column(names, row.fields, path)].strip() for names in _NAMES.values())
        categories = listed or categories
        if not (text or gold):
            continue
        try:
            if not text:
                raise BadInput("The row has a gold relation and no clue.")
            clue = {**row.fields, "text": text, "gold": _as_typed(gold) or None}
            name = row.fields.get(find_field("id", row.fields) or "", "").strip()
            yield replace(row, fields={"id": name, "categories": _categories(categories), "clues": [clue]})
        except BadInput as error:
            yield replace(row, fault=str(error))


def _column(names: tuple[str, ...], cells: Mapping[str, str], path: Path) -> str:
    column = next(filter(None, (find_field(name, cells) for name in names)), None)
    if column is None:
        raise BadInput(f"{path}: {missing_field(names[0], cells, _REMEDY)}")
    return column


def _as_typed(cell: str) -> str:
    """A spreadsheet curls the quotes that are typed into it, and writes True as TRUE."""
    if cell in ("TRUE", "FALSE"):
        return cell.title()
    curled = re.sub(r"(?<=[(,{\[:])(\s*)[‘‚]|[’‘](?=\s*[,):\]}])", lambda found: f"{found[1] or ''}'", cell)
    return cell if '"' in cell and not re.search(r"[(,]\s*[“„«]", cell) else curled.translate(_STRAIGHT_QUOTES)


def _categories(cell: str) -> Any:
    """From JSON, or from `name: Ada, Bruno; drink: tea, milk`."""
    if cell.startswith("{") and isinstance(lists := decoded(_as_typed(cell)), dict):
        return lists
    categories: dict[str, list[str]] = {}
    for listing in _CATEGORY_START.split(cell):
        name, _, values = (part.strip(" \r\n;") for part in listing.partition(":"))
        if not (name and values) or name in categories or cell.startswith("{"):
            raise BadInput('"categories" must name each category once, as in: name: Ada, Bruno; drink: tea, milk')
        categories[name] = [value.strip() for value in re.split(r",(?!\d{3}\b)", values) if value.strip()]
    return categories
