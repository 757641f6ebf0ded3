"""Find the series in a sentence: "a cat, a dog and a ferret", whose first and last items run into other words."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from cluework.nlp.english.closed_class import (
    ARTICLES,
    AUXILIARIES,
    BE,
    FUNCTION_WORDS,
    ORDINALS,
    POSSESSIVES,
    PREPOSITIONS,
    TITLES,
)
from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.setting.lists.candidates import Offer, offer
from cluework.nlp.setting.lists.enumerations import CONNECTORS, Words, split_at, trimmed
from cluework.nlp.text.quantities import Form, find_quantities
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, key_at, key_of
from cluework.nlp.text.verbs import Use, find_verbs

PAUSES = frozenset({",", ";", ":", "--", "---", "—", "–"})
NAMING = vocabulary("named called , : ( are were - -- – — namely")
_LASTLY = vocabulary("even finally just only")
_OPEN_NO_ITEM = FUNCTION_WORDS - ARTICLES - {"one", "will", "may"}
_OPEN_NOUNS = ARTICLES | POSSESSIVES | {"some"}
_ONLY_VERBS = AUXILIARIES - {"am", "can"}
_MOST_ITEMS = 31
_LONGEST_LABEL = 7


def label_before(words: Words, start: int) -> Words:
    """The last stretch that says something: "their surnames" in "Their surnames, in no particular order, are"."""
    before = words[max(0, start - 2 * _LONGEST_LABEL) : start]
    before = before[max((at + 1 for at, word in enumerate(before[:-1]) if word.key in (")", "and")), default=0) :]
    pieces = [list(piece) for is_pause, piece in groupby(before, lambda word: word.key in PAUSES) if not is_pause]
    label = next((piece for piece in reversed(pieces) if _says_something(piece)), [])
    while label and not label[-1].wordlike:
        label.pop()
    return label[-_LONGEST_LABEL:]


def _says_something(piece: Words) -> bool:
    keys = {word.key for word in piece if word.wordlike}
    return not keys <= FUNCTION_WORDS and not (piece[0].key in ("in", "not") and "order" in keys)


def is_name(word: Word) -> bool:
    return word.capital and (word.key not in FUNCTION_WORDS or len(word.key) == 1 or word.key in ("will", "may"))


def _is_proper(item: Words) -> bool:
    is_only_adjective = item[0].key in ("a", "an") and not item[-1].capital  # "a Greek maiden"
    return any(is_name(word) for word in item[: 1 + (item[0].key in ARTICLES)]) and not is_only_adjective


def _is_colour(word: Word) -> bool:
    return "colour" in word.entry.classes | word.entry.rarer_classes


def _is_item(words: Words, uses: dict[int, Use]) -> bool:
    if (
        not words
        or len(words) > 7
        or (len(words) == 1 and words[0].key.endswith("ly") and words[0].entry.tags.startswith("R"))
        or (words[0].key in _OPEN_NO_ITEM and not is_name(words[0]))
    ):
        return False
    return not any(word.key in _ONLY_VERBS and not word.capital for word in words) and not any(
        uses[w.start] is Use.FINITE for w in words[1:-1]
    )


def _first_item(words: Words, others: Sequence[Words], uses: dict[int, Use]) -> Words:
    """The end of a longer stretch, cut to the shape of the other items."""
    longest = max(len(item) for item in others)
    start = len(words)
    counted = find_quantities(words)
    if counted and counted[-1].end >= len(words) - 1 and all(find_quantities(item) for item in others):
        return words[counted[-1].start :]
    if all(map(_is_proper, others)):
        while start and (
            is_name(words[start - 1])
            or words[start - 1].key in TITLES
            or (start < len(words) and (not words[start].spaced or words[start - 1].key == "."))
        ):
            start -= 1
        return words[start:] if start or len(words) <= longest + 1 else words[-longest:]
    if all(item[0].key in ARTICLES for item in others):
        starts = [at for at, word in enumerate(words) if word.key in ARTICLES]
        return words[starts[-1] :] if starts else []
    while start and (len(words) - start < longest or not words[start].spaced):
        word = words[start - 1]
        if (
            start < len(words)
            and words[start].spaced
            and (word.key in FUNCTION_WORDS or uses[word.start].value or "S" in word.entry.tags or word.key in NAMING)
        ):
            break
        start -= 1
    return words[start:]


def _last_item(words: Words, others: Sequence[Words], uses: dict[int, Use]) -> Words:
    """The start of a longer stretch."""
    if len(words) > 1 and words[0].key in _LASTLY and not words[0].capital:
        words = words[1:]  # "and even a goat"
    if all(map(_is_proper, others)) and not _is_proper(words):
        described = (at for at, word in enumerate(words[:6]) if is_name(word) and not uses[words[at - 1].start].value)
        named = (at + 1 for at, word in enumerate(words[:5]) if word.key in ("named", "called") and words[at + 1 :])
        start = next(named, 0) or next(described, 0)
        is_lead = not any(word.key in PREPOSITIONS | AUXILIARIES for word in words[:start])
        words = words[start * is_lead :]  # "and a boy called Di", "and baby Di"
    end = 1 + (words[0].key in ARTICLES and len(words) > 1 and not (words[0].capital and len(others[0]) == 1))
    if (
        (counted := find_quantities(words))
        and not counted[0].start
        and all(find_quantities(item) for item in others)
        and _shape(words)[1]
    ):
        is_an_age = key_at(words, counted[0].end) == "old" and all(len(item) == 1 for item in others)
        return words[: 1 if is_an_age else counted[0].end]  # "20, 30 and 40 years old"
    if all(len(item) == 1 and _is_colour(item[0]) for item in others) and _is_colour(words[0]):
        return words[:1]  # "a red, green and white house"
    proper = all(map(_is_proper, others))
    inner = {word.key for item in others for word in item[1:]}
    longest = max(len(item) for item in others)
    while end < len(words):
        word = words[end]
        is_titled = words[end - 1].key in TITLES and word.key not in FUNCTION_WORDS  # but not in "Duke each"
        attached = (not word.spaced and word.key != "!") or words[end - 1].key in ".-" or is_titled
        is_of_something = words[0].key in ("a", "an") and "of" in (word.key, words[end - 1].key) and not proper
        is_of_something = is_of_something and key_at(words, end + (word.key == "of")) not in FUNCTION_WORDS | {""}
        belongs = attached or (proper and is_name(word)) or word.key in inner or is_of_something
        is_plain_noun = word.wordlike and word.key not in FUNCTION_WORDS and not uses[word.start].value
        # "and a pilot live here", "and a kite respectively"
        is_no_noun = word.entry.can_be("VR") and not word.entry.can_be("NS") and not word.capital
        if not belongs and (proper or is_no_noun or not is_plain_noun or end > longest + 1):
            break
        end += 1
    return trimmed(words[:end])


def _shape(item: Words) -> tuple[bool, bool]:
    counted = find_quantities(item)
    is_amount = bool(counted) and not counted[0].start and (not counted[0].vague or counted[0].form is Form.CLOCK)
    is_amount = is_amount and not (item[0].key.isalpha() and item[1:2] and item[1].key == "-" and item[-1].capital)
    return _is_proper(item), is_amount and not (len(item) == 1 and counted[0].form is Form.MONTH)


def _shape_beside(item: Words, other: Words) -> tuple[bool, bool]:
    """Beside "left field", "first base" is no amount."""
    is_a_name = len(item) == len(other) == 2 and item[0].key in ORDINALS and not _shape(other)[1]
    return (_is_proper(item), False) if is_a_name else _shape(item)


def _without_lead(item: Words) -> Words:
    """ "on the porch", "her son Roy", "sang a song", "by bus": without the words that only lead up to the value."""
    keys = [word.key for word in item]
    if len(item) < 2 or keys[0] in ARTICLES or item[0].capital:
        return item
    opener = next((at for at, key in enumerate(keys[:3]) if key in _OPEN_NOUNS and at + 1 < len(item)), None)
    if opener is not None and all(word.key in PREPOSITIONS | BE or word.entry.can_be("VZDG") for word in item[:opener]):
        return item[opener + (keys[opener] not in ARTICLES) :]
    return item[1:] if keys[0] in PREPOSITIONS else item


def _names_their_kind(item: Words) -> bool:
    """ "the posts of chair, (clerk and treasurer)" """
    return any(word.entry.can_be("S") and after.key == "of" and item[0].key == "the" for word, after in pairwise(item))


class _Cutter:
    """A `loose` one also takes items that differ in shape, or that have a few words leading up to them."""

    def __init__(self, uses: dict[int, Use], loose: bool) -> None:
        self._uses, self._loose = uses, loose

    def _item(self, words: Words) -> Words:
        return _without_lead(trimmed(words)) if self._loose else trimmed(words)

    def _has_verb(self, item: Words) -> bool:
        return any(self._uses[word.start] for word in item[1:-1])

    def _is_unlike(self, item: Words, found: Sequence[Words], opens: bool) -> bool:
        """One that `opens` the clause is likely to hold more than the item."""
        longest, ours, theirs = max(map(len, found)), _shape_beside(item, found[-1]), _shape(found[-1])
        if len(item) > longest and item[0].entry.can_be("VZDG") and "v" in item[0].entry.tags:
            return True
        if self._has_verb(item) and item[0].capital and not any(map(self._has_verb, found)):
            return True
        if _names_their_kind(item) and not any(word.key == "of" for other in found for word in other):
            return True
        if self._loose and not opens:
            return ours[1] != theirs[1] or len(item) > longest + 4
        return ours != theirs or len(item) > longest + 2 * (not opens)

    def _opening(self, chunks: Sequence[Words], commas: Sequence[bool], found: list[Words]) -> Words:
        """Put the whole items that lead up to `found` in front of it; returns the stretch that holds the first item."""
        for index in reversed(range(len(chunks))):
            opens = not index or not commas[index - 1]
            item = trimmed(chunks[index]) if opens else self._item(chunks[index])
            if not commas[index] or not item:
                return []
            ends_a_series = any(_shape(item)) and any(word.key in ("and", "or") for word in item[1:])
            if ends_a_series or not _is_item(item, self._uses) or (found and self._is_unlike(item, found, opens)):
                return item
            found.insert(0, item)
            if chunks[index][0].key == "namely":
                return []
        return []

    def ways(self, chunks: Sequence[Words], commas: Sequence[bool], chunk: Words, joint: int) -> list[list[Words]]:
        """The series that ends at this "and" of `chunk`, after `chunks`: whole, and without its doubtful first item."""
        items = [self._item(chunk[:joint])] if joint else []
        rest = self._item(chunk[joint + 1 :])
        are_unnamed = any(word.key in ("other", "others") for word in rest[1:2])  # "Al, Bo and two others"
        if (items and not _is_item(items[0], self._uses)) or not rest or are_unnamed:
            return []
        opening = self._opening(chunks, commas, items)
        if not items or not (last := _last_item(rest, items, self._uses)):
            return []
        items.append(last)
        first = trimmed(_first_item(opening, items, self._uses)) if opening else []
        if self._loose and opening and not first:
            first = _first_item(opening, [item[-2:] for item in items], self._uses) or _closing_phrase(opening)
        has_first = first and _shape_beside(first, last)[1] == _shape(last)[1]
        if has_first and not _shape(last)[1] and _counts(opening, len(items)):
            return [items] if len(items) > 2 else []
        ways = [[first, *items], items] if has_first else [items, items[1:]]
        return [way for way in ways[: 1 if _shape(last)[1] else 2] if len(way) > 2]


def _counts(opening: Words, count: int) -> bool:
    """Whether it ends in the "three boxes" of "three boxes, red, blue and green"."""
    is_plural = opening[-1].entry.can_be("S") or opening[-1].key.endswith("s")
    return is_plural and any(quantity.number == count for quantity in find_quantities(opening[-4:]))


def _closing_phrase(words: Words) -> Words:
    """The last one or two words, where they are a noun phrase."""
    has_modifier = len(words) > 1 and words[-2].key not in FUNCTION_WORDS and not words[-2].entry.can_be("ZDG")
    return words[-1 - has_modifier :] if words[-1].wordlike and words[-1].key not in FUNCTION_WORDS else []


def _bare_names(items: list[Words]) -> list[Words]:
    """ "son Roy" is Roy, where all are names."""
    starts = [next((at for at, word in enumerate(item) if word.capital), 0) for item in items]
    names = [item[at:] for item, at in zip(items, starts, strict=True)]
    known = sum(bool(first_name_gender(name[0].key)) or name[0].key in TITLES for name in names)
    are_people = all(name[0].capital for name in names) and known * 2 >= len(names)
    return names if are_people else items


def _are_led(whole: Sequence[Words], bare: Sequence[Words]) -> bool:
    """Whether the first item has lost words that the others keep: "(feed) a cat, walk a dog, ride a pony"."""
    return whole[0][0] is bare[0][0] or any(whole[0][0] is word for word in bare[0]) or whole[0][0].key in ARTICLES


def series_in(words: Words, sentence: Sentence) -> Iterator[Offer]:
    """Each run of short items that ends in "and" or "or"."""
    if CONNECTORS.isdisjoint(map(key_of, words)):
        return
    uses = {word.start: use for word, use in zip(words, find_verbs(words), strict=True)}
    cutters = _Cutter(uses, loose=False), _Cutter(uses, loose=True)
    places = {id(word): at for at, word in enumerate(words)}
    chunks = [chunk for chunk in split_at(words, PAUSES) if chunk]
    commas = [words[places[id(chunk[-1])] + 1].key == "," for chunk in chunks[:-1]]
    for index, chunk in enumerate(chunks):
        joint = next((at for at, word in enumerate(chunk[:-1]) if word.key in CONNECTORS), None)
        if joint is None:
            continue
        before = slice(max(0, index - _MOST_ITEMS), index)
        strict, loose = (cutter.ways(chunks[before], commas[before], chunk, joint) for cutter in cutters)
        if strict and loose and len(strict[0]) == len(loose[0]) and _are_led(strict[0], loose[0]):
            strict = loose
        ways = [*strict, *(way for way in loose[:1] if len(way) not in map(len, strict))]
        if ways:
            last = ways[0][-1]
            after = words[places[id(last[-1])] + 1 :]
            after = after[: _shape(last)[1] + (key_at(after, 1) == "old")]
            unit = [word for word in after if word.key not in FUNCTION_WORDS and word.wordlike]
            start = min(places[id(way[0][0])] for way in ways)
            yield from offer([*label_before(words, start), *unit], map(_bare_names, ways), [sentence])
