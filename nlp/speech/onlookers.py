"""The statements of those who have no row. With no column for their truth, each stands in the rules as its claim."""

from collections.abc import Mapping
from itertools import product

from cluework.nlp.grammar.constructions.traits import equivalence
from cluework.nlp.speech.stage import OFFSTAGE
from cluework.solver.relations import (
    FALSE,
    TRUE,
    And,
    Iff,
    Not,
    Or,
    Relation,
    Same,
    Term,
    Xor,
    all_of,
    any_of,
    negation,
)
from cluework.solver.shapes import nodes, rewritten

_MOST_UNKNOWN = 3


def verdicts_in(relation: Relation) -> list[Same]:
    """The places where it says that such a statement is true."""
    found = (node for node in nodes(relation) if isinstance(node, Same) and node.first.category == OFFSTAGE)
    return list(dict.fromkeys(found))


def _substituted(relation: Relation, claims: Mapping[Relation, Relation]) -> Relation:
    """With each claim in place of its verdict, and simplified where that is plainly true or false."""

    def rewrite(node: Relation | Term) -> Relation | Term:
        match node:
            case And(parts) | Or(parts):
                return all_of(parts) if isinstance(node, And) else any_of(parts)
            case Not(inner):
                return negation(inner)
            case Iff(left, right) | Xor(left, right):
                return equivalence(left, right) if isinstance(node, Iff) else negation(equivalence(left, right))
        return claims.get(node, node) if isinstance(node, Same) else node

    return rewritten(relation, rewrite)


class Onlookers:
    def __init__(self, claims: Mapping[Relation, Relation]) -> None:
        """`claims` has what each statement says, by the relation that it is true."""
        self._claims: dict[Relation, Relation] = {}
        waiting = dict(claims)
        while ready := [key for key, claim in waiting.items() if all(one not in waiting for one in verdicts_in(claim))]:
            self._claims |= {key: _substituted(waiting.pop(key), self._claims) for key in ready}
        self.circular = set(waiting)  # whose truth hangs on itself

    def spelt_out(self, relation: Relation) -> Relation:
        return _substituted(relation, self._claims) if self._claims else relation

    def weakest(self, relation: Relation) -> Relation | None:
        """That it holds for some truth of the statements that were not read. None where they are too many."""
        relation = self.spelt_out(relation)
        unknown = verdicts_in(relation)
        if not unknown or len(unknown) > _MOST_UNKNOWN:
            return None if unknown else relation
        ways = product((TRUE, FALSE), repeat=len(unknown))
        return any_of(_substituted(relation, dict(zip(unknown, way, strict=True))) for way in ways)
