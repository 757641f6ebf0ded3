"""Sentences that change what every clue means. Where one is not understood, no result can be trusted."""

from itertools import pairwise, starmap

from cluework.nlp.english.closed_class import NEGATORS, ORDINALS, UNIVERSALS, whole_number
from cluework.nlp.english.lexicon import vocabulary, word_pairs
from cluework.nlp.text.quantities import Form
from cluework.nlp.text.sentences import Sentence

_UNTRUTH = vocabulary("false untrue lie lies lied lying liar liars wrong wrongly incorrect incorrectly true")
_HOLDING = word_pairs("are true, were true, be true, all true")
_SAYINGS = vocabulary(
    "statement statements clue clues claim claims says said guess guesses prediction predictions remark remarks hint"
    " hints fact facts label labels labelled labeled sign signs"
)
_SAYING = vocabulary("says said guess")
_QUALIFYING = vocabulary("exactly only just some least most not none nothing")
_POINTING = vocabulary("following follows this these below above")
_ALL_ABOVE = word_pairs("everything above, the above")
_RETRACTING = vocabulary(
    "ignore disregard forget scratch skip omit remove oops sorry meant should instead opposite misprint typo correction"
    " mistake error"
)
_THE_CLUES = vocabulary("clue clues statement statements hint hints")
_INVERTING = vocabulary("opposite reverse reversed backwards negated negation contrary inverted")
_WITHDRAWING = vocabulary("ignore disregard forget scratch scrap strike cancel undo reverse")
_JUST_SAID = vocabulary("that this those these all everything")
_AMISS = vocabulary("wrong false untrue lie lies mistake typo back backwards")
_DENYING = word_pairs("not true, is false, are false, is untrue, are untrue, not so")
_CIRCLES = vocabulary("circle circular clockwise anticlockwise counterclockwise")
_SEATING = vocabulary("sit sits sat seated sitting stand standing table around round arranged")
_FACING = vocabulary("facing face faces")
_OTHER_WAYS = vocabulary("south opposite inward outward")
_NEAR_ENDS, _FAR_ENDS = vocabulary("left leftmost front"), vocabulary("right rightmost back rear")
_VIEWING = vocabulary("look looks looking seen view viewed viewing watch watching")
_FROM_ACROSS = word_pairs("opposite side, other side, from behind")
_ALLOWING = vocabulary("may might can could possible allowed")
_DOUBLING = vocabulary("tie ties tied share shared repeat repeats repeated duplicates")
_MAY_BE_ALIKE = word_pairs("necessarily different, necessarily distinct, necessarily unique")
_VACANT = word_pairs(
    "is empty, are empty, was empty, stands empty, left empty, is vacant, are vacant, was vacant, is unoccupied,"
    " are unoccupied, one empty, one vacant"
)
_LONGEST_ASSURANCE = 9  # words
_PLACES = vocabulary("seats chairs houses places positions spaces floors")


def _is_a_wager(sentence: Sentence) -> bool:
    """ "If I guess wrong, I lose" speaks of the solver's answer, and not of the clues."""
    keys = sentence.keys
    sayers = {before for before, key in pairwise(["", *keys]) if key in _SAYINGS}
    return "if" in keys and sayers <= {"i", "you", "we"}


def _doubts_the_clues(sentence: Sentence, keys: set[str]) -> bool:
    is_qualified = bool(keys & _QUALIFYING)
    all_true = not _HOLDING.isdisjoint(pairwise(sentence.keys)) and not is_qualified
    of_the_clues = (keys & _SAYINGS and not _is_a_wager(sentence)) or (
        keys & _POINTING and sentence.keys[0] in ("none", "nothing", "exactly", "only", "some")
    )
    untruth = _UNTRUTH if keys & _SAYINGS - _SAYING else _UNTRUTH - {"wrong"}  # "He says that a wrong answer ..."
    judges = keys & untruth or (is_qualified and ("is", "correct") in pairwise(sentence.keys))
    return bool(judges and of_the_clues) and not all_true


def _is_one_clue(first: str, second: str) -> bool:
    """ "clue 4", "the second hint" """
    is_numbered = first in _THE_CLUES and (whole_number(second) is not None or second == "#")
    return is_numbered or (second in _THE_CLUES and (first in ORDINALS or first in ("last", "previous", "final")))


def _takes_clues_back(sentence: Sentence, pairs: set[tuple[str, str]]) -> bool:
    """ "Ignore clue 4", "All of the above is the opposite of the truth", "The following is false:"."""
    keys = sentence.keys
    cites = not _ALL_ABOVE.isdisjoint(pairs) or any(starmap(_is_one_clue, pairs))
    if not _THE_CLUES.isdisjoint(keys) and not (_INVERTING.isdisjoint(keys) or sentence.in_list):
        return True
    denies_the_next = keys[-1] == ":" and not _DENYING.isdisjoint(pairwise(keys[-4:]))
    return denies_the_next or (cites and not _RETRACTING.isdisjoint(keys))


