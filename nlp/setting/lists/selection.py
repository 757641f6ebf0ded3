"""Settle the puzzle's size, and with it which of the offered lists are its categories."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from cluework.nlp.english.closed_class import FUNCTION_WORDS, RELATIVES
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.spelling import roots
from cluework.nlp.setting.lists.candidates import Offer
from cluework.nlp.setting.lists.enumerations import Words
from cluework.nlp.setting.lists.prose import lists_in_prose
from cluework.nlp.setting.model import Item, Listing, cues_of
from cluework.nlp.setting.naming import CATEGORY_NOUNS, category_name
from cluework.nlp.setting.roles import Role, Roles
from cluework.nlp.setting.scene import counted_rows
from cluework.nlp.text.logic import find_logic
from cluework.nlp.text.quantities import find_quantities
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import key_at
from cluework.solver.limits import Deadline

_JOINING = vocabulary(
    "and or comma semi open close anyorder every different InOrder but other someone same somewhere exactly"
) | {""}
_LONGEST_LISTING_SENTENCE = 400  # words
_MOST_OFFERS = 200  # each is compared with those before it, and no puzzle has nearly so many


class Listed(NamedTuple):
    size: int | None
    listings: list[Listing]
    misfits: list[Offer]  # set out as lists, and too long for the puzzle


class _Evidence:
    """Which sentences use each word."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self._sentences = sentences
        self._users: dict[str, set[Sentence]] | None = None

    def bears_out(self, offer: Offer, items: Sequence[Words]) -> bool:
        if offer.plain:
            return True
        if self._users is None:
            self._users = {}
            for sentence in self._sentences:
                for word in sentence.words:
                    for root in roots(word.key):
                        self._users.setdefault(root, set()).add(sentence)
        users, own = self._users, set(offer.sentences)
        shared = set.intersection(*({word.key for word in item} for item in items))
        used = sum(
            any(
                users.get(root, own) - own
                for word in item
                if word.key not in shared and word.wordlike and (word.key not in FUNCTION_WORDS or word.capital)
                for root in roots(word.key)
            )
            for item in items
        )
        counts = all(len(item) < 5 and find_quantities(item) for item in items) and not any(
            item[0].key in ("a", "an", "one") for item in items[1:]
        )
        return counts or used >= (2 if len(items) > 3 else 1)


def _names_categories(items: Sequence[Words], labels: set[str], plain: bool) -> bool:
    """ "Each has a job, a pet and a car" lists the categories, not their values."""
    if plain:
        return sum(item[-1].entry.lemmas[0] in labels and not find_quantities(item) for item in items) * 2 > len(items)
    nouns = [item for item in items if not find_quantities(item)]
    labelled = sum(any(word.entry.lemmas[0] in labels for word in item) for item in nouns)
    general = sum(item[-1].entry.lemmas[0] in CATEGORY_NOUNS for item in nouns)
    spread = any(word.key in ("different", "each", "their", "where", "who", "what") for item in items for word in item)
    counts = [found[0].number for item in items if (found := find_quantities(item))]
    return len(set(counts)) * 2 <= len(counts) > 1 or labelled > 1 or general * 2 > len(items) or spread


def _is_plain_series(sentence: Sentence, first: bool) -> bool:
    """Whether a sentence among the clues does nothing but list, or brings the people on."""
    logical = any(found.term.symbol not in _JOINING for found in find_logic(sentence.words))
    if sentence.in_list:
        return not (logical or RELATIVES.intersection(sentence.keys))
    return not logical or (first and "not" not in sentence.keys)


def _size(offers: Sequence[Offer], story: Sequence[Sentence]) -> int | None:
    votes: Counter[int] = Counter()
    for offer in offers:
        for place, way in enumerate(offer.ways):
            weight = 10 if offer.is_range else 30 if offer.plain else 22 if offer.genders else 15
            votes[len(way)] += weight - 3 * min(place, 2) - 10 * (len(way) == 2 and not offer.plain)
    stated = [size for sentence in story for size in counted_rows(sentence)]
    for place, size in enumerate(dict.fromkeys(stated)):
        votes[size] += (17 if not place else 8) + 3 * min(3, stated.count(size) - 1) - 4 * (size == 2)
    return max(votes, key=lambda size: votes[size]) if votes else None


def _offers_in_prose(roles: Roles, taken: Collection[Sentence], deadline: Deadline) -> Iterator[Offer]:
    for at, (sentence, role) in enumerate(roles.items()):
        deadline.check()
        if (
            sentence in taken
            or role in (Role.OPTION, Role.COMMENTARY)
            or len(sentence.words) > _LONGEST_LISTING_SENTENCE
        ):
            continue
        if role is not Role.CLUE or (len(taken) < 2 and _is_plain_series(sentence, first=at < 2)):
            yield from lists_in_prose(sentence)


