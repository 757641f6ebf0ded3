from itertools import combinations
from random import Random

import pytest

from cluework.solver.board import Board, Fact
from cluework.solver.diagnosis import certain, witnesses
from cluework.solver.evaluator import holds, together
from cluework.solver.explanation import explain
from cluework.solver.grid import Category, Grid
from cluework.solver.limits import Deadline
from cluework.solver.notation import read
from cluework.solver.relations import Not, all_of
from cluework.solver.search import find, search
from tests.solver.random_puzzles import any_relation, small_grid, street, street_puzzle


def checked_steps(grid, clues):
    """The steps, each checked with the solver against nothing but what it cites."""
    deadline = Deadline()
    groups = certain(grid, witnesses(grid, clues, search(grid, clues, deadline), deadline))
    steps = list(explain(grid, dict(enumerate(clues)), groups, deadline))
    known = set()
    for step in steps:
        cited, reasons = [clues[index] for index in step.clues], [fact.relation for fact in step.reasons]
        point = all_of(fact.relation for fact in step.conclusions)
        rest = all_of(fact.relation for fact in step.consequences)
        assert step.conclusions
        assert {*step.reasons, *step.also_used} <= known
        assert known.isdisjoint([*step.conclusions, *step.consequences])
        assert find(grid, [*cited, *reasons, Not(point)], deadline) is None
        assert find(grid, [point, *reasons, *(fact.relation for fact in step.also_used), Not(rest)], deadline) is None
        if step.method == "cases":
            for fewer in combinations(cited, len(cited) - 1) if cited else ():
                assert find(grid, [*fewer, *reasons, Not(point)], deadline) is not None
        else:
            assert len(step.clues) == (step.method == "clue")
        known.update(step.conclusions, step.consequences)
    ticks = {frozenset(fact[:2]) for fact in known if fact.holds}
    for group in groups:
        if group[0].category == grid.anchor.name:
            assert all(frozenset((group[0], value)) in ticks for value in group[1:])
    return steps


@pytest.mark.parametrize("seed", range(12))
def test_a_street_is_explained_soundly_with_every_cell_marked(seed):
    grid, clues = street_puzzle(Random(seed), size=5 if seed < 3 else 4, categories=3)
    steps = checked_steps(grid, clues)
    assert sum(len(step.conclusions) + len(step.consequences) for step in steps) == 6 * grid.size**2
    assert sum(len(step.clues) <= 1 for step in steps) > 0.7 * len(steps)


@pytest.mark.parametrize("seed", range(80))
def test_any_relations_are_explained_soundly_as_far_as_they_go(seed):
    random = Random(seed)
    grid = small_grid(random)
    secret = find(grid, [], Deadline(), seed=seed + 1)
    relations = [any_relation(random, grid, depth=2) for _ in range(random.choice([4, 20]))]
    clues = [relation if holds(relation, grid, secret) else Not(relation) for relation in relations]
    for step in checked_steps(grid, clues):
        assert all(together(a, b, secret) == mark for a, b, mark in (*step.conclusions, *step.consequences))


def test_cases_are_tried_only_when_no_single_clue_helps():
    grid = Grid((Category("name", ("Ann", "Bo")), Category("role", ("knight", "knave"), shared=True)), 2)
    claims = [
        'same("Ann", "knight") == same("Bo", "knave")',
        'same("Bo", "knight") == (rank("role", "Ann") != rank("role", "Bo"))',
    ]
    assert [step.method for step in checked_steps(grid, [read(claim, grid) for claim in claims])] == ["clue", "clue"]
    claims[1] = 'same("Ann", "knight") or same("Bo", "knave")'
    first, *_ = checked_steps(grid, [read(claim, grid) for claim in claims])
    assert (first.method, first.clues) == ("cases", [0, 1])


def test_a_tick_brings_its_crosses_and_carries_marks_across():
    grid = street(3, 2)
    house, a, b = (category.values for category in grid.categories)
    board = Board(grid)
    board.mark([Fact(house[0], a[0], False)], Deadline())
    marks = board.mark([Fact(a[0], b[1], True)], Deadline())
    crosses = [(a[0], b[0]), (a[0], b[2]), (a[1], b[1]), (a[2], b[1]), (house[0], b[1])]
    assert set(marks.followed) == {Fact(*cell, False) for cell in crosses}
    assert marks.used == [Fact(house[0], a[0], False)]


def test_two_values_with_no_option_in_common_are_crossed():
    grid = street(4, 2)
    crosses = [("a0", "1"), ("a0", "2"), ("b0", "3"), ("b0", "4"), ("a0", "b2"), ("a0", "b3")]
    *_, mismatch, last = checked_steps(grid, [read(f"not same{pair}", grid) for pair in crosses])
    assert (mismatch.method, len(mismatch.reasons), last.method) == ("mismatch", 4, "elimination")
