"""Comparisons in plain English: "next to", "directly before", "2 more than", and a literal form for the rest."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple, assert_never

from cluework.nlp.grammar.measures import MIRRORED
from cluework.service.wording.english import cardinal, of_several
from cluework.service.wording.scales import Scale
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
from cluework.solver.shapes import plain, subtracted
from cluework.solver.writing import numeral

_DENIED: dict[Comparator, Comparator] = {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_BOUNDS = {"==": "", "!=": "not ", "<": "less than ", "<=": "at most ", ">": "more than ", ">=": "at least "}
_OPERATORS = {"+": "plus", "-": "minus", "*": "times", "%": "modulo"}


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
        return _Gap(self.second, self.first, MIRRORED[self.comparator], -self.size)


class Comparisons:
    """`say` words the relations that a count holds."""

    def __init__(self, words: Wording, say: Callable[[Relation], str]) -> None:
        self._words = words
        self._say = say
        self._scale = cache(partial(Scale, words))

    def clause(self, comparison: Compare, holds: bool = True) -> str:
        comparator = comparison.comparator if holds else _DENIED[comparison.comparator]
        left, right = comparison.left, comparison.right
        if isinstance(left, Constant):
            left, right, comparator = right, left, MIRRORED[comparator]
        if gap := _gap(left, right, comparator):
            known = self._gap(gap)
        else:
            known = self._against_number(left, comparator, right.number) if isinstance(right, Constant) else None
        return known or f"{self._term(left)} is {_BOUNDS[comparator]}{self._term(right)}"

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
                return self._scale(low.category).between(low.value, middle.value, high.value)
        return None

    def _gap(self, gap: _Gap) -> str | None:
        first, second, comparator, size = gap.first.value, gap.second.value, gap.comparator, gap.size
        scale = self._scale(gap.first.category)
        if size == 0 and comparator in ("==", "!="):
            verb = "have" if comparator == "==" else "do not have"
            return f"{self._words.subjects((first, second))} {verb} the same {self._words.noun(gap.first.category)}"
        if size == 0:
            return scale.beyond(first, second, comparator in (">", "<="), holds=comparator in ("<", ">"))
        bound = "" if comparator == "!=" else _BOUNDS[comparator if size > 0 else MIRRORED[comparator]]
        # "At most 2 after" would hide that it may also be before, so such bounds are left to the literal form.
        if bound in ("less than ", "at most "):
            return None
        say = scale.places if self._is_in_places(gap) else scale.amount
        return say(first, second, size, bound, comparator != "!=")

    def _apart(self, gap: _Gap) -> str:
        first, second, scale = gap.first.value, gap.second.value, self._scale(gap.first.category)
        if self._is_in_places(gap) and gap.size == 1 and gap.comparator in ("==", "!="):
            return scale.neighbours(first, second, gap.comparator == "==")
        return scale.apart(first, second, gap.size, _BOUNDS[gap.comparator], self._is_in_places(gap))

    def _is_in_places(self, gap: _Gap) -> bool:
        if isinstance(gap.first, Rank):
            return True
        numbers = self._words.grid.by_name[gap.first.category].numbers or ()
        is_counted = all(after - before == 1 for before, after in pairwise(numbers))
        return is_counted and self._scale(gap.first.category).has_steps

    def _against_number(self, term: Term, comparator: Comparator, number: Fraction) -> str | None:
        is_equation = comparator in ("==", "!=")
        match term:
            case Rank() if is_equation and number.denominator == 1:
                values = self._words.grid.by_name[term.category].values
                if 1 <= number <= len(values):
                    return self._words.pairing(term.value, values[int(number) - 1], comparator == "==")
            case Absolute(inner) if (gap := _gap(inner, constant(0), comparator)) and gap.size == 0:
                return self._apart(gap._replace(size=plain(number)))
            case Arithmetic("%", Rank() | Number() as inner, Constant(2)) if is_equation and number in (0, 1):
                return f"{self._term(inner)} is {'odd' if (number == 1) == (comparator == '==') else 'even'}"
            case Count(parts) if parts:
                bound = {"==": "exactly ", "!=": "not exactly ", "<": "fewer than "}.get(comparator)
                return f"{bound or _BOUNDS[comparator]}{cardinal(number)} of {self._counted(parts, number == 1)}"
        return None

    def _counted(self, parts: tuple[Relation, ...], singular: bool) -> str:
        pairs = [sorted((p.first, p.second), key=self._words.is_trait) for p in parts if isinstance(p, Same)]
        if len(pairs) == len(parts) and len({second for _, second in pairs}) == 1:
            predicate = self._words.predicate([pairs[0][1]])
            subjects = self._words.subjects(first for first, _ in pairs)
            return f"{subjects} {predicate if singular else of_several(predicate)}"
        return f"these {'is' if singular else 'are'} true ({'; '.join(map(self._say, parts))})"

    def _term(self, term: Term, nested: bool = False) -> str:
        match term:
            case Constant():
                return numeral(term.number)
            case Rank():
                return f"the place of {self._words.subject(term.value)} in the {self._words.noun(term.category)} order"
            case Number():
                return f"the {self._words.noun(term.category)} of {self._words.subject(term.value)}"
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
