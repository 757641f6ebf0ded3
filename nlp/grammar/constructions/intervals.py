"""How many lie in a stretch: "exactly two sing after Ann but before Bo", "the only one between Ann and Bo"."""

from dataclasses import replace

from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.between import Between
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.order import Order, steps
from cluework.nlp.grammar.constructions.standings import Headcount
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.meanings import Join, Properties, Property, Someone, Statement, Statements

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
    if any(term.symbol == "between" for _, _, term in draft.terms):
        for at, word in enumerate(draft.words):
            if word.key == "only" and draft.key(at - 1) == "the":
                draft.add(at, at + 1, "theonly", skip=0.5)


@rules.add("Property", "theonly Amount? who? Verb? Property")
def alone_between(_one: object, _verb: object, place: Property) -> Property | None:
    return replace(place, adjacent=True) if isinstance(place, Between) else None
