"""Owners who each have several of one list of things: "each brought three things"."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from cluework.nlp.setting.lists.labelled import set_out_lists
from cluework.nlp.setting.lists.prose import lists_in_prose
from cluework.nlp.setting.model import Item, Listing, cues_of
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, spell, split_words
from cluework.nlp.text.words import number_of, singular
from cluework.solver.limits import Deadline

_BOUNDING = frozenset({"least", "most", "than", "or", "to"})
_REACH = 6  # words from "each" to its number


@dataclass(frozen=True)
class Holdings:
    """Each thing is a category of its own while the clues are read, so that two things can be in one owner's row."""

    noun: str
    each: int
    things: Sequence[Listing]
    words: Sequence[Word]  # those that list and count them

    @property
    def owners(self) -> int:
        return len(self.things) // self.each


def _share(sentence: Sentence) -> tuple[Word, Word] | None:
    """The number and the noun in "each took two different books", or in "two books each"."""
    words, keys = sentence.words, sentence.keys
    for at, word in enumerate(words):
        if (number_of(word) or 0) < 2:
            continue
        near = keys[max(0, at - _REACH) : at]
        noun = next((n for n in range(at + 1, min(at + 5, len(words))) if "S" in words[n].entry.tags), None)
        if noun is None and keys[0] == "each" and at == len(words) - 2 and at > 2:
            noun = at  # "Each sister has two."
        if noun is None or _BOUNDING.intersection([*near[-1:], *keys[at + 1 : at + 2]]):
            continue
        follows = not {"each", "everyone", "everybody"}.isdisjoint(near) and near[-1] not in ("the", "of", "these")
        if follows or keys[noun + 1 : noun + 2] in (["each"], ["apiece"]):
            return word, words[noun]
    return None


def find_holdings(sentences: Sequence[Sentence], deadline: Deadline) -> Holdings | None:
    story = [one for one in sentences if not one.in_list and not one.asks]
    stating = (one for one in story if not {"each", "everyone", "everybody", "apiece"}.isdisjoint(one.keys))
    if (share := next(filter(None, map(_share, stating)), None)) is None:
        return None
    number, noun = share
    each = number_of(number) or 0
    offers = [*set_out_lists(sentences, deadline), *(one for sentence in story for one in lists_in_prose(sentence))]
    lengths = Counter({offer.ways[0][-1][-1].start: len(offer.ways[0]) for offer in offers}.values())
    lengths[2] += any(one.keys[1:2] == ["and"] and one.keys[3:4] == ["each"] for one in story)  # "Ann and Bo each"
    for offer in sorted(offers, key=lambda offer: -len(offer.ways[0])):
        for items in offer.ways:
            owners = len(items) // each
            is_alone = lengths[len(items)] < 2 and not offer.is_range  # lists of one length pair off one to one
            if owners > 1 and len(items) == each * owners and lengths[owners] and is_alone:
                words = [word for sentence in offer.sentences for word in sentence.words]
                counts = [a for a, b in pairwise(words) if number_of(a) == len(items) and b.wordlike]
                listed = [word for word in words if items[0][0].start <= word.start <= items[-1][-1].start]
                counted = (b for a, b in pairwise(words) if a in counts)
                noun = next(counted, split_words("thing")[0]) if noun is number else noun
                things = [Listing(spell(item), [Item(item)], cues_of([noun])) for item in items]
                is_apart = number not in words and (offer.plain or "they" in offer.sentences[0].keys[:4])
                return Holdings(singular(noun), each, things, [number, *(words if is_apart else [*counts, *listed])])
    return None
