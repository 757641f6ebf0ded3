"""A subject and what is said of it, in any order; and clauses side by side."""

from dataclasses import dataclass
from itertools import takewhile

from cluework.nlp.english.closed_class import CLAUSE_ENDS, COORDINATORS, ORDINALS, RELATIVES
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.links import Is, is_plain
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import (
    Denial,
    Group,
    Join,
    Lacks,
    Noun,
    Properties,
    Property,
    Reference,
    Someone,
    Statement,
    Statements,
    both,
    described,
)
from cluework.nlp.text.tokens import Term
from cluework.solver.relations import Relation, negation

rules = Construction()
rules.add_words(
    {
        ",": Term("comma", skip=0.3),
        ";|:|--|---|—|–": Term("semi", skip=0.6),
        "(|[": Term("open", skip=0.3),
        ")|]": Term("close", skip=0.3),
    }
)


_PLACING = ("Side", "Direction", "next")
_PRONOUNS = (Reference.HE, Reference.SHE, Reference.IT, Reference.THEY)


def _compares(said: Property) -> bool:
    return hasattr(said, "comparison")


@dataclass(slots=True, unsafe_hash=True)
class Clause(Statement):
    subject: Noun
    predicate: Property

    def claim(self, lowering: Lowering) -> Relation:
        relation = self._relation(lowering)
        said = self.predicate.property if isinstance(self.predicate, Lacks) else self.predicate
        if not said.is_echo:
            is_several = isinstance(said, Properties) and said.spoken and not all(map(_compares, said.parts))
            last = said.parts[-1] if isinstance(said, Properties) else None
            lowering.discourse.said = self.predicate if not is_several else last if isinstance(last, Lacks) else None
        return relation

    def _relation(self, lowering: Lowering) -> Relation:
        subject, predicate, discourse = self.subject, self.predicate, lowering.discourse
        discourse.new_clause()
        if isinstance(subject, Someone):
            if subject.anchor in _PRONOUNS and not (discourse.earlier or discourse.lost or subject.properties):
                return Happens(predicate).claim(lowering)
            subjects = [one.value for one in discourse.earlier if one.role == "subject"]
            if subject.anchor is Reference.THEY and len(subjects) > 1:
                subject = Group(Join.AND, tuple(map(Someone, subjects)))
            elif lowering.names_nobody(subject):
                return lowering.exists(subject, predicate)
        return subject.as_subject(lowering, predicate)


@dataclass(slots=True, unsafe_hash=True)
class Happens(Statement):
    """Some row has the property. The teller of the story does things in every row: "I bought the hat in Rome"."""

    property: Property

    def claim(self, lowering: Lowering) -> Relation:
        said = self.property
        lowering.discourse.new_clause()
        if isinstance(said, Lacks):
            with lowering.denying():
                return negation(lowering.exists(Someone(), said.property))
        if isinstance(said, Properties) and any(isinstance(part, Lacks) for part in said.parts):
            raise Refused("It is not clear who is spoken of.")
        return lowering.exists(Someone(), said)


@rules.add("Statement", "Noun Predicates")
def clause(subject: Noun, predicate: Property) -> Statement | None:
    """In "Bo and Cy are a knight and a knave" neither is said to be both."""
    parts = predicate.parts if isinstance(predicate, Properties) and predicate.join is Join.AND else ()
    is_shared_out = len(parts) > 1 and parts[0].excludes(parts[1]) and subject.is_several()
    return None if is_shared_out else Clause(subject, predicate)


@rules.add("Statement", "narrator Predicates", cost=0.2)
def narrated(predicate: Property) -> Statement | None:
    """Whoever says only "I was behind Bo" is one of the rows."""
    said = predicate.property if isinstance(predicate, Lacks) else predicate
    return None if _compares(predicate) or said.is_echo else Happens(predicate)


@rules.add("Statement", "Property Verb Noun", cost=0.3)
def inverted(place: Property, _verb: object, subject: Noun) -> Statement | None:
    """ "Next to the inn lives the vet." """
    parts = place.parts if isinstance(place, Properties) else (place,)
    return None if isinstance(place, Lacks) or all(map(is_plain, parts)) else Clause(subject, place)


