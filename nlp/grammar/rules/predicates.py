"""What is said of someone: "drinks tea", "is not the vet", "keeps bees but hates honey"."""

from cluework.nlp.grammar.meanings import (
    Counted,
    Group,
    Is,
    Join,
    Lacks,
    Link,
    Noun,
    Properties,
    Property,
    Reference,
    Related,
    Someone,
    both,
)
from cluework.nlp.grammar.rules.places import Scaled, extreme
from cluework.nlp.parsing.chart import Rules
from cluework.solver.grid import Value

rules = Rules()
Verb = tuple[Link, bool]  # and whether it is an auxiliary


def _is_plain(part: Property) -> bool:
    """A value or a place, or several side by side."""
    return isinstance(part, Is) or (isinstance(part, Properties) and not part.spoken and _is_plain(part.parts[-1]))


def _linked(part: Property, link: Link) -> Property:
    if link is Link.IS:
        return part
    if isinstance(part, Properties) and not part.spoken:
        return Properties(part.join, (_linked(part.parts[0], link), *part.parts[1:]), part.spoken)
    return Is(part.noun, link) if isinstance(part, Is) else part


def denial(part: Property) -> Property | None:
    """None where it is unclear how far the "not" reaches."""
    if isinstance(part, Properties) and not part.spoken and len(part.parts) > 1 and _is_owned(part.parts[-1]):
        rest = part.parts[0] if len(part.parts) == 2 else Properties(Join.AND, part.parts[:-1], spoken=False)
        return both(Lacks(rest), part.parts[-1], spoken=True)
    joined = isinstance(part, Properties) and part.spoken and part.join in (Join.AND, Join.NOR)
    counts = isinstance(part, Is) and isinstance(part.noun, Group) and part.noun.join in (Join.AND, Join.NOR)
    return None if joined or counts or isinstance(part, Lacks) else Lacks(part)


def _is_owned(part: Property) -> bool:
    return isinstance(part, Is) and isinstance(part.noun, Someone) and part.noun.owned


@rules.add("Property", "Someone", "Neither")
def being(noun: Noun) -> Is:
    return Is(noun)


@rules.add("Property", "Group")
def being_one_of(group: Group) -> Is | None:
    return Is(group) if group.join is not Join.AND else None


@rules.add("Property", "Group", cost=0.7)
def being_all_of(group: Group) -> Is | None:
    return Is(group) if group.join is Join.AND else None


@rules.add("Property", "one of Group")
def being_one_among(group: Group) -> Is:
    return Is(Counted("==", 1, group))


@rules.add("Property", "unlike|no Someone|Group")
def other_than(noun: Noun) -> Lacks:
    return Lacks(Is(noun))


@rules.add("Property", "Property Property", cost=0.3)
def side_by_side(first: Property, second: Property) -> Property | None:
    """ "tea in the red house", "to Rome before Bo" """
    return both(first, second) if _is_plain(first) and not isinstance(second, Properties) else None


@rules.add("Property", "Property Property", cost=1.0)
def after_a_comparison(first: Property, second: Property) -> Property | None:
    simple = not isinstance(first, Properties | Lacks) and not isinstance(second, Properties)
    return both(first, second) if simple and not _is_plain(first) else None


@rules.add("Property", "both? Property comma? and|but Property")
def parallel_comparisons(first: Property, second: Property) -> Property | None:
    last = first.parts[-1] if isinstance(first, Properties) and first.join is Join.AND else first
    alike = not isinstance(last, Is | Lacks | Properties) and not isinstance(second, Is | Lacks | Properties)
    return both(first, second, spoken=True) if alike else None


@rules.add("Property", "Either? Property comma? or Property Ending?")
def either_property(either: bool | None, first: Property, second: Property, rider: Join | None) -> Property | None:
    if isinstance(first, Is | Lacks) and isinstance(second, Is):
        return None  # a group of nouns says the same
    if any(isinstance(part, Properties) and part.spoken for part in (first, second)):
        return None
    return Properties(rider or (Join.EITHER if either else Join.OR), (first, second))


@rules.add("Property", "neither Property comma? nor Property")
def neither_property(first: Property, second: Property) -> Property | None:
    return None if isinstance(first, Is) and isinstance(second, Is) else Properties(Join.NOR, (first, second))


@rules.add("Predicate", "Verb Property")
def verb_phrase(verb: Verb, part: Property) -> Property:
    return _linked(part, verb[0])


@rules.add("Predicate", "Verb kin Noun", "Verb Someone kin")
def kin_of(_verb: Verb, other: Noun) -> Property:
    return Is(other, Link.KIN)


@rules.add("Predicate", "Verb not Property", "not Verb Property")
def denied(verb: Verb, part: Property) -> Property | None:
    return denial(_linked(part, verb[0]))


@rules.add("Predicate", "Verb? denies Property")
def denied_by_verb(_verb: Verb | None, part: Property) -> Property | None:
    if isinstance(part, Is) and isinstance(part.noun, Group) and part.noun.join is Join.AND:
        return Is(Group(Join.NOR, part.noun.members))  # "hates tea and milk"
    return denial(part)


