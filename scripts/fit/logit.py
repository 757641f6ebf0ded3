"""Fit a table of weights as a conditional logit: of several options, one is chosen with odds of exp(-cost)."""

from array import array
from collections import Counter
from collections.abc import Container, Iterable, Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cluework.nlp import weights
from cluework.nlp.weights import Weights

Features = Mapping[str, float]
_STEPS = 120
_RATE = 0.2


class Choices:
    """The examples for one table, each from a numbered puzzle."""

    def __init__(self, priors: Features) -> None:
        self._priors = priors
        self._numbers = {name: at for at, name in enumerate(priors)}
        self._option, self._feature, self._amount = array("q"), array("q"), array("d")  # of each cell
        self._options: list[tuple[int, int, bool]] = []  # its puzzle, its choice, and whether it is right
        self._count = 0

    def add(self, puzzle: int, options: Iterable[tuple[Features, bool]]) -> None:
        """One choice. Several of its options may be right."""
        numbers = self._numbers
        for features, is_right in options:
            self._option.extend([len(self._options)] * len(features))
            self._feature.extend([numbers.setdefault(name, len(numbers)) for name in features])
            self._amount.extend(features.values())
            self._options.append((puzzle, self._count, is_right))
        self._count += 1

    def add_verdict(self, puzzle: int, names: Iterable[str], holds: bool) -> None:
        """A choice between something with these features and nothing."""
        self.add(puzzle, [(Counter(names), holds), ({}, not holds)])

    def fit(
        self,
        puzzles: Container[int],
        stiffness: float,
        least_puzzles: int,
        floor: float | None,
        fixed: Container[str] = (),
    ) -> dict[str, float]:
        """Minimise the log loss plus `stiffness` times the squared distance to the priors, by Adam.

        No weight falls below `floor` times its prior, and those that are `fixed` keep their priors.
        Only these `puzzles` count, and a feature with no prior needs to occur in `least_puzzles` of them.
        """
        puzzle, choice, is_right = (np.array(column) for column in zip(*self._options, strict=True))
        option, feature, amount = np.array(self._option), np.array(self._feature), np.array(self._amount)
        prior = np.array([self._priors.get(name, 0.0) for name in self._numbers])
        counts = np.array([number in puzzles for number in puzzle.tolist()])[option]
        seen = np.unique(puzzle[option[counts]] * len(prior) + feature[counts]) % len(prior)
        is_kept = (np.bincount(seen, minlength=len(prior)) >= least_puzzles) | (prior != 0)
        option, feature, amount = (column[counts & is_kept[feature]] for column in (option, feature, amount))
        is_free = np.array([name not in fixed for name in self._numbers])

        def slope(at: NDArray[np.float64]) -> NDArray[np.float64]:
            odds = np.exp(-np.bincount(option, at[feature] * amount, len(choice)).clip(-200, 200))
            among_right, among_all = np.bincount(choice, odds * is_right), np.bincount(choice, odds)
            surprise = odds * (is_right / among_right[choice] - 1 / among_all[choice])
            return np.asarray(np.bincount(feature, surprise[option] * amount, len(at)) + stiffness * (at - prior))

        fitted, mean, square = prior.copy(), np.zeros_like(prior), np.zeros_like(prior)
        for step in range(1, _STEPS + 1):
            now = slope(fitted) * is_free
            mean, square = 0.8 * mean + 0.2 * now, 0.95 * square + 0.05 * now**2
            stride = _RATE * (1 - step / (_STEPS + 1)) * mean / (1 - 0.8**step)
            fitted = np.maximum(
                -np.inf if floor is None else floor * prior,
                fitted - stride / (np.sqrt(square / (1 - 0.95**step)) + 1e-8),
            )
        rows = zip(self._numbers, fitted.tolist(), is_kept.tolist(), strict=True)
        return {name: round(weight, 2) + 0.0 for name, weight, kept in rows if kept}


def write(table: Weights, name: str) -> None:
    rows = [f"{feature}\t{table.priors.get(feature, 0):g}\t{weight:g}" for feature, weight in sorted(table.items())]
    path = Path(weights.__file__).with_name(f"{name}.tsv")
    path.write_text("\n".join(["feature\tprior\tweight", *rows, ""]), encoding="utf-8")
