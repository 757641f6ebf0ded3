"""Check with the solver whether a result rests on a word that the reader only guessed at."""

from collections.abc import Mapping

from cluework.service.readings import Readings
from cluework.solver.limits import Deadline
from cluework.solver.puzzle import Guess
from cluework.solver.relations import Relation, all_of, negation
from cluework.solver.search import Solutions, search
from cluework.solver.shapes import conjuncts, mentioned

_PLAIN_SHARE = 6  # where no more than one clue in so many has an unknown word, that word is no mere ornament
_TINY_GRID = 0.0


def unsafe_guesses(
    readings: Readings, relations: Mapping[int, Relation], solutions: Solutions, deadline: Deadline
) -> dict[int, Guess]:
    """By clue, the guesses that cannot stand.

    Exactly one solution bears a guess out, unless its denial gives one too. Several solutions bear out nothing.
    """
    guessed = {index: clue.guesses for index, clue in readings.clues.items() if clue.guesses}
    stand_out = len(guessed) <= max(1, len(relations) // _PLAIN_SHARE)
    unsafe = {}
    for index, guesses in guessed.items():
        others = [relation for at, relation in relations.items() if at != index]
        for guess in guesses:
            if not solutions.unique:
                is_unsafe = guess.governs
            elif guess.governs or stand_out:
                denied = [*others, *_denied(relations[index], guess)]
                rival = search(readings.grid, denied, deadline, 1)
                is_unsafe = rival.unique or (bool(rival.found) and stand_out and readings.bits < _TINY_GRID)
            else:
                is_unsafe = False
            if is_unsafe:
                unsafe[index] = guess
    return unsafe


def _denied(relation: Relation, guess: Guess) -> list[Relation]:
    """The clue's facts, with the one that the guess bears on turned round."""
    facts = conjuncts(relation)
    borne = [fact for fact in facts if guess.value is None or guess.value in mentioned(fact)][-1:] or facts
    return [*(fact for fact in facts if fact not in borne), negation(all_of(borne))]
