"""Relations between the places of a shape."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.measures import same
from cluework.nlp.setting.shapes.model import Shape
from cluework.solver.grid import Value
from cluework.solver.relations import (
    FALSE,
    TRUE,
    Absolute,
    Arithmetic,
    Compare,
    Rank,
    Relation,
    Term,
    all_of,
    any_of,
    constant,
    negation,
)


class Geometry:
    """A place's own value may stand where a row's does, so that an empty place can be spoken of."""

    def __init__(self, lowering: Lowering, word: str, on_a_map: bool = False) -> None:
        """`word` is the one to blame for what the shape does not have."""
        self._word = word
        if (shape := lowering.cast.setting.shape) is None or (shape.doors and not on_a_map):
            raise self.refusal()
        self.shape: Shape = shape
        self.is_ring, self.length = shape.layout.is_ring, shape.length
        lowering.measures.used.add(shape.along.name)

    def refusal(self) -> Refused:
        return Refused(f'It is not clear what "{self._word}" means where the places lie as they do here.', self._word)

    def place(self, value: Value) -> Term:
        along = self.shape.along
        return constant(along.values.index(value) + 1) if value.category == along.name else Rank(along.name, value)

    def is_at(self, value: Value, indexes: Sequence[int]) -> Relation:
        """That the row is at one of these places. Raises Refused where nothing tells the places apart."""
        is_symmetric = not self.is_ring and {self.length - 1 - at for at in indexes} == set(indexes)
        if not indexes or (self.shape.layout.turn and not is_symmetric):
            raise self.refusal()
        return self.is_in_column(value, indexes)

    def is_in_column(self, value: Value, indexes: Sequence[int]) -> Relation:
        return any_of(same(value, self.shape.along.values[index]) for index in indexes)

    def lane(self, value: Value) -> Term:
        if self.shape.across is None or value.category == self.shape.along.name:
            raise self.refusal()
        return Rank(self.shape.across.name, value)

    def in_one_lane(self, first: Value, second: Value) -> Relation:
        return Compare("==", self.lane(first), self.lane(second)) if self.shape.across and first != second else TRUE

    def in_one_column(self, first: Value, second: Value) -> Relation:
        return Compare("==", self.place(first), self.place(second)) if first != second else TRUE

    def _lead(self, subject: Value, other: Value, sign: int) -> Term:
        high, low = (subject, other) if sign > 0 else (other, subject)
        lead = Arithmetic("-", self.place(high), self.place(low))
        return Arithmetic("%", lead, constant(self.length)) if self.is_ring else lead

    def ahead(self, subject: Value, other: Value, sign: int, steps: Sequence[int]) -> Relation:
        """That the subject is any of so many places on from the other, up the order or down it, in whatever lane."""
        if subject == other:
            return FALSE
        for place, row, way in (subject, other, -sign), (other, subject, sign):
            if steps and self.shape.along.shared and place.category == self.shape.along.name != row.category:
                reached = [self.shape.along.values.index(place) + way * step for step in steps]
                indexes = [at % self.length for at in reached if self.is_ring or 0 <= at < self.length]
                return any_of(Compare("==", self.place(row), constant(at + 1)) for at in indexes)
        return self.among(self._lead(subject, other, sign), steps, self.length - 1)

    def apart(self, first: Value, second: Value, steps: Sequence[int]) -> Relation:
        """Either way."""
        if self.is_ring:
            return self.ahead(first, second, 1, sorted({*steps, *(self.length - step for step in steps)}))
        if first == second or (self.shape.along.shared and self.shape.along.name in (first.category, second.category)):
            return any_of(self.ahead(first, second, sign, steps) for sign in (1, -1))
        return self.among(Absolute(self._lead(first, second, 1)), steps, self.length - 1)

    def is_at_an_end(self, value: Value) -> Relation:
        """That the row is at an end of an oblong table."""
        return Compare("==", Arithmetic("%", self.place(value), constant(self.length // 2)), constant(1))

    def opposite(self, first: Value, second: Value) -> Relation:
        """At a table with an even number of seats. Along the sides of an oblong one, that is straight across."""
        half_way = self.apart(first, second, [self.length // 2])
        if self.shape.layout.form != "oblong":
            return half_way
        total = Arithmetic("+", self.place(first), self.place(second))
        across = all_of([Compare("==", total, constant(self.length + 2)), negation(self.is_at_an_end(first))])
        return any_of([across, all_of([self.is_at_an_end(first), half_way])])

    def next_door(self, first: Value, second: Value) -> Relation:
        """On a map."""
        places, doors = self.shape.along.values, self.shape.doors
        return any_of(
            all_of([same(first, place), any_of(same(second, places[other]) for own, other in doors if own == at)])
            for at, place in enumerate(places)
        )

    def remoteness(self, first: Value, second: Value) -> Term:
        """A number that grows with the distance: the shorter way round a table, or straight across a block."""
        lead = self._lead(first, second, 1)
        if self.is_ring:
            half = constant(Fraction(self.length, 2))
            return Arithmetic("-", half, Absolute(Arithmetic("-", lead, half)))
        if self.shape.across is None:
            return Absolute(lead)
        across = Arithmetic("-", self.lane(first), self.lane(second))
        return Arithmetic("+", Arithmetic("*", lead, lead), Arithmetic("*", across, across))

    def lies_between(self, middle: Value, start: Value, end: Value, sign: int) -> Relation:
        """On the way from the start to the end, up the order or down it."""
        if middle in (start, end):
            return FALSE
        way = self._lead(middle, start, sign)
        return all_of([Compare(">", way, constant(0)), Compare("<", way, self._lead(end, start, sign))])

    def among(self, term: Term, numbers: Sequence[int], most: int) -> Relation:
        """`numbers` ascend, and the term is never above `most`."""
        if not numbers:
            raise self.refusal()
        if len(numbers) < 3 or numbers[-1] - numbers[0] >= len(numbers):
            return any_of(Compare("==", term, constant(number)) for number in numbers)
        ceiling = Compare("<=", term, constant(numbers[-1])) if numbers[-1] < most else TRUE
        return all_of([Compare(">=", term, constant(numbers[0])), ceiling])

    def is_turned(self, value: Value) -> Relation:
        """That they face the second of the shape's ways."""
        shape = self.shape
        if shape.turned_by is None:
            return FALSE
        if shape.turned_by is shape.along:
            return negation(self.is_at_a_corner(value))
        if value.category == shape.along.name and shape.along.shared:
            raise self.refusal()
        return same(value, shape.turned_by.values[1])

    def is_at_a_corner(self, value: Value) -> Relation:
        return Compare("==", Arithmetic("%", self.place(value), constant(2)), constant(1))

    def by_hand(self, pivot: Value, hand: int, relate: Callable[[int], Relation]) -> Relation:
        """`relate` is given the sign of the way to the pivot's right, for a `hand` of 1, or to their left, for -1."""
        turned, sign = self.is_turned(pivot), hand * self.shape.right
        if turned == FALSE:
            return relate(sign)
        return any_of([all_of([negation(turned), relate(sign)]), all_of([turned, relate(-sign)])])
