"""How many lie in a stretch: "exactly two sing after Ann but before Bo", "the only one between Ann and Bo"."""

from dataclasses import dataclass, replace

from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.between import Between
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.counting import Counted
from cluework.nlp.grammar.constructions.gender import pointedly
from cluework.nlp.grammar.constructions.order import Order, steps
from cluework.nlp.grammar.constructions.standings import Headcount
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import ANYONE, Join, Lacks, Properties, Property, Someone, Statement, Statements
from cluework.solver.grid import Value
from cluework.solver.relations import Relation, all_of

rules = Construction()


def _stretch(within: Headcount, place: Property) -> Statement | None:
    """Whoever is after Ann and before Bo puts Bo after Ann, by one place more than their number."""
    comparator, number = within
    if comparator[0] == "<" or not (number or comparator == ">"):
        return None  # It would then hold with Bo before Ann too.
    match place:
        case Properties(
            Join.AND,
            (
                Related(Order(way, cues, None), Someone() as start),
                Related(Order(back, _, None), Someone() as end),
            ),
        ) if way.opposite().signs == back.signs:
            return Clause(end, Related(Order(way, cues, steps(number + 1, comparator)), start))
    return None


@rules.add("Statement", "Headcount of? Verb? Property")
def so_many_in_a_stretch(within: Headcount, _verb: object, place: Property) -> Statement | None:
    if isinstance(place, Properties) and place.join in (Join.OR, Join.EITHER) and len(place.parts) == 2:
        first, second = (_stretch(within, part) for part in place.parts)
        ends = [{getattr(one, "noun", None) for one in getattr(part, "parts", ())} for part in place.parts]
        return Statements(Join.OR_BOTH, (first, second)) if first and second and ends[0] == ends[1] else None
    return _stretch(within, place)


@rules.add("Statement", "narrator Verb Headcount Verb? Property")
def there_are_so_many_in_a_stretch(
    _there: object, within: Headcount, verb: object, place: Property
) -> Statement | None:
    return so_many_in_a_stretch(within, verb, place)


@rules.add_terminals_at(["only"])
def _add_the_only(draft: Draft, _cast: Cast) -> None:
    if any(term.symbol in ("between", "Direction", "than", "next") for _, _, term in draft.terms):
        for at, word in enumerate(draft.words):
            if word.key == "only" and draft.key(at - 1) == "the":
                draft.add(at, at + 1, "theonly", skip=0.5)


@dataclass(slots=True, unsafe_hash=True)
class Alone(Property):
    """The row is of the kind and so placed, and no other of the kind is."""

    kind: Someone
    place: Property

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        own = lowering.all_hold((*self.kind.properties, self.place), value, False)
        return all_of([*own, Counted("==", 1, self.kind).as_subject(lowering, self.place)])


@rules.add("Property", "theonly Amount? who? Verb? Property")
def the_only_one(_one: object, _verb: object, place: Property) -> Property | None:
    """ "the only one between Ann and Bo", "the only runner to beat Bo" """
    if isinstance(place, Between):
        return replace(place, adjacent=True)
    is_placed = isinstance(place.property if isinstance(place, Lacks) else place, Related)
    return Alone(ANYONE, place) if is_placed else None


@rules.add("Property", "theonly OneWho Predicate")
def the_only_one_who(_head: Someone, place: Property) -> Property | None:
    return the_only_one(None, None, place)


@rules.add("Property", "theonly Named who? Verb? Property")
def the_only_one_of_a_kind(kind: Someone, _verb: object, place: Property) -> Property | None:
    """ "the only woman ahead of Bo" """
    return Alone(pointedly(kind), place) if kind.anchor is None and isinstance(place, Related) else None
