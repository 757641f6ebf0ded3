"""Nouns and predicates joined by "and", "but", "or" and "nor"."""

from dataclasses import replace

from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.links import Is, Link, Verb, linked, verb_phrase
from cluework.nlp.grammar.constructions.negation import denial
from cluework.nlp.grammar.constructions.order import Comparisons
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.meanings import (
    Comparison,
    Denial,
    Group,
    Join,
    Lacks,
    Noun,
    Properties,
    Property,
    Reference,
    Someone,
    Statement,
    Story,
    both,
)
from cluework.nlp.text.tokens import Term
from cluework.solver.grid import Value

rules = Construction()
rules.add_words(
    {
        "even though|so": Term("but"),
        "and|&|plus": Term("and"),
        "as well as": Term("and"),
        "but|yet|whereas|although|because": Term("but"),
        "while|whilst|though|so|since": Term("but", skip=0.7),
        "or else?": Term("or"),
        "nor": Term("nor"),
        "either": Term("either"),
        "neither": Term("neither"),
        "both": Term("both", skip=0.1),
        "and / or": Term("andor"),
        "but? not both": Term("Rider", Join.NOT_BOTH),
        "but never both": Term("Rider", Join.NOT_BOTH),
        "or|and possibly|perhaps|maybe? both": Term("Rider", Join.OR_BOTH),
        "possibly|perhaps|maybe both": Term("Rider", Join.OR_BOTH),
    }
)


@rules.add("Series", "Someone|Couple semi Someone|Couple", cost=0.2)
@rules.add("Series", "Someone|Couple comma Someone|Couple")
def series(first: Someone, second: Someone) -> tuple[Someone, ...]:
    return first, second


@rules.add("Series", "Series comma|semi Someone|Couple")
def longer_series(members: tuple[Someone, ...], last: Someone) -> tuple[Someone, ...]:
    return *members, last


def _members(first: Someone | tuple[Someone, ...], last: Someone) -> tuple[Someone, ...]:
    return (*first, last) if isinstance(first, tuple) else (first, last)


@rules.add("Group", "both Someone and Someone")
def both_group(first: Someone, last: Someone) -> Group:
    return Group(Join.AND, (first, last), each=True)


def _are_unlike(first: Someone | tuple[Someone, ...], last: Someone) -> bool:
    """In "the man who has red hair and blue eyes", the eyes are no second subject."""
    if isinstance(first, Someone) and first.is_open_ended:
        return True
    is_described = isinstance(first, Someone) and first.personal and first.anchor is None and bool(first.properties)
    is_described = is_described or (isinstance(first, Someone) and first.is_by_a_thing)
    return is_described and not (last.personal or last.definite)


@rules.add("Group", "Someone and Someone", "Series comma|semi? and Someone", "Series comma|semi and Couple")
def and_group(first: Someone | tuple[Someone, ...], last: Someone) -> Group | None:
    return None if _are_unlike(first, last) else Group(Join.AND, _members(first, last))


@rules.add("Group", "Someone and Someone", cost=1.0)
def unlike_group(first: Someone, last: Someone) -> Group | None:
    return Group(Join.AND, (first, last)) if _are_unlike(first, last) else None


@rules.add("Group", "Someone comma and Someone", cost=0.5)
def and_group_with_comma(first: Someone, last: Someone) -> Group:
    return Group(Join.AND, (first, last))


@rules.add("Group", "Series", cost=1.0)
def bare_group(members: tuple[Someone, ...]) -> Group | None:
    return Group(Join.AND, members) if len(members) > 2 else None


def _ends_with_its_like(first: Someone | tuple[Someone, ...], last: Someone) -> bool:
    """In "the one who has no cat or dog", the dog is an alternative to the cat."""
    said = first.properties[-1] if isinstance(first, Someone) and first.properties else None
    while isinstance(said, Lacks | Properties):
        said = said.property if isinstance(said, Lacks) else said.parts[-1]
    ours, theirs = getattr(getattr(said, "noun", None), "anchor", None), last.anchor
    are_alike = isinstance(ours, Value) and isinstance(theirs, Value) and ours.category == theirs.category
    return are_alike and isinstance(said, Is) and not (last.personal or last.properties)


@rules.add("Alternatives", "Someone|Series comma? or Someone")
def alternatives(first: Someone | tuple[Someone, ...], last: Someone) -> tuple[Someone, ...] | None:
    return None if _are_unlike(first, last) or _ends_with_its_like(first, last) else _members(first, last)


@rules.add("Alternatives", "Someone comma? or Someone", cost=0.4)
def unlike_alternatives(first: Someone, last: Someone) -> tuple[Someone, ...] | None:
    return (first, last) if _are_unlike(first, last) or _ends_with_its_like(first, last) else None


