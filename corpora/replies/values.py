"""Finds a puzzle's values in someone else's words."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cluework.corpora.spelling import key_of, keys_of, tokens_of
from cluework.nlp.english import closed_class as closed
from cluework.nlp.english.lexicon import entry, vocabulary
from cluework.nlp.english.linking import LIKING_VERBS, LINKING_VERBS
from cluework.nlp.english.open_class import ATTITUDE_VERBS, NEGATIVE_VERBS
from cluework.nlp.english.spelling import inflected, roots
from cluework.solver.grid import Grid, Value

_SPELLINGS: tuple[Callable[[str], frozenset[str]], ...] = (lambda key: frozenset([key]), inflected, roots)
_PLAIN_WORDS = (
    closed.ARTICLES
    | closed.POSSESSIVES
    | closed.BE
    | closed.HAVE
    | vocabulary(
        "and as at by for from in into of on to with who whose which that he she they it one s also so therefore thus"
        " hence finally here while whereas must favorite favourite final correct"
    )
)
# Nouns and verbs too, which tell of an order, a supposition or a step of reasoning.
_UNSURE_WORDS = (
    NEGATIVE_VERBS
    | ATTITUDE_VERBS
    | closed.NEGATORS
    | closed.TITLES
    | vocabulary(
        "left right next opposite neighbor neighbour front back top bottom side middle end last follow precede beat"
        " lead assume assumption suppose try case option possibility candidate clue step guess hypothesis"
        " contradiction swap exclude rule leave remain friend"
    )
)


@dataclass(frozen=True)
class Mention:
    """Characters `start` to `end` of a line name one of these values."""

    candidates: frozenset[Value]
    start: int
    end: int


@dataclass(frozen=True)
class Line:
    """`others` are the words that name no value, in lower case, but for articles and the names of categories."""

    mentions: list[Mention]
    others: list[str]

    def is_plain(self) -> bool:
        """Whether the other words only say that the values belong together."""
        return all(map(_is_plain, self.others))


class Finder:
    """A value is known whatever its case, article or number. A looser spelling counts only where none fits better."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        values = [value for category in grid.categories for value in category.values]
        inner_words = (word for value in values for word in value.name.casefold().split()[:-1])
        self.abbreviations = {"mr.", "mrs.", "ms.", "dr."} | {word for word in inner_words if word.endswith(".")}
        self._keys = {value: keys_of(value.name) for value in values}
        self._headings = {category.name: set(keys_of(category.name)) for category in grid.categories}
        self._heading_words = {form for keys in self._headings.values() for key in keys for form in inflected(key)}
        self._by_name: defaultdict[str, set[Value]] = defaultdict(set)
        self._by_first: defaultdict[str, set[Value]] = defaultdict(set)
        for value, keys in self._keys.items():
            self._by_name[value.name.casefold()].add(value)
            for form in (form for key in keys[:1] for spelling in _SPELLINGS for form in spelling(key)):
                self._by_first[form].add(value)
        self._by_part = self._telling_words()

    def cell(self, text: str) -> frozenset[Value]:
        """The values that a table's cell may stand for. It must name one, and not deny it."""
        if exact := self._by_name.get(" ".join(text.casefold().strip("*_`\"' ").split())):
            return frozenset(exact)
        line = self.line(text)
        named = {mention.candidates for mention in line.mentions}
        return named.pop() if len(named) == 1 and line.is_plain() else frozenset()

    def line(self, text: str) -> Line:
        tokens = tokens_of(text)
        keys = list(map(key_of, tokens))
        found, index = Line([], []), 0
        while index < len(keys):
            candidates, length = self._at(tokens, keys, index)
            if candidates:
                beside = (keys[max(index - 1, 0) : index], keys[index + length : index + length + 1])
                span = tokens[index].start(), tokens[index + length - 1].end()
                found.mentions.append(Mention(self._narrowed(candidates, beside), *span))
            elif keys[index] not in closed.ARTICLES and not self._is_heading(keys[index]):
                found.others.append(tokens[index][0].casefold())
            index += length
        return found

    def heads(self, heading: str, category: str) -> bool:
        """Whether the words of a column's heading are in the category's name, or the reverse."""
        ours, theirs = self._headings[category], keys_of(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading))
        return any(inflected(key) & inflected(other) for key in ours - closed.FUNCTION_WORDS for other in theirs)

    def _at(self, tokens: Sequence[re.Match[str]], keys: Sequence[str], index: int) -> tuple[frozenset[Value], int]:
        """The values that fit best from this word on, and how many words they take."""
        key, written = keys[index], tokens[index][0]
        before = keys[index - 1] if index else ""
        if written.lower() == "one" and (before == "the" or set(keys[index + 1 : index + 2]) & closed.RELATIVES):
            return frozenset(), 1
        is_common = key in closed.FUNCTION_WORDS or len(key) == 1
        fits = defaultdict(set)
        for value in {value for spelling in _SPELLINGS for it in spelling(key) for value in self._by_first.get(it, ())}:
            wanted = self._keys[value]
            looseness = _looseness(wanted, keys[index : index + len(wanted)])
            is_small_word = is_common and key.isalpha() and written not in value.name.split()
            is_another_word = is_small_word or (bool(looseness) and self._is_heading(key))
            if looseness is not None and (len(wanted) > 1 or not is_another_word):
                fits[len(wanted), -looseness].add(value)
        if fits:
            return frozenset(fits[max(fits)]), max(fits)[0]
        # "Red wine" is not short for "white wine".
        is_modified = entry(before).can_be("A") and before not in _PLAIN_WORDS and not self._is_heading(before)
        return frozenset(() if is_modified else self._by_part.get(key, ())), 1

    def _telling_words(self) -> dict[str, set[Value]]:
        """The words that stand for a longer value, since no other of its category has them: "12" for "12 miles"."""
        counts = Counter((value.category, key) for value, keys in self._keys.items() for key in set(keys))
        telling = defaultdict(set)
        for value, keys in self._keys.items():
            for key in set(keys) - closed.FUNCTION_WORDS - closed.TITLES if keys[1:] else ():
                if counts[value.category, key] == 1 and not self._is_heading(key) and (key[1:] or key.isdigit()):
                    telling[key].add(value)
        return dict(telling)

    def _narrowed(self, candidates: frozenset[Value], beside: Sequence[Sequence[str]]) -> frozenset[Value]:
        """The name of a category beside a value says which is meant: "house 2", "2 children"."""
        for words in beside if len(candidates) > 1 else ():
            if named := {value for value in candidates if self.heads(" ".join(words), value.category)}:
                return frozenset(named)
        return candidates

    def _is_heading(self, key: str) -> bool:
        return key not in closed.FUNCTION_WORDS and not self._heading_words.isdisjoint(inflected(key))


