"""What a comparison says of someone: "before Bo", "on Ann's right", "before Ann did"."""

from dataclasses import dataclass

from cluework.nlp.english.senses import SENSES
from cluework.nlp.grammar.choices import Chooser, NoOrder, Unresolved
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.constructions.order import Comparisons, Order
from cluework.nlp.grammar.lowering import Lowering, distinct
from cluework.nlp.grammar.meanings import (
    ONE_STEP,
    Comparison,
    Cues,
    Gap,
    Group,
    Join,
    Noun,
    Properties,
    Property,
    Reference,
    Scaled,
    Someone,
    both,
    described,
)
from cluework.nlp.text.tokens import Term
from cluework.solver.grid import Value
from cluework.solver.relations import Relation

rules = Construction()
rules.add_words({"senior|elder": Term("Senior", SENSES["old"]), "junior": Term("Senior", SENSES["young"])})


@dataclass(slots=True, unsafe_hash=True)
class Related(Property):
    comparison: Comparison
    noun: Noun

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        comparison, noun = self.comparison, self.noun
        is_bare = isinstance(noun, Someone) and noun.bare
        hint = getattr(noun.anchor, "category", None) if isinstance(noun, Someone) and is_bare else None

        def say(other: Value) -> Relation:
            if other == value and isinstance(getattr(noun, "anchor", None), Reference) and not lowering.searching:
                raise Unresolved("It compares a row with itself.")
            if lowering.measures.negated and not lowering.searching and comparison.needs_two_rows:
                lowering.contrasted.append([value, other])
            try:
                return comparison.compare(lowering, value, other, hint)
            except NoOrder as missing:
                return _only_two_rows(lowering, value, other, missing)

        if isinstance(noun, Group) and noun.join in (Join.OR, Join.EITHER):
            each = noun.join is Join.EITHER and not lowering.measures.negated and self._means_each(lowering.chooser)
            noun = Group(Join.AND if each else Join.OR_BOTH, noun.members)
        return noun.about(lowering, say, besides=value)

    def _means_each(self, chooser: Chooser) -> bool:
        if not isinstance(self.comparison, Order) or self.comparison.gap:
            return False
        each, some = (
            f'a comparison with "either A or B" is taken to hold of {way}' for way in ("both", "at least one")
        )
        if self.comparison.than:
            return not chooser.choose("than either", each, some)
        return bool(chooser.choose("before either", some, each))


def _only_two_rows(lowering: Lowering, first: Value, second: Value, missing: NoOrder) -> Relation:
    """Whoever is older than the vet is not the vet, even where no ages are given."""
    if lowering.searching or lowering.cast.setting.shape:
        raise missing
    if not missing.is_chosen:
        if first.category == second.category:
            raise missing
        lowering.weaken(missing.reason)
        lowering.chooser.choose(missing.reason, f'"{missing.word}" is taken to say only that two rows differ')
    lowering.given.append(distinct([first, second]))
    return lowering.unknown()


@rules.add("Property", "Comparison Noun")
def compared(comparison: Comparison, other: Noun) -> Related:
    return Related(comparison, other)


@rules.add("Predicate", "Directly? Outdoes Noun")
def outdoes(direct: bool | None, way: Scaled, other: Noun) -> Related:
    return Related(Order(*way, ONE_STEP if direct else None), other)


@rules.add("Property", "Comparison Verb Noun", "Comparison Noun Verb", cost=0.3)
def compared_with_verb(comparison: Comparison, first: object, second: object) -> Related | None:
    """ "higher than does Ann", "before Ann did" """
    other, inverted = (second, True) if isinstance(first, tuple) else (first, False)
    fits = isinstance(comparison, Order) and (
        comparison.than or not inverted or comparison.sense.word in ("before", "after")
    )
    return Related(comparison, other) if fits and isinstance(other, Someone | Group) else None


@rules.add("Property", "Comparison Someone Verb Property", cost=0.7)
def compared_with_clause(comparison: Comparison, other: Someone, _verb: object, rest: Property) -> Related | None:
    """ "before Ann flew to Rome" """
    in_time = isinstance(comparison, Order) and comparison.sense.word in ("before", "after")
    return Related(comparison, described(other, rest)) if in_time and isinstance(rest, Is) else None


@rules.add("Property", "Comparison Noun by Gap")
def compared_by(comparison: Comparison, other: Noun, size: Gap) -> Related | None:
    sized = comparison.with_gap(size)
    return Related(sized, other) if sized else None


@rules.add("Property", "Gap? Comparative Someone than Noun", cost=0.5)
def compared_in_something(size: Gap | None, way: Scaled, thing: Someone, other: Noun) -> Properties | None:
    """ "paid more for the lamp than Bo" """
    if way[0].word in ("far", "close", "near"):
        return None
    return both(Is(thing), Related(Order(*way, size, loose=True, than=True), other))


@rules.add("Property", "Someone owns Directly? Side Next?", "Owner Directly? Side Next?")
def on_someones_side(other: Someone, direct: bool | None, side: Scaled, neighbour: Cues | None) -> Related:
    return Related(Order(*side, ONE_STEP if direct or neighbour else None), other)


@rules.add("Property", "Directly Someone owns Side", "Directly Owner Side")
def directly_on_someones_side(direct: bool, other: Someone, side: Scaled) -> Related:
    return on_someones_side(other, direct, side, None)


@rules.add("Property", "Gap Someone owns Side|Senior", "Gap Owner Side|Senior")
def so_far_on_someones_side(size: Gap, other: Someone, side: Scaled) -> Related:
    """ "two seats to Ann's left", "two years her senior" """
    return Related(Order(*side, size), other)


@rules.add("Property", "Someone owns Senior", "Owner Senior")
def someones_senior(other: Someone, way: Scaled) -> Related:
    return Related(Order(*way, loose=True), other)


@rules.add("Property", "Property comma? Owner Directly? Side")
def on_their_side(placed: Property, _owner: Someone, direct: bool | None, side: Scaled) -> Related | None:
    """ "next to Ann, on her left" """
    if not isinstance(placed, Related):
        return None
    order = Order(*side, ONE_STEP if direct else None, loose=True)
    repeats = isinstance(placed.comparison, Order) and placed.comparison.sense == side[0] and not direct
    return placed if repeats else Related(Comparisons(Join.AND, (placed.comparison, order)), placed.noun)


@rules.add("Predicate", "Verb Someone Directly Owner Side", cost=0.1)
def has_directly_on_their_side(verb: object, other: Someone, direct: bool, own: Someone, side: Scaled) -> Related:
    return has_on_their_side(verb, other, own, direct, side)


@rules.add("Predicate", "Verb Someone Owner Directly? Side", cost=0.1)
def has_on_their_side(_verb: object, other: Someone, _own: Someone, direct: bool | None, side: Scaled) -> Related:
    """ "has Ann on his left" """
    return Related(Order(side[0].opposite(), side[1], ONE_STEP if direct else None), other)


@rules.add("Property", "Gap? Comparative", cost=0.9)
def compared_with_the_other(size: Gap | None, way: Scaled) -> Related:
    """ "Ann and Bo are neighbours, and Bo is older." """
    return Related(Order(*way, size, loose=True, than=True), Someone(Reference.OTHER))
