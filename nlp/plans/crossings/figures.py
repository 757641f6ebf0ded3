"""Numbers that count no travellers: times, weights and trips, and the names that stand before them."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise, takewhile

from cluework.nlp.english.closed_class import FUNCTION_WORDS
from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.english.units import UNITS
from cluework.nlp.plans.chunks import Chunk, having
from cluework.nlp.plans.crossings.cast import Measure
from cluework.nlp.plans.crossings.language import CROSSINGS
from cluework.nlp.plans.crossings.mention import Mention, is_being, is_person, mention_of
from cluework.nlp.text.quantities import Form, Quantity
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word

_DIMENSIONS = ("duration", "weight")
_UNIT_NAMES = {"min": "minute", "sec": "second", "hr": "hour", "lbs": "lb"}
_OF_THE_SCENE = vocabulary("day night")
_TRIPS = vocabulary("crossing trip move step journey voyage passage")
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
        if number > 1 and word.entry.can_be("S") and not _TRIPS.isdisjoint(word.entry.lemmas):
            return Chunk(words[start : at + 1], {"Measure": Measure("trips", number)}, True)
        if number == 1 and "vessel torch bridge bank" in thing and len(thing.words) < 3:
            return Chunk(words[start : at + len(thing.words)], thing.senses)
        if not (word.entry.can_be("AG") or word.key in ("one", "-", "way", "river")) or is_being(word.key):
            break
    return Chunk(words[start:end], {"Number": Measure("", number)}, True) if number.denominator > 1 else None


def settle_figures(sentences: Sequence[Sentence], chunked: Sequence[list[Chunk]]) -> None:
    """Decides which bare numbers are figures with the unit left out, and whose they may be."""
    for chunks in chunked:
        for at, chunk in enumerate(chunks):
            ends_phrase = at + 1 == len(chunks) or chunks[at + 1].key in _AFTER_FIGURES or "Measure" in chunks[at + 1]
            if not ends_phrase or having(chunks[max(0, at - 2) : at], "hold inboat"):
                chunk.senses.pop("Number", None)
    _supply_units(sentences, chunked)
    measured = any("Measure" in chunk for chunks in chunked for chunk in chunks)
    for chunks in chunked:
        _merge_descriptions(chunks)
        for at, chunk in enumerate(chunks):
            if not measured:
                chunk.senses.pop("Number", None)
            elif "Measure" in chunk:
                _name_the_measured(chunks, at)
                for comparative in (other for other in chunks[at + 1 : at + 2] if "slower faster More" in other):
                    comparative.senses, comparative.logical = {}, True  # "2 minutes longer"
                for earlier in takewhile(lambda other: "Number comma and" in other, reversed(chunks[:at])):
                    earlier.senses.pop("Who", None)  # "1, 2 and 5 minutes"


def _supply_units(sentences: Sequence[Sentence], chunked: Sequence[list[Chunk]]) -> None:
    """Under a heading such as "Times (in minutes):", bare figures are in that unit."""
    declared: str | None = None
    for sentence, chunks in zip(sentences, chunked, strict=True):
        declared = declared if sentence.in_list or len(chunks) < 6 else None
        for before, chunk in pairwise(chunks):
            noun = chunk.words[-1].entry.lemmas[0]
            if before.key in ("(", "in") and len(chunk.words) == 1 and noun in UNITS:
                declared = noun if UNITS[noun].dimension in _DIMENSIONS else None
            elif declared and isinstance(number := chunk.senses.get("Number"), Measure) and chunk.key[0].isdigit():
                chunk.senses = {"Measure": _in_unit(number.number, declared)}


def _merge_descriptions(chunks: list[Chunk]) -> None:
    """In "Ned, who has a bad knee, needs 10", the words between the commas are one chunk of filler."""
    commas = [at for at, chunk in enumerate(chunks) if "comma" in chunk and at]
    for start, end in reversed(list(pairwise(commas))):
        opener, *rest = chunks[start + 1 : end + 1]
        describes = "Who" in chunks[start - 1] and opener.key in ("who", "with", "being", "whose")
        before_figure = having(chunks[end + 1 : end + 6], "Measure Number")
        if describes and before_figure and "comma" in chunks[end] and not any(map(_may_matter, rest)):
            chunks[start : end + 1] = [
                Chunk([word for chunk in chunks[start : end + 1] for word in chunk.words], roles={"describes"})
            ]


def _may_matter(chunk: Chunk) -> bool:
    who = mention_of(chunk)
    people = who is not None and (is_person(who.noun) or who.kind == "name" or who.count is not None)
    return people or "Measure Number not may must only row cross with unknown" in chunk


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
