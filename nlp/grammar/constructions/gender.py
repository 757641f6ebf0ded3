"""Words of gender, which choose among the names: "the vet is a woman" is "the vet is Ada or Cleo"."""

from dataclasses import dataclass, replace
from itertools import combinations

from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.counting import Counted
from cluework.nlp.grammar.constructions.links import Is, Link, Verb
from cluework.nlp.grammar.lowering import Lowering, distinct
from cluework.nlp.grammar.meanings import Comparison, Group, Join, Lacks, Noun, Property, Say, Someone, Statement
from cluework.nlp.grammar.measures import same
from cluework.nlp.text.tokens import Term
from cluework.solver.grid import Value
from cluework.solver.relations import Relation, Truth, all_of, any_of, negation

rules = Construction()
rules.add_words(
    {
        "same gender|sex as?": Term("ByGender", True),
        "different|opposite gender|genders|sex|sexes from|to|than|of?": Term("ByGender", False),
    }
)
FROM_FIRST_NAMES = "gender is taken from the first names"


@dataclass(slots=True, unsafe_hash=True)
class Gender(Property):
    letter: str
    is_the_point: bool = False  # as in "a boy"; "the man who" may be said of anyone

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        cast = lowering.cast
        if not cast.genders_are_stated:
            heeded, unheeded = FROM_FIRST_NAMES, "words of gender are taken to say nothing"
            if self.is_the_point or cast.speaks_of_women:
                ignore = lowering.chooser.choose("gender", heeded, unheeded)
            else:
                ignore = not lowering.chooser.choose("gender of a man", unheeded, heeded, routine=True)
            if ignore:
                return Truth(not lowering.measures.negated)
        if lowering.is_tallying and not lowering.measures.negated and "x" in cast.genders.values():
            raise Refused("It counts by gender, which is not known of everyone. Say it.")
        allowed = (self.letter,) if lowering.measures.negated else (self.letter, "x")
        return any_of(same(value, person) for person, gender in cast.genders.items() if gender in allowed)


def pointedly(kind: Someone) -> Someone:
    """In "the first man" and "the only man", the word is not said of just anyone."""
    said = (Gender(one.letter, True) if isinstance(one, Gender) else one for one in kind.properties)
    return replace(kind, properties=tuple(said))


@dataclass(slots=True, unsafe_hash=True)
class OfGender(Noun):
    """ "The girls" are every girl; bare "girls" are whoever has what is named."""

    letter: str
    definite: bool

    def members(self, lowering: Lowering) -> list[Value]:
        """Only those whose gender is known, or is needed to make them two."""
        if not lowering.cast.genders_are_stated:
            lowering.chooser.choose("gender of all", FROM_FIRST_NAMES)
        genders = lowering.cast.genders
        possible = [person for person, gender in genders.items() if gender in (self.letter, "x")]
        return possible if len(possible) == 2 else [person for person in possible if genders[person] != "x"]

    def about(self, lowering: Lowering, say: Say, role: str = "other", besides: Value | None = None) -> Relation:
        relations = [say(person) for person in self.members(lowering) if person != besides]
        return any_of(relations) if lowering.measures.negated and role != "subject" else all_of(relations)

    def as_subject(self, lowering: Lowering, predicate: Property) -> Relation:
        things = predicate.noun if isinstance(predicate, Is) else None
        if isinstance(things, Group) and things.join is Join.AND:
            return things.as_subject(lowering, Gender(self.letter, is_the_point=True))
        if isinstance(things, Someone) and not self.definite:
            return Counted("==", None, things).as_subject(lowering, Gender(self.letter, is_the_point=True))
        if not self.definite and not isinstance(predicate, Lacks):
            raise Refused("It is not clear how many of them are meant.")
        return Noun.as_subject(self, lowering, predicate)


@dataclass(slots=True, unsafe_hash=True)
class EveryPair(Statement):
    """What holds, or never holds, between any two of a gender."""

    kind: OfGender
    comparison: Comparison
    holds: bool

    def claim(self, lowering: Lowering) -> Relation:
        members = self.kind.members(lowering)
        if self.holds and len(members) != 2:
            raise Refused("It is not clear which of them are next to which.")
        relations = (self.comparison.compare(lowering, *pair) for pair in combinations(members, 2))
        return all_of(relations if self.holds else map(negation, relations))


@dataclass(slots=True, unsafe_hash=True)
class SameGender(Comparison):
    holds: bool

    is_symmetric = True

    def compare(self, lowering: Lowering, subject: Value, other: Value, hint: str | None = None) -> Relation:
        if not lowering.cast.genders:
            raise Refused("It speaks of gender, which is not known.")
        pairs = zip("mf", "mf" if self.holds else "fm", strict=True)
        ways = ([Gender(x, True).holds(lowering, subject), Gender(y, True).holds(lowering, other)] for x, y in pairs)
        return all_of([distinct([subject, other]), any_of(map(all_of, ways))])


@rules.add("Comparison", "ByGender")
def by_gender(are_alike: bool) -> Comparison:
    return SameGender(are_alike)


@rules.add("Predicate", "Verb both? Plural", cost=0.1)
def are_of_a_gender(verb: Verb, kind: OfGender) -> Property | None:
    """ "Ann and the vet are both women." """
    return Gender(kind.letter, is_the_point=True) if verb[0] is Link.IS else None


@rules.add("Noun", "neither Named", cost=0.3)
def neither_of_a_kind(kind: Someone) -> Counted | None:
    """ "neither girl" """
    return Counted("==", 0, pointedly(kind)) if kind.anchor is None and kind.personal else None


@rules.add("Noun", "both|every? of? Amount? Plural")
def all_of_a_gender(_amount: object, kind: OfGender) -> Noun:
    return kind


@rules.add("Statement", "Amount? Plural Verb Group AnyOrder")
def those_of_a_gender(_two: object, kind: OfGender, _verb: object, group: Group, _marker: object) -> Statement:
    """ "The two boys are the vet and the cook, in some order." """
    return Clause(kind, Is(group))


@rules.add("Statement", "Amount? Plural Verb Not? Mutual")
def pairs_of_a_gender(_two: object, kind: OfGender, _verb: object, denied: bool | None, way: Comparison) -> Statement:
    return EveryPair(kind, way, not denied)


@rules.add("Statement", "no Amount? Plural Verb Mutual")
def no_two_of_a_gender(_two: object, kind: OfGender, _verb: object, way: Comparison) -> Statement:
    return EveryPair(kind, way, holds=False)
