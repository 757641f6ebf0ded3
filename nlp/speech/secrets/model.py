"""A trait that the statements are about, and the words in which a story speaks of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import CARDINALS, DETERMINERS, FUNCTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.speech.cast.model import NAMED
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import is_a, past, singular

Text: TypeAlias = Sequence[Sequence[Word]]  # sentence by sentence
_DETERMINERS = DETERMINERS - {"each", "every", "no"}
_ENDS_A_PHRASE = (
    FUNCTION_WORDS | saying.TRUTH_WORDS | vocabulary(f"alone together instead sometimes others rest {NAMED}")
)
_LONGEST_PHRASE = 5
_VALUABLES = saying.PRIZES | vocabulary(
    "gold money cash coin diamond jewel gem ruby pearl ring crown key car fortune cheque check gift present freedom"
    " exit safe safety antidote lady princess bride map letter ticket portrait"
)
_SEEKING = vocabulary("find win want seek get keep locate claim need search")


@dataclass
class Secret:
    """A trait. Its last value is that of whoever has none of the others."""

    name: str
    values: list[str]
    of_things: bool
    marks: dict[str, str] = field(default_factory=dict)  # a noun or adjective, and the value that it gives
    items: dict[tuple[str, ...], str] = field(default_factory=dict)  # the words for something held
    verbs: frozenset[str] = frozenset()
    objects: frozenset[str] = frozenset()  # of those verbs
    story: frozenset[str] = frozenset()  # the lemmas of all that the narrator says
    deed: bool = False
    prizes: Sequence[str] = ()  # the values that are worth finding

    def value_of(self, word: Word) -> str | None:
        key = singular(word)
        return self.marks.get(key) or next((value for keys, value in self.items.items() if key == keys[-1]), None)

    def concerns(self, word: Word) -> bool:
        return self.value_of(word) is not None or is_a(word, self.objects if "have" in self.verbs else self.verbs)


def _is_verb(words: Sequence[Word], at: int) -> bool:
    entry = words[at].entry
    last_noun = entry.can_be("S") and not key_at(words, at + 1)[:1].isalpha()
    if words[at].key in ("contain", "hold", "have", "lead", "hide"):
        return True
    return entry.can_be("ZDG") and (entry.tags.endswith("v") or not entry.can_be("SN")) and not last_noun


def noun_phrase(words: Sequence[Word], at: int) -> tuple[int, int]:
    """Where the words of the noun phrase that begins here start and end, without its determiner."""
    at = past(words, at, _DETERMINERS)
    end = at
    while end < min(len(words), at + _LONGEST_PHRASE):
        key, after = words[end].key, key_at(words, end + 1)
        linked = key in ("of", "'s") and end > at and after[:1].isalpha() and after not in _ENDS_A_PHRASE
        plain = key[0].isalnum() and key not in _ENDS_A_PHRASE
        if not (linked or plain) or (key in CARDINALS if end == at else not linked and _is_verb(words, end)):
            break
        end += 1
    return at, end


def worth_having(values: Sequence[str], told: Text) -> list[str]:
    """The values that are prized in any story, or that somebody in this one sets out to find."""
    sought = {
        singular(word)
        for words in told
        for at in range(len(words))
        if is_a(words[at], _SEEKING) and key_at(words, at - 1) in ("to", "must", "you")
        for word in words[slice(*noun_phrase(words, at + 1))]
    }
    good = (_VALUABLES | sought) - saying.PERILS
    return [value for value in values if value.split()[-1] in good]
