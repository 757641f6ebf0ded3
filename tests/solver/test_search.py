from fractions import Fraction
from random import Random

import pytest

from cluework.solver import notation
from cluework.solver import search as searching
from cluework.solver.equivalence import difference
from cluework.solver.evaluator import holds
from cluework.solver.grid import Category, Grid, InvalidOption
from cluework.solver.limits import Deadline, TimeUp
from cluework.solver.relations import FALSE, Not, Same
from cluework.solver.search import find, search, table
from tests.solver.random_puzzles import any_relation, brute_force, small_grid, street, street_puzzle

SHOP = Grid(
    (
        Category("name", ("Ann", "Bo", "Cy")),
        Category("price", ("$1.50", "$2", "$4"), ordered=True, numbers=(Fraction(3, 2), Fraction(2), Fraction(4))),
        Category("pet", ("cat",)),
    ),
    3,
)


def tables(grid, solutions):
    return sorted(str(table(grid, solution)) for solution in solutions)


@pytest.mark.parametrize("seed", range(200))
def test_the_solutions_are_those_of_brute_force(seed):
    random = Random(seed)
    grid = small_grid(random)
    relations = [any_relation(random, grid) for _ in range(random.randint(1, 3))]
    expected = brute_force(grid, relations)
    solutions = search(grid, relations, Deadline(), most=10_000)
    assert solutions.complete
    assert tables(grid, solutions.found) == tables(grid, expected)
    assert (find(grid, relations, Deadline(), seed=seed) is None) == (not expected)


@pytest.mark.parametrize("seed", range(60))
def test_two_relations_differ_exactly_when_some_arrangement_tells_them_apart(seed):
    random = Random(seed)
    grid = small_grid(random)
    a, b = any_relation(random, grid, depth=2), any_relation(random, grid, depth=2)
    witness = difference(grid, a, b)
    assert (witness is None) == (brute_force(grid, [a]) == brute_force(grid, [b]))
    assert witness is None or holds(a, grid, witness) != holds(b, grid, witness)
    assert difference(grid, a, Not(Not(a))) is None


@pytest.mark.parametrize("seed", range(5))
def test_the_order_of_the_clues_does_not_change_the_solutions_or_their_order(seed):
    random = Random(seed)
    grid, clues = street_puzzle(random, 4, 3)
    solutions = search(grid, clues[1:], Deadline())
    assert solutions.complete and len(solutions.found) > 1
    assert search(grid, random.sample(clues[1:], len(clues) - 1), Deadline()) == solutions


def test_exact_fractions_and_unnamed_values():
    clues = ['number("price", "Ann") == number("price", "cat") * 0.375', 'same("Bo", "$2")']
    [solution] = search(SHOP, [notation.read(clue, SHOP) for clue in clues], Deadline()).found
    assert table(SHOP, solution) == [
        {"name": "Ann", "price": "$1.50", "pet": None},
        {"name": "Bo", "price": "$2", "pet": None},
        {"name": "Cy", "price": "$4", "pet": "cat"},
    ]


@pytest.mark.parametrize(("most", "found", "complete"), [(24, 24, True), (23, 24, False), (5, 6, False)])
def test_the_count_is_exact_up_to_the_bound(most, found, complete):
    solutions = search(street(4, 1), [], Deadline(), most)
    assert (len(solutions.found), solutions.complete) == (found, complete)


def test_a_grid_with_nothing_to_arrange_has_one_solution_or_none():
    grid = Grid((Category("name", ("Ann", "Bo")),), 2)
    assert search(grid, [], Deadline()).unique
    assert search(grid, [FALSE], Deadline()).found == ()
    assert find(grid, [], Deadline()) is not None


def test_a_hundred_rows_with_a_trait():
    names = Category("name", tuple(f"n{row}" for row in range(100)))
    role = Category("role", ("knight", "knave"), shared=True)
    grid = Grid((names, role), 100)
    claims = [f'same("n{row}", "knight") == same("n{row - 1}", "knave")' for row in range(1, 100)]
    clues = [Same(names.values[0], role.values[0]), *(notation.read(claim, grid) for claim in claims)]
    [solution] = search(grid, clues, Deadline()).found
    assert solution.traits["role"] == ("knight", "knave") * 50


def test_a_huge_bound_is_exact_and_a_huge_product_is_refused():
    assert len(search(SHOP, [notation.read(f'number("price", "Bo") < {10**30}', SHOP)], Deadline()).found) == 18
    product = f'(number("price", "Bo") * {10**30}) * number("price", "Cy") > 1'
    with pytest.raises(InvalidOption, match="too large"):
        search(SHOP, [notation.read(product, SHOP)], Deadline())


def test_a_passed_deadline_stops_the_search():
    with pytest.raises(TimeUp):
        search(street(5, 5), [], Deadline(0))


def test_a_solution_that_the_evaluator_rejects_is_never_returned(monkeypatch):
    monkeypatch.setattr(searching.Lowering, "post", lambda *_: None)
    with pytest.raises(RuntimeError, match="evaluator rejects"):
        search(SHOP, [notation.read('same("Ann", "cat")', SHOP)], Deadline())
