"""Words of logic that belong to the story: "sent Bo *eleven* telegrams", "left *before* the soup".

They are inert where what they count, compare or join is no part of the grid. To pass over them says less, and so is
safe, except under a denial.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from cluework.nlp.english.closed_class import DETERMINERS, NEGATORS, PERSON_NOUNS, SLOT_NOUNS
from cluework.nlp.english.lexicon import entry, vocabulary
from cluework.nlp.english.senses import Sense
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.scale_choice import Scales
from cluework.nlp.text.logic import Located
from cluework.nlp.text.quantities import Form, Quantity
from cluework.nlp.text.tokens import FILLER

_TAKING_A_NOUN = vocabulary("Direction next near between Extreme Comparative Region every apart")
_MEASURED = vocabulary("Direction Comparative apart between Side AsMuch others Extreme")
_ORDERING = vocabulary("Direction Comparative Extreme")
_STANDING_IN = vocabulary("than him her them it his its their")
_VAGUE_COUNTS = vocabulary("several many few")


def inert_phrases(draft: Draft, quantities: Sequence[Quantity], scales: Scales) -> list[Located]:
    spans = [*_amounts(draft, quantities, scales.cast), *_terms(draft, scales.cast), *_off_every_scale(draft, scales)]
    return [Located(start, end, FILLER) for start, end in sorted(set(spans))]


def _is_denied(draft: Draft, at: int) -> bool:
    opened = max(one for one in range(at + 1) if draft.opens_clause(one) and draft.key(one - 1) not in ("or", "nor"))
    if ")" in (keys := [word.key for word in draft.words[opened:at]]):  # The aside is over, and its "not" with it.
        return (opened > 0 and _is_denied(draft, opened - 1)) or not NEGATORS.isdisjoint(keys[keys.index(")") :])
    return not NEGATORS.isdisjoint(keys)


def _story_noun_follows(draft: Draft, at: int, cast: Cast) -> bool:
    """Whether a noun phrase starts here that has nothing to do with the grid."""
    start = at + (draft.key(at) == "of")
    start = end = start + (draft.key(start) in DETERMINERS)
    while draft.is_plain_noun(end) and end not in draft.counted:
        end += 1
    nouns = draft.words[start:end]
    goes_on = end in draft.named or draft.key(end) in ("than", "who", "that", "of", "'s")
    is_a_row = any(cast.is_kind(word) or word.key in SLOT_NOUNS or word.key in PERSON_NOUNS for word in nouns)
    return bool(nouns) and nouns[-1].entry.can_be("NS") and not goes_on and not is_a_row


def _amounts(draft: Draft, quantities: Sequence[Quantity], cast: Cast) -> Iterator[tuple[int, int]]:
    dimensions = {one.scale.dimension for one in cast.setting.listings if one.scale}
    dimensions |= {one.scale.unit.dimension for one in cast.setting.listings if one.scale and one.scale.unit}
    has_bare_numbers = any(one.scale and not (one.scale.unit or one.scale.is_place) for one in cast.setting.listings)
    for one in quantities:
        if one.start in draft.named or one.start in draft.logical or _is_denied(draft, one.start):
            continue
        if draft.key(one.start) == "one" and draft.opens_clause(one.start):
            continue  # It is a new subject.
        measures = any(draft.symbol_at(at) in _MEASURED for at in range(one.end, one.end + 3))
        if one.form not in (Form.NUMBER, Form.ORDINAL):
            is_inert = "time" not in dimensions
        elif one.unit:
            is_inert = one.unit.dimension not in dimensions and not (measures or has_bare_numbers)
        else:
            counts = draft.key(one.end) == "of" and draft.key(one.end + 1) in ("his", "her", "its", "their")
            is_off_the_grid = not has_bare_numbers and one.number > cast.setting.size**2
            is_inert = not measures and (counts or is_off_the_grid or _story_noun_follows(draft, one.end, cast))
        if is_inert:
            yield one.start, one.end


def _terms(draft: Draft, cast: Cast) -> Iterator[tuple[int, int]]:
    for start, end, term in draft.terms:
        if term.symbol in _TAKING_A_NOUN or draft.key(start) in _VAGUE_COUNTS:
            compares = term.symbol == "Comparative" and any(word.key == "than" for word in draft.words[end:])
            if _story_noun_follows(draft, end, cast) and not (compares or _is_denied(draft, start)):
                yield start, end
        elif term.symbol == "AsMuch" and draft.key(end) == "as" and draft.key(end + 1) in ("a", "an"):
            if _story_noun_follows(draft, end + 1, cast):
                yield start, end + 1  # "as red as a lobster"
        elif term.symbol in ("and", "or", "nor") and _joins_verbs(draft, start):
            yield start, end + 1


def _off_every_scale(draft: Draft, scales: Scales) -> Iterator[tuple[int, int]]:
    """Words of an order that the puzzle does not have, with nobody to compare: "kept some fudge *for later*"."""
    for start, end, term in draft.terms:
        if term.symbol in _ORDERING and isinstance(term.meaning, Sense) and not _is_denied(draft, start):
            rest = takewhile(
                lambda at: not (draft.opens_clause(at + 1) or draft.is_verb(at)), range(end, len(draft.words))
            )
            compares = any(at in draft.named or draft.key(at) in _STANDING_IN for at in rest)
            is_a_title = term.symbol == "Extreme" and draft.key(end) == "of"  # "the winner of Best Trick"
            if (is_a_title or not compares) and not scales.fits(term.meaning, draft.cues_around(start, end)):
                yield start, end


def _joins_verbs(draft: Draft, at: int) -> bool:
    """As in "never plays or owns the flute". Undenied, the first verb of "hums or owns the flute" has no object."""
    are_verbs = draft.is_verb(at - 1) and draft.is_free(at + 1) and entry(draft.key(at + 1)).can_be("VZDP")
    return are_verbs and draft.is_free(at - 1) and (draft.key(at) == "and" or _is_denied(draft, at))
