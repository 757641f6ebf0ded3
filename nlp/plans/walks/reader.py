"""From the sentences of a text to a walk."""

from collections.abc import Set

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.coverage import Domain, body, refuse_unread
from cluework.nlp.plans.discourse import Discourse
from cluework.nlp.plans.walks.bans import find_banned, restrict
from cluework.nlp.plans.walks.chunking import WALKS, chunk_walk
from cluework.nlp.plans.walks.effects import MONEY, Effect, find_moves
from cluework.nlp.plans.walks.ends import find_amounts, find_places
from cluework.nlp.plans.walks.places import Location, find_map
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
_DOMAIN = Domain(
    topic="Dir Part Every Unit Line Corner Label move may must gain lose Change debt start goal back Sum",
    aim="goal",
    effects="gain lose Transfer",
    stakes=frozenset(MONEY.split("|")) | {"each", "every", "per"},
    plain="Part Unit street lines map move start goal from to back Count Axis",
    stock=vocabulary(
        f"{MONEY.replace('|', ' ')} adjacent neighbouring neighboring next direction depend change affect carry value"
        " pass visit cross own home hotel work school office journey trip tour amount hold way"
    ),
)


def may_be_walk(keys: Set[str]) -> bool:
    return not (keys.isdisjoint(_MAP_WORDS) or keys.isdisjoint(_ALONG) or keys.isdisjoint(_ACROSS))


def read_walk(document: Document) -> Puzzle | None:
    """None unless directions do something to an amount, on a map."""
    discourse = Discourse(document, chunk_walk(document), WALKS.grammar)
    changed = {way for effect in discourse.facts(Effect) if isinstance(effect.change, Change) for way in effect.ways}
    if len(changed) < 2 or not discourse.find(Size, Location):
        return None
    for parsed in discourse:
        if parsed.strays and parsed.found:
            parsed.refuse_chunk(parsed.strays[0])
    walk = _walk(discourse)
    middle = set(body(discourse.sentences))
    for parsed in discourse:
        refuse_unread(parsed, parsed.strays, {parsed.clauses[f.start] for f in parsed.found}, parsed in middle, _DOMAIN)
    return discourse.puzzle("walk", WalkTask(walk) if walk else None)


def _walk(discourse: Discourse) -> Walk | None:
    banned = find_banned(discourse)
    moves = find_moves(discourse, {action.name for action in banned})
    if streets := find_map(discourse):
        discourse.request.limits.check("intersections", streets.rows * streets.columns)
    places, amounts = streets and find_places(discourse, streets), find_amounts(discourse)
    if not (streets and places and amounts):
        return None
    return restrict(Walk(streets.rows, streets.columns, *places, *amounts, moves), banned, discourse)
