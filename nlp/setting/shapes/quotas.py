"""How many rows have each value of a pool: "two teams of three", "each dish was ordered at least once"."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from cluework.nlp.english.closed_class import NEGATORS, POSSIBILITY_MODALS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.setting.shapes.pools import Pool
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import number_of, singular
from cluework.solver.grid import Quota, Value
from cluework.solver.relations import Compare, Count, Rank, Relation, Same, all_of, any_of, constant, implication

_TIMES = {"once": 1, "twice": 2}
_DISTRIBUTING = vocabulary("each every per any no")
_SHARING = vocabulary("share shared same repeat repeated")
_COMBINATIONS = vocabulary("order orders combination combinations meal meals outfit outfits choice choices")
_RELATING = vocabulary("if unless who whose either neither than except but")


def _number(word: Word) -> int | None:
    return number_of(word) or _TIMES.get(word.key)


_BOUNDS: PhraseMatcher[Word, str] = PhraseMatcher(lambda word: (word.key, "#") if _number(word) else (word.key,))
for _bound, _patterns in {
    "least": ("at least #", "# or more", "a minimum of #", "no|not fewer|less than #"),
    "most": ("at most #", "# or fewer|less", "a maximum of #", "no|not more than #", "up to #"),
    "above": ("more than #",),
    "below": ("fewer|less than #",),
    "exactly": ("#",),
    "range": ("# or|to|-|– #", "between # and #"),
}.items():
    for _pattern in _patterns:
        _BOUNDS.add(_pattern, _bound)


def _bounded(quota: Quota, words: Sequence[Word], denied: bool) -> Quota | None:
    """The quota as narrowed by the numbers among the words; None if they have none, or one that is not understood."""
    least, most, is_bounded = *quota, False
    for start, end, (bound, *_) in _BOUNDS.scan(words):
        if key_at(words, end) == "of" and key_at(words, end + 1) == "the" and bound == "exactly":
            continue  # "one of the teams"
        low, *_, high = 2 * [number for word in words[start:end] if (number := _number(word))]
        if denied != (bound in ("above", "below")) and (denied or bound == "below"):
            return None
        if bound in ("least", "exactly", "range") or (bound, denied) == ("below", True):
            least = max(least, low)
        elif (bound, denied) == ("above", False):
            least = max(least, low + 1)
        if bound in ("most", "exactly", "range") or (bound, denied) == ("above", True):
            most = high
        is_bounded = True
    return Quota(least, most) if is_bounded else None


def _names_a_pool(sentence: Sentence, pools: Sequence[Pool]) -> bool:
    return any(singular(word) in pool.nouns for word in sentence.words for pool in pools)


def _names_someone(words: Sequence[Word], pools: Sequence[Pool]) -> bool:
    values = {item.words[-1].key for pool in pools for item in pool.listing.items if not _number(item.words[-1])}
    return any(word.capital or word.key in values - {"a"} for word in words[1:])


def _clause_around(sentence: Sentence, at: int) -> Sequence[Word]:
    stops = [n for n, key in enumerate(sentence.keys) if key in (",", ";", ":", "(", ")")]
    start = max((stop + 1 for stop in stops if stop < at), default=0)
    return sentence.words[start : min((stop for stop in stops if stop > at), default=len(sentence.words))]


def _statements(sentence: Sentence, pool: Pool, size: int) -> Iterator[tuple[Sequence[Word], Quota | None]]:
    """The words that may bound the pool, and the bound."""
    words, keys, quota = sentence.words, sentence.keys, pool.listing.quota or Quota()
    own = {word.start for word in pool.words}
    for at, word in enumerate(words):
        if word.key in ("equal", "equally", "evenly") and sentence in pool.sentences:
            share = size // len(pool.listing.items)
            yield [word], Quota(share, share)
        elif singular(word) in pool.nouns and key_at(words, at + 1) == "of" and word.key != singular(word):
            phrase = words[at + 1 : at + 2 + (match.end - at - 2 if (match := _BOUNDS.match(words, at + 2)) else 0)]
            yield phrase, _bounded(quota, phrase, denied=False)
        elif word.key in _DISTRIBUTING:
            governs = any(singular(one) in pool.nouns for one in words[at + 1 : at + 3] if one.start not in own)
            trails = sentence in pool.sentences and key_at(words, at + 1) in ("", ".", ",", "with", "of", "having")
            counts_uses = at == 0 and not _TIMES.keys().isdisjoint(keys) and "one" not in keys
            if governs or trails or counts_uses:
                clause = [one for one in _clause_around(sentence, at) if one.start not in own]
                if sentence in pool.sentences:
                    clause = [one for one in clause if one.start > pool.words[0].start]
                is_not_any = word.key == "any" and clause[0].key in NEGATORS and clause[1].key != "more"
                denied = word.key == "no" or is_not_any
                yield clause, _bounded(quota, clause, denied)


def apply_quotas(sentences: Sequence[Sentence], pools: Sequence[Pool], size: int) -> Iterator[Word]:
    """Narrows each pool's quota, and gives the words that say so, or that only allow values to be shared."""
    for sentence in sentences:
        keys = set(sentence.keys)
        is_own = any(sentence in pool.sentences for pool in pools)
        if sentence.asks or (not is_own and _names_someone(sentence.words, pools)):
            continue
        allows = keys & POSSIBILITY_MODALS and keys.isdisjoint(NEGATORS | {"least", "most", "exactly", "only"})
        if allows:
            shares = keys & _SHARING or sentence.keys[:3] == ["more", "than", "one"]
            yield from sentence.words if shares and _names_a_pool(sentence, pools) and not is_own else ()
            continue
        if not is_own and (keys - {"than"}) & _RELATING - {"but"}:
            continue
        is_used = not is_own and _says_no_more(sentence, pools)
        for pool in pools:
            for words, quota in _statements(sentence, pool, size):
                if quota:
                    pool.listing.quota, is_used = quota, not is_own
                    yield from words
        yield from sentence.words if is_used else ()


