"""Comparisons in plain English: "next to", "directly before", "2 more than", and a literal form for the rest."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from types import MappingProxyType
from typing import NamedTuple, assert_never

from cluework.service.wording.values import Wording
from cluework.solver.relations import (
    Absolute,
    Arithmetic,
    Comparator,
    Compare,
    Constant,
    Count,
    Number,
    Rank,
    Relation,
    Same,
    Term,
    constant,
)
from cluework.solver.shapes import subtracted
from cluework.solver.writing import numeral


class _Sign(NamedTuple):
    opposite: Comparator
    reverse: Comparator  # with the two sides swapped
    bound: str  # before a number


_SIGNS: Mapping[Comparator, _Sign] = MappingProxyType(
    {
        "==": _Sign("!=", "==", ""),
        "!=": _Sign("==", "!=", "not "),
        "<": _Sign(">=", ">", "less than "),
        "<=": _Sign(">", ">=", "at most "),
        ">": _Sign("<=", "<", "more than "),
        ">=": _Sign("<", "<=", "at least "),
    }
)
_OPERATORS = MappingProxyType({"+": "plus", "-": "minus", "*": "times", "%": "modulo"})


class _Gap(NamedTuple):
    """`first` minus `second` compares so with `size`, on one scale."""

    first: Rank | Number
    second: Rank | Number
    comparator: Comparator
    size: int | Fraction

    @property
    def distance(self) -> int | Fraction:
        return max(self.size, -self.size)

    def reversed(self) -> "_Gap":
        return _Gap(self.second, self.first, _SIGNS[self.comparator].reverse, -self.size)


class Comparisons:
    """`say` words the relations that a count holds."""

    def __init__(self, words: Wording, say: Callable[[Relation], str]) -> None:
        self._words = words
        self._say = say

    def clause(self, comparison: Compare, holds: bool = True) -> str:
        comparator = comparison.comparator if holds else _SIGNS[comparison.comparator].opposite
        left, right = comparison.left, comparison.right
        if isinstance(left, Constant):
            left, right, comparator = right, left, _SIGNS[comparator].reverse
        if gap := _gap(left, right, comparator):
            known = self._gap(gap)
        else:
            known = self._against_number(left, comparator, right.number) if isinstance(right, Constant) else None
        return known or f"{self._term(left)} is {_SIGNS[comparator].bound}{self._term(right)}"

    def either_way(self, one: Compare, other: Compare) -> str | None:
        """For "one or the other", where they are the same distance in opposite directions."""
        first, second = (_gap(part.left, part.right, part.comparator) for part in (one, other))
        if first is None or second is None or first.comparator != "==":
            return None
        opposite = first._replace(size=-first.size)
        return self._apart(first._replace(size=first.distance)) if opposite in (second, second.reversed()) else None

    def between(self, one: Compare, other: Compare) -> str | None:
        """For "one and the other", where they put three values in order."""
        match [_ascending(part) for part in (one, other)]:
            case [(Rank() as low, Rank() as middle), (Rank() as same, Rank() as high)] if middle == same:
                first, second, third = (self._words.name(rank.value) for rank in (low, middle, high))
                return f"{second} comes after {first} and before {third}{self._order(low)}"
        return None

    def _gap(self, gap: _Gap) -> str | None:
        first, second = self._words.name(gap.first.value), self._words.name(gap.second.value)
        scale, comparator, size = self._words.noun(gap.first.category), gap.comparator, gap.size
        if size == 0 and comparator in ("==", "!="):
            return f"{first} and {second} {'have' if comparator == '==' else 'do not have'} the same {scale}"
        # "At most 2 after" would hide that it may also be before, so such bounds are left to the literal form.
        bound = _SIGNS[comparator if size >= 0 else _SIGNS[comparator].reverse].bound
        if size and bound in ("less than ", "at most "):
            return None
        if isinstance(gap.first, Number):
            lead = f"{bound}{numeral(gap.distance)} {'more' if size > 0 else 'less'} than " if size else bound
            return f"the {scale} of {first} is {lead}that of {second}"
        if size == 0:
            where = {"<": "somewhere before", ">": "somewhere after", "<=": "no later than", ">=": "no earlier than"}
            return f"{first} comes {where[comparator]} {second}{self._order(gap.first)}"
        verb, bound = ("does not come", "") if comparator == "!=" else ("comes", bound)
        how_far = "directly" if gap.distance == 1 and not bound else f"{bound}{_places(gap.distance)}"
        return f"{first} {verb} {how_far} {'after' if size > 0 else 'before'} {second}{self._order(gap.first)}"

    def _apart(self, gap: _Gap) -> str:
        first, second = self._words.name(gap.first.value), self._words.name(gap.second.value)
        bound = _SIGNS[gap.comparator].bound
        if isinstance(gap.first, Number):
            return (
                f"{first} and {second} are {bound}{numeral(gap.size)} apart in {self._words.noun(gap.first.category)}"
            )
        if gap.size == 1 and gap.comparator in ("==", "!="):
            return f"{first} is {bound}next to {second}{self._order(gap.first)}"
        return f"{first} and {second} are {bound}{_places(gap.size)} apart{self._order(gap.first)}"

    def _against_number(self, term: Term, comparator: Comparator, number: Fraction) -> str | None:
        is_equation = comparator in ("==", "!=")
        match term:
            case Rank() if is_equation and number.denominator == 1:
                values = self._words.grid.by_name[term.category].values
                if 1 <= number <= len(values):
                    return self._words.pairing(term.value, values[int(number) - 1], comparator == "==")
            case Absolute(inner) if (gap := _gap(inner, constant(0), comparator)) and gap.size == 0:
                return self._apart(gap._replace(size=number))
            case Arithmetic("%", Rank() | Number() as inner, Constant(2)) if is_equation and number in (0, 1):
                return f"{self._term(inner)} is {'odd' if (number == 1) == (comparator == '==') else 'even'}"
            case Count(parts) if parts:
                bound = {"==": "exactly ", "!=": "not exactly ", "<": "fewer than "}.get(comparator)
                return f"{bound or _SIGNS[comparator].bound}{numeral(number)} of {self._counted(parts, number == 1)}"
        return None

    def _counted(self, parts: tuple[Relation, ...], singular: bool) -> str:
        pairs = [sorted((p.first, p.second), key=self._words.is_trait) for p in parts if isinstance(p, Same)]
        if len(pairs) == len(parts) and len({second for _, second in pairs}) == 1:
            shared = pairs[0][1]
            verbs = ("is", "are each") if self._words.is_trait(shared) else ("goes with", "go with")
            return f"{self._words.names(first for first, _ in pairs)} {verbs[not singular]} {self._words.name(shared)}"
        return f"these {'is' if singular else 'are'} true ({'; '.join(map(self._say, parts))})"

    def _order(self, term: Rank | Number) -> str:
        return f" in the {self._words.noun(term.category)} order"

    def _term(self, term: Term, nested: bool = False) -> str:
        match term:
            case Constant():
                return numeral(term.number)
            case Rank():
                return f"the place of {self._words.name(term.value)}{self._order(term)}"
            case Number():
                return f"the {self._words.noun(term.category)} of {self._words.name(term.value)}"
            case Arithmetic():
                left, right = self._term(term.left, nested=True), self._term(term.right, nested=True)
                text = f"{left} {_OPERATORS[term.operator]} {right}"
                return f"({text})" if nested else text
            case Absolute(Arithmetic("-", first, second)):
                text = f"the gap between {self._term(first, nested=True)} and {self._term(second, nested=True)}"
                return f"({text})" if nested else text
            case Absolute():
                return f"the size of {self._term(term.term, nested=True)}"
            case Count():
                return f"the number of these that are true ({'; '.join(map(self._say, term.relations))})"
        assert_never(term)


def _gap(left: Term, right: Term, comparator: Comparator) -> _Gap | None:
    weights, offset = subtracted(left, right)
    match list(weights.items()):
        case [(Rank() | Number() as first, weight), (Rank() | Number() as second, other)] if (
            type(first) is type(second) and first.category == second.category and {weight, other} == {1, -1}
        ):
            gap = _Gap(first, second, comparator, -offset)
            return gap if weight == 1 else _Gap(second, first, comparator, -offset).reversed()
    return None


def _ascending(comparison: Compare) -> tuple[Term, Term] | None:
    """The lower and the higher of two terms on one scale, if the comparison says no more than that."""
    gap = _gap(comparison.left, comparison.right, comparison.comparator)
    if gap is None or gap.size or gap.comparator not in ("<", ">"):
        return None
    return (gap.first, gap.second) if gap.comparator == "<" else (gap.second, gap.first)


def _places(size: int | Fraction) -> str:
    return "1 place" if size == 1 else f"{numeral(size)} places"
