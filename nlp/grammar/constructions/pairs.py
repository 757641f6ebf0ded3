"""Pronouns for the two who were just named: "before Ann or Bo, but not before both", "neither of them"."""

from dataclasses import dataclass

from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Join, Noun, Say
from cluework.nlp.text.tokens import Term
from cluework.solver.grid import Value
from cluework.solver.relations import Relation

rules = Construction()
rules.add_words(
    {
        "both of them|these|those": Term("Pair", Join.AND),
        "neither one? of them|these|those": Term("Pair", Join.NOR),
        "either one? of them|these|those": Term("Pair", Join.OR_BOTH),
    }
)


@dataclass(slots=True, unsafe_hash=True)
class Pair(Noun):
    join: Join

    def about(self, lowering: Lowering, say: Say, role: str = "other", besides: Value | None = None) -> Relation:
        discourse = lowering.discourse
        here = list(dict.fromkeys(one.value for one in discourse.current if one.role != "subject"))
        pair = here or discourse.everyone()
        if len(pair) != 2 or (discourse.lost and not here):
            raise Refused('It is not clear who "them" are.', "them")
        return lowering.joined(self.join, map(say, pair))


@rules.add_terminals
def _add_bare_both(draft: Draft, _cast: Cast) -> None:
    for start, end, term in draft.terms:
        if term.symbol == "both" and not draft.key(end)[:1].isalnum():
            draft.add(start, end, "Pair", Join.AND, skip=0.1)


@rules.add("Noun", "Pair")
def the_two(join: Join) -> Pair:
    return Pair(join)
