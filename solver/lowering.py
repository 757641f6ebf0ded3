"""Relations to a CP-SAT model: one integer for each value's row, and one for each row's trait.

Every other variable is a function of those, so the model has exactly as many solutions as the puzzle.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import combinations, pairwise
from math import lcm
from typing import assert_never

from cluework.solver.cpsat import Domain, Linear, Literal, Model
from cluework.solver.grid import Assignment, Category, Grid, Value
from cluework.solver.layouts import rules
from cluework.solver.linear import Amount, Condition, allowed, combined, condition, mirrored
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


class Lowering:
    """A grid's model, to which relations are added."""

    def __init__(self, grid: Grid) -> None:
        self.model = Model()
        self._grid = grid
        self._pinned = {value: row for row, value in enumerate(grid.anchor.values)}
        self._rows: dict[Value, int] = {}
        self._traits: dict[str, list[int]] = {}
        self._places: dict[tuple[str, Value], Linear] = {}
        self._literals: dict[tuple[frozenset[tuple[int, int]], Domain], Literal] = {}
        for category in grid.categories:
            if category.shared:
                last = len(category.names) - 1
                self._traits[category.name] = [self.model.variable(0, last) for _ in range(grid.size)]
            elif category is not grid.anchor:
                rows = {value: self.model.variable(0, grid.size - 1) for value in category.values}
                self.model.all_different(rows.values())
                self._rows.update(rows)
        for rule in rules(grid):
            self.post(rule)

    def assignment(self, solution: Sequence[int]) -> Assignment:
        rows = self._pinned | {value: solution[variable] for value, variable in self._rows.items()}
        traits = {
            name: tuple(self._grid.by_name[name].names[solution[variable]] for variable in variables)
            for name, variables in self._traits.items()
        }
        return Assignment(rows, traits)

    def post(self, relation: Relation, holds: bool = True) -> None:
        """Requires the relation, or its opposite, with as few further variables as it can."""
        match relation:
            case Same(first, second) if holds and first != second and first in self._rows and second in self._rows:
                self.model.within({self._rows[first]: 1, self._rows[second]: -1}, (0, 0))  # the commonest clue
            case Same() | Compare():
                weights, inside, outside = self._condition(relation)
                wanted, unwanted = (inside, outside) if holds else (outside, inside)
                if not wanted:
                    self.model.some([~self._true])
                elif unwanted:
                    self.model.within(weights, wanted)
            case Not():
                self.post(relation.relation, not holds)
            case Distinct():
                self.post(self._pairwise(relation), holds)
            case And() | Or() if isinstance(relation, And) == holds:
                for part in relation.relations:
                    self.post(part, holds)
            case And() | Or():
                self.model.some([~self._true, *(self.literal(part, holds) for part in relation.relations)])
            case Iff() | Xor():
                left = self.literal(relation.left)
                right = self.literal(relation.right, isinstance(relation, Iff) == holds)
                self.model.some([~left, right])
                self.model.some([left, ~right])
            case Truth():
                self.model.some([self.literal(relation, holds)])

    def literal(self, relation: Relation, holds: bool = True) -> Literal:
        """A literal that is true exactly when the relation holds, or when it does not."""
        if not holds:
            return ~self.literal(relation)
        match relation:
            case Same() | Compare():
                return self._reified(self._condition(relation))
            case Not():
                return ~self.literal(relation.relation)
            case And():
                return ~self._any([~self.literal(part) for part in relation.relations])
            case Or():
                return self._any([self.literal(part) for part in relation.relations])
            case Iff() | Xor():
                left, right = self.literal(relation.left), self.literal(relation.right, isinstance(relation, Xor))
                return ~self._any([~self._any([left, right]), ~self._any([~left, ~right])])
            case Distinct():
                return self.literal(self._pairwise(relation))
            case Truth():
                return self._true if relation.holds else ~self._true
        assert_never(relation)

    @cached_property
    def _true(self) -> Literal:
        return self.model.variable(1, 1)

    def _any(self, literals: list[Literal]) -> Literal:
        result = self.model.variable(0, 1)
        self.model.some([~result, *literals])
        for literal in literals:
            self.model.some([~literal, result])
        return result

    def _reified(self, condition: Condition) -> Literal:
        weights, inside, outside = condition
        if not inside or not outside:
            return self._true if inside else ~self._true
        if list(weights.values()) == [1] and {inside, outside} == {(0, 0), (1, 1)}:
            [variable] = weights
            return variable if inside == (1, 1) else ~variable
        key = frozenset(weights.items()), inside
        if key not in self._literals:
            self._literals[key] = literal = self.model.variable(0, 1)
            self.model.within(weights, inside, only_if=literal)
            self.model.within(weights, outside, only_if=~literal)
        return self._literals[key]

    def _pairwise(self, relation: Distinct) -> Relation:
        if len(relation.values) > self._grid.size:
            return Truth(False)
        return Not(Or(tuple(Same(*pair) for pair in combinations(relation.values, 2))))

    def _condition(self, relation: Same | Compare) -> Condition:
        if isinstance(relation, Same):
            first, second = relation.first, relation.second
            if first.category in self._traits:
                first, second = second, first
            if second.category in self._traits:
                trait = self._grid.by_name[second.category]
                return condition(self._place(trait, first), allowed("==", trait.names.index(second.name)), self.model)
            return condition(combined([(1, self._row(first)), (-1, self._row(second))]), allowed("=="), self.model)
        if isinstance(relation.left, Absolute) and isinstance(relation.right, Constant):
            inner, bound = self._amount(relation.left.term), relation.right.number
            intervals = mirrored(allowed(relation.comparator, bound.numerator * inner.scale))
            return condition(combined([(bound.denominator, inner.numerator)]), intervals, self.model)
        difference = self._amount(relation.left).plus(self._amount(relation.right), sign=-1)
        return condition(difference.numerator, allowed(relation.comparator), self.model)

    def _row(self, value: Value) -> Linear:
        return Linear({self._rows[value]: 1}) if value in self._rows else Linear({}, self._pinned[value])

    def _place(self, category: Category, value: Value) -> Linear:
        """The index, in the category, of the value that shares a row with this one."""
        if category is self._grid.anchor:
            return self._row(value)
        if category.name == value.category:
            return Linear({}, category.names.index(value.name))
        if category.shared and value in self._pinned:
            return Linear({self._traits[category.name][self._pinned[value]]: 1})
        if (category.name, value) not in self._places:
            self._places[category.name, value] = place = self._fresh(0, len(category.names) - 1)
            if category.shared:
                by_row = [Linear({variable: 1}) for variable in self._traits[category.name]]
                self.model.element(self._row(value), by_row, place)
            else:
                self.model.element(place, map(self._row, category.values), self._row(value))
        return self._places[category.name, value]

    def _amount(self, term: Term) -> Amount:
        match term:
            case Rank():
                place = self._place(self._grid.by_name[term.category], term.value)
                return Amount(Linear(place.weights, place.offset + 1))
            case Constant():
                return Amount.of(term.number)
            case Arithmetic():
                left, right = self._amount(term.left), self._amount(term.right)
                if term.operator in "+-":
                    return left.plus(right, sign=1 if term.operator == "+" else -1)
                return self._product(left, right) if term.operator == "*" else self._remainder(left, right)
            case Number():
                return self._number(self._grid.by_name[term.category], term.value)
            case Absolute():
                inner = self._amount(term.term)
                result = self._fresh(0, max(map(abs, self.model.bounds(inner.numerator))))
                self.model.maximum([inner.numerator, inner.times(-1).numerator], result)
                return Amount(result, inner.scale)
            case Count():
                return Amount(_how_many(map(self.literal, term.relations)))
        assert_never(term)

    def _number(self, category: Category, value: Value) -> Amount:
        scale = lcm(*(number.denominator for number in category.numbers or ()))
        numbers = [number.numerator * scale // number.denominator for number in category.numbers or ()]
        place = self._place(category, value)
        if not place.weights:
            return Amount(Linear({}, numbers[place.offset]), scale)
        gaps = {later - earlier for earlier, later in pairwise(numbers)}
        if len(gaps) == 1:
            return Amount(combined([(gaps.pop(), place), (1, Linear({}, numbers[0]))]), scale)
        result = self._fresh(min(numbers), max(numbers))
        self.model.element(place, [Linear({}, number) for number in numbers], result)
        return Amount(result, scale)

    def _product(self, left: Amount, right: Amount) -> Amount:
        if (factor := left.fixed) is not None:
            return right.times(factor)
        if (factor := right.fixed) is not None:
            return left.times(factor)
        corners = [a * b for a in self.model.bounds(left.numerator) for b in self.model.bounds(right.numerator)]
        result = self._fresh(min(corners), max(corners))
        self.model.product([self._named(left.numerator), self._named(right.numerator)], result)
        return Amount(result, left.scale * right.scale)

    def _remainder(self, left: Amount, right: Amount) -> Amount:
        # CP-SAT's own remainder takes the sign of the dividend, so this is dividend = quotient * modulus + remainder.
        dividend, modulus = combined([(right.scale, left.numerator)]), right.numerator.offset * left.scale
        low, high = self.model.bounds(dividend)
        quotient, remainder = self._fresh(low // modulus, high // modulus), self._fresh(0, modulus - 1)
        self._require_zero(combined([(1, dividend), (-modulus, quotient), (-1, remainder)]))
        return Amount(remainder, left.scale * right.scale)

    def _fresh(self, low: int, high: int) -> Linear:
        return Linear({self.model.variable(low, high): 1})

    def _named(self, expression: Linear) -> Linear:
        variable = self._fresh(*self.model.bounds(expression))
        self._require_zero(combined([(1, expression), (-1, variable)]))
        return variable

    def _require_zero(self, expression: Linear) -> None:
        self.model.within(expression.weights, (-expression.offset, -expression.offset))


def _how_many(literals: Iterable[Literal]) -> Linear:
    return combined((1, Linear({literal: 1}) if literal >= 0 else Linear({~literal: -1}, 1)) for literal in literals)
