"""Cut a run of words such as "a rake, a spade and a trowel" into its items."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cluework.nlp.english.closed_class import (
    ARTICLES,
    AUXILIARIES,
    FUNCTION_WORDS,
    NEGATORS,
    RELATIVES,
    TITLES,
    whole_number,
)
from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.english.taxonomy import noun
from cluework.nlp.setting.scene import GROUP_SIZES
from cluework.nlp.text.logic import bears_logic
from cluework.nlp.text.tokens import Word, key_at, key_of, places_among
from cluework.nlp.text.verbs import Use, find_verbs

Words = Sequence[Word]
SEPARATORS = frozenset({",", ";", "|", "·"})
CONNECTORS = frozenset({"and", "or", "&"})
_RARER_SEPARATORS = vocabulary("/ + & - – — * \\ and")
_OPENERS = frozenset("[{\"'")
_TRAILERS = frozenset("]}\"'.,;:—–\\") | {"--"}
_AFTERTHOUGHTS = vocabulary("in not but respectively though although etc each all one")
_OF_CLAUSES = (AUXILIARIES | RELATIVES) - {"am", "can"}
_OF_SENTENCES = vocabulary(": ? not neither nor either is are was were")
_LONGEST_VALUE = 8
_LONGEST_PAIR = 50  # words and marks in two items
_LONGEST_BARE_LIST = 300
_LONGEST_BARE_ITEM = 5
_GROUPS = vocabulary("girls boys men women males females ladies guys")
_SUBJECTS = vocabulary("he she they we it")
_LEADS = vocabulary("namely either including named called also lastly")


def trimmed(words: Words) -> Words:
    """Without the quotes, brackets and stops around it."""
    start, end = 0, len(words)
    while start < end and (words[start].key in _OPENERS or words[start].key in _LEADS or words[start].key in ":,"):
        start += 1
    quoted = start > 0 and words[start - 1].key == '"'
    while start < end and words[end - 1].key in _TRAILERS:
        marks_feet = words[end - 1].key == "'" and end - start == 2 and words[start].key.isdecimal()
        if marks_feet and all(word.key != "'" for word in words[:start]):
            break
        end -= 1
        if quoted and words[end].key == '"' and end - start > 1 and words[end - 1].key == ".":
            break
    return words[start:end]


def _is_comma_before_quote(words: Words) -> bool:
    return [word.key for word in words] == [",", '"'] and not words[1].spaced


def split_at(words: Words, marks: frozenset[str]) -> list[Words]:
    """Marks inside quotes or round brackets do not part."""
    pieces: list[Words] = []
    start = depth = 0
    quoted = False
    balanced = list(map(key_of, words)).count('"') % 2 == 0
    for at in places_among(words, marks | {'"', "(", ")"}):
        word = words[at]
        if word.key == '"' and balanced:
            quoted = not quoted
        elif word.key in "()":
            depth = max(0, depth + (1 if word.key == "(" else -1))
        elif word.key in marks and not depth and (not quoted or _is_comma_before_quote(words[at : at + 2])):
            end = at + 1 if quoted else at
            pieces.append(words[start:end])
            start = at + 1
    pieces.append(words[start:])
    return pieces


def _is_afterthought(piece: Words, first: Words) -> bool:
    """The "in some order" that may trail a list."""
    opens_remark = piece[0].key in _AFTERTHOUGHTS and piece[0].key != first[0].key
    return opens_remark and any(word.key in ("order", "respectively", "etc", "each") for word in piece)


def repeated_mark(words: Words) -> str:
    """The one that parts the items where no comma does, as in "cat / dog / newt" and "Al + Bo + Cy"; or nothing."""
    marks = [word.key for word in words[1:-1] if word.key in _RARER_SEPARATORS and (word.spaced or word.key == "/")]
    is_inside_items = any(word.key in marks and word.key != "/" and not word.spaced for word in words[1:])
    return marks[0] if len(marks) > 1 and len(set(marks)) == 1 and not is_inside_items else ""


def _without_groups(words: Words) -> Words:
    """With a comma for each bracket of "Amy, Cat (girls) Ben, Dan (boys)"."""
    groups = [at for at in places_among(words, _GROUPS) if key_at(words, at - 1) + key_at(words, at + 1) == "()"]
    if len(groups) < 2:
        return words
    return [replace(word, key=",") if {at - 1, at, at + 1} & set(groups) else word for at, word in enumerate(words)]


def ways_to_split(words: Words) -> Iterator[list[Words]]:
    """The ways to take these words as a list, likeliest first: a last "salt and pepper" may be one item or two."""
    pieces = [piece for piece in map(trimmed, split_at(_without_groups(words), SEPARATORS)) if piece]
    while len(pieces) > 2 and _is_afterthought(pieces[-1], pieces[0]):
        pieces.pop()
    if not pieces:
        return
    if len(pieces) == 1 and (mark := repeated_mark(pieces[0])):
        yield [piece for piece in map(trimmed, split_at(pieces[0], frozenset([mark]))) if piece]
    opened = [at for at, word in enumerate(pieces[-1]) if word.key == "("]
    if opened and 0 < opened[0] < len(pieces[-1]) - 4 and sum(word.key == "(" for word in words) == 1:
        pieces[-1] = pieces[-1][: opened[0]]  # a remark on the whole list
    last = pieces[-1]
    if last[0].key in CONNECTORS and len(last) > 1:
        yield [*pieces[:-1], trimmed(last[1:])]
        return
    quoted = any(word.key == '"' for word in words) and not any(word.key == '"' for word in last)
    inner = range(0) if quoted or len(last) > _LONGEST_PAIR else range(1, len(last) - 1)
    joints = [at for at in inner if last[at].key in CONNECTORS]
    for at in sorted(joints, key=lambda at: last[at].key == "&"):
        yield [*pieces[:-1], trimmed(last[:at]), trimmed(last[at + 1 :])]
    if not (joints and any(last[at].key == "or" or last[at + 1].key in ARTICLES for at in joints)):
        yield pieces


def is_clause(words: Words) -> bool:
    """Whether it says something, where an item of a list only names something."""
    if len(words) < 3:
        return False
    inner = words[1:-1]
    has_auxiliary = any(word.key in AUXILIARIES - {"am"} for word in inner)
    has_logic = any(bears_logic(word) and word.key != "and" and not word.capital for word in inner)
    return has_auxiliary or has_logic or any(use in (Use.FINITE, Use.MAYBE_FINITE) for use in find_verbs(words)[1:-1])


def only_enumerates(words: Words) -> bool:
    """Whether a line holds short items of a like length, and nothing else."""
    keys = set(map(key_of, words))
    if len(words) > _LONGEST_BARE_LIST or keys.isdisjoint(",;") or not keys.isdisjoint(_OF_SENTENCES):
        return False
    *items, last = next(ways_to_split(words), [words])
    lengths = [sum(word.spaced for word in item[1:]) + 1 for item in (*items, last)]
    if not items or max(lengths) > _LONGEST_BARE_ITEM or max(lengths[0], lengths[-1]) > min(lengths) + 2:
        return False
    ends_in_verb = words[-1].key == "." and lengths[-1] > max(lengths[:-1]) and last[-1].entry.can_be("VD")
    return not ends_in_verb and not any(map(is_clause, (*items, last)))


def _shares_opening(items: Sequence[Words]) -> bool:
    """Whether all begin with one word that is no part of the values: "one is a vet, one is a pilot"."""
    if not all(len(item) > 1 and item[1].key.isalpha() for item in items):
        return False
    first, second = items[0][:2]
    is_shared = len({"a" if item[0].key in ARTICLES else item[0].key for item in items}) == 1
    is_plain_word = (
        first.key.isalpha() and first.key not in TITLES | NEGATORS and second.spaced and not items[-1][0].capital
    )
    leads_in = first.key in FUNCTION_WORDS or any(item[1].key in FUNCTION_WORDS for item in items)
    return is_shared and is_plain_word and leads_in


def _without_article(item: Words, opens_list: bool) -> Words:
    """A title keeps its own: "The Tempest"."""
    has_article = len(item) > 1 and item[0].key in ARTICLES | {"some"} and item[1].spaced
    return item[1:] if has_article and (not item[0].capital or (opens_list and not item[1].capital)) else item


def _are_values(items: Sequence[Words]) -> bool:
    spelt = {tuple(map(key_of, item)) for item in items}
    clauses = sum(any(word.key in _OF_CLAUSES and not word.capital for word in item[1:]) for item in items if item[1:])
    are_short = all(0 < [word.wordlike for word in item].count(True) <= _LONGEST_VALUE for item in items)
    is_remark = any(keys[0] in ("is", "are", "was", "were") or ":" in keys for keys in spelt)
    is_remark = is_remark or any(item[0].text in _SUBJECTS for item in items)
    holds_lists = all("(" in keys and "," in keys for keys in spelt)
    return not holds_lists and len(spelt) == len(items) and are_short and not is_remark and clauses * 2 < len(items)


def _describes_the_rest(first: Words, others: Sequence[Words]) -> bool:
    """Whether it opens with a plural that is no value: "surnames Ames, Bell and Cole", "Triplets Al, Bo and Cy"."""
    word = first[0]
    if not word.entry.can_be("S") or len(others) < 2 - (len(first) > 1):
        return False
    if word.key in GROUP_SIZES or (first[1:] and all(whole_number(item[0].key) for item in (first[1:], *others))):
        return True
    if not all(item[-1].capital for item in (first, *others)):
        return False
    names = [item[0].key for item in (*others, first[1:]) if item]
    if first[1:] and all(len(name) == 1 for name in names):
        return True
    kind = noun(word.key)
    are_first_names = sum(bool(first_name_gender(name)) for name in names) * 2 > len(names)
    is_of_people = are_first_names and not first_name_gender(word.key) and kind and kind.field == "person"
    return bool(is_of_people) if word.capital else len(first) > 1


def tidied(items: Sequence[Words]) -> list[Words] | None:
    """Without the articles, or the opening that all share: "one is a". None where they are no list of values."""
    items = [item for item in items if item]
    if len(items) < 2:
        return None
    if _describes_the_rest(items[0], items[1:]):
        items = [item for item in (items[0][1:], *items[1:]) if item]
    if sum(len(item) > 2 and item[0].key in ARTICLES and item[-1].key == "one" for item in items) > 1:
        items = [item[:-1] if item[-1].key == "one" else item for item in items]  # "a red one, a blue one"
    while _shares_opening(items):
        items = [item[1:] for item in items]
    bare = [_without_article(item, opens_list=not at) for at, item in enumerate(items)]
    return bare if _are_values(bare) else None
