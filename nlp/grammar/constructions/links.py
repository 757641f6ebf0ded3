"""A value said of someone: "drinks tea", "is the vet", "is a friend of Bo"."""

from dataclasses import dataclass
from enum import Enum

from cluework.nlp.grammar.choices import Refused, Unresolved
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.lowering import Lowering, distinct
from cluework.nlp.grammar.meanings import (
    Anchored,
    Group,
    Join,
    Lacks,
    Noun,
    Properties,
    Property,
    Reference,
    Someone,
    both,
)
from cluework.nlp.grammar.measures import same
from cluework.solver.grid import Value
from cluework.solver.relations import Relation, all_of

rules = Construction()
DEALINGS = "dealings"
Verb = tuple["Link", bool]  # and whether it is an auxiliary


class Link(Enum):
    """What a verb does with its object."""

    IS = "is"
    DOES = "does"
    MEETS = "meets"  # holds between two people, where its object is one
    KIN = "is a friend of"


@dataclass(slots=True, unsafe_hash=True)
class Is(Property):
    noun: Noun
    link: Link = Link.IS

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        noun, subject = self.noun, lowering.personal_subject
        if isinstance(noun, Group):
            return Properties(noun.join, tuple(Is(one, self.link) for one in noun.members)).holds(lowering, value)
        if isinstance(noun, Someone) and lowering.names_nobody(noun):
            if not noun.properties:
                raise Refused("A description in it names no value.")
            return all_of(lowering.all_hold(noun.properties, value, False))
        if isinstance(noun, Someone) and self.link is not Link.IS and noun.anchor in (Reference.HE, Reference.SHE):
            raise Unresolved("It is not clear who is meant.")
        if isinstance(noun, Someone) and self.link is not Link.IS and (subject or self.link is Link.KIN):
            other = lowering.anchor(noun)[0]
            assert other
            a_person = noun.personal or (self.link is not Link.DOES and noun.calling)
            may_share_a_row = value.category != other.category and len(lowering.cast.people) > 1
            if self.link is Link.KIN or (a_person and (noun.calling or not may_share_a_row)):
                return self._two_people(lowering, value, noun)
        return noun.about(lowering, lambda other: same(value, other), "object")

    def _two_people(self, lowering: Lowering, value: Value, other: Someone) -> Relation:
        if self.link is Link.DOES or lowering.measures.negated:
            raise Refused("It says that one person does something to another, which is no part of the grid.")
        lowering.chooser.choose(DEALINGS, "two people who have to do with each other are taken to be just that: two")
        return other.about(lowering, lambda second: distinct([value, second]))

    def anchor(self, lowering: Lowering) -> Anchored:
        meets = self.link is Link.MEETS and getattr(self.noun, "personal", False) and len(lowering.cast.people) < 2
        is_another = meets or self.link is Link.KIN
        return lowering.anchor(self.noun) if isinstance(self.noun, Someone) and not is_another else (None, ())


def is_plain(part: Property) -> bool:
    """A value or a place, or several side by side."""
    return isinstance(part, Is) or (isinstance(part, Properties) and not part.spoken and is_plain(part.parts[-1]))


def linked(part: Property, link: Link) -> Property:
    if link is Link.IS:
        return part
    if isinstance(part, Properties) and not part.spoken:
        return Properties(part.join, (linked(part.parts[0], link), *part.parts[1:]), part.spoken)
    return Is(part.noun, link) if isinstance(part, Is) else part


@rules.add("Property", "Someone", "Neither")
def being(noun: Noun) -> Is:
    return Is(noun)


@rules.add("Property", "Group")
def being_one_of(group: Group) -> Is | None:
    return Is(group) if group.join is not Join.AND else None


@rules.add("Property", "Group", cost=0.7)
def being_all_of(group: Group) -> Is | None:
    return Is(group) if group.join is Join.AND else None


@rules.add("Property", "Property Property", cost=0.3)
def side_by_side(first: Property, second: Property) -> Property | None:
    """ "tea in the red house", "to Rome before Bo" """
    return both(first, second) if is_plain(first) and not isinstance(second, Properties) else None


@rules.add("Property", "Property Property", cost=1.0)
def after_a_comparison(first: Property, second: Property) -> Property | None:
    simple = not isinstance(first, Properties | Lacks) and not isinstance(second, Properties)
    return both(first, second) if simple and not is_plain(first) else None


@rules.add("Predicate", "Verb Property")
def verb_phrase(verb: Verb, part: Property) -> Property:
    return linked(part, verb[0])


@rules.add("Predicate", "Verb kin Noun", "Verb Someone kin")
def kin_of(_verb: Verb, other: Noun) -> Property:
    return Is(other, Link.KIN)


@rules.add("Predicate", "Doing Property?")
def value_as_verb(doing: Someone, rest: Property | None) -> Property:
    return both(Is(doing), rest) if rest else Is(doing)


@rules.add("Predicate", "Property", cost=0.5)
def comparison_without_verb(part: Property) -> Property | None:
    return part if not is_plain(part) and not isinstance(part, Lacks) else None


@rules.add("Predicate", "Property", cost=1.5)
def without_verb(part: Property) -> Property:
    return Properties(Join.AND, (part,), spoken=False) if isinstance(part, Is) else part


@rules.add("Predicates", "Predicate")
def predicates(predicate: Property) -> Property:
    return predicate
