from random import Random

import pytest

from cluework.solver import notation
from cluework.solver.grid import Category, Grid
from cluework.solver.limits import Deadline
from cluework.solver.search import search
from tests.solver.random_puzzles import any_relation, small_grid, street_puzzle


@pytest.fixture(params=["z3", "clingo", "cpsat"])
def rival(request):
    module = pytest.importorskip(f"benchmarks.with_{request.param}", reason="needs the dependency group `bench`")
    return getattr(module, {"z3": "Z3", "clingo": "Clingo", "cpsat": "CpSat"}[request.param])


def test_a_rival_proves_uniqueness(rival):
    grid, clues = street_puzzle(Random(0), 4, 3)
    assert (rival.count_to_two(grid, clues), rival.count_to_two(grid, clues[1:])) == (1, 2)


def test_a_number_of_the_first_category_adds_no_solution(rival):
    grid = Grid((Category("fee", ("$1", "$3"), True, numbers=(1, 3)), Category("name", ("Al", "Bo"))), 2)
    assert rival.count_to_two(grid, [notation.read('number("fee", "Al") > 2', grid)]) == 1


def test_a_rival_agrees_on_any_relations(rival):
    random = Random(0)
    for _ in range(60):
        grid = small_grid(random)
        relations = [any_relation(random, grid, depth=2) for _ in range(3)]
        assert rival.count_to_two(grid, relations) == len(search(grid, relations, Deadline(), most=1).found)
