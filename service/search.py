"""The one search over settings and readings: best first, until nothing that is left can come near the best."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

from cluework.service.decisions import Decision, decision_for, without
from cluework.service.hypotheses import WEIGHTS, Hypothesis, ParsedSetting
from cluework.service.mending import Mended, Overrides, mend
from cluework.service.objections import clues_to_withhold, objections
from cluework.service.readings import Readings
from cluework.service.regroupings import with_regroupings_tried
from cluework.solver.limits import Deadline, Limits, TimeUp
from cluework.solver.puzzle import Proposal, Puzzle
from cluework.solver.search import SearchCut

_MOST_SETTINGS = 8


def decide(proposals: Iterable[Proposal], overrides: Overrides | None, limits: Limits, deadline: Deadline) -> Decision:
    """Raises InvalidOption for bad `overrides`, and TimeUp if not even one setting was parsed in time.

    The setting is chosen without the overrides, so that an index names the sentence that the caller was shown.
    """
    proposals = iter(proposals)
    opening = list(islice(proposals, 2 if overrides else 0))
    proposals = chain(opening, proposals)
    if len(opening) > 1:
        proposals = iter([decide(proposals, None, limits, deadline).ranking[0].setting.proposal])
    search = Search(islice(proposals, _MOST_SETTINGS), lambda read: mend(read, overrides, limits, deadline), deadline)
    first = search.parse_next()
    try:
        return with_regroupings_tried(search.run(), limits, deadline)
    except TimeUp as cut:
        if isinstance(cut, SearchCut) and first.solutions is None:
            first.solutions = cut.solutions
        return replace(decision_for(first, [first]), cut_short=True)


class Search:
    def __init__(self, proposals: Iterator[Proposal], mend: Callable[[Puzzle], Mended], deadline: Deadline) -> None:
        self._proposals, self._mend, self._deadline = proposals, mend, deadline
        self.upcoming = next(proposals, None)
        self._settings: list[ParsedSetting] = []
        self._agenda: list[Hypothesis] = []
        self._checked: list[Hypothesis] = []
        self._offered: list[Hypothesis] = []  # they give one solution, and lack the evidence to be taken

    def parse_next(self) -> Hypothesis:
        assert self.upcoming
        mended = self._mend(self.upcoming.read())
        grid = mended.puzzle.grid
        readings = Readings(grid, mended.in_force, mended.incomplete) if grid else None
        self._settings.append(ParsedSetting(self.upcoming, len(self._settings), mended, readings))
        read_by_any = {span for setting in self._settings for span in setting.clue_spans}
        for setting in self._settings:
            setting.passed_over = sum(passage.span in read_by_any for passage in setting.mended.puzzle.ignored)
        self._agenda.append(Hypothesis(self._settings[-1]))
        self.upcoming = next(self._proposals, None)
        return self._agenda[-1]

    def run(self) -> Decision:
        while True:
            reach = min((one.cost for one in self.standing()), default=float("inf")) + WEIGHTS["margin"]
            waiting = min(self._agenda, key=lambda one: one.cost, default=None)
            if self.upcoming and self.upcoming.cost <= min(reach, waiting.cost if waiting else reach):
                self.parse_next()
            elif waiting and (waiting.cost <= reach or self._may_rescue(waiting)):
                self._agenda.remove(waiting)
                self._check(waiting)
            else:
                return self._accept()

    def _may_rescue(self, waiting: Hypothesis) -> bool:
        """No solution is proven only once every reading has been tried."""
        best = min(self.standing(), key=lambda one: one.cost)
        return waiting.setting is best.setting and not best.is_solvable

    def standing(self) -> list[Hypothesis]:
        """Those that were checked, less the usual readings that a change has rescued from having no solution."""
        rescued = {one.usual for one in self._checked if one.usual and not one.usual.is_solvable}
        return [one for one in self._checked if one not in rescued]

    def _check(self, hypothesis: Hypothesis) -> None:
        hypothesis.check(self._deadline)
        usual, readings = hypothesis.usual, hypothesis.setting.readings
        if usual is None:
            self._checked.append(hypothesis)
            if readings and hypothesis.outcome and (hypothesis.setting.may_be_reread or not hypothesis.is_solvable):
                self._agenda += _changes_to(hypothesis, readings)
        elif hypothesis.outcome_cost < usual.outcome_cost:
            (self._checked if hypothesis.has_evidence() else self._offered).append(hypothesis)

    def _accept(self) -> Decision:
        ranked = sorted(self.standing(), key=lambda one: one.cost)
        best = ranked[0]
        by_setting: dict[ParsedSetting, Hypothesis] = {}
        for one in (*ranked, *self._agenda):
            by_setting.setdefault(one.setting, one)
        ranking = list(by_setting.values())
        if (readings := best.setting.readings) is None:
            return decision_for(best, ranking)
        solving = [one for one in self._offered if one.usual is best and not one.outcome]
        if withheld := clues_to_withhold(ranked, readings, self._deadline):
            decision = without(best, withheld, readings)
        elif not best.is_solvable:
            decision = self._without_doubtful(best, readings) or decision_for(best, ranking)
        else:
            decision = decision_for(best, ranking)
            offered = [one for one in solving if len(one.change) == 1 and one.change[0].needs_evidence]
            offers = [readings.offer(one.change[0]) for one in offered]
            decision = replace(decision, assumptions=[*decision.assumptions, *offers])
        return replace(decision, ranking=ranking, objections=list(objections(ranked, solving, decision.withheld)))

    def _without_doubtful(self, best: Hypothesis, readings: Readings) -> Decision | None:
        """A clue that may be misread is never the proof that there is no solution."""
        if not (culprits := readings.doubtful_culprits(self._deadline)):
            return None
        mended = best.setting.mended
        rest = replace(mended, overrides={**mended.overrides, **dict.fromkeys(culprits)})
        search = Search(iter([best.setting.proposal]), lambda _: rest, self._deadline)
        search.parse_next()
        decision = search.run()
        if not any(one.is_solvable for one in decision.ranking):
            return None
        withheld = {**decision.withheld, **culprits}
        suspects = [clue for clue in readings.clues.values() if clue.misgiving]
        is_only_guess = len(suspects) == 1 and bool(suspects[0].guesses)
        # In prose the clue that was misread may well be one that raised no doubt.
        refuted = mended.puzzle.is_set_out and len(withheld) == 1 and (is_only_guess or not best.setting.smallness)
        return replace(decision, mended=mended, withheld=withheld, refuted=refuted)


def _changes_to(usual: Hypothesis, readings: Readings) -> Iterator[Hypothesis]:
    seen = {tuple(usual.relations.values())}
    for change in sorted(readings.changes(), key=len):
        changed = Hypothesis(usual.setting, change, usual)
        if (relations := tuple(changed.relations.values())) not in seen:
            seen.add(relations)
            yield changed
