"""What the listed scales measure, once the story and the clues are known beside their lists."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from cluework.nlp.english.closed_class import SLOT_NOUNS
from cluework.nlp.english.lexicon import entry, vocabulary
from cluework.nlp.english.units import UNITS
from cluework.nlp.grammar import bearings
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.setting.model import Setting
from cluework.nlp.setting.scales import Scale
from cluework.nlp.text.quantities import Form

_ADDRESSES = (SLOT_NOUNS - {"number", "no"}) | vocabulary("address locker cabin booth plot pitch bay berth gate stand")
_BARE_PLACES = vocabulary("position positions place places order spot spots slot slots")


def listed_scales(cast: Cast, shows_order: bool, cues: frozenset[str]) -> dict[str, Scale]:
    """Those on which every row has a known place, by category. `cues` are of the story and the clues."""
    setting = cast.setting
    whole = [(one, one.scale) for one in setting.listings if one.scale and one.is_complete(setting.size)]
    scales = {listing.name: _refined(scale, listing.cues) for listing, scale in whole}
    if not setting.shape and len(setting.listings) > 1 and not any(scale.is_place for scale in scales.values()):
        address = next((scale for scale in scales.values() if _is_address(scale, cast, shows_order)), None)
        scales |= {address.category: replace(address, dimension="line")} if address else {}
    return {name: _oriented(scale, setting, cues) if scale.is_place else scale for name, scale in scales.items()}


def _refined(scale: Scale, cues: frozenset[str]) -> Scale:
    """Plain numbers under a heading such as "minutes" measure what that unit does, and school grades tell age."""
    if not (numbers := scale.numbers):
        return scale
    unit, low, high = scale.unit, numbers[0], numbers[-1]
    if scale.form is Form.ORDINAL and high <= 12 and (cues | scale.nouns) & {"grade", "grader"}:
        return replace(scale, dimension="age", unit=UNITS["year"])
    if cues & {"born", "birth"} and high == len(numbers):
        return replace(scale, dimension="time")
    if scale.dimension == "number" and not unit and 1500 < low < high < 2050 and any(one % 25 for one in numbers):
        return replace(scale, dimension="time", unit=UNITS["year"])
    if scale.dimension == "number" and not unit and _are_times_of_day(numbers, cues):
        return replace(scale, dimension="time")
    is_span = scale.dimension == "time" and scale.form is Form.NUMBER and 0 <= low < high < 200 and "years" in cues
    if unit is None or not (scale.dimension == "number" or is_span):
        return scale
    return replace(scale, dimension="duration" if unit.dimension == "calendar" else unit.dimension)


def _are_times_of_day(numbers: Sequence[Fraction], cues: frozenset[str]) -> bool:
    """Written without a colon: 700, 745, 800."""
    is_timed = any(cue.endswith("time") or cue in ("leave", "arrive", "depart") for cue in cues)
    return is_timed and all(100 <= number < 2400 and number % 100 < 60 for number in numbers)


def _is_address(scale: Scale, cast: Cast, shows_order: bool) -> bool:
    """Whether plain numbers name places in a line: "locker 12", "table 3"."""
    if scale.dimension != "number" or scale.unit:
        return False
    setting, numbers = cast.setting, scale.numbers or ()
    cues = setting.by_name[scale.category].cues | scale.nouns
    is_unbroken = bool(numbers) and numbers[-1] - numbers[0] == setting.size - 1
    nouns = {min(entry(cue).lemmas, key=len) if is_unbroken else cue for cue in cues} - {"number", "no"}
    if nouns & _ADDRESSES and nouns <= _ADDRESSES | cast.row_nouns:
        return True
    if numbers != tuple(range(1, setting.size + 1)):
        return False
    pairs = (pair for sentence in setting.roles for pair in pairwise(sentence.words))
    labels = {noun.entry.lemmas[0] for noun, number in pairs if number.key.isdecimal() and noun.entry.can_be("N")}
    return bool(
        scale.nouns & cast.row_nouns
        or (shows_order and cues & (_ADDRESSES | labels | {"number"}))
        or (cues & cast.row_nouns and {"left", "right"} <= setting.story_keys)
    )


def _oriented(places: Scale, setting: Setting, cues: frozenset[str]) -> Scale:
    if places.dimension == "line" and setting.by_name[places.category].cues <= _BARE_PLACES:
        return replace(places, dimension=bearings.axis(setting, cues))
    told = None if setting.ranked_from else bearings.stacking(setting.story_words)
    return replace(places, dimension=told or places.dimension)
