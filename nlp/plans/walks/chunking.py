"""Cut the sentences of a walk into chunks, and settle the senses that hang on a chunk's neighbours."""

from collections.abc import Sequence, Set
from fractions import Fraction
from itertools import takewhile

from cluework.nlp.english.closed_class import AUXILIARIES, FUNCTION_WORDS, OBJECT_PRONOUNS, POSSESSIVES
from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.english.units import CURRENCY_SIGNS, UNITS
from cluework.nlp.plans.chunks import Chunk, cut, having, keys_of
from cluework.nlp.plans.construction import Construction, Language, Words
from cluework.nlp.plans.walks import bans, closures, effects, ends, places, size
from cluework.nlp.plans.walks.effects import MONEY
from cluework.nlp.plans.walks.ends import WALKERS
from cluework.nlp.text.document import Document
from cluework.nlp.text.quantities import Form, Quantity
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word

# Idioms whose words only look logical, and phrases that carry logic which no rule reads.
_OTHER_WORDS: Words = {
    "aside": "first|second digit|number|index|coordinate, two digit, four|4 compass|cardinal? direction, town|city"
    "|shopping|community|sports centre|center, all right, right away|now, one at a time, one way or another, walk|go"
    "|run|drive|ride|travel|pass down|up the|a|any same?, top up, the right amount|route|path|number, one|each|every"
    "|per|a of the? four|4 direction, one per block|step|move, one intersection|junction|corner|cell|square to the|an"
    "|a? next|another|adjacent|neighbouring|neighboring, the next one, shortest one, which one, find one, such one",
    "unknown!": "as soon as, the|outer edge|perimeter|border|boundary of, have some, away from, almost|nearly"
    "|immediately, pair of, same direction, =missing|triangular|circular|hexagonal, just walk|use|come, per row|column,"
    " on|to|round|around the edge|perimeter|border|boundary,"
    " via|detour|reset|=squared|swap|backtrack|teleport|wrap|prime"
    "|=cheapest|=richest|negate|=last|instead|respectively, one way, u turn, double back, run out, an even, be even,"
    " even number, turn =left|right, change direction, each|every turn, use all four|4? direction, all your|his|her"
    "|its|their, everything, =most money|coin|point|cash, =largest|=highest|=greatest",
}
WALKS = Language(
    size.rules, places.rules, effects.rules, ends.rules, bans.rules, closures.rules, Construction(_OTHER_WORDS)
)
_STEPS = vocabulary("one move step")
_BEFORE_OBJECT = POSSESSIVES | vocabulary("the exactly precisely")
_WITHIN, _SHOWING = vocabulary("in on"), vocabulary("at on showing reading")
_ENTERING = ("enter", "come in", "comes in", "came in", "coming in")
_MEASURES = "Unit Line street move"


def chunk_walk(document: Document) -> list[list[Chunk]]:
    """The chunks of each sentence."""
    quantities = [quantity for sentence in document.sentences for quantity in sentence.quantities]
    money = {*MONEY.split("|"), *(one.noun for one in quantities if one.noun and one.form is Form.NUMBER)}
    # Cents are the unit, unless dollars or pounds are spoken of too.
    in_notes = any(q.noun == "pound" or q.unit == UNITS["$"] for q in quantities)
    chunked = [_chunks(sentence, in_notes) for sentence in document.sentences]
    by_compass = len({chunk.senses["Dir"] for chunks in chunked for chunk in chunks if "Dir" in chunk}) > 2
    for chunks in chunked:
        document.request.deadline.check()
        for at, chunk in enumerate(chunks):
            if "Turn" in chunk:
                _take_as_direction(chunks, at, by_compass)
        for at in range(len(chunks)):
            _refine(chunks, at, money)
    _mark_walker_and_money(chunked, money)
    return chunked


def _mark_walker_and_money(chunked: Sequence[Sequence[Chunk]], money: Set[str]) -> None:
    """The walker is the first name or being in the text, or in a sentence that sets out."""
    walkers: set[str] = set()
    for chunks in (chunks for number, chunks in enumerate(chunked) if not number or having(chunks, "start")):
        lead = takewhile(lambda chunk: "start map Count" not in chunk, chunks)
        walkers |= {chunk.key for chunk in lead if not chunk.senses and _may_walk(chunk.words[0])}
    for chunks in chunked:
        for counted, link, noun in zip(chunks, chunks[1:], chunks[2:], strict=False):
            # "1 unit of energy", "3 in tips", "4 gold pieces"
            is_stuff = link.key == "of" and counted.lemmas & money and not counted.senses
            is_form = noun.words[0].entry.can_be("S") and "period" not in noun.words[0].entry.classes
            is_form = is_form and "Sum" in counted and bool(link.key == "in" or link.lemmas & money)
            if not noun.senses and (is_stuff or is_form):
                money = money | (noun.lemmas - FUNCTION_WORDS)
    for chunk in (chunk for chunks in chunked for chunk in chunks):
        if chunk.key in walkers:
            chunk.roles.add("walker")
        if chunk.lemmas & money and "Unit Line street" not in chunk:
            chunk.roles.add("money")


