"""Work out the cast: who is brought in, which phrases only sum others up, and who is mere story."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from nlp.lexicon import entry, vocabulary
from nlp.plans.account import Account
from nlp.plans.crossings.cast import Cast, Party
from nlp.plans.crossings.facts import Conflict, Excess, Load, Measured, Named, Rowing, Watch, Whos
from nlp.plans.crossings.mentions import Who, is_person, is_unclassed
from nlp.plans.crossings.phrases import CARGO
from nlp.plans.facts import Found, Parsed
from solver.limits import Limits

_COMES = vocabulary("arrive arrives leaves departs starts begins catch catches")
_OPENS_A_LIST = (":", "(", "—", "–", "-", "--", "consisting", "namely", "comprising", "named", "called")


def find_cast(account: Account, limits: Limits) -> Cast:
    sentences = account.sentences
    endangered = [who for parsed in sentences for fact in parsed.facts for who in _endangered(fact)]
    cast = Cast()
    for parsed in sentences:
        for found in parsed.found:
            _bring_in(cast, parsed, found, {who.noun for who in endangered})
            limits.check("travellers", len(cast.parties))
    _fold_headings(cast, endangered)
    in_danger = {party for who in endangered if who.kind != "self" for party in cast.matching(who)}
    led = any(party.count == 1 and party.is_person for party in takewhile(lambda p: p not in in_danger, cast.parties))
    for party in cast.parties:
        leads = party is cast.parties[0] and party not in in_danger
        party.taken_for_person = is_unclassed(party.who.noun) and not led and (leads or party.count != 1)
    cast.keepers = _keepers(cast, sentences, in_danger)
    _drop_story(cast, account, in_danger)
    limits.check("travellers", sum(party.count or 0 for party in cast.parties))
    for party in cast.parties:
        if party.count is None:
            party.parsed.refuse(f'The text does not say how many "{party.who.label}" there are.', party.who.label)
    return cast


def _endangered(fact: Hashable) -> Iterator[Who]:
    if isinstance(fact, Conflict) and fact.stance != "denied":
        yield from (who for pair in fact.pairs for side in pair for who in side)
    elif isinstance(fact, Excess):
        yield from (*fact.many, *fact.few)


def _bring_in(cast: Cast, parsed: Parsed, found: Found, endangered: set[str]) -> None:
    fact = found.fact
    if isinstance(fact, Measured):
        _measure(cast, parsed, found, fact)
    elif isinstance(fact, Named):
        for before, who in zip((None, *fact.whos), fact.whos, strict=False):
            if who.noun == "couple" and who.count and not cast.matching(Who("wife", "")):
                for noun in ("husband", "wife"):
                    _add(cast, Who(noun, noun, count=who.count, plural=True), parsed, found).nouns.add("couple")
            elif who.specific or (who.general and (who.count or 0) > 1 and not who.part and who.noun in endangered):
                if who.owned and who.plural and who.count is None and before and before.plural:
                    who = replace(who, count=before.count)  # "three knights and their squires"
                elif (who.article or who.owned) and not who.plural and _is_one_each(parsed, who) and cast.parties:
                    who = replace(who, count=cast.parties[-1].count if cast.parties[-1].parsed is parsed else None)
                _meet(cast, who, parsed, found)


def _is_one_each(parsed: Parsed, who: Who) -> bool:
    """As in "three knights, each with a squire"."""
    at = next((at for at, step in enumerate(parsed.steps) if step.senses.get("Who") is who), 0)
    return any(step.key == "each" for step in parsed.steps[max(0, at - 3) : at])


def _add(cast: Cast, who: Who, parsed: Parsed, found: Found) -> Party:
    mass = who.plural and not entry(who.noun).classes & {"person", "animal"} and not is_unclassed(who.noun)
    count = who.count if who.count is not None else 1 if mass or not who.plural else None
    cast.parties.append(party := Party(who, count, parsed, found, {who.noun, *who.aliases} - {""}))
    return party


def _meet(cast: Cast, who: Who, parsed: Parsed, found: Found) -> list[Party]:
    """The parties that a mention is of, which are new unless they have been met."""
    known = cast.matching(who)
    alongside = [party for party in known if party.parsed is parsed and party.count]
    differs = who.modifiers and all(p.who.modifiers and not p.who.modifiers & who.modifiers for p in alongside)
    listed_beside = any(party.found is found for party in alongside) and (who.article or who.count or who.modifiers)
    same_noun = any(who.noun in party.nouns for party in known)
    indefinite = not who.definite and not who.whole and (who.article or who.count)
    if not who.part and (not known or (alongside and differs) or listed_beside or (indefinite and not same_noun and not who.plural)):
        return [_add(cast, who, parsed, found)]
    if len(known) == 1 and known[0].count is None and who.count and not who.part:
        known[0].count, known[0].parsed, known[0].found = who.count, parsed, found
    return known


def is_limit(parsed: Parsed, found: Found) -> bool:
    """Whether a lone figure bounds the whole crossing, and is no one traveller's time or weight."""
    fact = found.fact
    if not isinstance(fact, Measured) or len(fact.measures) > 1 or not fact.measures[0].dimension:
        return False
    clause = [step for at, step in enumerate(parsed.steps) if parsed.clauses[at] == parsed.clauses[found.start]]
    if fact.measures[0].dimension == "trips" or (parsed.sentence.asks and sum("Measure" in s for s in parsed.steps) == 1):
        return True
    if any(step.is_any("break") or step.key in _COMES or (step.is_any("torch") and parsed.has("lasts")) for step in parsed.steps[found.start : found.end]):
        return True
    if any("each" in step for step in clause) or any(who.whole and not who.plural and who.noun for who in fact.whos if who.specific):
        return False
    if fact.whos and not all(who.general or (who.plural and who.count is None and is_person(who.noun) and any("lasts" in s for s in clause)) or who.kind == "self" and any(s.key in ("have", "has") for s in clause) for who in fact.whos):
        return False
    return not any(who.count == 1 or (who.article and who.noun) for who in fact.whos)


