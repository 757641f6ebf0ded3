"""Categories that the story lists in passing: in brackets, in a series, as a range, as so many boys and girls."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, takewhile
from string import ascii_uppercase

from cluework.nlp.english.closed_class import ARTICLES, AUXILIARIES, CARDINALS, FUNCTION_WORDS, ORDINALS, PREPOSITIONS
from cluework.nlp.english.gender import gender_of_word
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.setting.induction.completion import calendar_name
from cluework.nlp.setting.lists.candidates import Offer, offer
from cluework.nlp.setting.lists.enumerations import CONNECTORS, Words, split_at, trimmed, ways_to_split
from cluework.nlp.setting.lists.series import NAMING, PAUSES, is_name, label_before, series_in
from cluework.nlp.setting.scales import CARD_RANKS
from cluework.nlp.text.quantities import Form, Quantity
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, key_at, split_words
from cluework.nlp.text.verbs import find_verbs

_DASHES = frozenset({"-", "--", "---", "—", "–"})
_THROUGH = vocabulary("to through thru till until - – — --")
_NUMBERING = vocabulary("numbered numbers positions row line left labelled labeled")
_ONE_OF_THEM = vocabulary("one another other second third fourth fifth last")
_GRAMMATICAL = FUNCTION_WORDS - ARTICLES
_LONGEST_RANGE = 31
_MOST_SPELT = 15


def _brackets(words: Words) -> Iterator[tuple[int, int]]:
    """Brackets, and dashes that do their job."""
    opened = None
    for at, word in enumerate(words):
        dash = word.key in _DASHES - {"-"} and not words[at - 1].key[0].isdigit()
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
        if naming.key in NAMING and (gender := gender_of_word(noun.key)) and not noun.capital:
            named = list(
                takewhile(lambda w: is_name(w) or w.key in CONNECTORS | NAMING - {"("} | {"."}, words[at + 2 :])
            )
            groups.append((gender, [piece for piece in map(trimmed, split_at(named, CONNECTORS | NAMING)) if piece]))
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
            label = [*label_before(words, low.start - (words[low.start - 1].key == "(")), *after]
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


def _spelt_ranges(sentence: Sentence) -> Iterator[Offer]:
    """ "8 through ace", "labelled A to F" """
    words = sentence.words
    for low, through, high in zip(words, words[1:], words[2:], strict=False):
        if through.key not in _THROUGH or high.key.isdigit():
            continue
        are_letters = low.capital and high.capital and low.key == "a"
        names, label = (list(ascii_uppercase), "letter") if are_letters else (CARD_RANKS, "card")
        ends = [word.text if are_letters else str(CARDINALS.get(word.key, word.key)) for word in (low, high)]
        if set(ends) <= set(names) and (are_letters or high.key not in CARDINALS):
            run = names[names.index(ends[0]) : names.index(ends[1]) + 1]
            if 2 < len(run) <= _MOST_SPELT:
                yield Offer(split_words(label), [list(map(split_words, run))], [sentence], plain=True, is_range=True)


def _times(sentence: Sentence) -> list[Offer]:
    """Times of day that are listed in several runs: "in the morning at 9 am or 10 am, or later at 2 pm or 3 pm"."""
    times = [one for one in sentence.quantities if one.form is Form.CLOCK and not one.vague]
    ascends = all(early.number < late.number for early, late in pairwise(times))
    is_broken = any(late.start - early.end > 3 for early, late in pairwise(times))
    items: list[Words] = [sentence.words[one.start : one.end] for one in times]
    return offer(split_words("times"), [items], [sentence]) if len(times) > 3 and ascends and is_broken else []


def _figures(sentence: Sentence) -> list[Offer]:
    """Numbers with only commas between them: "numbered 2, 4, 6, 8 in that order"."""
    words, runs = sentence.words, [sentence.quantities[:1]]
    for before, quantity in pairwise(sentence.quantities):
        runs += [[]] * (sentence.keys[before.end : quantity.start] != [","])
        runs[-1].append(quantity)
    run = max(runs, key=len)
    if len(run) < 3 or key_at(words, run[-1].end) in CONNECTORS | {",", ")"}:
        return []
    return offer(label_before(words, run[0].start), [[words[one.start : one.end] for one in run]], [sentence])


def _one_each(sentence: Sentence) -> list[Offer]:
    """ "One lives in York, one in Bath and the third in Ely"; "one sings, one plays chess and one knits" """
    words = sentence.words
    uses = find_verbs(words)
    items: list[Words] = []
    label: Words = []
    for at, word in enumerate(words):
        opener = at - (word.key != "one" and words[at - 1].key in ARTICLES)
        leads = not opener or words[opener - 1].key in PAUSES | {"and", "."} or (not items and word.key == "one")
        if word.key in _ONE_OF_THEM and leads and key_at(words, at + 1) not in ("who", "with", "that"):
            end = next((n for n in range(at + 1, len(words)) if words[n].key in PAUSES | {"and", "."}), len(words))
            start = max(
                n
                for n in range(at, end)
                if n == at
                or (uses[n].value and n < end - 1)
                or (words[n].key in FUNCTION_WORDS - {"of"} and not words[n].capital)
            )
            items.append(words[start + 1 + (key_at(words, start + 1) == "of") : end])
            label = label or words[at + 1 : start + 1]
    return offer(label, [items], [sentence]) if len(items) > 2 and all(items) else []


def lists_over_sentences(sentences: Sequence[Sentence]) -> Iterator[Offer]:
    """ "One has a cat. Another has a dog. The last has a newt." """

    def is_of_one(sentence: Sentence) -> bool:
        opener, after = [*sentence.keys[sentence.keys[0] in ARTICLES :], "", ""][:2]
        is_unplaced = opener != "one" or sentence.keys[0] == "one"
        return opener in _ONE_OF_THEM and is_unplaced and after != "one" and not sentence.in_list and not sentence.asks

    for opens_so, group in groupby(sentences, key=is_of_one):
        if opens_so and 2 < len(run := list(group)) <= _MOST_SPELT and run[0].keys[0] == "one":
            whole = replace(run[0], words=[word for sentence in run for word in sentence.words])
            yield from (replace(found, sentences=run) for found in _one_each(whole))


def _quoted(sentence: Sentence) -> list[Offer]:
    """Titles in quotes, with nothing but commas and "and" between them."""
    words = sentence.words
    marks = [at for at, word in enumerate(words) if word.key == '"']
    gaps = (
        words[at].key
        for close, opened in zip(marks[1::2], marks[2::2], strict=False)
        for at in range(close + 1, opened)
    )
    if len(marks) < 6 or len(marks) % 2 or not (CONNECTORS | PAUSES).issuperset(gaps):
        return []
    items = [trimmed(words[opened + 1 : close]) for opened, close in zip(marks[::2], marks[1::2], strict=True)]
    return offer(label_before(words, marks[0]), [items], [sentence])


def _before_remark(inside: Words) -> Words:
    """ "(Monday, Tuesday and Friday; it is shut on Sundays)" """
    listed = list(takewhile(lambda word: word.key != ";", inside))
    is_remark = any(word.key in AUXILIARIES for word in inside[len(listed) :])
    return listed if is_remark and any(word.key == "," for word in listed) else inside


def _with_plain_dashes(words: Words) -> Words:
    """A hyphen with a space after it is a dash, unless it is a sign: "Cy- the vet", but "B-, C"."""
    return [
        replace(word, key="--", spaced=True)
        if word.key == "-" and after.spaced and (word.spaced or after.wordlike)
        else word
        for word, after in pairwise([*words, words[-1]])
    ]


def _without_commas(sentence: Sentence) -> list[Offer]:
    """ "The sports are golf judo rugby and darts" """
    words = [word for word in sentence.words if word.key not in ARTICLES]
    offers = []
    for at in (at for at, word in enumerate(words[:-1]) if word.key in ("and", "or")):
        last = words[at + 1]

        def is_alike(word: Word, last: Word = last) -> bool:
            is_noun = word.capital or not word.entry.known or (word.entry.can_be("NSA") and not word.entry.can_be("D"))
            return word.wordlike and word.key not in FUNCTION_WORDS and word.capital == last.capital and is_noun

        items = [[word] for word in takewhile(is_alike, reversed(words[:at]))][::-1]
        if len(items) > 2 and is_alike(last):
            ways: list[list[Words]] = [[*items, [last]], [*items[1:], [last]]]
            offers += offer(label_before(words, at - len(items)), ways, [sentence])
    return offers


def lists_in_prose(sentence: Sentence) -> list[Offer]:
    words = _with_plain_dashes(sentence.words) if "-" in sentence.keys else sentence.words
    if quoted := _quoted(sentence):
        return quoted
    offers = [*_by_gender(sentence), *_ranges(sentence), *_spelt_ranges(sentence), *_times(sentence)]
    offers += _figures(sentence) if "," in sentence.keys else _without_commas(sentence)
    if sentence.keys.count("one") > 1 or "another" in sentence.keys:
        offers += _one_each(sentence)
    outside = list(words)
    for opened, closed in reversed(list(_brackets(words))):
        inside = _before_remark(words[opened + 1 : closed])
        is_clause = words[opened].key in _DASHES and inside[:1] and inside[0].key in _GRAMMATICAL
        if not is_clause and any(word.key in CONNECTORS or word.key == "," for word in inside):
            label = inside[:1] if inside[0].key.endswith("names") else label_before(words, opened)
            offers += offer(label, ways_to_split(inside), [sentence])
        if words[opened].key in "([":
            del outside[opened : closed + 1]
    if any(word.key in (",", ";", "/") for word in outside):
        offers += series_in(outside, sentence)
        verbs = [at for at, word in enumerate(outside) if word.key in ("are", "were")]
        if verbs and not any(word.key in _GRAMMATICAL for word in outside[verbs[-1] + 1 :]):
            offers += offer(label_before(outside, verbs[-1]), ways_to_split(outside[verbs[-1] + 1 :]), [sentence])
    return offers
