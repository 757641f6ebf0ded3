"""Logic-bearing words that only repeat what a rule says, or lead up to one."""

from itertools import pairwise

from cluework.nlp.plans.crossings.facts import NO_TRICKS, PACE, Excess
from cluework.nlp.plans.crossings.steps import who_of
from cluework.nlp.plans.facts import Parsed
from cluework.nlp.plans.steps import Step

_AT_ONE = frozenset({"same", "once", "together"})  # "not all are the same", "cannot all go at once"


def is_echo(step: Step, parsed: Parsed, dangerous: bool, any_bans: bool) -> bool:
    """`dangerous` tells whether the step's own sentence states a danger, and `any_bans` whether some sentence does."""
    at = parsed.steps.index(step)
    before, after = parsed.steps[max(0, at - 3) : at], parsed.steps[at + 1 : at + 5]
    previous = before[-1].key if before else ""
    names_nobody = not any((who := who_of(other)) and who.specific for other in parsed.steps)
    about_danger = dangerous or (any_bans and names_nobody)
    outnumbering = parsed.states(Excess)
    if step.key == "otherwise":
        return about_danger or parsed.has("break")
    if step.is_any("harm fight"):
        of_the_bridge = names_nobody and parsed.has("bridge") and parsed.has("Measure")
        return of_the_bridge or (
            (about_danger or (any_bans and parsed.sentence.asks)) and not _has_stranger(parsed, at)
        )
    if "if" in step:
        asks = parsed.sentence.asks or previous in ("see", "determine", "decide", "out", "say")
        left = about_danger and any(other.is_any("alone leave together") for other in after)
        return asks or left or outnumbering or PACE in parsed.facts
    if "empty" in step:
        denied = any("not" in other for other in before)
        return denied or not (parsed.has("vessel inboat") or "it" in parsed.sentence.keys)
    if "trick" in step:
        return previous in ("the", "a", "no") or (NO_TRICKS in parsed.facts and not parsed.has("but"))
    if step.key == "last":
        return parsed.has("torch") and parsed.has("Measure")
    if outnumbering and ("none" in step or (step.key in ("no", "unless") and _is_proviso([*before, step, *after]))):
        return True
    if "not" in step:
        no_more = [other.key for other in (step, *after) if other.words[0].wordlike] == ["no", "more"]
        leads_up = about_danger and not dangerous and parsed.has("alone") and not parsed.has("vessel inboat cross")
        keys = {word.key for other in parsed.clause_at(at) for word in other.words}
        truism = names_nobody and (
            (step.key == "avoid" and parsed.has("torch")) or ("all" in keys and bool(keys & _AT_ONE))
        )
        return no_more or truism or leads_up  # "Some of them cannot be left alone."
    return False


def _has_stranger(parsed: Parsed, at: int) -> bool:
    """Whether the clause has "the" before something that is not known as a traveller."""
    return any(
        step.text.lower() == "the" and not after.is_any("Who vessel bank scene bridge cross together")
        for step, after in pairwise(parsed.clause_at(at))
    )


def _is_proviso(steps: list[Step]) -> bool:
    """As in "unless there are no monks on that bank"."""
    keys = {word.key for step in steps for word in step.words}
    return bool(keys & {"there", "has"} and keys & {"no", "none"})
