"""Fit how likely a fact is to be misread, on puzzles that have gold relations or a known solution."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from cluework.corpora.corpus import Entry
from cluework.corpora.translation import Untranslatable
from cluework.nlp import pipeline
from cluework.nlp.grammar.guesses import WEIGHTS
from cluework.nlp.grammar.traces import Parsed
from cluework.nlp.weights import Weights
from cluework.solver.limits import Deadline
from cluework.solver.relations import Distinct, Same, negation
from cluework.solver.search import find
from cluework.solver.shapes import scales
from scripts.fit.logit import Choices
from scripts.fit.parses import parsed_clues

Verdicts = Iterator[tuple[list[str], bool]]  # for each fact that is not in plain words: its features, and if it fails


def _by_relations(entry: Entry) -> Verdicts:
    assert entry.grid
    gold = [clue.relation for clue in entry.clues]
    for clue, tree, translation in parsed_clues(entry):
        for fact, features in tree.wording.facts(clue.readings[0].relation):
            with suppress(Untranslatable):
                said = translation.relation(fact)
                if not set(scales(said)) <= entry.grid.by_name.keys():
                    continue  # an order that the gold relations do without
                if isinstance(fact, Distinct):  # Gold relations often leave this unsaid.
                    yield features, find(translation.grid, [*gold, said], Deadline()) is None
                else:
                    yield features, find(translation.grid, [*gold, negation(said)], Deadline()) is not None


def _by_solution(entry: Entry) -> Verdicts:
    """Nothing, unless each value of the solution was found once."""
    expect, puzzle = entry.line.expect, next(pipeline.read(entry.line.text or "")).read()
    if not (expect and expect.rows and (grid := puzzle.grid)):
        return
    values = [value for category in grid.categories for value in category.values]
    rows = [[value for name in row for value in values if value.name == name] for row in expect.rows]
    if list(map(len, rows)) != list(map(len, expect.rows)):
        return
    if expect.ordered:
        rows = [[*row, place] for row, place in zip(rows, grid.categories[0].values, strict=False)]
    solution = [Same(*pair) for row in rows for pair in pairwise(row)]
    for clue in puzzle.clues if find(grid, solution, Deadline()) else ():
        for fact, features in (
            clue.tree.wording.facts(clue.readings[0].relation) if isinstance(clue.tree, Parsed) else ()
        ):
            yield features, find(grid, [*solution, fact], Deadline()) is None


def fit_facts(entries: Sequence[Entry]) -> Weights:
    choices = Choices(WEIGHTS.priors)
    for number, entry in enumerate(entries):
        for features, is_false in _by_relations(entry) if entry.grid else _by_solution(entry):
            choices.add_verdict(number, features, is_false)
    WEIGHTS.clear()
    WEIGHTS.update(choices.fit(range(len(entries)), stiffness=5, least_puzzles=12, floor=None))
    return WEIGHTS
