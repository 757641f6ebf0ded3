"""All or none but some: "nobody beat Ann except Bo", "everyone but Bo", "apart from Bo, Ann is the oldest"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cluework.nlp.english.closed_class import CLAUSE_ENDS, COORDINATORS
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.between import Between
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.counting import Counted
from cluework.nlp.grammar.constructions.order import Order
from cluework.nlp.grammar.constructions.places import Place
from cluework.nlp.grammar.constructions.standings import beyond_all_but_them, beyond_only_them
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import ANYONE, Group, Join, Property, Scaled, Someone, Statement, Statements
from cluework.nlp.grammar.measures import same
from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.text.logic import Located, find_logic
from cluework.nlp.text.tokens import Term, Word, key_at
from cluework.solver.grid import Value
from cluework.solver.relations import Relation, all_of, any_of

rules = Construction()
_ALL_OR_NONE = frozenset({"nobody", "every", "everyother"})
_EXCEPTING: PhraseMatcher[Word, frozenset[str]] = PhraseMatcher()  # with the terms that each makes an exception to
for _pattern in (
    "except|save|but for",
    "except|excepting|excluding|besides|barring",
    "apart|aside from",
    "other than",
    "with the exception of",
):
    _EXCEPTING.add(_pattern, _ALL_OR_NONE | {"Extreme"})
_EXCEPTING.add("but", _ALL_OR_NONE)
for _pattern in "after", "next to":
    _EXCEPTING.add(_pattern, frozenset({"Extreme"}))


def _is_superlative(words: Sequence[Word], term: Located) -> bool:
    return words[term.end - 1].key.endswith(("est", "most", "least"))


def _names_end_the_clause(words: Sequence[Word], start: int, found: Sequence[Found]) -> bool:
    """As after the "but" of "nobody came but Ann and Bo", and not of "nobody came but Ann did"."""
    named = places_of(found)
    end = next(at for at in range(start, len(words) + 1) if key_at(words, at) in CLAUSE_ENDS)
    are_nouns = all(at in named or words[at].key in COORDINATORS | {"the"} for at in range(start, end))
    return are_nouns and start < end


@rules.add_phrases(frozenset(_EXCEPTING.openers))
def _exceptions(words: Sequence[Word], found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """Those that stand apart from the word that they limit, which would say too much without them."""
    terms = find_logic(words)
    for start, end, (limited,) in _EXCEPTING.scan(words, places_of(found)):
        sweeping = [one for one in terms if one.term.symbol in limited]
        is_also_a_place = limited == {"Extreme"}
        if is_also_a_place:
            ends = (start, len(words) - 1, len(words)) if not start else (start,) * (words[start].key == "after")
            sweeping = [one for one in sweeping if one.end in ends and _is_superlative(words, one)]
        elif start:
            sweeping = [one for one in sweeping if one.end < start + (one.term.symbol == "Extreme")]
        must_be_bare = is_also_a_place or limited == _ALL_OR_NONE
        names_someone = any(end <= one.start for one in found)
        if sweeping and (_names_end_the_clause(words, end, found) if must_be_bare else names_someone):
            yield Located(start, end, Term("excepting"))


@dataclass(slots=True, unsafe_hash=True)
class AllOthers(Property):
    """It holds of every row but the subject's."""

    property: Property

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        with lowering.tallying():
            return all_of(lowering.each_row(lambda row: any_of([same(row, value), self.property.holds(lowering, row)])))


@rules.add("Statement", "only Someone|Group Predicate", "nobody but|unlike Someone|Group Predicate")
@rules.add("Statement", "excepting Someone|Group comma nobody Predicate")
def only_they(subject: Someone | Group, predicate: Property) -> Statement | None:
    """ "Only Ann is taller than Bo" also says that nobody else is."""
    if not isinstance(predicate, Related | Between):
        return Clause(subject, predicate)
    number = len(subject.members) if isinstance(subject, Group) else 1
    return Statements(Join.AND, (Clause(subject, predicate), Clause(Counted("==", number, ANYONE), predicate)))


@rules.add("Statement", "nobody Predicate comma? excepting Someone|Group")
def nobody_except(predicate: Property, subject: Someone | Group) -> Statement | None:
    return only_they(subject, predicate)


@rules.add("Property", "Order nobody but|unlike Someone|Group")
@rules.add("Predicate", "Outdoes nobody but|unlike Someone|Group")
def beyond_nobody_but(way: Order | Scaled, others: Someone | Group) -> Property | None:
    return beyond_only_them(way if isinstance(way, Order) else Order(*way), others)


@rules.add("Statement", "AllBut Someone|Group Predicate")
def all_but_them(_but: bool, exceptions: Someone | Group, predicate: Property) -> Statement | None:
    """In "all but Bo are older than Ann", Ann herself is not counted."""
    if isinstance(predicate, Related) and isinstance(order := predicate.comparison, Order):
        pivot, back = predicate.noun, Order(order.sense.opposite(), order.cues)
        if isinstance(exceptions, Someone) and isinstance(pivot, Someone):
            last, next_to_last = (Place(number, back.cues, back.sense) for number in (1, 2))
            return Statements(Join.AND, (Clause(exceptions, last), Clause(pivot, next_to_last)))
        placed = None if order.gap or order.or_equal else beyond_all_but_them(back, True, exceptions)
        return Clause(pivot, placed) if placed else None
    return Clause(exceptions, AllOthers(predicate)) if isinstance(exceptions, Someone) else None


@rules.add("Statement", "every|everyother Predicate comma? excepting Someone|Group")
def all_except(predicate: Property, exceptions: Someone | Group) -> Statement | None:
    return all_but_them(True, exceptions, predicate)


@rules.add("Statement", "excepting Someone|Group comma every|everyother Predicate")
def excepting_them_all(exceptions: Someone | Group, predicate: Property) -> Statement | None:
    return all_but_them(True, exceptions, predicate)


@rules.add("Property", "Extreme comma? excepting Someone|Group")
def foremost_except(end: Scaled, others: Someone | Group) -> Property | None:
    """ "the oldest after Bo" """
    return beyond_all_but_them(Order(*end), True, others)


@rules.add("Statement", "excepting Someone|Group comma Someone Verb Extreme")
def excepting_them_the_foremost(
    others: Someone | Group, subject: Someone, _verb: object, end: Scaled
) -> Statement | None:
    placed = foremost_except(end, others)
    return Clause(subject, placed) if placed else None
