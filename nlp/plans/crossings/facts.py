"""What a sentence of a crossing may state."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from cluework.nlp.plans.crossings.figures import Measure
from cluework.nlp.plans.crossings.who import Who, Whos

Pairs: TypeAlias = tuple[tuple[Whos, Whos], ...]


@dataclass(frozen=True)
class Named:
    """Travellers who are only mentioned: brought in, counted, or told of."""

    whos: Whos


@dataclass(frozen=True)
class Load:
    ways: tuple[Whos, ...]  # each is one way to fill the boat
    including: bool = False  # the one who rows is counted


@dataclass(frozen=True)
class Fewest:
    who: Who


@dataclass(frozen=True)
class Measured:
    whos: Whos  # none if the text does not say whose they are
    measures: tuple[Measure, ...]


@dataclass(frozen=True)
class Limit:
    measure: Measure
    strict: bool = False


@dataclass(frozen=True)
class Rowing:
    whos: Whos
    ability: Literal["only", "can", "cannot"]


@dataclass(frozen=True)
class Conflict:
    """Pairs who may be a danger. Some stances make a rule only with what else the sentence says."""

    pairs: Pairs
    stance: Literal["harm", "banned", "supposed", "denied", "related"]


@dataclass(frozen=True)
class Excess:
    """That `many` outnumber `few`. Either may be left unsaid."""

    many: Whos
    few: Whos
    or_equal: bool
    stance: Literal["banned", "supposed", "stated"] = "stated"


@dataclass(frozen=True)
class Watch:
    """The condition that somebody is away, or is there."""

    whos: Whos
    absent: bool


@dataclass(frozen=True)
class Remark:
    """Something that holds of every crossing. `meaning` says what, where it is worth showing."""

    meaning: str = ""


PACE = Remark("a trip takes as long as the slowest on it")
NO_TRICKS = Remark("there is no other way over")
