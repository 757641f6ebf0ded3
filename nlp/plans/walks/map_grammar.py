"""The grammar of a map: its size, its numbering and its places."""

from dataclasses import replace

from cluework.nlp.parsing.chart import Rules
from cluework.nlp.plans.walks.facts import (
    Axis,
    Length,
    Numbering,
    Remark,
    Size,
    Spot,
    axis_of,
)

_OTHER_AXIS = {"rows": "columns", "columns": "rows"}

MAP = Rules()


@MAP.add("Fact", "Count by Count", cost=1)
def so_many_by_so_many(first: int, second: int) -> Size:
    return Size((Length("either", first, None), Length("either", second, None)))


@MAP.add("Fact", "Count Unit by Count Unit?")
def so_many_blocks_by(first: int, unit: str | None, second: int, last_unit: str | None) -> Size | None:
    if unit and last_unit and unit != last_unit:
        return None
    return Size((Length("either", first, unit or last_unit), Length("either", second, unit or last_unit)))


@MAP.add("Fact", "Count by Count Unit")
def by_so_many_blocks(first: int, second: int, unit: str) -> Size | None:
    return so_many_blocks_by(first, None, second, unit)


@MAP.add("Fact", "Count street by|and Count street", cost=0.3)
def streets_by_streets(first: int, second: int) -> Size:
    return Size((Length("either", first, "intersection"), Length("either", second, "intersection")))


@MAP.add("Length", "Count Unit? Extent")
@MAP.add("Length", "Count Unit? Along", cost=0.1)
def so_many_wide(count: int, unit: str | None, axis: Axis) -> Length:
    return Length(axis, count, unit)


@MAP.add("Length", "Extent Count Unit", cost=0.5)
def a_width_of(axis: Axis, count: int, unit: str) -> Length:
    return Length(axis, count, unit)


@MAP.add("Along", "Axis", "from Axis", "Axis Axis")
def along(side: str, again: str | None = None) -> Axis | None:
    return axis_of(side) if again is None or axis_of(again) == axis_of(side) else None


@MAP.add("Length", "Count street comma? since? Along", "Count Along street")
def streets_that_run(count: int, axis: Axis) -> Length:
    return Length(_OTHER_AXIS[axis], count, "intersection")


@MAP.add("Length", "Count street Extent", "Count street numbered Along")
def streets_wide(count: int, axis: Axis) -> Length:
    return Length(axis, count, "intersection")


@MAP.add("Length", "Count Lines Unit?")
def so_many_rows(count: int, axis: Axis, unit: str | None) -> Length:
    return Length(axis, count, unit)


@MAP.add("Fact", "Count Lines comma? Count Unit?")
def rows_of_so_many(count: int, axis: Axis, each: int, unit: str | None) -> Size:
    return Size((Length(axis, count, unit), Length(_OTHER_AXIS[axis], each, unit)))


@MAP.add("Fact", "Count street Along and? Count Along", cost=0.05)
def streets_both_ways(first: int, axis: Axis, second: int, other: Axis) -> Size:
    return Size((streets_that_run(first, axis), streets_that_run(second, other)))


@MAP.add("Fact", "Length by Length")
def length_by_length(first: Length, second: Length) -> Size:
    return Size((first, second))


@MAP.add("Fact", "Length", cost=0.1)
def one_length(length: Length) -> Size:
    return Size((length,))


@MAP.add("Fact", "Count Unit", cost=3)
def so_many_in_all(count: int, unit: str) -> Size | None:
    return Size((Length("all", count, unit),)) if count > 3 else None


@MAP.add("Origin", "from? Axis|Side|Dir")
def origin(side: str) -> str:
    return side


@MAP.add("Fact", "Line Count to|Sign Count Origin?")
def numbered(axis: Axis, first: int, last: int, side: str | None) -> Numbering | None:
    return Numbering(axis, first, last, side) if first < last and (not side or axis_of(side) == axis) else None


@MAP.add("Fact", "Line Count Origin to Count Origin")
def numbered_from_side_to_side(axis: Axis, first: int, side: str, last: int, _far: str) -> Numbering | None:
    return numbered(axis, first, last, side)


@MAP.add("Fact", "Line Count? Origin", cost=0.3)
def counted_from(axis: Axis, first: int | None, side: str) -> Numbering | None:
    return Numbering(axis, first, None, side) if axis_of(side) == axis and first in (None, 0, 1) else None


@MAP.add("Fact", "Dir Side|Dir", "Side Dir", cost=0.2)
def north_is_up(way: str, side: str) -> Remark | None:
    return Remark() if way == side else None


@MAP.add("Fact", "figure Count", "not diagonal", "diagonal not", "not start map", "not or? diagonal or diagonal")
def remark(_number: int = 0) -> Remark:
    return Remark()


@MAP.add("Coordinate", "Line Index")
def row_number(axis: Axis, number: int) -> tuple[Axis, int]:
    return axis, number


@MAP.add("Coordinate", "Ordinal Line")
def nth_row(number: int, axis: Axis) -> tuple[Axis, int]:
    return axis, number


@MAP.add("Spot", "Coordinate comma|and? Coordinate")
def row_and_column(first: tuple[Axis, int], second: tuple[Axis, int]) -> Spot | None:
    numbers = dict((first, second))
    return Spot(numbers=(numbers["rows"], numbers["columns"])) if len(numbers) == 2 else None


@MAP.add("Spot", "Label")
def label(numbers: tuple[int, int]) -> Spot:
    return Spot(numbers=numbers, form="label")


@MAP.add("Spot", "Pair")
def pair(numbers: tuple[int, int]) -> Spot:
    return Spot(numbers=numbers, form="pair")


@MAP.add("Spot", "Corner")
def corner(sides: tuple[str, str]) -> Spot:
    return Spot(sides)


@MAP.add("Spot", "opposite")
def opposite_corner() -> Spot:
    return Spot(opposite=True)


@MAP.add("Spot", "middle Side|Dir?")
def middle(side: str | None) -> Spot:
    return Spot((side, "middle") if side in ("north", "south") else ("middle", side or "middle"))


@MAP.add("Fact", "Spot", cost=0.9)
@MAP.add("Fact", "Spot comma|bracket? Spot", cost=0.9)
def place(spot: Spot, again: Spot | None = None) -> Spot | None:
    if again is None:
        return spot
    if spot.numbers and spot.numbers == again.numbers and spot.form != again.form:
        return replace(spot, form="defined")
    if spot.opposite and again.sides:
        return again
    if bool(spot.numbers) == bool(again.numbers) or spot.opposite or again.opposite:
        return None
    return replace(spot, sides=again.sides) if spot.numbers else replace(again, sides=spot.sides)
