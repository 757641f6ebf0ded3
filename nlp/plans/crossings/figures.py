"""Numbers that count no travellers: times, weights and trips, and the names that stand before them."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise, takewhile

from cluework.nlp.english.closed_class import FUNCTION_WORDS
from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.english.units import UNITS
from cluework.nlp.plans.crossings.phrases import BOOK
from cluework.nlp.plans.crossings.who import Who, is_being, is_person
from cluework.nlp.plans.steps import Step
from cluework.nlp.text.quantities import Form, Quantity
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word

_DIMENSIONS = ("duration", "weight")
_UNIT_NAMES = {"min": "minute", "sec": "second", "hr": "hour", "lbs": "lb"}
_TRIPS = vocabulary("crossing trip move step journey voyage passage")
_AFTER_FIGURES = vocabulary(", . ; ) & and or to for respectively each")
_TAKES = vocabulary(": - – = ( takes needs requires weighs in")


@dataclass(frozen=True)
class Measure:
    dimension: str  # duration, weight or trips; empty for a bare number
    number: Fraction
    unit: str = ""
    size: Fraction = Fraction(1)  # of the unit

    @property
    def total(self) -> Fraction:
        return self.number * self.size


def _in_unit(number: Fraction, noun: str) -> Measure:
    return Measure(UNITS[noun].dimension, number, _UNIT_NAMES.get(noun, noun), UNITS[noun].size)


def figure_step(words: Sequence[Word], quantity: Quantity) -> Step | None:
    """A time, a weight, so many trips, or the one boat."""
    start, end, number = quantity.start, quantity.end, quantity.total
    if quantity.form is not Form.NUMBER or number <= 0:
        return None
    if quantity.unit:
        is_figure = quantity.unit.dimension in _DIMENSIONS and not (
            quantity.vague and quantity.noun in ("day", "night")
        )
        return Step(words[start:end], {"Measure": _in_unit(number, quantity.noun)}, True) if is_figure else None
    for at, word in enumerate(words[end : end + 4], end):
        thing = BOOK.step_at(words, at)
        if number > 1 and word.entry.can_be("S") and not _TRIPS.isdisjoint(word.entry.lemmas):
            return Step(words[start : at + 1], {"Measure": Measure("trips", number)}, True)
        if number == 1 and thing.is_any("vessel torch bridge bank") and len(thing.words) < 3:
            return Step(words[start : at + len(thing.words)], thing.senses)
        if not (word.entry.can_be("AG") or word.key in ("one", "-", "way", "river")) or is_being(word.key):
            break
    return Step(words[start:end], {"Number": Measure("", number)}, True) if number.denominator > 1 else None


def settle_figures(sentences: Sequence[Sentence], cut: Sequence[list[Step]]) -> None:
    """Decides which bare numbers are figures with the unit left out, and whose they may be."""
    for steps in cut:
        for at, step in enumerate(steps):
            ends_phrase = at + 1 == len(steps) or steps[at + 1].key in _AFTER_FIGURES or "Measure" in steps[at + 1]
            if not ends_phrase or any(other.is_any("hold inboat") for other in steps[max(0, at - 2) : at]):
                step.senses.pop("Number", None)
    _supply_units(sentences, cut)
    measured = any("Measure" in step for steps in cut for step in steps)
    for steps in cut:
        _merge_descriptions(steps)
        for at, step in enumerate(steps):
            if not measured:
                step.senses.pop("Number", None)
            elif "Measure" in step:
                _name_the_measured(steps, at)
                for comparative in (other for other in steps[at + 1 : at + 2] if other.is_any("slower faster More")):
                    comparative.senses, comparative.logical = {}, True  # "2 minutes longer"
                for earlier in takewhile(lambda other: other.is_any("Number comma and"), reversed(steps[:at])):
                    earlier.senses.pop("Who", None)  # "1, 2 and 5 minutes"


def _supply_units(sentences: Sequence[Sentence], cut: Sequence[list[Step]]) -> None:
    """Under a heading such as "Times (in minutes):", bare figures are in that unit."""
    declared: str | None = None
    for sentence, steps in zip(sentences, cut, strict=True):
        declared = declared if sentence.in_list or len(steps) < 6 else None
        for before, step in pairwise(steps):
            noun = step.words[-1].entry.lemmas[0]
            if before.key in ("(", "in") and len(step.words) == 1 and noun in UNITS:
                declared = noun if UNITS[noun].dimension in _DIMENSIONS else None
            elif declared and isinstance(number := step.senses.get("Number"), Measure) and step.key[0].isdigit():
                step.senses = {"Measure": _in_unit(number.number, declared)}


def _merge_descriptions(steps: list[Step]) -> None:
    """In "Ned, who has a bad knee, needs 10", the words between the commas are one step of filler."""
    commas = [at for at, step in enumerate(steps) if "comma" in step and at]
    for start, end in reversed(list(pairwise(commas))):
        opener, *rest = steps[start + 1 : end + 1]
        describes = "Who" in steps[start - 1] and opener.key in ("who", "with", "being", "whose")
        before_figure = any(step.is_any("Measure Number") for step in steps[end + 1 : end + 6])
        if describes and before_figure and "comma" in steps[end] and not any(map(_may_matter, rest)):
            steps[start : end + 1] = [Step([word for step in steps[start : end + 1] for word in step.words])]


def _may_matter(step: Step) -> bool:
    who = step.senses.get("Who")
    people = isinstance(who, Who) and (is_person(who.noun) or who.kind == "name" or who.count is not None)
    return people or step.is_any("Measure Number not may must only row cross with unknown")


def _name_the_measured(steps: list[Step], at: int) -> None:
    """Whatever word stands before a figure in a list of them is a name, however it is written."""
    place = at - 1
    while place >= 0 and at - place < 3 and steps[place].key in _TAKES:
        place -= 1
    if place < 0 or len((step := steps[place]).words) > 1 or not step.key.isalpha():
        return
    word, who, linked = step.words[0], step.senses.get("Who"), place < at - 1
    opens = place == 0 or steps[place - 1].is_any("comma and stop colon Measure") or word.breaks
    if linked and (first_name_gender(step.key) or (word.capital and place > 0)):
        fits = True
    else:
        bare = step.senses.keys() <= {"deed"} or (isinstance(who, Who) and who.specific and not who.plural)
        fits = bare and step.key not in FUNCTION_WORDS and (linked or word.capital or not word.entry.can_be("ZDGv"))
    if opens and fits:
        step.senses, step.logical = {"Who": Who(step.key, step.text, "name", definite=True)}, True
