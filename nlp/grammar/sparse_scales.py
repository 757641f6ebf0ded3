"""Scales with values that are never named. The clues compare the rows by rank, and the named values must fit that."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cluework.nlp.grammar.scale_choice import Scales
from cluework.nlp.setting.model import Listing
from cluework.nlp.text.sentences import passage_of
from cluework.solver.grid import Category, Value
from cluework.solver.puzzle import Choice, Clue, Puzzle, Reading, Unread
from cluework.solver.relations import Compare, Not, Rank, Relation, Same, all_of
from cluework.solver.shapes import mentioned, scales


def _readings(listing: Listing, order: Relation, ends: Sequence[Value], size: int) -> tuple[Reading, ...]:
    """Setters mostly say "the youngest" only of one whose age they do not give."""
    if not 0 < len(ends) <= size - len(listing.items):
        return (Reading(order),)
    unnamed = all_of([order, *(Not(Same(end, value)) for end in ends for value in listing.values)])
    ways = (("may be one", order), ("is taken to be none", unnamed))
    topic = f"the lowest or highest {listing.name}"
    return tuple(
        Reading(relation, (Choice(topic, option, f"{topic} {way} of those that are named", routine=not option),))
        for option, (way, relation) in enumerate(ways)
    )


def _ranked(puzzle: Puzzle, listing: Listing, ranks: Category, text: str) -> Puzzle:
    """Where only the ends are spoken of, the ranks between them are left out, and so make no further solutions."""
    assert puzzle.grid
    said = [reading.relation for clue in puzzle.clues for reading in clue.readings]
    for question in puzzle.questions:
        said += [question.supposition, *(one.relation for one in question.candidates)]
    used = {value for relation in said for value in mentioned(relation) if value.category == ranks.name}
    others = {ranks.values[0]: listing.values[1:], ranks.values[-1]: listing.values[:-1]}
    ends, passage = [end for end in others if end in used], passage_of(listing.items[0].words, text)
    if used.issubset(ends) and not any(ranks.name in scales(relation) for relation in said):
        order = all_of(Not(Same(end, value)) for end in ends for value in others[end])
        kept = Category(ranks.name, tuple(end.name for end in ends), inferred=True)
        categories = (*(one for one in puzzle.grid.categories if one is not ranks), *([kept] if ends else []))
        puzzle = replace(puzzle, grid=replace(puzzle.grid, categories=categories))
    else:
        order = all_of(Compare("<", Rank(ranks.name, a), Rank(ranks.name, b)) for a, b in pairwise(listing.values))
        reason = f"Some values of {listing.name} are never named, so their order may be open. List them."
        puzzle = replace(puzzle, doubts=(*puzzle.doubts, Unread(passage, reason)))
    assert puzzle.grid
    return replace(puzzle, clues=(*puzzle.clues, Clue(passage, _readings(listing, order, ends, puzzle.grid.size))))


def with_sparse_scales(puzzle: Puzzle, orders: Scales, text: str) -> Puzzle:
    """With one more clue for each such scale that is used, which ties its named values to the ranks."""
    for name, listing in orders.sparse.items():
        if puzzle.grid and name in puzzle.grid.by_name:
            puzzle = _ranked(puzzle, listing, puzzle.grid.by_name[name], text)
    return puzzle
