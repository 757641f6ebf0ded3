"""The size of the map: "3 by 4 blocks", "five intersections wide", "columns 1 to 4, from the west"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from cluework.nlp.plans.construction import Construction, Words
from cluework.nlp.plans.discourse import Discourse
from cluework.nlp.plans.sentences import Found, Remark

Axis: TypeAlias = str  # rows, columns, either (the text does not say which), both, or all (a count of the whole map)
AXES = ("rows", "columns")
_OTHER_AXIS = {"rows": "columns", "columns": "rows"}
_AXIS_OF = {"north": "rows", "south": "rows", "down": "rows", "west": "columns", "east": "columns"}
NODES = "intersection|junction|crossroads|crossroad|crossing|corner|node|vertex|vertices|crossway"

_WORDS: Words = {
    ("Axis", "north"): "north to|/|–? south, top to bottom",
    ("Axis", "south"): "south to|–? north, bottom to top",
    ("Axis", "west"): "west to|/|–? east, =left to right, horizontal|horizontally",
    ("Axis", "east"): "east to|/|–? west, right to =left",
    ("Axis", "down"): "vertical|vertically",
    ("Extent", "columns"): "wide|width|across|broad",
    ("Extent", "rows"): "tall|high|height|deep|depth|down",
    ("Extent", "either"): "long|length",
    ("Extent", "both"): "square, each|either way, on|to|along a|each|every side, per|a|each side,"
    " in each|both direction",
    ("Unit", "block"): "city|square? block",
    ("Unit", "intersection"): f"street|road? {NODES}, grid|lattice of? point|dot, dot",
    ("Unit", "cell"): "cell|square|tile|room",
    ("Line", "rows"): "row",
    ("Line", "columns"): "column|col",
    ("Lines", "rows"): "=rows",
    ("Lines", "columns"): "=columns|=cols",
    "street": "street|road|avenue|lane|line|aisle|corridor",
    "lines": "along the|its? grid? line|edge|side|border|gridline|wire, on the grid? line",
    "numbered": "=numbered|=labelled|=labeled|=lettered|=counted",
    "by": "by|x|×|*",
    "map": "grid|map|town|city|board|district|village|area|boundary|bounds|limits",
    "figure": "figure|fig|problem|puzzle|exercise|question|page|level|chapter",
    "diagonal!": "diagonal|diagonally, cut across|through|corner, shortcut",
}
rules = Construction(_WORDS)


@dataclass(frozen=True)
class Length:
    axis: Axis
    count: int
    unit: str | None  # block, intersection or cell


@dataclass(frozen=True)
class Size:
    lengths: tuple[Length, ...]


@dataclass(frozen=True)
class Numbering:
    axis: Axis
    first: int | None = None
    last: int | None = None
    side: str | None = None  # where the first is


@rules.add("Fact", "Count by Count", cost=1)
@rules.add("Fact", "Count by Count Unit")
def so_many_by_so_many(first: int, second: int, unit: str | None = None) -> Size:
    return size(Length("either", first, unit), Length("either", second, unit))


@rules.add("Fact", "Count Unit by Count Unit?")
def so_many_blocks_by(first: int, unit: str, second: int, last_unit: str | None) -> Size | None:
    return so_many_by_so_many(first, second, unit) if last_unit in (None, unit) else None


@rules.add("Fact", "Count street by|and Count street", cost=0.3)
def streets_by_streets(first: int, second: int) -> Size:
    return so_many_by_so_many(first, second, "intersection")


rules.define("Length", lambda count, unit, axis: Length(axis, count, unit), "Count Unit? Extent")
rules.define("Length", lambda count, unit, axis: Length(axis, count, unit), "Count Unit? Along", cost=0.1)
rules.define("Length", Length, "Extent Count Unit", cost=0.5)


@rules.add("Along", "Axis", "from Axis", "Axis Axis")
def along(side: str, again: str | None = None) -> Axis | None:
    return _AXIS_OF[side] if _AXIS_OF[again or side] == _AXIS_OF[side] else None


@rules.add("Length", "Count street comma? since? Along", "Count Along street")
def streets_that_run(count: int, axis: Axis) -> Length:
    return Length(_OTHER_AXIS[axis], count, "intersection")


@rules.add("Length", "Count street Extent", "Count street numbered Along", "Count Lines Unit?")
def so_many_lines(count: int, axis: Axis, unit: str | None = "intersection") -> Length:
    return Length(axis, count, unit)


@rules.add("Fact", "Count Lines comma? Count Unit?")
def rows_of_so_many(count: int, axis: Axis, each: int, unit: str | None) -> Size:
    return size(Length(axis, count, unit), Length(_OTHER_AXIS[axis], each, unit))


@rules.add("Fact", "Count street Along and? Count Along", cost=0.05)
def streets_both_ways(first: int, axis: Axis, second: int, other: Axis) -> Size:
    return size(streets_that_run(first, axis), streets_that_run(second, other))


@rules.add("Fact", "Length by Length")
@rules.add("Fact", "Length", cost=0.1)
def size(*lengths: Length) -> Size:
    return Size(lengths)


@rules.add("Fact", "Count Unit", cost=3)
def so_many_in_all(count: int, unit: str) -> Size | None:
    return size(Length("all", count, unit)) if count > 3 else None


rules.inherit("Origin", "from? Axis|Side|Dir")


@rules.add("Fact", "Line Count to|Sign Count Origin?")
def numbered(axis: Axis, first: int, last: int, side: str | None) -> Numbering | None:
    return Numbering(axis, first, last, side) if first < last and (not side or _AXIS_OF[side] == axis) else None


@rules.add("Fact", "Line Count Origin to Count Origin")
def numbered_from_side_to_side(axis: Axis, first: int, side: str, last: int, _far: str) -> Numbering | None:
    return numbered(axis, first, last, side)


@rules.add("Fact", "Line Count? Origin", cost=0.3)
def counted_from(axis: Axis, first: int | None, side: str) -> Numbering | None:
    return Numbering(axis, first, None, side) if _AXIS_OF[side] == axis and first in (None, 0, 1) else None


@rules.add("Fact", "Dir Side|Dir", "Side Dir", cost=0.2)
def north_is_up(way: str, side: str) -> Remark | None:
    return Remark() if way == side else None


rules.constant("Fact", Remark(), "figure Count", "not start map")
rules.constant("Fact", Remark(), "not diagonal", "diagonal not", "not or? diagonal or diagonal")


def stated_lengths(discourse: Discourse, labels_unit: str | None) -> Iterator[tuple[Length, Found[Any]]]:
    """Each length, in intersections. `labels_unit` is the unit that the places' labels show, if any."""
    stated = [(length, found) for found in discourse.find(Size) for length in found.fact.lengths]
    cell = _what_a_cell_is(discourse)
    for length, found in stated:
        discourse.request.deadline.check()
        parsed = found.parsed
        if length.axis == "all" and parsed.has("move must"):
            parsed.refuse_chunk(found.chunks()[0])
            continue
        unit = length.unit or _unit_near(length, found, stated) or labels_unit
        if unit is None and (cell == "intersection" or (length.axis in AXES and parsed.has("Line"))):
            unit = "intersection"
            discourse.assume("The size of the map counts the places where one can stand.", parsed)
        if unit := cell if unit == "cell" else unit:
            yield Length(length.axis, length.count + (unit == "block" and length.axis != "all"), unit), found
    for told in discourse.find(Numbering):
        if told.fact.first is not None and told.fact.last is not None:
            yield Length(told.fact.axis, told.fact.last - told.fact.first + 1, "intersection"), told


