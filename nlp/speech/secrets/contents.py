"""What boxes, rooms and pockets may hold."""

from collections.abc import Iterator, Sequence

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import ARTICLES, AUXILIARIES, DETERMINERS, ORDINALS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.speech.secrets.model import Secret, Text, noun_phrase, worth_having
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import has_key, is_a, past, singular

EMPTY = "empty"
_FULL_OF = frozenset({("full", "of"), ("filled", "with")})
HIDDEN = vocabulary("hidden kept located found placed put")
NO_CONTENTS = saying.SAYINGS | saying.CONTAINERS | saying.KINDS | vocabulary("person people nothing anything empty")
_INSIDE = vocabulary("in inside behind within under beneath")
_BEFORE_PLACE = AUXILIARIES | HIDDEN | vocabulary("not either neither 's lies")
_BEFORE_GAP = vocabulary("or and another other one either is")
CONTRASTS = vocabulary("or other others another rest one")
_MOST_ITEMS = 30
Item = tuple[str, ...]  # its words, in the singular


def _placed(words: Sequence[Word], at: int) -> tuple[int, int]:
    """The noun phrase here, if it is said to be in something; an empty one if not."""
    start, end = noun_phrase(words, at + (words[at].key == "no"))
    after = past(words, end, _BEFORE_PLACE)
    there = "there" in (key_at(words, at - 2), key_at(words, at - 3)) or key_at(words, at - 1) in HIDDEN
    inside = key_at(words, after) in _INSIDE or key_at(words, after) == "here"
    return start, end if inside and (after > end or there) else start


def _held(words: Sequence[Word]) -> Iterator[Item]:
    holding = key_at(words, 0) in _INSIDE
    for at, word in enumerate(words):
        before, after = key_at(words, at - 1), key_at(words, at + 1)
        holds = (is_a(word, saying.HOLD) and before not in ARTICLES) or (before, word.key) in _FULL_OF
        holding |= holds
        gapped = holding and word.key in _BEFORE_GAP and after in ARTICLES  # "... and another a tiger"
        if holds or gapped or word.key == "where" or (before, word.key) == ("where", "is"):
            start, end = noun_phrase(words, at + 1 + (after in ("to", "no", "either")))
        else:
            start, end = _placed(words, at) if word.key in DETERMINERS or not at else (at, at)
        head = words[end - 1]
        nominal = (head.entry.can_be("NSn") or not head.entry.known) and head.key not in ORDINALS
        if end > start and nominal and not is_a(head, NO_CONTENTS):
            yield tuple(map(singular, words[start:end]))


class _Items(dict[Item, str]):
    """The ways to speak of each value."""

    def value(self, item: Item) -> str | None:
        """The one value that the words may stand for: "coins" for "gold coins", unless there are silver ones."""
        alike = {value for other, value in self.items() if set(item) <= set(other) or set(other) <= set(item)}
        return alike.pop() if len(alike) == 1 else None

    def add(self, item: Item, value: str | None) -> None:
        if value and len(self) < _MOST_ITEMS:
            self[item] = value

    def narrated_value(self, item: Item, sentence: Sequence[Word], beside: Sequence[Item]) -> str | None:
        """What only the narrator names is the prize in another word, or a rival to it, or of no account."""
        peril, paired = item[-1] in saying.PERILS, any(map(self.value, beside))
        rival = has_key(sentence, CONTRASTS) and (paired or peril or has_key(sentence, ("other", "others")))
        prizes = [value for value in dict.fromkeys(self.values()) if value not in saying.PERILS]
        if len(prizes) == 1 and saying.PRIZES & {item[-1], prizes[0]} and not peril and not (rival and paired):
            return prizes[0]
        return " ".join(item) if rival else None


def find_contents(told: Text, said: Text, of_things: bool) -> Secret | None:
    spoken = list(dict.fromkeys(item for words in said for item in _held(words)))
    by_sentence = [list(_held(words)) for words in told]
    narrated = [item for found in by_sentence for item in found]
    story_words = {singular(word) for words in told for word in words}
    agreed = [item for item in spoken if story_words.intersection(item) or len(spoken) == 1]
    items = _Items()
    for item in agreed or (narrated[-1:] if of_things else ()):
        items.add(item, items.value(item) or " ".join(item))
    if not items or not (of_things or any(map(items.value, narrated))):
        return None
    in_statements = set(items.values())
    for words, found in zip(told, by_sentence, strict=True):
        for item in found:
            items.add(item, items.value(item) or items.narrated_value(item, words, found))
    for item, value in list(items.items()):
        if sum(other[-1] == item[-1] for other in items) == 1:
            items.setdefault(item[-1:], value)
    values = list(dict.fromkeys(items.values()))
    wanted = worth_having(values, told)
    prizes = [value for value in wanted if value in in_statements] or wanted
    return Secret("contents", [*values, EMPTY], of_things, {EMPTY: EMPTY}, dict(items), prizes=prizes)
