"""What someone says or knows in the middle of a clue: "Ann, who skis, admits that her dog is the oldest"."""

from dataclasses import dataclass

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.open_class import SAYING_VERBS, TELLING_VERBS
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.links import Is, Link
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Property, Someone, Statement, both
from cluework.nlp.text.verbs import Use
from cluework.solver.grid import Value
from cluework.solver.relations import Relation

rules = Construction()
_REPORTING = SAYING_VERBS | TELLING_VERBS | vocabulary("discover learn realise realize brag")


@dataclass(slots=True, unsafe_hash=True)
class Reports(Property):
    statement: Statement

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        if lowering.measures.negated or lowering.searching:
            raise Refused("What is not said may be so or not.")
        return self.statement.claim(lowering)


@rules.add_terminals
def _add_reports(draft: Draft, cast: Cast) -> None:
    for at, word in draft.content:
        if not _REPORTING.isdisjoint(word.entry.lemmas) and draft.uses[at] in (Use.FINITE, Use.MAYBE_FINITE):
            has_clause = any(use in (Use.FINITE, Use.MAYBE_FINITE) for use in draft.uses[at + 2 :])
            if has_clause and cast.all_tell_the_truth:
                draft.add(at, at + 1, "says" if TELLING_VERBS.isdisjoint(word.entry.lemmas) else "tells", skip=0.0)


@rules.add("Predicate", "says who? Statement", "tells who? Statement", cost=0.2)
def reported(statement: Statement) -> Property:
    return Reports(statement)


@rules.add("Predicate", "says|tells Someone who? Statement", cost=0.2)
def reported_to(hearer: Someone, statement: Statement) -> Property | None:
    return both(Is(hearer, Link.KIN), Reports(statement), spoken=True) if hearer.personal or hearer.calling else None
