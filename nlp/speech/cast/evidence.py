"""Signs, in the words around a phrase, that it names one of the cast."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import AUXILIARIES, BE, CARDINALS
from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.speech.cast.mentions import NAME_TITLES, SIDES, Form, Phrase
from cluework.nlp.speech.dialogue.quotations import CLOSE, OPEN, Stretch
from cluework.nlp.speech.speaking import DASHES, says, verb_after
from cluework.nlp.speech.truth import is_truth_word
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import is_a, is_plural

_BEFORE_TRAIT = AUXILIARIES | vocabulary("not never always a an the both also either only 's")
_BEFORE_TRAIT |= vocabulary("telling tells tell told speaks")
_BEFORE_NOUNS = vocabulary("a an each every one their his her my no")
_PARTITIVES = frozenset(CARDINALS) | vocabulary("each both all none neither either some any most out")
_JOINS, _SELF = vocabulary("and or nor"), vocabulary("i me myself he she")
_AFTER_A_SUBJECT = BE | {"'s"}
_NOBODY = saying.HEADINGS | saying.SAYINGS | saying.KINDS | saying.CONTAINERS
_BARE_VERBS = vocabulary("belong lie tell speak differ agree disagree outnumber contain hold")
_IN_A_CLAUSE = AUXILIARIES | {OPEN, "'s", "yes", "no"}


@dataclass(frozen=True, slots=True)
class Sighting:
    """A phrase, where it stands."""

    stretch: Stretch
    phrase: Phrase
    quoted: bool

    @property
    def words(self) -> list[Word]:
        return self.stretch.words[self.phrase.start : self.phrase.end]

    @property
    def head(self) -> Word:
        return self.stretch.words[self.phrase.end - 1]

    def before(self, steps: int = 1) -> str:
        return key_at(self.stretch.words, self.phrase.start - steps)

    def after(self, steps: int = 1) -> str:
        return key_at(self.stretch.words, self.phrase.end + steps - 1)

    @property
    def is_proper(self) -> bool:
        """Whether it is surely no common noun."""
        return _looks_like_a_name(self.head) or len(self.head.key) == 1 or self.phrase.form is not Form.NAME

    def may_be_member(self, cased: bool) -> bool:
        words, phrase, head = self.stretch.words, self.phrase, self.head
        if phrase.form in (Form.TAGGED, Form.PLACED) or len(head.key) == 1:
            return True
        titled = phrase.end - phrase.start > 1 and words[phrase.start].key in NAME_TITLES
        if titled or (head.capital and first_name_gender(head.key) and phrase.form is Form.NAME):
            return True
        if is_a(head, _NOBODY) or head.key in saying.PEOPLE or _is_finite_say(words, phrase.end - 1):
            return False
        is_an_adverb = head.entry.can_be("R") and not head.entry.can_be("NS")
        if (self.before() in _AFTER_A_SUBJECT or is_an_adverb) and not _looks_like_a_name(head):
            return False
        if phrase.form is Form.TITLE:
            return head.capital or not is_plural(head)
        if (self.after(), self.after(2)) == (":", OPEN) or self.after() == "says":
            return True
        if head.capital and (phrase.end > 1 or head.text.isupper() or _is_finite_say(words, phrase.end)):
            return True
        common = head.entry.can_be("SRGZD") and head.entry.known and not first_name_gender(head.key)
        return (head.capital or not cased or not head.entry.known) and not common and self.before() not in _BEFORE_NOUNS

    @property
    def speaks(self) -> bool:
        return not self.quoted and (self._has_verb_or_colon() or self._is_cited())

    def _has_verb_or_colon(self) -> bool:
        words, start, end = self.stretch.words, self.phrase.start, self.phrase.end
        if self.after() == "(":
            end = next((at + 1 for at in range(end, min(end + 8, len(words))) if words[at].key == ")"), end)
        verb = verb_after(words, end)
        if says(words, verb) and (words[verb].entry.can_be("ZDG") or self.after() in ("both", "all", "each")):
            return True
        if (noun := end + (self.after() == "'s")) < len(words) and is_a(words[noun], saying.SAYINGS):
            end = noun + 1  # "Ann's statement: ..."
            if says(words, end):
                return True
        opens = not start or words[start].breaks or self.before() in (CLOSE, ":")
        if not opens or (key_at(words, end) != ":" and key_at(words, end) not in DASHES):
            return False
        rest = words[end + 1 :]
        has_verb = any(word.key in _IN_A_CLAUSE or word.entry.can_be("ZD") for word in rest)
        return not rest or has_verb or any(word.key in _BARE_VERBS for word in rest)

    def _is_cited(self) -> bool:
        """Whether a quotation is put down to it, or a question put to it."""
        words, start, end = self.stretch.words, self.phrase.start, self.phrase.end
        if (says(words, start - 1) or self.before() in DASHES) and CLOSE in (self.before(2), self.before(3)):
            return True
        if (self.before(2), self.before()) == ("according", "to") or (self.after(), self.after(2)) == ("'s", "words"):
            return True
        beside_quote = self.before() == CLOSE or OPEN in map(self.after, range(1, 5))
        acts = self.after() in (":", ",") or (end < len(words) and words[end].entry.can_be("ZD"))
        asked = start > 0 and is_a(words[start - 1], saying.ASK)
        return self.is_proper and (asked or (beside_quote and acts and self.before() not in ("to", "at")))

    def is_a_thing(self, in_speech: bool) -> bool:
        """Whether it surely names one of the things: "Box 2" anywhere, "the old chest" only in speech."""
        key = self.phrase.key
        surely = len(key) == 1 or key.isdecimal() or (key in SIDES and key != "right")
        return bool(self.phrase.thing) and (in_speech or surely)

    def is_judged(self, in_speech: bool, cased: bool, reserved: Callable[[Word], bool]) -> bool:
        """Whether it is said to lie, to have a role or to have done something."""
        words, end, head = self.stretch.words, self.phrase.end, self.head
        is_a_thing = self.phrase.form is Form.TITLE and not head.capital and "person" not in head.entry.classes
        if is_a_thing or self._qualifies_a_noun():
            return False
        is_a_rank = any(word.entry.can_be("T") or word.key in saying.RANKS for word in self.words)
        if is_a_rank and self.phrase.form is not Form.NAME:
            return False  # "the oldest" and "the winner" are among those who have names
        at = end
        while key_at(words, at) in _BEFORE_TRAIT and at < end + 5:
            at += 1
        if at < len(words) and reserved(words[at]) and (at > end or _lies(words, at)):
            return (self.is_proper or not cased) and self.after() not in ("a", "an", "the", "only")
        cleft = (self.before() in BE or self.before() == "not") and "it" in (self.before(2), self.before(3))
        acts = end < len(words) and words[end].entry.can_be("D") and self.after() not in BE
        is_first_name = head.capital and first_name_gender(head.key) is not None
        acts |= is_first_name and self.before() in (":", OPEN) and self.after() in AUXILIARIES
        with_the_speaker = any(side(1) in _JOINS and side(2) in _SELF for side in (self.before, self.after))
        return in_speech and self.is_proper and (cleft or acts or with_the_speaker)

    def _qualifies_a_noun(self) -> bool:
        """As the place does in "every native of Tarn is a knight"."""
        if self.phrase.start < 2 or self.before() not in ("of", "in", "on", "from"):
            return False
        noun = self.stretch.words[self.phrase.start - 2]
        return noun.wordlike and noun.key not in _PARTITIVES and not is_a(noun, saying.SAYINGS)


def _looks_like_a_name(word: Word) -> bool:
    return word.capital or not word.entry.known or bool(first_name_gender(word.key))


def _lies(words: Sequence[Word], at: int) -> bool:
    return words[at].key in saying.LIE_VERBS and is_truth_word(words, at)


def _is_finite_say(words: Sequence[Word], at: int) -> bool:
    return says(words, at) and words[at].entry.can_be("ZD")
