"""Cutting a puzzle down to the clues that it needs."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from itertools import count, groupby
from typing import Unpack

from cluework.service.engine.reading import Job, TextOptions, deadline_in
from cluework.service.engine.solving import solve_puzzle
from cluework.service.results import Clue, Result, Trim
from cluework.solver.limits import Deadline, TimeUp
from cluework.solver.puzzle import Span
from cluework.solver.search import search

_BULLET = re.compile(r"(?<!\S)[-*+•◦▪–—]\s*\Z")
_LONGEST_MARKER = 30


def trim(text: str, **options: Unpack[TextOptions]) -> Trim:
    """The puzzle's own clues that have the same one solution and none to spare. Later clues are the first to go.

    The shorter text is read again, so a clue stays if the text needs it, as where it alone names a value.
    Its options and errors are those of `solve`.
    """
    job = Job(text, **options)
    try:
        return _trimmed(job, deadline_in(job.time_limit))
    except TimeUp:
        return Trim(status="timeout")


def _trimmed(job: Job, deadline: Deadline) -> Trim:
    read = job.read(deadline)
    result, grid = solve_puzzle(read, deadline), read.decision.mended.puzzle.grid
    outcome = Trim(**{name: value for name, value in result if name in Trim.model_fields})
    if grid is None or result.status != "unique":
        return outcome

    def suffices(kept: Collection[Span]) -> bool:
        relations = [read.decision.relations[clue.index] for clue in result.clues if clue.span in kept]
        return search(grid, relations, deadline, 1).unique

    def reads_alike(kept: Collection[Span]) -> bool:
        shorter = solve_puzzle(replace(job, text=_only(kept, job.text, result.clues)).read(deadline), deadline)
        deadline.check()
        return shorter.status == "unique" and _rows(shorter) == _rows(result) and shorter.answers == result.answers

    spans = list(dict.fromkeys(clue.span for clue in result.clues))
    if not reads_alike(kept := _fewest(spans, suffices)):
        kept = _fewest(spans, lambda some: suffices(some) and reads_alike(some))
    outcome.keep = [clue.index for clue in result.clues if clue.span in kept]
    outcome.text = _only(kept, job.text, result.clues)
    return outcome


def _fewest(spans: Sequence[Span], is_enough: Callable[[Collection[Span]], bool]) -> set[Span]:
    kept = set(spans)
    for span in reversed(spans):
        if is_enough(kept - {span}):
            kept.remove(span)
    return kept


def _rows(result: Result) -> set[frozenset[str]]:
    return {frozenset(value.casefold() for value in row.values() if value) for row in result.solutions[0]}


def _only(kept: Collection[Span], text: str, clues: Sequence[Clue]) -> str:
    """The text without the other clues. An item that loses all its clues loses its marker, and numbers close up."""
    edits: list[tuple[Span, str]] = []
    numbers = count(1)
    in_order = sorted({clue.span: clue for clue in clues}.values(), key=lambda clue: clue.span)
    is_counted = [label for label, _ in groupby(clue.label for clue in in_order)]
    renumbers = is_counted == [str(number + 1) for number in range(len(is_counted))]
    for _, group in groupby(in_order, key=lambda clue: clue.label or clue.span):
        item = list(group)
        edits += [(clue.span, "") for clue in item if clue.span not in kept]
        if marker := _marker(text, item[0]):
            if any(clue.span in kept for clue in item):
                edits += [(marker.span("label"), str(next(numbers)))] if renumbers else []
            elif item[0].label or not text[item[-1].span[1] :].partition("\n")[0].strip():
                edits.append(((marker.start(), marker.start() + len(marker[0].rstrip())), ""))
    for (start, end), replacement in sorted(edits, reverse=True):
        text = text[:start] + replacement + text[end:] if replacement else _closed_up(text[:start], text[end:])
    return text


def _marker(text: str, clue: Clue) -> re.Match[str] | None:
    """The number, letter or bullet that stands just before the clue."""
    label = rf"(?<!\w)(?:clue\s*)?[#(\[]?(?P<label>{re.escape(clue.label or '')})\s*[-–—.):\]]*\s*\Z"
    pattern = re.compile(label, re.IGNORECASE) if clue.label else _BULLET
    return pattern.search(text, max(0, clue.span[0] - _LONGEST_MARKER), clue.span[0])


def _closed_up(before: str, after: str) -> str:
    """Joined by whichever of the two gaps has more line ends."""
    head, tail = before.rstrip(), after.lstrip()
    gaps = before[len(head) :], after[: len(after) - len(tail)]
    return head + max(gaps, key=lambda gap: gap.count("\n")) * bool(head) + tail
