"""Every stretch of a sentence that could name a value."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from cluework.nlp.english.closed_class import AUXILIARIES, FUNCTION_WORDS, QUESTION_WORDS, SLOT_NOUNS, TITLES
from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.english.units import UNITS
from cluework.nlp.setting.induction.tagging import LISTED, NAME, NOMINAL, NUMBER, VERB, Frame, Tagged, singular
from cluework.nlp.setting.naming import CATEGORY_NOUNS
from cluework.nlp.setting.scene import company_of
from cluework.nlp.text.quantities import Form, Quantity
from cluework.nlp.text.tokens import Word
from cluework.nlp.text.verbs import Use

_INSIDE_NAMES = vocabulary("of the and & 's in a de la van von")
_SINGLING_OUT = vocabulary("one another other else including include includes among ( joined")
_ASKING = QUESTION_WORDS | {"why", "whether"}
_SHORTENED = TITLES | vocabulary("mt st")
_PARTING_MARKS = frozenset(',;:()[]?!"—–') | {"--", "...", "'s"}
_MOST_WORDS = 4
_MOST_TOKENS = 9

Places = Mapping[int, tuple[int, int, int]]  # by a word's offset: its series, and the offsets at which its item lies


@dataclass(eq=False)
class Span:
    tagged: Tagged
    start: int
    end: int
    quantity: Quantity | None = None
    series: int | None = None  # of the enumeration that it stands in
    is_item: bool = False  # it is the whole of one item of that enumeration
    cost: float = 0.0  # the log odds against its naming a value
    words: list[Word] = field(init=False)
    keys: tuple[str, ...] = field(init=False)  # what its other occurrences share

    def __post_init__(self) -> None:
        self.words = self.tagged.words[self.start : self.end]
        self.keys = tuple(singular(word) for word in self.words if word.wordlike)

    @cached_property
    def frame(self) -> Frame:
        return self.tagged.frame(self.start, self.end)

    @property
    def head(self) -> str:
        return self.quantity.noun if self.quantity else self.tagged.head(self.end)

    @property
    def modifier(self) -> str:
        return self.tagged.modifier(self.start)

    @property
    def title(self) -> str:
        """The one that it opens with or follows."""
        return next((key for key in (self.modifier, *self.keys[:-1][:1]) if key in self.tagged.titles), "")

    @property
    def is_introduced(self) -> bool:
        """Whether the story singles it out as one of several: "(one was a thimble)", "Ann and three friends"."""
        sentence = self.tagged.sentence
        if self.series is not None or not _SINGLING_OUT.isdisjoint(sentence.keys[max(0, self.start - 8) : self.start]):
            return True
        return any(0 < q.start - self.end < 5 * company_of(sentence, q) for q in sentence.quantities)

    @property
    def is_cut(self) -> bool:
        """Whether it is part of something that is written as one word, other than "tea-drinker"."""
        words, end = self.tagged.words, self.end
        before, after = words[max(0, self.start - 1)], words[end : end + 2]
        is_tail = self.start > 0 and before.key in "-/+&" and not before.spaced and not words[self.start].spaced
        goes_on = len(after) == 2 and after[0].key in "-/+&" and not (after[0].spaced or after[1].spaced)
        return not self.quantity and (is_tail or (goes_on and not after[1].key.endswith(("er", "ed", "ing"))))

    @cached_property
    def case(self) -> str:
        """How it is written, as far as that tells."""
        if self.quantity:
            return "number"
        if not self.tagged.cased:
            return "uncased"
        capitals = [_has_capital(word) for word in self.words if word.key.isalpha() and word.key not in FUNCTION_WORDS]
        if not any(capitals) and not _has_capital(self.words[0]):
            return "lower"
        opens = not any(word.wordlike for word in self.tagged.words[: self.start][-3:])
        if all(capitals):
            return "initial" if opens and len(capitals) == 1 and self.tagged.tags[self.start] != NAME else "proper"
        return "initial" if opens and not any(capitals[1:]) else "mixed"


def _has_capital(word: Word) -> bool:
    """Unlike a plain word that is stressed: "Who plays CHESS?"."""
    is_stressed = word.text.isupper() and len(word.key) > 3 and word.entry.known and not first_name_gender(word.key)
    return word.capital and not is_stressed


def _is_content(tagged: Tagged, at: int) -> bool:
    tag = tagged.tag(at)
    if (tagged.tag(at - 1) in ("EDGE", '"') and tagged.key(at) in ("mine", "yours")) or tagged.key(at) in _ASKING:
        return False
    is_figure = tag == NUMBER and not tagged.words[at].key.isalpha()
    return tag in NOMINAL or (tag in (VERB, "ADVERB") and tagged.key(at) not in AUXILIARIES) or is_figure


def _may_stand_inside(tagged: Tagged, start: int, at: int) -> bool:
    """ "C/C+", "Mr. T", "Lord of the Rings" """
    word, before = tagged.words[at], tagged.words[at - 1]
    if tagged.tags[at] == LISTED or (tagged.uses[at] is Use.FINITE and word.spaced and not tagged.is_hyphen(at + 1)):
        return False
    if word.key == ".":
        return before.key in _SHORTENED or (len(before.key) == 1 and before.key.isalpha())
    if word.key in _INSIDE_NAMES and tagged.words[start].capital:
        return True
    return _is_content(tagged, at) or (not word.spaced and word.key not in _PARTING_MARKS) or before.key == "-"


def _ends(tagged: Tagged, start: int) -> Iterator[int]:
    words, count, needs_capital = tagged.words, 0, False
    for at in range(start, min(len(words), start + _MOST_TOKENS)):
        word = words[at]
        count += at == start or (word.spaced and word.key not in _INSIDE_NAMES)
        if at > start and (count > _MOST_WORDS or not _may_stand_inside(tagged, start, at)):
            return
        if at > start and word.key in _INSIDE_NAMES and words[at - 1].key != "-" and tagged.tags[at] != NAME:
            needs_capital = True
            continue
        if needs_capital and not word.capital:
            return
        needs_capital = False
        is_cut = at + 1 < len(words) and not words[at + 1].spaced and words[at + 1].wordlike
        is_sign = word.key in "+#-" and (at + 1 == len(words) or words[at + 1].spaced or tagged.key(at + 1) in ".,?")
        is_whole = at > start or (_is_content(tagged, at) and tagged.tags[at] != NUMBER)
        if is_whole and not is_cut and (word.wordlike or is_sign):
            yield at + 1


def _is_place(tagged: Tagged, quantity: Quantity) -> bool:
    """The grammar knows "third" and "the third house" without a category, unlike "the third grade"."""
    is_bare = tagged.head(quantity.end) in SLOT_NOUNS | {""}
    return quantity.form is Form.ORDINAL and is_bare and tagged.key(quantity.start).isalpha()


def _is_a_difference(tagged: Tagged, quantity: Quantity) -> bool:
    """ "two years younger", "$20 more", "two books away" """
    at = quantity.end + (tagged.tag(quantity.end) == "PLURAL")
    term = tagged.words[at].term if at < len(tagged.words) else None
    return quantity.form is Form.NUMBER and term is not None and term.symbol in ("Comparative", "apart")


def spans_of(tagged: Tagged, series: Places) -> list[Span]:
    """They overlap: "red", "red house" and "house" are three."""
    words = tagged.words
    found: dict[tuple[int, int], Quantity | None] = {}
    for start, word in enumerate(words):
        is_glued = start > 0 and not word.spaced and words[start - 1].wordlike
        may_modify = start in tagged.logical and tagged.tags[start] == word.key not in FUNCTION_WORDS
        may_modify = may_modify and word.entry.can_be("NA")
        is_age = word.entry.lemmas[0] in UNITS and "old" in tagged.sentence.keys[start : start + 3]
        opens_compound = word.key.isalpha() and tagged.is_hyphen(start + 1) and tagged.tags[start] != LISTED
        # "keeps dogs as pets"
        is_a_kind = word.entry.lemmas[0] in CATEGORY_NOUNS and "as" in tagged.sentence.keys[max(0, start - 2) : start]
        if not (is_glued or is_age or is_a_kind) and (_is_content(tagged, start) or may_modify or opens_compound):
            found |= {(start, end): None for end in _ends(tagged, start)}
        if word.start in series and series[word.start][1] == word.start:
            end = start + sum(word.start <= other.start < series[word.start][2] for other in words)
            found[start, end] = None
    amounts = (one for one in tagged.quantities if not (_is_place(tagged, one) or _is_a_difference(tagged, one)))
    found |= {(quantity.start, quantity.end): quantity for quantity in amounts}
    spans = [Span(tagged, *place, quantity) for place, quantity in sorted(found.items(), key=lambda pair: pair[0])]
    for span in spans:
        if item := series.get(span.words[-1].start):
            span.series, span.is_item = item[0], item[1:] == (span.words[0].start, span.words[-1].end)
    return [span for span in spans if span.keys and LISTED not in tagged.tags[span.start : span.end]]
