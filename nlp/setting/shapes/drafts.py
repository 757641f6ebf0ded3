"""A table that is printed in the wrong order: "only one entry in each column is in the right place"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby, pairwise, takewhile

from cluework.nlp.english.closed_class import BE, EXACTNESS, FUNCTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.setting.lists.enumerations import Words
from cluework.nlp.setting.model import Item, Listing, cues_of
from cluework.nlp.setting.scales import Scale
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, key_at, spell, split_words
from cluework.nlp.text.words import number_of
from cluework.solver.relations import Compare, Count, Relation, Same, all_of, constant

_RULE: PhraseMatcher[Word, None] = PhraseMatcher(
    lambda word: (
        word.key,
        "#" * (number_of(word) is not None or word.key in ("no", "none")),
        "BE" * (word.key in BE),
        "W",
    )
)
for _placed in ("correctly|rightly|properly positioned|placed", "in the|its correct|right|proper place|position|row"):
    _RULE.add(f"# W? W? W? in|from|of each|every|any column|field|category|list BE {_placed}", None)
_JUDGING = (
    vocabulary("column field category list"),
    vocabulary("entry entries item items detail details"),
    vocabulary("correct correctly right rightly proper properly"),
    vocabulary("place placed position positioned row"),
)
_RANKS = vocabulary("place position pos rank #")
_INEXACT = frozenset({"least", "most", "than", "not"})
_FEWEST_ROWS, _LONGEST_CELL = 3, 3


@dataclass(frozen=True)
class Draft:
    columns: Sequence[Listing]  # each in the order in which it is printed
    places: Listing
    right: int  # how many entries of each column are in their places
    rule: Sentence
    words: Sequence[Word]  # of the table and the rule

    @property
    def relation(self) -> Relation:
        counts = (Count(tuple(map(Same, column.values, self.places.values))) for column in self.columns)
        return all_of(Compare("==", count, constant(self.right)) for count in counts)


def _unranked(line: Words) -> Words:
    """Without its "1." or "1st place -"."""
    if not line[0].key[0].isdigit():
        return line
    return line[next((at + 1 for at, word in enumerate(line[:3]) if not word.wordlike), 1) :]


def _cells(line: Words, count: int) -> list[Words]:
    """Parted at its widest gaps; nothing where the line is prose, or they leave a doubt."""
    words = [word for word in _unranked(line) if word.key not in ("|", ",")]
    gaps = sorted(((b.start - a.end + 9 * b.tabbed, at) for at, (a, b) in enumerate(pairwise(words), 1)), reverse=True)
    is_prose = any(not word.wordlike or (word.key in FUNCTION_WORDS and not word.capital) for word in words)
    is_unclear = 1 < count <= len(gaps) and gaps[count - 2][0] == gaps[count - 1][0]
    if is_prose or is_unclear or not count <= len(words) <= count * _LONGEST_CELL:
        return []
    return [words[start:end] for start, end in pairwise([0, *sorted(at for _, at in gaps[: count - 1]), len(words)])]


def _tables(lines: Sequence[Words], is_stacked: bool) -> Iterator[tuple[list[list[Words]], Sequence[Words]]]:
    """The cells of each table, headings first, and its lines. Stacked, each column is a numbered list of its own."""
    at = 0
    while at < len(lines):
        heading = [word for word in lines[at] if word.key != ":"]
        heading = heading[len(heading) > 2 and heading[0].key in _RANKS :]
        gaps = sum(b.start - a.end > 1 or b.tabbed or b.key in ("|", ",") for a, b in pairwise(heading))
        count = 1 if is_stacked else gaps + 1 if gaps else len(heading)
        rest = takewhile(lambda line: not is_stacked or line[0].column > 0 or line[0].key[0].isdigit(), lines[at + 1 :])
        rows = list(takewhile(bool, (_cells(line, count) for line in (heading, *rest) if line)))
        is_table = len(rows) > _FEWEST_ROWS and (is_stacked or count > 1)
        if is_table:
            yield rows, lines[at : at + len(rows)]
        at += len(rows) if is_table else 1


def judges_a_table(sentence: Sentence) -> bool:
    """Whether it says that some entries of a table are in their places."""
    return not sentence.asks and all(not words.isdisjoint(sentence.keys) for words in _JUDGING)


def find_draft(sentences: Sequence[Sentence], rule: Sentence) -> Draft | None:
    """The misprinted table that the rule speaks of; None unless both are understood."""
    start, end, _ = next(_RULE.scan(rule.words), (0, 0, None))
    if not end or not _INEXACT.isdisjoint(rule.keys[max(0, start - 2) : end]):
        return None
    words = (word for sentence in sentences for word in sentence.words)
    lines = [list(line) for _, line in groupby(words, lambda word: word.start - word.column)]
    tables = list(_tables(lines, is_stacked=False))
    tables = tables if len(tables) == 1 else list(_tables(lines, is_stacked=True))
    columns = [column for rows, _ in tables for column in zip(*rows, strict=True)]
    names = [spell(cell).casefold() for column in columns for cell in column]
    if len({len(column) for column in columns}) != 1 or len(set(names)) < len(names):
        return None
    listings = [Listing(spell(head), list(map(Item, cells)), cues_of(head), head) for head, *cells in columns]
    places = Listing("place", [Item(split_words(str(number))) for number in range(1, len(columns[0]))])
    places.scale = Scale(places.name, "rank", numbers=tuple(map(Fraction, range(1, len(columns[0])))))
    printed = [word for _, some in tables for line in some for word in line]
    stated = rule.words[start - (key_at(rule.words, start - 1) in EXACTNESS) : end]
    return Draft(listings, places, number_of(rule.words[start]) or 0, rule, [*printed, *stated])
