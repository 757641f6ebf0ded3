"""The first of some rows only: "the oldest girl", "of Ann, Bo and Cy, Bo came first"."""

from dataclasses import dataclass, replace

from cluework.nlp.english.senses import SENSES
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.order import Order
from cluework.nlp.grammar.constructions.places import Numbered
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Group, Join, Property, Scaled, Someone, Statement
from cluework.nlp.grammar.measures import same
from cluework.solver.grid import Value
from cluework.solver.relations import TRUE, Relation, all_of, any_of, implication

rules = Construction()


@dataclass(slots=True, unsafe_hash=True)
class Foremost(Property):
    """No other row of those `among` lies beyond it, the way that `order` points."""

    order: Order
    among: Someone | Group

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        among, order = self.among, replace(self.order, or_equal=True)
        if isinstance(among, Group):
            members = [lowering.value_of(one) for one in among.members]
            rivals = [order.compare(lowering, value, one) for one in members if one != value]
            return all_of([any_of(same(value, one) for one in members), *rivals])

        def is_no_rival(row: Value) -> Relation:
            with lowering.denying():
                is_among = all_of(lowering.all_hold(among.properties, row, False))
            return TRUE if row == value else implication(is_among, order.compare(lowering, value, row))

        return all_of([*lowering.all_hold(among.properties, value, False), *lowering.each_row(is_no_rival)])


@rules.add("Someone", "Extreme|Ordinal of? Named", "Extreme|Ordinal of Group")
def foremost(end: Scaled | Numbered, among: Someone | Group) -> Someone | None:
    """ "the oldest girl", "the first of Ann, Bo and Cy" """
    sense = SENSES["early"] if end[0] == 1 else end[0]
    is_several = among.join is Join.AND if isinstance(among, Group) else among.anchor is None and among.personal
    if isinstance(sense, int) or not is_several:
        return None
    return Someone(None, (Foremost(Order(sense, end[1], loose=True), among),), personal=True)


@rules.add("Statement", "of Group comma Someone Verb Extreme|Ordinal")
def foremost_of_them(among: Group, subject: Someone, _verb: object, end: Scaled | Numbered) -> Statement | None:
    """ "Of Ann, Bo and Cy, Bo came first" """
    first = foremost(end, among)
    return Clause(subject, first.properties[0]) if first else None
