from random import Random

import pytest

from cluework.solver.diagnosis import certain, conflict, narrowest, redundant, witnesses
from cluework.solver.evaluator import holds
from cluework.solver.limits import Deadline
from cluework.solver.relations import Same
from cluework.solver.search import search
from tests.solver.random_puzzles import any_relation, brute_force, ordinary_values, small_grid


def sample(seed, solvable):
    random = Random(seed)
    while True:
        grid = small_grid(random)
        clues = [any_relation(random, grid, depth=1) for _ in range(4 if solvable else 8)]
        solutions = brute_force(grid, clues)
        if len(solutions) > 1 if solvable else not solutions:
            return grid, clues, solutions


@pytest.mark.parametrize("seed", range(25))
def test_a_conflict_clashes_and_has_no_clue_to_spare(seed):
    grid, clues, _ = sample(seed, solvable=False)
    clashing = conflict(grid, dict(enumerate(clues)), Deadline())
    assert not brute_force(grid, [clues[index] for index in clashing])
    for spared in clashing:
        assert brute_force(grid, [clues[index] for index in clashing if index != spared])


@pytest.mark.parametrize("seed", range(25))
def test_a_clue_is_redundant_when_leaving_it_out_changes_nothing(seed):
    grid, clues, solutions = sample(seed, solvable=True)
    spare = [index for index in range(len(clues)) if brute_force(grid, clues[:index] + clues[index + 1 :]) == solutions]
    assert redundant(grid, dict(enumerate(clues)), Deadline()) == spare


@pytest.mark.parametrize("seed", range(25))
def test_what_is_certain_is_exact_without_listing_the_solutions(seed):
    grid, clues, solutions = sample(seed, solvable=True)
    few = search(grid, clues, Deadline(), most=1)
    groups = certain(grid, witnesses(grid, clues, few, Deadline()))
    values = [value for category in grid.categories for value in category.values]
    pairings = [Same(a, b) for a in ordinary_values(grid) for b in values if a != b]
    counts = {same: sum(holds(same, grid, solution) for solution in solutions) for same in pairings}
    for same, count in counts.items():
        assert (count == len(solutions)) == any(same.first in group and same.second in group for group in groups)
    assert counts[narrowest(grid, solutions)] == min(filter(None, counts.values()))
