"""Choose the scale that words of place or amount speak of, and state distances on it."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import combinations, takewhile

from cluework.nlp.english.senses import Sense
from cluework.nlp.grammar.choices import Chooser, NoOrder, Refused
from cluework.nlp.grammar.meanings import Cues, Gap
from cluework.nlp.grammar.scale_choice import IN_CONTEST, Fit, Scales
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
from cluework.solver.shapes import plain

_RIVAL_SCALE = 1.65  # a scale that scores within this of the best may be the one meant
UNASKED_ORDER = "unasked order"
_ORDER_WAYS = (
    "the rows are taken to stand in an order",
    "no order is asked for, so a comparison is taken to say only that two rows differ",
)
MIRRORED: dict[Comparator, Comparator] = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}


def same(first: Value, second: Value) -> Relation:
    return Truth(first == second) if first.category == second.category else Same(first, second)


class Measures:
    def __init__(self, scales: Scales, chooser: Chooser) -> None:
        self._scales, self._chooser = scales, chooser
        self.negated = False  # inside a denial the weakest reading of a phrase is its strongest
        self.used: set[str] = set()
        self.is_hedged = False  # some word was allowed to mean either of several scales

    def on_a_scale(
        self,
        sense: Sense,
        cues: Cues,
        relate: Callable[[Scale, int], Relation],
        amounts: Sequence[Quantity] = (),
        hint: str | None = None,
    ) -> Relation:
        fits = self.fits(sense, cues, amounts, hint)
        tied = [fit for fit in fits if fit.score > fits[0].score - 0.05]
        if len(fits) > 1:
            names = [fit.scale.category for fit in fits]
            messages = [f'"{sense.word}" is taken to compare by {name}' for name in names]
            if len(tied) > 1:
                messages.insert(0, f'"{sense.word}" may compare by {" or by ".join(names)}, and either is allowed')
            option = self._chooser.choose(f"{sense.word} by {names}", *messages) - (len(tied) > 1)
            tied = tied if option < 0 else [fits[option]]
        self.used.update(fit.scale.category for fit in tied)
        self.is_hedged |= len(tied) > 1
        relations = [relate(fit.scale, fit.sign) for fit in tied]
        return all_of(relations) if self.negated else any_of(relations)

    def fits(self, sense: Sense, cues: Cues, amounts: Sequence[Quantity] = (), hint: str | None = None) -> list[Fit]:
        fits = self._scales.fits(sense, cues, amounts, hint)
        if (shape := self._scales.cast.setting.shape) and not shape.is_plain:  # Its places are no line.
            fits = list(takewhile(lambda fit: fit.scale is not self._scales.line, fits))
        if not fits and IN_CONTEST in cues.near:
            raise NoOrder("It does not say in which contest, or on which occasion.", sense.word)
        if not fits:
            measured = " in that unit" if amounts else ""
            raise NoOrder(f'No ordered category can be compared by "{sense.word}"{measured}.', sense.word)
        if self._scales.is_unasked(fits[0].scale) and self._chooser.choose(UNASKED_ORDER, *_ORDER_WAYS, routine=True):
            raise NoOrder("The order of the rows is not asked for.", sense.word, is_chosen=True)
        return [self._oriented(sense, fit) for fit in fits if fit.score > fits[0].score - _RIVAL_SCALE]

    def _oriented(self, sense: Sense, fit: Fit) -> Fit:
        """In some games the low score wins, and the story may not say which kind this is."""
        if sense.word not in ("good", "bad") or fit.scale.dimension not in ("score", "number"):
            return fit
        is_low = self._scales.low_wins(fit.scale)
        ways = [f"a better score is taken to be a {way} one" for way in ("higher", "lower")][:: -1 if is_low else 1]
        is_other = (is_low or fit.scale.dimension == "score") and self._chooser.choose("better score", *ways)
        return fit._replace(sign=-fit.sign) if bool(is_other) != is_low else fit

    def apart(self, scale: Scale, gap: Gap, high: Value, low: Value, either_way: bool, offset: int = 0) -> Relation:
        if not gap.amounts:
            return differ(Rank(scale.category, high), Rank(scale.category, low), "==", Fraction(1), either_way)
        relations = []
        for amount in gap.amounts:
            reach = self._scales.reach(amount, scale)
            assert reach
            term = Rank if reach.in_places or offset else Number
            numbers: Sequence[int | Fraction] = range(self._scales.size) if term is Rank else scale.numbers or ()
            size = reach.size + offset
            if gap.comparator == "==" and plain(size) not in (b - a for a, b in combinations(map(plain, numbers), 2)):
                if len(gap.amounts) == 1:
                    raise Refused(f"No two values of {scale.category} are {reach.size} apart.", str(amount.number))
                continue
            above, below = term(scale.category, high), term(scale.category, low)
            relations.append(differ(above, below, gap.comparator, size, either_way))
            if gap.comparator[0] == "<":
                relations[-1] = all_of([relations[-1], Compare("!=" if either_way else ">", above, below)])
        return any_of(relations)

    def only_scale_for(self, amount: Quantity, terms: int = 1) -> str | None:
        """The one scale on which so many values can make this amount."""
        within = [
            name
            for name, scale in self._scales.listed.items()
            if (numbers := scale.numbers)
            and (number := self._scales.number(amount, scale)) is not None
            and sum(numbers[:terms]) <= number <= sum(numbers[-terms:])
        ]
        return within[0] if len(within) == 1 else None

    def amount(self, amount: Quantity, scale: Scale) -> Fraction:
        number = self._scales.number(amount, scale)
        if number is None or (scale.category not in self._scales.listed and not scale.is_place):
            raise Refused(f"{amount.number} cannot be compared with {scale.category}.", str(amount.number))
        return number


def with_noun(cues: Cues, amount: Quantity) -> Cues:
    return Cues(cues.near | {amount.noun}, cues.far)


def number_on(scale: Scale, value: Value) -> Term:
    return (Number if scale.numbers else Rank)(scale.category, value)


def differ(high: Term, low: Term, comparator: Comparator, size: Fraction, either_way: bool) -> Relation:
    if either_way:
        return Compare(comparator, Absolute(Arithmetic("-", high, low)), constant(size))
    return Compare(comparator, high, Arithmetic("+", low, constant(size)))