def settled(mentions: Sequence[Mention]) -> list[Value] | None:
    """One value for each, where a word that stands in two categories takes the one that the others leave free."""
    taken = {value.category for each in mentions if len(each.candidates) == 1 for value in each.candidates}
    values = []
    for each in mentions:
        free = [value for value in each.candidates if len(each.candidates) == 1 or value.category not in taken]
        if len(free) != 1:
            return None
        values += free
    return values


def _is_plain(word: str) -> bool:
    found = entry(word)
    if word in _PLAIN_WORDS or word in closed.SLOT_NOUNS - _UNSURE_WORDS:
        return True
    if word in closed.FUNCTION_WORDS or not _UNSURE_WORDS.isdisjoint(found.lemmas):
        return False
    links = any(lemma in LINKING_VERBS or lemma in LIKING_VERBS for lemma in found.lemmas)
    return links or (found.can_be("NS") and not found.can_be("ZDPC"))


def _looseness(wanted: Sequence[str], keys: Sequence[str]) -> int | None:
    """0 for the same words, more for other forms of them, None for other words."""
    if len(wanted) != len(keys):
        return None
    for level, spelling in enumerate(_SPELLINGS):
        pairs = zip(wanted, keys, strict=True)
        if all(one == other or (one not in closed.TITLES and spelling(one) & spelling(other)) for one, other in pairs):
            return level
    return None
