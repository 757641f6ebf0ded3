"""Questions. The words that ask stand for the answer: "Who keeps bees?" is "ASKED keeps bees"."""

from dataclasses import dataclass

from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.between import Between
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.constructions.sameness import Mutual
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Comparison, Cues, Lacks, Noun, Property, Someone, Statement, both
from cluework.solver.relations import TRUE, Relation

rules = Construction()


@rules.add("Someone", "Asked")
def asked_for(asked: Someone) -> Someone:
    return asked


@rules.add("Question", "Sentence")
def as_a_statement(statement: Statement) -> Statement:
    return statement


@rules.add("Question", "Asked Verb? Someone Verb", cost=0.2)
def what_does_someone(asked: Someone, _helper: object, subject: Someone, _verb: object) -> Statement:
    return Clause(subject, Is(asked))


@rules.add("Question", "Asked Verb? Someone Verb? NotSo|Not Verb?", cost=0.2)
def what_does_someone_not(asked: Someone, _helper: object, subject: Someone, *_denial: object) -> Statement:
    return Clause(subject, Lacks(Is(asked)))


@rules.add("Question", "Asked Verb? Someone Verb? Comparison", cost=0.1)
def next_to_whom(asked: Someone, _helper: object, subject: Someone, _verb: object, way: Comparison) -> Statement:
    return Clause(subject, Related(way, asked))


@rules.add("Question", "Comparison Asked Verb Someone Verb?", cost=0.1)
def next_to_whom_first(way: Comparison, asked: Someone, _helper: object, subject: Someone, _verb: object) -> Statement:
    return Clause(subject, Related(way, asked))


@rules.add("Question", "Asked Someone Predicate", cost=0.5)
def whose_thing(asked: Someone, thing: Someone, predicate: Property) -> Statement:
    return Clause(asked, both(Is(thing), predicate))


@rules.add("Question", "Asked Verb? separates Someone and? Someone")
def what_separates(asked: Someone, _helper: object, first: Someone, second: Someone) -> Statement:
    return Clause(asked, Between(first, second, Cues(), adjacent=False))


@rules.add("YesOrNo", "Verb Noun Not? Property", "Verb Noun Not? Predicate")
def does_someone(_helper: object, subject: Noun, denied: bool | None, said: Property) -> Statement:
    return Clause(subject, Lacks(said) if denied else said)


@rules.add("YesOrNo", "Verb Statement", cost=0.1)
def is_it_so(_helper: object, statement: Statement) -> Statement | None:
    """ "Are Ann and Bo neighbours?" """
    return statement if isinstance(statement, Mutual) else None


@dataclass(slots=True, unsafe_hash=True)
class Naming(Statement):
    """An option that only names a value."""

    someone: Someone

    def claim(self, lowering: Lowering) -> Relation:
        lowering.value_of(self.someone)
        if lowering.given:
            raise Refused("It names more than one value.")
        return TRUE


@rules.add("Answer", "Someone")
def answer(someone: Someone) -> Statement:
    return Naming(someone)
