"""Match the quantities in a clue with the values of ordered categories, however either is written."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction

from cluework.nlp.english.closed_class import FUNCTION_WORDS, SLOT_NOUNS
from cluework.nlp.english.lexicon import entry
from cluework.nlp.english.units import UNITS
from cluework.nlp.setting.model import Listing
from cluework.nlp.setting.scales import Scale
from cluework.nlp.text.quantities import Form, Quantity
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, key_at
from cluework.solver.grid import Value

_DAYS_IN_MONTH = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_ANOTHER_FORM = 0.3
_MAY_BE_HOURS = ("time", "duration", "number")


def _day_of_month(day: Fraction) -> Fraction:
    for length in _DAYS_IN_MONTH:
        if day <= length:
            break
        day -= length
    return day


def _spellings(quantity: Quantity, scale: Scale) -> Iterator[tuple[Form, Fraction, float]]:
    """The forms and numbers under which a listed quantity may turn up."""
    form, number = quantity.form, quantity.number
    if form is Form.CLOCK:
        yield form, number % 720, 0.0
        if number % 60 == 0:
            yield Form.NUMBER, Fraction(number // 60 % 12 or 12), _ANOTHER_FORM
        yield Form.NUMBER, number // 60 * 100 + number % 60, _ANOTHER_FORM
        yield Form.NUMBER, number // 60 + number % 60 / 100, _ANOTHER_FORM
    elif form is Form.DATE:
        yield form, number, 0.0
        yield Form.ORDINAL, _day_of_month(number), _ANOTHER_FORM
    elif form in (Form.NUMBER, Form.ORDINAL):
        yield form, quantity.total, 0.0
        yield (Form.ORDINAL if form is Form.NUMBER else Form.NUMBER), number, _ANOTHER_FORM
        if form is Form.NUMBER and scale.dimension in _MAY_BE_HOURS and not quantity.unit and number <= 12:
            yield Form.CLOCK, number * 60 % 720, _ANOTHER_FORM
        if scale.multiplier > 1:
            yield form, number * scale.multiplier, 0.0
            yield form, number, _ANOTHER_FORM
    else:
        yield form, number, 0.0


class NumberIndex:
    def __init__(self, listings: Sequence[Listing]) -> None:
        self._listed: dict[tuple[Form, int, int], list[tuple[Value, Listing, Quantity, float]]] = defaultdict(list)
        self._measures = [(one, one.scale) for one in listings if one.scale and one.scale.form is Form.NUMBER]
        has_clock = any(one.scale and one.scale.form is Form.CLOCK for one in listings)
        for listing in listings:
            if scale := listing.scale:
                for value, quantity in zip(listing.values, scale.written, strict=False):
                    for form, number, cost in _spellings(quantity, scale):
                        if has_clock and form is Form.CLOCK and scale.form is not Form.CLOCK:
                            continue  # The 11:00 class is not the one with 11 pupils.
                        self._listed[form, *number.as_integer_ratio()].append((value, listing, quantity, cost))

    def find(self, sentence: Sentence) -> Iterator[tuple[int, int, Value, float]]:
        for quantity in sentence.quantities if self._listed else ():
            if quantity.unit and not (quantity.vague and _is_idle(quantity, sentence.words)):
                yield from ((quantity.start, quantity.end, value, 0.0) for value in self._converted(quantity))
            number = quantity.number % 720 if quantity.form is Form.CLOCK else quantity.total
            for value, listing, listed, cost in self._listed.get((quantity.form, *number.as_integer_ratio()), ()):
                if end := _end_of_holder(quantity, listing, sentence.words):
                    yield quantity.start, end, value, 0.0
                elif _agrees(quantity, listed, listing, sentence.words):
                    named = cost and _is_named(quantity, listing, sentence.words)
                    yield quantity.start, quantity.end, value, 0.0 if named else cost

    def _converted(self, quantity: Quantity) -> Iterator[Value]:
        """The values that it names in another unit, or with no numeral: "half an hour" for 30 minutes."""
        for listing, scale in self._measures:
            unit, own = quantity.unit, scale.unit
            if unit and own and unit.dimension == own.dimension and (unit != own or quantity.vague):
                size = quantity.total * unit.size / own.size / scale.multiplier
                yield from (value for value, n in zip(listing.values, scale.numbers or (), strict=False) if n == size)


def _is_idle(quantity: Quantity, words: Sequence[Word]) -> bool:
    """Whether "a week" measures nothing, as in "twice a week"."""
    return key_at(words, quantity.start - 1) not in ("for", "only", "exactly", "just", "took", "lasted", "cost")


def _end_of_holder(quantity: Quantity, listing: Listing, words: Sequence[Word]) -> int:
    """Of "fourth grader", where the grades are listed; 0 where no such word follows."""
    at = quantity.end + (key_at(words, quantity.end) == "-")
    holder = key_at(words, at)
    is_holder = holder.endswith("er") and not listing.cues.isdisjoint((holder[:-1], holder[:-2]))
    return at + 1 if quantity.form is Form.ORDINAL and is_holder else 0


def _is_named(quantity: Quantity, listing: Listing, words: Sequence[Word]) -> bool:
    """Whether a word beside the number says that it is of this category: "room 4", "4 games"."""
    assert listing.scale
    near = [*words[max(0, quantity.start - 2) : quantity.start], *words[quantity.end : quantity.end + 2]]
    lemmas = {lemma for word in near if word.key not in FUNCTION_WORDS for lemma in word.entry.lemmas} | {quantity.noun}
    return bool(lemmas & (listing.cues | listing.scale.nouns))


def _counts_something_else(quantity: Quantity, listing: Listing, words: Sequence[Word]) -> bool:
    """As the numbers of "ate 9 plums" and "walked 9 miles" do, which are neither ages nor places."""
    before, after = key_at(words, quantity.start - 1), entry(key_at(words, quantity.end))
    is_counted = "S" in after.tags and "v" not in after.tags and listing.cues.isdisjoint(after.lemmas)
    if listing.scale and listing.scale.is_place:
        is_bare = quantity.form is Form.NUMBER and not (before in SLOT_NOUNS or before in listing.cues or before == "#")
        return is_counted and is_bare and SLOT_NOUNS.isdisjoint(after.lemmas)
    if quantity.unit:
        return quantity.unit.dimension != UNITS["year"].dimension
    return is_counted or before in SLOT_NOUNS - {"turn"}


def _agrees(quantity: Quantity, listed: Quantity, listing: Listing, words: Sequence[Word]) -> bool:
    assert listing.scale
    first = words[quantity.start]
    if quantity.form is Form.CLOCK:
        return quantity.vague or listed.vague or listed.form is Form.NUMBER or quantity.number == listed.number
    if quantity.form in (Form.MONTH, Form.WEEKDAY):
        before = words[quantity.start - 1].key if quantity.start else ""
        return not quantity.vague or first.capital or before in ("in", "on", "is", "of", "or", "nor", "before", "after")
    if quantity.vague:
        return False
    if quantity.unit and (listed.unit or listed.form is not Form.NUMBER):
        return quantity.unit == listed.unit
    unit, own = quantity.unit, listing.scale.unit
    if (listing.scale.dimension == "age" or listing.scale.is_place) and _counts_something_else(
        quantity, listing, words
    ):
        return False
    if unit and (listing.scale.is_place or (own and own != unit and own.dimension == unit.dimension)):
        return False
    if first.key == "one" and not quantity.unit:
        before = words[quantity.start - 1].key if quantity.start else ""
        return before in SLOT_NOUNS or before in listing.cues or (before != "the" and quantity.noun in listing.cues)
    if quantity.form is Form.ORDINAL and listed.form is Form.NUMBER and not listing.scale.is_place:
        return _is_named(quantity, listing, words) or (listing.scale.dimension == "time" and quantity.number > 9)
    return True
