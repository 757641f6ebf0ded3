"""Whether the story around a clause asserts it: "the police know that ..." does, "it is said that ..." does not."""

from collections.abc import Sequence
from itertools import pairwise

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import AUXILIARIES, BE, CONDITIONALS, FUNCTION_WORDS, NEGATORS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.speech.cast.mentions import NAME_TITLES
from cluework.nlp.speech.cast.model import NAMED
from cluework.nlp.speech.dialogue.quotations import OPEN
from cluework.nlp.speech.speaking import DASHES, says
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import has_a, has_key, is_a

# Verbs that a fact may follow with no "that".
FACTIVE = vocabulary("know meet encounter see find tell learn assume suppose given remember note approach across by")
_ASSERTING = FACTIVE | vocabulary(
    "say state explain inform warn add announce confirm prove reveal show turn sure certain clear fact establish reckon"
    " authority information evidence proof emerge transpire become insist stress determine conclude discover deduce"
    " realize realise aware such so assure promise guarantee rule catch twist indicate deduction"
)
_DOUBTING = NEGATORS | CONDITIONALS | vocabulary("or false doubt doubts deny denies denied pretend pretends")
_DOUBTING |= vocabulary("rumour rumor thinks hopes")
_CONDITIONS = CONDITIONALS | vocabulary("except sometimes usually often")
_NEW_SUBJECTS = vocabulary("you he she they the each it")
_POINTING_BACK = vocabulary("it he she that this who which")
_NEAR = 6  # words


def clauses_of(words: Sequence[Word]) -> list[list[Word]]:
    """Story, parted where a new clause surely begins."""
    clauses: list[list[Word]] = [[]]
    for at, word in enumerate(words):
        has_new_subject = word.key in ("and", "so") and key_at(words, at + 1) in _NEW_SUBJECTS
        if has_new_subject or word.key in (";", ".", "...", "but"):
            clauses.append([])
        clauses[-1].append(word)
    return clauses


def is_a_past_time(words: Sequence[Word], word: Word) -> bool:
    """Whether this "when" only dates the story, as in "when she came back", and sets no condition."""
    after = words[words.index(word) + 1 :][:5]
    is_past = any(each.entry.can_be("D") for each in after)
    return word.key == "when" and is_past and not has_a(after, saying.SAY | saying.TELL)


def _is_a_strangers_word(near: Sequence[Word]) -> bool:
    """What one of the cast holds may be false, and so may the word of somebody whom we failed to count among them."""
    if key_at(near, len(near) - 2) == NAMED or (NAMED, "'s") in pairwise(word.key for word in near):
        return True
    verb = next((at for at in range(1, len(near)) if says(near, at)), None)
    if verb is None or near[verb - 1].key in FUNCTION_WORDS:
        return False
    subject = near[max(0, verb - 3) : verb]
    return not (
        has_key(subject, ("the", "a", "an", "your", "their")) or has_a(subject, saying.AUTHORITIES | NAME_TITLES)
    )


def _quotes_the_cast(story: Sequence[Word]) -> bool:
    return has_key(clauses_of(story)[-1], (NAMED,)) and not has_a(story, saying.AUTHORITIES - {"you"})


def _unasserted(story: Sequence[Word]) -> Word | None:
    """The word that keeps the story from asserting the clause after it."""
    last = clauses_of(story)[-1][-_NEAR:]
    if story[-1].key in ("but", ";", ".", "...", "yet", "and"):
        return None
    if doubt := next((word for word in last if word.key in _DOUBTING and not is_a_past_time(story, word)), None):
        return doubt
    near = [word for word in last if word.wordlike]
    if story[-1].key == "that" and key_at(near, len(near) - 2) in ("and", "but"):
        return next((word for word in story if word.key in _DOUBTING), None)
    if story[-1].key == OPEN and near and _quotes_the_cast(story):
        return near[-1]
    attached = story[-1].key in ("that", OPEN) or (story[-1].wordlike and is_a(story[-1], FACTIVE - {"by", "across"}))
    if attached and len(near) > 1 and (_is_a_strangers_word(near) or not has_a(near, _ASSERTING)):
        return near[-1 - (near[-1].key == "that")]
    return None


def changes_clause(story: Sequence[Word], follows: bool, precedes: bool, is_vouched: bool) -> Word | None:
    """A word in the story after or before a clause that keeps the clause from being plainly asserted.

    The sentence `is_vouched` for if it names somebody who is taken at their word.
    """
    spoken = [word for word in story if word.wordlike]
    if precedes and not spoken and has_key(story, (OPEN,)) and not follows and not is_vouched:
        return story[-1]  # a quotation that is nobody's
    if not spoken or not (follows or precedes):
        return None
    if follows and spoken[0].key in ("or", "nor", "on", "during", "at"):
        return spoken[0]
    goes_on = [word for word in spoken if word.key not in ("and", "but")][:3]
    if follows and has_key(goes_on[:1], _POINTING_BACK) and has_key(goes_on[1:2], BE | {"'s"}) and not precedes:
        return goes_on[0]  # "..., and it is the tallest"
    limiting = (word for word in spoken if word.key in _CONDITIONS and not is_a_past_time(spoken, word))
    if word := next(limiting, None) or (_unasserted(story) if precedes else None):
        return word
    has_verb = any(word.key in AUXILIARIES or word.entry.can_be("VZD") for word in spoken)
    if follows and story[0].key in (",", "and") and key_at(story, 1) in ("a", "an") and not has_key(story, AUXILIARIES):
        return spoken[-1]  # the rest of a list, of which the clause has only the first item
    set_off = story[-1].key in DASHES or story[-1].key in (":", ";", ")")
    return None if has_verb or set_off else next((word for word in spoken if word.key == NAMED), None)
