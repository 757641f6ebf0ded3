"""Decide which lists are pools: the text must say that their values are shared or spare."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from cluework.nlp.english.closed_class import DETERMINERS, EACH, FUNCTION_WORDS, NEGATORS
from cluework.nlp.english.lexicon import vocabulary, word_pairs
from cluework.nlp.setting.lists.labelled import set_out_lists
from cluework.nlp.setting.lists.prose import lists_in_prose
from cluework.nlp.setting.naming import category_name
from cluework.nlp.setting.roles import is_instruction
from cluework.nlp.setting.scene import counted_rows
from cluework.nlp.setting.shapes.pools import (
    GROUP_NOUNS,
    Pool,
    listed_pool,
    pools_in_prose,
    tallied_pool,
    unnamed_groups,
)
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word
from cluework.solver.grid import Quota
from cluework.solver.limits import Deadline

_GROUPS = frozenset(f"{noun}es" if noun.endswith("s") else f"{noun}s" for noun in GROUP_NOUNS)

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

_LONGEST_STORY = 12  # sentences before the clues


def _stated_pairs(sentences: Sequence[Sentence]) -> set[tuple[str, str]]:
    """Of the sentences that do not ask, or deny that a value is used "more than once"."""
    stating = (one for one in sentences if not one.asks and not ("than" in one.keys and NEGATORS & set(one.keys)))
    return {pair for sentence in stating for pair in pairwise(sentence.keys)}


def may_have_pools(sentences: Sequence[Sentence]) -> bool:
    """A quick test that most puzzles fail."""
    story = [one for one in sentences[:_LONGEST_STORY] if not one.in_list or one.keys[0] in EACH]
    return not _SIGNS.isdisjoint(_stated_pairs(story)) or any(
        (not {"or", "from"}.isdisjoint(one.keys) and not EACH.isdisjoint(one.keys) and not is_instruction(one.words))
        or tallied_pool(one)
        or not _GROUPS.isdisjoint(one.keys)
        for one in story
    )


def _row_count(story: Sequence[Sentence], pools: Sequence[Pool], lengths: Sequence[int]) -> int:
    """The first count that is of no pool; else the length of the first other list."""
    own = {word.start for pool in pools for word in pool.words}
    for sentence in story:
        words = [word for word in sentence.words if word.start not in own]
        rest = sentence if len(words) == len(sentence.words) else sentence.part(0, _words_before(sentence, own))
        if counts := [count for count in counted_rows(rest) if count > 2]:
            return next((count for count in counts if count in lengths), counts[0])
        if any(not own & {word.start for word in offer.ways[0][0]} for offer in lists_in_prose(sentence)):
            break
    return lengths[0] if lengths else 0


def _words_before(sentence: Sentence, starts: set[int]) -> int:
    return next(at for at, word in enumerate(sentence.words) if word.start in starts)


def find_pools(sentences: Sequence[Sentence], deadline: Deadline, size: int | None = None) -> tuple[list[Pool], int]:
    """The pools, and the number of rows beside which they are too short or too long."""
    story = [one for one in sentences[:_LONGEST_STORY] if not one.asks and (not one.in_list or one.keys[0] in EACH)]
    pairs = _stated_pairs(sentences)
    says_spare, says_shared = not _SPARE.isdisjoint(pairs), not _SHARED.isdisjoint(pairs)
    set_out = [one for one in set_out_lists(sentences, deadline) if one.plain and not one.is_range]
    if len(set_out) > 2 and len({len(one.ways[0]) for one in set_out}) == 1:
        return [], 0  # The whole grid is set out, one to one.
    taken = {sentence for one in set_out for sentence in one.sentences if not EACH.intersection(sentence.keys)}
    lists = [one for sentence in story if sentence not in taken for one in pools_in_prose(sentence)]
    for one in set_out:
        if taken.issuperset(one.sentences):
            pool = listed_pool(one.ways[0], one.label, one.sentences, one.label[-1:])
            pool.words = [word for sentence in one.sentences for word in sentence.words]
            lists.append((pool, False))
        elif all(one.ways[0][-1][-1] not in pool.words for pool, _ in lists):
            heads = [after for before, after in pairwise(one.sentences[0].words) if before.key in _ALL_DIFFERENT]
            lists.append((listed_pool(one.ways[0], (), one.sentences, heads[:1]), False))
    lists.sort(key=lambda one: one[0].words[-1].start)
    pools = [pool for pool, is_chosen_from in lists if is_chosen_from]
    listed = {item.name for pool in pools for item in pool.listing.items}
    tallied = filter(None, map(tallied_pool, story))
    pools += [pool for pool in tallied if listed.isdisjoint(item.name for item in pool.listing.items)]
    if not any(pool.is_of_groups for pool, _ in lists):
        pools += list(filter(None, (unnamed_groups(sentence, sentences) for sentence in story)))[:1]
    others = [pool for pool, is_chosen_from in lists if not is_chosen_from]
    size = size or _row_count(story, pools, [len(pool.listing.items) for pool in others])
    for pool in others:
        length = len(pool.listing.items)
        each_is_used = ("at", "least") in pairs and any(("each", noun) in pairs for noun in pool.nouns)
        is_shared = says_shared or pool.is_of_groups or each_is_used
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
