"""Read a text by its shape, and decline it where a shape is stated and not understood."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, pairwise, product

from cluework.nlp.english.closed_class import FUNCTION_WORDS, NEGATORS, ORDINALS, PERSON_NOUNS
from cluework.nlp.english.lexicon import vocabulary, word_pairs
from cluework.nlp.grammar.logic_words import tag_logic
from cluework.nlp.grammar.shapes.grids import laid_out, shared_out, with_holdings
from cluework.nlp.grammar.shapes.words import tag_shape_terms
from cluework.nlp.setting.model import Setting
from cluework.nlp.setting.proposals import propose_settings
from cluework.nlp.setting.roles import is_instruction
from cluework.nlp.setting.shapes.details import FACING, PLACE_NOUNS, SEATING, VACANT
from cluework.nlp.setting.shapes.finding import find_outline
from cluework.nlp.setting.shapes.outline import Outline
from cluework.nlp.text.chatter import is_chatter
from cluework.nlp.text.document import Document
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.words import number_of, singular
from cluework.solver.puzzle import Passage, Puzzle, Unread
from cluework.solver.shapes import scales

# A passage with one of these may say that the places lie otherwise than was understood.
_SHAPING = (FACING | VACANT) | vocabulary(
    "opposite across diagonal diagonally clockwise anticlockwise counterclockwise corner corners tied ties inward"
    " outward"
)
_ALSO_SHAPING = vocabulary("except sides ends concentric inner outer tables circles rows columns perspective viewed")
_OF_TWO_PLACES = vocabulary("opposite across alternate alternately alternating")  # of a clue, which can only narrow
_OF_A_LINE = PLACE_NOUNS | vocabulary("row line bench queue gap shelf tier")
_OF_SEATING = SEATING | vocabulary("seat chair stool place position direction left right back way viewpoint")
_OF_SEATING |= vocabulary("join joined joining")
_OF_ANY_SEATING = (FUNCTION_WORDS - NEGATORS - {"too", "also", "another"}).union(
    SEATING, PLACE_NOUNS, PERSON_NOUNS, vocabulary("different separate own single exactly table no same family row")
)
_FACING_THE_READER = frozenset(product(FACING, ("you", "us", "me")))
_OWN_HANDS = frozenset(product(("'s", "his", "her"), ("left", "right")))
_VIEWPOINT = re.compile(r"\b(seen|viewed|looking)\s+from\b|\bof\s+view\b", re.IGNORECASE)
_AXES = re.compile(r"(?i)\b(?:((?:left|right|east|west) of)|above|below|behind|(?:north|south|on top|in front) of) \w")
_SIDE_BY_SIDE = word_pairs("by side, in line")
_UNEVEN = vocabulary("some more fewer spare extra")
_HOLDS = frozenset(product(("bench", "row", "sofa", "shelf"), ("seats", "holds", "fits")))
_NOT_ALL = word_pairs("not all, not every, not each")
# Whatever stands at, round or in one of these is in a line only if the text has some word of a line.
_NO_LINES = vocabulary(
    "table poker surround encircle around round loop circuit ring bracelet necklace wheel dial pyramid triangle bunk"
)
_SIGNS_OF_A_LINE = vocabulary(
    "row line queue bench side end leftmost rightmost far middle centre center front order number position place race"
    " last win before"
).union(ORDINALS)
_NOT_UNDERSTOOD = "It says how the places lie, in a way that is not understood."
_NOT_AS_GIVEN = (
    "The text lays out or shares its values, and the categories that were given do not fit that. Leave them out."
)


def settings_with_shapes(document: Document) -> Iterator[tuple[Setting, Callable[[Puzzle], Puzzle]]]:
    """Each setting, likeliest first, and what completes the puzzle that is read under it."""
    outline, is_understood = find_outline(document), False
    if outline:
        for setting in _fitting(outline, document):
            is_understood = True
            yield setting, partial(_completed, setting, outline)
    for setting in () if is_understood else propose_settings(document):
        if outline and not outline.reader and document.request.categories is not None:
            yield setting, lambda _: _declined(outline, outline.opening.passage(outline.scene.text), _NOT_AS_GIVEN)
        else:
            yield setting, partial(_guarded, setting, outline if outline and outline.is_stated else None)


def _fitting(outline: Outline, document: Document) -> Iterator[Setting]:
    document = replace(document, sentences=list(filter(None, outline.remains.values())))
    for sentence in document.sentences:
        tag_logic(sentence.words)
        tag_shape_terms(sentence.words, outline.known, outline.reader is not None)
    size, known = outline.rows, outline.known
    if size is None and outline.room and not next(propose_settings(document, None, known)).is_counted:
        size = outline.room
    settings: Iterable[Setting] = propose_settings(document, size, known)
    if document.request.categories is not None:
        settings = filter(None, map(outline.with_given, settings))
    return islice(filter(None, map(outline.fitted, settings)), 1 if outline.draft else None)


def _inside(passages: Iterable[Passage], sentences: Iterable[Sentence], keys: frozenset[str]) -> list[Passage]:
    """The passages that have any of the words."""
    starts = [
        word.start for one in sentences if not keys.isdisjoint(one.keys) for word in one.words if word.key in keys
    ]
    return [passage for passage in passages if any(passage.span[0] <= start < passage.span[1] for start in starts)]


def _declined(outline: Outline, culprit: Passage, reason: str = _NOT_UNDERSTOOD) -> Puzzle:
    passages = [sentence.passage(outline.scene.text) for sentence in outline.scene.sentences]
    whole = next(one for one in passages if culprit.span[0] < one.span[1])
    return Puzzle(unread=(Unread(whole, reason),), ignored=tuple(one for one in passages if one is not whole))


def _uses_places(puzzle: Puzzle, setting: Setting) -> bool:
    """Whether the grid has a line of places, listed or implied."""
    for category in puzzle.grid.categories if puzzle.grid else ():
        listing = setting.by_name.get(category.name)
        if (listing.scale and listing.scale.is_place) if listing else not category.name.endswith(" rank"):
            return True
    return False


def _doubts_the_line(sentence: Sentence, size: int) -> bool:
    """Whether it says of the places more than that there is one for each: that some are not taken, or how they join."""
    keys, nouns = set(sentence.keys), {singular(word) for word in sentence.words}
    if {"aisle", "between"} <= keys:
        return True
    if not nouns & _OF_A_LINE and _SIDE_BY_SIDE.isdisjoint(pairwise(sentence.keys)):
        return False
    if {("ends", "meet"), ("room", "for")} & set(pairwise(sentence.keys)) or "gap" in nouns:
        return NEGATORS.isdisjoint(keys)
    seated = (number_of(word) for at, word in enumerate(sentence.words) if tuple(sentence.keys[at - 2 : at]) in _HOLDS)
    counted = (at for at, key in enumerate(sentence.keys) if at and key in ("shelves", "rows", "tiers"))
    lanes = (number_of(sentence.words[at - 1]) for at in counted if sentence.keys[at + 1 : at + 3] != ["of", "a"])
    if any(number not in (None, size) for number in (*seated, *lanes)):
        return True
    places = [at for at, word in enumerate(sentence.words) if singular(word) in _OF_A_LINE]
    is_uneven = any(_UNEVEN.intersection(sentence.keys[max(0, at - 2) : at]) for at in places)
    is_unused = any(sentence.keys[at - 1] == "one" and "not" in sentence.keys[at : at + 4] for at in places)
    is_uneven = is_uneven or (sentence.keys[0] == "two" and "share" in keys)
    is_denied = not _NOT_ALL.isdisjoint(pairwise(sentence.keys))
    return (is_denied or is_uneven or is_unused) and keys.isdisjoint(("no", "none", "nobody"))


def _may_be_no_line(sentence: Sentence, setting: Setting) -> bool:
    """Whether it puts them at a table, round a pond or the like, and nothing in the text speaks of a line."""
    if _NO_LINES.isdisjoint(sentence.lemmas) or any(one.scale and one.scale.is_place for one in setting.listings):
        return False
    return not any(
        _SIGNS_OF_A_LINE & {*one.keys, *one.lemmas} or ("left", "to") in pairwise(one.keys) for one in setting.roles
    )


def _turns_the_line(sentence: Sentence, setting: Setting) -> bool:
    """Whether they face the reader, and a clue speaks of their own left or right, which is then not the reader's."""
    if _FACING_THE_READER.isdisjoint(pairwise(sentence.keys)):
        return False
    return any(not _OWN_HANDS.isdisjoint(pairwise(one.keys)) for one in setting.roles)