@rules.add("Statement", "Property comma? Statement", cost=0.7)
def fronted(setting: Property, rest: Statement) -> Statement | None:
    """ "On Monday, Ann swam", "Two days after Bo, Ann swam" """
    if isinstance(setting, Lacks | Properties) or not isinstance(rest, Clause | Happens):
        return None
    said = rest.predicate if isinstance(rest, Clause) else rest.property
    if isinstance(said, Properties) and any(isinstance(part, Lacks) for part in said.parts):
        return None
    joined = Lacks(both(setting, said.property)) if isinstance(said, Lacks) else both(setting, said)
    return Clause(rest.subject, joined) if isinstance(rest, Clause) else Happens(joined)


@rules.add_terminals_at(["being", "aged"])
def _add_being(draft: Draft, _cast: Cast) -> None:
    if draft.key(0) in ("being", "aged") and draft.is_free(0):
        draft.add(0, 1, "being")


@rules.add("Statement", "being Property comma Someone Predicates")
def being_so(quality: Property, subject: Someone, said: Property) -> Statement:
    """ "Being only eight, Ann did not ski" denies nothing of her age."""
    return Clause(described(subject, quality), said)


@rules.add("Statement", "not Someone comma? but Someone Predicates")
@rules.add("Statement", "unlike Someone comma Someone Predicates")
def unlike(other: Someone, subject: Someone, predicate: Property) -> Statement:
    return Statements(Join.AND, (Clause(subject, predicate), Denial(Clause(other, predicate))))


@rules.add("Statement", "like Someone comma Someone Predicates")
def like(other: Someone, subject: Someone, predicate: Property) -> Statement:
    return Clause(Group(Join.AND, (other, subject), each=True), predicate)


@rules.add("Statement", "Someone comma unlike Someone comma Predicates")
def unlike_the_second(subject: Someone, other: Someone, predicate: Property) -> Statement | None:
    return unlike(other, subject, predicate) if other.personal or other.calling else None


@rules.add("Statement", "Someone Predicate comma unlike Someone")
def unlike_the_last(subject: Someone, predicate: Property, other: Someone) -> Statement | None:
    return unlike_the_second(subject, other, predicate)


@rules.add("Statement", "Someone comma like Someone comma Predicates")
def like_the_second(subject: Someone, other: Someone, predicate: Property) -> Statement:
    return like(other, subject, predicate)


@rules.add_terminals_at(["...", "-", "like"])
def _add_joints(draft: Draft, _cast: Cast) -> None:
    for at, word in draft.free:
        if word.key == "..." or (word.key == "-" and word.spaced and draft.key(at + 1) and draft.words[at + 1].spaced):
            draft.add(at, at + 1, "semi", skip=0.1)
        elif word.key == "like" and draft.key(at - 1) in ("", ","):
            draft.add(at, at + 1, "like")


@rules.add("Statement", "cleft Verb Not? Noun who Predicates")
def cleft(_verb: object, denied: bool | None, subject: Noun, predicate: Property) -> Statement:
    if denied and isinstance(subject, Group) and subject.join in (Join.OR, Join.EITHER):
        return Clause(Group(Join.NOR, subject.members), predicate)
    return Clause(subject, Lacks(predicate) if denied else predicate)


@rules.add("Statement", "cleft Verb Someone comma? unlike Someone comma? who Predicates")
def cleft_unlike(_verb: object, subject: Someone, other: Someone, predicate: Property) -> Statement:
    """ "It was Ann, rather than Bo, who ..." """
    return unlike(other, subject, predicate)


@rules.add("Statement", "Either? Statement comma? or Either? Statement Ending?", cost=0.1)
def either_statement(
    either: bool | None, first: Statement, _again: object, second: Statement, rider: Join | None
) -> Statement:
    more = first.parts if isinstance(first, Statements) and first.join is Join.OR else (first,)
    return Statements(rider or Join.OR, (*more, second))


