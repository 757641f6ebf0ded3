"""Noun phrases: "the red house", "the one who keeps bees", "Ann, the vet,", "either Ann or Bo"."""

from cluework.nlp.grammar.meanings import (
    Between,
    Counted,
    Group,
    Is,
    Join,
    Lacks,
    Noun,
    Order,
    Properties,
    Property,
    Reference,
    Related,
    Someone,
    described,
)
from cluework.nlp.parsing.chart import Rules
from cluework.nlp.text.quantities import Form, Quantity
from cluework.solver.grid import Value
from cluework.solver.relations import Comparator

rules = Rules()
ANYONE = Someone(definite=False)


@rules.add("Someone", "Named", "Spot")
def value(someone: Someone) -> Someone:
    return someone


@rules.add("Named", "Named Tied")
def compound(first: Someone, second: Someone) -> Someone:
    return Someone(first.anchor, (*first.properties, Is(second)), first.definite, second.personal)


@rules.add("Someone", "Spot Named", "Named Spot", cost=0.3)
def placed_value(first: Someone, second: Someone) -> Someone:
    return described(first, Is(second))


@rules.add("Someone", "OneWho Relative", "OneWho Someone Verb", "OneWho Aside")
def the_one_who(head: Someone, description: Property | Someone, _verb: object = None) -> Someone:
    return described(head, Is(description) if isinstance(description, Someone) else description)


@rules.add("Relative", "Predicate")
def relative_clause(predicate: Property) -> Property:
    return predicate


@rules.add("Relative", "Someone Verb Property", cost=0.5)
def relative_with_subject(subject: Someone, _verb: object, rest: Property) -> Property | None:
    """ "the day on which Ann flew to Rome" """
    return Properties(Join.AND, (Is(subject), rest), spoken=False) if isinstance(rest, Is) else None


@rules.add("Someone", "Someone who Relative", "Someone and|but who Relative")
def restricted(someone: Someone, description: Property) -> Someone:
    return described(someone, description)


@rules.add("Someone", "Someone who Someone Verb", cost=0.2)
def restricted_by_subject(someone: Someone, subject: Someone, _verb: object) -> Someone:
    return described(someone, Is(subject))


@rules.add("Someone", "OneWho Someone", cost=0.7)
def the_one_where(head: Someone, other: Someone) -> Someone:
    return described(head, Is(other))


@rules.add("Someone", "Someone Someone Verb", cost=0.9)
def restricted_without_that(someone: Someone, subject: Someone, _verb: object) -> Someone:
    return described(someone, Is(subject))


@rules.add("Aside", "comma|semi who Predicates comma|semi?", "comma? open who Predicates close")
def relative_aside(predicate: Property) -> Property:
    return predicate


@rules.add("Aside", "comma who Someone Verb NotSo? comma?", "open who Someone Verb NotSo? close", cost=0.1)
def aside_with_subject(subject: Someone, _verb: object, denied: bool | None) -> Property:
    """ "(which Ann didn't buy)" """
    return Lacks(Is(subject)) if denied else Is(subject)


@rules.add("Aside", "open Someone close")
def bracketed_name(someone: Someone) -> Property:
    return Is(someone)


@rules.add("Aside", "open not Someone close", "comma not Someone comma")
def bracketed_denial(someone: Someone) -> Property:
    return Lacks(Is(someone))


@rules.add("Aside", "comma Someone comma", cost=0.5)
def apposition(someone: Someone) -> Property | None:
    return None if isinstance(someone.anchor, Reference) else Is(someone)


@rules.add("Someone", "Someone Aside")
def with_aside(someone: Someone, aside: Property) -> Someone:
    """An aside is asserted whatever the rest of the sentence denies."""
    known = someone.definite or someone.anchor is not None
    return Someone(someone.anchor, (*someone.properties, aside), known, someone.personal, someone.calling)


@rules.add("Someone", "Someone Property", cost=0.6)
def modified(someone: Someone, modifier: Property) -> Someone | None:
    pronoun = isinstance(modifier, Is) and isinstance(getattr(modifier.noun, "anchor", None), Reference)
    if isinstance(modifier, Properties) or pronoun or isinstance(someone.anchor, Reference) or someone.bare:
        return None
    return None if isinstance(modifier, Is) and isinstance(modifier.noun, Group) else described(someone, modifier)


@rules.add("Someone", "Property", cost=0.8)
def the_one_placed(placement: Property) -> Someone | None:
    """ "the house next to the inn" """
    is_equative = (
        isinstance(placement, Related) and isinstance(placement.comparison, Order) and placement.comparison.or_equal
    )
    return Someone(None, (placement,)) if isinstance(placement, Related | Between) and not is_equative else None


@rules.add("Someone", "someone|another")
def anyone() -> Someone:
    return ANYONE


@rules.add("Someone", "someone of? Someone")
def one_of_a_kind(kind: Someone) -> Someone | None:
    """ "one of the girls" """
    return Someone(None, kind.properties, False, kind.personal) if kind.anchor is None else None


