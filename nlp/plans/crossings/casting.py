"""Work out the cast: who is brought in, who takes the others over, and who is mere story."""

from collections.abc import Hashable, Iterator, Sequence, Set
from dataclasses import replace
from itertools import takewhile

from cluework.nlp.plans.account import Account
from cluework.nlp.plans.crossings.cast import Cast, Party, head_count
from cluework.nlp.plans.crossings.facts import Conflict, Excess, Load, Measured, Named, Rowing, Watch
from cluework.nlp.plans.crossings.headings import fold_headings
from cluework.nlp.plans.crossings.measuring import measure
from cluework.nlp.plans.crossings.who import CARGO, Who, Whos, is_unclassed
from cluework.nlp.plans.facts import Found, Parsed
from cluework.nlp.text.document import Request


def find_cast(account: Account, request: Request) -> Cast:
    facts = [fact for parsed in account.sentences for fact in parsed.facts]
    endangered = {who for fact in facts for who in _endangered(fact)}
    nouns, cast = {who.noun for who in endangered}, Cast(request.limits)
    for parsed in account.sentences:
        request.deadline.check()
        for found in parsed.found:
            if isinstance(found.fact, Measured):
                measure(cast, parsed, found, found.fact)
            elif isinstance(found.fact, Named):
                _bring_in(cast, parsed, found, found.fact.whos, nouns)
    fold_headings(cast, nouns)
    in_danger = {party for who in endangered if who.kind != "self" for party in cast.matching(who)}
    ruled = {party for fact in facts for who in _ruled(fact) if who.specific for party in cast.matching(who)}
    _find_people(cast, in_danger)
    cast.keepers = _keepers(cast, account, in_danger, ruled)
    _drop_story(cast, facts, in_danger | ruled | set(cast.keepers))
    if not cast.parties:
        _take_the_head_count(cast, account)
    request.limits.check("travellers", head_count(cast.parties))
    for party in cast.parties:
        if party.count is None:
            party.parsed.refuse(f'The text does not say how many "{party.who.label}" there are.', party.who.label)
    return cast


def _endangered(fact: Hashable) -> Iterator[Who]:
    if isinstance(fact, Conflict) and fact.stance != "denied":
        yield from (who for pair in fact.pairs for side in pair for who in side)
    elif isinstance(fact, Excess):
        yield from (*fact.many, *fact.few)


def _ruled(fact: Hashable) -> Whos:
    if isinstance(fact, Load):
        return tuple(who for way in fact.ways for who in way)
    return fact.whos if isinstance(fact, Watch | Rowing) else ()


def _bring_in(cast: Cast, parsed: Parsed, found: Found, whos: Whos, endangered: Set[str]) -> None:
    for before, who in zip((None, *whos), whos, strict=False):
        if who.noun == "couple" and who.count and not cast.matching(Who("wife", "")):
            for noun in ("husband", "wife"):
                cast.add(Who(noun, noun, count=who.count, plural=True), parsed, found).nouns.add("couple")
        elif who.specific or (who.general and (who.count or 0) > 1 and not who.part and who.noun in endangered):
            if who.owned and who.plural and who.count is None and before and before.plural:
                who = replace(who, count=before.count)  # "three knights and their squires"
            elif _is_one_each(parsed, who) and cast.parties and cast.parties[-1].parsed is parsed:
                who = replace(who, count=cast.parties[-1].count)
            cast.meet(who, parsed, found)


def _is_one_each(parsed: Parsed, who: Who) -> bool:
    """As in "three knights, each with a squire"."""
    at = next((at for at, step in enumerate(parsed.steps) if step.senses.get("Who") is who), 0)
    single = (who.article or who.owned) and not who.plural
    return single and any(step.key == "each" for step in parsed.steps[max(0, at - 3) : at])


def _find_people(cast: Cast, in_danger: Set[Party]) -> None:
    """Unless a person leads the party, unknown creatures are people if there are several, or if they come first."""
    leaders = takewhile(lambda party: party not in in_danger, cast.parties)
    if not any(party.count == 1 and party.is_person for party in leaders):
        for party in cast.parties:
            leads = party is cast.parties[0] and party not in in_danger
            party.taken_for_person = is_unclassed(party.who.noun) and (leads or party.count != 1)


