"""Checks steps with no solver and none of the code that found them, by trying each way to place their values."""

from itertools import product

from cluework.solver.board import Fact
from cluework.solver.evaluator import holds, together
from cluework.solver.grid import Assignment, Grid
from cluework.solver.shapes import conjuncts, mentioned, scales


def check_steps(grid, clues, steps, known=()):
    """Each step rests only on what it cites and on what was shown before it. Gives all that was shown."""
    known = set(known)
    for step in steps:
        assert set(step.reasons) <= known, step
        if step.technique == "cases":
            supposition, beside, inner = step.case
            assert list(step.conclusions) == [supposition.opposite]
            assert all(lies_beside(grid, supposition, fact) for fact in beside)
            assert [one.technique == "contradiction" for one in inner] == [False] * (len(inner) - 1) + [True]
            assert {index for one in inner for index in one.clues} == set(step.clues)
            check_steps(grid, clues, inner, [*step.reasons, supposition, *beside])
        elif step.technique != "search":
            assert len(step.clues) <= 1 and bool(step.conclusions) != (step.technique == "contradiction")
            pieces = [piece for index in step.clues for piece in conjuncts(clues[index])] or [None]
            for against in [[fact.opposite] for fact in step.conclusions] or [[]]:
                assert any(is_impossible(grid, piece, [*step.reasons, *against]) for piece in pieces), step
        for fact, beside in step.conclusions.items():
            assert known.isdisjoint([fact, *beside]) and all(lies_beside(grid, fact, other) for other in beside)
            known.update([fact, *beside])
    return known


def lies_beside(grid, fact, other):
    return is_impossible(grid, None, [fact, Fact(*other[:2], not other.holds)])


def is_impossible(grid, relation, facts):
    named = [*(value for fact in facts for value in fact[:2]), *(mentioned(relation) if relation else ())]
    used = [grid.by_name[name] for name in (scales(relation) if relation else ())]
    full = [one for one in grid.categories if not one.shared and len(one.names) == grid.size]
    pinned = max(full, key=lambda one: (one in used, sum(value.category == one.name for value in set(named))))
    grid = Grid((pinned, *(one for one in grid.categories if one is not pinned)), grid.size)
    named += [value for category in used for value in category.values]
    ordinary = [value for value in dict.fromkeys(named) if not grid.by_name[value.category].shared]
    traits = [one for one in grid.categories if one.shared and any(value.category == one.name for value in named)]

    def placings(rows, left):
        if any((rows[a] == rows[b]) != mark for a, b, mark in facts if a in rows and b in rows):
            return
        if not left:
            yield rows
            return
        taken = {row for value, row in rows.items() if value.category == left[0].category}
        for row in set(range(grid.size)) - taken:
            yield from placings(rows | {left[0]: row}, left[1:])

    start = {value: row for row, value in enumerate(pinned.values)}
    for rows in placings(start, [value for value in ordinary if value not in start]):
        seen = {rows[value] for value in ordinary}
        columns = (product(*(one.names[: None if row in seen else 1] for row in range(grid.size))) for one in traits)
        for names in product(*columns):
            world = Assignment(rows, dict(zip((one.name for one in traits), names, strict=True)))
            if all(together(a, b, world) == mark for a, b, mark in facts) and (
                relation is None or holds(relation, grid, world)
            ):
                return False
    return True
