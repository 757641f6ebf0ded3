"""Those on both sides of someone: "Ann's neighbours", "no two girls sit together"."""

from dataclasses import dataclass
from itertools import combinations, permutations

from cluework.nlp.english.closed_class import CLAUSE_ENDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.counting import Counted
from cluework.nlp.grammar.constructions.distance import Distance
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.constructions.remoteness import Spans
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import (
    ANYONE,
    ONE_STEP,
    Comparison,
    Cues,
    Group,
    Join,
    Lacks,
    Property,
    Scaled,
    Someone,
    Statement,
    Statements,
    described,
)
from cluework.solver.grid import Value
from cluework.solver.relations import FALSE, Relation, all_of, implication, negation

rules = Construction()
_NEIGHBOURS = vocabulary("neighbours neighbors")
_BESIDE = Distance(ONE_STEP, Cues())


@dataclass(slots=True, unsafe_hash=True)
class EveryTwo(Statement):
    """Every two rows of the kind stand in the comparison; or, `denied`, no two do."""

    kind: Property
    comparison: Comparison
    denied: bool = False

    def claim(self, lowering: Lowering) -> Relation:
        members: list[tuple[Value, Relation]] = []

        def note(row: Value) -> Relation:
            if (fits := self.kind.holds(lowering, row)) != FALSE:
                members.append((row, fits))
            return fits

        with lowering.tallying(), lowering.denying():
            lowering.each_row(note)
        pairs = (combinations if self.comparison.is_symmetric else permutations)(members, 2)
        said = (
            (all_of([first[1], second[1]]), self.comparison.compare(lowering, first[0], second[0]))
            for first, second in pairs
        )
        return all_of(implication(both, negation(so) if self.denied else so) for both, so in said)


@rules.add_terminals_at(_NEIGHBOURS | {"two"})
def add_neighbours(draft: Draft, cast: Cast) -> None:
    if not cast.setting.is_shaped:
        return
    for at, word in enumerate(draft.words):
        if word.key in _NEIGHBOURS and at in draft.skips:
            draft.add(at, at + 1, "neighbours", skip=0.0)
        elif word.key == "two" and at in draft.skips:
            draft.add(at, at + 1, "two", skip=0.0)


@rules.add("Neighbours", "both|every? of? directly? neighbours of? Someone")
@rules.add("Neighbours", "both|every? of? Someone owns two? directly? neighbours")
def neighbours_of(someone: Someone) -> Property:
    return Related(_BESIDE, someone)


@rules.add("Statement", "Neighbours Predicate")
def both_neighbours(beside: Property, said: Property) -> Statement | None:
    if isinstance(said, Is) and isinstance(said.noun, Group) and said.noun.join is Join.AND:
        return Clause(said.noun, beside)
    return Clause(Counted("==", None, described(ANYONE, beside)), said)


@rules.add("Statement", "neither|nobody Neighbours Predicate")
def neither_neighbour(beside: Property, said: Property) -> Statement | None:
    return None if isinstance(said, Lacks) else Clause(Counted("==", 0, described(ANYONE, beside)), said)


@rules.add("Statement", "Neighbours Verb? Mutual")
def neighbours_alike(beside: Property, _verb: object, comparison: Comparison) -> Statement:
    return EveryTwo(beside, comparison)


@rules.add("Statement", "no two Named Verb? Mutual")
def no_two(kind: Someone, _verb: object, comparison: Comparison) -> Statement:
    return EveryTwo(Is(kind), comparison, denied=True)


@rules.add("Statement", "two Named Verb? Mutual Property?", cost=0.1)
def the_two(kind: Someone, _verb: object, comparison: Comparison, also: Property | None) -> Statement | None:
    """ "The two white houses are opposite each other" """
    if not kind.definite:
        return None
    each = [Clause(Counted("==", None, described(ANYONE, Is(kind))), also)] if also else []
    return Statements(Join.AND, (EveryTwo(Is(kind), comparison), *each))


@rules.add_terminals_at(["alternate", "alternated"])
def _add_alternation(draft: Draft, _cast: Cast) -> None:
    for at, word in draft.free:
        if word.key.startswith("alternate") and draft.key(at + 1) in CLAUSE_ENDS:
            draft.add(at, at + 1, "alternate")


@rules.add("Statement", "Group Verb? alternate")
def alternate(kinds: Group, _verb: object) -> Statement | None:
    """ "Boys and girls alternate" """
    if kinds.join is not Join.AND or len(kinds.members) != 2 or any(one.anchor for one in kinds.members):
        return None
    return Statements(Join.AND, tuple(EveryTwo(Is(kind), _BESIDE, denied=True) for kind in kinds.members))


@rules.add("Property", "AsMuch Someone comma? than Someone Verb? Someone")
def as_close_as(way: Scaled, goal: Someone, rival: Someone, _verb: object, other: Someone) -> Property | None:
    """ "as close to Bo as Cy is to Di" """
    return Spans("==", (None, goal, rival, other), way[1]) if way[0].word in ("close", "near") else None
