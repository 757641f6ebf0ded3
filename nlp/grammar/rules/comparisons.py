"""How two rows stand to each other: "left of", "two years older than", "next to", "twice as heavy as"."""

from dataclasses import replace
from fractions import Fraction

from cluework.nlp.english.senses import SENSES, Sense
from cluework.nlp.grammar.meanings import (
    Alike,
    Comparison,
    Comparisons,
    Cues,
    Distance,
    Gap,
    Join,
    Order,
    Ratio,
)
from cluework.nlp.parsing.chart import Rules
from cluework.nlp.text.quantities import Form, Quantity
from cluework.solver.relations import Comparator

rules = Rules()
Scaled = tuple[Sense, Cues]
ONE_STEP = Gap()


@rules.add("Gap", "Bound? Amount Limit?")
def gap(bound: Comparator | None, amount: Quantity, limit: Comparator | None) -> Gap | None:
    return Gap((amount,), bound or limit or "==") if amount.form is Form.NUMBER else None


@rules.add("Gap", "either? Amount or Amount")
def either_gap(first: Quantity, second: Quantity) -> Gap | None:
    first = replace(first, unit=first.unit or second.unit, noun=second.noun)
    return Gap((first, second)) if first.form is second.form is Form.NUMBER else None


@rules.add("Bound", "No? Comparative than")
def more_than(denied: bool | None, comparative: Scaled) -> Comparator | None:
    if comparative[0].word in ("more", "great"):
        return "<=" if denied else ">"
    return (">=" if denied else "<") if comparative[0].word in ("less", "few") else None


@rules.add("No", "nomore")
def no() -> bool:
    return True


@rules.add("Order", "Direction")
def direction(way: Scaled) -> Order:
    return Order(*way)


@rules.add("Order", "Comparative than")
def comparative(way: Scaled) -> Order:
    return Order(*way, loose=True, than=True)


@rules.add("Order", "Comparative Direction")
def further_in_a_direction(further: Scaled, way: Scaled) -> Order | None:
    return Order(*way, loose=True) if further[0].word == "far" else None


@rules.add("Order", "AsMuch than")
def as_much_as(way: Scaled) -> Order:
    return Order(*way, loose=True, or_equal=True, than=True)


@rules.add("Order", "Bound AsMuch than")
def at_least_as_much_as(bound: Comparator, way: Scaled) -> Order | None:
    return as_much_as(way) if bound == ">=" else no_more_than(way) if bound == "<=" else None


@rules.add("Order", "nomore Comparative than")
def no_more_than(way: Scaled) -> Order:
    return Order(way[0].opposite(), way[1], loose=True, or_equal=True, than=True)


def with_degree(comparison: Comparison, size: Gap | None) -> Comparison | None:
    """So far apart; or with no gap, any distance."""
    if isinstance(comparison, Comparisons):
        parts = [with_degree(part, size) for part in comparison.parts]
        return Comparisons(comparison.join, tuple(filter(None, parts))) if all(parts) else None
    if isinstance(comparison, Order) and not comparison.or_equal and comparison.gap in (None, size):
        return Order(comparison.sense, comparison.cues, size, size is None, than=comparison.than)
    return comparison if isinstance(comparison, Distance) and size == comparison.gap else None


@rules.add("Comparison", "Order")
def order(plain: Order) -> Order:
    return plain


@rules.add("Comparison", "directly Comparison")
def directly(comparison: Comparison) -> Comparison | None:
    return with_degree(comparison, ONE_STEP)


@rules.add("Comparison", "somewhere Comparison")
def somewhere(comparison: Comparison) -> Comparison | None:
    return with_degree(comparison, None)


@rules.add("Comparison", "Gap Comparison")
def by_an_amount(size: Gap, comparison: Comparison) -> Comparison | None:
    return with_degree(comparison, size)


@rules.add("Comparison", "Ordinal Direction", cost=0.2)
def nth_in_a_direction(ordinal: tuple[int, Cues], way: Scaled) -> Order | None:
    """ "second to the left of" """
    steps = Quantity(0, 0, Form.NUMBER, Fraction(ordinal[0]), noun="place")
    return Order(*way, Gap((steps,))) if way[0].word in ("left", "right") else None


@rules.add("Comparison", "Next", "Near")
def next_to(cues: Cues) -> Distance:
    return Distance(ONE_STEP, cues)


@rules.add("Comparison", "Gap Apart", "Gap Apart Apart")
def so_far_from(size: Gap, cues: Cues, _again: object = None) -> Distance:
    return Distance(size, cues)


@rules.add("Comparison", "Differ by? Gap")
def differs_by(cues: Cues, size: Gap) -> Distance:
    return Distance(size, cues)


@rules.add("Comparison", "Within Gap of?")
def within(cues: Cues, size: Gap) -> Distance:
    return Distance(Gap(size.amounts, "<="), cues)


@rules.add("Comparison", "separatedby Gap")
def separated_by(size: Gap) -> Distance:
    return Distance(size, Cues(), between=True)


@rules.add("Comparison", "Bound? Times AsMuch than", "Bound? Times Comparative than")
def times_as_much(bound: Comparator | None, times: tuple[Fraction, Cues], way: Scaled) -> Ratio:
    return Ratio(times[0], *way, bound or "==")


@rules.add("Comparison", "Bound? Times of?", cost=0.6)
def times_the_amount_of(bound: Comparator | None, times: tuple[Fraction, Cues]) -> Ratio:
    return Ratio(times[0], SENSES["more"], times[1], bound or "==")


@rules.add("Comparison", "Same")
def the_same_as(_cues: object) -> Alike:
    return Alike(True)


@rules.add("Comparison", "different")
def different_from() -> Alike:
    return Alike(False)


@rules.add("Comparison", "Parity")
def parity(alike: bool) -> Alike:
    return Alike(alike, parity=True)


@rules.add("Comparison", "either? Comparison or Comparison")
def either_comparison(first: Comparison, second: Comparison) -> Comparison | None:
    if isinstance(first, Order) and isinstance(second, Order) and first.gap and not (second.gap or second.loose):
        second = replace(second, gap=first.gap)
    return None if isinstance(first, Comparisons) else Comparisons(Join.OR, (first, second))


@rules.add("Comparison", "either? Directly? Side or Comparison")
def either_side(direct: bool | None, side: Scaled, second: Comparison) -> Comparison | None:
    return either_comparison(Order(*side, ONE_STEP if direct else None), second)


@rules.add("Comparison", "Comparative or Comparative than")
def either_comparative(first: Scaled, second: Scaled) -> Comparison:
    return Comparisons(Join.OR, (comparative(first), comparative(second)))


@rules.add("Comparison", "Comparison comma? and|but Comparison comma?")
def both_comparisons(first: Comparison, second: Comparison) -> Comparison:
    return Comparisons(Join.AND, (_unbound(first), _unbound(second)))


def _unbound(comparison: Comparison) -> Comparison:
    return replace(comparison, loose=True) if isinstance(comparison, Order) else comparison


@rules.add("Directly", "directly")
def direct() -> bool:
    return True


@rules.add("Comparison", "Side Next")
def neighbour_on_a_side(side: Scaled, _cues: Cues) -> Order:
    return Order(*side, ONE_STEP)
