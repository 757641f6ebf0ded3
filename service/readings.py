"""The ways to read the clues of one setting: the usual way, and the changes to it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations, groupby, islice
from typing import TypeAlias

from cluework.solver.grid import Grid
from cluework.solver.limits import Deadline
from cluework.solver.puzzle import Assumption, Choice, Clue, Reading
from cluework.solver.relations import Relation
from cluework.solver.search import EXACT_COUNT, Solutions, find

Change: TypeAlias = tuple[Choice, ...]  # the topics that are not decided the usual way

_MOST_TRIALS = 300
_IMPOSSIBLE = "As it was read, it cannot hold even by itself. Reword it."


@dataclass(frozen=True)
class Readings:
    """With `incomplete`, a clue is known to be missing: several solutions are then no reason to read otherwise."""

    grid: Grid
    clues: Mapping[int, Clue]
    incomplete: bool = False

    def relations(self, change: Change = ()) -> dict[int, Relation]:
        return {index: _reading(clue, change).relation for index, clue in self.clues.items()}

    def changes(self) -> Iterator[Change]:
        """Of one topic, then of two. A size is given whole or not at all, or a rival could be missed."""
        choices = (choice for clue in self.clues.values() for reading in clue.readings for choice in reading.choices)
        options = {(choice.topic, choice.option): choice for choice in choices if choice.option}.values()
        for size in 1, 2:
            groups = (group for group in combinations(options, size) if len({one.topic for one in group}) == size)
            changes = list(islice(groups, _MOST_TRIALS + 1))
            yield from changes if len(changes) <= _MOST_TRIALS else ()

    def without(self, indexes: Iterable[int]) -> "Readings":
        left_out = set(indexes)
        return replace(self, clues={at: clue for at, clue in self.clues.items() if at not in left_out}, incomplete=True)

    def assumptions(self, change: Change = (), otherwise: Solutions | None = None) -> list[Assumption]:
        """One for each topic worth reporting. `otherwise` is what the usual readings give."""
        reported: dict[str, Assumption] = {}
        for index, clue in self.clues.items():
            for choice in _reading(clue, change).choices:
                if choice.topic not in reported and (choice.option or not choice.routine):
                    why = f"; otherwise there {_there_are(otherwise)}" if choice.option and otherwise else ""
                    reported[choice.topic] = Assumption(f"{choice.message}{why}.", index)
        return list(reported.values())

    def offer(self, choice: Choice) -> Assumption:
        """Tells of a reading that would give one solution, and was not taken."""
        index = next(at for at, clue in self.clues.items() if any(choice in one.choices for one in clue.readings))
        return Assumption(f"There is one solution if {choice.message}. If that is meant, reword the clue.", index)

    def is_solvable(self, deadline: Deadline) -> bool:
        return find(self.grid, list(self.relations().values()), deadline) is not None

    def doubtful_culprits(self, deadline: Deadline) -> dict[int, str]:
        """Where there is no solution: the fewest doubtful clues whose absence gives one, else all of them.

        A clue that cannot hold even by itself is doubtful, since hardly any setter writes one.
        """
        relations = self.relations()
        impossible = {at: _IMPOSSIBLE for at, one in relations.items() if find(self.grid, [one], deadline) is None}
        doubts = {index: clue.misgiving for index, clue in self.clues.items() if clue.misgiving} | impossible

        def restores(left_out: Iterable[int]) -> bool:
            return self.without(left_out).is_solvable(deadline)

        if len(doubts) > 1 and restores(doubts):
            subsets = (subset for size in range(1, len(doubts)) for subset in combinations(doubts, size))
            trials = list(islice(subsets, _MOST_TRIALS + 1))
            unfinished = len(trials[-1]) if len(trials) > _MOST_TRIALS else None
            for size, level in groupby(trials, key=len):
                if size != unfinished and (enough := list(filter(restores, level))):
                    return {index: doubts[index] for index in sorted({at for subset in enough for at in subset})}
        return doubts


def _reading(clue: Clue, change: Change) -> Reading:
    if len(clue.readings) == 1:
        return clue.readings[0]
    decided = {choice.topic: choice.option for choice in change}
    for reading in clue.readings:
        if all(choice.option == decided.get(choice.topic, 0) for choice in reading.choices):
            return reading
    return clue.readings[0]


def _there_are(solutions: Solutions) -> str:
    if not solutions.found:
        return "is no solution"
    return f"are {len(solutions.found) if solutions.complete else f'more than {EXACT_COUNT}'} solutions"
