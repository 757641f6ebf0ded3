"""What comparisons of place mean in a shape. Each class stands in for the meaning that it extends."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from cluework.nlp.english.closed_class import SLOT_NOUNS
from cluework.nlp.english.senses import SENSES, Sense
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.constructions.between import Between
from cluework.nlp.grammar.constructions.distance import Distance
from cluework.nlp.grammar.constructions.order import NEAREST, Order
from cluework.nlp.grammar.constructions.remoteness import Spans
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import ONE_STEP, Cues, Gap
from cluework.nlp.grammar.scale_choice import POSITION
from cluework.nlp.grammar.shapes.geometry import Geometry
from cluework.nlp.setting.shapes.details import PLACE_NOUNS
from cluework.nlp.setting.shapes.model import Lanes
from cluework.nlp.text.quantities import Quantity
from cluework.solver.evaluator import COMPARISONS
from cluework.solver.grid import Value
from cluework.solver.relations import (
    FALSE,
    TRUE,
    Absolute,
    Arithmetic,
    Compare,
    Count,
    Relation,
    all_of,
    any_of,
    constant,
    negation,
)

CLOCKWISE = Sense("clockwise", (("line", 1),))
ANTICLOCKWISE = CLOCKWISE.opposite("anticlockwise")
HANDS = ("left", "right")
EASTWARD = ("east", "west")
# Words for the way across the lanes. Each points to the first lane unless it is the opposite of its own sense.
_TO_THE_FIRST_LANE = {
    Lanes.FACING: (SENSES["north"].signs,),
    Lanes.STACKED: (SENSES["above"].signs, SENSES["high"].signs),
    Lanes.DEEP: (SENSES["behind"].signs,),
}


def sign_along(
    lowering: Lowering, sense: Sense, cues: Cues, amounts: Sequence[Quantity] = (), hint: str | None = None
) -> int:
    """The way that the words point along the shape's places; 0 if they speak of another scale."""
    fits = lowering.scales.fits(sense, cues, amounts, hint)
    shape = lowering.cast.setting.shape
    if fits and fits[0].scale.dimension == "*":
        raise Refused(f'It is not clear what "{sense.word}" compares.', sense.word)
    return fits[0].sign if shape and fits and fits[0].scale is lowering.scales.line else 0


def _steps(gap: Gap, most: int, offset: int = 0) -> list[int]:
    """The distances, up to the most, that the gap allows."""
    if not gap.amounts:
        return [1]
    compare = COMPARISONS[gap.comparator]
    return [step for step in range(1, most + 1) if any(compare(step - offset, one.total) for one in gap.amounts)]


def _across(geometry: Geometry, sense: Sense) -> int:
    """1 where the words point to the first lane, -1 to the last, and 0 where they do not cross the lanes."""
    toward = _TO_THE_FIRST_LANE[geometry.shape.lanes] if geometry.shape.lanes else ()
    return (sense.signs in toward) - (sense.opposite().signs in toward)


