"""Lower whole statements: clauses, what holds among a group, and the logic that joins them."""

from dataclasses import replace
from itertools import combinations, permutations

from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.lowering import Lowering, distinct
from cluework.nlp.grammar.meanings import (
    Alike,
    Between,
    Clause,
    Conditional,
    Counted,
    Denial,
    Group,
    Happens,
    Join,
    Lacks,
    Mutual,
    Properties,
    Property,
    Reference,
    Related,
    Shared,
    Someone,
    Statement,
    Statements,
    Tally,
    Total,
)
from cluework.solver.grid import Value
from cluework.solver.relations import (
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

_MOST_SHARED = 5
_PRONOUNS = (Reference.HE, Reference.SHE, Reference.IT, Reference.THEY)


def lower(statement: Statement, lowering: Lowering) -> Relation:
    """The whole clue: its claim, and all that it takes as given."""
    claim = _claim(statement, lowering)
    _heed_pronouns(lowering)
    apart = all_of(distinct(list(dict.fromkeys(values))) for values in lowering.side_by_side)
    if apart != TRUE:
        same, differ = (f"two descriptions in one clue {way}" for way in ("may fit one row", "are of different rows"))
        if lowering.chooser.choose("descriptions", same, differ, routine=True):
            lowering.given.append(apart)
    return all_of([*lowering.given, claim])


def _heed_pronouns(lowering: Lowering) -> None:
    """ "The vet lost her hat" says that the vet is a woman, where the clue speaks of nobody else."""
    discourse = lowering.discourse
    spoken = {one.value for one in discourse.current if one.role != "object"}
    if discourse.pronoun_gender and len(spoken) == 1 and not spoken <= lowering.cast.genders.keys():
        ways = "he and she are taken to say nothing of gender", "he and she are taken to give a person's gender"
        if lowering.chooser.choose("pronoun gender", *ways, routine=True):
            lowering.given.append(lowering.gender(discourse.pronoun_gender, *spoken))


def _claim(statement: Statement, lowering: Lowering) -> Relation:
    match statement:
        case Clause():
            return _clause(statement, lowering)
        case Happens():
            lowering.discourse.new_clause()
            return _happens(statement.property, lowering)
        case Mutual():
            return _mutual(statement, lowering)
        case Shared():
            return _shared(statement, lowering)
        case Total():
            return lowering.measures.total(statement, _members(statement.group, lowering))
        case Denial():
            with lowering.denying():
                return negation(_claim(statement.statement, lowering))
        case Statements():
            return lowering.join(statement.join, [_claim(part, lowering) for part in statement.parts])
        case Conditional():
            return _conditional(statement, lowering)
        case Tally():
            parts = tuple(_claim(part, lowering) for part in statement.parts)
            return Compare(statement.comparator, Count(parts), constant(statement.number))


def _conditional(statement: Conditional, lowering: Lowering) -> Relation:
    conclusion = _claim(statement.conclusion, lowering) if statement.conclusion_first else None
    with lowering.denying():
        premise = _claim(statement.premise, lowering)
    conclusion = conclusion or _claim(statement.conclusion, lowering)
    return Iff(premise, conclusion) if statement.both_ways else implication(premise, conclusion)


def _happens(said: Property, lowering: Lowering) -> Relation:
    if isinstance(said, Lacks):
        with lowering.denying():
            return negation(lowering.exists(Someone(), said.property))
    if isinstance(said, Properties) and any(isinstance(part, Lacks) for part in said.parts):
        raise Refused("It is not clear who is spoken of.")
    return lowering.exists(Someone(), said)


def _clause(clause: Clause, lowering: Lowering) -> Relation:
    subject, predicate = clause.subject, clause.predicate
    discourse = lowering.discourse
    discourse.new_clause()
    if isinstance(subject, Counted) and subject.others and isinstance(predicate, Related):
        return _others_compared(subject, predicate, lowering)
    if isinstance(subject, Counted) and isinstance(predicate, Between) and predicate.adjacent is None:
        predicate = replace(predicate, adjacent=False)
    if isinstance(subject, Someone):
        if subject.anchor in _PRONOUNS and not discourse.earlier and not discourse.lost and not subject.properties:
            return _happens(predicate, lowering)
        if subject.anchor is Reference.THEY and sum(one.role == "subject" for one in discourse.earlier) > 1:
            subject = Group(Join.AND, tuple(Someone(one.value) for one in discourse.earlier if one.role == "subject"))
        elif lowering.names_nobody(subject):
            return lowering.exists(subject, predicate)
    return lowering.about(subject, lambda value: lowering.holds(predicate, value), "subject")


def _others_compared(others: Counted, predicate: Related, lowering: Lowering) -> Relation:
    """ "Two others came before Ann": the others are those who are not Ann."""
    if not isinstance(predicate.noun, Someone):
        raise Refused('It is not clear who "the others" are.', "others")
    pivot = lowering.value_of(predicate.noun)
    return lowering.counted(others, lambda row: lowering.compare(predicate.comparison, row, pivot), besides=pivot)


def _members(group: Group | Someone, lowering: Lowering) -> list[Value]:
    lowering.discourse.new_clause()
    if isinstance(group, Group):
        return [lowering.value_of(member, "subject") for member in group.members]
    members = lowering.discourse.everyone()
    if len(members) < 2:
        raise Refused('It is not clear who "they" are.', "they")
    return members


def _mutual(statement: Mutual, lowering: Lowering) -> Relation:
    members, comparison = _members(statement.group, lowering), statement.comparison
    if comparison == Alike(False):
        return distinct(members)
    if len(members) > 2 and not isinstance(comparison, Alike):
        raise Refused("It is not clear which of them are next to which.")
    lowering.side_by_side.append(members)
    return all_of(lowering.compare(comparison, *pair) for pair in combinations(members, 2))


def _shared(statement: Shared, lowering: Lowering) -> Relation:
    members = _members(statement.group, lowering)
    if len(members) > _MOST_SHARED:
        raise Refused(f"It shares things out among more than {_MOST_SHARED}.")
    has = [[lowering.holds(share, member) for member in members] for share in statement.properties]
    ways = permutations(range(len(members)), len(has))
    return all_of(
        [distinct(members), any_of(all_of(row[at] for row, at in zip(has, way, strict=True)) for way in ways)]
    )
