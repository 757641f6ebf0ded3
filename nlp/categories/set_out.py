"""Categories that are set out as lists: after a label, under a heading, or in a table."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from nlp.categories.enumerations import Words, split_at, trimmed, ways_to_split
from nlp.categories.offers import Offer, offer
from nlp.closed_class import AUXILIARIES, FUNCTION_WORDS
from nlp.grammar.vocabulary import LOGIC_WORDS
from nlp.layout import Sentence
from nlp.lexicon import vocabulary
from nlp.lines import Marker
from nlp.roles import is_instruction
from nlp.verbs import Use, find_verbs

_NO_CATEGORIES = vocabulary(
    "clue clues hint hints fact facts rules rule constraints premises statements options question questions answer"
    " solution puzzle tags"
)
_LONGEST_PLAIN_LABEL = 4
_LONGEST_LIST = 100
_LONGEST_ITEM = 6


def _label_end(words: Words) -> int | None:
    colons = [at for at, word in enumerate(words) if word.key in (":", "=")]
    if colons:
        first_comma = next((at for at, word in enumerate(words) if word.key == "," and at > colons[0]), len(words))
        return max(at for at in colons if at < first_comma)
    dashes = (at for at, word in enumerate(words[:5]) if word.key in ("-", "–", "—", "--") and word.spaced and at)
    sentence_like = sum(word.key in ("-", "–", "—", "--") and word.spaced for word in words) > 1
    return next(dashes, None) if any(word.key == "," for word in words) and not sentence_like else None


def _labelled(run: Sequence[Sentence]) -> list[Offer]:
    """`run` is the rest of a line: a full stop inside a value may have parted it into sentences."""
    words = run[0].words
    colon = _label_end(words)
    if not colon or is_instruction(words[:colon]) or words[colon - 1].key in _NO_CATEGORIES or run[0].asks:
        return []
    last_pause = max((at for at in range(colon) if words[at].key == ","), default=-1)
    label = trimmed(words[last_pause + 1 : colon])
    is_short = (
        0 < sum(word.wordlike for word in label) <= _LONGEST_PLAIN_LABEL and label[0].key != "note" and last_pause < 0
    )
    tail = list(words[colon + 1 :])
    if is_instruction(tail):
        return []
    taken = 1
    while taken < len(run) and _left_open(tail) and _label_end(run[taken].words) is None:
        tail += run[taken].words
        taken += 1
    if any(word.key in (",", ";", "|", "/", "and", "or") for word in tail):
        return offer(
            label, ways_to_split(tail), run[:taken], is_short or (run[0].marker is Marker.BULLET and bool(label))
        )
    only_spaced = is_short and len(tail) > 2 and not any(word.key in FUNCTION_WORDS | LOGIC_WORDS for word in tail)
    return offer(label, [[[word] for word in trimmed(tail)]], run[:taken]) if only_spaced else []


def _left_open(tail: Words) -> bool:
    keys = [word.key for word in tail]
    return (
        keys.count("[") > keys.count("]")
        or keys.count('"') % 2 == 1
        or (
            len(keys) > 1
            and len(keys[-2]) == 1
            and keys[-2].isalpha()
            and keys[-1] == "."
            and keys[-3:-2] in ([","], [])
        )
    )


def _is_item(sentence: Sentence) -> bool:
    words = sentence.words
    if (
        sum(word.wordlike for word in words) > _LONGEST_ITEM
        or words[-1].key in (":", "?")
        or sentence.marker is Marker.HEADING
    ):
        return False
    return not any(word.key in (":", "|") or (word.key == "," and at < len(words) - 1) for at, word in enumerate(words))


def _are_clauses(items: Sequence[Sentence]) -> bool:
    def is_clause(words: Words) -> bool:
        inner = words[1:-1]
        return any(use in (Use.FINITE, Use.MAYBE_FINITE) for use in find_verbs(words)[1:-1]) or any(
            (w.key in AUXILIARIES and w.key != "am") or (w.key in LOGIC_WORDS and w.key != "and" and not w.capital)
            for w in inner
        )

    return sum(is_clause(item.words) for item in items) * 2 > len(items)


def _under_headings(lines: Sequence[list[Sentence]]) -> Iterator[Offer]:
    whole = [
        Sentence([w for s in line for w in s.words], *(line[0].line, line[0].block, line[0].marker, line[0].label))
        for line in lines
    ]
    is_item = [_is_item(line) for line in whole]
    at = 0
    while at < len(whole) - 1:
        heading, first = whole[at], whole[at + 1]
        marked = heading.marker is Marker.HEADING or heading.words[-1].key == ":"
        end = at + 1
        while end < min(len(whole), at + _LONGEST_LIST) and is_item[end] and whole[end].marker is first.marker:
            if whole[end].block != first.block and not (marked and whole[at + 2].block != first.block):
                break
            end += 1
        label = trimmed(heading.words)
        opens = marked or (
            is_item[at] and (heading.marker is not first.marker or not at or whole[at - 1].block != heading.block)
        )
        if (
            opens
            and end - at > 2
            and label
            and heading.marker is not Marker.LETTER
            and first.marker is not Marker.LETTER
            and not _are_clauses(whole[at + 1 : end])
            and label[-1].key not in _NO_CATEGORIES
        ):
            sentences = [sentence for line in lines[at:end] for sentence in line]
            yield from offer(
                label, [[trimmed(item.words) for item in whole[at + 1 : end]]], sentences, plain=marked or first.in_list
            )
            at = end - 1
        at += 1


def _table(rows: Sequence[list[Sentence]]) -> Iterator[Offer]:
    cells = [
        [trimmed(cell) for cell in split_at([w for s in row for w in s.words], frozenset("|")) if cell] for row in rows
    ]
    sentences = [sentence for row in rows for sentence in row]
    if len(rows) > 2 and all(len(row) == 2 and any(word.key == "," for word in row[1]) for row in cells[1:]):
        for label, values in (row for row in cells if len(row) == 2):
            yield from offer(label, ways_to_split(values), sentences, plain=any(word.key == "," for word in values))
    elif len(rows) > 1 and len({len(row) for row in cells}) == 1:
        # A table may give a category in each column or in each row; the clues will bear out only one way.
        for line in (*zip(*cells, strict=True), *cells):
            yield from offer(line[0], [list(line[1:])], sentences)


def set_out_lists(sentences: Sequence[Sentence]) -> list[Offer]:
    lines = [list(line) for _, line in groupby(sentences, key=lambda sentence: sentence.line)]
    offers = list(_under_headings(lines))
    for tabular, run in groupby(lines, key=lambda line: ":" not in line[0].keys and "|" in line[0].keys):
        if tabular:
            offers += _table(list(run))
    for line in lines:
        for at in range(len(line)):
            offers += _labelled(line[at : at + 12])
    return offers
