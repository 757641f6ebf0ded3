"""Work out the cast: who is brought in, who takes the others over, and who is mere story."""

from collections.abc import Hashable, Iterator, Sequence, Set
from dataclasses import replace
from itertools import takewhile

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.chunks import having, keys_of
from cluework.nlp.plans.crossings.cast import Cast, Party, head_count
from cluework.nlp.plans.crossings.conflicts import Conflict
from cluework.nlp.plans.crossings.dangers import Guard
from cluework.nlp.plans.crossings.loads import Load
from cluework.nlp.plans.crossings.measures import Measured, assign_measures
from cluework.nlp.plans.crossings.mention import CARGO, Mention, Mentions, is_unclassed, mention_of
from cluework.nlp.plans.crossings.outnumbering import Excess
from cluework.nlp.plans.crossings.rowing import Rowing
from cluework.nlp.plans.crossings.scene import Named
from cluework.nlp.plans.discourse import Discourse
from cluework.nlp.plans.sentences import Found, ParsedSentence

_OPENS_A_LIST = vocabulary(": ( — – - -- consisting namely comprising named called")


def find_cast(discourse: Discourse) -> Cast:
    facts = [fact for parsed in discourse for fact in parsed.facts]
    endangered = {who for fact in facts for who in _endangered(fact)}
    nouns, cast = {who.noun for who in endangered}, Cast(discourse.request.limits)
    for found in (found for parsed in discourse for found in parsed.found):
        if isinstance(found.fact, Measured):
            assign_measures(cast, found)
        elif isinstance(found.fact, Named):
            _bring_in(cast, found, nouns)
    _fold_headings(cast, nouns)
    in_danger = {party for who in endangered if who.kind != "self" for party in cast.matching(who)}
    ruled = {party for fact in facts for who in _ruled(fact) if who.specific for party in cast.matching(who)}
    _find_people(cast, in_danger)
    cast.keepers = _keepers(cast, discourse, in_danger, ruled)
    _drop_story(cast, facts, in_danger | ruled | set(cast.keepers))
    cast.limits.check("travellers", head_count(cast.parties))
    for party in cast.parties:
        if party.count is None:
            party.parsed.refuse(f'The text does not say how many "{party.who.label}" there are.', party.who.label)
    return cast


def _endangered(fact: Hashable) -> Iterator[Mention]:
    if isinstance(fact, Conflict) and fact.stance != "denied":
        yield from (who for pair in fact.pairs for side in pair for who in side)
    elif isinstance(fact, Excess):
        yield from (*fact.many, *fact.few)


def _ruled(fact: Hashable) -> Mentions:
    if isinstance(fact, Load):
        return tuple(who for way in fact.ways for who in way)
    return fact.whos if isinstance(fact, Guard | Rowing) else ()


def _bring_in(cast: Cast, found: Found[Named], endangered: Set[str]) -> None:
    parsed, whos = found.parsed, found.fact.whos
    if (either := having(found.chunks(), "or")) and all(who.article and who.noun in endangered for who in whos):
        parsed.refuse_chunk(either)
    for before, who in zip((None, *whos), whos, strict=False):
        if who.noun == "couple" and who.count and not cast.matching(Mention("wife", "")):
            for noun in ("husband", "wife"):
                cast.add(Mention(noun, noun, count=who.count, plural=True), found).nouns.add("couple")
        elif who.specific or (who.general and (who.count or 0) > 1 and not who.part and who.noun in endangered):
            if who.owned and who.plural and who.count is None and before and before.plural:
                who = replace(who, count=before.count)  # "three knights and their squires"
            elif _is_one_each(parsed, who) and cast.parties and cast.parties[-1].parsed is parsed:
                who = replace(who, count=cast.parties[-1].count)
            cast.meet(who, found)


def _is_one_each(parsed: ParsedSentence, who: Mention) -> bool:
    """As in "three knights, each with a squire"."""
    at = next((at for at, chunk in enumerate(parsed.chunks) if mention_of(chunk) is who), 0)
    single = (who.article or who.owned) and not who.plural
    return single and any(chunk.key == "each" for chunk in parsed.chunks[max(0, at - 3) : at])


def _find_people(cast: Cast, in_danger: Set[Party]) -> None:
    """Unless a person leads the party, unknown creatures are people if there are several, or if they come first."""
    leaders = takewhile(lambda party: party not in in_danger, cast.parties)
    if not any(party.count == 1 and party.is_person for party in leaders):
        for party in cast.parties:
            leads = party is cast.parties[0] and party not in in_danger
            party.taken_for_person = is_unclassed(party.who.noun) and (leads or party.count != 1)


def _keepers(cast: Cast, discourse: Discourse, in_danger: Set[Party], ruled: Set[Party]) -> list[Party]:
    """The person who takes the others over, and any who are listed with that person."""
    if any(party.measures for party in cast.parties) and all(party.is_person for party in in_danger):
        return []
    loaded = [who for load in discourse.facts(Load) for who in _ruled(load)]
    needed = any(who.kind == "self" or who.noun in CARGO - {"passenger"} for who in loaded)
    cargo = any(party.count and not party.is_person for party in cast.parties)
    pairs = discourse.find(Conflict) and not discourse.find(Excess)
    free = [party for party in cast.parties if party.count == 1 and party.is_person and party not in in_danger]
    if not free:
        unaccompanied = pairs and cargo and not any(party.is_person for party in cast.parties)
        return _the_speaker(cast, discourse) if needed or unaccompanied else []
    escorts = [party for party in free if any(party.parsed is other.parsed for other in in_danger)]
    first = next((party for party in free if party in ruled), (escorts or free)[0])
    leads = all(cast.parties.index(first) < cast.parties.index(party) for party in in_danger)
    comes_along = cargo and any(first.parsed is party.parsed for party in in_danger)
    bare_name = first.who.kind == "name" and not first.who.aliases - {first.who.noun}
    if needed or ((cargo or in_danger) and (first in ruled or leads or comes_along) and (pairs or not bare_name)):
        return [first, *(party for party in free if party.found is first.found and party is not first)]
    return []


