"""Refuting a tick: suppose it, and follow it to a contradiction."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from cluework.solver.board import Fact
from cluework.solver.reasoning.sheet import Grounds, Sheet
from cluework.solver.reasoning.showing import Showing
from cluework.solver.reasoning.steps import Case, Step

_COMPARED = 4  # refutations, of which the shortest is taken
_TRIED = 24  # suppositions, before one is split into further cases
_MOST_TRIALS = 600  # for one step
_SHORT = 4  # the effort of a chain that is not worth bettering


class Refuter:
    """Finds one step by cases, and gives up after a fixed amount of work."""

    def __init__(self) -> None:
        self._trials = 0

    def refute(self, sheet: Sheet, ticks: Iterable[Fact]) -> tuple[Fact, Grounds] | None:
        """The cross for one of the ticks, all of which must be false, with the shortest chain that was found."""
        refuted: list[tuple[Fact, Grounds]] = []
        stuck: list[tuple[Fact, Sheet]] = []
        for tick in islice(ticks, _TRIED):
            self._trials += 1
            trial = sheet.copy()
            trial.mark([tick])
            if end := _follow(trial):
                refuted.append((tick.opposite, _grounds(sheet, tick, trial, end)))
                if len(refuted) == _COMPARED or _effort(refuted[-1]) <= _SHORT:
                    break
            else:
                stuck.append((tick, trial))
        if refuted or not stuck:
            return min(refuted, key=_effort, default=None)
        tick, trial = max(stuck, key=lambda one: len(one[1].board.marks))
        while self._trials < _MOST_TRIALS and (inner := self.refute(trial, open_ticks(trial))):
            trial.mark([inner[0]], inner[1])
            if end := _follow(trial):
                return tick.opposite, _grounds(sheet, tick, trial, end)
        return None


def open_ticks(sheet: Sheet) -> Iterator[Fact]:
    """The blank cells, from the lines that have the fewest left."""
    lines = sheet.board.open_lines
    seen = set()
    for line in sorted(lines, key=lambda line: len(lines[line])):
        for other in lines[line]:
            if (tick := sheet.board.fact(line[0], other, True)) not in seen:
                seen.add(tick)
                yield tick


def _follow(sheet: Sheet) -> Grounds | None:
    """Marks all that follows, in rounds so that chains are short. Gives the contradiction, if it comes to one."""
    while not (end := sheet.contradiction()):
        found: list[tuple[Sequence[Fact], Grounds]] = [
            ([fact for fact in sight.forced if fact.holds == holds], Grounds("clue", [index], sight=sight))
            for holds in (True, False)
            for index, sight in sheet.sights()
            if sight.forced
        ]
        found = [*(([fact], grounds) for fact, grounds in sheet.last_left()), *sheet.no_room(), *found]
        if not found and not (found := [([fact], grounds) for fact, grounds in islice(sheet.mismatches(), 1)]):
            return None
        for facts, grounds in found:
            if not sheet.board.clash:
                sheet.mark(facts, grounds)
    return end


def _grounds(sheet: Sheet, tick: Fact, trial: Sheet, end: Grounds) -> Grounds:
    showing = Showing(trial, earlier=sheet.board.marks)
    beside = showing.reveal(tick)
    steps = [*showing.steps(end.given), Step("contradiction", end.clues, end.given)]
    used = dict.fromkeys(fact for step in steps for fact in step.reasons if fact in sheet.board.marks)
    clues = sorted({index for step in steps for index in step.clues})
    return Grounds("cases", clues, list(used), case=Case(tick, beside, steps))


def _effort(refutation: tuple[Fact, Grounds]) -> int:
    case = refutation[1].case
    return case.effort if case else 0
