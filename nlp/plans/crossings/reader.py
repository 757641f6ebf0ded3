"""From the sentences of a text to a crossing."""

import math
from collections.abc import Hashable, Set
from itertools import pairwise

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.coverage import refuse_unread
from cluework.nlp.plans.crossings.cast import Cast
from cluework.nlp.plans.crossings.casting import find_cast
from cluework.nlp.plans.crossings.chunking import chunk_crossing
from cluework.nlp.plans.crossings.conflicts import Conflict, assume_jealousy, conflict_bans, demote_unless_unguarded
from cluework.nlp.plans.crossings.coverage import CrossingDomain, check_mentions
from cluework.nlp.plans.crossings.dangers import Bans, Danger
from cluework.nlp.plans.crossings.language import CROSSINGS
from cluework.nlp.plans.crossings.loads import Boat, Load
from cluework.nlp.plans.crossings.measures import PACE, Limit, Measured, Pace, check_pace, find_scale, read_hours
from cluework.nlp.plans.crossings.outnumbering import Excess, outnumbering_bans
from cluework.nlp.plans.crossings.questions import read_questions, trip_question
from cluework.nlp.plans.crossings.rowing import find_rowers
from cluework.nlp.plans.crossings.scene import BRIDGES, LIGHTS, VESSELS, WATERS
from cluework.nlp.plans.crossings.trips import restrict_trips
from cluework.nlp.plans.discourse import Discourse
from cluework.nlp.plans.sentences import Remark
from cluework.nlp.text.document import Document
from cluework.solver.plans.crossing import Crossing, Traveller
from cluework.solver.plans.tasks import CrossingTask
from cluework.solver.puzzle import Puzzle

_VESSELS, _LIGHTS = (frozenset(words.split("|")) for words in (VESSELS, LIGHTS))
_MEANS = _VESSELS | _LIGHTS | frozenset(BRIDGES.split("|")) | {"boatman", "ferryman"}
_OF_A_LOAD = "vessel bridge inboat atatime cross hold carry"
_OF_LIARS = vocabulary("liar liars truth knave knaves")
_ALL = vocabulary("all everyone everybody everything whole")
_WATERS = frozenset(WATERS.split("|"))
_GOING_OVER = vocabulary("cross crosses crossed crossing crossings across bank shore tunnel")


def may_be_crossing(keys: Set[str]) -> bool:
    over = not keys.isdisjoint(_GOING_OVER) or {"other", "side"} <= keys or not keys.isdisjoint(_WATERS)
    return over and not keys.isdisjoint(_MEANS)


def read_crossing(document: Document) -> Puzzle | None:
    """The text as a crossing; None unless some must cross by a means that takes only a few at a time."""
    discourse = Discourse(document, chunk_crossing(document), CROSSINGS.grammar, trip_question)
    if not _is_crossing(discourse):
        return None
    for found in discourse.find(Conflict):
        demote_unless_unguarded(found)
    read_hours(discourse)
    crossing = _crossing(discourse, find_cast(discourse))
    return discourse.puzzle("crossing", CrossingTask(crossing, questions=discourse.queries) if crossing else None)


def _is_crossing(discourse: Discourse) -> bool:
    """Puzzles of other kinds have boats too: several, or one that decides nothing."""
    keys = set(discourse.keys)
    if not keys.isdisjoint(_OF_LIARS):
        return False
    dangers = [parsed for parsed in discourse if parsed.find(Danger)]
    if any(parsed.has("alone") and parsed.has("leave") and parsed.has("harm not") for parsed in dangers):
        return True
    room = max((_room(fact) for parsed in discourse if parsed.has(_OF_A_LOAD) for fact in parsed.facts), default=0)
    if any(parsed.has("harm alone leave absent present Compare") for parsed in dangers):
        return room >= 1
    if discourse.find(Measured) and keys & _LIGHTS and (room > 1 or PACE in discourse.facts(Remark)):
        return True
    # With a load and no more, a question of who speaks for a grid. Two with a boat for one may be on opposite banks.
    asks_who = any(parsed.chunks and parsed.sentence.keys[0] in ("who", "whose") for parsed in discourse)
    side_by_side = any(pair in (("same", "bank"), ("same", "side")) for pair in pairwise(discourse.keys))
    several_vessels = any(key.endswith("s") and key[:-1] in _VESSELS for key in keys)
    return not (asks_who or several_vessels) and room >= (1 if side_by_side else 2)


def _room(fact: Hashable) -> float:
    if isinstance(fact, Load) and any(who.count or who.general for way in fact.ways for who in way):
        return max(sum(who.count or 1 for who in way) for way in fact.ways)
    return math.inf if isinstance(fact, Limit) and fact.measure.dimension == "weight" else 0


