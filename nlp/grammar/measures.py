"""Lower what is said of places and amounts to relations over ranks and numbers."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import combinations

from cluework.nlp.english.senses import Sense
from cluework.nlp.grammar.choices import Chooser, Refused
from cluework.nlp.grammar.meanings import (
    Between,
    Bounded,
    Cues,
    Distance,
    Gap,
    Order,
    Place,
    Ratio,
    Region,
    Total,
    Within,
)
from cluework.nlp.grammar.scale_choice import POSITION, Fit, Scales
from cluework.nlp.setting.scales import Scale
from cluework.nlp.text.quantities import Quantity
from cluework.solver.grid import Value
from cluework.solver.relations import (
    Absolute,
    Arithmetic,
    Comparator,
    Compare,
    Number,
    Rank,
    Relation,
    Same,
    Term,
    Truth,
    all_of,
    any_of,
    constant,
)

_MAY_MEAN_ADJACENT = {
    "left": "left of", "right": "right of", "front": "in front of", "behind": "behind", "above": "above",
    "below": "below", "east": "east of", "west": "west of", "north": "north of", "south": "south of",
}  # fmt: skip
# Opposites are read the same way; this decision reads them all as "immediately".
NEAREST = dict.fromkeys(["left or right", "front or behind", "above or below", "east or west", "north or south"], 1)
_BY_NUMBER = Sense("total", (("*", 1), ("line", 1), ("rank", 1), ("floor", 1)))
_RIVAL_SCALE = 1.15  # a scale that scores within this of the best may be the one meant
_MIRRORED: dict[Comparator, Comparator] = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}


def same(first: Value, second: Value) -> Relation:
    return Truth(first == second) if first.category == second.category else Same(first, second)


class Measures:
    def __init__(self, scales: Scales, chooser: Chooser) -> None:
        self._scales, self._chooser = scales, chooser
        self.negated = False  # inside a denial the weakest reading of a phrase is its strongest
        self.used: set[str] = set()

    def _on_a_scale(
        self,
        sense: Sense,
        cues: Cues,
        relate: Callable[[Scale, int], Relation],
        amounts: Sequence[Quantity] = (),
        hint: str | None = None,
    ) -> Relation:
        fits = self._fits(sense, cues, amounts, hint)
        tied = [fit for fit in fits if fit.score > fits[0].score - 0.05]
        if len(fits) > 1:
            names = [fit.scale.category for fit in fits]
            messages = [f'"{sense.word}" is taken to compare by {name}' for name in names]
            if len(tied) > 1:
                messages.insert(0, f'"{sense.word}" may compare by {" or by ".join(names)}, and either is allowed')
            option = self._chooser.choose(f"{sense.word} by {names}", *messages, conventional=True) - (len(tied) > 1)
            tied = tied if option < 0 else [fits[option]]
        self.used.update(fit.scale.category for fit in tied)
        relations = [relate(fit.scale, fit.sign) for fit in tied]
        return all_of(relations) if self.negated else any_of(relations)

    def _fits(self, sense: Sense, cues: Cues, amounts: Sequence[Quantity] = (), hint: str | None = None) -> list[Fit]:
        fits = self._scales.fits(sense, cues, amounts, hint)
        if not fits:
            measured = " in that unit" if amounts else ""
            raise Refused(f'No ordered category can be compared by "{sense.word}"{measured}.', sense.word)
        return [self._oriented(sense, fit) for fit in fits if fit.score > fits[0].score - _RIVAL_SCALE]

    def _oriented(self, sense: Sense, fit: Fit) -> Fit:
        """In some games the low score wins, and the words do not say which kind this is."""
        if sense.word not in ("good", "bad") or fit.scale.dimension != "score":
            return fit
        higher, lower = (f"a better score is taken to be a {way} one" for way in ("higher", "lower"))
        return fit._replace(sign=-fit.sign) if self._chooser.choose("better score", higher, lower) else fit

    def _apart(self, scale: Scale, gap: Gap, high: Value, low: Value, either_way: bool, offset: int = 0) -> Relation:
        if not gap.amounts:
            return _differ(Rank(scale.category, high), Rank(scale.category, low), "==", Fraction(1), either_way)
        relations = []
        for amount in gap.amounts:
            reach = self._scales.reach(amount, scale)
            assert reach
            term = Rank if reach.in_places or offset else Number
            numbers: Sequence[int | Fraction] = range(self._scales.size) if term is Rank else scale.numbers or ()
            size = reach.size + offset
            if gap.comparator == "==" and not any(b - a == size for a, b in combinations(numbers, 2)):
                if len(gap.amounts) == 1:
                    raise Refused(f"No two values of {scale.category} are {reach.size} apart.", str(amount.number))
                continue
            above, below = term(scale.category, high), term(scale.category, low)
            relations.append(_differ(above, below, gap.comparator, size, either_way))
            if gap.comparator[0] == "<":
                relations[-1] = all_of([relations[-1], Compare("!=" if either_way else ">", above, below)])
        return any_of(relations)

    def order(self, order: Order, subject: Value, other: Value, hint: str | None = None) -> Relation:
        gap = order.gap
        if gap is None and not order.loose and (words := _MAY_MEAN_ADJACENT.get(order.sense.word)):
            loose, tight = (f'"{words}" is read as "{degree} {words}"' for degree in ("somewhere", "immediately"))
            topic = next(topic for topic in NEAREST if order.sense.word in topic.split())
            gap = Gap() if self._chooser.choose(topic, loose, tight) else None

        def relate(scale: Scale, sign: int) -> Relation:
            if gap is not None:
                high, low = (subject, other) if sign > 0 else (other, subject)
                return self._apart(scale, gap, high, low, either_way=False)
            comparator: Comparator = ">=" if order.or_equal else ">"
            comparator = comparator if sign > 0 else _MIRRORED[comparator]
            return Compare(comparator, Rank(scale.category, subject), Rank(scale.category, other))

        return self._on_a_scale(order.sense, order.cues, relate, gap.amounts if gap else (), hint)

    def distance(self, distance: Distance, first: Value, second: Value) -> Relation:
        def relate(scale: Scale, _sign: int) -> Relation:
            counts_places = distance.between and not any(amount.unit for amount in distance.gap.amounts)
            return self._apart(scale, distance.gap, first, second, True, offset=int(counts_places))

        return self._on_a_scale(POSITION, distance.cues, relate, distance.gap.amounts)

    def parity(self, alike: bool, first: Value, second: Value) -> Relation:
        def relate(scale: Scale, _sign: int) -> Relation:
            total = Arithmetic("+", _number(scale, first), _number(scale, second))
            return Compare("==", Arithmetic("%", total, constant(2)), constant(int(not alike)))

        return self._on_a_scale(POSITION, Cues(), relate)

    def ratio(self, ratio: Ratio, subject: Value, other: Value) -> Relation:
        def relate(scale: Scale, sign: int) -> Relation:
            if sign < 0 or scale.category not in self._scales.listed or scale.numbers is None:
                raise Refused(f'"{ratio.sense.word}" has no numbers to multiply.', ratio.sense.word)
            scaled = Arithmetic("*", constant(ratio.factor), Number(scale.category, other))
            return Compare(ratio.comparator, Number(scale.category, subject), scaled)

        return self._on_a_scale(ratio.sense, ratio.cues, relate)

    def total(self, total: Total, members: Sequence[Value]) -> Relation:
        def relate(scale: Scale, _sign: int) -> Relation:
            added: Term = _number(scale, members[0])
            for member in members[1:]:
                added = Arithmetic("+", added, _number(scale, member))
            return Compare(total.comparator, added, constant(self._amount(total.amount, scale)))

        hint = self._only_scale_for(total.amount, len(members))
        return self._on_a_scale(_BY_NUMBER, _with_noun(total.cues, total.amount), relate, hint=hint)

    def _only_scale_for(self, amount: Quantity, terms: int = 1) -> str | None:
        """The one scale on which so many values can make this amount."""
        within = [
            name
            for name, scale in self._scales.listed.items()
            if (numbers := scale.numbers)
            and (number := self._scales.number(amount, scale)) is not None
            and sum(numbers[:terms]) <= number <= sum(numbers[-terms:])
        ]
        return within[0] if len(within) == 1 else None

    def _amount(self, amount: Quantity, scale: Scale) -> Fraction:
        number = self._scales.number(amount, scale)
        if number is None or (scale.category not in self._scales.listed and not scale.is_place):
            raise Refused(f"{amount.number} cannot be compared with {scale.category}.", str(amount.number))
        return number

    def bounded(self, bounded: Bounded, subject: Value) -> Relation:
        def relate(scale: Scale, sign: int) -> Relation:
            number = self._amount(bounded.amount, scale)
            assert scale.numbers
            if not scale.numbers[0] <= number <= scale.numbers[-1]:
                raise Refused(f"{bounded.amount.number} lies outside {scale.category}.", str(bounded.amount.number))
            comparator: Comparator = ">=" if bounded.order.or_equal else ">"
            return Compare(comparator if sign > 0 else _MIRRORED[comparator], _number(scale, subject), constant(number))

        hint = self._only_scale_for(bounded.amount)
        return self._on_a_scale(bounded.order.sense, _with_noun(bounded.order.cues, bounded.amount), relate, hint=hint)

    def between(self, between: Between, subject: Value, first: Value, second: Value) -> Relation:
        adjacent = between.adjacent
        if adjacent is None:
            loose, tight = (f'"between" is read as "{degree} between"' for degree in ("somewhere", "directly"))
            adjacent = bool(self._chooser.choose("between", loose, tight))

        def relate(scale: Scale, _sign: int) -> Relation:
            def ascending(*values: Value) -> Relation:
                low, middle, high = (Rank(scale.category, value) for value in values)
                if adjacent:
                    return all_of(_differ(b, a, "==", Fraction(1), False) for a, b in ((low, middle), (middle, high)))
                return all_of([Compare("<", low, middle), Compare("<", middle, high)])

            forwards = ascending(first, subject, second)
            return forwards if between.in_order else any_of([forwards, ascending(second, subject, first)])

        hint = first.category if between.first.bare else None
        return self._on_a_scale(POSITION, between.cues, relate, hint=hint)

    def _places(self, where: Place | Within, scale: Scale, sign: int) -> Sequence[Value]:
        values = self._scales.values(scale)
        if isinstance(where, Within):
            return self._region(where.region, scale, values)
        if where.sense is None and scale.is_place and scale.numbers and where.number in scale.numbers:
            return [values[scale.numbers.index(Fraction(where.number))]]
        if not 0 < where.number <= len(values) and not where.among_first:
            raise Refused(f"There is no place {where.number}.", str(where.number))
        if where.sense and sign > 0:
            values = values[::-1]
        if where.among_first and not where.number:
            word = where.sense.word if where.sense else ""
            half, end = f'"on the {word}" is read as in that half', f'"on the {word}" is read as at that end'
            return values[: 1 if len(values) < 4 or self._chooser.choose("on a side", half, end) else len(values) // 2]
        return values[: where.number] if where.among_first else [values[where.number - 1]]

    def _region(self, region: Region, scale: Scale, values: Sequence[Value]) -> Sequence[Value]:
        if region is Region.MIDDLE:
            return values[(len(values) - 1) // 2 : len(values) // 2 + 1]
        if region is Region.INSIDE:
            return values[1:-1]
        if region in (Region.ODD, Region.EVEN):
            numbers: Sequence[int | Fraction] = scale.numbers or range(1, len(values) + 1)
            return [
                value for value, number in zip(values, numbers, strict=True) if number % 2 == (region is Region.ODD)
            ]
        either, last = '"the end" is read as either end', '"the end" is read as the last place'
        if region is Region.END_OR_LAST and self._chooser.choose("the end", either, last):
            return values[-1:]
        return [values[0], values[-1]]

    def placed(self, where: Place | Within, subject: Value) -> Relation:
        def relate(scale: Scale, sign: int) -> Relation:
            return any_of(same(subject, value) for value in self._places(where, scale, sign))

        return self._on_a_scale(_sense_of(where), where.cues, relate)

    def the_place(self, where: Place | Within) -> Value | None:
        """The one value that the words pick out, if they leave no choice."""
        fits = self._fits(_sense_of(where), where.cues)
        values = self._places(where, fits[0].scale, fits[0].sign) if len(fits) == 1 else ()
        if len(values) != 1:
            return None
        self.used.add(fits[0].scale.category)
        return values[0]


def _sense_of(where: Place | Within) -> Sense:
    return where.sense or POSITION if isinstance(where, Place) else POSITION


def _with_noun(cues: Cues, amount: Quantity) -> Cues:
    return Cues(cues.near | {amount.noun}, cues.far)


def _number(scale: Scale, value: Value) -> Term:
    return (Number if scale.numbers else Rank)(scale.category, value)


def _differ(high: Term, low: Term, comparator: Comparator, size: Fraction, either_way: bool) -> Relation:
    if either_way:
        return Compare(comparator, Absolute(Arithmetic("-", high, low)), constant(size))
    return Compare(comparator, high, Arithmetic("+", low, constant(size)))
