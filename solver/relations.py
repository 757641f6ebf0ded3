"""The relation language: what a clue means, with no English and no solver in it."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias

from cluework.solver.grid import Value

Comparator: TypeAlias = Literal["==", "!=", "<", "<=", ">", ">="]
Operator: TypeAlias = Literal["+", "-", "*", "%"]


@dataclass(frozen=True, slots=True)
class Constant:
    number: Fraction


@dataclass(frozen=True, slots=True)
class Rank:
    """The place, from 1, in `category` of the value that shares a row with `value`.

    The category has a value for every row. It may be a trait: equal ranks then say "of the same kind".
    """

    category: str
    value: Value


@dataclass(frozen=True, slots=True)
class Number:
    """Like Rank, but the number that the value stands for."""

    category: str
    value: Value


@dataclass(frozen=True, slots=True)
class Arithmetic:
    """`%` takes a positive constant on its right, and gives a remainder that is never negative."""

    operator: Operator
    left: "Term"
    right: "Term"


@dataclass(frozen=True, slots=True)
class Absolute:
    term: "Term"


@dataclass(frozen=True, slots=True)
class Count:
    """How many of the relations hold."""

    relations: tuple["Relation", ...]


@dataclass(frozen=True, slots=True)
class Truth:
    holds: bool


@dataclass(frozen=True, slots=True)
class Same:
    """The two values belong together. One of them, not both, may be a trait's: the other's row then has it."""

    first: Value
    second: Value


@dataclass(frozen=True, slots=True)
class Distinct:
    """No two of the values belong together. None is a trait's."""

    values: tuple[Value, ...]


@dataclass(frozen=True, slots=True)
class Compare:
    comparator: Comparator
    left: "Term"
    right: "Term"


@dataclass(frozen=True, slots=True)
class Not:
    relation: "Relation"


@dataclass(frozen=True, slots=True)
class And:
    relations: tuple["Relation", ...]


@dataclass(frozen=True, slots=True)
class Or:
    relations: tuple["Relation", ...]


@dataclass(frozen=True, slots=True)
class Iff:
    """Both hold or neither does; written `==`."""

    left: "Relation"
    right: "Relation"


@dataclass(frozen=True, slots=True)
class Xor:
    """Exactly one of the two holds; written `!=`."""

    left: "Relation"
    right: "Relation"


Term: TypeAlias = Constant | Rank | Number | Arithmetic | Absolute | Count
Relation: TypeAlias = Truth | Same | Distinct | Compare | Not | And | Or | Iff | Xor

TRUE = Truth(True)
FALSE = Truth(False)


def constant(number: int | Fraction) -> Constant:
    return Constant(number if isinstance(number, Fraction) else Fraction(number))


def negation(relation: Relation) -> Relation:
    if isinstance(relation, Not):
        return relation.relation
    return Truth(not relation.holds) if isinstance(relation, Truth) else Not(relation)


def all_of(relations: Iterable[Relation]) -> Relation:
    """The conjunction, flat and without repeats."""
    return _joined(And, relations, neutral=TRUE)


def any_of(relations: Iterable[Relation]) -> Relation:
    """The disjunction, flat and without repeats."""
    return _joined(Or, relations, neutral=FALSE)


def exactly_one(relations: Iterable[Relation]) -> Relation:
    parts = tuple(relation for relation in relations if relation != FALSE)
    if len(parts) < 2:
        return any_of(parts)
    return Xor(*parts) if len(parts) == 2 else Compare("==", Count(parts), constant(1))


def implication(premise: Relation, conclusion: Relation) -> Relation:
    return any_of((negation(premise), conclusion))


def _joined(join: type[And] | type[Or], relations: Iterable[Relation], neutral: Truth) -> Relation:
    parts: list[Relation] = []
    for relation in relations:
        if isinstance(relation, Truth):
            if relation.holds != neutral.holds:
                return relation
        elif isinstance(relation, join):
            parts.extend(relation.relations)
        else:
            parts.append(relation)
    if len(parts) > 1:
        parts = list(dict.fromkeys(parts))
    if len(parts) == 1:
        return parts[0]
    return join(tuple(parts)) if parts else neutral