def _the_speaker(cast: Cast, discourse: Discourse) -> list[Party]:
    for parsed in discourse:
        for chunk in parsed.chunks:
            if chunk.key in ("you", "yourself", "i", "me", "myself"):
                who = Mention("you", "you" if chunk.key[0] == "y" else "me", "name")
                cast.parties.insert(0, Party(who, 1, Found(who, parsed, 0, 0), {"you"}))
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
        unnamed[0].found.refuse("it is not clear whose figure it is")
    cast.parties = kept


def _may_travel(party: Party, cast_is_complete: bool, has_keeper: bool) -> bool:
    who, parsed = party.who, party.parsed
    if (party.count or 0) > 1 or keys_of(party.found.chunks(3, 3)) & {"also", "too", "joins", "joined"}:
        return True
    if cast_is_complete:
        return False
    if party.found.start and party.found.chunks(before=1)[0].words[-1].key in ("to", "from") and parsed.has("vessel"):
        return False  # "tied to a tree", "borrowed from a fisherman"
    if not party.is_person:
        return who.article or who.owned or who.count == 1
    if who.kind == "noun" and who.definite and not who.owned and has_keeper:
        return False  # another word for the keeper
    if who.article and parsed.sentence.keys[0] == "there" and len(parsed.found) == 1:
        return True
    return parsed.has("cross carry vessel inboat") and (who.kind != "name" or who.noun == parsed.sentence.keys[0])


def _fold_headings(cast: Cast, endangered: Set[str]) -> None:
    """Drops "four hikers" where the four are then named or timed. `endangered` holds the nouns of the dangers."""

    def matter(parties: Sequence[Party]) -> bool:
        return any(party.measures or party.nouns & endangered for party in parties)

    for heading in list(cast.parties):
        if heading not in cast.parties or heading.measures or not heading.count:
            continue
        later = cast.parties[cast.parties.index(heading) + 1 :]
        names = _names_after(heading, later)
        if names and not matter(names):
            heading.names = [party.who.label for party in names]
            heading.nouns |= {names[0].who.noun} if heading.count == 1 else set()
            cast.parties = [party for party in cast.parties if party not in names]
        elif members := names or _members(heading, later, matter([p for p in later if p.who.kind == "name"])):
            _fold(cast, heading, members)
    _name_the_unnamed(cast)


def _fold(cast: Cast, heading: Party, members: Sequence[Party]) -> None:
    cast.parties.remove(heading)
    for party in members:
        party.nouns |= heading.nouns
        if party.who.kind == "unnamed":
            party.who = replace(party.who, kind="noun", noun=heading.who.noun, label=heading.who.noun)


def _words_between(first: Party, second: Party) -> list[str] | None:
    """The words from one party's mention to another's, if they are in one sentence."""
    chunks = first.parsed.chunks
    start, end = ([at for at, chunk in enumerate(chunks) if mention_of(chunk) is p.who] for p in (first, second))
    return [chunk.key for chunk in chunks[start[0] + 1 : end[0]]] if start and end else None


def _names_after(heading: Party, later: Sequence[Party]) -> Sequence[Party]:
    """As in "two sons (Al, Bo)"."""
    names = later[: heading.count]
    if heading.who.kind != "noun" or len(names) != heading.count or any(party.who.kind != "name" for party in names):
        return []
    between = _words_between(heading, names[0])
    return names if between is not None and all(key == "," or key in _OPENS_A_LIST for key in between) else []


def _members(heading: Party, later: Sequence[Party], names_matter: bool) -> Sequence[Party]:
    """The later parties, if any, that are just as many as the heading counts."""
    if heading.count == 1 or not later:
        return []
    elsewhere = [party for party in later if party.found is not heading.found]
    measured = [party for party in elsewhere if party.measures]
    opens_list = not _OPENS_A_LIST.isdisjoint(_words_between(heading, later[0]) or ())
    for members in (
        [party for party in measured if heading.who.noun in party.nouns],
        measured,
        [party for party in later if opens_list and party.found is later[0].found],
        [party for party in elsewhere if names_matter and party.who.kind == "name"],
    ):
        if head_count(members) == heading.count and (len(members) > 1 or members[0].who.kind == "unnamed"):
            return members
    return []


def _name_the_unnamed(cast: Cast) -> None:
    """Names in one sentence, and as many nameless figures in another, go together in order."""
    named = [party for party in cast.parties if party.count == 1 and not party.measures and party.who.kind == "name"]
    unnamed = [party for party in cast.parties if party.who.kind == "unnamed"]
    if len(named) == len(unnamed) == head_count(unnamed):
        for party, figure in zip(named, unnamed, strict=True):
            party.measures, party.measured_in = figure.measures, figure.measured_in
            cast.parties.remove(figure)
