"""Exact linear arithmetic over integer variables, and the sets of integers that comparisons allow."""

from collections.abc import Iterable
from fractions import Fraction
from math import gcd, inf, lcm
from typing import NamedTuple, TypeAlias

from cluework.solver.cpsat import Domain, Linear, Model
from cluework.solver.relations import Comparator

Interval: TypeAlias = tuple[int | float, int | float]  # closed; a float is an infinity


class Amount(NamedTuple):
    """A linear expression divided by a positive scale, since CP-SAT knows only integers."""

    numerator: Linear
    scale: int = 1

    @staticmethod
    def of(number: int | Fraction) -> "Amount":
        return Amount(Linear({}, number.numerator), number.denominator)

    @property
    def fixed(self) -> Fraction | None:
        return None if self.numerator.weights else Fraction(self.numerator.offset, self.scale)

    def times(self, factor: int | Fraction) -> "Amount":
        return Amount(combined([(factor.numerator, self.numerator)]), self.scale * factor.denominator)

    def plus(self, other: "Amount", sign: int = 1) -> "Amount":
        scale = lcm(self.scale, other.scale)
        parts = (scale // self.scale, self.numerator), (sign * scale // other.scale, other.numerator)
        return Amount(combined(parts), scale)


class Condition(NamedTuple):
    """A weighted sum of variables is either `inside` or `outside`; between them they cover all that it can be."""

    weights: dict[int, int]
    inside: Domain
    outside: Domain


def combined(parts: Iterable[tuple[int, Linear]]) -> Linear:
    """The sum of each expression times its factor."""
    weights: dict[int, int] = {}
    offset = 0
    for factor, part in parts:
        offset += factor * part.offset
        for variable, weight in part.weights.items():
            weights[variable] = weights.get(variable, 0) + factor * weight
    if 0 in weights.values():
        weights = {variable: weight for variable, weight in weights.items() if weight}
    return Linear(weights, offset)


def allowed(comparator: Comparator, bound: int = 0) -> list[Interval]:
    """The integers that compare so with the bound."""
    match comparator:
        case "==":
            return [(bound, bound)]
        case "!=":
            return [(-inf, bound - 1), (bound + 1, inf)]
        case "<" | "<=":
            return [(-inf, bound - (comparator == "<"))]
        case _:
            return [(bound + (comparator == ">"), inf)]


def mirrored(intervals: list[Interval]) -> list[Interval]:
    """The integers whose absolute value is in the intervals."""
    positive = [(max(low, 0), high) for low, high in intervals if high >= 0]
    return [(-high, -low) for low, high in reversed(positive)] + positive


def condition(expression: Linear, intervals: list[Interval], model: Model) -> Condition:
    """That the expression lies in one of the ascending intervals, in lowest terms."""
    divisor = gcd(*expression.weights.values()) or 1
    weights = {variable: weight // divisor for variable, weight in expression.weights.items()}
    start, most = model.bounds(Linear(weights))
    inside: list[int] = []
    outside: list[int] = []
    for first, last in intervals:
        low = start if isinstance(first, float) else max(start, -((expression.offset - first) // divisor))
        high = most if isinstance(last, float) else min(most, (last - expression.offset) // divisor)
        if low > high:
            continue
        if low > start:
            outside += start, low - 1
        if inside and low == start:
            inside[-1] = high
        else:
            inside += low, high
        start = high + 1
    if start <= most:
        outside += start, most
    return Condition(weights, tuple(inside), tuple(outside))
