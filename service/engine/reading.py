"""From a text and the caller's options to the way in which it is read."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias, TypedDict

from cluework.nlp.pipeline import segmented
from cluework.nlp.proposals import propose
from cluework.nlp.text.document import Request
from cluework.service.decisions import Decision
from cluework.service.engine.labels import Labels
from cluework.service.mending import Overrides, Relations
from cluework.service.search import decide
from cluework.service.wording.values import Wording
from cluework.solver.grid import InvalidOption
from cluework.solver.limits import Deadline, Limits

Categories: TypeAlias = Mapping[str, Sequence[str | int]]


class TextOptions(TypedDict, total=False):
    """The options of `solve` that bear on how the words are read."""

    categories: Categories | None
    words: Mapping[str, str] | None
    time_limit: float
    limits: Limits


class PuzzleOptions(TextOptions, total=False):
    """With those that change or add clues."""

    relations: Relations | None
    constraints: Sequence[str] | None


@dataclass(frozen=True)
class ReadPuzzle:
    """`length` is that of the caller's text. Further questions are read as if they followed it."""

    decision: Decision
    labels: Labels = field(default_factory=Labels)
    length: int | None = None

    @cached_property
    def wording(self) -> Wording:
        """Only where a grid was found."""
        puzzle = self.decision.mended.puzzle
        assert puzzle.grid is not None
        return Wording(puzzle.grid, puzzle.clues if puzzle.kind == "grid" else ())


@dataclass(frozen=True)
class Job:
    """A text, and the options of `solve` that say how to read it."""

    text: str
    categories: Categories | None = None
    relations: Relations | None = None
    constraints: Sequence[str] | None = None
    questions: Sequence[str] | None = None
    words: Mapping[str, str] | None = None
    time_limit: float = 10.0
    limits: Limits = field(default_factory=Limits)

    def read(self, deadline: Deadline) -> ReadPuzzle:
        """Raises TooLarge, InvalidOption or TimeUp."""
        self._check_options()
        asked = [one if one.rstrip().endswith((".", "?")) or "?" in one else f"{one}?" for one in self.questions or ()]
        request = Request("\n\n".join((self.text, *asked)), _spelt(self.categories), self.limits, deadline, bool(asked))
        document = segmented(request, self.words)
        labels = Labels(document.sentences)
        overrides = Overrides(self.relations or {}, self.constraints or ())
        decision = decide(propose(document), overrides if any(overrides) else None, self.limits, deadline)
        for clue in decision.mended.puzzle.clues:
            if clue.passage.span[1] > len(self.text):
                raise InvalidOption(
                    f'questions: "{clue.passage.text[:60]}" states a fact. Ask it, or put it in the text.'
                )
        return ReadPuzzle(decision, labels, len(self.text))

    def _check_options(self) -> None:
        for name, entries in ("constraints", self.constraints), ("questions", self.questions):
            if isinstance(entries, str) or not all(isinstance(one, str) and one.strip() for one in entries or ()):
                raise InvalidOption(f"{name}: give a list of strings, none of them empty.")
            self.limits.check("clues", len(entries or ()))
        if self.words:
            if not all(isinstance(side, str) for pair in self.words.items() for side in pair):
                raise InvalidOption('words: map each phrase to a string, as in {"eschews": "does not have"}.')
            self.limits.check("characters", sum(len(side) for pair in self.words.items() for side in pair))
        if self.constraints and not self.text.strip() and self.categories is None:
            raise InvalidOption("constraints: with no text, give `categories` too.")


def _spelt(categories: Categories | None) -> Mapping[str, Sequence[str]] | None:
    """With whole numbers as their digits."""

    def is_list(values: object) -> bool:
        return isinstance(values, Iterable) and not isinstance(values, str)

    if categories is None:
        return None
    if not isinstance(categories, Mapping) or not all(map(is_list, categories.values())):
        raise InvalidOption('categories: map each name to a list of values, as in {"Pet": ["cat", "dog"]}.')
    return {str(name): list(map(str, values)) for name, values in categories.items()}


def deadline_in(time_limit: float) -> Deadline:
    if not time_limit > 0:
        raise InvalidOption(f"time_limit must be a number of seconds above 0, and is {time_limit}.")
    return Deadline(time_limit)
