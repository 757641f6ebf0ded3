"""Values and pairings in plain English, for paraphrases, steps and new puzzles alike."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property

from cluework.nlp.english.spelling import listed
from cluework.service.wording.english import indefinite, ordinal, singular
from cluework.service.wording.usage import Usage
from cluework.service.wording.voices import (
    HAS,
    IS,
    NAME,
    TITLE,
    Verb,
    Voice,
    is_place,
    names_people,
    place_noun,
    plain_voice,
    shape_voice,
    trait_phrase,
    usual_voice,
)
from cluework.solver.grid import Category, Grid, Value
from cluework.solver.puzzle import Clue
from cluework.solver.writing import Writer

_SIDE_BY_SIDE = ("house", "seat", "chair", "desk")


class Wording:
    """Speaks of one grid, in the verbs and nouns of its `clues` where they show any."""

    def __init__(self, grid: Grid, clues: Iterable[Clue] = ()) -> None:
        self.grid = grid
        self.usage = Usage(clues)
        self.noun = singular
        self.voice = cache(self._voice)
        self.subject = cache(self._subject)
        self.reluctance = cache(self._reluctance)
        self.writer = Writer(grid)

    def is_trait(self, value: Value) -> bool:
        return self.grid.by_name[value.category].shared

    def name(self, value: Value) -> str:
        """The value as a heading, with its category where the name alone would not say what it is."""
        if value.name.isdigit():
            return f"{self.noun(value.category)} {value.name}"
        return f"{value.name} ({self.noun(value.category)})" if self.writer.is_ambiguous(value) else value.name

    def names(self, values: Iterable[Value], conjunction: str = "and") -> str:
        return listed([self.name(value) for value in values], conjunction)

    def _subject(self, value: Value) -> str:
        """Whoever has the value: "Ada", "the dog's owner", "the person who plays chess"."""
        voice = self.voice(value.category)
        if voice and voice.alone:
            return self._filled(voice.alone, [value])
        if voice and voice.verb.affirmed in ("is", "was", "lives", "sits") and voice.preposition:
            return f"the {self.row_noun} {voice.preposition} {self._filled(voice.pattern, [value])}"
        if voice and voice.preposition in ("at", "by") and voice.verb.affirmed.startswith("was "):  # "the film made by"
            return f"the {self.row_noun} {self.predicate([value]).partition(' ')[2]}"
        if voice and voice.verb == HAS and not voice.preposition and " of " not in voice.pattern:
            return f"the {self.row_noun} with {self._filled(voice.pattern, [value])}"
        return f"the {' '.join(self._row)} {self.predicate([value])}"

    def subjects(self, values: Iterable[Value], conjunction: str = "and") -> str:
        return listed([self.subject(value) for value in values], conjunction)

    def predicate(self, values: Sequence[Value], holds: bool = True, either: bool = False) -> str:
        """That someone has one of the values, or none of them: "drinks tea or milk"."""
        lead, first = "either " * either, values[0]
        voice = self.voice(first.category)
        if any(value.category != first.category for value in values):
            return f"is {'not ' * (not holds)}{lead}{self.subjects(values, 'or')}"
        if voice:
            parts = voice.verb[not holds], voice.preposition, lead + self._filled(voice.pattern, values, either)
            return " ".join(filter(None, parts))
        phrases = [trait_phrase(self.grid.by_name[first.category], value.name) for value in values]
        if len({verb for verb, _ in phrases}) == 1:
            return f"{phrases[0][0][not holds]} {lead}{listed([rest for _, rest in phrases], 'or')}".strip()
        return lead + listed([f"{verb[not holds]} {rest}".strip() for verb, rest in phrases], "or" if holds else "and")

    def pairing(self, first: Value, second: Value, holds: bool = True) -> str:
        subject, other = sorted((first, second), key=self.reluctance)
        return self.linked(subject, [other], holds)

    def linked(self, subject: Value, others: Sequence[Value], holds: bool = True, either: bool = False) -> str:
        mine, theirs = self.voice(subject.category), self.voice(others[0].category)
        is_one_thing = mine and theirs and mine.preposition and mine.pattern == theirs.pattern == "the {} house"
        if is_one_thing and len({other.category for other in others}) == 1:
            house, options = self._filled("the {} house", [subject]), self._filled("the {} house", others, either)
            return f"{house} {IS[not holds]} {'either ' * either}{options}"
        return f"{self.subject(subject)} {self.predicate(others, holds, either)}"

    def _reluctance(self, value: Value) -> tuple[bool, bool, bool, bool]:
        """The lower it is, the better a subject the value makes."""
        category, voice = self.grid.by_name[value.category], self.voice(value.category)
        return category.shared, voice is not NAME, not (voice and voice.alone), category.ordered

    def runs_rightwards(self, name: str) -> bool:
        """Whether the category's values are places from left to right."""
        category = self.grid.by_name[name]
        if not (category.ordered and is_place(category)) or self.grid.layout:
            return False
        return self.usage.counts_from_the_left if self.usage.text else place_noun(category) in _SIDE_BY_SIDE

    @property
    def is_of_people(self) -> bool:
        return self._row[1] == "who"

    @property
    def row_noun(self) -> str:
        return self._row[0]

    @cached_property
    def _row(self) -> tuple[str, str]:
        is_peopled = self._named is None or names_people(self._named)
        return self.usage.row or (("person", "who") if is_peopled else ("one", "that"))

    @cached_property
    def _named(self) -> Category | None:
        """The category whose values stand for their rows as they are."""

        def is_bare(category: Category) -> bool:
            own = self.usage.voices.get(category.name)
            return not (category.ordered or category.shared) and (own is None or names_people(category))

        bare = list(filter(is_bare, self.grid.categories))
        people = sorted(filter(names_people, bare), key=lambda category: category.name in self.usage.voices)
        proper = (one for one in bare if not usual_voice(one, self.grid) and not any(map(str.islower, one.names)))
        return next(iter(people), None) or next(proper, None)

    def _voice(self, name: str) -> Voice | None:
        """None for a trait that is simply said of someone."""
        category = self.grid.by_name[name]
        if category is self._named:
            return NAME
        if shaped := shape_voice(category, self.grid):
            return shaped
        own, usual = self.usage.voices.get(name), usual_voice(category, self.grid, self.is_of_people)
        if own is TITLE and (category.ordered or category.shared or (usual and self.is_of_people)):
            own = None
        if category.shared and not category.ordered and not (category.quota.least or category.quota.most):
            return usual if own else None
        if own and usual and (own.verb, own.preposition) == (usual.verb, usual.preposition):
            return usual
        return own or usual or (None if category.shared else plain_voice(category))

    def verb(self, category: str) -> Verb:
        voice = self.voice(category)
        return voice.verb if voice else NAME.verb

    def _filled(self, pattern: str, values: Sequence[Value], either: bool = False) -> str:
        """The pattern once for all the values where it names their category, else once for each."""
        voice = self.voice(values[0].category)
        names = [(ordinal(value.name) if voice and voice.is_ordinal else None) or value.name for value in values]
        before, _, after = pattern.partition("{}")
        if before == "a ":
            return listed([indefinite(name + after) for name in names], "or")
        if names == ["1"] and not before:
            return " ".join(["1", *map(singular, after.split())])
        if either and before == "the " and after:
            return listed([before + name for name in names], "or") + after
        if after or before not in ("", "the "):
            return before + listed(names, "or") + after
        return listed([self._spelt(before, value) for value in values], "or")

    def _spelt(self, article: str, value: Value) -> str:
        if self.writer.is_ambiguous(value):
            return f"{article}{value.name} ({self.noun(value.category)})"
        return value.name if value.name.lower().startswith("the ") else article + value.name
