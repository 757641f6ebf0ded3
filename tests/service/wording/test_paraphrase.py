from fractions import Fraction
from random import Random

import pytest

from cluework.service.wording.paraphrase import Paraphraser
from cluework.solver.grid import Category, Grid
from cluework.solver.notation import read
from tests.solver.random_puzzles import any_relation, brute_force, small_grid

GRID = Grid(
    (
        Category("seat", ("1", "2", "3"), ordered=True),
        Category("name", ("Ann", "Bo", "May")),
        Category("prices", ("$2", "$4", "$9"), ordered=True, numbers=tuple(map(Fraction, (2, 4, 9)))),
        Category("toy", ("kite", "iPod", "May")),
        Category("role", ("knight", "outlaw", "guilty"), shared=True),
    ),
    3,
)
ANN, BO, KITE = (f'rank("seat", "{name}")' for name in ("Ann", "Bo", "kite"))
ANN_PAYS, BO_PAYS = (f'number("prices", "{name}")' for name in ("Ann", "Bo"))
AK, AI, BK, BI = (f'same("{name}", "{toy}")' for name in ("Ann", "Bo") for toy in ("kite", "iPod"))


@pytest.mark.parametrize(
    ("relation", "expected"),
    [
        ('same("2", "kite")', "Kite goes with seat 2."),
        ('not same("iPod", "name:May")', "iPod does not go with May (name)."),
        ('same("outlaw", "Bo")', "Bo is an outlaw."),
        ('not same("Bo", "guilty")', "Bo is not guilty."),
        ('distinct("Ann", "kite", "$2")', "No two of Ann, kite and $2 go together."),
        (f"3 == {ANN}", "Ann goes with seat 3."),
        (f"{ANN} + 1 == {BO}", "Ann comes directly before Bo in the seat order."),
        (f"{ANN} - {BO} == 2", "Ann comes 2 places after Bo in the seat order."),
        (f"0 - {ANN} + {BO} == 1", "Ann comes directly before Bo in the seat order."),
        (f"not {ANN} == {BO} + 1", "Ann does not come directly after Bo in the seat order."),
        (f"{ANN} < {BO}", "Ann comes somewhere before Bo in the seat order."),
        (f"not {ANN} < {BO}", "Ann comes no earlier than Bo in the seat order."),
        (f"{ANN} + 2 <= {BO}", "Ann comes at least 2 places before Bo in the seat order."),
        (f"{ANN} < {KITE} < {BO}", "Kite comes after Ann and before Bo in the seat order."),
        (f"abs({ANN} - {BO}) == 1", "Ann is next to Bo in the seat order."),
        (f"{ANN} + 1 == {BO} or {BO} + 1 == {ANN}", "Ann is next to Bo in the seat order."),
        (f"not abs({ANN} - {BO}) == 1", "Ann is not next to Bo in the seat order."),
        (f"abs({ANN} - {BO}) >= 2", "Ann and Bo are at least 2 places apart in the seat order."),
        (f"{ANN} % 2 != 0", "The place of Ann in the seat order is odd."),
        (f"{ANN_PAYS} == {BO_PAYS} + 2.5", "The price of Ann is 2.5 more than that of Bo."),
        (f"{ANN_PAYS} + 2 <= {BO_PAYS}", "The price of Ann is at least 2 less than that of Bo."),
        (f"{ANN_PAYS} > {BO_PAYS}", "The price of Ann is more than that of Bo."),
        (f"{ANN_PAYS} == 2 * {BO_PAYS}", "The price of Ann is 2 times the price of Bo."),
        (f"{AK} != {AI}", "Ann goes with kite or iPod, but not both."),
        (f"not {AK} and not {BK}", "Kite does not go with Ann or Bo."),
        (f"({AK} and {BI}) or ({AI} and {BK})", "Of Ann and Bo, one goes with kite and the other with iPod."),
        (f"not {AK} or {BI}", "If Ann goes with kite, then Bo goes with iPod."),
        (f"{AK} or ({BI} != {BK})", "Ann goes with kite, or (Bo goes with iPod or kite, but not both)."),
        (
            'same("Ann", "knight") == (rank("role", "Ann") != rank("role", "Bo"))',
            "Ann is a knight if and only if Ann and Bo do not have the same role.",
        ),
        ('same("Ann", "knight") and same("knight", "Bo")', "Ann and Bo are each a knight."),
        ('not same("Ann", "guilty") and not same("Bo", "guilty")', "Neither Ann nor Bo is guilty."),
        ('count(same("Ann", "guilty"), same("Bo", "guilty")) == 1', "Exactly 1 of Ann and Bo is guilty."),
        (f"count({AK}, {BI}) >= 1", "At least 1 of these is true (Ann goes with kite; Bo goes with iPod)."),
    ],
)
def test_the_common_shapes(relation, expected):
    assert Paraphraser(GRID).sentence(read(relation, GRID)) == expected


@pytest.mark.parametrize("seed", range(4))
def test_relations_that_are_said_alike_mean_the_same(seed):
    random = Random(seed)
    grid = small_grid(random)
    paraphraser, said = Paraphraser(grid), {}
    for _ in range(1500):
        relation = any_relation(random, grid, depth=random.choice([1, 1, 2, 3]))
        earlier = said.setdefault(paraphraser.sentence(relation), relation)
        assert earlier == relation or brute_force(grid, [earlier]) == brute_force(grid, [relation])
