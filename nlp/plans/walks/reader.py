"""From the sentences of a text to a walk."""

from collections.abc import Set

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.coverage import refuse_unread
from cluework.nlp.plans.discourse import Discourse
from cluework.nlp.plans.walks.bans import find_banned, restrict
from cluework.nlp.plans.walks.chunking import WALKS, chunk_walk
from cluework.nlp.plans.walks.closures import Closure, close
from cluework.nlp.plans.walks.coverage import WalkDomain, refuse_second_currency
from cluework.nlp.plans.walks.effects import Effect, find_moves
from cluework.nlp.plans.walks.ends import find_amounts, find_places
from cluework.nlp.plans.walks.places import Location, find_map
from cluework.nlp.plans.walks.questions import read_questions, step_question
from cluework.nlp.plans.walks.size import Size
from cluework.nlp.text.document import Document
from cluework.solver.plans.tasks import WalkTask
from cluework.solver.plans.walk import Change, Walk
from cluework.solver.puzzle import Puzzle

_SUFFIXES = ("", "ward", "wards", "bound", "erly")
_ACROSS = frozenset(way + suffix for way in ("east", "west", "right", "left") for suffix in _SUFFIXES)
_ALONG = frozenset(way + suffix for way in ("north", "south", "up", "down") for suffix in _SUFFIXES)
_MAP_WORDS = vocabulary(
    "block blocks grid intersection intersections junction junctions crossroads corner corners lattice cell cells"
    " square squares board streets map"
)


def may_be_walk(keys: Set[str]) -> bool:
    return not (keys.isdisjoint(_MAP_WORDS) or keys.isdisjoint(_ALONG) or keys.isdisjoint(_ACROSS))


def read_walk(document: Document) -> Puzzle | None:
    """The text as a walk; None unless directions do something to an amount, on a map."""
    discourse = Discourse(document, chunk_walk(document), WALKS.grammar, step_question)
    changed = {way for effect in discourse.facts(Effect) if isinstance(effect.change, Change) for way in effect.ways}
    if len(changed) < 2 or not discourse.find(Size, Location):
        return None
    for parsed in discourse:
        if parsed.strays and parsed.found:
            parsed.refuse_chunk(parsed.strays[0])
    walk = _walk(discourse)
    refuse_second_currency(discourse)
    refuse_unread(discourse.sentences, WalkDomain(discourse))
    read_questions(discourse)
    return discourse.puzzle("walk", WalkTask(walk, questions=discourse.queries) if walk else None)


def _walk(discourse: Discourse) -> Walk | None:
    banned = find_banned(discourse)
    moves = find_moves(discourse, {action.name for action in banned})
    if streets := find_map(discourse, [place for closure in discourse.facts(Closure) for place in closure.locations]):
        discourse.request.limits.check("intersections", streets.rows * streets.columns)
    places, amounts = streets and find_places(discourse, streets), find_amounts(discourse)
    if not (streets and places and amounts):
        return None
    walk = Walk(streets.rows, streets.columns, *places, *amounts, moves)
    return close(restrict(walk, banned, discourse), streets, discourse)
