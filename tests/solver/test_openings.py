from random import Random

import pytest

import cluework
from cluework.solver.limits import Deadline
from cluework.solver.openings import entries, possible_entries
from cluework.solver.search import search
from tests.solver.random_puzzles import any_relation, small_grid


@pytest.mark.parametrize("seed", range(30))
def test_one_solution_leads_to_the_entries_of_all(seed):
    random = Random(seed)
    grid, found = small_grid(random), ()
    while not found:
        relations = [any_relation(random, grid, depth=2) for _ in range(2)]
        found = search(grid, relations, Deadline(), most=10**6).found
    expected = {entry for solution in found for entry in entries(grid, solution)}
    assert possible_entries(grid, relations, found[:1], Deadline()) == expected


def test_past_a_hundred_solutions_each_cell_has_all_its_values():
    categories = {name: [f"{name}{letter}" for letter in "abcdef"] for name in ("p", "q", "r")}
    result = cluework.solve(categories=categories, constraints=['not same("pa", "qa")'])
    assert not result.count_exact and sorted(len(cell.values) for cell in result.differences) == [5] + [6] * 11
