"""What the calls return. Imports neither spaCy nor OR-Tools, so that reading a result stays cheap."""

from importlib.metadata import version
from typing import Any, Literal, TypeAlias

from pydantic import BaseModel, Field

from cluework.solver.grid import Form
from cluework.solver.puzzle import Kind, Span
from cluework.solver.reasoning.steps import Level, Technique

Status: TypeAlias = Literal["unique", "multiple", "none", "solved", "partial", "unread", "timeout"]
ParseStatus: TypeAlias = Literal["read", "partial", "unread", "timeout"]
Row: TypeAlias = dict[str, str | None]

VERSION = version("cluework")


class Category(BaseModel):
    """A set of values, spelt as the text spells them."""

    name: str
    values: list[str]
    ordered: bool = Field(description="The values run from lowest to highest.")
    inferred: bool = Field(description="The text does not list them.")
    shared: bool = Field(
        default=False, description="A trait, such as knight or knave: several rows may have the same value."
    )
    quota: tuple[int, int | None] | None = Field(
        default=None, description="Of a trait: the fewest and the most rows that have each value; null for no bound."
    )
    numbers: list[int | float | str] | None = Field(
        default=None, description='What `number()` gives for each value, exactly; "1/3" where no decimal is exact.'
    )
    unit: str | None = Field(default=None, description="What the numbers count, where that is known.")


class Layout(BaseModel):
    """How the places lie, where they are no plain line."""

    form: Form = Field(description="A `ranking` has ties. A `row` faces south or both ways, or has empty places.")
    along: str = Field(description="The category of the places: clockwise, from the west, or from the left.")
    across: str | None = Field(default=None, description="The category of a block's lanes, from the north or the top.")
    facing: str | None = Field(default=None, description="The category of the way that each faces, if that differs.")
    turn: bool = Field(default=False, description="Solutions that differ only by a turn of the whole count as one.")


class Value(BaseModel):
    """One value of one category."""

    category: str
    value: str


class Mention(Value):
    """Where a clue names a value."""

    span: Span


class Passage(BaseModel):
    """A piece of the text. `span` counts characters of the text as it was sent."""

    text: str
    span: Span


class Ignored(Passage):
    """A passage that is no clue."""

    reason: str | None = Field(default=None, description="Why, where it looks like a clue; null for plain story.")


class Alternative(BaseModel):
    """A reading that is not in force. Send its `relation` in the option `relations` to take it."""

    relation: str
    paraphrase: str


class Clue(Passage):
    """A clue and what it was taken to mean."""

    index: int = Field(description="Names the clue in `relations`, `conflict` and `steps`. The list may skip some.")
    label: str | None = Field(default=None, description="The text's own number or letter for it.")
    cited_as: str = Field(default="", description="What steps and messages call it: its label, else a number.")
    relation: str | None = Field(
        description="In the notation; in words for a walk or a crossing; null if switched off."
    )
    paraphrase: str | None = Field(default=None, description="Plain English made from the relation, not from the text.")
    mentions: list[Mention] = Field(default_factory=list)
    alternatives: list[Alternative] = Field(default_factory=list)


class ParsedClue(Clue):
    """A clue, with how it was read."""

    tree: str = Field(default="", description="The rules that fired, one a line, indented.")


class Unread(Passage):
    """Something that may be a clue and was not used."""

    reason: str = Field(description="Why; a line for each reason, where there are several.")
    label: str | None = Field(default=None, description="The text's own number or letter for it.")
    word: str | None = Field(default=None, description="The word that stopped the parser, if one word did.")
    index: int | None = Field(
        default=None, description="Names it in the option `relations`; null if that cannot mend it."
    )
    alternatives: list[Alternative] = Field(default_factory=list, description="Readings that were not trusted.")
    tree: str = Field(default="", description="In a parse: what each word was taken for, and the largest parts.")


class Assumption(BaseModel):
    """Something that was taken for granted, and the first clue that it bears on."""

    clue: int | None
    message: str


class Answer(BaseModel):
    """What holds in every solution: a value, a list of values, digits, Yes, No, an option's letter, or Unknown."""

    question: str
    answer: str | list[str]
    paraphrase: str | None = Field(default=None, description="How the question was understood.")


class Fact(BaseModel):
    """One cell of the logic grid: a tick where the two values belong together, else a cross."""

    first: Value
    second: Value
    holds: bool


class Step(BaseModel):
    """One deduction. All that it concludes follows from its `clues` and the facts that it `uses`."""

    text: str = Field(description="Names each clue by its `cited_as`.")
    technique: Technique = Field(default="clue", description="The kind of reasoning.")
    clues: list[int]
    uses: list[Fact] = Field(description="Facts that earlier steps concluded.")
    concludes: list[Fact] = Field(description="The point of the step, then the crosses beside each tick.")
    by_cases: bool = Field(description="It takes trying out a supposition.")
    cases: list["Case"] = Field(default_factory=list, description="Each supposition, and the steps that refute it.")


