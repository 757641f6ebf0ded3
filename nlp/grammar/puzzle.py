"""Put a grid puzzle together from its sentences, with all that stands against it as a whole."""

from collections.abc import Sequence
from dataclasses import replace

from cluework.nlp.grammar.assembly import Assembly
from cluework.nlp.grammar.bearings import winner_among_the_eliminated
from cluework.nlp.grammar.clues import Mentions
from cluework.nlp.grammar.constructions.kinship import second_pairing
from cluework.nlp.grammar.scale_choice import Scales
from cluework.nlp.grammar.sparse_scales import with_sparse_scales
from cluework.nlp.setting.contests import other_occasions
from cluework.nlp.setting.model import Setting
from cluework.nlp.setting.omissions import longer_line, omission, short_lists, unlinked_people, unlisted_names
from cluework.nlp.setting.premises import unsettles, vouches_for_the_clues
from cluework.nlp.setting.roles import Role, is_practical
from cluework.nlp.setting.scene import counted_rows
from cluework.nlp.text.chatter import is_a_message
from cluework.nlp.text.document import Request
from cluework.nlp.text.sentences import Sentence, passage_of
from cluework.solver.grid import Grid
from cluework.solver.puzzle import Passage, Puzzle, Unread
from cluework.solver.relations import TRUE, And, Distinct, Relation, Same

_NO_CATEGORIES = "No categories were found, in lists or in the clues. List them, as in `Pets: cat, dog, fish`."
_FEW_CELLS = 8  # to fill; three rows with three more categories often have a clue to spare


def _no_puzzle(sentences: Sequence[Sentence], text: str, culprit: int = 0, reason: str = _NO_CATEGORIES) -> Puzzle:
    if not sentences:
        return Puzzle(unread=(Unread(Passage(text, (0, len(text))), "The text is empty."),))
    passages = [sentence.passage(text) for sentence in sentences]
    return Puzzle(unread=(Unread(passages.pop(culprit), reason),), ignored=tuple(passages))


def _is_puzzle(assembly: Assembly, setting: Setting) -> bool:
    """Any prose can be cut into categories. A puzzle also has something to deduce, or asks about its values."""
    relations = [clue.readings[0].relation for clue in assembly.clues if clue.readings[0].relation != TRUE]
    if not relations or all(listing.is_sketchy(setting.size) for listing in setting.listings):
        return False
    needs_thought = not all(map(_only_pairs, relations)) and (
        setting.is_counted or len(relations) > len(assembly.unread)
    )
    asks = bool(assembly.questions) and (setting.is_counted or not setting.has_guesses)
    return asks or needs_thought or (setting.is_counted and not assembly.unread)


def _was_to_spare(unread: Unread, setting: Setting, mentions: Mentions, grid: Grid) -> bool:
    """Whether one solution without this passage can be trusted, where no lists are set out."""
    span, inferred = range(*unread.passage.span), [one for one in setting.listings if one.inferred]
    if unread.passage.text.endswith("?"):
        return True
    is_uncounted = len(inferred) == len(setting.listings) and not setting.is_counted
    if is_uncounted or setting.has_guesses or any(at in span for at in unlisted_names(setting, mentions)):
        return False  # It may name more rows, or other values.
    if unread.is_chatter:
        return True
    named = sum(sentence.words[one.start].start in span for sentence, found in mentions.items() for one in found)
    names_values = named + any(one.ordered for one in grid.categories) > 1 and named > 0
    # A small puzzle has few clues to spare, so one solution without this one suggests that another was misread.
    has_few_cells = setting.size * (len(grid.categories) - 1) <= _FEW_CELLS
    return not (names_values and has_few_cells) and all(len(one.items) in (1, setting.size) for one in inferred)


def _is_announced(scales: Scales) -> bool:
    """Whether the text counts its rows, numbers its clues or tells of an order. A riddle too may rank a few things."""
    return scales.is_announced or any(one.in_list or counted_rows(one) for one in scales.cast.setting.roles)


def _doubts_of_a_tale(tale: Sequence[Passage]) -> tuple[Unread, ...]:
    """Whoever wraps a puzzle in a story has mostly checked it, so a missing clue is likelier to be in the story."""
    return tuple(Unread(one, "It was taken for story, and may hold a clue.") for one in tale if len(tale) > 1)


