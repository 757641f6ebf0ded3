"""Recognise a puzzle of truth-tellers and liars, and read it."""

from collections.abc import Iterator
from dataclasses import replace

from cluework.nlp.english.saying import SAYINGS
from cluework.nlp.speech.assembly import Reader
from cluework.nlp.speech.cast.headcount import check_given
from cluework.nlp.speech.cast.model import member_of
from cluework.nlp.speech.dialogue.statements import count_statements
from cluework.nlp.speech.findings import WITHHELD
from cluework.nlp.speech.play import SIGNALS, Play, find_play, may_be_liars
from cluework.nlp.speech.scene import Scene
from cluework.nlp.speech.secrets import find_secret
from cluework.nlp.speech.secrets.deeds import speaks_of_guilt
from cluework.nlp.speech.stage import Stage, bare_stage, listed_stage, ordered_stage
from cluework.nlp.text.document import Document, Request
from cluework.nlp.text.sentences import passage_of
from cluework.nlp.text.words import has_a, has_key
from cluework.solver.puzzle import Puzzle, Unread

_NO_STATEMENT = 'It is about truth-tellers and liars, but no statement was found. Write each as: Ann says, "...".'


def read_liars(document: Document) -> Puzzle | None:
    """The text as a puzzle of liars, staged in the way that leaves least unread; None if it is of another kind."""
    best: tuple[Play, Puzzle] | None = None
    for play, puzzle in _attempts(document) if may_be_liars(document) else ():
        if best is None or _shortfall(puzzle) < _shortfall(best[1]):
            best = play, puzzle
        if not puzzle.unread:
            break
    if best is None:
        return None
    play, puzzle = best
    if document.request.categories and puzzle.grid:
        check_given(document.request.categories, play.cast, puzzle.grid)
    by_end = {word.end: word for word in document.words}
    mentions = ((word, member_of(word)) for each in play.stretches for word in each.words if word.end > word.start)
    document.spans["cast"] = (([word, by_end.get(word.end, word)], one.label) for word, one in mentions if one)
    return puzzle


def _shortfall(puzzle: Puzzle) -> tuple[bool, int, int]:
    unread = [one for one in puzzle.unread if one.reason != WITHHELD]
    return puzzle.grid is None, sum(not one.narrows for one in unread), len(unread)


def _attempts(document: Document) -> Iterator[tuple[Play, Puzzle]]:
    play = find_play(document, listed=False)
    if play and len(play.script.turns) < 2 and (listed := find_play(document, listed=True)):
        yield from _stagings(listed, document)
    if play:
        yield from _stagings(play, document)


def _stagings(play: Play, document: Document) -> Iterator[tuple[Play, Puzzle]]:
    """With traits alone; then with the cast in some order; then with the categories of a grid."""
    request, stated = document.request, play.states_its_rules
    if not _may_be_read(play, request):
        return
    if not play.script.turns:
        whole = passage_of([play.stretches[0].words[0], play.stretches[-1].words[-1]], request.text)
        yield play, Puzzle("liars", unread=(Unread(whole, _NO_STATEMENT),))
        return
    count_statements(play.script, bool(play.roles.honesty))
    reader = _reader(play, bare_stage(play, request), request)
    if stated or 2 * reader.understood >= len(play.script.turns):
        request.limits.check("sentence_words", play.longest)
        yield play, reader.puzzle()
    for staged in (ordered_stage, listed_stage) if stated and reader.falls_short else ():
        if stage := staged(play, document):
            puzzle = _reader(play, stage, request).puzzle()
            if stage.reader.used_scales.keys() - {stage.anchor.name} or stage.anchor.scale:
                yield play, puzzle


def _may_be_read(play: Play, request: Request) -> bool:
    """Limits are checked only once the text is known to be of this kind. What is past them is not looked at."""
    limits, turns, stated = request.limits, play.script.turns, play.states_its_rules
    if stated:
        limits.check("sentence_words", play.longest)
    if stated or sum(has_key(turn.words, SIGNALS) for turn in turns) > len(turns) / 2:
        limits.check("speakers", len(play.cast.members))
        limits.check("clues", len(turns))
        return True
    return 0 < len(turns) <= limits.clues and len(play.cast.members) <= limits.speakers


def _reader(play: Play, stage: Stage, request: Request) -> Reader:
    script, cast = play.script, play.cast
    said = [words for turn in script.turns for words in (*turn.statements, turn.prompt or [])]
    told = [part.words for part in script.narration]
    roles = replace(play.roles, honesty=dict(play.roles.honesty))
    secret = find_secret(told, said, roles, cast)
    if secret and stage.has_grid and not (speaks_of_guilt([*told, *said]) if secret.deed else secret.of_things):
        secret = None  # What seemed to be one is said of the grid.
    of_sayings = any(member.noun in SAYINGS for member in cast.members) or any(has_a(words, SAYINGS) for words in said)
    always = any(has_key(words, ("always",)) for words in told)
    if roles.honesty or not (secret or of_sayings or stage.has_grid or (script.each_makes > 1 and not always)):
        roles.complete()
    return Reader(Scene(cast, stage, roles, secret, script.statement_counts()), play, request)
