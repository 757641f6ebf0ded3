from fractions import Fraction
from random import Random

import pytest

from cluework.service.wording.paraphrase import Paraphraser
from cluework.service.wording.values import Wording
from cluework.solver.grid import Category, Grid
from cluework.solver.notation import read
from tests.solver.random_puzzles import any_relation, brute_force, small_grid

GRID = Grid(
    (
        Category("seat", ("1", "2", "3"), ordered=True),
        Category("name", ("Ann", "Bo", "May")),
        Category("prices", ("$2", "$4", "$9"), ordered=True, numbers=tuple(map(Fraction, (2, 4, 9))), unit="$"),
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
        ('same("2", "kite")', "The person with the kite sits in seat 2."),
        ('not same("iPod", "name:May")', "May (name) does not have the iPod."),
        ('same("outlaw", "Bo")', "Bo is an outlaw."),
        ('not same("Bo", "guilty")', "Bo is not guilty."),
        (
            'distinct("Ann", "kite", "$2")',
            "Ann, the person with the kite and the person who pays $2 are three different people.",
        ),
        (f"3 == {ANN}", "Ann sits in seat 3."),
        (f"{ANN} + 1 == {BO}", "Ann sits directly to the left of Bo."),
        (f"{ANN} - {BO} == 2", "Ann sits two seats to the right of Bo."),
        (f"0 - {ANN} + {BO} == 1", "Ann sits directly to the left of Bo."),
        (f"not {ANN} == {BO} + 1", "Ann does not sit directly to the right of Bo."),
        (f"{ANN} < {BO}", "Ann sits somewhere to the left of Bo."),
        (f"not {ANN} < {BO}", "Ann does not sit somewhere to the left of Bo."),
        (f"{ANN} + 2 <= {BO}", "Ann sits at least two seats to the left of Bo."),
        (
            f"{ANN} < {KITE} < {BO}",
            "The person with the kite sits somewhere to the right of Ann and somewhere to the left of Bo.",
        ),
        (f"abs({ANN} - {BO}) == 1", "Ann sits next to Bo."),
        (f"{ANN} + 1 == {BO} or {BO} + 1 == {ANN}", "Ann sits next to Bo."),
        (f"not abs({ANN} - {BO}) == 1", "Ann does not sit next to Bo."),
        (f"abs({ANN} - {BO}) >= 2", "Ann and Bo are at least two seats apart."),
        (f"{ANN} % 2 != 0", "The place of Ann in the seat order is odd."),
        (f"{ANN_PAYS} == {BO_PAYS} + 2.5", "Ann pays $2.50 more than Bo."),
        (f"{ANN_PAYS} + 2 <= {BO_PAYS}", "Ann pays at least $2 less than Bo."),
        (f"{ANN_PAYS} > {BO_PAYS}", "Ann pays more than Bo."),
        (f"{ANN_PAYS} == 2 * {BO_PAYS}", "The price of Ann is 2 times the price of Bo."),
        (f"{AK} != {AI}", "Ann has either the kite or the iPod."),
        (f"not {AK} and not {BK}", "Neither Ann nor Bo has the kite."),
        (f"({AK} and {BI}) or ({AI} and {BK})", "Of Ann and Bo, one has the kite and the other has the iPod."),
        (f"not {AK} or {BI}", "If Ann has the kite, then Bo has the iPod."),
        (f"{AK} or ({BI} != {BK})", "Ann has the kite, or Bo has either the iPod or the kite."),
        (
            'same("Ann", "knight") == (rank("role", "Ann") != rank("role", "Bo"))',
            "Ann is a knight if and only if Ann and Bo do not have the same role.",
        ),
        ('same("Ann", "knight") and same("knight", "Bo")', "Ann and Bo are knights."),
        ('not same("Ann", "guilty") and not same("Bo", "guilty")', "Neither Ann nor Bo is guilty."),
        ('count(same("Ann", "guilty"), same("Bo", "guilty")) == 1', "Exactly one of Ann and Bo is guilty."),
        (f"count({AK}, {BI}) >= 1", "At least one of these is true (Ann has the kite; Bo has the iPod)."),
    ],
)
def test_the_common_shapes(relation, expected):
    assert Paraphraser(Wording(GRID)).sentence(read(relation, GRID)) == expected


@pytest.mark.parametrize("seed", range(4))
def test_relations_that_are_said_alike_mean_the_same(seed):
    random = Random(seed)
    grid = small_grid(random)
    paraphraser, said = Paraphraser(Wording(grid)), {}
    for _ in range(1500):
        relation = any_relation(random, grid, depth=random.choice([1, 1, 2, 3]))
        earlier = said.setdefault(paraphraser.sentence(relation), relation)
        assert earlier == relation or brute_force(grid, [earlier]) == brute_force(grid, [relation])
