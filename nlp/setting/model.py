"""What a grid puzzle is about: its categories, their scales, and who is who."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from cluework.nlp.english import taxonomy
from cluework.nlp.english.closed_class import FUNCTION_WORDS, TITLES
from cluework.nlp.english.lexicon import entry, first_name_gender, lands, vocabulary
from cluework.nlp.english.open_class import CHILD_NOUNS, KIN_NOUNS
from cluework.nlp.english.units import UNITS
from cluework.nlp.setting.occasions import Occasion
from cluework.nlp.setting.roles import Role, Roles
from cluework.nlp.setting.scales import Scale, order_values
from cluework.nlp.setting.shapes.model import Shape
from cluework.nlp.text.quantities import MULTIPLIERS, WEEKDAYS, Form
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, key_of, spell
from cluework.solver.grid import Category, Quota, Value
from cluework.solver.puzzle import Assumption, Unread

_EMPTY_CUES = vocabulary("unique different favorite favourite person people type kind own possible follow following")


_NO_PEOPLE = vocabulary(
    "job profession occupation live drive brand cigarette cigar car city town street flower gem stone"
)
_PERIODS = vocabulary("night week weekend month year summer winter spring autumn fall").union(WEEKDAYS)
_NO_CUES = frozenset[str]()
_MEMBERS = KIN_NOUNS | CHILD_NOUNS | {"member"}
_FEW_CLUES = 3
_THINGS = vocabulary("vehicle food drink instrument clothing device toy")
_FIELDS_OF_THINGS = vocabulary("artifact food substance plant")


def cues_of(words: Sequence[Word]) -> frozenset[str]:
    """The lemmas that say something: what a heading or a stretch of a clue is about."""
    return _NO_CUES.union(*map(_cues_of_word, map(key_of, words)))


@lru_cache(maxsize=10_000)
def _cues_of_word(key: str) -> frozenset[str]:
    says_something = key not in FUNCTION_WORDS and (key.isalpha() or key in "$%£€")
    return frozenset(entry(key).lemmas) - _EMPTY_CUES if says_something else _NO_CUES


def _likelihood_of_name(word: Word) -> float:
    if word.key in TITLES or (first_name_gender(word.key) and (word.capital or not word.entry.known)):
        return 1.0
    return 0.4 * (not word.entry.known or bool(first_name_gender(word.key))) + 0.6 * (
        word.capital and len(word.key) == 1
    )


@dataclass
class Item:
    """One value, and the ways in which the text writes it."""

    words: Sequence[Word]
    aliases: list[Sequence[Word]] = field(default_factory=list)
    gender: str | None = None  # m or f, where the text says so
    doubt: str | None = None  # why it may not belong to its category
    spelling: str = ""  # as the caller gave it, where it is not from the text

    @cached_property
    def name(self) -> str:
        return self.spelling or spell(self.words)


@dataclass(eq=False)
class Listing:
    """A category, with what the text tells of it."""

    name: str
    items: list[Item]
    cues: frozenset[str] = frozenset()
    label: Sequence[Word] = ()
    sentences: Sequence[Sentence] = ()  # where it is listed; none if it was worked out from the clues
    inferred: bool = False
    is_unsound: bool = False  # it was worked out from the clues, and is likelier wrong than right
    has_slot: bool = False  # the clues keep a frame for its values alone, so that any number may go unnamed
    is_set_out: bool = False  # as a list under its own name
    scale: Scale | None = None
    quota: Quota | None = None  # where rows may share its values, or leave some over
    occasion: Occasion | None = None  # where its values are the places in one of several contests

    def put_in_order(self) -> None:
        if ordered := order_values(self.name, self.cues, [item.words for item in self.items]):
            self.scale, order = ordered
            self.items = [self.items[index] for index in order]

    def off_the_line(self) -> "Listing":
        """Where nothing else is to be placed, numbers that seemed to be places are on the things that are."""
        if not (self.scale and self.scale.is_place and self.scale.form is Form.NUMBER):
            return self
        scale = replace(self.scale, category="number", dimension="number")
        things = cues_of([word for sentence in self.sentences for word in sentence.words if word.entry.can_be("S")])
        return replace(self, name="number", cues=things, scale=scale)

    def rename(self, name: str) -> None:
        self.name, self.scale = name, self.scale and replace(self.scale, category=name)

    @cached_property
    def values(self) -> list[Value]:
        return [Value(self.name, item.name) for item in self.items]

    def is_complete(self, size: int) -> bool:
        """Whether every row has a known place on its scale."""
        return self.scale is not None and (self.quota is not None or len(self.scale.numbers or self.items) == size)

    def is_sketchy(self, size: int) -> bool:
        """Whether so many values are lacking that those found may be no category at all."""
        return len(self.items) < size - 1 and not self.has_slot

    def category(self, size: int) -> Category:
        scale = self.scale if self.is_complete(size) else None
        names = tuple(item.name for item in self.items)
        category = Category(self.name, names, inferred=self.inferred)
        if scale is not None:
            category = replace(category, ordered=True, numbers=scale.numbers, unit=self._unit(scale))
        return category if self.quota is None else replace(category, shared=True, quota=self.quota)

    def _unit(self, scale: Scale) -> str | None:
        """The scale's unit in the text's own word, after any multiplier: "km", "million $"."""
        written = [lemma for item in self.items for word in item.words for lemma in word.entry.lemmas]
        names = (*written, *sorted(self.cues), *reversed(UNITS))
        unit = next((name for name in names if scale.unit and UNITS.get(name) == scale.unit), None)
        multiplier = next((name for name, times in MULTIPLIERS.items() if times == scale.multiplier), None)
        return " ".join(filter(None, (multiplier, unit))) or None

    @cached_property
    def names_people(self) -> bool:
        if self.cues & {"name", "surname"} or self.inferred or self.scale:
            return bool(self.cues & {"name", "surname"}) and not self.scale and "brand" not in self.cues
        is_headed = self.is_set_out or any(word.key == "different" for word in self.label)
        is_headed = is_headed or not all(first_name_gender(item.words[0].key) for item in self.items)
        if is_headed and self.is_of_things:
            return False  # A list keeps its heading, though Norton and Enfield look like names.
        if all(item.words[0].key in TITLES and len(item.words) > 1 for item in self.items):
            return True  # though they be Mr. Brown and Mr. Green
        is_something_else = self.classes & {"nationality", "colour", "town"} or self.cues & _NO_PEOPLE
        return (
            sum(_likelihood_of_name(item.words[0]) for item in self.items) * 2 > len(self.items)
            and not is_something_else
        )

    @property
    def is_of_things(self) -> bool:
        """Whether its heading says so: "Boats:", "a different newspaper"."""
        if not self.label or self.label[-1].entry.can_be("D") or (self.label[-1].capital and not self.is_set_out):
            return False
        kind = taxonomy.noun(self.label[-1].key)
        return bool(self.label[-1].entry.classes & _THINGS or (kind and kind.field in _FIELDS_OF_THINGS))

    @property
    def is_surname(self) -> bool:
        is_family = "family" in self.cues and self.cues.isdisjoint(_MEMBERS)  # not "The Lee family has three sons: ..."
        is_last = "last" in self.cues and self.cues.isdisjoint(_PERIODS)  # not "Last night Al, Bo and Cy ..."
        return self.names_people and ("surname" in self.cues or is_family or is_last)

    @cached_property
    def classes(self) -> frozenset[str]:
        """The word classes that at least half of the values are in."""
        found: list[str] = []
        for item in self.items:
            last = item.words[-1]
            found += (
                last.entry.classes
                | (last.entry.rarer_classes - {"person", "" if last.entry.can_be("A") else "colour"})
                | ({"nationality"} if lands(last.key) else set())
            )
        return frozenset(name for name in found if found.count(name) * 2 >= len(self.items))


@dataclass
class Setting:
    size: int
    listings: list[Listing]
    roles: Roles = field(default_factory=dict)  # of every sentence, in order
    features: dict[str, float] = field(default_factory=dict)  # what speaks against it, by name
    cost: float = 0.0  # of those features
    is_counted: bool = False  # the story says how many rows there are
    falls_short: bool = False  # set once it is read: it left a passage unread
    regroupings: Sequence[Callable[[], "Setting"]] = ()  # those that the solver must rule out for it to stand
    must_read_all: bool = False  # it is worth trying only if it leaves nothing unread or in doubt
    shape: Shape | None = None  # where the places are no plain line
    lists: set[Sentence] = field(default_factory=set)
    spare_lists: Sequence[Sequence[Sequence[Word]]] = ()  # enumerations of its size that were not taken
    story_cues: frozenset[str] = frozenset()
    story_words: Sequence[str] = ()  # their keys, in order
    ranked_from: str = ""  # "short" where the story says "from shortest to tallest"
    story_narrators: frozenset[str] = frozenset()  # names in the story that are no values
    story_common: frozenset[str] = frozenset()  # the lemmas of the story outside its lists
    assumptions: list[Assumption] = field(default_factory=list)
    doubts: list[Unread] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)

    @property
    def has_guesses(self) -> bool:
        return any(item.doubt for listing in self.listings for item in listing.items)

    @property
    def is_baseless(self) -> bool:
        """Whether nothing is listed, and what was worked out is too unsure for a text with no list of clues."""
        if self.shape or not all(listing.inferred for listing in self.listings):
            return False
        are_set_apart = sum(one.in_list and role is Role.CLUE for one, role in self.roles.items()) > _FEW_CLUES
        are_unsound = all(listing.is_unsound for listing in self.listings)
        return not are_set_apart and (are_unsound or bool(self.unread and not self.is_counted))

    @property
    def repeats_a_name(self) -> bool:
        """Of a category, or of a value in one. No grid can be made of it then."""
        has_twice = any(len({item.name for item in one.items}) < len(one.items) for one in self.listings)
        return len({one.name for one in self.listings}) < len(self.listings) or has_twice

    @property
    def is_exam(self) -> bool:
        """With lists and options, a question names no new value, and several solutions are no sign of a lost one."""
        return Role.OPTION in self.roles.values() and any(not listing.inferred for listing in self.listings)

    @cached_property
    def is_shaped(self) -> bool:
        """Whether it is anything but one to one on a line."""
        return self.shape is not None or any(listing.quota is not None for listing in self.listings)

    @cached_property
    def contests(self) -> dict[Occasion, str]:
        """The category of the places in each."""
        return {listing.occasion: listing.name for listing in self.listings if listing.occasion}

    @cached_property
    def story_keys(self) -> frozenset[str]:
        return frozenset(self.story_words)

    @cached_property
    def by_name(self) -> dict[str, Listing]:
        return {listing.name: listing for listing in self.listings}
