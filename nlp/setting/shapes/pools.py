"""Lists with more or fewer values than there are rows: "either soup or salad", "two teams", "one is left over"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from cluework.nlp.english.closed_class import ARTICLES, DETERMINERS, FUNCTION_WORDS, NEGATORS, PERSON_NOUNS
from cluework.nlp.english.lexicon import vocabulary, word_pairs
from cluework.nlp.setting.lists.enumerations import CONNECTORS, Words, split_at, trimmed
from cluework.nlp.setting.lists.labelled import set_out_lists
from cluework.nlp.setting.lists.prose import lists_in_prose
from cluework.nlp.setting.model import Item, Listing, cues_of
from cluework.nlp.setting.naming import category_name
from cluework.nlp.setting.scene import counted_rows
from cluework.nlp.setting.shapes.details import number_of, singular
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, key_at, split_words
from cluework.nlp.text.verbs import Use, find_verbs
from cluework.solver.grid import Quota
from cluework.solver.limits import Deadline

GROUP_NOUNS = vocabulary("team group squad crew committee department pair couple class club")
_GROUPS = frozenset(f"{noun}es" if noun.endswith("s") else f"{noun}s" for noun in GROUP_NOUNS)
_EACH = vocabulary("each every everyone everybody")
_PARTING = vocabulary("split divided divide form forms formed into make makes made assigned sorted placed")
_ALL_DIFFERENT = vocabulary("different unique distinct")
_SPARE = word_pairs(
    "left over, is unused, are unused, goes unused, went unused, is spare, to spare, is unclaimed, went unsold,"
    " is untaken, not used, not chosen, not taken, not picked"
)
_SHARED = word_pairs(
    "may share, can share, might share, than one, than once, be repeated, may repeat, can repeat, least once,"
    " be shared, necessarily different"
)
_SIGNS = (
    _SPARE
    | _SHARED
    | {("one", "of"), ("two", "of"), ("three", "of")}
    | {(word, count) for word in ("in", "into", "among", "between") for count in ("two", "three", "four")}
)
_PAUSES = frozenset({",", ";", "and", "while"})
_LONGEST_ITEM = 3
_LONGEST_STORY = 12  # sentences before the clues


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


def _stated_pairs(sentences: Sequence[Sentence]) -> set[tuple[str, str]]:
    """Of the sentences that do not ask, or deny that a value is used "more than once"."""
    stating = (one for one in sentences if not one.asks and not ("than" in one.keys and NEGATORS & set(one.keys)))
    return {pair for sentence in stating for pair in pairwise(sentence.keys)}


def may_have_pools(sentences: Sequence[Sentence]) -> bool:
    """A quick test that most puzzles fail."""
    story = [one for one in sentences[:_LONGEST_STORY] if not one.in_list or one.keys[0] in _EACH]
    return not _SIGNS.isdisjoint(_stated_pairs(story)) or any(
        ("or" in one.keys and not _EACH.isdisjoint(one.keys)) or not _GROUPS.isdisjoint(one.keys) for one in story
    )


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


def _pairs(sentence: Sentence) -> Iterator[list[Words]]:
    """ "either soup or salad", "two teams, red and blue" """
    words = sentence.words
    for at, word in enumerate(words):
        is_counted = word.key in (",", ":", "-", "–", "—", "called", "named") and _counted_noun(words[:at], 2)[-1:] == [
            words[at - 1]
        ]
        opens = word.key == "either" or is_counted
        start = at + 1 + (opens and key_at(words, at + 1) in ("in", "on", "at", "to", "for"))
        if opens and (first := _short_item(words[start:])):
            joint = words.index(first[-1]) + 1
            joint += key_at(words, joint) == "one"
            after = joint + 1 + (start > at + 1 and key_at(words, joint + 1) == words[at + 1].key)
            second = _short_item(words[after:]) if key_at(words, joint) in CONNECTORS else []
            if second and first[-1].key == second[-1].key and len(first) > 1:
                first, second = first[:-1], second[:-1]  # "the red team or the blue team"
            if second:
                yield [
                    first,
                    second
                    if first[0].capital
                    else second[: max(len(first), 1 + (len(second) == 2 and not second[1].entry.can_be("NS")))],
                ]


def _pool(items: Sequence[Words], label: Words, sentences: Sequence[Sentence], noun: Words = ()) -> Pool:
    words = [word for sentence in sentences for word in sentence.words]
    listed = [word for word in words if items[0][0].start <= word.start <= items[-1][-1].start]
    after = [word for word in words if word.start > items[-1][-1].start][:1]
    noun = noun or [word for word in after if singular(word) in GROUP_NOUNS]
    listing = Listing("", [Item(item) for item in items], cues_of([*label, *noun]), [*label, *noun], quota=Quota())
    listing.put_in_order()
    nouns = frozenset(map(singular, noun[-1:]))
    return Pool(listing, sentences, [*noun[: len(noun) > 1], *listed], is_sure=bool(noun), nouns=nouns)


def _in_prose(sentence: Sentence) -> Iterator[tuple[Pool, bool]]:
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
        is_choice = ("one", "of") in pairwise(lead) or any(
            word.key == "or" for word in words if items[-2][-1].start < word.start < items[-1][0].start
        )
        verbs = [word for word, use in zip(words[:start], find_verbs(words), strict=False) if use is not Use.NONE]
        pool = _pool(items, verbs[-1:], [sentence], noun)
        pool.is_sure |= "either" in lead[-3:]
        is_parted = pool.is_of_groups and bool(noun) and not (_PARTING | _EACH).isdisjoint(keys)
        if noun and key_at(words, words.index(noun[0]) - 1) in ("in", "into", "among", "between") and verbs:
            pool.listing.cues |= {"group"}  # Those who are in two cars are in two groups.
            is_parted = True
        counts = [number_of(words[at + 2]) for at in range(start - 2) if keys[at : at + 2] == ["one", "of"]]
        is_whole = not counts or counts[-1] in (None, len(items))  # and no part of "one of six times"
        is_chosen_from = is_parted or (is_choice and is_whole and not _EACH.isdisjoint(keys[:start]))
        pool.is_sure &= is_chosen_from or bool(noun)
        yield pool, is_chosen_from


def _tallied(sentence: Sentence) -> Pool | None:
    """ "Two of the doors are red, one is green and two are blue" """
    if number_of(sentence.words[0]) is None:
        return None
    parts = [part for part in map(trimmed, split_at(sentence.words, _PAUSES)) if part]
    counts = [number_of(part[0]) or 0 for part in parts]
    items = [list(takewhile(lambda word: word.key not in FUNCTION_WORDS, part[:0:-1]))[:1] for part in parts]
    if len(parts) < 2 or not all(counts) or max(counts) < 2 or not all(items) or min(map(len, parts)) < 3:
        return None
    if any(singular(word) in PERSON_NOUNS for (word,) in items) or len({word.key for (word,) in items}) < len(items):
        return None
    pool = _pool(items, (), [sentence])
    order = {id(item.words[0]): at for at, item in enumerate(pool.listing.items)}
    pool.counts = [count for _, count in sorted(zip((order[id(word)] for (word,) in items), counts, strict=True))]
    pool.words, pool.is_sure = sentence.words, True
    return pool


def numbered_groups(noun: str, count: int, sentence: Sentence) -> Pool:
    """Groups that the sentence counts and does not name."""
    items = [Item(split_words(f"{noun} {number + 1}")) for number in range(count)]
    listing = Listing(noun, items, frozenset({noun}), split_words(noun), inferred=True, quota=Quota())
    return Pool(listing, [sentence], [], is_unnamed=True, nouns=frozenset({noun}))


def _unnamed_groups(sentence: Sentence, sentences: Sequence[Sentence]) -> Pool | None:
    """ "split into two teams", whose names are those that the clues give them, if any."""
    words = sentence.words
    for at, word in enumerate(words):
        start = next((n for n in (at - 1, at - 2) if n >= 0 and number_of(words[n])), None)
        noun = singular(word)
        if (
            noun in GROUP_NOUNS
            and noun != word.key
            and start is not None
            and (_PARTING.intersection(sentence.keys[:at]) or key_at(words, start - 1) == "in")
        ):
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


def _row_count(story: Sequence[Sentence], pools: Sequence[Pool], lengths: Sequence[int]) -> int:
    """The first count that is of no pool; else the length of the first other list."""
    own = {word.start for pool in pools for word in pool.words}
    for sentence in story:
        words = [word for word in sentence.words if word.start not in own]
        rest = sentence if len(words) == len(sentence.words) else sentence.part(0, _words_before(sentence, own))
        if counts := [count for count in counted_rows(rest) if count > 2]:
            return (
                counts[0]
                if counts[0] in lengths or not lengths
                else next((x for x in counts if x in lengths), counts[0])
            )
        if any(not own & {word.start for word in offer.ways[0][0]} for offer in lists_in_prose(sentence)):
            break
    return lengths[0] if lengths else 0


def _words_before(sentence: Sentence, starts: set[int]) -> int:
    return next(at for at, word in enumerate(sentence.words) if word.start in starts)


def find_pools(sentences: Sequence[Sentence], deadline: Deadline, size: int | None = None) -> tuple[list[Pool], int]:
    """The pools, and the number of rows beside which they are too short or too long."""
    story = [one for one in sentences[:_LONGEST_STORY] if not one.asks and (not one.in_list or one.keys[0] in _EACH)]
    pairs = _stated_pairs(sentences)
    says_spare, says_shared = not _SPARE.isdisjoint(pairs), not _SHARED.isdisjoint(pairs)
    set_out = [one for one in set_out_lists(sentences, deadline) if one.plain and not one.is_range]
    if len(set_out) > 2 and len({len(one.ways[0]) for one in set_out}) == 1:
        return [], 0  # The whole grid is set out, one to one.
    taken = {sentence for one in set_out for sentence in one.sentences if not _EACH.intersection(sentence.keys)}
    lists = [one for sentence in story if sentence not in taken for one in _in_prose(sentence)]
    for one in set_out:
        if taken.issuperset(one.sentences):
            pool = _pool(one.ways[0], one.label, one.sentences, one.label[-1:])
            pool.words = [word for sentence in one.sentences for word in sentence.words]
            lists.append((pool, False))
        elif all(one.ways[0][-1][-1] not in pool.words for pool, _ in lists):
            heads = [after for before, after in pairwise(one.sentences[0].words) if before.key in _ALL_DIFFERENT]
            lists.append((_pool(one.ways[0], (), one.sentences, heads[:1]), False))
    lists.sort(key=lambda one: one[0].words[-1].start)
    pools = [pool for pool, is_chosen_from in lists if is_chosen_from]
    pools += filter(None, map(_tallied, story))
    if not any(pool.is_of_groups for pool, _ in lists):
        pools += list(filter(None, (_unnamed_groups(sentence, sentences) for sentence in story)))[:1]
    others = [pool for pool, is_chosen_from in lists if not is_chosen_from]
    size = size or _row_count(story, pools, [len(pool.listing.items) for pool in others])
    for pool in others:
        length = len(pool.listing.items)
        is_shared = (
            says_shared
            or pool.is_of_groups
            or any(("each", noun) in pairs and ("at", "least") in pairs for noun in pool.nouns)
        )
        if pool.is_sure and (is_shared if length < size else says_spare) and not pool.listing.names_people:
            pools.append(pool)
    kept = [pool for pool in pools if _is_borne_out(pool, size, says_spare, pairs)]
    keys = [item.name.casefold() for pool in kept for item in pool.listing.items]
    kept = kept if len(set(keys)) == len(keys) else []
    names: set[str] = set()
    for pool in kept:
        noun = min(pool.nouns - names, default=None)
        pool.listing.rename(noun or category_name(pool.listing, names))
        pool.nouns |= {pool.listing.name}
        pool.listing.cues |= pool.nouns
        names.add(pool.listing.name)
    return kept, size


def _is_borne_out(pool: Pool, size: int, says_spare: bool, pairs: set[tuple[str, str]]) -> bool:
    """Also gives it the quota that its length and its own sentence imply."""
    length = len(pool.listing.items)
    differ = any(_ALL_DIFFERENT.intersection(sentence.keys) for sentence in pool.sentences)
    if pool.counts:
        return sum(pool.counts) == size
    if length > size > 2:
        differ = differ or ("no", "two") in pairs or (says_spare and _SHARED.isdisjoint(pairs))
        pool.listing.quota = Quota(0, 1) if differ else Quota()
        is_sure, pool.is_sure = pool.is_sure or says_spare, differ
        return is_sure
    pool.listing.quota = Quota(2, 2) if "pair" in pool.nouns else Quota(int(pool.is_of_groups))
    return length < size and (pool.is_sure or not differ)


def glosses(sentence: Sentence, pools: Sequence[Pool]) -> Iterator[Word]:
    """The words after a value that only say which pool it is from: "soup as the first course"."""
    values = {item.words[-1].key for pool in pools for item in pool.listing.items}
    words = sentence.words
    for at in (at for at, key in enumerate(sentence.keys[:-3]) if key in values and sentence.keys[at + 1] == "as"):
        gloss = list(takewhile(lambda word: word.wordlike and word.key not in ("and", "but"), words[at + 1 :]))
        is_plain = not any(word.capital or word.key in values | FUNCTION_WORDS for word in gloss[2:])
        if 2 < len(gloss) < 5 and gloss[1].key in DETERMINERS and is_plain:
            yield from gloss