def _only_pairs(relation: Relation) -> bool:
    return isinstance(relation, Same) or (isinstance(relation, And) and all(map(_only_pairs, relation.relations)))


def assemble(setting: Setting, mentions: Mentions, request: Request) -> Puzzle:
    text, roles, sentences = request.text, setting.roles, list(setting.roles)
    if not setting.listings or setting.size < 2 or setting.is_baseless or setting.repeats_a_name:
        return _no_puzzle(sentences, text)
    assembly = Assembly(setting, roles, mentions, request)
    askings = list(assembly.read_statements())
    assembly.read_orders()
    is_only = sum(one.sentence.asks for one in askings) < 2 and not request.has_further_questions
    for asking in askings:
        assembly.read_question(asking, is_only)
    reader, read = assembly.reader, {clue.passage.span[0] for clue in assembly.clues}
    places = setting.size if reader.scales.line.category in reader.used_scales else 0
    for at, sentence in enumerate(sentences):
        is_passed_over = sentence.words[0].start not in read and roles[sentence] is not Role.COMMENTARY
        is_passed_over = is_passed_over and not vouches_for_the_clues(sentence)
        if is_passed_over and not (setting.shape and sentence.asks) and (reason := unsettles(sentence, places)):
            return _no_puzzle(sentences, text, at, reason)
    grid = reader.grid()
    if grid is None or len(grid.categories) < 2:
        return _no_puzzle(sentences, text)
    unread = assembly.unread + reader.findings.left_out
    is_unlisted = all(listing.inferred for listing in setting.listings)
    is_set_out = request.categories is not None or any(listing.is_set_out for listing in setting.listings)
    if (is_unlisted and not _is_puzzle(assembly, setting)) or not (assembly.clues or is_set_out or unread):
        return _no_puzzle(sentences, text)
    said = [clue.readings[0].relation for clue in assembly.clues]
    is_a_notice = is_practical(roles) and all(isinstance(one, Same | Distinct) for one in said)
    mostly_tells = sum(not _only_pairs(one) for one in said) < 2
    if request.categories is None and (is_a_notice or (mostly_tells and is_a_message(sentences))):
        return _no_puzzle(sentences, text, reason="It reads as a message, and asks nothing. Add a question.")
    if unread and not is_set_out:
        unread = [one if _was_to_spare(one, setting, mentions, grid) else replace(one, narrows=False) for one in unread]
    if len(grid.categories) == 2 and not (is_set_out or assembly.questions or _is_announced(reader.scales)):
        unread = [replace(one, narrows=False) if one.passage.text.endswith("?") else one for one in unread]
    if request.categories is None and (lacking := omission(setting, mentions, len(grid.categories), not unread)):
        unread.append(Unread(passage_of(lacking[0], text), f"{lacking[1]} List the categories."))
    if not (is_set_out or assembly.questions):
        unread += short_lists(setting, text)
    if places and reader.scales.line.category in reader.scales.implied and not (is_set_out or setting.is_shaped):
        longer = {one.passage: one for one in longer_line(setting, text)}
        unread = [*(one for one in unread if one.passage not in longer), *longer.values()]
    if sum(one.ordered for one in grid.categories) == 1:
        unread += other_occasions(setting, text)
    unread += unlinked_people(setting, assembly.clues, text)
    if places and (winner := winner_among_the_eliminated([*reader.cast.clues, *(x.sentence for x in askings)])):
        unread.append(
            Unread(winner.passage(text), "The winner is the last to go out, and the two orders are mixed up.")
        )
    unread += second_pairing(reader.cast, text)
    puzzle = Puzzle(
        grid=grid,
        clues=tuple(assembly.clues),
        questions=tuple(assembly.questions),
        lists=tuple(sentence.passage(text) for sentence in sentences if sentence in setting.lists),
        unread=tuple(sorted(unread, key=lambda one: one.passage.span)),
        ignored=tuple(sorted(assembly.ignored, key=lambda passage: passage.span)),
        assumptions=tuple(setting.assumptions),
        doubts=(*assembly.doubts, *reader.doubts()) or _doubts_of_a_tale(assembly.tale),
        is_set_out=is_set_out,
        has_story=bool(assembly.tale),
        unsound=frozenset(listing.name for listing in setting.listings if listing.is_unsound),
    )
    return with_sparse_scales(puzzle, reader.scales, text)
