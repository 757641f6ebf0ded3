"""The deductions that fill a logic grid, easiest first."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import TypeAlias

from cluework.solver.board import Fact
from cluework.solver.diagnosis import Clashes
from cluework.solver.grid import Grid, Value
from cluework.solver.limits import Deadline
from cluework.solver.reasoning.cases import Refuter, open_ticks
from cluework.solver.reasoning.room import turning
from cluework.solver.reasoning.sheet import Grounds, Sheet
from cluework.solver.reasoning.showing import Showing
from cluework.solver.reasoning.steps import EFFORT, Step
from cluework.solver.relations import Relation
from cluework.solver.worlds import Worlds, views

Deduction: TypeAlias = tuple[Sequence[Fact], Grounds]


def explain(
    grid: Grid,
    clues: Mapping[int, Relation],
    certain: Sequence[Sequence[Value]],
    deadline: Deadline,
    marked: Sequence[Fact] = (),
) -> Iterator[Step]:
    """Steps from what is `marked` to `certain`, the groups of values that go together in every solution."""
    puzzler = Puzzler(grid, {index: list(views(one, grid, deadline)) for index, one in clues.items()}, deadline)
    yield from puzzler.start(marked)
    pairs = (pair for group in certain for pair in product(group, repeat=2))
    goals = {(value, other.category): other for value, other in pairs if not grid.by_name[value.category].shared}
    while True:
        yield from puzzler.simple_steps()
        false = [tick for tick in open_ticks(puzzler.sheet) if _is_against(tick, goals)]
        if not false:
            return
        cross, grounds = Refuter().refute(puzzler.sheet, false) or _searched(puzzler.sheet, clues, false[0])
        yield from puzzler.take(([cross], grounds))


class Puzzler:
    """Takes the steps that need no supposing."""

    def __init__(self, grid: Grid, clues: Mapping[int, Sequence[Worlds]], deadline: Deadline) -> None:
        self.sheet = Sheet(grid, clues, deadline)
        self._showing = Showing(self.sheet)

    def start(self, marked: Sequence[Fact] = ()) -> Iterator[Step]:
        """What each clue says by itself: the ticks, then the crosses."""
        sheet = self.sheet
        sights = [(index, view.seen(sheet.board)) for index, view in sheet.views]
        for fact in (*marked, *(fact for fact in sheet.mark(marked) if fact.holds)):
            self._showing.reveal(fact)
        yield from self.take((turning(sheet.board, sheet.grid), Grounds("layout")))
        for holds in True, False:
            facts: dict[int, list[Fact]] = {}
            for index, sight in sights:
                facts.setdefault(index, []).extend(fact for fact in sight.forced if fact.holds == holds)
            for index, some in facts.items():
                yield from self.take((some, Grounds("clue", [index])))

    def simple_steps(self) -> Iterator[Step]:
        while (
            deduction := self._last_left()
            or next(self.sheet.no_room(), None)
            or self._from_a_clue()
            or self._mismatch()
        ):
            yield from self.take(deduction)

    def take(self, deduction: Deduction) -> Iterator[Step]:
        """The step, after any crosses that must be carried for it, and before the ticks that it joins up."""
        new = self.sheet.mark(*deduction)
        yield from self._showing.steps(fact for fact in new if fact in self.sheet.grounds)
        yield from self._showing.steps(fact for fact in new if fact.holds)

    def _unshown(self, grounds: Grounds) -> int:
        return sum(reason not in self._showing for reason in grounds.given)

    def _last_left(self) -> Deduction | None:
        found = min(self.sheet.last_left(), key=lambda one: self._unshown(one[1]), default=None)
        return found and ([found[0]], found[1])

    def _from_a_clue(self) -> Deduction | None:
        """The easiest conclusion, with the others that the same clue gives for the same reasons."""
        found = [
            (fact, Grounds("clue", [index], sight=sight).settled(fact))
            for index, sight in self.sheet.sights()
            for fact in sight.forced
        ]
        if not found:
            return None
        best, grounds = min(
            found,
            key=lambda one: (EFFORT[one[1].technique], not one[0].holds, self._unshown(one[1]), len(one[1].given)),
        )
        return [
            fact
            for fact, own in found
            if fact.holds == best.holds and own.clues == grounds.clues and set(own.given) <= set(grounds.given)
        ], grounds

    def _mismatch(self) -> Deduction | None:
        return next((([fact], grounds) for fact, grounds in self.sheet.mismatches()), None)


def _is_against(tick: Fact, goals: Mapping[tuple[Value, str], Value]) -> bool:
    first, second, _ = tick
    return goals.get((first, second.category), second) != second or goals.get((second, first.category), first) != first


def _searched(sheet: Sheet, clues: Mapping[int, Relation], tick: Fact) -> tuple[Fact, Grounds]:
    """Where no chain was found: the fewest clues, and then marks, with which the solver refutes the tick."""
    stated = {fact: fact.relation for fact, sources in sheet.board.marks.items() if not sources}
    by_clue = Clashes(sheet.grid, clues, sheet.deadline, [tick.relation, *stated.values()])
    cited = sorted(by_clue.minimal(by_clue.some(list(clues)) or []))
    by_mark = Clashes(sheet.grid, stated, sheet.deadline, [tick.relation, *(clues[index] for index in cited)])
    return tick.opposite, Grounds("search", cited, by_mark.minimal(by_mark.some(list(stated)) or []))
