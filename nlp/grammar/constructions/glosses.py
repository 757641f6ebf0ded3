"""A distance said twice: "three seats from Bo (2 in between)". The gloss must agree, and then adds nothing."""

from dataclasses import dataclass
from fractions import Fraction

from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import conjoined
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Property, Reference, Someone, Statement, both
from cluework.nlp.text.quantities import Quantity
from cluework.solver.grid import Value
from cluework.solver.relations import TRUE, Relation

rules = Construction()


@dataclass(slots=True, unsafe_hash=True)
class Gloss(Property, Statement):
    between: Fraction

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        return self.claim(lowering)

    def claim(self, lowering: Lowering) -> Relation:
        if lowering.discourse.steps != self.between + 1:
            raise Refused("It does not agree with the distance before it.", str(self.between))
        return TRUE


@rules.add("Gloss", "open? narrator? Verb? Amount Verb? Between Named? close?")
def gloss(_is: object, amount: Quantity, _verb: object, _cues: object, them: Someone | None) -> Gloss | None:
    return Gloss(amount.number) if them is None or them.anchor is Reference.THEY else None


@rules.add("Sentence", "Gloss")
def gloss_alone(said: Gloss) -> Statement:
    return said


@rules.add("Sentence", "Sentence Gloss", cost=0.2)
def gloss_after(statement: Statement, said: Gloss) -> Statement:
    return conjoined(statement, said)


@rules.add("Predicates", "Predicates Gloss", cost=0.25)
def gloss_inside(predicate: Property, said: Gloss) -> Property:
    return both(predicate, said, spoken=True)
