"""How many rows something holds of: "two of Ann, Bo and Cy", "nobody", "all the others"."""

from dataclasses import dataclass, replace

from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.choices import Refused, Unresolved
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.between import Between
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.constructions.order import Order
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import (
    ANYONE,
    Group,
    Noun,
    Property,
    Say,
    Someone,
    Statement,
    described,
)
from cluework.nlp.grammar.measures import same
from cluework.nlp.text.quantities import Form, Quantity
from cluework.nlp.text.tokens import Term
from cluework.solver.grid import Value
from cluework.solver.relations import (
    Comparator,
    Compare,
    Count,
    Relation,
    all_of,
    constant,
    exactly_one,
    implication,
    negation,
)

rules = Construction()
rules.add_words(
    {
        "no one|body else?": Term("nobody"),
        "nobody|none|noone else?": Term("nobody"),
        "everyone|everybody|every|anyone|anybody": Term("every"),
        "all|each": Term("every", skip=0.1),
        "the other|remaining one?": Term("other"),
        "the? others": Term("others"),
        "other": Term("others"),
        "all? the rest": Term("others"),
        "everyone|everybody|everything|anyone|anybody|anything else": Term("everyother"),
    }
)


@dataclass(slots=True, unsafe_hash=True)
class Counted(Noun):
    """So many of a group, or of the rows that fit a description; with no number, all of them."""

    comparator: Comparator
    number: int | None
    among: Someone | Group
    others: bool = False

    def about(self, lowering: Lowering, say: Say, role: str = "other", besides: Value | None = None) -> Relation:
        among = self.among
        if (self.number or 0) > lowering.scales.size:
            raise Unresolved(f"There are not {self.number} rows to count.", str(self.number))
        if isinstance(among, Group):
            members = [lowering.value_of(member) for member in among.members]
            lowering.side_by_side.append(members)
            with lowering.tallying():
                relations = [say(member) for member in members]
        else:
            value, rest = lowering.anchor(among)

            def fits(row: Value) -> Relation:
                other = [negation(same(row, besides))] if besides and self.others else []
                with lowering.denying(not self.number):  # To take in too many rows would then say too much.
                    return all_of([*other, *lowering.all_hold(rest, row, False)])

            def counts(row: Value) -> Relation:
                return implication(fits(row), say(row)) if self.number is None else all_of([fits(row), say(row)])

            if self.others and not besides:
                raise Refused('It is not clear who "the others" are.', "others")
            with lowering.tallying():
                relations = [counts(value)] if value else lowering.each_row(counts)
        if self.number is None:
            return all_of(relations)
        if (self.comparator, self.number) == ("==", 0):
            return all_of(map(negation, relations))
        if (self.comparator, self.number) == ("==", 1):
            return exactly_one(relations)
        return Compare(self.comparator, Count(tuple(relations)), constant(self.number))

    def as_subject(self, lowering: Lowering, predicate: Property) -> Relation:
        match predicate:
            case Is(Someone(None, (Related() as placed,))) if self.among == ANYONE:
                predicate = placed
        is_anyone = self.among == ANYONE and isinstance(getattr(predicate, "noun", None), Someone)
        is_anyone = is_anyone and lowering.cast.setting.shape is None  # A shape may have empty places.
        if isinstance(predicate, Related) and is_anyone and not self.number and predicate.comparison.is_symmetric:
            raise Refused("It is not clear who is spoken of.")  # Everyone has a neighbour.
        if isinstance(predicate, Related) and (self.others or (is_anyone and _admits_a_tie(predicate))):
            if not isinstance(predicate.noun, Someone):
                raise Refused('It is not clear who "the others" are.', "others")
            comparison, pivot = predicate.comparison, lowering.value_of(predicate.noun)
            others = replace(self, others=True)  # "Two others came before Ann" counts those who are not Ann.
            return others.about(lowering, lambda row: comparison.compare(lowering, row, pivot), besides=pivot)
        said = replace(predicate, adjacent=bool(predicate.adjacent)) if isinstance(predicate, Between) else predicate
        return self.about(lowering, lambda row: said.holds(lowering, row))


def _admits_a_tie(said: Related) -> bool:
    return isinstance(said.comparison, Order) and said.comparison.or_equal