def _may_walk(word: Word) -> bool:
    is_being = not word.entry.classes.isdisjoint(("person", "animal", "vehicle", "device", "relative"))
    return word.key not in FUNCTION_WORDS and bool(is_being or first_name_gender(word.key) or not word.entry.known)


def _chunks(sentence: Sentence, in_notes: bool) -> list[Chunk]:
    words = sentence.words
    # The "a $" of "a $5 toll" is no dollar.
    quantities = {q.start: q for q in sentence.quantities if not (q.vague and words[q.end - 1].key in CURRENCY_SIGNS)}

    def chunk_at(at: int) -> Chunk:
        chunk = _label(words, at) or WALKS.chunk_at(words, at)
        if (quantity := quantities.get(at)) and (not chunk.senses or quantity.end - at > len(chunk.words)):
            chunk = _number(words, quantity, in_notes)
        chunk.logical |= chunk.key[0].isdigit()
        return chunk

    return cut(words, chunk_at)


def _label(words: Sequence[Word], at: int) -> Chunk | None:
    """P23, P(2,3) or (2, 3)."""
    keys = [word.key for word in words[at : at + 6]] + [""] * 6
    lettered = keys[0] == "p"
    if lettered and len(keys[1]) == 2 and keys[1].isdecimal() and not words[at + 1].spaced:
        return Chunk(words[at : at + 2], {"Label": (int(keys[1][0]), int(keys[1][1]))}, True)
    opener, first, comma, second, closer = keys[lettered : lettered + 5]
    if (opener, comma, closer) == ("(", ",", ")") and all(n.isdecimal() and len(n) < 4 for n in (first, second)):
        return Chunk(words[at : at + 5 + lettered], {"Label" if lettered else "Pair": (int(first), int(second))}, True)
    return None


def _number(words: Sequence[Word], quantity: Quantity, in_notes: bool) -> Chunk:
    chunk, number = Chunk(words[quantity.start : quantity.end], logical=True), quantity.total
    dimension = quantity.unit.dimension if quantity.unit else ""
    if quantity.form is Form.ORDINAL:
        chunk.senses["Ordinal"] = int(number)
    elif quantity.form is not Form.NUMBER or (quantity.vague and dimension != "money"):
        chunk.logical = not quantity.vague
    elif dimension == "duration":
        pass  # Time is no amount that is held.
    elif dimension == "share":
        chunk.senses["Share"] = number / 100
    elif 0 < number < 1 and not dimension and not quantity.noun and "." not in chunk.text:
        chunk.senses |= {"Share": number, "Factor": number}
    else:
        if quantity.unit and dimension == "money" and in_notes:
            number *= quantity.unit.size
        chunk.senses["Sum"] = number
        if number < 0:
            chunk.senses["Debit"] = number
        elif not dimension:
            chunk.senses["Factor"] = number
            if number.denominator == 1:
                chunk.senses["Count"] = int(number)
    return chunk


def _take_as_direction(chunks: Sequence[Chunk], at: int, by_compass: bool) -> None:
    """Up, down, left and right are everyday words too, and directions only where the compass is not used."""
    chunk, before = chunks[at], chunks[max(0, at - 2) : at]
    if chunk.key == "left" and having(before, "Sum") and not having(before, "comma and stop"):
        chunk.senses["remaining"] = True
    chunk.senses["Side"] = chunk.senses["Turn"]
    if not by_compass:
        chunk.senses["Dir"], chunk.logical = chunk.senses["Turn"], "remaining" not in chunk
    chunk.senses.pop("keep", None)


