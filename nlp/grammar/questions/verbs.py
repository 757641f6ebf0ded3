"""The verbs by which a question may ask for what the clues tell. Whoever bought the book need not have received it."""

from collections.abc import Set

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.linking import PLACING_VERBS
from cluework.nlp.text.tokens import Word

# To have a thing or be at a place, and the one usual way to have a drink, a hat or a car.
_PLAIN = PLACING_VERBS | vocabulary(
    "have do get go take own keep hold possess belong contain use choose pick select end stay reside occupy locate"
    " wait queue carry name call born lead drink eat wear drive ride play study work smoke speak grow"
)
_PAYING = vocabulary("buy purchase order pay spend cost")
_RECEIVING = vocabulary("get receive win earn gain obtain acquire inherit award")
_GIVING = vocabulary("gave gives giving sent sends sold sells donated donates")  # forms whose subject parts with it
_ALIKE = [_PAYING, _RECEIVING] + [
    vocabulary(group)
    for group in (
        "make build create craft bake cook prepare",
        "bring carry",
        "arrive come reach",
        "leave depart",
        "begin start",
        "go visit travel",
        "find discover",
        "write author",
        "run race",
    )
]


def turns_the_deal_round(verb: Word, lemmas: Set[str], keys: Set[str]) -> bool:
    """Whether it asks who received, of a puzzle whose `lemmas` and `keys` only tell who gave or paid."""
    receives = verb.key == "given" or not _RECEIVING.isdisjoint(verb.entry.lemmas)
    if not receives or "given" in keys or lemmas & _RECEIVING:
        return False
    return bool(keys & _GIVING or (lemmas & _PAYING and "get" not in verb.entry.lemmas))


def asks_what_is_told(verb: Word, lemmas: Set[str]) -> bool:
    """Whether it is plain, or among the `lemmas` that the puzzle uses, or much like one of them."""
    own = {verb.key, *verb.entry.lemmas} | ({"receive"} if verb.key == "given" else set())
    return bool(own & (_PLAIN | lemmas)) or any(own & group and lemmas & group for group in _ALIKE)
