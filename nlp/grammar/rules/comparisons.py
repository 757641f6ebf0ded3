"""How two rows stand to each other: "left of", "two years older than", "next to", "twice as heavy as", "between"."""

from dataclasses import replace
from fractions import Fraction

from nlp.chart import Rules
from nlp.grammar.meanings import (
    Alike,
    Between,
    Bounded,
    Comparison,
    Comparisons,
    Counted,
    Cues,
    Distance,
    Gap,
    Group,
    Is,
    Join,
    Noun,
    Order,
    Properties,
    Property,
    Ratio,
    Reference,
    Related,
    Someone,
    both,
    described,
)
from nlp.grammar.senses import SENSES, Sense
from nlp.quantities import Form, Quantity
from solver.relations import Comparator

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


def _with_degree(comparison: Comparison, size: Gap | None) -> Comparison | None:
    """So far apart; or with no gap, any distance."""
    if isinstance(comparison, Comparisons):
        parts = [_with_degree(part, size) for part in comparison.parts]
        return Comparisons(comparison.join, tuple(filter(None, parts))) if all(parts) else None
    if isinstance(comparison, Order) and not comparison.or_equal and comparison.gap in (None, size):
        return Order(comparison.sense, comparison.cues, size, size is None, than=comparison.than)
    return comparison if isinstance(comparison, Distance) and size == comparison.gap else None


@rules.add("Comparison", "Order")
def order(plain: Order) -> Order:
    return plain


@rules.add("Comparison", "directly Comparison")
def directly(comparison: Comparison) -> Comparison | None:
    return _with_degree(comparison, ONE_STEP)


@rules.add("Comparison", "somewhere Comparison")
def somewhere(comparison: Comparison) -> Comparison | None:
    return _with_degree(comparison, None)


@rules.add("Comparison", "Gap Comparison")
def by_an_amount(size: Gap, comparison: Comparison) -> Comparison | None:
    return _with_degree(comparison, size)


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


@rules.add("Property", "Comparison Noun")
def compared(comparison: Comparison, other: Noun) -> Related:
    return Related(comparison, other)


@rules.add("Property", "Comparison Verb Noun", "Comparison Noun Verb", cost=0.3)
def compared_with_verb(comparison: Comparison, first: object, second: object) -> Related | None:
    """ "higher than does Ann", "before Ann did" """
    other, inverted = (second, True) if isinstance(first, tuple) else (first, False)
    fits = isinstance(comparison, Order) and (
        comparison.than or not inverted or comparison.sense.word in ("before", "after")
    )
    return Related(comparison, other) if fits and isinstance(other, Someone | Group) else None


@rules.add("Property", "Comparison Someone Verb Property", cost=0.7)
def compared_with_clause(comparison: Comparison, other: Someone, _verb: object, rest: Property) -> Related | None:
    """ "before Ann flew to Rome" """
    in_time = isinstance(comparison, Order) and comparison.sense.word in ("before", "after")
    return Related(comparison, described(other, rest)) if in_time and isinstance(rest, Is) else None


@rules.add("Property", "Comparison Noun by Gap")
def compared_by(comparison: Comparison, other: Noun, size: Gap) -> Related | None:
    sized = _with_degree(comparison, size)
    return Related(sized, other) if sized else None


@rules.add("Property", "separates Someone by Gap")
def separated_from(other: Someone, size: Gap) -> Related:
    return Related(Distance(size, Cues(), between=True), other)


@rules.add("Property", "Gap? Comparative Someone than Noun", cost=0.5)
def compared_in_something(size: Gap | None, way: Scaled, thing: Someone, other: Noun) -> Properties | None:
    """ "paid more for the lamp than Bo" """
    if way[0].word in ("far", "close", "near"):
        return None
    return both(Is(thing), Related(Order(*way, size, loose=True, than=True), other))


@rules.add("Property", "Order Amount", cost=0.6)
def beyond_a_number(plain: Order, amount: Quantity) -> Bounded:
    return Bounded(plain, amount)


