"""Phrases that may stand for one person or one thing: "Ann", "the cook", "Box 2", "the person at the mill"."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import AUXILIARIES, CARDINALS, DO, FUNCTION_WORDS, NEGATORS, ORDINALS, TITLES
from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.speech.fillers import Phrases
from cluework.nlp.speech.speaking import says
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import is_a, is_plural, singular

_ROMAN = {"i": 1, "ii": 2, "iii": 3, "iv": 4}
SIDES = {"left": "left", "leftmost": "left", "right": "right", "rightmost": "right"} | dict.fromkeys(
    ("middle", "centre", "center", "central"), "middle"
)
NAME_TITLES = TITLES | vocabulary("brother sister father friar agent inspector detective officer")
_NO_STOP = Phrases("no .")
_ANIMATE = vocabulary("robot alien god android computer machine droid")
_BEFORE_A_PLACE = vocabulary("who is standing sitting seated located waiting working living works lives stands sits")
_FINITE = vocabulary("is works lives stands sits wears")
OWNING = vocabulary("owns keeps drives likes plays rides")
_AFTER_MODALS = vocabulary("be not have either always never only you the tell lie")
PLACING = vocabulary("at in on with from by near behind wearing wears")
_NOT_TAGS = vocabulary(
    "same different remaining empty correct wrong following previous next last single whole exactly least most closed"
    " locked identical own such many several few none more less"
)
_NOT_NAMES = (
    _NOT_TAGS
    | NEGATORS
    | vocabulary(
        "always sometimes yes others rest else whoever whatever whichever given suppose assume assuming according"
        " exactly precisely whether however later next finally now today again suddenly first based"
    )
)
_SAYINGS_AND_CONTAINERS = saying.SAYINGS | saying.CONTAINERS


class Form(Enum):
    NAME = "name"  # Ann, Mr. Hale, B
    TITLE = "title"  # the cook
    TAGGED = "tagged"  # Box 2, the red door, the second
    PLACED = "placed"  # the person at the mill


@dataclass(frozen=True, slots=True)
class Phrase:
    start: int
    end: int
    form: Form
    key: str
    thing: bool | None = False  # None where the phrase does not tell: "the red one"
    noun: str = ""


@dataclass(frozen=True)
class Finder:
    cased: bool
    reserved: Callable[[Word], bool]  # words of the puzzle's logic, which name nobody
    speaking: frozenset[str]  # nouns for speakers who go by number, whatever they are: "Gnome 1", "the first card"
    pointed_at: frozenset[str]  # nouns that follow "this", as those of things that speak of themselves do

    def _is_thing(self, word: Word) -> bool:
        if is_a(word, _SAYINGS_AND_CONTAINERS):
            return is_a(word, saying.CONTAINERS | saying.SIGNS)
        is_thing = singular(word) in self.pointed_at or ("thing" in word.entry.classes and not _is_someone(word))
        return singular(word) in self.speaking and is_thing

    def _is_one(self, word: Word) -> bool:
        return self._is_thing(word) or _is_someone(word) or singular(word) in self.speaking

    def find(self, words: Sequence[Word]) -> Iterator[Phrase]:
        at, last = 0, None
        while at < len(words):
            points = words[at].key == "that" and key_at(words, at + 2) in PLACING and _is_someone(words[at + 1])
            head = at + (points or (words[at].key == "the" and at + 1 < len(words)))
            finders = self._placed, self._numbered, self._described, self._named
            found = (find(words, at, head) for find in finders)
            phrase = self._next_in_series(words, at, last) or next(filter(None, found), None)
            if phrase:
                yield phrase
                last = phrase
            at = phrase.end if phrase else at + 1

    def _plain(self, word: Word) -> bool:
        small = word.key in FUNCTION_WORDS or word.key in CARDINALS or word.key in _NOT_NAMES
        return word.key[0].isalpha() and not small and not self.reserved(word)

    def _nouns_end(self, words: Sequence[Word], start: int, longest: int) -> int:
        """Where the plain words from `start` on end, or a verb follows them."""
        end, limit = start, min(len(words), start + longest)
        while end < limit and self._plain(words[end]) and (end == start or not _acts(words, end)):
            end += 1
        return end

    def _placed(self, words: Sequence[Word], at: int, head: int) -> Phrase | None:
        thing = is_a(words[head], saying.CONTAINERS | saying.SIGNS)
        whoever = words[head].key == "whoever"
        is_one = not is_plural(words[head]) and (thing or _is_someone(words[head]) or words[head].key == "one")
        if not (whoever or (head > at and is_one)):
            return None
        link = head + 1
        while key_at(words, link) in _BEFORE_A_PLACE and link < head + 4:
            link += 1
        if key_at(words, link) not in PLACING or not (whoever or key_at(words, head + 1) not in _FINITE):
            return self._owning(words, at, link) if key_at(words, link - 1) == "who" and not thing else None
        first = link + 1 + (key_at(words, link + 1) in ("the", "a", "an", "your"))
        if key_at(words, first) in SIDES and not (first + 1 < len(words) and is_a(words[first + 1], saying.CONTAINERS)):
            sort = None if words[head].key == "one" else thing
            return Phrase(at, first + 1, Form.TAGGED, SIDES[words[first].key], sort, singular(words[head]))
        end = self._nouns_end(words, first, 4)
        if thing or end == first or (words[head].key == "one" and is_a(words[end - 1], saying.CONTAINERS)):
            return None
        return Phrase(at, end, Form.PLACED, place_key(words[first:end]))

    def _owning(self, words: Sequence[Word], at: int, verb: int) -> Phrase | None:
        """A phrase such as "the person who owns a cat", whose verb is at `verb`."""
        if key_at(words, verb) not in OWNING or key_at(words, verb + 1) not in ("a", "an", "the"):
            return None
        end = self._nouns_end(words, verb + 2, 3)
        return Phrase(at, end, Form.PLACED, place_key(words[verb:end])) if end > verb + 2 else None

    def _numbered(self, words: Sequence[Word], at: int, head: int) -> Phrase | None:
        noun = words[head]
        if noun.key == "#" and key_at(words, head + 1).isdecimal():
            return Phrase(at, head + 2, Form.TAGGED, words[head + 1].key, None)
        thing = self._is_thing(noun)
        if not self._is_one(noun) or self.reserved(noun) or says(words, head):
            return None
        place = head + 1
        while key_at(words, place) in ("#", "number", "no") or _NO_STOP.length_at(words, place - 1):
            place += 1
        is_listed = key_at(words, place + 1) in (",", "and", "or")
        if (tag := self._tag(words, place)) is None or (is_plural(noun) and not is_listed):
            return None
        if not thing and (key_at(words, place) == "i" or (tag.isalpha() and first_name_gender(noun.key))):
            return None
        return Phrase(at, place + 1, Form.TAGGED, tag, thing, singular(noun))

    def _tag(self, words: Sequence[Word], at: int) -> str | None:
        key = key_at(words, at)
        if key.isdecimal() and len(key) < 4:
            return key
        if key in _ROMAN and key_at(words, at + 1) not in ("am", "have", "know", "would"):
            return str(_ROMAN[key])
        if key in CARDINALS and key_at(words, at + 1) != "of" and stands_alone(words, at):
            return str(CARDINALS[key])
        return key if len(key) == 1 and key.isalpha() and (key != "a" or stands_alone(words, at)) else None

    def _next_in_series(self, words: Sequence[Word], at: int, last: Phrase | None) -> Phrase | None:
        """The 3 in "boxes 2 and 3"."""
        if not last or last.form is not Form.TAGGED or not 0 < at - last.end < 3 or words[at].key in CARDINALS:
            return None
        if not all(word.key in (",", "and", "or", "nor") for word in words[last.end : at]) or words[at].key == "i":
            return None
        tag = self._tag(words, at)
        if tag is None or tag.isdecimal() != last.key.isdecimal() or not stands_alone(words, at):
            return None
        return Phrase(at, at + 1, Form.TAGGED, tag, last.thing, last.noun)

    def _described(self, words: Sequence[Word], at: int, head: int) -> Phrase | None:
        """An ordinal, a side or an adjective, and then a noun."""
        word, noun = words[head], words[head + 1] if head + 1 < len(words) else None
        ordinal = ORDINALS.get(word.key) or (word.key[:-2] if word.key[0].isdecimal() and word.key[-1].isalpha() else 0)
        tag = str(ordinal) if ordinal else SIDES.get(word.key)
        follows_a_word = head == at > 0 and words[at - 1].wordlike
        if follows_a_word and words[at - 1].key not in ("on", "in", "behind", "or", "and"):
            return None
        if noun and not is_plural(noun) and not self.reserved(noun) and (tag or self._plain(word)):
            thing = self._is_thing(noun) and bool(tag or not is_a(noun, saying.SIGNS))
            a_name = word.capital and head == at and not thing
            is_verb = head == at and word.entry.tags.endswith("v") and not word.entry.can_be("N")
            is_one = thing or noun.key == "one" or (self._is_one(noun) if tag else noun.key in saying.PEOPLE)
            if is_one and (tag or not (a_name or is_verb)):
                sort = None if noun.key == "one" else thing
                return Phrase(at, head + 2, Form.TAGGED, tag or word.key, sort, singular(noun))
        if tag and (head > at or key_at(words, head + 1) == ":") and stands_alone(words, head):
            return Phrase(at, head + 1, Form.TAGGED, tag, None)
        return None

    def _named(self, words: Sequence[Word], at: int, head: int) -> Phrase | None:
        word = words[head]
        if len(word.key) == 1 and word.key.isalpha():
            capital = word.capital and head > 0 and words[head - 1].wordlike
            alone = word.key != "a" or stands_alone(words, head) or capital or key_at(words, head - 1) in DO
            return Phrase(head, head + 1, Form.NAME, word.key) if alone and word.key != "i" and head == at else None
        if (
            word.key in ("will", "may")
            and head == at
            and stands_alone(words, head)
            and (word.capital or not self.cased)
        ):
            modal = key_at(words, head + 1) in _AFTER_MODALS
            return None if modal else Phrase(at, head + 1, Form.NAME, word.key)
        a_name = word.capital and first_name_gender(word.key) and word.key not in FUNCTION_WORDS
        if not self._plain(word) and not (a_name and not self.reserved(word)):
            return None
        end = head + 1
        if word.key in NAME_TITLES:
            following = end + (key_at(words, end) == ".")
            is_plain = following < len(words) and self._plain(words[following])
            if is_plain and (following > end or not _acts(words, following)):
                end = following + 1
        is_a_person = first_name_gender(word.key) or not word.entry.known or (_is_someone(word) and not is_plural(word))
        if word.capital and (head or end > head + 1 or is_a_person):
            while end < min(len(words), head + 4) and words[end].capital and self._plain(words[end]):
                is_next_label = words[end].breaks and key_at(words, end + 1) == ":"
                if is_next_label or len(words[end].key) == 1 or says(words, end):
                    break
                end += 1
        elif head > at and end < len(words) and self._plain(words[end]) and _is_someone(words[end]):
            end += not _acts(words, end)
        key = " ".join(part.key for part in words[head:end] if part.wordlike)
        return Phrase(at, end, Form.TITLE if head > at else Form.NAME, key)


def speaking_nouns(sentences: Iterable[Sequence[Word]]) -> frozenset[str]:
    """Those that stand, with a number, before the words of more than one speaker."""
    found: Counter[str] = Counter()
    for words in sentences:
        for at in (at for at in range(2, len(words)) if words[at].key == ":" or says(words, at)):
            first, second = words[at - 2 : at]
            is_tagged = at == 2 and second.wordlike and (second.key.isdecimal() or len(second.key) == 1)
            noun = second if first.key in ORDINALS else first if is_tagged else None
            if noun and noun.key.isalpha() and noun.key not in FUNCTION_WORDS:
                has_speaker = any(words[later].key == ":" or says(words, later) for later in range(at + 1, len(words)))
                found[singular(noun)] += not (
                    has_speaker if is_a(noun, saying.SAYINGS) else is_a(noun, saying.HEADINGS)
                )
    return frozenset(noun for noun, count in found.items() if count > 1)


def _is_someone(word: Word) -> bool:
    living = not word.entry.classes.isdisjoint(("person", "animal")) or is_a(word, _ANIMATE)
    return word.key not in FUNCTION_WORDS and word.key not in CARDINALS and (is_a(word, saying.PEOPLE) or living)


def _acts(words: Sequence[Word], at: int) -> bool:
    """Whether this is a verb that has just had its subject."""
    word = words[at]
    finite = word.entry.can_be("ZD") and (not word.entry.can_be("SNA") or word.entry.tags.endswith("v"))
    bare = is_a(word, saying.TELL) or word.key in saying.LIE_VERBS
    return finite or bare or word.key in AUXILIARIES or (says(words, at) and word.entry.can_be("ZD"))


def stands_alone(words: Sequence[Word], at: int) -> bool:
    """Whether no noun follows that the word could belong to: how the name A differs from the article."""
    if at + 1 >= len(words):
        return True
    after = words[at + 1]
    if after.key in ("very", "one", '"', "“", "$"):
        return after.key == "“" and words[at].capital
    if after.key in saying.LIE_NOUNS - saying.LIE_VERBS or after.key in ("lie", "fib"):
        return (words[at].capital and at > 0) or key_at(words, at - 1) in ("and", "nor", "or", "does")
    adverb = after.key in ("always", "sometimes", "never") or (after.key.endswith("ly") and says(words, at + 2))
    finite = after.entry.can_be("ZD") and not (after.entry.can_be("PA") and not _verb_follows(words, at + 1))
    is_verb = finite or after.key in ("tell", "telling", "lying")
    return not after.wordlike or after.key in FUNCTION_WORDS or adverb or is_verb


def _verb_follows(words: Sequence[Word], at: int) -> bool:
    """Whether this past form is a verb, as in "A locked the door", and no adjective, as in "a locked door"."""
    following = key_at(words, at + 1)
    return not following[:1].isalpha() or following in FUNCTION_WORDS or says(words, at) or words[at].key == "lied"


def place_key(words: Sequence[Word]) -> str:
    return " ".join(word.key for word in words if word.wordlike and word.key not in FUNCTION_WORDS | PLACING)
