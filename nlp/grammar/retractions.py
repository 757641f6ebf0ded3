"""Words that take back what a clue has just said: "wanted the hat, *but Bo was quicker*"."""

from collections.abc import Sequence
from itertools import pairwise

from cluework.nlp.english.closed_class import AUXILIARIES, NEGATIVE_ADVERBS, NEGATORS
from cluework.nlp.english.lexicon import vocabulary, word_pairs
from cluework.nlp.english.linking import LIKING_VERBS, LINKING_VERBS
from cluework.nlp.english.open_class import NEGATIVE_VERBS, WISHING_VERBS
from cluework.nlp.text.tokens import Word, key_at

_CONTRASTING = vocabulary("but though although yet however")
_TURNING = _CONTRASTING | {"so"}
_HOPED = vocabulary("hoped hoping wished")  # Unlike "wanted", these never tell what someone got.
_WISHED = _HOPED | vocabulary("wanted expected expecting planned meant intended tried supposed")
_NOT_THEIRS = word_pairs(
    "any more, no more, no longer, any longer, not anymore, not now, not today, not tonight, not this, something else,"
    "its owner, their owner, its owners"
)
_POINTING_BACK = vocabulary("it them one")
_LINKING = LINKING_VERBS | LIKING_VERBS
_GETTING = vocabulary("be do have get take receive buy win")
_LONGEST = 9  # words


def wished_in_vain(words: Sequence[Word]) -> range:
    """The places from a wish to the "but" after it, or from a hope to the end; none if there is neither."""
    wish = next((at for at, word in enumerate(words) if word.key in _WISHED), len(words))
    turns = (at for at in range(wish, len(words)) if words[at].key in _CONTRASTING and key_at(words, at + 1) != "not")
    return range(wish, next(turns, len(words) if key_at(words, wish) in _HOPED else wish))


def _verbs_that_point_back(part: Sequence[Word]) -> list[Word]:
    """The "get" of "did not get it", and the "is" of "but she is not"."""
    pronouns = [at for at, word in enumerate(part) if word.key in _POINTING_BACK]
    verbs = [
        word for at in pronouns for word in part[max(0, at - 2) : at] if not _LINKING.isdisjoint(word.entry.lemmas)
    ]
    closing = [word for word in part if word.key != "not"][-1:]
    return verbs + [word for word in closing if word.key in AUXILIARIES]


def retracts(words: Sequence[Word], places: range) -> bool:
    """Whether the words at these places, which were not read, may turn round what stands before them."""
    turn = max((at for at in range(places.stop) if words[at].key in _TURNING), default=places.start)
    part = [word for word in words[turn : places.stop] if word.wordlike]
    wish = wished_in_vain(words)
    if (wish and turn == wish.stop) or not _NOT_THEIRS.isdisjoint(pairwise(word.key for word in part)):
        return True
    if len(part) > _LONGEST or not (verbs := _verbs_that_point_back(part)):
        return False
    before = {form for word in words[:turn] for form in (word.key, *word.entry.lemmas)}
    was_denied = not before.isdisjoint(NEGATORS | NEGATIVE_VERBS)
    if any(word.key in NEGATIVE_ADVERBS for word in part):
        return not was_denied
    gets_it = words[turn].key in _TURNING and any(not _GETTING.isdisjoint(verb.entry.lemmas) for verb in verbs)
    return gets_it and (was_denied or not before.isdisjoint(WISHING_VERBS))
