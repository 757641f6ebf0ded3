"""Set worked examples and printed solutions aside: their numbers are not rules."""

from collections.abc import Iterator, Sequence

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.steps import Step
from cluework.nlp.text.sentences import Sentence

_FOLLOW_ON = vocabulary("if then next that this after afterwards now so")
_SOLUTION = vocabulary("solution answer spoiler")
_TELLING = "Sum Total Count Label Pair Measure Share"  # an example without figures may well state a rule
_RULING = "not must most only"


def without_examples(sentences: Sequence[Sentence], cut: Sequence[list[Step]]) -> Iterator[list[Step]]:
    """Each sentence's steps, less those of an example, and none from a heading "Solution" onwards."""
    open_in: int | None = None  # the paragraph of an example that may go on
    asked = False
    for number, (sentence, steps) in enumerate(zip(sentences, cut, strict=True)):
        keys = sentence.keys
        if asked and keys[0] in _SOLUTION and keys[1:2] in ([], [":"]):
            yield from ([] for _ in sentences[number:])
            return
        asked = asked or sentence.asks or number > 2
        start = next((at for at, step in enumerate(steps) if _opens_example(steps, at)), None)
        goes_on = open_in == sentence.block and keys[0] in _FOLLOW_ON and not sentence.asks
        if goes_on and not any(step.is_any(_RULING) for step in steps):
            start = 0
        open_in = None
        if start is not None:
            bracketed = start > 0 and steps[start - 1].key == "("
            end = next((at for at in range(start, len(steps)) if bracketed and steps[at].key == ")"), len(steps))
            if any(step.is_any(_TELLING) for step in steps[start:end]):
                steps = steps[:start] + steps[end:]
                open_in = None if bracketed else sentence.block
        yield steps


def _opens_example(steps: Sequence[Step], at: int) -> bool:
    keys = [step.key for step in steps[at : at + 3]]
    if keys[:2] in (["for", "example"], ["for", "instance"], ["example", ":"], ["to", "illustrate"]):
        return True
    if keys[0] in ("if", "suppose") and len(keys) == 3 and keys[2] == "and":  # "if Ida and Max cross, ..."
        return "Who" in steps[at + 1] and not any(
            step.is_any("must hold break harm") or step.key == "?" for step in steps
        )
    return keys[0] == "eg" or keys == ["as", "an", "example"]
