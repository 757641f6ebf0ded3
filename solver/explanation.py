"""The deductions that fill a logic grid, easiest first."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, product
from typing import Literal, NamedTuple, TypeAlias

from cluework.solver.board import Board, Fact
from cluework.solver.diagnosis import Clashes
from cluework.solver.grid import Grid, Value
from cluework.solver.limits import Deadline
from cluework.solver.relations import Relation, negation
from cluework.solver.worlds import views

Method: TypeAlias = Literal["clue", "elimination", "mismatch", "cases"]

_GOALS_TRIED = 12
_GOALS_REFINED = 3


@dataclass(frozen=True)
class Step:
    """The `clues` and `reasons` give the `conclusions`; with the facts `also_used`, those give the `consequences`."""

    method: Method
    clues: Sequence[int]
    reasons: Sequence[Fact]
    conclusions: Sequence[Fact]
    also_used: Sequence[Fact]
    consequences: Sequence[Fact]


class _Deduction(NamedTuple):
    method: Method
    clues: list[int]
    reasons: list[Fact]
    conclusions: list[Fact]


def explain(
    grid: Grid,
    clues: Mapping[int, Relation],
    certain: Sequence[Sequence[Value]],
    deadline: Deadline,
    marked: Sequence[Fact] = (),
) -> Iterator[Step]:
    """Steps from what is `marked` to `certain`, the groups of values that go together in every solution."""
    return _Puzzler(grid, clues, certain, deadline).steps(marked)


class _Puzzler:
    def __init__(
        self, grid: Grid, clues: Mapping[int, Relation], certain: Sequence[Sequence[Value]], deadline: Deadline
    ) -> None:
        self._grid = grid
        self._clues = clues
        self._deadline = deadline
        self._board = Board(grid)
        self._views = {index: list(views(relation, grid, deadline)) for index, relation in clues.items()}
        self._goals = {(value, other.category): other for group in certain for value in group for other in group}
        self._stated: list[Fact] = []  # all else on the board follows from these

    def steps(self, marked: Sequence[Fact]) -> Iterator[Step]:
        self._stated += self._board.mark(marked, self._deadline).stated
        for ticks in True, False:
            for index in self._clues:
                if deduction := self._from_clue(index, ticks, use_facts=False):
                    yield self._take(deduction)
        while deduction := self._last_left() or self._from_any_clue() or self._mismatch() or self._by_cases():
            yield self._take(deduction)

    def _take(self, deduction: _Deduction) -> Step:
        stated, followed, used = self._board.mark(deduction.conclusions, self._deadline)
        self._stated += stated
        also_used = [fact for fact in used if fact not in deduction.reasons]
        return Step(deduction.method, deduction.clues, deduction.reasons, stated, also_used, followed)

    def _last_left(self) -> _Deduction | None:
        for (value, category), left in self._board.open_lines.items():
            if len(left) == 1:
                others = [other for other in self._grid.by_name[category].values if other != left[0]]
                reasons = [self._board.fact(value, other, False) for other in others]
                return _Deduction("elimination", [], reasons, [self._board.fact(value, left[0], True)])
        return None

    def _from_any_clue(self) -> _Deduction | None:
        for ticks in True, False:
            if found := [deduction for index in self._clues if (deduction := self._from_clue(index, ticks))]:
                return min(found, key=lambda deduction: len(deduction.reasons) / len(deduction.conclusions))
        return None

    def _from_clue(self, index: int, ticks: bool, use_facts: bool = True) -> _Deduction | None:
        """All the ticks, or all the crosses, that the clue gives."""
        self._deadline.check()
        reasons: dict[Fact, None] = {}
        conclusions: dict[Fact, None] = {}
        for view in self._views[index]:
            found = view.conclusions(self._board, use_facts)
            if found := [fact for fact in found if fact.holds == ticks and fact not in conclusions]:
                conclusions.update(dict.fromkeys(found))
                reasons.update(dict.fromkeys(view.reasons(found, self._board)))
        return _Deduction("clue", [index], list(reasons), list(conclusions)) if conclusions else None

    def _mismatch(self) -> _Deduction | None:
        """Two values with nothing left in common in a third category; only where the cross will settle a line."""
        board, lines = self._board, self._board.open_lines
        for (value, _), left in lines.items():
            self._deadline.check()
            for other, category in product(left if len(left) == 2 else (), self._grid.categories):
                mine, theirs = lines.get((value, category.name)), lines.get((other, category.name))
                if mine and theirs and set(mine).isdisjoint(theirs):
                    reasons = [board.fact(other if each in mine else value, each, False) for each in category.values]
                    return _Deduction("mismatch", [], reasons, [board.fact(value, other, False)])
        return None

    def _by_cases(self) -> _Deduction | None:
        """Of a few facts that are nearly known, the one whose denial clashes with the fewest clues."""
        goals = list(islice(self._nearly_known(), _GOALS_TRIED))
        if not goals:
            return None
        indexes: list[int | Fact] = list(self._clues)
        relations: dict[int | Fact, Relation] = {goal: negation(goal.relation) for goal in goals}
        relations.update(self._clues.items())
        clashes = Clashes(self._grid, relations, self._deadline, [fact.relation for fact in self._stated])
        rough = {goal: clashes.some(indexes, given=[goal]) or [] for goal in goals}
        promising = sorted(goals, key=lambda goal: len(rough[goal]))[:_GOALS_REFINED]
        needed = {goal: clashes.minimal(rough[goal], given=[goal]) for goal in promising}
        goal = min(needed, key=lambda goal: len(needed[goal]))
        cited = sorted(index for index in needed[goal] if isinstance(index, int))
        return _Deduction("cases", cited, self._facts_needed(goal, cited), [goal])

    def _nearly_known(self) -> Iterator[Fact]:
        """Facts that are true and unmarked, from the lines that have the fewest values left."""
        lines = self._board.open_lines
        offered = set()
        for line in sorted(filter(self._goals.__contains__, lines), key=lambda line: len(lines[line])):
            goal, left = self._goals[line], lines[line]
            for other in [goal] if len(left) == 2 else [other for other in left if other != goal]:
                if (fact := self._board.fact(line[0], other, other == goal)) not in offered:
                    offered.add(fact)
                    yield fact

    def _facts_needed(self, goal: Fact, cited: Sequence[int]) -> list[Fact]:
        supposed = [negation(goal.relation), *(self._clues[index] for index in cited)]
        clashes = Clashes(self._grid, {fact: fact.relation for fact in self._stated}, self._deadline, supposed)
        return clashes.minimal(clashes.some(self._stated) or [])
