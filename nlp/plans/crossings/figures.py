"""Numbers that count no travellers: times, weights and trips, and the names that stand before them."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import takewhile

from cluework.nlp.english.closed_class import FUNCTION_WORDS
from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.english.units import UNITS
from cluework.nlp.plans.chunks import Chunk, having
from cluework.nlp.plans.crossings.cast import Measure
from cluework.nlp.plans.crossings.language import CROSSINGS
from cluework.nlp.plans.crossings.mention import Mention, is_being, mention_of
from cluework.nlp.plans.crossings.scene import TRIPS
from cluework.nlp.text.quantities import Form, Quantity
from cluework.nlp.text.tokens import Word

_DIMENSIONS = ("duration", "weight")
_UNIT_NAMES = {"min": "minute", "sec": "second", "hr": "hour", "lbs": "lb"}
_OF_THE_SCENE = vocabulary("day night")
_AFTER_FIGURES = vocabulary(", . ; ) & and or to for respectively each")
_TAKES = vocabulary(": - – = ( takes needs requires weighs in")


def _in_unit(number: Fraction, noun: str) -> Measure:
    return Measure(UNITS[noun].dimension, number, _UNIT_NAMES.get(noun, noun), UNITS[noun].size)


def figure_chunk(words: Sequence[Word], quantity: Quantity) -> Chunk | None:
    """A time, a weight, an hour, so many trips, or the one boat."""
    start, end, number = quantity.start, quantity.end, quantity.total
    if quantity.form is Form.CLOCK:
        return Chunk(words[start:end], {"Clock": number}, True)
    if quantity.form is not Form.NUMBER or number <= 0:
        return None
    if quantity.unit:
        is_figure = quantity.unit.dimension in _DIMENSIONS and not (quantity.vague and quantity.noun in _OF_THE_SCENE)
        return Chunk(words[start:end], {"Measure": _in_unit(number, quantity.noun)}, True) if is_figure else None
    for at, word in enumerate(words[end : end + 4], end):
        thing = CROSSINGS.chunk_at(words, at)
        if number > 1 and word.entry.can_be("S") and not TRIPS.isdisjoint(word.entry.lemmas):
            return Chunk(words[start : at + 1], {"Measure": Measure("trips", number)}, True)
        if number == 1 and "vessel torch bridge bank" in thing and len(thing.words) < 3:
            return Chunk(words[start : at + len(thing.words)], thing.senses)
        if not (word.entry.can_be("AG") or word.key in ("one", "-", "way", "river")) or is_being(word.key):
            break
    return Chunk(words[start:end], {"Number": Measure("", number)}, True) if number.denominator > 1 else None


def settle_figures(chunked: Sequence[list[Chunk]]) -> None:
    """Decides which bare numbers are figures with the unit left out, and whose they may be."""
    for chunks in chunked:
        for at, chunk in enumerate(chunks):
            ends_phrase = at + 1 == len(chunks) or chunks[at + 1].key in _AFTER_FIGURES or "Measure" in chunks[at + 1]
            if not ends_phrase or having(chunks[max(0, at - 2) : at], "hold inboat"):
                chunk.senses.pop("Number", None)
    measured = any("Measure" in chunk for chunks in chunked for chunk in chunks)
    for chunks in chunked:
        for at, chunk in enumerate(chunks):
            if not measured:
                chunk.senses.pop("Number", None)
            elif "Measure" in chunk:
                _name_the_measured(chunks, at)
                for comparative in (other for other in chunks[at + 1 : at + 2] if "slower faster More" in other):
                    comparative.senses, comparative.logical = {}, True  # "2 minutes longer"
                for earlier in takewhile(lambda other: "Number comma and" in other, reversed(chunks[:at])):
                    earlier.senses.pop("Who", None)  # "1, 2 and 5 minutes"


def _name_the_measured(chunks: list[Chunk], at: int) -> None:
    """Whatever word stands before a figure in a list of them is a name, however it is written."""
    place = at - 1
    while place >= 0 and at - place < 3 and chunks[place].key in _TAKES:
        place -= 1
    if place < 0 or len((chunk := chunks[place]).words) > 1 or not chunk.key.isalpha():
        return
    word, who, linked = chunk.words[0], mention_of(chunk), place < at - 1
    opens = place == 0 or "comma and stop colon Measure" in chunks[place - 1] or word.breaks
    if linked and (first_name_gender(chunk.key) or (word.capital and place > 0)):
        fits = True
    else:
        bare = chunk.senses.keys() <= {"deed"} or (who is not None and who.specific and not who.plural)
        fits = bare and chunk.key not in FUNCTION_WORDS and (linked or word.capital or not word.entry.can_be("ZDGv"))
    if opens and fits:
        chunk.senses, chunk.logical = {"Who": Mention(chunk.key, chunk.text, "name", definite=True)}, True
