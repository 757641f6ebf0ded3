"""Rows that share a value, and how many do: "on the same team as", "exactly two chose soup", "more boys than girls"."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from cluework.nlp.english.closed_class import FUNCTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.counting import Counted
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import (
    ANYONE,
    Comparison,
    Group,
    Join,
    Property,
    Reference,
    Someone,
    Statement,
    Statements,
    both,
)
from cluework.nlp.grammar.measures import same
from cluework.nlp.setting.model import Listing
from cluework.nlp.setting.shapes.pools import GROUP_NOUNS
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import UNKNOWN, Term, Word, key_at
from cluework.nlp.text.words import number_of, singular
from cluework.solver.grid import Value
from cluework.solver.relations import Comparator, Compare, Count, Rank, Relation, all_of, negation

rules = Construction()
_ALIKE = {"same": True} | dict.fromkeys(vocabulary("different separate opposite opposing rival"), False)
_COMPANY = dict.fromkeys(vocabulary("together teammate teammates partners paired partnered married"), True)
_COMPANY |= dict.fromkeys(vocabulary("against opponent opponents apart"), False)
_KINDS = vocabulary("kind kinds type types sort sorts thing things way ways")
_ALSO_OF_PLACES = vocabulary("together apart against with")
_LINKS = vocabulary("as from to than with of")


@dataclass(slots=True, unsafe_hash=True)
class Sharing(Comparison):
    """Two rows have one value of the category, or have not."""

    category: str
    alike: bool

    needs_two_rows = False
    is_symmetric = True

    def compare(self, lowering: Lowering, subject: Value, other: Value, hint: str | None = None) -> Relation:
        equal = Compare("==", Rank(self.category, subject), Rank(self.category, other))
        return all_of([negation(same(subject, other)), equal]) if self.alike else negation(equal)


@dataclass(slots=True, unsafe_hash=True)
class MoreOf(Statement):
    """So many rows have the first property, against those that have the second."""

    comparator: Comparator
    first: Property
    second: Property

    def claim(self, lowering: Lowering) -> Relation:
        def holders(said: Property) -> Count:
            with lowering.tallying():
                return Count(tuple(lowering.each_row(lambda row: said.holds(lowering, row))))

        return Compare(self.comparator, holders(self.first), holders(self.second))


def _alike(words: Sequence[Word], at: int, shared: Sequence[Listing]) -> Located | None:
    """ "the same team as", "different kinds of pet" """
    alike, found = _ALIKE[words[at].key], None
    for end, noun in enumerate(words[at + 1 : at + 3], at + 2):
        names = [listing.name for listing in shared if singular(noun) in (listing.name, *listing.cues)]
        if len(names) == 1 and noun.key not in FUNCTION_WORDS:
            found = Located(at, end, Term("Sharing", Sharing(names[0], alike)))
    if found is None and len(shared) == 1 and key_at(words, at + 1) in _KINDS:
        end = min(len(words), at + (4 if key_at(words, at + 2) == "of" else 2))
        return Located(at, end, Term("Sharing", Sharing(shared[0].name, alike)))
    return found


def _counts_who_shares(words: Sequence[Word], at: int, shared: Sequence[Listing]) -> bool:
    """As the "only" of "is not the only one to have soup" does. Where no value is shared, it says nothing."""
    values = {item.words[-1].key for one in shared if one.quota and one.quota.most != 1 for item in one.items}
    return key_at(words, at - 1) in ("the", "not") and any(word.key in values for word in words[at:])


def sharing_terms(
    words: Sequence[Word], taken: Container[int], listings: Sequence[Listing], is_laid_out: bool
) -> Iterator[Located]:
    """The words of logic that the shared categories make. Where places are laid out, "together" is of those."""
    shared = [listing for listing in listings if listing.quota is not None]
    groups = [listing.name for listing in shared if not GROUP_NOUNS.isdisjoint(listing.cues)]
    people = {item.words[0].key for listing in listings if listing.names_people for item in listing.items}
    for at, word in enumerate(words):
        key, after, found = word.key, key_at(words, at + 1), None
        is_of_company = len(groups) == 1 and not (is_laid_out and key in _ALSO_OF_PLACES)
        if at in taken:
            continue
        if key in _ALIKE:
            found = _alike(words, at, shared)
        elif key in _COMPANY and is_of_company:
            found = Located(at, at + 1, Term("Sharing", Sharing(groups[0], _COMPANY[key])))
        elif key == "'s" and len(groups) == 1 and after in GROUP_NOUNS:
            yield Located(at, at + 2, Term("Theirs", Sharing(groups[0], True)))
        elif key == "with" and after == "only" and key_at(words, at + 2) in people:
            yield Located(at, at + 2, Term("withonly"))
        elif key == "with" and is_of_company and after in people and key_at(words, at + 2) != "'s":
            yield Located(at, at + 1, Term("Sharing", Sharing(groups[0], True)))
        elif key == "only" and not at and after in people:
            yield Located(at, at + 1, Term("alone"))
        elif key == "only" and _counts_who_shares(words, at, shared):
            yield Located(at, at + 1, UNKNOWN)
        if found:
            yield found._replace(end=found.end + (key_at(words, found.end) in _LINKS))


@rules.add_terminals
def add_head_counts(draft: Draft, cast: Cast) -> None:
    if not cast.setting.is_shaped:
        return
    for at in draft.counted:
        if (number := number_of(draft.words[at])) is not None and at in draft.skips and at not in draft.named:
            draft.add(at, at + 1, "Heads", number, skip=0.0)
    for start, _, term in draft.terms:
        if term.symbol == "Comparative" and (sign := {"more": ">", "fewer": "<"}.get(draft.key(start))):
            draft.add(start, start + 1, "MoreRows", sign, skip=0.0)


@rules.add("Comparison", "Sharing")
def sharing(comparison: Sharing) -> Comparison:
    return comparison


@rules.add("Statement", "Bound? Heads Limit? of? Named? Predicate", cost=0.35)
def so_many_do(
    bound: Comparator | None, number: int, limit: Comparator | None, kind: Someone | None, said: Property
) -> Statement | None:
    """ "Exactly two of them chose soup". A bare "one" may be only someone."""
    kind = None if kind and kind.anchor is Reference.THEY else kind
    if (kind and kind.anchor is not None) or (number == 1 and not (bound or limit)):
        return None
    return Clause(Counted(bound or limit or "==", number, kind or ANYONE), said)


@rules.add("Statement", "narrator Verb Bound? Heads Limit? Named? Property", cost=0.35)
def there_are_so_many(
    _verb: object, bound: Comparator | None, number: int, limit: Comparator | None, kind: Someone | None, said: Property
) -> Statement | None:
    return so_many_do(bound or (None if limit else "=="), number, limit, kind, said)


@rules.add("Tallies", "Tallies? comma? and? Heads Named")
def tallies(earlier: tuple[Statement, ...] | None, number: int, kind: Someone) -> tuple[Statement, ...]:
    return *(earlier or ()), Clause(Counted("==", number, ANYONE), Is(kind))


@rules.add("Statement", "narrator Verb Tallies", cost=0.3)
def there_are(_verb: object, counts: tuple[Statement, ...]) -> Statement:
    """ "There are three cats and two dogs" """
    return Statements(Join.AND, counts)


@rules.add("Statement", "Named Verb Bound? Heads Limit? Named?", cost=0.35)
def has_so_many(
    group: Someone, _verb: object, bound: Comparator | None, number: int, limit: Comparator | None, kind: Someone | None
) -> Statement | None:
    """ "The red team has three members" """
    return None if group.personal else there_are_so_many(None, bound, number, limit, kind, Is(group))


@rules.add("Statement", "alone Someone|Group Predicate")
def they_alone(subject: Someone | Group, said: Property) -> Statement | None:
    if isinstance(subject, Group) and subject.join is not Join.AND:
        return None
    number = len(subject.members) if isinstance(subject, Group) else 1
    return Statements(Join.AND, (Clause(subject, said), Clause(Counted("==", number, ANYONE), said)))


@rules.add("Statement", "narrator Verb MoreRows Named than Named Property", "MoreRows Named than Named Predicate")
def more_of_one_kind(*parts: object) -> Statement | None:
    """ "There are more boys than girls on the red team" """
    *_, sign, first, second, said = parts
    assert sign in (">", "<") and isinstance(said, Property)
    if not (isinstance(first, Someone) and isinstance(second, Someone)) or first.anchor or second.anchor:
        return None
    return MoreOf(">" if sign == ">" else "<", both(Is(first), said), both(Is(second), said))


@rules.add("Statement", "MoreRows Verb Named than Named")
def more_do_this(sign: Comparator, _verb: object, first: Someone, second: Someone) -> Statement | None:
    """ "More people chose soup than salad" """
    kinds = {getattr(one.anchor, "category", None) for one in (first, second)}
    return MoreOf(sign, Is(first), Is(second)) if len(kinds) == 1 and not first.personal else None


@rules.add("Statement", "Named Verb MoreRows than Named")
def has_more_members(first: Someone, verb: object, sign: Comparator, second: Someone) -> Statement | None:
    return more_do_this(sign, verb, first, second)


@rules.add("Statement", "Someone Predicate withonly Someone|Group")
def with_only(subject: Someone, said: Property, company: Someone | Group) -> Statement | None:
    """ "Ann works in sales with only Bo" """
    if isinstance(company, Group) and company.join is not Join.AND:
        return None
    return they_alone(Group(Join.AND, (subject, *getattr(company, "members", [company]))), said)
