"""Put a category's values in order, where they have one, and say what they measure."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import pairwise, takewhile

from cluework.nlp.english.senses import DIMENSION_WORDS, PLACES
from cluework.nlp.english.units import MINUTES_A_DAY, UNITS, Unit
from cluework.nlp.text.quantities import MULTIPLIERS, Form, Quantity, find_quantities
from cluework.nlp.text.tokens import Word
from cluework.solver.shapes import plain

_STEP_UNITS = {Form.CLOCK: "minute", Form.DATE: "day", Form.WEEKDAY: "day", Form.MONTH: "month"}
_CYCLES = {Form.CLOCK: MINUTES_A_DAY, Form.DATE: 365, Form.WEEKDAY: 7, Form.MONTH: 12}
CARD_RANKS = [*map(str, range(2, 11)), "jack", "queen", "king", "ace"]
_COINS = {"penny": 1, "nickel": 5, "dime": 10, "quarter": 25}
_LADDERS = [
    ("line", "left/leftmost middle/centre/center right/rightmost"),
    ("line", "front middle/centre/center back/rear"),
    ("floor", "basement ground/bottom first/middle second third fourth fifth sixth top"),
    ("rank", "first second third fourth fifth sixth seventh eighth last"),
    ("time", "dawn morning noon/midday afternoon evening night"),
    ("time", "spring summer autumn/fall winter"),
    ("time", "breakfast lunch dinner/supper"),
    ("number", "tiny/extra-small small medium large/big huge/giant/jumbo/extra-large"),
    ("number", "bronze silver gold platinum"),
    ("age", "freshman sophomore junior senior"),
    ("money", " ".join(_COINS)),
    ("floor", "bottom/lower/lowest middle top/upper/highest"),
    ("length", "mercury venus earth mars jupiter saturn uranus neptune pluto"),
    ("number", " ".join(CARD_RANKS)),
]
_GRADES = [letter + sign for letter in "fedcba" for sign in ("-", "", "+")]
_RUNGS = frozenset(word for _, rungs in _LADDERS for word in rungs.replace("/", " ").split())


@dataclass(frozen=True)
class Scale:
    """How to compare the rows by one ordered category."""

    category: str
    dimension: str  # a key of DIMENSION_WORDS, the dimension of a unit, or "number" where nothing more is known
    form: Form | None = None
    unit: Unit | None = None
    multiplier: int = 1
    numbers: tuple[Fraction, ...] | None = None  # ascending; a cycle such as the week is unrolled
    written: tuple[Quantity, ...] = field(default=(), compare=False)  # in the same order
    nouns: frozenset[str] = frozenset()  # what the values say that they count
    descending: bool = False  # its first value is the greatest, as the tallest comes first

    @property
    def is_place(self) -> bool:
        return self.dimension in PLACES


def order_values(name: str, cues: frozenset[str], values: Sequence[Sequence[Word]]) -> tuple[Scale, list[int]] | None:
    """The scale, and the values' indexes from lowest to highest; None where they have no order."""
    found = list(filter(None, takewhile(bool, map(_quantity, values))))
    quantities = [quantity for quantity, _ in found]
    rests = {rest for _, rest in found} - {frozenset()}
    if len(quantities) < len(values) or len(rests) > 1:
        return _ladder(name, values) or _lettered(name, cues, values)
    nouns = frozenset().union(*rests, (quantity.noun for quantity in quantities if quantity.noun))
    quantities = _as_clock_times(quantities, cues)
    forms = {quantity.form for quantity in quantities}
    if len(forms) > 1 and forms != {Form.NUMBER, Form.ORDINAL}:
        return None
    form = quantities[0].form
    units = [quantity.unit for quantity in quantities if quantity.unit]
    if len({unit.dimension for unit in units}) > 1:
        return None
    unit = min(units, key=lambda unit: unit.size, default=None)
    multiplier = min(quantity.multiplier for quantity in quantities)
    numbers = [_in_units(quantity, multiplier, unit) for quantity in quantities]
    if form in _CYCLES:
        numbers, unit = _unrolled(numbers, form, all(q.vague for q in quantities)), UNITS[_STEP_UNITS[form]]
    if len(set(numbers)) < len(numbers):
        return None
    order = sorted(range(len(values)), key=numbers.__getitem__)
    numbers = [numbers[index] for index in order]
    dimension = _dimension(form, unit, cues | nouns, numbers)
    if unit is None:
        named = [cue for cue in sorted(cues) if cue in UNITS and cue != "second"]
        usual = "day" if form is Form.ORDINAL else "year"
        unit = UNITS[named[0]] if named else UNITS[usual] if dimension in ("time", "age") else None
    if multiplier == 1:
        multiplier = next((MULTIPLIERS[cue] for cue in sorted(cues) if cue in MULTIPLIERS), 1)
    written = tuple(quantities[index] for index in order)
    return Scale(name, dimension, form, unit, multiplier, tuple(numbers), written, nouns), order


def _in_units(quantity: Quantity, multiplier: int, unit: Unit | None) -> Fraction:
    number = quantity.number if quantity.multiplier == multiplier else quantity.total / multiplier
    return number * quantity.unit.size / unit.size if unit and quantity.unit and quantity.unit is not unit else number


