"""Traits, which rows may share, and the sets of rows that they pick out: "a knave", "the innocent", "the other two".

Sort   the rows that have a trait             Head    a noun for some of the rows: "people", "boxes", "statements"
Rows   any set of rows: "we", "the others"    Set     those, or a list of names
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import (
    Comparison,
    Denial,
    Group,
    Join,
    Lacks,
    Noun,
    Properties,
    Property,
    Say,
    Someone,
    Statement,
    Statements,
    both,
)
from cluework.nlp.grammar.measures import same
from cluework.solver.grid import Value
from cluework.solver.relations import (
    FALSE,
    TRUE,
    Compare,
    Count,
    Iff,
    Relation,
    all_of,
    any_of,
    constant,
    implication,
    negation,
)

rules = Construction()
# These carry logic only beside a trait. The terminal's meaning is the set of all rows.
TRAIT_WORDS = {
    "the only|sole|lone": "TheOnly",
    "only": "Only",
    "alone": "Alone",
    "whoever": "Whoever",
    "except|besides for?": "except",
    "apart|aside from": "except",
    "other than": "except",
    "of": "of",
    "out of": "of",
    "among|amongst|between": "among",
    "who|that|which": "who",
    "with|containing|holding|hiding|concealing": "with",
    "there": "there",
}


class Misfit(Refused):
    """The words cannot be said of this row: a box is no knight."""

    def __init__(self, word: str | None = None) -> None:
        super().__init__("It says something of those of whom it cannot be said.", word)


@dataclass(eq=False)
class Trait(Property):
    """For each row that can have it, the relation under which it does."""

    label: str
    by_row: dict[Value, Relation]
    category: str = ""  # no row has two traits of one category

    shares_a_verb = True

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        if value in self.by_row:
            return self.by_row[value]
        categories = lowering.cast.setting.by_name.keys() | lowering.scales.implied.keys()
        rows = [row for row in self.by_row if row.category in categories]
        if len(rows) < lowering.scales.size or value.category not in categories:
            raise Misfit
        return any_of(all_of((same(value, row), self.by_row[row])) for row in rows)

    def excludes(self, other: Property) -> bool:
        return isinstance(other, Trait) and bool(self.category) and other.category == self.category


class Party(Someone):
    """Somebody who is known by name, and so is not another one who is."""

    __slots__ = ()

    def about(self, lowering: Lowering, say: Say, role: str = "other", besides: Value | None = None) -> Relation:
        if role == "object":
            raise Misfit
        return lowering.about(self, say, role)


@dataclass(slots=True, unsafe_hash=True)
class Rows(Noun):
    """Unless they are `listed` by name, it takes in only those of whom the rest of the clause can be said."""

    members: tuple[Value, ...]
    such: Property | None = None  # only those that have it belong
    size: int | None = None  # how many those are: "the two liars"
    listed: bool = False

    def cases(self, lowering: Lowering, say: Say) -> list[tuple[Relation, Relation]]:
        """For each member, when it belongs and when what is said holds of it."""
        found, negated = [], lowering.measures.negated
        for member in self.members:
            try:
                found.append((self.such.holds(lowering, member) if self.such else TRUE, say(member)))
            except Misfit:
                lowering.measures.negated = negated
                if self.listed:
                    raise
        if not found:
            raise Misfit
        if self.size:
            lowering.given.append(Compare("==", Count(tuple(belongs for belongs, _ in found)), constant(self.size)))
        return found

    def about(self, lowering: Lowering, say: Say, role: str = "other", besides: Value | None = None) -> Relation:
        rows = self.without([besides]) if besides and not self.such else self
        return all_of(implication(*case) for case in rows.cases(lowering, say))

    def as_subject(self, lowering: Lowering, predicate: Property) -> Relation:
        if self.such and not self.size and (inverted := _inverted(predicate, self.such)):
            return inverted.claim(lowering)
        return self.about(lowering, lambda row: predicate.holds(lowering, row))

    def is_several(self) -> bool:
        return len(self.members) > 1 and not self.such

    def without(self, left_out: Sequence[Value]) -> "Rows":
        return replace(self, members=tuple(member for member in self.members if member not in left_out))

    def having(self, quality: Property) -> "Rows":
        return replace(self, such=both(self.such, quality) if self.such else quality)


def _inverted(said: Property, trait: Property) -> Statement | None:
    """ "The thief is not Ann" says that Ann is no thief, and nothing of other thieves."""
    if isinstance(said, Is):
        return None if isinstance(said.noun, Someone) and said.noun.anchor is None else Clause(said.noun, trait)
    if isinstance(said, Lacks):
        inner = _inverted(said.property, trait)
        return inner and Denial(inner)
    if isinstance(said, Properties) and all(parts := [_inverted(part, trait) for part in said.parts]):
        return Statements(said.join, tuple(filter(None, parts)))
    return None


@dataclass(slots=True, unsafe_hash=True)
class Only(Noun):
    """What is said holds of these, and of no other row."""

    chosen: Rows
    whole: Rows

    def about(self, lowering: Lowering, say: Say, role: str = "other", besides: Value | None = None) -> Relation:
        chosen = self.chosen
        others = self.whole.having(Lacks(chosen.such)) if chosen.such else self.whole.without(chosen.members)
        return all_of((chosen.about(lowering, say), others.about(lowering, lambda row: negation(say(row)))))


@dataclass(slots=True, unsafe_hash=True)
class Sole(Property):
    property: Property
    whole: Rows

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        chosen = Rows((value,), listed=True) if value in self.whole.members else self.whole.having(Is(Someone(value)))
        return Only(chosen, self.whole).as_subject(lowering, self.property)


@dataclass(slots=True, unsafe_hash=True)
class SameKind(Comparison):
    """Every row has just one of the `kinds`."""

    kinds: tuple[Trait, ...]
    alike: bool

    needs_two_rows = False
    is_symmetric = True

    def compare(self, lowering: Lowering, subject: Value, other: Value, hint: str | None = None) -> Relation:
        pairs = [(kind.holds(lowering, subject), kind.holds(lowering, other)) for kind in self.kinds]
        agree = equivalence(*pairs[0]) if len(pairs) == 2 else any_of(map(all_of, pairs))
        return agree if self.alike else negation(agree)


def equivalence(left: Relation, right: Relation) -> Relation:
    if left == right:
        return TRUE
    for one, other in (left, right), (right, left):
        if one in (TRUE, FALSE):
            return other if one == TRUE else negation(other)
    return Iff(left, right)


@rules.add("Sort", "Sort Head")
def sort_of(sort: Rows, head: Rows) -> Rows:
    """ "false statements", "the guilty one" """
    return replace(head, such=sort.such)


@rules.add("Sort", "Sort Sort", cost=0.3)
def sort_of_a_sort(first: Rows, second: Rows) -> Rows | None:
    category = getattr(first.such, "category", "")
    is_empty = category and category == getattr(second.such, "category", "")
    return second.having(first.such) if first.such and not is_empty else None


@rules.add("Sort", "Head|Rows who Predicate", "Whoever Predicate", "Head Participle")
@rules.add("Sort", "Sort who Predicate", cost=0.1)
def those_who(head: Rows, quality: Property) -> Rows:
    return head.having(quality)


@rules.add("Sort", "Head with Sort")
def those_with(head: Rows, sort: Rows) -> Rows:
    return sort_of(sort, head)


@rules.add("Property", "Sort")
def being_of_a_sort(sort: Rows) -> Property | None:
    return sort.such


@rules.add("Property", "nota Sort")
def being_none(sort: Rows) -> Property | None:
    return sort.such and Lacks(sort.such)


@rules.add("Rows", "Sort")
@rules.add("Set", "Rows")
@rules.add("Noun", "Rows")
@rules.add("Domain", "of|among Set")
def rows(found: Rows) -> Rows:
    return found


@rules.add("Set", "Group", "Named")
def listed_rows(named: Group | Someone) -> Rows | None:
    members = named.members if isinstance(named, Group) else (named,)
    if not isinstance(members[0], Party):
        return None
    values = tuple(one.anchor for one in members if isinstance(one, Party) and isinstance(one.anchor, Value))
    return Rows(values, listed=True) if len(set(values)) == len(members) else None


@rules.add("Rows", "Head Group")
def named_after_their_noun(_head: Rows, named: Group) -> Rows | None:
    return listed_rows(named) if named.join is Join.AND else None


@rules.add("Rows", "Rows comma|semi? Group", cost=0.05)
def called_by_name(found: Rows, named: Group) -> Rows | None:
    """ "the two sisters Ann and Bo" """
    listed = named_after_their_noun(found, named)
    return listed if listed and not found.such and set(listed.members) == set(found.members) else None


@rules.add("Rows", "Size Head|Sort?", "Size of Rows")
def so_many_rows(size: tuple[int, Rows], found: Rows | None) -> Rows | None:
    """ "the three boxes", "the two liars" """
    number, found = size[0], found or size[1]
    return replace(found, size=number) if found.such else found if len(found.members) == number else None


@rules.add("Rows", "Rows Size")
def those_so_many(found: Rows, size: tuple[int, Rows]) -> Rows | None:
    return None if found.such else so_many_rows(size, found)


@rules.add("Rows", "Others Size? Head?")
def the_other_rows(others: Rows, size: tuple[int, Rows] | None, head: Rows | None) -> Rows | None:
    """A statement goes by the name of whoever makes it."""
    if head:
        names = {member.name for member in others.members}
        others = replace(others, members=tuple(member for member in head.members if member.name in names))
    return so_many_rows(size, others) if size else others


@rules.add("Rows", "Sayings of Set")
def statements_of(sayings: Rows, owners: Rows) -> Rows | None:
    return the_other_rows(owners, None, sayings)


@rules.add("Rows", "TheSeveral Spot|Group Head?")
def those_placed(whole: Rows, spot: Someone | Group, head: Rows | None) -> Rows:
    """ "the first two runners" are all who are among the first two."""
    return (head or whole).having(Is(Group(Join.OR, spot.members) if isinstance(spot, Group) else spot))


@rules.add("Statement", "Sort Verb Group")
def they_are_the_ones(sort: Rows, _verb: object, named: Group) -> Statement | None:
    return Clause(named, sort.such) if sort.such and named.join is Join.AND else None


@rules.add("Statement", "there Verb Not|nota? Sort Noun")
def there_is_one_in(_verb: object, denied: bool | None, sort: Rows, place: Noun) -> Statement | None:
    if sort.such is None:
        return None
    return Denial(Clause(place, sort.such)) if denied else Clause(place, sort.such)


@rules.add("Statement", "Noun there Verb Sort")
def in_it_there_is_one(place: Noun, verb: object, sort: Rows) -> Statement | None:
    return there_is_one_in(verb, None, sort, place)


@rules.add("Noun", "Only Set", "Domain comma? onlyof Set")
def only_these(whole: Rows, chosen: Rows) -> Only:
    return Only(chosen, whole)


@rules.add("Noun", "Only Someone")
def only_that_one(whole: Rows, described: Someone) -> Only | None:
    """ "only the tallest" """
    return None if isinstance(described, Party) else Only(whole.having(Is(described)), whole)


@rules.add("Noun", "Set Alone")
def these_alone(chosen: Rows, whole: Rows) -> Only:
    return Only(chosen, whole)


@rules.add("Property", "TheOnly Sort Domain?")
def the_only_one(whole: Rows, sort: Rows, domain: Rows | None) -> Property | None:
    return sort.such and Sole(sort.such, domain or whole)


@rules.add("Property", "TheOnly Head Domain who? Predicate")
def the_only_one_among(_whole: Rows, _head: Rows, domain: Rows, quality: Property) -> Property:
    return Sole(quality, domain)


@rules.add("Property", "Property Alone")
@rules.add("Predicate", "Predicate Alone", cost=0.05)
def doing_it_alone(quality: Property, whole: Rows) -> Property | None:
    return Sole(quality, whole) if isinstance(quality, Trait) else None
