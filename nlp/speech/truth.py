"""Which words speak of truth and lying. A treasure that lies behind a door does not, nor does the right door."""

from collections.abc import Sequence

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import BE
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.speech.cast.model import NAMED
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import has_a, has_key, number_of

_TRUE_OF_NATURE = vocabulary("identity identities nature story type types")
_WHERE_THINGS_LIE = vocabulary(
    "in behind beyond ahead off between an a near face flat side down hidden buried scattered dead asleep inside within"
    " next beside under above below north south east west left somewhere immediately further farther"
)


def is_truth_word(words: Sequence[Word], at: int) -> bool:
    key, after = words[at].key, key_at(words, at + 1)
    is_adverb = key.endswith("ly") or has_a(words[max(0, at - 1) : at], saying.GUESS)
    if key in saying.RIGHTLY | saying.WRONGLY and is_adverb:
        return has_a(words[:at], saying.GUESS | saying.SAY) or has_a(words[at:], saying.SAY) or key in saying.WRONGLY
    if key in saying.RIGHT_WORDS or key in saying.WRONG_WORDS:
        before = words[:at]
        of_speech = has_key(before, (NAMED, "all", "none", "both")) or has_a(before, saying.SAYINGS)
        if has_a(words[at + 1 : at + 2], saying.SAYINGS - {"answer", "response", "reply"}):
            return True
        return key_at(words, at - 1) in BE | {"not"} and (of_speech or any(map(number_of, before)))
    if key in ("lies", "lie", "lying"):
        on_something = after in ("on", "before", "upon") and key_at(words, at + 2) in ("a", "the", "you")
        return after not in _WHERE_THINGS_LIE and not on_something
    if key == "truth" and (after in ("table", "tables", "value", "values") or key_at(words, at - 1) == "about"):
        return False
    return key in saying.TRUTH_WORDS and after not in _TRUE_OF_NATURE


def truth_words(words: Sequence[Word]) -> list[Word]:
    return [word for at, word in enumerate(words) if is_truth_word(words, at)]