@rules.add("Alternatives", "Alternatives comma? or Someone")
def further_alternative(members: tuple[Someone, ...], last: Someone) -> tuple[Someone, ...]:
    return *members, last


@rules.add("Group", "Either? Alternatives Ending?")
def or_group(either: bool | None, members: tuple[Someone, ...], rider: Join | None) -> Group:
    return Group(rider or (Join.EITHER if either else Join.OR), members)


@rules.add("Group", "Someone andor Someone")
def and_or_group(first: Someone, second: Someone) -> Group:
    return Group(Join.OR_BOTH, (first, second))


@rules.add_terminals_at(["only"])
def _add_solely(draft: Draft, _cast: Cast) -> None:
    keys = [word.key for word in draft.words]
    for at in (at for at, key in enumerate(keys) if key == "only" and "and" in keys[at:]):
        if not draft.opens_clause(at) and keys[at - 1] != "the":
            draft.add(at, at + 1, "solely", skip=0.0)


@rules.add("Predicate", "solely Verb Group", "Verb solely Group")
def only_these(verb: Verb, group: Group) -> Property | None:
    """Whoever "only works on Mondays and Fridays" has one of the two."""
    kinds = {getattr(one.anchor, "category", None) for one in group.members}
    are_alike = group.join is Join.AND and len(kinds) == 1 and not any(one.personal for one in group.members)
    return Is(Group(Join.OR_BOTH, group.members), verb[0]) if are_alike and None not in kinds else None


@rules.add("Either", "either")
def either() -> bool:
    return True


@rules.add("Ending", "comma? Rider", "open Rider close")
def rider(join: Join) -> Join:
    return join


@rules.add("Statement", "Group Verb Rider Verb? Property")
def not_both(group: Group, _verb: object, rider: Join, _main: object, said: Property) -> Statement | None:
    """ "Ann and Bo cannot both be ahead of Cy" """
    is_pair = rider is Join.NOT_BOTH and group.join is Join.AND and len(group.members) == 2
    return Denial(Clause(replace(group, each=True), said)) if is_pair else None


@rules.add("Neither", "neither Someone|Series comma? nor|or Someone")
def neither(first: Someone | tuple[Someone, ...], last: Someone) -> Group:
    return Group(Join.NOR, _members(first, last))


@rules.add("Neither", "Neither comma? nor Someone")
def nor_another(group: Group, last: Someone) -> Group:
    return Group(Join.NOR, (*group.members, last))


@rules.add("Property", "both? Property comma? and|but Property")
def parallel_comparisons(first: Property, second: Property) -> Property | None:
    last = first.parts[-1] if isinstance(first, Properties) and first.join is Join.AND else first
    alike = not isinstance(last, Is | Lacks | Properties) and not isinstance(second, Is | Lacks | Properties)
    return both(first, second, spoken=True) if alike else None


@rules.add("Property", "Either? Property comma? or Property Ending?")
def either_property(either: bool | None, first: Property, second: Property, rider: Join | None) -> Property | None:
    if isinstance(first, Is | Lacks) and isinstance(second, Is):
        return None  # a group of nouns says the same
    if isinstance(first, Related) and isinstance(second, Is) and _goes_with(first.noun, second.noun):
        return None  # "before Ann or Bo"
    if [isinstance(part, Properties) and part.spoken for part in (first, second)].count(True) == 1:
        return None  # unlike "after Ann and before Bo, or after Bo and before Ann"
    return Properties(rider or (Join.EITHER if either else Join.OR), (first, second))


@rules.add("Property", "neither Property comma? nor Property")
def neither_property(first: Property, second: Property) -> Property | None:
    return None if isinstance(first, Is) and isinstance(second, Is) else Properties(Join.NOR, (first, second))


@rules.add("Property", "neither Comparison comma? nor Comparison Noun")
def neither_comparison(first: Comparison, second: Comparison, other: Noun) -> Property:
    """ "neither just before nor just after Bo" """
    return Lacks(Related(Comparisons(Join.OR, (first, second)), other))


def _is_verbless(part: Property) -> bool:
    return isinstance(part, Properties) and len(part.parts) == 1


@rules.add("Group", "Either? Series comma? Rider")
def either_or_both(_either: bool | None, members: tuple[Someone, ...], rider: Join) -> Group:
    """ "either Ann, Bo, or both" """
    return Group(rider, members)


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
def but_rather(first: Property, second: Property) -> Property | None:
    """Whoever "owes the vet a pound and the cook two" is not the cook."""
    link = first.link if isinstance(first, Is) and first.link is Link.DOES else Link.IS
    return None if _ends_in_story(first) else both(first, linked(second, link), spoken=True)


