"""The walk search against brute force, and the replay against plans that break each rule."""

import random
from dataclasses import replace
from fractions import Fraction

import pytest

from cluework.solver.limits import Deadline, TimeUp
from cluework.solver.plans.replay import BrokenPlan, replay_walk
from cluework.solver.plans.tasks import WalkTask
from cluework.solver.plans.walk import HEADINGS, Change, Walk
from cluework.solver.plans.walk_search import shortest_walk


def change(times=1, plus=0):
    return Change(Fraction(times), Fraction(plus))


MOVES = {"east": change(plus=2), "west": change(plus=-2), "south": change(2), "north": change("1/2")}
TOUR = Walk(5, 5, (1, 1), (5, 5), Fraction(0), Fraction(0), MOVES, "street")


def brute_force(walk):
    """The least number of steps, by trying every string of moves that keeps to the map."""
    routes = [((), walk.start, walk.amount)]
    for length in range(1, walk.most_steps + 1):
        routes = [
            ((*moves, move), there, amount * times + plus)
            for moves, (row, column), amount in routes
            for move, (times, plus) in walk.moves.items()
            for there in [(row + HEADINGS[move][0], column + HEADINGS[move][1])]
            if 0 < there[0] <= walk.rows and 0 < there[1] <= walk.columns
        ]
        for moves, place, amount in routes:
            if (place, amount) == (walk.goal, walk.target):
                try:
                    replay_walk(walk, moves)
                except BrokenPlan:
                    continue
                return length
    return None


@pytest.mark.parametrize("seed", range(120))
def test_agrees_with_brute_force(seed):
    chance = random.Random(seed)
    rows, columns = chance.randint(2, 3), chance.randint(2, 4)
    changes = [change(2), change("1/2"), change(3, 1), change("2/3"), *(change(plus=n) for n in (-3, -1, 0, 1, 2))]
    moves = {move: chance.choice(changes) for move in HEADINGS}
    start = place = (chance.randint(1, rows), chance.randint(1, columns))
    amount = target = Fraction(chance.randint(0, 6))
    for move in chance.choices(list(HEADINGS), k=10):
        there = (place[0] + HEADINGS[move][0], place[1] + HEADINGS[move][1])
        if 0 < there[0] <= rows and 0 < there[1] <= columns:
            place, target = there, target * moves[move].times + moves[move].plus
    walk = Walk(rows, columns, start, place, amount, target, moves, chance.choice(["street", "intersection", None]))
    floor = chance.choice([None, None, Fraction(0)])
    walk = replace(walk, floor=floor, above_floor=seed % 2 == 0, whole=seed % 5 == 0, most_steps=7)
    if seed % 3 == 0:
        shut = frozenset({(chance.randint(1, rows), chance.randint(1, columns))} - {start, place})
        walk = replace(walk, closed_streets=frozenset({frozenset({(1, 1), (1, 2)})}), closed_places=shut)
    plan = WalkTask(walk).solve(Deadline())
    assert (plan and plan.cost) == brute_force(walk)


def test_the_tour_of_four_blocks_by_four_takes_fourteen():
    plan = WalkTask(TOUR).solve(Deadline()).to_dict()
    assert (plan["cost"], plan["optimal"]) == (14, True)
    assert (plan["steps"][-1]["place"], plan["steps"][-1]["amount"]) == ([5, 5], 0)


def test_an_odd_target_among_even_amounts_is_refuted_on_the_largest_map():
    moves = MOVES | {"north": change(plus=4)}
    assert shortest_walk(replace(TOUR, rows=12, columns=12, moves=moves, target=Fraction(7)), Deadline(30)) is None


def test_a_target_between_the_amounts_that_halving_allows_is_refuted_though_streets_may_be_repeated():
    assert shortest_walk(replace(TOUR, no_repeat=None, target=Fraction(77)), Deadline(30)) is None


def test_the_deadline_stops_a_search():
    with pytest.raises(TimeUp):
        shortest_walk(replace(TOUR, rows=12, columns=12, target=Fraction(10**15 + 2), no_repeat=None), Deadline(0.05))


@pytest.mark.parametrize(
    ("rules", "moves", "fault"),
    [
        ({}, "north", "leaves the map"),
        ({}, "east west", "repeats a street"),
        ({"no_repeat": "intersection"}, "east south west north east", "repeats a place"),
        ({"floor": Fraction(0)}, "south east north west", "too little"),
        ({"ceiling": Fraction(3)}, "east east", "too much"),
        ({"whole": True}, "south south east north north", "a fraction"),
        ({"most_steps": 1}, "east east", "one too many"),
        ({"moves": {"east": change()}}, "south", "goes south"),
        ({"closed_places": frozenset({(1, 2)})}, "east", "a closed way"),
        ({"closed_streets": frozenset({frozenset({(1, 1), (2, 1)})})}, "south", "a closed way"),
        ({}, "east", "misses the goal"),
    ],
)
def test_replay_refuses(rules, moves, fault):
    with pytest.raises(BrokenPlan, match=fault):
        replay_walk(replace(TOUR, **rules), moves.split())
