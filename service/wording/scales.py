"""How one row stands to another on an ordered category: "directly to the left of", "two years older than"."""

import re
from fractions import Fraction

from cluework.nlp.english.units import CURRENCY_SIGNS, UNITS
from cluework.service.wording.english import cardinal, counted, indefinite, plural, singular
from cluework.service.wording.values import Wording
from cluework.service.wording.voices import HAS, IS, is_place, is_ranked, is_time, place_noun, unit_of
from cluework.solver.grid import Category, Value
from cluework.solver.writing import numeral

_ADJECTIVES = {"age": ("older", "younger"), "height": ("taller", "shorter"), "weight": ("heavier", "lighter")}


class Scale:
    """Each method gives a clause. `size` is first minus second, and `bound` is such as "at least "."""

    def __init__(self, words: Wording, name: str) -> None:
        self._words = words
        self._category = category = words.grid.by_name[name]
        self._noun = words.noun(name)
        self._verb = words.verb(name)
        self.is_place = is_place(category)
        self.has_steps = self.is_place or is_ranked(category)
        voice = words.voice(name)
        self._counts = voice.pattern.removeprefix("{} ") if voice and re.fullmatch(r"{} \w+s", voice.pattern) else ""
        self._is_time = is_time(category) and not self._counts
        rivals = [other for other in words.grid.categories if other.ordered and other is not category]
        self._is_plain = all(_sort(other) != _sort(category) for other in rivals)  # so the scale need not be named

    def beyond(self, first: Value, second: Value, is_higher: bool, holds: bool = True) -> str:
        """By some amount that is not said."""
        if self.is_place:
            return self._clause(first, f"somewhere {self._direction(is_higher)}", second, holds)
        if self._is_time:
            return self._clause(first, f"{'later' if is_higher else 'earlier'} than", second, holds)
        if self.has_steps:
            return self._in_order(first, f"somewhere {'after' if is_higher else 'before'}", second, holds)
        return self._amounts(first, second, None, "", is_higher, holds)

    def places(self, first: Value, second: Value, size: int | Fraction, bound: str = "", holds: bool = True) -> str:
        how_far = "directly" if abs(size) == 1 and not bound else bound + self._steps(size)
        if self.is_place:
            return self._clause(first, f"{how_far} {self._direction(size > 0)}", second, holds)
        return self._in_order(first, f"{how_far} {'after' if size > 0 else 'before'}", second, holds)

    def amount(self, first: Value, second: Value, size: int | Fraction, bound: str = "", holds: bool = True) -> str:
        distance = max(size, -size)
        if self._is_time and self._is_plain:
            direction = "after" if size > 0 else "before"
            return self._clause(first, f"{bound}{self.measure(distance)} {direction}", second, holds)
        return self._amounts(first, second, distance, bound, size > 0, holds)

    def neighbours(self, first: Value, second: Value, holds: bool) -> str:
        if place_noun(self._category) == "floor":
            return self.apart(first, second, 1, "" if holds else "not ", in_places=True)
        if self.is_place:
            return self._clause(first, "next to", second, holds)
        one, other = self._words.subject(first), self._words.subject(second)
        return f"{one} {IS[not holds]} next to {other}{self._order}"

    def apart(self, first: Value, second: Value, size: int | Fraction, bound: str, in_places: bool) -> str:
        both = self._words.subjects((first, second))
        if not in_places:
            return f"{both} are {bound}{self.measure(size)} apart in {self._noun}"
        return f"{both} are {bound}{self._steps(size)} apart{'' if self.is_place and self._is_plain else self._order}"

    def between(self, low: Value, middle: Value, high: Value) -> str:
        if self.is_place:
            first = f"somewhere {self._direction(True)} {self._words.subject(low)}"
            return self._clause(middle, f"{first} and somewhere {self._direction(False)}", high)
        return f"{self.beyond(middle, low, True)}, and {self.beyond(middle, high, False)}"

    def measure(self, size: int | Fraction) -> str:
        """With its unit: "$1,500", "two hours", "3 kg"."""
        *multiplier, unit = (unit_of(self._category) or "").split() or [""]
        digits = " ".join((f"{int(size):,}" if size == int(size) else numeral(size), *multiplier))
        if unit in CURRENCY_SIGNS:
            has_cents = not multiplier and size != int(size) and size * 100 == int(size * 100)
            return unit + (f"{float(size):,.2f}" if has_cents else digits)
        if unit == "minute" and size % 60 == 0:
            return counted(size // 60, "hour")
        if unit in ("", "%", "°"):
            return digits + unit
        if len(unit) < 4 and unit not in ("day", "ton"):
            return f"{digits} {unit}"
        return counted(size, unit) if size <= 10 and not multiplier else f"{digits} {plural(unit)}"

    @property
    def _order(self) -> str:
        return f" in the {self._noun} order"

    def _steps(self, size: int | Fraction) -> str:
        noun = place_noun(self._category) if self.is_place and place_noun(self._category) != "order" else "place"
        return counted(max(size, -size), noun)

    def _direction(self, is_higher: bool) -> str:
        if place_noun(self._category) == "floor":
            return "above" if is_higher else "below"
        if self._words.runs_rightwards(self._category.name):
            return f"to the {'right' if is_higher else 'left'} of"
        return "after" if is_higher else "before"

    def _clause(self, first: Value, how: str, second: Value, holds: bool = True) -> str:
        one, other = self._words.subject(first), self._words.subject(second)
        voice = self._words.voice(self._category.name)
        verb = self._verb if voice and voice.preposition else IS  # a verb that takes an object cannot stand alone
        return f"{one} {verb[not holds]} {how} {other}{'' if self._is_plain else self._order}"

    def _in_order(self, first: Value, how: str, second: Value, holds: bool) -> str:
        verb = "comes" if holds else "does not come"
        return f"{self._words.subject(first)} {verb} {how} {self._words.subject(second)}{self._order}"

    def _amounts(
        self, first: Value, second: Value, size: int | Fraction | None, bound: str, is_higher: bool, holds: bool
    ) -> str:
        one, other = self._words.subject(first), self._words.subject(second)
        verb, voice = self._verb[not holds], self._words.voice(self._category.name)
        if voice and self._counts:
            count = "" if size is None else f"{bound}{cardinal(size)} "
            noun = singular(self._counts) if size == 1 else self._counts
            things = f"{count}{'more' if is_higher else 'fewer'} {noun}"
            return " ".join(filter(None, (one, verb, voice.preposition, things, "than", other)))
        measure = "" if size is None else f"{bound}{self.measure(size)} "
        if self._noun in _ADJECTIVES:
            return f"{one} {IS[not holds]} {measure}{_ADJECTIVES[self._noun][not is_higher]} than {other}"
        is_money = _sort(self._category) == "money"
        if is_money and self._is_plain and voice and self._verb not in (HAS, IS):
            how_much = f"{measure}{'more' if is_higher else 'less'}"
            return " ".join(filter(None, (one, verb, voice.preposition, how_much, "than", other)))
        unit = UNITS.get(self._category.unit or "")
        is_lasting = unit is not None and unit.dimension in ("duration", "calendar")
        how = ("later", "earlier") if self._is_time else ("longer", "shorter") if is_lasting else ("greater", "less")
        more = how[not is_higher]
        if size is None:
            return f"{one} {HAS[not holds]} {indefinite(more.replace('less', 'smaller'))} {self._noun} than {other}"
        return f"{one} {HAS[not holds]} {indefinite(self._noun)} {measure}{more} than that of {other}"


def _sort(category: Category) -> str:
    if is_place(category) or is_time(category):
        return "place" if is_place(category) else "time"
    return "money" if (category.unit or " ")[-1] in CURRENCY_SIGNS else "amount"
