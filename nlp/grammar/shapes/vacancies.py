"""Empty places. They are in no row, so what is said of one is tried of each place in turn."""

from collections.abc import Sequence
from dataclasses import dataclass

from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Lacks, Properties, Property, Say, Someone, Statement
from cluework.nlp.grammar.shapes.geometry import Geometry
from cluework.solver.grid import Value
from cluework.solver.relations import FALSE, Compare, Relation, all_of, any_of


@dataclass(slots=True, unsafe_hash=True)
class Vacant(Property):
    def holds(self, lowering: Lowering, value: Value) -> Relation:
        geometry = Geometry(lowering, "empty")
        shape = geometry.shape
        if value == lowering.asked and value.category != shape.along.name:
            return FALSE  # A question is first tried on any value.
        if value.category != shape.along.name or not shape.vacancies or shape.across:
            raise geometry.refusal()
        return all_of(lowering.each_row(lambda row: Compare("!=", geometry.place(row), geometry.place(value))))


def is_of_a_vacancy(said: Property) -> bool:
    """Whether it says of its own subject that it is empty, or is not."""
    match said:
        case Lacks(part):
            return is_of_a_vacancy(part)
        case Properties(_, parts) | Is(Someone(_, parts)):
            return any(map(is_of_a_vacancy, parts))
    return isinstance(said, Vacant)


def _some_place(lowering: Lowering, properties: Sequence[Property], say: Say | None = None) -> Relation:
    places = Geometry(lowering, "empty").shape.along.values
    return any_of(
        all_of([*lowering.all_hold(properties, place, False), *([say(place)] if say else [])]) for place in places
    )


@dataclass(slots=True, unsafe_hash=True)
class EmptyPlace(Someone):
    def about(self, lowering: Lowering, say: Say, role: str = "other", besides: Value | None = None) -> Relation:
        return _some_place(lowering, self.properties, say)


@dataclass(slots=True, unsafe_hash=True)
class SomePlaceIs(Statement):
    properties: tuple[Property, ...]

    def claim(self, lowering: Lowering) -> Relation:
        lowering.discourse.new_clause()
        return _some_place(lowering, self.properties)
