"""A document to the ways in which it can be taken, likeliest first."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from cluework.nlp.grammar.clues import find_mentions
from cluework.nlp.grammar.logic_words import logic_of, tag_logic
from cluework.nlp.grammar.puzzle import assemble
from cluework.nlp.grammar.shapes.puzzle import settings_with_shapes
from cluework.nlp.plans.puzzle import read_plan
from cluework.nlp.setting.model import Setting
from cluework.nlp.setting.roles import Role, is_instruction
from cluework.nlp.speech.puzzle import read_liars
from cluework.nlp.text.asides import EXAMPLE, without_asides
from cluework.nlp.text.document import Document
from cluework.nlp.text.sentences import passage_of
from cluework.solver.puzzle import Ignored, Proposal, Puzzle, Unread

_PATIENCE = 10  # settings read, times the passages that even the best of them leaves unread
# Where even the likeliest setting costs so much and fails, no other is tried: by whether the story counts the rows.
_POOR = {True: 5.0, False: 2.5}


def propose(document: Document) -> Iterator[Proposal]:
    """At least one. A walk, a crossing or a puzzle of liars has just that; a grid has one for each setting."""
    whole, (document, asides) = document, without_asides(document)
    # A crossing may state a rule after "for example", so its reader tells the examples apart itself.
    with_examples, others = without_asides(whole, keep=EXAMPLE) if asides else (document, asides)
    if plan := read_plan(with_examples):
        yield Proposal(lambda: _with_asides(plan, others))
        return
    if puzzle := read_liars(document):
        yield Proposal(lambda: _with_asides(puzzle, asides))
        return
    for sentence in document.sentences:
        document.request.deadline.check()
        tag_logic(sentence.words, logic_of(sentence))
    shortfalls: list[float] = []  # of each setting that was read: how many passages it left unread

    def read(setting: Setting, complete: Callable[[Puzzle], Puzzle]) -> Puzzle:
        found = _read_grid(document, setting, complete, asides)
        shortfalls.append(len(found.unread) if found.clues else math.inf)
        return found

    def read_regrouped(make: Callable[[], Setting], complete: Callable[[Puzzle], Puzzle]) -> Puzzle:
        return _read_grid(replace(document, spans={}), make(), complete, asides)

    for setting, complete in settings_with_shapes(document):
        close = tuple(Proposal(partial(read_regrouped, make, complete)) for make in setting.regroupings)
        proposal = Proposal(cache(partial(read, setting, complete)), setting.features, setting.cost, close)
        if not (setting.must_read_all and _falls_short(proposal.read())):
            yield proposal
        setting.falls_short = any(one.is_set_out for one in setting.listings) and bool(proposal.read().unread)
        had_its_chance = len(shortfalls) > 1 or (shortfalls and setting.cost > _POOR[setting.is_counted])
        if had_its_chance and len(shortfalls) * min(shortfalls) >= _PATIENCE:
            return


def _falls_short(puzzle: Puzzle) -> bool:
    return bool(puzzle.unread) or any(clue.misgiving for clue in puzzle.clues)


def _with_asides(puzzle: Puzzle, asides: Sequence[Ignored]) -> Puzzle:
    return replace(puzzle, ignored=tuple(sorted([*puzzle.ignored, *asides], key=lambda passage: passage.span)))


def _read_grid(
    document: Document, setting: Setting, complete: Callable[[Puzzle], Puzzle], asides: Sequence[Ignored]
) -> Puzzle:
    mentions = find_mentions(list(setting.roles), setting, document.request.deadline)
    spans = ((s.words[one.start : one.end], one.value.category) for s, some in mentions.items() for one in some)
    document.spans.setdefault("mentions", spans)
    asks = any(role is Role.QUESTION or is_instruction(sentence.words) for sentence, role in setting.roles.items())
    puzzle = complete(assemble(setting, mentions, document.request))
    if puzzle.grid and not puzzle.grid.full_categories:
        whole = passage_of(document.words, document.request.text)
        puzzle = Puzzle(unread=(Unread(whole, f"No list names all {puzzle.grid.size} rows. List the categories."),))
    return _with_asides(replace(puzzle, asks=asks), asides)