def is_illustration(cast: Cast, fact: Measured, parsed: Parsed) -> bool:
    """As in "so Ida and Max together take 8 minutes", where each has a time already."""
    parties = [party for who in fact.whos for party in cast.matching(who)]
    dimension = fact.measures[0].dimension
    return len(parties) > 1 and len(fact.measures) == 1 and all(dimension in party.measures for party in parties)


def _measure(cast: Cast, parsed: Parsed, found: Found, fact: Measured) -> None:
    if is_limit(parsed, found):
        return
    if is_illustration(cast, fact, parsed):
        taken = [m for who in fact.whos for p in cast.matching(who) for m in p.measures[fact.measures[0].dimension]]
        if max(m.number * m.size for m in taken) != fact.measures[0].number * fact.measures[0].size:
            parsed.refuse_fact(found, "it is not the time of the slowest of them")
        return
    measures = list(fact.measures)
    if not measures[0].dimension:
        told = [m for p in cast.parties if p.parsed is parsed or p.measures for ms in p.measures.values() for m in ms]
        if not told:
            return parsed.refuse_fact(found, "the number has no unit")
        measures = [replace(told[-1], number=measures[0].number)]
    counted = [party for party in cast.parties if (party.count or 0) > 2 and party.measures and party.parsed is not parsed]
    known = len(cast.parties)
    parties = _measured_parties(cast, parsed, found, fact.whos, len(measures))
    if counted and len(cast.parties) > known and measures[0].dimension == "duration":
        parsed.refuse_fact(found, "it is not one of those who were counted")
    size = sum(party.count or 0 for party in parties)
    together = len(measures) == 1 and size > 1 and any(s.is_any("together") or s.key == "total" for s in parsed.steps[found.start : found.end + 1])
    if len(measures) not in (1, size) or together or not size:
        return parsed.refuse_fact(found, "it is not clear whose figure it is")
    shares = iter(measures * (size // len(measures)))
    for party in parties:
        own = [next(shares) for _ in range(party.count or 0)]
        party.measured_in[measures[0].dimension] = parsed
        if party.measures.setdefault(measures[0].dimension, own) != own:
            parsed.refuse_fact(found, "this traveller has another figure already")
    return None


def _measured_parties(cast: Cast, parsed: Parsed, found: Found, whos: Whos, figures: int) -> list[Party]:
    unnamed = Who("", "", "unnamed")
    if not whos or (len(whos) == 1 and whos[0].general and not cast.matching(whos[0])):
        waiting = [party for party in cast.parties if not party.measures and party.count]
        named = [party for party in waiting if party.who.kind == "name"]
        count = whos[0].count if whos and whos[0].count else figures
        for parties in (named, waiting):
            if figures > 1 and sum(party.count or 0 for party in parties) == figures:
                return parties
        if figures == 1 and whos and not whos[0].count and not whos[0].article:
            return waiting
        return [_add(cast, replace(unnamed, count=count), parsed, found)]
    parties = []
    for who in whos:
        known = cast.matching(who) if who.specific else []
        one_of_several = who.kind == "noun" and not who.plural and not who.whole and sum(p.count or 2 for p in known) > 1
        if who.kind == "self":
            person = next((p for p in cast.parties if p.count == 1 and p.is_person and not p.measures), None)
            second = who.noun in ("you", "i", "me") or person is None
            parties.append(_add(cast, replace(who, kind="name"), parsed, found) if second or not person else person)
        elif not who.specific or one_of_several or (who.part and known):
            parties.append(_add(cast, replace(unnamed, count=who.count, aliases=frozenset({who.noun})), parsed, found))
        else:
            parties += _meet(cast, who, parsed, found)
    return parties


def _fold_headings(cast: Cast, endangered: Sequence[Who]) -> None:
    """ "Four hikers" are not travellers besides the four who are then named, or given times."""
    for heading in list(cast.parties):
        if heading not in cast.parties or heading.measures or not heading.count:
            continue
        later = cast.parties[cast.parties.index(heading) + 1 :]
        if names := _names_after(heading, later):
            if any(party.measures or any(who.noun in party.nouns for who in endangered) for party in names):
                _fold(cast, heading, names)
            else:
                heading.names = [party.who.label for party in names]
                heading.nouns |= {party.who.noun for party in names} if heading.count == 1 else set()
                cast.parties = [party for party in cast.parties if party not in names]
        elif heading.count > 1 and (members := _members(heading, later, endangered)):
            _fold(cast, heading, members)
    waiting = [party for party in cast.parties if party.count == 1 and not party.measures and party.who.kind == "name"]
    unnamed = [party for party in cast.parties if party.who.kind == "unnamed"]
    if waiting and len(waiting) == len(unnamed) == sum(party.count or 0 for party in unnamed):
        for party, figure in zip(waiting, unnamed, strict=True):
            party.measures, party.measured_in = figure.measures, figure.measured_in
            cast.parties.remove(figure)


def _fold(cast: Cast, heading: Party, members: Sequence[Party]) -> None:
    cast.parties.remove(heading)
    for party in members:
        party.nouns |= heading.nouns
        if party.who.kind == "unnamed":
            party.who = replace(party.who, kind="noun", noun=heading.who.noun, label=heading.who.noun)


def _words_between(first: Party, second: Party) -> list[str] | None:
    """The words from one party's mention to another's, if they are in one sentence."""
    steps = first.parsed.steps
    spots = [next((at for at, s in enumerate(steps) if s.senses.get("Who") is p.who), None) for p in (first, second)]
    return None if spots[0] is None or spots[1] is None else [step.key for step in steps[spots[0] + 1 : spots[1]]]


def _names_after(heading: Party, later: Sequence[Party]) -> Sequence[Party]:
    """As in "two sons (Al, Bo)"."""
    names = later[: heading.count]
    if heading.who.kind != "noun" or len(names) != heading.count or any(party.who.kind != "name" for party in names):
        return []
    between = _words_between(heading, names[0])
    return names if between is not None and all(key in (",", *_OPENS_A_LIST) for key in between) else []


def _members(heading: Party, later: Sequence[Party], endangered: Sequence[Who]) -> Sequence[Party]:
    measured = [party for party in later if party.measures and party.found is not heading.found]
    of_its_kind = [party for party in measured if heading.who.noun in party.nouns]
    listed = bool(later) and any(key in _OPENS_A_LIST for key in _words_between(heading, later[0]) or ())
    names = [party for party in later if party.who.kind == "name" and party.found is not heading.found]
    names *= any(party.measures or who.noun in party.nouns for party in names for who in (*endangered, heading.who))
    for members in (of_its_kind, measured, [p for p in later if listed and p.found is later[0].found], names):
        if sum(party.count or 0 for party in members) == heading.count and (len(members) > 1 or members is measured and members[0].who.kind == "unnamed"):
            return members
    return []


def _keepers(cast: Cast, sentences: Sequence[Parsed], in_danger: set[Party]) -> list[Party]:
    """The person who takes the others over, and any who are listed with that person."""
    facts = [fact for parsed in sentences for fact in parsed.facts]
    if any(party.measures for party in cast.parties) and all(party.is_person for party in in_danger):
        return []
    free = [party for party in cast.parties if party.count == 1 and party.is_person and party not in in_danger]
    cargo = [party for party in cast.parties if not party.is_person and party.count]
    loaded = [who for fact in facts if isinstance(fact, Load) for way in fact.ways for who in way]
    needed = any(who.kind == "self" or who.noun in CARGO - {"passenger"} for who in loaded)
    pairs = any(isinstance(fact, Conflict) for fact in facts) and not any(isinstance(fact, Excess) for fact in facts)
    if not (needed or cargo or in_danger):
        return []
    if free:
        ruling = [who for fact in facts if isinstance(fact, Watch | Rowing) for who in fact.whos] + loaded
        ruled = [party for party in free if any(party in cast.matching(who) for who in ruling)]
        first = (ruled or free)[0]
        leads = all(cast.parties.index(first) < cast.parties.index(party) for party in in_danger)
        if not (ruled or needed or leads or (cargo and any(first.parsed is party.parsed for party in in_danger))):
            return []
        if first.who.kind == "name" and not (needed or pairs or first.who.aliases - {first.who.noun}):
            return []
        return [first, *(party for party in free if party.found is first.found and party is not first)]
    speakers = [(p, s) for p in sentences for s in p.steps if s.key in ("you", "i", "yourself", "myself", "me")]
    if speakers and (needed or (pairs and cargo and not any(party.is_person for party in cast.parties))):
        parsed, step = speakers[0]
        who = Who("you", "you" if step.key[0] == "y" else "I", "name")
        cast.parties.insert(0, Party(who, 1, parsed, Found(who, 0, 0), {"you"}))
        return cast.parties[:1]
    return []


def _drop_story(cast: Cast, account: Account, in_danger: set[Party]) -> None:
    """Keeps those whom a rule speaks of, and whoever is listed with them."""
    facts = [fact for parsed in account.sentences for fact in parsed.facts]
    ruled = [who for fact in facts if isinstance(fact, Watch | Rowing) for who in fact.whos]
    ruled += [who for fact in facts if isinstance(fact, Load) for way in fact.ways for who in way]
    core = in_danger | {*cast.keepers, *(party for who in ruled if who.specific for party in cast.matching(who))}
    measured = {party for party in cast.parties if party.measures}
    lists = {id(party.found) for party in core | measured if party.count}
    kept = [p for p in cast.parties if p in core | measured or (id(p.found) in lists and p.count)]
    kept = kept or [party for party in cast.parties if (party.count or 0) > 1]
    heads = [who.count for fact in facts if isinstance(fact, Named) for who in fact.whos if who.general]
    counted = bool(measured) and sum(party.count or 0 for party in kept) in heads
    for party in cast.parties:
        if party not in kept and party.count and _may_travel(party, cast, counted or bool(measured) and any(p.nouns - {p.who.noun} for p in kept)):
            label = party.who.label
            party.parsed.refuse(f'It is not clear whether "{label}" must cross too: no rule speaks of it.', label)
    cast.parties = kept


def _may_travel(party: Party, cast: Cast, counted: bool) -> bool:
    if (party.count or 0) > 1:
        return True
    if counted and not any(step.key in ("also", "too", "joins", "joined") for step in party.parsed.steps):
        return False
    if party.who.definite and not party.who.owned and party.who.kind == "noun" and party.is_person and cast.keepers:
        return False  # another word for the keeper
    if party.who.article and party.is_person and party.parsed.sentence.keys[0] == "there" and len(party.parsed.found) == 1:
        return True
    if party.who.kind == "name" or party.is_person:
        return party.parsed.has("cross carry vessel inboat") and (party.who.kind != "name" or party.who.noun in party.parsed.sentence.keys[:1]) or any(s.key in ("also", "too") for s in party.parsed.steps[max(0, party.found.start - 3) : party.found.end + 3])
    return party.who.article or party.who.owned or party.who.count == 1
