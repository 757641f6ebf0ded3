"""The one place that speaks to CP-SAT for grids.

It writes CP-SAT's model message in its text format. That is several times quicker than building expression objects,
and spares the import of pandas that `cp_model` brings.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from ortools.sat.python import cp_model_helper as sat

from cluework.solver.grid import InvalidOption
from cluework.solver.limits import Deadline, TimeUp

Literal: TypeAlias = int  # a 0/1 variable's index, or its complement ~index for the negation
Domain: TypeAlias = tuple[int, ...]  # low, high, low, high, ... of closed intervals, ascending

_LARGEST = 2**50  # leaves room in CP-SAT's 64 bits for sums of many such numbers
_TOO_LARGE = "The numbers in the clues are too large or too finely divided to compute with exactly. Use a larger unit."


class Linear(NamedTuple):
    """The sum of each variable times its weight, plus the offset."""

    weights: Mapping[int, int]
    offset: int = 0


class Model:
    """Integer variables and constraints on them."""

    def __init__(self) -> None:
        self._proto = sat.CpModelProto()
        self._unsent: list[str] = []  # what has been added since it was last solved
        self._bounds: list[tuple[int, int]] = []

    def variable(self, low: int, high: int) -> int:
        if low < -_LARGEST or high > _LARGEST:
            raise InvalidOption(_TOO_LARGE)
        self._unsent.append(f"variables {{domain: [{low}, {high}]}}")
        self._bounds.append((low, high))
        return len(self._bounds) - 1

    def bounds(self, expression: Linear) -> tuple[int, int]:
        low = high = expression.offset
        for variable, weight in expression.weights.items():
            least, most = self._bounds[variable]
            low += weight * (least if weight > 0 else most)
            high += weight * (most if weight > 0 else least)
        return low, high

    def within(self, weights: Mapping[int, int], domain: Domain, only_if: Literal | None = None) -> None:
        condition = "" if only_if is None else f"enforcement_literal: {only_if}"
        self._constrain("linear", f"{_terms(weights, *domain)} domain: {list(domain)}", condition)

    def some(self, literals: Sequence[Literal]) -> None:
        self._constrain("bool_or", f"literals: {list(literals)}")

    def all_different(self, variables: Iterable[int]) -> None:
        self._constrain("all_diff", " ".join([f"exprs {{vars: {variable} coeffs: 1}}" for variable in variables]))

    def element(self, index: Linear, options: Iterable[Linear], target: Linear) -> None:
        self._constrain("element", _fields(linear_index=[index], exprs=options, linear_target=[target]))

    def maximum(self, options: Iterable[Linear], target: Linear) -> None:
        self._constrain("lin_max", _fields(exprs=options, target=[target]))

    def product(self, factors: Iterable[Linear], target: Linear) -> None:
        self._constrain("int_prod", _fields(exprs=factors, target=[target]))

    def solutions(self, visit: Callable[[list[int]], bool], deadline: Deadline) -> None:
        """Shows `visit` each solution, for as long as it returns True."""
        visitor = _Visitor(visit)
        status = self._solve(deadline, visitor).status
        if not visitor.stopped and status not in (sat.CpSolverStatus.OPTIMAL, sat.CpSolverStatus.INFEASIBLE):
            raise TimeUp

    def solution(self, deadline: Deadline, seed: int = 0) -> list[int] | None:
        """Each seed other than 0 tends to a different one."""
        response = self._solve(deadline, seed=seed)
        return None if response.status == sat.CpSolverStatus.INFEASIBLE else list(response.solution)

    def core(self, assumed: Sequence[Literal], deadline: Deadline) -> set[Literal] | None:
        """Some of the literals that cannot all hold, or None if all can."""
        self._proto.assumptions.extend(assumed)
        try:
            response = self._solve(deadline)
        finally:
            self._proto.assumptions.clear()
        if response.status == sat.CpSolverStatus.INFEASIBLE:
            return set(response.sufficient_assumptions_for_infeasibility)
        return None

    def _constrain(self, kind: str, fields: str, condition: str = "") -> None:
        self._unsent.append(f"constraints {{{condition} {kind} {{{fields}}}}}")

    def _solve(self, deadline: Deadline, visitor: "_Visitor | None" = None, seed: int = 0) -> sat.CpSolverResponse:
        if not self._proto.merge_text_format("\n".join(self._unsent)):
            raise RuntimeError("CP-SAT could not read the model.")
        self._unsent.clear()
        deadline.check()
        parameters = _parameters(deadline, seed)
        solver = sat.SolveWrapper()
        if visitor is not None:
            parameters.enumerate_all_solutions = True
            solver.add_solution_callback(visitor)
        solver.set_parameters(parameters)
        response: sat.CpSolverResponse = solver.solve(self._proto)  # type: ignore[no-untyped-call]
        if response.status == sat.CpSolverStatus.UNKNOWN:
            raise TimeUp
        if response.status == sat.CpSolverStatus.MODEL_INVALID:
            if "overflow" in response.solution_info:
                raise InvalidOption(_TOO_LARGE)
            raise RuntimeError(f"CP-SAT refused the model: {response.solution_info}")
        return response


class _Visitor(sat.SolutionCallback):
    def __init__(self, visit: Callable[[list[int]], bool]) -> None:
        super().__init__()
        self._visit = visit
        self.stopped = False

    def OnSolutionCallback(self) -> None:
        response = self.Response()  # type: ignore[no-untyped-call]
        if not self.stopped and not self._visit(list(response.solution)):
            self.stopped = True
            self.StopSearch()


def _parameters(deadline: Deadline, seed: int) -> sat.SatParameters:
    parameters = sat.SatParameters()
    parameters.num_workers = 1  # the same result on every run
    parameters.catch_sigint_signal = False
    parameters.max_time_in_seconds = deadline.remaining
    # Puzzles fall to plain propagation in less time than any of these takes to set up.
    parameters.cp_model_presolve = False
    parameters.cp_model_probing_level = 0
    parameters.linearization_level = 0
    parameters.max_alldiff_domain_size = 1  # past this size, all-different is not expanded into booleans
    parameters.symmetry_level = 0
    parameters.use_sat_inprocessing = False
    if seed:
        parameters.random_seed = seed
        parameters.random_branches_ratio = parameters.random_polarity_ratio = 1.0
    return parameters


def _terms(weights: Mapping[int, int], *constants: int) -> str:
    if max(map(abs, (*weights.values(), *constants))) > _LARGEST:
        raise InvalidOption(_TOO_LARGE)
    return f"vars: {list(weights)} coeffs: {list(weights.values())}"


def _fields(**fields: Iterable[Linear]) -> str:
    named = [(name, expression) for name, expressions in fields.items() for expression in expressions]
    return " ".join([f"{name} {{{_terms(weights, offset)} offset: {offset}}}" for name, (weights, offset) in named])
