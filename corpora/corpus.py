"""Reads and checks corpus files."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path

from pydantic import ValidationError

from cluework.corpora.formats.json_files import json_rows
from cluework.corpora.formats.rows import MISSING, Row, look_up, missing_field
from cluework.corpora.formats.tables import TABLE_SUFFIXES
from cluework.corpora.schema import Line
from cluework.corpora.sheets import sheet_rows
from cluework.corpora.text import BadInput, read_lines, suffix_of
from cluework.nlp.setting.given import given_setting
from cluework.solver import notation
from cluework.solver.grid import Category, Grid, InvalidOption
from cluework.solver.limits import Limits, TooLarge
from cluework.solver.puzzle import Span
from cluework.solver.relations import Relation

OWN_CORPUS = Path(__file__).parent / "data"

_SHEET_SUFFIXES = (*TABLE_SUFFIXES, ".txt")
_WORKBOOK_SUFFIXES = (".xlsx", ".xls", ".ods", ".numbers")
_ONE_NUMBER = re.compile(r"(\D*?)(-?\d{1,30}(?:,\d{3})*(?:\.\d{1,30})?)(\D*)")


@dataclass(frozen=True)
class GoldClue:
    text: str
    written: str
    relation: Relation
    spans: tuple[Span, ...]  # everywhere that the puzzle's text has these words
    group: str | None = None


@dataclass(frozen=True)
class Entry:
    """One checked line of a corpus. It has a grid if it has clues."""

    id: str
    corpus: str
    place: str
    line: Line
    grid: Grid | None
    clues: tuple[GoldClue, ...]
    group: str | None = None


def read_corpora(paths: Sequence[Path], limits: Limits, by: str | None = None) -> list[Entry]:
    """Raises BadInput with the file, line and cause of each fault. The field `by` gives each entry and clue a group."""
    entries, faults, fields = [], [], dict[str, object]()
    for path in _files(paths):
        for row in _rows(path):
            try:
                entries.append(_entry(row, path.name.split(".")[0], limits, by))
            except (BadInput, InvalidOption, TooLarge) as error:
                faults += [f"{row.place}: {fault}" for fault in str(error).split("\n")]
            else:
                fields = fields or {**row.fields, **next(iter(row.fields.get("clues", ())), {})}
    if faults:
        raise BadInput("\n".join(faults))
    if not entries:
        raise BadInput(f"There is no puzzle in {', '.join(map(str, paths))}. Give a .jsonl corpus, or a .csv of clues.")
    if by and all(entry.group is None and all(clue.group is None for clue in entry.clues) for entry in entries):
        fields.pop("clues", None)
        raise BadInput(missing_field(by, fields, "Name one of them with --by."))
    return entries


def plain_numbers(names: Sequence[str]) -> tuple[Fraction, ...] | None:
    """What the values stand for, where each is one number beside the same unit: "$5", "12 miles"."""
    found = [match for name in names if (match := _ONE_NUMBER.fullmatch(name))]
    units = {(match[1], re.sub(r"(e?s|st|nd|rd|th|e)$", "", match[3].strip())) for match in found}
    if len(found) < len(names) or len(units) > 1:
        return None
    return tuple(Fraction(match[2].replace(",", "")) for match in found)


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        yield from sorted([*path.glob("*.jsonl"), *path.glob("*.jsonl.gz")]) if path.is_dir() else [path]


def _rows(path: Path) -> Iterator[Row]:
    if suffix_of(path) in _WORKBOOK_SUFFIXES:
        raise BadInput(f"{path} is a workbook. Save its sheet of clues as CSV.")
    is_sheet = suffix_of(path) in _SHEET_SUFFIXES and not next(read_lines(path, 1), "").startswith("{")
    return sheet_rows(path) if is_sheet else json_rows(path)


def _group(by: str | None, *holders: object) -> str | None:
    """The field's value in the first holder that has it."""
    found = next((value for holder in holders if by and (value := look_up(holder, by)) is not MISSING), None)
    return None if found is None else " ".join(str(found).split())


def _entry(row: Row, corpus: str, limits: Limits, by: str | None) -> Entry:
    if row.fault:
        raise BadInput(row.fault)
    try:
        line = Line.model_validate(row.fields)
    except ValidationError as error:
        fault = error.errors()[0]
        raise BadInput(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}.") from None
    if not (line.clues or (line.text and line.expect)):
        fields = ", ".join(row.fields) or "none"
        raise BadInput(f'A record needs "text" and "expect", or "categories" and "clues". Its fields are: {fields}.')
    entry = Entry(line.id or Path(row.place).name, corpus, row.place, line, None, (), _group(by, row.fields))
    if not line.clues:
        return entry
    grid, clues, faults = _grid(line, limits), [], []
    for index in range(len(line.clues)):
        try:
            clue = _gold_clue(line, index, grid, limits)
            clues.append(replace(clue, group=_group(by, row.fields["clues"][index], row.fields)))
        except BadInput as error:
            number = "Clue" if row.number else f"Clue {index + 1}"
            faults.append(f'{number} ("{" ".join(line.clues[index].text.split())[:60]}"): {error}')
    if faults:
        raise BadInput("\n".join(faults))
    return replace(entry, grid=grid, clues=tuple(clues))


def _grid(line: Line, limits: Limits) -> Grid:
    if not line.categories:
        raise BadInput('"clues" needs "categories": the name and the values of each.')
    if both := line.categories.keys() & line.traits.keys():
        raise BadInput(f'"{min(both)}" is both a category and a trait.')
    lists = line.categories | line.traits
    limits.check("categories", len(lists))
    for name, values in lists.items():
        if len(set(values)) < len(values):
            raise BadInput(f'The category "{name}" has a value twice.')
    for name, numbers in line.numbers.items():
        if len(numbers) != len(lists.get(name, ())):
            raise BadInput(f'"numbers" must give one number for each value of a category, and "{name}" does not.')
    categories = tuple(
        Category(name, tuple(values), True, numbers=_numbers(line, name, values, limits), shared=name in line.traits)
        for name, values in lists.items()
    )
    return Grid(categories, max(map(len, line.categories.values())))


def _numbers(line: Line, name: str, values: Sequence[str], limits: Limits) -> tuple[Fraction, ...] | None:
    """The annotation's own word first. Only clock times, dates and the like are left to the product's reader."""
    numbers = tuple(line.numbers[name]) if name in line.numbers else plain_numbers(values)
    is_needed = any(re.search(rf"number\(\s*.{re.escape(name)}", clue.gold or "") for clue in line.clues)
    if numbers is None and is_needed and name in line.categories:
        scale = given_setting({name: values}, limits).listings[0].category(len(values))
        known = dict(zip(scale.names, scale.numbers, strict=True)) if scale.numbers else {}
        return tuple(known[value] for value in values) if known.keys() >= set(values) else None
    return numbers


def _gold_clue(line: Line, index: int, grid: Grid, limits: Limits) -> GoldClue:
    clue = line.clues[index]
    if clue.gold is None:
        raise BadInput('It has no "gold" yet. Write its relation, or remove the clue.')
    try:
        relation = notation.read(clue.gold, grid, limits)
    except (notation.NotationError, TooLarge) as error:
        raise BadInput(str(error)) from None
    words = r"\s+".join(map(re.escape, clue.text.split()))
    spans = tuple(match.span() for match in re.finditer(rf"(?<!\w){words}(?!\w)", line.text or "", re.IGNORECASE))
    if line.text and not spans:
        raise BadInput('It does not stand in "text". Copy it from there.')
    return GoldClue(clue.text, clue.gold, relation, spans)
