"""Why a puzzle has no solution, and what is settled where it has several."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import Generic, TypeVar

from cluework.solver.grid import Assignment, Grid, Value
from cluework.solver.limits import Deadline
from cluework.solver.relations import Not, Relation, Same, all_of
from cluework.solver.search import Solutions, find, lowered

Key = TypeVar("Key")


class Clashes(Generic[Key]):
    """Asks, many times over one model, which of some relations cannot hold together."""

    def __init__(
        self, grid: Grid, relations: Mapping[Key, Relation], deadline: Deadline, always: Iterable[Relation] = ()
    ) -> None:
        lowering = lowered(grid, always, deadline)
        self._model = lowering.model
        self._deadline = deadline
        self._literals = {}
        for key, relation in relations.items():
            deadline.check()
            self._literals[key] = lowering.literal(relation)

    def some(self, keys: Sequence[Key], given: Iterable[Key] = ()) -> list[Key] | None:
        """Some of the keys that clash, with those given; None if there is no clash."""
        literals = dict.fromkeys(self._literals[key] for key in (*given, *keys))
        core = self._model.core(list(literals), self._deadline)
        return None if core is None else [key for key in keys if self._literals[key] in core]

    def minimal(self, clashing: Sequence[Key], given: Sequence[Key] = ()) -> list[Key]:
        """Shrinks a clash until no key can be left out. Later keys are the first to go."""
        kept = list(clashing)
        for key in reversed(clashing):
            if key in kept and (smaller := self.some([other for other in kept if other != key], given)) is not None:
                kept = smaller
        return kept


def conflict(grid: Grid, clues: Mapping[int, Relation], deadline: Deadline) -> list[int]:
    """A set of clues that clash and would not with any one left out; empty if there is no such set."""
    clashes = Clashes(grid, clues, deadline)
    return sorted(clashes.minimal(clashes.some(list(clues)) or []))


def redundant(grid: Grid, clues: Mapping[int, Relation], deadline: Deadline) -> list[int]:
    """The clues that each follow from all the others."""

    def follows(index: int) -> bool:
        others = [relation for other, relation in clues.items() if other != index]
        return find(grid, [*others, Not(clues[index])], deadline) is None

    return [index for index in clues if follows(index)]


def witnesses(grid: Grid, relations: Sequence[Relation], solutions: Solutions, deadline: Deadline) -> list[Assignment]:
    """Enough solutions that values which go together in all of them go together in every solution."""
    found = list(solutions.found)
    while not solutions.complete:
        links = (Same(group[0], value) for group in certain(grid, found) for value in group[1:])
        if (other := find(grid, [*relations, Not(all_of(links))], deadline, seed=len(found))) is None:
            break
        found.append(other)
    return found


def certain(grid: Grid, solutions: Sequence[Assignment]) -> list[list[Value]]:
    """The groups of values that go together in each of the solutions, the anchor's first; traits end a group."""
    groups: dict[tuple[int, ...], list[Value]] = {}
    for value in solutions[0].rows:
        groups.setdefault(tuple(solution.rows[value] for solution in solutions), []).append(value)
    for rows, group in groups.items():
        for trait in solutions[0].traits:
            names = {solution.traits[trait][row] for solution, row in zip(solutions, rows, strict=True)}
            if len(names) == 1:
                group.append(Value(trait, names.pop()))
    return [group for group in groups.values() if len(group) > 1]


def narrowest(grid: Grid, solutions: Sequence[Assignment]) -> Same | None:
    """The pairing that holds in the fewest of the solutions, and in at least one."""
    tally: Counter[tuple[Value, Value]] = Counter()
    for solution in solutions:
        rows: list[list[Value]] = [[] for _ in range(grid.size)]
        for value, row in solution.rows.items():
            rows[row].append(value)
        for row, values in enumerate(rows):
            traits = [Value(trait, names[row]) for trait, names in solution.traits.items()]
            tally.update(combinations(values, 2))
            tally.update((value, trait) for value in values for trait in traits)
    open_pairs = [pair for pair, count in tally.items() if count < len(solutions)]
    return Same(*min(open_pairs, key=tally.__getitem__)) if open_pairs else None
