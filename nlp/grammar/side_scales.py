"""Scales that only describe the rows, beside an order that no list gives: the ages of those who ran a race."""

from collections.abc import Set

from cluework.nlp.english.closed_class import ORDINALS, SLOT_NOUNS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import DIMENSION_WORDS, PLACES, Sense
from cluework.nlp.grammar.aptness import typical_cues
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.setting.model import Listing
from cluework.nlp.setting.scales import Scale
from cluework.nlp.text.sentences import Sentence

_OF_BIRTH = vocabulary("born birth birthday birthdate")
_OF_A_PERSON = _OF_BIRTH | vocabulary("age grade size shoe shirt jersey child children sibling")
_FAMILY = _OF_BIRTH | vocabulary("sibling brother sister")  # Among these, whoever "came first" is the oldest.
_RACES = vocabulary("race marathon sprint")
_CONTESTS = DIMENSION_WORDS["rank"] | vocabulary("win beat prize")
_MEASURES = ("height", "weight", "money")
# With one of these, a word of time tells a turn, and a word of height a place.
_TURNS = vocabulary("finish cross arrive leave come go get show perform sing speak play serve wait")
_PLACES = vocabulary("finish place rank sit stand live floor seat")
_IN_LINE = ("front", "back", "behind", "left", "right", "good", "bad", "fast", "slow")


def is_a_side_scale(listing: Listing, scale: Scale, cast: Cast) -> bool:
    """Whether it is neither the time nor the result of what the story tells. A contest may be won by weight."""
    story = cast.setting.story_cues
    if scale.dimension in _MEASURES:
        return not _RACES.isdisjoint(story) or _CONTESTS.isdisjoint(story)
    is_personal = scale.dimension == "age" or not _OF_A_PERSON.isdisjoint(listing.cues)
    return is_personal and scale.dimension in ("age", "time", "number") and _FAMILY.isdisjoint(story - listing.cues)


def words_for(listing: Listing, scale: Scale) -> frozenset[str]:
    """Those by which a clue shows that it speaks of this side scale."""
    typical = _OF_BIRTH if scale.dimension == "time" else typical_cues(scale)
    return (listing.cues | scale.nouns | typical) - _TURNS - _PLACES


def tells_a_place(sense: Sense, lemmas: Set[str]) -> bool:
    """Whether these words beside it show that: "arrived before", "lives higher"; "in front" needs none."""
    own = sense.signs[0][0]
    if sense.word in _IN_LINE or own == "age" or all(name not in PLACES for name, _ in sense.signs):
        return sense.word in _IN_LINE
    return not lemmas.isdisjoint(_TURNS if own == "time" else _PLACES if own in ("*", "floor") else _TURNS | _PLACES)


def tells_a_turn(sense: Sense, lemmas: Set[str]) -> bool:
    """As "arrived before" does, which is never said of a side scale."""
    return sense.signs[0][0] == "time" and not lemmas.isdisjoint(_TURNS - {"come", "go", "get"})


def places_someone(clue: Sentence, measured: frozenset[str]) -> bool:
    """Whether it speaks of a turn or a place, with none of the words for what is `measured`."""
    if not clue.lemmas.isdisjoint(measured):
        return False
    senses = [word.term.meaning for word in clue.words if word.term and isinstance(word.term.meaning, Sense)]
    is_counted = not ORDINALS.keys().isdisjoint(clue.keys) or any(one.noun in SLOT_NOUNS for one in clue.quantities)
    is_beside = any(word.term and word.term.symbol in ("next", "between") for word in clue.words)
    has_its_verb = not clue.lemmas.isdisjoint(_TURNS | _PLACES)
    return ((is_counted or is_beside) and has_its_verb) or any(tells_a_place(one, clue.lemmas) for one in senses)
