"""Two orders at once, which no list gives: the same people are placed in chess and in darts."""

from collections import defaultdict
from collections.abc import Sequence

from cluework.nlp.english.closed_class import FUNCTION_WORDS, ORDINALS, SLOT_NOUNS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.setting.model import Item, Listing, cues_of
from cluework.nlp.setting.roles import Role, Roles
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, key_at, split_words

_PLACING = frozenset(ORDINALS) | vocabulary("last top bottom")
_NO_CONTESTS = FUNCTION_WORDS | SLOT_NOUNS | vocabulary("line queue race list class end front time")


def contests(roles: Roles, listings: Sequence[Listing]) -> list[Word]:
    """The nouns of "third in chess" and "last at darts", where the story names several and every place has one."""
    placed: dict[str, list[Word]] = defaultdict(list)
    clues: list[Sentence] = [sentence for sentence, role in roles.items() if role is Role.CLUE]
    for sentence in (clue for clue in clues if not _PLACING.isdisjoint(clue.keys)):
        words = [word for word in sentence.words if word.key not in ("the", "place")]
        for at in (at for at, word in enumerate(words) if word.key in _PLACING):
            word = words[min(at + 2, len(words) - 1)]
            if key_at(words, at + 1) not in ("in", "at") or word.key in _NO_CONTESTS or not word.wordlike:
                return []
            placed[word.key].append(word)
    if len(placed) < 2:
        return []
    values = {word.key for listing in listings for item in listing.items for word in item.words}
    are_told = any(placed.keys() <= set(sentence.keys) for sentence, role in roles.items() if role is not Role.CLUE)
    return [words[0] for words in placed.values()] if are_told and values.isdisjoint(placed) else []


def places_in(contest: Word, size: int) -> Listing:
    names = [name for name, number in ORDINALS.items() if number <= size]
    listing = Listing(contest.text, [Item(split_words(name)) for name in names], cues_of([contest]), [contest])
    listing.put_in_order()
    return listing
