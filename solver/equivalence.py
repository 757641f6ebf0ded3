"""Whether two relations say the same thing over a grid, however they are spelt."""

from cluework.solver.grid import Assignment, Grid
from cluework.solver.limits import Deadline
from cluework.solver.relations import Relation, Xor
from cluework.solver.search import find


def difference(grid: Grid, a: Relation, b: Relation, deadline: Deadline | None = None) -> Assignment | None:
    """An arrangement in which just one of the two holds, or None if they are equivalent."""
    return None if a == b else find(grid.unturned(), [Xor(a, b)], deadline or Deadline())
