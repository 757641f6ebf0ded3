"""A stretch of text that may list a category, before the puzzle's size has settled how to cut it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from cluework.nlp.setting.lists.enumerations import Words, tidied
from cluework.nlp.text.sentences import Sentence


@dataclass
class Offer:
    label: Words
    ways: list[list[Words]]  # each a list of items, likeliest first
    sentences: Sequence[Sentence]
    plain: bool = False  # set out as a list, so that no clue need bear it out
    genders: list[str] = field(default_factory=list)
    is_range: bool = False
    costs: list[float] = field(default_factory=list)  # the log odds against each way

    def of_size(self, size: int) -> tuple[list[Words] | None, float]:
        """The first way with so many items, and its cost."""
        return next((one for one in zip(self.ways, self.costs, strict=True) if len(one[0]) == size), (None, 0.0))


def offer(label: Words, ways: Iterable[list[Words]], sentences: Sequence[Sentence], plain: bool = False) -> list[Offer]:
    """One offer, or none where no way makes a list."""
    kept = [way for way in map(tidied, ways) if way]
    return [Offer(label, kept, sentences, plain)] if kept else []
