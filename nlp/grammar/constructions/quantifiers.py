"""How many of a set of rows: "at most one of us", "more knights than knaves", "are not both knaves"."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.constructions.traits import Misfit, Only, Rows, Trait
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Comparison, Denial, Join, Lacks, Noun, Property, Say, Statement, Statements
from cluework.solver.grid import Value
from cluework.solver.relations import (
    FALSE,
    TRUE,
    Comparator,
    Compare,
    Count,
    Relation,
    Same,
    all_of,
    any_of,
    constant,
    exactly_one,
    implication,
    negation,
)

rules = Construction()
Test = Callable[[int, int, int], bool]  # of a count, the size of the set, and the number that the words name


def _every(count: int, size: int, _number: int) -> bool:
    return count == size


def _exactly(count: int, _size: int, number: int) -> bool:
    return count == number


def _at_least(count: int, _size: int, number: int) -> bool:
    return count >= number


def _at_most(count: int, _size: int, number: int) -> bool:
    return count <= number


# "#" is a number; without one, the number is 1.
QUANTIFIER_WORDS: dict[str, Test] = {
    "exactly|only|just|precisely? #": _exactly,
    "one and only #": _exactly,
    "exactly|only|just? a single|lone": _exactly,
    "at least #": _at_least,
    "# or more": _at_least,
    "no|not fewer|less than #": _at_least,
    "some|someone|somebody|any|anyone|anybody": _at_least,
    "at most #": _at_most,
    "# at most": _at_most,
    "# or fewer|less": _at_most,
    "no|not more than #": _at_most,
    "up to #": _at_most,
    "more than #": lambda count, _, number: count > number,
    "fewer|less than #": lambda count, _, number: count < number,
    "all but|except #": lambda count, size, number: size - count == number,
    "all|each|every|everyone|everybody|both": _every,
    "each|every one": _every,
    "all #": _every,
    "no|none|nobody|neither": lambda count, *_: not count,
    "no one": lambda count, *_: not count,
    "most|majority": lambda count, size, _: 2 * count > size,
    "exactly? half": lambda count, size, _: 2 * count == size,
    "more than half": lambda count, size, _: 2 * count > size,
    "at least half": lambda count, size, _: 2 * count >= size,
    "an? odd number?": lambda count, *_: count % 2 == 1,
    "an? even number?": lambda count, *_: count % 2 == 0,
}
# The terminal's meaning is the set of all rows.
COUNTING_WORDS = {
    "more": "More",
    "fewer|less": "Fewer",
    "exactly? as many": "AsMany",
    "than|as": "than",
    "outnumber|outnumbers": "Outnumber",
    "in the|a majority": "Majority",
    "the number of": "numberof",
}


@dataclass(frozen=True)
class Quantifier:
    test: Test
    whole: Rows  # what is counted where the sentence does not say
    number: int = 1
    size: int | None = None  # what the size of the set must be: two for "both"

    @property
    def is_universal(self) -> bool:
        return self.test is _every

    def of(self, parts: Sequence[Relation]) -> Relation:
        if self.size not in (None, len(parts)) or self.number > len(parts):
            raise Misfit
        return counted(parts, [count for count in range(len(parts) + 1) if self.test(count, len(parts), self.number)])


def at_least(number: int, whole: Rows) -> Quantifier:
    return Quantifier(_at_least, whole, number)


def exactly(number: int, whole: Rows) -> Quantifier:
    return Quantifier(_exactly, whole, number)


def counted(parts: Sequence[Relation], counts: Sequence[int]) -> Relation:
    """That the number of parts that hold is one of `counts`, which are in order."""
    size, total = len(parts), Count(tuple(parts))
    if not counts or len(counts) > size:
        return TRUE if counts else FALSE
    low, high = counts[0], counts[-1]
    if high - low >= len(counts):
        return any_of(counted(parts, [count]) for count in counts)
    if low == size or high == 0:
        return all_of(parts if low else map(negation, parts))
    if (low, high) == (1, size):
        return any_of(parts)
    if low == high:
        return exactly_one(parts) if low == 1 else Compare("==", total, constant(low))
    floor, ceiling = Compare(">=", total, constant(low)), Compare("<=", total, constant(high))
    return all_of((floor if low else TRUE, ceiling if high < size else TRUE))


@dataclass(slots=True, unsafe_hash=True)
class Quantified(Noun):
    quantifier: Quantifier
    rows: Rows

    def about(self, lowering: Lowering, say: Say, role: str = "other", besides: Value | None = None) -> Relation:
        if self.quantifier.is_universal and (self.rows.such or not self.quantifier.size):
            return self.rows.about(lowering, say, role, besides)
        return self.quantifier.of([all_of(case) for case in self.rows.cases(lowering, say)])


@dataclass(slots=True, unsafe_hash=True)
class Outnumber(Statement):
    comparator: Comparator
    first: Rows
    second: Rows

    def claim(self, lowering: Lowering) -> Relation:
        first, second = (
            Count(tuple(belongs for belongs, _ in rows.cases(lowering, lambda _: TRUE)))
            for rows in (self.first, self.second)
        )
        return Compare(self.comparator, first, second)


@dataclass(slots=True, unsafe_hash=True)
class Pairwise(Statement):
    """Every two of the rows stand in the comparison; or, `denied`, no two do."""

    rows: Rows
    comparison: Comparison
    denied: bool = False

    def claim(self, lowering: Lowering) -> Relation:
        rows, compare = self.rows, self.comparison.compare
        cases = rows.cases(lowering, lambda row: Same(row, row) if compare(lowering, row, row) else FALSE)
        members = [(belongs, said.first) for belongs, said in cases if isinstance(said, Same)]
        if len(members) < 2 or (self.comparison.needs_two_rows and (rows.size or len(members)) != 2):
            raise Misfit
        pairs = ((all_of((a, b)), compare(lowering, x, y)) for (a, x), (b, y) in combinations(members, 2))
        return all_of(implication(belong, negation(holds) if self.denied else holds) for belong, holds in pairs)


@dataclass(slots=True, unsafe_hash=True)
class Tally(Property):
    """So many of the row's own statements have the trait: "told one lie"."""

    sayings: tuple[tuple[Value, Rows], ...]  # by speaker
    counts: tuple[Quantified, ...] = ()

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        by_row = {
            row: all_of(_there_are(count, own).claim(lowering) for count in self.counts)
            for row, own in self.sayings
            if row == value or row.category != value.category
        }
        return Trait("", by_row).holds(lowering, value)


