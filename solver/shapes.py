"""Looking into a relation: what it mentions, and its simplest form."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from typing import Any, NamedTuple

from cluework.solver.grid import Value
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
    Number,
    Or,
    Rank,
    Relation,
    Same,
    Term,
    Xor,
    negation,
)


class Sum(NamedTuple):
    """Each term times its weight, plus the offset."""

    weights: dict[Term, int | Fraction]
    offset: int | Fraction


def nodes(node: Relation | Term) -> Iterator[Relation | Term]:
    """The node and all within it, from left to right."""
    yield node
    match node:
        case And() | Or() | Count():
            for part in node.relations:
                yield from nodes(part)
        case Compare() | Arithmetic() | Iff() | Xor():
            yield from nodes(node.left)
            yield from nodes(node.right)
        case Not():
            yield from nodes(node.relation)
        case Absolute():
            yield from nodes(node.term)


def rewritten(relation: Relation, rewrite: Callable[[Any], Any]) -> Relation:
    """With each node replaced by what `rewrite` gives for it, innermost first."""

    def visit(node: Any) -> Any:
        match node:
            case And() | Or() | Count():
                node = replace(node, relations=tuple(map(visit, node.relations)))
            case Compare() | Arithmetic() | Iff() | Xor():
                node = replace(node, left=visit(node.left), right=visit(node.right))
            case Not():
                node = Not(visit(node.relation))
            case Absolute():
                node = Absolute(visit(node.term))
        return rewrite(node)

    result: Relation = visit(relation)
    return result


def with_values(node: Relation | Term, swap: Callable[[Value], Value]) -> Relation | Term:
    """The node with the values that it names itself swapped. With `rewritten`, those of a whole relation are."""
    match node:
        case Same(first, second):
            return Same(swap(first), swap(second))
        case Distinct(values):
            return Distinct(tuple(map(swap, values)))
        case Rank() | Number():
            return replace(node, value=swap(node.value))
    return node


def mentioned(relation: Relation) -> list[Value]:
    values: list[Value] = []
    for node in nodes(relation):
        match node:
            case Same():
                values += node.first, node.second
            case Distinct():
                values += node.values
            case Rank() | Number():
                values.append(node.value)
    return list(dict.fromkeys(values))


def scales(relation: Relation) -> list[str]:
    """The categories whose order or numbers the relation uses."""
    return list(dict.fromkeys(node.category for node in nodes(relation) if isinstance(node, Rank | Number)))


def conjuncts(relation: Relation) -> list[Relation]:
    """The smallest relations that together say the same."""
    match relation:
        case And():
            return [piece for part in relation.relations for piece in conjuncts(part)]
        case Not(Or(parts)):
            return [piece for part in parts for piece in conjuncts(negation(part))]
        case Distinct():
            return [Not(Same(*pair)) for pair in combinations(relation.values, 2)]
    return [relation]


def subtracted(left: Term, right: Term) -> Sum:
    """Left minus right, with like terms gathered."""
    weights: dict[Term, int | Fraction] = {}

    def gather(term: Term, factor: int | Fraction) -> int | Fraction:
        if isinstance(term, Constant):
            return factor * plain(term.number)
        if isinstance(term, Arithmetic):
            if term.operator in "+-":
                return gather(term.left, factor) + gather(term.right, factor if term.operator == "+" else -factor)
            for one, other in (term.left, term.right), (term.right, term.left):
                if term.operator == "*" and isinstance(one, Constant):
                    return gather(other, factor * plain(one.number))
        weights[term] = weights.get(term, 0) + factor
        return 0

    offset = gather(left, 1) + gather(right, -1)
    return Sum({term: weight for term, weight in weights.items() if weight}, offset)


def as_json(number: Fraction | None) -> int | str | None:
    """A whole number as itself; any other, and one that JavaScript would round, as text such as "5/2"."""
    if number is None:
        return None
    return int(number) if number.denominator == 1 and abs(number) < 2**53 else str(number)


def plain(number: int | Fraction) -> int | Fraction:
    """The same number; arithmetic on an int is many times quicker."""
    return number.numerator if number.denominator == 1 else number


def joined_rows(facts: Iterable[Relation]) -> set[frozenset[Value]]:
    """The groups of values that the `Same` facts among these put in one row."""
    rows: dict[Value, frozenset[Value]] = {}
    for fact in facts:
        if isinstance(fact, Same):
            row = frozenset().union(*(rows.get(value, {value}) for value in (fact.first, fact.second)))
            rows |= dict.fromkeys(row, row)
    return set(rows.values())


def categories(relation: Relation) -> set[str]:
    """The names of those whose values it names, or whose order it uses."""
    return {*scales(relation), *(value.category for value in mentioned(relation))}
