"""What a text says of its shape: the words that state it, what is left without them, and the settings that fit."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, product

from cluework.nlp.english.closed_class import CARDINALS, FUNCTION_WORDS, PERSON_NOUNS
from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.setting.model import Listing, Setting
from cluework.nlp.setting.roles import Role, Roles
from cluework.nlp.setting.scene import counted_rows
from cluework.nlp.setting.shapes.blocks import block, places_in_block
from cluework.nlp.setting.shapes.details import COMPASS, FACING, LANE_NOUNS, PLACE_NOUNS, SEATING, Topic
from cluework.nlp.setting.shapes.drafts import Draft
from cluework.nlp.setting.shapes.holdings import Holdings
from cluework.nlp.setting.shapes.model import Shape
from cluework.nlp.setting.shapes.pools import Pool
from cluework.nlp.setting.shapes.scene import NotUnderstood, Scene
from cluework.nlp.text.quantities import find_quantities
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word
from cluework.nlp.text.words import number_of
from cluework.solver.puzzle import Assumption

_PLACING = FACING | vocabulary(
    "next beside between together adjacent neighbour neighbours neighbor neighbors alternate alternately alternating"
    " opposite across corner corners tied"
)

_NO_VALUES = frozenset({*CARDINALS, "left", "right"})  # here they count or point

_SAYS_NOTHING = (FUNCTION_WORDS | SEATING | PERSON_NOUNS | PLACE_NOUNS | LANE_NOUNS) - {"not"} | vocabulary(
    "rest others remaining note assume exactly table seats chairs rows sides half"
)


@dataclass(frozen=True)
class Outline:
    """What a text says of its shape, before its categories are known. `reader` is None if its places are as usual."""

    scene: Scene
    reader: Callable[[Scene, Setting], Shape] | None
    pools: Sequence[Pool] = ()
    holdings: Holdings | None = None
    draft: Draft | None = None
    company: Listing | None = None  # those who take the places, where they are named in parts
    rows: int | None = None  # how many there must be
    stating: frozenset[int] = frozenset()  # where the words start that state the pools or the holdings

    @property
    def opening(self) -> Sentence:
        """The first sentence that speaks of the places."""
        return self.scene.details[0].sentence if self.scene.details else self.scene.sentences[0]

    @property
    def is_stated(self) -> bool:
        """Whether the story lays the places out, and it is not just a word of some clue that hints at them."""
        return any(detail.start < detail.end and detail.value != "maybe" for detail in self.scene.details)

    @property
    def known(self) -> list[Listing]:
        """The categories whose lists are cut out of the sentences."""
        rosters = [listing for _, listing in self.scene.rosters]
        people = [replace(one, items=[item for roster in rosters for item in roster.items]) for one in rosters[:1]]
        people += filter(None, [self.company, self.scene.rooms])
        people += [self.draft.places, *self.draft.columns] if self.draft else []
        return [*people, *(pool.listing for pool in self.pools), *(self.holdings.things if self.holdings else ())]

    @property
    def room(self) -> int | None:
        """How many rows the places leave room for, where the text counts them."""
        try:
            places = self.scene.number(Topic.PLACES) or (self.reader is block and places_in_block(self.scene))
            return places - (self.scene.number(Topic.VACANT) or 0) if places else None
        except NotUnderstood:
            return None

    @cached_property
    def remains(self) -> dict[Sentence, Sentence | None]:
        """What is left of each sentence without the words that state the shape; None where that says nothing."""
        cut = {word.start for one in self.scene.details for word in one.sentence.words[one.start : one.end]}
        return {sentence: _without(sentence, cut | self.stating, self.scene) for sentence in self.scene.sentences}

    def _roles(self, setting: Setting) -> Roles:
        """Among the clues, "Team B has four members" and "No two boys are neighbours" set no scene."""
        values = {item.words[-1].key for pool in self.pools for item in pool.listing.items}
        values |= {f"{value}s" for value in values if len(value) > 1}
        telling = (values - {"a"}) | (_PLACING if self.reader else frozenset())
        nouns = {noun for pool in self.pools for noun in pool.nouns}
        named = {*product(nouns, values), *product(("same", "different"), nouns | {f"{noun}s" for noun in nouns})}
        opening = {one.words[-1].start for one in (self.opening, *(x for pool in self.pools for x in pool.sentences))}
        measuring = {one.sentence.words[-1].start for one in self.scene.details if one.number}
        roles, first = dict(setting.roles), min(opening)
        for sentence, role in roles.items():
            may_be_clue = role is Role.STORY and sentence not in setting.lists and sentence.words[0].start > first
            if may_be_clue and (telling.intersection(sentence.keys) or named.intersection(pairwise(sentence.keys))):
                roles[sentence] = role if sentence.words[-1].start in opening else Role.CLUE
            elif role is Role.CLUE and sentence.words[-1].start in measuring and not sentence.in_list:
                roles[sentence] = Role.STORY
        return roles

    def with_given(self, setting: Setting) -> Setting | None:
        """The caller's own categories, shared as the text shares them; None where that cannot be done."""
        if self.draft:
            columns = [set(one.values) for one in self.known]
            return setting if all(set(one.values) in columns for one in setting.listings) else None
        listings = []
        for listing in setting.listings:
            names = {item.name.casefold() for item in listing.items}
            pools = (pool for pool in self.pools if names & {item.name.casefold() for item in pool.listing.items})
            if pool := next(pools, None):
                listing = replace(listing, quota=pool.listing.quota, cues=listing.cues | pool.nouns)
            listings.append(listing)
        own = [one for one in listings if one.quota is None and not (self.reader and _is_of_a_shape(one))]
        if self.holdings or not own or len(self.pools) != sum(one.quota is not None for one in listings):
            return None
        pooled = (pool.listing for pool in self.pools)
        are_kept = all(one.values == setting.by_name.get(one.name, one).values for one in pooled)
        if any(pool.counts or pool.is_unnamed for pool in self.pools) and not are_kept:
            return None
        kept = [one for one in listings if one in own or one.quota is not None]
        return replace(setting, size=max(len(one.items) for one in own), listings=kept)

    def _numbers_places(self, listing: Listing) -> bool:
        """Whether it was gathered from the clues' "seat 1", "seat 4" and so on."""
        pairs = (pair for sentence in self.scene.sentences for pair in pairwise(sentence.words))
        numbers = {word.start for noun, word in pairs if noun.key in PLACE_NOUNS and word.key.isdecimal()}
        return listing.inferred and 2 * sum(one.words[-1].start in numbers for one in listing.items) > len(
            listing.items
        )

    def fitted(self, setting: Setting) -> Setting | None:
        """The setting with its shape; None where the two do not fit."""
        if self.rows not in (None, setting.size):
            return None
        doubts = [one for one in setting.doubts if one.word not in _NO_VALUES]
        others = [one for one in setting.listings if one.name not in {known.name for known in self.known}]
        if self.company and len(others) == 1 and all(first_name_gender(x.words[0].key) for x in others[0].items):
            doubts = [one for one in doubts if one.word]  # The company is counted, and these can only be its names.
        setting = replace(setting, roles=self._roles(setting), doubts=doubts)
        if self.draft:  # The table has every value.
            return replace(setting, listings=self.known, doubts=[], assumptions=[], unread=[])
        if self.reader is None:
            return setting
        places = [one for one in setting.listings if _lists_places(one) or self._numbers_places(one)]
        places = [listing for listing in places if listing is not self.scene.rooms]
        rest = replace(setting, listings=[listing for listing in setting.listings if listing not in places])
        try:
            shape = self.reader(replace(self.scene, lists_places=any(not one.inferred for one in places)), rest)
        except NotUnderstood:
            return None
        if shape.is_plain:
            return replace(setting, assumptions=[*setting.assumptions, *map(Assumption, shape.assumptions)])
        names = set(shape.along.names) if not shape.layout.turn and not shape.across else set()
        names = set(shape.across.names) if shape.across and len(places) == 1 else names
        if any(not one.inferred and {_place_name(item.words) for item in one.items} != names for one in places):
            return None
        return replace(rest, shape=shape)


