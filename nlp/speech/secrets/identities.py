"""What somebody or something may be, apart from honest: a werewolf, the exit, safe."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import BE, FUNCTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.speech.cast.model import Cast
from cluework.nlp.speech.roles.names import BEFORE_COMPLEMENT, NO_NAMES
from cluework.nlp.speech.roles.search import Roles
from cluework.nlp.speech.secrets.contents import CONTRASTS, NO_CONTENTS
from cluework.nlp.speech.secrets.model import Secret, Text, worth_having
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import has_key, is_a, past, singular

_NO_MARKS = (NO_CONTENTS - {"safe"}) | saying.PEOPLE | saying.RIGHT_WORDS | saying.WRONG_WORDS | saying.LIARS
_NO_MARKS |= saying.TRUTH_TELLERS | vocabulary("same different alike sure case possible")
_MOST_VALUES = 6


def _complements(words: Sequence[Word], roles: Roles, cast: Cast) -> Iterator[str]:
    for at, word in enumerate(words):
        if not word.key.isalpha() or word.key in NO_NAMES or is_a(word, _NO_MARKS) or roles.named_by(word):
            continue
        verb, after = at - 1, key_at(words, at + 1)
        verb = past(words, verb, BEFORE_COMPLEMENT, -1)
        ends = not after[:1].isalpha() or (after in FUNCTION_WORDS and after != "of") or after in saying.CONTAINERS
        nominal = (word.entry.can_be("NSAPn") or not word.entry.known) and singular(word) not in cast.nouns
        if ends and nominal and (key_at(words, verb) in BE or key_at(words, verb) == "or"):
            yield singular(word)


def find_identity(told: Text, said: Text, roles: Roles, cast: Cast) -> Secret | None:
    """Both the narrator and the speakers must use the word. Its rivals are those that the narrator sets against it."""
    by_sentence = [list(_complements(words, roles, cast)) for words in told]
    narrated = {key for found in by_sentence for key in found}
    spoken = Counter(key for words in said for key in _complements(words, roles, cast) if key in narrated)
    if not spoken:
        return None
    values = [spoken.most_common(1)[0][0]]
    for words, found in zip(told, by_sentence, strict=True):
        if values[0] in found and has_key(words, CONTRASTS):
            values = list(dict.fromkeys(values + found))[:_MOST_VALUES]
    marks = {value: value for value in values}
    others = [f"not {values[0]}"] if len(values) == 1 else []
    return Secret("identity", values + others, bool(cast.of_sort(True)), marks, prizes=worth_having(values, told))