@dataclass(slots=True, unsafe_hash=True)
class AnyOther(Noun):
    """Whoever beat anyone else beat them all; whoever did not, beat none."""

    def about(self, lowering: Lowering, say: Say, role: str = "other", besides: Value | None = None) -> Relation:
        counted = Counted(">=", 1, ANYONE, others=True) if lowering.measures.negated else all_the_others()
        return counted.about(lowering, say, role, besides)


@rules.add("Count", "Bound? Amount Limit?")
def count(bound: Comparator | None, amount: Quantity, limit: Comparator | None) -> tuple[Comparator, int] | None:
    whole = amount.form is Form.NUMBER and not amount.unit and amount.number.denominator == 1
    return (bound or limit or "==", int(amount.number)) if whole else None


@rules.add("Noun", "Count of Group")
def so_many_of(number: tuple[Comparator, int], group: Group) -> Counted:
    return Counted(*number, group)


@rules.add("Noun", "Count of? Someone", cost=0.5)
def so_many_who(number: tuple[Comparator, int], kind: Someone) -> Counted | None:
    return Counted(*number, kind) if kind.anchor is None and number != ("==", 1) else None


@rules.add("Noun", "Bound Amount of? Named", cost=0.3)
def just_one_who(bound: Comparator, amount: Quantity, kind: Someone) -> Counted | None:
    """ "exactly one girl"; a bare "one girl" leaves room for more."""
    return Counted(bound, 1, kind) if bound == "==" and amount.number == 1 and kind.anchor is None else None


@rules.add("Noun", "Count of? others|other Named?")
def so_many_others(number: tuple[Comparator, int], kind: Someone | None) -> Counted | None:
    return Counted(*number, kind or ANYONE, others=True) if kind is None or kind.anchor is None else None


@rules.add("Noun", "other Named|Tied")
def the_other_of_a_kind(kind: Someone) -> Counted | None:
    """ "is older than the other girl" """
    return Counted("==", None, kind, others=True) if kind.anchor is None and kind.personal else None


@rules.add("Noun", "every of? others|other", "everyother", "others")
def all_the_others() -> Counted:
    return Counted("==", None, ANYONE, others=True)


@rules.add("Noun", "nobody|no of? Someone|Group?", "neither of Someone|Group", cost=0.1)
def nobody(among: Someone | Group | None) -> Counted:
    return Counted("==", 0, among or ANYONE)


@rules.add("Noun", "nobody who Relative")
def nobody_who(description: Property) -> Counted:
    return Counted("==", 0, described(ANYONE, description))


@rules.add("Noun", "nobody|no Property", cost=0.3)
def nobody_placed(placement: Property) -> Counted | None:
    """Unlike "the house to the left of the inn", "no house to the left of the inn" speaks of them all."""
    return nobody_who(placement) if isinstance(placement, Related | Between) else None


@rules.add("Noun", "every|both of? Someone|Group", cost=0.2)
def everyone(among: Someone | Group) -> Counted | None:
    return Counted("==", None, among) if isinstance(among, Group) or among.anchor is None else None


@rules.add("Noun", "every who? Relative")
def everyone_who(description: Property) -> Counted:
    return Counted("==", None, described(ANYONE, description))


@rules.add_terminals_at(["anyone", "anybody"])
def _add_anyone(draft: Draft, _cast: Cast) -> None:
    for start, end, term in draft.terms:
        if term.symbol in ("every", "everyother") and draft.key(start).startswith("any"):
            draft.add(start, end, "anyother")


@rules.add("Property", "Order anyother")
def beyond_anyone(order: Order) -> Property:
    return Related(replace(order, loose=True), AnyOther())


@rules.add("Property", "Order every", cost=0.6)
def beyond_everyone(order: Order) -> Property:
    return Related(replace(order, loose=True), all_the_others())


@rules.add("Statement", "every Predicate", cost=0.3)
def everyone_is_beyond(said: Property) -> Statement | None:
    return Clause(all_the_others(), said) if isinstance(said, Related) and isinstance(said.comparison, Order) else None


@rules.add("Noun", "other Count")
def the_other_so_many(_number: object) -> Counted:
    return all_the_others()


@rules.add("Property", "one of Group")
def being_one_among(group: Group) -> Is:
    return Is(Counted("==", 1, group))


@rules.add("Statement", "narrator Verb Noun Property", cost=0.2)
def there_are_so_many(_verb: object, counted: Noun, place: Property) -> Statement | None:
    """ "There are two girls behind Bo" """
    return Clause(counted, place) if isinstance(counted, Counted) and counted.among != ANYONE else None
