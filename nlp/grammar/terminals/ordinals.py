"""What an ordinal counts, where that is not the places of the rows."""

from cluework.nlp.english.closed_class import BE, CARDINALS, FEMALE_NOUNS, MALE_NOUNS, POSSESSIVES, SLOT_NOUNS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.text.quantities import Quantity

_FIXED_PLACES = vocabulary("house seat chair room floor desk cabin table")


def is_counted(noun: str, cast: Cast) -> bool:
    """Whether it is a noun for the rows, or for what a scale counts."""
    scaled = (one for one in cast.setting.listings if one.scale)
    return noun in cast.row_nouns or noun in SLOT_NOUNS or any(noun in one.cues for one in scaled)


def _categories(draft: Draft, ordinal: Quantity) -> set[str]:
    """Those of which it may be a value."""
    return {one.value.category for one in draft.found if one.start == ordinal.start}


def _is_a_category_of_things(noun: str, cast: Cast) -> bool:
    return not is_counted(noun, cast) and any(noun in one.cues and one.is_of_things for one in cast.setting.listings)


def counts_their_own(draft: Draft, ordinal: Quantity, cast: Cast) -> bool:
    """As in "her first car" and "Ann's first ever race"."""
    before, after = draft.key(ordinal.start - 1), draft.key(ordinal.end)
    if before == "'s" and (after == "ever" or _is_a_category_of_things(after, cast)):
        return True
    may_be_a_value = bool(_categories(draft, ordinal)) and not draft.is_plain_noun(ordinal.end)
    return before in POSSESSIVES and not (may_be_a_value or is_counted(after, cast))


def counts_something_else(draft: Draft, ordinal: Quantity, cast: Cast) -> bool:
    """Whether it is no value, though it is spelt like one."""
    are_grades = any("grade" in cast.setting.by_name[name].cues for name in _categories(draft, ordinal))
    is_a_turn = are_grades and draft.is_verb(ordinal.start - 1) and draft.key(ordinal.start - 1) not in BE
    is_a_turn = is_a_turn and not draft.is_plain_noun(ordinal.end)  # "came second", unlike "teaches second grade"
    return is_a_turn or _is_within_a_gender(draft, ordinal, cast) or _is_of_another_scale(draft, ordinal, cast)


def _is_within_a_gender(draft: Draft, ordinal: Quantity, cast: Cast) -> bool:
    """A woman may be ahead of "the first man", and of "the first of the men"."""
    at = ordinal.end
    if draft.key(at) in ("of", "among") and draft.key(at + 1) == "the":
        at += 2 + (draft.key(at + 2) in CARDINALS)
    return bool(cast.genders) and draft.key(at) in MALE_NOUNS | FEMALE_NOUNS


def _is_of_another_scale(draft: Draft, ordinal: Quantity, cast: Cast) -> bool:
    """Where pupils of five grades present at five times, "the second presentation" is no grade."""
    if draft.key(ordinal.start - 1) != "the" or not (own := _categories(draft, ordinal)):
        return False
    near = draft.cues_around(ordinal.start, ordinal.end).near
    named = {one.name for one in cast.setting.listings if one.scale and not one.cues.isdisjoint(near)}
    return bool(named) and named.isdisjoint(own)


def times_counted(draft: Draft, ordinal: Quantity, cast: Cast) -> frozenset[str]:
    """The words for the times, where "arrived second" counts those and not the houses or seats."""
    listings = cast.setting.listings
    has_fixed_places = any(one.scale and one.scale.is_place and one.cues & _FIXED_PLACES for one in listings)
    if not (has_fixed_places and draft.tells_when(ordinal.start, ordinal.end)):
        return frozenset()
    return frozenset().union(*(one.cues for one in listings if one.scale and one.scale.dimension == "time"))