def _place_name(words: Sequence[Word]) -> str:
    return str(next(filter(None, map(number_of, words)), words[0].key))


def _lists_places(listing: Listing) -> bool:
    is_address = listing.scale and (listing.scale.is_place or listing.cues & PLACE_NOUNS)
    return bool(is_address) or all(x.words[0].key in COMPASS for x in listing.items)


def _is_of_a_shape(listing: Listing) -> bool:
    """Whether it is one of the categories that a shape brings, as a caller may send them back."""
    return _lists_places(listing) or listing.name in LANE_NOUNS | {"facing"}


def _without(sentence: Sentence, cut: Container[int], scene: Scene) -> Sentence | None:
    words = [replace(word, term=None, term_length=0) for word in sentence.words if word.start not in cut]
    for before, word in pairwise(words):
        if word.key == "directions" and before.key in ("opposite", "different"):
            word.key = "direction"  # which is no heading of instructions
    if len(words) < len(sentence.words) and words and words[-1].key == ":":
        words[-1].key = "."  # It no longer heads anything.
    rest = replace(sentence, words=words, quantities=find_quantities(words))
    if len(words) == len(sentence.words) or any(_says_something(word, not at) for at, word in enumerate(words)):
        return rest
    topics = {detail.topic for detail in scene.details if detail.sentence is sentence}
    may_count_rows = topics & {Topic.TABLE, Topic.LANES} or not topics & {Topic.FACING, Topic.SEATS}
    return rest if words and may_count_rows and counted_rows(rest) else None


def _says_something(word: Word, opens: bool) -> bool:
    is_small = word.key in _SAYS_NOTHING or number_of(word) is not None
    return word.wordlike and (not is_small or (word.capital and not opens and word.key != "row"))