@dataclass(slots=True, unsafe_hash=True)
class OfEach(Statement):
    """So many of each kind, and none of any other."""

    kinds: tuple[Property, ...]
    count: Quantified

    def claim(self, lowering: Lowering) -> Relation:
        quantifier = self.count.quantifier
        if quantifier.test is _exactly and quantifier.number * len(self.kinds) != len(self.count.rows.members):
            raise Misfit
        return all_of(Clause(self.count, kind).claim(lowering) for kind in self.kinds)


def _there_are(count: Quantified, domain: Rows | None) -> Statement:
    assert count.rows.such
    return Clause(Quantified(count.quantifier, domain or replace(count.rows, such=None)), count.rows.such)


@rules.add("Quantifier", "not Quantifier")
def not_all(every: Quantifier) -> Quantifier | None:
    return replace(every, test=lambda count, size, _: count < size) if every.is_universal else None


@rules.add("Quantifier", "either? Quantifier or Quantifier")
def either_amount(first: Quantifier, second: Quantifier) -> Quantifier:
    def test(count: int, size: int, _number: int) -> bool:
        return first.test(count, size, first.number) or second.test(count, size, second.number)

    return Quantifier(test, first.whole)


@rules.add("Quantified", "Quantifier Head|Sort?", "Some Head|Sort", "Quantifier of|among Set")
def so_many(quantifier: Quantifier, found: Rows | None) -> Quantified:
    return Quantified(quantifier, found or quantifier.whole)


@rules.add("Quantified", "Quantifier|Some Head|Sort of|among Set", cost=0.01)
def so_many_among(quantifier: Quantifier, head: Rows, domain: Rows) -> Quantified:
    return Quantified(quantifier, domain.having(head.such) if head.such else domain)


@rules.add("Quantified", "Quantifier Rows", cost=0.02)
def all_these(quantifier: Quantifier, found: Rows) -> Quantified | None:
    return Quantified(quantifier, found) if quantifier.is_universal else None


@rules.add("Quantified", "Quantifier Else Head?", cost=0.01)
def so_many_others(quantifier: Quantifier, others: Rows, _head: Rows | None) -> Quantified:
    return Quantified(quantifier, others)


@rules.add("Quantified", "Domain comma? Quantifier Head?")
def among_them_so_many(domain: Rows, quantifier: Quantifier, _head: Rows | None) -> Quantified:
    return Quantified(quantifier, domain)


@rules.add("Noun", "Quantified")
def quantified(noun: Quantified) -> Noun:
    return noun


@rules.add("Noun", "Quantified except|but Set")
def all_but_these(noun: Quantified, named: Rows) -> Noun | None:
    """ "everyone except Ann", "nobody but Ann" """
    if noun.quantifier.is_universal:
        return noun.rows.having(Lacks(named.such)) if named.such else noun.rows.without(named.members)
    is_none = [noun.quantifier.test(count, 3, noun.quantifier.number) for count in range(3)] == [True, False, False]
    return Only(named, noun.rows) if is_none and not noun.rows.such else None


