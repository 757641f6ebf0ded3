"""Runs of words that say how somebody speaks: "never lie", "can say anything"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import pairwise

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import BE, CONDITIONALS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.speech.fillers import Phrases
from cluework.nlp.speech.truth import is_truth_word
from cluework.nlp.text.quantities import WEEKDAYS
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import is_a, is_plural


class Honesty(Enum):
    TRUTHFUL = "tells the truth"
    LYING = "lies"
    FREE = "may say anything"
    ALTERNATING = "lies and tells the truth by turns"
    ONE_OR_OTHER = "either lies or tells the truth"  # said of everybody, it names no kind


@dataclass(frozen=True)
class Habit:
    start: int
    end: int
    honesty: Honesty

    @property
    def fickle(self) -> bool:
        return self.honesty in (Honesty.FREE, Honesty.ALTERNATING)


_TRUE = saying.TRUE_WORDS | saying.TRULY | {"truth", "truths"}
_FALSE = saying.LIE_VERBS | saying.LIE_NOUNS | saying.FALSE_WORDS | saying.FALSELY
_AT_RANDOM = vocabulary("random randomly unpredictable unpredictably")
_AT_WILL = _AT_RANDOM | vocabulary("anything whatever please pleases")
_BY_TURNS = vocabulary("alternate alternates alternately alternating alternation turns")
_HEDGES = _AT_WILL | vocabulary("sometimes occasionally mix mixture")
_MAY = vocabulary("can may might could free able")
_DENIALS = vocabulary("not never incapable unable")
_JOINS = vocabulary("and or but")
_LOOSE = _JOINS | vocabulary("the a an as they to of at with by between what it them in all ,")
_LOOSE_STARTS, _LOOSE_ENDS = _LOOSE | {"both"}, _LOOSE | BE | vocabulary("every only known")
_IN_HABIT = (_TRUE | _FALSE | _HEDGES | _BY_TURNS | _MAY | _DENIALS | _LOOSE_STARTS | _LOOSE_ENDS) - {","}
_IN_HABIT |= vocabulary("always either nothing do does will must ever time times things questions question")
_IN_HABIT |= vocabulary("like likes want wants wish wishes choose chooses")
_OF_SPEECH = saying.TELL | (saying.SAYINGS - saying.SIGNS)
_DENYING_THE_LAST = (["never", "do"], ["never", "does"], ["do", "not"], ["does", "not"])
_TIMES = frozenset(WEEKDAYS) | vocabulary("days night nights morning afternoon evening weekends weekdays moon")
_LIMITS = CONDITIONALS | saying.TWISTS | _TIMES | vocabulary("usually often mostly rarely seldom")
_HERE = Phrases("at|in|on this island|land|town|village|city|country|kingdom|planet|world|school|place")
_LIMITING_PREPOSITIONS = vocabulary("about to on in at during only with half most")


def _honesty(keys: Sequence[str]) -> Honesty | None:
    present = set(keys)
    if present & _BY_TURNS:
        return Honesty.ALTERNATING
    senses, denied = set(), False
    for at, key in enumerate(keys):
        denied = key in _DENIALS or (denied and key not in _JOINS)
        if key in _TRUE or key in _FALSE:
            senses.add((key in _TRUE) != denied)
        if key == "always" and at and keys[at - 1] == "not":
            return Honesty.FREE
    if not senses:
        speaks = present & {"say", "says", "answer", "answers", "do", "does"}
        at_will = present & _AT_RANDOM or (speaks and present & (_AT_WILL | {"either", "both"}))
        return Honesty.FREE if at_will else None
    may = present & _MAY and not present & _DENIALS and "only" not in present
    if present & _HEDGES or (may and keys.count("always") < 2):
        return Honesty.FREE
    if len(senses) == 2:
        is_of_each = "both" not in present and not any(a == "all" and b in _TRUE | _FALSE for a, b in pairwise(keys))
        return Honesty.ONE_OR_OTHER if "or" in present and is_of_each else None
    return Honesty.TRUTHFUL if True in senses else Honesty.LYING


def _in_habit(words: Sequence[Word], at: int) -> bool:
    key, after = words[at].key, key_at(words, at + 1)
    if key == ",":
        return after in ("sometimes", "or") and key_at(words, at + 2) not in saying.FALSE_WORDS
    if key == "or" and after in saying.FALSE_WORDS and key_at(words, at + 2) in (",", "and", "("):
        return False  # "... or dishonest, and always lies" tells of another kind
    if key in ("lie", "lies") and key_at(words, at - 1) in ("that", "which") and not is_truth_word(words, at):
        return False  # "islands that lie in a row"
    return key in _IN_HABIT or is_a(words[at], _OF_SPEECH)


def find_habits(words: Sequence[Word], last: Honesty = Honesty.FREE) -> Iterator[Habit]:
    """`last` is the habit told of before, which "never do" denies."""
    start = 0
    for at in range(len(words) + 1):
        if at < len(words) and _in_habit(words, at):
            continue
        first, end, start = start, at, at + 1
        while first < end and words[first].key in _LOOSE_STARTS:
            first += 1
        while end > first and words[end - 1].key in _LOOSE_ENDS:
            end -= 1
        keys = [word.key for word in words[first:end] if word.key not in BE]
        if not keys or keys in (["truth"], ["truths"]):
            continue
        honesty = _honesty(keys)
        if keys in _DENYING_THE_LAST and not key_at(words, at)[:1].isalpha():
            honesty = {Honesty.TRUTHFUL: Honesty.LYING, Honesty.LYING: Honesty.TRUTHFUL}.get(last)
        if honesty:
            last = honesty
            yield Habit(first, end, honesty)


def find_glosses(words: Sequence[Word]) -> Iterator[Habit]:
    """Habits put as nouns: "knights (truth-tellers)", "knaves are liars"."""
    for at, word in enumerate(words):
        if word.key in saying.TRUTH_TELLERS or word.key in saying.LIARS:
            before = key_at(words, at - 1)
            if before == "(" or (before == "are" and at > 1 and is_plural(words[at - 2]) and word.key.endswith("s")):
                yield Habit(at, at + 1, Honesty.LYING if word.key in saying.LIARS else Honesty.TRUTHFUL)


def qualifier(words: Sequence[Word], habit: Habit) -> Word | None:
    """A word that limits the habit to some times or some matters."""
    following = words[habit.end : habit.end + 4]
    if habit.fickle:
        limits = saying.TWISTS | _TIMES | {"day", "starting", "beginning", "first"}
        return next((word for word in following if word.key in limits), None)
    if key_at(following, 0) in _LIMITING_PREPOSITIONS and not _HERE.length_at(following, 0):
        return following[:2][-1]
    limiting = (at for at, word in enumerate(words) if word.key in _LIMITS and key_at(words, at - 1) != "all")
    return next((words[at] for at in limiting if not _is_a_plain_if(words, at)), None)


def _is_a_plain_if(words: Sequence[Word], at: int) -> bool:
    """As in "If knaves lie, who is one?" and "Someone is a sage if all they say is true"."""
    defines = key_at(words, at - 2) in ("a", "an") and key_at(words, at + 1) in ("all", "everything", "they", "he")
    return words[at].key == "if" and (defines or (not at and words[-1].key == "?"))


def is_of_speech(words: Sequence[Word]) -> bool:
    return any(word.key in _TRUE or word.key in _FALSE or is_a(word, saying.TELL) for word in words)