@rules.add("Sentence", "Either? Sentence comma|semi or Sentence", "Either Sentence or Sentence", cost=0.05)
def either_sentence(either: bool | None, first: Statement, second: Statement) -> Statement | None:
    """ "Either Ann skis and Bo skates, or Bo skis and Ann skates." """
    are_joint = [isinstance(one, Statements) and one.join is Join.AND for one in (first, second)]
    return Statements(Join.OR, (first, second)) if all(are_joint) or (either and are_joint[0]) else None


@rules.add("Sentence", "Statement")
def sentence(statement: Statement) -> Statement:
    return statement


def conjoined(first: Statement, second: Statement) -> Statements:
    before = first.parts if isinstance(first, Statements) and first.join is Join.AND else (first,)
    return Statements(Join.AND, (*before, second))


@rules.add("Sentence", "Sentence comma|semi? and|but Statement", "Sentence semi Statement")
@rules.add("Sentence", "Sentence open and|but? Statement close")
def and_statement(first: Statement, second: Statement) -> Statement:
    return conjoined(first, second)


@rules.add("Sentence", "Sentence comma Statement", "but Statement comma Statement", cost=0.3)
def spliced(first: Statement, second: Statement) -> Statement:
    return conjoined(first, second)


@rules.add("Sentence", "and|but Statement", cost=0.1)
def continued(statement: Statement) -> Statement:
    return statement


@rules.add("Whole", "Sentence")
def whole(statement: Statement) -> Statement:
    return statement


@rules.add("Sentence", "Someone Separator Statement", cost=0.6)
def topic(subject: Someone, _separator: bool, comment: Statement) -> Statement | None:
    """ "As for Ann, she keeps bees." """
    pronoun = comment.subject if isinstance(comment, Clause) else None
    if not isinstance(pronoun, Someone) or pronoun.anchor not in (Reference.HE, Reference.SHE) or pronoun.properties:
        return None
    assert isinstance(comment, Clause)
    return Clause(subject, comment.predicate)


@rules.add("Separator", "comma|semi? and|but", "comma|semi")
def separator() -> bool:
    return True


@rules.add_terminals_at(["with"])
def _add_absolute(draft: Draft, cast: Cast) -> None:
    for at in (at for at, word in draft.free if word.key == "with"):
        if _opens_an_absolute(draft, at, cast):
            draft.add(at, at + 1, "absolute")
        elif any(start > at and term.symbol in _PLACING for start, _, term in draft.terms):
            draft.add(at, at + 1, "having", skip=0.0)


def _opens_an_absolute(draft: Draft, at: int, cast: Cast) -> bool:
    """Whether a name follows ", with", and then no word of placing but a value or a rank: ", with Bo a close third"."""
    name = next((one for one in draft.found if one.start == at + 1), None)
    if draft.key(at - 1) != "," or name is None or not cast.setting.by_name[name.value.category].names_people:
        return False
    rest = list(takewhile(lambda later: draft.key(later) not in CLAUSE_ENDS, range(name.end, len(draft.words))))
    symbols = set(map(draft.symbol_at, rest))
    is_ranked = "Extreme" in symbols or any(later in draft.named or draft.key(later) in ORDINALS for later in rest)
    return is_ranked and symbols.isdisjoint(_PLACING) and draft.key(name.end) not in RELATIVES | COORDINATORS | {"'s"}


@rules.add("Sentence", "Sentence comma absolute Someone Verb? Property", cost=0.4)
def with_another_ranked(first: Statement, other: Someone, _verb: object, said: Property) -> Statement:
    """ "Ann won, with Bo in third place." """
    return conjoined(first, Clause(other, said))


@rules.add("Sentence", "Sentence comma? having Someone Property", cost=0.15)
def with_another_placed(first: Statement, other: Someone, placed: Property) -> Statement | None:
    """ "Ann is in the middle, with the vet on her left." """
    points_back = isinstance(getattr(getattr(placed, "noun", None), "anchor", None), Reference)
    return conjoined(first, Clause(other, placed)) if points_back and not isinstance(placed, Is) else None
