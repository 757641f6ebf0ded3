"""An amount as a number or a distance on one scale, whatever unit it is given in."""

from datetime import date, timedelta
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from cluework.nlp.english.closed_class import PERSON_NOUNS, SLOT_NOUNS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.units import UNITS
from cluework.nlp.setting.scales import Scale
from cluework.nlp.text.quantities import Form, Quantity

FORM_CUES = {Form.CLOCK: "@clock", Form.WEEKDAY: "@weekday", Form.MONTH: "@month", Form.DATE: "@date"}
STEP_NOUNS = SLOT_NOUNS | PERSON_NOUNS | vocabulary("other rung")
_MEASURED_IN = {
    "length": ("length", "height", "depth"),
    "money": ("money",),
    "weight": ("weight",),
    "share": ("score",),
    "calendar": ("age", "duration"),
    "duration": ("duration", "length"),
    "temperature": ("temperature",),
    "speed": ("speed",),
}


class Reach(NamedTuple):
    """An amount on a scale: in its numbers, or in places."""

    size: Fraction
    in_places: bool
    score: float


def _is_monthly(dates: Scale) -> bool:
    """Whether there is one in each of some months in a row."""
    months = [(date.min + timedelta(int(day) - 1)).month for day in dates.numbers or ()]
    return all((later - month) % 12 == 1 for month, later in pairwise(months))


def in_unit_of(scale: Scale, amount: Quantity, nouns: frozenset[str]) -> Fraction | None:
    """The amount in the unit of the scale's list. `nouns` are those that the scale goes by."""
    if scale.numbers is None:
        return None
    if amount.form is not Form.NUMBER:
        fits = amount.form is scale.form or (amount.form is Form.ORDINAL and scale.is_place)
        if not fits:
            return None
        half_day = amount.form is Form.CLOCK and amount.vague and amount.number + 360 < scale.numbers[0]
        return amount.number + 720 * half_day
    size = amount.total / scale.multiplier
    list_omits_multiplier = amount.multiplier > scale.multiplier and size > scale.numbers[-1]
    clue_omits_multiplier = amount.multiplier < scale.multiplier and amount.number <= scale.numbers[-1]
    if list_omits_multiplier or clue_omits_multiplier:
        size = amount.number
    unit = UNITS["$"] if amount.noun == "pound" and scale.dimension == "money" else amount.unit
    if unit is None:
        return None if scale.form in FORM_CUES and amount.noun not in ("", *nouns) else size
    if scale.unit:
        return size * unit.size / scale.unit.size if unit.dimension == scale.unit.dimension else None
    if unit.dimension == "money" and unit.size < 1 and size * unit.size <= scale.numbers[-1] - scale.numbers[0] < size:
        size *= unit.size
    return size if scale.dimension in ("number", *_MEASURED_IN.get(unit.dimension, ())) else None


def reach_on(scale: Scale, amount: Quantity, nouns: frozenset[str], is_usual: bool) -> Reach | None:
    """On a scale that is no line of places. `is_usual` if the clues use the amount's noun of its values."""
    counts_own = amount.noun in nouns
    if not amount.unit and not counts_own and amount.noun in STEP_NOUNS:
        return Reach(amount.total, True, 0.0)
    if scale.form is Form.DATE and amount.noun == "month" and _is_monthly(scale):
        return Reach(amount.total, True, 4.0)
    size = in_unit_of(scale, amount, nouns)
    if size is None or not scale.numbers:
        in_steps = not amount.unit and (scale.numbers is None or scale.dimension == "time") and amount.noun
        return Reach(amount.total, True, 0.0) if in_steps else None
    if size > scale.numbers[-1] - scale.numbers[0] or (scale.dimension == "time" and size < Fraction(1, 60)):
        return None
    measured = (amount.unit is not None and scale.unit is not None) or amount.multiplier == scale.multiplier > 1
    return Reach(size, False, 4.0 if counts_own or measured else 2.0 * is_usual)
