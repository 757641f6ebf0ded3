"""From the sentences of a text to a crossing."""

import math
from collections.abc import Hashable, Sequence, Set
from dataclasses import replace

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.account import Account, listed
from cluework.nlp.plans.crossings.boat import Boat
from cluework.nlp.plans.crossings.cast import Cast
from cluework.nlp.plans.crossings.casting import find_cast
from cluework.nlp.plans.crossings.coverage import check_coverage
from cluework.nlp.plans.crossings.dangers import Dangers
from cluework.nlp.plans.crossings.facts import PACE, Conflict, Excess, Limit, Load, Named, Remark, Watch
from cluework.nlp.plans.crossings.grammar import GRAMMAR
from cluework.nlp.plans.crossings.measures import find_scale
from cluework.nlp.plans.crossings.phrases import BRIDGES, LIGHTS, VESSELS
from cluework.nlp.plans.crossings.rowers import find_rowers
from cluework.nlp.plans.crossings.steps import crossing_steps
from cluework.nlp.plans.facts import Found, Parsed, parse_all
from cluework.nlp.plans.suspects import body
from cluework.nlp.text.document import Request
from cluework.nlp.text.sentences import Sentence
from cluework.solver.plans.crossing import Crossing, Traveller
from cluework.solver.plans.tasks import CrossingTask
from cluework.solver.puzzle import Puzzle

_VESSELS, _LIGHTS = (frozenset(words.split("|")) for words in (VESSELS, LIGHTS))
_MEANS = _VESSELS | _LIGHTS | frozenset(BRIDGES.split("|")) | {"boatman", "ferryman"}
_SMALL_CRAFT = _VESSELS - vocabulary("ferry lift basket shuttle punt ship rocket craft pod")  # not also verbs or cargo
_OF_A_LOAD = "vessel bridge inboat atatime cross hold carry"
_OF_LIARS = vocabulary("liar liars truth knave knaves")
_BEST = vocabulary("fewest minimum least shortest quickest fastest")
_ALL = vocabulary("all everyone everybody everything whole")
_WATERS = vocabulary("river stream brook creek canal lake moat")
_GOING_OVER = vocabulary("cross crosses crossed crossing crossings across bank shore")


def may_be_crossing(keys: Set[str]) -> bool:
    over = not keys.isdisjoint(_GOING_OVER) or {"other", "side"} <= keys or not keys.isdisjoint(_WATERS)
    return over and not keys.isdisjoint(_MEANS)


def read_crossing(sentences: Sequence[Sentence], request: Request) -> Puzzle | None:
    """None unless some must cross by a means that takes only a few at a time."""
    parsed = parse_all(sentences, crossing_steps(sentences, request.deadline), GRAMMAR, request)
    if not _is_crossing(parsed):
        return None
    for one in parsed:
        one.found = [part for found in one.found for part in _as_meant(one, found)]
    account = Account(parsed, request.deadline)
    crossing = _crossing(account, find_cast(account, request))
    return account.puzzle("crossing", CrossingTask(crossing) if crossing else None, request.text)


def _is_crossing(sentences: Sequence[Parsed]) -> bool:
    """Puzzles of other kinds have boats too: several, or one that decides nothing, or a question of who."""
    keys = {key for parsed in sentences for key in parsed.sentence.keys}
    several_vessels = any(key.endswith("s") and key[:-1] in _SMALL_CRAFT for key in keys)
    asks_who = any(parsed.sentence.asks and parsed.sentence.keys[0] in ("who", "whose") for parsed in sentences)
    if several_vessels or (asks_who and keys.isdisjoint(_BEST)) or not keys.isdisjoint(_OF_LIARS):
        return False
    dangers = [parsed for parsed in sentences if parsed.states(Conflict, Excess)]
    if any(parsed.has("alone") and parsed.has("leave") and parsed.has("harm not") for parsed in dangers):
        return True
    least = 1 if any(parsed.has("harm alone leave absent present Compare") for parsed in dangers) else 2
    return any(_room(fact) >= least for parsed in sentences if parsed.has(_OF_A_LOAD) for fact in parsed.facts)


def _room(fact: Hashable) -> float:
    if isinstance(fact, Load) and any(who.count or who.general for way in fact.ways for who in way):
        return max(sum(who.count or 1 for who in way) for way in fact.ways)
    return math.inf if isinstance(fact, Limit) and fact.measure.dimension == "weight" else 0