@dataclass(slots=True, unsafe_hash=True)
class OrderInShape(Order):
    def compare(self, lowering: Lowering, subject: Value, other: Value, hint: str | None = None) -> Relation:
        word = self.sense.word
        if not (sign := sign_along(lowering, self.sense, self.cues, self.gap.amounts if self.gap else (), hint)):
            return Order.compare(self, lowering, subject, other, hint)
        geometry = Geometry(lowering, word)
        shape = geometry.shape
        if shape.layout.form == "ranking" and word not in (*HANDS, *EASTWARD):
            return self._ranked(lowering, geometry, *((subject, other) if sign > 0 else (other, subject)))
        if across := _across(geometry, self.sense):
            return self._across_lanes(lowering, geometry, *((other, subject) if across > 0 else (subject, other)))
        if geometry.is_ring:
            fits = word in (*HANDS, CLOCKWISE.word, ANTICLOCKWISE.word) and not self.than
        else:
            fits = word in (*HANDS, *EASTWARD) or (not shape.across and shape.right == 1 and not shape.turned_by)
        if not fits or self.or_equal or shape.layout.form == "ranking" or (shape.layout.turn and word in EASTWARD):
            raise geometry.refusal()
        steps = self._steps_along(lowering, geometry)
        ahead = partial(geometry.ahead, subject, other, steps=steps)
        # "Has Bo on her left" comes with the sense reversed, and the hand is then the subject's.
        pivot = other if self.sense == SENSES.get(word) else subject
        along = geometry.by_hand(pivot, sign, ahead) if word in HANDS else ahead(sign)
        is_level = bool(self.gap) or shape.lanes is None or (shape.lanes is Lanes.FACING and word in HANDS)
        ways = (f'"{word} of" is taken to hold {where}' for where in ("whatever the row", "within one row"))
        is_level = is_level or len(steps) == 1 or lowering.chooser.choose("in one lane", *ways) > 0
        return all_of([geometry.in_one_lane(subject, other) if is_level else TRUE, along])

    def _steps_along(self, lowering: Lowering, geometry: Geometry) -> Sequence[int]:
        word, most = self.sense.word, geometry.length - 1
        if self.gap:
            return _steps(self.gap, most)
        anywhere = range(1, (most // 2 if geometry.is_ring else most) + 1)
        if self.loose or len(anywhere) == 1:
            return anywhere
        if geometry.is_ring:
            ways = (f'"{word} of" is read as {how}' for how in ("in the very next seat", "within half the table"))
            return anywhere if lowering.chooser.choose("round the table", *ways) else [1]
        return [1] if self.is_adjacent(lowering) else anywhere

    def is_adjacent(self, lowering: Lowering) -> bool:
        word = self.sense.word
        topic = next((topic for topic in NEAREST if word in topic.split()), None)
        ways = (f'"{word}" is read as "{degree} {word}"' for degree in ("somewhere", "immediately"))
        return not self.loose and topic is not None and bool(lowering.chooser.choose(topic, *ways))

    def _across_lanes(self, lowering: Lowering, geometry: Geometry, later: Value, earlier: Value) -> Relation:
        assert geometry.shape.across
        most = len(geometry.shape.across.names) - 1
        is_direct = self.gap == ONE_STEP or (self.gap is None and self.is_adjacent(lowering))
        steps = _steps(self.gap, most) if self.gap else [1] if is_direct else range(1 - self.or_equal, most + 1)
        lead = Arithmetic("-", geometry.lane(later), geometry.lane(earlier))
        names_the_lane = geometry.shape.across.name in self.cues.near  # "on the floor directly above"
        in_line = geometry.in_one_column(later, earlier) if is_direct and not names_the_lane else TRUE
        return all_of([geometry.among(lead, steps, most), in_line])

    def _ranked(self, lowering: Lowering, geometry: Geometry, later: Value, earlier: Value) -> Relation:
        after = Compare(">=" if self.or_equal else ">", geometry.place(later), geometry.place(earlier))
        if self.gap == ONE_STEP:
            between = lowering.each_row(lambda row: geometry.lies_between(row, earlier, later, 1))
            return all_of([after, *map(negation, between)])
        return geometry.ahead(later, earlier, 1, _steps(self.gap, geometry.length - 1)) if self.gap else after


@dataclass(slots=True, unsafe_hash=True)
class Counting:
    """The way to count round a table: from the left or right of someone, or clockwise from them."""

    sense: Sense
    start: Value

    def on_the_way(
        self, geometry: Geometry, ends: tuple[Value, Value], relate: Callable[[Value, Value, int], Relation]
    ) -> Relation:
        if self.start not in ends or not geometry.is_ring:
            raise geometry.refusal()
        sign, onward = self.sense.signs[0][1], partial(relate, self.start, ends[ends[0] == self.start])
        return geometry.by_hand(self.start, sign, onward) if self.sense.word in HANDS else onward(sign)


@dataclass(slots=True, unsafe_hash=True)
class DistanceInShape(Distance):
    counting: Counting | None = None

    def compare(self, lowering: Lowering, subject: Value, other: Value, hint: str | None = None) -> Relation:
        if not sign_along(lowering, POSITION, self.cues, self.gap.amounts):
            return Distance.compare(self, lowering, subject, other, hint)
        geometry = Geometry(lowering, "between" if self.between else "next", on_a_map=self.gap == ONE_STEP)
        if geometry.shape.doors:
            return geometry.next_door(subject, other)
        shape, most = geometry.shape, geometry.length - 1
        counts_rows = self.between and not any(one.noun in SLOT_NOUNS | PLACE_NOUNS for one in self.gap.amounts)
        names_the_lanes = shape.across and any(one.noun == shape.across.name for one in self.gap.amounts)
        if shape.layout.form == "ranking" or (shape.lanes is Lanes.FACING and names_the_lanes):
            raise geometry.refusal()
        lanes_apart = shape.across and Absolute(Arithmetic("-", geometry.lane(subject), geometry.lane(other)))
        if lanes_apart and shape.across and names_the_lanes:
            return geometry.among(lanes_apart, _steps(self.gap, len(shape.across.names) - 1, self.between), most)

        def onward(start: Value, end: Value, sign: int) -> Relation:
            if not (counts_rows and shape.vacancies):
                return geometry.ahead(end, start, sign, _steps(self.gap, most, self.between))
            rows = lowering.each_row(
                lambda row: all_of([geometry.in_one_lane(row, start), geometry.lies_between(row, start, end, sign)])
            )
            counts = [step - 1 for step in _steps(self.gap, most, 1)]
            return all_of(
                [geometry.ahead(end, start, sign, range(1, most + 1)), geometry.among(Count(tuple(rows)), counts, most)]
            )

        if self.counting:
            return self.counting.on_the_way(geometry, (subject, other), onward)
        if counts_rows and shape.vacancies:
            along = any_of(onward(subject, other, sign) for sign in (1, -1))
        else:
            is_bound = geometry.is_ring and self.gap.comparator != "=="  # it is then of the shorter way round
            along = geometry.apart(
                subject, other, _steps(self.gap, (most + 1) // 2 if is_bound else most, self.between)
            )
        beside = all_of([geometry.in_one_lane(subject, other), along])
        if lanes_apart and self.gap == ONE_STEP and shape.lanes is not Lanes.FACING and "adjacent" in self.cues.far:
            ways = (f'"adjacent" is read as {how}' for how in ("touching on any side", "side by side"))
            if not lowering.chooser.choose("adjacent", *ways):
                stacked = all_of([Compare("==", lanes_apart, constant(1)), geometry.in_one_column(subject, other)])
                return any_of([beside, stacked])
        return beside


@dataclass(slots=True, unsafe_hash=True)
class BetweenInShape(Between):
    counting: Counting | None = None

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        hint = getattr(self.first.anchor, "category", None) if self.first.bare else None
        if not sign_along(lowering, POSITION, self.cues, hint=hint):
            return Between.holds(self, lowering, value)
        geometry = Geometry(lowering, "between")
        if self.counting:
            ends = lowering.value_of(self.first), lowering.value_of(self.second)
            return self.counting.on_the_way(geometry, ends, partial(geometry.lies_between, value))
        adjacent = geometry.is_ring if self.adjacent is None else self.adjacent
        if self.adjacent is None and not geometry.is_ring:
            loose, tight = (f'"between" is read as "{degree} between"' for degree in ("somewhere", "directly"))
            adjacent = bool(lowering.chooser.choose("between", loose, tight))
        if (self.in_order and self.first != self.second) or (adjacent and geometry.shape.layout.form == "ranking"):
            raise geometry.refusal()

        def one_way(first: Value, second: Value, sign: int) -> Relation:
            if adjacent:
                return all_of([geometry.ahead(first, value, sign, [1]), geometry.ahead(value, second, sign, [1])])
            half = range(1, geometry.length // 2 + 1)  # round a table it is the shorter way
            is_short = geometry.ahead(second, first, sign, half) if geometry.is_ring else TRUE
            return all_of([geometry.lies_between(value, first, second, sign), is_short])

        def relate(first: Value, second: Value) -> Relation:
            ways = any_of(one_way(first, second, sign) for sign in (1, -1)) if first != second else FALSE
            along = all_of([geometry.in_one_lane(value, first), geometry.in_one_lane(value, second), ways])
            return any_of([along, _between_lanes(geometry, value, (first, second), adjacent)])

        return self.first.about(lowering, lambda one: self.second.about(lowering, partial(relate, one)))


def _between_lanes(geometry: Geometry, middle: Value, ends: tuple[Value, Value], adjacent: bool) -> Relation:
    """Up a column of a block. Where no lane is long enough to hold three, any column will do."""
    if geometry.shape.across is None or (most := len(geometry.shape.across.names) - 1) < 2:
        return FALSE

    def follows(later: Value, earlier: Value) -> Relation:
        lead = Arithmetic("-", geometry.lane(later), geometry.lane(earlier))
        in_line = geometry.in_one_column(later, earlier) if adjacent or geometry.length > 2 else TRUE
        return all_of([geometry.among(lead, [1] if adjacent else range(1, most + 1), most), in_line])

    return any_of(all_of([follows(middle, first), follows(last, middle)]) for first, last in (ends, ends[::-1]))


@dataclass(slots=True, unsafe_hash=True)
class SpansInShape(Spans):
    def _relation(self, lowering: Lowering, ends: list[Value]) -> Relation:
        if not sign_along(lowering, POSITION, self.cues):
            return Spans._relation(self, lowering, ends)
        geometry = Geometry(lowering, "close")
        if geometry.shape.layout.form == "ranking":
            raise geometry.refusal()
        return Compare(self.comparator, geometry.remoteness(*ends[:2]), geometry.remoteness(*ends[2:]))
