"""The travellers' times and weights, and the limits on them, each in one unit."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from cluework.nlp.plans.account import Account, figure
from cluework.nlp.plans.crossings.cast import Cast
from cluework.nlp.plans.crossings.facts import Limit, Measured
from cluework.nlp.plans.crossings.figures import Measure
from cluework.nlp.plans.crossings.measuring import is_limit
from cluework.nlp.plans.facts import Found, Parsed

_NOUNS = {"duration": "time", "weight": "weight", "trips": "number of crossings"}


@dataclass(frozen=True)
class Scale:
    """All that the text says in one dimension."""

    unit: str
    figures: list[Fraction | None]  # one for each traveller
    most: Fraction | None
    strict: bool

    @property
    def used(self) -> bool:
        return any(number is not None for number in self.figures)


def find_scale(account: Account, cast: Cast, dimension: str) -> Scale:
    noun, limits = _NOUNS[dimension], list(_limits(account, dimension))
    own = [party.measures[dimension][n] if dimension in party.measures else None for party, n in cast.travellers()]
    told = [measure for measure in own if measure] or [limit.measure for limit, _, _ in limits]
    unit = min(told, key=lambda measure: measure.size, default=Measure(dimension, Fraction(1)))
    bounds = {limit.measure.total / unit.size for limit, _, _ in limits}
    figures = [measure.total / unit.size if measure else None for measure in own]
    scale = Scale(unit.unit, figures, min(bounds, default=None), any(limit.strict for limit, _, _ in limits))
    for limit, parsed, found in limits:
        bound = "under" if limit.strict else "at most"
        parsed.means(f"the {noun} is {bound} {_amount(limit.measure.number, limit.measure.unit)}")
        if why := "the text gives two different limits" if len(bounds) > 1 else _doubt(scale, dimension):
            parsed.refuse_fact(found, why)
    lacking = []
    for (party, _), name, number in zip(cast.travellers(), cast.names(), figures, strict=True):
        if number is None:
            lacking.append(name)
        else:
            party.measured_in[dimension].means(f"the {noun} of {name} is {_amount(number, scale.unit)}")
    if scale.used and lacking:
        account.lacks(f'The text gives no {noun} for "{lacking[0]}".')
    return scale


def _limits(account: Account, dimension: str) -> Iterator[tuple[Limit, Parsed, Found]]:
    for parsed in account.sentences:
        for found in parsed.found:
            fact = found.fact
            if isinstance(fact, Measured) and is_limit(parsed, found, fact):
                fact = Limit(fact.measures[0])
            if isinstance(fact, Limit) and fact.measure.dimension == dimension:
                yield fact, parsed, found


def _doubt(scale: Scale, dimension: str) -> str | None:
    """Why the figure that was taken for a limit may be something else."""
    if dimension == "trips" or scale.most is None:
        return None
    if not scale.used:
        return f"no traveller is given a {_NOUNS[dimension]}"
    largest = max(number or 0 for number in scale.figures)
    if scale.most < largest or (scale.most == largest and dimension == "duration"):
        return "as a limit it would leave nothing over for the others"
    return "a limit on weight must be one that may be reached" if dimension == "weight" and scale.strict else None


def _amount(number: Fraction, unit: str) -> str:
    return f"{figure(number)} {unit}{'s' * (number != 1 and len(unit) > 2)}".strip()
