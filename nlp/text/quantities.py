"""Find numbers, ordinals, money, clock times, dates and weekdays, as exact fractions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from fractions import Fraction
from itertools import accumulate

from cluework.nlp.english.closed_class import CARDINALS, FUNCTION_WORDS, ORDINALS, numbered
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.units import CURRENCY_SIGNS, UNITS, Unit
from cluework.nlp.text.tokens import Word, key_of

MONTHS = numbered(
    "january/jan february/feb march/mar april/apr may june/jun july/jul august/aug september/sep/sept october/oct"
    " november/nov december/dec",
    1,
)
WEEKDAYS = numbered(
    "monday/mon/mondays tuesday/tue/tues/tuesdays wednesday/wed/wednesdays thursday/thu/thur/thurs/thursdays"
    " friday/fri/fridays saturday/sat/saturdays sunday/sun/sundays",
    1,
)
MULTIPLIERS = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}
_PARTS = {"half": 2, "halves": 2, "quarter": 4, "quarters": 4, "hundredth": 100, "hundredths": 100} | {
    name + plural: number for name, number in ORDINALS.items() if 2 < number <= 10 for plural in ("", "s")
}
_DAYS_BEFORE_MONTH = (0, *accumulate((31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30)))
_ALSO_PLAIN_WORDS = frozenset({"may", "mar", "march", "apr", "dec", "sep", "sat", "sun", "wed", "mon", "jan"})
_OPENERS = frozenset(
    {
        *CARDINALS,
        *ORDINALS,
        *MONTHS,
        *WEEKDAYS,
        *CURRENCY_SIGNS,
        *vocabulary("a an half quarter noon midday midnight -"),
    }
)
_PAST_THE_HOUR = {("half", "past"): 30, ("quarter", "past"): 15, ("quarter", "to"): -15} | {
    (word, "past"): CARDINALS[word] for word in ("five", "ten", "twenty")
}
_LONGEST_NUMBER = 18
_ERAS = {"bc": -1, "bce": -1, "ad": 1, "ce": 1}
_FEET = vocabulary("ft foot feet")
_INCHES = vocabulary("in inch inches")
_FEET_AND_INCHES = re.compile(r"""(\d)'[ -]?(\d+(?:\.\d)?)["']*""")


class Form(Enum):
    NUMBER = "number"
    ORDINAL = "ordinal"
    CLOCK = "clock"  # minutes from midnight
    DATE = "date"  # the day of a year of 365
    MONTH = "month"
    WEEKDAY = "weekday"


@dataclass(slots=True, unsafe_hash=True)
class Quantity:
    start: int  # words of the sentence
    end: int
    form: Form
    number: Fraction  # as written: 2 for "2 million"
    multiplier: int = 1
    unit: Unit | None = None
    noun: str = ""  # the lemma of the word that follows and may say what is counted
    vague: bool = False  # a time with no am or pm; "a week", which may be no measure at all

    @property
    def total(self) -> Fraction:
        return self.number if self.multiplier == 1 else self.number * self.multiplier


_COUNTED = frozenset([*UNITS, *MULTIPLIERS, *_PARTS, *_OPENERS, "and", "k"])


def find_quantities(words: Sequence[Word]) -> list[Quantity]:
    """The quantities in a sentence, left to right, none inside another."""
    found = []
    keys: list[str] = []
    at = 0
    for index, word in enumerate(words):
        if index >= at and (word.key in _OPENERS or word.key[0].isdecimal()):
            if word.key in ("a", "an") and not _may_follow_one(words[index + 1 : index + 3]):
                continue
            keys = keys or [*map(key_of, words), *[""] * 8]
            quantity = _height(words, keys, index) or _year_of_era(words, keys, index) or _date(words, keys, index)
            if quantity := quantity or _clock(keys, index) or _in_units(words, keys, index) or _ordinal(keys, index):
                found.append(quantity)
                at = quantity.end
    return found


def _may_follow_one(words: Sequence[Word]) -> bool:
    """Most articles count nothing, unlike those of "a week", "a dozen" and "a half"."""
    return any(not _COUNTED.isdisjoint(word.entry.lemmas) or word.key[0].isdecimal() for word in words)


def _ordinal(keys: list[str], at: int) -> Quantity | None:
    key = keys[at]
    number, end = None, at + 1
    if key in ORDINALS:
        number = ORDINALS[key]
    elif key[:-2].isdecimal() and key[-2:] in ("st", "nd", "rd", "th") and len(key) < _LONGEST_NUMBER:
        number = int(key[:-2])
    elif CARDINALS.get(key, 0) >= 20 and keys[at + 1] == "-" and keys[at + 2] in ORDINALS:
        number, end = CARDINALS[key] + ORDINALS[keys[at + 2]], at + 3
    return None if number is None else Quantity(at, end, Form.ORDINAL, Fraction(number))


def _height(words: Sequence[Word], keys: list[str], at: int) -> Quantity | None:
    """5'10", 6' or 5 ft 10 in"""
    if marked := _FEET_AND_INCHES.fullmatch(keys[at]):
        return Quantity(at, at + 1, Form.NUMBER, 12 * int(marked[1]) + Fraction(marked[2]), unit=UNITS["inch"])
    if (keys[at + 1] not in _FEET and keys[at + 1] != "'") or not (feet := _cardinal(keys, at)):
        return None
    if keys[at + 1] == "'":
        is_quote = words[at + 1].spaced or any(_opens_quote(words, n) for n in range(max(0, at - 12), at))
        return None if is_quote else Quantity(at, at + 2, Form.NUMBER, feet[0], unit=UNITS["foot"])
    inches = _cardinal(keys, at + 2 + (keys[at + 2] in (".", "and")))
    if not inches or inches[0] >= 12 or keys[inches[1]] not in _INCHES | {"", ".", ",", "tall"}:
        return None
    end = inches[1] + (keys[inches[1]] in _INCHES)
    return Quantity(at, end, Form.NUMBER, 12 * feet[0] + inches[0], unit=UNITS["inch"])


def _opens_quote(words: Sequence[Word], at: int) -> bool:
    return words[at].key == "'" and (not at or words[at].spaced or not words[at - 1].wordlike)


def _year_of_era(words: Sequence[Word], keys: list[str], at: int) -> Quantity | None:
    """Years before the common era count backwards."""
    if keys[at + 1] in _ERAS and (year := _cardinal(keys, at)):
        is_advertisement = keys[at + 1] == "ad" and not words[at + 1].capital and year[0] < 20
        return (
            None if is_advertisement else Quantity(at, at + 2, Form.NUMBER, year[0] * _ERAS[keys[at + 1]], noun="year")
        )
    if at and keys[at - 1] == "ad" and words[at - 1].text.isupper() and (year := _cardinal(keys, at)):
        return Quantity(at - 1, year[1], Form.NUMBER, year[0], noun="year")
    if keys[at + 1] == "century" and keys[at + 2] in _ERAS and (century := _ordinal(keys, at)):
        return replace(century, end=at + 3, number=century.number * _ERAS[keys[at + 2]])
    return None


def _day(keys: list[str], at: int) -> tuple[int, int] | None:
    if ordinal := _ordinal(keys, at):
        return (int(ordinal.number), ordinal.end) if ordinal.number <= 31 else None
    return (int(keys[at]), at + 1) if keys[at].isdecimal() and len(keys[at]) < 3 and int(keys[at]) <= 31 else None


def _date(words: Sequence[Word], keys: list[str], at: int) -> Quantity | None:
    key = keys[at]
    if key in MONTHS:
        after = at + 1 + (keys[at + 1] == ".")
        day = _day(keys, after + (keys[after] == "the"))
        if day and keys[day[1]] not in UNITS and keys[day[1]].removesuffix("s") not in UNITS:
            return Quantity(at, day[1], Form.DATE, Fraction(_DAYS_BEFORE_MONTH[MONTHS[key] - 1] + day[0]))
    if key in MONTHS or key in WEEKDAYS:
        form, number = (Form.MONTH, MONTHS[key]) if key in MONTHS else (Form.WEEKDAY, WEEKDAYS[key])
        return Quantity(at, at + 1, form, Fraction(number), vague=key in _ALSO_PLAIN_WORDS)
    if not MONTHS.keys().isdisjoint(keys[at + 1 : at + 5]) and (day := _day(keys, at)):
        month = day[1] + (keys[day[1]] == "of")
        if keys[month] in MONTHS and (words[month].capital or keys[month] not in _ALSO_PLAIN_WORDS):
            return Quantity(at, month + 1, Form.DATE, Fraction(_DAYS_BEFORE_MONTH[MONTHS[keys[month]] - 1] + day[0]))
    return None


def _clock(keys: list[str], at: int) -> Quantity | None:
    key = keys[at]
    if key in ("noon", "midday", "midnight"):
        return Quantity(at, at + 1, Form.CLOCK, Fraction(0 if key == "midnight" else 720))
    past = _PAST_THE_HOUR.get((key, keys[at + 1]))
    if past and (hour := _clock([*keys[: at + 3], "o'clock", ""], at + 2)):
        return replace(hour, start=at, end=at + 3, number=hour.number + past)
    marked = keys[at + 1] in ("am", "pm", "o'clock", "noon")
    if not marked and ":" not in key:
        return None
    if marked and key.isdecimal() and len(key) in (3, 4):
        key = f"{key[:-2]}:{key[-2:]}"
    parts = str(CARDINALS.get(key, key)).replace(".", ":" if marked else ".").split(":")
    if not all(part.isdecimal() and len(part) < 3 for part in parts):
        return None
    minutes = sum((Fraction(int(part) * 60, 60**place) for place, part in enumerate(parts)), Fraction(0))
    if keys[at + 1] in ("am", "pm"):
        minutes = minutes % 720 + (720 if keys[at + 1] == "pm" else 0)
    return Quantity(at, at + 1 + marked, Form.CLOCK, minutes, vague=keys[at + 1] not in ("am", "pm", "noon"))


def _cardinal(keys: list[str], at: int) -> tuple[Fraction, int] | None:
    key = keys[at]
    if key[:1].isdecimal():
        if not key[-1].isdecimal() or ":" in key or "'" in key or len(key) > _LONGEST_NUMBER:
            return None
        number = Fraction(int(key)) if key.isdecimal() else Fraction(key.replace(",", ""))
        for skip in (0, 1):
            top, slash, bottom = keys[at + skip : at + skip + 3]
            simple = top.isdecimal() and bottom.isdecimal() and len(top) <= len(bottom) < 3
            if slash == "/" and simple and int(top) < int(bottom):
                return number * skip + Fraction(int(top), int(bottom)), at + skip + 3
        return number, at + 1
    if key not in CARDINALS:
        return None
    ones = at + 1 + (keys[at + 1] == "-")
    if CARDINALS[key] >= 20 and 0 < CARDINALS.get(keys[ones], 0) < 10:
        return Fraction(CARDINALS[key] + CARDINALS[keys[ones]]), ones + 1
    return (
        None
        if keys[at + 1] == "-" and keys[ones] in ORDINALS and CARDINALS[key] >= 20
        else (Fraction(CARDINALS[key]), at + 1)
    )


def _share(keys: list[str], at: int, number: Fraction) -> tuple[Fraction, int] | None:
    """The "tenths of a" in "3 tenths of a point", and the "half" in "a half hour"."""
    at += keys[at] == "-"
    part = keys[at]
    if part not in _PARTS:
        return None
    if keys[at + 1] == "of" and keys[at + 2] in ("a", "an"):
        return number / _PARTS[part], at + 3
    if part in ("half", "quarter") or (part.endswith("s") and number > 1):
        return number / _PARTS[part], at + 1 + (keys[at + 1] in ("a", "an"))
    return None


def _in_units(words: Sequence[Word], keys: list[str], start: int) -> Quantity | None:
    """One amount, even if it comes in two units: "six dollars and ten cents", "an hour ten minutes"."""
    large = _amount(words, keys, start)
    if not (large and large.unit) or (at := large.end + (keys[large.end] == "and")) >= len(words):
        return large
    small = _amount(words, keys, at) if keys[at] in CARDINALS or keys[at].isdecimal() else None
    if not (small and small.unit and small.unit.dimension == large.unit.dimension):
        return large
    rest = small.number * small.unit.size / large.unit.size
    is_a_part = small.unit.size < large.unit.size and rest < 1
    return replace(large, end=small.end, number=large.number + rest, vague=False) if is_a_part else large


def _amount(words: Sequence[Word], keys: list[str], start: int) -> Quantity | None:
    at, is_negative, unit = start, False, None
    if keys[at] == "-":
        if (at and not words[at].spaced and keys[at - 1] != "(") or not keys[at + 1] or words[at + 1].spaced:
            return None
        at, is_negative = at + 1, True
    if keys[at] in CURRENCY_SIGNS:
        at, unit = at + 1, UNITS[keys[at]]
    article = keys[at] in ("a", "an")
    if article and (keys[at + 1] in CURRENCY_SIGNS or (keys[at + 1], keys[at + 2]) in _PAST_THE_HOUR):
        return None
    found = (Fraction(1), at + 1) if article else (Fraction(1), at) if keys[at] == "half" else _cardinal(keys, at)
    if found is None:
        return None
    number, at = found
    if share := _share(keys, at, number):
        (number, at), article = share, False
    elif keys[at : at + 3] == ["and", "a", "half"]:
        number, at = number + Fraction(1, 2), at + 3
    multiplier = 1
    while keys[at] in MULTIPLIERS or (keys[at] == "k" and not words[at].spaced):
        multiplier, at, article = multiplier * MULTIPLIERS.get(keys[at], 1000), at + 1, False
    if multiplier in (12, 100):
        number, multiplier = number * multiplier, 1
        if not number % 100 and (rest := _cardinal(keys, at + (keys[at] == "and"))) and keys[rest[1] - 1].isalpha():
            number, at = number + rest[0], rest[1]
    noun, after = "", at + (keys[at] == "-")
    if after < len(words) and keys[after] not in FUNCTION_WORDS and not (keys[after] == "second" and article):
        lemma = next((lemma for lemma in words[after].entry.lemmas if lemma in UNITS), None)
        if lemma and not unit:
            unit, noun, at = UNITS[lemma], lemma, after + 1
            at += keys[at] == "." and at + 1 < len(words) and not words[at + 1].capital
            if keys[at : at + 3] == ["and", "a", "half"]:
                number, at, article = number + Fraction(1, 2), at + 3, False
        elif keys[after].isalpha():
            noun = words[after].entry.lemmas[0]
    if article and not unit:
        return None
    return Quantity(start, at, Form.NUMBER, -number if is_negative else number, multiplier, unit, noun, vague=article)
