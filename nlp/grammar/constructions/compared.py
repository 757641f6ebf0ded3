"""What a comparison says of someone: "before Bo", "on Ann's right", "before Ann did"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from cluework.nlp.english.closed_class import NEGATORS, PERSON_NOUNS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.choices import Chooser, NoOrder, Unresolved
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.links import Is, Link, Verb, is_plain
from cluework.nlp.grammar.constructions.order import Comparisons, Order
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.lowering import Lowering, distinct
from cluework.nlp.grammar.meanings import (
    ONE_STEP,
    Comparison,
    Cues,
    Gap,
    Group,
    Join,
    Lacks,
    Noun,
    Properties,
    Property,
    Reference,
    Scaled,
    Someone,
    both,
    described,
)
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import UNKNOWN, Term, Word, key_at
from cluework.solver.grid import Value
from cluework.solver.relations import Relation

rules = Construction()
_PLACING = vocabulary("Side next oneside Direction")
_SEEING = vocabulary("see sees saw spots spotted hears heard")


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
                return only_different(lowering, [value, other], missing)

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


def only_different(lowering: Lowering, rows: list[Value], missing: NoOrder) -> Relation:
    """Whoever is older than the vet is not the vet, even where no ages are given."""
    if lowering.searching or lowering.cast.setting.shape:
        raise missing
    if not missing.is_chosen:
        if len({one.category for one in rows}) < 2 and not lowering.given:
            raise missing
        lowering.weaken(missing.reason)
        lowering.chooser.choose(missing.reason, f'"{missing.word}" is taken to say only that two rows differ')
    lowering.given.append(distinct(rows))
    return lowering.unknown()


@rules.add("Property", "Comparison Noun")
def compared(comparison: Comparison, other: Noun) -> Related:
    return Related(comparison, other)


@rules.add("Predicate", "Directly? Outdoes Noun")
def outdoes(direct: bool | None, way: Scaled, other: Noun) -> Related:
    return Related(Order(*way, ONE_STEP if direct else None), other)


@rules.add("Property", "Order Someone Won", cost=0.2)
def before_someone_won(order: Order, other: Someone, _won: Scaled) -> Related | None:
    return Related(order, other) if order.sense.word in ("before", "after") else None


@rules.add("Property", "Comparison Verb Noun", "Comparison Noun Verb", cost=0.3)
def compared_with_verb(comparison: Comparison, first: object, second: object) -> Related | None:
    """ "higher than does Ann", "before Ann did" """
    other, inverted = (second, True) if isinstance(first, tuple) else (first, False)
    may_invert = isinstance(comparison, Order) and (comparison.than or comparison.sense.word in ("before", "after"))
    is_helped = isinstance(second, tuple) and second[1] and not comparison.is_symmetric  # "twice what Ann does"
    fits = may_invert or (not inverted and (isinstance(comparison, Order) or is_helped))
    return Related(comparison, other) if fits and isinstance(other, Someone | Group) else None


@rules.add("Property", "Comparison Someone Verb Property", cost=0.7)
def compared_with_clause(comparison: Comparison, other: Someone, _verb: object, rest: Property) -> Related | None:
    """ "before Ann flew to Rome" """
    in_time = isinstance(comparison, Order) and comparison.sense.word in ("before", "after")
    return Related(comparison, described(other, rest)) if in_time and is_plain(rest) else None


@rules.add("Property", "Comparison Someone Verb Named", cost=0.2)
def than_someone_did_for(comparison: Comparison, other: Someone, verb: Verb, thing: Someone) -> Related | None:
    """ "less than Ann did for the lamp" """
    fits = isinstance(comparison, Order) and comparison.than and verb == (Link.DOES, True) and thing.oblique
    return Related(comparison, described(other, Is(thing))) if fits else None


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


@rules.add("Property", "Property comma? Owner Directly? Side")
def on_their_side(placed: Property, _owner: Someone, direct: bool | None, side: Scaled) -> Related | None:
    """ "next to Ann, on her left" """
    if not isinstance(placed, Related):
        return None
    order = Order(*side, ONE_STEP if direct else None, loose=True)
    repeats = isinstance(placed.comparison, Order) and placed.comparison.sense == side[0] and not direct
    return placed if repeats else Related(Comparisons(Join.AND, (placed.comparison, order)), placed.noun)


@rules.add("Flank", "Someone Directly Owner? Side")
def directly_on_a_side(other: Someone, direct: bool, own: Someone | None, side: Scaled) -> Related:
    return on_a_side_of_theirs(other, own, direct, side)


@rules.add("Flank", "Someone somewhere? Owner Directly? Side")
def on_a_side_of_theirs(other: Someone, _own: Someone | None, direct: bool | None, side: Scaled) -> Related:
    """The "Ann on his left" of "has Ann on his left"."""
    return Related(Order(side[0].opposite(), side[1], ONE_STEP if direct else None), other)


@rules.add("Flank", "Someone|Group Comparison Named", cost=0.1)
def placed_against_them(other: Someone | Group, comparison: Comparison, own: Someone) -> Related | None:
    """The "Ann right behind him" of "has Ann right behind him"."""
    others = other.members if isinstance(other, Group) else (other,)
    are_people = all(one.personal or one.calling for one in others)  # and not "has her tea beside her"
    is_own = own.anchor is Reference.IT or (own.anchor in (Reference.HE, Reference.SHE, Reference.THEY) and are_people)
    if isinstance(comparison, Order) and not comparison.than:
        return Related(replace(comparison, sense=comparison.sense.opposite()), other) if is_own else None
    return Related(comparison, other) if is_own and comparison.is_symmetric and comparison.needs_two_rows else None


@rules.add_phrases(_SEEING)
def _sightings(words: Sequence[Word], found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """What someone "can see in front of her" is another's."""
    keys = [word.key for word in words]
    ends_in_them = any(
        first in ("of", "behind", "beside", "to") and second in ("him", "her") for first, second in pairwise(keys)
    )
    for at in (at for at, key in enumerate(keys) if key in _SEEING and ends_in_them and at not in places_of(found)):
        end = at + 1 + 3 * (keys[at + 1 : at + 4] == ["the", "back", "of"])
        if any(end <= one.start <= end + 1 for one in found):
            term = UNKNOWN if key_at(words, at - 1) in NEGATORS else Term("sees")  # They may be there unseen.
            yield Located(at - (key_at(words, at - 1) in ("can", "could")), end, term)


