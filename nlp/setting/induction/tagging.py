"""A sentence's words as coarse tags, and the frame that each place in it fills."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from cluework.nlp.english.closed_class import (
    ARTICLES,
    AUXILIARIES,
    BE,
    FUNCTION_WORDS,
    POSSESSIVES,
    PREPOSITIONS,
    TITLES,
)
from cluework.nlp.english.lexicon import entry, first_name_gender, lands, vocabulary
from cluework.nlp.english.spelling import inflected
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.setting.roles import Role
from cluework.nlp.text.logic import find_logic
from cluework.nlp.text.quantities import MONTHS, WEEKDAYS, Form, Quantity
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import FILLER, Word, key_at
from cluework.nlp.text.verbs import Use, find_verbs

LISTED, NUMBER, VERB, NAME = "LISTED", "NUMBER", "VERB", "NAME"
NOMINAL = frozenset({NAME, "NOUN", "PLURAL", "ADJECTIVE", "UNKNOWN"})
_COORDINATING = vocabulary("or nor and , either neither both")
_ENDS_FRAME = vocabulary("who whom whose that which where when than ; : ( ) but between")
_COMPARING = vocabulary("next left right beside before after behind ahead above below adjacent")
_ALSO_NAMES = vocabulary("a will may")
_ALSO_INITIALS = vocabulary("IT US")
_SAME_VERB = {
    verb: group.split()[0]
    for group in (
        "own keep rear raise breed", "like love enjoy prefer adore favour favor", "drink sip", "live reside",
        "wear dress sport", "buy purchase", "choose pick select", "eat munch snack", "come hail", "go head",
    )
    for verb in group.split()
}  # fmt: skip
_CALENDAR = frozenset({*MONTHS, *WEEKDAYS, "i"})
_ONLY_MONTHS = vocabulary("january february march july september october november december")
_REACH = 8  # words between a verb and its object


class Frame(NamedTuple):
    """The words that govern a noun phrase, as lemmas. Each is empty where there is none."""

    determiner: str = ""  # "'s" for any possessive
    preposition: str = ""
    verb: str = ""  # whose object it is; for "Milk is drunk", too
    attribute: str = ""  # the "hobby" of "whose hobby is chess", and the "owner" of "the owner of the cat"
    action: str = ""  # the verb whose subject it is


def singular(word: Word) -> str:
    forms = inflected(word.key)
    return min((lemma for lemma in word.entry.lemmas if lemma in forms), key=len, default=word.key)


def stem(verb: Word) -> str:
    lemmas = verb.entry.lemmas
    if verb.key in BE or verb.key == "'s":
        return "be"
    return "do" if verb.key == "does" else lemmas[-2] if len(lemmas) > 1 else verb.key


def stem_of_kind(verb: str) -> str:
    """One verb for all that say the same: "own" for "keep"."""
    return _SAME_VERB.get(verb, verb)


def titles_in(sentences: Iterable[Sentence]) -> frozenset[str]:
    """The usual ones, and any noun for a person that comes before several names: "Nurse Hale", "Nurse Orr"."""
    pairs = {
        (a.key, b.key) for one in sentences for a, b in pairwise(one.words) if a.capital and b.capital and b.spaced
    }
    counts = Counter(
        key for key, _ in pairs if "person" in entry(key).classes and not (first_name_gender(key) or lands(key))
    )
    return TITLES.union(key for key, count in counts.items() if count > 1)


class Tagged:
    """`tags` has a small word or a mark itself, and for any other word its class, in capitals.

    `names` are the words that the text writes with a capital inside a sentence, and `titles` come before surnames.
    """

    def __init__(
        self, sentence: Sentence, role: Role, listed: Sequence[Found], names: frozenset[str], titles: frozenset[str]
    ) -> None:
        self.sentence, self.words, self.role, self._names = sentence, sentence.words, role, names
        self.titles = titles
        self.cased = bool(names) or self.words[0].capital
        self.listed = len({one[:2] for one in listed})
        self.mentions, named = listed, places_of(listed)
        self.uses = find_verbs(self.words, named)
        terms = [one for one in find_logic(self.words, named) if one.term != FILLER or one.end > one.start + 1]
        self.logical = {at for start, end, _ in terms for at in range(start, end)}
        quantities = (q for q in sentence.quantities if not q.vague or self.key(q.start) not in ARTICLES)
        self.quantities = [q for q in quantities if not self._is_part_of_name(q)]
        counted = {at for q in self.quantities if not q.vague for at in range(q.start, q.end)}
        self.tags = [
            LISTED if at in named else NUMBER if at in counted and word.key != "one" else self._tag(at, word)
            for at, word in enumerate(self.words)
        ]

    def key(self, at: int) -> str:
        return key_at(self.words, at)

    def tag(self, at: int) -> str:
        return self.tags[at] if 0 <= at < len(self.tags) else "EDGE"

    def _is_part_of_name(self, quantity: Quantity) -> bool:
        """ "First Avenue", "Mitch Monday", and a June or a Sun in a text that has no other month or day."""
        word = self.words[quantity.start]
        if quantity.end > quantity.start + 1 or not word.capital or word.key not in self._names:
            return False
        beside = (self.words[at] for at in (quantity.start - 1, quantity.end) if 0 <= at < len(self.words))
        is_joined = any(one.capital and one.key in self._names and one.key not in _CALENDAR for one in beside)
        if quantity.form is Form.WEEKDAY and not word.key.endswith("day") and len(self._names & WEEKDAYS.keys()) == 1:
            return True
        if quantity.form is Form.MONTH and first_name_gender(word.key):
            return self._names.isdisjoint(_ONLY_MONTHS) and self.key(quantity.start - 1) not in ("in", "of", "until")
        return is_joined and (quantity.form is not Form.NUMBER or self.key(quantity.end) in self._names)

    def _tag(self, at: int, word: Word) -> str:
        is_inner_capital = word.capital and word.key in self._names and not word.text.isupper()
        if word.key in _ALSO_NAMES and word.capital and (at or self._opens_as_name()):
            return NAME
        if word.capital and word.text in _ALSO_INITIALS:
            return NAME
        if not word.wordlike or word.key in FUNCTION_WORDS or (at in self.logical and not is_inner_capital):
            return "is" if word.key in BE else word.key
        if self.uses[at] is not Use.NONE:
            return VERB
        if word.capital and (word.key in self._names or not word.entry.known or first_name_gender(word.key)):
            return NAME
        if not word.entry.known:
            return "UNKNOWN"
        if word.entry.can_be("S"):
            return "PLURAL"
        if word.entry.can_be("A") and not word.entry.can_be("n"):
            return "ADJECTIVE"
        return "NOUN" if word.entry.can_be("NGP") else "ADVERB" if word.entry.can_be("R") else VERB

    def _opens_as_name(self) -> bool:
        """ "A is taller", "Will sings" """
        following = self.words[min(1, len(self.words) - 1)]
        acts = following.key in AUXILIARIES or (following.entry.can_be("ZD") and not following.entry.can_be("NA"))
        return acts or not following.wordlike or following.key == "and"

    def run(self, start: int, end: int) -> tuple[int, int]:
        """The stretch of nouns and adjectives that holds these words."""
        while self.tag(start - 1) in NOMINAL or self.is_hyphen(start - 1):
            start -= 1
        while self.tag(end) in NOMINAL or self.is_hyphen(end):
            end += 1
        return start, end

    def is_hyphen(self, at: int) -> bool:
        """Unlike the sign of "B-"."""
        joins = any(word.wordlike for word in self.words[at + 1 : at + 2] if not word.spaced)
        return joins and self.key(at) == "-" and not self.words[at].spaced

    def head(self, end: int) -> str:
        """The noun that follows in the phrase: "house" for the red of "the red or blue house"."""
        if self.key(end) in ("or", "nor") and self.tag(end + 1) in NOMINAL and self.tag(end + 2) in NOMINAL:
            end += 2
        end += self.is_hyphen(end)
        return singular(self.words[end]) if self.tag(end) in NOMINAL or self.is_hyphen(end - 1) else ""

    def modifier(self, start: int) -> str:
        """The noun or title that comes before it in the phrase."""
        start -= self.key(start - 1) in (".", "-", '"', "'")
        return singular(self.words[start - 1]) if self.tag(start - 1) in NOMINAL else ""

    def _is_attribute(self, at: int, is_of_a_thing: bool) -> bool:
        """The "pet" of "her pet is a cat" and "the pet is Rex", but not the "house" of "the red house is Ann's"."""
        start, _ = self.run(at, at + 1)
        is_owned = self.key(start - 1) in POSSESSIVES | {"'s", "whose"}
        is_plain = start == at and self.key(at - 1) in ("the", "one") and not is_of_a_thing
        return self.tag(at) in NOMINAL - {NAME} and (is_owned or is_plain or self.key(at).endswith("name"))

    def _opens_a_clause(self, start: int, end: int) -> bool:
        """As Bo does in "Al has the cat and Bo has the dog", and not in "The man who beat Al and Bo has the dog"."""
        joint = start - 1 - (self.key(start - 1) in ARTICLES) - 2 * (self.key(start - 1) == ".")
        is_subject = end < len(self.words) and self.uses[end] in (Use.FINITE, Use.MAYBE_FINITE)
        is_inside = self.key(joint - 1) != "," and not _ENDS_FRAME.isdisjoint(self.sentence.keys[: max(0, joint)])
        return is_subject and self.key(joint) in ("and", ",") and not is_inside

    def frame(self, start: int, end: int) -> Frame:
        start, end = self.run(start, end)
        found: dict[str, str] = {}
        coordinated = False  # it shares the frame of the phrase before it
        reach = 2 if self._opens_a_clause(start, end) else _REACH
        for at in range(start - 1, max(-1, start - reach), -1):
            key, tag = self.key(at), self.tags[at]
            if self.uses[at] is not Use.NONE:
                found["verb"] = stem(self.words[at])
                if found["verb"] == "be" and self._is_attribute(at - 1, "determiner" in found):
                    found["attribute"] = singular(self.words[at - 1])
                break
            compares = at in self.logical and key in _COMPARING  # "sits next to Ann" says nothing of what Ann is.
            compares = compares or (key == "and" and "between" in self.sentence.keys[:at])
            if key in _ENDS_FRAME or compares or (key == "," and self.key(at + 1) in PREPOSITIONS):
                break
            if key in _COORDINATING:
                coordinated = True
            elif key in PREPOSITIONS and at not in self.logical:
                found.setdefault("preposition", key)
            elif key in ARTICLES or key in POSSESSIVES or key == "'s":
                if not found and not coordinated:
                    found["determiner"] = key if key in ARTICLES else "'s"
            elif tag in NOMINAL and "preposition" in found and "attribute" not in found:
                found["attribute"] = singular(self.words[at])
            elif at in self.logical and key != "not" and "preposition" in found and not coordinated:
                break
        verbs = [at for at in range(end, min(end + 3, len(self.words))) if self.uses[at] is not Use.NONE]
        if verbs and verbs[0] == end and found.keys() <= {"determiner"}:
            last = self.words[verbs[-1]]
            is_passive = len(verbs) > 1 and self.key(end) in BE and last.entry.can_be("P")
            found["verb" if is_passive else "action"] = stem(last)
        return Frame(**found)
