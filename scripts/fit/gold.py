"""How near a setting is to the gold categories of a record of `marked`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cluework.nlp.english.closed_class import ARTICLES, TITLES
from cluework.nlp.english.spelling import roots
from cluework.nlp.setting.induction.spans import Span
from cluework.nlp.setting.model import Item, Listing, Setting
from cluework.nlp.text.quantities import find_quantities
from cluework.nlp.text.tokens import Word, split_words
from cluework.solver.grid import Value


def _spelling(words: Sequence[Word]) -> list[frozenset[str]]:
    """The roots of each word that tells; for a quantity, its number."""
    if (
        (counted := find_quantities(words))
        and not counted[0].vague
        and counted[0].end - counted[0].start >= len(words) - 2
    ):
        return [frozenset([str(counted[0].number)])]
    telling = [word for word in words if word.wordlike and word.key not in ARTICLES | TITLES]
    return [roots(word.key) for word in telling or words]


@dataclass(frozen=True)
class Gold:
    categories: Mapping[str, Sequence[str]]
    mentions: Sequence[tuple[int, int, Value]]
    ordered: Sequence[str]
    clues: Sequence[tuple[int, int]]  # where they stand; none if they are not marked

    @classmethod
    def of(cls, record: Mapping[str, Any]) -> "Gold":
        mentions = [(start, end, Value(category, name)) for start, end, category, name in record["mentions"]]
        clues = [(start, end) for start, end, role in record.get("passages", ()) if role == "clue"]
        return cls(record["categories"], mentions, record["ordered"], clues)

    @property
    def size(self) -> int:
        return max(map(len, self.categories.values()))

    @cached_property
    def implied(self) -> set[str]:
        """Places 1, 2, 3 need no list: the grammar supplies them."""
        places = [[{str(n)}] for n in range(1, self.size + 1)]
        return {one for one in self.ordered if [_spelling(split_words(x)) for x in self.categories[one]] == places}

    def _values(self, item: Item) -> set[Value]:
        """The gold values that the item may be, by its place in the text or by its spelling."""
        start, end, ours = item.words[0].start, item.words[-1].end, _spelling(item.words)
        found = {value for left, right, value in self.mentions if start and left < end and start < right}
        if len(found) > 1 and len(item.words) > 1 and all(word.capital for word in item.words):
            return set()  # a first name and a surname taken for one value
        for category, names in self.categories.items():
            for name in names:
                theirs = _spelling(split_words(name))
                if len(ours) == len(theirs) and all(a & b for a, b in zip(ours, theirs, strict=True)):
                    found.add(Value(category, name))
        return found

    def _match(self, listing: Listing, taken: set[str]) -> tuple[str, set[Value]]:
        values = [self._values(item) for item in listing.items]
        votes = Counter(category for some in values for category in sorted({value.category for value in some}))
        best = next((category for category, _ in votes.most_common() if category not in taken), "")
        matched: set[Value] = set()
        for some in sorted(values, key=len):
            matched.update(sorted(value for value in some - matched if value.category == best)[:1])
        return best, matched

    def is_category(self, items: Sequence[Sequence[Word]]) -> bool:
        """Whether they are all values of one."""
        categories = [{value.category for value in self._values(Item(words))} for words in items]
        return bool(set.intersection(*categories))

    def _overlapping(self, span: Span) -> list[tuple[int, int, Value]]:
        start, end = span.words[0].start, span.words[-1].end
        return [one for one in self.mentions if one[0] < end and start < one[1] and one[2].category not in self.implied]

    def naming(self, spans: Sequence[Span]) -> set[Span]:
        """For each mention, the span that has most of the value's own words and fewest others."""
        best: dict[tuple[int, int], tuple[tuple[float, ...], Span]] = {}
        for span in spans:
            for start, end, value in self._overlapping(span):
                own = frozenset().union(*(roots(word.key) for word in split_words(value.name)))
                inside = [word for word in span.words if word.wordlike and start < word.end and word.start < end]
                if len(inside) < len(span.keys) and not span.quantity:
                    continue
                shared = sum(not own.isdisjoint(roots(word.key)) for word in inside)
                is_exact = (span.words[0].start, span.words[-1].end) == (start, end)
                fit = (bool(span.quantity) and is_exact, 2 * shared - len(inside), bool(span.quantity), span.end)
                if (start, end) not in best or fit > best[start, end][0]:
                    best[start, end] = fit, span
        return {span for _, span in best.values()}

    def value_of(self, spans: Sequence[Span]) -> Value | None:
        """The one that most of them name."""
        votes = Counter(value for span in spans for *_, value in self._overlapping(span)[-1:])
        return next((value for value, _ in votes.most_common(1)), None)

    def errors(self, setting: Setting) -> int:
        """How many values are missing or out of place; a wrong size counts as a whole category."""
        taken: set[str] = set()
        found: set[Value] = set()
        errors = self.size * (setting.size != self.size)
        for listing in sorted(setting.listings, key=lambda listing: -len(listing.items)):
            category, matched = self._match(listing, taken)
            if len(listing.items) > 1:
                taken.add(category)
                found |= matched
                errors += len(listing.items) - len(matched)
        named = {value for _, _, value in self.mentions if value.category not in self.implied}
        return errors + len(named - found)