class Case(BaseModel):
    """A supposition, and the steps from it to a contradiction, which concludes nothing."""

    text: str
    supposes: list[Fact] = Field(description="A tick, then the crosses beside it.")
    steps: list[Step]


class Difficulty(BaseModel):
    """The level is that of the hardest technique. The score grows with the number and the hardness of the steps."""

    level: Level
    score: int


class Difference(BaseModel):
    """A cell of the solution table on which the solutions differ."""

    row: Value
    category: str
    values: list[str | None] = Field(description="All that the cell may hold.")


class Suggestion(BaseModel):
    """The one further fact that would narrow the solutions most."""

    text: str
    relation: str
    remaining: int | None = Field(description="How many solutions it would leave; null for more than 100.")


class Setting(BaseModel):
    """One way to find the categories that was tried. The lower its cost, the likelier it is."""

    categories: dict[str, list[str]]
    cost: float
    features: dict[str, float] = Field(description="What speaks against it, by name, and how often or how much.")


class Reply(BaseModel):
    version: str = Field(default=VERSION, description="The release that gave the result.")

    def to_dict(self) -> dict[str, Any]:
        """The JSON form, its verdict or status first."""
        fields = self.model_dump(mode="json")
        return {name: fields[name] for name in ("verdict", "status") if name in fields} | fields


class _Outcome(Reply):
    kind: Kind = "grid"
    basis: Literal["stated", "inferred"] = Field(
        default="stated",
        description="`stated`: the text gave the values, and every passage was read the usual way. `inferred`: "
        "something was worked out, chosen or left out, and `assumptions` or `unread` says what.",
    )
    categories: list[Category] = Field(default_factory=list)
    layout: Layout | None = None
    task: dict[str, Any] | None = Field(
        default=None, description="The rules of a walk or a crossing, as they were read."
    )
    lists: list[Passage] = Field(default_factory=list, description="Where the text lists the values.")
    questions: list[Passage] = Field(default_factory=list)
    unread: list[Unread] = Field(default_factory=list)
    ignored: list[Ignored] = Field(default_factory=list)
    assumptions: list[Assumption] = Field(default_factory=list)


class Parse(_Outcome):
    """How a text was read."""

    status: ParseStatus
    clues: list[ParsedClue] = Field(default_factory=list)
    settings: list[Setting] = Field(default_factory=list, description="The setting that won, then its rivals.")


class Result(_Outcome):
    """How a text was read, and what follows from it."""

    status: Status
    clues: list[Clue] = Field(default_factory=list)
    count: int = Field(default=0, description="How many solutions there are; a lower bound unless `count_exact`.")
    count_exact: bool = False
    solutions: list[list[Row]] = Field(default_factory=list)
    answers: list[Answer] = Field(default_factory=list)
    plan: dict[str, Any] | None = Field(
        default=None, description="For a walk or a crossing: `steps`, `cost` and `optimal`."
    )
    conflict: list[int] = Field(default_factory=list, description="With no solution: a minimal set of clashing clues.")
    certain: list[dict[str, str]] = Field(
        default_factory=list,
        description="With several solutions: groups of values, by category, that belong together in every one.",
    )
    differences: list[Difference] = Field(default_factory=list)
    suggestion: Suggestion | None = None
    steps: list[Step] = Field(default_factory=list, description="With `explain`: the deductions, easiest first.")
    steps_complete: bool = Field(default=False, description="The steps go all the way, and were not cut short.")
    difficulty: Difficulty | None = Field(default=None, description="With `explain`, where the steps are complete.")
    redundant: list[int] = Field(default_factory=list, description="With `explain`: clues that could each be left out.")


class Check(_Outcome):
    """How a text was read, and how an attempt stands against it. `status` is the puzzle's own."""

    verdict: Literal["solved", "consistent", "wrong", "undecided"] = "undecided"
    status: Status
    clues: list[Clue] = Field(default_factory=list)
    wrong: list[Fact] = Field(default_factory=list, description="The marks that no solution has.")
    broken: list[int] = Field(default_factory=list, description="The indexes of clues that rule the attempt out.")
    hint: Step | None = Field(default=None, description="The easiest next step from the marks that are not wrong.")


class Trim(_Outcome):
    """How a text was read, and the clues that it needs. Only a puzzle whose `status` is `unique` is trimmed."""

    status: Status
    clues: list[Clue] = Field(default_factory=list)
    keep: list[int] = Field(default_factory=list, description="The indexes of the clues that stay.")
    text: str | None = Field(default=None, description="The puzzle without the others.")


class Export(Reply):
    """A puzzle for another solver."""

    status: ParseStatus
    text: str | None = Field(default=None, description="The script; null if no puzzle was found.")
    unread: list[Unread] = Field(default_factory=list, description="What the script lacks.")


class Generated(Reply):
    """A new puzzle. If the time ran out there is only the seed."""

    status: Literal["unique", "timeout"]
    seed: int = Field(description="It gives this puzzle again, with the same options and release.")
    text: str | None = None
    categories: list[Category] = Field(default_factory=list)
    solution: list[Row] = Field(default_factory=list)
    difficulty: Difficulty | None = None
