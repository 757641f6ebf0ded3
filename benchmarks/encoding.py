"""What the rival solvers' encodings share: the walk over a relation, and the scaling of fractions to integers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import lcm
from typing import Any, assert_never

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
    all_of,
)
from cluework.solver.shapes import conjuncts


class Encoding(ABC):
    """A subclass gives the solver's own form of each primitive. A number may always be a plain int."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid

    @classmethod
    def count_to_two(cls, grid: Grid, relations: Sequence[Relation]) -> int:
        """Builds the model and solves it: 1 is a solution with the proof that it is the only one."""
        encoding = cls(grid)
        for piece in (piece for relation in relations for piece in conjuncts(relation)):
            match piece:
                case Same() | Compare():
                    encoding.require_comparison(*encoding._comparison(piece))
                case Not(Same() as same):
                    encoding.require_comparison("!=", *encoding._comparison(same)[1:])
                case _:
                    encoding.require(encoding._truth(piece))
        return encoding.solve()

    @abstractmethod
    def row(self, value: Value) -> Any: ...

    @abstractmethod
    def look_up(self, category: Category, value: Value, numbers: Sequence[int]) -> Any:
        """The one of `numbers` that stands for the category's value in this value's row."""

    @abstractmethod
    def calculate(self, operator: str, left: Any, right: Any) -> Any: ...

    @abstractmethod
    def absolute(self, number: Any) -> Any: ...

    @abstractmethod
    def count(self, truths: list[Any]) -> Any: ...

    @abstractmethod
    def compare(self, comparator: str, left: Any, right: Any) -> Any: ...

    @abstractmethod
    def negate(self, truth: Any) -> Any: ...

    @abstractmethod
    def any_of(self, truths: list[Any]) -> Any: ...

    @abstractmethod
    def require(self, truth: Any) -> None: ...

    def require_comparison(self, comparator: str, left: Any, right: Any) -> None:
        self.require(self.compare(comparator, left, right))

    def all_of(self, truths: list[Any]) -> Any:
        return self.negate(self.any_of([self.negate(truth) for truth in truths]))

    def differ(self, left: Any, right: Any) -> Any:
        return self.all_of([self.any_of([left, right]), self.negate(self.all_of([left, right]))])

    @abstractmethod
    def solve(self) -> int: ...

    def _truth(self, relation: Relation) -> Any:
        match relation:
            case Same() | Compare():
                return self.compare(*self._comparison(relation))
            case Not():
                return self.negate(self._truth(relation.relation))
            case And():
                return self.all_of([self._truth(part) for part in relation.relations])
            case Or():
                return self.any_of([self._truth(part) for part in relation.relations])
            case Iff() | Xor():
                differ = self.differ(self._truth(relation.left), self._truth(relation.right))
                return differ if isinstance(relation, Xor) else self.negate(differ)
            case Distinct():
                return self._truth(all_of(conjuncts(relation)))
            case Truth():
                return self.compare("==", 1, int(relation.holds))
        assert_never(relation)

    def _comparison(self, relation: Same | Compare) -> tuple[str, Any, Any]:
        if isinstance(relation, Compare):
            return relation.comparator, *self._aligned(relation.left, relation.right)[:2]
        first, second = sorted((relation.first, relation.second), key=lambda v: self.grid.by_name[v.category].shared)
        if (trait := self.grid.by_name[second.category]).shared:
            return "==", self.look_up(trait, first, range(len(trait.names))), trait.names.index(second.name)
        return "==", self.row(first), self.row(second)

    def _aligned(self, left: Term, right: Term) -> tuple[Any, Any, int]:
        """Both as integers on one scale, and that scale."""
        both = self._scaled(left), self._scaled(right)
        common = lcm(*(scale for _, scale in both))
        first, second = (n if scale == common else self.calculate("*", n, common // scale) for n, scale in both)
        return first, second, common

    def _scaled(self, term: Term) -> tuple[Any, int]:
        match term:
            case Constant():
                return term.number.numerator, term.number.denominator
            case Rank():
                category = self.grid.by_name[term.category]
                if category is self.grid.anchor:
                    return self.row(term.value), 1
                return self.look_up(category, term.value, range(1, len(category.names) + 1)), 1
            case Number():
                category = self.grid.by_name[term.category]
                scale = lcm(*(number.denominator for number in category.numbers or ()))
                return self.look_up(category, term.value, [int(n * scale) for n in category.numbers or ()]), scale
            case Arithmetic("*"):
                (left, left_scale), (right, right_scale) = self._scaled(term.left), self._scaled(term.right)
                return self.calculate("*", left, right), left_scale * right_scale
            case Arithmetic():
                left, right, scale = self._aligned(term.left, term.right)
                return self.calculate(term.operator, left, right), scale
            case Absolute():
                number, scale = self._scaled(term.term)
                return self.absolute(number), scale
            case Count():
                return self.count([self._truth(part) for part in term.relations]), 1
        assert_never(term)
