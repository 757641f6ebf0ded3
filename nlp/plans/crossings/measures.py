"""Times and weights: "Ida takes 2 minutes", "the raft bears 80 kg", "in under 15 minutes", "the slower pace"."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.units import UNITS
from cluework.nlp.plans.chunks import having
from cluework.nlp.plans.construction import Construction, Words
from cluework.nlp.plans.crossings.cast import Cast, Measure, Party, head_count
from cluework.nlp.plans.crossings.mention import Mention, Mentions, is_person
from cluework.nlp.plans.discourse import Discourse
from cluework.nlp.plans.sentences import Found, Remark
from cluework.solver.writing import numeral


class Pace(Remark):
    """Those who cross together keep to the slowest."""


PACE = Pace("a trip takes as long as the slowest on it")
_NOUNS = {"duration": "time", "weight": "weight", "trips": "number of crossings"}
_COMES = vocabulary("arrive arrives leaves departs starts begins catch catches")
_OF_PACE = vocabulary("pace speed rate time times long fast quickly wait waits match matches")
_HALF_A_DAY = 12 * 60  # minutes; an hour is often given without am or pm
_UNNAMED = Mention("", "", "unnamed")

_WORDS: Words = {
    "weigh": "weigh",
    "each": "each|apiece",
    "respectively": "respectively, in that order",
    "slower!": "=slower|=slowest|=longer|=larger|=greater, slow down",
    "faster!": "=faster|=fastest|=quicker|=quickest",
    "lasts": "last|burn|expire|deadline|limit|collapse|explode|battery|fuel|oil|=left|spare|before|arrive|start|begin"
    "|depart|=leaves, run|go|die|burn out, blow up",
    "before": "before",
    "exactly!": "exactly|precisely",
}
rules = Construction(_WORDS)


@dataclass(frozen=True)
class Measured:
    whos: Mentions  # none if the text does not say whose they are
    measures: tuple[Measure, ...]


@dataclass(frozen=True)
class Limit:
    measure: Measure
    strict: bool = False


@dataclass(frozen=True)
class Hour:
    minutes: Fraction  # from midnight
    is_deadline: bool = False
    strict: bool = False


rules.define("Fact", Hour, "Clock", cost=1)
rules.define("Fact", lambda minutes: Hour(minutes, is_deadline=True), "by Clock")
rules.define("Fact", lambda minutes: Hour(minutes, is_deadline=True, strict=True), "before Clock")


def read_hours(discourse: Discourse) -> None:
    """The time now and a deadline make a limit. One hour alone is story, unless it is a deadline."""
    hours = discourse.find(Hour)
    now, deadlines = ([found for found in hours if found.fact.is_deadline == wanted] for wanted in (False, True))
    if len(now) == len(deadlines) == 1 and not having(now[0].clause, "lasts torch vessel bridge"):
        minutes = (deadlines[0].fact.minutes - now[0].fact.minutes) % _HALF_A_DAY
        deadlines[0].restate(
            Limit(Measure("duration", minutes, "minute", UNITS["minute"].size), deadlines[0].fact.strict)
        )
    elif deadlines or len(now) > 1 or any(having(hour.clause, "lasts loss") for hour in now):
        hours[-1].refuse("it does not say how long they have")


@rules.add("Measures", "exactly? Measure", "Measure|Number comma|and Measures", "Measure|Number comma and Measures")
def measures(first: Measure, rest: tuple[Measure, ...] = ()) -> tuple[Measure, ...] | None:
    if rest and not first.dimension:
        first = replace(rest[0], number=first.number)
    return None if rest and rest[0].dimension != first.dimension else (first, *rest)


@rules.add("Fact", "Group comma? each? Measures respectively|each?")
def take_so_long(whos: Mentions, taken: tuple[Measure, ...]) -> Measured | None:
    numbers = [not who.noun and who.count and (who.general if at else not who.definite) for at, who in enumerate(whos)]
    if len(whos) > 1 and any(numbers):
        return None
    several = len(whos) == 1 and (whos[0].plural or whos[0].general or (whos[0].count or 0) > 1)
    return Measured(whos, taken) if len(taken) in (1, len(whos)) or several else None


@rules.add("Fact", "Number? Measure Who", cost=0.8)
def so_heavy_a_one(count: Measure | None, weight: Measure, who: Mention) -> Measured | None:
    bare = who.specific and not who.definite and not who.article and who.count is None
    return Measured((replace(who, count=int(count.number) if count else None),), (weight,)) if bare else None


@rules.add("Fact", "Who Number", cost=1.5)
def unit_left_out(who: Mention, number: Measure) -> Measured | None:
    return Measured((who,), (number,)) if who.kind in ("name", "unnamed") or (who.specific and who.definite) else None


@rules.add("Fact", "vessel hold|carry Measure", "hold Measure", "vessel Measure hold")
def weight_limit(measure: Measure) -> Limit | None:
    return Limit(measure) if measure.dimension == "weight" else None


@rules.add("Fact", "if|when Who cross|inboat|bridge|together together|atatime?")
def when_two_cross(who: Mention) -> Remark | None:
    return Remark() if who.general and who.count in (None, 2) else None


rules.define("Fact", lambda taken, whos: Measured(whos, (taken,)), "Measure for Group", cost=0.1)
rules.define("Fact", lambda taken: Measured((), taken), "Measures respectively?", cost=2.5)
rules.define("Fact", Limit, "most Measure orless?", "Measure orless", "not hold|carry? above Measure")
rules.define("Fact", Limit, "not slower Measure", "if above Measure break?", "break if? above Measure")
rules.define("Fact", Limit, "above Measure break")
rules.define("Fact", lambda measure: Limit(measure, strict=True), "below Measure")
rules.define("Fact", lambda who: Remark() if who.count == 1 else None, "when above Who cross")
rules.constant("Fact", PACE, "slower", "faster comma? slower", "slower comma? faster", "not faster slower", cost=0.5)


def check_pace(found: Found[Pace]) -> None:
    """Refuses a "slower" in a sentence that speaks of no pace or time."""
    keys = found.parsed.sentence.keys
    if not found.parsed.sentence.asks and _OF_PACE.isdisjoint(keys) and not found.parsed.find(Measured):
        found.refuse("it does not say that the slowest sets the pace")


def is_limit(found: Found[Measured]) -> bool:
    """Whether a lone figure bounds the whole crossing, and is no one traveller's time or weight."""
    parsed, (first, *others) = found.parsed, found.fact.measures
    if others or not first.dimension:
        return False
    asked = parsed.sentence.asks and sum("Measure" in chunk for chunk in parsed.chunks) == 1
    ends = having(found.chunks(), "break torch" if parsed.has("lasts") else "break")
    if asked or ends or first.dimension == "trips" or any(chunk.key in _COMES for chunk in found.chunks()):
        return True
    lasts, has = bool(having(found.clause, "lasts")), any(chunk.key in ("have", "has") for chunk in found.clause)

    def is_no_traveller(who: Mention) -> bool:
        if who.general:
            return who.count != 1 and not (who.article and who.noun)
        return has if who.kind == "self" else lasts and who.plural and who.count is None and is_person(who.noun)

    return not having(found.clause, "each") and all(map(is_no_traveller, found.fact.whos))