def _off_the_line(puzzle: Puzzle) -> Iterator[Passage]:
    """The clues that cross the way that an order's first clue goes: "above" or "behind", after "left of"."""
    axes: dict[str, set[int | None]] = {}
    for clue in puzzle.clues:
        ways = {match.lastindex for match in _AXES.finditer(clue.passage.text)}
        orders = set(scales(clue.readings[0].relation)) if ways else set()
        if len(ways) == len(orders) == 1 and ways != axes.setdefault(orders.pop(), ways):
            yield clue.passage


def _guarded(setting: Setting, outline: Outline | None, puzzle: Puzzle) -> Puzzle:
    """No clue is read as of a line where the text states another shape, or has a sentence that may."""
    left = (*puzzle.ignored, *puzzle.lists, *(one.passage for one in puzzle.unread))
    passed_over = {passage.span[1]: passage for passage in left}
    story = (one for one in setting.roles if one.words[-1].end in passed_over and not one.asks)
    doubting = (
        one
        for one in story
        if _doubts_the_line(one, setting.size) or _may_be_no_line(one, setting) or _turns_the_line(one, setting)
    )
    unsettling = [passed_over[one.words[-1].end] for one in doubting]
    unsettling += [one.passage for one in puzzle.questions if _VIEWPOINT.search(one.passage.text)]
    unsettling += () if setting.shape else _off_the_line(puzzle)
    if not ((outline or puzzle.unread or unsettling) and _uses_places(puzzle, setting)):
        return puzzle
    if outline:
        return _declined(outline, outline.opening.passage(outline.scene.text))
    statements = [sentence for sentence in setting.roles if not sentence.asks]
    shaping = _inside([one.passage for one in puzzle.unread], statements, _SHAPING)
    unread = [replace(one, narrows=False) if one.passage in shaping else one for one in puzzle.unread]
    return _with_unread(replace(puzzle, unread=tuple(unread)), unsettling)


