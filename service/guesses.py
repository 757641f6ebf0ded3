"""Check with the solver whether a result rests on a word that the reader only guessed at."""

from collections.abc import Mapping

from cluework.service.readings import Readings
from cluework.solver.limits import Deadline
from cluework.solver.puzzle import Guess
from cluework.solver.relations import Relation, all_of, negation
from cluework.solver.search import Solutions, search
from cluework.solver.shapes import conjuncts, mentioned

_PLAIN_SHARE = 6  # where no more than one clue in so many has an unknown word, that word is no mere ornament
_SMALL_GRID = 12.0  # bits; four rows and three categories have 9


def unsafe_guesses(
    readings: Readings, relations: Mapping[int, Relation], solutions: Solutions, deadline: Deadline
) -> dict[int, Guess]:
    """By clue, the guesses that cannot stand.

    Several solutions bear out nothing. Exactly one bears a guess out, unless its denial gives one too and there are
    two grounds to suspect it: the word is the link itself, the other clues are plain, or the grid is small.
    """
    guessed = {index: clue.guesses for index, clue in readings.clues.items() if clue.guesses}
    grounds = (len(guessed) <= max(1, len(relations) // _PLAIN_SHARE)) + (readings.bits < _SMALL_GRID)

    def is_unsafe(index: int, guess: Guess) -> bool:
        if not solutions.unique or grounds + guess.governs < 2:
            return guess.governs and not solutions.unique
        others = [relation for at, relation in relations.items() if at != index]
        return search(readings.grid, [*others, *_denied(relations[index], guess)], deadline, 1).unique

    return {index: guess for index, guesses in guessed.items() for guess in guesses if is_unsafe(index, guess)}


def _denied(relation: Relation, guess: Guess) -> list[Relation]:
    """The clue's facts, with the one that the guess bears on turned round."""
    facts = conjuncts(relation)
    borne = [fact for fact in facts if guess.value is None or guess.value in mentioned(fact)][-1:] or facts
    return [*(fact for fact in facts if fact not in borne), negation(all_of(borne))]