def _what_a_cell_is(discourse: Discourse) -> str | None:
    """A block where one walks on the lines; a place to stand where cells are spoken of beyond the map's size."""
    chunks = [chunk for parsed in discourse for chunk in parsed.chunks]
    if any("lines" in c or (c.senses.get("Unit") == "intersection" and "corner" not in c.lemmas) for c in chunks):
        return "block"
    lemmas = [word.entry.lemmas[0] for chunk in chunks for word in chunk.words]
    return "intersection" if sum(lemma in ("cell", "square", "tile", "room") for lemma in lemmas) > 1 else None


def _unit_near(length: Length, found: Found[Size], stated: Sequence[tuple[Length, Found[Size]]]) -> str | None:
    """The unit of a length that has none: that of its fellows, or one that is named just before it."""
    repeats = [other.unit for other, _ in stated if other.count == length.count]
    fellows = [other.unit for other, where in stated if where.parsed is found.parsed and other.axis != "all"]
    before = found.parsed.chunks[: found.parsed.find(Size)[0].start]
    named = [str(chunk.senses["Unit"]) for chunk in before[::-1] if "Unit" in chunk and chunk.text[-1] in "sS"]
    return next(filter(None, (*repeats, *fellows, *named)), None)


def possible_sizes(lengths: Sequence[Length]) -> list[tuple[int, int]]:
    """Every (rows, columns) that agrees with all the lengths."""
    sides = [length for length in lengths if length.axis != "all"]
    counts, axes = sorted({side.count for side in sides}), {side.axis for side in sides}
    if len(counts) > 2 or (axes != {"both"} and len(sides) < 2) or axes in ({"rows"}, {"columns"}):
        return []

    def agrees(length: Length, rows: int, columns: int) -> bool:
        between = length.unit == "block"
        fitting = {"rows": [rows], "columns": [columns], "either": [rows, columns], "both": [rows] * (rows == columns)}
        return length.count in fitting.get(length.axis, [(rows - between) * (columns - between)])

    return [(r, c) for r in counts for c in counts if r and c and all(agrees(length, r, c) for length in lengths)]