def _refine(chunks: Sequence[Chunk], at: int, money: set[str]) -> None:
    """Senses that hang on a chunk's neighbours."""
    chunk = chunks[at]
    before, after = (chunks[index] if 0 <= index < len(chunks) else None for index in (at - 1, at + 1))
    is_measure = after is not None and _MEASURES in after and not after.key.endswith("ing")
    is_money = after is not None and not is_measure and bool(money & after.lemmas)
    if is_money and chunk.text.lower() in ("a", "an", "another", "no"):
        chunk.senses["Sum"] = Fraction(chunk.key != "no")
    if "Sum" in chunk and before:
        _refine_number(chunk, before, is_money)
    is_operand = at > 1 and "Sign times over multiply divide" in chunks[at - 1] and "Count" not in chunks[at - 2]
    if "Count" in chunk and is_measure and not is_operand:
        chunk.senses = {symbol: chunk.senses[symbol] for symbol in ("Count", "Index") if symbol in chunk}
        chunk.logical = chunk.senses["Count"] != 1
    if chunk.key.startswith("leav") and "start" in chunk and _leaves_at_the_end(chunks, at):
        chunk.senses = {"goal": True}
    if "Dir" in chunk and _follows_direction(chunks[:at]):
        chunk.senses["Also"] = chunk.senses["Dir"]
    if "Transfer" in chunk:
        _settle_transfer(chunks, at)
    if chunk.key == "to" and after and "move start goal gain lose keep back" in after and "Corner" not in after:
        chunk.senses.pop("to", None)  # of an infinitive


def _leaves_at_the_end(chunks: Sequence[Chunk], at: int) -> bool:
    """One leaves what was entered, and a route leaves the score at 20: neither is a setting out."""
    if any(chunk.text.lower().startswith(_ENTERING) for chunk in chunks[:at]):
        return True
    rest = [chunk for chunk in chunks[at + 1 : at + 8] if chunk.key not in _BEFORE_OBJECT]
    if len(rest) > 1 and rest[0].key in ("by", "through") and "Corner" in rest[1]:
        return True
    if len(rest) < 3:
        return False
    left, link, figure = rest[:3]
    if "Sum" in left:
        return link.key in _WITHIN or (not link.senses and figure.key in _WITHIN)
    if left.key in OBJECT_PRONOUNS:
        return link.key in ("holding", "carrying")
    of_money = not left.senses and left.key in MONEY.split("|")
    return "Sum" in figure and (link.key in _SHOWING or (of_money and link.key == "with"))


def _follows_direction(before: Sequence[Chunk]) -> bool:
    """Whether nothing is said between this direction and the last, as in "east, or a block west"."""
    for chunk in reversed(before):
        if chunk.logical or not (chunk.key in FUNCTION_WORDS or "comma over Unit move Count" in chunk):
            return "Dir" in chunk
    return False


def _refine_number(chunk: Chunk, before: Chunk, is_money: bool) -> None:
    is_adjective = not before.senses and before.words[0].entry.can_be("AT")
    described = is_adjective or "Corner" in before or before.key in ("a", "this")
    if chunk.key == "one" and len(chunk.words) == 1 and described and not is_money and before.key != "exactly":
        chunk.senses, chunk.logical = {}, False  # "a hard one"
    elif "Line" in before and "Count" in chunk:
        chunk.senses = {"Count": chunk.senses["Count"], "Index": chunk.senses["Count"]}
    elif before.key == "to":
        chunk.senses["Total"] = chunk.senses.pop("Sum")
    elif "and comma but by stop colon since Dir" in before:
        chunk.senses["Bare"] = chunk.senses["Sum"]


def _settle_transfer(chunks: Sequence[Chunk], at: int) -> None:
    """Who pays? "A block east pays 2" is a gain, and "going east, she pays 2" a loss."""
    chunk, following = chunks[at], chunks[at + 1 : at + 7]
    earlier = [other for other in chunks[:at] if other.key not in AUXILIARIES and "must Unit Part" not in other]
    subject = earlier[-1] if earlier else None
    inflected = chunk.key.endswith("s") or (at > 0 and chunks[at - 1].key in ("will", "would"))
    by_street = inflected and subject is not None and ("Dir bracket" in subject or subject.key in _STEPS)
    chunk.senses.pop("gain", None)
    if chunk.senses["Transfer"] == "take":
        is_robbed = keys_of(following[:4]) & {"from", "away", "off"} and not (subject and subject.key in WALKERS)
        sense = "lose" if (by_street or is_robbed) and following and "Sum Share" in following[0] else None
    elif by_street or (chunk.key == "gives" and subject is not None and "colon" in subject):
        sense = "gain"
    else:
        to_nobody = bool(following) and (following[0].logical or following[0].key in FUNCTION_WORDS)
        impersonal = inflected and (subject is None or "colon and" in subject or subject.key == "it")
        walker = any(other.key in WALKERS or other.words[0].capital for other in earlier if "Dir" not in other)
        sense = "lose" if to_nobody and (walker or not impersonal) else None
    if sense:
        chunk.senses[sense] = True
