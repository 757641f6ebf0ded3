"""clingo as its users write it: a choice rule for each category, a constraint for each clue, and ask for two models."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import clingo

from benchmarks.encoding import Encoding
from cluework.solver.grid import Category, Grid, Value


class _Term(NamedTuple):
    text: str
    body: tuple[str, ...] = ()  # the atoms that bind its variables


class Clingo(Encoding):
    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self._numbers = count()
        self._ids = {value: next(self._numbers) for category in grid.categories for value in category.values}
        self._rules = [f"row(1..{grid.size})."]
        for category in grid.categories:
            ids = [self._ids[value] for value in category.values]
            among = f"V = {ids[0]}..{ids[-1]}" if ids else "V = 1..0"
            if category is grid.anchor:
                self._rules += (f"at({value},{row})." for row, value in enumerate(ids, 1))
            elif category.shared:
                self._rules.append(f"1 {{ at(V,R) : {among} }} 1 :- row(R).")
            else:
                self._rules.append(f"1 {{ at(V,R) : row(R) }} 1 :- {among}.")
                self._rules.append(f":- row(R), 2 {{ at(V,R) : {among} }}.")

    def row(self, value: Value) -> _Term:
        number = self._ids[value]
        return _Term(f"R{number}", (f"at({number},R{number})",))

    def look_up(self, category: Category, value: Value, numbers: Sequence[int]) -> _Term:
        name, row = next(self._numbers), self.row(value)
        for other, number in zip(category.values, numbers, strict=True):
            self._rules.append(f"is({name},{number}) :- {row.body[0]}, at({self._ids[other]},{row.text}).")
        return _Term(f"N{name}", (f"is({name},N{name})",))

    def calculate(self, operator: str, left: _Term | int, right: _Term | int) -> _Term:
        # clingo's remainder takes the sign of the dividend.
        return _joined(r"(({0} \ {1} + {1}) \ {1})" if operator == "%" else f"({{}} {operator} {{}})", left, right)

    def absolute(self, number: _Term | int) -> _Term:
        return _joined("(|{}|)", number)

    def count(self, truths: list[str]) -> _Term:
        name = f"N{next(self._numbers)}"
        elements = "; ".join(f"{index} : {truth}" for index, truth in enumerate(truths))
        return _Term(name, (f"{name} = #count {{ {elements} }}",))

    def compare(self, comparator: str, left: _Term | int, right: _Term | int) -> str:
        test = _joined(f"{{}} {comparator} {{}}", left, right)
        return self.any_of([", ".join((*test.body, test.text))])

    def negate(self, truth: str) -> str:
        return self.any_of([f"not {truth}"])

    def any_of(self, truths: list[str]) -> str:
        atom = f"holds({next(self._numbers)})"
        self._rules += (f"{atom} :- {body}." for body in truths)
        return atom

    def all_of(self, truths: list[str]) -> str:
        return self.any_of([", ".join(truths) or "#true"])

    def require(self, truth: str) -> None:
        self._rules.append(f":- not {truth}.")

    def require_comparison(self, comparator: str, left: _Term | int, right: _Term | int) -> None:
        test = _joined(f"not {{}} {comparator} {{}}", left, right)
        self._rules.append(f":- {', '.join((*test.body, test.text))}.")

    def solve(self) -> int:
        control = clingo.Control(["2", "--warn=none"])
        control.add("\n".join(self._rules))
        control.ground([("base", [])])
        with control.solve(yield_=True) as models:
            return sum(1 for _ in models)


def _joined(template: str, *parts: _Term | int) -> _Term:
    terms = [_Term(f"({part})") if isinstance(part, int) else part for part in parts]
    body = dict.fromkeys(atom for term in terms for atom in term.body)
    return _Term(template.format(*(term.text for term in terms)), tuple(body))
