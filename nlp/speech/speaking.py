"""Find the verb after a subject, and tell whether it brings in speech."""

from collections.abc import Sequence

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.saying import FALSELY, LIE_NOUNS, SAY, SPEECH_ACTS, TELL, TRULY, TRUTH_WORDS
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import is_a, past

_SAY_WITH_PARTICLE = frozenset({("shoot", "back"), ("fire", "back"), ("point", "out"), ("chime", "in"), ("pipe", "up")})
DASHES = vocabulary("- – — --")
BEFORE_TRUTH = vocabulary("the a only nothing but you us me")  # between "tell" and "truth" or "lies"
_BEFORE_VERB = vocabulary("was is has had heard overheard then also just first next now later both all each who")
_SPEAKING = SAY | SPEECH_ACTS


def says(words: Sequence[Word], at: int) -> bool:
    """Whether this verb brings in speech. "Tells the truth" does not."""
    if not 0 <= at < len(words):
        return False
    if not is_a(words[at], _SPEAKING):
        return (words[at].entry.lemmas[0], key_at(words, at + 1)) in _SAY_WITH_PARTICLE
    if words[at].key.endswith("ing") and key_at(words, at - 1) in ("are", "were"):
        return False
    if key_at(words, at - 1) in ("was", "were", "is", "are", "be", "been") and words[at].entry.can_be("P"):
        return False  # "she was told that ..."
    if key_at(words, at - 1) in ("the", "each", "every", "'s", "this", "whose", "always", "never", "only", "to"):
        return False
    after = at + 1
    if key_at(words, at - 1) in ("can", "could") and (words[at].key, key_at(words, after)) == ("tell", "that"):
        return False
    if "call" in words[at].entry.lemmas and key_at(words, after) in ("in", "on", "for", "up", "at", "to", "together"):
        return False
    if key_at(words, after) in ("were", "are", "have", "had") and words[at].entry.can_be("S"):
        return False  # "the answers were leaked"
    after = past(words, after, BEFORE_TRUTH)
    if key_at(words, after) in LIE_NOUNS and key_at(words, after - 1) == "a":
        return not is_a(words[at], TELL - {"say", "state"})  # "Bo says A lies"
    return key_at(words, after) not in LIE_NOUNS | TRULY | FALSELY | {"truth", "truths"}


def verb_after(words: Sequence[Word], at: int) -> int:
    """Where the verb stands whose subject ends here."""
    end = min(at + 4, len(words))
    while at < end and (words[at].key in _BEFORE_VERB or _is_manner(words[at])):
        at += 1
    return at


def _is_manner(word: Word) -> bool:
    return word.key.endswith("ly") and word.entry.can_be("R") and word.key not in TRUTH_WORDS
