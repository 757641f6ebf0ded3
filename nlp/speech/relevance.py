"""Which of the narrator's words bear on the puzzle: those of truth, role and guilt, and those that count people."""

from collections.abc import Sequence

from cluework.nlp.english.closed_class import BE, NEGATORS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.speech import terms
from cluework.nlp.speech.cast.model import NAMED
from cluework.nlp.speech.scene import Scene
from cluework.nlp.speech.terms import has_a, has_key, is_a, is_plural, number_of
from cluework.nlp.text.tokens import Word, key_at

LIKENESS = vocabulary("same different alike differ")
EXONERATING = vocabulary("alibi alibis accomplice accomplices cleared")
_SEEM = vocabulary("look appear dress seem sound")
_WHERE_THINGS_LIE = vocabulary("in behind beyond ahead off between an a near")
_TRUE_OF_NATURE = vocabulary("identity identities nature story type types")
_QUANTIFIERS = NEGATORS - {"nor", "nothing", "without"}
_QUANTIFIERS |= vocabulary("both most more fewer less half majority outnumber twice odd even")
_UNCOUNTED = vocabulary("possible potential suspected likely day night morning evening afternoon")


def is_truth_word(words: Sequence[Word], at: int) -> bool:
    key, after = words[at].key, key_at(words, at + 1)
    if key in terms.RIGHT_WORDS or key in terms.WRONG_WORDS:
        before = words[:at]
        of_speech = has_key(before, (NAMED, "all", "none", "both")) or has_a(before, terms.SAYINGS)
        return key_at(words, at - 1) in BE | {"not"} and (of_speech or any(map(number_of, before)))
    if key in ("lies", "lie", "lying"):
        if [word.key for word in words[max(0, at - 3) : at]] == ["about", "truth", "and"]:
            return False
        on_something = after in ("on", "before", "upon") and key_at(words, at + 2) in ("a", "the", "you")
        return after not in _WHERE_THINGS_LIE and not on_something
    if key == "truth" and (after in ("table", "tables", "value", "values") or key_at(words, at - 1) == "about"):
        return False
    return key in terms.TRUTH_WORDS and after not in _TRUE_OF_NATURE


def truth_words(words: Sequence[Word]) -> list[Word]:
    return [word for at, word in enumerate(words) if is_truth_word(words, at)]


def is_role_word(scene: Scene, word: Word) -> bool:
    return word.key in terms.LIARS or word.key in terms.TRUTH_TELLERS or scene.roles.named_by(word) is not None


def _is_topical(scene: Scene, words: Sequence[Word], at: int) -> bool:
    word, secret = words[at], scene.secret
    before, after = key_at(words, at - 1), key_at(words, at + 1)
    if is_truth_word(words, at) or is_role_word(scene, word) or (secret and secret.concerns(word)):
        return True
    if word.key in LIKENESS:
        of_kind = has_a(words[at : at + 2], terms.KINDS) and not number_of(words[at - 1])
        return of_kind or not (after[:1].isalpha() or has_a(words[:at], _SEEM))
    if word.key == "each":
        return (key_at(words, at - 2), before) == ("one", "of")
    if secret is None or not secret.deed:
        return False
    if word.key == "it":
        it_was_one = after == "was" and key_at(words, at + 2) in ("one", "not", "either", NAMED)
        return it_was_one or before in ("did", "do", "done")
    return word.key in EXONERATING or word.key == "committed"


def topical_words(scene: Scene, words: Sequence[Word]) -> list[Word]:
    return [word for at, word in enumerate(words) if _is_topical(scene, words, at)]


def _counts(scene: Scene, words: Sequence[Word], at: int) -> bool:
    word, after = words[at], key_at(words, at + 1)
    if (number := number_of(word)) is None:
        return word.key in _QUANTIFIERS or (word.key in ("all", "some") and after == "of")
    nouns = (
        other for other in words[at + 1 : at + 4] if is_plural(other) or other.key == "people" or not other.wordlike
    )
    noun = next(nouns, None)
    of_kinds = (noun and is_a(noun, terms.KINDS)) or (after == "of" and has_a(words[at + 2 : at + 5], terms.KINDS))
    if of_kinds or after in _UNCOUNTED:
        return False
    sizes = len(scene.cast.of_sort(True)), len(scene.cast.of_sort(False))
    of_a_trait = noun is not None and scene.value_named(noun) is not None
    return number == 1 or of_a_trait or (number not in sizes and number < max(sizes))


def counting_places(scene: Scene, words: Sequence[Word]) -> list[int]:
    """The words that count some of the cast, other than to say how many there are in all."""
    return [at for at in range(len(words)) if _counts(scene, words, at)]
