"""What the words for one place mean in a shape: third, at an end, in the middle."""

from dataclasses import dataclass, replace

from cluework.nlp.english.senses import Sense
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.constructions.places import Place, Region, Within
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Anchored, Cues, Property
from cluework.nlp.grammar.measures import same
from cluework.nlp.grammar.scale_choice import POSITION
from cluework.nlp.grammar.shapes.geometry import Geometry
from cluework.nlp.grammar.shapes.placing import EASTWARD, HANDS, sign_along
from cluework.nlp.setting.shapes.model import Lanes
from cluework.solver.grid import Value
from cluework.solver.relations import TRUE, Comparator, Compare, Relation, all_of, any_of, negation


def _is_of_a_shared_scale(lowering: Lowering, sense: Sense, cues: Cues) -> bool:
    listings = (lowering.cast.setting.by_name.get(fit.scale.category) for fit in lowering.measures.fits(sense, cues))
    return any(listing and listing.quota is not None for listing in listings)


@dataclass(slots=True, unsafe_hash=True)
class PlaceInShape(Place):
    def holds(self, lowering: Lowering, value: Value) -> Relation:
        if not (sign := sign_along(lowering, self.way, self.cues)):
            if _is_of_a_shared_scale(lowering, self.way, self.cues):
                raise Refused("It is not clear whether it counts the rows or the values.", self.way.word)
            return Place.holds(self, lowering, value)
        word = self.sense.word if self.sense else str(self.number)
        geometry = Geometry(lowering, word)
        shape = geometry.shape
        if self.sense is None and not shape.across and str(self.number) in shape.along.names:
            return geometry.is_at(value, [shape.along.names.index(word)])
        if shape.layout.form == "ranking" and sign > 0 and self.number == 1:
            ways = (f"the last place is taken to be {how}" for how in ("one that may be shared", "one row's alone"))
            is_alone, last = lowering.chooser.choose("last alone", *ways, conventional=True), geometry.place(value)
            sign_to_last: Comparator = "<" if is_alone else "<="
            return all_of(
                lowering.each_row(
                    lambda row: TRUE if row == value else Compare(sign_to_last, geometry.place(row), last)
                )
            )
        is_sideways = word in (*HANDS, *EASTWARD) and (self.number or shape.lanes is not Lanes.FACING)
        is_from_the_last = shape.layout.form == "ranking" and sign > 0
        if is_from_the_last and not (lowering.measures.negated or lowering.is_tallying):
            lowering.weaken(
                "With ties, a place that is counted from the last is taken to say only that it is not last."
            )
            return any_of(lowering.each_row(lambda row: Compare(">", geometry.place(row), geometry.place(value))))
        is_onward = not (shape.across or shape.turned_by or shape.right < 0 or is_from_the_last)
        if geometry.is_ring or not (is_sideways or is_onward):
            raise geometry.refusal()

        def indexes(toward: int) -> list[int]:
            return [shape.along.values.index(one) for one in self.places(lowering, lowering.scales.line, toward)]

        if word in HANDS and not shape.facing:
            return geometry.by_hand(value, sign, lambda toward: geometry.is_in_column(value, indexes(toward)))
        return geometry.is_at(value, indexes(sign))

    def anchor(self, lowering: Lowering) -> Anchored:
        if not sign_along(lowering, self.way, self.cues):
            return (None, ()) if _is_of_a_shared_scale(lowering, self.way, self.cues) else Place.anchor(self, lowering)
        return only_place(lowering, self), ()


def only_place(lowering: Lowering, placed: Property) -> Value | None:
    """The one place that the property picks out, where that stands for one row."""
    along, anyone = Geometry(lowering, "place").shape.along, Value("", "")
    relation = None if along.shared else placed.holds(lowering, anyone)
    return next((place for place in along.values if relation == same(anyone, place)), None)


@dataclass(slots=True, unsafe_hash=True)
class WithinInShape(Within):
    def holds(self, lowering: Lowering, value: Value) -> Relation:
        if not sign_along(lowering, POSITION, self.cues):
            return Within.holds(self, lowering, value)
        geometry = Geometry(lowering, self.region.value)
        shape, line = geometry.shape, lowering.scales.line
        if shape.has_corners and self.region is Region.MIDDLE:
            return negation(geometry.is_at_a_corner(value))
        if shape.layout.form == "oblong" and self.region in (Region.END, Region.END_OR_LAST):
            return geometry.is_at_an_end(value)
        is_by_number = self.region in (Region.ODD, Region.EVEN)
        if shape.layout.form == "ranking" or (shape.across and is_by_number) or (geometry.is_ring and not is_by_number):
            raise geometry.refusal()
        if is_by_number:
            numbers = enumerate(shape.along.numbers or ())
            return geometry.is_at(value, [at for at, number in numbers if number % 2 == (self.region is Region.ODD)])
        if self.region is Region.MIDDLE and shape.across and len(shape.across.names) == geometry.length == 3:
            ways = (f'"the middle" is read as {where}' for where in ("the middle of a row", "the very centre"))
            if lowering.asked or lowering.chooser.choose("the middle", *ways):
                return all_of([geometry.is_at(value, [1]), same(value, shape.across.values[1])])
        within = replace(self, region=Region.END) if self.region is Region.END_OR_LAST and shape.across else self
        return geometry.is_at(value, [shape.along.values.index(one) for one in within.places(lowering, line, 1)])

    def anchor(self, lowering: Lowering) -> Anchored:
        return (None, ()) if sign_along(lowering, POSITION, self.cues) else Within.anchor(self, lowering)
