"""A puzzle as it was read: each piece of the text, and what it may mean."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol, TypeAlias

from cluework.solver.grid import Grid, Value
from cluework.solver.limits import Deadline
from cluework.solver.questions import Question
from cluework.solver.relations import Relation

Kind: TypeAlias = Literal["grid", "liars", "walk", "crossing"]
Span: TypeAlias = tuple[int, int]  # characters of the text as it was sent


@dataclass(frozen=True)
class Passage:
    text: str
    span: Span


@dataclass(frozen=True)
class Unread:
    """Something that may be a clue and was not understood. `word` is what stopped the parser, if one word did.

    With `narrows` there is evidence that it is one more clue or a question, and so cannot undo what was read.
    `is_chatter` if it has too little in it to be a clue: one value at most, and no word of place or amount.
    """

    passage: Passage
    reason: str
    word: str | None = None
    narrows: bool = False
    tree: object = field(default="", compare=False)  # its str() is how far the parser got
    is_chatter: bool = False


@dataclass(frozen=True)
class Ignored(Passage):
    """A passage that is no clue. `reason` says why, where it looks like one."""

    reason: str | None = None


@dataclass(frozen=True)
class Mention:
    value: Value
    span: Span


@dataclass(frozen=True)
class Choice:
    """One way to take an ambiguous wording. A topic is decided once for the whole puzzle; option 0 is the usual way."""

    topic: str
    option: int
    message: str  # a clause with no full stop: '"left of" is read as "immediately left of"'
    routine: bool = False  # a convention of the genre, not worth reporting while it is the usual way
    needs_evidence: bool = False  # it is no convention, so giving one solution is not reason enough to take it
    is_last_resort: bool = False  # it is taken only where the usual way gives no solution


@dataclass(frozen=True)
class Reading:
    """What a clue means under these choices."""

    relation: Relation
    choices: tuple[Choice, ...] = ()


@dataclass(frozen=True)
class Guess:
    """What a clue was taken to say of these `values`, with the `risk` that this is false and the `word` to blame."""

    word: str | None
    values: tuple[Value, ...]
    risk: float

    @property
    def reason(self) -> str:
        if self.word is None:
            return "Its wording is unusual, and it may be misread."
        return f'The word "{self.word}" is not understood here, and the result depends on it.'


@dataclass(frozen=True)
class Clue:
    """Readings are ranked, and every way to decide the topics fits at least one of them.

    A `doubt` says why the clue may be misread. Such a clue is never the proof that a puzzle has no solution,
    nor that it has several, unless it `errs_by_excess`.
    """

    passage: Passage
    readings: tuple[Reading, ...]
    mentions: tuple[Mention, ...] = ()
    tree: object = field(
        default="", compare=False
    )  # its str() is the rules that fired, one a line, indented; few callers need that
    doubt: str | None = None
    guesses: tuple[Guess, ...] = ()
    errs_by_excess: bool = False

    @property
    def misgiving(self) -> str | None:
        return self.guesses[0].reason if self.guesses else self.doubt


@dataclass(frozen=True)
class Assumption:
    """Something taken for granted while reading, other than a choice between readings."""

    message: str
    clue: int | None = None


class Plan(Protocol):
    """A least-cost plan, already replayed against the rules."""

    def to_dict(self) -> dict[str, object]: ...


class Task(Protocol):
    """A walk or a crossing: rules that ask for a plan, not a pairing."""

    def to_dict(self) -> dict[str, object]: ...

    def solve(self, deadline: Deadline) -> Plan | None:
        """The best plan, or None where it is proven that there is none. Raises TimeUp."""

    def answers(self, plan: Any, deadline: Deadline) -> Iterator[tuple[Passage, str | list[str] | None]]:
        """Given what `solve` gave: each question, and its answer where all best plans agree. Raises TimeUp."""


@dataclass(frozen=True)
class Rule:
    """A sentence of a walk or a crossing, and what it was taken to say, in plain words."""

    passage: Passage
    meaning: str


@dataclass(frozen=True)
class Puzzle:
    """With neither a grid nor a task no puzzle was found, and `unread` says why.

    `doubts` are reasons to distrust the categories. They stand only against a result of no solution or several,
    which a wrong grouping gives far more readily than it gives exactly one.
    """

    kind: Kind = "grid"
    grid: Grid | None = None
    clues: tuple[Clue, ...] = ()
    task: Task | None = None
    rules: tuple[Rule, ...] = ()
    questions: tuple[Question, ...] = ()
    lists: tuple[Passage, ...] = ()
    unread: tuple[Unread, ...] = ()
    ignored: tuple[Passage, ...] = ()
    assumptions: tuple[Assumption, ...] = ()
    doubts: tuple[Unread, ...] = ()
    unsound: frozenset[str] = frozenset()  # the categories that are likelier wrong than right, short of one solution
    asks: bool = False  # the text asks for its solution, and so means there to be one
    is_set_out: bool = False  # the values are given as lists under their own names
    has_story: bool = False  # it does more than set the scene, as a draft seldom does


@dataclass(frozen=True)
class Proposal:
    """One way to take a text. `features` name what speaks against it before any clue is parsed, and `cost` weighs them.

    `read` parses the clues under it. That is the costly part, so it waits until the search asks.
    """

    read: Callable[[], Puzzle]
    features: Mapping[str, float] = field(default_factory=dict)
    cost: float = 0.0
    regroupings: tuple["Proposal", ...] = ()  # nearly as likely, so that none of them may give another result
