"""Who is in a puzzle: which categories are people, their genders, and who merely tells the story."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, pairwise, takewhile

from cluework.nlp.english.closed_class import (
    CARDINALS,
    EXACTNESS,
    FEMALE_NOUNS,
    FEMALE_TITLES,
    FUNCTION_WORDS,
    MALE_NOUNS,
    ORDINALS,
    TITLES,
)
from cluework.nlp.english.gender import gender_of_name, gender_of_word
from cluework.nlp.english.lexicon import entry, first_name_gender, vocabulary
from cluework.nlp.english.open_class import CHILD_NOUNS, SPOUSE_WORDS, WORDS_OF_LYING
from cluework.nlp.english.units import UNITS
from cluework.nlp.grammar.stated_genders import stated_genders
from cluework.nlp.setting.mentions.frames import Frames, learn_frames
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.setting.model import Item, Listing, Setting, cues_of
from cluework.nlp.setting.roles import Role
from cluework.nlp.text.logic import bears_logic
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, key_at
from cluework.solver.grid import Value

_FEMININE = FEMALE_NOUNS | FEMALE_TITLES | {"she", "her", "hers"}
_GENDERED = MALE_NOUNS | FEMALE_NOUNS
# After these, the value is what the subject is, or passes for.
_BEING = vocabulary("be have hold play portray wear choose pick get take do follow pursue practise practice work")
_TERSE = 11  # words and marks in the mean clue


def _stated_gender(item: Item) -> str | None:
    return item.gender or (gender_of_word(item.words[0].key) if len(item.words) > 1 else None)


def _row_nouns(story: Sequence[str]) -> Iterator[str]:
    """What the story counts or goes through: "five old huts", "each hut"."""
    for at, key in enumerate(story):
        opens = key in CARDINALS or key.isdigit() or key in ("several", "of", "the")
        if not opens and key != "each":
            continue
        for noun in takewhile(lambda later: later.isalpha() and later not in FUNCTION_WORDS, story[at + 1 : at + 4]):
            found = entry(noun)
            is_counted = (key == "each" and noun not in EXACTNESS) or (opens and "S" in found.tags)
            if is_counted and found.lemmas[0] not in UNITS:
                yield min(found.lemmas, key=len)
                break


def _periods(story: Sequence[str], size: int) -> Iterator[str]:
    """A unit is a row's noun where the rows take "six consecutive days"."""
    for count, how, noun in zip(story, story[1:], story[2:], strict=False):
        if how in ("consecutive", "successive") and (CARDINALS.get(count) == size or count == str(size)):
            yield min(entry(noun).lemmas, key=len)


