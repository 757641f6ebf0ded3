"""Who travels, kept so that any mention of them can be resolved."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from cluework.nlp.english.lexicon import entry
from cluework.nlp.english.spelling import listed
from cluework.nlp.plans.crossings.mention import (
    CARGO,
    CHILDREN,
    KINDS,
    PEOPLE,
    Mention,
    is_animal,
    is_person,
    is_unclassed,
)
from cluework.nlp.plans.sentences import Found, ParsedSentence
from cluework.solver.limits import Limits
from cluework.solver.plans.crossing import Group
from cluework.solver.writing import numeral


@dataclass(frozen=True)
class Measure:
    dimension: str  # duration, weight or trips; empty for a bare number
    number: Fraction
    unit: str = ""
    size: Fraction = Fraction(1)  # of the unit

    @property
    def total(self) -> Fraction:
        return self.number * self.size


@dataclass(eq=False)
class Party:
    """One traveller, or several who are brought in together."""

    who: Mention
    count: int | None  # None while the text has not said how many
    found: Found[Any]  # what brought it in
    nouns: set[str]  # that it answers to
    measures: dict[str, list[Measure]] = field(default_factory=dict)  # by dimension, one for each member
    measured_in: dict[str, ParsedSentence] = field(default_factory=dict)
    names: list[str] = field(default_factory=list)
    taken_for_person: bool = False
    was_unnamed: bool = False  # the text gave it as "another" or "the third"

    @property
    def parsed(self) -> ParsedSentence:
        return self.found.parsed

    @property
    def is_person(self) -> bool:
        if self.who.kind == "noun":
            return is_person(self.who.noun) or self.taken_for_person
        return not any(map(is_animal, self.nouns - {self.who.noun}))

    def belongs_to(self, kind: str) -> bool:
        if kind in ("adult", "grownup"):
            return self.is_person and not self.nouns & CHILDREN
        if kind in ("animal", "pet", "beast"):
            return not self.is_person and any(map(is_animal, self.nouns))
        return not self.nouns.isdisjoint(KINDS.get(kind, ()))

    def name_of(self, member: int) -> str:
        who = self.who
        if self.names:
            return self.names[member]
        several = who.kind == "noun" and (self.count or 0) > 1
        plain = {"name": who.label, "unnamed": "traveller"}.get(who.kind, who.label.lower())
        name = " ".join([*plain.split()[:-1], who.noun]) if several else plain
        times = self.measures.get("duration", [])
        if times and (self.was_unnamed or len(set(times)) > 1):
            return f"{numeral(times[member].number)}-{times[member].unit} {name}"
        return name


def head_count(parties: Iterable[Party]) -> int:
    return sum(party.count or 0 for party in parties)


@dataclass
class Cast:
    limits: Limits
    parties: list[Party] = field(default_factory=list)
    keepers: list[Party] = field(default_factory=list)  # people in no danger, who take the others over

    @property
    def everybody(self) -> Group:
        return frozenset(range(head_count(self.parties)))

    def add(self, who: Mention, found: Found[Any]) -> Party:
        self.limits.check("travellers", who.count or 0)
        self.limits.check("clues", len(self.parties))
        countable = not entry(who.noun).classes.isdisjoint(("person", "animal")) or is_unclassed(who.noun)
        count = who.count if who.count is not None else None if who.plural and countable else 1  # oats are one load
        self.parties.append(party := Party(who, count, found, {who.noun, *who.aliases} - {""}))
        party.was_unnamed = who.kind == "unnamed"
        return party

    def meet(self, who: Mention, found: Found[Any]) -> list[Party]:
        """The parties that a mention is of, which are new unless they have been met."""
        known = self.matching(who)
        if not who.part and (not known or _is_another(who, known, found)):
            return [self.add(who, found)]
        uncounted = len(known) == 1 and known[0].who.plural and known[0].who.count is None
        if uncounted and known[0].count in (None, 1) and who.count and not who.part:
            self.limits.check("travellers", who.count)
            known[0].count, known[0].found = who.count, found
        return known

    def matching(self, who: Mention) -> list[Party]:
        """The parties that a name or a noun stands for."""
        found = [party for party in self.parties if who.noun in party.nouns]
        if not found or (who.kind == "noun" and who.plural and who.noun in KINDS):
            found += [party for party in self.parties if party.belongs_to(who.noun) and party not in found]
        if not found and who.kind == "noun":
            found = [party for party in self.parties if who.aliases & party.nouns]
        return [party for party in found if who.modifiers & party.who.modifiers] or found

    def group(self, who: Mention) -> Group:
        """The travellers that any mention stands for."""
        return self.members(self._parties_of(who))

    def named(self, whos: Iterable[Mention | None]) -> Group:
        """The travellers that these mentions stand for by a name or a noun of their own."""
        return frozenset(index for who in whos if who and who.specific for index in self.group(who))

    def _parties_of(self, who: Mention) -> list[Party]:
        if who.kind == "self":
            return self.keepers[:1]
        if who.kind in ("it", "unnamed"):
            return []
        if (found := self.matching(who)) or not who.general:
            is_keeper = who.definite and not who.plural and is_person(who.noun)
            return found or (self.keepers[:1] if is_keeper else [])
        if who.noun in CARGO:
            return [party for party in self.parties if party not in self.keepers]
        return [party for party in self.parties if party.is_person and who.noun in PEOPLE] or self.parties

    def members(self, parties: Iterable[Party]) -> Group:
        wanted = set(parties)
        return frozenset(index for index, (party, _) in enumerate(self.travellers()) if party in wanted)

    def travellers(self) -> Iterator[tuple[Party, int]]:
        for party in self.parties:
            yield from ((party, member) for member in range(party.count or 0))

    def names(self) -> list[str]:
        """A name for each traveller, none twice."""
        plain = [party.name_of(member) for party, member in self.travellers()]
        totals, seen, names = Counter(plain), Counter[str](), []
        for name in plain:
            seen[name] += 1
            names.append(name if totals[name] == 1 else f"{name} {seen[name]}")
        return names

    def listed(self, group: Group, conjunction: str = "and") -> str:
        names = self.names()
        return listed([names[index] for index in sorted(group)], conjunction)


def _is_another(who: Mention, known: list[Party], found: Found[Any]) -> bool:
    """Whether a noun that has been met brings in somebody new: "a big dog and a small dog"."""
    alongside = [party for party in known if party.parsed is found.parsed and party.count]
    if alongside and who.modifiers and all(p.who.modifiers and not p.who.modifiers & who.modifiers for p in alongside):
        return True
    if any(party.found is found for party in alongside) and (who.article or who.count or who.modifiers):
        return True
    indefinite = not (who.definite or who.whole or who.plural) and bool(who.article or who.count)
    return indefinite and not any(who.noun in party.nouns for party in known)
