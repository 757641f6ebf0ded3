"""A row between two others: "somewhere between Ann and Bo", "flanked by", "Ann on one side and Bo on the other"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise

from cluework.nlp.english.closed_class import BE
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.choices import NoOrder
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.compared import Related, only_different
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import ONE_STEP, Cues, Group, Join, Lacks, Property, Reference, Someone, Statement
from cluework.nlp.grammar.measures import differ
from cluework.nlp.grammar.scale_choice import POSITION
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.setting.scales import Scale
from cluework.nlp.text.logic import Located
from cluework.nlp.text.quantities import Quantity
from cluework.nlp.text.tokens import Term, Word, key_at
from cluework.solver.grid import Value
from cluework.solver.relations import FALSE, Compare, Rank, Relation, all_of, any_of

rules = Construction()
rules.add_words(
    {
        "on|to one side": Term("oneside"),
        "on|to the|his|her|its other side?": Term("otherside"),
        "on|to either|each|both side|sides of?": Term("next"),
        "right|directly|immediately? next|adjacent to both|each of them": Term("besideboth"),
        "right|directly|immediately? next|adjacent to both .|)|,|;": Term("besideboth"),
        "in? between|inbetween|betwixt": Term("between"),
        "sandwiched between|by": Term("flanked"),
        "flanked|surrounded by": Term("flanked"),
    }
)


@dataclass(slots=True, unsafe_hash=True)
class Between(Property):
    first: Someone
    second: Someone
    cues: Cues
    adjacent: bool | None = None
    in_order: bool = False

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        if not (lowering.names_nobody(self.first) or lowering.names_nobody(self.second)):
            return self._between(lowering, lowering.value_of(self.first), value, lowering.value_of(self.second))

        def from_first(first: Value) -> Relation:
            return self.second.about(lowering, lambda second: self._between(lowering, first, value, second))

        return self.first.about(lowering, from_first)

    def _between(self, lowering: Lowering, first: Value, value: Value, second: Value) -> Relation:
        if first == second:
            return FALSE
        adjacent = self.adjacent
        if adjacent is None:
            loose, tight = (f'"between" is read as "{degree} between"' for degree in ("somewhere", "directly"))
            adjacent = bool(lowering.chooser.choose("between", loose, tight))

        def relate(scale: Scale, _sign: int) -> Relation:
            def ascending(*values: Value) -> Relation:
                low, middle, high = (Rank(scale.category, value) for value in values)
                if adjacent:
                    return all_of(differ(b, a, "==", Fraction(1), False) for a, b in ((low, middle), (middle, high)))
                return all_of([Compare("<", low, middle), Compare("<", middle, high)])

            forwards = ascending(first, value, second)
            return forwards if self.in_order else any_of([forwards, ascending(second, value, first)])

        hint = first.category if self.first.bare else None
        try:
            return lowering.measures.on_a_scale(POSITION, self.cues, relate, hint=hint)
        except NoOrder as missing:
            return only_different(lowering, [first, value, second], missing)


@rules.add("Property", "Degree? Between Group Ordering? AnyOrder?")
def between(degree: str | None, cues: Cues, group: Group, in_order: bool | None, _any: object = None) -> Between | None:
    if group.join is not Join.AND or len(group.members) != 2:
        return None
    first, second = group.members
    return Between(first, second, cues, None if degree is None else degree == "directly", bool(in_order))


@rules.add("Property", "Degree? Between Amount of? Named|Tied")
def between_two_of_a_kind(degree: str | None, cues: Cues, amount: Quantity, kind: Someone) -> Between | None:
    """ "between two girls" """
    one = replace(kind, definite=False)
    is_pair = amount.number == 2 and kind.anchor is None
    return between(degree or "directly", cues, Group(Join.AND, (one, one)), True) if is_pair else None


@rules.add("Property", "Flanked Group Ordering?")
def flanked_by(cues: Cues, group: Group, in_order: bool | None) -> Between | None:
    return between("directly", cues, group, in_order)


@rules.add("Property", "Property comma|open? and? Verb? besideboth close?")
def beside_both(placed: Property, _verb: object) -> Property | None:
    if isinstance(placed, Related) and (adjacent := placed.comparison.with_gap(ONE_STEP)):
        return Related(adjacent, placed.noun)
    return replace(placed, adjacent=True) if isinstance(placed, Between) else None


@rules.add_terminals_at(["only"])
def _add_only_between(draft: Draft, _cast: Cast) -> None:
    if any(term.symbol == "between" for _, _, term in draft.terms):
        for at in (at for at, word in enumerate(draft.words) if word.key == "only" and draft.key(at - 1) in BE):
            draft.add(at, at + 1, "isonly", skip=0.5)


@rules.add("Statement", "Property comma? narrator? Verb isonly Someone", "narrator Verb isonly Someone Property")
def only_one_between(*parts: object) -> Statement | None:
    """ "There is only Cy between Ann and Bo" """
    place = next((one for one in parts if isinstance(one, Between)), None)
    middle = next(one for one in parts if isinstance(one, Someone))
    return Clause(middle, replace(place, adjacent=True)) if place else None


@rules.add("Degree", "directly")
def adjacent_degree() -> str:
    return "directly"


@rules.add("Degree", "somewhere")
def loose_degree() -> str:
    return "somewhere"


@rules.add("Flank", "Someone oneside of? Named? comma? and Someone otherside of? Named?")
def one_on_each_side(first: Someone, own: Someone | None, second: Someone, again: Someone | None) -> Between | None:
    """The "Ann on one side of her and Bo on the other" of what someone has, or sits with."""
    are_own = all(one is None or isinstance(one.anchor, Reference) for one in (own, again))
    return Between(first, second, Cues(), adjacent=True) if are_own else None


@rules.add("Statement", "Someone Verb oneside of? Someone comma? and|but Someone Verb? otherside")
def on_each_side_of(first: Someone, _verb: object, middle: Someone, second: Someone, _again: object) -> Statement:
    return Clause(middle, Between(first, second, Cues(), adjacent=True))


@rules.add("Statement", "oneside of? Someone Verb Someone comma? and|but otherside comma? Verb? Someone")
def sides_first(middle: Someone, verb: object, first: Someone, _again: object, second: Someone) -> Statement:
    return on_each_side_of(first, verb, middle, second, None)


@rules.add_phrases(vocabulary("middle"))
def _in_the_middle_of_two(words: Sequence[Word], found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    for first, second in pairwise(found):
        at = first.start - 2 - (key_at(words, first.start - 1) == "the")
        is_joined = key_at(words, first.end) == "and" and second.start <= first.end + 2
        if is_joined and (key_at(words, at), key_at(words, at + 1)) == ("middle", "of"):
            yield Located(at, at + 2, Term("between"))


@rules.add_phrases(vocabulary("side sides"))
def _sides_of_someone(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    named = places_of(found)
    for at, word in enumerate(words if not cast.setting.shape else ()):
        is_of_a_row = key_at(words, at + 2) == "of" and not named.isdisjoint(range(at + 3, at + 5))
        if word.key in ("opposite", "different", "same") and key_at(words, at + 1)[:4] == "side" and is_of_a_row:
            yield Located(at, at + 3, Term("Sides", word.key != "same"))


@rules.add("Statement", "Group Verb Not? Sides Someone")
def on_sides_of(pair: Group, _verb: object, denied: bool | None, unlike: bool, pivot: Someone) -> Statement | None:
    """ "Ann and Bo are on opposite sides of Cy" """
    parted = between("somewhere", Cues(), pair, None)
    return Clause(pivot, parted if unlike != bool(denied) else Lacks(parted)) if parted else None


@rules.add("Property", "separates Group")
def separating(group: Group) -> Between | None:
    return between("somewhere", Cues(), group, None)


@rules.add("Statement", "Group Verb separatedby Someone")
def separated_by_someone(pair: Group, _verb: object, middle: Someone) -> Statement | None:
    return Clause(middle, parted) if (parted := separating(pair)) else None


@rules.add("Statement", "Group Verb Someone Between Named", cost=0.1)
def with_one_between_them(pair: Group, _has: object, middle: Someone, cues: Cues, them: Someone) -> Statement | None:
    """ "Ann and Bo have Cy between them" """
    parted = between(None, cues, pair, None)
    return Clause(middle, parted) if parted and them.anchor is Reference.THEY else None
