"""Clauses, and the ways to join them: and, or, if, unless, "exactly one of these"."""

from cluework.nlp.grammar.meanings import (
    Clause,
    Comparison,
    Conditional,
    Denial,
    Group,
    Happens,
    Is,
    Join,
    Lacks,
    Noun,
    Properties,
    Property,
    Reference,
    Someone,
    Statement,
    Statements,
    Tally,
    both,
)
from cluework.nlp.grammar.rules.groups import mutual
from cluework.nlp.grammar.rules.predicates import Verb, denial
from cluework.nlp.parsing.chart import Rules
from cluework.solver.relations import Comparator

rules = Rules()


@rules.add("Statement", "Noun Predicates")
def clause(subject: Noun, predicate: Property) -> Statement:
    return Clause(subject, predicate)


@rules.add("Statement", "narrator Predicates", cost=0.3)
def narrated(predicate: Property) -> Statement:
    return Happens(predicate)


@rules.add("Statement", "Property Verb Noun", cost=0.3)
def inverted(place: Property, _verb: object, subject: Noun) -> Statement | None:
    """ "Next to the inn lives the vet." """
    return None if isinstance(place, Is | Lacks) else Clause(subject, place)


@rules.add("Statement", "Property comma? Statement", cost=0.7)
def fronted(setting: Property, rest: Statement) -> Statement | None:
    """ "On Monday, Ann swam", "Two days after Bo, Ann swam" """
    if isinstance(setting, Lacks | Properties) or not isinstance(rest, Clause | Happens):
        return None
    said = rest.predicate if isinstance(rest, Clause) else rest.property
    if isinstance(said, Properties) and any(isinstance(part, Lacks) for part in said.parts):
        return None
    joined = Lacks(both(setting, said.property)) if isinstance(said, Lacks) else both(setting, said)
    return Clause(rest.subject, joined) if isinstance(rest, Clause) else Happens(joined)


@rules.add("Statement", "unlike Someone comma Someone Predicates")
def unlike(other: Someone, subject: Someone, predicate: Property) -> Statement:
    return Statements(Join.AND, (Clause(subject, predicate), Denial(Clause(other, predicate))))


@rules.add("Statement", "cleft Verb Not? Noun who Predicates")
def cleft(_verb: object, denied: bool | None, subject: Noun, predicate: Property) -> Statement:
    return Clause(subject, Lacks(predicate) if denied else predicate)


@rules.add("Statement", "falsely Statement")
def it_is_false_that(statement: Statement) -> Statement | None:
    return None if isinstance(statement, Statements) else Denial(statement)


@rules.add("Statement", "Either? Statement comma? or Either? Statement Ending?", cost=0.1)
def either_statement(
    either: bool | None, first: Statement, _again: object, second: Statement, rider: Join | None
) -> Statement:
    more = first.parts if isinstance(first, Statements) and first.join is Join.OR else (first,)
    return Statements(rider or Join.OR, (*more, second))


@rules.add("Sentence", "Statement")
def sentence(statement: Statement) -> Statement:
    return statement


def _and(first: Statement, second: Statement) -> Statements:
    before = first.parts if isinstance(first, Statements) and first.join is Join.AND else (first,)
    return Statements(Join.AND, (*before, second))


@rules.add("Sentence", "Sentence comma|semi? and|but Statement", "Sentence semi Statement")
@rules.add("Sentence", "Sentence open and|but? Statement close")
def and_statement(first: Statement, second: Statement) -> Statement:
    return _and(first, second)


@rules.add("Sentence", "Sentence comma Statement", "but Statement comma Statement", cost=0.3)
def spliced(first: Statement, second: Statement) -> Statement:
    return _and(first, second)


@rules.add("Sentence", "and|but Statement", cost=0.1)
def continued(statement: Statement) -> Statement:
    return statement


def _last_clause(statement: Statement) -> Clause | None:
    last = statement.parts[-1] if isinstance(statement, Statements) and statement.join is Join.AND else statement
    return last if isinstance(last, Clause) else None


@rules.add("Sentence", "Sentence Separator Someone Someone", cost=0.5)
def gapped(first: Statement, _separator: bool, subject: Someone, thing: Someone) -> Statement | None:
    """ "Ann keeps the cat, and Jo the ferret." """
    model = _last_clause(first)
    return _and(first, Clause(subject, Is(thing))) if model and isinstance(model.predicate, Is) else None


