"""A value said of someone: "drinks tea", "is the vet"; and someone else: "met the vet"."""

from dataclasses import dataclass, replace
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
from cluework.nlp.grammar.people import pairs_people
from cluework.solver.grid import Value
from cluework.solver.relations import Relation, all_of

rules = Construction()
_ROWS = {True: "another", False: "that", None: "any"}
STRANGER = Someone(definite=False, personal=True)
Verb = tuple["Link", bool]  # and whether it is an auxiliary


class Link(Enum):
    """What a verb does with its object."""

    IS = "is"  # or has
    OWN = "the verb that this puzzle uses for a category"
    DOES = "does"
    GIVES = "hands something on"
    KIN = "is a friend of"


@dataclass(slots=True, unsafe_hash=True)
class Is(Property):
    noun: Noun
    link: Link = Link.IS
    implied: tuple[Property, ...] = ()  # of the subject, unless this is denied: a sister is a woman

    shares_a_verb = True

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        noun = self.noun
        if self.implied and not (lowering.measures.negated or lowering.searching):
            lowering.given += lowering.all_hold(self.implied, value)
        if isinstance(noun, Group):
            return self._holds_of_group(lowering, value, noun)
        if isinstance(noun, Someone):
            if (is_another := self._is_another(lowering, value, noun)) is None:
                lowering.weaken("It is not clear whether the two are a couple.")
                return lowering.unknown()
            if is_another:
                if self.link is Link.GIVES:
                    raise Refused("It is not clear which of the two has the thing.")
                return _two_people(lowering, value, noun)
            if lowering.names_nobody(noun):
                if not noun.properties:
                    raise Refused("A description in it names no value.")
                return all_of(lowering.all_hold(noun.properties, value, False))
            if self.link is Link.DOES and noun.anchor in (Reference.HE, Reference.SHE):
                raise Unresolved("It is not clear who is meant.")
            if self.link is Link.DOES and _is_a_rival(noun.anchor, value) and not lowering.searching:
                raise Unresolved("It puts two values of one category together.")
        return noun.about(lowering, lambda other: same(value, other), "object")

    def _holds_of_group(self, lowering: Lowering, value: Value, group: Group) -> Relation:
        first = group.members[0]
        oblique = first.oblique and (first.personal or first.calling)
        members = [
            replace(one, oblique=True, personal=one.personal or bool(one.sex)) if oblique else one
            for one in group.members
        ]
        relation = Properties(group.join, tuple(Is(one, self.link) for one in members)).holds(lowering, value)
        are_others = all(self._is_another(lowering, value, one) for one in members)
        are_rows = all((one.definite or one.personal) and one.oblique <= first.oblique for one in members[1:])
        if are_others or (group.join is Join.NOR and are_rows):
            lowering.side_by_side.append([named for one in members if (named := lowering.anchor(one)[0])])
        elif group.join is Join.NOR or (group.join is Join.OR and lowering.measures.negated):
            lowering.contrasted.append([one.anchor for one in members if isinstance(one.anchor, Value)])
        return relation

    def _is_another(self, lowering: Lowering, value: Value, other: Someone) -> bool | None:
        """Two descriptions of people in one clause are two rows, unless the clause says that they are one.

        None where it may be either.
        """
        is_a_second = other.head == value.category or (other.noun is not None and other.noun == lowering.subject.noun)
        if self.link is Link.KIN or (self.link is Link.DOES and is_a_second and not lowering.searching):
            return True
        is_dealt_with = self.link in (Link.DOES, Link.GIVES) or (other.oblique and self.link is Link.IS)
        if other.owned and other.anchor is None:
            return False  # "her son"
        if not (is_dealt_with and lowering.personal_subject and (other.personal or other.calling)):
            return False
        named = lowering.anchor(other)[0]
        are_of_one_kind = named is not None and named.category == value.category
        are_of_one_sex = other.sex is not None and other.sex == lowering.subject.sex
        if other.calling or are_of_one_kind or are_of_one_sex or other.partner or lowering.subject.partner:
            return True
        return _are_of_two_rows(lowering)

    def anchor(self, lowering: Lowering) -> Anchored:
        meets = self.link is Link.DOES and getattr(self.noun, "personal", False) and len(lowering.cast.people) < 2
        is_another = self.link is Link.KIN or (meets and isinstance(self.noun, Someone) and self.noun.oblique)
        return lowering.anchor(self.noun) if isinstance(self.noun, Someone) and not is_another else (None, ())


