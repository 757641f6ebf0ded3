"""The text's own numbers and letters for its clues."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from itertools import count
from operator import itemgetter

from cluework.nlp.text.sentences import Sentence
from cluework.solver.puzzle import Span


class Labels:
    def __init__(self, sentences: Iterable[Sentence] = ()) -> None:
        self._labelled = [(one.words[0].start, one.words[-1].end, one.label) for one in sentences if one.label]

    def at(self, span: Span) -> str | None:
        """The label of the list item in which the span starts."""
        after = bisect_right(self._labelled, span[0], key=itemgetter(0))
        return self._labelled[after - 1][2] if after and span[0] < min(span[1], self._labelled[after - 1][1]) else None

    def citations(self, spans: Mapping[int, Span]) -> dict[int, str]:
        """What to call each clue: its label, else its index from 1, or a later number where labels have those."""
        labels = {index: self.at(span) for index, span in spans.items()}
        if not (numbers := [int(label) for label in labels.values() if label and label.isdecimal()]):
            return {index: label or str(index + 1) for index, label in labels.items()}
        spare = count(max(numbers) + 1)
        return {index: label or str(next(spare)) for index, label in labels.items()}