def takes_back(sentence: Sentence) -> bool:
    """As "Scratch that" and "Sorry, I got that wrong" do, which leave open how much."""
    keys = [word.key for word in sentence.words if word.wordlike]
    withdraws = any(key in _WITHDRAWING and after in _JUST_SAID for key, after in pairwise(keys[-4:]))
    is_a_slip = not _JUST_SAID.isdisjoint(keys) and not _AMISS.isdisjoint(keys[-1:]) and "if" not in keys
    return withdraws or is_a_slip or keys[-2:] in (["never", "mind"], ["just", "kidding"], ["only", "joking"])


def vouches_for_the_clues(sentence: Sentence) -> bool:
    """ "None of the labels lie" and "Every sign is honest" say what is taken for granted anyway."""
    keys = [word.key for word in sentence.words if word.wordlike]
    if (
        not 2 < len(keys) < _LONGEST_ASSURANCE
        or not NEGATORS.isdisjoint(keys[1:])
        or (_QUALIFYING | _INVERTING).intersection(keys[1:])
    ):
        return False
    nobody_lies = keys[0] in ("no", "none", "nobody") and keys[-1] in ("lie", "lies", "lied", "lying")
    is_of_all = keys[0] not in NEGATORS and not UNIVERSALS.isdisjoint(keys[:3])
    return nobody_lies or (is_of_all and keys[-1] in ("true", "truth", "honest", "truthful"))


def _is_circle(keys: set[str]) -> bool:
    at_round_table = "table" in keys and keys & {"round", "around"} and len(keys & _SEATING) > 2
    return bool((keys & _CIRCLES and keys & _SEATING) or at_round_table)


def _is_not_one_to_one(keys: set[str], pairs: set[tuple[str, str]]) -> bool:
    doubles = keys & _ALLOWING and (keys & _DOUBLING or {("more", "than"), ("than", "one")} <= pairs)
    is_vacant = pairs & _VACANT and "until" not in keys
    return bool(pairs & _MAY_BE_ALIKE) or (bool(doubles or is_vacant) and not keys & NEGATORS and "you" not in keys)


def _has_spare_places(sentence: Sentence, places: int) -> bool:
    keys = sentence.keys
    counts = (one for one in sentence.quantities if one.form is Form.NUMBER and not one.unit)
    return any(places < one.number < 3 * places and _PLACES.intersection(keys[one.end : one.end + 1]) for one in counts)


def _numbers_the_far_end(sentence: Sentence, places: int) -> bool:
    """ "Seat 1 is on the right", "Car 5 is at the front" """
    keys = sentence.keys
    for at, key in enumerate(keys[:-2]):
        far_ends = _NEAR_ENDS if key == str(places) else _FAR_ENDS if key == "1" else frozenset()
        ends = [one for one in keys[at + 2 : at + 8] if one in _NEAR_ENDS | _FAR_ENDS]
        if keys[at + 1] in ("is", "was", "being") and ends[:1] and ends[0] in far_ends and "of" not in keys[at:]:
            return True
    return False


def unsettles(sentence: Sentence, places: int) -> str | None:
    """Why the clues cannot be taken at face value beside this sentence. `places` is 0 where they use no line."""
    keys, pairs = set(sentence.keys), set(pairwise(sentence.keys))
    if _is_circle(keys):
        return "These places round a circle are not understood, so neither are the clues about them."
    if (keys & _FACING and keys & _OTHER_WAYS) or (places and keys & _VIEWING and pairs & _FROM_ACROSS):
        return "Left and right depend on the way that they face, which is not understood."
    if sentence.asks:
        supposed = sentence.part(0, sentence.keys.index(",")) if sentence.keys[0] == "if" and "," in keys else None
        return unsettles(supposed, places) if supposed else None
    if _doubts_the_clues(sentence, keys) or _takes_clues_back(sentence, pairs):
        return "It says that some statements may be false, so none can be trusted."
    if _is_not_one_to_one(keys, pairs) or _has_spare_places(sentence, places):
        return "It says that a value may be shared or left over, in a way that is not understood."
    is_from_the_right = "numbered" in keys and {("right", "to"), ("to", "left")} <= pairs
    if places and (is_from_the_right or _numbers_the_far_end(sentence, places)):
        return "Places that are numbered from the right or from the back are not understood."
    return None
