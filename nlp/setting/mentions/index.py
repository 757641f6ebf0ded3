"""Find the spans of a sentence that may name a value. Rivals for one span all stay, each with a cost."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise, starmap
from operator import itemgetter
from typing import NamedTuple

from cluework.nlp.english.closed_class import AGENT_NOUNS, ARTICLES, FUNCTION_WORDS, PERSON_NOUNS, SLOT_NOUNS, TITLES
from cluework.nlp.english.lexicon import first_name_gender, lands, named_by
from cluework.nlp.english.nicknames import is_nickname
from cluework.nlp.english.spelling import inflected, is_one_slip, misspelt, roots
from cluework.nlp.setting.mentions.numbers import NumberIndex
from cluework.nlp.setting.model import Item, Listing
from cluework.nlp.text.logic import bears_logic
from cluework.nlp.text.quantities import MONTHS, WEEKDAYS, find_quantities
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, key_of, spell
from cluework.solver.grid import Value

INFLECTED, DERIVED, MISSPELT, SHORTENED = 0.05, 0.3, 0.4, 0.5
_LOOSE_MARKS = frozenset("-.,'\"/!:")
_NEVER_ALONE = FUNCTION_WORDS | TITLES | PERSON_NOUNS | AGENT_NOUNS | SLOT_NOUNS | {"mt", "st"}


_RANKS = TITLES - {"mr", "mrs", "ms", "miss", "mx", "dr", "sir"} - PERSON_NOUNS


class Found(NamedTuple):
    start: int  # words of the sentence
    end: int
    value: Value
    cost: float = 0.0
    doubt: str | None = None
    among: bool = False  # it names this value or any other found for the same words: "green", of two greens


class _Form(NamedTuple):
    """One way to write a value: whole, or the part of it that tells it from the rest."""

    value: Value
    words: tuple[Word, ...]
    whole: bool
    doubt: str | None
    among: bool = False


def _significant(words: Sequence[Word]) -> tuple[Word, ...]:
    """Without the marks that people put in or leave out; the minus of "B-" stays."""
    if len(words) == 1 and words[0].wordlike:
        return (words[0],)
    last = len(words) - 1
    kept = [w for at, w in enumerate(words) if w.key not in _LOOSE_MARKS or (w.key == "-" and at == last)]
    return tuple(kept[1:] if len(kept) > 1 and kept[0].key in ARTICLES and kept[1].spaced else kept)


def _closeness(written: Word, meant: Word) -> float | None:
    if written.key == meant.key or {written.key, meant.key} == {"&", "and"}:
        return 0.0
    if bears_logic(written) or (written.key in _NEVER_ALONE and written.key not in AGENT_NOUNS):
        return None
    if inflected(written.key) & inflected(meant.key):
        return INFLECTED
    if roots(written.key) & roots(meant.key):
        # A person's name has no relatives: Marks is not Mark, nor Carla Carl.
        is_name = meant.capital and first_name_gender(meant.key) and not lands(meant.key)
        return None if is_name else DERIVED
    is_coined = meant.key.startswith(written.key)  # "Mobilex" is no slip for "mobile".
    may_be_a_name = is_coined or meant.entry.known or named_by(meant.key) or first_name_gender(meant.key)
    plain_word = meant.capital and may_be_a_name and not written.capital and written.entry.known
    return MISSPELT if not plain_word and misspelt(written.key, meant.key) else None


def places_of(found: Iterable[Found]) -> set[int]:
    """Where the words of these mentions stand."""
    places: set[int] = set()
    for one in found:
        places.update(range(one.start, one.end))
    return places


class ValueIndex:
    """Looks the values of these categories up in sentences."""

    def __init__(self, listings: Sequence[Listing], common: frozenset[str] = frozenset()) -> None:
        """A value is never known by one of the `common` words alone."""
        self._numbers = NumberIndex(listings)
        self._by_root: dict[str, list[_Form]] = defaultdict(list)
        self._by_initial: dict[str, list[_Form]] = defaultdict(list)
        self._by_land: dict[str, list[_Form]] = defaultdict(list)
        self._joined: dict[str, list[_Form]] = defaultdict(list)
        self._starts: dict[str, list[tuple[_Form, float]]] = {}
        for listing in listings:
            for form in _forms(listing, common):
                first = form.words[0].key
                for root in roots(first):
                    self._by_root[root].append(form)
                self._by_initial[first[0]].append(form)
                if form.whole and len(form.words) > 1:
                    for land in lands(" ".join(map(key_of, form.words))):
                        self._by_land[land].append(form)
                if form.whole:
                    self._joined["".join(map(key_of, form.words)).removesuffix("s")].append(form)
        self._first_names = [
            form
            for forms in self._by_initial.values()
            for form in forms
            if len(form.words) == 1 and form.words[0].capital and first_name_gender(form.words[0].key)
        ]
        self._first_keys = {form.words[0].key for forms in self._by_initial.values() for form in forms}
        self._joined_openings = set[str]().union(*[accumulate(key + "s") for key in self._joined])
        self._idle: set[str] = set()  # the keys that start no mention, whatever their case and company

    def find(self, sentence: Sentence) -> list[Found]:
        words = sentence.words
        found: dict[tuple[int, int, Value], Found] = {}
        for candidate in (*self._in_words(words), *starmap(Found, self._numbers.find(sentence))):
            place = candidate[:3]
            if place not in found or candidate.cost < found[place].cost:
                found[place] = candidate
        return _best(sorted(found.values(), key=itemgetter(0, 1)))

    def _starting_with(self, word: Word) -> list[tuple[_Form, float]]:
        key = word.key
        forms = [form for root in sorted(self._by_root.keys() & roots(key)) for form in self._by_root[root]]
        if len(key) > 3 and key not in FUNCTION_WORDS and key not in self._first_keys:
            forms += [form for form in self._by_initial.get(key[0], ()) if misspelt(key, form.words[0].key)]
        if len(forms) > 1:
            forms = list({id(form): form for form in forms}.values())
        self._starts[key] = [(form, cost) for form in forms if (cost := _closeness(word, form.words[0])) is not None]
        may_join = key in self._joined_openings and key not in FUNCTION_WORDS
        if not (self._starts[key] or may_join or first_name_gender(key) or (self._by_land and lands(key))):
            self._idle.add(key)
        return self._starts[key]

    def _nicknamed(self, word: Word, at: int) -> Iterator[Found]:
        """Only where it is short or long for just one of the names."""
        may_be_name = at or word.key not in FUNCTION_WORDS
        names = ((form.value, form.words[0].key) for form in self._first_names if may_be_name)
        values = {value for value, name in names if is_nickname(word.key, name) or is_nickname(name, word.key)}
        for value in values if len(values) == 1 else ():
            yield Found(at, at + 1, value, DERIVED, f'"{word.text}" may not stand for "{value.name}".')

    def _in_words(self, words: Sequence[Word]) -> Iterator[Found]:
        last = len(words) - 1
        for start, word in enumerate(words):
            if word.key in self._idle:
                continue
            forms = self._starts.get(word.key)
            for form, first_cost in self._starting_with(word) if forms is None else forms:
                if not form.whole and len(form.words) == 1 and bears_logic(word):
                    continue
                if (rest := _rest(form, words, start)) and _case_allows(form, words, start):
                    end, cost = rest[0], first_cost + rest[1] + (0 if form.whole else SHORTENED)
                    if form.whole or first_cost < MISSPELT:
                        sure = (
                            cost < DERIVED
                            or (form.whole and _is_verb_of(word, form.words[0]))
                            or (form.whole and bool(lands(word.key)))
                            or (not first_cost and (word.capital or form.value.name.endswith(f" of {word.key}")))
                        )
                        doubt = None if sure else f'"{spell(words[start:end])}" may not stand for "{form.value.name}".'
                        yield Found(start, end, form.value, cost, form.doubt or doubt, form.among)
            if word.capital and not self._starts[word.key] and first_name_gender(word.key):
                yield from self._nicknamed(word, start)
            if word.key not in FUNCTION_WORDS:
                for land in lands(word.key) if self._by_land else ():
                    yield from (Found(start, start + 1, form.value, DERIVED) for form in self._by_land.get(land, ()))
                if word.key not in self._joined_openings:
                    continue
                second = start + 1 + (start < last and words[start + 1].key == "-")
                for end, key in ((start + 1, word.key), (second + 1, word.key + words[min(second, last)].key)):
                    for form in self._joined.get(key.removesuffix("s"), ()) if end <= last + 1 else ():
                        if len(form.words) != (1 if end == start + 1 else 2):
                            yield Found(start, end, form.value, INFLECTED, form.doubt)


def _rest(form: _Form, words: Sequence[Word], start: int) -> tuple[int, float] | None:
    at, total = start + 1, 0.0
    for meant in form.words[1:]:
        while at < len(words) and words[at].key in _LOOSE_MARKS and words[at].key != meant.key:
            if words[at].key == "," and meant.wordlike and "," not in form.value.name:
                return None
            at += 1
        cost = _closeness(words[at], meant) if at < len(words) else None
        if (
            cost is None
            and at < len(words)
            and meant.capital
            and words[at].capital
            and is_one_slip(words[at].key, meant.key)
        ):
            cost = MISSPELT
        if cost is None or (not meant.wordlike and meant.key != "&" and words[at].spaced != meant.spaced):
            return None
        at, total = at + 1, total + cost
    return at, total


def _case_allows(form: _Form, words: Sequence[Word], start: int) -> bool:
    """Will is not "will", nor the Late Show "late", in a text that uses capitals."""
    meant, written = form.words[0], words[start]
    if meant.capital and not written.capital:
        if not form.whole:
            return (
                "A" not in meant.entry.tags
                and not first_name_gender(meant.key)
                and meant.key == written.key
                and len(form.value.name.split()) < 4
            )
        return len(form.words) > 1 or meant.key not in FUNCTION_WORDS
    return True


def _forms(listing: Listing, common: frozenset[str]) -> Iterator[_Form]:
    owners: dict[str, set[int]] = defaultdict(set)
    for index, item in enumerate(listing.items if any(len(item.words) > 1 for item in listing.items) else ()):
        for word in item.words:
            owners[word.entry.lemmas[0]].add(index)
    for item, value in zip(listing.items, listing.values, strict=True):
        spellings = [words for words in map(_significant, [item.words, *item.aliases]) if words] or [tuple(item.words)]
        if (
            listing.scale
            and listing.scale.form
            and not item.doubt
            and not any(word.key.isalpha() for word in spellings[0][1:])
        ):
            bare = all(word.key in MONTHS or word.key in WEEKDAYS or not word.key.isalpha() for word in spellings[0])
            if bare or len(spellings[0]) == 1:
                continue  # NumberIndex finds it, and knows a value from an amount.
        if listing.scale and listing.scale.form and spellings[0][0].key[0] in "$£€0123456789":
            continue
        for words in spellings:
            yield _Form(value, words, True, item.doubt)
        if len(spellings[0]) > 1 and not (listing.scale and listing.scale.form):
            telling = {lemma for lemma, indexes in owners.items() if len(indexes) == 1} - common - listing.cues
            for part in _parts(item, spellings[0], telling):
                yield _Form(value, part, False, item.doubt)
            for word in spellings[0]:
                if "colour" in word.entry.classes and 1 < len(owners[word.entry.lemmas[0]]) < len(listing.items):
                    yield _Form(value, (word,), False, item.doubt, among=True)


def _parts(item: Item, words: tuple[Word, ...], telling: set[str]) -> Iterator[tuple[Word, ...]]:
    """The shorter runs of a value's words that hold a word which no other value of its category has."""
    if len(words) > 8:
        return

    def tells(word: Word) -> bool:
        plain = (word.key in _NEVER_ALONE and word.key not in _RANKS) or not word.key.isalpha()
        return word.entry.lemmas[0] in telling and not plain and (len(word.key) > 2 or word.capital)

    for start in range(len(words)):
        for end in range(start + 1, len(words) + 1):
            part = words[start:end]
            inside_word = end < len(words) and not words[end].spaced and words[end].key != "'s"
            inside_word = inside_word or (start > 0 and not part[0].spaced)
            edges_count = part[0].key not in FUNCTION_WORDS and part[-1].key not in FUNCTION_WORDS
            stands_alone = not inside_word or part[0].capital or len(part[0].key) > 4
            if len(part) < len(words) and edges_count and stands_alone and any(map(tells, part)):
                yield part


