"""Cut the sentences of a crossing into chunks, and tell travellers from the nouns of the story."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import takewhile

from cluework.nlp.english.closed_class import FUNCTION_WORDS
from cluework.nlp.english.lexicon import entry, vocabulary
from cluework.nlp.english.units import UNITS
from cluework.nlp.plans.chunks import Chunk, cut, having
from cluework.nlp.plans.crossings.cast import Measure
from cluework.nlp.plans.crossings.figures import figure_chunk, settle_figures
from cluework.nlp.plans.crossings.language import CROSSINGS
from cluework.nlp.plans.crossings.mention import CONTAINERS, Mention, is_being, is_person, is_unclassed, mention_of
from cluework.nlp.plans.crossings.noun_phrases import Scanner, Usage
from cluework.nlp.text.document import Document
from cluework.nlp.text.quantities import Form, Quantity
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word

_SCENERY = vocabulary("place building town country period body room")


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
    if (
        is_bare and times_met == 1 and at and chunks[at - 1].words[-1].key in ("by", "of", "from")
    ):  # "full of crocodiles"
        return False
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
