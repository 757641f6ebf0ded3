"""Runs a corpus through the product and scores each puzzle and each annotated clue."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from cluework.corpora.clue_scores import Parsed, Piece, blank_score, overlap, score_clues
from cluework.corpora.corpus import Entry
from cluework.corpora.records import Record
from cluework.corpora.report import ClueScore, PuzzleScore
from cluework.corpora.summary import problem_of
from cluework.corpora.verdicts import judge_puzzle
from cluework.corpora.workers import Json, Solve, solve_records
from cluework.nlp import reader
from cluework.solver import notation
from cluework.solver.grid import InvalidOption
from cluework.solver.limits import Limits, TooLarge
from cluework.solver.puzzle import Clue, Span, Unread


class _NothingRead(Exception):
    """The product gave no relation for any of the entry's clues."""


def evaluate(
    entries: Sequence[Entry], solve: Solve, *, limits: Limits, jobs: int | None = None
) -> Iterator[tuple[PuzzleScore | None, list[ClueScore]]]:
    """The scores of each entry in turn. `solve` is given an entry's text and nothing else."""
    records = (Record(entry.id, entry.place, entry.line.text) for entry in entries if entry.line.text)
    results = solve_records(records, solve, jobs=jobs)
    for entry in entries:
        result = next(results) if entry.line.text else None
        puzzle = None
        if result and entry.line.expect:
            verdict, reason = judge_puzzle(entry.line.expect, entry.line.model, result)
            puzzle = PuzzleScore(id=entry.id, corpus=entry.corpus, verdict=verdict, reason=reason)
        yield puzzle, _clue_scores(entry, result, limits)


def _clue_scores(entry: Entry, result: Json | None, limits: Limits) -> list[ClueScore]:
    if entry.grid is None:
        return []
    try:
        parsed = _from_result(entry, result, limits) if result else _from_bare_clues(entry)
    except (_NothingRead, InvalidOption, TooLarge) as error:
        return [blank_score(entry, clue, str(error)) for clue in entry.clues]
    return score_clues(entry, entry.grid, parsed)


def _from_result(entry: Entry, result: Json, limits: Limits) -> Parsed:
    """The result says which reading is in force. The ranking and the scales' numbers come from the reader."""
    text = entry.line.text or ""
    puzzle = reader.read(text, limits=limits) if result.get("categories") else None
    if puzzle is None or puzzle.grid is None or not (result["clues"] or result["unread"]):
        raise _NothingRead(problem_of(result) or f"No clue was read: the status is {result['status']}.")
    pieces = [Piece(tuple(unread["span"]), reason=unread["reason"]) for unread in result["unread"]]
    as_read = [_piece(clue) for clue in puzzle.clues]
    for clue in result["clues"]:
        span, relation = tuple(clue["span"]), notation.read(clue["relation"], puzzle.grid, limits)
        piece = next((piece for piece in as_read if piece.span == span), None)
        if piece:  # a passage may give several clues, which come in the same order
            as_read.remove(piece)
        pieces.append(replace(piece or Piece(span, readings=(relation,)), relation=relation))

    spans: list[Span] = []
    for gold in entry.clues:  # words that stand twice in the text are matched where they were taken for a clue
        taken = [span for span in gold.spans if any(overlap(span, piece.span) for piece in pieces)] or gold.spans
        spans.append(next((span for span in taken if span not in spans), taken[0]))
    return Parsed(puzzle.grid, text, pieces, spans)


def _from_bare_clues(entry: Entry) -> Parsed:
    """Each clue stands at its first reading: with no puzzle there is no solution to choose by."""
    texts = [clue.text for clue in entry.clues]
    grid, found = reader.read_clues(entry.line.categories, texts)
    ends = list(accumulate(map(len, texts)))
    spans = list(zip([0, *ends], ends, strict=False))
    pieces = [_moved(_piece(item), span) for item, span in zip(found, spans, strict=True)]
    return Parsed(grid, "".join(texts), pieces, spans)


def _piece(item: Clue | Unread) -> Piece:
    if isinstance(item, Unread):
        return Piece(item.passage.span, reason=item.reason)
    readings = tuple(reading.relation for reading in item.readings)
    return Piece(item.passage.span, readings[0], readings=readings, mentions=item.mentions)


def _moved(piece: Piece, span: Span) -> Piece:
    shift = span[0] - piece.span[0]
    mentions = (replace(each, span=(each.span[0] + shift, each.span[1] + shift)) for each in piece.mentions)
    return replace(piece, span=span, mentions=tuple(mentions))