@rules.add("Property", "Quantifier of Set", cost=0.05)
def being_one_of(quantifier: Quantifier, found: Rows) -> Property:
    """ "is one of the knaves", "is in neither of the other boxes" """
    is_one = quantifier.number == 1 and quantifier.test in (_exactly, _at_least)
    return found.such if found.such and is_one else Is(Quantified(quantifier, found))


@rules.add("Statement", "Quantified Property", "Others Property", cost=0.2)
def with_no_verb(subject: Noun, quality: Property) -> Statement:
    """ "..., one a knave and the other a spy" """
    return Clause(subject, quality)


@rules.add("Statement", "Quantified Predicate Domain", cost=0.1)
def with_the_set_last(subject: Quantified, quality: Property, domain: Rows) -> Statement:
    return Clause(Quantified(subject.quantifier, domain), quality)


@rules.add("Counts", "Quantifier|A Sort")
def a_tally(quantifier: Quantifier, sort: Rows) -> tuple[Quantified, ...]:
    return (Quantified(quantifier, sort),)


@rules.add("Counts", "Counts comma? and Quantifier|A Sort", "Counts comma Quantifier|A Sort")
def a_further_tally(counts: tuple[Quantified, ...], quantifier: Quantifier, sort: Rows) -> tuple[Quantified, ...]:
    return *counts, Quantified(quantifier, sort)


@rules.add("Statement", "there Verb Counts Domain?")
@rules.add("Query", "Verb there Counts Domain?")
def there_are(_verb: object, counts: tuple[Quantified, ...], domain: Rows | None) -> Statement:
    return Statements(Join.AND, tuple(_there_are(count, domain) for count in counts))


@rules.add("Statement", "Domain comma? there Verb Counts")
def among_them_there_are(domain: Rows, verb: object, counts: tuple[Quantified, ...]) -> Statement:
    return there_are(verb, counts, domain)


@rules.add("Statement", "OfEach Domain?")
def so_many_of_each(census: OfEach, domain: Rows | None) -> Statement:
    return replace(census, count=replace(census.count, rows=domain)) if domain else census


@rules.add("Statement", "Domain comma? OfEach")
def among_them_so_many_of_each(domain: Rows, census: OfEach) -> Statement:
    return so_many_of_each(census, domain)


@rules.add("Predicate", "Utters Counts")
def utters(tally: Tally, counts: tuple[Quantified, ...]) -> Property:
    return replace(tally, counts=counts)


@rules.add("Predicate", "Utters Quantifier Sayings comma|semi Counts", "Utters Quantifier Sayings bracket Counts close")
def utters_of_which(tally: Tally, total: Quantifier, _noun: Rows, counts: tuple[Quantified, ...]) -> Property | None:
    """ "made two statements, one true and one false" """
    return utters(tally, counts) if sum(count.quantifier.number for count in counts) <= total.number else None


@rules.add("Statement", "Quantified Predicate Quantifier", cost=0.1)
@rules.add("Statement", "Rows Predicate Quantifier", cost=0.1)
def each_last(subject: Noun, said: Property, each: Quantifier) -> Statement | None:
    """ "four of them told one lie each" """
    return Clause(subject, said) if each.is_universal and isinstance(said, Tally) else None


@rules.add("Statement", "Set Quantifier Verb Mutual", cost=0.02)
def they_are_each_unlike(found: Rows, every: Quantifier, _verb: object, comparison: Comparison) -> Statement | None:
    return Pairwise(found, comparison) if every.is_universal else None


@rules.add("Statement", "numberof Sort Domain? Verb Quantifier")
def the_number_is(sort: Rows, domain: Rows | None, verb: object, quantifier: Quantifier) -> Statement:
    return there_are(verb, a_tally(quantifier, sort), domain)


def _compared(comparator: Comparator, first: Rows, second: Rows, domain: Rows | None) -> Statement:
    return Outnumber(comparator, *(replace(domain or rows, such=rows.such) for rows in (first, second)))


@rules.add("Statement", "there Verb More Sort than Sort Domain?")
def more_of_one(_verb: object, _whole: Rows, first: Rows, second: Rows, domain: Rows | None) -> Statement:
    return _compared(">", first, second, domain)


@rules.add("Statement", "there Verb Fewer Sort than Sort Domain?")
def fewer_of_one(_verb: object, _whole: Rows, first: Rows, second: Rows, domain: Rows | None) -> Statement:
    return _compared("<", first, second, domain)