def _with_unread(puzzle: Puzzle, unsettling: Sequence[Passage]) -> Puzzle:
    unread = (one for one in puzzle.unread if one.passage not in unsettling)
    return replace(
        puzzle,
        unread=(*unread, *(Unread(one, _NOT_UNDERSTOOD) for one in unsettling)),
        ignored=tuple(one for one in puzzle.ignored if one not in unsettling),
        questions=tuple(one for one in puzzle.questions if one.passage not in unsettling),
    )


def _may_move_them(puzzle: Puzzle, statements: Iterable[Sentence], outline: Outline) -> Iterator[Passage]:
    """Story that follows the shape and speaks of seats or directions: "everybody then moves one place"."""
    ignored = {passage.span[1]: passage for passage in puzzle.ignored}
    for sentence in statements:
        words, last = sentence.words, sentence.words[-1]
        if last.end in ignored and last.start > outline.opening.words[-1].start and last.key != ":":
            told = {singular(word) for word in words if word.key.isalpha() and not number_of(word)}
            if told & _OF_SEATING and not (told <= _OF_ANY_SEATING or is_chatter(words)):
                yield ignored[last.end]


def _completed(setting: Setting, outline: Outline, puzzle: Puzzle) -> Puzzle:
    """The puzzle on the grid of its shape."""
    puzzle, is_placed = _guarded(setting, None, puzzle), outline.reader and _uses_places(puzzle, setting)
    is_placed = is_placed or bool(puzzle.grid and outline.scene.rooms)
    statements = [sentence for sentence in setting.roles if not sentence.asks and not is_instruction(sentence.words)]
    telling = _SHAPING | _ALSO_SHAPING | _OF_TWO_PLACES
    if is_placed and (left_over := _inside((*puzzle.ignored, *puzzle.lists), statements, telling)):
        if _inside(left_over, statements, telling - _OF_TWO_PLACES):
            return _declined(outline, left_over[0])
        puzzle = replace(puzzle, doubts=(*puzzle.doubts, *(Unread(one, _NOT_UNDERSTOOD) for one in left_over)))
    if is_placed:
        puzzle = _with_unread(puzzle, list(_may_move_them(puzzle, statements, outline)))
    if puzzle.grid and outline.pools:
        puzzle = shared_out(puzzle, setting, outline)
    if puzzle.grid and outline.holdings:
        puzzle = with_holdings(puzzle, setting, outline)
    if puzzle.grid and (draft := outline.draft):
        puzzle = replace(puzzle, clues=(*puzzle.clues, outline.scene.fact(draft.rule, draft.relation)))
    if is_placed and setting.shape:
        puzzle = laid_out(puzzle, setting, outline)
    return _as_written(puzzle, outline)


def _as_written(puzzle: Puzzle, outline: Outline) -> Puzzle:
    """With each sentence whole again. One that states the shape and is no clue counts as a list."""
    text = outline.scene.text
    cut = {one: rest for one, rest in outline.remains.items() if not rest or len(rest.words) < len(one.words)}
    wholes = {rest.passage(text).span: one.passage(text) for one, rest in cut.items() if rest}

    def whole(passage: Passage) -> Passage:
        return wholes.get(passage.span, passage)

    clues = sorted((replace(one, passage=whole(one.passage)) for one in puzzle.clues), key=lambda one: one.passage.span)
    stating = [one.passage(text) for one, rest in cut.items() if not rest]
    stating += [whole(one) for one in puzzle.ignored if one.span in wholes]
    ignored = [one for one in puzzle.ignored if one.span not in wholes]
    lists = list(map(whole, puzzle.lists))
    (lists if puzzle.grid else ignored).extend(stating)
    read = {clue.passage.span for clue in clues}
    return replace(
        puzzle,
        clues=tuple(clues),
        questions=tuple(replace(one, passage=whole(one.passage)) for one in puzzle.questions),
        unread=tuple(replace(one, passage=whole(one.passage)) for one in puzzle.unread),
        lists=tuple(sorted((one for one in lists if one.span not in read), key=lambda one: one.span)),
        ignored=tuple(sorted(ignored, key=lambda one: one.span)),
    )
