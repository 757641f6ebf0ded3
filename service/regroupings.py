"""Values that could well change categories may give one solution either way. The solver tells whether they do."""

from dataclasses import replace

from cluework.service.decisions import Decision
from cluework.service.hypotheses import Hypothesis, ParsedSetting
from cluework.service.mending import mend
from cluework.service.readings import Readings
from cluework.solver.limits import Deadline, Limits
from cluework.solver.puzzle import Proposal, Unread

_MIXED = "Some values could belong to another category, which gives another result. List the categories."


def _solves_otherwise(rival: Proposal, best: Hypothesis, limits: Limits, deadline: Deadline) -> bool:
    mended = mend(rival.read(), None, limits, deadline)
    if mended.puzzle.grid is None or len(mended.unread) > len(best.mended.puzzle.unread):
        return False
    hypothesis = Hypothesis(ParsedSetting(rival, 1, mended, Readings(mended.puzzle.grid, mended.in_force, False)))
    hypothesis.check(deadline)
    return hypothesis.is_solvable and hypothesis.outcome_cost <= best.outcome_cost and best.disagrees_with(hypothesis)


def with_regroupings_tried(decision: Decision, limits: Limits, deadline: Deadline) -> Decision:
    """With an objection, where a close regrouping reads as well and has another result."""
    best = decision.ranking[0]
    if not (rivals := best.setting.proposal.regroupings) or not decision.is_undisputed:
        return decision
    if best.solutions is None:
        best.check(deadline)
    is_settled = best.is_solvable and best.outcome != "several solutions"
    if not (is_settled and any(_solves_otherwise(one, best, limits, deadline) for one in rivals)):
        return decision
    return replace(decision, objections=[*decision.objections, Unread(best.mended.puzzle.clues[0].passage, _MIXED)])
