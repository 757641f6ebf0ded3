"""From a puzzle as it was read to a result."""

from collections.abc import Iterable, Sequence

from cluework.service import results
from cluework.service.decisions import Decision
from cluework.service.engine.reading import ReadPuzzle
from cluework.service.engine.reporting import describe, narrator_of, settle_unread, unread
from cluework.service.wording.paraphrase import Paraphraser
from cluework.service.wording.questions import asked
from cluework.solver import diagnosis, notation
from cluework.solver.answers import answer, is_void, outlasts_more_clues
from cluework.solver.grid import Assignment, Grid
from cluework.solver.limits import Deadline, TimeUp
from cluework.solver.openings import entries, possible_entries
from cluework.solver.plans.questions import Asked
from cluework.solver.puzzle import Task, Unread
from cluework.solver.questions import Question
from cluework.solver.reasoning import explanation
from cluework.solver.reasoning.steps import level_of
from cluework.solver.search import EXACT_COUNT, SearchCut, Solutions, in_place_order, search

MOST_LISTED = 1_000
MOST_FACTS = 100_000  # in one explanation; more would take seconds and hundreds of megabytes to send
UNKNOWN = "Unknown"


def parse_puzzle(read: ReadPuzzle) -> results.Parse:
    parse, puzzle = results.Parse(status="timeout"), read.decision.mended.puzzle
    describe(parse, read)
    settle_unread(parse, read)
    if not read.decision.cut_short:
        found = puzzle.grid is not None or puzzle.task is not None
        parse.status = "unread" if not found else "partial" if parse.unread else "read"
    return parse


def solve_puzzle(
    read: ReadPuzzle, deadline: Deadline, explain: bool = False, max_solutions: int = 10
) -> results.Result:
    """The result is filled in as the work goes on, so that it shows what was found if the time runs out."""
    decision, mended, result = read.decision, read.decision.mended, results.Result(status="unread")
    puzzle = mended.puzzle
    describe(result, read)
    try:
        if puzzle.task is not None:
            _plan(result, puzzle.task, decision, deadline)
        elif puzzle.rules:
            result.status = "partial"
        elif puzzle.grid is not None:
            work = _GridWork(result, puzzle.grid, read, deadline)
            solutions = work.count(min(max_solutions, MOST_LISTED))
            if not solutions.unique:
                result.unread += map(unread, puzzle.doubts)
                result.basis = "inferred" if puzzle.doubts else result.basis
            result.status = _status(solutions, not result.unread, decision.is_undisputed)
            if solutions.found:
                work.conclude(solutions, puzzle.questions, explain)
            else:
                work.blame(index for index, clue in mended.in_force.items() if clue.doubt is None)
    except TimeUp:
        result.status = "timeout"
    settle_unread(result, read)
    return result


def _plan(result: results.Result, task: Task, decision: Decision, deadline: Deadline) -> None:
    if not decision.is_undisputed:
        result.status = "partial"
        return
    if (plan := task.solve(deadline)) is None:
        result.status, result.count_exact = "none", True
    else:
        result.status, result.plan = "solved", plan.to_dict()
    for question, found in task.answers(plan, deadline):
        said = question.paraphrase if isinstance(question, Asked) else None
        result.answers.append(
            results.Answer(question=question.text, answer=UNKNOWN if found is None else found, paraphrase=said)
        )


def _status(solutions: Solutions, all_read: bool, undisputed: bool) -> results.Status:
    if solutions.unique and undisputed:
        return "unique"
    if not all_read:
        return "partial"
    return "multiple" if solutions.found else "none"


class _GridWork:
    """Each method adds to the result what it finds about the clues in force."""

    def __init__(self, result: results.Result, grid: Grid, read: ReadPuzzle, deadline: Deadline) -> None:
        self._result = result
        self._grid = grid
        self._read = read
        self._decision = decision = read.decision
        self._clues = decision.relations
        self._relations = list(decision.relations.values())
        self._deadline = deadline

    def count(self, listed: int) -> Solutions:
        solutions = self._decision.solutions or Solutions()
        try:
            if self._decision.cut_short:
                raise TimeUp
            if not solutions.complete and len(solutions.found) <= max(listed, EXACT_COUNT):
                solutions = search(self._grid, self._relations, self._deadline, max(listed, EXACT_COUNT))
        except SearchCut as cut:
            solutions = cut.solutions
            raise
        finally:
            self._result.count, self._result.count_exact = len(solutions.found), solutions.complete
            self._result.solutions = [in_place_order(self._grid, one) for one in solutions.found[:listed]]
        return solutions

    def blame(self, trusted: Iterable[int]) -> None:
        suspects = {index: self._clues[index] for index in trusted if index in self._clues}
        self._result.conflict = diagnosis.conflict(self._grid, suspects, self._deadline)

    def conclude(self, solutions: Solutions, questions: Sequence[Question], explain: bool) -> None:
        for question in questions:
            self._answer(question, solutions)
        witnesses = diagnosis.witnesses(self._grid, self._relations, solutions, self._deadline)
        if not solutions.unique:
            self._compare(witnesses, solutions.complete)
        if explain:
            self._explain(witnesses)

    def _explain(self, witnesses: Sequence[Assignment]) -> None:
        narrator, certain = narrator_of(self._read), diagnosis.certain(self._grid, witnesses)
        facts = score = 0
        for step in explanation.explain(self._grid, self._clues, certain, self._deadline):
            if (facts := facts + step.size) > MOST_FACTS:
                break
            self._result.steps += narrator.steps(step)
            score += step.effort
        else:
            self._result.steps_complete = True
            level = level_of(step.technique for step in self._result.steps)
            self._result.difficulty = results.Difficulty(level=level, score=score)
        self._result.redundant = diagnosis.redundant(self._grid, self._clues, self._deadline)

    def _answer(self, question: Question, solutions: Solutions) -> None:
        result, found = self._result, None
        # A clue that is unread may rule out any of the solutions.
        if result.status != "partial" or (outlasts_more_clues(question) and self._decision.is_undisputed):
            found = answer(question, self._grid, self._relations, solutions, self._deadline)
        if result.status != "partial" and is_void(question, found, solutions.unique):
            reason = f"No one {'option' if question.options else 'answer'} fits the clues as they were read."
            result.unread.append(unread(Unread(question.passage, reason)))
            result.status, result.basis = "partial" if result.status == "multiple" else result.status, "inferred"
            return
        said = asked(question, self._read.wording)
        result.answers.append(
            results.Answer(question=question.passage.text, answer=UNKNOWN if found is None else found, paraphrase=said)
        )

    def _compare(self, solutions: Sequence[Assignment], are_all: bool) -> None:
        grid, result = self._grid, self._result
        result.certain = [dict(group) for group in diagnosis.certain(grid, solutions)]
        if are_all:
            possible = {entry for solution in solutions for entry in entries(grid, solution)}
        else:
            possible = possible_entries(grid, self._relations, solutions, self._deadline)
        for row, (anchor, name) in enumerate(grid.anchor.values):
            for category in grid.categories:
                values = [value for value in (*category.names, None) if (row, category.name, value) in possible]
                if len(values) > 1:
                    cell = results.Value(category=anchor, value=name)
                    result.differences.append(results.Difference(row=cell, category=category.name, values=values))
        self._deadline.check()
        if (fact := diagnosis.narrowest(grid, solutions)) is not None:
            left = search(grid, [*self._relations, fact], self._deadline)
            result.suggestion = results.Suggestion(
                text=Paraphraser(self._read.wording).sentence(fact),
                relation=notation.write(fact, grid),
                remaining=len(left.found) if left.complete else None,
            )
