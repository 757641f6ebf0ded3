"""A step of reasoning, the kinds that there are, and how hard each is."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from cluework.solver.board import Fact

Technique: TypeAlias = Literal[
    "clue",
    "elimination",
    "transfer",
    "substitution",
    "narrowing",
    "mismatch",
    "cases",
    "contradiction",
    "search",
    "layout",
]
Level: TypeAlias = Literal["easy", "medium", "hard"]

LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
EFFORT: Mapping[Technique, int] = {
    "clue": 1,
    "elimination": 1,
    "transfer": 1,
    "contradiction": 1,
    "substitution": 2,
    "layout": 2,
    "narrowing": 4,
    "mismatch": 5,
    "cases": 10,
    "search": 30,
}


@dataclass(frozen=True)
class Step:
    """The `clues` and `reasons` give each of the `conclusions`, and each maps to the marks that lie beside it.

    A step by cases concludes the opposite of what its `case` supposes. A contradiction concludes nothing.
    """

    technique: Technique
    clues: Sequence[int]
    reasons: Sequence[Fact]
    conclusions: Mapping[Fact, Sequence[Fact]] = field(default_factory=dict)
    case: "Case | None" = None

    @property
    def size(self) -> int:
        """How many facts it holds."""
        own = len(self.reasons) + sum(1 + len(beside) for beside in self.conclusions.values())
        return own + (sum(step.size for step in self.case.steps) if self.case else 0)

    @property
    def effort(self) -> int:
        return EFFORT[self.technique] + (self.case.effort if self.case else 0)


class Case(NamedTuple):
    """A tick that is supposed, the marks beside it, and the steps from there to a contradiction."""

    supposition: Fact
    beside: Sequence[Fact]
    steps: Sequence[Step]

    @property
    def effort(self) -> int:
        return sum(step.effort for step in self.steps)


def level_of(techniques: Iterable[Technique]) -> Level:
    """By the hardest technique that is needed."""
    hardest = max((EFFORT[technique] for technique in techniques), default=0)
    return "hard" if hardest >= EFFORT["cases"] else "medium" if hardest >= EFFORT["narrowing"] else "easy"


def clue_technique(reasons: Sequence[Fact]) -> Technique:
    if not reasons:
        return "clue"
    return "substitution" if all(reason.holds for reason in reasons) else "narrowing"