@rules.add("Predicate", "Verb no Property", cost=0.1)
def has_no(_verb: Verb, part: Property) -> Property | None:
    """ "has no neighbour who skis" """
    return None if isinstance(part, Is) else denial(part)


@rules.add("Predicate", "Doing Property?")
def value_as_verb(doing: Someone, rest: Property | None) -> Property:
    return both(Is(doing), rest) if rest else Is(doing)


@rules.add("Predicate", "Won")
def won(end: Scaled) -> Property:
    return Is(extreme(end))


@rules.add("Predicate", "Property", cost=0.5)
def comparison_without_verb(part: Property) -> Property | None:
    return part if not _is_plain(part) and not isinstance(part, Lacks) else None


@rules.add("Predicate", "Property", cost=1.5)
def without_verb(part: Property) -> Property:
    return Properties(Join.AND, (part,), spoken=False) if isinstance(part, Is) else part


def _is_verbless(part: Property) -> bool:
    return isinstance(part, Properties) and len(part.parts) == 1


@rules.add("Predicate", "not Property", cost=1.0)
def denied_without_verb(part: Property) -> Property | None:
    return denial(part)


@rules.add("Predicate", "Predicate and|but Predicate")
@rules.add("Predicates", "Predicates comma|semi and|but Predicate")
def and_predicate(first: Property, second: Property) -> Property | None:
    """In "admired the hat but did not buy it" only the denial is about the grid."""
    if _is_verbless(second):
        return None  # The rules that take a property know when that is safe.
    denied = second.property if isinstance(second, Lacks) else None
    points_back = isinstance(denied, Is) and getattr(denied.noun, "anchor", None) in (Reference.IT, Reference.THEY)
    if points_back and isinstance(first, Is) and first.link is Link.DOES:
        return Lacks(first)
    return both(first, second, spoken=True)


@rules.add("Predicates", "Predicates comma Predicate", cost=0.2)
def listed_predicate(first: Property, second: Property) -> Property:
    return both(first, second, spoken=True)


@rules.add("Predicate", "Predicate but Property", cost=0.5)
@rules.add("Predicates", "Predicates comma but? Property", cost=0.5)
def but_rather(first: Property, second: Property) -> Property:
    return both(first, second, spoken=True)


@rules.add("Predicate", "Predicate and Property", cost=0.5)
@rules.add("Predicates", "Predicates comma and Property", cost=0.5)
def and_also(first: Property, second: Property) -> Property | None:
    """ "Does not drink tea and milk" may deny both, or only the two together."""
    unclear = isinstance(first, Lacks) and isinstance(first.property, Is) and isinstance(second, Is)
    return None if unclear else both(first, second, spoken=True)


@rules.add("Predicate", "Predicate and|but not Property", cost=0.1)
@rules.add("Predicates", "Predicates comma|semi and|but? not Property", cost=0.1)
def but_not(first: Property, second: Property) -> Property | None:
    if isinstance(first, Related) and isinstance(second, Is) and _are_alike(first.noun, second.noun):
        second = Related(first.comparison, second.noun)  # "beat Ann but not Bo"
    lacking = denial(second)
    return lacking and both(first, lacking, spoken=True)


def _are_alike(first: Noun, second: Noun) -> bool:
    ours, theirs = (getattr(noun, "anchor", None) for noun in (first, second))
    return isinstance(ours, Value) and isinstance(theirs, Value) and ours.category == theirs.category


@rules.add("Predicate", "Predicate nor Predicate", "Predicate nor Property")
@rules.add("Predicates", "Predicates comma|semi nor Predicate|Property")
def nor_predicate(first: Property, second: Property) -> Property | None:
    last = first.parts[-1] if isinstance(first, Properties) else first
    lacking = denial(second)
    return lacking and both(first, lacking, spoken=True) if isinstance(last, Lacks) else None


@rules.add("Predicate", "Either? Predicate comma? or Predicate Ending?", cost=0.1)
def either_predicate(either: bool | None, first: Property, second: Property, rider: Join | None) -> Property | None:
    if isinstance(first, Lacks) and not (either or rider or isinstance(second, Lacks)):
        return None  # "does not ski or keep bees" denies both
    if any(isinstance(part, Properties) and part.spoken for part in (first, second)) and not either:
        return None
    return Properties(rider or (Join.EITHER if either else Join.OR), (first, second))


@rules.add("Predicate", "neither Predicate comma? nor Predicate", cost=0.1)
def neither_predicate(first: Property, second: Property) -> Property:
    return Properties(Join.NOR, (first, second))


@rules.add("Predicates", "Predicate")
def predicates(predicate: Property) -> Property:
    return predicate


@rules.add("Predicate", "Verb comma? and|but Predicate", "Predicate comma? and|but Verb", cost=0.9)
def idle_verb(first: Verb | Property, second: Verb | Property) -> Property | None:
    """ "loves a long walk and lives next to Bo": the walk is no value."""
    said = second if isinstance(first, tuple) else first
    return None if isinstance(said, tuple) else said


@rules.add("Predicate", "Verb Property another", cost=0.2)
def left_to_another(_verb: Verb, part: Property) -> Property | None:
    """ "leaves the cooking to someone else" """
    return denial(part)
