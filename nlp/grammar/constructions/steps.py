"""How soon one follows another: "the next act after Bo", "after Bo, but not immediately", "not until Bo has sung"."""

from dataclasses import replace
from fractions import Fraction

from cluework.nlp.english.closed_class import ORDINALS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import SENSES
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.order import Order
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.meanings import ONE_STEP, Cues, Gap, Group, Join, Property, Scaled, Someone
from cluework.nlp.text.quantities import Form, Quantity
from cluework.solver.relations import Comparator

rules = Construction()
_DIRECTLY = vocabulary("immediately directly")
_LONGEST_NOUN = 4  # words, as in "film to be shown"


def _places(number: int, comparator: Comparator = "==") -> Gap:
    steps = (Quantity(0, 0, Form.NUMBER, Fraction(number), noun="place"),)
    return Gap(steps, comparator) if number > 1 else ONE_STEP


def _counted_from(draft: Draft, direction: int) -> tuple[int, int] | None:
    """Of "the second film shown after": where the ordinal stands, and its number."""
    at = direction - 1
    while direction - at <= _LONGEST_NOUN and draft.is_free(at) and draft.key(at).isalpha():
        if draft.key(at) in ORDINALS:
            break
        at -= 1
    number = 1 if draft.key(at) == "next" else ORDINALS.get(draft.key(at))
    is_counted = number and draft.key(at - 1) in ("the", "very") and at not in draft.named
    return (at, number) if number and is_counted and (at < direction - 1 or draft.key(at) == "next") else None


@rules.add_terminals_at(["after", "before", "following", "not", "until", "till", "or"])
def _add_steps(draft: Draft, _cast: Cast) -> None:
    for start, end, _ in draft.terms:
        key = draft.key(start)
        if key in ("after", "before", "following") and (counted := _counted_from(draft, start)):
            draft.add(counted[0], start, "Steps", _places(counted[1]))
        elif key == "not" and draft.key(end) in _DIRECTLY:
            last = end + 1 + (draft.key(end + 1) == "so")
            if not draft.key(last)[:1].isalnum():
                draft.add(start, last, "notdirectly")
        elif key in ("until", "till"):
            draft.add(start, end, "Until", draft.cues_around(start, end))
        elif key == "or" and draft.key(start - 1) in ("on", "at", "in") and draft.symbol_at(end) == "Direction":
            draft.add(start, end, "oron")


@rules.add("Comparison", "Steps Direction")
def so_many_steps(steps: Gap, way: Scaled) -> Order:
    return Order(*way, steps)


@rules.add("Property", "Property comma|open? but notdirectly close?")
def but_not_directly(placed: Property) -> Related | None:
    if not (isinstance(placed, Related) and isinstance(placed.comparison, Order)) or placed.comparison.gap:
        return None
    return Related(replace(placed.comparison, gap=_places(2, ">=")), placed.noun)


@rules.add("Predicate", "Verb not Until Direction? Someone|Group Verb?")
def not_until(_verb: object, cues: Cues, way: Scaled | None, other: Someone | Group, verb: object) -> Related | None:
    """ "Not until Monday" may be on Monday, so it takes "after" or a clause."""
    is_after = way[0].word == "after" if way else bool(verb)
    if not is_after or (isinstance(other, Group) and other.join is not Join.AND):
        return None
    return Related(Order(SENSES["after"], cues, loose=True), other)


@rules.add("Order", "oron Direction")
def on_or_before(way: Scaled) -> Order:
    return Order(*way, loose=True, or_equal=True)