@rules.add("Predicate", "sees Someone Comparison Named")
def sees_beside_them(other: Someone, comparison: Comparison, own: Someone) -> Related | None:
    return placed_against_them(replace(other, personal=True), comparison, own)


@rules.add("Flank", "Flank comma? and Flank")
@rules.add("Predicates", "Predicates comma with? Flank", "Predicates with Flank", cost=0.1)
def and_a_flank(first: Property, second: Property) -> Property:
    return both(first, second, spoken=True)


@rules.add("Predicate", "Verb Not? Next? Flank", cost=0.1)
def has_on_their_side(_verb: object, denied: bool | None, beside: Cues | None, flank: Property) -> Property | None:
    if beside and isinstance(flank, Related):
        return None
    return Lacks(flank) if denied else flank


@rules.add_terminals_at(["with"])
def _add_with(draft: Draft, _cast: Cast) -> None:
    """Only where a place follows, and something has been said: "sits third with Ann on his left"."""
    placings = [start for start, _, term in draft.terms if term.symbol in _PLACING]
    for at, word in draft.free:
        if word.key == "with" and at < max(placings, default=0) and not draft.is_verb(at - 1):
            is_of_a_noun = draft.key(at - 1) == "one" or draft.key(at - 1) in PERSON_NOUNS
            if not is_of_a_noun and not any(map(draft.is_verb, range(at, max(placings)))):
                draft.add(at, at + 1, "with", skip=0.0)


@rules.add("Property", "Property comma? Side")
def beside_on_a_side(placed: Property, side: Scaled) -> Related | None:
    """ "next to Ann, on the left" """
    if not isinstance(placed, Related) or not placed.comparison.is_symmetric:
        return None
    return Related(Order(*side, ONE_STEP), placed.noun) if placed.comparison.with_gap(ONE_STEP) else None


@rules.add("Comparison", "Next Direction")
def adjacent_in_a_direction(_cues: Cues, way: Scaled) -> Order | None:
    """ "adjacent to the right of" """
    return Order(*way, ONE_STEP) if way[0].word in ("left", "right") else None


@rules.add("Property", "Gap? Comparative", cost=0.9)
def compared_with_the_other(size: Gap | None, way: Scaled) -> Related:
    """ "Ann and Bo are neighbours, and Bo is older." """
    return Related(Order(*way, size, loose=True, than=True), Someone(Reference.OTHER))
