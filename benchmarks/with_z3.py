"""Z3 as its users write it: an Int for each value's row, Distinct for each category, then block and check again."""

from collections.abc import Sequence
from typing import Any

import z3  # type: ignore[import-untyped]

from benchmarks.encoding import Encoding
from cluework.solver.evaluator import COMPARISONS, OPERATIONS
from cluework.solver.grid import Category, Grid, Value


class Z3(Encoding):
    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self._solver = z3.Solver()
        self._unknowns: list[Any] = []
        self._rows: dict[Value, Any] = {value: row for row, value in enumerate(grid.anchor.values, 1)}
        self._traits: dict[str, list[Any]] = {}
        for category in grid.categories:
            if category.shared:
                self._traits[category.name] = [self._unknown(0, len(category.names) - 1) for _ in range(grid.size)]
            elif category is not grid.anchor and category.values:
                rows = {value: self._unknown(1, grid.size) for value in category.values}
                self._solver.add(z3.Distinct(*rows.values()))
                self._rows.update(rows)

    def _unknown(self, low: int, high: int) -> Any:
        self._unknowns.append(unknown := z3.Int(f"x{len(self._unknowns)}"))
        self._solver.add(unknown >= low, unknown <= high)
        return unknown

    def row(self, value: Value) -> Any:
        return self._rows[value]

    def look_up(self, category: Category, value: Value, numbers: Sequence[int]) -> Any:
        row = self._rows[value]
        if not category.shared:
            return _choose([self._rows[other] == row for other in category.values], numbers)
        column = self._traits[category.name]
        kind = _choose([row == place for place in range(1, len(column) + 1)], column)
        return _choose([kind == index for index in range(len(numbers))], numbers)

    def calculate(self, operator: str, left: Any, right: Any) -> Any:
        return OPERATIONS[operator](left, right)

    def absolute(self, number: Any) -> Any:
        return z3.Abs(number)

    def count(self, truths: list[Any]) -> Any:
        return z3.Sum([z3.If(truth, 1, 0) for truth in truths])

    def compare(self, comparator: str, left: Any, right: Any) -> Any:
        return COMPARISONS[comparator](left, right)

    def negate(self, truth: Any) -> Any:
        return z3.Not(truth)

    def any_of(self, truths: list[Any]) -> Any:
        return z3.Or(truths)

    def all_of(self, truths: list[Any]) -> Any:
        return z3.And(truths)

    def differ(self, left: Any, right: Any) -> Any:
        return z3.Xor(left, right)

    def require(self, truth: Any) -> None:
        self._solver.add(truth)

    def solve(self) -> int:
        if self._solver.check() != z3.sat:
            return 0
        model = self._solver.model()
        self._solver.add(z3.Or([unknown != model[unknown] for unknown in self._unknowns]))
        return 2 if self._solver.check() == z3.sat else 1


def _choose(conditions: Sequence[Any], options: Sequence[Any]) -> Any:
    """The option whose condition holds; one of them does."""
    chosen = options[-1]
    for condition, option in zip(conditions[:-1], options, strict=False):
        if condition is not False:
            chosen = option if condition is True else z3.If(condition, option, chosen)
    return chosen
