"""Whether each annotated clue was read right: by logical equivalence, which the solver decides."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, product
from typing import Any

from cluework.corpora.corpus import Entry, GoldClue
from cluework.corpora.kinds import kind_of
from cluework.corpora.report import ClueScore, Counterexample, Mark
from cluework.corpora.translation import Translation, Untranslatable
from cluework.solver import notation
from cluework.solver.equivalence import difference
from cluework.solver.evaluator import holds
from cluework.solver.grid import Assignment, Grid, Value
from cluework.solver.limits import Deadline, TimeUp
from cluework.solver.puzzle import Mention, Span
from cluework.solver.relations import Relation, all_of
from cluework.solver.search import table
from cluework.solver.shapes import mentioned, scales

_COMBINATIONS = 64  # of the readings of the passages under one annotated clue
_SECONDS_A_CLUE = 30


@dataclass(frozen=True)
class Piece:
    """A passage as the product took it: the relation in force, or the reason why there is none."""

    span: Span
    relation: Relation | None = None
    reason: str = ""
    alternatives: tuple[Relation, ...] = ()
    mentions: tuple[Mention, ...] = ()


@dataclass(frozen=True)
class Parsed:
    """What the product made of an entry, with each annotated clue's place among the pieces."""

    grid: Grid
    text: str
    pieces: Sequence[Piece]
    spans: Sequence[Span]


def score_clues(entry: Entry, gold_grid: Grid, parsed: Parsed) -> list[ClueScore]:
    translation = Translation(parsed.grid, gold_grid)
    scores = {}
    for indexes, pieces in _groups(parsed.spans, parsed.pieces):
        gold = all_of(entry.clues[index].relation for index in indexes)
        findings = _judge(gold, pieces, parsed.grid, translation)
        for index in indexes:
            start, end = parsed.spans[index]
            score = blank_score(entry, entry.clues[index]).model_copy(update=findings)
            if score.verdict == "right":  # equivalent, so of the gold's kind however it is spelt
                score.parsed_kind = score.gold_kind
            mentions = [
                Mark(category=mention.value.category, span=(mention.span[0] - start, mention.span[1] - start))
                for piece in pieces
                for mention in piece.mentions
                if start <= mention.span[0] and mention.span[1] <= end
            ]
            if mentions:
                score.text, score.mentions = parsed.text[start:end], mentions
            scores[index] = score
    return [scores[index] for index in sorted(scores)]


def blank_score(entry: Entry, clue: GoldClue, reason: str = "") -> ClueScore:
    """The score of a clue that was not read. Its mentions are the gold's values, where the clue spells them out."""
    mentions = [
        Mark(category=value.category, span=match.span())
        for value in sorted(mentioned(clue.relation))
        for match in re.finditer(rf"(?<!\w){re.escape(value.name)}(?!\w)", clue.text, re.IGNORECASE)
    ]
    return ClueScore(
        id=entry.id,
        corpus=entry.corpus,
        group=clue.group,
        text=clue.text,
        verdict="declined",
        reason=reason,
        gold=clue.written,
        gold_kind=kind_of(clue.relation),
        mentions=mentions,
    )


def overlap(first: Span, second: Span) -> bool:
    return first[0] < second[1] and second[0] < first[1]


def _groups(spans: Sequence[Span], pieces: Sequence[Piece]) -> list[tuple[list[int], list[Piece]]]:
    """The annotation and the product may cut the text differently. Clues that share a piece are judged together."""
    groups: list[tuple[list[int], list[Piece]]] = []
    for index, span in sorted(enumerate(spans), key=lambda pair: pair[1]):
        under = [piece for piece in pieces if overlap(piece.span, span)]
        if groups and spans[groups[-1][0][-1]] != span and any(piece in groups[-1][1] for piece in under):
            groups[-1][0].append(index)
            groups[-1][1].extend(piece for piece in under if piece not in groups[-1][1])
        else:
            groups.append(([index], under))
    return groups


def _judge(gold: Relation, pieces: Sequence[Piece], grid: Grid, translation: Translation) -> dict[str, Any]:
    """The fields of the score. A clue that was passed over as story was taken to say nothing."""
    findings: dict[str, Any] = {}
    deadline = Deadline(_SECONDS_A_CLUE)

    def is_gold(readings: Sequence[Relation]) -> bool:
        try:
            return difference(translation.grid, gold, translation.relation(all_of(readings)), deadline) is None
        except Untranslatable:
            return False

    try:
        doubt = next((piece.reason for piece in pieces if piece.relation is None), None)
        if doubt is not None and not any(piece.relation for piece in pieces):
            findings["reason"] = doubt
        else:
            in_force = all_of(piece.relation for piece in pieces if piece.relation)
            findings |= {"parsed": notation.write(in_force, grid), "parsed_kind": kind_of(in_force)}
            findings |= _compare(gold, in_force, doubt, translation, deadline)
        if findings.get("verdict") != "right" and any(piece.alternatives for piece in pieces):
            readings = product(*(filter(None, (piece.relation, *piece.alternatives)) for piece in pieces))
            findings["not_first"] = any(map(is_gold, islice(readings, _COMBINATIONS)))
    except TimeUp:
        findings.setdefault("reason", "The solver ran out of time while it compared the two relations.")
    if not pieces and findings.get("verdict") == "wrong":
        findings["reason"] = "It was not taken for a clue."
    return findings


def _compare(
    gold: Relation, in_force: Relation, doubt: str | None, translation: Translation, deadline: Deadline
) -> dict[str, Any]:
    """A `doubt`, the reason why a part of the clue is in `unread`, excuses saying too little but never too much."""
    try:
        relation = translation.relation(in_force)
    except Untranslatable as error:
        return {"verdict": "wrong", "reason": str(error)}
    if (assignment := difference(translation.grid, gold, relation, deadline)) is None:
        return {"verdict": "right", "reason": ""}
    if doubt is not None and difference(translation.grid, gold, all_of([gold, relation]), deadline) is None:
        return {"verdict": "declined", "reason": doubt}
    example = _counterexample(translation.grid, assignment, gold, relation)
    return {"verdict": "wrong", "reason": "The relations differ.", "counterexample": example}


def _counterexample(grid: Grid, assignment: Assignment, gold: Relation, parsed: Relation) -> Counterexample:
    named = {*mentioned(gold), *mentioned(parsed)}
    whole = {*scales(gold), *scales(parsed)} | {
        value.category for value in named if grid.by_name[value.category].shared
    }
    rows = []
    for row in table(grid, assignment):
        values = [Value(category, name) for category, name in row.items() if name is not None]
        if any(value in named and not grid.by_name[value.category].shared for value in values):
            rows.append([value.name for value in values if value in named or value.category in whole])
    return Counterexample(rows=rows, holds="gold" if holds(gold, grid, assignment) else "parsed")