def _ends_in_story(said: Property) -> bool:
    """The verb of whatever follows was then passed over, and may have been denied."""
    return isinstance(said.parts[-1] if isinstance(said, Properties) else said, Story)


@rules.add("Predicate", "Predicate and Property", cost=0.5)
@rules.add("Predicates", "Predicates comma and Property", cost=0.5)
def and_also(first: Property, second: Property) -> Property | None:
    """ "Does not drink tea and milk" may deny both, or only the two together."""
    unclear = isinstance(first, Lacks) and first.property.shares_a_verb and second.shares_a_verb
    is_met = isinstance(first, Is) and getattr(first.noun, "oblique", False) and getattr(first.noun, "personal", False)
    joins_two_names = is_met and isinstance(second, Is) and getattr(second.noun, "sex", None)  # "at Al and Bea's party"
    return None if unclear or joins_two_names else but_rather(first, second)


@rules.add("Predicate", "Verb both Property and Property")
def both_things(verb: Verb, first: Property, second: Property) -> Property | None:
    """ "brought both the olives and the water" """
    return and_also(verb_phrase(verb, first), second) if isinstance(first, Is) and isinstance(second, Is) else None


@rules.add("Predicate", "Predicate and|but not Property", cost=0.1)
@rules.add("Predicates", "Predicates comma|semi and|but? not Property", cost=0.1)
def but_not(first: Property, second: Property) -> Property | None:
    is_outdone = isinstance(first, Related) and getattr(first.comparison, "is_a_verb", False)
    if isinstance(first, Related) and isinstance(second, Is) and (is_outdone or _are_alike(first.noun, second.noun)):
        second = Related(first.comparison, second.noun)  # "beat Ann but not Bo"
    lacking = None if _ends_in_story(first) else denial(second)
    return lacking and both(first, lacking, spoken=True)


def _goes_with(first: Noun, second: Noun) -> bool:
    is_said_of_them = isinstance(first, Someone) and isinstance(second, Someone) and _ends_with_its_like(first, second)
    return is_said_of_them or _are_alike(first, second)


def _are_alike(first: Noun, second: Noun) -> bool:
    ours, theirs = (getattr(noun, "anchor", None) for noun in (first, second))
    are_people = all(isinstance(one, Someone) and (one.personal or one.calling) for one in (first, second))
    is_another = are_people and isinstance(second, Someone) and second.personal and not second.oblique
    return is_another or (isinstance(ours, Value) and isinstance(theirs, Value) and ours.category == theirs.category)


@rules.add("Predicate", "Predicate nor Predicate")
@rules.add("Predicates", "Predicates comma|semi nor Predicate")
def nor_predicate(first: Property, second: Property) -> Property | None:
    """In "nor does Bo" the name is a new subject."""
    noun = second.noun if isinstance(second, Is) else None
    opening = noun.members[0] if isinstance(noun, Group) else noun
    return None if getattr(opening, "personal", False) else nor_property(first, second)


@rules.add("Predicate", "Predicate nor Property")
@rules.add("Predicates", "Predicates comma|semi nor Property")
def nor_property(first: Property, second: Property) -> Property | None:
    last = first.parts[-1] if isinstance(first, Properties) else first
    lacking = denial(second)
    return (
        lacking and both(first, lacking, spoken=True)
        if isinstance(last, Lacks) or (isinstance(last, Story) and not isinstance(second, Is))
        else None
    )


@rules.add("Predicate", "Either? Predicate comma? or Predicate Ending?", cost=0.1)
def either_predicate(either: bool | None, first: Property, second: Property, rider: Join | None) -> Property | None:
    if isinstance(first, Lacks) and not (either or rider or isinstance(second, Lacks)):
        return None  # "does not ski or keep bees" denies both
    if any(isinstance(part, Properties) and part.spoken for part in (first, second)) and not either:
        return None
    return Properties(rider or (Join.EITHER if either else Join.OR), (first, second))


@rules.add("Predicate", "Verb either Property comma? or Predicate Ending?", cost=0.1)
def either_after_the_verb(verb: Verb, first: Property, second: Property, rider: Join | None) -> Property | None:
    """ "is either the vet or lives in Oslo" """
    return None if _is_verbless(second) else either_predicate(True, verb_phrase(verb, first), second, rider)


@rules.add("Predicate", "either Predicate")
def either_before_the_verb(said: Property) -> Property | None:
    """ "either lives in the red, white or green house" """
    if not isinstance(said, Is) or not isinstance(said.noun, Group) or said.noun.join is not Join.OR:
        return None
    return Is(Group(Join.EITHER, said.noun.members), said.link)


@rules.add("Predicate", "neither Predicate comma? nor Predicate", cost=0.1)
def neither_predicate(first: Property, second: Property) -> Property:
    return Properties(Join.NOR, (first, second))
