from random import Random

import pytest

from cluework.solver.grid import Category, Grid
from cluework.solver.relations import Same
from cluework.solver.smtlib import script
from tests.solver.random_puzzles import any_relation, brute_force, small_grid

z3 = pytest.importorskip("z3")


def models(text):
    """Every model of the script's constants."""
    solver = z3.Solver()
    solver.from_string(text)
    symbols = [z3.Int(line.split("|")[1]) for line in text.split("\n") if line.startswith("(declare-const")]
    while solver.check() == z3.sat:
        model = solver.model()
        yield {str(symbol): model[symbol].as_long() for symbol in symbols}
        solver.add(z3.Or([symbol != model[symbol] for symbol in symbols]))


@pytest.mark.parametrize("seed", range(25))
def test_z3_counts_as_many_solutions_as_brute_force(seed):
    random = Random(seed)
    grid = small_grid(random)
    relations = [any_relation(random, grid, depth=2) for _ in range(3)]
    assert len(list(models(script(grid, [("", one) for one in relations])))) == len(brute_force(grid, relations))


def test_names_and_comments_stay_text():
    grid = Grid((Category("a", ("x|y", "x\\y")), Category("b", (") (assert false", "z"))), 2)
    clue = "one\n(assert false)", Same(grid.categories[0].values[0], grid.categories[1].values[1])
    [model] = models(script(grid, [clue]))
    assert model == {"a:x&#124;y": 1, "a:x&#92;y": 2, "b:) (assert false": 2, "b:z": 1}
