"""The lists that a text offers, and which of them are its categories where it has so many rows."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice, pairwise
from typing import NamedTuple

from cluework.nlp.english.closed_class import FUNCTION_WORDS, RELATIVES, TITLES
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.setting.headings import lists_headings
from cluework.nlp.setting.lists.candidates import Offer
from cluework.nlp.setting.lists.enumerations import Words
from cluework.nlp.setting.lists.extension import (
    add_latecomers,
    add_missing_row,
    joined,
    mend_lost_commas,
    with_genders_joined,
)
from cluework.nlp.setting.lists.plausibility import Plausibility
from cluework.nlp.setting.lists.prose import lists_in_prose, lists_over_sentences
from cluework.nlp.setting.lists.ranges import working_week
from cluework.nlp.setting.model import Item, Listing, cues_of
from cluework.nlp.setting.naming import category_name
from cluework.nlp.setting.narrator import narrator_item
from cluework.nlp.setting.roles import Role, Roles
from cluework.nlp.setting.scene import counted_rows
from cluework.nlp.setting.twins import tells_of_namesakes
from cluework.nlp.text.logic import find_logic
from cluework.nlp.text.quantities import Form, find_quantities
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import key_at
from cluework.nlp.weights import chance
from cluework.solver.limits import Deadline

_JOINING = vocabulary(
    "and or comma semi open close anyorder every different InOrder but other someone same somewhere exactly"
) | {""}
_CALENDAR = frozenset({Form.WEEKDAY, Form.MONTH})
_NUMBERED = vocabulary("numbered marked labelled labeled")
_LONGEST_LISTING_SENTENCE = 400  # words
_NO_LIST = 2.0  # log odds against an enumeration, past which it says nothing of its items
_MOST_OFFERS = 200  # each is compared with those before it, and no puzzle has nearly so many


class Listed(NamedTuple):
    listings: list[Listing]
    misfits: list[Offer]  # set out as lists, and too long for the puzzle
    series: list[list[Words]]  # the enumerations that were not taken
    features: dict[str, float]  # what they say against this size


def _is_numbered(item: Words) -> bool:
    return item[-1].key not in ("name", "names") and bool(find_quantities(item))


def _names_categories(items: Sequence[Words], labels: set[str]) -> bool:
    """ "Attributes: job, pet, car" lists the categories, not their values."""
    return sum(item[-1].entry.lemmas[0] in labels and not _is_numbered(item) for item in items) * 2 > len(items)


def _is_plain_series(sentence: Sentence, first: bool) -> bool:
    """Whether a sentence among the clues does nothing but list, or brings the people on."""
    logical = any(found.term.symbol not in _JOINING for found in find_logic(sentence.words))
    if ("that", "order") in pairwise(sentence.keys) and "not" in sentence.keys and not sentence.in_list:
        return True  # however "necessarily" is spelt
    if sentence.in_list:
        return not (logical or RELATIVES.intersection(sentence.keys))
    return not logical or (first and ("not" not in sentence.keys or sentence.keys.count("one") > 2))


def _offers_in_prose(roles: Roles, taken: Collection[Sentence], deadline: Deadline) -> Iterator[Offer]:
    clues = 0
    for at, (sentence, role) in enumerate(roles.items()):
        deadline.check()
        clues += role is Role.CLUE
        if (
            sentence in taken
            or role in (Role.OPTION, Role.COMMENTARY)
            or len(sentence.words) > _LONGEST_LISTING_SENTENCE
        ):
            continue
        if role is not Role.CLUE or (len(taken) < 2 and _is_plain_series(sentence, first=at < 2)):
            found = lists_in_prose(sentence)
            has_no_range = (role is Role.QUESTION and len(taken) > 1) or (role is Role.CLUE and clues > 2)
            yield from (one for one in found if not (one.is_range and has_no_range))
    yield from working_week(roles)
    yield from lists_over_sentences([sentence for sentence in roles if sentence not in taken])


class Lists:
    def __init__(self, roles: Roles, set_out: Sequence[Offer], deadline: Deadline) -> None:
        self._roles = roles
        taken = {sentence for offer in set_out if offer.plain for sentence in offer.sentences}
        plain_first = sorted(set_out, key=lambda offer: not offer.plain) if len(set_out) > _MOST_OFFERS else set_out
        offers = list(islice(chain(plain_first, _offers_in_prose(roles, taken, deadline)), _MOST_OFFERS))
        self._labels = {lemma for offer in offers if offer.plain for lemma in cues_of(offer.label)}
        story = (s for s, role in roles.items() if role not in (Role.CLUE, Role.COMMENTARY) and s not in taken)
        counts = [(sentence, size) for sentence in story for size in counted_rows(sentence)]
        self.counts = [size for _, size in counts]
        clues = [sentence for sentence, role in roles.items() if role is Role.CLUE]
        self.early_counts = [
            size for one, size in counts if len(clues) < 3 or one.words[0].start < clues[2].words[0].start
        ]
        for offer in (offer for offer in offers if offer.plain):
            ways = [] if lists_headings(offer.sentences[0]) else offer.ways
            offer.ways = [way for way in ways if not _names_categories(way, self._labels - cues_of(offer.label))]
        offers = with_genders_joined(offers, self.counts) + joined(offers, self.counts)
        mend_lost_commas(offers, clues)
        if not all(offer.plain for offer in offers):
            add_latecomers(offers, clues)
        self.offers = sorted(
            (offer for offer in offers if offer.ways), key=lambda one: (one.is_range, not one.plain, not one.genders)
        )
        for offer in self.offers:
            deadline.check()
            offer.costs = [-math.inf if offer.plain else self.plausibility.cost(offer, way) for way in offer.ways]
        if not all(offer.plain for offer in offers):
            add_missing_row(self.offers, roles, self.counts)

    @cached_property
    def plausibility(self) -> Plausibility:
        return Plausibility(self._roles, self.offers, self.counts, self._labels)

    def _has_namesakes(self, offer: Offer, listings: Sequence[Listing]) -> bool:
        """Whether the one list so far is of names, and the story says that nobody has what they are named after."""
        is_apart = len(listings) == 1 and listings[0].items[-1].words[0].start < offer.ways[0][0][0].start
        return is_apart and not offer.plain and tells_of_namesakes(self._roles)

    def sizes(self, most: int) -> list[int]:
        """Those up to `most` that a likely list has or the story counts, and that of any list which is set out."""
        listed = (
            len(way)
            for offer in self.offers
            for way, cost in zip(offer.ways, offer.costs, strict=True)
            if cost < 0 and (len(way) <= most or (offer.plain and not offer.is_range))
        )
        return list(dict.fromkeys([*listed, *(count for count in self.counts if count <= most)]))

    def _new_listing(self, offer: Offer, items: Sequence[Words], known: Sequence[Listing]) -> Listing | None:
        """None where it only repeats what is known."""
        has_namesakes = self._has_namesakes(offer, known)
        if not (has_namesakes or offer.is_range) and _repeats(offer, items, known):
            return None
        listing = _listing(offer, items, known)
        return None if offer.is_range and not has_namesakes and _repeats_range(offer, listing, known) else listing

    def of_size(self, size: int, doubted: Offer | None = None) -> Listed:
        """The `doubted` offer is taken where it would not be, and the other way round."""
        found, unfit = Listed([], [], [], defaultdict(float)), []
        for offer in self.offers:
            items, cost = offer.of_size(size)
            is_aside = key_at(offer.label, len(offer.label) - 1) in ("note", "example")
            if items is None:
                unfit.append(offer)
                items = min(offer.ways, key=len) if offer.plain and not offer.is_range and not is_aside else None
            elif (cost < 0) == (offer is doubted):
                items = None
            if items and len(items) > size:
                found.misfits.append(offer)
            elif items and (listing := self._new_listing(offer, items, found.listings)):
                found.listings.append(listing)
                found.features["list cut another way"] += items is not offer.ways[0]
            elif not offer.plain and min(offer.costs) < _NO_LIST:
                found.series.append(offer.ways[offer.costs.index(min(offer.costs))])
            found.features["list taken the less likely way"] += abs(cost) if offer is doubted else 0
        taken = {id(item.words[-1]) for listing in found.listings for item in listing.items}
        for offer in {frozenset(item[-1].key for item in one.ways[0]): one for one in unfit}.values():
            # Three men and three women are one list of six, or two of three.
            if offer.plain or not taken.issuperset(id(item[-1]) for item in offer.ways[0]):
                length = "shorter" if len(offer.ways[0]) < size else "longer"
                kind = "range" if offer.is_range else "plain list" if offer.plain else "list"
                found.features[f"{length} {kind}"] += chance(min(offer.costs))
        found.listings.sort(key=lambda one: one.items[0].words[0].start if one.label and not one.inferred else 0)
        return found


def _repeats(offer: Offer, items: Sequence[Words], listings: Sequence[Listing]) -> bool:
    """Whether it lists again what is known, as a roll call does, or the heading of a category that is listed."""
    spelt = [{word.key for word in item if word.key not in FUNCTION_WORDS or word.capital} for item in items]
    if offer.plain:
        cues = cues_of(offer.label)
        return any(
            x.cues == cues and all(any(keys == {w.key for w in i.words} for i in x.items) for keys in spelt)
            for x in listings
        )
    rivals = [listing for listing in listings if not _shares_words_by_design(offer, items, listing)]
    known = [{word.key for word in item.words} for listing in rivals for item in listing.items]
    repeated = sum(any(keys and (keys <= other or other <= keys) for other in known) for keys in spelt)
    neighbours = [x for x in listings if not x.inferred and not x.scale and x.sentences[0] in offer.sentences]
    taken = {item.words[0].start for listing in neighbours for item in listing.items}
    return repeated * 2 >= len(items) or any(item[0].start in taken for item in items)


def _shares_words_by_design(offer: Offer, items: Sequence[Words], listing: Listing) -> bool:
    """Mr. Baker and the baker; the colours of eyes and those of hair, which are not all the same."""
    ours, theirs = ({words[-1].key for words in some} for some in (items, [item.words for item in listing.items]))
    own = cues_of(offer.label)
    are_namesakes = {words[-1].capital for words in items}.isdisjoint(item.words[-1].capital for item in listing.items)
    are_namesakes &= not listing.is_set_out or listing.names_people or items[0][0].key in TITLES
    return are_namesakes or bool(
        own - listing.cues and listing.cues - own and len(ours - theirs) > 0 and "colour" in listing.classes
    )


def _listing(offer: Offer, items: Sequence[Words], others: Sequence[Listing]) -> Listing:
    values = [Item(words, gender=offer.genders[at] if offer.genders else None) for at, words in enumerate(items)]
    if values[-1].name.lower() in ("i", "me", "you") and len(items[0][0].key) > 1:
        values[-1] = narrator_item(items[-1][0])
    listing = Listing("", values, cues_of(offer.label), offer.label, offer.sentences)
    if not offer.is_range and not _NUMBERED.isdisjoint(word.key for word in offer.label[-2:]):
        listing.cues |= {"position"}
    listing.is_set_out = offer.plain and not offer.is_range
    listing.put_in_order()
    listing.rename(category_name(listing, {other.name for other in others}))
    return listing


def _repeats_range(offer: Offer, fresh: Listing, listings: Sequence[Listing]) -> bool:
    """A list of the plots that the story says are "numbered 1 to 4" is the line itself, and is marked so."""
    if not (fresh.scale and fresh.scale.numbers):
        return any(item.name == fresh.items[0].name for listing in listings for item in listing.items)
    about = cues_of(offer.sentences[0].words)
    for listing in listings:
        scale = listing.scale
        forms = {scale and scale.form, fresh.scale.form}
        if scale and scale.numbers == fresh.scale.numbers and (len(forms) == 1 or _CALENDAR.isdisjoint(forms)):
            if fresh.scale.is_place and not scale.is_place and (listing.cues & about or _is_singular(listing)):
                listing.scale = scale = replace(scale, dimension=fresh.scale.dimension)
            measures_alike = scale.dimension == fresh.scale.dimension or (scale.is_place and fresh.scale.is_place)
            if measures_alike or listing.cues & fresh.cues:
                return True
    is_numbering = len(offer.label) == 1 and fresh.scale.is_place
    known = {listing.scale.form for listing in listings if listing.scale}
    is_another_kind = fresh.scale.form in _CALENDAR - known
    return not (is_numbering or is_another_kind) and sum(x.is_set_out for x in listings) > 1 and bool(known)


def _is_singular(listing: Listing) -> bool:
    """ "Plot: 1, 2, 3" names places, where "Kittens: 1, 2, 3" counts."""
    is_plain_number = listing.scale is not None and listing.scale.dimension == "number"
    return is_plain_number and bool(listing.label) and "S" not in listing.label[-1].entry.tags