def _best(found: Iterable[Found]) -> list[Found]:
    """Drop a span that lies inside a longer one, and a loose match where a close one has the same words."""
    candidates = list(found)
    if all(first.end <= second.start for first, second in pairwise(candidates)):
        return candidates
    kept = []
    for at, one in enumerate(candidates):
        for other in candidates[max(0, at - 40) : at + 40]:
            if other.start <= one.start and one.end <= other.end and other is not one:
                longer = other.end - other.start > one.end - one.start
                if longer or other.cost + 0.2 < one.cost:
                    break
        else:
            kept.append(one)
    return kept


def _is_verb_of(written: Word, meant: Word) -> bool:
    """ "paints" or "painter" for painting"""
    return meant.key.endswith("ing") and (written.key.endswith(("s", "er", "or")) or written.entry.can_be("DV"))


def excerpt(sentence: Sentence, found: Sequence[Found], kept: Sequence[int]) -> tuple[Sentence, list[Found]]:
    """The sentence with only the words at these places, and the mentions that are among them."""
    moved = {old: new for new, old in enumerate(kept)}
    words = [sentence.words[at] for at in kept]
    inside = [
        one._replace(start=moved[one.start], end=moved[one.end - 1] + 1)
        for one in found
        if one.start in moved and one.end - 1 in moved
    ]
    return replace(sentence, words=words, quantities=find_quantities(words)), inside
