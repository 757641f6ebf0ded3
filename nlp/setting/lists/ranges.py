"""Categories that are given by their ends, or by a start and a step: "Monday through Friday", "8 through ace"."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise, takewhile
from string import ascii_uppercase

from cluework.nlp.english.closed_class import CARDINALS, NEGATORS, ORDINALS, PREPOSITIONS
from cluework.nlp.english.lexicon import first_name_gender, vocabulary, word_pairs
from cluework.nlp.english.units import UNITS
from cluework.nlp.setting.induction.completion import calendar_name
from cluework.nlp.setting.lists.candidates import Offer
from cluework.nlp.setting.lists.enumerations import Words
from cluework.nlp.setting.lists.series import label_before
from cluework.nlp.setting.roles import Role, Roles
from cluework.nlp.setting.scales import CARD_RANKS
from cluework.nlp.setting.scene import counted_rows
from cluework.nlp.text.quantities import Form, Quantity
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import key_at, split_words

_THROUGH = vocabulary("to through thru till until - – — --")
_NUMBERING = vocabulary("numbered numbers positions row line left labelled labeled")
_STARTING = vocabulary("starting beginning first")
_UNBROKEN = vocabulary("consecutive successive straight")
_EVERY_WEEKDAY = word_pairs("different weekday, different weekdays, five weekdays")
_OF_WEEKDAYS = vocabulary("weekday weekdays workweek workday workdays")
_WORKING_WEEKS = word_pairs("work week, working week, school week, business week")
_OF_THE_WEEK = _OF_WEEKDAYS | vocabulary("week weekend saturday monday")
_STEPS = vocabulary("steps increments intervals")
_AT_INTERVALS = vocabulary("apart hourly intervals")
_CYCLES = {Form.WEEKDAY: 7, Form.MONTH: 12, Form.CLOCK: 720}
_LONGEST_RANGE = 31
_MOST_SPELT = 15


def _nth(number: int) -> str:
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def _name(words: Words, like: Quantity, number: int) -> str:
    """The number, written as that quantity is; nothing for a form that has no steps."""
    key = words[like.start].key
    if like.form is Form.WEEKDAY or like.form is Form.MONTH:
        return calendar_name(like.form, number)
    if like.form is Form.CLOCK:
        hour, minute = divmod(number, 60)
        return f"{(hour - 1) % 12 + 1}:{minute:02}" + ("" if like.vague else " am" if hour % 24 < 12 else " pm")
    if like.form is Form.ORDINAL:
        return next((name for name, at in ORDINALS.items() if at == number and key in ORDINALS), _nth(number))
    return ("" if key[0].isalnum() else key) + str(number) if like.form is Form.NUMBER else ""


def _offer(label: Words, names: list[str], sentence: Sentence) -> Iterator[Offer]:
    if 1 < len(names) <= _LONGEST_RANGE and all(names):
        yield Offer(label, [list(map(split_words, names))], [sentence], plain=True, is_range=True)


def _is_a_step(sentence: Sentence, quantity: Quantity) -> bool:
    """ "in $5 increments", "in steps of 10" """
    before, after = sentence.keys[: quantity.start][-2:], key_at(sentence.words, quantity.end)
    return (before[-1:] == ["in"] and after in _STEPS) or (before[-1:] == ["of"] and before[0] in _STEPS)


def _step(sentence: Sentence, form: Form) -> Fraction:
    """Numbers go by ones and times by the hour, unless it says "in steps of 5" or "every half hour"."""
    if form is not Form.CLOCK:
        steps = (q.number for q in sentence.quantities if _is_a_step(sentence, q))
        return next(steps, Fraction(1)) if form is Form.NUMBER else Fraction(1)
    spans = (q.total * q.unit.size for q in sentence.quantities if q.unit and q.unit.dimension == "duration")
    return next(spans, UNITS["hour"].size / (1 + ("half" in sentence.keys))) / UNITS["minute"].size


def _steps(sentence: Sentence, low: Quantity, count: Fraction) -> list[str]:
    step = _step(sentence, low.form)
    if not (low.number.denominator == step.denominator == count.denominator == 1 and count <= _LONGEST_RANGE):
        return []
    return [_name(sentence.words, low, int(low.number + at * step)) for at in range(int(count))]


def _label(sentence: Sentence, low: Quantity, high: Quantity) -> Words:
    words, has_unit = sentence.words, low.unit or high.unit
    if low.number == 1 and low.form is Form.NUMBER and not has_unit and _NUMBERING.intersection(sentence.keys):
        return split_words(next((x for x in ("floor", "house", "seat") if f"{x}s" in sentence.keys), "position"))
    unit = words[high.end - 1 : high.end + 1] if high.unit else []
    return [*label_before(words, low.start - (words[low.start - 1].key == "(")), *unit]


def _rows(sentence: Sentence) -> list[int]:
    """How many it counts or names. "Between 8 and 11" lists values only where there is one for each."""
    return [*counted_rows(sentence), sum(word.capital and bool(first_name_gender(word.key)) for word in sentence.words)]


def _between(sentence: Sentence, low: Quantity, high: Quantity) -> Iterator[Offer]:
    """ "numbered 1 to 5", "3-7 May", "the first at 1 pm and the last at 6 pm" """
    between = [key for key in sentence.keys[low.end : high.start] if key != "."]
    is_through = _THROUGH.intersection(between) and len(between) <= 4
    is_through = is_through and (len(between) == 1 or between[0] in PREPOSITIONS | {"("} or between[-1] == low.noun)
    is_between = between == ["and"] and not {"different", "same"}.isdisjoint(sentence.keys)
    is_between = is_between and key_at(sentence.words, low.start - 1) == "between"
    is_through = is_through or (is_between and high.number - low.number + 1 in _rows(sentence))
    are_ends = "first" in sentence.keys[: low.start] and "last" in between and len(between) < 8
    if is_through and high.form is Form.DATE and low.form in (Form.NUMBER, Form.ORDINAL):
        days = range(int(low.number), int("".join(takewhile(str.isdecimal, sentence.keys[high.start])) or 0) + 1)
        yield from _offer(split_words("date"), list(map(_nth, days)), sentence)
    elif low.form is high.form and (is_through or (are_ends and low.form is not Form.NUMBER)):
        last = high.number + (_CYCLES.get(low.form, 0) if high.number < low.number else 0)
        count = (last - low.number) / (_step(sentence, low.form) or 1) + 1
        yield from _offer(_label(sentence, low, high), _steps(sentence, low, count), sentence)


def _from_a_start(sentence: Sentence) -> Iterator[Offer]:
    """ "on four consecutive days, starting on Monday", "four talks an hour apart, the first at 9:00" """
    words, quantities = sentence.words, sentence.quantities
    count = next((q.number for q in quantities if key_at(words, q.end) in _UNBROKEN), None)
    if not _AT_INTERVALS.isdisjoint(sentence.keys) and any(q.form is Form.CLOCK for q in quantities):
        count = count or next(map(Fraction, counted_rows(sentence)), None)
    starts = (q for q in quantities if q.form in _CYCLES and _STARTING.intersection(sentence.keys[: q.start][-2:]))
    if count and (low := next(starts, None)):
        yield from _offer([], _steps(sentence, low, count), sentence)


def _rules_out_the_weekend(keys: Sequence[str]) -> bool:
    is_denied = not NEGATORS.isdisjoint(keys) and ("weekend" in keys or {"saturday", "sunday"} <= set(keys))
    return is_denied or not _OF_WEEKDAYS.isdisjoint(keys) or not _WORKING_WEEKS.isdisjoint(pairwise(keys))


def working_week(roles: Roles) -> Iterator[Offer]:
    """Monday to Friday, for "each on a different weekday"; and for "none at the weekend", where a clue names a day."""
    told = [one for one, role in roles.items() if role is not Role.CLUE and not _OF_THE_WEEK.isdisjoint(one.keys)]
    for sentence in (one for one in told if _rules_out_the_weekend(one.keys)):
        clues = (one for one, role in roles.items() if role is Role.CLUE)
        days = {q.number for one in clues for q in one.quantities if q.form is Form.WEEKDAY and not q.vague}
        is_listed = any(sum(q.form is Form.WEEKDAY and q.number < 6 for q in one.quantities) > 1 for one in told)
        if not _EVERY_WEEKDAY.isdisjoint(pairwise(sentence.keys)) or (days and max(days) < 6 and not is_listed):
            yield from _offer([], [calendar_name(Form.WEEKDAY, number) for number in range(1, 6)], sentence)
            return


def _spelt(sentence: Sentence) -> Iterator[Offer]:
    """ "8 through ace", "labelled A to F" """
    words = sentence.words
    for low, through, high in zip(words, words[1:], words[2:], strict=False):
        if through.key not in _THROUGH or high.key.isdigit():
            continue
        are_letters = low.capital and high.capital and low.key == "a"
        names, label = (list(ascii_uppercase), "letter") if are_letters else (CARD_RANKS, "card")
        ends = [word.text if are_letters else str(CARDINALS.get(word.key, word.key)) for word in (low, high)]
        if set(ends) <= set(names) and (are_letters or high.key not in CARDINALS):
            run = names[names.index(ends[0]) : names.index(ends[1]) + 1]
            if 2 < len(run) <= _MOST_SPELT:
                yield from _offer(split_words(label), run, sentence)


def ranges_in(sentence: Sentence) -> list[Offer]:
    by_ends = [offer for low, high in pairwise(sentence.quantities) for offer in _between(sentence, low, high)]
    return [*(by_ends or _from_a_start(sentence)), *_spelt(sentence)]
