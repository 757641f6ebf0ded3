"""Which of the narrator's words bear on the puzzle: those of truth, role and guilt, and those that count people."""

from collections.abc import Sequence

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import NEGATORS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.speech.cast.model import NAMED, members_in
from cluework.nlp.speech.scene import Scene
from cluework.nlp.speech.truth import is_truth_word
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import has_a, is_a, is_plural, number_of

LIKENESS = vocabulary("same different alike differ")
EXONERATING = vocabulary("alibi alibis accomplice accomplices cleared")
_SEEM = vocabulary("look appear dress seem sound")
_QUANTIFIERS = NEGATORS - {"nor", "nothing", "without"}
_QUANTIFIERS |= vocabulary("both most more fewer less half majority outnumber twice odd even")
_UNCOUNTED = vocabulary("possible potential suspected likely day night morning evening afternoon")


def is_role_word(scene: Scene, word: Word) -> bool:
    return word.key in saying.LIARS or word.key in saying.TRUTH_TELLERS or scene.roles.named_by(word) is not None


def _is_topical(scene: Scene, words: Sequence[Word], at: int) -> bool:
    word, secret = words[at], scene.secret
    before, after = key_at(words, at - 1), key_at(words, at + 1)
    if is_truth_word(words, at) or is_role_word(scene, word) or (secret and secret.concerns(word)):
        return True
    if word.key in LIKENESS:
        of_kind = has_a(words[at : at + 2], saying.KINDS) and not number_of(words[at - 1])
        return of_kind or not (after[:1].isalpha() or has_a(words[:at], _SEEM))
    if is_a(word, saying.KINDS) and before == "one" and key_at(words, at - 2) == "of":
        return True
    if word.key == "each":
        of_each_kind = before in ("of", "from", "in") and has_a(words[at + 1 : at + 2], saying.CAMPS)
        return (key_at(words, at - 2), before) == ("one", "of") or (of_each_kind and any(map(number_of, words[:at])))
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
    of_kinds = (noun and is_a(noun, saying.KINDS)) or (after == "of" and has_a(words[at + 2 : at + 5], saying.KINDS))
    if of_kinds or after in _UNCOUNTED:
        return False
    sizes = [len(scene.cast.of_sort(True)), len(scene.cast.of_sort(False))]
    sizes += [scene.stage.setting.size, len(scene.speakers)] if not all(map(scene.has_row, scene.speakers)) else []
    of_a_trait = noun is not None and scene.value_named(noun) is not None
    of_a_trait &= not (
        noun and is_a(noun, saying.CULPRITS) and len(set(members_in(words))) == number
    )  # "two crooks, Al and Bo"
    return number == 1 or of_a_trait or (number not in sizes and number < max(sizes))


def counting_places(scene: Scene, words: Sequence[Word]) -> list[int]:
    """The words that count some of the cast, other than to say how many there are in all."""
    return [at for at in range(len(words)) if _counts(scene, words, at)]
