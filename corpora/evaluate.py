"""Runs a corpus through the product, and scores each puzzle and each annotated clue by the result alone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cluework.corpora.clue_scores import Parsed, Piece, blank_score, overlap, score_clues
from cluework.corpora.corpus import Entry
from cluework.corpora.records import Record
from cluework.corpora.report import ClueScore, PuzzleScore
from cluework.corpora.result_grid import grid_of
from cluework.corpora.summary import problem_of
from cluework.corpora.verdicts import judge_puzzle
from cluework.corpora.workers import Json, Solve, solve_records
from cluework.solver import notation
from cluework.solver.grid import Grid, InvalidOption, Value
from cluework.solver.limits import Limits, TooLarge
from cluework.solver.puzzle import Mention, Span


def evaluate(
    entries: Sequence[Entry], solve: Solve, *, limits: Limits, given_categories: bool = False, jobs: int | None = None
) -> Iterator[tuple[PuzzleScore | None, list[ClueScore]]]:
    """The scores of each entry in turn.

    `solve` gets an entry's text alone, or with its categories if `given_categories`. An entry with no text is sent as
    a numbered list of its clues, always with its categories.
    """
    records = (_record(entry, given_categories) for entry in entries)
    for entry, result in zip(entries, solve_records(records, solve, jobs=jobs), strict=True):
        puzzle = None
        if entry.line.text and entry.line.expect:
            verdict, reason = judge_puzzle(entry.line.expect, entry.line.model, result)
            puzzle = PuzzleScore(id=entry.id, corpus=entry.corpus, group=entry.group, verdict=verdict, reason=reason)
        yield puzzle, _clue_scores(entry if entry.line.text else _as_numbered_list(entry), result, limits)


def _record(entry: Entry, given_categories: bool) -> Record:
    line = entry.line
    if not line.text:
        return Record(entry.id, entry.place, _as_numbered_list(entry).line.text or "", categories=line.categories)
    # The option `categories` cannot name a trait.
    is_given = given_categories and line.categories and not line.traits
    return Record(entry.id, entry.place, line.text, categories=line.categories if is_given else None)


def _as_numbered_list(entry: Entry) -> Entry:
    """The entry with a text made of its clues."""
    text, clues = "", []
    for number, clue in enumerate(entry.clues, 1):
        text += f"{number}. "
        words = " ".join(clue.text.split())
        clues.append(replace(clue, spans=((len(text), len(text) + len(words)),)))
        text += f"{words}\n"
    return replace(entry, line=entry.line.model_copy(update={"text": text}), clues=tuple(clues))


def _clue_scores(entry: Entry, result: Json, limits: Limits) -> list[ClueScore]:
    if entry.grid is None:
        return []
    reason = problem_of(result) or f"No clue was read: the status is {result['status']}."
    if result.get("categories") and (result["clues"] or result["unread"]):
        try:
            return score_clues(entry, entry.grid, _parsed(entry, result, limits))
        except (InvalidOption, TooLarge) as error:
            reason = str(error)
    return [blank_score(entry, clue, reason) for clue in entry.clues]


def _parsed(entry: Entry, result: Json, limits: Limits) -> Parsed:
    grid = grid_of(result)
    pieces = [_piece(passage, grid, limits) for passage in (*result["unread"], *result["clues"])]
    spans: list[Span] = []
    for gold in entry.clues:  # words that stand twice in the text are matched where they were taken for a clue
        taken = [span for span in gold.spans if any(overlap(span, piece.span) for piece in pieces)] or gold.spans
        spans.append(next((span for span in taken if span not in spans), taken[0]))
    return Parsed(grid, entry.line.text or "", pieces, spans)


def _piece(passage: Json, grid: Grid, limits: Limits) -> Piece:
    """From an entry of the result's `clues` or `unread`."""
    return Piece(
        tuple(passage["span"]),
        notation.read(passage["relation"], grid, limits) if passage.get("relation") else None,
        passage.get("reason", ""),
        tuple(notation.read(other["relation"], grid, limits) for other in passage["alternatives"]),
        tuple(Mention(Value(one["category"], one["value"]), tuple(one["span"])) for one in passage.get("mentions", ())),
    )