def _is_a_rival(anchor: Value | Reference | None, value: Value) -> bool:
    """Whatever one cake does to another, even denied, it is not to be it."""
    return isinstance(anchor, Value) and anchor.category == value.category and anchor != value


def _are_of_two_rows(lowering: Lowering) -> bool | None:
    """Of two people from different lists. Among couples, to dance or dine with someone is no sign either way."""
    cast = lowering.cast
    if len(cast.people) < 2:
        return True
    answers = [None, True, False] if cast.has_spouses else [False, True] if pairs_people(cast) else [True, False]
    ways = [f"someone named with a person of the other list is taken to be of {_ROWS[one]} row" for one in answers]
    return answers[lowering.chooser.choose("two lists of names", *ways)]


def _two_people(lowering: Lowering, value: Value, other: Someone) -> Relation:
    """What one does to the other is no part of the grid, whether it is said or denied."""
    lowering.weaken("It was taken to say only that the two are different people.")
    if lowering.searching:
        return other.about(lowering, lambda second: distinct([value, second]))
    if not lowering.names_nobody(other):
        lowering.given.append(distinct([value, lowering.value_of(other, besides=value)]))
    elif other.properties and (other.definite or not lowering.measures.negated):
        with lowering.denying(lowering.measures.negated):
            lowering.given.append(other.about(lowering, lambda second: distinct([value, second])))
    return lowering.unknown()


def is_plain(part: Property) -> bool:
    """A value or a place, or several side by side."""
    return isinstance(part, Is) or (isinstance(part, Properties) and not part.spoken and is_plain(part.parts[-1]))


def linked(part: Property, link: Link) -> Property:
    if link is Link.IS:
        return part
    if isinstance(part, Properties) and not part.spoken:
        return Properties(part.join, tuple(linked(one, link) for one in part.parts), part.spoken)
    return Is(part.noun, link) if isinstance(part, Is) and part.link is Link.IS else part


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
    is_of_a_stranger = isinstance(first, Is) and first.noun == STRANGER  # "knows someone in Rome"
    return both(first, second) if is_plain(first) and not (is_of_a_stranger or isinstance(second, Properties)) else None


@rules.add("Property", "Property Property", cost=1.0)
def after_a_comparison(first: Property, second: Property) -> Property | None:
    simple = not isinstance(first, Properties | Lacks) and not isinstance(second, Properties)
    return both(first, second) if simple and not is_plain(first) else None


@rules.add("Predicate", "Verb Property")
def verb_phrase(verb: Verb, part: Property) -> Property:
    gives_no_value = verb[0] is Link.GIVES and isinstance(part, Is)
    return linked(part, Link.DOES if gives_no_value else verb[0])


@rules.add("Predicate", "Doing Property?")
def value_as_verb(doing: Someone, rest: Property | None) -> Property:
    return both(Is(doing), rest) if rest else Is(doing)


@rules.add("Predicate", "Property", cost=0.5)
def comparison_without_verb(part: Property) -> Property | None:
    return without_verb(part) if not is_plain(part) and not isinstance(part, Lacks) else None


@rules.add("Predicate", "Property", cost=1.5)
def without_verb(part: Property) -> Property | None:
    if isinstance(part, Lacks):
        return None  # "all except Ann" denies nothing of Ann.
    return Properties(Join.AND, (part,), spoken=False) if part.shares_a_verb else part


@rules.add("Predicates", "Predicate")
def predicates(predicate: Property) -> Property:
    return predicate
