"""The one search over settings and readings: best first, until nothing that is left can come near the best."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice

from cluework.nlp.grammar.readings import parse_topic
from cluework.service.guesses import unsafe_guesses
from cluework.service.hypotheses import WEIGHTS, Hypothesis, ParsedSetting
from cluework.service.mending import Mended, Overrides, mend
from cluework.service.readings import Readings
from cluework.solver.grid import Grid
from cluework.solver.limits import Deadline, Limits, TimeUp
from cluework.solver.puzzle import Assumption, Clue, Passage, Proposal, Puzzle, Unread
from cluework.solver.relations import Relation
from cluework.solver.search import SearchCut, Solutions

_MOST_SETTINGS = 8
_AMBIGUOUS = "It can be read in more than one way, and the readings give different solutions. Reword it, or pick one."
_RIVAL_SETTING = "The text fits other categories about as well, and they give another result. List the categories."


@dataclass(frozen=True)
class Decision:
    """The setting that won, its relations in force by clue index, and the reason for each clue that is `withheld`."""

    mended: Mended
    relations: Mapping[int, Relation] = field(default_factory=dict)
    assumptions: Sequence[Assumption] = ()
    withheld: Mapping[int, str] = field(default_factory=dict)
    solutions: Solutions | None = None  # where the search has already found them
    refuted: bool = False  # all that is withheld is one doubtful clue, which the others rule out
    reread: bool = False  # some wording is not read the usual way
    objections: Sequence[Unread] = ()  # what stands against any confident result
    ranking: Sequence[Hypothesis] = ()  # the best of each setting that was tried, the winner first
    cut_short: bool = False  # the time ran out, so these are only the usual readings

    @property
    def is_undisputed(self) -> bool:
        """Whether all that was left out could only narrow the solutions, and not undo them."""
        left_out = (*self.objections, *self.mended.unread.values())
        grid = self.mended.puzzle.grid
        # Where the values were worked out from the clues, a clue that was not read may have spoilt them.
        if grid and _is_induced(grid) and not all(map(_is_no_clue, self.mended.unread.values())):
            return False
        return (self.refuted or not self.withheld) and all(one.narrows for one in left_out)


def _is_induced(grid: Grid) -> bool:
    return any(one.inferred and not (one.ordered or one.shared) for one in grid.categories)


def _is_no_clue(unread: Unread) -> bool:
    return unread.is_chatter or unread.passage.text.endswith("?")


def decide(proposals: Iterable[Proposal], overrides: Overrides | None, limits: Limits, deadline: Deadline) -> Decision:
    """Raises InvalidOption for bad `overrides`, and TimeUp if not even one setting was parsed in time.

    The setting is chosen without the overrides, so that an index names the sentence that the caller was shown.
    """
    proposals = iter(proposals)
    opening = list(islice(proposals, 2 if overrides else 0))
    proposals = chain(opening, proposals)
    if len(opening) > 1:
        proposals = iter([decide(proposals, None, limits, deadline).ranking[0].setting.proposal])
    search = _Search(islice(proposals, _MOST_SETTINGS), lambda read: mend(read, overrides, limits, deadline), deadline)
    first = search.parse_next()
    try:
        if search.upcoming is None and (first.setting.readings is None or first.setting.readings.are_fixed):
            return _decision(first, [first])
        return search.run()
    except TimeUp as cut:
        if isinstance(cut, SearchCut) and first.solutions is None:
            first.solutions = cut.solutions
        return replace(_decision(first, [first]), cut_short=True)


class _Search:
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
            reach = min((one.cost for one in self._standing()), default=float("inf")) + WEIGHTS["margin"]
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
        best = min(self._standing(), key=lambda one: one.cost)
        return waiting.setting is best.setting and not best.is_solvable

    def _standing(self) -> list[Hypothesis]:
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
        ranked = sorted(self._standing(), key=lambda one: one.cost)
        best = ranked[0]
        by_setting: dict[ParsedSetting, Hypothesis] = {}
        for one in (*ranked, *self._agenda):
            by_setting.setdefault(one.setting, one)
        ranking = list(by_setting.values())
        if (readings := best.setting.readings) is None:
            return _decision(best, ranking)
        if best.outcome in ("several solutions", "no solution") and (unsound := _over_unsound_values(best, readings)):
            decision = _without(best, unsound, readings)
        elif not best.is_solvable:
            decision = self._without_doubtful(best, readings) or _decision(best, ranking)
        elif rivals := [one for one in ranked[1:] if one.setting is best.setting and _is_rival(one, best)]:
            decision = _without_ambiguous(best, rivals, readings)
        elif unsafe := self._unsafe_guesses(best, readings) or self._scapegoats(best, readings):
            decision = _without(best, unsafe, readings)
        else:
            decision = _decision(best, ranking)
            offered = [one for one in self._offered if one.usual is best and len(one.change) == 1 and not one.outcome]
            offered = [one for one in offered if one.change[0].needs_evidence]
            offers = [readings.offer(one.change[0]) for one in offered]
            decision = replace(decision, assumptions=[*decision.assumptions, *offers])
        # Several solutions, or none, are what a wrong setting gives most readily.
        is_unproven = best.setting.rank > 0 and best.outcome in ("several solutions", "no solution")
        contested = is_unproven or any(_is_rival(one, best) for one in ranked if one.setting is not best.setting)
        objections = [Unread(_first_passage(best.setting.mended.puzzle), _RIVAL_SETTING)] if contested else []
        if best.outcome == "several solutions":
            regrouped = [one for one in self._offered if one.usual is best and not one.outcome]
            objections += _open_wordings(regrouped, readings)
            standing = (clue for at, clue in readings.clues.items() if at not in decision.withheld)
            objections += _doubted(standing, best.setting.mended.puzzle)
        return replace(decision, ranking=ranking, objections=objections)

    def _unsafe_guesses(self, best: Hypothesis, readings: Readings) -> dict[int, str]:
        assert best.solutions
        unsafe = unsafe_guesses(replace(readings, grid=best.grid), best.relations, best.solutions, self._deadline)
        return {index: guess.reason for index, guess in unsafe.items()}

    def _scapegoats(self, best: Hypothesis, readings: Readings) -> dict[int, str]:
        """A clue that may be misread is no reason to read the others in an unusual way."""
        if (usual := best.usual) is None or usual.is_solvable:
            return {}
        unchanged = [at for at, relation in usual.relations.items() if relation == best.relations[at]]
        clues = {at: readings.clues[at] for at in unchanged}
        doubts = {at: one.misgiving for at, one in clues.items() if one.misgiving and not one.errs_by_excess}
        return {at: doubt for at, doubt in doubts.items() if readings.without([at]).is_solvable(self._deadline)}

    def _without_doubtful(self, best: Hypothesis, readings: Readings) -> Decision | None:
        """A clue that may be misread is never the proof that there is no solution."""
        if not (culprits := readings.doubtful_culprits(self._deadline)):
            return None
        mended = best.setting.mended
        rest = replace(mended, overrides={**mended.overrides, **dict.fromkeys(culprits)})
        search = _Search(iter([best.setting.proposal]), lambda _: rest, self._deadline)
        search.parse_next()
        decision = search.run()
        if not any(one.is_solvable for one in decision.ranking):
            return None
        withheld = {**decision.withheld, **culprits}
        suspects = [clue for clue in readings.clues.values() if clue.misgiving]
        is_only_guess = len(suspects) == 1 and bool(suspects[0].guesses)
        refuted = len(withheld) == 1 and (is_only_guess or not best.setting.smallness)
        return replace(decision, mended=mended, withheld=withheld, refuted=refuted)


def _changes_to(usual: Hypothesis, readings: Readings) -> Iterator[Hypothesis]:
    seen = {tuple(usual.relations.values())}
    for change in sorted(readings.changes(), key=len):
        changed = Hypothesis(usual.setting, change, usual)
        if (relations := tuple(changed.relations.values())) not in seen:
            seen.add(relations)
            yield changed


def _over_unsound_values(best: Hypothesis, readings: Readings) -> dict[int, str]:
    """Only one solution could bear out a category that is likely to be wrong, or what was read over its values."""
    unsound = best.mended.puzzle.unsound
    return {
        index: f"The values of {min(named)} could not be told from the clues. List them."
        for index, clue in readings.clues.items()
        if index not in best.mended.overrides and (named := unsound & {one.value.category for one in clue.mentions})
    }


def _doubted(clues: Iterable[Clue], puzzle: Puzzle) -> Iterator[Unread]:
    """A clue that may be misread is no proof that there are several solutions."""
    told = [one.passage.span[0] for one in (*puzzle.unread, *puzzle.doubts)]
    for clue in clues:
        if any(start in range(*clue.passage.span) for start in told):
            continue
        if clue.guesses:
            word = clue.guesses[0].word
            yield Unread(clue.passage, clue.guesses[0].reason, word and word.lower(), narrows=True)
        elif clue.doubt and not clue.errs_by_excess:
            yield Unread(clue.passage, clue.doubt, narrows=True)


def _open_wordings(offered: Iterable[Hypothesis], readings: Readings) -> Iterator[Unread]:
    """Where another parse of a sentence gives one solution, the several that are found may be the parser's own.

    So it is with any other reading, where the values were worked out too.
    """
    topics = {choice.topic for one in offered for choice in one.change}
    for clue in readings.clues.values():
        own = {choice.topic for reading in clue.readings for choice in reading.choices}
        if topics & (own if _is_induced(readings.grid) else {parse_topic(clue.passage)}):
            yield Unread(clue.passage, _AMBIGUOUS, narrows=True)


def _is_rival(other: Hypothesis, best: Hypothesis) -> bool:
    """Whether it scores nearly as well, and gives another result."""
    lead = other.cost - best.cost
    if other.setting is best.setting:
        if not (other.change and best.change):
            return False
        if not best.setting.may_be_reread:  # The missing clue might leave either with one solution.
            lead -= other.outcome_cost - best.outcome_cost
    return other.is_solvable and lead <= WEIGHTS["margin"] and (not best.is_solvable or best.disagrees_with(other))


def _decision(best: Hypothesis, ranking: Sequence[Hypothesis]) -> Decision:
    readings, otherwise = best.setting.readings, best.otherwise
    assumptions = readings.assumptions(best.change, otherwise) if readings else []
    return Decision(
        best.mended, best.relations, assumptions, {}, best.solutions, reread=bool(best.change), ranking=ranking
    )


def _without_ambiguous(best: Hypothesis, rivals: Sequence[Hypothesis], readings: Readings) -> Decision:
    ambiguous = [at for at, relation in best.relations.items() if any(one.relations[at] != relation for one in rivals)]
    return _without(best, dict.fromkeys(ambiguous, _AMBIGUOUS), readings)


def _without(best: Hypothesis, withheld: Mapping[int, str], readings: Readings) -> Decision:
    rest = readings.without(withheld)
    assumptions = rest.assumptions(best.change, best.otherwise)
    return Decision(best.setting.mended, rest.relations(best.change), assumptions, withheld)


def _first_passage(puzzle: Puzzle) -> Passage:
    read = [*puzzle.lists, *(clue.passage for clue in puzzle.clues)]
    return [*read, *(one.passage for one in puzzle.unread), *puzzle.ignored][0]
