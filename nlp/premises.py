"""Sentences that change what every clue means. Where one is not understood, no result can be trusted."""

from itertools import pairwise

from nlp.layout import Sentence
from nlp.lexicon import vocabulary

_UNTRUTH = vocabulary("false untrue lie lies lied lying liar liars wrong incorrect true")
_SAYINGS = vocabulary("statement statements clue clues claim claims says said guess guesses prediction predictions")
_QUALIFYING = vocabulary("exactly only some least most not")
_CIRCLES = vocabulary("circle circular clockwise anticlockwise counterclockwise")
_SEATING = vocabulary("sit sits sat seated sitting stand standing table around round arranged")
_FACING = vocabulary("facing face faces")
_OTHER_WAYS = vocabulary("south opposite inward outward")


def unsettles(sentence: Sentence) -> str | None:
    """Why the clues cannot be taken at face value beside this sentence, if they cannot."""
    keys = set(sentence.keys)
    if keys & _UNTRUTH and keys & _SAYINGS and not sentence.asks:
        all_true = ("are", "true") in pairwise(sentence.keys) and not keys & _QUALIFYING
        return None if all_true else "It says that some statements may be false, so none can be trusted."
    if (keys & _CIRCLES and keys & _SEATING) or (
        "table" in keys and keys & {"round", "around"} and len(keys & _SEATING) > 2
    ):
        return "Places round a circle are not understood, so neither are the clues about them."
    if keys & _FACING and keys & _OTHER_WAYS:
        return "Left and right depend on the way that they face, which is not understood."
    return None