def _as_meant(parsed: Parsed, found: Found) -> list[Found]:
    """Some pairs are a danger only in a sentence that speaks of leaving them; otherwise they are merely named."""
    fact = found.fact
    if not isinstance(fact, Conflict) or fact.stance not in ("related", "supposed"):
        return [found]
    unwatched = parsed.has("alone") or any(isinstance(other, Watch) and other.absent for other in parsed.facts)
    if unwatched or (fact.stance == "supposed" and parsed.has("harm fight")):
        return [found]
    parsed.used -= {at for at in range(found.start, found.end) if "Who" not in parsed.steps[at]}
    return [replace(found, fact=Named(side)) for pair in fact.pairs for side in pair]


def _crossing(account: Account, cast: Cast) -> Crossing | None:
    if len(names := cast.names()) < 2:
        account.lacks("It is not clear who must cross. List them in one sentence.")
        return None
    for party in cast.parties:
        if not party.measures and party.count:
            brought_in = cast.members(other for other in cast.parties if other.parsed is party.parsed)
            party.parsed.means(f"to cross: {listed([names[index] for index in sorted(brought_in)])}")
    times, weights, trips = (find_scale(account, cast, dimension) for dimension in ("duration", "weight", "trips"))
    vessel, on_foot = _vessel(account, times.used)
    boat, dangers = Boat(account, cast), Dangers(account, cast)
    rowers = find_rowers(account, cast, boat.needs_keeper, on_foot)
    cost = times if times.used else trips
    crossing = Crossing(
        tuple(map(Traveller, names, (index in rowers for index in range(len(names))), weights.figures, times.figures)),
        loads=boat.loads,
        fewest_aboard=boat.fewest,
        most_weight=weights.most,
        bans=dangers.all(),
        most_cost=cost.most,
        below_most_cost=cost.strict,
        time_unit=times.unit,
        weight_unit=weights.unit,
        vessel=vessel or "boat",
    )
    _account_for_sentences(account, cast, dangers, bool(crossing.bans))
    if times.used and not any(PACE in parsed.facts for parsed in account.sentences):
        account.assume("Those who cross together go at the pace of the slowest.")
    if not any(parsed.fault for parsed in account.sentences):
        if not (vessel or cast.keepers):
            account.lacks("The text names no boat or light that must go back and forth.")
        elif times.used and (trips.most is not None or _counts_trips(account)):
            account.lacks("Where the travellers have times, it is the time that is kept low, and not the trips.")
        elif gap := _gap(account, cast, crossing):
            account.lacks(gap)
    return crossing


def _vessel(account: Account, timed: bool) -> tuple[str | None, bool]:
    """What goes on every trip, and whether that is a light carried on foot."""
    keys = [key for parsed in account.sentences for key in parsed.sentence.keys]
    light = next((key for key in keys if key in _LIGHTS or (key == "light" and timed)), None)
    vessel = next((key for key in keys if key in _VESSELS), None)
    on_foot = light is not None and (vessel is None or any(parsed.has("bridge") for parsed in account.sentences))
    return light if on_foot else vessel, on_foot


def _account_for_sentences(account: Account, cast: Cast, dangers: Dangers, any_bans: bool) -> None:
    for parsed, bans in dangers.bans.items():
        remarks = [fact.meaning for fact in parsed.facts if isinstance(fact, Remark) and fact.meaning]
        for meaning in (*map(dangers.in_words, bans), *remarks):
            parsed.means(meaning)
    middle = set(body(account.sentences))
    for parsed, bans in dangers.bans.items():
        account.deadline.check()
        check_coverage(parsed, cast, bans, any_bans, parsed in middle)


def _counts_trips(account: Account) -> bool:
    questions = [set(parsed.sentence.keys) for parsed in account.sentences if parsed.sentence.asks]
    return any(keys & {"crossings", "trips"} and keys & {"many", "fewest", "number"} for keys in questions) and not any(
        keys & {"time", "minutes", "long", "quickly", "fast"} for keys in questions
    )


def _gap(account: Account, cast: Cast, crossing: Crossing) -> str | None:
    """Why the rules that were read cannot be the whole puzzle."""
    keys = {key for parsed in account.sentences for key in parsed.sentence.keys}
    weighed = any(traveller.weight for traveller in crossing.travellers)
    if crossing.most_weight is None and (weighed or not crossing.loads):
        return "The text does not say how much may cross at a time."
    peopled = any(party.is_person for party in cast.parties) or any(p.states(Excess) for p in account.sentences)
    if not any(traveller.rows for traveller in crossing.travellers) or (crossing.bans and not peopled):
        return "It is not clear who takes them over."
    if len(cast.parties) > 1 and not (crossing.bans or crossing.timed or weighed or len(crossing.loads) > 1):
        return "No rule says who may not be left with whom. If that goes without saying, please say it."
    if len(crossing.loads) > 1 and len({party.found for party in cast.parties}) > 1 and keys.isdisjoint(_ALL):
        return "It is not clear whether all must cross, or some only help the others over."
    return None
