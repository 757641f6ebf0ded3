"""Rows that stand one after another: "Ann, Bo and Cy sing consecutively, in that order"."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, pairwise

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import SENSES
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.order import Order
from cluework.nlp.grammar.constructions.places import Numbered
from cluework.nlp.grammar.constructions.sameness import Mutual, members_of
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Cues, Denial, Group, Join, Scaled, Someone, Statement, Statements
from cluework.nlp.grammar.measures import differ
from cluework.nlp.grammar.scale_choice import POSITION
from cluework.nlp.setting.scales import Scale
from cluework.nlp.text.quantities import Quantity
from cluework.nlp.text.tokens import Term
from cluework.solver.relations import Rank, Relation, all_of

rules = Construction()
rules.add_words({"in immediate|direct succession": Term("next")})
_OPENING_A_RUN = vocabulary("consecutive consecutively successive side back one in sit sat stand stood seated")


@dataclass(slots=True, unsafe_hash=True)
class Run(Statement):
    group: Group
    cues: Cues
    in_order: bool

    def claim(self, lowering: Lowering) -> Relation:
        members = members_of(self.group, lowering)
        lowering.side_by_side.append(members)

        def relate(scale: Scale, _sign: int) -> Relation:
            ranks = [Rank(scale.category, member) for member in members]
            if self.in_order:
                return all_of(differ(b, a, "==", Fraction(1), False) for a, b in pairwise(ranks))
            return all_of(differ(a, b, "<", Fraction(len(ranks)), True) for a, b in combinations(ranks, 2))

        return lowering.measures.on_a_scale(POSITION, self.cues, relate)


@rules.add_terminals_at(_OPENING_A_RUN)
def _add_runs(draft: Draft, _cast: Cast) -> None:
    """Three who are "next to each other" may be read in other ways, and three who are "consecutive" may not."""
    for start, end, term in draft.terms:
        if term.symbol == "next" and draft.key(start) in _OPENING_A_RUN:
            draft.add(start, end, "Run", draft.cues_around(start, end))


@rules.add("Statement", "Group Verb? Not? Amount? Run Ordering? AnyOrder?")
def in_a_run(
    group: Group,
    _verb: object,
    denied: bool | None,
    length: Quantity | None,
    cues: Cues,
    in_order: bool | None,
    _any_order: object,
) -> Statement | None:
    count = len(group.members)
    if group.join is not Join.AND or (length and length.number != count) or (count == 2 and not (in_order or length)):
        return None
    run = Run(group, cues, bool(in_order))
    return Denial(run) if denied else run


@rules.add("Statement", "Statement comma? with|absolute? Someone Verb? Side|Ordinal|Extreme")
def with_one_foremost(said: Statement, one: Someone, _verb: object, end: Scaled | Numbered) -> Statement | None:
    """ "Ann and Bo sit side by side, with Bo on the left" """
    pair = said.group.members if isinstance(said, Mutual) and isinstance(said.group, Group) else ()
    others = [member for member in pair if member.anchor != one.anchor]
    sense = SENSES["early"] if end[0] == 1 else end[0]
    if len(pair) != 2 or len(others) != 1 or isinstance(sense, int):
        return None
    return Statements(Join.AND, (said, Clause(one, Related(Order(sense, end[1], loose=True), others[0]))))
