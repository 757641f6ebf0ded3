"""Rows named one after another: "from left to right: Ann, Bo, Cy", "Ann led, followed by Bo, then Cy"."""

from dataclasses import dataclass
from itertools import pairwise, permutations

from cluework.nlp.english.senses import SENSES, Sense
from cluework.nlp.grammar.choices import Unresolved
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import conjoined
from cluework.nlp.grammar.constructions.order import FOLLOWED_BY, Order
from cluework.nlp.grammar.constructions.places import Place
from cluework.nlp.grammar.constructions.sameness import members_of
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import ONE_STEP, Cues, Group, Join, Scaled, Someone, Statement, Statements
from cluework.nlp.setting.lists.sweeps import SWEEP_ENDS
from cluework.nlp.text.tokens import Term
from cluework.solver.relations import Relation, all_of

rules = Construction()
_USUAL_STARTS = ("left", "west", "east", "top", "bottom", "front", "back", "first")
for _start, _end in permutations(SWEEP_ENDS, 2):
    _sense = SENSES[SWEEP_ENDS[_start]]
    # To count from the right changes what "second" means, so that is never passed over.
    _term = Term("Sweep", _sense, skip=0.0) if _start in _USUAL_STARTS else Term("Sweep", _sense)
    rules.add_words({f"counting? from the? {_start} to the? {_end}": _term})


@dataclass(slots=True, unsafe_hash=True)
class Lineup(Statement):
    """Each member is nearer than the next to the end that `sense` points to."""

    group: Group
    sense: Sense
    cues: Cues

    def claim(self, lowering: Lowering) -> Relation:
        order = Order(self.sense, self.cues, loose=True)
        return all_of(order.compare(lowering, *pair) for pair in pairwise(members_of(self.group, lowering)))


@dataclass(slots=True, unsafe_hash=True)
class Successor(Statement):
    """Someone comes after the last subject."""

    someone: Someone
    is_last: bool = False

    def claim(self, lowering: Lowering) -> Relation:
        lowering.discourse.new_clause()
        before = [one.value for one in lowering.discourse.earlier if one.role == "subject"]
        if len(before) != 1:
            raise Unresolved("It is not clear who comes before.")
        value = lowering.value_of(self.someone, "subject")
        ways = (f'"followed by" and "then" are read as "{degree} before"' for degree in ("immediately", "somewhere"))
        gap = None if self.is_last or lowering.chooser.choose("then", *ways) else ONE_STEP
        after = Order(SENSES["after"], Cues(), gap).compare(lowering, value, before[0])
        return all_of([after, Place(1, Cues(), SENSES["late"]).holds(lowering, value)]) if self.is_last else after


def _lineup(group: Group, sweep: Scaled) -> Lineup | None:
    return Lineup(group, *sweep) if group.join is Join.AND else None


@rules.add("Statement", "Sweep comma|semi? Named? Verb? semi? Group")
def lineup_after(sweep: Scaled, they: Someone | None, _verb: object, group: Group) -> Statement | None:
    return _lineup(group, sweep) if they is None or not isinstance(they.anchor, tuple) else None


@rules.add("Statement", "Verb comma? Sweep comma|semi? Group")
def lineup_inside(_verb: object, sweep: Scaled, group: Group) -> Statement | None:
    """ "The order is, from left to right, Ann, Bo and Cy." """
    return _lineup(group, sweep)


@rules.add("Statement", "Group Verb Ordering? comma? Sweep", "Group Verb Ordering Sweep?")
def lineup_before(group: Group, _verb: object, _marker: bool | None, sweep: Scaled | None) -> Statement | None:
    return _lineup(group, sweep or (SENSES["early"], Cues()))


@rules.add("Sentence", "Sentence comma Direction Someone")
def followed_by(first: Statement, way: Scaled, someone: Someone) -> Statement | None:
    return conjoined(first, Successor(someone)) if way[0] == FOLLOWED_BY else None


@rules.add("Sentence", "Sentence comma? and? then Someone", cost=0.3)
def and_then(first: Statement, someone: Someone) -> Statement | None:
    return conjoined(first, Successor(someone)) if someone.personal or _ends_in_successor(first) else None


@rules.add("Sentence", "Sentence comma? and Extreme comma? Someone")
def and_finally(first: Statement, end: Scaled, someone: Someone) -> Statement | None:
    is_last = end[0] == SENSES["late"] and _ends_in_successor(first)
    return conjoined(first, Successor(someone, is_last=True)) if is_last else None


def _ends_in_successor(statement: Statement) -> bool:
    return isinstance(statement, Statements) and isinstance(statement.parts[-1], Successor)
