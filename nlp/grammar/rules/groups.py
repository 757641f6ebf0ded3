"""Statements about several at once: "of A and B, one ...", "respectively", roll calls, "two houses between"."""

from dataclasses import replace
from fractions import Fraction

from cluework.nlp.grammar.meanings import (
    Alike,
    Clause,
    Comparison,
    Comparisons,
    Counted,
    Cues,
    Denial,
    Distance,
    Gap,
    Group,
    Is,
    Join,
    Mutual,
    Order,
    Property,
    Reference,
    Related,
    Shared,
    Someone,
    Statement,
    Statements,
    Total,
)
from cluework.nlp.grammar.rules.nouns import ANYONE
from cluework.nlp.parsing.chart import Rules
from cluework.nlp.text.quantities import Form, Quantity
from cluework.solver.relations import Comparator

rules = Rules()
NOTHING = Gap((Quantity(0, 0, Form.NUMBER, Fraction(0)),))


def _is_plural(subject: Group | Someone) -> bool:
    return subject.join is Join.AND if isinstance(subject, Group) else subject.anchor is Reference.THEY


@rules.add("Among", "of|Between? Group comma|semi?")
def among(group: Group) -> Group | None:
    return Group(Join.AND, group.members) if group.join in (Join.AND, Join.OR) else None


@rules.add("Shares", "one Predicate|Property")
def one_share(share: Property) -> tuple[Property, ...]:
    return (share,)


@rules.add("Shares", "Shares Separator one|other|someone Predicate|Property")
def another_share(shares: tuple[Property, ...], _separator: bool, share: Property) -> tuple[Property, ...]:
    return *shares, share


@rules.add("Separator", "comma|semi? and|but", "comma|semi")
def separator() -> bool:
    return True


@rules.add("Statement", "Among Shares")
def one_and_the_other(group: Group, shares: tuple[Property, ...]) -> Statement | None:
    if len(shares) == 1:
        return Clause(Counted("==", 1, group), shares[0])
    return Shared(group, shares) if len(shares) <= len(group.members) else None


@rules.add("Statement", "one of Group Predicate Separator other Predicate|Property")
def one_of_them_and_the_other(group: Group, first: Property, _separator: bool, second: Property) -> Statement | None:
    return Shared(Group(Join.AND, group.members), (first, second)) if len(group.members) == 2 else None


@rules.add("Statement", "Among Count Predicate", cost=0.2)
def so_many_among(group: Group, number: tuple[Comparator, int], predicate: Property) -> Statement:
    return Clause(Counted(*number, group), predicate)


@rules.add("Statement", "Among neither|nobody Predicate")
def none_among(group: Group, predicate: Property) -> Statement:
    return Clause(Counted("==", 0, group), predicate)


@rules.add("AnyOrder", "comma|open? but? anyorder comma|close?")
def any_order() -> bool:
    return True


@rules.add(
    "Statement",
    "Group Verb Group",
    "anyorder comma? Group Verb Group",
)
def in_some_order(subjects: Group, _verb: object, objects: Group) -> Statement | None:
    fits = subjects.join is objects.join is Join.AND and len(subjects.members) == len(objects.members)
    return Shared(subjects, tuple(map(Is, objects.members))) if fits else None


@rules.add("Statement", "Group Verb AnyOrder Group")
def in_some_order_inside(subjects: Group, verb: object, _marker: bool, objects: Group) -> Statement | None:
    return in_some_order(subjects, verb, objects)


@rules.add("Statement", "Group Verb Group AnyOrder")
def in_some_order_after(subjects: Group, verb: object, objects: Group, _marker: bool) -> Statement | None:
    return in_some_order(subjects, verb, objects)


@rules.add("Statement", "Group Verb Group Ordering")
def respectively(subjects: Group, verb: object, objects: Group, _marker: bool) -> Statement | None:
    pairs = zip(subjects.members, objects.members, strict=False)
    clauses = tuple(Clause(subject, Is(thing)) for subject, thing in pairs)
    return in_some_order(subjects, verb, objects) and Statements(Join.AND, clauses)


@rules.add("Statement", "Group Verb Ordering comma? Group")
def respectively_inside(subjects: Group, verb: object, marker: bool, objects: Group) -> Statement | None:
    return respectively(subjects, verb, objects, marker)


@rules.add("Statement", "Amount of? Verb? AnyOrder? semi? Group")
def roll_call(amount: Quantity, _verb: object, _marker: object, group: Group) -> Statement | None:
    """ "The three winners were Ann, the vet and the one in red." """
    counts_them = amount.number == len(group.members) and not amount.unit and group.join is Join.AND
    return Mutual(group, Alike(False)) if counts_them else None


@rules.add("Statement", "Group Verb Amount", cost=0.5)
def roll_call_reversed(group: Group, verb: object, amount: Quantity) -> Statement | None:
    return roll_call(amount, verb, None, group)


@rules.add("Statement", "Group both Verb", "Group Verb both|together", cost=1.0)
def both_of_them(group: Group, _verb: object) -> Statement | None:
    """Whatever they both do, they are two."""
    return Mutual(group, Alike(False)) if group.join is Join.AND else None


