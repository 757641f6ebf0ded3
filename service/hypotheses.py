"""A setting with one way to read its clues, checked with the solver and scored."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

from cluework.nlp.grammar.measures import UNASKED_ORDER
from cluework.nlp.grammar.readings import marked_topics
from cluework.nlp.weights import Weights
from cluework.service.mending import Mended
from cluework.service.readings import Change, Readings
from cluework.service.unasked import grid_under, within
from cluework.solver.answers import answer
from cluework.solver.grid import Grid
from cluework.solver.limits import Deadline
from cluework.solver.puzzle import Proposal, Span
from cluework.solver.questions import Question
from cluework.solver.relations import Relation
from cluework.solver.search import EXACT_COUNT, Solutions, search
from cluework.solver.shapes import mentioned

WEIGHTS = Weights("search")


@dataclass(eq=False)
class ParsedSetting:
    """A proposal whose clues have been parsed. `readings` is None where it holds no grid."""

    proposal: Proposal
    rank: int  # among the proposals
    mended: Mended
    readings: Readings | None
    passed_over: int = 0  # passages that it ignores, and that another setting reads as clues

    @cached_property
    def clue_spans(self) -> set[Span]:
        return {clue.passage.span for clue in self.mended.puzzle.clues}

    @cached_property
    def marked_topics(self) -> set[str]:
        """A setter who writes "directly left of" in one clue does not mean that by "left of" in another."""
        return {topic for clue in self.mended.puzzle.clues for topic in marked_topics(clue)}

    @cached_property
    def may_be_reread(self) -> bool:
        """Where a clue is missing, several solutions are no reason to read the others otherwise."""
        mended = self.mended
        is_story = all(one.is_chatter for one in mended.unread.values())
        return is_story and not replace(mended, unread={}).incomplete

    @property
    def smallness(self) -> float:
        return self.readings.grid.smallness if self.readings else 0.0

    @property
    def features(self) -> dict[str, float]:
        """What speaks against it whichever way its clues are read."""
        unread = self.mended.unread.values()
        return {
            "no puzzle": self.readings is None,
            "unread passage": len(unread) + self.passed_over,
            "doubtful clue": sum(clue.doubt is not None for clue in self.mended.puzzle.clues),
            "earlier setting": self.rank,
            "later setting of a small grid": bool(self.rank) * self.smallness,
        }


@dataclass(eq=False)
class Hypothesis:
    setting: ParsedSetting
    change: Change = ()
    usual: "Hypothesis | None" = None  # the same setting, with no change
    solutions: Solutions | None = None  # once it is checked
    answers: Sequence[object] = ()

    @cached_property
    def relations(self) -> dict[int, Relation]:
        return self.setting.readings.relations(self.change) if self.setting.readings else {}

    @cached_property
    def grid(self) -> Grid:
        assert self.setting.readings
        return grid_under(self.change, self.setting.mended, self.setting.readings)

    @cached_property
    def mended(self) -> Mended:
        mended = self.setting.mended
        return within(self.grid, mended) if self.change and self.grid is not mended.puzzle.grid else mended

    @property
    def is_solvable(self) -> bool:
        return bool(self.solutions and self.solutions.found)

    @property
    def otherwise(self) -> Solutions | None:
        """What the usual readings give, where this is a change to them."""
        return self.usual.solutions if self.usual else None

    @property
    def outcome(self) -> str | None:
        """The feature for what the solver found; None for one solution, and until it is checked."""
        if self.solutions is None or self.solutions.unique:
            return None
        if not self.solutions.found:
            return "no solution"
        if not self.answers or None in self.answers:
            return "several solutions"
        return "options settled" if all(map(_is_lettered, self.setting.mended.puzzle.questions)) else "answers settled"

    @property
    def outcome_cost(self) -> float:
        return WEIGHTS[self.outcome] if self.outcome else 0.0

    @property
    def features(self) -> dict[str, float]:
        features = self.setting.features | ({self.outcome: 1} if self.outcome else {})
        return features | {"changed topic": len(self.change), "later option": sum(one.option for one in self.change)}

    @property
    def cost(self) -> float:
        """It only grows as the search goes on."""
        return self.setting.proposal.cost + WEIGHTS.cost(self.features)

    def check(self, deadline: Deadline) -> None:
        if self.setting.readings is None:
            return
        grid, relations = self.grid, list(self.relations.values())
        self.solutions = solutions = search(grid, relations, deadline, 1 if self.change else EXACT_COUNT)
        if len(solutions.found) > 1:
            questions = self.setting.mended.puzzle.questions
            self.answers = [answer(one, grid, relations, solutions, deadline) for one in questions]

    def has_evidence(self) -> bool:
        """Whether the change may be made. To get from several solutions to one, most wordings need a reason."""
        usual = self.usual
        if (
            any(choice.topic == UNASKED_ORDER for choice in self.change)
            and self.grid is self.setting.mended.puzzle.grid
        ):
            return False
        if usual is None or not usual.is_solvable:
            return True
        if any(choice.is_last_resort for choice in self.change):
            return False
        if not any(choice.needs_evidence for choice in self.change):
            return True
        asks_in_vain = None in usual.answers if usual.answers else self.setting.mended.puzzle.asks
        is_contrasted = any(one.topic in self.setting.marked_topics for one in self.change)
        return asks_in_vain and not self.setting.smallness and not is_contrasted

    def disagrees_with(self, other: "Hypothesis") -> bool:
        """Whether they part over two values that both have, or over an answer."""
        assert self.solutions and other.solutions
        if not (self.solutions.unique and other.solutions.unique):
            return not self.answers or None in self.answers or self.answers != other.answers
        if self.setting is other.setting and self.grid is other.grid:
            return self.solutions != other.solutions
        ours, theirs = self._rows(), other._rows()
        pairs = combinations(ours.keys() & theirs.keys(), 2)
        return any((ours[a] == ours[b]) != (theirs[a] == theirs[b]) for a, b in pairs)

    def _rows(self) -> dict[str, int]:
        """The row of each value that its name alone tells, since settings name their categories differently."""
        assert self.solutions
        rows = self.solutions.found[0].rows
        names = Counter(value.name.casefold() for value in rows)
        return {value.name.casefold(): row for value, row in rows.items() if names[value.name.casefold()] == 1}


def _is_lettered(question: Question) -> bool:
    """Whether the labels are options' letters, and not the names of people called A, B and C."""
    candidates = question.candidates
    are_letters = all(len(one.label) == 1 and one.label.isalpha() for one in candidates)
    are_names = all(any(value.name == one.label for value in mentioned(one.relation)) for one in candidates)
    return bool(question.options) or (are_letters and not are_names)
