"""What the search settles on: the relations in force, and what is withheld or disputed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cluework.service.hypotheses import Hypothesis
from cluework.service.mending import Mended
from cluework.service.readings import Readings
from cluework.solver.grid import Grid
from cluework.solver.puzzle import Assumption, Unread
from cluework.solver.relations import Relation
from cluework.solver.search import Solutions


@dataclass(frozen=True)
class Decision:
    """The setting that won, its relations in force by clue index, and the reason for each clue that is `withheld`."""

    mended: Mended
    relations: Mapping[int, Relation] = field(default_factory=dict)
    assumptions: Sequence[Assumption] = ()
    withheld: Mapping[int, str] = field(default_factory=dict)
    solutions: Solutions | None = None  # where the search has already found them
    refuted: bool = False  # all that is withheld is one doubtful clue, which the others rule out
    reread: bool = False  # some wording is not read the usual way
    objections: Sequence[Unread] = ()  # what stands against any confident result
    ranking: Sequence[Hypothesis] = ()  # the best of each setting that was tried, the winner first
    cut_short: bool = False  # the time ran out, so these are only the usual readings

    @property
    def is_undisputed(self) -> bool:
        """Whether all that was left out could only narrow the solutions, and not undo them."""
        left_out = (*self.objections, *self.mended.unread.values())
        return (self.refuted or not self.withheld) and all(one.narrows for one in left_out)


def is_induced(grid: Grid) -> bool:
    return any(one.inferred and not (one.ordered or one.shared) for one in grid.categories)


def decision_for(best: Hypothesis, ranking: Sequence[Hypothesis]) -> Decision:
    readings, otherwise = best.setting.readings, best.otherwise
    assumptions = readings.assumptions(best.change, otherwise) if readings else []
    return Decision(
        best.mended, best.relations, assumptions, {}, best.solutions, reread=bool(best.change), ranking=ranking
    )


def without(best: Hypothesis, withheld: Mapping[int, str], readings: Readings) -> Decision:
    rest = readings.without(withheld)
    assumptions = rest.assumptions(best.change, best.otherwise)
    return Decision(best.setting.mended, rest.relations(best.change), assumptions, withheld)