@rules.add("Mutual", "Comparison eachother?")
def symmetric(comparison: Comparison) -> Comparison | None:
    return comparison if isinstance(comparison, Distance | Alike) else None


@rules.add("Mutual", "Amount different")
def so_many_different(_amount: Quantity) -> Comparison:
    return Alike(False)


@rules.add("Statement", "Group|Someone Verb? Not? Mutual AnyOrder?")
def mutual(
    subject: Group | Someone, _verb: object, denied: bool | None, comparison: Comparison, _marker: object
) -> Statement | None:
    if not _is_plural(subject):
        return None
    if denied and comparison == Alike(True):
        return Mutual(subject, Alike(False))
    if denied and isinstance(subject, Group) and len(subject.members) > 2:
        return None
    return Denial(Mutual(subject, comparison)) if denied else Mutual(subject, comparison)


@rules.add("Statement", "Differ Between Group Verb Gap", cost=0.0)
def difference_between(cues: Cues, _between: Cues, group: Group, _verb: object, size: Gap) -> Statement | None:
    return Mutual(group, Distance(size, cues)) if _is_plural(group) else None


@rules.add("Not", "not")
def negation() -> bool:
    return True


@rules.add("Space", "Gap")
def space(size: Gap) -> Gap:
    return size


@rules.add("Space", "no|nobody")
def no_space() -> Gap:
    return NOTHING


@rules.add("Statement", "narrator? Verb? Space Verb? Between Group|Named")
def so_many_between(_there: object, size: Gap, _verb: object, cues: Cues, group: Group | Someone) -> Statement | None:
    is_pair = group.join is Join.AND and len(group.members) == 2 if isinstance(group, Group) else _is_plural(group)
    return Mutual(group, Distance(size, cues, between=True)) if is_pair else None


@rules.add("Statement", "Between Group comma? narrator? Verb Space")
def between_them_so_many(cues: Cues, group: Group, verb: object, size: Gap) -> Statement | None:
    return so_many_between(None, size, verb, cues, group)


@rules.add("Statement", "Group Verb Space Between Named")
def with_so_many_between_them(group: Group, verb: object, size: Gap, cues: Cues, them: Someone) -> Statement | None:
    return so_many_between(None, size, verb, cues, group) if them.anchor is Reference.THEY else None


@rules.add("Statement", "Space separates Group")
def so_many_separate(size: Gap, group: Group) -> Statement | None:
    return so_many_between(None, size, None, Cues(), group)


@rules.add("Statement", "Space separates Someone Someone", cost=0.1)
def so_many_separate_from(size: Gap, first: Someone, second: Someone) -> Statement | None:
    return so_many_between(None, size, None, Cues(), Group(Join.AND, (first, second)))


@rules.add("Statement", "Total comma|of? Group Verb Gap")
def total_first(cues: Cues, group: Group, _verb: object, size: Gap) -> Statement | None:
    fits = group.join is Join.AND and len(size.amounts) == 1
    return Total(group, size.amounts[0], cues, size.comparator) if fits else None


@rules.add("Statement", "Group Verb? Total of? Verb? Gap")
def total_inside(group: Group, _verb: object, cues: Cues, verb: object, size: Gap) -> Statement | None:
    return total_first(cues, group, verb, size)


@rules.add("Statement", "Group Verb Gap Total")
def total_last(group: Group, verb: object, size: Gap, cues: Cues) -> Statement | None:
    return total_first(cues, group, verb, size)


@rules.add("Statement", "Count Verb? Property", cost=0.3)
def so_many_are_placed(number: tuple[Comparator, int], verb: object, place: Property) -> Statement | None:
    """ "Only one runner beat Ann", "Two people stand behind Bo" """
    order = place.comparison if isinstance(place, Related) else None
    if not isinstance(place, Related) or not isinstance(order, Order) or order.gap:
        return None
    is_clause = verb or order.sense.word in ("good", "bad")
    return Clause(Counted(*number, ANYONE), Related(replace(order, loose=True), place.noun)) if is_clause else None


@rules.add("Statement", "narrator Verb Count Property", cost=0.2)
def there_are_so_many_placed(verb: object, number: tuple[Comparator, int], place: Property) -> Statement | None:
    return so_many_are_placed(number, verb, place)


@rules.add("Property", "Property comma|and? Verb? Space Verb? Between Named?", cost=0.1)
def with_so_many_between(
    placed: Property, _there: object, size: Gap, _verb: object, cues: Cues, them: Someone | None
) -> Property | None:
    """ "left of Bo, with two seats between them" """
    if (
        not isinstance(placed, Related)
        or not isinstance(placed.comparison, Order)
        or (them and them.anchor is not Reference.THEY)
    ):
        return None
    parts = replace(placed.comparison, loose=True), Distance(size, cues, between=True)
    return Related(Comparisons(Join.AND, parts), placed.noun)


@rules.add("Statement", "only Someone|Group Predicate")
def only_they(subject: Someone | Group, predicate: Property) -> Statement | None:
    """ "Only Ann is taller than Bo" also says that nobody else is."""
    if not isinstance(predicate, Related):
        return Clause(subject, predicate)
    number = len(subject.members) if isinstance(subject, Group) else 1
    return Statements(Join.AND, (Clause(subject, predicate), Clause(Counted("==", number, ANYONE), predicate)))
