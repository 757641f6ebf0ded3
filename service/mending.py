"""The caller's own relations, put in place of those that were read or added to them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from cluework.solver import notation
from cluework.solver.grid import Grid, InvalidOption
from cluework.solver.limits import Deadline, Limits
from cluework.solver.puzzle import Clue, Passage, Puzzle, Reading, Unread
from cluework.solver.relations import Relation

Relations: TypeAlias = Mapping[int, str | None] | Mapping[str, str | None]  # JSON's keys are strings


class Overrides(NamedTuple):
    """In the notation: `relations` by the index of the clue that each replaces, and `constraints` as further clues."""

    relations: Relations
    constraints: Sequence[str] = ()


@dataclass(frozen=True)
class Mended:
    """A puzzle's sentences by index: the clues or the rules, then what was unread, then the constraints."""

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


def mend(puzzle: Puzzle, given: Overrides | None, limits: Limits, deadline: Deadline) -> Mended:
    written = dict(enumerate(puzzle.clues))
    unread = dict(enumerate(puzzle.unread, start=len(puzzle.clues) + len(puzzle.rules)))
    overrides: dict[int, Relation | None] = {}
    if given is None or (puzzle.grid is None and puzzle.task is None):
        return Mended(puzzle, written, overrides, unread)  # why no puzzle was found matters more than the option
    total = len(puzzle.clues) + len(puzzle.rules) + len(unread)
    for number, constraint in enumerate(given.constraints, 1):
        deadline.check()
        if puzzle.grid is None:
            raise InvalidOption(f"constraints: a {puzzle.kind} takes none. Put the rule in the text.")
        relation = _read(constraint, puzzle.grid, limits, f"constraints, number {number}")
        written[total] = Clue(Passage(constraint, (0, 0)), (Reading(relation),))
        total += 1
    indexes = {str(index): index for index in range(total)}
    for key, text in given.relations.items():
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
        where = f"relations, index {index}"
        overrides[index] = None if text is None or puzzle.grid is None else _read(text, puzzle.grid, limits, where)
    # A result lists a passage once, so its one index stands for all that was unread in it.
    mended = {written[index].passage.span for index in overrides if not written[index].readings}
    unread = {index: entry for index, entry in unread.items() if entry.passage.span not in mended}
    return Mended(puzzle, dict(sorted(written.items())), overrides, unread)


def _read(text: str, grid: Grid, limits: Limits, where: str) -> Relation:
    try:
        return notation.read(text, grid, limits)
    except notation.NotationError as error:
        raise notation.NotationError(f"{where}: {error}") from None
