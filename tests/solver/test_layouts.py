"""Shaped grids against a brute force that pins nothing and knows the shapes only by their own description."""

from collections import Counter
from itertools import permutations, product
from random import Random

import pytest

from cluework.solver.equivalence import difference
from cluework.solver.evaluator import fits, holds
from cluework.solver.grid import Assignment, Category, Grid, Layout, Quota
from cluework.solver.limits import Deadline
from cluework.solver.relations import FALSE, Absolute, Arithmetic, Compare, Not, Or, Rank, Same, constant
from cluework.solver.search import in_place_order, search

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


def people(size):
    return Category("name", NAMES[:size])


def numbered(name, count, **options):
    return Category(name, tuple(str(number + 1) for number in range(count)), ordered=True, **options)


def assignment(grid, places):
    """`places` has, for each category but the names, the index of each person's value."""
    names = grid.by_name["name"]
    row_of = places[grid.anchor.name] if grid.anchor is not names else range(grid.size)
    rows, traits = dict(zip(names.values, row_of, strict=True)), {}
    for name, indexes in places.items():
        category = grid.by_name[name]
        if category.shared:
            traits[name] = tuple(category.names[index] for _, index in sorted(zip(row_of, indexes, strict=True)))
        else:
            rows |= {category.values[index]: row for row, index in zip(row_of, indexes, strict=True)}
    return Assignment(rows, traits)


def found(grid, relations, *axes):
    """Each solution as each person's index on each axis."""
    solutions = search(grid, relations, Deadline(), most=10_000)
    assert solutions.complete
    tables = [sorted(in_place_order(grid, one), key=lambda row: row["name"]) for one in solutions.found]
    return [tuple(tuple(grid.by_name[axis].names.index(row[axis]) for axis in axes) for row in rows) for rows in tables]


def some(random, make):
    return [random.choice([make(), Not(make()), Or((make(), make()))]) for _ in range(random.randint(1, 3))]


def gap(axis, random, grid):
    a, b = random.sample(grid.by_name["name"].values, 2)
    return Arithmetic("-", Rank(axis, a), Rank(axis, b))


@pytest.mark.parametrize("seed", range(40))
def test_each_way_to_seat_a_table_is_counted_once_however_it_is_turned(seed):
    random = Random(seed)
    seats, size, turn = random.choice([(4, 4, 1), (5, 5, 1), (6, 6, 1), (6, 6, 3), (6, 4, 1), (6, 5, 2), (8, 3, 2)])
    seat = numbered("seat", seats, shared=size < seats, quota=Quota(0, 1))
    grid = Grid((seat, people(size)), size, Layout("round", "seat", turn=turn))

    def clue():
        steps = Arithmetic("%", gap("seat", random, grid), constant(seats))
        return Compare(random.choice(["==", "==", "<="]), steps, constant(random.randrange(1, seats)))

    def turned(seating):
        return frozenset(tuple((place + by) % seats for place in seating) for by in range(0, seats, turn))

    clues = some(random, clue)
    seatings = [
        seating
        for seating in permutations(range(seats), size)
        if all(holds(one, grid, assignment(grid, {"seat": seating})) for one in clues)
    ]
    orbits = Counter(turned([place for (place,) in one]) for one in found(grid, clues, "seat"))
    assert orbits == Counter(set(map(turned, seatings)))
    assert len(found(grid.unturned(), clues, "seat")) == len(seatings)


@pytest.mark.parametrize("seed", range(30))
def test_a_block_has_one_row_to_a_cell_and_may_be_turned_end_for_end(seed):
    random = Random(seed)
    lanes, columns, size, turn = random.choice([(2, 3, 6, 0), (2, 3, 6, 1), (2, 3, 5, 1), (2, 2, 4, 1), (3, 2, 4, 0)])
    axes = numbered("lane", lanes, shared=True), numbered("column", columns, shared=True)
    grid = Grid((*axes, people(size)), size, Layout("block", "column", "lane", turn))

    def clue():
        return Compare(
            "==", Absolute(gap(random.choice(["lane", "column"]), random, grid)), constant(random.randrange(2))
        )

    def turned(cells):
        other_way = tuple((lanes - 1 - lane, columns - 1 - column) for lane, column in cells)
        return frozenset([cells, other_way] if turn else [cells])

    clues, expected = some(random, clue), set()
    for cells in permutations(product(range(lanes), range(columns)), size):
        places = dict(zip(("lane", "column"), zip(*cells, strict=True), strict=True))
        if all(holds(one, grid, assignment(grid, places)) for one in clues):
            expected.add(turned(cells))
    assert Counter(map(turned, found(grid, clues, "lane", "column"))) == Counter(expected)


@pytest.mark.parametrize("seed", range(30))
def test_a_quota_bounds_how_many_rows_have_each_value(seed):
    random = Random(seed)
    size, values, least, most = random.choice([(6, 3, 2, 2), (6, 2, 1, None), (5, 3, 1, 2), (3, 5, 0, 1), (4, 3, 0, 3)])
    team = numbered("team", values, shared=True, quota=Quota(least, most))
    grid = Grid((people(size), team), size)
    clues = some(random, lambda: Compare(random.choice(["==", "<"]), gap("team", random, grid), constant(0)))
    expected = []
    for teams in product(range(values), repeat=size):
        world = assignment(grid, {"team": teams})
        within = all(least <= teams.count(one) <= (most or size) for one in range(values))
        assert fits(grid, world) == within
        if within and all(holds(one, grid, world) for one in clues):
            expected.append(tuple((one,) for one in teams))
    assert sorted(found(grid, clues, "team")) == expected


@pytest.mark.parametrize(("size", "orders"), [(2, 3), (3, 13), (4, 75), (5, 541)])
def test_a_ranking_with_ties_has_each_weak_order_once(size, orders):
    grid = Grid((numbered("place", size, shared=True), people(size)), size, Layout("ranking", "place"))
    rankings = found(grid, [], "place")
    assert len(set(rankings)) == len(rankings) == orders
    assert all(place == sum(other < (place,) for other in one) for one in rankings for (place,) in one)


def test_relations_that_differ_only_in_a_turned_seating_are_not_equivalent():
    grid = Grid((numbered("seat", 4), people(4)), 4, Layout("round", "seat", turn=1))
    assert difference(grid, Same(grid.landmark, grid.anchor.values[2]), FALSE) is not None


def test_rows_are_listed_lane_by_lane():
    axes = numbered("lane", 2, shared=True), numbered("column", 2, shared=True)
    grid = Grid((*axes, people(3)), 3, Layout("block", "column", "lane"))
    rows = in_place_order(grid, assignment(grid, {"lane": (1, 0, 0), "column": (0, 1, 0)}))
    assert [row["name"] for row in rows] == ["Cy", "Bo", "Ann"]
