"""Sorts relations into a few kinds by their shape, so that accuracy can be told for each."""

from cluework.solver.relations import (
    Absolute,
    And,
    Arithmetic,
    Compare,
    Constant,
    Count,
    Distinct,
    Iff,
    Not,
    Or,
    Relation,
    Same,
    Truth,
    Xor,
)
from cluework.solver.shapes import nodes


def kind_of(relation: Relation) -> str:
    match relation:
        case Truth():
            return "nothing"
        case Same():
            return "same"
        case Distinct() | Not(Same()):
            return "different"
        case Not(Or(parts)):
            return kind_of(And(tuple(map(Not, parts))))
        case Not(inner):
            return kind_of(inner)
        case Iff():
            return "conditional"
        case Or(parts) | And(parts):
            return _joined_kind(relation, parts)
        case Xor(left, right):
            return _joined_kind(relation, (left, right))
        case Compare():
            return _comparison_kind(relation)


def _joined_kind(relation: Relation, parts: tuple[Relation, ...]) -> str:
    kinds = {kind_of(part) for part in parts}
    if isinstance(relation, And):
        kinds = kinds - {"different"} or kinds  # most clues also say that the people in them differ
        return kinds.pop() if len(kinds) == 1 else "several facts"
    if isinstance(relation, Or) and any(isinstance(part, Not) for part in parts):
        return "conditional"
    if kinds == {"same"}:
        return "pairing" if all(isinstance(part, And) for part in parts) else "either/or"
    return kinds.pop() if len(kinds) == 1 and kinds != {"different"} else "either/or"


def _comparison_kind(comparison: Compare) -> str:
    terms = [*nodes(comparison.left), *nodes(comparison.right)]
    operators = {term.operator for term in terms if isinstance(term, Arithmetic)}
    unknowns = [term for term in terms if not isinstance(term, Constant | Arithmetic | Absolute)]
    if any(isinstance(term, Count) for term in terms):
        return "count"
    if any(isinstance(term, Absolute) for term in terms):
        return "distance"
    if operators & {"%", "*"} or len(unknowns) > 2:
        return "arithmetic"
    if len(unknowns) < 2:
        return "position"
    return "difference" if operators or comparison.comparator in ("==", "!=") else "order"
