"""Relations to notation."""

import json
from collections import Counter
from decimal import Decimal
from enum import IntEnum
from fractions import Fraction
from typing import assert_never

from cluework.solver.grid import Grid, Value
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
    Truth,
    Xor,
)


class _Binding(IntEnum):
    """Python's precedence, loosest first."""

    OR = 0
    AND = 1
    NOT = 2
    COMPARISON = 3
    SUM = 4
    PRODUCT = 5
    ATOM = 6


class Writer:
    """Writes any number of relations over one grid."""

    def __init__(self, grid: Grid) -> None:
        values = [value for category in grid.categories for value in category.values]
        self._uses = Counter([*(value.name for value in values), *map(qualified, values)])

    def is_ambiguous(self, value: Value) -> bool:
        """Whether the value's bare name could stand for another."""
        return self._uses[value.name] > 1

    def write(self, node: Relation | Term, within: int = _Binding.OR) -> str:
        text, binding = self._written(node)
        return f"({text})" if binding < within else text

    def _written(self, node: Relation | Term) -> tuple[str, _Binding]:
        match node:
            case Same():
                return f"same({self._name(node.first)}, {self._name(node.second)})", _Binding.ATOM
            case Rank() | Number():
                function = "rank" if isinstance(node, Rank) else "number"
                return f"{function}({quoted(node.category)}, {self._name(node.value)})", _Binding.ATOM
            case Constant():
                text = numeral(node.number)
                return text, _Binding.PRODUCT if "/" in text else _Binding.ATOM
            case Compare() | Iff() | Xor():
                sign = node.comparator if isinstance(node, Compare) else "==" if isinstance(node, Iff) else "!="
                left, right = self.write(node.left, _Binding.SUM), self.write(node.right, _Binding.SUM)
                return f"{left} {sign} {right}", _Binding.COMPARISON
            case Arithmetic():
                binding = _Binding.SUM if node.operator in "+-" else _Binding.PRODUCT
                left, right = self.write(node.left, binding), self.write(node.right, binding + 1)
                return f"{left} {node.operator} {right}", binding
            case Absolute():
                return f"abs({self.write(node.term)})", _Binding.ATOM
            case Not():
                return f"not {self.write(node.relation, _Binding.SUM)}", _Binding.NOT
            case And():
                return " and ".join(self.write(part, _Binding.NOT) for part in node.relations) or "True", _Binding.AND
            case Or():
                return " or ".join(self.write(part, _Binding.NOT) for part in node.relations) or "False", _Binding.OR
            case Distinct():
                text = f"distinct({', '.join(map(self._name, node.values))})" if len(node.values) > 1 else "True"
                return text, _Binding.ATOM
            case Count():
                return f"count({', '.join(map(self.write, node.relations))})", _Binding.ATOM
            case Truth():
                return str(node.holds), _Binding.ATOM
        assert_never(node)

    def _name(self, value: Value) -> str:
        return quoted(qualified(value) if self.is_ambiguous(value) else value.name)


def qualified(value: Value) -> str:
    return f"{value.category}:{value.name}"


def quoted(name: str) -> str:
    return json.encoder.encode_basestring(name)


def numeral(number: int | Fraction) -> str:
    """An integer, else a decimal where that is exact, else a fraction."""
    if number.denominator == 1:
        return str(number.numerator)
    decimal = Decimal(number.numerator) / number.denominator
    return f"{decimal:f}" if Fraction(decimal) == number else str(number)
