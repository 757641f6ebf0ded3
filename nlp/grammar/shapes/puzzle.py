"""Read a text by its shape, and decline it where a shape is stated and not understood."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.logic_words import tag_logic
from cluework.nlp.grammar.shapes.words import tag_shape_terms
from cluework.nlp.setting.model import Setting
from cluework.nlp.setting.proposals import propose_settings
from cluework.nlp.setting.roles import is_instruction
from cluework.nlp.setting.shapes.details import FACING, VACANT
from cluework.nlp.setting.shapes.finding import Outline, find_outline
from cluework.nlp.setting.shapes.model import Shape
from cluework.nlp.text.document import Document
from cluework.nlp.text.sentences import Sentence
from cluework.solver.grid import Grid
from cluework.solver.puzzle import Assumption, Passage, Puzzle, Question, Unread
from cluework.solver.shapes import mentioned

# A passage with one of these may say that the places lie otherwise than was understood.
_SHAPING = (FACING | VACANT) | vocabulary(
    "opposite across diagonal diagonally clockwise anticlockwise counterclockwise corner corners tied ties inward"
    " outward"
)
_ALSO_SHAPING = vocabulary("except sides ends concentric inner outer tables circles rows columns perspective viewed")
_NOT_UNDERSTOOD = "It says how the places lie, in a way that is not understood."
_UNNUMBERED = "The question was not understood. Nothing tells the places apart, so none can be named."


def settings_with_shapes(document: Document) -> Iterator[tuple[Setting, Callable[[Puzzle], Puzzle]]]:
    """Each setting, likeliest first, and what completes the puzzle that is read under it."""
    outline, is_understood = find_outline(document), False
    if outline:
        for setting in _fitting(outline):
            is_understood = True
            yield setting, partial(_completed, setting, outline)
    for setting in () if is_understood else propose_settings(document):
        yield setting, partial(_guarded, setting, outline)


def _fitting(outline: Outline) -> Iterator[Setting]:
    document = outline.document
    for sentence in document.sentences:
        for word in sentence.words:
            word.term, word.term_length = None, 0
        tag_logic(sentence.words)
        tag_shape_terms(sentence.words)
    size = len(outline.known[0].items) if outline.scene.rosters else None
    if size is None and outline.size and not next(propose_settings(document, None, outline.known)).is_counted:
        size = outline.size
    return filter(None, map(outline.fitted, propose_settings(document, size, outline.known)))


def _inside(passages: Iterable[Passage], sentences: Iterable[Sentence], words: frozenset[str]) -> list[Passage]:
    """The passages that have any of the words."""
    starts = [
        word.start for one in sentences if not words.isdisjoint(one.keys) for word in one.words if word.key in words
    ]
    return [passage for passage in passages if any(passage.span[0] <= start < passage.span[1] for start in starts)]


def _declined(outline: Outline, culprit: Passage) -> Puzzle:
    others = (sentence.passage(outline.scene.text) for sentence in outline.scene.sentences)
    ignored = [one for one in others if one.span[1] <= culprit.span[0] or culprit.span[1] <= one.span[0]]
    return Puzzle(unread=(Unread(culprit, _NOT_UNDERSTOOD),), ignored=tuple(ignored))


def _uses_places(puzzle: Puzzle, setting: Setting) -> bool:
    """Whether the grid has a line of places, listed or implied."""
    for category in puzzle.grid.categories if puzzle.grid else ():
        listing = setting.by_name.get(category.name)
        if (listing.scale and listing.scale.is_place) if listing else not category.name.endswith(" rank"):
            return True
    return False


def _guarded(setting: Setting, outline: Outline | None, puzzle: Puzzle) -> Puzzle:
    """No clue is read as of a line where the text states another shape, or has an unread clue that may."""
    if not ((outline or puzzle.unread) and _uses_places(puzzle, setting)):
        return puzzle
    if outline:
        return _declined(outline, outline.opening.passage(outline.scene.text))
    statements = [sentence for sentence in setting.roles if not sentence.asks]
    unsettling = _inside([one.passage for one in puzzle.unread], statements, _SHAPING)
    unread = (replace(one, narrows=False) if one.passage in unsettling else one for one in puzzle.unread)
    return replace(puzzle, unread=tuple(unread))


def _completed(setting: Setting, outline: Outline, puzzle: Puzzle) -> Puzzle:
    """The puzzle on the grid of its shape, with the sentences that state the shape accounted for."""
    puzzle, shape = _guarded(setting, None, puzzle), setting.shape
    stated = [sentence.passage(outline.scene.text) for sentence in outline.stated]
    if puzzle.grid is None:
        return replace(puzzle, ignored=_sorted([*puzzle.ignored, *stated]))
    if not _uses_places(puzzle, setting):
        return replace(puzzle, lists=_sorted([*puzzle.lists, *stated]))
    statements = [sentence for sentence in setting.roles if not sentence.asks and not is_instruction(sentence.words)]
    if left_over := _inside((*puzzle.ignored, *puzzle.lists), statements, _SHAPING | _ALSO_SHAPING):
        return _declined(outline, left_over[0])
    if shape is None:
        return replace(puzzle, lists=_sorted([*puzzle.lists, *stated]))
    others = tuple(category for category in puzzle.grid.categories if category.name != shape.along.name)
    grid = Grid((*shape.categories, *others), puzzle.grid.size, shape.layout)
    facts = {fact.passage.span[1] for fact in shape.facts}
    guesses = [shape.guess] if shape.guess else []
    unanswerable = [question for question in puzzle.questions if _names_a_seat(question, shape)]
    return replace(
        puzzle,
        grid=grid,
        clues=tuple(sorted([*puzzle.clues, *shape.facts], key=lambda clue: clue.passage.span)),
        lists=_sorted(one for one in (*puzzle.lists, *stated) if one.span[1] not in facts),
        ignored=tuple(one for one in puzzle.ignored if one.span[1] not in facts),
        questions=tuple(question for question in puzzle.questions if question not in unanswerable),
        unread=(*puzzle.unread, *(Unread(one.passage, _UNNUMBERED, narrows=True) for one in unanswerable)),
        assumptions=(*puzzle.assumptions, *map(Assumption, (*shape.assumptions, *guesses, *_turning(grid)))),
        doubts=(*puzzle.doubts, *(Unread(outline.opening.passage(outline.scene.text), one) for one in guesses)),
    )


def _sorted(passages: Iterable[Passage]) -> tuple[Passage, ...]:
    return tuple(sorted(passages, key=lambda passage: passage.span))


def _names_a_seat(question: Question, shape: Shape) -> bool:
    """Whether its answer would hang on which way round the solution happens to be turned."""
    places = {*shape.along.names, *(shape.across.names if shape.across else ())}
    own = {category.name for category in (shape.along, shape.across) if category}
    return bool(shape.layout.turn) and any(
        value.category in own and (shape.layout.is_ring or candidate.label in places)
        for candidate in question.candidates
        for value in mentioned(candidate.relation)
    )


def _turning(grid: Grid) -> Iterator[str]:
    if grid.layout and grid.layout.turn:
        first = grid.landmark.name
        if grid.layout.is_ring:
            yield f"Turning the table gives no other solution, so the seats are numbered clockwise from {first}'s."
        else:
            yield f"Turning the two sides end for end gives no other solution, so {first} is put on the first."
