"""What `check`, `trim`, `generate` and `export` say in a terminal."""

from cluework.service.console import Screen
from cluework.service.results import Check, Export, Fact, Generated, Trim, Unread

_VERDICTS = {
    "solved": "Solved: every value has its row, and every clue holds.",
    "consistent": "Right so far.",
    "wrong": "Wrong.",
}
_OBSTACLES = {
    "multiple": "the puzzle has several solutions",
    "none": "the puzzle has no solution",
    "solved": "this is a walk or a crossing",
    "partial": "part of the puzzle was not read",
    "unread": "no puzzle was found",
    "timeout": "the time ran out; raise --time-limit",
}


def show_check(screen: Screen, check: Check) -> None:
    screen.line(_VERDICTS.get(check.verdict) or f"Not judged: {_OBSTACLES[check.status]}.", "bold")
    if check.status == "none" and check.verdict == "wrong":
        screen.line("The puzzle itself has no solution.")
    screen.section("No solution has these marks", map(_mark, check.wrong), "red")
    screen.section("Clues that rule the attempt out", _quoted(check, check.broken), "red")
    if check.hint:
        screen.section("Hint", [check.hint.text, *_quoted(check, check.hint.clues)])
    _show_caveats(screen, check)


def show_trimming(screen: Screen, trim: Trim) -> None:
    if trim.text is None:
        screen.line(f"Not trimmed: {_OBSTACLES[trim.status]}.", "bold")
    elif spare := [clue.index for clue in trim.clues if clue.index not in trim.keep]:
        screen.section("Left out", _quoted(trim, spare))
    else:
        screen.line("Every clue is needed.")
    _show_caveats(screen, trim)


def show_making(screen: Screen, made: Generated) -> None:
    if made.difficulty is None:
        screen.line(f"Not made: {_OBSTACLES['timeout']}.", "bold")
    else:
        screen.line(f"Seed {made.seed}; {made.difficulty.level}, with a score of {made.difficulty.score}.")


def show_gaps(screen: Screen, export: Export) -> None:
    if export.status != "read":
        screen.line(f"{'Incomplete' if export.text else 'Not exported'}: {_OBSTACLES[export.status]}.", "bold")
    screen.section("Not read", map(_unread, export.unread), "yellow")


def _show_caveats(screen: Screen, outcome: Check | Trim) -> None:
    screen.section("Assumed", (note.message for note in outcome.assumptions), "yellow")
    screen.section("Not read", map(_unread, outcome.unread), "yellow")


def _unread(entry: Unread) -> str:
    return f"{f'Clue {entry.label}: ' if entry.label else ''}{entry.text[:300]} ({entry.reason})"


def _mark(fact: Fact) -> str:
    return f"{'Tick' if fact.holds else 'Cross'}: {fact.first.value} and {fact.second.value}"


def _quoted(outcome: Check | Trim, indexes: list[int]) -> list[str]:
    return [f"Clue {clue.cited_as}: {clue.text}" for clue in outcome.clues if clue.index in indexes]
