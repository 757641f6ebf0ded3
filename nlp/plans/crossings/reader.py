"""From the sentences of a text to a crossing."""

from collections.abc import Sequence, Set
from dataclasses import replace

from nlp.document import Request
from nlp.layout import Sentence
from nlp.lexicon import vocabulary
from nlp.plans.account import Account, listed
from nlp.plans.crossings.boat import Boat
from nlp.plans.crossings.cast import Cast, Party
from nlp.plans.crossings.casting import find_cast
from nlp.plans.crossings.coverage import check_coverage
from nlp.plans.crossings.dangers import Dangers
from nlp.plans.crossings.facts import PACE, Conflict, Excess, Limit, Load, Named, Remark, Watch
from nlp.plans.crossings.grammar import GRAMMAR
from nlp.plans.crossings.measures import find_scale
from nlp.plans.crossings.phrases import BRIDGES, LIGHTS, VESSELS
from nlp.plans.crossings.steps import crossing_steps
from nlp.plans.examples import without_examples
from nlp.plans.facts import Found, Parsed, parse
from nlp.plans.suspects import body
from solver.plans.crossing import Crossing, Traveller
from solver.plans.tasks import CrossingTask
from solver.puzzle import Puzzle

_VESSELS, _LIGHTS = (frozenset(words.split("|")) for words in (VESSELS, LIGHTS))
_MEANS = _VESSELS | _LIGHTS | frozenset(BRIDGES.split("|")) | {"boatman", "ferryman"}
_ALL = vocabulary("all everyone everybody everything whole")
_GOING_OVER = vocabulary("cross crosses crossed crossing crossings across bank shore")


def may_be_crossing(keys: Set[str]) -> bool:
    over = not keys.isdisjoint(_GOING_OVER) or {"other", "side"} <= keys or "river" in keys
    return over and not keys.isdisjoint(_MEANS)


def read_crossing(sentences: Sequence[Sentence], request: Request) -> Puzzle | None:
    """None unless some must cross by a means that takes only a few at a time."""
    for sentence in sentences:
        request.limits.check("sentence_words", len(sentence.words))
    cut = without_examples(sentences, crossing_steps(sentences, request.deadline))
    parsed = [parse(sentence, steps, GRAMMAR, request.deadline) for sentence, steps in zip(sentences, cut, strict=True)]
    if not _is_crossing(parsed):
        return None
    for one in parsed:
        one.found = [part for found in one.found for part in _as_meant(one, found)]
    account = Account(parsed)
    crossing = _crossing(account, find_cast(account, request.limits))
    return account.puzzle("crossing", crossing and CrossingTask(crossing), request.text)


def _is_crossing(sentences: Sequence[Parsed]) -> bool:
    for parsed in sentences:
        for fact in parsed.facts:
            counted = isinstance(fact, Load) and any(who.count or who.general for way in fact.ways for who in way)
            weighed = isinstance(fact, Limit) and fact.measure.dimension == "weight"
            if (counted or weighed) and parsed.has("vessel bridge inboat atatime cross hold carry"):
                return True
            if isinstance(fact, Conflict) and fact.stance in ("harm", "banned") and parsed.has("alone") and parsed.has("leave"):
                return True
    return False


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
    if not cast.parties:
        _take_the_head_count(account, cast)
    if len(names := cast.names()) < 2:
        account.lacks("It is not clear who must cross. List them in one sentence.")
        return None
    keys = [word.key for parsed in account.sentences for word in parsed.sentence.words]
    times, weights, trips = (find_scale(account, cast, dimension) for dimension in ("duration", "weight", "trips"))
    light = next((key for key in keys if key in _LIGHTS or (key == "light" and times.used)), None)
    vessel = next((key for key in keys if key in _VESSELS), None)
    on_foot = light is not None and (vessel is None or any(parsed.has("bridge") for parsed in account.sentences))
    boat, dangers = Boat(account, cast), Dangers(account, cast)
    rowers, bans = boat.rowers(on_foot), dangers.all()
    for parsed in account.sentences:
        if brought_in := cast.members([party for party in cast.parties if party.parsed is parsed and not party.measures]):
            parsed.meanings.insert(0, f"to cross: {listed([names[index] for index in sorted(brought_in)])}")
        for meaning in (*map(dangers.in_words, dangers.bans[parsed]), *(f.meaning for f in parsed.facts if isinstance(f, Remark) and f.meaning)):
            parsed.means(meaning)
    middle = set(body(account.sentences))
    for parsed in account.sentences:
        check_coverage(parsed, cast, dangers.bans[parsed], bool(bans), parsed in middle)
    cost = times if times.used else trips
    crossing = Crossing(
        tuple(map(Traveller, names, (index in rowers for index in range(len(names))), weights.figures, times.figures)),
        loads=boat.loads,
        fewest_aboard=boat.fewest,
        most_weight=weights.most,
        bans=bans,
        most_cost=cost.most,
        below_most_cost=cost.strict,
        time_unit=times.unit,
        weight_unit=weights.unit,
        vessel=(light if on_foot else vessel) or "boat",
    )
    if times.used and not any(PACE in parsed.facts for parsed in account.sentences):
        account.assume("Those who cross together go at the pace of the slowest.")
    if not any(parsed.fault for parsed in account.sentences):
        if not (light or vessel or cast.keepers):
            account.lacks("The text names no boat or light that must go back and forth.")
        if (times.used and trips.most is not None) or (weights.used and weights.most is None):
            account.lacks("A crossing can have a limit on its load and on its cost, and these figures fit neither.")
        _check_whole(account, cast, crossing)
    return crossing


def _take_the_head_count(account: Account, cast: Cast) -> None:
    """Where nobody is singled out, "five friends" are the cast."""
    for parsed in account.sentences:
        for found in parsed.found:
            for who in found.fact.whos if isinstance(found.fact, Named) else ():
                if who.noun and 1 < (who.count or 0) <= 200 and not cast.parties:
                    cast.parties.append(Party(who, who.count, parsed, found, {who.noun}))


def _check_whole(account: Account, cast: Cast, crossing: Crossing) -> None:
    if not crossing.loads and crossing.most_weight is None:
        account.lacks("The text does not say how many may cross at a time.")
    elif not any(traveller.rows for traveller in crossing.travellers):
        account.lacks("It is not clear who can row.")
    elif len(cast.parties) > 1 and not (crossing.bans or crossing.timed or crossing.most_weight or len(crossing.loads) > 1):
        account.lacks("No rule says who may not be left with whom. If that goes without saying, please say it.")
    keys = {key for parsed in account.sentences for key in parsed.sentence.keys}
    if len(crossing.loads) > 1 and len({party.found for party in cast.parties}) > 1 and keys.isdisjoint(_ALL):
        account.lacks("It is not clear whether all must cross, or some only help the others over.")
    has_rivals = any(isinstance(fact, Excess) for parsed in account.sentences for fact in parsed.facts)
    if not cast.keepers and not has_rivals and not any(party.is_person for party in cast.parties) and crossing.bans:
        account.lacks("It is not clear who takes them over.")
