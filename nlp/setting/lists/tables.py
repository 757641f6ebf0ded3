"""Categories that are set out in rows: a table, or lines that hold nothing but values."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby, pairwise

from cluework.nlp.english.closed_class import FUNCTION_WORDS, PERSON_NOUNS, SLOT_NOUNS
from cluework.nlp.setting.lists.candidates import Offer, offer
from cluework.nlp.setting.lists.enumerations import Words, only_enumerates, split_at, trimmed, ways_to_split
from cluework.nlp.setting.naming import CATEGORY_NOUNS
from cluework.nlp.text.lines import Marker, is_row
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, key_of

Row = Sequence[Sentence]  # the sentences of one line
_MOST_ROWS = 100
_HEADINGS = CATEGORY_NOUNS | PERSON_NOUNS | SLOT_NOUNS


def words_of(row: Row) -> list[Word]:
    return list(chain.from_iterable([sentence.words for sentence in row]))


def is_heading_of_values(label: Words) -> bool:
    """ "Pets" or "First name", which no value is likely to be."""
    is_noun_phrase = 0 < len(label) < 4 and not any(word.key in FUNCTION_WORDS for word in label)
    return is_noun_phrase and label[-1].entry.lemmas[0] in _HEADINGS


def _delimiter(row: Row) -> str:
    """What parts the cells of the row; nothing where it is no row."""
    words = words_of(row)
    keys = set(map(key_of, words))
    if "|" in keys and ":" not in keys:
        return "|"
    if row[0].marker is Marker.NONE and ":" not in keys and is_row(words):
        return "\t"
    return "," if row[0].marker in (Marker.NONE, Marker.BULLET) and only_enumerates(words) else ""


def _cells(row: Row, delimiter: str) -> list[Words]:
    words = words_of(row)
    if delimiter == "\t":
        starts = [at for at, word in enumerate(words) if word.tabbed or not at]
        return [trimmed(words[start:end]) for start, end in pairwise([*starts, len(words)])]
    return [trimmed(cell) for cell in split_at(words, frozenset(delimiter)) if cell]


def _headings(cells: Sequence[Words]) -> float:
    """The share of these cells that name a category."""
    return sum(map(is_heading_of_values, cells)) / len(cells)


def _has_list(cell: Words) -> bool:
    return any(word.key == "," for word in cell)


def _table(cells: Sequence[Sequence[Words]], sentences: Sequence[Sentence]) -> Iterator[Offer]:
    if len(cells) > 1 and all(len(row) == 2 and _has_list(row[1]) for row in cells[1:]):
        for label, values in (row for row in cells if len(row) == 2):
            yield from offer(label, ways_to_split(values), sentences, plain=_has_list(values))
    elif len(cells) > 1 and len({len(row) for row in cells}) == 1 and len(cells[0]) > 1:
        columns = list(zip(*cells, strict=True))
        across, down = _headings(cells[0][1:]), _headings(columns[0][1:])
        # Where no headings show whether a category is a column or a row, the clues will bear out only one way.
        is_evident = abs(across - down) >= 0.5
        lines = (columns if across > down else cells) if is_evident else (*columns, *cells)
        for label, *items in lines:
            yield from offer(label, [items], sentences, plain=is_evident and bool(label))


def _is_uniform(items: Sequence[Words]) -> bool:
    """Unlike one person's row, `Ada, cat, 12`."""
    return len({(item[0].capital, item[0].key[0].isalpha()) for item in items if item[0].key not in FUNCTION_WORDS}) < 2


def _bare_lists(rows: Sequence[Row]) -> list[Offer]:
    """`Ada, Bruno, Cleo` over `cat, dog, ferret`, with no value twice, as there would be in orders to choose from."""
    offers = [found for row in rows for found in offer([], ways_to_split(words_of(row)), row, plain=True)]
    lists = [found.ways[0] for found in offers]
    spellings = [{tuple(word.key for word in item) for item in items} for items in lists]
    are_alike = len({len(items) for items in lists}) == 1 and len(lists[0]) > 2 and all(map(_is_uniform, lists))
    are_apart = all(first.isdisjoint(second) for first, second in pairwise(spellings))
    return offers if len(offers) == len(rows) > 1 and are_alike and are_apart else []


def lists_in_tables(lines: Sequence[Row]) -> Iterator[Offer]:
    for delimiter, run in groupby(lines, key=_delimiter):
        if not delimiter or len(rows := list(run)) > _MOST_ROWS:
            continue
        cells = [_cells(row, delimiter) for row in rows]
        has_headings = all(cells) and max(_headings(cells[0]), _headings([row[0] for row in cells])) > 0.5
        if delimiter == "," and not has_headings:
            yield from _bare_lists(rows)
        else:
            yield from _table(cells, [sentence for row in rows for sentence in row])
