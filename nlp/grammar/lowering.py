"""The state of one attempt to lower a meaning to a relation: who was spoken of, and what is taken as given."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from cluework.nlp.grammar.choices import Chooser, Refused, Unresolved
from cluework.nlp.grammar.discourse import Discourse, Spoken
from cluework.nlp.grammar.meanings import ANYONE, Anchored, Join, Properties, Property, Reference, Say, Someone
from cluework.nlp.grammar.measures import Measures
from cluework.nlp.grammar.scale_choice import Scales
from cluework.solver.grid import Value
from cluework.solver.limits import Deadline
from cluework.solver.relations import Distinct, Relation, Truth, all_of, any_of, exactly_one, negation

_MOST_CASES = 125  # for a search through the rows inside two others
_OR_WAYS = ("one but not both", "one or both")


def distinct(values: Sequence[Value]) -> Relation:
    if len(set(values)) < len(values):
        return Truth(False)
    return Distinct(tuple(values)) if len({value.category for value in values}) > 1 else Truth(True)


class Lowering:
    """One attempt, under one set of choices. What is `given` holds even where the clue denies its main claim."""

    def __init__(self, scales: Scales, chooser: Chooser, discourse: Discourse, deadline: Deadline) -> None:
        self.scales, self.cast, self.chooser, self.discourse = scales, scales.cast, chooser, discourse
        self.measures = Measures(scales, chooser)
        self.given: list[Relation] = []
        self.asked: Value | None = None
        self.side_by_side: list[list[Value]] = []  # descriptions that the genre takes to be of different rows
        self.contrasted: list[list[Value]] = []  # and those of a denied comparison, which one row could satisfy
        self.personal_subject: Value | None = None
        self.subject = ANYONE  # as it was described
        self.searching = 0
        self.weakened: str | None = None  # why it is taken to say less than it may
        self.is_tallying = False
        self._deadline = deadline

    @contextmanager
    def denying(self, really: bool = True) -> Iterator[None]:
        self.measures.negated ^= really
        yield
        self.measures.negated ^= really

    @contextmanager
    def tallying(self, really: bool = True) -> Iterator[None]:
        """Inside a count or an exclusive "or", where to say less of a part is not to say less of the whole."""
        outer, self.is_tallying = self.is_tallying, self.is_tallying or really
        yield
        self.is_tallying = outer

    def unknown(self) -> Relation:
        """For what is said of something outside the grid: the truth value that makes the whole clue say least."""
        if self.is_tallying:
            raise Refused("A part of it that names no value cannot be left out.")
        return Truth(not self.measures.negated)

    def weaken(self, reason: str) -> None:
        """Notes that the clue is taken to say less than it may."""
        self.weakened = self.weakened or reason

    def joined(self, join: Join, parts: Iterable[Relation]) -> Relation:
        """`parts` are lowered only as they are taken, so that each knows what it stands under."""
        if join is Join.AND:
            return all_of(list(parts))
        exclusive = self._is_exclusive(join)
        with self.denying(join is Join.NOR), self.tallying(exclusive):
            relations = list(parts)
        if join is Join.NOR:
            return all_of(map(negation, relations))
        return exactly_one(relations) if exclusive else any_of(relations)

    def _is_exclusive(self, join: Join) -> bool:
        if join not in (Join.OR, Join.EITHER) or self.measures.negated:
            return join is Join.NOT_BOTH
        one, some = (f'"{"either/or" if join is Join.EITHER else "or"}" is read as {way}' for way in _OR_WAYS)
        if join is Join.EITHER:
            return not self.chooser.choose("either/or", one, some, routine=True)
        return bool(self.chooser.choose("or", some, one, routine=True))

    def anchor(self, someone: Someone, besides: Value | None = None) -> Anchored:
        """A value in their row, where the description gives one, and what else it says. A pronoun is not `besides`."""
        anchor = someone.anchor
        if isinstance(anchor, Reference):
            is_asked = anchor is Reference.ASKED
            found = self.asked if is_asked else self.discourse.antecedent(anchor, self.cast, self.chooser, besides)
            if found is None:
                raise Unresolved(f'It is not clear who "{anchor.value}" is.', anchor.value)
            return found, someone.properties
        if anchor is not None:
            return anchor, someone.properties
        parts = _conjuncts(someone.properties)
        for index, part in enumerate(parts):
            value, more = part.anchor(self)
            if value is not None:
                return value, (*more, *parts[:index], *parts[index + 1 :])
        return None, parts

    def value_of(self, someone: Someone, role: str = "other", besides: Value | None = None) -> Value:
        """For the rules that need to know exactly whom they speak of."""
        value, rest = self.anchor(someone, besides)
        if value is None:
            raise Refused("A description in it names no value.")
        self._note(someone, value, role)
        self.given += self.all_hold(rest, value)
        return value

    def _note(self, someone: Someone, value: Value, role: str) -> None:
        if not self.searching:
            self.discourse.current.append(Spoken(value, someone.personal or someone.calling, role))

    def all_hold(
        self, properties: Sequence[Property], value: Value, given: bool = True, personal: bool = False
    ) -> list[Relation]:
        if not properties:
            return []
        outer = self.personal_subject, self.measures.negated, self.is_tallying
        self.personal_subject = value if personal else None
        if given:
            self.measures.negated = self.is_tallying = False
        relations = [part.holds(self, value) for part in properties]
        self.personal_subject, self.measures.negated, self.is_tallying = outer
        return relations

    def each_row(self, say: Say) -> list[Relation]:
        self._deadline.check()
        if self.searching > 1 and self.scales.size ** (self.searching + 1) > _MOST_CASES:
            raise Refused("It nests too many descriptions that name no value.")
        full = [one for one in self.cast.setting.listings if len(one.items) == self.scales.size and one.quota is None]
        rows = full[0].values if full else self.scales.values(self.scales.line)
        self.measures.used.add(rows[0].category)
        self.searching += 1
        relations = [say(row) for row in rows]
        self.searching -= 1
        return relations

    def about(self, noun: Someone, say: Say, role: str, besides: Value | None = None) -> Relation:
        value, rest = self.anchor(noun, besides)
        if value is None:
            return any_of(self.each_row(lambda row: all_of([*self.all_hold(rest, row, False), say(row)])))
        self._note(noun, value, role)
        if role == "subject":
            self.personal_subject = value if noun.personal or noun.calling else None
            self.subject = noun
        if noun.definite or role == "subject":
            self.given += self.all_hold(rest, value, personal=noun.personal and noun.anchor is not None)
            return say(value)
        return all_of([*self.all_hold(rest, value, False), say(value)])

    def exists(self, someone: Someone, predicate: Property) -> Relation:
        value, rest = self.anchor(Someone(None, (*someone.properties, predicate)))
        if value is None:
            return any_of(self.each_row(lambda row: all_of(self.all_hold(rest, row, False))))
        self._note(someone, value, "subject")
        return all_of(self.all_hold(rest, value, False))

    def names_nobody(self, someone: Someone) -> bool:
        return someone.anchor is None and self.anchor(someone)[0] is None


def _conjuncts(properties: Sequence[Property]) -> tuple[Property, ...]:
    flat: list[Property] = []
    for part in properties:
        flat += _conjuncts(part.parts) if isinstance(part, Properties) and part.join is Join.AND else [part]
    return tuple(flat)
