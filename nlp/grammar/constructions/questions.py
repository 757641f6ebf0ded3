"""Questions. The words that ask stand for the answer: "Who keeps bees?" is "ASKED keeps bees"."""

from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.meanings import Comparison, Lacks, Noun, Property, Someone, Statement, both

rules = Construction()


@rules.add("Question", "Asked Predicates")
def who_does(asked: Someone, predicate: Property) -> Statement:
    return Clause(asked, predicate)


@rules.add("Question", "Asked Verb? Someone Verb", cost=0.2)
def what_does_someone(asked: Someone, _helper: object, subject: Someone, _verb: object) -> Statement:
    return Clause(subject, Is(asked))


@rules.add("Question", "Asked Verb Someone Verb? Comparison", cost=0.1)
def next_to_whom(asked: Someone, _helper: object, subject: Someone, _verb: object, way: Comparison) -> Statement:
    return Clause(subject, Related(way, asked))


@rules.add("Question", "Someone Verb Asked", cost=0.1)
def someone_does_what(subject: Someone, _verb: object, asked: Someone) -> Statement:
    return Clause(subject, Is(asked))


@rules.add("Question", "Asked Someone Predicate", cost=0.5)
def whose_thing(asked: Someone, thing: Someone, predicate: Property) -> Statement:
    return Clause(asked, both(Is(thing), predicate))


@rules.add("YesOrNo", "Verb Noun Not? Property", "Verb Noun Not? Predicate")
def does_someone(_helper: object, subject: Noun, denied: bool | None, said: Property) -> Statement:
    return Clause(subject, Lacks(said) if denied else said)
