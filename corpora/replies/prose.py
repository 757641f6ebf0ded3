"""A reply in sentences or a list. Only a statement that plainly puts values together counts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from cluework.corpora.replies.tables import Table, as_order
from cluework.corpora.replies.values import Finder, Line, settled
from cluework.nlp.english import closed_class as closed
from cluework.solver.grid import Value

_SENTENCE_END = re.compile(r"(?<!\S)(\S*[.!?;])\s+")
_LABEL = re.compile(r"[\s*#>]*\(?(\d{1,2})[.)][\s*]+")
_MARKUP = re.compile(r"</?[a-z_]+>|\\[a-z]+|[-=]>|^[\s>]+", re.IGNORECASE)
_FIELD_NAME = re.compile(r"\b([^\W\d_]+)[\s*]*[:=]")
_PRONOUNS = frozenset({"he", "she", "they", "his", "her", "their"})


@dataclass
class Prose:
    """Each run of plain statements as a table, with its last line's number. `is_all_plain` if there are no others."""

    runs: list[tuple[Table, int]] = field(default_factory=list)
    is_all_plain: bool = True


@dataclass(frozen=True)
class _Statement:
    """`rows` is None where the words do more than put values together. A bare one has nothing but values and labels."""

    rows: list[list[Value]] | None
    is_bare: bool = False
    goes_on: bool = False  # about the person before


def read_prose(lines: Sequence[str], finder: Finder) -> Prose:
    prose, run, last = Prose(), list[_Statement](), 0
    statements = [(number, each) for number, line in enumerate(lines) for each in _statements(line, finder)]
    for number, statement in (*statements, (len(lines), None)):
        if statement is not None and statement.rows is not None:
            run.append(statement)
            last = number
            continue
        prose.is_all_plain &= statement is None
        if run:
            prose.runs.append((_table(run, finder), last))
        run = []
    return prose


def _statements(text: str, finder: Finder) -> Iterator[_Statement]:
    """Those that name a value."""
    label = _LABEL.match(text)
    for number, sentence in enumerate(_sentences(_MARKUP.sub(" ", text[label.end() if label else 0 :]), finder)):
        line = finder.line(sentence)
        if not line.mentions:
            continue
        labels = {name.casefold() for name in _FIELD_NAME.findall(sentence)} - (
            {"answer"} if len(line.mentions) == 1 else set()
        )
        said = Line(line.mentions, [word for word in line.others if word not in closed.SLOT_NOUNS - {"no", "step"}])
        is_bare = set(said.others) <= labels
        rows = _rows(sentence, line, finder) if said.is_plain() else None
        if label and is_bare and number == 0 and rows and len(rows) == 1:
            rows = [_with_place(rows[0], label[1], finder)]
        yield _Statement(rows, is_bare, not _PRONOUNS.isdisjoint(line.others[:1]))


def _sentences(text: str, finder: Finder) -> Iterator[str]:
    start = 0
    for end in _SENTENCE_END.finditer(text):
        word = end[1].casefold().lstrip("*_(")
        if word not in finder.abbreviations:
            yield text[start : end.end()]
            start = end.end()
    yield text[start:]


def _rows(sentence: str, line: Line, finder: Finder) -> list[list[Value]] | None:
    """One row; or several of one shape, as in "Al has tea and Bo milk"; or several who share a trait."""
    values = settled(line.mentions)
    if values is None:
        return None
    if len({value.category for value in set(values)}) == len(set(values)):
        return [list(dict.fromkeys(values))]
    if as_order(values, finder).rows:
        return [[value] for value in values]
    *people, trait = values
    if finder.grid.by_name[trait.category].shared and len({person.category for person in people}) == 1:
        return None if people[0].category == trait.category else [[person, trait] for person in people]
    starts = [index for index, value in enumerate(values) if value.category == values[0].category]
    rows = [values[start:end] for start, end in pairwise([*starts, len(values)])]
    gaps = (sentence[line.mentions[start - 1].end : line.mentions[start].start] for start in starts[1:])
    shapes = {frozenset(value.category for value in row) for row in rows}
    is_regular = len(shapes) == 1 and all(len(row) == len(next(iter(shapes))) > 1 for row in rows)
    return rows if is_regular and all(re.search(r"[,;]|\b(and|while|whereas)\b", gap) for gap in gaps) else None


def _with_place(row: list[Value], number: str, finder: Finder) -> list[Value]:
    """The number of a bare line is its place in the line, if the puzzle numbers them."""
    places = finder.grid.categories[0]
    is_free = places.ordered and number in places.names and all(value.category != places.name for value in row)
    return [Value(places.name, number), *row] if is_free else row


def _table(run: Sequence[_Statement], finder: Finder) -> Table:
    rows: list[dict[str, str]] = []
    is_under_heading = False
    for statement in run:
        for values in statement.rows or ():
            row = dict(values)
            is_single = len(row) == 1
            goes_on = statement.goes_on or is_under_heading or (is_single and statement.is_bare)
            if rows and goes_on and rows[-1].keys().isdisjoint(row):
                rows[-1] |= row
            else:
                rows.append(row)
                is_under_heading = is_single and statement.is_bare
    if (order := as_order([Value(*cell) for row in rows for cell in row.items()], finder)).rows:
        return order if all(statement.is_bare for statement in run) else Table()
    return Table(_merged([row for row in rows if len(row) > 1], finder))


def _merged(rows: Sequence[dict[str, str]], finder: Finder) -> list[dict[str, str]]:
    """Rows that have a value in common are one, unless they differ elsewhere."""
    merged: list[dict[str, str]] = []
    for cells in dict.fromkeys(tuple(row.items()) for row in rows):
        row, apart = dict(cells), []
        for other in merged:
            common = row.keys() & other.keys()
            is_tied = any(not finder.grid.by_name[name].shared for name in common)
            if is_tied and all(row[name] == other[name] for name in common):
                row |= other
            else:
                apart.append(other)
        merged = [*apart, row]
    return merged
