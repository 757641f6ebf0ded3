"""A clause that leaves out what the one before it said: "..., and Jo the ferret", "..., nor does Bo"."""

from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import Clause, conjoined, either_statement
from cluework.nlp.grammar.constructions.links import Is, Verb
from cluework.nlp.grammar.constructions.negation import denial
from cluework.nlp.grammar.constructions.sameness import mutual
from cluework.nlp.grammar.meanings import (
    Comparison,
    Group,
    Join,
    Lacks,
    Properties,
    Property,
    Someone,
    Statement,
    Statements,
)

rules = Construction()


def _last_clause(statement: Statement) -> Clause | None:
    last = statement.parts[-1] if isinstance(statement, Statements) and statement.join is Join.AND else statement
    return last if isinstance(last, Clause) else None


@rules.add("Sentence", "Sentence Separator Someone Someone", cost=0.5)
def gapped(first: Statement, _separator: bool, subject: Someone, thing: Someone) -> Statement | None:
    """ "Ann keeps the cat, and Jo the ferret." """
    model = _last_clause(first)
    return conjoined(first, Clause(subject, Is(thing))) if model and isinstance(model.predicate, Is) else None


@rules.add("Sentence", "Sentence Separator Someone Verb notso", cost=0.2)
def but_another_does_not(first: Statement, _separator: bool, subject: Someone, _verb: object) -> Statement | None:
    model = _last_clause(first)
    simple = model and not isinstance(model.predicate, Lacks | Properties)
    return conjoined(first, Clause(subject, Lacks(model.predicate))) if model and simple else None


@rules.add("Sentence", "Sentence Separator Someone Verb", cost=0.8)
def but_another_does(first: Statement, _separator: bool, subject: Someone, verb: Verb) -> Statement | None:
    model = _last_clause(first)
    if model and isinstance(model.predicate, Lacks) and verb[1]:
        return conjoined(first, Clause(subject, model.predicate.property))
    return None


@rules.add("Nor", "comma|semi? and? nor|neither Verb")
def nor_does(_verb: object) -> bool:
    return True


@rules.add("Sentence", "Sentence Nor Someone Property?")
def nor_statement(first: Statement, _nor: bool, subject: Someone, rest: Property | None) -> Statement | None:
    """ "..., nor does she ski", "..., and neither is Bo" """
    model = _last_clause(first)
    if rest is None:
        return (
            conjoined(first, Clause(subject, model.predicate)) if model and isinstance(model.predicate, Lacks) else None
        )
    lacking = denial(rest)
    return conjoined(first, Clause(subject, lacking)) if lacking else None


@rules.add("Sentence", "Sentence Nor Someone|Group Mutual")
def nor_mutual(first: Statement, _nor: bool, subject: Someone | Group, comparison: Comparison) -> Statement | None:
    denied = mutual(subject, None, True, comparison, None)
    return denied and conjoined(first, denied)


@rules.add("Statement", "Either? Statement comma? or Someone Verb", cost=0.3)
def or_another_does(either: bool | None, first: Statement, subject: Someone, verb: Verb) -> Statement | None:
    """ "Either Ann keeps bees or Bo does." """
    if not isinstance(first, Clause) or not verb[1] or isinstance(first.predicate, Lacks):
        return None
    return either_statement(either, first, None, Clause(subject, first.predicate), None)
