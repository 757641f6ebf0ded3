"""Whether the result for a whole puzzle is the expected one."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from cluework.corpora.schema import Expectation, WalkRules
from cluework.corpora.spelling import Words, likeness, names_the_same, words_of
from cluework.corpora.summary import problem_of
from cluework.corpora.workers import CONFIDENT, Json
from cluework.solver.plans.replay import BrokenPlan, replay_walk

Verdict: TypeAlias = Literal["right", "declined", "wrong"]

VERDICTS: tuple[Verdict, ...] = ("right", "declined", "wrong")


class _Values:
    """The values that an expectation and a result name, so that each spelling is judged among its rivals."""

    def __init__(self, expect: Expectation, result: Json) -> None:
        rows = (row.values() for solution in result.get("solutions") or () for row in solution)
        self._found = {words_of(cell) for row in rows for cell in row if cell is not None}
        self._expected = {words_of(value) for row in expect.rows or () for value in row}

    def row_holds(self, expected: Sequence[str], row: Json) -> bool:
        """Each value takes a cell of its own, those that are spelt exactly first."""
        free = [words_of(cell) for cell in row.values() if cell is not None]
        for value in sorted(map(words_of, expected), key=lambda value: value not in self._found):
            cell = next((cell for cell in free if names_the_same(value, cell, self._expected, self._found)), None)
            if cell is None:
                return False
            free.remove(cell)
        return True

    def is_answer(self, expected: str | list[str], found: str | list[str]) -> bool:
        wanted, given = ([words_of(it) for it in ([x] if isinstance(x, str) else x)] for x in (expected, found))
        return len(wanted) == len(given) and all(any(self._answers(want, it) for it in given) for want in wanted)

    def _answers(self, wanted: Words, given: Words) -> bool:
        if given not in self._found:  # digits, a letter, Yes or No
            return wanted == given or likeness(wanted, given) > 0
        return names_the_same(wanted, given, self._expected, self._found)


def judge_puzzle(expect: Expectation, walk: WalkRules | None, result: Json) -> tuple[Verdict, str]:
    """The verdict, and the reason unless it is right. Only a confident result can be wrong."""
    status = result["status"]
    if expect.status == "declined" and status in ("unread", "partial"):
        return "right", ""
    if status not in CONFIDENT or _owns_up(expect, walk, result):
        return "declined", f"{status}: {problem_of(result)}".removesuffix(": ")
    mismatch = next(_mismatches(expect, walk, result), None)
    return ("wrong", mismatch) if mismatch else ("right", "")


def _owns_up(expect: Expectation, walk: WalkRules | None, result: Json) -> bool:
    """Whether a question went unanswered, the result says so, and all that it does say is expected."""
    expected, given = expect.answers or [], _answers(result)
    if len(given) >= len(expected) or result["status"] == "none" or not result.get("unread"):
        return False
    values = _Values(expect, result)
    all_expected = all(any(values.is_answer(wanted, answer) for wanted in expected) for answer in given)
    return all_expected and not any(_mismatches(expect.model_copy(update={"answers": None}), walk, result))


def _answers(result: Json) -> list[str | list[str]]:
    return [entry["answer"] for entry in result.get("answers") or ()]


def _mismatches(expect: Expectation, walk: WalkRules | None, result: Json) -> Iterator[str]:
    plan, values = result.get("plan") or {}, _Values(expect, result)
    for name, wanted, found in (
        ("status", expect.status, result["status"]),
        ("number of solutions", expect.count, result.get("count")),
        ("cost", expect.cost, plan.get("cost")),
    ):
        if wanted is not None and wanted != found:
            yield f"The {name} is {found}; expected {str(wanted).removesuffix('.0')}."
    if expect.rows is not None:
        yield from _row_mismatches(expect.rows, expect.ordered, next(iter(result.get("solutions") or ()), []), values)
    if expect.answers is not None:
        answers = _answers(result)
        if len(answers) != len(expect.answers) or not all(map(values.is_answer, expect.answers, answers)):
            yield f"The answers are {answers}; expected {expect.answers}."
    if walk and expect.status == "solved":
        moves = [step.get("move") for step in plan.get("steps", ())]
        if len(moves) != plan.get("cost"):
            yield f"The plan has {len(moves)} steps, but its cost is {plan.get('cost')}."
        try:
            replay_walk(walk.to_walk(), moves)
        except BrokenPlan as broken:
            yield str(broken)


def _row_mismatches(
    expected: Sequence[Sequence[str]], ordered: bool, rows: Sequence[Json], values: _Values
) -> Iterator[str]:
    if len(rows) != len(expected):
        yield f"The solution has {len(rows)} rows; expected {len(expected)}."
        return
    for index, wanted in enumerate(expected):
        if not any(values.row_holds(wanted, row) for row in ([rows[index]] if ordered else rows)):
            yield f"{f'Row {index + 1} does not hold' if ordered else 'No row holds'} {', '.join(wanted)}."
