"""Rows that are the same or different: "the same house as", "are three different people", roll calls."""

from dataclasses import dataclass
from itertools import combinations

from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.lowering import Lowering, distinct
from cluework.nlp.grammar.meanings import (
    Comparison,
    Denial,
    Group,
    Join,
    Property,
    Reference,
    Someone,
    Statement,
    Statements,
)
from cluework.nlp.grammar.measures import same
from cluework.nlp.text.quantities import Quantity
from cluework.nlp.text.tokens import Term
from cluework.solver.grid import Value
from cluework.solver.relations import Relation, all_of

rules = Construction()
rules.add_words(
    {
        "together": Term("together"),
        "each other": Term("eachother"),
        "one another": Term("eachother"),
        "same": Term("same"),
        "no two of these|them are|is the same person|one? :": Term("alldifferent"),
        "the following are all? different|distinct people? :": Term("alldifferent"),
        "different|distinct|separate from|than|to?": Term("different"),
    }
)


@dataclass(slots=True, unsafe_hash=True)
class Alike(Comparison):
    """In the same row, or not."""

    holds: bool

    needs_two_rows = False
    is_symmetric = True

    def compare(self, lowering: Lowering, subject: Value, other: Value, hint: str | None = None) -> Relation:
        return same(subject, other) if self.holds else distinct([subject, other])


@dataclass(slots=True, unsafe_hash=True)
class Mutual(Statement):
    """The members stand in this comparison to each other."""

    group: Group | Someone
    comparison: Comparison

    def claim(self, lowering: Lowering) -> Relation:
        members, comparison = members_of(self.group, lowering), self.comparison
        if comparison == Alike(False):
            return distinct(members)
        if len(members) > 2 and comparison.needs_two_rows:
            raise Refused("It is not clear which of them are next to which.")
        lowering.side_by_side += [members] * (comparison != Alike(True))
        return all_of(comparison.compare(lowering, *pair) for pair in combinations(members, 2))


def members_of(group: Group | Someone, lowering: Lowering) -> list[Value]:
    lowering.discourse.new_clause()
    if isinstance(group, Group):
        return [lowering.value_of(member, "subject") for member in group.members]
    members = lowering.discourse.everyone()
    if len(members) < 2:
        raise Refused('It is not clear who "they" are.', "they")
    return members


def is_plural(subject: Group | Someone) -> bool:
    return subject.join is Join.AND if isinstance(subject, Group) else subject.anchor is Reference.THEY


@rules.add("Comparison", "Same")
def the_same_as(_cues: object) -> Alike:
    return Alike(True)


@rules.add("Comparison", "different")
def different_from() -> Alike:
    return Alike(False)


@rules.add("Statement", "Amount of? Verb? AnyOrder? semi? Group")
def roll_call(amount: Quantity, _verb: object, _marker: object, group: Group) -> Statement | None:
    """ "The three winners were Ann, the vet and the one in red." """
    counts_them = amount.number == len(group.members) and not amount.unit and group.join is Join.AND
    return Mutual(group, Alike(False)) if counts_them else None


@rules.add("Statement", "alldifferent Group")
def all_different(group: Group) -> Statement | None:
    return Mutual(group, Alike(False)) if group.join is Join.AND else None


@rules.add("Statement", "alldifferent Series")
def all_different_in_a_series(members: tuple[Someone, ...]) -> Statement:
    return Mutual(Group(Join.AND, members), Alike(False))


@rules.add("Statement", "Group Verb Amount", cost=0.5)
def roll_call_reversed(group: Group, verb: object, amount: Quantity) -> Statement | None:
    return roll_call(amount, verb, None, group)


@rules.add("Mutual", "Comparison eachother?")
def symmetric(comparison: Comparison) -> Comparison | None:
    return comparison if comparison.is_symmetric else None


@rules.add("Mutual", "Amount different")
def so_many_different(_amount: Quantity) -> Comparison:
    return Alike(False)


@rules.add("Statement", "Group|Someone Verb? Not? Mutual AnyOrder?")
def mutual(
    subject: Group | Someone, _verb: object, denied: bool | None, comparison: Comparison, _marker: object
) -> Statement | None:
    if not is_plural(subject):
        return None
    if denied and comparison == Alike(True):
        return Mutual(subject, Alike(False))
    if denied and isinstance(subject, Group) and len(subject.members) > 2:
        return None
    return Denial(Mutual(subject, comparison)) if denied else Mutual(subject, comparison)


@rules.add("Statement", "Teller Verb Not? Group Mutual")
def mutual_objects(_teller: bool, verb: object, denied: bool | None, group: Group, way: Comparison) -> Statement | None:
    """ "She saw Ann and Bo on consecutive days" """
    return mutual(group, verb, denied, way, None)


@rules.add("Teller", "narrator", "Named")
def teller(someone: Someone | None = None) -> bool | None:
    """Whoever does things in every row."""
    return someone is None or (someone.anchor in (Reference.HE, Reference.SHE) and not someone.properties) or None


@rules.add("Statement", "Group Predicates comma? and|but Verb Not? Mutual", cost=0.1)
def mutual_after(group: Group, said: Property, verb: object, denied: bool | None, way: Comparison) -> Statement | None:
    """ "Ann and Bo share a printer and sit side by side" """
    between_them = mutual(group, verb, denied, way, None)
    return between_them and Statements(Join.AND, (between_them, Clause(group, said)))


@rules.add("Statement", "Group Verb Not? Mutual comma? and|but Predicates", cost=0.1)
def mutual_before(group: Group, verb: object, denied: bool | None, way: Comparison, said: Property) -> Statement | None:
    return mutual_after(group, said, verb, denied, way)


@rules.add("Statement", "Group Verb Not? Total")
def go_together(group: Group, _verb: object, denied: bool | None, _cues: object) -> Statement | None:
    """ "The cat and the tea go together." Two people who do a thing together are still two."""
    are_things = not any(one.personal or one.calling for one in group.members[1:]) or not group.members[0].personal
    is_pair = group.join is Join.AND and len(group.members) == 2
    return Mutual(group, Alike(not denied)) if is_pair and are_things and not group.members[0].calling else None
