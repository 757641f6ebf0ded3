"""The small words around traits: quantifiers, nouns for the cast, auxiliaries, and those that may be passed over."""

from collections.abc import Iterator

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import AUXILIARIES, BE, COORDINATORS, DO, HAVE, NEGATIVE_ADVERBS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.constructions.links import Link
from cluework.nlp.grammar.constructions.quantifiers import (
    COUNTING_WORDS,
    QUANTIFIER_WORDS,
    Quantifier,
    Test,
    at_least,
    exactly,
)
from cluework.nlp.grammar.constructions.traits import TRAIT_WORDS, SameKind
from cluework.nlp.speech.cast.model import NAMED
from cluework.nlp.speech.speaking import says
from cluework.nlp.speech.terminals.wording import IDLE, SELF, SUPPOSING, Make, Patterns, Terminal, Wording
from cluework.nlp.text.words import has_a, has_key, is_a, is_plural, number_of, singular

small_words = Patterns()
_BEFORE_A_SIZE = vocabulary("the these those our us we you other remaining their his her my following above")
_FINITE = (BE | DO | HAVE | {"'s", "must"}) - vocabulary("be been being")
_OPENERS = COORDINATORS | vocabulary(", ; : that then if") | {""}
_GATHERED = "at|in|on|around the|this|our table|room|group|island|party|village|circle|fire|house|gathering"
_INSIDE = "in|inside|behind|within|under|on it|them?", "hidden|kept|located|found|placed|put", "full of", "filled with"
_AUXILIARY = (Link.IS, True)
_LIKE = "of|from|in|on|to? the same KIND? as?", "alike|identical", "like", "of one|a KIND"
_UNLIKE = "of|from|in|on|to? a|the|two? different|opposite KIND? from|than|to?", "unlike|opposites"

small_words.give(IDLE, "a|an|the|also|too|together|even|likewise|present|then|here|our", "one or ones")
small_words.give(IDLE, "habitual|compulsive|notorious|chronic|pathological|confirmed|consistent|complete|dirty|filthy")
small_words.give("nota", "no")
small_words.give("onlyof", "only")
small_words.give("eachother", "from|to? each other", "from|to? one another")
small_words.give("both", "both")
small_words.give("bracket", "(")
small_words.give("ornot", "or not")
small_words.give("whether", "whether|if")
small_words.give("iff", "just in case", "when and only when")
small_words.give("concession", "even if|when")
small_words.give("semi", "because|since")
small_words.give("among", "in")
small_words.give("of", "on")
small_words.give("cleft", "it", when=lambda it, _, end: has_key(it.words[end:], ("who", "that")))
small_words.give(IDLE, "always|just|sure", when=lambda it, start, _: it.key(start - 1) != "not")
small_words.give(IDLE, "either", when=lambda it, _, end: not it.key(end) and has_key(it.words, NEGATIVE_ADVERBS))
# With boxes, where a thing is comes to the same as what has it. With people, the place is only that of the scene.
small_words.give(IDLE, *_INSIDE, when=lambda it, *_: it.scene.cast.of_sort(True))
small_words.give(IDLE, _GATHERED, when=lambda it, *_: not it.scene.cast.of_sort(True))


def _of_the_whole(symbol: str) -> Make:
    return lambda wording, start, end: [Terminal(start, end, symbol, wording.whole)]