def _crossing(discourse: Discourse, cast: Cast) -> Crossing | None:
    if len(names := cast.names()) < 2:
        discourse.lacks("It is not clear who must cross. List them in one sentence.")
        return None
    for party in cast.parties:
        if not party.measures and party.count:
            brought_in = cast.members(other for other in cast.parties if other.parsed is party.parsed)
            party.parsed.means(f"to cross: {cast.listed(brought_in)}")
    times, weights, trips = (find_scale(discourse, cast, dimension) for dimension in ("duration", "weight", "trips"))
    vessel, on_foot = _vessel(discourse, times.used)
    boat, bans = Boat(discourse, cast), Bans(discourse, cast)
    bans.read(Excess, outnumbering_bans)  # First, as a harm between the same two sides only tells what comes of it.
    bans.read(Conflict, conflict_bans)
    assume_jealousy(bans)
    rowers = find_rowers(discourse, cast, boat.needs_keeper, on_foot, peers=bool(bans.rivals))
    cost = times if times.used else trips
    travellers = map(Traveller, names, (index in rowers for index in range(len(names))), weights.figures, times.figures)
    crossing = Crossing(
        restrict_trips(list(travellers), discourse, cast),
        loads=boat.loads,
        fewest_aboard=boat.fewest,
        most_weight=weights.most,
        bans=bans.all(),
        most_cost=cost.most,
        below_most_cost=cost.strict,
        time_unit=times.unit,
        weight_unit=weights.unit,
        vessel=vessel or "boat",
        on_foot=on_foot or (not vessel and any(parsed.has("bridge") for parsed in discourse)),
    )
    _account_for_sentences(discourse, cast, bans)
    read_questions(discourse, cast, crossing)
    for pace in discourse.find(Pace):
        check_pace(pace)
    if times.used and PACE not in discourse.facts(Remark):
        discourse.assume("Those who cross together go at the pace of the slowest.")
    if discourse.all_read:
        if not (vessel or cast.keepers):
            discourse.lacks("The text names no boat or light that must go back and forth.")
        elif times.used and (trips.most is not None or _counts_trips(discourse)):
            discourse.lacks("Where the travellers have times, it is the time that is kept low, and not the trips.")
        elif gap := _gap(discourse, cast, crossing):
            discourse.lacks(gap)
    return crossing


def _vessel(discourse: Discourse, timed: bool) -> tuple[str | None, bool]:
    """What goes on every trip, and whether that is a light carried on foot."""
    light = next((key for key in discourse.keys if key in _LIGHTS or (key == "light" and timed)), None)
    vessel = next((key for key in discourse.keys if key in _VESSELS), None)
    on_foot = light is not None and (vessel is None or any(parsed.has("bridge") for parsed in discourse))
    return light if on_foot else vessel, on_foot


def _account_for_sentences(discourse: Discourse, cast: Cast, bans: Bans) -> None:
    for parsed in discourse:
        remarks = [found.fact.meaning for found in parsed.find(Remark) if found.fact.meaning]
        for meaning in (*map(bans.in_words, bans.of[parsed]), *remarks):
            parsed.means(meaning)
    refuse_unread(discourse.sentences, CrossingDomain(discourse, cast, bans))
    for parsed in discourse:
        check_mentions(parsed, cast, bans)


def _counts_trips(discourse: Discourse) -> bool:
    questions = [set(parsed.sentence.keys) for parsed in discourse if parsed.sentence.asks and parsed.chunks]
    of_trips = any(keys & {"crossings", "trips"} and keys & {"many", "fewest", "number"} for keys in questions)
    return of_trips and not any(keys & {"time", "minutes", "long", "quickly", "fast"} for keys in questions)


def _gap(discourse: Discourse, cast: Cast, crossing: Crossing) -> str | None:
    """Why the rules that were read cannot be the whole puzzle."""
    weighed = any(traveller.weight for traveller in crossing.travellers)
    if crossing.most_weight is None and (weighed or not crossing.loads):
        if weighed or not crossing.timed or "wide" not in discourse.keys:
            return "The text does not say how much may cross at a time."
        discourse.assume("The way is wide and the text sets no limit, so any number may cross at a time.")
    questions = [parsed for parsed in discourse if parsed.sentence.asks]
    if questions and all(parsed.only_asks for parsed in questions) and not any(x.has("must") for x in discourse):
        return "Nothing says that they must cross, or asks how."
    peopled = any(party.is_person for party in cast.parties) or discourse.find(Excess)
    if not any(traveller.rows for traveller in crossing.travellers) or (crossing.bans and not peopled):
        return "It is not clear who takes them over."
    all_fit = any(sum(most for _, most in load) >= len(crossing.travellers) for load in crossing.loads)
    if len(cast.parties) > 1 and not (all_fit or crossing.bans or crossing.timed or weighed or len(crossing.loads) > 1):
        return "No rule says who may not be left with whom. If that goes without saying, please say it."
    if len(crossing.loads) > 1 and len({party.found for party in cast.parties}) > 1 and _ALL.isdisjoint(discourse.keys):
        return "It is not clear whether all must cross, or some only help the others over."
    return None
