"""CP-SAT as its users write it: `cp_model`, an integer for each value's row, and default settings on one worker."""

from collections.abc import Sequence
from typing import Any

from ortools.sat.python import cp_model

from benchmarks.encoding import Encoding
from cluework.solver.evaluator import COMPARISONS, OPERATIONS
from cluework.solver.grid import Category, Grid, Value

_WIDE = 10**7


class _UpToTwo(cp_model.CpSolverSolutionCallback):
    found = 0

    def on_solution_callback(self) -> None:
        self.found += 1
        if self.found == 2:
            self.stop_search()


class CpSat(Encoding):
    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self._model = model = cp_model.CpModel()
        self._rows: dict[Value, Any] = {value: row for row, value in enumerate(grid.anchor.values, 1)}
        self._traits: dict[str, list[Any]] = {}
        for category in grid.categories:
            if category.shared:
                self._traits[category.name] = [self._integer(0, len(category.names) - 1) for _ in range(grid.size)]
            elif category is not grid.anchor:
                self._rows.update((value, self._integer(1, grid.size)) for value in category.values)
                model.add_all_different(self._rows[value] for value in category.values)

    def _integer(self, low: int = -_WIDE, high: int = _WIDE, equal_to: Any = None) -> Any:
        variable = self._model.new_int_var(low, high, "")
        if equal_to is not None:
            self._model.add(variable == equal_to)
        return variable

    def row(self, value: Value) -> Any:
        return self._rows[value]

    def look_up(self, category: Category, value: Value, numbers: Sequence[int]) -> Any:
        index = self._rows[value] - 1 if category is self.grid.anchor else self._integer(0, len(numbers) - 1)
        result = self._integer(min(numbers), max(numbers))
        if category.shared:
            self._model.add_element(self._rows[value] - 1, self._traits[category.name], index)
        elif category is not self.grid.anchor:
            self._model.add_element(index, [self._rows[other] for other in category.values], self._rows[value])
        self._model.add_element(index, list(numbers), result)
        return result

    def calculate(self, operator: str, left: Any, right: Any) -> Any:
        if operator == "%" and not isinstance(left, int):
            result = self._integer(0, right - 1)
            self._model.add(left == self._integer() * right + result)
        elif operator == "*" and not isinstance(left, int) and not isinstance(right, int):
            result = self._integer()
            self._model.add_multiplication_equality(result, [self._integer(equal_to=each) for each in (left, right)])
        else:
            result = OPERATIONS[operator](left, right)
        return result

    def absolute(self, number: Any) -> Any:
        self._model.add_abs_equality(result := self._integer(0), number)
        return result

    def count(self, truths: list[Any]) -> Any:
        return sum(truths)

    def compare(self, comparator: str, left: Any, right: Any) -> Any:
        opposite = {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}[comparator]
        truth = self._model.new_bool_var("")
        self._model.add(COMPARISONS[comparator](left, right)).only_enforce_if(truth)
        self._model.add(COMPARISONS[opposite](left, right)).only_enforce_if(~truth)
        return truth

    def negate(self, truth: Any) -> Any:
        return ~truth

    def any_of(self, truths: list[Any]) -> Any:
        truth = self._model.new_bool_var("")
        self._model.add_bool_or(truths).only_enforce_if(truth)
        self._model.add_bool_and([~each for each in truths]).only_enforce_if(~truth)
        return truth

    def differ(self, left: Any, right: Any) -> Any:
        return self.compare("!=", left, right)

    def require(self, truth: Any) -> None:
        self._model.add_bool_or([truth])

    def require_comparison(self, comparator: str, left: Any, right: Any) -> None:
        self._model.add(COMPARISONS[comparator](left, right))

    def solve(self) -> int:
        solver, counter = cp_model.CpSolver(), _UpToTwo()
        solver.parameters.num_workers = 1
        solver.parameters.enumerate_all_solutions = True
        solver.solve(self._model, counter)
        return min(counter.found, 2)
