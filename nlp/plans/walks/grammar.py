"""The grammar of walks: the map, places, what each direction does, and what is forbidden."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, TypeAlias

from nlp.chart import Grammar, Rules
from nlp.plans.facts import RUN
from solver.plans.walk import HEADINGS, Change

Axis: TypeAlias = str  # rows, columns, either (the text does not say which) or both
_OTHER_AXIS = {"rows": "columns", "columns": "rows"}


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


@dataclass(frozen=True)
class Spot:
    """A place, by its sides (north or south or middle, then west or east or middle), by its numbers, or by both."""

    sides: tuple[str, str] | None = None
    numbers: tuple[int, int] | None = None
    form: Literal["named", "label", "pair", "defined"] = "named"  # row 2, column 3; P23; (2, 3); P23 is row 2, column 3
    opposite: bool = False


@dataclass(frozen=True)
class Holding:
    amount: Fraction | None  # None for as much as at the start


@dataclass(frozen=True)
class Effect:
    """`change` is a bare number where the verb is left out, and None where it is that of the opposite way, undone."""

    ways: frozenset[str]
    change: Change | Fraction | None


@dataclass(frozen=True)
class Deed:
    """Something that may be forbidden: a repeated street or intersection, a fraction, a direction, too little or much."""

    name: str
    bound: Fraction = Fraction(0)


@dataclass(frozen=True)
class Ruling:
    deeds: frozenset[Deed]
    allowed: bool
    elliptic: bool = False  # "but not streets"


@dataclass(frozen=True)
class MostSteps:
    count: int


@dataclass(frozen=True)
class Remark:
    """Something that holds of every walk."""


def axis_of(side: str) -> Axis:
    return "columns" if side in ("east", "west") else "rows"


_MAP = Rules()


@_MAP.add("Fact", "Count by Count", cost=1)
def so_many_by_so_many(first: int, second: int) -> Size:
    return Size((Length("either", first, None), Length("either", second, None)))


@_MAP.add("Fact", "Count Unit by Count Unit?")
def so_many_blocks_by(first: int, unit: str | None, second: int, last_unit: str | None) -> Size | None:
    if unit and last_unit and unit != last_unit:
        return None
    return Size((Length("either", first, unit or last_unit), Length("either", second, unit or last_unit)))


@_MAP.add("Fact", "Count by Count Unit")
def by_so_many_blocks(first: int, second: int, unit: str) -> Size | None:
    return so_many_blocks_by(first, None, second, unit)


@_MAP.add("Fact", "Count street by|and Count street", cost=0.3)
def streets_by_streets(first: int, second: int) -> Size:
    return Size((Length("either", first, "intersection"), Length("either", second, "intersection")))


@_MAP.add("Length", "Count Unit? Extent")
@_MAP.add("Length", "Count Unit? Along", cost=0.1)
def so_many_wide(count: int, unit: str | None, axis: Axis) -> Length:
    return Length(axis, count, unit)


@_MAP.add("Length", "Extent Count Unit", cost=0.5)
def a_width_of(axis: Axis, count: int, unit: str) -> Length:
    return Length(axis, count, unit)


@_MAP.add("Along", "Axis", "from Axis", "Axis Axis")
def along(side: str, again: str | None = None) -> Axis | None:
    return axis_of(side) if again is None or axis_of(again) == axis_of(side) else None


@_MAP.add("Length", "Count street Along", "Count Along street")
def streets_that_run(count: int, axis: Axis) -> Length:
    return Length(_OTHER_AXIS[axis], count, "intersection")


@_MAP.add("Length", "Count street Extent")
def streets_wide(count: int, axis: Axis) -> Length:
    return Length(axis, count, "intersection")


@_MAP.add("Length", "Count Lines Unit?")
def so_many_rows(count: int, axis: Axis, unit: str | None) -> Length:
    return Length(axis, count, unit)


@_MAP.add("Fact", "Count Lines comma? Count Unit")
def rows_of_so_many(count: int, axis: Axis, each: int, unit: str) -> Size:
    return Size((Length(axis, count, unit), Length(_OTHER_AXIS[axis], each, unit)))


@_MAP.add("Fact", "Count street Along and? Count Along", cost=0.05)
def streets_both_ways(first: int, axis: Axis, second: int, other: Axis) -> Size:
    return Size((streets_that_run(first, axis), streets_that_run(second, other)))


@_MAP.add("Fact", "Length", cost=0.1)
def one_length(length: Length) -> Size:
    return Size((length,))


@_MAP.add("Fact", "Count Unit", cost=3)
def so_many_in_all(count: int, unit: str) -> Size | None:
    return Size((Length("all", count, unit),)) if count > 3 else None


@_MAP.add("Origin", "from? Axis|Side|Dir")
def origin(side: str) -> str:
    return side


@_MAP.add("Fact", "Line Count to|Sign Count Origin?")
def numbered(axis: Axis, first: int, last: int, side: str | None) -> Numbering | None:
    return Numbering(axis, first, last, side) if first < last and (not side or axis_of(side) == axis) else None


@_MAP.add("Fact", "Line Count Origin to Count Origin")
def numbered_from_side_to_side(axis: Axis, first: int, side: str, last: int, _far: str) -> Numbering | None:
    return numbered(axis, first, last, side)


@_MAP.add("Fact", "Line Count? Origin", cost=0.3)
def counted_from(axis: Axis, first: int | None, side: str) -> Numbering | None:
    return Numbering(axis, first, None, side) if axis_of(side) == axis and first in (None, 0, 1) else None


@_MAP.add("Fact", "Dir Side|Dir", "Side Dir", cost=0.2)
def north_is_up(way: str, side: str) -> Remark | None:
    return Remark() if way == side else None


@_MAP.add("Fact", "figure Count", "not diagonal", "diagonal not", "not start map", "not or? diagonal or diagonal")
def remark(_number: int = 0) -> Remark:
    return Remark()


@_MAP.add("Coordinate", "Line Index")
def row_number(axis: Axis, number: int) -> tuple[Axis, int]:
    return axis, number


@_MAP.add("Coordinate", "Ordinal Line")
def nth_row(number: int, axis: Axis) -> tuple[Axis, int]:
    return axis, number


@_MAP.add("Spot", "Coordinate comma|and? Coordinate")
def row_and_column(first: tuple[Axis, int], second: tuple[Axis, int]) -> Spot | None:
    numbers = dict((first, second))
    return Spot(numbers=(numbers["rows"], numbers["columns"])) if len(numbers) == 2 else None


@_MAP.add("Spot", "Label")
def label(numbers: tuple[int, int]) -> Spot:
    return Spot(numbers=numbers, form="label")


@_MAP.add("Spot", "Pair")
def pair(numbers: tuple[int, int]) -> Spot:
    return Spot(numbers=numbers, form="pair")


@_MAP.add("Spot", "Corner")
def corner(sides: tuple[str, str]) -> Spot:
    return Spot(sides)


@_MAP.add("Spot", "opposite")
def opposite_corner() -> Spot:
    return Spot(opposite=True)


@_MAP.add("Spot", "middle Side|Dir?")
def middle(side: str | None) -> Spot:
    return Spot((side, "middle") if side in ("north", "south") else ("middle", side or "middle"))


@_MAP.add("Fact", "Spot", cost=0.9)
@_MAP.add("Fact", "Spot comma|bracket? Spot", cost=0.9)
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


_EFFECTS = Rules()


@_EFFECTS.add("Ways", "Dir", "if|Every Dir", "Dir Every")
def way(*named: str) -> frozenset[str]:
    return frozenset(name for name in named if name in HEADINGS)


@_EFFECTS.add("Ways", "Ways bracket? Side|Dir", cost=0.1)
def way_in_other_words(ways: frozenset[str], again: str) -> frozenset[str] | None:
    return ways if ways == {again} else None


@_EFFECTS.add("Ways", "Ways and|or|comma|over Dir", "Ways comma and|or Dir", cost=0.3)
def several_ways(ways: frozenset[str], another: str) -> frozenset[str] | None:
    return None if another in ways else ways | {another}


@_EFFECTS.add("Ways", "rest")
def other_ways() -> frozenset[str]:
    return frozenset()


@_EFFECTS.add("Change", "gain Sum gain?")
@_EFFECTS.add("Change", "Sum gain", cost=0.3)
def gain(amount: Fraction) -> Change | None:
    return Change(plus=amount) if amount >= 0 else None


@_EFFECTS.add("Change", "lose Sum lose?")
@_EFFECTS.add("Change", "Sum lose", "gain Sum lose", cost=0.25)
def lose(amount: Fraction) -> Change:
    return Change(plus=-abs(amount))


@_EFFECTS.add("Change", "Sign Sum", cost=0.4)
@_EFFECTS.add("Change", "Debit", cost=0.1)
def signed(number: Fraction, amount: Fraction = Fraction(1)) -> Change:
    return Change(plus=number * amount)


@_EFFECTS.add("Change", "multiply Factor times?", "gain factor Factor", "gain? Factor times", "multiply Share")
@_EFFECTS.add("Change", "times Factor", "lose|keep? to Share", "keep Share", cost=0.1)
def multiply(factor: Fraction) -> Change | None:
    return Change(factor) if factor > 0 else None


@_EFFECTS.add("Change", "divide|over Factor", "lose factor Factor")
def divide(divisor: Fraction) -> Change | None:
    return Change(1 / divisor) if divisor > 0 else None


@_EFFECTS.add("Change", "lose Share", "Share lose", "Sign Share", cost=0.2)
def lose_a_share(first: Fraction, share: Fraction | None = None) -> Change | None:
    return multiply(1 - first if share is None else 1 + first * share)


@_EFFECTS.add("Change", "gain Share", cost=0.2)
def gain_a_share(share: Fraction) -> Change:
    return Change(1 + share)


@_EFFECTS.add("Change", "Share", cost=1)
def is_half(share: Fraction) -> Change | None:
    """Only of a half is it the same whether that much is kept or lost."""
    return Change(share) if share == Fraction(1, 2) else None


@_EFFECTS.add("Change", "divide Change", "lose Change")
def cut_in_half(change: Change) -> Change | None:
    return change if change == Change(Fraction(1, 2)) else None


@_EFFECTS.add("Change", "keep same", "keep asbefore")
def no_change() -> Change:
    return Change()


@_EFFECTS.add("Changes", "Change")
@_EFFECTS.add("Changes", "Change comma? and? then Change", "Change and Change", cost=0.8)
def changes(change: Change, following: Change | None = None) -> Change:
    return change.then(following) if following else change


@_EFFECTS.add("Fact", "Ways comma|colon|and? Changes")
@_EFFECTS.add("Fact", "Ways comma|colon? Bare", cost=2.5)
def way_then_change(ways: frozenset[str], change: Change | Fraction) -> Effect:
    return Effect(ways, change)


@_EFFECTS.add("Fact", "Changes Ways")
@_EFFECTS.add("Fact", "Bare Ways", cost=2.5)
def change_then_way(change: Change | Fraction, ways: frozenset[str]) -> Effect:
    return Effect(ways, change)


@_EFFECTS.add("Fact", "Ways reverse")
def way_undoes(ways: frozenset[str]) -> Effect:
    return Effect(ways, None)


@_EFFECTS.add("Fact", "Sum|Total", cost=0.5)
@_EFFECTS.add("Fact", "asbefore")
def holding(amount: Fraction | None = None) -> Holding:
    return Holding(amount)


_RULINGS = Rules()
_Deeds: TypeAlias = frozenset[Deed]


@_RULINGS.add("Parts", "Part|Every", "Part|Every and|or|comma same? Parts")
def parts(part: str, more: _Deeds = frozenset()) -> _Deeds:
    return more | {Deed(part)}


@_RULINGS.add("Deed", "reuse|back? same Parts again|before|reuse?", "reuse|again Parts again|before?")
@_RULINGS.add("Deed", "back? Parts again|before|reuse", "Parts again again|before")
@_RULINGS.add("Deed", "back Parts", cost=0.5)
def repeat(deeds: _Deeds) -> _Deeds:
    return deeds


@_RULINGS.add("Deed", "debt", "debt debt", "below Sum", "debt below Sum")
def too_little(floor: Fraction = Fraction(0)) -> _Deeds:
    return frozenset({Deed("below", floor)})


@_RULINGS.add("Deed", "above Sum")
def too_much(ceiling: Fraction) -> _Deeds:
    return frozenset({Deed("above", ceiling)})


@_RULINGS.add("Deed", "fraction")
def fraction() -> _Deeds:
    return frozenset({Deed("fraction")})


@_RULINGS.add("Deed", "move Ways", cost=1)
def going(ways: frozenset[str]) -> _Deeds:
    return frozenset(map(Deed, ways))


@_RULINGS.add("Deeds", "Deed", "Deed comma? and|or Deeds", "Deed comma|bracket Deeds")
def deeds(first: _Deeds, more: _Deeds = frozenset()) -> _Deeds:
    return first | more


@_RULINGS.add("Fact", "not Deeds", "Parts not again|reuse", "Parts once", "once Parts", "once single")
@_RULINGS.add("Fact", "Deeds not", "Parts only? single", "single|if Parts comma? not again|reuse", cost=0.4)
def forbidden(banned: _Deeds = frozenset()) -> Ruling | None:
    return Ruling(banned, allowed=False) if banned else None


@_RULINGS.add("Fact", "may Deeds", "Deeds may", "Parts may again|reuse freely?", "Parts reuse? freely", cost=0.1)
@_RULINGS.add("Fact", "may Deeds freely", cost=0.1)
def allowed(free: _Deeds) -> Ruling:
    return Ruling(free, allowed=True)


@_RULINGS.add("Fact", "not Parts", "Parts not", cost=1.2)
def but_not(banned: _Deeds) -> Ruling:
    return Ruling(banned, allowed=False, elliptic=True)


@_RULINGS.add("Fact", "only Ways", "Ways only", "Ways", cost=1)
def only_these_ways(ways: frozenset[str]) -> Ruling | None:
    return Ruling(going(frozenset(HEADINGS) - ways), allowed=False) if len(ways) == len(HEADINGS) else None


@_RULINGS.add("Fact", "only move Ways", "move only Ways", "move Ways only", cost=0.5)
def move_only(ways: frozenset[str]) -> Ruling | None:
    return Ruling(going(frozenset(HEADINGS) - ways), allowed=False) if len(ways) > 1 else None


@_RULINGS.add("Fact", "always least Sum", "least Sum always")
def always_at_least(floor: Fraction) -> Ruling:
    return Ruling(too_little(floor), allowed=False)


@_RULINGS.add("Fact", "always above Sum")
def always_above(floor: Fraction) -> Ruling:
    return Ruling(frozenset({Deed("down to", floor)}), allowed=False)


@_RULINGS.add("Fact", "always Floor", "Floor always")
def always_positive(strictly: bool) -> Ruling:
    return (always_above if strictly else always_at_least)(Fraction(0))


@_RULINGS.add("Fact", "always|must|only whole")
def always_whole() -> Ruling:
    return Ruling(fraction(), allowed=False)


@_RULINGS.add("Fact", "needless whole|Floor", "not round", "round not")
def exact_amounts() -> Remark:
    return Remark()


@_RULINGS.add("Fact", "most Count Unit|move", "not above Count Unit|move", "Count Unit|move orless")
def most_steps(count: int, unit: str | None = None) -> MostSteps | None:
    return MostSteps(count) if unit != "intersection" else None


GRAMMAR = Grammar(RUN, _MAP, _EFFECTS, _RULINGS)