def find_listed(
    sentences: Sequence[Sentence],
    roles: Roles,
    set_out: Sequence[Offer],
    deadline: Deadline | None = None,
    size: int | None = None,
) -> Listed:
    taken = {sentence for offer in set_out if offer.plain for sentence in offer.sentences}
    plain_first = sorted(set_out, key=lambda offer: not offer.plain) if len(set_out) > _MOST_OFFERS else set_out
    offers = list(islice(chain(plain_first, _offers_in_prose(roles, taken, deadline or Deadline())), _MOST_OFFERS))
    labels = {lemma for offer in offers if offer.plain for lemma in cues_of(offer.label)}
    evidence = _Evidence([s for s in sentences if roles[s] in (Role.CLUE, Role.QUESTION, Role.OPTION)])
    for offer in offers:
        own = cues_of(offer.label)
        offer.ways = [
            way
            for way in offer.ways
            if not _names_categories(way, labels - own, offer.plain) and evidence.bears_out(offer, way)
        ]
    offers = [offer for offer in offers if offer.ways]
    story = [s for s in sentences if roles[s] not in (Role.CLUE, Role.COMMENTARY) and s not in taken]
    size = size or _size(offers, story)
    listings: list[Listing] = []
    misfits = []
    for offer in sorted(offers, key=lambda offer: (offer.is_range, not offer.plain, not offer.genders)):
        items = offer.of_size(size or 0)
        is_aside = key_at(offer.label, len(offer.label) - 1) in ("note", "example")
        if items is None and offer.plain and not offer.is_range and not is_aside:
            items = min(offer.ways, key=len)
            if len(items) > (size or 0):
                misfits.append(offer)
                continue
        if items and not _repeats(offer, items, listings):
            listings.append(_listing(offer, items, listings))
    listings.sort(key=lambda listing: listing.items[0].words[0].start if listing.label and not listing.inferred else 0)
    return Listed(size, listings, misfits)


def _repeats(offer: Offer, items: Sequence[Words], listings: Sequence[Listing]) -> bool:
    """Whether it lists again what is known, as a roll call does, or the heading of a category that is listed."""
    if offer.is_range:
        return _repeats_range(offer, _listing(offer, items, []), listings)
    spelt = [{word.key for word in item if word.key not in FUNCTION_WORDS or word.capital} for item in items]
    if offer.plain:
        cues = cues_of(offer.label)
        return any(
            x.cues == cues and all(any(keys == {w.key for w in i.words} for i in x.items) for keys in spelt)
            for x in listings
        )
    known = [{word.key for word in item.words} for listing in listings for item in listing.items]
    repeated = sum(any(keys and (keys <= other or other <= keys) for other in known) for keys in spelt)
    neighbours = [x for x in listings if not x.inferred and not x.scale and x.sentences[0] in offer.sentences]
    taken = {item.words[0].start for listing in neighbours for item in listing.items}
    return repeated * 2 >= len(items) or any(item[0].start in taken for item in items)


def _listing(offer: Offer, items: Sequence[Words], others: Sequence[Listing]) -> Listing:
    values = [Item(words, gender=offer.genders[at] if offer.genders else None) for at, words in enumerate(items)]
    listing = Listing("", values, cues_of(offer.label), offer.label, offer.sentences)
    listing.is_set_out = offer.plain and not offer.is_range
    listing.put_in_order()
    listing.rename(category_name(listing, {other.name for other in others}))
    return listing


def _repeats_range(offer: Offer, fresh: Listing, listings: Sequence[Listing]) -> bool:
    """A list of the plots that the story says are "numbered 1 to 4" is the line itself, and is marked so."""
    assert fresh.scale
    about = cues_of(offer.sentences[0].words)
    for listing in listings:
        scale = listing.scale
        if scale and scale.numbers == fresh.scale.numbers:
            if fresh.scale.is_place and not scale.is_place and (listing.cues & about or _is_singular(listing)):
                listing.scale = scale = replace(scale, dimension=fresh.scale.dimension)
            measures_alike = scale.dimension == fresh.scale.dimension or (scale.is_place and fresh.scale.is_place)
            if measures_alike or listing.cues & fresh.cues:
                return True
    is_numbering = len(offer.label) == 1 and fresh.scale.is_place
    return not is_numbering and sum(listing.is_set_out for listing in listings) > 1 and any(x.scale for x in listings)


def _is_singular(listing: Listing) -> bool:
    """ "Plot: 1, 2, 3" names places, where "Kittens: 1, 2, 3" counts."""
    is_plain_number = listing.scale is not None and listing.scale.dimension == "number"
    return is_plain_number and bool(listing.label) and "S" not in listing.label[-1].entry.tags
