"""One row before or after another: "left of Bo", "two years older than Bo", "on Ann's right"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise

from cluework.nlp.english.closed_class import whole_number
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import SENSES, WAYS, Sense
from cluework.nlp.grammar import bearings
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import ONE_STEP, Comparison, Cues, Gap, Join, Scaled
from cluework.nlp.grammar.measures import MIRRORED
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.setting.scales import Scale
from cluework.nlp.text.logic import Located
from cluework.nlp.text.quantities import Form, Quantity
from cluework.nlp.text.tokens import Term, Word, key_at
from cluework.solver.grid import Value
from cluework.solver.relations import Comparator, Compare, Rank, Relation, Same, all_of, any_of

LINES = "row|line|queue|street|road|shelf|bench|list|group|picture|photo|corridor|hall|block|building|stack|pile|table"

FOLLOWED_BY = SENSES["before"]._replace(word="followed")

rules = Construction()


def towards(sense: str) -> Term:
    return Term("Direction", SENSES[sense])


def steps(number: int, comparator: Comparator = "==") -> Gap:
    places = (Quantity(0, 0, Form.NUMBER, Fraction(number), noun="place"),)
    return ONE_STEP if (number, comparator) == (1, "==") else Gap(places, comparator)


rules.add_words(
    {
        "only": Term("exactly", skip=0.0),
        "at least": Term("Bound", ">="),
        "at most": Term("Bound", "<="),
        "up to": Term("Bound", "<=", skip=0.0),
        "or more|over": Term("Limit", ">="),
        "or fewer|less|under": Term("Limit", "<="),
        "than": Term("than"),
        "compared to|with": Term("than"),
        "directly|immediately|immediate|direct|straight": Term("directly", skip=0.0),
        "just|right": Term("directly", skip=0.0),
        "exactly|precisely": Term("exactly", skip=0.0),
        "somewhere|anywhere|sometime|somewhat|someplace|slightly|much|well|far|way|considerably": Term(
            "somewhere", skip=0.0
        ),
        "some time|point|amount|distance|number|place|way": Term("somewhere", skip=0.0),
        "before|preceding|precedes|preceded|precede|predates|predated": towards("before"),
        "prior|previous to": towards("before"),
        "followed immediately|directly|closely? by": Term("Direction", FOLLOWED_BY),
        "followed at once by": Term("Direction", FOLLOWED_BY),
        "after|following|follows|followed|follow": towards("after"),
        "preceded immediately|directly|closely? by": towards("after"),
        "subsequent to": towards("after"),
        "ahead|forward|advance of": towards("ahead"),
        "in front of": towards("front"),
        "behind|trails|trailed|trail": towards("behind"),
        "in|at the? back of": towards("behind"),
        "above|atop": towards("above"),
        "on top of": towards("above"),
        "upstairs from|of": towards("above"),
        "below|beneath|underneath|under": towards("below"),
        "downstairs from|of": towards("below"),
        "short|shy of": towards("less"),
        "downstream|downriver from|of": towards("after"),
        "upstream|upriver from|of": towards("before"),
        "the same number|amount|sum|distance": Term("AsMuch", SENSES["much"]),
    }
)


for _way in WAYS:
    rules.add_words(
        {
            f"{_way} hand? side? of|from": towards(_way),
            f"on the {_way} hand? side? to": towards(_way),
            f"{_way}ward|{_way}wards of|from": towards(_way),
            f"{_way} hand? side?": Term("Side", SENSES[_way]),
            f"{_way} hand? side? of the {LINES}": Term("Side", SENSES[_way]),
        }
    )

_ONLY_MEASURED = {"over": "above", "under": "below", "beyond": "beyond", "past": "beyond"}
_DEGREES = vocabulary("directly immediately right just somewhere anywhere")
_DOING_WELL = vocabulary("do fare perform score place finish play")


@rules.add_phrases(frozenset(_ONLY_MEASURED))
def _measured_directions(words: Sequence[Word], found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """Words that compare only after a measure: "six feet past Bo", "directly over Bo"."""
    named = places_of(found)
    for at, (before, word) in enumerate(pairwise(words), 1):
        if word.key not in _ONLY_MEASURED or at in named or key_at(words, at + 1) in ("from", "to", "on"):
            continue
        is_measured = any(whole_number(key_at(words, at - back)) for back in (1, 2))
        if word.key == "past":  # not "ten minutes past six", nor "walked right past"
            is_measured = is_measured and before.entry.can_be("S") and before.key != "minutes"
        if (is_measured or (before.key in _DEGREES and word.key != "past")) and named & set(range(at + 1, at + 6)):
            yield Located(at, at + 1, towards(_ONLY_MEASURED[word.key]))


@rules.add_phrases(vocabulary("first"))
def _the_very_next(words: Sequence[Word], _found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """ "the first after Bo" """
    for at, word in enumerate(words):
        if (key_at(words, at - 1), word.key) == ("the", "first") and key_at(words, at + 1) in ("after", "behind"):
            yield Located(at, at + 1, Term("directly", skip=0.0))


@rules.add_phrases(vocabulary("well"))
def _doing_as_well(words: Sequence[Word], _found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    for at, word in enumerate(words):
        is_compared = word.key == "not" or not _DOING_WELL.isdisjoint(word.entry.lemmas)
        if is_compared and " ".join(one.key for one in words[at + 1 : at + 4]) in ("as well as", "so well as"):
            yield Located(at + 1, at + 3, Term("AsMuch", SENSES["good"]))
            yield Located(at + 3, at + 4, Term("than"))


_MAY_MEAN_ADJACENT = {
    "left": "left of", "right": "right of", "front": "in front of", "behind": "behind", "above": "above",
    "below": "below", "east": "east of", "west": "west of", "north": "north of", "south": "south of",
}  # fmt: skip

_MAY_MEAN_AT = ("in front of", "behind", "below")  # "behind the red door", "under the cup"

# Opposites are read the same way; this decision reads them all as "immediately".
NEAREST = dict.fromkeys(["left or right", "front or behind", "above or below", "east or west", "north or south"], 1)


@dataclass(slots=True, unsafe_hash=True)
class Order(Comparison):
    sense: Sense
    cues: Cues
    gap: Gap | None = None
    loose: bool = False  # "somewhere", so never to be read as "immediately"
    or_equal: bool = False
    than: bool = False

    @property
    def is_a_verb(self) -> bool:
        """As "beat" and "outweighs" are."""
        return not self.than and self.sense.word in ("good", "more", "fast", "heavy", "long", "tall")

    @property
    def may_be_adjacent(self) -> bool:
        return self.gap is None and not self.loose and self.sense.word in _MAY_MEAN_ADJACENT

    def _is_at(self, lowering: Lowering, subject: Value, other: Value) -> bool:
        """Where the places run from side to side, what is in front of a thing is at its place."""
        words, setting = _MAY_MEAN_ADJACENT.get(self.sense.word), lowering.cast.setting
        if words not in _MAY_MEAN_AT or not self.may_be_adjacent or subject.category == other.category:
            return False
        listing = setting.by_name.get(other.category)
        is_no_thing = listing and (listing.names_people or (listing.scale and not listing.scale.is_place))
        if setting.shape or is_no_thing or not bearings.is_only_sideways(setting):
            return False
        ways = f'"{words}" a thing is read as at its place', f'"{words}" a thing is read as an order'
        return not lowering.chooser.choose("at a thing", *ways)

    def _is_a_bound(self, lowering: Lowering, subject: Value, other: Value) -> bool:
        """ "Under £15" and "above floor 2" take in all that is beyond the number."""
        listing = lowering.cast.setting.by_name.get(other.category)
        is_number = bool(listing and listing.scale) and any(map(str.isdigit, other.name))
        return self.sense.word in ("above", "below") and is_number and subject.category != other.category

    def compare(self, lowering: Lowering, subject: Value, other: Value, hint: str | None = None) -> Relation:
        gap = self.gap
        if gap and gap.amounts:
            lowering.discourse.steps = gap.amounts[0].number
        if self._is_at(lowering, subject, other):
            return Same(subject, other)
        if self.may_be_adjacent and not self._is_a_bound(lowering, subject, other):
            words = _MAY_MEAN_ADJACENT[self.sense.word]
            loose, tight = (f'"{words}" is read as "{degree} {words}"' for degree in ("somewhere", "immediately"))
            topic = next(topic for topic in NEAREST if self.sense.word in topic.split())
            at_it = [f'"{words}" is read as at the same place'] * (words in _MAY_MEAN_AT)
            if (
                option := lowering.chooser.choose(topic, loose, tight, *at_it)
            ) == 2 and subject.category != other.category:
                return Same(subject, other)
            gap = Gap() if option == 1 else None

        def relate(scale: Scale, sign: int) -> Relation:
            if gap is not None:
                high, low = (subject, other) if sign > 0 else (other, subject)
                return lowering.measures.apart(scale, gap, high, low, either_way=False)
            comparator: Comparator = ">=" if self.or_equal else ">"
            comparator = comparator if sign > 0 else MIRRORED[comparator]
            return Compare(comparator, Rank(scale.category, subject), Rank(scale.category, other))

        return lowering.measures.on_a_scale(self.sense, self.cues, relate, gap.amounts if gap else (), hint)

    def with_gap(self, size: Gap | None) -> Comparison | None:
        fits = not self.or_equal and self.gap in (None, size)
        return Order(self.sense, self.cues, size, size is None, than=self.than) if fits else None


@dataclass(slots=True, unsafe_hash=True)
class Comparisons(Comparison):
    join: Join
    parts: tuple[Comparison, ...]

    def compare(self, lowering: Lowering, subject: Value, other: Value, hint: str | None = None) -> Relation:
        relations = [part.compare(lowering, subject, other, hint) for part in self.parts]
        return all_of(relations) if self.join is Join.AND else any_of(relations)

    def with_gap(self, size: Gap | None) -> Comparison | None:
        parts = [part.with_gap(size) for part in self.parts]
        return Comparisons(self.join, tuple(filter(None, parts))) if all(parts) else None


@rules.add("Gap", "Bound? Amount Limit?")
def gap(bound: Comparator | None, amount: Quantity, limit: Comparator | None) -> Gap | None:
    return Gap((amount,), bound or limit or "==") if amount.form is Form.NUMBER else None


@rules.add("Gap", "either? Amount or Amount")
def either_gap(first: Quantity, second: Quantity) -> Gap | None:
    first = replace(first, unit=first.unit or second.unit, noun=second.noun)
    return Gap((first, second)) if first.form is second.form is Form.NUMBER else None


@rules.add("Bound", "No? Comparative than")
def more_than(denied: bool | None, comparative: Scaled) -> Comparator | None:
    if comparative[0].word in ("more", "great"):
        return "<=" if denied else ">"
    return (">=" if denied else "<") if comparative[0].word in ("less", "few") else None


@rules.add("No", "nomore")
def no() -> bool:
    return True


@rules.add("Order", "Direction than", cost=0.5)
@rules.add("Order", "Direction")
def direction(way: Scaled) -> Order:
    return Order(*way)


@rules.add("Order", "Comparative than")
def comparative(way: Scaled) -> Order:
    return Order(*way, loose=True, than=True)


@rules.add("Order", "Comparative Direction")
def further_in_a_direction(further: Scaled, way: Scaled) -> Order | None:
    return Order(*way, loose=True) if further[0].word == "far" else None


@rules.add("Order", "AsMuch than")
def as_much_as(way: Scaled) -> Order:
    return Order(*way, loose=True, or_equal=True, than=True)


@rules.add("Order", "Bound AsMuch than")
def at_least_as_much_as(bound: Comparator, way: Scaled) -> Order | None:
    return as_much_as(way) if bound == ">=" else no_more_than(way) if bound == "<=" else None


@rules.add("Order", "nomore Comparative than")
def no_more_than(way: Scaled) -> Order:
    return Order(way[0].opposite(), way[1], loose=True, or_equal=True, than=True)


@rules.add("Comparison", "Order")
def order(plain: Order) -> Order:
    return plain


@rules.add("Comparison", "directly Comparison")
def directly(comparison: Comparison) -> Comparison | None:
    return comparison.with_gap(ONE_STEP)


@rules.add("Comparison", "somewhere Comparison")
def somewhere(comparison: Comparison) -> Comparison | None:
    return comparison.with_gap(None)


@rules.add("Comparison", "Outdoes Comparison")
def follows_behind(way: Scaled, comparison: Comparison) -> Comparison | None:
    """ "follows directly behind" """
    return comparison if way[0].word == "after" and isinstance(comparison, Order) else None


@rules.add("Comparison", "Gap Comparison")
def by_an_amount(size: Gap, comparison: Comparison) -> Comparison | None:
    return comparison.with_gap(size)


@rules.add("Comparison", "Ordinal Direction", cost=0.2)
def nth_in_a_direction(ordinal: tuple[int, Cues], way: Scaled) -> Order | None:
    """ "second to the left of" """
    return Order(*way, steps(ordinal[0])) if way[0].word in ("left", "right") else None


@rules.add("Comparison", "either? Comparison or Comparison")
def either_comparison(first: Comparison, second: Comparison) -> Comparison | None:
    if isinstance(first, Order) and isinstance(second, Order) and first.gap and not (second.gap or second.loose):
        second = replace(second, gap=first.gap)
    return None if isinstance(first, Comparisons) else Comparisons(Join.OR, (first, second))


@rules.add("Comparison", "either? Directly? Side or Comparison")
def either_side(direct: bool | None, side: Scaled, second: Comparison) -> Comparison | None:
    return either_comparison(Order(*side, ONE_STEP if direct else None), second)


@rules.add("Comparison", "either? Gap? Comparative or Gap? Comparative than")
def either_comparative(size: Gap | None, first: Scaled, other_size: Gap | None, second: Scaled) -> Comparison:
    orders = Order(*first, size, loose=True, than=True), Order(*second, other_size or size, loose=True, than=True)
    return Comparisons(Join.OR, orders)


@rules.add("Comparison", "Gap? Comparative and|but Gap? Comparative than")
def both_comparatives(size: Gap | None, first: Scaled, other_size: Gap | None, second: Scaled) -> Comparison | None:
    """ "older and two inches taller than" """
    if first[0].signs == second[0].opposite().signs:
        return None  # "not older but younger than"
    orders = Order(*first, size, loose=True, than=True), Order(*second, other_size, loose=True, than=True)
    return Comparisons(Join.AND, orders)


@rules.add("Comparison", "Comparison comma? and|but Comparison comma?")
def both_comparisons(first: Comparison, second: Comparison) -> Comparison | None:
    if isinstance(first, Order) and isinstance(second, Order) and first.sense.signs == second.sense.opposite().signs:
        return None  # In "before the cook, but after Bo", the cook is someone unknown.
    return Comparisons(Join.AND, (_unbound(first), _unbound(second)))


def _unbound(comparison: Comparison) -> Comparison:
    return replace(comparison, loose=True) if isinstance(comparison, Order) else comparison


@rules.add("Directly", "directly")
def direct() -> bool:
    return True


@rules.add("Comparison", "Side Next")
def neighbour_on_a_side(side: Scaled, _cues: Cues) -> Order:
    return Order(*side, ONE_STEP)