class Cast:
    def __init__(self, setting: Setting, clues: Mapping[Sentence, Sequence[Found]]) -> None:
        self.setting, self.clues = setting, clues
        named = [listing for listing in setting.listings if listing.names_people]
        self.people = [listing for listing in named if not listing.is_surname] or named
        self.cues = frozenset().union(*(listing.cues for listing in setting.listings))
        self.row_nouns = frozenset([*_row_nouns(setting.story_words), *_periods(setting.story_words, setting.size)])
        self._kinds = self.cues | self.row_nouns
        self.genders: dict[Value, str] = {}  # of one category's values; x where it is not known
        self.genders_are_stated = False
        self.elders: dict[Value, str] = {}  # the same for a second list, with titles: the teachers of those children
        self._find_genders()
        labels = ([word.key for word in listing.label] for listing in setting.listings)
        self._labels = [keys for keys in labels if 1 < len(keys) < 4 and CARDINALS.get(keys[0]) != setting.size]

    @cached_property
    def frames(self) -> Frames:
        return learn_frames(self.clues, self.setting)

    @cached_property
    def repeated(self) -> frozenset[str]:
        """The lemmas that more than one clue uses."""
        uses = Counter(chain.from_iterable(clue.lemmas for clue in self.clues))
        return frozenset(lemma for lemma, count in uses.items() if count > 1)

    @cached_property
    def own_lemmas(self) -> frozenset[str]:
        """Those with which this puzzle sets out its grid."""
        return self._kinds | self.setting.story_cues | self.repeated

    @cached_property
    def is_terse(self) -> bool:
        """Whether its clues are too short for ornament."""
        return sum(len(one.words) for one in self.clues) < _TERSE * len(self.clues)

    @cached_property
    def speaks_of_women(self) -> bool:
        """If it does not, "he" and "the man" may be anyone."""
        is_in_the_story = any(not FEMALE_NOUNS.isdisjoint(one.keys) for one in self.setting.roles)
        return is_in_the_story or any(not _FEMININE.isdisjoint(one.keys) for one in self.clues)

    @cached_property
    def has_spouses(self) -> bool:
        """Whether each row holds a married or courting couple."""
        return len(self.people) > 1 and not SPOUSE_WORDS.isdisjoint(self.setting.story_cues | self.cues | self.asked)

    @cached_property
    def sexes(self) -> dict[str, str]:
        """The lists of people who are all men or all women, with which."""
        known = {one.name: {gender_of_name(item.words[0].key) for item in one.items} - {None} for one in self.people}
        return {name: letter for name, letters in known.items() if len(letters) == 1 and (letter := letters.pop())}

    @cached_property
    def asked(self) -> frozenset[str]:
        """The lemmas of the questions and requests."""
        asking = (one for one, role in self.setting.roles.items() if role in (Role.QUESTION, Role.TASK))
        return cues_of([word for sentence in asking for word in sentence.words])

    @cached_property
    def all_tell_the_truth(self) -> bool:
        lemmas = self.setting.story_cues.union(*(clue.lemmas for clue in self.clues))
        return (WORDS_OF_LYING - {"truth", "truthful", "honest"}).isdisjoint(lemmas)

    @cached_property
    def callings(self) -> frozenset[str]:
        """The categories whose values say what someone is: by their class, or since a clue has "Ann is the ..."."""
        names = {one.name for one in self.setting.listings if self._says_who(one)}
        people = {one.name for one in self.people}
        for sentence, found in self.clues.items():
            for first, second in pairwise(found):
                between = [key for key in sentence.keys[first.end : second.start] if key != "not"]
                is_whole = key_at(sentence.words, second.end) in ("", ".", ",", "and", "or")
                if first.value.category in people and between in (["is", "the"], ["was", "the"]) and is_whole:
                    names.add(second.value.category)
        return frozenset(name for name in names if not self.setting.by_name[name].scale)

    def _says_who(self, listing: Listing) -> bool:
        """Not so the Courier among newspapers, the Giants, or the plumber where each "hired a different tradesman"."""
        if not listing.classes & {"person", "nationality"}:
            return False
        are_plural = all(one.words[-1].entry.can_be("S") or one.name.endswith("s") for one in listing.items)
        are_titles = listing.items[0].name.istitle() and (listing.is_of_things or are_plural)
        is_dealt_with = any(noun in listing.cues and verb not in _BEING for verb, noun in self.deeds)
        return "nationality" in listing.classes or not (are_titles or is_dealt_with)

    @cached_property
    def deeds(self) -> frozenset[tuple[str, str]]:
        """The verb and the noun of each "hired a different tradesman" in the story, as lemmas."""
        story = self.setting.story_words
        places = (at for at, pair in enumerate(pairwise(story[:-1])) if at and pair == ("a", "different"))
        pairs = ((entry(story[at - 1]), entry(story[at + 2])) for at in places)
        return frozenset((verb.lemmas[0], noun.lemmas[0]) for verb, noun in pairs if verb.can_be("VZD"))

    def _find_genders(self) -> None:
        """Gender tells rows apart only where one category holds both, so not with a husband and a wife to a row."""
        mixed = {listing: found for listing in self.people if (found := self._genders_of(listing))}
        titled = [one for one in mixed if all(item.words[0].key in TITLES for item in one.items)]
        if titled and len(mixed) > 1 and self._is_about_children():
            self.elders = mixed.pop(titled[0])[0]
        if mixed:
            self.genders, self.genders_are_stated = max(mixed.values(), key=lambda found: found[1])

    def _is_about_children(self) -> bool:
        return not CHILD_NOUNS.isdisjoint(self.row_nouns.union(self.cues, *(one.lemmas for one in self.clues)))

    def _genders_of(self, listing: Listing) -> tuple[dict[Value, str], bool] | None:
        people = {item.words[0].key: value for item, value in zip(listing.items, listing.values, strict=True)}
        gendered = (one for one in self.setting.roles if not _GENDERED.isdisjoint(one.keys))
        told = stated_genders(gendered, people)
        stated = [
            _stated_gender(item) or told.get(value) for item, value in zip(listing.items, listing.values, strict=True)
        ]
        guessed = [first_name_gender(item.words[0].key) for item in listing.items]
        if 2 * sum(map(bool, guessed)) >= len(guessed):  # They are first names, then, and so are the rarer ones.
            guessed = [gender_of_name(item.words[0].key) for item in listing.items]
        if listing.is_surname:
            guessed = [None] * len(guessed)
        letters = [given or guess or "x" for given, guess in zip(stated, guessed, strict=True)]
        if {"m", "f"} <= set(letters) and len(letters) == self.setting.size:
            return dict(zip(listing.values, letters, strict=True)), all(stated)
        return None

    def is_kind(self, word: Word) -> bool:
        """Whether it is the noun for a category or for the rows."""
        return not self._kinds.isdisjoint(word.entry.lemmas)

    def is_everyday(self, word: Word) -> bool:
        """Whether the story uses it as a plain noun: a mining claim, a tennis match."""
        lemmas = word.entry.lemmas
        return word.entry.can_be("NS") and bool(
            self.cues.intersection(lemmas) or self.setting.story_common.intersection(lemmas)
        )

    def label_places(self, words: Sequence[Word]) -> set[int]:
        """Where a category's name stands, if it holds a word such as the "second" of "second scoop"."""
        places: set[int] = set()
        for label in self._labels:
            for start in range(len(words) - len(label) + 1):
                run = words[start : start + len(label)]
                fits = all(key.removesuffix("s") == w.key.removesuffix("s") for key, w in zip(label, run, strict=True))
                if fits and any(bears_logic(w) or w.key in ORDINALS or w.key in CARDINALS for w in run):
                    places.update(range(start, start + len(label)))
        return places
