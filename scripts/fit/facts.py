"""Fit how likely a fact is to be misread, on clues that are read with their categories given."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from cluework.corpora.corpus import Entry, read_corpora
from cluework.corpora.translation import Translation, Untranslatable
from cluework.nlp import pipeline
from cluework.nlp.grammar.guesses import WEIGHTS
from cluework.nlp.grammar.traces import Parsed
from cluework.nlp.weights import Weights
from cluework.solver.limits import Deadline, Limits
from cluework.solver.relations import Distinct, negation
from cluework.solver.search import find
from cluework.solver.shapes import scales
from scripts.fit.logit import Choices


def verdicts(entry: Entry) -> Iterator[tuple[list[str], bool]]:
    """For each fact that is not in plain words, its features and whether the gold relations fail to imply it."""
    puzzle = next(pipeline.read(entry.line.text or "", categories=entry.line.categories)).read()
    if puzzle.grid is None or entry.grid is None:
        return
    translation, gold = Translation(puzzle.grid, entry.grid), [clue.relation for clue in entry.clues]
    parsed = ((clue.tree.wording, clue.readings[0]) for clue in puzzle.clues if isinstance(clue.tree, Parsed))
    for wording, reading in parsed:
        for fact, features in wording.facts(reading.relation):
            with suppress(Untranslatable):
                said = translation.relation(fact)
                if not set(scales(said)) <= entry.grid.by_name.keys():
                    continue  # an order that the gold relations do without
                if isinstance(fact, Distinct):  # Gold relations often leave this unsaid.
                    yield features, find(translation.grid, [*gold, said], Deadline()) is None
                else:
                    yield features, find(translation.grid, [*gold, negation(said)], Deadline()) is not None


def fit_facts(files: Sequence[Path]) -> Weights:
    choices = Choices(WEIGHTS.priors)
    entries = [entry for entry in read_corpora(files, Limits()) if entry.grid]
    for number, entry in enumerate(entries):
        for features, is_false in verdicts(entry):
            choices.add_verdict(number, features, is_false)
    WEIGHTS.clear()
    WEIGHTS.update(choices.fit(range(len(entries)), stiffness=5, least_puzzles=12, floor=None))
    return WEIGHTS
