"""A document to the ways in which it can be taken, likeliest first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from cluework.nlp.grammar.clues import find_mentions
from cluework.nlp.grammar.logic_words import tag_logic
from cluework.nlp.grammar.puzzle import assemble
from cluework.nlp.plans.puzzle import read_plan
from cluework.nlp.setting.model import Setting
from cluework.nlp.setting.proposals import propose_settings
from cluework.nlp.setting.roles import Role, is_instruction
from cluework.nlp.speech.puzzle import read_liars
from cluework.nlp.text.asides import without_asides
from cluework.nlp.text.document import Document
from cluework.solver.puzzle import Ignored, Proposal, Puzzle


def propose(document: Document) -> Iterator[Proposal]:
    """At least one. A walk, a crossing or a puzzle of liars has just that; a grid has one for each setting."""
    document, asides = without_asides(document)
    if puzzle := read_plan(document) or read_liars(document):
        yield Proposal(lambda: _with_asides(puzzle, asides))
        return
    for sentence in document.sentences:
        document.request.deadline.check()
        tag_logic(sentence.words)
    for setting in propose_settings(document):
        yield Proposal(cache(partial(_read_grid, document, setting, asides)), setting.features, setting.cost)


def _with_asides(puzzle: Puzzle, asides: Sequence[Ignored]) -> Puzzle:
    return replace(puzzle, ignored=tuple(sorted([*puzzle.ignored, *asides], key=lambda passage: passage.span)))


def _read_grid(document: Document, setting: Setting, asides: Sequence[Ignored]) -> Puzzle:
    mentions = find_mentions(list(setting.roles), setting, document.request.deadline)
    spans = ((s.words[one.start : one.end], one.value.category) for s, some in mentions.items() for one in some)
    document.spans.setdefault("mentions", spans)
    asks = any(role is Role.QUESTION or is_instruction(sentence.words) for sentence, role in setting.roles.items())
    return _with_asides(replace(assemble(setting, mentions, document.request), asks=asks), asides)