@rules.add("Property", "Bound Amount", cost=0.7)
def at_least_a_number(bound: Comparator, amount: Quantity) -> Bounded | None:
    sense = SENSES["numbered"] if bound[0] == ">" else SENSES["numbered"].opposite()
    cues = Cues(frozenset([amount.noun]))
    return Bounded(Order(sense, cues, or_equal=bound[-1] == "="), amount) if bound != "==" else None


@rules.add("Property", "Amount Limit")
def a_number_or_more(amount: Quantity, limit: Comparator) -> Bounded | None:
    return at_least_a_number(limit, amount)


@rules.add("Property", "Someone owns Directly? Side Next?", "Owner Directly? Side Next?")
def on_someones_side(other: Someone, direct: bool | None, side: Scaled, neighbour: Cues | None) -> Related:
    return Related(Order(*side, ONE_STEP if direct or neighbour else None), other)


@rules.add("Property", "Someone owns directly? Next", "Owner directly? Next")
def someones_neighbour(other: Someone, cues: Cues) -> Related:
    return Related(Distance(ONE_STEP, cues), other)


@rules.add("Comparison", "Side Next")
def neighbour_on_a_side(side: Scaled, _cues: Cues) -> Order:
    return Order(*side, ONE_STEP)


@rules.add("Property", "Property comma? Owner Directly? Side")
def on_their_side(placed: Property, _owner: Someone, direct: bool | None, side: Scaled) -> Related | None:
    """ "next to Ann, on her left" """
    if not isinstance(placed, Related):
        return None
    order = Order(*side, ONE_STEP if direct else None, loose=True)
    repeats = isinstance(placed.comparison, Order) and placed.comparison.sense == side[0] and not direct
    return placed if repeats else Related(Comparisons(Join.AND, (placed.comparison, order)), placed.noun)


@rules.add("Predicate", "Verb Someone Owner Directly? Side", cost=0.1)
def has_on_their_side(_verb: object, other: Someone, _own: Someone, direct: bool | None, side: Scaled) -> Related:
    """ "has Ann on his left" """
    return Related(Order(side[0].opposite(), side[1], ONE_STEP if direct else None), other)


@rules.add("Property", "Degree? Between Group Ordering?")
def between(degree: str | None, cues: Cues, group: Group, in_order: bool | None) -> Between | None:
    if group.join is not Join.AND or len(group.members) != 2:
        return None
    first, second = group.members
    return Between(first, second, cues, None if degree is None else degree == "directly", bool(in_order))


@rules.add("Property", "Flanked Group Ordering?")
def flanked_by(cues: Cues, group: Group, in_order: bool | None) -> Between | None:
    return between("directly", cues, group, in_order)


@rules.add("Degree", "directly")
def adjacent_degree() -> str:
    return "directly"


@rules.add("Degree", "somewhere")
def loose_degree() -> str:
    return "somewhere"


@rules.add("Ordering", "comma? InOrder", "open InOrder close")
def in_that_order(_marker: bool) -> bool:
    return True


@rules.add("Predicate", "Verb Someone oneside of? Named? comma? and Someone otherside")
def with_one_on_each_side(_verb: object, first: Someone, _own: object, second: Someone) -> Between:
    return Between(first, second, Cues(), adjacent=True)


@rules.add("Property", "Gap? Comparative", cost=0.9)
def compared_with_the_other(size: Gap | None, way: Scaled) -> Related:
    """ "Ann and Bo are neighbours, and Bo is older." """
    return Related(Order(*way, size, loose=True, than=True), Someone(Reference.OTHER))


@rules.add("Property", "Order Count of", cost=0.1)
def compared_with_so_many(plain: Order, number: tuple[Comparator, int]) -> Related:
    """ "heavier than only two of the parcels" """
    return Related(replace(plain, loose=True), Counted(*number, Someone(definite=False), others=True))
