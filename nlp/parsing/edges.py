"""What the chart takes and gives: phrases over the steps of a lattice."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

NEVER = math.inf


class Edge(NamedTuple):
    """A phrase over the steps from `start` to `end`. The cheaper it is, the likelier."""

    symbol: str
    start: int
    end: int
    meaning: Any = True
    cost: float = 0.0
    name: str = ""  # the rule, or a terminal's words
    children: tuple["Edge", ...] = ()

    def __str__(self) -> str:
        return self.tree()

    def walk(self) -> list["Edge"]:
        """Itself and every edge inside it."""
        edges = [self]
        for edge in edges:
            edges += edge.children
        return edges

    def tree(self) -> str:
        lines, waiting = [], [("", self)]
        while waiting:
            indent, (symbol, _, _, _, _, name, children) = waiting.pop()
            lines.append(indent + name if children else f'{indent}{symbol} "{name}"')
            indent += "  "
            for child in children[::-1]:
                waiting.append((indent, child))
        return "\n".join(lines)


# From all the fields, in half the time that the constructor takes.
new_edge: Callable[[tuple[Any, ...]], Edge] = partial(tuple.__new__, Edge)


@dataclass(slots=True)
class Lattice:
    """Terminal edges, and for each step the cost of passing over it: NEVER for one that must be consumed."""

    edges: list[Edge]
    skips: list[float]
