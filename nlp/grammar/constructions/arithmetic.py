"""Numbers on a scale: "over $30", "twice as heavy as", "of the same parity"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from cluework.nlp.english.closed_class import CARDINALS, ORDINALS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import SENSES, Sense
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.order import Order
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Comparison, Cues, Property, Scaled, both
from cluework.nlp.grammar.measures import MIRRORED, number_on, with_noun
from cluework.nlp.grammar.scale_choice import POSITION
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.setting.model import cues_of
from cluework.nlp.setting.scales import Scale
from cluework.nlp.text.logic import Located
from cluework.nlp.text.quantities import Quantity
from cluework.nlp.text.tokens import FILLER, UNKNOWN, Term, Word, key_at
from cluework.solver.grid import Value
from cluework.solver.relations import Arithmetic, Comparator, Compare, Number, Relation, constant

rules = Construction()
_PARTS = {name + plural: number for name, number in (ORDINALS | {"quarter": 4}).items() for plural in ("", "s")}
_PARTS = {name: number for name, number in _PARTS.items() if 2 < number <= 10}
_UPWARD = Sense("between", (("*", 1), ("time", 1), *SENSES["numbered"].signs))
rules.add_words(
    {
        "same parity": Term("Parity", True),
        "different|opposite parity|parities": Term("Parity", False),
        "twice|double": Term("Times", Fraction(2)),
        "twice|thrice a|per|every day|week|month|year": FILLER,
        "thrice|triple": Term("Times", Fraction(3)),
    }
)


@rules.add_phrases(vocabulary("again"))
def _as_much_again(words: Sequence[Word], _found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """ "Half as heavy again" is heavier, and no half."""
    for at, word in enumerate(words):
        if word.key == "again" and key_at(words, at - 2) == "as":
            yield Located(at, at + 1, UNKNOWN)


@dataclass(slots=True, unsafe_hash=True)
class Bounded(Property):
    """Compared with a number, which need not be a value."""

    order: Order
    amount: Quantity
    is_range: bool = False  # one end of a range, which may lie past all the values

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        def relate(scale: Scale, sign: int) -> Relation:
            number = lowering.measures.amount(self.amount, scale)
            assert scale.numbers
            if not (self.is_range or scale.numbers[0] <= number <= scale.numbers[-1]):
                raise Refused(f"{self.amount.number} lies outside {scale.category}.", str(self.amount.number))
            comparator: Comparator = ">=" if self.order.or_equal else ">"
            return Compare(comparator if sign > 0 else MIRRORED[comparator], number_on(scale, value), constant(number))

        hint = lowering.measures.only_scale_for(self.amount)
        return lowering.measures.on_a_scale(
            self.order.sense, with_noun(self.order.cues, self.amount), relate, hint=hint
        )


@dataclass(slots=True, unsafe_hash=True)
class Ratio(Comparison):
    factor: Fraction
    sense: Sense
    cues: Cues
    comparator: Comparator = "=="

    def compare(self, lowering: Lowering, subject: Value, other: Value, hint: str | None = None) -> Relation:
        def relate(scale: Scale, sign: int) -> Relation:
            if sign < 0 or scale.category not in lowering.scales.listed or scale.numbers is None:
                raise Refused(f'"{self.sense.word}" has no numbers to multiply.', self.sense.word)
            scaled = Arithmetic("*", constant(self.factor), Number(scale.category, other))
            return Compare(self.comparator, Number(scale.category, subject), scaled)

        return lowering.measures.on_a_scale(self.sense, self.cues, relate)


@dataclass(slots=True, unsafe_hash=True)
class Parity(Comparison):
    """Both odd or both even; or one of each."""

    alike: bool
    needs_two_rows = False
    is_symmetric = True

    def compare(self, lowering: Lowering, subject: Value, other: Value, hint: str | None = None) -> Relation:
        def relate(scale: Scale, _sign: int) -> Relation:
            total = Arithmetic("+", number_on(scale, subject), number_on(scale, other))
            return Compare("==", Arithmetic("%", total, constant(2)), constant(int(not self.alike)))

        return lowering.measures.on_a_scale(POSITION, Cues(), relate)


@rules.add_phrases(frozenset(_PARTS))
def _fractions(words: Sequence[Word], _found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """ "a third as much", "three quarters of what" """
    for at, word in enumerate(words):
        if word.key not in _PARTS:
            continue
        start = at - 1 - (key_at(words, at - 1) == "-")
        parts = 1 if key_at(words, start) == "a" else CARDINALS.get(key_at(words, start))
        measures = [one.cues for one in cast.setting.listings if one.scale]
        is_of_a_measure = key_at(words, at + 2) == "what" or any(cues & cues_of(words[at:]) for cues in measures)
        is_of_another = key_at(words, at + 1) in ("of", "the") and key_at(words, at + 2) not in ("a", "an")
        if parts and (key_at(words, at + 1) == "as" or (is_of_another and is_of_a_measure)):
            yield Located(start, at + 1, Term("Times", Fraction(parts, _PARTS[word.key])))


@rules.add("Property", "Between Amount and Amount", cost=0.3)
def in_a_range(cues: Cues, low: Quantity, high: Quantity) -> Property | None:
    low = replace(low, unit=low.unit or high.unit, noun=high.noun)
    up, down = (Order(sense, cues, or_equal=True) for sense in (_UPWARD, _UPWARD.opposite()))
    return both(Bounded(up, low, is_range=True), Bounded(down, high, is_range=True)) if low.total < high.total else None


@rules.add("Property", "Order Amount", cost=0.6)
def beyond_a_number(plain: Order, amount: Quantity) -> Bounded:
    return Bounded(plain, amount)


@rules.add("Property", "Bound Amount", cost=0.7)
def at_least_a_number(bound: Comparator, amount: Quantity) -> Bounded | None:
    sense = SENSES["numbered"] if bound[0] == ">" else SENSES["numbered"].opposite()
    cues = Cues(frozenset([amount.noun]))
    return Bounded(Order(sense, cues, or_equal=bound[-1] == "="), amount) if bound != "==" else None


@rules.add("Property", "Amount Limit")
def a_number_or_more(amount: Quantity, limit: Comparator) -> Bounded | None:
    return at_least_a_number(limit, amount)


@rules.add("Comparison", "Bound? Times AsMuch than", "Bound? Times Comparative than")
def times_as_much(bound: Comparator | None, times: tuple[Fraction, Cues], way: Scaled) -> Ratio:
    return Ratio(times[0], *way, bound or "==")


@rules.add("Comparison", "Bound? Times of?", cost=0.6)
def times_the_amount_of(bound: Comparator | None, times: tuple[Fraction, Cues]) -> Ratio:
    return Ratio(times[0], SENSES["more"], times[1], bound or "==")


@rules.add("Comparison", "Parity")
def parity(alike: bool) -> Parity:
    return Parity(alike)
