"""How well one scale suits a comparing word, by the word's sense and by the words around it."""

from collections import Counter
from collections.abc import Iterable

from cluework.nlp.english.closed_class import SLOT_NOUNS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import DIMENSION_WORDS, NOT_AMOUNTS, Sense
from cluework.nlp.english.units import UNITS
from cluework.nlp.grammar.amounts import FORM_CUES
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.meanings import Cues
from cluework.nlp.setting.scales import Scale
from cluework.nlp.text.quantities import Form

NEARNESS = {"near": 1, "close": 1, "far": -1}
MAKING = vocabulary("built founded planted published")
# Verbs and nouns that point to a dimension in a clue, though in a heading they would not.
SAID_OF = {
    "age": vocabulary("born child sibling"),
    "score": vocabulary("win"),
    "money": vocabulary("buy bid make fetch"),
    "rank": vocabulary("place"),
    "duration": vocabulary("hire join experience service"),
}
_OF_A_MAKE = MAKING | vocabulary("made model released")
_ARRIVING = vocabulary("arrive arrival move join hire start begin adopt buy plant open")
_LEAVING = vocabulary("leave depart departure finish end close quit retire")
_SELDOM_AN_AMOUNT = {"time": 1.5, "age": 0.5}  # One is older, and not higher or more.
_RATHER_A_DURATION = {("long", "time"), ("new", "age")}


def typical_cues(scale: Scale) -> frozenset[str]:
    return DIMENSION_WORDS.get(scale.dimension, frozenset()) | SAID_OF.get(scale.dimension, frozenset())


def _is_in_years(scale: Scale) -> bool:
    return scale.unit == UNITS["year"]


class Aptness:
    def __init__(self, cast: Cast, listed: Iterable[Scale], has_line: bool) -> None:
        self._cast, self._listed, self._has_line = cast, list(listed), has_line
        self._dimensions = Counter(scale.dimension for scale in self._listed)
        self._things = {listing.name.lower() for listing in cast.setting.listings if not listing.scale}

    def own_cues(self, scale: Scale) -> frozenset[str]:
        listing = self._cast.setting.by_name.get(scale.category)
        form_cue = {FORM_CUES[scale.form]} if scale.form in FORM_CUES else set()
        return (listing.cues if listing else frozenset([scale.category])) | scale.nouns | form_cue

    def by_cues(self, scale: Scale, cues: Cues) -> float:
        own, learnt = self.own_cues(scale), self._cast.frames.get(scale.category, ())
        if scale.dimension == "rank" and self._dimensions["rank"] > 1:
            # The same words place people in every contest, so only its name tells which.
            return 3.0 * (bool(own & cues.near) + bool(own & cues.far))
        if not scale.is_place:
            own -= self._things  # "The fish weighed ..." makes no weight of "fish".
        score = 3.0 * min(2, len(own & cues.near)) + 2.0 * bool(typical_cues(scale) & cues.near)
        return score + 1.2 * any(cue in learnt for cue in cues.near) + 0.5 * bool(own & cues.far)

    def by_sense(self, sense: Sense, scale: Scale, cues: Cues) -> tuple[float, int] | None:
        """The score, and the way that the word points on the scale. None where it cannot speak of it."""
        if sense.word in NEARNESS and scale.dimension == "number" and not self._has_line:
            return 1.0, -NEARNESS[sense.word]
        if self._is_ruled_out(sense, scale):
            return None
        fit = self._in_its_dimension(sense, scale) or _as_an_amount(sense, scale)
        return fit and (fit[0] + self._year_against_day(sense, scale, cues), fit[1])

    def _is_ruled_out(self, sense: Sense, scale: Scale) -> bool:
        own = sense.signs[0][0]
        fits_labels = own == "*" or sense.word == "numbered" or (own in NOT_AMOUNTS and not self._has_line)
        is_of_a_duration = (sense.word, scale.dimension) in _RATHER_A_DURATION and "duration" in self._dimensions
        is_no_merit = scale.dimension == "age" or (scale.dimension == "money" and "price" in self.own_cues(scale))
        is_no_merit = is_no_merit and sense.word in ("good", "bad")
        return is_of_a_duration or is_no_merit or (not fits_labels and self._only_labels(scale))

    def _only_labels(self, scale: Scale) -> bool:
        """Whether its values are the numbers of shirts or rooms, and no number of anything."""
        if scale.dimension != "number" or scale not in self._listed:
            return False
        label = self._cast.setting.by_name[scale.category].label
        return bool(label) and label[-1].key.removesuffix("s") in SLOT_NOUNS

    def _in_its_dimension(self, sense: Sense, scale: Scale) -> tuple[float, int] | None:
        for index, (dimension, sign) in enumerate(sense.signs):
            if dimension == scale.dimension:
                is_other_way = {"duration": sense.signs[0][0] == "time", "time": sense.word == "long"}.get(dimension)
                is_counted_back = _is_in_years(scale) or "early" in self.own_cues(scale)
                if is_other_way and (is_counted_back or self._tells_of_arrivals(scale)):
                    sign = -sign  # Whoever came earlier has been there longer.
                return (3.0 if not index else 2.0 - 0.1 * index), sign
        return None

    def _tells_of_arrivals(self, scale: Scale) -> bool:
        said = self.own_cues(scale) | self._cast.setting.story_cues
        return scale.dimension == "time" and not _ARRIVING.isdisjoint(said) and _LEAVING.isdisjoint(said)

    def _year_against_day(self, sense: Sense, scale: Scale, cues: Cues) -> float:
        """Where both are listed, a car is older by its year, and sold first by its day."""
        if scale.dimension != "time" or not _is_in_years(scale):
            return 0.0
        if all(_is_in_years(one) for one in self._listed if one.dimension == "time"):
            return 0.0
        return 1.7 if sense.signs[0][0] == "age" or not _OF_A_MAKE.isdisjoint(cues.near) else -1.0


def _as_an_amount(sense: Sense, scale: Scale) -> tuple[float, int] | None:
    # Plain numbers under "days" may be dates or lengths of time.
    are_years = _is_in_years(scale) and sense.word in ("more", "less")
    may_be_a_span = scale.dimension == "time" and scale.form is Form.NUMBER and not are_years
    if (scale.dimension in NOT_AMOUNTS and not may_be_a_span) or (scale.dimension, sense.word) == ("money", "long"):
        return None
    for index, (dimension, sign) in enumerate(sense.signs):
        if dimension == "*":
            return (2.0 if not index else 1.0) - _SELDOM_AN_AMOUNT.get(scale.dimension, 0.0), sign
    return None
