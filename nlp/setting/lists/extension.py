"""Lists that go on past their end: in a second part, or with a name that comes late."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from cluework.nlp.english.closed_class import PREPOSITIONS
from cluework.nlp.english.lexicon import first_name_gender
from cluework.nlp.setting.lists.candidates import Offer
from cluework.nlp.text.sentences import Sentence


def _are_names(offer: Offer) -> bool:
    return not offer.plain and bool(offer.ways) and all(item[-1].capital for item in offer.ways[0])


def joined(offers: Sequence[Offer], counts: Sequence[int]) -> list[Offer]:
    """ "Seven talks: four on art (W, X, Y, Z) and three on law (P, Q, R)" """
    return list(_joined([offer for offer in offers if _are_names(offer) and not offer.genders], counts))


def _joined(offers: Sequence[Offer], counts: Sequence[int]) -> Iterator[Offer]:
    for sentence, parts in groupby(offers, key=lambda offer: offer.sentences[0]):
        ways = [part.ways[0] for part in parts]
        items = {item[-1].start: item for way in ways for item in way}
        if len(items) > max(map(len, ways)) and len(items) in counts:
            yield Offer([], [[items[start] for start in sorted(items)]], [sentence])


def add_latecomers(offers: Sequence[Offer], clues: Sequence[Sentence]) -> None:
    """ "Al, Bo and Cy, joined by their cousin Di": one more way, where the clues speak of Di too."""
    listed = {word.key for offer in offers for way in offer.ways for item in way for word in item}
    for offer in filter(_are_names, offers):
        items, sentence = offer.ways[0], offer.sentences[0]
        if sum(bool(first_name_gender(item[0].key)) for item in items) * 2 <= len(items) or max(map(len, items)) > 1:
            continue
        late = [
            [word]
            for before, word in pairwise(sentence.words)
            if before.key not in PREPOSITIONS - {"by", "with"} and before.key not in ("the", "a")
            if word.capital and word.key not in listed and first_name_gender(word.key)
            if any(word.key in clue.keys for clue in clues if clue is not sentence)
        ]
        if 0 < len(late) < 3:
            offer.ways.insert(0, [*items, *late])
