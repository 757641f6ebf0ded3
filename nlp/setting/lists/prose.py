"""Categories that the story lists in passing: in brackets, in a series, as a range, as so many boys and girls."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from cluework.nlp.english.closed_class import ARTICLES, AUXILIARIES, FUNCTION_WORDS, ORDINALS, PREPOSITIONS, TITLES
from cluework.nlp.english.gender import gender_of_word
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.setting.induction.completion import calendar_name
from cluework.nlp.setting.induction.heads import is_colour
from cluework.nlp.setting.lists.candidates import Offer, offer
from cluework.nlp.setting.lists.enumerations import CONNECTORS, Words, split_at, trimmed, ways_to_split
from cluework.nlp.text.quantities import Form, Quantity, find_quantities
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, split_words
from cluework.nlp.text.verbs import Use, find_verbs

_DASHES = frozenset({"-", "--", "---", "—", "–"})
_PAUSES = frozenset({",", ";", ":", "--", "---", "—", "–"})
_NAMING = vocabulary("named called , : ( are were - -- – — namely")
_THROUGH = vocabulary("to through thru till until - – — --")
_NUMBERING = vocabulary("numbered numbers positions row line left labelled labeled")
_ONE_OF_THEM = vocabulary("one another other second third fourth fifth last")
_LASTLY = vocabulary("even also finally lastly")
_LONGEST_RANGE = 31
_LONGEST_LABEL = 7


def _label_before(words: Words, start: int) -> Words:
    label = list(words[max(0, start - _LONGEST_LABEL - 3) : start])
    while label and not label[-1].wordlike:
        label.pop()
    cut = max((at for at, word in enumerate(label) if word.key in _PAUSES or word.key in (")", "and")), default=-1)
    return label[cut + 1 :][-_LONGEST_LABEL:]


def _is_name(word: Word) -> bool:
    return word.capital and (word.key not in FUNCTION_WORDS or len(word.key) == 1 or word.key in ("will", "may"))


def _is_proper(item: Words) -> bool:
    return any(_is_name(word) for word in item[: 1 + (item[0].key in ARTICLES)])


def _is_item(words: Words, uses: dict[int, Use]) -> bool:
    if (
        not words
        or len(words) > 7
        or (words[0].key in FUNCTION_WORDS - ARTICLES - {"one", "will", "may"} and not _is_name(words[0]))
    ):
        return False
    return not any(word.key in AUXILIARIES - {"am", "can"} and not word.capital for word in words) and not any(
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
            _is_name(words[start - 1])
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
            and (word.key in FUNCTION_WORDS or uses[word.start].value or "S" in word.entry.tags or word.key in _NAMING)
        ):
            break
        start -= 1
    return words[start:]


def _last_item(words: Words, others: Sequence[Words], uses: dict[int, Use]) -> Words:
    """The start of a longer stretch."""
    if len(words) > 2 and words[0].key in _LASTLY and words[1].key in ARTICLES:
        words = words[1:]  # "and even a goat"
    end = 1 + (words[0].key in ARTICLES and len(words) > 1 and not (words[0].capital and len(others[0]) == 1))
    if (
        (counted := find_quantities(words))
        and not counted[0].start
        and all(find_quantities(item) for item in others)
        and not counted[0].vague
    ):
        return words[: counted[0].end]
    if all(len(item) == 1 and is_colour(item[0]) for item in others) and is_colour(words[0]):
        return words[:1]  # "a red, green and white house"
    proper = all(map(_is_proper, others))
    inner = {word.key for item in others for word in item[1:]}
    longest = max(len(item) for item in others)
    while end < len(words):
        word = words[end]
        attached = not word.spaced or words[end - 1].key in TITLES | {".", "-"}
        belongs = attached or (proper and _is_name(word)) or word.key in inner
        is_plain_noun = word.wordlike and word.key not in FUNCTION_WORDS and not uses[word.start].value
        if not belongs and (proper or not is_plain_noun or end > longest + 1):
            break
        end += 1
    return trimmed(words[:end])


def _shape(item: Words) -> tuple[bool, bool]:
    counted = find_quantities(item)
    is_amount = bool(counted) and not counted[0].start and not counted[0].vague
    return _is_proper(item), is_amount and not (len(item) == 1 and counted[0].form is Form.MONTH)


def _items_before(chunks: Sequence[Words], commas: Sequence[bool], found: list[Words], uses: dict[int, Use]) -> Words:
    """Put the whole items that lead up to `found` in front of it; returns the stretch that holds the first item."""
    for index in reversed(range(len(chunks))):
        if not commas[index]:
            return []
        item = trimmed(chunks[index])
        longest = max(map(len, found), default=len(item))
        opens = not index or not commas[index - 1]
        unlike = found and (_shape(item or found[-1]) != _shape(found[-1]) or len(item) > longest + 2 * (not opens))
        says_more = found and len(item) > longest and item[0].entry.can_be("VZDG") and "v" in item[0].entry.tags
        if (
            unlike
            or says_more
            or not _is_item(item, uses)
            or (_shape(item)[1] and CONNECTORS.intersection(w.key for w in item))
        ):
            return item
        found.insert(0, item)
        if chunks[index][0].key == "namely":
            return []
    return []


def _series(words: Words, sentence: Sentence) -> Iterator[Offer]:
    """Each run of short items that ends in "and" or "or"."""
    uses = {word.start: use for word, use in zip(words, find_verbs(words), strict=True)}
    places = {id(word): at for at, word in enumerate(words)}
    chunks = [chunk for chunk in split_at(words, _PAUSES) if chunk]
    commas = [words[places[id(chunk[-1])] + 1].key == "," for chunk in chunks[:-1]]
    for index, chunk in enumerate(chunks):
        joint = next((at for at, word in enumerate(chunk[:-1]) if word.key in CONNECTORS), None)
        items = [trimmed(chunk[:joint])] if joint else []
        if joint is None or (items and not _is_item(items[0], uses)) or not trimmed(chunk[joint + 1 :]):
            continue
        opening = _items_before(
            chunks[max(0, index - _LONGEST_RANGE) : index], commas[max(0, index - _LONGEST_RANGE) : index], items, uses
        )
        if not items or not (last := _last_item(trimmed(chunk[joint + 1 :]), items, uses)):
            continue
        items.append(last)
        first = trimmed(_first_item(opening, items, uses)) if opening else []
        has_first = first and _shape(first)[1] == _shape(last)[1]
        ways = [[first, *items], items] if has_first else [items, items[1:]]
        ways = [way for way in ways[: 1 if _shape(last)[1] else 2] if len(way) > 2]
        if ways:
            after = words[places[id(last[-1])] + 1 :][: _shape(last)[1]]
            label = [
                *_label_before(words, places[id(ways[0][0][0])]),
                *(word for word in after if word.key not in FUNCTION_WORDS and word.wordlike),
            ]
            yield from offer(label, ways, [sentence])


def _brackets(words: Words) -> Iterator[tuple[int, int]]:
    """Brackets, and dashes that do their job."""
    opened = None
    for at, word in enumerate(words):
        dash = word.key in _DASHES and (word.spaced or word.key != "-") and not words[at - 1].key[0].isdigit()
        if word.key in "([" or (dash and opened is None):
            opened = at
        elif opened is not None and (word.key in ")]" or (dash and words[opened].key in _DASHES)):
            yield opened, at
            opened = None
    if opened is not None and words[opened].key in _DASHES:
        yield opened, len(words)


def _by_gender(sentence: Sentence) -> Iterator[Offer]:
    """ "Three boys (Al, Bo and Cy) and two girls named Di and Eve" """
    words = sentence.words
    groups: list[tuple[str, list[Words]]] = []
    for at, (noun, naming) in enumerate(pairwise(words)):
        if naming.key in _NAMING and (gender := gender_of_word(noun.key)) and not noun.capital:
            named = list(takewhile(lambda w: _is_name(w) or w.key in CONNECTORS | _NAMING - {"("}, words[at + 2 :]))
            groups.append((gender, [piece for piece in map(trimmed, split_at(named, CONNECTORS | _NAMING)) if piece]))
    if len({gender for gender, group in groups if group}) == len(groups) == 2:
        names = [name for _, group in groups for name in group]
        yield Offer(split_words("names"), [names], [sentence], genders=[g for g, group in groups for _ in group])


def _named_step(words: Words, quantity: Quantity, number: int) -> str | None:
    key = words[quantity.start].key
    if quantity.form is Form.WEEKDAY or quantity.form is Form.MONTH:
        return calendar_name(quantity.form, number)
    if quantity.form is Form.CLOCK:
        return f"{(number - 1) % 12 + 1}:00" + ("" if quantity.vague else " am" if number % 24 < 12 else " pm")
    if quantity.form is Form.ORDINAL:
        spelt = next((name for name, at in ORDINALS.items() if at == number), None) if key in ORDINALS else None
        return (
            spelt
            or f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
        )
    if quantity.form is Form.NUMBER:
        return key * (not key[0].isalnum()) + str(number)
    return None


def _ranges(sentence: Sentence) -> Iterator[Offer]:
    """ "Monday through Friday", "numbered 1 to 5" """
    words = sentence.words
    for low, high in zip(sentence.quantities, sentence.quantities[1:], strict=False):
        between = [word.key for word in words[low.end : high.start]]
        is_through = _THROUGH.intersection(between) and len(between) <= 4
        is_through = is_through and (len(between) == 1 or between[0] in PREPOSITIONS | {"("} or between[-1] == low.noun)
        # "the first at 1 pm and the last at 6 pm"
        are_ends = "first" in sentence.keys[: low.start] and "last" in between and len(between) < 8
        if low.form is not high.form or not (is_through or (are_ends and low.form is not Form.NUMBER)):
            continue
        step = 60 if low.form is Form.CLOCK else 1
        first, last = low.number / step, high.number / step
        last += {Form.WEEKDAY: 7, Form.MONTH: 12, Form.CLOCK: 12}.get(low.form, 0) * (last < first)
        if first.denominator == last.denominator == 1 and 0 < last - first < _LONGEST_RANGE:
            names = [_named_step(words, low, number) for number in range(int(first), int(last) + 1)]
            after = words[high.end - 1 : high.end + 1] if high.unit else []
            label = [*_label_before(words, low.start - (words[low.start - 1].key == "(")), *after]
            if (
                first == 1
                and not low.unit
                and not high.unit
                and _NUMBERING.intersection(sentence.keys)
                and low.form is Form.NUMBER
            ):
                label = split_words(
                    next((noun for noun in ("floor", "house", "seat") if f"{noun}s" in sentence.keys), "position")
                )
            if all(names):
                yield Offer(
                    label, [[split_words(name) for name in names if name]], [sentence], plain=True, is_range=True
                )


def _times(sentence: Sentence) -> list[Offer]:
    """Times of day that are listed in several runs: "in the morning at 9 am or 10 am, or later at 2 pm or 3 pm"."""
    times = [one for one in sentence.quantities if one.form is Form.CLOCK and not one.vague]
    ascends = all(early.number < late.number for early, late in pairwise(times))
    is_broken = any(late.start - early.end > 3 for early, late in pairwise(times))
    items: list[Words] = [sentence.words[one.start : one.end] for one in times]
    return offer(split_words("times"), [items], [sentence]) if len(times) > 3 and ascends and is_broken else []


def _one_each(sentence: Sentence) -> list[Offer]:
    """ "One lives in York, one in Bath and the third in Ely" """
    words = sentence.words
    uses = find_verbs(words)
    items: list[Words] = []
    label: Words = []
    for at, word in enumerate(words):
        opener = at - (word.key != "one" and words[at - 1].key in ARTICLES)
        if word.key in _ONE_OF_THEM and (not opener or words[opener - 1].key in _PAUSES | {"and"}):
            end = next((n for n in range(at + 1, len(words)) if words[n].key in _PAUSES | {"and", "."}), len(words))
            start = max(
                n
                for n in range(at, end)
                if n == at or uses[n].value or (words[n].key in FUNCTION_WORDS - {"of"} and not words[n].capital)
            )
            items.append(words[start + 1 : end])
            label = label or words[at + 1 : start + 1]
    return offer(label, [items], [sentence]) if len(items) > 2 and all(items) else []


def _before_remark(inside: Words) -> Words:
    """ "(Monday, Tuesday and Friday; it is shut on Sundays)" """
    listed = list(takewhile(lambda word: word.key != ";", inside))
    is_remark = any(word.key in AUXILIARIES for word in inside[len(listed) :])
    return listed if is_remark and any(word.key == "," for word in listed) else inside


def lists_in_prose(sentence: Sentence) -> list[Offer]:
    words = sentence.words
    offers = [*_by_gender(sentence), *_ranges(sentence), *_times(sentence)]
    if sentence.keys.count("one") > 1 or "another" in sentence.keys:
        offers += _one_each(sentence)
    outside = list(words)
    for opened, closed in reversed(list(_brackets(words))):
        inside = _before_remark(words[opened + 1 : closed])
        is_clause = words[opened].key in _DASHES and inside[:1] and inside[0].key in FUNCTION_WORDS - ARTICLES
        if not is_clause and any(word.key in CONNECTORS or word.key == "," for word in inside):
            label = inside[:1] if inside[0].key.endswith("names") else _label_before(words, opened)
            offers += offer(label, ways_to_split(inside), [sentence])
        if words[opened].key in "([":
            del outside[opened : closed + 1]
    if any(word.key == "," for word in outside):
        offers += _series(outside, sentence)
        verbs = [at for at, word in enumerate(outside) if word.key in ("are", "were")]
        if verbs and not any(word.key in FUNCTION_WORDS - ARTICLES for word in outside[verbs[-1] + 1 :]):
            offers += offer(_label_before(outside, verbs[-1]), ways_to_split(outside[verbs[-1] + 1 :]), [sentence])
    return offers
