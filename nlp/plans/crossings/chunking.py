"""Cut the sentences of a crossing into chunks: travellers, figures, known phrases, and the words of the story."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import takewhile

from cluework.nlp.english.closed_class import FUNCTION_WORDS
from cluework.nlp.english.lexicon import entry, first_name_gender, vocabulary
from cluework.nlp.english.units import UNITS
from cluework.nlp.plans.chunks import Chunk, cut, having
from cluework.nlp.plans.crossings.cast import Measure
from cluework.nlp.plans.crossings.language import CROSSINGS
from cluework.nlp.plans.crossings.mention import CONTAINERS, Mention, is_being, is_person, is_unclassed, mention_of
from cluework.nlp.plans.crossings.noun_phrases import Scanner, Usage
from cluework.nlp.plans.crossings.scene import TRIPS
from cluework.nlp.text.document import Document
from cluework.nlp.text.quantities import Form, Quantity
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word

_SCENERY = vocabulary("place building town country period body room")
_DIMENSIONS = ("duration", "weight")
_UNIT_NAMES = {"min": "minute", "sec": "second", "hr": "hour", "lbs": "lb"}
_OF_THE_SCENE = vocabulary("day night")
_AFTER_FIGURES = vocabulary(", . ; ) & and or to for respectively each")
_TAKES = vocabulary(": - – = ( takes needs requires weighs in")


def chunk_crossing(document: Document) -> list[list[Chunk]]:
    """The chunks of each sentence."""
    usage, chunked = Usage(document.sentences), []
    for sentence in document.sentences:
        document.request.deadline.check()
        chunked.append(_chunks(sentence, Scanner(sentence, usage)))
    settle_figures(chunked)
    mentions = [(some, at, who) for some in chunked for at, one in enumerate(some) if (who := mention_of(one))]
    met = Counter(who.noun for _, _, who in mentions)
    travellers = [who for chunks, at, who in mentions if who.specific and _may_travel(who, chunks, at, met[who.noun])]
    travelling = {noun for who in travellers for noun in (who.noun, *who.aliases)}
    for chunks, at, who in mentions:
        if who.kind == "noun" and who.specific and who.noun not in travelling:
            _demote(chunks[at], who)
    return chunked


def _chunks(sentence: Sentence, scanner: Scanner) -> list[Chunk]:
    quantities = {quantity.start: quantity for quantity in sentence.quantities}
    return cut(sentence.words, lambda at: _chunk_at(sentence.words, at, quantities.get(at), scanner))


def _chunk_at(words: Sequence[Word], at: int, quantity: Quantity | None, scanner: Scanner) -> Chunk:
    chunk = CROSSINGS.chunk_at(words, at)
    if len(chunk.words) > 1 and not (quantity and quantity.end > at + len(chunk.words)):
        return chunk
    if quantity and (figure := figure_chunk(words, quantity)):
        return figure
    if chunk.key in ("the", "a") and at + 1 < len(words) and len(CROSSINGS.chunk_at(words, at + 1).words) > 1:
        return chunk  # only the article to a phrase, as in "the same side"
    if (not chunk.senses or "each" in chunk or scanner.is_name(at)) and (found := scanner.scan(at)):
        return _mention(words[at : max(found[1], at + 1)], found[0])
    if quantity and not quantity.vague and quantity.form not in (Form.MONTH, Form.WEEKDAY):
        return Chunk(words[at : quantity.end], logical=True)
    if "slower faster" in chunk:
        noun, end = scanner.scan(at + 1) or (None, 0)
        if noun and end == at + 2 and noun.kind == "noun" and (noun.count or 1) == 1:  # "the slower walker"
            chunk.words = words[at:end]
        chunk.senses["Who"] = Mention("", chunk.key, "unnamed", modifiers=frozenset({chunk.key}))
    elif chunk.key not in FUNCTION_WORDS and words[at].entry.can_be("VZGDP") and {*chunk.senses} <= {"hold", "scene"}:
        chunk.senses["deed"] = True
    return chunk


def _mention(words: Sequence[Word], who: Mention) -> Chunk:
    chunk = Chunk(words, {"Who": who}, logical=not who.pronoun and not (who.general and who.count is None))
    if not who.noun and who.count is not None and not who.part and not who.definite:
        chunk.senses["Number"] = Measure("", Fraction(who.count))
    if words[0].key == "both" and who.plural and who.count is None:
        chunk.senses["Both"] = replace(who, count=2, whole=False)
    return chunk


def _may_travel(who: Mention, chunks: Sequence[Chunk], at: int, times_met: int) -> bool:
    """People, animals and food do; so may whatever else is counted, listed, weighed, or in a danger."""
    known, is_bare = entry(who.noun), who.plural and not (who.count or who.definite or who.whole)
    if is_bare and times_met == 1 and at and chunks[at - 1].words[-1].key in ("by", "of", "from"):
        return False  # "full of crocodiles"
    if who.kind == "name" or is_person(who.noun) or who.aliases & CONTAINERS:
        return True
    if is_being(who.noun) and not (is_unclassed(who.noun) and known.known):
        return True
    if known.classes & _SCENERY:
        return False
    around = (chunks[max(0, at - 20) : at][::-1], chunks[at + 1 : at + 20])
    sides = [[chunk for chunk in side if chunk.key not in ("will", "would", "be")] for side in around]
    telling = "harm Compare More alone weigh" + " Measure" * (who.definite or not who.article)
    lists = (takewhile(lambda chunk: "Who comma and or" in chunk, side) for side in sides)
    is_listed = sum("Who" in chunk for fellows in lists for chunk in fellows) > 1
    return (who.count or 0) > 1 or is_listed or any(having(side[:1], telling) for side in sides)


def _demote(chunk: Chunk, who: Mention) -> None:
    """A noun phrase that names no traveller is filler, unless it counts something."""
    if who.count and (who.part or who.other) and who.noun not in UNITS:  # "one of his wares"
        chunk.senses["Who"] = replace(who, noun="item")
    else:
        chunk.senses, chunk.logical = {}, (who.count or 1) > 1 or (who.noun in UNITS and who.other)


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
