"""What a sentence that lists a category says besides: "The cooks are Ada (from Rome), Bo (from Oslo) and Cy"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.setting.mentions.index import DERIVED, Found, ValueIndex
from cluework.nlp.setting.model import Setting
from cluework.nlp.setting.respective import respective_values
from cluework.nlp.text.sentences import Sentence
from cluework.solver.grid import Value
from cluework.solver.puzzle import Clue, Reading
from cluework.solver.relations import Same, all_of

_ATTACHING = vocabulary("( the who aged age from")
_BETWEEN = _ATTACHING | vocabulary(", is was a an")


def _pairs(sentence: Sentence, found: Sequence[Found]) -> Iterator[tuple[Found, Found]]:
    """A value, and one of another category that is attached to it and opens no list of its own."""
    categories = [*(one.value.category for one in found), ""]
    for at, (first, second) in enumerate(pairwise(found)):
        between = set(sentence.keys[first.end : second.start])
        stands_alone = categories[at + 1] not in (categories[at], categories[at + 2])
        if stands_alone and between <= _BETWEEN and between & _ATTACHING:
            yield first, second


def _apposed(sentence: Sentence, setting: Setting) -> list[tuple[Value, Value]]:
    is_set_out = any(one.is_set_out for one in setting.listings if sentence in one.sentences)
    if is_set_out or _ATTACHING.isdisjoint(sentence.keys):
        return []
    people = (item for one in setting.listings if one.names_people for item in one.items)
    names = (word for item in people for words in (item.words, *item.aliases) for word in words)
    if all(sentence.lemmas.isdisjoint(word.entry.lemmas) for word in names):
        return []
    found = [one for one in ValueIndex(setting.listings, setting.story_common).find(sentence) if one.cost < DERIVED]
    pairs = ((first.value, second.value) for first, second in _pairs(sentence, found))
    return [pair for pair in pairs if setting.by_name[pair[0].category].names_people]


def apposed_facts(sentence: Sentence, setting: Setting, text: str) -> Clue | None:
    """That each person goes with the value that is attached to their name, or that is theirs "respectively"."""
    pairs = respective_values(sentence, setting.listings) or _apposed(sentence, setting)
    return Clue(sentence.passage(text), (Reading(all_of([Same(*pair) for pair in pairs])),)) if pairs else None