def _says_no_more(sentence: Sentence, pools: Sequence[Pool]) -> bool:
    """Whether it only says that there are values to spare: "one hat is left over", "no two chose the same"."""
    pairs = set(pairwise(sentence.keys))
    is_spare = any(pool.listing.quota == Quota(0, 1) for pool in pools)
    keys = sentence.keys
    is_one_not = keys[0] == "one" and "not" in keys and len(keys) < 10 and _names_a_pool(sentence, pools)
    is_left_over = ("left", "over") in pairs or "unused" in keys or is_one_not
    return is_spare and (is_left_over or (("no", "two") in pairs and "same" in sentence.keys))


def says_all_differ(sentence: Sentence, pools: Sequence[Pool]) -> bool:
    """Whether it says that no two rows agree in every pool: "no two had the same combination"."""
    keys = sentence.keys
    are_no_two_alike = keys[:2] == ["no", "two"] and "same" in keys
    differs = are_no_two_alike or (keys[0] in ("every", "each", "all") and "different" in keys)
    is_whole = not _COMBINATIONS.isdisjoint(keys) and ("combination" in keys or not _names_a_pool(sentence, pools))
    return len(pools) > 1 and differs and is_whole and not _names_someone(sentence.words, pools)


def all_differ(pools: Sequence[Pool], rows: Sequence[Value]) -> Relation:
    names = [pool.listing.name for pool in pools]
    return all_of(any_of(Compare("!=", Rank(x, a), Rank(x, b)) for x in names) for a, b in combinations(rows, 2))


def stated_of(pool: Pool, rows: Sequence[Value]) -> Relation:
    """The count of each value; and, of groups with no names, that they are numbered as their first members come."""
    values = pool.listing.values
    counts = (
        Compare("==", Count(tuple(Same(row, value) for row in rows)), constant(count))
        for value, count in zip(values, pool.counts, strict=False)
    )
    first = [Same(rows[0], values[0])] if pool.is_unnamed else []
    in_turn = (
        implication(Same(row, later), any_of(Same(before, earlier) for before in rows[1:at]))
        for earlier, later in pairwise(values[1:] if pool.is_unnamed else ())
        for at, row in enumerate(rows[1:], 1)
    )
    return all_of([*counts, *first, *in_turn])
