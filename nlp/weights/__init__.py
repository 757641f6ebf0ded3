"""The weights of the named features that rank settings, parses and solutions. A weight is a cost: less is likelier.

Each table has a row for a feature: its name, the prior that a fit starts from, and the weight that `make fit` wrote.
"""

import math
from collections.abc import Iterable, Mapping
from importlib import resources


class Weights(dict[str, float]):
    def __init__(self, table: str) -> None:
        _header, *rows = (resources.files(__name__) / f"{table}.tsv").read_text(encoding="utf-8").splitlines()
        cells = [row.split("\t") for row in rows]
        super().__init__((name, float(weight)) for name, _, weight in cells)
        self.priors = {name: float(prior) for name, prior, _ in cells}

    def cost(self, features: Mapping[str, float]) -> float:
        return sum(self[name] * amount for name, amount in features.items())

    def total(self, names: Iterable[str]) -> float:
        """The cost of features that are each simply present. One that the fit met too seldom weighs nothing."""
        return sum(filter(None, map(self.get, names)))


def holding(conditions: Mapping[str, object]) -> list[str]:
    """The names of those features whose condition is true."""
    return [name for name, condition in conditions.items() if condition]


def band(amount: float, *bounds: float) -> int:
    """How many of the ascending bounds it reaches, so that each stretch of amounts can be a feature."""
    return sum(amount >= bound for bound in bounds)


def chance(cost: float) -> float:
    """The probability for a cost that is the log odds against something."""
    return (1 - math.tanh(cost / 2)) / 2