@rules.add("Statement", "there Verb AsMany Sort than Sort Domain?")
def as_many_of_each(_verb: object, _whole: Rows, first: Rows, second: Rows, domain: Rows | None) -> Statement:
    return _compared("==", first, second, domain)


@rules.add("Statement", "Domain comma? Statement", cost=0.05)
def among_them_more(domain: Rows, said: Statement) -> Statement | None:
    return _compared(said.comparator, said.first, said.second, domain) if isinstance(said, Outnumber) else None


@rules.add("Statement", "More Domain Verb Sort than Sort")
def more_of_them(_whole: Rows, domain: Rows, _verb: object, first: Rows, second: Rows) -> Statement:
    return _compared(">", first, second, domain)


@rules.add("Statement", "Sort Outnumber Sort Domain?")
def outnumber(first: Rows, _whole: Rows, second: Rows, domain: Rows | None) -> Statement:
    return _compared(">", first, second, domain)


@rules.add("Statement", "Sort Verb Majority Domain?")
def in_the_majority(sort: Rows, _verb: object, _whole: Rows, domain: Rows | None) -> Statement | None:
    return _compared(">", sort, replace(sort, such=Lacks(sort.such)), domain) if sort.such else None


Joint = Callable[[Rows], Statement | None]  # said of several together: "both knaves", "all alike"


@rules.add("Joint", "Quantifier Property")
def all_so(every: Quantifier, quality: Property) -> Joint | None:
    return (lambda found: Clause(Quantified(every, found), quality)) if every.is_universal else None


@rules.add("Joint", "Quantifier? Mutual")
def all_alike(every: Quantifier | None, comparison: Comparison) -> Joint | None:
    return (lambda found: Pairwise(found, comparison)) if every is None or every.is_universal else None


@rules.add("Joint", "Counts")
def made_up_of(counts: tuple[Quantified, ...]) -> Joint | None:
    """ "They are a knight and two knaves" counts them all, and each sort once."""
    total = sum(count.quantifier.number for count in counts)
    if total < 2 or len({count.rows for count in counts}) < len(counts):
        return None
    return lambda found: there_are(None, counts, found) if len(found.members) == total else None


def _joined(join: Join, first: Joint, second: Joint) -> Joint:
    return lambda found: (one := first(found)) and (other := second(found)) and Statements(join, (one, other))


@rules.add("Joint", "either? Joint or Joint")
def either_joint(first: Joint, second: Joint) -> Joint:
    return _joined(Join.OR_BOTH, first, second)


@rules.add("Joint", "neither Joint nor Joint")
def neither_joint(first: Joint, second: Joint) -> Joint:
    return _joined(Join.NOR, first, second)


@rules.add("Statement", "Set Verb Not? Joint", cost=0.02)
def jointly(found: Rows, _verb: object, denied: bool | None, joint: Joint) -> Statement | None:
    said = joint(found) if len(found.members) > 1 else None
    return Denial(said) if said and denied else said


@rules.add("Statement", "Set either Quantifier Predicate or Quantifier Predicate", cost=0.02)
def all_this_or_all_that(
    found: Rows, some: Quantifier, first: Property, more: Quantifier, second: Property
) -> Statement | None:
    """ "Ann and Bo either both lie or both tell the truth" """
    one, other = all_so(some, first), all_so(more, second)
    return either_joint(one, other)(found) if one and other else None


@rules.add("Query", "Verb Set Joint")
def are_they_jointly(verb: object, found: Rows, joint: Joint) -> Statement | None:
    return jointly(found, verb, None, joint)


@rules.add("Statement", "Quantified Verb Mutual", cost=0.02)
def all_of_them_alike(subject: Quantified, _verb: object, comparison: Comparison) -> Statement | None:
    return Pairwise(subject.rows, comparison) if subject.quantifier.is_universal else None


@rules.add("Noun", "Set Quantifier")
def they_all(found: Rows, every: Quantifier) -> Noun | None:
    return Quantified(every, found) if every.is_universal and len(found.members) > 1 else None


@rules.add("Statement", "Quantifier Following Listed", cost=0.02)
def of_the_following(quantifier: Quantifier, holds: bool, parts: tuple[Statement, ...]) -> Statement | None:
    if len(parts) == 1 and isinstance(only := parts[0], Statements) and only.join is Join.OR:
        parts = only.parts
    return Enumerated(quantifier, parts if holds else tuple(map(Denial, parts))) if len(parts) > 1 else None


@dataclass(slots=True, unsafe_hash=True)
class Enumerated(Statement):
    quantifier: Quantifier
    parts: tuple[Statement, ...]

    def claim(self, lowering: Lowering) -> Relation:
        return self.quantifier.of([part.claim(lowering) for part in self.parts])