def assign_measures(cast: Cast, found: Found[Measured]) -> None:
    """Gives each figure to its traveller, who joins the cast if new."""
    if is_limit(found):
        return
    parsed, measures = found.parsed, _with_unit(cast, found.fact.measures)
    counted = any((party.count or 0) > 2 and party.measures and party.parsed is not parsed for party in cast.parties)
    known = len(cast.parties)
    parties = _measured_parties(cast, found, len(measures)) if measures else []
    size = head_count(parties)
    jointly = any("together" in chunk or chunk.key == "total" for chunk in found.chunks(after=1))
    if not size or len(measures) not in (1, size) or (jointly and len(measures) < size):
        found.refuse("it is not clear whose figure it is, or in what unit")
        return
    dimension, shares = measures[0].dimension, iter(measures * (size // len(measures)))
    if counted and len(cast.parties) > known and dimension == "duration":
        found.refuse("it is not one of those who were counted")
    for party in parties:
        own = [next(shares) for _ in range(party.count or 0)]
        party.measured_in[dimension] = parsed
        if party.measures.setdefault(dimension, own) != own:
            found.refuse("this traveller has another figure already")


def _with_unit(cast: Cast, measures: tuple[Measure, ...]) -> tuple[Measure, ...]:
    """A bare number takes the unit of the figure before it."""
    if measures[0].dimension:
        return measures
    earlier = [own for party in cast.parties for figures in party.measures.values() for own in figures]
    return (replace(earlier[-1], number=measures[0].number),) if earlier else ()


def _measured_parties(cast: Cast, found: Found[Measured], figures: int) -> list[Party]:
    whos = found.fact.whos
    if whos and (len(whos) > 1 or not whos[0].general or cast.matching(whos[0])):
        return [party for who in whos for party in _parties_named(cast, found, who)]
    waiting = [party for party in cast.parties if not party.measures and party.count]
    for parties in ([party for party in waiting if party.who.kind == "name"], waiting):
        if figures > 1 and head_count(parties) == figures:
            return parties
    if figures == 1 and whos and not whos[0].count and not whos[0].article:  # "they each take 5 minutes"
        return waiting
    return [cast.add(replace(_UNNAMED, count=whos[0].count if whos and whos[0].count else figures), found)]


def _parties_named(cast: Cast, found: Found[Measured], who: Mention) -> list[Party]:
    if who.kind == "self":
        person = next((p for p in cast.parties if p.count == 1 and p.is_person and not p.measures), None)
        if person and who.noun not in ("you", "i", "me"):
            return [person]
        return [cast.add(replace(who, kind="name"), found)]
    known = cast.matching(who) if who.specific else []
    singled_out = who.kind == "noun" and not who.plural and not who.whole and sum(p.count or 2 for p in known) > 1
    if not who.specific or singled_out or (who.part and known):
        return [cast.add(replace(_UNNAMED, count=who.count, aliases=frozenset({who.noun})), found)]
    return cast.meet(who, found)


@dataclass(frozen=True)
class Scale:
    """All that the text says in one dimension."""

    unit: str
    figures: list[Fraction | None]  # one for each traveller
    most: Fraction | None
    strict: bool

    @property
    def used(self) -> bool:
        return any(number is not None for number in self.figures)


def find_scale(discourse: Discourse, cast: Cast, dimension: str) -> Scale:
    limits: list[tuple[Limit, Found[Any]]] = [(found.fact, found) for found in discourse.find(Limit)]
    limits += [(Limit(found.fact.measures[0]), found) for found in discourse.find(Measured) if is_limit(found)]
    noun, limits = _NOUNS[dimension], [pair for pair in limits if pair[0].measure.dimension == dimension]
    own = [party.measures[dimension][n] if dimension in party.measures else None for party, n in cast.travellers()]
    told = [measure for measure in own if measure] or [limit.measure for limit, _ in limits]
    unit = min(told, key=lambda measure: measure.size, default=Measure(dimension, Fraction(1)))
    bounds = {limit.measure.total / unit.size for limit, _ in limits}
    figures = [measure.total / unit.size if measure else None for measure in own]
    scale = Scale(unit.unit, figures, min(bounds, default=None), any(limit.strict for limit, _ in limits))
    for limit, found in limits:
        bound = "under" if limit.strict else "at most"
        found.parsed.means(f"the {noun} is {bound} {_amount(limit.measure.number, limit.measure.unit)}")
        if why := "the text gives two different limits" if len(bounds) > 1 else _doubt(scale, dimension):
            found.refuse(why)
    lacking = []
    for (party, _), name, number in zip(cast.travellers(), cast.names(), figures, strict=True):
        if number is None:
            lacking.append(name)
        else:
            party.measured_in[dimension].means(f"the {noun} of {name} is {_amount(number, scale.unit)}")
    if scale.used and lacking:
        discourse.lacks(f'The text gives no {noun} for "{lacking[0]}".')
    return scale


def _doubt(scale: Scale, dimension: str) -> str | None:
    """Why the figure that was taken for a limit may be something else."""
    if dimension == "trips" or scale.most is None:
        return None
    if not scale.used:
        return f"no traveller is given a {_NOUNS[dimension]}"
    largest = max(number or 0 for number in scale.figures)
    if scale.most < largest or (scale.most == largest and dimension == "duration"):
        return "as a limit it would leave nothing over for the others"
    return "a limit on weight must be one that may be reached" if dimension == "weight" and scale.strict else None


def _amount(number: Fraction, unit: str) -> str:
    return f"{numeral(number)} {unit}{'s' * (number != 1 and len(unit) > 2)}".strip()
