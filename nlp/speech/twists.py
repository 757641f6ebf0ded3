"""Signs in the story that the puzzle is not played as it seems to be. Each test returns the word that shows it."""

from collections.abc import Sequence
from itertools import pairwise

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import BE, NEGATORS, ORDINALS
from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.speech.cast.model import NAMED, members_in
from cluework.nlp.speech.scene import Scene
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import has_a, has_key, is_a, singular

THIRD_KINDS = vocabulary("spy alternator joker")
BELIEFS = vocabulary("believes believe beliefs means meaning")
MAYBE = vocabulary("may might could possible possibly perhaps maybe")
_ALWAYS_TWISTS = vocabulary("insane sane opposite opposites reversed joking kidding mistaken")
_OF_THE_GAME = saying.SAYINGS | saying.SAY | saying.KINDS | {"rule", "word", "name", "everything", NAMED}
_DOUBTING = NEGATORS | vocabulary("wrong doubt doubts doubted unsure")
_OUTSIDERS = vocabulary("stranger outsider else intruder nobody none accident")
_NO_PLAIN_ORDER = vocabulary("tie draw circle circular clockwise round ring disqualify")


def find_twist(scene: Scene, words: Sequence[Word], topical: Sequence[Word]) -> Word | None:
    """`topical` are the words that bear on the puzzle."""
    changes = _changes_speech(scene, words, topical)
    changes = changes or _widens_the_cast(scene, words) or _moves_things(scene, words)
    return changes or _unsettles_the_order(scene, words)


def find_amendment(words: Sequence[Word]) -> Word | None:
    """A sign that what was just told is taken back or added to: "he was wrong about that", "some are neither"."""
    spoken = [word for word in words if word.wordlike]
    if len(spoken) < 3 or members_in(words):
        return None
    if spoken[0].key == "or" or (spoken[-1].key in ("neither", "both") and spoken[-2].key in BE):
        return spoken[0 if spoken[0].key == "or" else -1]
    if spoken[-1].key in ("this", "that", "so") and (doubt := next((w for w in spoken if w.key in _DOUBTING), None)):
        return doubt
    adds_somebody = has_key(words, BE) and any("person" in word.entry.classes for word in spoken)
    return next((word for word in spoken if word.key in ("too", "also") and adds_somebody), None)


def _changes_speech(scene: Scene, words: Sequence[Word], topical: Sequence[Word]) -> Word | None:
    """A sign that people are not all simply truthful or lying, or that words do not mean what they seem to."""
    for at, word in enumerate(words):
        if (word.key == "rule" and has_key(words, NEGATORS)) or (word.key, key_at(words, at + 1)) == ("other", "way"):
            return word
        if word.key in _ALWAYS_TWISTS or (word.key in saying.TWISTS and (topical or has_a(words, _OF_THE_GAME))):
            return word
        if word.key in BELIEFS and (topical or has_key(words, ("yes", "no"))):
            return word
        if scene.has_roles and singular(word) in THIRD_KINDS - scene.cast.nouns.keys() and word not in topical:
            return word
    return None


def _widens_the_cast(scene: Scene, words: Sequence[Word]) -> Word | None:
    """A sign that somebody takes part who is none of them: "Dee ran too", "it may have been a stranger"."""
    for word, after in pairwise(words):
        if ORDINALS.get(word.key, 0) > len(scene.rows) and scene.called(after):
            return word
    if (
        has_key(words, ("too", "also"))
        and not members_in(words)
        and words[0].capital
        and first_name_gender(words[0].key)
    ):
        return words[0]
    outsiders = (word for word in words if is_a(word, _OUTSIDERS))
    return next(outsiders, None) if scene.secret and has_key(words, MAYBE) else None


def _moves_things(scene: Scene, words: Sequence[Word]) -> Word | None:
    """A sign that what is sought has been moved or is not the only one, or that a label is not on its own box."""
    if not (scene.secret and scene.secret.of_things):
        return None
    is_of_the_secret, is_of_signs = any(map(scene.secret.concerns, words)), has_a(words, saying.SIGNS)
    for word, after in pairwise(words):
        is_one_more = word.key in ("another", "second") and scene.secret.concerns(after)
        is_elsewhere = word.key == "moved" or (word.key in MAYBE and after.key == "also")
        is_misplaced = word.key in ("wrong", "fallen") and (after.key == "off" or is_a(after, saying.CONTAINERS))
        if is_one_more or (is_of_the_secret and is_elsewhere) or (is_of_signs and is_misplaced):
            return word
    return None


def _unsettles_the_order(scene: Scene, words: Sequence[Word]) -> Word | None:
    if not scene.stage.has_grid or has_key(words, NEGATORS) or scene.stage.setting.shape:
        return None
    return next((word for word in words if is_a(word, _NO_PLAIN_ORDER)), None)
