"""Fit the search on puzzles with solutions: first the weights of its features, then the bounds at which it declines."""

from collections.abc import Iterator, Sequence
from copy import copy
from itertools import tee
from pathlib import Path

from cluework.corpora.corpus import Entry, read_corpora
from cluework.corpora.verdicts import Verdict, judge_puzzle
from cluework.nlp import pipeline
from cluework.nlp.weights import Weights
from cluework.service.decisions import Decision, decision_for
from cluework.service.engine.reading import ReadPuzzle
from cluework.service.engine.solving import solve_puzzle
from cluework.service.hypotheses import WEIGHTS
from cluework.service.mending import mend
from cluework.service.search import Search, decide
from cluework.solver.limits import Deadline, Limits
from scripts.fit.logit import Choices, Features

_LOSS: dict[Verdict, int] = {"right": 0, "declined": 1, "wrong": 20}
# The values to try for each bound, from the boldest to the most wary.
_BOUNDS = {
    "margin": (0.0, 0.5, 1.0, 1.5, 2.0, 3.0),
    "risk borne out": (0.75, 0.65, 0.55, 0.45, 0.35, 0.25, 0.15),
    "risk shown": (0.65, 0.55, 0.45, 0.35, 0.25, 0.15),
}
_WIDE_MARGIN = 4.0  # brings out the rivals that the features have to rank
_SETTING = "setting"  # its cost has tables of its own, and is the unit of this one


class _Example:
    """A puzzle that is searched many times, and parsed once under each setting."""

    def __init__(self, entry: Entry) -> None:
        self._line = entry.line
        (self._proposals,) = tee(pipeline.read(entry.line.text or ""), 1)

    def _judge(self, decision: Decision) -> Verdict:
        assert self._line.expect
        result = solve_puzzle(ReadPuzzle(decision), Deadline())
        return judge_puzzle(self._line.expect, self._line.model, result.to_dict())[0]

    def loss(self) -> int:
        return _LOSS[self._judge(decide(copy(self._proposals), None, Limits(), Deadline()))]

    def options(self) -> Iterator[tuple[Features, bool]]:
        """The features of each hypothesis within the margin, and whether it gives the right result."""
        search = Search(copy(self._proposals), lambda read: mend(read, None, Limits(), Deadline()), Deadline())
        search.parse_next()
        search.run()
        for one in search.standing():
            features = {**one.features, _SETTING: one.setting.proposal.cost}
            yield features, self._judge(decision_for(one, [one])) == "right"


def _fit_features(examples: Sequence[_Example]) -> Features:
    priors = {name: prior for name, prior in WEIGHTS.priors.items() if name not in _BOUNDS}
    choices = Choices({**priors, _SETTING: 1.0})
    WEIGHTS.update(WEIGHTS.priors, margin=_WIDE_MARGIN)
    for number, example in enumerate(examples):
        options = list(example.options())
        if len({is_right for _, is_right in options}) == 2:
            choices.add(number, options)
    fitted = choices.fit(range(len(examples)), stiffness=10, least_puzzles=0, floor=0.6, fixed={_SETTING})
    return {name: fitted[name] for name in priors}


def _fit_bound(name: str, examples: Sequence[_Example]) -> float:
    """The value of least loss. Each step away from the prior has to gain a puzzle."""

    def loss(example: _Example, value: float) -> int:
        WEIGHTS[name] = value
        return example.loss()

    values = _BOUNDS[name]
    swayed = [one for one in examples if loss(one, values[0]) != loss(one, values[-1])]
    steps = {value: abs(at - values.index(WEIGHTS.priors[name])) for at, value in enumerate(values)}
    return min(values, key=lambda value: (sum(loss(one, value) for one in swayed) + steps[value], steps[value]))


def fit_search(files: Sequence[Path]) -> Weights:
    examples = [_Example(entry) for entry in read_corpora(files, Limits()) if entry.line.expect]
    WEIGHTS.update(WEIGHTS.priors | dict(_fit_features(examples)))
    for name in _BOUNDS:
        WEIGHTS[name] = _fit_bound(name, examples)
    return WEIGHTS
