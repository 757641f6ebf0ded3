"""Check with the solver whether a result rests on a fact that the reader only guessed at."""

from collections.abc import Mapping

from cluework.service.hypotheses import WEIGHTS
from cluework.service.readings import Readings
from cluework.solver.limits import Deadline
from cluework.solver.puzzle import Guess
from cluework.solver.relations import Relation, all_of, negation
from cluework.solver.search import Solutions, search
from cluework.solver.shapes import conjuncts, mentioned


def unsafe_guesses(
    readings: Readings, relations: Mapping[int, Relation], solutions: Solutions, is_prose: bool, deadline: Deadline
) -> dict[int, Guess]:
    """By clue, the riskiest guess that cannot stand.

    Several solutions bear out nothing. Exactly one bears a guess out in part; not at all if its denial gives one too,
    or if the grid is small, in prose, and half of the clues that would check it are in doubt themselves.
    """
    doubtful = sum(clue.doubt is not None for clue in readings.clues.values())
    is_unchecked = is_prose and readings.grid.smallness > 0 and 2 * doubtful >= len(readings.clues) > 1

    def is_unsafe(index: int, guess: Guess) -> bool:
        if not solutions.unique:
            return guess.risk > WEIGHTS["risk shown"]
        if is_unchecked:
            return True
        facts = conjuncts(relations[index])
        borne = [fact for fact in facts if set(guess.values) <= set(mentioned(fact))][-1:] or facts
        rest = [*(one for at, one in relations.items() if at != index), *(one for one in facts if one not in borne)]
        rivals = search(readings.grid, [*rest, negation(all_of(borne))], deadline, 1)
        return rivals.unique or (bool(rivals.found) and guess.risk > WEIGHTS["risk borne out"])

    guesses = ((index, guess) for index, clue in readings.clues.items() for guess in clue.guesses)
    return {index: guess for index, guess in sorted(guesses, key=lambda one: one[1].risk) if is_unsafe(index, guess)}
