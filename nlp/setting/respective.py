"""Lists that are clues as well, since they follow the order of another: "Their ages are 3, 4 and 5 respectively"."""

from collections.abc import Sequence

from cluework.nlp.english.closed_class import NEGATORS
from cluework.nlp.setting.model import Listing
from cluework.nlp.text.sentences import Sentence
from cluework.solver.grid import Value

_IN_THAT_ORDER = ["in", "that", "order"]


def is_respective(sentence: Sentence, listing: Listing) -> bool:
    """Places that are "numbered 1, 2, 3 in that order" are paired with nothing."""
    keys, is_line = sentence.keys, listing.scale and sentence.keys[0] not in ("they", "their")
    marks = (
        at
        for at, key in enumerate(keys)
        if key == "respectively" or (key == "in" and keys[at : at + 3] == _IN_THAT_ORDER and not is_line)
    )
    return any(NEGATORS.isdisjoint(keys[:at][-4:]) for at in marks) and not sentence.asks


def _as_written(listing: Listing) -> list[Value]:
    return [
        value for _, value in sorted(zip(listing.items, listing.values, strict=True), key=lambda x: x[0].words[0].start)
    ]


def respective_values(sentence: Sentence, listings: Sequence[Listing]) -> list[tuple[Value, Value]]:
    """Each person with their value, where the sentence has one list, and its "they" can mean only one other."""
    own = [one for one in listings if sentence in one.sentences]
    people = [one for one in listings if one.names_people and one not in own]
    if sentence.keys[0] not in ("they", "their") or len(own) != 1 or len(people) != 1 or people[0].inferred:
        return []
    is_plain = is_respective(sentence, own[0]) and len(own[0].items) == len(people[0].items)
    is_plain = is_plain and people[0].items[0].words[0].start < sentence.words[0].start
    return list(zip(_as_written(people[0]), _as_written(own[0]), strict=True)) if is_plain else []
