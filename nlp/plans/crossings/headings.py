"""Phrases that only sum up others: four hikers are not travellers besides the four who are then named or timed."""

from collections.abc import Sequence, Set
from dataclasses import replace

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.crossings.cast import Cast, Party, head_count

_OPENS_A_LIST = vocabulary(": ( — – - -- consisting namely comprising named called")


def fold_headings(cast: Cast, endangered: Set[str]) -> None:
    """`endangered` holds the nouns and names that the dangers speak of."""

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
        elif heading.who.definite and heading.count > 1 and heading.who.noun not in endangered:  # "the four toys"
            others = [party for party in cast.parties if party is not heading and party.measures]
            if head_count(others) == heading.count:
                _fold(cast, heading, others)
    _name_the_unnamed(cast)


def _fold(cast: Cast, heading: Party, members: Sequence[Party]) -> None:
    cast.parties.remove(heading)
    for party in members:
        party.nouns |= heading.nouns
        if party.who.kind == "unnamed":
            party.who = replace(party.who, kind="noun", noun=heading.who.noun, label=heading.who.noun)


def _words_between(first: Party, second: Party) -> list[str] | None:
    """The words from one party's mention to another's, if they are in one sentence."""
    steps = first.parsed.steps
    start, end = ([at for at, step in enumerate(steps) if step.senses.get("Who") is p.who] for p in (first, second))
    return [step.key for step in steps[start[0] + 1 : end[0]]] if start and end else None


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
