"""A question's answer over all the solutions, whether or not they can be listed."""

from collections.abc import Sequence

from cluework.solver.equivalence import difference
from cluework.solver.evaluator import holds
from cluework.solver.grid import Grid
from cluework.solver.limits import Deadline
from cluework.solver.questions import Modality, Question, Summary
from cluework.solver.relations import Relation, Xor, negation
from cluework.solver.search import Solutions, find, search
from cluework.solver.shapes import conjuncts

MOST_COUNTED = 5_000  # solutions, where a question asks how many there are


class _Space:
    """The solutions of some relations. Those already known spare most calls of the solver."""

    def __init__(self, grid: Grid, relations: Sequence[Relation], known: Solutions, deadline: Deadline) -> None:
        self._grid, self._relations, self._deadline = grid, relations, deadline
        self._witnesses, self._complete = list(known.found), known.complete

    def allows(self, relation: Relation) -> bool:
        self._deadline.check()
        if any(holds(relation, self._grid, witness) for witness in self._witnesses):
            return True
        witness = None if self._complete else find(self._grid, [*self._relations, relation], self._deadline)
        self._witnesses += [witness] if witness else []
        return witness is not None

    def solutions(self, relation: Relation, most: int) -> Solutions:
        return search(self._grid, [*self._relations, relation], self._deadline, most)

    def fits(self, relation: Relation, question: Question) -> bool:
        match question.modality:
            case Modality.ALWAYS:
                return not self.allows(negation(relation))
            case Modality.NOT_ALWAYS:
                return self.allows(negation(relation))
            case Modality.SOMETIMES:
                return self.allows(relation)
            case Modality.NEVER:
                return not self.allows(relation)
            case Modality.ONCE:
                return self.solutions(relation, 1).unique
            case Modality.INSTEAD:
                return question.waived is not None and not self.allows(Xor(question.waived, relation))


def _without(waived: Relation, grid: Grid, relations: Sequence[Relation], deadline: Deadline) -> list[Relation] | None:
    """None where the waived relation is no clue, and no part of one."""
    for wanted, stated in ([waived], relations), (conjuncts(waived), [x for one in relations for x in conjuncts(one)]):
        matches = [[one for one in stated if difference(grid, part, one, deadline) is None] for part in wanted]
        if all(matches):
            return [one for one in stated if not any(one in found for found in matches)]
    return None


def _told(question: Question, space: _Space) -> str | list[str] | None:
    if question.summary is Summary.SOLUTIONS:
        counted = space.solutions(question.supposition, MOST_COUNTED)
        return str(len(counted.found)) if counted.complete else None
    fitting = [candidate for candidate in question.candidates if space.fits(candidate.relation, question)]
    labels = list(dict.fromkeys(candidate.label for candidate in fitting))
    match question.summary:
        case Summary.LIST:
            return labels
        case Summary.FIRST:
            return next(iter(labels), None)
        case Summary.COUNT:
            return str(len(labels))
        case None if not question.several:
            return labels[0] if len(labels) == 1 else None if labels else question.otherwise
    others = (candidate.relation for candidate in question.candidates if candidate not in fitting)
    if question.modality is Modality.ALWAYS and any(map(space.allows, others)):
        return None
    return labels[0] if len(labels) == 1 and question.summary is Summary.SET else labels


def answer(
    question: Question, grid: Grid, relations: Sequence[Relation], solutions: Solutions, deadline: Deadline
) -> str | list[str] | None:
    """The label or labels that fit, or an option's letter. None where the clues do not decide."""
    if question.waived is not None:
        if (rest := _without(question.waived, grid, relations, deadline)) is None:
            return None
        relations, solutions = rest, Solutions(solutions.found)
    supposed = tuple(solution for solution in solutions.found if holds(question.supposition, grid, solution))
    space = _Space(grid, [*relations, question.supposition], Solutions(supposed, solutions.complete), deadline)
    if not space.allows(question.supposition):
        return None
    told = _told(question, space)
    if not question.options or told is None or told == question.otherwise:
        return told
    labels = {told} if isinstance(told, str) else set(told)
    letters = [letter for letter, wanted in question.options if wanted == labels]
    return letters[0] if len(letters) == 1 else None if letters else question.otherwise


def is_void(question: Question, found: str | list[str] | None, is_unique: bool) -> bool:
    """Whether the question takes for granted an answer that there is not, and so was not understood."""
    if question.options:
        return found is None
    if question.number and found is not None:
        return (len(found) if isinstance(found, list) else 1) != question.number
    return question.summary is Summary.SET and (found == [] or (found is None and is_unique))


def outlasts_more_clues(question: Question) -> bool:
    """Whether an answer stands even if a clue is missing, which may rule out any of the solutions."""
    is_universal = question.modality is Modality.ALWAYS or (
        question.modality is Modality.NEVER and not question.several
    )
    return is_universal and question.summary in (None, Summary.SET) and not question.otherwise and not question.waived
