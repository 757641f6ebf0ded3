"""Categories that are set out as lists: after a label or under a heading."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, takewhile

from cluework.nlp.english.closed_class import AUXILIARIES, FUNCTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.setting.lists.candidates import Offer, offer
from cluework.nlp.setting.lists.enumerations import (
    Words,
    is_clause,
    only_enumerates,
    repeated_mark,
    trimmed,
    ways_to_split,
)
from cluework.nlp.setting.lists.sweeps import without_sweep
from cluework.nlp.setting.lists.tables import is_heading_of_values, lists_in_tables, words_of
from cluework.nlp.setting.roles import is_instruction
from cluework.nlp.text.lines import Marker, is_row
from cluework.nlp.text.logic import bears_logic
from cluework.nlp.text.sentences import Sentence
from cluework.solver.limits import Deadline

_NO_CATEGORIES = vocabulary(
    "clue clues hint hints fact facts rules rule constraints premises statements options question questions answer"
    " solution puzzle tags true correct determine find"
)
_AFTER_LABELS = vocabulary(": = - – — --")
_LONGEST_PLAIN_LABEL = 4
_LONGEST_LIST = 100
_LONGEST_ITEM = 6
_MOST_SENTENCES_IN_LIST = 12


def _label_end(words: Words) -> int | None:
    colons = [at for at, word in enumerate(words) if word.key in (":", "=")]
    if colons:
        first_comma = next((at for at, word in enumerate(words) if word.key == "," and at > colons[0]), len(words))
        return max(at for at in colons if at < first_comma)
    dashes = (at for at, word in enumerate(words[:5]) if word.key in ("-", "–", "—", "--") and word.spaced and at)
    sentence_like = sum(word.key in ("-", "–", "—", "--") and word.spaced for word in words) > 1
    return next(dashes, None) if any(word.key == "," for word in words) and not sentence_like else None


def _label_start(words: Words) -> int:
    """After the last comma, or the bracket that holds it."""
    start = max((at + 1 for at, word in enumerate(words) if word.key == ","), default=0)
    bracket = next((at for at in range(start, len(words)) if words[at].key in "()"), None)
    return bracket + 1 if start and bracket and words[bracket].key == ")" and bracket + 1 < len(words) else start


def _labelled(run: Sequence[Sentence]) -> list[Offer]:
    """`run` is the rest of a line: a full stop inside a value may have parted it into sentences."""
    words = run[0].words
    colon = None if _AFTER_LABELS.isdisjoint(run[0].keys) else _label_end(words)
    if (
        not colon
        or (is_instruction(words[:colon]) and colon > 1)
        or words[colon - 1].key in _NO_CATEGORIES
        or run[0].asks
    ):
        return []
    heading = without_sweep(words[:colon])
    start = _label_start(heading)
    label, tail = trimmed(heading[start:]), words[colon + 1 :]
    if is_instruction(tail):
        return []
    taken = 1
    while taken < len(run) and _left_open(tail) and _goes_on(run[taken], tail):
        tail += run[taken].words
        taken += 1
    is_name = not start and _is_short(label) and label[0].key != "note"
    if any(word.key in (",", ";", "|", "/", "and", "or") for word in tail) or repeated_mark(tail):
        ways = list(ways_to_split(without_sweep(tail)))
        is_remark = bool(ways) and len(ways[0]) < 3 and any(map(_is_phrase, ways[0]))
        if ways and words[-1].key == "." and _runs_on(ways[0]):
            return []
        plain = (is_name or (run[0].marker is Marker.BULLET and bool(label))) and not is_remark
        return offer(label, ways, run[:taken], plain)
    only_spaced = (
        is_name and len(tail) > 2 and not any(word.key in FUNCTION_WORDS or bears_logic(word) for word in tail)
    )
    return offer(label, [[[word] for word in trimmed(tail)]], run[:taken]) if only_spaced else []


def _runs_on(items: Sequence[Words]) -> bool:
    """Whether short items are the subject of a sentence that goes on: "Runners: Al, Bo and Cy wore 1, 2 and 3"."""
    long = [item for item in items if len(item) > 2]
    has_verb = (any(word.entry.can_be("D") and not word.capital for word in item[1:-1]) for item in long)
    return len(long) * 2 <= len(items) and len(items[0]) < 3 and any(has_verb) and any(map(is_clause, long))


def _is_phrase(item: Words) -> bool:
    return len(item) > 3 and any(word.key in FUNCTION_WORDS and not word.capital for word in item[1:])


def _is_short(label: Words) -> bool:
    return 0 < sum(word.wordlike for word in label) <= _LONGEST_PLAIN_LABEL


def _goes_on(sentence: Sentence, tail: Words) -> bool:
    """After the stop of an initial comes a surname, and no small word."""
    is_enclosed = any(word.key in '["' for word in tail)
    return _label_end(sentence.words) is None and (is_enclosed or sentence.keys[0] not in FUNCTION_WORDS)


def _left_open(tail: Words) -> bool:
    keys = ["", ",", *(word.key for word in tail)]
    ends_in_initial = keys[-1] == "." and keys[-3] == "," and len(keys[-2]) == 1 and keys[-2].isalpha()
    return keys.count("[") > keys.count("]") or keys.count('"') % 2 == 1 or ends_in_initial


def _is_item(sentence: Sentence) -> bool:
    words = sentence.words
    if sentence.marker is Marker.HEADING or words[0].key == "(" or words[-1].key in (":", "?"):
        return False
    is_short = len([word for word in words if word.wordlike]) <= _LONGEST_ITEM
    return is_short and {":", "|", ","}.isdisjoint(sentence.keys[:-1]) and not is_row(words)


def _are_clauses(items: Sequence[Words]) -> bool:
    return sum(map(is_clause, items)) * 2 > len(items)


def _is_marked_heading(line: Sentence) -> bool:
    return line.marker is Marker.HEADING or line.words[-1].key == ":"


def _may_name_list(line: Sentence) -> bool:
    label = trimmed(line.words)
    return bool(label) and line.marker is not Marker.LETTER and label[-1].key not in _NO_CATEGORIES


def _end_of_items(lines: Sequence[Sentence], at: int, is_item: Sequence[bool]) -> int:
    """Where the values stop that stand one to a line under the heading at `at`."""
    first, end = lines[at + 1], at + 1
    is_double_spaced = _is_marked_heading(lines[at]) and at + 2 < len(lines) and lines[at + 2].block != first.block
    while end < min(len(lines), at + _LONGEST_LIST) and is_item[end] and lines[end].marker is first.marker:
        if lines[end].block != first.block and not is_double_spaced:
            break
        end += 1
    headings = (n for n in range(at + 3, end) if (end - at) % (n - at) == 0 and _heads_alike(lines[at:end], n - at))
    return next(headings, end)


def _heads_alike(lines: Sequence[Sentence], step: int) -> bool:
    """ "Names" and "Pets" so many lines apart, with no colon or empty line to set them off from their values."""
    plurals = [line.words[-1].capital and "S" in line.words[-1].entry.tags for line in lines]
    if all(plurals[::step]) and sum(plurals) == len(lines) // step:
        return True
    pair = lines[0], lines[step]
    return (
        all(is_heading_of_values(one.words) for one in pair)
        and len({"S" in one.words[-1].entry.tags for one in pair}) == 1
    )


def _one_to_a_line(lines: Sequence[list[Sentence]], whole: Sequence[Sentence]) -> Iterator[Offer]:
    is_item = [_is_item(line) for line in whole]
    at = done = 0
    while at < len(whole) - 1:
        heading, first = whole[at], whole[at + 1]
        marked = _is_marked_heading(heading)
        above = whole[at - 1]
        opens_run = at == done or above.block != heading.block or above.marker is not heading.marker
        is_bare = is_item[at] and heading.words[-1].key != "." and (first.in_list or first.block == heading.block)
        opens = marked or (is_bare and (opens_run or not is_item[at - 1] or heading.marker is not first.marker))
        if opens and is_item[at + 1] and first.marker is not Marker.LETTER and _may_name_list(heading):
            end = _end_of_items(whole, at, is_item)
            items = [item.words for item in whole[at + 1 : end]]
            if len(items) > 1 and not _are_clauses(items):
                label = trimmed(without_sweep(heading.words))
                sentences = [sentence for line in lines[at:end] for sentence in line]
                is_one_of_several = at == done > 0 or (
                    end < len(whole) and is_item[end] and label[-1].entry.can_be("S")
                )
                plain = marked or first.in_list or is_heading_of_values(label) or is_one_of_several
                yield from offer(label, [list(map(trimmed, items))], sentences, plain)
                at, done = end - 1, end
        at += 1


def _on_the_line_below(lines: Sequence[list[Sentence]], whole: Sequence[Sentence]) -> Iterator[Offer]:
    """`Pets:` over `cat, dog, ferret`"""
    for at, (heading, values) in enumerate(pairwise(whole)):
        if values.marker is Marker.LETTER or not only_enumerates(values.words) or not _may_name_list(heading):
            continue
        label = trimmed(without_sweep(heading.words))
        is_name = _is_short(label) and not any(word.key in AUXILIARIES or word.key == "," for word in label)
        is_bare_heading = is_name and heading.words[-1].wordlike and is_heading_of_values(label)
        below = whole[at + 2 : at + 3]
        heads_several = any(line.block == values.block and only_enumerates(line.words) for line in below)
        if (_is_marked_heading(heading) or is_bare_heading) and not heads_several and not is_instruction(label):
            label = label if is_name else label[-_LONGEST_PLAIN_LABEL:]
            yield from offer(label, ways_to_split(values.words), [*lines[at], *lines[at + 1]], plain=is_name)


def _label_and_values(words: Words) -> tuple[Words, Words]:
    """Of `Pets... cat, dog`, `PETS cat, dog` and `cat, dog (pets)`. The label is empty if there is none."""
    keys = [word.key for word in trimmed(words)]
    if keys[-1:] == [")"] and keys.count("(") == 1 and is_heading_of_values(words[keys.index("(") + 1 : len(keys) - 1]):
        return words[keys.index("(") + 1 : len(keys) - 1], words[: keys.index("(")]
    opening = list(takewhile(lambda word: word.key != ",", words))
    for end in reversed(range(1, min(len(opening), _LONGEST_PLAIN_LABEL + 3))):
        label = [word for word in opening[:end] if word.wordlike]
        is_parted = opening[end - 1].key in (";", "...", "*") and _is_short(label)
        if opening[end].wordlike and "(" not in keys[:end] and (is_parted or is_heading_of_values(label)):
            return label, words[end:]
    return (), words


def _without_colons(lines: Sequence[list[Sentence]], whole: Sequence[Sentence]) -> list[Offer]:
    """Several lines of as many values, each with a label that no colon sets off."""
    offers = []
    for line, joined in zip(lines, whole, strict=True):
        if joined.keys.count(",") > 1 and ":" not in joined.keys and joined.marker in (Marker.NONE, Marker.BULLET):
            label, values = _label_and_values(joined.words)
            if label and only_enumerates(values):
                offers += offer(label, ways_to_split(values), line, plain=True)
    lengths = Counter(len(one.ways[0]) for one in offers)
    return [one for one in offers if lengths[len(one.ways[0])] > 1]


def _is_a_clue(found: Offer, values: Container[tuple[str, ...]], value_words: Container[str]) -> bool:
    """`Ada: not the cat, not the dog` has the form of a list, and speaks of the values of others."""
    items, label = found.ways[0], [word.key for word in found.label]
    denies = any(verb in AUXILIARIES and after == "not" for verb, after in pairwise(label)) and "order" not in label
    if denies or sum(item[0].key in ("not", "neither", "nor") and len(item) > 1 for item in items) * 2 >= len(items):
        return True
    gives_order = {"from", "to"} <= set(found.sentences[0].keys) or "order" in label
    if gives_order and all(item[-1].key in value_words for item in items):
        return True
    names_value = tuple(label) in values or any((word.key,) in values and word.capital for word in found.label[:1])
    return names_value and all(any(word.key in value_words for word in item) for item in items)


def _without_clues(offers: Sequence[Offer]) -> list[Offer]:
    items = [[word.key for word in item] for found in offers if found.plain for item in found.ways[0]]
    values = set(map(tuple, items))
    uses = Counter(key for keys in items for key in set(keys) - FUNCTION_WORDS)
    repeated = {key for key, count in uses.items() if count > 1}
    return [found for found in offers if not _is_a_clue(found, values, repeated if found.plain else uses)]


def set_out_lists(sentences: Sequence[Sentence], deadline: Deadline | None = None) -> list[Offer]:
    deadline = deadline or Deadline()
    lines = [list(line) for _, line in groupby(sentences, key=lambda sentence: sentence.line)]
    whole = [line[0] if len(line) == 1 else replace(line[0], words=words_of(line)) for line in lines]
    offers = [*_one_to_a_line(lines, whole), *_on_the_line_below(lines, whole)]
    deadline.check()
    taken = {sentence for found in offers for sentence in found.sentences}
    offers += lists_in_tables([line for line in lines if line[0] not in taken])
    for line in lines:
        deadline.check()
        for at in range(len(line)):
            offers += _labelled(line[at : at + _MOST_SENTENCES_IN_LIST])
    taken = {sentence for found in offers if found.plain and found.label for sentence in found.sentences}
    if unmarked := [found for found in _without_colons(lines, whole) if taken.isdisjoint(found.sentences)]:
        taken = {sentence for found in unmarked for sentence in found.sentences}
        offers = [found for found in offers if taken.isdisjoint(found.sentences)] + unmarked
    return _without_clues(offers)
