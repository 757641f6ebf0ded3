"""Choosing among a puzzle's readings: the usual ones, unless the smallest change does better."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations, groupby, islice
from typing import TypeAlias

from cluework.solver.answers import answer
from cluework.solver.grid import Grid
from cluework.solver.limits import Deadline, TimeUp
from cluework.solver.puzzle import Assumption, Clue, Question, Reading
from cluework.solver.relations import Relation
from cluework.solver.search import EXACT_COUNT, SearchCut, Solutions, find, search
from cluework.solver.shapes import mentioned

Change: TypeAlias = Mapping[str, int]  # the topics that are not decided as option 0

_MOST_TRIALS = 300
_AMBIGUOUS = "It can be read in more than one way, and the readings give different solutions. Reword it, or pick one."


@dataclass(frozen=True)
class Decision:
    """The relations in force, by clue index, and the reason for each clue that is `withheld`."""

    relations: Mapping[int, Relation]
    assumptions: tuple[Assumption, ...] = ()
    withheld: Mapping[int, str] = field(default_factory=dict)
    solutions: Solutions | None = None  # where choosing has already found them
    cut_short: bool = False  # the time ran out, so these are only the usual readings


@dataclass(frozen=True)
class Chooser:
    """With `incomplete`, a clue is known to be missing: several solutions are then no reason to read otherwise."""

    grid: Grid
    clues: Mapping[int, Clue]
    questions: tuple[Question, ...] = ()
    incomplete: bool = False
    deadline: Deadline = field(default_factory=Deadline)

    def choose(self) -> Decision:
        usual = Decision(self._relations({}), self._assumptions({}))
        if all(len(clue.readings) == 1 and clue.doubt is None for clue in self.clues.values()):
            return usual
        solutions = None
        try:
            solutions = self._search(usual.relations)
            return self._improved(replace(usual, solutions=solutions), solutions)
        except TimeUp as cut:
            found = cut.solutions if solutions is None and isinstance(cut, SearchCut) else solutions
            return replace(usual, solutions=found, cut_short=True)

    def _improved(self, usual: Decision, solutions: Solutions) -> Decision:
        if solutions.unique or (solutions.found and (self.incomplete or self._options_settled(usual, solutions))):
            return usual
        if changes := self._cheapest_changes(escaping=not solutions.found):
            return self._changed(changes, otherwise=solutions)
        if solutions.found:
            return self._answering(usual, solutions) or usual
        return self._without_doubtful(usual) or usual

    def _answers(self, relations: Mapping[int, Relation], solutions: Solutions) -> list[object]:
        return [answer(one, self.grid, list(relations.values()), solutions, self.deadline) for one in self.questions]

    def _answering(self, usual: Decision, solutions: Solutions) -> Decision | None:
        """A puzzle that asks a question means it to have an answer: take the one change that gives it one."""
        if None not in self._answers(usual.relations, solutions):
            return None
        answering = []
        for change in next(self._changes_by_cost(), []):
            found = self._search(self._relations(change))
            if found.found and None not in self._answers(self._relations(change), found):
                answering.append(change)
        return self._changed(answering, otherwise=solutions) if len(answering) == 1 else None

    def _search(self, relations: Mapping[int, Relation], most: int = EXACT_COUNT) -> Solutions:
        return search(self.grid, list(relations.values()), self.deadline, most)

    def _relations(self, change: Change) -> dict[int, Relation]:
        return {index: _reading(clue, change).relation for index, clue in self.clues.items()}

    def _options_settled(self, decision: Decision, solutions: Solutions) -> bool:
        """A puzzle that only asks which option is right need not have one solution."""
        relations = list(decision.relations.values())
        return bool(self.questions) and all(
            _is_lettered(question) and answer(question, self.grid, relations, solutions, self.deadline) is not None
            for question in self.questions
        )

    def _changes_by_cost(self) -> Iterator[list[Change]]:
        """One topic, then two. A cost is tried whole or not at all, or a rival of the same cost could be missed."""
        choices = (choice for clue in self.clues.values() for reading in clue.readings for choice in reading.choices)
        options = list(dict.fromkeys((choice.topic, choice.option) for choice in choices if choice.option))
        for size in 1, 2:
            groups = (group for group in combinations(options, size) if len(dict(group)) == size)
            changes: list[Change] = [dict(group) for group in islice(groups, _MOST_TRIALS + 1)]
            if len(changes) > _MOST_TRIALS:
                return
            for _, level in groupby(sorted(changes, key=_cost), key=_cost):
                yield list(level)

    def _cheapest_changes(self, escaping: bool) -> list[Change]:
        """Those that give one solution; failing that, when escaping from none, those that give any."""
        tried = {tuple(self._relations({}).values())}
        fallback: list[Change] = []
        for level in self._changes_by_cost():
            outcomes = []
            for change in level:
                relations = self._relations(change)
                if (key := tuple(relations.values())) not in tried:
                    tried.add(key)
                    outcomes.append((change, self._search(relations, most=1)))
            solvable = [change for change, solutions in outcomes if solutions.found]
            if solvable and self.incomplete:
                return solvable
            if unique := [change for change, solutions in outcomes if solutions.unique]:
                return unique
            fallback = fallback or solvable
        return fallback if escaping else []

    def _changed(self, changes: list[Change], otherwise: Solutions) -> Decision:
        first, *rivals = map(self._relations, changes)
        solutions = self._search(first)
        if not rivals or (solutions.complete and all(self._search(rival) == solutions for rival in rivals)):
            return Decision(first, self._assumptions(changes[0], otherwise), solutions=solutions)
        ambiguous = [index for index in first if any(rival[index] != first[index] for rival in rivals)]
        rest = self._without(ambiguous)
        return Decision(
            rest._relations(changes[0]), rest._assumptions(changes[0], otherwise), dict.fromkeys(ambiguous, _AMBIGUOUS)
        )

    def _without(self, indexes: list[int]) -> "Chooser":
        clues = {index: clue for index, clue in self.clues.items() if index not in indexes}
        return replace(self, clues=clues, incomplete=True)

    def _without_doubtful(self, usual: Decision) -> Decision | None:
        doubts = {index: clue.doubt for index, clue in self.clues.items() if clue.doubt is not None}
        if not doubts:
            return None

        def restores(left_out: tuple[int, ...]) -> bool:
            rest = [relation for index, relation in usual.relations.items() if index not in left_out]
            return find(self.grid, rest, self.deadline) is not None

        culprits = list(doubts)
        if restores(tuple(doubts)):
            subsets = (subset for size in range(1, len(doubts)) for subset in combinations(doubts, size))
            trials = list(islice(subsets, _MOST_TRIALS + 1))
            unfinished = len(trials[-1]) if len(trials) > _MOST_TRIALS else None
            for size, level in groupby(trials, key=len):
                if size != unfinished and (enough := list(filter(restores, level))):
                    culprits = sorted({index for subset in enough for index in subset})
                    break
        elif not self._without(culprits)._cheapest_changes(escaping=True):
            return None
        rest = self._without(culprits).choose()
        return replace(rest, withheld={**rest.withheld, **{index: doubts[index] for index in culprits}})

    def _assumptions(self, change: Change, otherwise: Solutions | None = None) -> tuple[Assumption, ...]:
        reported: dict[str, Assumption] = {}
        for index, clue in self.clues.items():
            for choice in _reading(clue, change).choices:
                if choice.topic not in reported and (choice.option or not choice.routine):
                    why = f"; otherwise there {_there_are(otherwise)}" if choice.option and otherwise else ""
                    reported[choice.topic] = Assumption(f"{choice.message}{why}.", index)
        return tuple(reported.values())


def _reading(clue: Clue, change: Change) -> Reading:
    for reading in clue.readings:
        if all(choice.option == change.get(choice.topic, 0) for choice in reading.choices):
            return reading
    return clue.readings[0]


def _cost(change: Change) -> int:
    """Among changes to as many topics: options are ranked, so a later one costs more."""
    return sum(change.values())


def _is_lettered(question: Question) -> bool:
    """Whether the labels are options' letters, and not the names of people called A, B and C."""
    candidates = question.candidates
    return all(len(candidate.label) == 1 and candidate.label.isalpha() for candidate in candidates) and not all(
        any(value.name == candidate.label for value in mentioned(candidate.relation)) for candidate in candidates
    )


def _there_are(solutions: Solutions) -> str:
    if not solutions.found:
        return "is no solution"
    return f"are {len(solutions.found) if solutions.complete else f'more than {EXACT_COUNT}'} solutions"
