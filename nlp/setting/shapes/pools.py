"""Lists with more or fewer values than there are rows: "either soup or salad", "two teams", "one is left over"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from cluework.nlp.english.closed_class import ARTICLES, EACH, FUNCTION_WORDS, PERSON_NOUNS, PREPOSITIONS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.setting.lists.enumerations import CONNECTORS, Words, split_at, trimmed
from cluework.nlp.setting.lists.prose import lists_in_prose
from cluework.nlp.setting.model import Item, Listing, cues_of
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, key_at, split_words
from cluework.nlp.text.verbs import Use, find_verbs
from cluework.nlp.text.words import number_of, singular
from cluework.solver.grid import Quota

GROUP_NOUNS = vocabulary("team group squad crew committee department pair couple class club")
_PARTING = vocabulary("split divided divide form forms formed into make makes made assigned sorted placed")
_NAMING = vocabulary(", : - – — called named")
_PAUSES = frozenset({",", ";", "and", "while"})
_LONGEST_ITEM = 3


@dataclass
class Pool:
    """A category whose values the rows do not have one each."""

    listing: Listing
    sentences: Sequence[Sentence]
    words: Sequence[Word]  # those that list it
    counts: Sequence[int] = ()  # of the rows that have each value, where the text gives them
    is_sure: bool = True  # the text counts its values, or says outright that they are shared or spare
    is_unnamed: bool = False  # its values are only numbers of our own, so any way to swap them is the same solution
    nouns: frozenset[str] = field(default_factory=frozenset)

    @property
    def is_of_groups(self) -> bool:
        return not GROUP_NOUNS.isdisjoint(self.nouns)


def _counted_noun(words: Words, count: int) -> Words:
    """The "three main dishes" that a list of three follows."""
    for at in reversed(range(max(0, len(words) - 9), len(words))):
        if number_of(words[at]) == count:
            nouns = list(takewhile(lambda word: word.key.isalpha() and word.key not in FUNCTION_WORDS, words[at + 1 :]))
            plural = next((end for end, word in enumerate(nouns) if "S" in word.entry.tags), None)
            return [] if plural is None else words[at : at + plural + 2]
    return []


def _short_item(words: Words) -> Words:
    words = words[1:] if words and words[0].key in ARTICLES and len(words) > 1 and words[1].wordlike else words
    is_name = bool(words) and words[0].capital

    def goes_on(word: Word) -> bool:
        return word.capital if is_name else word.wordlike and word.key not in FUNCTION_WORDS

    return list(takewhile(goes_on, words[:_LONGEST_ITEM]))


def _follows_a_count_of_two(words: Words) -> bool:
    """Whether the words end in "two teams" or "two teams of three"."""
    end = len(words) - 2 * (key_at(words, len(words) - 2) == "of" and number_of(words[-1]) is not None)
    return bool(noun := _counted_noun(words[:end], 2)) and noun[-1] is words[end - 1]


def _pairs(sentence: Sentence) -> Iterator[list[Words]]:
    """Each list of two: "either soup or salad", "two teams, red and blue"."""
    words = sentence.words
    for at, word in enumerate(words):
        if word.key != "either" and not (at and word.key in _NAMING and _follows_a_count_of_two(words[:at])):
            continue
        preposition = key_at(words, at + 1) in PREPOSITIONS
        if not (first := _short_item(words[at + 1 + preposition :])):
            continue
        joint = words.index(first[-1]) + 1
        joint += key_at(words, joint) == "one"  # "a red one and a blue one"
        repeats = preposition and key_at(words, joint + 1) == words[at + 1].key
        second = _short_item(words[joint + 1 + repeats :]) if key_at(words, joint) in CONNECTORS else []
        if second and first[-1].key == second[-1].key and len(first) > 1:
            first, second = first[:-1], second[:-1]  # "the red team or the blue team"
        if second:
            is_whole = first[0].capital or (len(second) == 2 and second[1].entry.can_be("NS"))
            yield [first, second if is_whole else second[: len(first)]]


def listed_pool(items: Sequence[Words], label: Words, sentences: Sequence[Sentence], noun: Words = ()) -> Pool:
    words = [word for sentence in sentences for word in sentence.words]
    listed = [word for word in words if items[0][0].start <= word.start <= items[-1][-1].start]
    after = [word for word in words if word.start > items[-1][-1].start][:1]
    noun = noun or [word for word in after if singular(word) in GROUP_NOUNS]
    listing = Listing("", [Item(item) for item in items], cues_of([*label, *noun]), [*label, *noun], quota=Quota())
    listing.put_in_order()
    nouns = frozenset(map(singular, noun[-1:]))
    return Pool(listing, sentences, [*noun[: len(noun) > 1], *listed], is_sure=bool(noun), nouns=nouns)


def pools_in_prose(sentence: Sentence) -> Iterator[tuple[Pool, bool]]:
    """Each list, and whether each row is said to have one of its values."""
    words, keys = sentence.words, sentence.keys
    pairs = list(_pairs(sentence))
    ways = [offer.ways for offer in lists_in_prose(sentence) if not offer.is_range]
    counted = [pair for pair in pairs if _counted_noun(words[: words.index(pair[0][0])], 2)]
    ways = [some for some in ways if not any(pair[1][0] in some[0][-1] for pair in counted)]
    listed = {word.start for some in ways for item in some[0] for word in item}
    ways += [[pair] for pair in pairs if pair[0][0].start not in listed]
    for some in ways:
        starts = [next((at for at, word in enumerate(words) if word is way[0][0]), 0) for way in some]
        nouns = [_counted_noun(words[:start], len(way)) for start, way in zip(starts, some, strict=True)]
        best = next((at for at, noun in enumerate(nouns) if noun), 0)
        items, start, noun = some[best], starts[best], nouns[best]
        lead = keys[max(0, start - 10) : start]
        is_drawn = bool(noun) and key_at(words, words.index(noun[0]) - 1) == "from"
        joint = (word.key for word in reversed(words) if items[-2][-1].start < word.start < items[-1][0].start)
        has_or = "or" in takewhile(lambda key: key != ")", joint)  # and not that of a list in brackets
        is_choice = is_drawn or has_or or ("one", "of") in pairwise(lead)
        verbs = [word for word, use in zip(words[:start], find_verbs(words), strict=False) if use is not Use.NONE]
        pool = listed_pool(items, verbs[-1:], [sentence], noun)
        pool.is_sure |= "either" in lead[-3:]
        is_parted = pool.is_of_groups and bool(noun) and not (_PARTING | EACH).isdisjoint(keys)
        if noun and key_at(words, words.index(noun[0]) - 1) in ("in", "into", "among", "between") and verbs:
            pool.listing.cues |= {"group"}  # Those who are in two cars are in two groups.
            is_parted = True
        counts = [number_of(words[at + 2]) for at in range(start - 2) if keys[at : at + 2] == ["one", "of"]]
        is_whole = not counts or counts[-1] in (None, len(items))  # and no part of "one of six times"
        is_chosen_from = is_parted or (is_choice and is_whole and not EACH.isdisjoint(keys[:start]))
        pool.is_sure &= is_chosen_from or bool(noun)
        yield pool, is_chosen_from


def tallied_pool(sentence: Sentence) -> Pool | None:
    """The pool of a sentence that counts each value: "two of the doors are red, one is green and two are blue"."""
    if number_of(sentence.words[0]) is None:
        return None
    parts = [part for part in map(trimmed, split_at(sentence.words, _PAUSES)) if part]
    counts = [number_of(part[0]) or 0 for part in parts]
    items = [list(takewhile(lambda word: word.key not in FUNCTION_WORDS, part[:0:-1]))[:1] for part in parts]
    if len(parts) < 2 or not all(counts) or max(counts) < 2 or not all(items) or min(map(len, parts)) < 3:
        return None
    if any(singular(word) in PERSON_NOUNS for (word,) in items) or len({word.key for (word,) in items}) < len(items):
        return None
    pool = listed_pool(items, (), [sentence])
    order = {id(item.words[0]): at for at, item in enumerate(pool.listing.items)}
    pool.counts = [count for _, count in sorted(zip((order[id(word)] for (word,) in items), counts, strict=True))]
    pool.words, pool.is_sure = sentence.words, True
    return pool


def numbered_groups(noun: str, count: int, sentence: Sentence) -> Pool:
    """Groups that the sentence counts and does not name."""
    items = [Item(split_words(f"{noun} {number + 1}")) for number in range(count)]
    listing = Listing(noun, items, frozenset({noun}), split_words(noun), inferred=True, quota=Quota())
    return Pool(listing, [sentence], [], is_unnamed=True, nouns=frozenset({noun}))


def unnamed_groups(sentence: Sentence, sentences: Sequence[Sentence]) -> Pool | None:
    """The pool of "split into two teams". Its names are those that the clues give the teams, if any."""
    words = sentence.words
    for at, word in enumerate(words):
        start = next((n for n in (at - 1, at - 2) if n >= 0 and number_of(words[n])), None)
        noun = singular(word)
        is_parted = _PARTING.intersection(sentence.keys[:at]) or key_at(words, (start or 0) - 1) == "in"
        if noun in GROUP_NOUNS and noun != word.key and start is not None and is_parted:
            count, labels = number_of(words[start]) or 0, _labels(noun, sentences)
            if labels and len(labels) != count and not all(one.key.isdecimal() for one in labels):
                return None
            pool = numbered_groups(noun, count, sentence)
            if len(labels) == count:
                pool.listing.items = [Item([label]) for label in labels]
            pool.words, pool.is_unnamed = [words[start]], not labels
            return pool
    return None


def _labels(noun: str, sentences: Sequence[Sentence]) -> list[Word]:
    """The "red" of "the red team", and the "B" of "team B"."""
    labels: dict[str, Word] = {}
    for words in (sentence.words for sentence in sentences):
        for at in (at for at, word in enumerate(words) if word.key == noun):
            after = words[at + 1 : at + 2]
            if after and (after[0].key.isdecimal() or (after[0].capital and after[0].key != "i")):
                labels.setdefault(after[0].key, after[0])
            elif key_at(words, at - 2) == "the" and words[at - 1].key not in ("same", "other", "opposite", "opposing"):
                labels.setdefault(words[at - 1].key, words[at - 1])
    return sorted(labels.values(), key=lambda word: word.key)
