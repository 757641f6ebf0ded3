"""Words that move a clue to another time than the puzzle's: "will be 8 next year", "had mint last time".

They are never passed over, since what held then need not hold now.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cluework.nlp.english.closed_class import ORDINALS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import UNKNOWN, Term, Word, key_at

ELSEWHEN = Term("", "elsewhen")  # No rule reads it, and no story holds it.
rules = Construction()
rules.add_words(
    {
        "pushed|moved back|forward": ELSEWHEN,
        "put|brought forward": ELSEWHEN,
        "postponed|rescheduled": ELSEWHEN,
        "had been due|meant|supposed": ELSEWHEN,
        "originally due|scheduled|booked": ELSEWHEN,
    }
)
_UNREAL = vocabulary("should could would")
_OCCASIONS = vocabulary("year season")
_PERIODS = _OCCASIONS | vocabulary("week month birthday spring summer autumn fall winter")
_OF_AGE = vocabulary("old older younger age")
_YEARS = vocabulary("year years decade decades")
_STARTING = vocabulary("start begin lap")
_PHASES: PhraseMatcher[Word, bool] = PhraseMatcher()
for _pattern in (
    "at the very? start|outset|beginning",
    "at|by the? halfway|midway",
    "after|until|till|before|during the first|second|last|final|opening lap|leg|bend|turn|corner|stretch",
    "at one point|stage",
    "early on",
    "initially|started|began",
):
    _PHASES.add(_pattern, True)


def _is_of_age(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> bool:
    scales = [cast.setting.by_name[one.value.category].scale for one in found]
    return any(scale and scale.dimension == "age" for scale in scales) or any(word.key in _OF_AGE for word in words)


@rules.add_phrases(_UNREAL)
def _what_did_not_happen(words: Sequence[Word], found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """ "would have liked", "should have been" """
    for at, (modal, have, verb) in enumerate(zip(words, words[1:], words[2:], strict=False)):
        if modal.key in _UNREAL and have.key == "have" and (verb.key in ("been", "had") or verb.entry.can_be("P")):
            yield Located(at, at + 3, ELSEWHEN if verb.key == "been" or (found and found[-1].start > at) else UNKNOWN)


@rules.add_phrases(vocabulary("last next"))
def _another_occasion(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """Unless the story is set then."""
    is_of_age = _is_of_age(words, found, cast)
    is_of_a_result = any(word.key in ORDINALS or word.key in ("won", "winner") for word in words)
    told = set(pairwise(cast.setting.story_words))
    pairs = list(pairwise(word.key for word in words))
    for at, pair in enumerate(pairs):
        is_contrasted = pair[1] == "time" or ("this", pair[1]) in told.union(pairs)
        is_past = pair[0] == "last" and (is_contrasted or (pair[1] in _OCCASIONS and (is_of_age or is_of_a_result)))
        is_elsewhen = is_past or (is_of_age and pair[0] == "next" and pair[1] in _PERIODS)
        if is_elsewhen and pair not in told and key_at(words, at - 1) not in ("the", "very"):
            yield Located(at, at + 2, ELSEWHEN)


@rules.add_phrases(_YEARS)
def _years_from_now(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """ "In two years" and "a decade ago" change how old someone is, and which ages are equal or double."""
    for at, word in enumerate(words):
        is_shift = key_at(words, at - 2) == "in" or key_at(words, at + 1) == "ago" or key_at(words, at + 2) == "now"
        is_shift = is_shift or (key_at(words, at + 1), key_at(words, at + 2)) == ("old", "in")  # "a year old in 2013"
        if word.key in _YEARS and is_shift and at not in places_of(found) and _is_of_age(words, found, cast):
            yield Located(at, at + 1, ELSEWHEN)


@rules.add_phrases(vocabulary("were had should"))
def _supposed_without_if(words: Sequence[Word], _found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """ "Were Ann first, Bo would be last." """
    keys = [word.key for word in words]
    if keys[0] in ("were", "had", "should") and keys[-1] != "?" and not _UNREAL.union(["will"]).isdisjoint(keys[1:]):
        yield Located(0, 1, ELSEWHEN)


@rules.add_phrases(frozenset(_PHASES.openers))
def _before_the_finish(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """How a race stood on the way is not how it ended. A clause that tells of it may be passed over, but only whole."""
    setting = cast.setting
    is_asked = setting.contests or not _STARTING.isdisjoint(cast.repeated | cast.asked | cast.cues)
    if "race" in setting.story_cues and not is_asked:
        for start, end, _ in _PHASES.scan(words, places_of(found)):
            if key_at(words, end) != "of" or key_at(words, end + 2) == "race":
                yield Located(start, end, Term("on the way"))
