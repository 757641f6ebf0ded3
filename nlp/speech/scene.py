"""The traits of a puzzle of liars: role, secret and truth of statement, each as a category that rows may share."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import FEMALE_NOUNS, FUNCTION_WORDS, MALE_NOUNS
from cluework.nlp.english.lexicon import first_name_gender
from cluework.nlp.grammar.constructions.quantifiers import Tally
from cluework.nlp.grammar.constructions.traits import Misfit, Rows, Trait, equivalence
from cluework.nlp.speech.cast.model import Cast, Member, member_of
from cluework.nlp.speech.roles.honesty import Honesty
from cluework.nlp.speech.roles.search import Roles
from cluework.nlp.speech.secrets.model import Secret
from cluework.nlp.speech.stage import OFFSTAGE, Stage
from cluework.nlp.text.tokens import Word
from cluework.nlp.text.words import is_a, is_plural, number_of, singular
from cluework.solver.grid import Category, Grid, Value
from cluework.solver.relations import (
    Compare,
    Count,
    Distinct,
    Relation,
    Same,
    Xor,
    all_of,
    any_of,
    implication,
    negation,
)
from cluework.solver.shapes import mentioned, nodes

ROLE = "role"
ABSENT = "n/a"  # the role of a box, or the statement of somebody who makes none


class Scene:
    def __init__(
        self, cast: Cast, stage: Stage, roles: Roles, secret: Secret | None, spoken: Mapping[Member, int]
    ) -> None:
        """`spoken` is the number of each speaker's statements, in the order in which they speak."""
        self.cast, self.stage, self.roles, self.secret, self.rows = cast, stage, roles, secret, stage.rows
        self.speakers = list(spoken)
        people, things = (list(filter(self.has_row, cast.of_sort(thing))) for thing in (False, True))
        self._categories: dict[str, tuple[list[str], list[Member]]] = {}  # the values, and who has one
        if roles.honesty and (holders := people or [member for member in things if member in spoken]):
            self._categories[ROLE] = list(roles.honesty), holders
        if secret:
            self._categories[secret.name] = secret.values, things if secret.of_things else people
        most = max(spoken.values(), default=0)
        noun = "statement" if any(not member.thing for member in spoken) else "sign"
        noun = "verdict" if noun in stage.setting.by_name else noun
        self._verdicts = [f"{noun} {number + 1}" if most > 1 else noun for number in range(most)]
        for number, name in enumerate(self._verdicts):
            makers = [member for member in cast.members if spoken.get(member, 0) > number and self.has_row(member)]
            self._categories[name] = ["true", "false"], makers
        # A statement stands in the grammar as a row does. An only one is its speaker.
        self.sayings_of = {
            member: (row,) if (count := spoken.get(member, 0)) == 1 else self._sayings(row, count)
            for member, row in self.rows.items()
        }
        self.everyone = self.rows_of(cast.members)
        self.sayings = Rows(tuple(one for member in spoken for one in self.sayings_of[member]))
        self.tally = Tally(tuple((self.rows[member], Rows(self.sayings_of[member])) for member in spoken))
        self._traits: dict[tuple[str, ...], Trait] = {}
        self.truthful, self.lying = Trait("telling the truth", {}), Trait("lying", {})  # in what they say here
        self.honest, self.dishonest = Trait("truth-teller", {}), Trait("liar", {})  # always
        for member in cast.members:
            self._judge(member, [self.verdict(member, number) for number in range(spoken.get(member, 0))])

    def _sayings(self, row: Value, count: int) -> tuple[Value, ...]:
        return tuple(Value(name, row.name) for name in self._verdicts[:count])

    def verdict(self, member: Member, number: int) -> Relation:
        """That their statement of this number, from 0, is true."""
        return Same(self.rows[member], Value(self._verdicts[number], "true"))

    def _judge(self, member: Member, verdicts: Sequence[Relation]) -> None:
        """Records when each of their statements is true."""
        row = self.rows[member]
        if self._has_role(member):
            honest, dishonest = (self._having(member, honesty) for honesty in (Honesty.TRUTHFUL, Honesty.LYING))
            if not self.roles.having(Honesty.FREE, Honesty.ALTERNATING):
                verdicts = [honest] * len(verdicts)
        elif verdicts:
            honest, dishonest = all_of(verdicts), all_of(map(negation, verdicts))
        else:
            return
        truths = {**dict(zip(self.sayings_of[member], verdicts, strict=True)), row: all_of(verdicts or [honest])}
        for value, truth in truths.items():
            self.truthful.by_row[value], self.lying.by_row[value] = truth, negation(truth)
            self.honest.by_row[value] = honest if value == row else truth
            self.dishonest.by_row[value] = dishonest if value == row else negation(truth)

    def has_row(self, member: Member) -> bool:
        return self.rows[member].category != OFFSTAGE

    def _has_role(self, member: Member) -> bool:
        return self.has_roles and member in self._categories[ROLE][1]

    @property
    def has_roles(self) -> bool:
        return ROLE in self._categories

    @property
    def two_kinds(self) -> bool:
        return len(self.roles.honesty) == 2

    @property
    def kinds(self) -> tuple[Trait, ...]:
        """What two of "the same kind" share."""
        if self.has_roles:
            return tuple(self.trait(ROLE, name) for name in self.values(ROLE))
        return self.truthful, self.lying

    @property
    def sought(self) -> Trait:
        """The secret's first value: being guilty, or holding the prize."""
        assert self.secret
        return self.trait(self.secret.name, self.secret.values[0])

    def _having(self, member: Member, honesty: Honesty) -> Relation:
        return any_of(Same(self.rows[member], Value(ROLE, name)) for name in self.roles.having(honesty))

    def trait(self, category: str, *names: str) -> Trait:
        """Having any of the named values."""
        if (category, *names) not in self._traits:
            by_row = {
                value: any_of(Same(self.rows[member], Value(category, name)) for name in names)
                for member in self._categories[category][1]
                for value in (self.rows[member], *self.sayings_of[member])
            }
            self._traits[category, *names] = Trait(names[0], by_row, category)
        return self._traits[category, *names]

    def holders(self, trait: Trait) -> list[Relation]:
        """For each of the cast who can have the trait, that they do."""
        return [trait.by_row[row] for row in self.rows.values() if row in trait.by_row]

    def values(self, category: str) -> list[str]:
        return self._categories[category][0]

    def value_named(self, word: Word) -> Value | None:
        if self.has_roles and (role := self.roles.named_by(word)):
            return Value(ROLE, role)
        value = self.secret.value_of(word) if self.secret else None
        return Value(self.secret.name, value) if self.secret and value else None

    def can_state(self, relation: Relation) -> bool:
        """Whether the grid has all its values. Of those with no row it can say only whether they are right."""
        atoms = (node for node in nodes(relation) if isinstance(node, Same | Distinct | Compare))
        for atom in atoms:
            if isinstance(atom, Same) and atom.second.category in self._verdicts and atom.first in self.rows.values():
                continue
            is_count = isinstance(atom, Compare) and isinstance(atom.left, Count)
            if not is_count and not all(self.stage.has(value) or self._is_trait(value) for value in mentioned(atom)):
                return False
        return True

    def _is_trait(self, value: Value) -> bool:
        return value.name in self._categories.get(value.category, ([], []))[0]

    def label_of(self, word: Word) -> str:
        """The candidate that a word names, where it is given as an answer."""
        if member := member_of(word):
            return self.rows[member].name
        number = 0 if word.key == "none" else number_of(word)
        return str(number) if number is not None else self.roles.named_by(word) or singular(word)

    def rows_of(self, members: Iterable[Member]) -> Rows:
        return Rows(tuple(self.rows[member] for member in members))

    def sort(self, thing: bool) -> Rows:
        return self.rows_of(self.cast.of_sort(thing))

    def speakers_before(self, speaker: Member | None) -> list[Member]:
        return self.speakers[: self.speakers.index(speaker)] if speaker in self.speakers else []

    def called(self, word: Word) -> Rows | None:
        """Those whom a noun takes in. "The women" may be only some of them, unless the story or their names say so."""
        if (thing := self.cast.nouns.get(singular(word))) is not None:
            return self.sort(thing)
        if is_a(word, saying.CONTAINERS) and self.cast.of_sort(True):
            return self.sort(True)
        is_person = "person" in word.entry.classes and word.key not in FUNCTION_WORDS and number_of(word) is None
        is_trait = self.value_named(word) or word.key in saying.LIARS | saying.TRUTH_TELLERS
        gender = "m" if is_a(word, MALE_NOUNS) else "f" if is_a(word, FEMALE_NOUNS) else None
        genders = {first_name_gender(member.key) for member in self.cast.of_sort(False)} if gender else {None}
        is_general = (is_a(word, saying.PEOPLE) or is_person) and genders <= {None, "x", gender}
        is_general = is_general and (gender in genders or not is_plural(word))
        return self.sort(False) if is_general and not is_trait and self.cast.of_sort(False) else None

    def is_noun_for(self, word: Word, member: Member) -> bool:
        rows = self.called(word)
        return word.key == "one" or (rows is not None and self.rows[member] in rows.members)

    def could_say(self, member: Member, claim: Relation) -> Relation:
        row = self.rows[member]
        if row not in self.honest.by_row:
            raise Misfit
        honest, dishonest = self.honest.by_row[row], self.dishonest.by_row[row]
        if self.two_kinds or not self._has_role(member):
            return equivalence(honest, claim)
        return all_of((implication(honest, claim), implication(dishonest, negation(claim))))

    def verdicts_in_use(self, used: set[str]) -> bool:
        """Where a role settles what each statement is worth, it needs no column of its own."""
        roleless = not all(map(self._has_role, filter(self.has_row, self.speakers)))
        return roleless or bool(self.roles.having(Honesty.ALTERNATING)) or not used.isdisjoint(self._verdicts)

    def utterance(self, speaker: Member, first: int, claims: Sequence[Relation | None], verdicts: bool) -> Relation:
        """What follows from a speaker's making these claims, the first of which is their statement number `first`."""
        parts = []
        for number, claim in enumerate(claims, first):
            if claim and self._has_role(speaker):
                parts.append(self.could_say(speaker, claim))
            elif verdicts and self._has_role(speaker):
                parts.append(self.could_say(speaker, self.verdict(speaker, number)))
            if claim and verdicts:
                parts.append(equivalence(self.verdict(speaker, number), claim))
            if number and self.roles.having(Honesty.ALTERNATING):
                turns = Xor(self.verdict(speaker, number - 1), self.verdict(speaker, number))
                parts.append(implication(self._having(speaker, Honesty.ALTERNATING), turns))
        return all_of(parts)

    def grid(self, relations: Sequence[Relation], verdicts: bool) -> tuple[Grid, Relation]:
        """The grid, and the relation that keeps each trait to those who can have it."""
        grid, rows = self.stage.grid(relations), self.stage.anchor.values
        categories = list(grid.categories)
        bounds: list[Relation] = []
        for name, (values, members) in self._categories.items():
            holders = {self.rows[member] for member in members}
            if holders and (verdicts or name not in self._verdicts):
                partial = len(holders) < len(rows)
                categories.append(Category(name, (*values, *[ABSENT] * partial), inferred=name != ROLE, shared=True))
                for row in rows if partial else ():
                    absent = Same(row, Value(name, ABSENT))
                    bounds.append(negation(absent) if row in holders else absent)
        return replace(grid, categories=tuple(categories)), all_of(bounds)