@rules.add("Series", "Someone semi Someone", cost=0.2)
@rules.add("Series", "Someone comma Someone")
def series(first: Someone, second: Someone) -> tuple[Someone, ...]:
    return first, second


@rules.add("Series", "Series comma|semi Someone")
def longer_series(members: tuple[Someone, ...], last: Someone) -> tuple[Someone, ...]:
    return *members, last


def _members(first: Someone | tuple[Someone, ...], last: Someone) -> tuple[Someone, ...]:
    return (*first, last) if isinstance(first, tuple) else (first, last)


@rules.add("Group", "both? Someone and Someone", "Series comma|semi? and Someone")
def and_group(first: Someone | tuple[Someone, ...], last: Someone) -> Group:
    return Group(Join.AND, _members(first, last))


@rules.add("Group", "Someone comma and Someone", cost=0.5)
def and_group_with_comma(first: Someone, last: Someone) -> Group:
    return Group(Join.AND, (first, last))


@rules.add("Group", "Series", cost=1.0)
def bare_group(members: tuple[Someone, ...]) -> Group | None:
    return Group(Join.AND, members) if len(members) > 2 else None


@rules.add("Alternatives", "Someone|Series comma? or Someone")
def alternatives(first: Someone | tuple[Someone, ...], last: Someone) -> tuple[Someone, ...]:
    return _members(first, last)


@rules.add("Alternatives", "Alternatives comma? or Someone")
def further_alternative(members: tuple[Someone, ...], last: Someone) -> tuple[Someone, ...]:
    return *members, last


@rules.add("Group", "Either? Alternatives Ending?")
def or_group(either: bool | None, members: tuple[Someone, ...], rider: Join | None) -> Group:
    return Group(rider or (Join.EITHER if either else Join.OR), members)


@rules.add("Group", "Someone andor Someone")
def and_or_group(first: Someone, second: Someone) -> Group:
    return Group(Join.OR_BOTH, (first, second))


@rules.add("Either", "either")
def either() -> bool:
    return True


@rules.add("Ending", "comma? Rider", "open Rider close")
def rider(join: Join) -> Join:
    return join


@rules.add("Neither", "neither Someone|Series comma? nor|or Someone")
def neither(first: Someone | tuple[Someone, ...], last: Someone) -> Group:
    return Group(Join.NOR, _members(first, last))


@rules.add("Neither", "Neither comma? nor Someone")
def nor_another(group: Group, last: Someone) -> Group:
    return Group(Join.NOR, (*group.members, last))


@rules.add("Noun", "Someone", "Group", "Neither")
def noun(phrase: Noun) -> Noun:
    return phrase


@rules.add("Count", "Bound? Amount Limit?")
def count(bound: Comparator | None, amount: Quantity, limit: Comparator | None) -> tuple[Comparator, int] | None:
    whole = amount.form is Form.NUMBER and not amount.unit and amount.number.denominator == 1
    return (bound or limit or "==", int(amount.number)) if whole else None


@rules.add("Noun", "Count of Group")
def so_many_of(number: tuple[Comparator, int], group: Group) -> Counted:
    return Counted(*number, group)


@rules.add("Noun", "Count of? Someone", cost=0.5)
def so_many_who(number: tuple[Comparator, int], kind: Someone) -> Counted | None:
    return Counted(*number, kind) if kind.anchor is None and number != ("==", 1) else None


@rules.add("Noun", "Count of? others|other Named?")
def so_many_others(number: tuple[Comparator, int], kind: Someone | None) -> Counted | None:
    return Counted(*number, kind or ANYONE, others=True) if kind is None or kind.anchor is None else None


@rules.add("Noun", "every of? others|other", "everyother", "others")
def all_the_others() -> Counted:
    return Counted("==", None, ANYONE, others=True)


@rules.add("Noun", "nobody|no of? Someone|Group?", "neither of Someone|Group", cost=0.1)
def nobody(among: Someone | Group | None) -> Counted:
    return Counted("==", 0, among or ANYONE)


@rules.add("Noun", "nobody who Relative")
def nobody_who(description: Property) -> Counted:
    return Counted("==", 0, described(ANYONE, description))


@rules.add("Noun", "every|both of? Someone|Group", cost=0.2)
def everyone(among: Someone | Group) -> Counted | None:
    return Counted("==", None, among) if isinstance(among, Group) or among.anchor is None else None


@rules.add("Noun", "every who? Relative")
def everyone_who(description: Property) -> Counted:
    return Counted("==", None, described(ANYONE, description))


@rules.add("Noun", "other Count")
def the_other_so_many(_number: object) -> Counted:
    return all_the_others()


@rules.add("NotSo", "notso")
def not_so() -> bool:
    return True


@rules.add("Someone", "Someone who|OneWho Verb", cost=0.8)
def idle_description(someone: Someone, _verb: object) -> Someone | None:
    """ "the hat that she bought" adds nothing to the hat."""
    return someone if isinstance(someone.anchor, Value) else None
