import json
from random import Random

import pytest

from cluework.service.engine.reading import Job
from cluework.solver.board import Board, Fact
from cluework.solver.diagnosis import certain, witnesses
from cluework.solver.evaluator import holds, together
from cluework.solver.grid import Category, Grid
from cluework.solver.limits import Deadline
from cluework.solver.notation import read
from cluework.solver.reasoning.explanation import explain
from cluework.solver.reasoning.steps import level_of
from cluework.solver.relations import Not
from cluework.solver.search import find, search
from tests.solver.random_puzzles import any_relation, small_grid, street, street_puzzle
from tests.solver.reasoning.step_checker import check_steps


def checked_steps(grid, clues):
    """The steps, and all the marks that they make."""
    deadline = Deadline()
    groups = certain(grid, witnesses(grid, clues, search(grid, clues, deadline), deadline))
    steps = list(explain(grid, dict(enumerate(clues)), groups, deadline))
    known = check_steps(grid, clues, steps)
    for step in steps:
        if step.technique == "search":
            [cross] = step.conclusions
            cited = [*(clues[index] for index in step.clues), *(fact.relation for fact in step.reasons)]
            assert find(grid, [*cited, cross.opposite.relation], deadline) is None
    ticks = {frozenset(fact[:2]) for fact in known if fact.holds}
    for group in groups:
        if group[0].category == grid.anchor.name:
            assert all(frozenset((group[0], value)) in ticks for value in group[1:])
    return steps, known


def techniques(grid, *clues):
    return [step.technique for step in checked_steps(grid, [read(clue, grid) for clue in clues])[0]]


@pytest.mark.parametrize("seed", range(12))
def test_a_street_is_explained_soundly_with_every_cell_marked(seed):
    grid, clues = street_puzzle(Random(seed), size=5 if seed < 3 else 4, categories=3)
    steps, known = checked_steps(grid, clues)
    assert len(known) == 6 * grid.size**2
    assert all(step.technique != "search" for step in steps)


@pytest.mark.parametrize("seed", range(80))
def test_any_relations_are_explained_soundly_as_far_as_they_go(seed):
    random = Random(seed)
    grid = small_grid(random)
    secret = find(grid, [], Deadline(), seed=seed + 1)
    relations = [any_relation(random, grid, depth=2) for _ in range(random.choice([4, 20]))]
    clues = [relation if holds(relation, grid, secret) else Not(relation) for relation in relations]
    assert all(together(a, b, secret) == mark for a, b, mark in checked_steps(grid, clues)[1])


@pytest.mark.parametrize("name", ["baron", "zebralogic", "kk-hku", "kk-xie", "kk-spies"])
def test_every_step_by_cases_in_a_public_set_has_its_cases(shared_corpora, name):
    lines = (shared_corpora / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    for line in lines[:: len(lines) // 12]:
        decision = Job(json.loads(line)["text"]).read(Deadline()).decision
        if decision.solutions and decision.solutions.unique:
            steps, _ = checked_steps(decision.mended.puzzle.grid, list(decision.relations.values()))
            assert all(step.technique != "search" for step in steps)


def test_cases_are_tried_only_when_no_single_clue_helps():
    grid = Grid((Category("name", ("Ann", "Bo")), Category("role", ("knight", "knave"), shared=True)), 2)
    first = 'same("Ann", "knight") == same("Bo", "knave")'
    simple = techniques(grid, first, 'same("Bo", "knight") == (rank("role", "Ann") != rank("role", "Bo"))')
    assert (simple, level_of(simple)) == (["clue", "substitution"], "easy")
    hard = techniques(grid, first, 'same("Ann", "knight") or same("Bo", "knave")')
    assert (hard, level_of(hard)) == (["cases", "substitution"], "hard")


def test_a_tick_brings_its_crosses_and_carries_marks_across():
    grid = street(3, 2)
    house, a, b = (category.values for category in grid.categories)
    board, cross, tick = Board(grid), Fact(house[0], a[0], False), Fact(a[0], b[1], True)
    board.mark([cross], Deadline())
    beside = [Fact(*cell, False) for cell in [(a[0], b[0]), (a[0], b[2]), (a[1], b[1]), (a[2], b[1])]]
    assert set(board.mark([tick], Deadline())) == {tick, *beside, Fact(house[0], b[1], False)}
    assert board.marks[Fact(house[0], b[1], False)] == (tick, cross) and not board.clash
    board.mark([Fact(house[1], a[0], True), Fact(house[2], b[1], True)], Deadline())
    assert board.clash


def test_two_values_with_no_option_in_common_are_crossed():
    crosses = [("a0", "1"), ("a0", "2"), ("b0", "3"), ("b0", "4"), ("a0", "b2"), ("a0", "b3")]
    used = techniques(street(4, 2), *(f"not same{pair}" for pair in crosses))
    assert (used[-2:], level_of(used)) == (["mismatch", "elimination"], "medium")
