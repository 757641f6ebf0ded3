"""A place told by how many are beyond it: "nobody behind her", "beat two runners", "ahead of all but one"."""

import operator
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cluework.nlp.english.closed_class import BE
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import Sense
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.distance import Distance
from cluework.nlp.grammar.constructions.links import Link, Verb
from cluework.nlp.grammar.constructions.order import Order
from cluework.nlp.grammar.constructions.places import Placed, Region, Within
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import (
    ONE_STEP,
    Comparison,
    Cues,
    Group,
    Join,
    Property,
    Reference,
    Scaled,
    Someone,
    Statement,
    both,
)
from cluework.nlp.grammar.measures import MIRRORED
from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.setting.scales import Scale
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import Term, Word, key_at
from cluework.solver.grid import Value
from cluework.solver.relations import (
    Arithmetic,
    Comparator,
    Compare,
    Rank,
    Relation,
    all_of,
    constant,
)

rules = Construction()
rules.add_words(
    {
        "all|everyone|everybody but|except|save|bar": Term("AllBut"),
        "everyone|everybody else except|but": Term("AllBut"),
        "a? neighbour|neighbor|neighbours|neighbors on only|just one side": Term("Region", Region.END),
        "a? neighbour|neighbor|neighbours|neighbors on one side only": Term("Region", Region.END),
        "nobody|nothing on one side": Term("Region", Region.END),
        "someone|somebody|people on both|either|each side|sides": Term("Region", Region.INSIDE),
        "a? neighbour|neighbor|neighbours|neighbors on both|either|each side|sides": Term("Region", Region.INSIDE),
    }
)
Headcount = tuple[Comparator, int]
_AMONG_THEM: PhraseMatcher[Word, bool] = PhraseMatcher()
for _pattern in "one of whom", "among whom|them":
    _AMONG_THEM.add(_pattern, True)
