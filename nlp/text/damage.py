"""Characters that were lost before the text got here, as when a file is not in the encoding that it is read in."""

from collections.abc import Container

from cluework.nlp.text.sentences import Sentence

DAMAGED = "\ufffd"  # what a decoder puts for bytes that it cannot read
REMEDY = "Retype them, or save the text as UTF-8."
IS_DAMAGED = f"Some of its characters are damaged. {REMEDY}"


def hides_meaning(sentence: Sentence, in_names: Container[int]) -> bool:
    """Whether a lost character may be more than a letter of a name: a word of logic, a sign, or part of a number."""
    keys = sentence.keys
    return DAMAGED in keys and any(
        at not in in_names or any(near[0].isdecimal() for near in keys[max(0, at - 1) : at + 2])
        for at, key in enumerate(keys)
        if key == DAMAGED
    )
