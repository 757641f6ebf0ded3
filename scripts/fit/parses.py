"""The clues of an annotated puzzle, as they are parsed with its categories given."""

from collections.abc import Iterator

from cluework.corpora.corpus import Entry
from cluework.corpora.translation import Translation
from cluework.nlp import pipeline
from cluework.nlp.grammar.traces import Parsed
from cluework.solver.puzzle import Clue


def parsed_clues(entry: Entry) -> Iterator[tuple[Clue, Parsed, Translation]]:
    """Each that has one whole parse, with that and the way from its relations to the annotation's."""
    puzzle = next(pipeline.read(entry.line.text or "", categories=entry.line.categories)).read()
    if puzzle.grid and entry.grid:
        translation = Translation(puzzle.grid, entry.grid)
        yield from ((clue, clue.tree, translation) for clue in puzzle.clues if isinstance(clue.tree, Parsed))
