"""Categories that the story lists in passing: in brackets, in a series, as so many boys and girls."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile, groupby, pairwise, takewhile

from cluework.nlp.english.closed_class import ARTICLES, AUXILIARIES, CARDINALS, FUNCTION_WORDS
from cluework.nlp.english.gender import gender_of_word
from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.setting.lists.candidates import Offer, offer
from cluework.nlp.setting.lists.enumerations import CONNECTORS, Words, split_at, trimmed, ways_to_split
from cluework.nlp.setting.lists.ranges import ranges_in
from cluework.nlp.setting.lists.series import NAMING, PAUSES, is_name, label_before, series_in
from cluework.nlp.text.quantities import Form
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, key_at, split_words
from cluework.nlp.text.verbs import Use, find_verbs

_DASHES = frozenset({"-", "--", "---", "—", "–"})
_ONE_OF_THEM = vocabulary("one another other second third fourth fifth last")
_ENDS_PART = PAUSES | vocabulary("and . ( )")
_ATTACHING = vocabulary("from the who aged")
_OF_A_GROUP = NAMING.union(CARDINALS, vocabulary("the and ."))
_LEADS_TO_A_VALUE = _ATTACHING | vocabulary("age is was")
_LONGEST_APPOSITION = 6
_NO_ITEMS = FUNCTION_WORDS | {"same", "different"}
_GRAMMATICAL = FUNCTION_WORDS - ARTICLES
_MOST_SENTENCES = 15
_LONG_DASHES = _DASHES - {"-"}


def _brackets(words: Words) -> Iterator[tuple[int, int]]:
    """Brackets, and dashes that do their job."""
    opened = None
    for at, word in enumerate(words):
        dash = word.key in _LONG_DASHES and not words[at - 1].key[0].isdigit()
        if word.key in "([{" or (dash and opened is None):
            opened = at
        elif opened is not None and (word.key in ")]}" or (dash and words[opened].key in _DASHES)):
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
        if sentence.keys[before.end : quantity.start] != [","]:
            runs.append([])
        runs[-1].append(quantity)
    run = max(runs, key=len)
    if len(run) < 3 or key_at(words, run[-1].end) in CONNECTORS | {",", ")"}:
        return []
    return offer(label_before(words, run[0].start), [[words[one.start : one.end] for one in run]], [sentence])


def _slashed(sentence: Sentence) -> list[Offer]:
    """ "They drive a Ford/Audi/Kia." """
    words = sentence.words
    slashes = [at for at, key in enumerate(sentence.keys[:-1]) if at and key == "/"]
    if (
        len(slashes) < 2
        or "(" in sentence.keys[: slashes[0]]
        or slashes != list(range(slashes[0], slashes[-1] + 1, 2))
        or not words[slashes[0] + 1].key.isalpha()
    ):
        return []
    items: list[Words] = [[word] for word in words[slashes[0] - 1 : slashes[-1] + 2 : 2]]
    return offer(label_before(words, slashes[0] - 1), [items], [sentence])


def _one_each(sentence: Sentence) -> list[Offer]:
    """ "One lives in York, one in Bath and the third in Ely"; "one sings, one plays chess and one knits" """
    words = sentence.words
    uses = find_verbs(words)
    parts: list[range] = []  # what is said of each
    for at, word in enumerate(words):
        opener = at - (word.key != "one" and words[at - 1].key in ARTICLES)
        leads = not opener or words[opener - 1].key in _ENDS_PART or (not parts and word.key == "one")
        if word.key in _ONE_OF_THEM and leads and key_at(words, at + 1) not in ("who", "with", "that"):
            end = next((n for n in range(at + 1, len(words)) if words[n].key in _ENDS_PART), len(words))
            end -= 2 * (words[end - 1].key in ("it", "them") and end - at > 4)  # "has string in it"
            parts.append(range(at + 1 + 2 * (key_at(words, at + 1) == "of"), end))
    if len(parts) < 3:
        return []
    # Where each has a verb of its own, all that follows it is the value: "one took Rex for a walk".
    verbs = [next((words[n].key for n in part if uses[n] and words[n].key not in AUXILIARIES), "") for part in parts]
    choose = min if len(set(verbs) - {""}) == len(parts) else max
    starts = [choose(_phrase_starts(words, uses, part), default=part.start) for part in parts]
    items: list[Words] = [words[start : part.stop] for start, part in zip(starts, parts, strict=True)]
    return offer(words[parts[0].start : starts[0]], [items], [sentence]) if all(items) else []


def _phrase_starts(words: Words, uses: Sequence[Use], part: range) -> Iterator[int]:
    """The places in it where nouns follow a verb or a small word."""
    small = FUNCTION_WORDS - {"of"} | {"after", "before"}
    leading = {n for n in part[:-1] if uses[n] or (words[n].key in small and not words[n].capital)}
    return (n + 1 for n in sorted(leading) if n + 1 not in leading)


def lists_over_sentences(sentences: Sequence[Sentence]) -> Iterator[Offer]:
    """ "One has a cat. Another has a dog. The last has a newt."; "The boys are Al and Bo. The girls are ..." """

    def is_of_one(sentence: Sentence) -> bool:
        opener, after = [*sentence.keys[sentence.keys[0] in ARTICLES :], "", ""][:2]
        is_unplaced = opener != "one" or sentence.keys[0] == "one"
        return opener in _ONE_OF_THEM and is_unplaced and after != "one" and not sentence.in_list and not sentence.asks

    for opens_so, group in groupby(sentences, key=is_of_one):
        if opens_so and 1 < len(run := list(group)) <= _MOST_SENTENCES and run[0].keys[0] == "one":
            yield from _as_one_sentence(run, _one_each)
    for pair in pairwise(sentences):
        if all(map(_only_names_a_group, pair)):
            yield from _as_one_sentence(pair, _by_gender)


def _as_one_sentence(run: Sequence[Sentence], find: Callable[[Sentence], Iterable[Offer]]) -> Iterator[Offer]:
    whole = replace(run[0], words=[word for sentence in run for word in sentence.words])
    return (replace(found, sentences=run) for found in find(whole))


def _only_names_a_group(sentence: Sentence) -> bool:
    """ "The two girls are Di and Eve." """
    if "and" not in sentence.keys:
        return False
    rest = [word for word in sentence.words if not is_name(word) and word.key not in _OF_A_GROUP]
    return len(rest) == 1 and bool(gender_of_word(rest[0].key))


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


def _one_to_a_bracket(sentence: Sentence) -> list[Offer]:
    """ "Al (aged 8), Bo (aged 9) and Cy (aged 10)" """
    words = sentence.words
    insides = [words[opened + 1 : closed] for opened, closed in _brackets(words) if _is_first_name(words[opened - 1])]
    if len(insides) < 3 or any(word.key == "," for inside in insides for word in inside):
        return []
    label = list(takewhile(lambda word: word.key in _LEADS_TO_A_VALUE, insides[0]))
    return offer(label, [[list(dropwhile(lambda word: word.key in _LEADS_TO_A_VALUE, x)) for x in insides]], [sentence])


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


def _without_appositions(words: Words) -> Words:
    """ "Al from Ely, Bo the vet and Cy who is 9" lists Al, Bo and Cy."""
    pieces = list(pairwise([-1, *(at for at, word in enumerate(words) if word.key in _ENDS_PART), len(words)]))
    names = [next((at for at in range(start + 1, end) if _is_first_name(words[at])), -1) for start, end in pieces]
    opens = [name == start + 1 for name, (start, _) in zip(names, pieces, strict=True)]
    dropped: set[int] = set()
    for at, (name, (_, end)) in enumerate(zip(names, pieces, strict=True)):
        is_in_series = any(opens[at + 1 : at + 2]) or (opens[at] and dropped)
        if name >= 0 and is_in_series and key_at(words, name + 1) in _ATTACHING and end - name <= _LONGEST_APPOSITION:
            dropped.update(range(name + 1, end))
    return [word for at, word in enumerate(words) if at not in dropped]


def _is_first_name(word: Word) -> bool:
    return word.capital and bool(first_name_gender(word.key))


def _without_commas(sentence: Sentence) -> list[Offer]:
    """ "The sports are golf judo rugby and darts" """
    words = [word for word in sentence.words if word.key not in ARTICLES]
    offers = []
    for at in (at for at, word in enumerate(words[:-1]) if word.key in ("and", "or")):
        last = words[at + 1]

        def is_alike(word: Word, last: Word = last) -> bool:
            is_noun = word.capital or not word.entry.known or (word.entry.can_be("NSA") and not word.entry.can_be("D"))
            return word.wordlike and word.key not in _NO_ITEMS and word.capital == last.capital and is_noun

        items = [[word] for word in takewhile(is_alike, reversed(words[:at]))][::-1]
        if len(items) > 2 and is_alike(last):
            ways: list[list[Words]] = [[*items, [last]], [*items[1:], [last]]]
            offers += offer(label_before(words, at - len(items)), ways, [sentence])
    return offers


def lists_in_prose(sentence: Sentence) -> list[Offer]:
    words = _with_plain_dashes(sentence.words) if "-" in sentence.keys else sentence.words
    if quoted := _quoted(sentence):
        rest = sentence.part(len(sentence.keys) - sentence.keys[::-1].index('"'), len(words))
        return quoted + [replace(one, sentences=[sentence]) for one in (lists_in_prose(rest) if rest.words else ())]
    offers = [*_by_gender(sentence), *ranges_in(sentence), *_slashed(sentence), *_times(sentence)]
    offers += _figures(sentence) if "," in sentence.keys else _without_commas(sentence)
    if sentence.keys.count("one") > 1 or "another" in sentence.keys:
        offers += _one_each(sentence)
    offers += _one_to_a_bracket(sentence)
    outside = list(words)
    for opened, closed in reversed(list(_brackets(words))):
        inside = _before_remark(words[opened + 1 : closed])
        is_clause = words[opened].key in _DASHES and inside[:1] and inside[0].key in _GRAMMATICAL
        if not is_clause and any(word.key in CONNECTORS or word.key in ",/" for word in inside):
            start = next((at + 1 for at, word in enumerate(inside[:2]) if word.key.endswith("names")), 0)
            offers += offer(inside[:start] or label_before(words, opened), ways_to_split(inside[start:]), [sentence])
        if words[opened].key in "([{":
            del outside[opened : closed + 1]
    if any(word.key in (",", ";", "/") for word in outside):
        ones = {at for at, word in enumerate(outside) if word.key == "one" and key_at(outside, at - 2) in ARTICLES}
        bare = [word for at, word in enumerate(outside) if at not in ones or len(ones) < 3]  # "a red one, a blue one"
        offers += series_in(_without_appositions(bare), sentence)
        verbs = [at for at, word in enumerate(outside) if word.key in ("are", "were")]
        if verbs and not any(word.key in _GRAMMATICAL for word in outside[verbs[-1] + 1 :]):
            offers += offer(label_before(outside, verbs[-1]), ways_to_split(outside[verbs[-1] + 1 :]), [sentence])
    return offers
