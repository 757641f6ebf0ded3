"""Clauses inside clauses: "Bo would say that ...", "accuses Bo of lying"; and questions about traits.

Where a statement may be false no reading of it is the weak one, so scope is fixed: an operator reaches to the end of
the sentence, "and" binds before "or", and a comma parts more than either.
"""

from collections.abc import Callable
from dataclasses import dataclass

from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.traits import Rows, Trait
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Denial, Group, Join, Noun, Property, Statement, Statements
from cluework.solver.relations import Relation

rules = Construction()
Operator = Callable[[Relation], Relation]


@dataclass(slots=True, unsafe_hash=True)
class Embedded(Statement):
    operator: Operator
    statement: Statement

    def claim(self, lowering: Lowering) -> Relation:
        return self.operator(self.statement.claim(lowering))


@dataclass(slots=True, unsafe_hash=True)
class Exact(Statement):
    """It may be false, so no part of it can be left out."""

    statement: Statement

    def claim(self, lowering: Lowering) -> Relation:
        with lowering.tallying():
            return self.statement.claim(lowering)


@dataclass(slots=True, unsafe_hash=True)
class Settled(Statement):
    """A claim that needs no lowering: "two plus two is five"."""

    relation: Relation

    def claim(self, lowering: Lowering) -> Relation:
        return self.relation


@rules.add("Open", "Operator Statement", "Operator Open")
@rules.add("Open", "Operator Sentence", cost=0.02)
def embedded(operator: Operator, statement: Statement) -> Statement:
    return Embedded(operator, statement)


@rules.add("Open", "IfAsked Query comma? YesOrNo")
def would_answer(would_say: Operator, query: Statement, yes: bool) -> Statement:
    return Embedded(would_say, query if yes else Denial(query))


@rules.add("Sentence", "Open")
@rules.add("Query", "whether Sentence ornot?")
def as_it_stands(statement: Statement) -> Statement:
    return statement


@rules.add("Sentence", "Statement comma? concession Statement")
def even_if(asserted: Statement, _conceded: Statement) -> Statement:
    return asserted


@rules.add("Statement", "bracket Sentence close")
def bracketed(statement: Statement) -> Statement:
    return Embedded(lambda relation: relation, statement)


@rules.add("Statement", "both? Statement tightand Statement")
def and_before_or(first: Statement, second: Statement) -> Statement | None:
    is_loose = any(isinstance(part, Statements) and part.join is not Join.AND for part in (first, second))
    return None if is_loose else Statements(Join.AND, (first, second))


@rules.add("Sentence", "Statement comma? and|but Open")
def and_an_open_clause(first: Statement, second: Statement) -> Statement:
    return Statements(Join.AND, (first, second))


@rules.add("Sentence", "either? Statement comma? or Open")
def or_an_open_clause(first: Statement, second: Statement) -> Statement:
    return Statements(Join.OR_BOTH, (first, second))


@rules.add("Statement", "neither Statement nor Statement", cost=0.1)
def neither_clause(first: Statement, second: Statement) -> Statement | None:
    return Statements(Join.NOR, (first, second)) if isinstance(first, Clause) else None


@rules.add("Statement", "Group Predicates Ending", cost=0.1)
def one_or_both_of_them(subject: Group, said: Property, rider: Join) -> Statement | None:
    """ "Ann or Bo lies, but not both" """
    return Clause(Group(rider, subject.members), said) if subject.join in (Join.OR, Join.EITHER) else None


@rules.add("Statement", "Judges Noun")
def judges(quality: Property, noun: Noun) -> Statement:
    """ "agrees with Bo", "so is Bo", "don't believe Bo" """
    return Clause(noun, quality)


@rules.add("Statement", "calls Noun of? Verb? Property")
def calls(noun: Noun, _verb: object, quality: Property) -> Statement:
    return Clause(noun, quality)


@rules.add("Statement", "Noun Predicate alongwith Noun")
def along_with(first: Noun, deed: Property, second: Noun) -> Statement | None:
    return Statements(Join.AND, (Clause(first, deed), Clause(second, deed))) if isinstance(deed, Trait) else None


@rules.add("Query", "Inverted Noun Property ornot?")
def is_it_so(_verb: object, noun: Noun, quality: Property) -> Statement:
    return Clause(noun, quality)


@rules.add("WhRows", "Wh Head|Sort?", "Wh Head? of|among Set")
def which_rows(whole: Rows, first: Rows | None, second: Rows | None = None) -> Rows:
    return second or first or whole


@rules.add("WhQuestion", "WhRows Predicates")
def which_rows_are(asked: Rows, quality: Property) -> Rows:
    return asked.having(quality)


@rules.add("WhQuestion", "WhRows Sort Verb")
def who_it_is(asked: Rows, sort: Rows, _verb: object) -> Rows | None:
    return asked.having(sort.such) if sort.such else None


@rules.add("WhQuestion", "Wh Sort Verb? there? Verb? Domain?", cost=0.05)
def how_many_there_are(_whole: Rows, sort: Rows, _verb: object, _again: object, domain: Rows | None) -> Rows | None:
    return domain.having(sort.such) if domain and sort.such else sort
