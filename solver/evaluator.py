"""Whether a relation holds in an arrangement, worked out with no solver, so that it can recheck one."""

import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from types import MappingProxyType
from typing import Any, assert_never

from cluework.solver.grid import Assignment, Category, Grid, Layout, Value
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
from cluework.solver.shapes import plain

COMPARISONS: Mapping[str, Callable[[Any, Any], Any]] = MappingProxyType(
    {"==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
)
OPERATIONS: Mapping[str, Callable[[Any, Any], Any]] = MappingProxyType(
    {"+": operator.add, "-": operator.sub, "*": operator.mul, "%": operator.mod}
)


def holds(relation: Relation, grid: Grid, assignment: Assignment) -> bool:
    match relation:
        case Same():
            return together(relation.first, relation.second, assignment)
        case Compare():
            left, right = _amount(relation.left, grid, assignment), _amount(relation.right, grid, assignment)
            return bool(COMPARISONS[relation.comparator](left, right))
        case Not():
            return not holds(relation.relation, grid, assignment)
        case And():
            return all(holds(part, grid, assignment) for part in relation.relations)
        case Or():
            return any(holds(part, grid, assignment) for part in relation.relations)
        case Iff():
            return holds(relation.left, grid, assignment) == holds(relation.right, grid, assignment)
        case Xor():
            return holds(relation.left, grid, assignment) != holds(relation.right, grid, assignment)
        case Distinct():
            return len({assignment.rows[value] for value in relation.values}) == len(relation.values)
        case Truth():
            return relation.holds
    assert_never(relation)


def together(first: Value, second: Value, assignment: Assignment) -> bool:
    if first.category in assignment.traits:
        first, second = second, first
    row = assignment.rows[first]
    if second.category in assignment.traits:
        return assignment.traits[second.category][row] == second.name
    return row == assignment.rows[second]


def fits(grid: Grid, assignment: Assignment) -> bool:
    """Whether this is an arrangement of the grid at all, and the one that stands for all the ways to turn it."""
    return all(_is_shared_out(category, assignment) for category in grid.categories) and (
        grid.layout is None or _is_laid_out(grid.layout, grid, assignment)
    )


def _is_shared_out(category: Category, assignment: Assignment) -> bool:
    if not category.shared:
        return len({assignment.rows[value] for value in category.values}) == len(category.names)
    column, (least, most) = assignment.traits[category.name], category.quota
    return all(least <= column.count(name) <= (len(column) if most is None else most) for name in category.names)


def _is_laid_out(layout: Layout, grid: Grid, assignment: Assignment) -> bool:
    def places(axis: str) -> list[int]:
        return [_place(Rank(axis, row), grid, assignment) for row in grid.anchor.values]

    along = places(layout.along)
    if layout.across and len(set(zip(places(layout.across), along, strict=True))) < grid.size:
        return False
    if layout.form == "ranking" and any(sorted(along).index(place) != place for place in along):
        return False
    return not layout.turn or places(layout.across or layout.along)[assignment.rows[grid.landmark]] < layout.turn


def _amount(term: Term, grid: Grid, assignment: Assignment) -> int | Fraction:
    match term:
        case Rank():
            return _place(term, grid, assignment) + 1
        case Constant():
            return plain(term.number)
        case Arithmetic():
            left, right = _amount(term.left, grid, assignment), _amount(term.right, grid, assignment)
            result: int | Fraction = OPERATIONS[term.operator](left, right)
            return result
        case Number():
            return plain((grid.by_name[term.category].numbers or ())[_place(term, grid, assignment)])
        case Absolute():
            inner = _amount(term.term, grid, assignment)
            return max(inner, -inner)
        case Count():
            return sum(holds(part, grid, assignment) for part in term.relations)
    assert_never(term)


def _place(term: Rank | Number, grid: Grid, assignment: Assignment) -> int:
    category, row = grid.by_name[term.category], assignment.rows[term.value]
    if category is grid.anchor:
        return row
    if category.shared:
        return category.names.index(assignment.traits[category.name][row])
    return [assignment.rows[value] for value in category.values].index(row)
