"""And, or, if and not between clauses. "And" binds before "or", and a comma parts more than either.

An `Open` clause runs to the end of the sentence: "it is false that ...", "if ..., then ...".
"""

from cluework.nlp.parsing.chart import Rules
from cluework.nlp.speech.meanings import Amount, counted, equivalence
from cluework.solver.relations import Relation, all_of, any_of, exactly_one, implication, negation

rules = Rules()


@rules.add("Conjunct", "Clause", "both? Ands")
@rules.add("Closed", "Conjunct", "either? Ors", "either? Ors or both")
@rules.add("S", "Closed", "Open")
@rules.add("Clause", "( S )")
@rules.add(
    "Open", "i know|think|believe|say that? S", "i can say you that? S", "it be true that S", "it be the case that S"
)
@rules.add("Open", "the truth be that S")
def as_it_stands(relation: Relation) -> Relation:
    return relation


@rules.add("Ands", "Clause and|but that? Clause", "Clause and|, Ands", cost=0.01)
@rules.add("S", "Closed , and|but that? S", "Closed ;|:|because and? S", "Conjunct and|but Open", cost=0.03)
@rules.add("S", "Open , and|but S", "Open ; and? S", cost=0.02)
@rules.add("S", "Closed ,|- S", cost=0.5)
def both(first: Relation, second: Relation) -> Relation:
    return all_of((first, second))


@rules.add("Ors", "Conjunct or that|else? Conjunct", "Conjunct or|, Ors")
@rules.add("S", "either? Closed , or else? S", "either? Conjunct or Open", cost=0.03)
@rules.add("Open", "Closed unless S", "unless Closed then|, S")
def either(first: Relation, second: Relation) -> Relation:
    return any_of((first, second))


@rules.add("Closed", "either? Conjunct or Conjunct but not both")
def just_one(first: Relation, second: Relation) -> Relation:
    return exactly_one((first, second))


@rules.add("Closed", "neither Clause nor Clause")
def neither(first: Relation, second: Relation) -> Relation:
    return negation(either(first, second))


@rules.add(
    "Open", "it be false that S", "it be not true that S", "it be not the case that S", "it be a falsehood that S"
)
def it_is_false(relation: Relation) -> Relation:
    return negation(relation)


@rules.add("Open", "if|whenever Closed then|, S", "Closed only if S", "Closed implies that? S")
@rules.add("Open", "if Closed S", cost=0.3)
def if_then(premise: Relation, conclusion: Relation) -> Relation:
    return implication(premise, conclusion)


@rules.add("Open", "Closed if|whenever S", "only if Closed then|, S")
def provided(conclusion: Relation, premise: Relation) -> Relation:
    return implication(premise, conclusion)


@rules.add("Open", "Closed iff Closed")
def if_and_only_if(left: Relation, right: Relation) -> Relation:
    return equivalence(left, right)


@rules.add("Listed", "that? Clause")
def last_listed(relation: Relation) -> tuple[Relation, ...]:
    return (relation,)


@rules.add("Listed", "that? Clause or|and|,|; Listed")
def listed(relation: Relation, rest: tuple[Relation, ...]) -> tuple[Relation, ...]:
    return relation, *rest


@rules.add("Open", "Amount of the|these following? saying? be true : Listed", "Amount of the following hold : Listed")
def of_the_following(amount: Amount, parts: tuple[Relation, ...]) -> Relation | None:
    counts = [count for count in range(len(parts) + 1) if amount.fits(count, len(parts))]
    return counted(parts, counts) if len(parts) > 1 else None
