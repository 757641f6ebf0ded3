"""Tell whether the rows stand in an order that no category lists: a street, a queue, the finish of a race."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from cluework.nlp.english.closed_class import SLOT_NOUNS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import DIMENSION_WORDS
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.setting.model import Setting, cues_of
from cluework.nlp.text.logic import find_logic, is_adverb_first
from cluework.nlp.text.quantities import Form
from cluework.nlp.text.sentences import Sentence

_IN_SPACE = vocabulary("left right leftmost rightmost next adjacent middle beside neighbour neighbor")
_IN_A_LINE = frozenset(
    [("a", noun) for noun in ("row", "line", "queue")]
    + [(word, "order") for word in ("what", "which", "finishing", "running")]
)
_OF_PLACES = SLOT_NOUNS | DIMENSION_WORDS["rank"] | DIMENSION_WORDS["floor"] | DIMENSION_WORDS["line"]


def _placing_words(sentence: Sentence, found: Sequence[Found]) -> Iterator[str]:
    words = sentence.words
    named = places_of(found)
    for quantity in sentence.quantities:
        if quantity.form is Form.ORDINAL and quantity.start not in named and not is_adverb_first(words, quantity):
            is_degree = any(word.entry.can_be("T") for word in words[quantity.end : quantity.end + 2])
            yield from () if is_degree else [words[quantity.start].key]
    if "last" in sentence.keys or _IN_SPACE.intersection(sentence.keys):
        terms = (words[start].key for start, _, term in find_logic(words, named) if term.symbol)
        yield from (key for key in terms if key in _IN_SPACE or key == "last")


def tells_of_a_line(setting: Setting) -> bool:
    return not _IN_A_LINE.isdisjoint(pairwise(setting.story_words))


def shows_order(clues: Sequence[Sentence], mentions: Mapping[Sentence, Sequence[Found]], setting: Setting) -> bool:
    scales = [listing.scale for listing in setting.listings if listing.scale]
    if any(scale.is_place for scale in scales):
        return False
    if tells_of_a_line(setting):
        return True
    # Where the days are listed, whoever "came first" came on the first of them.
    has_times = any(scale.dimension == "time" for scale in scales) and not DIMENSION_WORDS["rank"] & setting.story_cues
    return any(
        not has_times or key in _IN_SPACE or _OF_PLACES & cues_of(sentence.words)
        for sentence in clues
        for key in _placing_words(sentence, mentions[sentence])
    )
