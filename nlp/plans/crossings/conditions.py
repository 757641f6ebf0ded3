"""What the rest of a sentence says of a danger in it: when it holds, and where."""

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.crossings.facts import Conflict, Excess, Load, Named, Rowing, Watch
from cluework.nlp.plans.crossings.phrases import VESSELS
from cluework.nlp.plans.facts import Found, Parsed
from cluework.nlp.text.tokens import Word

_FORBIDDING = vocabulary("must should may so ensure sure let allow allowed such without")
_WANTING = vocabulary("always ensure sure keep")
_TRAVELLING = vocabulary("cross walk go travel ride row sail carry take taken carried")
_WHICH_BANK = vocabulary("far near left right east west north south starting")
_BOTH_BANKS = vocabulary("either both each neither")
_AS_WELL = vocabulary("including even also anywhere")


def watch_on(parsed: Parsed, found: Found, absent: bool) -> Watch | None:
    """The condition on a danger. A sentence puts its conditions all before their dangers, or all after."""
    watches = [
        (one.start, one.fact) for one in parsed.found if isinstance(one.fact, Watch) and one.fact.absent == absent
    ]
    before = [watch for start, watch in reversed(watches) if start < found.start]
    after = [watch for start, watch in watches if start > found.start]
    conditions_lead = bool(watches) and watches[0][0] < _dangers(parsed)[0].start
    return next(iter(before if conditions_lead else after), None)


def forbids(parsed: Parsed, found: Found) -> bool:
    """Whether a denied harm is a ban, as in "so that it does not eat", and no mere reassurance."""
    return any(word.key in _FORBIDDING for step in parsed.steps[: found.end] for word in step.words)


def is_wanted(parsed: Parsed, excess: Excess) -> bool | None:
    """Whether an excess that is simply stated is asked for or feared; None if the sentence does not show."""
    if parsed.has("must"):
        return True
    if parsed.has("harm loss fight"):
        return excess.or_equal
    return None if _WANTING.isdisjoint(parsed.sentence.keys) else True


def places(parsed: Parsed) -> tuple[bool, bool]:
    """Whether the sentence's dangers are said to be on the banks, and whether aboard."""
    first, last = _dangers(parsed)[0], _dangers(parsed)[-1]
    others = [found for found in parsed.found if isinstance(found.fact, Load | Rowing)]
    start = max((found.end for found in others if found.end <= first.start), default=0)
    end = min((found.start for found in others if found.start >= last.end), default=len(parsed.steps))
    steps = parsed.steps[start:end]
    shared = {word.key for step in steps if step.is_any("with together") for word in step.words}
    left = any(step.is_any("leave alone") for step in steps)
    travelling = any(step.key in _TRAVELLING for step in parsed.steps[first.start : last.end + 3])
    # As in "it holds an adult or two children, but not an adult and a child".
    of_the_load = start > 0 and all(step.is_any("comma but and bracket") for step in parsed.steps[start : first.start])
    aboard = any("inboat" in step for step in steps) or not shared.isdisjoint(VESSELS.split("|"))
    aboard |= not left and (travelling or (of_the_load and "not" in parsed.steps[first.start]))
    on_banks = any("bank" in step for step in steps) or not shared.isdisjoint(("bank", "side", "shore"))
    return on_banks or (aboard and any(step.key in _AS_WELL for step in steps)), aboard


def one_bank_only(parsed: Parsed) -> Word | None:
    """The word that confines the sentence's dangers to one of the two banks."""
    words = parsed.sentence.words
    named = [
        which
        for on, the, which, bank in zip(words, words[1:], words[2:], words[3:], strict=False)
        if (on.key, the.key) == ("on", "the") and which.key in _WHICH_BANK and bank.key in ("bank", "side", "shore")
    ]
    sets_the_scene = any(who.count for fact in parsed.facts if isinstance(fact, Named) for who in fact.whos)
    return named[0] if len(named) == 1 and not sets_the_scene and _BOTH_BANKS.isdisjoint(parsed.sentence.keys) else None


def _dangers(parsed: Parsed) -> list[Found]:
    return [found for found in parsed.found if isinstance(found.fact, Conflict | Excess)]
