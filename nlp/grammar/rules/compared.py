"""What a comparison says of someone: "left of Bo", "on Ann's right", "over $30", "between Ann and Bo"."""

from dataclasses import replace

from cluework.nlp.english.senses import SENSES
from cluework.nlp.grammar.meanings import (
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
    Reference,
    Related,
    Someone,
    both,
    described,
)
from cluework.nlp.grammar.rules.comparisons import ONE_STEP, Scaled, with_degree
from cluework.nlp.parsing.chart import Rules
from cluework.nlp.text.quantities import Quantity
from cluework.solver.relations import Comparator

rules = Rules()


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
    sized = with_degree(comparison, size)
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


@rules.add("Property", "Property comma|open? and? besideboth close?")
def beside_both(placed: Property) -> Between | None:
    return replace(placed, adjacent=True) if isinstance(placed, Between) else None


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
