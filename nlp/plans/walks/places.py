"""Places on the map: "the north-west corner", "the middle of the east side", "row 2, column 3", P23 and (2, 3)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.construction import Construction, Words
from cluework.nlp.plans.discourse import Discourse
from cluework.nlp.plans.walks.size import AXES, Axis, Numbering, Size, possible_sizes, stated_lengths
from cluework.solver.plans.walk import Place

_GRIDS = vocabulary("grid lattice array")
_OF_SHAPE = vocabulary("wide wider width tall taller height longer broader narrower across columns")
_ROWS = {"north": "north|northern|top|upper", "south": "south|southern|bottom|lower"}
_COLUMNS = {"east": "east|eastern|right", "west": "west|western|=left"}
_CORNER = "hand? most? corner|square|cell|intersection|junction?"

_WORDS: Words = {
    ("Side!", "north"): "top|=upper|northern|northernmost|topmost|uppermost",
    ("Side!", "south"): "bottom|=lower|southern|southernmost|bottommost|lowermost",
    ("Side!", "east"): "eastern|easternmost|rightmost",
    ("Side!", "west"): "western|westernmost|leftmost",
    **{
        ("Corner!", (y, x)): f"{_ROWS[y]} –? {_COLUMNS[x]} {_CORNER}, {y}{x}|{y}{x}ern|{y[0]}{x[0]} {_CORNER}"
        for y in _ROWS
        for x in _COLUMNS
    },
    "opposite!": "diagonally? opposite corner, corner diagonally? opposite, far corner",
    "middle!": "middle|midpoint|centre|center|central",
}
rules = Construction(_WORDS)


@dataclass(frozen=True)
class Location:
    """A place, by its sides (north or south or middle, then west or east or middle), by its numbers, or by both."""

    sides: tuple[str, str] | None = None
    numbers: tuple[int, int] | None = None
    form: Literal["named", "label", "pair", "defined"] = "named"  # row 2, column 3; P23; (2, 3); P23 is row 2, column 3
    opposite: bool = False


rules.define("Coordinate", lambda axis, number: (axis, number), "Line Index")
rules.define("Coordinate", lambda number, axis: (axis, number), "Ordinal Line")
rules.define("Location", lambda numbers: Location(numbers=numbers, form="label"), "Label")
rules.define("Location", lambda numbers: Location(numbers=numbers, form="pair"), "Pair")
rules.define("Location", Location, "Corner")
rules.constant("Location", Location(opposite=True), "opposite")
rules.inherit("Fact", "Location", cost=0.9)


@rules.add("Location", "Coordinate comma|and? Coordinate")
def row_and_column(first: tuple[Axis, int], second: tuple[Axis, int]) -> Location | None:
    numbers = dict((first, second))
    return Location(numbers=(numbers["rows"], numbers["columns"])) if len(numbers) == 2 else None


@rules.add("Location", "middle Side|Dir?")
def middle(side: str | None) -> Location:
    return Location((side, "middle") if side in _ROWS else ("middle", side or "middle"))


@rules.add("Fact", "Location comma|bracket? Location", cost=0.9)
def in_two_ways(first: Location, second: Location) -> Location | None:
    if first.numbers and first.numbers == second.numbers and first.form != second.form:
        return replace(first, form="defined")
    if first.opposite and second.sides:
        return second
    if bool(first.numbers) == bool(second.numbers) or first.opposite or second.opposite:
        return None
    return replace(first, sides=second.sides) if first.numbers else replace(second, sides=first.sides)


@dataclass(frozen=True)
class StreetMap:
    rows: int  # of intersections
    columns: int
    numberings: tuple[Numbering, ...]  # of rows and of columns, complete with the first number and its side
    column_first: bool  # in P23 and (2, 3)
    pairs_known: bool  # the text shows how (2, 3) is meant

    def locate(self, location: Location) -> Place | None:
        """The place's row and column; None if it is off the map, or if its two descriptions disagree."""
        places = set()
        if location.sides:
            places.add((self.on_side(0, location.sides[0]), self.on_side(1, location.sides[1])))
        if location.numbers and (location.form != "pair" or self.pairs_known):
            row, column = location.numbers[:: -1 if self.column_first and location.form in ("label", "pair") else 1]
            places.add((self.numbered(0, row), self.numbered(1, column)))
        return places.pop() if len(places) == 1 and all(map(self.has, places)) else None

    def has(self, place: Place) -> bool:
        return 1 <= place[0] <= self.rows and 1 <= place[1] <= self.columns

    def on_side(self, axis: int, side: str) -> int:
        """The row (axis 0) or column (axis 1) at that side; 0 for a middle that falls between two."""
        size = (self.rows, self.columns)[axis]
        return {"north": 1, "west": 1, "middle": (size + 1) // 2 * (size % 2)}.get(side, size)

    def numbered(self, axis: int, number: int) -> int:
        """The row or column that the text gives this number."""
        offset, side = number - (self.numberings[axis].first or 0), self.numberings[axis].side
        return offset + 1 if side in ("north", "west") else (self.rows, self.columns)[axis] - offset


def find_map(discourse: Discourse, closed: Sequence[Location]) -> StreetMap | None:
    """The one map that fits the stated size and every numbered place."""
    places = [location for location in (*discourse.facts(Location), *closed) if location.numbers]
    lengths = list(stated_lengths(discourse, _unit_by_labels(discourse, places)))
    sizes = possible_sizes([length for length, _ in lengths])
    maps = [streets for size in sizes if (streets := _numbered(size, discourse, places))]
    if len(maps) == 2:
        # A grid of 3 by 4 has 3 rows, by custom. A town of 3 by 4 has no custom, and x and y have the opposite one.
        first, found = lengths[0]
        keys = set(found.parsed.sentence.keys)
        if first.axis == "either" and keys & _GRIDS and not keys & _OF_SHAPE and not maps[0].column_first:
            maps = [streets for streets in maps if streets.rows == first.count]
            discourse.assume("The grid's first number counts its rows, and the second its columns.", found.parsed)
    if len(maps) != 1:
        misfit = "The numbers of the places do not fit the map. Give each as its row and its column."
        unclear = "The size of the map is not clear. Say how many blocks, or intersections, wide and tall it is."
        discourse.lacks(misfit if len(sizes) == 1 else unclear)
        return None
    [streets] = maps
    for _, found in lengths:
        found.parsed.means(f"the map has {streets.rows} rows and {streets.columns} columns of intersections")
    oriented = [told for told in discourse.find(Numbering) if told.fact.side]
    for told in oriented:
        told.parsed.means(f"{told.fact.axis} are counted from the {told.fact.side}")
    if places and len({told.fact.axis for told in oriented}) < 2 and not _shows_numbering(places):
        rows, columns = (numbering.side for numbering in streets.numberings)
        discourse.assume(f"Places are given by row, counted from the {rows}, and column, from the {columns}.")
    return streets


def _shows_numbering(places: Sequence[Location]) -> bool:
    """Whether corners fix the numbering, and no other place hangs on which number comes first."""
    unclear = (place.form != "named" and not place.sides and len(set(place.numbers or ())) > 1 for place in places)
    return any(place.sides for place in places) and not any(unclear)


def _unit_by_labels(discourse: Discourse, places: Sequence[Location]) -> str | None:
    """A map of 4 by 4 that has a place P55 is counted in blocks."""
    numbers = [number for place in places for number in place.numbers or ()]
    counts = [length.count for size in discourse.facts(Size) for length in size.lengths if length.axis != "all"]
    if not numbers or not counts:
        return None
    beyond = max(numbers) + (0 in numbers) - max(counts)
    at_the_edge = any(place.sides and max(numbers) in (place.numbers or ()) for place in places)
    return "block" if beyond == 1 else "intersection" if beyond == 0 and at_the_edge else None


def _numbered(size: tuple[int, int], discourse: Discourse, places: Sequence[Location]) -> StreetMap | None:
    """The map of this size, numbered in the most usual way under which every numbered place is on it."""
    told, keys = discourse.facts(Numbering), discourse.keys
    orders = [[chunk.senses["Line"] for chunk in parsed.loose if "Line" in chunk] for parsed in discourse]
    order = next((axes for axes in orders if len(set(axes)) == 2), None)
    by_x_and_y = ("x", ",", "y") in zip(keys, keys[1:], keys[2:], strict=False)
    anchored = any(place.sides for place in places)
    symmetric = all(place.sides or len(set(place.numbers or ())) == 1 for place in places)
    pairs_known = bool(order or told) or (anchored and (symmetric or by_x_and_y))
    if not order and not by_x_and_y and all(place.sides for place in places if place.form == "pair"):
        pairs_known = False  # The corners say it all.
    first = 0 if any(0 in (place.numbers or ()) for place in places) else 1
    firsts = {one.axis: one.first for one in told[::-1] if one.first is not None}
    origins = {one.axis: one.side for one in told[::-1] if one.side}
    for sides in [("north", "west"), *([("south", "west"), ("north", "east"), ("south", "east")] * anchored)]:
        usual = zip(AXES, sides, strict=True)
        numberings = tuple(Numbering(axis, firsts.get(axis, first), None, origins.get(axis, s)) for axis, s in usual)
        streets = StreetMap(*size, numberings, order[0] == "columns" if order else by_x_and_y, pairs_known)
        if all(map(streets.locate, places)):
            return streets
    return None
