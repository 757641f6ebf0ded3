"""Whether the result for a whole puzzle is the expected one."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, TypeAlias

from cluework.corpora.schema import Expectation, WalkRules
from cluework.corpora.spelling import Words, resembles, words_of
from cluework.corpora.summary import problem_of
from cluework.corpora.workers import Json

Verdict: TypeAlias = Literal["right", "declined", "wrong"]

VERDICTS: tuple[Verdict, ...] = ("right", "declined", "wrong")
CONFIDENT = ("unique", "multiple", "none", "solved")


def judge_puzzle(expect: Expectation, walk: WalkRules | None, result: Json) -> tuple[Verdict, str]:
    """The verdict, and the reason unless it is right. Only a confident result can be wrong."""
    if result["status"] not in CONFIDENT:
        return "declined", f"{result['status']}: {problem_of(result)}".removesuffix(": ")
    mismatch = next(_mismatches(expect, walk, result), None)
    return ("wrong", mismatch) if mismatch else ("right", "")


def _mismatches(expect: Expectation, walk: WalkRules | None, result: Json) -> Iterator[str]:
    plan = result.get("plan") or {}
    for name, wanted, found in (
        ("status", expect.status, result["status"]),
        ("number of solutions", expect.count, result.get("count")),
        ("cost", expect.cost, plan.get("cost")),
    ):
        if wanted is not None and wanted != found:
            yield f"The {name} is {found}; expected {str(wanted).removesuffix('.0')}."
    if expect.rows is not None:
        yield from _row_mismatches(expect.rows, expect.ordered, next(iter(result.get("solutions") or ()), []))
    if expect.answers is not None:
        answers = [entry["answer"] for entry in result.get("answers") or ()]
        if len(answers) != len(expect.answers) or not all(map(_is_answer, expect.answers, answers)):
            yield f"The answers are {answers}; expected {expect.answers}."
    if walk and expect.status == "solved":
        moves = [step.get("move") for step in plan.get("steps", ())]
        if len(moves) != plan.get("cost"):
            yield f"The plan has {len(moves)} steps, but its cost is {plan.get('cost')}."
        yield from _broken_rules(walk, moves)


def _row_mismatches(expected: Sequence[Sequence[str]], ordered: bool, solution: Sequence[Json]) -> Iterator[str]:
    if len(solution) != len(expected):
        yield f"The solution has {len(solution)} rows; expected {len(expected)}."
        return
    rows = [[words_of(cell) for cell in row.values() if cell is not None] for row in solution]
    spelt = {cell for row in rows for cell in row}
    for index, values in enumerate(expected):
        wanted = [words_of(value) for value in values]
        if not any(_row_has(row, wanted, spelt) for row in ([rows[index]] if ordered else rows)):
            yield f"{f'Row {index + 1} does not hold' if ordered else 'No row holds'} {', '.join(values)}."


def _row_has(row: Sequence[Words], wanted: Sequence[Words], spelt: set[Words]) -> bool:
    """Each value takes a cell of its own. One that the solution spells anywhere gets no benefit of resemblance."""
    free = list(row)
    for value in wanted:
        if value in spelt:
            if value not in free:
                return False
            free.remove(value)
    for value in wanted:
        if value not in spelt:
            similar = [cell for cell in free if resembles(cell, value)]
            if not similar:
                return False
            free.remove(similar[0])
    return True


def _is_answer(expected: str | list[str], found: str | list[str]) -> bool:
    wanted = [expected] if isinstance(expected, str) else expected
    given = [words_of(part) for part in ([found] if isinstance(found, str) else found)]
    return len(given) == len(wanted) and all(any(resembles(words_of(part), it) for it in given) for part in wanted)


def _broken_rules(walk: WalkRules, moves: Sequence[str]) -> Iterator[str]:
    """A replay that shares no code with the planner."""
    route, amount = [walk.start], walk.amount
    streets: list[set[tuple[int, int]]] = []
    for number, move in enumerate(moves, 1):
        if move not in walk.moves:
            yield f"Step {number} goes {move}, which the rules do not allow."
            return
        row, column = route[-1]
        row += (move == "south") - (move == "north")
        column += (move == "east") - (move == "west")
        amount = _after(amount, *walk.moves[move])
        street = {route[-1], (row, column)}
        if not (0 < row <= walk.rows and 0 < column <= walk.cols):
            yield f"Step {number} leaves the map."
        if {"street": street in streets, "intersection": (row, column) in route, None: False}[walk.no_repeat]:
            yield f"Step {number} uses the same {walk.no_repeat} again."
        if walk.min is not None and amount < walk.min:
            yield f"Step {number} leaves {amount}, which is below {walk.min}."
        route.append((row, column))
        streets.append(street)
    if (route[-1], amount) != (walk.goal, walk.target):
        yield f"The walk ends at {route[-1]} with {amount}; expected {walk.goal} with {walk.target}."


def _after(amount: Fraction, sign: str, operand: Fraction) -> Fraction:
    if sign in "+-":
        return amount + operand if sign == "+" else amount - operand
    return amount * operand if sign == "*" else amount / operand
