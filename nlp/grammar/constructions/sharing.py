"""Properties shared out among a group: "of Ann and Bo, one ... and the other ...", "respectively"."""

from dataclasses import dataclass, replace
from itertools import permutations

from cluework.nlp.english.senses import SENSES
from cluework.nlp.grammar.choices import Refused, Unresolved
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.counting import Counted
from cluework.nlp.grammar.constructions.ellipsis import Contrast
from cluework.nlp.grammar.constructions.gender import pointedly
from cluework.nlp.grammar.constructions.links import Is, Link, Verb
from cluework.nlp.grammar.constructions.places import Place, Within, spot
from cluework.nlp.grammar.constructions.sameness import members_of
from cluework.nlp.grammar.lowering import Lowering, distinct
from cluework.nlp.grammar.meanings import Group, Join, Property, Someone, Statement, Statements
from cluework.nlp.text.quantities import Quantity
from cluework.nlp.text.tokens import UNKNOWN, Term
from cluework.solver.grid import Value
from cluework.solver.relations import Comparator, Relation, all_of, any_of

rules = Construction()
rules.add_words(
    {
        "respectively": Term("InOrder"),
        "in that|this order": Term("InOrder"),
        "in the? reverse|opposite order": UNKNOWN,
        "in some|any|either order": Term("anyorder"),
        "in no particular order": Term("anyorder"),
        "in one order or the? other|another": Term("anyorder"),
        "not necessarily? respectively": Term("anyorder"),
        "not necessarily in that|this order": Term("anyorder"),
    }
)


_MOST_SHARED = 5


@dataclass(slots=True, unsafe_hash=True)
class Shared(Statement):
    """Each property goes to another member, in some order."""

    group: Group
    properties: tuple[Property, ...]

    def claim(self, lowering: Lowering) -> Relation:
        members = members_of(self.group, lowering)
        if len(members) > _MOST_SHARED:
            raise Refused(f"It shares things out among more than {_MOST_SHARED}.")
        has = [[share.holds(lowering, member) for member in members] for share in self.properties]
        ways = permutations(range(len(members)), len(has))
        return all_of(
            [distinct(members), any_of(all_of(row[at] for row, at in zip(has, way, strict=True)) for way in ways)]
        )


@rules.add("Among", "of|Between? Group comma|semi?")
def among(group: Group) -> Group | None:
    return Group(Join.AND, group.members) if group.join in (Join.AND, Join.OR) else None


@rules.add("Among", "of? Amount OneWho|who Verb Group comma|semi?")
def among_those_who(amount: Quantity, _who: Someone, _verb: Verb, group: Group) -> Group | None:
    """ "Of the two who ordered tea and milk, ..." """
    return group if amount.number == len(group.members) and group.join is Join.AND else None


@dataclass(slots=True, unsafe_hash=True)
class TheOther(Property):
    """ "Ann has the cat or the dog, and Bo has the other." """

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        discourse = lowering.discourse
        alternatives = discourse.said.noun if isinstance(discourse.said, Is) else None
        subjects = [one.value for one in discourse.earlier if one.role == "subject"]
        is_a_choice = isinstance(alternatives, Group) and alternatives.join in (Join.OR, Join.EITHER)
        if not isinstance(alternatives, Group) or not is_a_choice or len(alternatives.members) + len(subjects) != 3:
            raise Unresolved('It is not clear what "the other" is.', "other")
        return all_of([distinct([value, *subjects]), Is(alternatives).holds(lowering, value)])


@rules.add("Predicate", "Verb other", cost=0.3)
def has_the_other(_verb: Verb) -> Property:
    return TheOther()


@rules.add("Shares", "one Predicate|Property")
def one_share(share: Property) -> tuple[Property, ...]:
    return (share,)


@rules.add("Shares", "Shares Separator one|other|someone Predicate|Property")
def another_share(shares: tuple[Property, ...], _separator: bool, share: Property) -> tuple[Property, ...]:
    return *shares, share


@rules.add("Statement", "Among Shares")
def one_and_the_other(group: Group, shares: tuple[Property, ...]) -> Statement | None:
    if len(shares) == 1:
        return Clause(Counted("==", 1, group), shares[0])
    return Shared(group, shares) if len(shares) <= len(group.members) else None


@rules.add("Statement", "one of Group Predicate Separator other Predicate|Property")
def one_of_them_and_the_other(group: Group, first: Property, _separator: bool, second: Property) -> Statement | None:
    return Shared(Group(Join.AND, group.members), (first, second)) if len(group.members) == 2 else None


