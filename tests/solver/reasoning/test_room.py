"""Steps on shaped grids, against every solution."""

from random import Random

import pytest

from cluework.solver.diagnosis import certain
from cluework.solver.evaluator import holds
from cluework.solver.grid import Grid, Layout, Quota
from cluework.solver.limits import Deadline
from cluework.solver.reasoning.explanation import explain
from cluework.solver.relations import Not, Same
from cluework.solver.search import find, search
from tests.solver.test_layouts import numbered, people

LANES = numbered("lane", 2, shared=True), numbered("column", 3, shared=True)
GRIDS = [
    Grid((numbered("seat", 5), people(5)), 5, Layout("round", "seat", turn=1)),
    Grid((numbered("seat", 6, shared=True, quota=Quota(0, 1)), people(4)), 4, Layout("round", "seat", turn=2)),
    Grid((*LANES, people(6)), 6, Layout("block", "column", "lane", turn=1)),
    Grid((*LANES, people(5)), 5, Layout("block", "column", "lane")),
    Grid((people(6), numbered("team", 3, shared=True, quota=Quota(2, 2))), 6),
]


@pytest.mark.parametrize("seed", range(20))
def test_each_step_holds_in_every_solution_and_they_reach_what_is_certain(seed):
    random, grid = Random(seed), GRIDS[seed % len(GRIDS)]
    secret, names = find(grid, [], Deadline(), seed=seed + 1), grid.by_name["name"]
    places = [value for category in grid.categories if category is not names for value in category.values]
    cells = random.sample([Same(name, place) for name in names.values for place in places], 12)
    clues = dict(enumerate(cell if holds(cell, grid, secret) else Not(cell) for cell in cells))
    solutions = search(grid, list(clues.values()), Deadline(), most=1_000).found
    groups = certain(grid, solutions)
    steps = list(explain(grid, clues, groups, Deadline()))
    facts = [fact for step in steps for own, beside in step.conclusions.items() for fact in (own, *beside)]
    assert all(holds(fact.relation, grid, solution) for fact in facts for solution in solutions)
    ticks = {frozenset(fact[:2]) for fact in facts if fact.holds}
    assert all(frozenset((group[0], value)) in ticks for group in groups for value in group[1:])
    assert (steps[0].technique == "layout") == bool(grid.layout and grid.layout.turn)
