"""Signs in the story that the puzzle is not played as it seems to be. Each test returns the word that shows it."""

from collections.abc import Sequence
from itertools import pairwise

from cluework.nlp.english.closed_class import BE, FUNCTION_WORDS, NEGATORS, ORDINALS, PREPOSITIONS, QUESTION_WORDS
from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.speech import terms
from cluework.nlp.speech.cast.model import NAMED, member_of, members_in
from cluework.nlp.speech.scene import Scene
from cluework.nlp.speech.terms import has_a, has_key, is_a, singular
from cluework.nlp.text.tokens import Word, key_at

THIRD_KINDS = vocabulary("spy alternator joker")
BELIEFS = vocabulary("believes believe beliefs means meaning")
MAYBE = vocabulary("may might could possible possibly perhaps maybe")
_ALWAYS_TWISTS = vocabulary("insane sane opposite reversed joking kidding mistaken")
_OF_THE_GAME = terms.SAYINGS | terms.SAY | terms.KINDS | {"rule", "word", "name", NAMED}
_SILENT = vocabulary("silent quiet nothing mute speak say said talk word answer hear heard know")
_QUESTIONED = vocabulary(
    "ask question interview interrogate arrest accuse suspect call name bring take summon charge one"
)
_OUTSIDERS = vocabulary("stranger outsider else intruder nobody none accident")
_NO_PLAIN_ORDER = vocabulary("tie draw circle circular clockwise round ring disqualify")


def find_twist(scene: Scene, words: Sequence[Word], topical: Sequence[Word]) -> Word | None:
    """`topical` are the words that bear on the puzzle."""
    return (
        _changes_speech(scene, words, topical) or _widens_the_cast(scene, words) or _unsettles_the_order(scene, words)
    )


def _changes_speech(scene: Scene, words: Sequence[Word], topical: Sequence[Word]) -> Word | None:
    """A sign that people are not all simply truthful or lying, or that words do not mean what they seem to."""
    for word in words:
        if word.key in ("round", "around") and has_key(words, ("other",)) and has_key(words, ("way",)):
            return word
        if word.key == "rule" and has_key(words, NEGATORS):
            return word
        if word.key in terms.TWISTS and (topical or word.key in _ALWAYS_TWISTS or has_a(words, _OF_THE_GAME)):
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


def _unsettles_the_order(scene: Scene, words: Sequence[Word]) -> Word | None:
    if not scene.stage.has_grid or has_key(words, NEGATORS) or scene.stage.setting.shape:
        return None
    return next((word for word in words if is_a(word, _NO_PLAIN_ORDER)), None)


def description_of_one(scene: Scene, words: Sequence[Word]) -> Word | None:
    """The word that says how one of the cast is, as in "Cy is drunk". "Cy is at the mill" only says who is meant."""
    for at, word in enumerate(words[:-2]):
        member, verb = member_of(word), words[at + 1].key
        if (
            member is None
            or member.thing
            or not scene.has_row(member)
            or key_at(words, at - 1) in PREPOSITIONS | {"and"}
        ):
            continue
        if has_key(words[:at], QUESTION_WORDS | {"whether", "if"}):
            break
        rest = [each for each in words[at + 2 :] if each.wordlike and not each.key.endswith("ly")]
        if not rest or has_key(rest, _SILENT) or members_in(rest):
            continue
        is_stative = verb in BE and rest[0].key not in PREPOSITIONS | {"the"} and not rest[0].entry.can_be("G")
        if (
            (is_stative and not is_a(rest[0], _QUESTIONED))
            or verb in ("always", "never", "can")
            or rest[0].key == "not"
        ):
            return next((each for each in rest if each.key not in FUNCTION_WORDS), rest[-1])
    return None