def _quantifier(test: Test) -> Make:
    def make(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
        words, key = wording.words[start:end], wording.key(start)
        number = next((number for word in words[::-1] if (number := number_of(word)) is not None), 1)
        size = 2 if key in ("both", "neither") else number if key == "all" and end == start + 2 else None
        whole = wording.counted_before(start, size)
        if end == start + 1 and number_of(words[0]) is not None:
            yield from _bare_number(wording, start, number)
        elif key != "neither" or wording.key(end) == "of" or not has_key(wording.words[end:], ("nor",)):
            yield Terminal(start, end, "Quantifier", Quantifier(test, whole, number, size))

    return make


def _bare_number(wording: Wording, at: int, number: int) -> Iterator[Terminal]:
    scene, whole = wording.scene, wording.counted_before(at, None)
    is_all = wording.key(at - 1) == "of" and any(map(is_plural, wording.words[at + 1 : at + 3]))
    if wording.key(at - 1) not in _BEFORE_A_SIZE and not is_all:
        is_a_floor = wording.context.loosely or (number == 1 and wording.key(at - 1) in SUPPOSING)
        yield Terminal(at, at + 1, "Quantifier", (at_least if is_a_floor else exactly)(number, whole))
    elif number > 1:
        sets = (whole, scene.rows_of(scene.speakers), scene.sort(False), scene.sort(True), scene.sayings)
        yield Terminal(at, at + 1, "Size", (number, next((s for s in sets if len(s.members) == number), whole)))


for _pattern, _symbol in (TRAIT_WORDS | COUNTING_WORDS).items():
    small_words.add(_pattern)(_of_the_whole(_symbol))
for _pattern, _test in QUANTIFIER_WORDS.items():
    small_words.add(_pattern)(_quantifier(_test))


@small_words.add("a|an")
def _indefinite(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
    """The narrator's "a thief lies" is said of every thief; a speaker's "a knave did it", of some knave."""
    yield Terminal(start, end, "A", at_least(1, wording.whole))
    if wording.context.speaker and wording.key(start - 1) in _OPENERS:
        yield Terminal(start, end, "Some", at_least(1, wording.whole))  # no Quantifier, which may lack its noun


@small_words.add("another", "the ORDINAL|last", NAMED)
def _one_more(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
    """In "one has a key, another a map, and the third is empty", nothing is said of box 3."""
    texts = " ".join(word.text.lower() for word in wording.words[start:end]).split()
    counts_off = not {"another", "second", "third", "fourth", "last"}.isdisjoint(texts)
    if counts_off and not wording.context.speaker and has_key(wording.words[:start], ("one",)):
        yield Terminal(start, end, "Counting off", exactly(1, wording.whole))


@small_words.add("one|ones|those|anyone|everyone|someone|party|parties", "one or ones")
def _pronoun_as_head(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
    if wording.key(start) != "someone" or wording.key(start - 1) in BE:
        yield Terminal(start, end, "Head", wording.whole)


def nouns(wording: Wording) -> Iterator[Terminal]:
    """Those for the cast or for their statements."""
    scene = wording.scene
    for at, word in enumerate(wording.words):
        is_saying = "SAYING" in wording.tokens[at].forms
        if rows := (wording.context.sayings or scene.sayings) if is_saying else scene.called(word):
            end = at + 1 + 2 * (wording.key(at + 1) == "you" and wording.key(at + 2) in ("meet", "met", "see"))
            end += is_saying and wording.key(end) in ("above", "below", "made") and not wording.context.speaker
            is_generic = wording.key(at - 1) in _OPENERS and not is_a(word, saying.PEOPLE | saying.SAYINGS)  # "twins"
            if is_generic and is_plural(word) and singular(word) not in scene.cast.nouns:
                continue
            symbols = ["Head", *["Rows"] * (is_plural(word) or word.key == "people"), *["Sayings"] * is_saying]
            yield from (Terminal(at, end, symbol, rows) for symbol in symbols)


@small_words.add("my|his|her|their|your")
def _whose_they_are(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
    """The narrator's "her children" are the cast, and "their statements" are all that were made."""
    after = wording.words[end : end + 2]
    are_all = any(is_plural(word) or word.key == "people" for word in after) and wording.key(start - 1) not in BE
    if not wording.context.speaker and (are_all or any(map(wording.scene.value_named, after))):
        yield Terminal(start, end, IDLE)


@small_words.add("either")
def _either_of(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
    if wording.key(end) == "of":
        yield Terminal(start, end, "Quantifier", at_least(1, wording.whole))


@small_words.add("above|following|below #? SAYING")
def _before_a_saying(wording: Wording, start: int, _end: int) -> Iterator[Terminal]:
    if not wording.context.speaker:
        yield Terminal(start, start + 1, IDLE)


@small_words.add("BE|DO|HAVE|must|to|can|could|will|would", "HOLD|belong|represent to?")
@small_words.add("HAVE|BE|seem|prove to be", "turn out to be")
def _verb(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
    scene, key, forms = wording.scene, wording.key(start), wording.tokens[start].forms
    if key in ("can", "could") and wording.key(end) != "not" and not has_key(wording.words, ("trusted",)):
        return
    if key in ("will", "would") and wording.context.speaker:
        return
    if "HOLD" in forms and key not in HAVE | {"having"} and not (scene.secret and not scene.secret.deed):
        return
    if key == "to" and not (wording.key(start - 1) in (SELF, "not") or says(wording.words, start - 1)):
        return
    if key.endswith("ing") and key != "being" and wording.key(start - 1) not in BE | {"not", "'s"}:
        yield Terminal(start, end, "with")  # "those belonging to the Fox clan"
        return
    yield Terminal(start, end, "Verb", _AUXILIARY)
    if has_a(wording.words[end : end + 1], saying.TELL):  # "had given one true statement"
        yield Terminal(start, end, IDLE)
    if not start or wording.key(start - 1) == NAMED:
        yield Terminal(start, end, "Inverted", _AUXILIARY)
    follows_another = has_key(wording.words[:start], AUXILIARIES | {"to", "deny", "denies", "denied", "of"})
    if follows_another and (key not in _FINITE or key == "have") and not wording.words[start].entry.can_be("Z"):
        yield Terminal(start, end, IDLE)


@small_words.add("SAY")
def _utters(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
    if is_a(wording.words[start], saying.TELL):
        yield Terminal(start, end, "Utters", wording.scene.tally)


@small_words.add(*_LIKE, *_UNLIKE, "differ from?")
def _likeness(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
    if wording.key(start) == "like" and not has_key(wording.words[:start], BE) and start:
        return  # "I like Bo"
    alike = not any(word.key.startswith(("differ", "opposite", "unlike")) for word in wording.words[start:end])
    yield Terminal(start, end, "Comparison", SameKind(wording.scene.kinds, alike))


@small_words.add("who|which|what|whose|where", "how many", "in|behind|inside|from|through|under|beneath|to which")
def _question_word(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
    yield Terminal(start, end, "who") if start else Terminal(start, end, "Wh", wording.whole)
