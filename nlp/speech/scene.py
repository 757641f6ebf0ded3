"""The grid of a liars' puzzle: one row for each of the cast, and traits for role, secret and truth of statement."""

from collections import Counter
from collections.abc import Mapping, Sequence

from cluework.nlp.speech.cast.model import Cast, Member, member_of, members_in
from cluework.nlp.speech.meanings import Group, Misfit, Party, Property, equivalence
from cluework.nlp.speech.roles.honesty import Honesty
from cluework.nlp.speech.roles.search import Roles
from cluework.nlp.speech.secrets.model import Secret
from cluework.nlp.speech.terms import number_of, singular
from cluework.nlp.text.tokens import Word
from cluework.solver.grid import Category, Grid, Value
from cluework.solver.relations import Rank, Relation, Same, Xor, all_of, any_of, implication, negation

ROLE = "role"
ABSENT = "n/a"  # the role of a box, or the statement of somebody who makes none


class Scene:
    def __init__(self, cast: Cast, roles: Roles, secret: Secret | None, spoken: Mapping[Member, int]) -> None:
        """`spoken` is the number of each speaker's statements."""
        self.cast, self.roles, self.secret = cast, roles, secret
        people, things = cast.of_sort(False), cast.of_sort(True)
        lasting = bool(roles.honesty) or (secret is None and not any(m.noun == "statement" for m in people))
        if lasting:
            roles.complete()
        self.anchor = "name" if people else things[0].noun if things[0].noun in cast.nouns else "thing"
        self._rows = dict(zip(cast.members, (Value(self.anchor, name) for name in _unique(cast.members)), strict=True))
        self._traits: dict[str, tuple[list[str], list[Member]]] = {}  # the values, and who has one
        if lasting and (holders := people or [member for member in things if member in spoken]):
            self._traits[ROLE] = list(roles.honesty), holders
        if secret:
            self._traits[secret.name] = secret.values, things if secret.of_things else people
        most = max(spoken.values(), default=0)
        saying = "statement" if any(not member.thing for member in spoken) else "sign"
        saying = "verdict" if self.anchor == saying else saying
        self._verdicts = [f"{saying} {number + 1}" if most > 1 else saying for number in range(most)]
        for number, name in enumerate(self._verdicts):
            self._traits[name] = ["true", "false"], [m for m in cast.members if spoken.get(m, 0) > number]
        self._holders = {
            name: {self._rows[member] for member in holders} for name, (_, holders) in self._traits.items()
        }
        self.parties = {member: self._party(member, spoken.get(member, 0)) for member in cast.members}
        self.everyone = Group(tuple(self.parties.values()), vague=True)
        self.sayings = Group(tuple(saying for party in self.parties.values() for saying in party.sayings), vague=True)

    @property
    def has_roles(self) -> bool:
        return ROLE in self._traits

    @property
    def two_kinds(self) -> bool:
        return len(self.roles.honesty) == 2

    def _party(self, member: Member, count: int) -> Party:
        row = self._rows[member]
        verdicts: list[Relation] = [Same(row, Value(name, "true")) for name in self._verdicts[:count]]
        kind = honest = dishonest = None
        if row in self._holders.get(ROLE, ()):
            honest, dishonest = (self._having(row, honesty) for honesty in (Honesty.TRUTHFUL, Honesty.LYING))
            kind = None if self.two_kinds else Rank(ROLE, row)
            if not self.roles.having(Honesty.FREE, Honesty.ALTERNATING):
                verdicts = [honest] * count
        elif verdicts:
            honest, dishonest = all_of(verdicts), all_of(map(negation, verdicts))
        sayings = tuple(Party(row, member.thing, verdict) for verdict in verdicts)
        return Party(row, member.thing, all_of(verdicts) if verdicts else honest, honest, dishonest, kind, sayings)

    def _having(self, row: Value, honesty: Honesty) -> Relation:
        return any_of(Same(row, Value(ROLE, name)) for name in self.roles.having(honesty))

    def trait(self, category: str, *names: str) -> Property:
        def has(party: Party) -> Relation:
            if party.row not in self._holders.get(category, ()):
                raise Misfit
            return any_of(Same(party.row, Value(category, name)) for name in names)

        return has

    def values(self, category: str) -> list[str]:
        return self._traits[category][0]

    def value_named(self, word: Word) -> Value | None:
        if self.has_roles and (role := self.roles.named_by(word)):
            return Value(ROLE, role)
        value = self.secret.value_of(word) if self.secret else None
        return Value(self.secret.name, value) if self.secret and value else None

    def label_of(self, word: Word) -> str:
        """The candidate that a word names, where it is given as an answer."""
        if member := member_of(word):
            return self.parties[member].row.name
        number = 0 if word.key == "none" else number_of(word)
        return str(number) if number is not None else self.roles.named_by(word) or singular(word)

    def parties_in(self, words: Sequence[Word]) -> tuple[Party, ...]:
        return tuple(self.parties[member] for member in dict.fromkeys(members_in(words)))

    def sort(self, thing: bool) -> Group:
        return Group(tuple(party for party in self.everyone.members if party.thing == thing), vague=True)

    def verdicts_in_use(self, mentioned: set[str]) -> bool:
        """Where a role settles what each statement is worth, it needs no column of its own."""
        roleless = any(self._holders[name] - self._holders.get(ROLE, set()) for name in self._verdicts)
        return roleless or bool(self.roles.having(Honesty.ALTERNATING)) or not mentioned.isdisjoint(self._verdicts)

    def utterance(self, speaker: Member, first: int, claims: Sequence[Relation], verdicts: bool) -> Relation:
        """What follows from a speaker's making these claims, the first of which is their statement number `first`."""
        party, parts = self.parties[speaker], []
        for number, claim in enumerate(claims, first):
            verdict = Same(party.row, Value(self._verdicts[number], "true"))
            if party.row in self._holders.get(ROLE, ()):
                parts.append(party.could_say(claim))
            if verdicts:
                parts.append(equivalence(verdict, claim))
            if number and self.roles.having(Honesty.ALTERNATING):
                turns = Xor(Same(party.row, Value(self._verdicts[number - 1], "true")), verdict)
                parts.append(implication(self._having(party.row, Honesty.ALTERNATING), turns))
        return all_of(parts)

    def grid(self, verdicts: bool) -> tuple[Grid, Relation]:
        """With the relation that keeps each trait to those who can have it."""
        rows = list(self._rows.values())
        categories = [Category(self.anchor, tuple(row.name for row in rows))]
        bounds: list[Relation] = []
        for name, (values, holders) in self._traits.items():
            if verdicts or name not in self._verdicts:
                partial = len(holders) < len(rows)
                categories.append(Category(name, (*values, *[ABSENT] * partial), inferred=name != ROLE, shared=True))
                for row in rows if partial else ():
                    absent = Same(row, Value(name, ABSENT))
                    bounds.append(negation(absent) if row in self._holders[name] else absent)
        return Grid(tuple(categories), len(rows)), all_of(bounds)


def _unique(members: Sequence[Member]) -> list[str]:
    seen: Counter[str] = Counter()
    labels = []
    for member in members:
        seen[member.label] += 1
        labels.append(member.label if seen[member.label] == 1 else f"{member.label} ({seen[member.label]})")
    return labels
