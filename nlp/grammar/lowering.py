"""Lower what a clue says about people and things to a relation over values."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from cluework.nlp.grammar.choices import Chooser, Refused, Unresolved
from cluework.nlp.grammar.discourse import Discourse, Spoken
from cluework.nlp.grammar.meanings import (
    Alike,
    Between,
    Bounded,
    Comparison,
    Comparisons,
    Counted,
    Distance,
    Gender,
    Group,
    Is,
    Join,
    Lacks,
    Link,
    Noun,
    Order,
    Place,
    Properties,
    Property,
    Reference,
    Related,
    Someone,
    Within,
)
from cluework.nlp.grammar.measures import Measures, same
from cluework.nlp.grammar.scale_choice import Scales
from cluework.solver.grid import Value
from cluework.solver.limits import Deadline
from cluework.solver.relations import (
    Compare,
    Count,
    Distinct,
    Relation,
    Truth,
    all_of,
    any_of,
    constant,
    exactly_one,
    implication,
    negation,
)

Say = Callable[[Value], Relation]
DEALINGS = "dealings"
_DEEPEST_SEARCH = 2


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
        self._personal_subject: Value | None = None
        self._searching = 0
        self._deadline = deadline

    @contextmanager
    def denying(self, really: bool = True) -> Iterator[None]:
        self.measures.negated ^= really
        yield
        self.measures.negated ^= really

    def join(self, join: Join, relations: list[Relation]) -> Relation:
        if join is Join.AND:
            return all_of(relations)
        if join is Join.NOR:
            return all_of(map(negation, relations))
        if join is Join.NOT_BOTH:
            return exactly_one(relations)
        if join is Join.OR_BOTH or self.measures.negated:
            return any_of(relations)
        one, some = (f'"{"either/or" if join is Join.EITHER else "or"}" is read as {way}' for way in _OR_WAYS)
        if join is Join.EITHER:
            exclusive = not self.chooser.choose("either/or", one, some, routine=True)
        else:
            exclusive = bool(self.chooser.choose("or", some, one, routine=True))
        return exactly_one(relations) if exclusive else any_of(relations)

    def _anchor(self, someone: Someone) -> tuple[Value | None, tuple[Property, ...]]:
        """A value in their row, where the description gives one, and what else it says."""
        anchor = someone.anchor
        if isinstance(anchor, Reference):
            found = (
                self.asked if anchor is Reference.ASKED else self.discourse.antecedent(anchor, self.cast, self.chooser)
            )
            if found is None:
                raise Unresolved(f'It is not clear who "{anchor.value}" is.', anchor.value)
            return found, someone.properties
        if anchor is not None:
            return anchor, someone.properties
        parts = _conjuncts(someone.properties)
        for index, part in enumerate(parts):
            value: Value | None = None
            more: tuple[Property, ...] = ()
            if isinstance(part, Is) and isinstance(part.noun, Someone) and not self._is_another(part):
                value, more = self._anchor(part.noun)
            elif isinstance(part, Place | Within):
                value = self.measures.the_place(part)
            if value is not None:
                return value, (*more, *parts[:index], *parts[index + 1 :])
        return None, parts

    def _is_another(self, part: Is) -> bool:
        meets = part.link is Link.MEETS and getattr(part.noun, "personal", False) and len(self.cast.people) < 2
        return meets or part.link is Link.KIN

    def value_of(self, someone: Someone, role: str = "other") -> Value:
        """For the rules that need to know exactly whom they speak of."""
        value, rest = self._anchor(someone)
        if value is None:
            raise Refused("A description in it names no value.")
        self._note(someone, value, role)
        self.given += self._all(rest, value)
        return value

    def _note(self, someone: Someone, value: Value, role: str) -> None:
        if not self._searching:
            self.discourse.current.append(Spoken(value, someone.personal, role))

    def _all(self, properties: Sequence[Property], value: Value, given: bool = True) -> list[Relation]:
        if not properties:
            return []
        outer = self._personal_subject, self.measures.negated
        self._personal_subject, self.measures.negated = None, self.measures.negated and not given
        relations = [self.holds(part, value) for part in properties]
        self._personal_subject, self.measures.negated = outer
        return relations

    def each_row(self, say: Say) -> list[Relation]:
        self._deadline.check()
        if self._searching >= _DEEPEST_SEARCH:
            raise Refused("It nests too many descriptions that name no value.")
        full = [listing for listing in self.cast.setting.listings if len(listing.items) == self.scales.size]
        rows = full[0].values if full else self.scales.values(self.scales.line)
        self.measures.used.add(rows[0].category)
        self._searching += 1
        relations = [say(row) for row in rows]
        self._searching -= 1
        return relations

    def about(self, noun: Noun, say: Say, role: str = "other") -> Relation:
        if isinstance(noun, Counted):
            return self.counted(noun, say)
        if isinstance(noun, Group):
            first = len(self.discourse.current)
            with self.denying(noun.join is Join.NOR):
                relations = [self.about(member, say, role) for member in noun.members]
            members = [one.value for one in self.discourse.current[first:] if one.role == role]
            if len(members) == len(noun.members) and noun.join in (Join.AND, Join.NOR) and role != "object":
                self.side_by_side.append(members)
            return self.join(noun.join, relations)
        value, rest = self._anchor(noun)
        if value is None:
            return any_of(self.each_row(lambda row: all_of([*self._all(rest, row, False), say(row)])))
        self._note(noun, value, role)
        if role == "subject":
            self._personal_subject = value if noun.personal or noun.calling else None
        if noun.definite or role == "subject":
            self.given += self._all(rest, value)
            return say(value)
        return all_of([*self._all(rest, value, False), say(value)])

    def exists(self, someone: Someone, predicate: Property) -> Relation:
        value, rest = self._anchor(Someone(None, (*someone.properties, predicate)))
        if value is None:
            return any_of(self.each_row(lambda row: all_of(self._all(rest, row, False))))
        self._note(someone, value, "subject")
        return all_of(self._all(rest, value, False))

    def names_nobody(self, someone: Someone) -> bool:
        return someone.anchor is None and self._anchor(someone)[0] is None

    def counted(self, counted: Counted, say: Say, besides: Value | None = None) -> Relation:
        among = counted.among
        if (counted.number or 0) > self.scales.size:
            raise Unresolved(f"There are not {counted.number} rows to count.", str(counted.number))
        if isinstance(among, Group):
            members = [self.value_of(member) for member in among.members]
            self.side_by_side.append(members)
            relations = [say(member) for member in members]
        else:
            value, rest = self._anchor(among)

            def fits(row: Value) -> Relation:
                other = [negation(same(row, besides))] if besides and counted.others else []
                return all_of([*other, *self._all(rest, row, False)])

            def counts(row: Value) -> Relation:
                return implication(fits(row), say(row)) if counted.number is None else all_of([fits(row), say(row)])

            if counted.others and not besides:
                raise Refused('It is not clear who "the others" are.', "others")
            relations = [counts(value)] if value else self.each_row(counts)
        if counted.number is None:
            return all_of(relations)
        if (counted.comparator, counted.number) == ("==", 0):
            return all_of(map(negation, relations))
        if (counted.comparator, counted.number) == ("==", 1):
            return exactly_one(relations)
        return Compare(counted.comparator, Count(tuple(relations)), constant(counted.number))

    def holds(self, said: Property, value: Value) -> Relation:
        match said:
            case Is():
                return self._is(said, value)
            case Lacks():
                with self.denying():
                    return negation(self.holds(said.property, value))
            case Related():
                return self._related(said, value)
            case Properties():
                with self.denying(said.join is Join.NOR):
                    relations = [self.holds(part, value) for part in said.parts]
                return self.join(said.join, relations)
            case Between():
                return self.measures.between(said, value, self.value_of(said.first), self.value_of(said.second))
            case Place() | Within():
                return self.measures.placed(said, value)
            case Bounded():
                return self.measures.bounded(said, value)
            case Gender():
                return self.gender(said.letter, value)

    def _is(self, said: Is, value: Value) -> Relation:
        noun, subject = said.noun, self._personal_subject
        if isinstance(noun, Group):
            return self.holds(Properties(noun.join, tuple(Is(member, said.link) for member in noun.members)), value)
        if isinstance(noun, Someone) and self.names_nobody(noun):
            if not noun.properties:
                raise Refused("A description in it names no value.")
            return all_of(self._all(noun.properties, value, False))
        if isinstance(noun, Someone) and said.link is not Link.IS and noun.anchor in (Reference.HE, Reference.SHE):
            raise Unresolved("It is not clear who is meant.")
        if isinstance(noun, Someone) and said.link is not Link.IS and (subject or said.link is Link.KIN):
            other = self._anchor(noun)[0]
            assert other
            a_person = noun.personal or (said.link is not Link.DOES and noun.calling)
            if said.link is Link.KIN or (a_person and (noun.calling or not self._may_share_a_row(value, other))):
                return self._two_people(said.link, value, noun)
        return self.about(noun, lambda other: same(value, other), "object")

    def _may_share_a_row(self, first: Value, second: Value) -> bool:
        """Where each row has two names, a rider's and a horse's, one may well do something to the other."""
        return first.category != second.category and len(self.cast.people) > 1

    def _two_people(self, link: Link, value: Value, other: Someone) -> Relation:
        if link is Link.DOES or self.measures.negated:
            raise Refused("It says that one person does something to another, which is no part of the grid.")
        self.chooser.choose(DEALINGS, "two people who have to do with each other are taken to be just that: two")
        return self.about(other, lambda second: distinct([value, second]))

    def _related(self, said: Related, value: Value) -> Relation:
        comparison, noun = said.comparison, said.noun
        hint = None
        if isinstance(noun, Someone) and isinstance(noun.anchor, Value) and noun.bare:
            hint = noun.anchor.category

        def say(other: Value) -> Relation:
            if self.measures.negated and not self._searching and not isinstance(comparison, Alike):
                self.side_by_side.append([value, other])
            return self.compare(comparison, value, other, hint)

        if isinstance(noun, Counted):
            return self.counted(noun, say, besides=value)
        if isinstance(noun, Group) and noun.join in (Join.OR, Join.EITHER):
            unbounded = isinstance(comparison, Order) and comparison.gap is None
            each = unbounded and noun.join is Join.EITHER and not self.measures.negated and self._means_each(comparison)
            noun = Group(Join.AND if each else Join.OR_BOTH, noun.members)
        return self.about(noun, say)

    def _means_each(self, order: Comparison) -> bool:
        each, some = (
            f'a comparison with "either A or B" is taken to hold of {way}' for way in ("both", "at least one")
        )
        if isinstance(order, Order) and order.than:
            return not self.chooser.choose("than either", each, some)
        return bool(self.chooser.choose("before either", some, each))

    def compare(self, comparison: Comparison, subject: Value, other: Value, hint: str | None = None) -> Relation:
        match comparison:
            case Order():
                return self.measures.order(comparison, subject, other, hint)
            case Distance():
                return self.measures.distance(comparison, subject, other)
            case Alike(holds=alike, parity=True):
                return self.measures.parity(alike, subject, other)
            case Alike():
                return same(subject, other) if comparison.holds else distinct([subject, other])
            case Comparisons():
                relations = [self.compare(part, subject, other, hint) for part in comparison.parts]
                return all_of(relations) if comparison.join is Join.AND else any_of(relations)
            case _:
                return self.measures.ratio(comparison, subject, other)

    def gender(self, letter: str, value: Value) -> Relation:
        cast = self.cast
        if not cast.genders_are_stated:
            heeded, unheeded = "gender is taken from the first names", "words of gender are taken to say nothing"
            if len(cast.gendered_words) != 1 or "f" in cast.gendered_words:
                ignore = self.chooser.choose("gender", heeded, unheeded, conventional=True)
            else:
                ignore = not self.chooser.choose("gender", unheeded, heeded, routine=True)
            if ignore:
                return Truth(not self.measures.negated)
        allowed = (letter,) if self.measures.negated else (letter, "x")
        return any_of(same(value, person) for person, gender in cast.genders.items() if gender in allowed)


_OR_WAYS = ("one but not both", "one or both")


def _conjuncts(properties: Sequence[Property]) -> tuple[Property, ...]:
    flat: list[Property] = []
    for part in properties:
        flat += _conjuncts(part.parts) if isinstance(part, Properties) and part.join is Join.AND else [part]
    return tuple(flat)
