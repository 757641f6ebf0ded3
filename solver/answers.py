"""A question's answer over all the solutions, whether or not they can be listed."""

from collections.abc import Sequence

from cluework.solver.evaluator import holds
from cluework.solver.grid import Grid
from cluework.solver.limits import Deadline
from cluework.solver.puzzle import Modality, Question
from cluework.solver.relations import Relation, negation
from cluework.solver.search import Solutions, find


def answer(
    question: Question, grid: Grid, relations: Sequence[Relation], solutions: Solutions, deadline: Deadline
) -> str | list[str] | None:
    """The label or labels that fit, or None where the clues do not decide."""
    witnesses = [solution for solution in solutions.found if holds(question.supposition, grid, solution)]

    def possible(relation: Relation) -> bool:
        deadline.check()
        if any(holds(relation, grid, witness) for witness in witnesses):
            return True
        if solutions.complete:
            return False
        witness = find(grid, [*relations, question.supposition, relation], deadline)
        if witness is not None:
            witnesses.append(witness)
        return witness is not None

    def fits(relation: Relation) -> bool:
        match question.modality:
            case Modality.ALWAYS:
                return not possible(negation(relation))
            case Modality.NOT_ALWAYS:
                return possible(negation(relation))
            case Modality.SOMETIMES:
                return possible(relation)
            case Modality.NEVER:
                return not possible(relation)

    if not possible(question.supposition):
        return None
    fitting = [candidate for candidate in question.candidates if fits(candidate.relation)]
    labels = list(dict.fromkeys(candidate.label for candidate in fitting))
    if not question.several:
        return labels[0] if len(labels) == 1 else None if labels else question.otherwise
    others = (candidate.relation for candidate in question.candidates if candidate not in fitting)
    return None if question.modality is Modality.ALWAYS and any(map(possible, others)) else labels
