"""The size of the map, and where a place that the text names lies on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.account import Account
from cluework.nlp.plans.facts import Parsed
from cluework.nlp.plans.walks.facts import Length, Numbering, Size, Spot
from cluework.solver.plans.walk import Place

_AXES = ("rows", "columns")
_GRIDS = vocabulary("grid lattice array")
_OF_SHAPE = vocabulary("wide wider width tall taller height longer broader narrower across columns")


@dataclass(frozen=True)
class Streets:
    rows: int  # of intersections
    columns: int
    numberings: tuple[Numbering, Numbering]  # complete with the first number and its side
    column_first: bool  # in P23 and (2, 3)
    pairs_known: bool  # the text shows how (2, 3) is meant

    def locate(self, spot: Spot) -> Place | None:
        """None if the place is off the map, or if its two descriptions disagree."""
        sizes = (self.rows, self.columns)
        places = set()
        if spot.sides:
            middles = [(size + 1) // 2 if size % 2 else 0 for size in sizes]
            row, column = (
                {"north": 1, "west": 1, "middle": middle}.get(side, size)
                for side, middle, size in zip(spot.sides, middles, sizes, strict=True)
            )
            places.add((row, column))
        if spot.numbers and (spot.form != "pair" or self.pairs_known):
            numbers = spot.numbers[:: -1 if self.column_first and spot.form in ("label", "pair") else 1]
            row, column = (
                offset + 1 if numbering.side in ("north", "west") else size - offset
                for number, numbering, size in zip(numbers, self.numberings, sizes, strict=True)
                for offset in [number - (numbering.first or 0)]
            )
            places.add((row, column))
        on_map = all(1 <= row <= self.rows and 1 <= column <= self.columns for row, column in places)
        return places.pop() if len(places) == 1 and on_map else None


def find_streets(account: Account) -> Streets | None:
    sentences = account.sentences
    spots = [fact for parsed in sentences for fact in parsed.facts if isinstance(fact, Spot) and fact.numbers]
    lengths = list(_lengths(account, spots))
    sizes = _sizes([length for length, _ in lengths])
    maps = [streets for size in sizes if (streets := _numbered(size, sentences, spots))]
    if len(maps) == 2 and (usual := _rows_first(lengths, maps)):
        maps = [usual]
        account.assume("The grid's first number counts its rows, and the second its columns.", lengths[0][1])
    if len(maps) != 1:
        if len(sizes) == 1:
            account.lacks("The numbers of the places do not fit the map. Give each as its row and its column.")
        else:
            account.lacks(
                "The size of the map is not clear. Say how many blocks, or intersections, wide and tall it is."
            )
        return None
    streets = maps[0]
    for _, parsed in lengths:
        parsed.means(f"the map has {streets.rows} rows and {streets.columns} columns of intersections")
    for parsed in sentences:
        for fact in parsed.facts:
            if isinstance(fact, Numbering) and fact.side:
                parsed.means(f"{fact.axis} are counted from the {fact.side}")
    told = {fact.axis for p in sentences for fact in p.facts if isinstance(fact, Numbering) and fact.side}
    if spots and len(told) < 2 and not any(spot.sides for spot in spots):
        rows, columns = streets.numberings
        account.assume(f"Places are given by row, counted from the {rows.side}, and column, from the {columns.side}.")
    return streets


def _rows_first(lengths: Sequence[tuple[Length, Parsed]], maps: Sequence[Streets]) -> Streets | None:
    """A grid of 3 by 4 has 3 rows, by custom. A town of 3 by 4 has no custom, and x and y have the opposite one."""
    first, parsed = lengths[0]
    keys = set(parsed.sentence.keys)
    if first.axis != "either" or keys.isdisjoint(_GRIDS) or not keys.isdisjoint(_OF_SHAPE):
        return None
    return next((streets for streets in maps if streets.rows == first.count and not streets.column_first), None)


def _lengths(account: Account, spots: Sequence[Spot]) -> Iterator[tuple[Length, Parsed]]:
    """Each length that is stated, in intersections."""
    stated = [
        (n, parsed) for parsed, found in account.facts() if isinstance(found.fact, Size) for n in found.fact.lengths
    ]
    cell = _what_a_cell_is(account.sentences)
    by_labels = _unit_by_labels([length for length, _ in stated], spots)
    for length, parsed in stated:
        account.deadline.check()
        if length.axis == "all" and parsed.has("move must"):
            number = next(step for step in parsed.steps if step.senses.get("Count") == length.count)
            parsed.refuse_step(number)
            continue
        unit = length.unit or _unit_near(length, parsed, stated) or by_labels
        if unit is None and (cell == "intersection" or (length.axis in _AXES and parsed.has("Line"))):
            unit = "intersection"
            account.assume("The size of the map counts the places where one can stand.", parsed)
        if unit := cell if unit == "cell" else unit:
            fenceposts = length.count + (unit == "block" and length.axis != "all")
            yield Length(length.axis, fenceposts, unit), parsed
    for parsed, found in account.facts():
        if isinstance(fact := found.fact, Numbering) and fact.first is not None and fact.last is not None:
            yield Length(fact.axis, fact.last - fact.first + 1, "intersection"), parsed


def _what_a_cell_is(sentences: Sequence[Parsed]) -> str | None:
    """A block where one walks on the lines; a place to stand where cells are spoken of beyond the map's size."""
    steps = [step for parsed in sentences for step in parsed.steps]
    if any("lines" in s or (s.senses.get("Unit") == "intersection" and not s.key.startswith("corner")) for s in steps):
        return "block"
    lemmas = [word.entry.lemmas[0] for step in steps for word in step.words]
    return "intersection" if sum(lemma in ("cell", "square", "tile", "room") for lemma in lemmas) > 1 else None


