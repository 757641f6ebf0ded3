"""A part of the day, where the times are listed: "sings in the morning", "an afternoon slot"."""

from cluework.nlp.english.units import MINUTES_A_DAY
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.meanings import Group, Join, Someone
from cluework.nlp.text.quantities import Form
from cluework.solver.grid import Value

rules = Construction()
# In hours. Where a part ends is not agreed, so each holds all that anyone would count to it.
_PARTS = {"morning": (0, 12), "afternoon": (12, 18), "evening": (17, 24)}


def _times_in(part: str, cast: Cast) -> list[Value]:
    """Empty unless the part tells the times of the one listed clock apart."""
    clocks = [(one, one.scale) for one in cast.setting.listings if one.scale and one.scale.form is Form.CLOCK]
    if len(clocks) != 1 or any(time.vague for time in clocks[0][1].written):
        return []
    (listing, scale), (start, end) = clocks[0], _PARTS[part]
    times = zip(listing.values, scale.numbers or (), strict=False)
    within = [value for value, minutes in times if start * 60 <= minutes % MINUTES_A_DAY < end * 60]
    return within if len(within) < len(listing.values) else []


@rules.add_terminals_at(_PARTS)
def _add_parts_of_the_day(draft: Draft, cast: Cast) -> None:
    for at, word in draft.free:
        is_said = word.key in _PARTS and draft.key(at - 1) in ("the", "a", "an")
        only_says_which = at - 3 in draft.named or draft.symbol_at(at - 3) in ("Comparative", "Extreme")
        if is_said and not (only_says_which and draft.key(at - 2) == "in") and (times := _times_in(word.key, cast)):
            among = Group(Join.OR_BOTH, tuple(map(Someone, times)))
            draft.add(at, at + 1, "Named", Someone(None, (Is(among),), definite=False))
            for start, end, term in draft.terms:  # A "not" before it has something to deny after all.
                if term.symbol == "not" and start < at:
                    draft.add(start, end, "not")
