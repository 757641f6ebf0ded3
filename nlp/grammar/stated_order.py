"""A list that says in which order it runs is a clue as well: "Shelves, from top to bottom: oak, pine, elm"."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from cluework.nlp.english.closed_class import NEGATORS, ORDINALS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import Sense
from cluework.nlp.grammar.clues import ClueReader
from cluework.nlp.grammar.meanings import Cues
from cluework.nlp.setting.lists.enumerations import Words
from cluework.nlp.setting.lists.sweeps import IN_EVERY_SWEEP, find_sweep
from cluework.nlp.setting.model import cues_of
from cluework.nlp.text.sentences import Sentence, passage_of
from cluework.solver.grid import Value
from cluework.solver.puzzle import Clue, Reading, Unread
from cluework.solver.relations import Compare, Rank, all_of

_LEADING_UP = vocabulary(", ( are were is was they a an the")
_OF_ANOTHER_ORDER = NEGATORS | vocabulary("numbered alphabetical alphabetically random some")


def _stated_sense(words: Words, items: Sequence[Words]) -> Sense | None:
    """What the first item has most of, where words right beside the items say so."""
    if not _OF_ANOTHER_ORDER.isdisjoint(word.key for word in words if not word.capital):
        return None
    before = [word for word in words if (word.wordlike or word.key in ",(") and word.start < items[0][0].start]
    after = [word for word in words if word.wordlike and word.start > items[-1][-1].start]
    if sweep := find_sweep(before):
        between = [word for word in before[sweep.end :] if word.key not in _LEADING_UP]
        return sweep.sense if len(between) <= (sweep.start == 0) else None  # "From left to right, the huts are"
    sweep = find_sweep(after)
    return sweep.sense if sweep and (sweep.start, sweep.end) == (0, len(after)) else None


def _is_unclear(sense: Sense, scale: str, listed: str, reader: ClueReader) -> bool:
    """Sizes do not run by price, nor numbers against themselves; and from the right, either end may be the first."""
    counts_places = any(key in ORDINALS or key == "last" for clue in reader.cast.clues for key in clue.keys)
    is_of_amounts = sense.signs[0][0] == "*" and scale in reader.scales.listed
    return is_of_amounts or scale == listed or (sense.word in ("right", "east") and counts_places)


def in_stated_order(
    sentences: Sequence[Sentence], items: Mapping[Value, Words], reader: ClueReader, text: str
) -> Clue | Unread | None:
    """None where they state no order of the items. Unread where it is unclear."""
    if all(IN_EVERY_SWEEP.isdisjoint(sentence.keys) for sentence in sentences):
        return None
    words = [word for sentence in sentences for word in sentence.words]
    values = sorted(items, key=lambda value: items[value][0].start)
    if any(one.asks for one in sentences) or not (sense := _stated_sense(words, [items[one] for one in values])):
        return None
    passage, cues = passage_of(words, text), cues_of(words)
    fits = reader.scales.fits(sense, Cues(cues, cues))
    own = reader.setting.by_name[values[0].category]
    ascending = [value for value in own.values if value in items]
    if own.scale and (len(fits) != 1 or (fits[0].scale.category == own.name and ascending[:: -fits[0].sign] == values)):
        return None  # The values say as much themselves.
    if len(fits) != 1 or _is_unclear(sense, fits[0].scale.category, own.name, reader):
        return Unread(passage, "It is unclear how the order of this list is meant.")
    name = fits[0].scale.category
    reader.used_scales[name] += 1
    steps = (Compare("<", Rank(name, low), Rank(name, high)) for low, high in pairwise(values[:: -fits[0].sign]))
    return Clue(passage, (Reading(all_of(steps)),), doubt=None if own.is_set_out else "It may name them in any order.")