def _keepers(cast: Cast, account: Account, in_danger: Set[Party], ruled: Set[Party]) -> list[Party]:
    """The person who takes the others over, and any who are listed with that person."""
    if any(party.measures for party in cast.parties) and all(party.is_person for party in in_danger):
        return []
    facts = [fact for parsed in account.sentences for fact in parsed.facts]
    loaded = [who for fact in facts if isinstance(fact, Load) for who in _ruled(fact)]
    needed = any(who.kind == "self" or who.noun in CARGO - {"passenger"} for who in loaded)
    cargo = any(party.count and not party.is_person for party in cast.parties)
    pairs = any(isinstance(fact, Conflict) for fact in facts) and not any(isinstance(fact, Excess) for fact in facts)
    free = [party for party in cast.parties if party.count == 1 and party.is_person and party not in in_danger]
    if not free:
        unaccompanied = pairs and cargo and not any(party.is_person for party in cast.parties)
        return _the_speaker(cast, account) if needed or unaccompanied else []
    first = next((party for party in free if party in ruled), free[0])
    leads = all(cast.parties.index(first) < cast.parties.index(party) for party in in_danger)
    comes_along = cargo and any(first.parsed is party.parsed for party in in_danger)
    bare_name = first.who.kind == "name" and not first.who.aliases - {first.who.noun}
    if needed or ((cargo or in_danger) and (first in ruled or leads or comes_along) and (pairs or not bare_name)):
        return [first, *(party for party in free if party.found is first.found and party is not first)]
    return []


def _the_speaker(cast: Cast, account: Account) -> list[Party]:
    for parsed in account.sentences:
        for step in parsed.steps:
            if step.key in ("you", "yourself", "i", "me", "myself"):
                who = Who("you", "you" if step.key[0] == "y" else "me", "name")
                cast.parties.insert(0, Party(who, 1, parsed, Found(who, 0, 0), {"you"}))
                return cast.parties[:1]
    return []


def _drop_story(cast: Cast, facts: Sequence[Hashable], ruled: Set[Party]) -> None:
    """Keeps those whom a rule speaks of, and whoever is listed with them."""
    measured = {party for party in cast.parties if party.measures}
    lists = {id(party.found) for party in {*ruled, *measured} if party.count}
    kept = [p for p in cast.parties if p in ruled or p in measured or (id(p.found) in lists and p.count)]
    if kept and kept == cast.keepers:  # No rule speaks of the others, which is reported later.
        return
    kept = kept or [party for party in cast.parties if (party.count or 0) > 1]
    heads = {who.count for fact in facts if isinstance(fact, Named) for who in fact.whos if who.general}
    complete = bool(measured) and (head_count(kept) in heads or any(p.nouns - {p.who.noun} for p in kept))
    for party in cast.parties:
        if party not in kept and party.count and _may_travel(party, complete, bool(cast.keepers)):
            label = party.who.label
            party.parsed.refuse(f'It is not clear whether "{label}" must cross too: no rule speaks of it.', label)
    unnamed = [party for party in kept if party.who.kind == "unnamed"]
    if unnamed and len(unnamed) < len(kept) and head_count(kept) not in heads:
        unnamed[0].parsed.refuse_fact(unnamed[0].found, "it is not clear whose figure it is")
    cast.parties = kept


def _may_travel(party: Party, cast_is_complete: bool, has_keeper: bool) -> bool:
    who, parsed = party.who, party.parsed
    near = parsed.steps[max(0, party.found.start - 3) : party.found.end + 3]
    if (party.count or 0) > 1 or any(step.key in ("also", "too", "joins", "joined") for step in near):
        return True
    if cast_is_complete:
        return False
    if not party.is_person:
        return who.article or who.owned or who.count == 1
    if who.kind == "noun" and who.definite and not who.owned and has_keeper:
        return False  # another word for the keeper
    if who.article and parsed.sentence.keys[0] == "there" and len(parsed.found) == 1:
        return True
    return parsed.has("cross carry vessel inboat") and (who.kind != "name" or who.noun == parsed.sentence.keys[0])


def _take_the_head_count(cast: Cast, account: Account) -> None:
    """Where nobody is singled out, "five friends" are the cast."""
    for parsed in account.sentences:
        for found in parsed.found:
            for who in found.fact.whos if isinstance(found.fact, Named) else ():
                if who.noun and (who.count or 0) > 1:
                    cast.add(who, parsed, found)
                    return
