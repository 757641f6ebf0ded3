"""The noun phrases of a clue that may name a value, each with the frame that it fills."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cluework.nlp.english.closed_class import (
    AGENT_NOUNS,
    ARTICLES,
    AUXILIARIES,
    BE,
    FUNCTION_WORDS,
    POSSESSIVES,
    PREPOSITIONS,
    RELATIVES,
    SLOT_NOUNS,
    TITLES,
)
from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.english.open_class import KIN_NOUNS, NEGATIVE_VERBS
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.text.logic import find_logic
from cluework.nlp.text.quantities import Form, Quantity
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import FILLER, Word, key_at
from cluework.nlp.text.verbs import Use, find_verbs

_JOINING = vocabulary("and but or nor comma semi neither either then if unless onlyif iff")
_ALTERNATING = vocabulary("or nor either neither")
_WITHIN_A_ROW = vocabulary("not no open close Extreme Region both someone every Side exactly Won") | {""}
_MEASURING = vocabulary("Direction Comparative apart between Times AsMuch others other separates")
_BEFORE_A_PLACE = SLOT_NOUNS | vocabulary("or and nor , . # numbered at in the")
_BEFORE_A_BOUND = vocabulary("than over under least most of")
_AFTER_A_DEED = vocabulary(". , ; ? and but or nor")
_LIGHT_VERBS = vocabulary(
    "live sit stand stay go come get take make give own keep like love buy bring wear choose pick order drink eat play"
    " use work finish arrive leave say see win lose pay belong happen start prefer want"
)
_FINITE = (Use.FINITE, Use.MAYBE_FINITE)
DEED = "@deed"
_NARROWING = vocabulary("who that which whose with from where in")


@dataclass(eq=False)
class Phrase:
    words: Sequence[Word]
    sentence: Sentence
    part: int  # phrases in one part of a sentence speak of one row
    verb: str = ""  # whose object it is; for "Milk is drunk", too
    preposition: str = ""
    article: str = ""  # "'s" for any possessive
    quantity: Quantity | None = None
    alternative: bool = False  # it follows "or" or "nor"
    of_subject: bool = False  # its part of the sentence goes on about the subject of the first
    acts: bool = False  # an active verb follows it
    owns: bool = False  # "Ann's"
    narrowed: bool = False  # "the dog that ...", "the dog with ..."
    introduced: bool = False  # it is from the story, and may be a value that no clue names
    head_of_value: bool = False  # the mittens of "orange mittens"
    known: int = 0  # how many listed values its sentence names
    beside_known: bool = False  # a listed value is in the same noun phrase

    @property
    def cased(self) -> bool:
        return any(word.capital for word in self.sentence.words)


def _lemma(verb: Word) -> str:
    lemmas = verb.entry.lemmas
    if verb.key in BE or verb.key == "'s":
        return "be"
    return "do" if verb.key == "does" else lemmas[-2] if len(lemmas) > 1 else verb.key


class _Clue:
    def __init__(self, sentence: Sentence, known: Sequence[Found]) -> None:
        self.sentence, self.words = sentence, sentence.words
        words = self.words
        self.known = len({one[:2] for one in known})
        self.named = places_of(known)
        terms = [
            (start, end, term.symbol)
            for start, end, term in find_logic(words, self.named)
            if end > start + 1 or not (term == FILLER or (start and words[start].capital))
        ]
        self.logical = {at for start, end, _ in terms for at in range(start, end)}
        self.breaks = {start: symbol for start, _, symbol in terms if symbol not in _WITHIN_A_ROW}
        self.measuring = {start for start, _, symbol in terms if symbol in _MEASURING}
        self.uses = find_verbs(words, self.named)
        self.counted = {q.start: q for q in sentence.quantities if self._is_quantity(q)}
        inside = {at for quantity in self.counted.values() for at in range(quantity.start, quantity.end)}
        busy = self.named | self.logical | inside
        self.free = [at not in busy and not self.uses[at].value and self._is_content(at) for at in range(len(words))]

    def key(self, at: int) -> str:
        return key_at(self.words, at)

    def is_free(self, at: int) -> bool:
        return at < len(self.words) and self.free[at]

    def _is_quantity(self, quantity: Quantity) -> bool:
        if self.key(quantity.end) == "-" and quantity.form is Form.NUMBER and not quantity.unit:
            return quantity.noun in ("", "year")  # unlike "ten-pin bowling"
        if quantity.vague and quantity.form is Form.NUMBER:
            return bool(self.measuring)
        return not quantity.vague or quantity.form is Form.CLOCK or self.key(quantity.start - 1) in ("in", "on")

    def _is_content(self, at: int) -> bool:
        word = self.words[at]
        if word.key in ("a", "will", "may") and word.capital:
            following = self.words[at + 1] if at + 1 < len(self.words) else word
            acts = following.key in AUXILIARIES or (following.entry.can_be("ZD") and not following.entry.can_be("NA"))
            return bool(at) or acts or not following.wordlike or following.key == "and"
        if not word.wordlike or word.key in FUNCTION_WORDS or word.key in ("before", "after"):
            return False
        if not at and word.entry.can_be("G") and self.key(1) in PREPOSITIONS | ARTICLES and "," in self.sentence.keys:
            return False  # "Looking from the road, ..."
        if not at and first_name_gender(word.key) and self.key(1) in AUXILIARIES:
            return True  # Drew, in a text without capitals
        if word.entry.known and not word.capital and not word.entry.can_be("NSAGP"):
            return False
        adverb = (
            word.entry.can_be("R") and not word.capital and (word.key.endswith("ly") or not word.entry.can_be("NSA"))
        )
        return not adverb and not NEGATIVE_VERBS.intersection(word.entry.lemmas)

    def is_main_verb(self, at: int) -> bool:
        if self.uses[at] not in _FINITE or any(
            symbol in _JOINING for place, symbol in self.breaks.items() if place < at
        ):
            return False
        finite = [place for place in range(at + 1) if self.uses[place] in _FINITE]
        return [place for place in finite if self.key(place - 1) not in RELATIVES] == [at]

    def is_deed(self, at: int) -> bool:
        """A verb with nothing after it may be the value: "the one who snores", "does not yodel"."""
        word = self.words[at]
        if (
            not self.uses[at].value
            or word.key in FUNCTION_WORDS
            or at in self.logical
            or (word.entry.can_be("P") and self.key(at - 1) in BE)
        ):
            return False
        ends = at + 1 == len(self.words) or self.key(at + 1) in _AFTER_A_DEED or self.uses[at + 1] is Use.FINITE
        return ends and self.key(at - 1) != "to" and not _LIGHT_VERBS.intersection(word.entry.lemmas)

    def is_value(self, quantity: Quantity) -> bool:
        """Unlike an amount, a count of rows or a place."""
        if quantity.form is not Form.NUMBER:
            return quantity.form is not Form.ORDINAL
        before, after = self.key(quantity.start - 1), self.key(quantity.end)
        if (
            quantity.vague
            or before in _BEFORE_A_BOUND
            or self.measuring.intersection(range(quantity.end, quantity.end + 3))
        ):
            return False
        if quantity.unit or quantity.number > 9:
            return True
        is_worn = before == "number" and quantity.start > 1 and "wear" in self.words[quantity.start - 2].entry.lemmas
        counts_rows = not before or after == "of" or self.key(quantity.start) == "one"
        return is_worn or not (before in _BEFORE_A_PLACE or counts_rows)

    def _joins_on(self, start: int, at: int) -> bool:
        """Whether a mark or a small word belongs inside a name: "C/C+", "Mr. T", "the Fox and Hounds sign"."""
        words, key = self.words, self.key(at)
        before, goes_on = words[at - 1], self.is_free(at + 1)
        if key == ".":
            return goes_on and (before.key in TITLES or before.key in ("mt", "st") or len(before.key) == 1)
        if not words[at].wordlike and not words[at].spaced and key not in ',;:()?!"':
            ends_word = at + 1 == len(words) or words[at + 1].spaced or self.key(at + 1) in "?.,"
            return key in "+#" or (key in "-'" and before.capital and ends_word) or (goes_on and not ends_word)
        if not (goes_on and words[at + 1].capital and before.capital):
            return key.isdigit() and before.capital and before.key not in SLOT_NOUNS and at not in self.logical
        if key == "of":
            return at == start + 1 and self.key(start - 1) == "the" and not first_name_gender(self.key(at + 1))
        shares_noun = self.key(start - 1) == "the" and self.is_free(at + 2) and not words[at + 2].capital
        return key == "&" or (key == "and" and shares_noun)

    def end_of_run(self, start: int) -> int:
        words, at = self.words, start + 1
        while at < len(words):
            starts_name = words[at].capital and words[at].spaced and words[at - 1].text[0].islower()
            fits = not starts_name or words[at - 1].key in ("and", "of")
            if not (fits if self.free[at] else self._joins_on(start, at)):
                break
            at += 1
        return at

    def phrase(self, start: int, end: int, reach: int, part: int) -> Phrase:
        """`reach` is where the search for its verb stops."""
        phrase = Phrase(self.words[start:end], self.sentence, part, known=self.known)
        for at in range(start - 1, reach - 1, -1):
            if at in self.logical:
                continue
            key = self.key(at)
            if self.uses[at].value:
                phrase.verb = _lemma(self.words[at])
                break
            if (key in ARTICLES or key in POSSESSIVES or key == "'s") and not phrase.preposition:
                phrase.article = phrase.article or (key if key in ARTICLES else "'s")
            elif key in PREPOSITIONS and not phrase.preposition:
                phrase.preposition = key
            if key in ("who", "whose", "that", "which", "'s") or (
                key in ARTICLES and phrase.preposition not in ("", "of")
            ):
                break
        verbs = [at for at in range(end, min(end + 3, len(self.words))) if self.uses[at].value]
        if verbs and verbs[0] == end and not phrase.verb and not phrase.preposition:
            last = self.words[verbs[-1]]
            passive = len(verbs) > 1 and self.key(end) in ("is", "was", "are", "were") and last.entry.can_be("P")
            phrase.acts, phrase.verb = not passive, _lemma(last) if passive else ""
        phrase.owns = self.key(end) == "'s"
        phrase.narrowed = self.key(end) in _NARROWING and phrase.article == "the"
        phrase.beside_known = start - 1 in self.named or (end in self.named and not self.words[start].capital)
        return phrase


def phrases_of(sentence: Sentence, known: Sequence[Found]) -> Iterator[Phrase]:
    """`known` are the mentions of listed values, which are passed over."""
    clue = _Clue(sentence, known)
    part = reach = at = 0
    joiner, of_subject = "", True
    while at < len(clue.words):
        if at in clue.breaks:
            joiner, part = clue.breaks[at], part + 1
            has_verb = joiner in _JOINING and any(use is not Use.NONE for use in clue.uses[at + 1 : at + 2])
            shares_verb = joiner in _ALTERNATING and any(use.value for use in clue.uses[reach:at])
            of_subject = has_verb or (of_subject and shares_verb)
            reach = reach if joiner in _JOINING and shares_verb and not has_verb else at
        elif part and clue.is_main_verb(at):
            part, reach, of_subject = 0, at, True  # "The one beside the vet drinks tea" is back at its subject.
        start, quantity = at, clue.counted.get(at)
        if quantity and at not in clue.named and at not in clue.logical and clue.is_value(quantity):
            at = quantity.end
        elif clue.free[at]:
            quantity, at = None, clue.end_of_run(at)
        else:
            if clue.is_deed(at):
                yield Phrase(clue.words[at : at + 1], sentence, part, DEED, of_subject=of_subject)
            at += 1
            continue
        phrase = clue.phrase(start, at, reach, part)
        phrase.quantity, phrase.alternative, phrase.of_subject = quantity, joiner in ("or", "nor"), of_subject
        last = clue.words[at - 1].entry.lemmas[0]
        relates = (last in KIN_NOUNS and clue.key(at) in ("of", "with", "to")) or (
            last in AGENT_NOUNS and clue.key(at) == "of"
        )
        relates = relates or (
            clue.key(start - 1) == "whose"
            and clue.key(at) in ("is", "was")
            and clue.words[start].entry.can_be("N")
            and not clue.words[start].entry.classes & {"animal", "vehicle"}
        )
        only_title = clue.key(start) in TITLES and (at in clue.named or at + 1 in clue.named)
        if not relates and not only_title:
            yield phrase