@rules.add("Statement", "Group Predicate Separator other Predicate|Property")
def either_and_the_other(group: Group, first: Property, separator: bool, second: Property) -> Statement | None:
    """ "Either Ann or Bo skis, and the other skates" """
    is_a_choice = group.join in (Join.OR, Join.EITHER)
    return one_of_them_and_the_other(group, first, separator, second) if is_a_choice else None


@rules.add("Statement", "one of Amount? Someone Predicate Separator other Named? Predicate|Property")
def one_of_a_kind_and_the_other(
    _two: object, kind: Someone, first: Property, _separator: bool, _kind: object, second: Property
) -> Statement | None:
    """ "One of the boys skis, and the other skates" """
    if kind.anchor is not None or not kind.properties:
        return None
    one = replace(pointedly(kind), definite=False)
    return Statements(Join.AND, (Clause(one, first), Contrast(Clause(one, second))))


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
def in_some_order(subjects: Group, verb: Verb, objects: Group) -> Statement | None:
    fits = subjects.join is objects.join is Join.AND and len(subjects.members) == len(objects.members)
    is_dealt_with = verb[0] in (Link.DOES, Link.GIVES) or (objects.members[0].oblique and verb[0] is not Link.OWN)
    if is_dealt_with and all(one.personal or one.calling for one in (*subjects.members, *objects.members)):
        return None  # "went jogging with" names four people
    return Shared(subjects, tuple(map(Is, objects.members))) if fits else None


@rules.add("Statement", "Group Verb AnyOrder Group")
def in_some_order_inside(subjects: Group, verb: Verb, _marker: bool, objects: Group) -> Statement | None:
    return in_some_order(subjects, verb, objects)


@rules.add("Statement", "Group Verb Group AnyOrder")
def in_some_order_after(subjects: Group, verb: Verb, objects: Group, _marker: bool) -> Statement | None:
    return in_some_order(subjects, verb, objects)


@rules.add("Statement", "Group Verb Spot AnyOrder", "Group Verb AnyOrder Spot")
def in_these_places(subjects: Group, _verb: Verb, first: Someone | bool, second: Someone | bool) -> Statement | None:
    """ "Ann and Bo were the two oldest, in some order." """
    places = first if isinstance(first, Someone) else second
    return places_shared_out(places, _verb, None, subjects, None) if isinstance(places, Someone) else None


@rules.add("Statement", "Group Verb Group Ordering")
def respectively(subjects: Group, verb: Verb, objects: Group, _marker: bool) -> Statement | None:
    pairs = zip(subjects.members, objects.members, strict=False)
    clauses = tuple(Clause(subject, Is(thing)) for subject, thing in pairs)
    return in_some_order(subjects, verb, objects) and Statements(Join.AND, clauses)


@rules.add("Statement", "Group Verb Ordering comma? Group")
def respectively_inside(subjects: Group, verb: Verb, marker: bool, objects: Group) -> Statement | None:
    return respectively(subjects, verb, objects, marker)


@rules.add("Statement", "Spot Verb AnyOrder? Group AnyOrder?")
def places_shared_out(places: Someone, _verb: Verb, _early: object, group: Group, _late: object) -> Statement | None:
    """ "The first three houses are red, blue and green." """
    place = places.properties[0]
    are_several = (isinstance(place, Place) and place.among_first and place.number > 1) or isinstance(place, Within)
    return (
        Clause(Group(Join.AND, group.members, each=True), Is(places))
        if are_several and group.join is Join.AND
        else None
    )


@rules.add("Statement", "Spot Verb Group Ordering", "Spot Verb Ordering comma? Group")
def places_in_turn(places: Someone, _verb: Verb, first: Group | bool, second: Group | bool) -> Statement | None:
    """ "The first three houses are red, blue and green, in that order." """
    place, group = places.properties[0], first if isinstance(first, Group) else second
    if not (isinstance(place, Place) and isinstance(group, Group)) or place.number != len(group.members):
        return None
    each = (Clause(one, Is(spot(Place(at, place.cues, place.sense)))) for at, one in enumerate(group.members, 1))
    is_from_the_start = place.among_first and place.sense == SENSES["early"]  # "The last three" may run either way.
    return Statements(Join.AND, tuple(each)) if is_from_the_start and group.join is Join.AND else None


@rules.add("Ordering", "comma? InOrder", "open InOrder close")
def in_that_order(_marker: bool) -> bool:
    return True
