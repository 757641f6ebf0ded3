"""What is said of somebody: "is not a knave", "lies", "holds the gold", "are of different kinds"."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from cluework.nlp.parsing.chart import Rules
from cluework.nlp.speech.grammar.groups import only
from cluework.nlp.speech.meanings import (
    Amount,
    Group,
    Joint,
    Misfit,
    Party,
    Property,
    Subject,
    is_lying,
    is_truthful,
    opposite,
)
from cluework.solver.relations import Relation, all_of, any_of, exactly_one, negation

rules = Rules()


@rules.add("Trait", "a|an|the? Noun", "Adjective", "a|an|the Adjective one|person|party|saying|kin", "one of the Noun")
@rules.add(
    "Trait", "from|of the? Noun kind?", "a member of the Noun kind?", "a|an Noun kind|kin", "a|the|one kin? with Item"
)
@rules.add(
    "Trait", "the one|kin with Item", "the one|kin who|that Predicate", "someone who Predicate", "Doing", "Holding"
)
@rules.add("Complement", "Trait")
@rules.add("Act", "Verb", "hold to? Item within?", "hold Item in|inside|behind it|them", "belong to the Noun kind?")
@rules.add(
    "Plain",
    "be Complement",
    "be being Adjective",
    "do? Act",
    "have Verb",
    "must be Complement",
    "must have Verb",
    "have to be Complement",
)
@rules.add("Plain", "must have be Complement", "must Act", "seem|seems to be Complement", "can be Trusted")
@rules.add("Predicate", "Plain")
@rules.add("Holding", "holding Item")
def has_property(quality: Property) -> Property:
    return quality


@rules.add("Complement", "not Trait", "no Noun")
@rules.add("Act", "hold no Item within?", "hold no Item in|inside|behind it|them")
@rules.add("Plain", "do|have not Act", "can not be Trait", "can not have Verb", "can not have be Trait")
@rules.add("Plain", "have? never Act", cost=0.05)
def lacks_property(quality: Property) -> Property:
    return opposite(quality)


@rules.add("Item", "a|an|the|any|some? Thing")
def item(quality: Property) -> Property:
    return quality


@rules.add("Act", "hold either? Item or Item within?")
@rules.add("Traits", "Trait or Trait", "Trait ,|or Traits")
@rules.add("Predicate", "either? Plain or Predicate")
def either_property(first: Property, second: Property) -> Property:
    return lambda party: any_of((first(party), second(party)))


@rules.add("Complement", "either? Traits", cost=0.01)
def one_of_the_traits(quality: Property) -> Property:
    return quality


@rules.add("Complement", "either? Trait or Trait but not both")
def just_one_property(first: Property, second: Property) -> Property:
    return lambda party: exactly_one((first(party), second(party)))


@rules.add("Complement", "neither Trait nor Trait", "not Trait or|nor Trait")
def neither_property(first: Property, second: Property) -> Property:
    return opposite(either_property(first, second))


@rules.add("Complement", "both? Trait and|but Complement", cost=0.01)
@rules.add("Trait", "a|an|the Adjective Noun")
@rules.add("Predicate", "Plain and|but Predicate")
def both_properties(first: Property, second: Property) -> Property:
    return lambda party: all_of((first(party), second(party)))


@rules.add("Complement", "Trait , not Trait")
def one_and_not_the_other(first: Property, second: Property) -> Property:
    return both_properties(first, opposite(second))


@rules.add(
    "Trait", "the Only Noun", "the Only one|kin who|that Predicate", "the Only Adjective one|kin?", "the Only one Doing"
)
def the_only_one(everyone: Group, quality: Property) -> Property:
    return lambda party: only(everyone, Group((party,)))(quality)


@rules.add(
    "Trait",
    "the only|sole Noun Among",
    "the only|sole Adjective one|kin Among",
    "the only|sole one|kin Doing Among",
)
def the_only_one_among(quality: Property, members: Group) -> Property:
    return the_only_one(members, quality)


@rules.add("Trait", "the only|sole one|kin Among who|that Predicate", "the only|sole one|kin Among Doing")
def the_only_one_of(members: Group, quality: Property) -> Property:
    return the_only_one(members, quality)


@rules.add("Act", "Verb Alone")
def did_it_alone(quality: Property, everyone: Group) -> Property:
    return the_only_one(everyone, quality)


@rules.add("Act", "Verb together? with Group")
def did_it_with(quality: Property, helpers: Group) -> Property:
    return lambda party: all_of((quality(party), helpers.each(quality)))


@rules.add("Trait", "of|from|in|on? the same kind? as Subject", "like Subject", "of Whose kind")
def like(others: Subject | Group) -> Property:
    subject = others.each if isinstance(others, Group) else others
    return lambda party: subject(party.is_like)


@rules.add("Trait", "of? a|the? different|opposite kind? from|than|to|of Group", "unlike Group")
def unlike(others: Group) -> Property:
    return lambda party: others.each(opposite(party.is_like))


@rules.add("Tally", "Amount true saying?", "Amount truth")
def truths(amount: Amount) -> Property:
    return lambda party: amount.of(Group(party.sayings), is_truthful)


@rules.add("Tally", "Amount false saying?", "Amount falsehood")
def falsehoods(amount: Amount) -> Property:
    return lambda party: amount.of(Group(party.sayings), is_lying)


@rules.add("Act", "say Tally", "say Tally and Tally")
def tally(first: Property, second: Property | None = None) -> Property:
    return both_properties(first, second) if second else first


@rules.add("Act", "Verb Times", "Verb exactly|only|just Times")
def so_many_times(quality: Property, times: Amount) -> Property:
    return lambda party: times.of(Group(party.sayings), quality)


def _several(parties: Sequence[Party]) -> Sequence[Party]:
    if len(parties) < 2:
        raise Misfit
    return parties


@rules.add(
    "Jointly",
    "of|from|in|on? the same kind?",
    "alike",
    "of one|a kind",
    "both|all of? the same kind?",
    "both|all alike",
)
def alike() -> Joint:
    return lambda parties: all_of(one.is_like(other) for one, other in pairwise(_several(parties)))


@rules.add("Jointly", "of|from|in|on? a|two? different|opposite kind?", "all of? different kind?")
@rules.add("Jointly", "each of|from? a different kind", "opposites")
def different() -> Joint:
    def differ(parties: Sequence[Party]) -> Relation:
        if len(_several(parties)) > 2 and (parties[0].kind is None or len(parties) > 4):
            raise Misfit
        return all_of(negation(one.is_like(other)) for one, other in combinations(parties, 2))

    return differ


@rules.add("Jointly", "all|each Complement")
def all_are(quality: Property) -> Joint:
    return lambda parties: Group(tuple(_several(parties)), vague=True).each(quality)


@rules.add("Jointly", "both Complement")
def both_are(quality: Property) -> Joint:
    def both(parties: Sequence[Party]) -> Relation:
        if len(parties) != 2:
            raise Misfit
        return all_of(map(quality, parties))

    return both


@rules.add("Jointly", "either? both|all Trait or else? both|all Trait")
def all_one_or_all_the_other(first: Property, second: Property) -> Joint:
    return lambda parties: any_of((all_are(first)(parties), all_are(second)(parties)))


@rules.add("Joint", "be Jointly")
def together(joint: Joint) -> Joint:
    return joint


@rules.add("Joint", "be not Jointly", "can not be Jointly")
def not_together(joint: Joint) -> Joint:
    return lambda parties: negation(joint(parties))


@rules.add("Joint", "do|can not both|all Act", "can not both|all be Trait")
def not_both(quality: Property) -> Joint:
    return not_together(all_are(quality))


rules.add("Joint", "belong|hold to? the same kind")(alike)
rules.add("Joint", "belong|hold to? different|opposite kind", "differ")(different)
