"""A grid and its relations in SMT-LIB 2, for another solver."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import assert_never

from cluework.solver import layouts
from cluework.solver.grid import Category, Grid, Value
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

_SIGNS = {"==": "=", "!=": "distinct"}


def script(grid: Grid, clues: Iterable[tuple[str, Relation]], remarks: Iterable[str] = ()) -> str:
    """Each clue is a comment and a relation.

    `|category:value|` is the value's row, from 1. A trait has `|trait@row|`, the place of that row's value in its list.
    """
    writer = _Writer(grid)
    lines = [*map(_comment, remarks), "(set-option :produce-models true)", "(set-logic ALL)"]
    lines.append("(define-fun magnitude ((x Real)) Real (ite (< x 0.0) (- x) x))")
    lines.append("(define-fun remainder ((x Real) (y Real)) Real (- x (* y (to_real (to_int (/ x y))))))")
    for category in grid.categories:
        lines += writer.declarations(category)
    for remark, relation in (*(("The layout", rule) for rule in layouts.rules(grid)), *clues):
        lines += _comment(remark), f"(assert {writer.write(relation)})"
    return "\n".join([*lines, "(check-sat)", "(get-model)", ""])


class _Writer:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid

    def declarations(self, category: Category) -> Iterator[str]:
        rows = range(1, self._grid.size + 1)
        if category.shared:
            yield _comment(f"{category.name}, by place from 1: {', '.join(category.names)}")
        symbols = [_trait(category, row) for row in rows] if category.shared else list(map(_row, category.values))
        for place, symbol in enumerate(symbols, 1):
            most = len(category.names) if category.shared else self._grid.size
            yield f"(declare-const {symbol} Int)"
            yield (
                f"(assert (= {symbol} {place}))"
                if category is self._grid.anchor
                else f"(assert (<= 1 {symbol} {most}))"
            )
        if not category.shared and len(symbols) > 1:
            yield f"(assert (distinct {' '.join(symbols)}))"

    def write(self, node: Relation | Term) -> str:
        match node:
            case Same():
                value, other = sorted((node.first, node.second), key=lambda one: self._category(one).shared)
                if (trait := self._category(other)).shared:
                    return f"(= {self._trait_of(trait, value)} {trait.values.index(other) + 1})"
                return f"(= {_row(value)} {_row(other)})"
            case Distinct():
                return f"(distinct {' '.join(map(_row, node.values))})" if len(node.values) > 1 else "true"
            case Truth():
                return str(node.holds).lower()
            case Not():
                return self._applied("not", node.relation)
            case And():
                return self._joined("and", list(map(self.write, node.relations)), "true")
            case Or():
                return self._joined("or", list(map(self.write, node.relations)), "false")
            case Iff() | Xor():
                return self._applied("=" if isinstance(node, Iff) else "xor", node.left, node.right)
            case Compare():
                return self._applied(_SIGNS.get(node.comparator, node.comparator), node.left, node.right)
            case Constant():
                return _real(node.number)
            case Rank() | Number():
                return self._measure(node)
            case Arithmetic():
                return self._applied("remainder" if node.operator == "%" else node.operator, node.left, node.right)
            case Absolute():
                return self._applied("magnitude", node.term)
            case Count():
                return self._joined("+", [f"(ite {self.write(part)} 1.0 0.0)" for part in node.relations], "0.0")
        assert_never(node)

    def _applied(self, function: str, *arguments: Relation | Term) -> str:
        return f"({function} {' '.join(map(self.write, arguments))})"

    @staticmethod
    def _joined(function: str, parts: Sequence[str], empty: str) -> str:
        return f"({function} {' '.join(parts)})" if len(parts) > 1 else "".join(parts) or empty

    def _category(self, value: Value) -> Category:
        return self._grid.by_name[value.category]

    def _trait_of(self, trait: Category, value: Value) -> str:
        return _chosen([(f"(= {_row(value)} {row})", _trait(trait, row)) for row in range(1, self._grid.size + 1)])

    def _measure(self, term: Rank | Number) -> str:
        scale = self._grid.by_name[term.category]
        amounts = (scale.numbers or ()) if isinstance(term, Number) else range(1, len(scale.names) + 1)
        tests = (self.write(Same(term.value, value)) for value in scale.values)
        return _chosen(list(zip(tests, map(_real, amounts), strict=True)))


def _chosen(options: Sequence[tuple[str, str]]) -> str:
    """The result that goes with the first test that holds, else the last."""
    *tested, (_, last) = options
    return "".join(f"(ite {test} {result} " for test, result in tested) + last + ")" * len(tested)


def _real(number: int | Fraction) -> str:
    size = f"{abs(number.numerator)}.0"
    size = size if number.denominator == 1 else f"(/ {size} {number.denominator}.0)"
    return f"(- {size})" if number < 0 else size


def _row(value: Value) -> str:
    return f"|{_escaped(value.category, ':@')}:{_escaped(value.name)}|"


def _trait(trait: Category, row: int) -> str:
    return f"|{_escaped(trait.name, ':@')}@{row}|"


def _escaped(name: str, reserved: str = "") -> str:
    """A quoted symbol cannot hold a bar or a backslash. They are written as in XML: `&#124;`."""
    name = name.replace("&#", "&#38;#")
    return "".join(f"&#{ord(c)};" if c in f"|\\{reserved}" or not c.isprintable() else c for c in name)


def _comment(text: str) -> str:
    return "; " + "".join(c for c in " ".join(text.split()) if c.isprintable())
