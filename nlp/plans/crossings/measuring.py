"""Give each time and weight to its traveller, and tell them from limits on the whole crossing."""

from dataclasses import replace

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.crossings.cast import Cast, Party, head_count
from cluework.nlp.plans.crossings.facts import Measured
from cluework.nlp.plans.crossings.figures import Measure
from cluework.nlp.plans.crossings.who import Who, Whos, is_person
from cluework.nlp.plans.facts import Found, Parsed

_COMES = vocabulary("arrive arrives leaves departs starts begins catch catches")
_UNNAMED = Who("", "", "unnamed")


def is_limit(parsed: Parsed, found: Found, fact: Measured) -> bool:
    """Whether a lone figure bounds the whole crossing, and is no one traveller's time or weight."""
    if len(fact.measures) > 1 or not fact.measures[0].dimension:
        return False
    asked = parsed.sentence.asks and sum("Measure" in step for step in parsed.steps) == 1
    ends = any(
        "break" in step or step.key in _COMES or ("torch" in step and parsed.has("lasts"))
        for step in parsed.steps[found.start : found.end]
    )
    if asked or ends or fact.measures[0].dimension == "trips":
        return True
    clause = parsed.clause_at(found.start)
    if any("each" in step for step in clause):
        return False
    lasts, has = any("lasts" in step for step in clause), any(step.key in ("have", "has") for step in clause)

    def is_no_traveller(who: Who) -> bool:
        if who.general:
            return who.count != 1 and not (who.article and who.noun)
        return has if who.kind == "self" else lasts and who.plural and who.count is None and is_person(who.noun)

    return all(map(is_no_traveller, fact.whos))


def measure(cast: Cast, parsed: Parsed, found: Found, fact: Measured) -> None:
    if is_limit(parsed, found, fact) or _illustrates(cast, parsed, found, fact):
        return
    measures = _with_unit(cast, fact.measures)
    counted = any((party.count or 0) > 2 and party.measures and party.parsed is not parsed for party in cast.parties)
    known = len(cast.parties)
    parties = _measured_parties(cast, parsed, found, fact.whos, len(measures)) if measures else []
    size = head_count(parties)
    jointly = any("together" in step or step.key == "total" for step in parsed.steps[found.start : found.end + 1])
    if not size or len(measures) not in (1, size) or (jointly and len(measures) < size):
        parsed.refuse_fact(found, "it is not clear whose figure it is, or in what unit")
        return
    dimension, shares = measures[0].dimension, iter(measures * (size // len(measures)))
    if counted and len(cast.parties) > known and dimension == "duration":
        parsed.refuse_fact(found, "it is not one of those who were counted")
    for party in parties:
        own = [next(shares) for _ in range(party.count or 0)]
        party.measured_in[dimension] = parsed
        if party.measures.setdefault(dimension, own) != own:
            parsed.refuse_fact(found, "this traveller has another figure already")


def _illustrates(cast: Cast, parsed: Parsed, found: Found, fact: Measured) -> bool:
    """As in "so Ida and Max together take 8 minutes", where each has a time already."""
    parties, first = [party for who in fact.whos for party in cast.matching(who)], fact.measures[0]
    if len(parties) < 2 or len(fact.measures) > 1 or not all(first.dimension in party.measures for party in parties):
        return False
    if max((own.total for party in parties for own in party.measures[first.dimension]), default=0) != first.total:
        parsed.refuse_fact(found, "it is not the time of the slowest of them")
    return True


def _with_unit(cast: Cast, measures: tuple[Measure, ...]) -> tuple[Measure, ...]:
    """A bare number takes the unit of the figure before it."""
    if measures[0].dimension:
        return measures
    earlier = [own for party in cast.parties for figures in party.measures.values() for own in figures]
    return (replace(earlier[-1], number=measures[0].number),) if earlier else ()


def _measured_parties(cast: Cast, parsed: Parsed, found: Found, whos: Whos, figures: int) -> list[Party]:
    if whos and (len(whos) > 1 or not whos[0].general or cast.matching(whos[0])):
        return [party for who in whos for party in _parties_named(cast, parsed, found, who)]
    waiting = [party for party in cast.parties if not party.measures and party.count]
    for parties in ([party for party in waiting if party.who.kind == "name"], waiting):
        if figures > 1 and head_count(parties) == figures:
            return parties
    if figures == 1 and whos and not whos[0].count and not whos[0].article:  # "they each take 5 minutes"
        return waiting
    return [cast.add(replace(_UNNAMED, count=whos[0].count if whos and whos[0].count else figures), parsed, found)]


def _parties_named(cast: Cast, parsed: Parsed, found: Found, who: Who) -> list[Party]:
    if who.kind == "self":
        person = next((p for p in cast.parties if p.count == 1 and p.is_person and not p.measures), None)
        if person and who.noun not in ("you", "i", "me"):
            return [person]
        return [cast.add(replace(who, kind="name"), parsed, found)]
    known = cast.matching(who) if who.specific else []
    singled_out = who.kind == "noun" and not who.plural and not who.whole and sum(p.count or 2 for p in known) > 1
    if not who.specific or singled_out or (who.part and known):
        return [cast.add(replace(_UNNAMED, count=who.count, aliases=frozenset({who.noun})), parsed, found)]
    return cast.meet(who, parsed, found)