@rules.add("Sentence", "Sentence Separator Someone Verb notso", cost=0.2)
def but_another_does_not(first: Statement, _separator: bool, subject: Someone, _verb: object) -> Statement | None:
    model = _last_clause(first)
    simple = model and not isinstance(model.predicate, Lacks | Properties)
    return _and(first, Clause(subject, Lacks(model.predicate))) if model and simple else None


@rules.add("Sentence", "Sentence Separator Someone Verb", cost=0.8)
def but_another_does(first: Statement, _separator: bool, subject: Someone, verb: Verb) -> Statement | None:
    model = _last_clause(first)
    if model and isinstance(model.predicate, Lacks) and verb[1]:
        return _and(first, Clause(subject, model.predicate.property))
    return None


@rules.add("Nor", "comma|semi? and? nor|neither Verb")
def nor_does(_verb: object) -> bool:
    return True


@rules.add("Sentence", "Sentence Nor Someone Property?")
def nor_statement(first: Statement, _nor: bool, subject: Someone, rest: Property | None) -> Statement | None:
    """ "..., nor does she ski", "..., and neither is Bo" """
    model = _last_clause(first)
    if rest is None:
        return _and(first, Clause(subject, model.predicate)) if model and isinstance(model.predicate, Lacks) else None
    lacking = denial(rest)
    return _and(first, Clause(subject, lacking)) if lacking else None


@rules.add("Sentence", "Sentence Nor Someone|Group Mutual")
def nor_mutual(first: Statement, _nor: bool, subject: Someone | Group, comparison: Comparison) -> Statement | None:
    denied = mutual(subject, None, True, comparison, None)
    return denied and _and(first, denied)


@rules.add("Sentence", "if Sentence comma? then Sentence", "if Sentence comma Sentence")
def if_then(premise: Statement, conclusion: Statement) -> Statement:
    return Conditional(premise, conclusion)


@rules.add("Sentence", "if Statement Statement", cost=0.5)
def if_without_then(premise: Statement, conclusion: Statement) -> Statement:
    return Conditional(premise, conclusion)


@rules.add("Sentence", "Statement comma? if Sentence")
def then_if(conclusion: Statement, premise: Statement) -> Statement:
    return Conditional(premise, conclusion, conclusion_first=True)


@rules.add("Sentence", "Statement comma? onlyif Sentence")
def only_if(premise: Statement, conclusion: Statement) -> Statement:
    return Conditional(premise, conclusion)


@rules.add("Sentence", "Statement comma? iff Sentence")
def if_and_only_if(first: Statement, second: Statement) -> Statement:
    return Conditional(first, second, both_ways=True)


@rules.add("Sentence", "Statement comma? unless Sentence", "unless Sentence comma then? Sentence")
def unless(first: Statement, second: Statement) -> Statement:
    return Statements(Join.OR_BOTH, (first, second))


@rules.add("Listed", "semi Statement")
def first_listed(statement: Statement) -> tuple[Statement, ...]:
    return (statement,)


@rules.add("Listed", "Listed comma|semi and|or? Statement")
def next_listed(statements: tuple[Statement, ...], last: Statement) -> tuple[Statement, ...]:
    return *statements, last


@rules.add("Whole", "Count these Listed")
def so_many_are_true(number: tuple[Comparator, int], statements: tuple[Statement, ...]) -> Statement | None:
    return Tally(*number, statements) if len(statements) > 1 else None


@rules.add("Whole", "Sentence")
def whole(statement: Statement) -> Statement:
    return statement


@rules.add("Sentence", "Sentence Separator Someone Verb", cost=1.3)
def idle_remark(first: Statement, _separator: bool, subject: Someone, _verb: Verb) -> Statement | None:
    """ "..., and she loved it" """
    return first if isinstance(subject.anchor, Reference) else None


@rules.add("Sentence", "Someone Separator Statement", cost=0.6)
def topic(subject: Someone, _separator: bool, comment: Statement) -> Statement | None:
    """ "As for Ann, she keeps bees." """
    pronoun = comment.subject if isinstance(comment, Clause) else None
    if not isinstance(pronoun, Someone) or pronoun.anchor not in (Reference.HE, Reference.SHE) or pronoun.properties:
        return None
    assert isinstance(comment, Clause)
    return Clause(subject, comment.predicate)


@rules.add("Statement", "Either? Statement comma? or Someone Verb", cost=0.3)
def or_another_does(either: bool | None, first: Statement, subject: Someone, verb: Verb) -> Statement | None:
    """ "Either Ann keeps bees or Bo does." """
    if not isinstance(first, Clause) or not verb[1] or isinstance(first.predicate, Lacks):
        return None
    return either_statement(either, first, None, Clause(subject, first.predicate), None)