def _quantity(words: Sequence[Word]) -> tuple[Quantity, frozenset[str]] | None:
    """The one quantity in a value, and the words around it but for a remark in brackets."""
    words = list(takewhile(lambda word: word.key != "(", words)) or words
    quantities = [q for q in find_quantities(words) if not (q.vague and q.form is Form.NUMBER and q.end < len(words))]
    if len(quantities) == 2 and words[quantities[1].start].key in ("a", "an") and not quantities[0].vague:
        quantities = quantities[:1]  # "$4 a week", "$6 a dozen"
    elif len(quantities) == 2 and quantities[0].form is Form.WEEKDAY:
        quantities = quantities[1:]
        words = [word if index else words[quantities[0].start] for index, word in enumerate(words)]
    if len(quantities) != 1:
        return None
    quantity = quantities[0]
    around = [*words[: quantity.start], *words[quantity.end :]]
    return quantity, frozenset(word.entry.lemmas[0] for word in around if word.key.isalpha())


def _as_clock_times(quantities: list[Quantity], cues: frozenset[str]) -> list[Quantity]:
    """Under a heading such as "time", 630 and 6.30 are half past six, and 7 is seven o'clock."""
    is_timed = cues & {"time", "hour"} and "hours" not in cues
    if not is_timed and not any(quantity.form is Form.CLOCK for quantity in quantities):
        return quantities
    times = []
    for quantity in quantities:
        number = quantity.number
        hours, minutes = divmod(number if number >= 100 else number * 100, 100)
        if quantity.form is Form.NUMBER and not quantity.unit and 0 < hours <= 24 and minutes in range(0, 60, 5):
            quantity = replace(quantity, form=Form.CLOCK, number=Fraction(hours * 60 + minutes), vague=True)
        times.append(quantity)
    whole_hours = all(quantity.number < 100 and quantity.number.denominator == 1 for quantity in quantities)
    lasts = (
        whole_hours
        and all(quantity.form is Form.NUMBER for quantity in quantities)
        and (cues & UNITS.keys() or "time" not in cues)
    )
    return times if all(time.form is Form.CLOCK for time in times) and not lasts else quantities


def _unrolled(numbers: list[Fraction], form: Form, vague: bool) -> list[Fraction]:
    """Let a list run past the end of its week, year or day where it is written so: Saturday, Sunday, Monday."""
    cycle = 720 if form is Form.CLOCK and vague and max(numbers) < 780 else _CYCLES[form]
    gaps = [(after - before) % cycle for before, after in pairwise([*numbers, numbers[0]])]
    in_cyclic_order = sum(gaps) == cycle and (gaps[-1] > max(gaps[:-1], default=0) or len(set(gaps)) == 1)
    start = min(numbers)
    if in_cyclic_order and len(numbers) > 2:
        start = numbers[0]
    elif form is Form.WEEKDAY and {1, 7} <= set(numbers) and 6 not in numbers:
        start = Fraction(7)
    elif cycle == 720 and max(numbers) >= 660 and min(numbers) < 360 and not any(360 <= n < 420 for n in numbers):
        start = min(number for number in numbers if number >= 420)
    return [number + cycle * (number < start) for number in numbers]


def _dimension(form: Form, unit: Unit | None, cues: frozenset[str], ascending: Sequence[Fraction]) -> str:
    if form in _CYCLES:
        return "time"
    named = [dimension for dimension, words in DIMENSION_WORDS.items() if words & cues]
    named.sort(key=lambda dimension: dimension in PLACES and not cues & {"house", "floor", "position", "seat"})
    numbers = list(map(plain, ascending))
    counts_up = numbers == list(range(1, len(numbers) + 1))
    is_spread = max(numbers) <= 31 and max(numbers) - min(numbers) >= len(numbers)
    if form is Form.ORDINAL and is_spread and not named and not cues & {"grade", "class", "street", "avenue"}:
        return "time"  # "on the 3rd, 8th and 13th"
    if form is Form.ORDINAL and not {"day", "date"} & cues:
        return next((dimension for dimension in named if dimension in PLACES and "place" not in cues), "rank")
    if unit:
        if unit.dimension in ("calendar", "duration"):
            return "age" if "age" in named else "duration"
        refined = [dimension for dimension in named if dimension in ("depth", "height")]
        return refined[0] if refined and unit.dimension == "length" else unit.dimension
    if all(1000 <= number <= 2200 and number.denominator == 1 for number in numbers) and (not named or "time" in named):
        return "time" if named or (min(numbers) > 1700 and max(numbers) - min(numbers) < 150) else "number"
    for dimension in named:
        if dimension == "time":
            return "time" if {"day", "date", "year"} & cues and "number" not in cues else "duration"
        if dimension not in PLACES or counts_up or (cues & {"floor", "seat", "position"} and max(numbers) < 100):
            return dimension
    return "number"


def _lettered(name: str, cues: frozenset[str], values: Sequence[Sequence[Word]]) -> tuple[Scale, list[int]] | None:
    """Grades, of which A+ is the highest."""
    if not cues & {"grade", "mark"}:
        return None
    grades = ["".join(word.key for word in words).removesuffix("'s") for words in values]
    if not set(grades) <= set(_GRADES):
        return None
    return Scale(name, "score"), sorted(range(len(grades)), key=lambda index: _GRADES.index(grades[index]))


def _ladder(name: str, values: Sequence[Sequence[Word]]) -> tuple[Scale, list[int]] | None:
    if not all(any(word.key in _RUNGS for word in words) for words in values):
        return None
    shared = set.intersection(*({word.key for word in words} for words in values))
    keys = ["-".join(word.key for word in words if word.key not in shared and word.key != "-") for words in values]
    for dimension, rungs in _LADDERS:
        heights = {word: height for height, rung in enumerate(rungs.split()) for word in rung.split("/")}
        if all(own in heights for own in keys):
            order = sorted(range(len(keys)), key=lambda index: heights[keys[index]])
            cents = tuple(Fraction(_COINS[keys[index]]) for index in order) if dimension == "money" else None
            return Scale(name, dimension, unit=UNITS["cent"] if cents else None, numbers=cents), order
    return None
