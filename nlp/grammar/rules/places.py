"""Places on a scale: "third", "second from the right", "the oldest", "at one end", "in an odd position"."""

from cluework.nlp.english.senses import SENSES, Sense
from cluework.nlp.grammar.meanings import Cues, Place, Region, Someone, Within
from cluework.nlp.parsing.chart import Rules
from cluework.nlp.text.quantities import Quantity

rules = Rules()
Scaled = tuple[Sense, Cues]
Numbered = tuple[int, Cues]


def _spot(place: Place | Within) -> Someone:
    return Someone(None, (place,))


def _merged(first: Cues, second: Cues) -> Cues:
    return Cues(first.near | second.near, first.far)


@rules.add("Spot", "Ordinal")
def nth(ordinal: Numbered) -> Someone:
    return _spot(Place(*ordinal))


@rules.add("Spot", "Extreme|Won")
def extreme(end: Scaled) -> Someone:
    return _spot(Place(1, end[1], end[0]))


@rules.add("Spot", "Ordinal Extreme|Side")
def nth_from_an_end(ordinal: Numbered, end: Scaled) -> Someone:
    return _spot(Place(ordinal[0], _merged(ordinal[1], end[1]), end[0]))


@rules.add("Spot", "Ordinal TheEnd")
def nth_from_the_end(ordinal: Numbered, _cues: Cues) -> Someone:
    return _spot(Place(*ordinal, SENSES["late"]))


@rules.add("Spot", "Extreme|Region|TheEnd Side")
def end_of_a_side(which: Scaled | tuple[Region, Cues] | Cues, side: Scaled) -> Someone | None:
    """ "the last house on the left", "the end seat on the right" """
    is_end = isinstance(which, Cues) or which[0] in (Region.END, SENSES["late"], side[0])
    return _spot(Place(1, side[1], side[0])) if is_end else None


@rules.add("Spot", "Penultimate")
def next_to_last(place: Numbered) -> Someone:
    return _spot(Place(*place, SENSES["late"]))


@rules.add("Spot", "RunnerUp")
def runner_up(place: Numbered) -> Someone:
    return _spot(Place(*place, SENSES["good"]))


@rules.add("Spot", "Side", cost=0.5)
def on_a_side(side: Scaled) -> Someone:
    return _spot(Place(0, side[1], side[0], among_first=True))


@rules.add("Spot", "Extreme Amount", "Ordinal Amount")
def among_the_first(end: Scaled | Numbered, amount: Quantity) -> Someone | None:
    if amount.unit or amount.number.denominator != 1 or amount.number < 2 or end[0] not in (1, *SENSES.values()):
        return None
    sense = SENSES["early"] if isinstance(end[0], int) else end[0]
    return _spot(Place(int(amount.number), end[1], sense, among_first=True))


@rules.add("Spot", "Amount Extreme", cost=0.5)
def among_the_greatest(amount: Quantity, end: Scaled) -> Someone | None:
    """ "one of the two oldest" """
    return among_the_first(end, amount)


@rules.add("Spot", "Region")
def region(where: tuple[Region, Cues]) -> Someone:
    return _spot(Within(*where))


@rules.add("Spot", "TheEnd")
def the_end(cues: Cues) -> Someone:
    return _spot(Within(Region.END_OR_LAST, cues))
