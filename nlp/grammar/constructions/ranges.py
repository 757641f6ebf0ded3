"""Values told by a part of their scale: "a weekend day", "in the morning", "the 1980s", "a prime", "the teenager"."""

from collections.abc import Callable, Container, Iterator, Sequence
from math import isqrt

from cluework.nlp.english.closed_class import ARTICLES, CARDINALS, FUNCTION_WORDS, ORDINALS, whole_number
from cluework.nlp.english.lexicon import entry, vocabulary
from cluework.nlp.english.units import MINUTES_A_DAY
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.selections import Selection
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.setting.scales import Scale
from cluework.nlp.text.logic import Located
from cluework.nlp.text.quantities import Form
from cluework.nlp.text.tokens import Term, Word, key_at

rules = Construction()
Test = Callable[[int], bool]  # of a number; of a time's minutes, a weekday's place in the week or a month's in the year
Tested = tuple[Form, Test, int]  # and where its words end

_DAYS_IN = dict(enumerate((31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31), 1))
_TENS = {f"{word[:-1]}ies": number for word, number in CARDINALS.items() if number >= 20}
# Where a part of the day or year ends is not agreed, so each holds all that anyone would count to it.
_PARTS: dict[str, tuple[Form, Container[int]]] = {
    "morning": (Form.CLOCK, range(12 * 60)),
    "afternoon": (Form.CLOCK, range(12 * 60, 18 * 60)),
    "evening": (Form.CLOCK, range(17 * 60, 24 * 60)),
    "spring": (Form.MONTH, range(3, 7)),
    "summer": (Form.MONTH, range(6, 10)),
    **dict.fromkeys(["autumn", "fall"], (Form.MONTH, range(9, 13))),
    "winter": (Form.MONTH, (12, 1, 2, 3)),
    **dict.fromkeys(["weekend", "weekends"], (Form.WEEKDAY, (6, 7))),
    **dict.fromkeys(["weekday", "weekdays"], (Form.WEEKDAY, range(1, 6))),
    **dict.fromkeys(["teenager", "teenagers", "teen", "teens"], (Form.NUMBER, range(13, 20))),
}
_DIGITS = {"single": 1, "one": 1, "double": 2, "two": 2, "triple": 3, "three": 3}
_MOST_TESTED = 10**6


def _part(words: Sequence[Word], at: int, named: set[int]) -> Tested | None:
    form, numbers = _PARTS[words[at].key]
    before = key_at(words, at - 1)
    if form in (Form.CLOCK, Form.MONTH):
        said_of = words[max(0, at - 3)]  # "ten in the morning", "earlier in the evening"
        only_says_which = key_at(words, at - 2) == "in" and (at - 3 in named or said_of.entry.can_be("CT"))
        is_a_time = key_at(words, at - 1 - (before == "the")) in ("in", "during", "for")
        after = key_at(words, at + 1)
        describes = before in ARTICLES | {"only"} and entry(after).can_be("NS") and after not in FUNCTION_WORDS
        if only_says_which or not (is_a_time or describes):
            return None
    return None if before in ("last", "this", "each") else (form, numbers.__contains__, at + 1)


def _decade(first: int, end: int) -> Tested:
    """ "The eighties" are ages or years, and "the 1800s" a century."""
    span = 10 if first % 100 else 100
    return (
        Form.NUMBER,
        lambda number: 0 <= (number % 100 if first < 100 and number > 999 else number) - first < span,
        end,
    )


def _test(words: Sequence[Word], at: int, named: set[int]) -> Tested | None:
    key, second = words[at].key, at + 1 + (key_at(words, at + 1) == "-")
    after, divisor = key_at(words, second), whole_number(key_at(words, at + 2))
    if key in _PARTS:
        return _part(words, at, named)
    if key in _TENS or (key.isdecimal() and len(key) in (2, 4) and key[-1] == "0" and after == "s"):
        return _decade(_TENS[key], at + 1) if key in _TENS else _decade(int(key), at + 2)
    if key in ORDINALS and after == "century":
        return _decade(100 * ORDINALS[key] - 100, second + 1)
    if key in _DIGITS and after in ("digit", "digits", "figures"):
        return Form.NUMBER, lambda number: len(str(number)) == _DIGITS[key], second + 1
    if key in ("multiple", "divisible") and divisor:
        return Form.NUMBER, lambda number: number % divisor == 0, at + 3
    if (key, after) == ("perfect", "square"):
        return Form.NUMBER, lambda number: isqrt(number) ** 2 == number, at + 2
    if key == "prime":
        return Form.NUMBER, lambda n: n > 1 and all(n % low for low in range(2, isqrt(n) + 1)), at + 1
    if (key_at(words, at - 1), key, after) == ("on", "the", "hour"):
        return Form.CLOCK, lambda minutes: minutes % 60 == 0, at + 2
    end = next((end for end in range(at + 2, at + 6) if key_at(words, end + 1) == "days"), 0) if key == "month" else 0
    if end and key_at(words, end) in ("28", "30", "31") and key_at(words, end - 1) != "than":
        return Form.MONTH, lambda month: _DAYS_IN[month] == int(words[end].key), end + 2
    return None


def _numbers(scale: Scale, word: str) -> list[int]:
    """Nothing where a test cannot be made: of fractions, or of times that may be in either half of the day."""
    numbers = [one.number for one in scale.written] if scale.form in (Form.MONTH, Form.WEEKDAY) else scale.numbers or ()
    if scale.form is Form.CLOCK:
        is_open = any(one.vague for one in scale.written) and not numbers[0] < 12 * 60 <= numbers[-1]
        return [] if is_open and word in _PARTS else [int(minutes) % MINUTES_A_DAY for minutes in numbers]
    return (
        [int(one) for one in numbers]
        if all(one.denominator == 1 and 0 <= one < _MOST_TESTED for one in numbers)
        else []
    )


@rules.add_phrases(
    vocabulary("month multiple divisible perfect prime digit digits figures century hour s").union(_PARTS, _TENS)
)
def _parts_of_scales(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """Only where the words tell the values of just one category apart."""
    scaled = [(one, one.scale) for one in cast.setting.listings if one.scale]
    named = places_of(found)
    for at, word in enumerate(words if scaled else ()):
        if (at in named and word.key.isalpha() and word.key not in _DIGITS) or not (tested := _test(words, at, named)):
            continue
        form, test, end = tested
        picks = [
            tuple(value for value, number in zip(one.values, _numbers(scale, word.key), strict=False) if test(number))
            for one, scale in scaled
            if scale.form is form
        ]
        picks = [values for values in picks if 0 < len(values) < cast.setting.size]
        if len(picks) == 1:
            yield Located(at, end, Term("Selected", Selection(picks[0])))
