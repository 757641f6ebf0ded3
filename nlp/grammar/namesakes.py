"""Values of two categories that are spelt alike: "nobody's job matches his name", "no pet has its owner's initial".

Such a rule is worded in too many ways to parse. It is known by its parts: a word of matching, a quantifier, and two
categories whose values do match.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from cluework.nlp.english.closed_class import NEGATORS, POSSESSIVES, TITLES, UNIVERSALS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.spelling import roots
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.constructions.spelling import letters
from cluework.nlp.grammar.measures import same
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.setting.model import Item, cues_of
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word
from cluework.solver.grid import Value
from cluework.solver.relations import Compare, Count, Relation, Same, all_of, any_of, constant, negation

Pairs = list[tuple[Value, Value]]
_ALIKE = vocabulary(
    "same match matches matched matching correspond corresponds corresponded corresponding share shares shared"
    " namesake own named"
)
_UNLIKE = vocabulary("different differ differs differed")
_INITIALS = vocabulary("initial initials letter letters")
_NAMES = vocabulary("name names surname surnames namesake named")
OF_SPELLING = _NAMES | _INITIALS
_PARTING = vocabulary('but ; " although though yet however')
_BEFORE_NOBODY = vocabulary(", and only that")
# With any of these the rule has exceptions or conditions.
_QUALIFYING = vocabulary("if unless except only two three four some least most or last end ends ended number many")


def _initial(item: Item) -> set[str]:
    return set(letters(item)[:1])


def _length(item: Item) -> set[str]:
    return {str(len(letters(item)))}


def _roots(item: Item) -> set[str]:
    return {root for word in item.words if word.wordlike and word.key not in TITLES for root in roots(word.key)}


def _matches(words: Sequence[Word], cast: Cast) -> list[Pairs]:
    """For each two categories that the words speak of, the values that are spelt alike."""
    by_initial = any(word.key in _INITIALS for word in words)
    by_length = by_initial and any(word.key == "number" for word in words)
    cues, size = cues_of(words) - {"name", "first"}, cast.setting.size
    listings = [one for one in cast.setting.listings if not one.scale]
    spoken_of = [one for one in listings if one.cues & cues]
    marks_of = _length if by_length else _initial if by_initial else _roots  # what two that are alike share
    marked = {one: list(zip(one.values, map(marks_of, one.items), strict=True)) for one in listings}
    found = []
    for first, second in combinations(listings, 2):
        pairs = [(value, other) for value, ours in marked[first] for other, theirs in marked[second] if ours & theirs]
        are_all_matched = len({value for value, _ in pairs}) == size
        unspoken = [one for one in (first, second) if one not in spoken_of]
        are_meant = not unspoken or (len(spoken_of) == 1 and len(unspoken) == 1 and unspoken[0].names_people)
        if pairs and (are_meant or (are_all_matched and (not by_initial or not spoken_of)) or len(listings) == 2):
            found.append(pairs)
    return found


def _is_nobody(keys: Sequence[str]) -> bool:
    return keys[:1] in (["none"], ["nobody"], ["no"]) or keys[:2] in (["not", "one"], ["not", "a"])


def _clauses(sentence: Sentence) -> Iterator[range]:
    keys = sentence.keys
    cuts = [
        at for at, key in enumerate(keys) if key in _PARTING or (key in _BEFORE_NOBODY and _is_nobody(keys[at + 1 :]))
    ]
    return (range(start + 1, end) for start, end in pairwise([-1, *cuts, len(sentence.keys)]))


def _relation(keys: Sequence[str], matches: list[Pairs], rows: Sequence[Value]) -> Relation | None:
    """`rows` has the value that the clause names, if any."""
    facts = [Same(*pair) for pairs in matches for pair in pairs]
    is_single = any(pair in (("only", "one"), ("exactly", "one"), ("just", "one")) for pair in pairwise(keys))
    plain = [key for at, key in enumerate(keys) if keys[at : at + 2] not in (["last", "name"], ["last", "names"])]
    plain = [key for at, key in enumerate(plain) if key != "or" or plain[at + 1 : at + 2] not in (["her"], ["she"])]
    plain = [key for at, key in enumerate(plain) if plain[at : at + 3] != ["number", "of", "letters"]]
    denials = sum(key in NEGATORS for key in keys) + (not _UNLIKE.isdisjoint(keys))
    if denials > 1 or not _QUALIFYING.isdisjoint(set(plain) - {"only"} if is_single else plain):
        return None
    if rows:
        matched = any_of(all_of([same(rows[0], fact.first), same(rows[0], fact.second)]) for fact in facts)
        return None if is_single else negation(matched) if denials else matched
    if is_single:
        return Compare("==", Count(tuple(facts)), constant(1)) if not denials and len(matches) == 1 else None
    if denials:
        return None if keys[0] == "not" and keys[1] in UNIVERSALS else all_of(map(negation, facts))
    if UNIVERSALS.isdisjoint(keys) or _INITIALS.isdisjoint(keys):
        return None  # "The dresses match our names" may say only that the two lists are alike.
    return all_of(any_of(Same(*pair) for pair in pairs if pair[0] == one) for pairs in matches for one, _ in pairs)


def spelling_rule(sentence: Sentence, found: Sequence[Found], cast: Cast) -> tuple[Relation, range] | None:
    """The rule, and the words of the clause that states it."""
    if OF_SPELLING.isdisjoint(sentence.keys):
        return None
    for clause in _clauses(sentence):
        words, keys = sentence.words[clause.start : clause.stop], sentence.keys[clause.start : clause.stop]
        compares = not _ALIKE.isdisjoint(keys) or _differs_from(keys) or _has_their_name(keys)
        is_of_spelling = not OF_SPELLING.isdisjoint(keys) or (
            "own" in keys and _is_nobody(keys) and _INITIALS.isdisjoint(sentence.keys)
        )
        rows = list(dict.fromkeys(one.value for one in found if one.start in clause))
        matches = _matches(words, cast) if compares and is_of_spelling and len(rows) < 2 else []
        if matches and (relation := _relation(keys, matches, rows)):
            return relation, clause
    return None


def _has_their_name(keys: Sequence[str]) -> bool:
    """ "No man has the trade that goes with his name" """
    return _is_nobody(keys) and any(first in POSSESSIVES and second in _NAMES for first, second in pairwise(keys))


def _differs_from(keys: Sequence[str]) -> bool:
    """ "Each has a different name" is no such rule."""
    return any(first in _UNLIKE and second in {"from", "than", "to"} | _INITIALS for first, second in pairwise(keys))
