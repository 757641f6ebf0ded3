"""Values that several rows may have, or none. Such a value describes rows, and names no one of them."""

from dataclasses import dataclass, replace

from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.constructions.sameness import Alike
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Group, Join, Lacks, Properties, Property, Someone, Story
from cluework.nlp.grammar.measures import same
from cluework.solver.grid import Value
from cluework.solver.relations import TRUE, Relation, all_of, any_of, implication

SOME_OR_ALL = "some or all"


@dataclass(slots=True, unsafe_hash=True)
class Has(Property):
    shared: Value

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        return same(value, self.shared)


def _shared_in(said: Property) -> list[Value]:
    match said:
        case Has(shared):
            return [shared]
        case Properties(_, parts) | Is(Someone(None, parts)):
            return [value for part in parts for value in _shared_in(part)]
    return []


def is_described(someone: Someone) -> bool:
    """Whether only a shared value says who they are."""
    return someone.anchor is None and any(map(_shared_in, someone.properties))


@dataclass(slots=True, unsafe_hash=True)
class OfThoseWhoShare(Clause):
    """What is denied of "the red team" is denied of each member. What is said of it may be of one, or of all."""

    def claim(self, lowering: Lowering) -> Relation:
        subject, said = self.subject, self.predicate
        assert isinstance(subject, Someone)
        if not lowering.names_nobody(subject):
            return Clause.claim(self, lowering)
        lowering.discourse.new_clause()
        shared = [value for part in subject.properties for value in _shared_in(part)]
        quotas = [lowering.cast.setting.by_name[value.category].quota for value in shared]
        if isinstance(said, Story) and not subject.personal and not all(quota and quota.least for quota in quotas):
            return said.claim(lowering)  # "The red hat was not chosen" gives it to nobody.
        names_a_row = lowering.anchor(Someone(None, (said,)))[0] is not None
        is_denied = isinstance(said, Lacks) or (isinstance(said, Is) and getattr(said.noun, "join", None) is Join.NOR)
        is_of_all = is_denied and (subject.definite or not subject.personal)
        if subject.definite and not (is_of_all or names_a_row or any(quota and quota.most == 1 for quota in quotas)):
            ways = (f"what is said of those who share a value is taken to hold of {who}" for who in ("one", "all"))
            is_of_all = bool(lowering.chooser.choose(SOME_OR_ALL, *ways, conventional=True))
        if not is_of_all:
            return lowering.exists(subject, said)

        def fits(row: Value) -> Relation:
            with lowering.denying():
                return all_of(lowering.all_hold(subject.properties, row, False))

        each = lowering.each_row(lambda row: implication(fits(row), said.holds(lowering, row)))
        return all_of([*each, any_of(lowering.each_row(fits)) if subject.personal or not is_denied else TRUE])


def told_apart(group: Group) -> Group:
    """In "Ann and the one who had soup", the second is not Ann."""
    named = [Someone(one.anchor) for one in group.members if isinstance(one.anchor, Value) and one.personal]
    others = tuple(Lacks(Is(one)) for one in named) if group.join in (Join.AND, Join.NOR) else ()
    members = (
        replace(one, properties=one.properties + others) if one.personal and is_described(one) else one
        for one in group.members
    )
    return replace(group, members=tuple(members))


@dataclass(slots=True, unsafe_hash=True)
class UnclearlyAlike(Alike):
    """A "the same" that names no category, and is refused: it need not mean the same row."""

    def compare(self, lowering: Lowering, subject: Value, other: Value, hint: str | None = None) -> Relation:
        raise Refused("It is not clear what they have in common.", "same")
