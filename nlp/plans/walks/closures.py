"""Streets and intersections that are closed: "the street from P11 to P12", "row 2, column 2", "the top street"."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TypeAlias

from cluework.nlp.plans.chunks import having
from cluework.nlp.plans.construction import Construction, Words
from cluework.nlp.plans.discourse import Discourse
from cluework.nlp.plans.walks.places import Location, StreetMap
from cluework.nlp.plans.walks.size import AXES, Axis
from cluework.solver.plans.walk import HEADINGS, Place, Walk

_WORDS: Words = {
    "closed!": "=closed|=blocked|=barred|=shut|impassable|inaccessible|unusable, =closed|=blocked|=sealed|=cordoned"
    " off, out of bounds, off limits, under repair|construction, =washed|=swept away|out, =dug up",
    "roadworks!": "roadworks|roadblock|barricade",
    "use": "use|enter|visit|take|pass|go|walk|travel",
    "between": "between|join|connect|link",
    "edge": "side|edge|border",
}
rules = Construction(_WORDS)


@dataclass(frozen=True)
class Stretch:
    """Part of the map: a place, or the street from it to `end`, or the block that leaves it by `way`."""

    place: Location
    end: Location | None = None
    way: str | None = None


@dataclass(frozen=True)
class WholeStreet:
    axis: Axis
    line: int | str  # its number, or the side that it runs along


_Parts: TypeAlias = tuple[Stretch | WholeStreet, ...]


@dataclass(frozen=True)
class Closure:
    parts: _Parts

    @property
    def locations(self) -> list[Location]:
        return [place for part in self.parts if isinstance(part, Stretch) for place in (part.place, part.end) if place]


@rules.add("Shut", "Part from Location to Location", "Part between Location and|to Location")
def between(part: str, place: Location, end: Location) -> Stretch | None:
    return Stretch(place, end) if part == "street" else None


@rules.add("Shut", "Part move? Dir from? Location")
def leading_from(part: str, way: str, place: Location) -> Stretch | None:
    return Stretch(place, way=way) if part == "street" else None


@rules.add("Shut", "Part Location", cost=0.1)
def at_a_place(part: str, place: Location) -> Stretch | None:
    return Stretch(place) if part == "intersection" else None


rules.define("Shut", Stretch, "Location", cost=0.2)


@rules.add("Shut", "Side|Dir street", "street Side|Dir edge")
def along_a_side(side: str) -> WholeStreet:
    return WholeStreet("rows" if side in ("north", "south") else "columns", side)


rules.define("Shut", lambda coordinate: WholeStreet(*coordinate), "street Coordinate", cost=0.3)
rules.define("Shuts", lambda first, rest=(): (first, *rest), "Shut", "Shut comma|and|or Shuts", "Shut comma and Shuts")
rules.define(
    "Fact", Closure, "Shuts closed", "closed Shuts", "Shuts not use", "not use Shuts", "roadworks closed? Shuts"
)
rules.define(
    "Fact",
    lambda part, *ends: (shut := between(part, *ends)) and Closure((shut,)),
    "not Part between Location and Location",
)


def _route(part: Stretch | WholeStreet, streets: StreetMap) -> list[Place]:
    """The intersections along it, in order; none if it is not on the map or is not straight."""
    ends: list[Place | None]
    if isinstance(part, WholeStreet):
        axis = AXES.index(part.axis)
        line = streets.on_side(axis, part.line) if isinstance(part.line, str) else streets.numbered(axis, part.line)
        ends = [(1, line), (streets.rows, line)] if axis else [(line, 1), (line, streets.columns)]
    else:
        ends = [start := streets.locate(part.place), streets.locate(part.end or part.place)]
        if start and part.way:
            ends[1] = (start[0] + HEADINGS[part.way][0], start[1] + HEADINGS[part.way][1])
        if part.end and ends[0] == ends[1]:
            return []
    if len(on_map := sorted(end for end in ends if end and streets.has(end))) < 2:
        return []
    (top, left), (bottom, right) = on_map
    places = [(row, column) for row in range(top, bottom + 1) for column in range(left, right + 1)]
    return places if top == bottom or left == right else []


def _routes(discourse: Discourse, streets: StreetMap, walk: Walk) -> Iterator[list[Place]]:
    for found in discourse.find(Closure):
        if len(found.fact.parts) > 1 and having(found.chunks(), "or") and "not" not in found.chunks()[0]:
            found.refuse("it does not say which is closed")
        # "You may not leave the top street" and "it may be closed" close nothing.
        qualifiers = (
            chunk
            for chunk in found.parsed.loose
            if chunk.senses and "map and comma since by use only must" not in chunk
        )
        qualifiers = (chunk for chunk in qualifiers if chunk.senses.get("Part") != "intersection")
        if qualifier := next((chunk for chunk in qualifiers if chunk in found.clause or "may" in chunk), None):
            found.parsed.refuse_chunk(qualifier)
        for part in found.fact.parts:
            route = _route(part, streets)
            if not route or route in ([walk.start], [walk.goal]):
                found.refuse("it is no straight street of the map, and no intersection on the way")
                continue
            first, last = (f"row {row}, column {column}" for row, column in (route[0], route[-1]))
            found.parsed.means(f"the street from {first} to {last} is closed" if route[1:] else f"{first} is closed")
            if route[2:]:
                discourse.assume("A closed street may still be crossed at its intersections.", found.parsed)
            yield route


def close(walk: Walk, streets: StreetMap, discourse: Discourse) -> Walk:
    routes = list(_routes(discourse, streets, walk))
    return replace(
        walk,
        closed_streets=frozenset(frozenset(block) for route in routes for block in pairwise(route)),
        closed_places=frozenset(route[0] for route in routes if len(route) == 1),
    )
