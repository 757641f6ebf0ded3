"""The caller's own relations, put in place of those that were read."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

from cluework.solver import notation
from cluework.solver.grid import InvalidOption
from cluework.solver.limits import Deadline, Limits
from cluework.solver.puzzle import Clue, Puzzle, Reading, Unread
from cluework.solver.relations import Relation

Overrides: TypeAlias = Mapping[int, str | None] | Mapping[str, str | None]  # JSON's keys are strings


@dataclass(frozen=True)
class Mended:
    """A puzzle's sentences by index: the clues or the rules, then what was unread."""

    puzzle: Puzzle
    written: Mapping[int, Clue]  # with the readings that the text gives; none for a sentence that was unread
    overrides: Mapping[int, Relation | None]
    unread: Mapping[int, Unread]

    @property
    def in_force(self) -> dict[int, Clue]:
        clues = dict(self.written)
        for index, relation in self.overrides.items():
            if relation is None:
                del clues[index]
            else:
                clues[index] = replace(clues[index], readings=(Reading(relation),), doubt=None, guesses=())
        return clues

    @property
    def incomplete(self) -> bool:
        """Whether something that the puzzle may need is unread or switched off."""
        return bool(self.unread) or any(
            relation is None and self.written[index].readings for index, relation in self.overrides.items()
        )


def mend(puzzle: Puzzle, relations: Overrides | None, limits: Limits, deadline: Deadline) -> Mended:
    written = dict(enumerate(puzzle.clues))
    unread = dict(enumerate(puzzle.unread, start=len(puzzle.clues) + len(puzzle.rules)))
    overrides: dict[int, Relation | None] = {}
    if puzzle.grid is None and puzzle.task is None:
        return Mended(puzzle, written, overrides, unread)  # why no puzzle was found matters more than the option
    total = len(puzzle.clues) + len(puzzle.rules) + len(unread)
    indexes = {str(index): index for index in range(total)}
    for key, text in (relations or {}).items():
        deadline.check()
        if (index := indexes.get(str(key))) is None:
            known = f"the indexes run from 0 to {total - 1}" if total else "the puzzle has no clues"
            raise InvalidOption(f"relations: there is no clue with the index {str(key)[:20]}; {known}.")
        if puzzle.task is not None and (text is not None or index < len(puzzle.rules)):
            raise InvalidOption(
                f"relations: in a {puzzle.kind}, only an unread sentence can be switched off. Reword it."
            )
        if index in unread:
            written[index] = Clue(unread.pop(index).passage, readings=())
        try:
            overrides[index] = None if text is None or puzzle.grid is None else notation.read(text, puzzle.grid, limits)
        except notation.NotationError as error:
            raise notation.NotationError(f"relations, index {index}: {error}") from None
    return Mended(puzzle, dict(sorted(written.items())), overrides, unread)