def _unit_by_labels(lengths: Sequence[Length], spots: Sequence[Spot]) -> str | None:
    """A map of 4 by 4 that has a place P55 is counted in blocks."""
    numbers = [number for spot in spots for number in spot.numbers or ()]
    largest = max((length.count for length in lengths if length.axis != "all"), default=None)
    if not numbers or largest is None:
        return None
    spanned = max(numbers) + (0 in numbers)
    at_the_edge = any(spot.sides and max(numbers) in (spot.numbers or ()) for spot in spots)
    return "block" if spanned == largest + 1 else "intersection" if spanned == largest and at_the_edge else None


def _unit_near(length: Length, parsed: Parsed, stated: Sequence[tuple[Length, Parsed]]) -> str | None:
    """The unit of a length that has none: that of its fellows, or one that is named just before it."""
    fellows = [other.unit for other, where in stated if other.unit and where is parsed and other.axis != "all"]
    repeats = [other.unit for other, _ in stated if other.unit and other.count == length.count]
    start = next(found.start for found in parsed.found if isinstance(found.fact, Size))
    named = [
        str(step.senses["Unit"]) for step in parsed.steps[:start] if "Unit" in step and step.words[-1].key[-1] == "s"
    ]
    return next(iter(repeats + fellows + named[::-1]), None)


def _sizes(lengths: Sequence[Length]) -> list[tuple[int, int]]:
    """Every (rows, columns) that agrees with all the lengths."""
    counts = sorted({length.count for length in lengths if length.axis != "all"})
    told = {length.axis for length in lengths} - {"all"}
    if len(counts) > 2 or (told != {"both"} and sum(length.axis != "all" for length in lengths) < 2):
        return []
    if told in ({"rows"}, {"columns"}):
        return []

    def agrees(length: Length, rows: int, columns: int) -> bool:
        between = length.unit == "block"
        fitting = {
            "rows": [rows],
            "columns": [columns],
            "either": [rows, columns],
            "both": [rows] * (rows == columns),
            "all": [(rows - between) * (columns - between)],
        }
        return length.count in fitting[length.axis]

    return [(r, c) for r in counts for c in counts if r and c and all(agrees(length, r, c) for length in lengths)]


def _numbered(size: tuple[int, int], sentences: Sequence[Parsed], spots: Sequence[Spot]) -> Streets | None:
    """The map of this size, numbered in the most usual way under which every numbered place is on it."""
    told = [fact for parsed in sentences for fact in parsed.facts if isinstance(fact, Numbering)]
    orders = [[s.senses["Line"] for s in parsed.loose() if "Line" in s] for parsed in sentences]
    order = next((axes for axes in orders if len(set(axes)) == 2), None)
    first = 0 if any(0 in (spot.numbers or ()) for spot in spots) else 1
    anchored = any(spot.sides for spot in spots)
    by_x_and_y = any(
        (a.key, b.key, c.key) == ("x", ",", "y")
        for parsed in sentences
        for a, b, c in zip(parsed.steps, parsed.steps[1:], parsed.steps[2:], strict=False)
    )
    column_first = order[0] == "columns" if order else by_x_and_y
    symmetric = all(spot.sides or (spot.numbers and spot.numbers[0] == spot.numbers[1]) for spot in spots)
    pairs_known = bool(order or told) or (anchored and (symmetric or by_x_and_y))
    if pairs_known and not order and not by_x_and_y and all(spot.sides for spot in spots if spot.form == "pair"):
        pairs_known = False  # The corners say it all.
    for sides in [("north", "west"), *([("south", "west"), ("north", "east"), ("south", "east")] * anchored)]:
        rows, columns = (
            Numbering(
                axis,
                next((n.first for n in told if n.axis == axis and n.first is not None), first),
                side=next((n.side for n in told if n.axis == axis and n.side), side),
            )
            for axis, side in zip(_AXES, sides, strict=True)
        )
        streets = Streets(*size, (rows, columns), column_first, pairs_known)
        if all(streets.locate(spot) for spot in spots):
            return streets
    return None
