"""Clues that look like lists: "The three winners: Ann, the vet and the one in red", "Ann: If I ski, Bo skates"."""

from collections import Counter
from collections.abc import Collection, Sequence

from cluework.nlp.english.closed_class import FUNCTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.setting.mentions.index import DERIVED, ValueIndex
from cluework.nlp.setting.model import Listing
from cluework.nlp.text.sentences import Sentence

_OF_A_CLUE = FUNCTION_WORDS - vocabulary("a an and or of")


def clues_among(sentences: Collection[Sentence], listings: Sequence[Listing]) -> set[Sentence]:
    """Those that name some values, and never all, of each of several categories that are listed elsewhere."""
    return {sentence for sentence in sentences if ":" in sentence.keys and _is_a_clue(sentence, listings)}


def _is_a_clue(sentence: Sentence, listings: Sequence[Listing]) -> bool:
    others = {one.name: one for one in listings if sentence not in one.sentences and not one.scale}
    if len(others) < 2 or _OF_A_CLUE.isdisjoint(sentence.keys[sentence.keys.index(":") :]):
        return False
    values = {one.value for one in ValueIndex(list(others.values())).find(sentence) if one.cost < DERIVED}
    counts = Counter(value.category for value in values)
    return len(counts) > 1 and all(count < len(others[name].items) for name, count in counts.items())
