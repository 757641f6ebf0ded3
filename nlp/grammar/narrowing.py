"""Whether a sentence that was not read is one more clue, which could only narrow the solutions."""

from collections.abc import Container, Iterable, Sequence

from cluework.nlp.english.closed_class import AUXILIARIES
from cluework.nlp.english.linking import LIKING_VERBS, LINKING_VERBS, REVISING_WORDS, UNDOING_WORDS
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word
from cluework.nlp.text.verbs import find_verbs

# These link a value, and also say that something changed hands or places.
_CHANGING = frozenset({"give", "sell", "move", "turn", "leave", "take", "get", "become", "send", "donate", "borrow"})
_COMPARING = frozenset({"Direction", "next", "between", "than", "apart"})
_STATING = (LINKING_VERBS | LIKING_VERBS) - _CHANGING


def only_narrows(sentence: Sentence, found: Sequence[Found], usual: Container[str]) -> bool:
    """It does if it only states how things are, or has nothing in it to exchange, or is a listed comparison.

    `usual` holds the lemmas that several clues use.
    """
    named = places_of(found)
    free = [(at, word) for at, word in enumerate(sentence.words) if at not in named]
    if any(word.key in REVISING_WORDS for _, word in free):
        return False
    uses = find_verbs(sentence.words, named)
    verbs = [set(word.entry.lemmas) for at, word in free if uses[at].value and word.key not in AUXILIARIES]
    if found and any(use.value for use in uses) and all(v & _STATING or any(x in usual for x in v) for v in verbs):
        return True
    if may_undo(word for _, word in free):
        return False
    values = {one.value for one in found}
    has_a_pair = len({value.category for value in values}) < len(values)
    if not has_a_pair and all(verb.isdisjoint(_CHANGING) for verb in verbs):
        return sentence.in_list or bool(found)
    compares = any(word.term and word.term.symbol in _COMPARING for _, word in free)
    return sentence.in_list and (compares or not has_a_pair)


def may_undo(words: Iterable[Word]) -> bool:
    """Whether a part of a clue speaks of an exchange, or of how the clues are to be taken."""
    return any(not UNDOING_WORDS.isdisjoint(word.entry.lemmas) for word in words)
