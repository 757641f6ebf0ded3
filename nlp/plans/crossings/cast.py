"""Who travels: gathered from the mentions, so that any later mention can be resolved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from nlp.lexicon import entry
from nlp.plans.crossings.mentions import Who, is_person
from nlp.plans.crossings.phrases import CARGO, CHILDREN, KINDS, PEOPLE
from nlp.plans.crossings.steps import Measure
from nlp.plans.facts import Found, Parsed


@dataclass(eq=False)
class Party:
    """One traveller, or several who are brought in together and are alike."""

    who: Who
    count: int | None  # None while the text has not said how many
    parsed: Parsed
    found: Found
    nouns: set[str]  # that it answers to
    measures: dict[str, list[Measure]] = field(default_factory=dict)  # by dimension, one for each member
    measured_in: dict[str, Parsed] = field(default_factory=dict)
    names: list[str] = field(default_factory=list)
    taken_for_person: bool = False

    @property
    def is_person(self) -> bool:
        nouns = [noun for noun in self.nouns if self.who.kind != "name" or noun != self.who.noun]
        if self.who.kind == "noun":
            return is_person(self.who.noun) or self.taken_for_person
        return not any("animal" in entry(noun).classes for noun in nouns)

    def belongs_to(self, kind: str) -> bool:
        classes = {name for noun in self.nouns for name in entry(noun).classes}
        if kind in ("adult", "grownup"):
            return self.is_person and not self.nouns & CHILDREN
        if kind in ("animal", "pet", "beast"):
            return "animal" in classes and not self.is_person
        return not self.nouns.isdisjoint(KINDS.get(kind, ()))


@dataclass
class Cast:
    parties: list[Party] = field(default_factory=list)
    keepers: list[Party] = field(default_factory=list)  # people in no danger, who take the others over

    def matching(self, who: Who) -> list[Party]:
        """The parties that a name or a noun stands for."""
        found = [party for party in self.parties if who.noun in party.nouns]
        found = found or [party for party in self.parties if party.belongs_to(who.noun)]
        if who.kind == "noun" and who.plural and who.noun in KINDS:
            found += [party for party in self.parties if party.belongs_to(who.noun) and party not in found]
        if not found and who.kind == "noun":
            found = [party for party in self.parties if who.aliases & party.nouns]
        return [party for party in found if who.modifiers & party.who.modifiers] or found

    def parties_of(self, who: Who) -> list[Party]:
        if who.kind == "self":
            return self.keepers[:1]
        if who.kind in ("it", "unnamed"):
            return []
        if (found := self.matching(who)) or not who.general:
            is_keeper = who.definite and not who.plural and is_person(who.noun)
            return found or (self.keepers[:1] if is_keeper else [])
        if who.noun in CARGO:
            return [party for party in self.parties if party not in self.keepers]
        if who.noun == "family":
            kin = [p for p in self.parties if any("relative" in entry(n).classes or n in CHILDREN for n in p.nouns)]
            return kin or self.parties
        return [party for party in self.parties if party.is_person and who.noun in PEOPLE] or self.parties

    def members(self, parties: Sequence[Party]) -> frozenset[int]:
        return frozenset(index for index, (party, _) in enumerate(self.travellers()) if party in parties)

    def group(self, who: Who) -> frozenset[int]:
        return self.members(self.parties_of(who))

    def travellers(self) -> Iterator[tuple[Party, int]]:
        for party in self.parties:
            for number in range(party.count or 0):
                yield party, number

    def names(self) -> list[str]:
        """A name for each traveller, none twice."""
        plain = [party.names[n] if party.names else _singular(party) for party, n in self.travellers()]
        return [name if plain.count(name) == 1 else f"{name} {plain[: at + 1].count(name)}" for at, name in enumerate(plain)]


def _singular(party: Party) -> str:
    who = party.who
    if who.kind == "unnamed":
        return "traveller"
    if who.kind == "noun" and (party.count or 0) > 1:
        return " ".join([*who.label.lower().split()[:-1], who.noun])
    return who.label if who.kind == "name" else who.label.lower()
