"""What phrases denote: a noun, a property, a comparison or a statement. Each kind lowers itself to a relation.

Meanings are plain data, so equal ones merge. None is ever changed, but none is frozen: that would double the cost of
making one. Those that belong to one construction stand in its file.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields
from enum import Enum
from operator import attrgetter
from typing import TYPE_CHECKING, ClassVar

from cluework.nlp.english.senses import Sense
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.text.quantities import Quantity
from cluework.solver.grid import Value
from cluework.solver.relations import Comparator, Relation, Same, negation

if TYPE_CHECKING:
    from cluework.nlp.grammar.lowering import Lowering

Say = Callable[[Value], Relation]  # what is said, of whichever value stands for a row
Anchored = tuple[Value | None, tuple["Property", ...]]  # a value in someone's row, and what else is said of them


class Reference(Enum):
    """Someone who is known only from the words around."""

    HE = "he"
    SHE = "she"
    IT = "it"
    THEY = "they"
    FORMER = "the former"
    LATTER = "the latter"
    THAT = "that one"
    OTHER = "the other"
    ASKED = "who"


class Join(Enum):
    AND = "and"
    OR = "or"
    EITHER = "either"  # "either ... or", which may exclude both
    NOT_BOTH = "not both"
    OR_BOTH = "or both"
    NOR = "nor"


@dataclass(slots=True, unsafe_hash=True)
class Cues:
    """Lemmas that may tell which scale is meant: those of the phrase itself, and those of the whole sentence."""

    near: frozenset[str] = frozenset()
    far: frozenset[str] = frozenset()


@dataclass(slots=True, unsafe_hash=True)
class Gap:
    """How far apart: any of the amounts, or one step where there is none."""

    amounts: tuple[Quantity, ...] = ()
    comparator: Comparator = "=="


Scaled = tuple[Sense, Cues]
ONE_STEP = Gap()


class Statement:
    __slots__ = ()

    def claim(self, lowering: "Lowering") -> Relation:
        raise NotImplementedError


class Property:
    __slots__ = ()
    is_echo: ClassVar[bool] = False
    shares_a_verb: ClassVar[bool] = False  # with no verb of its own it hangs on the one before, and on its "not"

    def holds(self, lowering: "Lowering", value: Value) -> Relation:
        """That it is true of the row of this value."""
        raise NotImplementedError

    def anchor(self, lowering: "Lowering") -> Anchored:
        """Where it picks out one value, as "drinks tea" does."""
        return None, ()

    def excludes(self, other: "Property") -> bool:
        """Whether it is plain from the words alone that no row has both."""
        return False


class Comparison:
    __slots__ = ()
    is_symmetric: ClassVar[bool] = False
    needs_two_rows: ClassVar[bool] = True  # so that even to deny it speaks of two

    def compare(self, lowering: "Lowering", subject: Value, other: Value, hint: str | None = None) -> Relation:
        """`hint` is the category that the words point to, as "before Monday" does."""
        raise NotImplementedError

    def with_gap(self, size: Gap | None) -> "Comparison | None":
        """The same, so far apart; with no size, any distance. None where it takes no gap."""
        return None


class Noun:
    __slots__ = ()

    def about(self, lowering: "Lowering", say: Say, role: str = "other", besides: Value | None = None) -> Relation:
        """That what is said holds of whoever this stands for. "The others" are those `besides` a value."""
        raise NotImplementedError

    def as_subject(self, lowering: "Lowering", predicate: Property) -> Relation:
        return self.about(lowering, lambda value: predicate.holds(lowering, value), "subject")

    def is_several(self) -> bool:
        """Whether it names several rows, and means each of them."""
        return False


@dataclass(slots=True, unsafe_hash=True)
class Someone(Noun):
    anchor: Value | Reference | None = None
    properties: tuple[Property, ...] = ()
    definite: bool = True  # what describes them is taken as given, even in a clause that is denied
    personal: bool = False  # plainly a person, and not a thing of theirs
    calling: bool = False  # "the baker", "the Dane": a person, unless the puzzle has them for costumes or visits
    owned: bool = False  # "in her red car", which takes for granted that she has one
    bare: bool = False  # the value itself, as in "before Monday", and not whoever has it
    oblique: bool = False  # after a preposition, so that no "is" can make them the subject
    partner: bool = False  # "Al's wife": the other person in a row that holds two
    sex: str | None = None  # m or f, where each row holds one of each
    is_by_a_thing: bool = False  # "the man in the red hat"
    head: str | None = None  # the category that its noun names: that of the teams, in "the red team"
    noun: str | None = None  # its noun, where that is the one for the rows: "the red box", "the box of toys"
    has_aside: bool = False  # "Ann, who skis,"
    is_open_ended: bool = False  # the same, with no comma to close it

    def about(self, lowering: "Lowering", say: Say, role: str = "other", besides: Value | None = None) -> Relation:
        return lowering.about(self, say, role, besides)


ANYONE = Someone(definite=False)
_fields_of = attrgetter(*(field.name for field in fields(Someone)))


@dataclass(slots=True, unsafe_hash=True)
class Group(Noun):
    join: Join
    members: tuple[Someone, ...]
    each: bool = False  # "both A and B"

    def about(self, lowering: "Lowering", say: Say, role: str = "other", besides: Value | None = None) -> Relation:
        if couple := self._couple(lowering):
            return couple.about(lowering, say, role)
        spoken = lowering.discourse.current
        first = len(spoken)
        relation = lowering.joined(self.join, (member.about(lowering, say, role) for member in self.members))
        members = [one.value for one in spoken[first:] if one.role == role]
        if len(members) == len(self.members) and self.join in (Join.AND, Join.NOR) and role != "object":
            lowering.side_by_side.append(members)
        return relation

    def as_subject(self, lowering: "Lowering", predicate: Property) -> Relation:
        if isinstance(predicate, Story) and predicate.may_part and self._couple(lowering):
            raise Refused("It is not clear whether the two are a pair.")
        if (
            isinstance(predicate, Story)
            and predicate.may_join
            and not any(x.personal or x.calling for x in self.members)
        ):
            raise Refused("It is not clear whether they go together.")
        return Noun.as_subject(self, lowering, predicate)

    def is_several(self) -> bool:
        return self.join is Join.AND

    def _couple(self, lowering: "Lowering") -> Someone | None:
        """Where a row holds two people, one of each kind joined by "and" are that row."""
        kinds = {getattr(one.anchor, "category", None) for one in self.members if one.personal and not one.partner}
        is_pair = self.join is Join.AND and len(self.members) == len(kinds) == 2 and not self.each
        if not is_pair or not kinds <= {people.name for people in lowering.cast.people}:
            return None
        one, two = (f'two kinds of name joined by "and" are taken to be of {rows}' for rows in ("one row", "two rows"))
        if lowering.chooser.choose("couples", one, two):
            return None
        return described(self.members[0], Alongside(self.members[1]))


@dataclass(slots=True, unsafe_hash=True)
class Alongside(Property):
    other: Someone

    def holds(self, lowering: "Lowering", value: Value) -> Relation:
        return self.other.about(lowering, lambda second: Same(value, second), "object")


@dataclass(slots=True, unsafe_hash=True)
class Lacks(Property):
    property: Property

    def holds(self, lowering: "Lowering", value: Value) -> Relation:
        with lowering.denying():
            return negation(self.property.holds(lowering, value))


@dataclass(slots=True, unsafe_hash=True)
class Properties(Property):
    join: Join
    parts: tuple[Property, ...]
    spoken: bool = True  # joined by a word, not just side by side

    def holds(self, lowering: "Lowering", value: Value) -> Relation:
        return lowering.joined(self.join, (part.holds(lowering, value) for part in self.parts))


@dataclass(slots=True, unsafe_hash=True)
class Story(Property, Statement):
    """Words that were passed over. With `names_values`, a later pronoun may point into them."""

    names_values: bool = False
    may_part: bool = False  # the two of whom it is said, as "are cousins" and "never met" do
    may_join: bool = False  # the things of which it is said, as "are at the same address" does

    def holds(self, lowering: "Lowering", value: Value) -> Relation:
        return self.claim(lowering)

    def claim(self, lowering: "Lowering") -> Relation:
        if self.names_values:
            lowering.discourse.lose_track()
        return lowering.unknown()


@dataclass(slots=True, unsafe_hash=True)
class Denial(Statement):
    statement: Statement

    def claim(self, lowering: "Lowering") -> Relation:
        with lowering.denying():
            return negation(self.statement.claim(lowering))


@dataclass(slots=True, unsafe_hash=True)
class Statements(Statement):
    join: Join
    parts: tuple[Statement, ...]

    def claim(self, lowering: "Lowering") -> Relation:
        return lowering.joined(self.join, (part.claim(lowering) for part in self.parts))


def both(first: Property, second: Property, spoken: bool = False) -> Properties:
    """The two properties as one flat conjunction."""
    parts: list[Property] = []
    for part in (first, second):
        flat = isinstance(part, Properties) and part.join is Join.AND
        parts += part.parts if isinstance(part, Properties) and flat else [part]
        spoken = spoken or (isinstance(part, Properties) and flat and part.spoken)
    return Properties(Join.AND, tuple(parts), spoken)


def described(someone: Someone, *properties: Property) -> Someone:
    more = Someone(*_fields_of(someone))  # `replace` takes four times as long
    more.properties, more.owned, more.bare = someone.properties + properties, False, False
    return more
