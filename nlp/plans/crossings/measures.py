"""The travellers' times and weights, and the limits on them, each in one unit."""

from dataclasses import dataclass
from fractions import Fraction

from nlp.plans.account import Account, figure
from nlp.plans.crossings.cast import Cast
from nlp.plans.crossings.casting import is_limit
from nlp.plans.crossings.facts import Limit, Measured
from nlp.plans.crossings.steps import Measure
from nlp.plans.facts import Found, Parsed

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
    own = [party.measures[dimension][n] if dimension in party.measures else None for party, n in cast.travellers()]
    limits = [(limit, parsed, found) for parsed in account.sentences for found in parsed.found
              if (limit := _limit(parsed, found)) and limit.measure.dimension == dimension]  # fmt: skip
    told = [measure for measure in own if measure] or [limit.measure for limit, _, _ in limits]
    smallest = min(told, key=lambda measure: measure.size, default=Measure(dimension, Fraction(1)))
    figures = [measure and measure.number * measure.size / smallest.size for measure in own]
    bounds = sorted((limit.measure.number * limit.measure.size / smallest.size, not limit.strict) for limit, _, _ in limits)
    scale = Scale(smallest.unit, figures, bounds[0][0] if bounds else None, bool(bounds) and not bounds[0][1])
    noun = _NOUNS[dimension]
    for limit, parsed, found in limits:
        parsed.means(f"the {noun} is {'under' if limit.strict else 'at most'} {_amount(limit.measure.number, limit.measure.unit)}")
        if dimension != "trips" and not scale.used:
            parsed.refuse_fact(found, f"no traveller is given a {noun}")
        elif bounds[0][0] != bounds[-1][0]:
            parsed.refuse_fact(found, "the text gives two different limits")
        elif dimension != "trips" and bounds[0][0] < max(number or 0 for number in figures) + (dimension == "duration" and len(figures) > 3):
            parsed.refuse_fact(found, "as a limit it would be too low for one traveller alone")
        elif dimension == "weight" and limit.strict:
            parsed.refuse_fact(found, "a limit on weight must be one that may be reached")
    names = cast.names()
    for name, number in zip(names, figures, strict=True):
        if scale.used and number is None:
            account.lacks(f'The text gives no {noun} for "{name}".')
            break
    for (party, _), name, number in zip(cast.travellers(), names, figures, strict=True):
        if number is not None:
            party.measured_in[dimension].means(f"the {noun} of {name} is {_amount(number, scale.unit)}")
    return scale


def _amount(number: Fraction, unit: str) -> str:
    return f"{figure(number)} {unit}{'s' * (number != 1 and len(unit) > 2)}".strip()


def _limit(parsed: Parsed, found: Found) -> Limit | None:
    if isinstance(found.fact, Measured) and is_limit(parsed, found):
        return Limit(found.fact.measures[0])
    return found.fact if isinstance(found.fact, Limit) else None
