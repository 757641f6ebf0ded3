"""The statements of those who have no row. With no column for their truth, each stands in the rules as its claim."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import product

from cluework.nlp.grammar.constructions.traits import equivalence
from cluework.nlp.speech.stage import OFFSTAGE
from cluework.solver.relations import (
    FALSE,
    TRUE,
    And,
    Compare,
    Count,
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
from cluework.solver.shapes import nodes

_MOST_UNKNOWN = 3


def verdicts_in(relation: Relation) -> list[Same]:
    """The places where it says that such a statement is true."""
    found = (node for node in nodes(relation) if isinstance(node, Same) and node.first.category == OFFSTAGE)
    return list(dict.fromkeys(found))


def _substituted(relation: Relation, claims: Mapping[Relation, Relation]) -> Relation:
    def term(side: Term) -> Term:
        return Count(tuple(_substituted(part, claims) for part in side.relations)) if isinstance(side, Count) else side

    match relation:
        case And() | Or():
            join: Callable[..., Relation] = all_of if isinstance(relation, And) else any_of
            return join(_substituted(part, claims) for part in relation.relations)
        case Not():
            return negation(_substituted(relation.relation, claims))
        case Iff() | Xor():
            agree = equivalence(_substituted(relation.left, claims), _substituted(relation.right, claims))
            return agree if isinstance(relation, Iff) else negation(agree)
        case Compare():
            return replace(relation, left=term(relation.left), right=term(relation.right))
    return claims.get(relation, relation) if isinstance(relation, Same) else relation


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
