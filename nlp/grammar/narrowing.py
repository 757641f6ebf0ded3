"""Whether a sentence that was not read is one more clue, which could only narrow the solutions."""

from collections.abc import Container, Iterable, Sequence
from itertools import pairwise

from cluework.nlp.english.closed_class import AUXILIARIES, SLOT_NOUNS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.linking import LATER_WORDS, LIKING_VERBS, LINKING_VERBS, REVISING_WORDS, UNDOING_WORDS
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import FILLER, Word
from cluework.nlp.text.verbs import find_verbs

# These link a value, and also say that something changed hands or places.
_CHANGING = vocabulary("give sell move turn leave become send donate borrow lend steal change replace")
_EXCHANGING = vocabulary("swap switch exchange trade rotate shuffle move change replace")
_STATING = (LINKING_VERBS | LIKING_VERBS) - _CHANGING - {"take", "get"}
_NUMBERING = vocabulary("left right numbered numbering counting share shared empty mirror lie lies lied wrong")
_LONGEST_HEADING = 6
_OF_THE_ROWS = vocabulary("they them their two everyone everybody each all other others some left right order")


def only_narrows(sentence: Sentence, found: Sequence[Found], usual: Container[str], follows_a_clue: bool) -> bool:
    """It does if it only states how things are, or has no two rows between which something could pass.

    `usual` holds the lemmas that several clues use. Story before the first clue has nothing to undo.
    """
    if not (found or follows_a_clue or may_undo(sentence.words)) and _NUMBERING.isdisjoint(sentence.keys):
        return True
    named = places_of(found)
    heading = (
        sentence.keys.index(":") if 0 in named and ":" in sentence.keys[:_LONGEST_HEADING] else -1
    )  # "Ann's clue:"
    free = {at: word for at, word in enumerate(sentence.words) if at not in named and at > heading}
    free = {at: word for at, word in free.items() if word.term != FILLER}
    if any(word.key in REVISING_WORDS for word in free.values()) or may_undo(free.values()):
        return False
    uses = find_verbs(sentence.words, named)
    verbs = [set(word.entry.lemmas) for at, word in free.items() if uses[at].value and word.key not in AUXILIARIES]
    unusual = [verb for verb in verbs if verb.isdisjoint(_STATING) and not any(lemma in usual for lemma in verb)]
    if not found:
        return sentence.in_list or _OF_THE_ROWS.isdisjoint(sentence.keys)
    compares = any(word.term and word.term.symbol in ("Direction", "than") for word in free.values())
    if not unusual or (compares and len(found) > 1 and all(verb.isdisjoint(_CHANGING) for verb in unusual)):
        return sentence.in_list or any(use.value for use in uses)
    if sentence.in_list and not any(_are_joined(sentence, *pair) for pair in pairwise(found)):
        return len({one.value for one in found}) < 3 or all(verb.isdisjoint(_CHANGING) for verb in unusual)
    values = {one.value for one in found}
    return len({value.category for value in values}) == len(values) and all(v.isdisjoint(_CHANGING) for v in unusual)


def tells_of_a_change(sentence: Sentence, found: Sequence[Found]) -> bool:
    """As "Bo was then sent off, and everyone moved up" does."""
    named = places_of(found)
    free = [word for at, word in enumerate(sentence.words) if at not in named and word.term != FILLER]
    return any(word.key in LATER_WORDS or not _EXCHANGING.isdisjoint(word.entry.lemmas) for word in free)


def _are_joined(sentence: Sentence, first: Found, second: Found) -> bool:
    return first.value.category == second.value.category and "and" in sentence.keys[first.end : second.start]


def may_undo(words: Iterable[Word]) -> bool:
    """Whether the words speak of an exchange, or of how the clues are to be taken."""
    return any(not UNDOING_WORDS.isdisjoint(word.entry.lemmas) for word in words)


def hands_on(sentence: Sentence, cast: Cast) -> bool:
    """Whether something of the grid may pass between people: "took Bo's seat", "gave her pet to Bo"."""
    moves = any(not (_CHANGING | {"take"}).isdisjoint(word.entry.lemmas) for word in sentence.words)
    return moves and any(word.key in SLOT_NOUNS or cast.is_kind(word) for word in sentence.words)
