"""Find a text's shape, and take the words that state it out of the way of the search for categories."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from cluework.nlp.english.closed_class import FUNCTION_WORDS, PERSON_NOUNS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import DIMENSION_WORDS
from cluework.nlp.setting.model import Listing, Setting, cues_of
from cluework.nlp.setting.scene import counted_rows
from cluework.nlp.setting.shapes.blocks import block, find_rosters, is_block, places_in_block
from cluework.nlp.setting.shapes.details import (
    COMPASS,
    FACING,
    LANE_NOUNS,
    PLACE_NOUNS,
    SEATING,
    VACANT,
    Topic,
    details_of,
    number_of,
)
from cluework.nlp.setting.shapes.model import Shape
from cluework.nlp.setting.shapes.rows import ranking, row
from cluework.nlp.setting.shapes.scene import NotUnderstood, Scene
from cluework.nlp.setting.shapes.tables import table
from cluework.nlp.text.document import Document
from cluework.nlp.text.quantities import find_quantities
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word

# A text with none of these has no shape, and is not searched for one.
_SIGNS = (FACING | VACANT) | vocabulary(
    "table circle ring circular campfire fire bonfire rows lines benches side sides shelves floors storeys levels"
    " tiers tie ties tied seats chairs stools spaces"
)
_TYING = frozenset({("tied", "with"), ("tied", "for"), ("ties", "with"), ("a", "tie"), ("dead", "heat")})
_SAYS_NOTHING = (FUNCTION_WORDS | SEATING | PERSON_NOUNS | PLACE_NOUNS | LANE_NOUNS) - {"not"} | vocabulary(
    "rest others remaining note assume exactly table seats chairs rows sides half"
)


@dataclass(frozen=True)
class Outline:
    """A shape whose size is not yet known. `document` is without the words that state it; `stated` are all such."""

    scene: Scene
    reader: Callable[[Scene, Setting], Shape]
    document: Document
    stated: Sequence[Sentence]
    known: Sequence[Listing] = ()

    @property
    def opening(self) -> Sentence:
        """The first sentence that speaks of the shape."""
        return self.scene.details[0].sentence if self.scene.details else self.scene.sentences[0]

    @property
    def size(self) -> int | None:
        """How many rows the places leave room for, where the text counts them."""
        try:
            places = self.scene.number(Topic.PLACES) or (self.reader is block and places_in_block(self.scene))
            return places - (self.scene.number(Topic.VACANT) or 0) if places else None
        except NotUnderstood:
            return None

    def fitted(self, setting: Setting) -> Setting | None:
        """The setting with its shape; None where the two do not fit."""
        places = [listing for listing in setting.listings if _lists_places(listing)]
        rest = replace(setting, listings=[listing for listing in setting.listings if listing not in places])
        try:
            shape = self.reader(self.scene, rest)
        except NotUnderstood:
            return None
        if shape.is_plain and places:
            return setting
        names = set(shape.along.names) if not shape.layout.turn and not shape.across else set()
        if any(not one.inferred and {_place_name(item.words) for item in one.items} != names for one in places):
            return None
        return replace(rest, shape=shape)


def _place_name(words: Sequence[Word]) -> str:
    return str(next(filter(None, map(number_of, words)), words[0].key))


def _lists_places(listing: Listing) -> bool:
    return bool(listing.scale and listing.scale.is_place) or all(x.words[0].key in COMPASS for x in listing.items)


def _has_spare_places(scene: Scene) -> bool:
    """ "Five people sit in a row of six chairs" """
    return any(
        detail.number and any(size < detail.number for size in counted_rows(detail.sentence))
        for detail in scene.about(Topic.PLACES)
        if not SEATING.isdisjoint(detail.sentence.keys)
    )


def _allows_ties(scene: Scene) -> bool:
    says_so = not _TYING.isdisjoint(scene.pairs) and not {("no", "ties"), ("no", "two")} & scene.pairs
    is_race = says_so and any(DIMENSION_WORDS["rank"] & cues_of(sentence.words) for sentence in scene.sentences)
    return is_race or bool(scene.about(Topic.TIES))


def _reader(scene: Scene) -> Callable[[Scene, Setting], Shape] | None:
    if is_block(scene):
        return block
    if scene.about(Topic.TABLE):
        return table
    if _allows_ties(scene):
        return ranking
    faces = not set(scene.values(Topic.FACING)).isdisjoint(COMPASS)
    return row if faces or scene.about(Topic.VACANT) or _has_spare_places(scene) else None


def _without_details(scene: Scene) -> Iterator[tuple[Sentence, Sentence | None]]:
    """Each sentence, and what is left of it; None where that says nothing."""
    cut = {word.start for detail in scene.details for word in detail.sentence.words[detail.start : detail.end]}
    for sentence in scene.sentences:
        words = [replace(word) for word in sentence.words if word.start not in cut]
        for before, word in pairwise(words):
            if word.key == "directions" and before.key in ("opposite", "different"):
                word.key = "direction"  # which is no heading of instructions
        is_cut = len(words) < len(sentence.words)
        rest = replace(sentence, words=words, quantities=find_quantities(words))
        says_more = any(_says_something(word, not at) for at, word in enumerate(words))
        counts = not any(one.sentence is sentence for one in scene.about(Topic.FACING, Topic.SEATS))
        counts = counts or any(one.sentence is sentence for one in scene.about(Topic.TABLE, Topic.LANES))
        yield sentence, rest if not is_cut or says_more or (words and counts and counted_rows(rest)) else None


def _says_something(word: Word, opens: bool) -> bool:
    is_small = word.key in _SAYS_NOTHING or number_of(word) is not None
    return word.wordlike and (not is_small or (word.capital and not opens and word.key != "row"))


def find_outline(document: Document) -> Outline | None:
    """None where the text states no shape."""
    sentences = document.sentences
    if all(_SIGNS.isdisjoint(sentence.keys) for sentence in sentences):
        return None
    details = []
    for sentence in sentences:
        document.request.deadline.check()
        details += details_of(sentence)
    scene = Scene(document.request.text, sentences, details)
    try:
        if (reader := _reader(scene)) is None:
            return None
        scene.details += list(find_rosters(scene)) if reader is block else []
    except NotUnderstood:
        reader = block
    left = list(_without_details(scene))
    kept = replace(document, sentences=[rest for _, rest in left if rest])
    known = [replace(one, items=[x for _, y in scene.rosters for x in y.items]) for _, one in scene.rosters[:1]]
    return Outline(scene, reader, kept, [sentence for sentence, rest in left if rest is None], known)