_COUNTING: dict[str, Comparator] = {"many": "==", "much": "==", "more": ">", "few": "<", "less": "<"}
_TESTS = {"==": operator.eq, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


@dataclass(slots=True, unsafe_hash=True)
class Standing(Placed):
    """So many rows lie beyond it, the way that `sense` points."""

    sense: Sense
    cues: Cues
    beyond: Headcount

    @property
    def way(self) -> Sense:
        return self.sense

    def comparison_with_them(self) -> Comparison:
        return Order(self.sense.opposite(), self.cues, loose=True)

    def places(self, lowering: Lowering, scale: Scale, sign: int) -> Sequence[Value]:
        comparator, number = self.beyond
        from_that_end = lowering.scales.values(scale)[:: -1 if sign > 0 else 1]
        return [value for beyond, value in enumerate(from_that_end) if _TESTS[comparator](beyond, number)]


@dataclass(slots=True, unsafe_hash=True)
class Neighboured(Placed):
    """It has so many rows next to it."""

    cues: Cues
    beyond: Headcount

    def comparison_with_them(self) -> Comparison:
        return Distance(ONE_STEP, self.cues)

    def places(self, lowering: Lowering, scale: Scale, sign: int) -> Sequence[Value]:
        return Within(Region.END if self.beyond[1] == 1 else Region.INSIDE, self.cues).places(lowering, scale, sign)


@dataclass(slots=True, unsafe_hash=True)
class OneBeyond(Clause):
    """After "Only one man beat Al", "he" may be either of the two."""

    def claim(self, lowering: Lowering) -> Relation:
        relation = Clause.claim(self, lowering)
        lowering.discourse.lose_track()
        return relation


def _standing(way: object, beyond: Headcount, passed: bool = False) -> Standing | Neighboured | None:
    """With `passed`, the rows are those that the subject is beyond."""
    if isinstance(way, Distance) and way.gap == ONE_STEP and beyond in (("==", 1), ("==", 2)):
        return Neighboured(way.cues, beyond) if "consecutive" not in way.cues.far else None
    if not isinstance(way, Order) or way.or_equal or (way.gap and beyond != ("==", 0)):
        return None
    return Standing(way.sense.opposite() if passed else way.sense, way.cues, beyond)


def _size(noun: Someone | Group) -> Headcount | None:
    if isinstance(noun, Group):
        return ("==", len(noun.members)) if noun.join is Join.AND else None
    return "==", 1


@rules.add("Headcount", "Count others|other?")
def so_many_rows(number: Headcount) -> Headcount:
    return number


@rules.add("Headcount", "nobody", "no others?")
def no_rows() -> Headcount:
    return "==", 0


@rules.add("Statement", "Headcount of? Property", cost=0.4)
def so_many_beyond(beyond: Headcount, place: Property) -> Statement | None:
    return so_many_are_beyond(beyond, None, place)


@rules.add("Statement", "Headcount of? Verb Property")
def so_many_are_beyond(beyond: Headcount, _verb: object, place: Property) -> Statement | None:
    """ "Only one runner beat Ann", "Two people stand behind Bo" """
    if not isinstance(place, Related) or not isinstance(place.noun, Someone):
        return None
    standing = _standing(place.comparison, beyond)
    return (OneBeyond if beyond == ("==", 1) else Clause)(place.noun, standing) if standing else None


@rules.add("Statement", "narrator Verb Headcount Property")
def there_are_so_many_beyond(verb: object, beyond: Headcount, place: Property) -> Statement | None:
    return so_many_are_beyond(beyond, verb, place)


@rules.add("Statement", "Property comma? narrator? Verb Headcount")
def beyond_are_so_many(place: Property, verb: Verb, beyond: Headcount) -> Statement | None:
    """ "Behind Ann there are two people" """
    return so_many_are_beyond(beyond, verb, place) if verb[0] is Link.IS else None


@rules.add("Statement", "Headcount of? Outdoes Someone")
def so_many_outdo(beyond: Headcount, way: Scaled, someone: Someone) -> Statement | None:
    return so_many_beyond(beyond, Related(Order(*way), someone))


@rules.add("Predicate", "Verb Headcount who|OneWho? Verb? Property")
def has_so_many_beyond(_has: object, beyond: Headcount, *parts: object) -> Property | None:
    """ "has two people ahead of her", "has nobody on his left" """
    match parts[-1]:
        case Related(way, Someone(anchor=Reference())):
            return _standing(way, beyond)
    return None


@rules.add("Property", "Comparison Headcount of?", cost=0.1)
def beyond_so_many(order: Comparison, passed: Headcount) -> Property | None:
    """ "heavier than only two of the parcels" """
    return _standing(order, passed, passed=True)


@rules.add("Property", "Order AllBut Headcount of?")
def beyond_all_but(order: Order, _but: bool, beyond: Headcount) -> Property | None:
    return _standing(order, beyond)


@rules.add("Property", "Order AllBut Someone|Group")
def beyond_all_but_them(order: Order, _but: bool, others: Someone | Group) -> Property | None:
    standing = (size := _size(others)) and _standing(order, size)
    return standing and both(standing, Related(replace(order, sense=order.sense.opposite(), loose=True), others), True)


@rules.add("Property", "Order only Someone|Group")
def beyond_only_them(order: Order, others: Someone | Group) -> Property | None:
    standing = (size := _size(others)) and _standing(order, size, passed=True)
    return standing and both(standing, Related(replace(order, loose=True), others), spoken=True)


@rules.add_phrases(vocabulary("only just"))
def _and_that_is(words: Sequence[Word], _found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """After a count of those who are placed, "and that was" names them, as a colon would."""
    keys = [word.key for word in words]
    for at, key in enumerate(keys[:-3]):
        names = key == "and" and keys[at + 1] in ("that", "it") and keys[at + 2] in BE | {"'s"} and "one" in keys[:at]
        if names and any(word.term and word.term.symbol in ("next", "Direction", "than") for word in words[:at]):
            yield Located(at - (keys[at - 1] == ","), at + 3, Term("semi"))


@rules.add("Statement", "Statement semi|comma Group|Someone", cost=0.3)
def and_those_are(statement: Statement, those: Someone | Group) -> Statement | None:
    """ "Two live east of Ann: Bo and Cy." """
    placed = statement.predicate if isinstance(statement, Clause) else None
    are_all = isinstance(placed, Standing | Neighboured) and placed.beyond == _size(those)
    return among_those_are(statement, None, those) if are_all else None


@rules.add_phrases(vocabulary("whom among"))
def _among_them(words: Sequence[Word], _found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    for start, end, _ in _AMONG_THEM.scan(words):
        if key_at(words, start - 1) == ",":
            yield Located(start, end, Term("amongthem"))


@rules.add("Statement", "Statement comma? amongthem Verb? Someone|Group")
def among_those_are(statement: Statement, _verb: object, those: Someone | Group) -> Statement | None:
    """ "Two beat Ann, one of whom was Bo." """
    match statement:
        case Clause(subject, Standing() | Neighboured() as placed):
            return Clause(subject, both(placed, Related(placed.comparison_with_them(), those), True))
    return None


@rules.add("Predicate", "Verb Count Next")
def has_so_many_neighbours(verb: Verb, number: Headcount, cues: Cues) -> Property | None:
    return _standing(Distance(ONE_STEP, cues), number) if verb[0] is Link.IS else None


@dataclass(slots=True, unsafe_hash=True)
class OnlyBeside(Comparison):
    """Next to the other, who is at an end."""

    def compare(self, lowering: Lowering, subject: Value, other: Value, hint: str | None = None) -> Relation:
        beside = Distance(ONE_STEP, Cues()).compare(lowering, subject, other)
        return all_of([beside, Within(Region.END, Cues()).holds(lowering, other)])


@rules.add("Property", "Someone owns onlynext", "Owner onlynext", "onlynext of Someone")
def only_neighbour(other: Someone) -> Property:
    return Related(OnlyBeside(), other)


@dataclass(slots=True, unsafe_hash=True)
class Balance(Property):
    """The rows that lie beyond the subject, one way, against those that lie beyond `other` the opposite way."""

    comparator: Comparator
    way: Order
    other: Someone

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        other = value if isinstance(self.other.anchor, Reference) else lowering.value_of(self.other)

        def relate(scale: Scale, sign: int) -> Relation:
            mirrored = Arithmetic("-", constant(lowering.scales.size + 1), Rank(scale.category, other))
            return Compare(
                MIRRORED[self.comparator] if sign > 0 else self.comparator, Rank(scale.category, value), mirrored
            )

        return lowering.measures.on_a_scale(self.way.sense, self.way.cues, relate)


@rules.add("Statement", "narrator? Verb? AsMuch|Comparative Verb? Property than Verb? Property|Stranded")
def as_many_each_way(
    _is: object, much: Scaled, _are: object, first: Property, _again: object, second: Property | Scaled
) -> Statement | None:
    """ "As many live above Ann as below Bo" """
    match first, Related(Order(*second), Someone(Reference.IT)) if isinstance(second, tuple) else second:
        case Related(Order() as way, Someone() as one), Related(Order() as back, Someone() as other):
            if much[0].word in _COUNTING and way.sense.opposite().signs == back.sense.signs:
                return Clause(one, Balance(_COUNTING[much[0].word], way, other))
    return None


@rules.add("Predicate", "Verb AsMuch|Comparative Property than Property|Stranded")
def has_as_many_each_way(has: object, much: Scaled, first: Property, second: Property | Scaled) -> Property | None:
    said = as_many_each_way(has, much, None, first, None, second)
    return (
        said.predicate
        if isinstance(said, Clause) and isinstance(getattr(said.subject, "anchor", 0), Reference)
        else None
    )
