"""What phrases denote: someone, a property, a comparison or a statement. All are plain data, so equal ones merge."""

from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from typing import TypeAlias

from cluework.nlp.english.senses import Sense
from cluework.nlp.text.quantities import Quantity
from cluework.solver.grid import Value
from cluework.solver.relations import Comparator

# No meaning is ever changed, but none is frozen: that would double the cost of making one.


class Reference(Enum):
    """Someone who is known only from the words around."""

    HE = "he"
    SHE = "she"
    IT = "it"
    THEY = "they"
    FORMER = "the former"
    LATTER = "the latter"
    THAT = "that one"
    OTHER = "the other"
    ASKED = "who"


class Join(Enum):
    AND = "and"
    OR = "or"
    EITHER = "either"  # "either ... or", which may exclude both
    NOT_BOTH = "not both"
    OR_BOTH = "or both"
    NOR = "nor"


class Link(Enum):
    """What a verb does with its object."""

    IS = "is"
    DOES = "does"
    MEETS = "meets"  # holds between two people, where its object is one
    KIN = "is a friend of"


@dataclass(slots=True, unsafe_hash=True)
class Cues:
    """Lemmas that may tell which scale is meant: those of the phrase itself, and those of the whole sentence."""

    near: frozenset[str] = frozenset()
    far: frozenset[str] = frozenset()


@dataclass(slots=True, unsafe_hash=True)
class Someone:
    anchor: Value | Reference | None = None
    properties: tuple["Property", ...] = ()
    definite: bool = True  # what describes them is taken as given, even in a clause that is denied
    personal: bool = False  # plainly a person, and not a thing of theirs
    calling: bool = False  # "the baker", "the Dane": a person, unless the puzzle has them for costumes or visits
    owned: bool = False  # "in her red car", which takes for granted that she has one
    bare: bool = False  # the value itself, as in "before Monday", and not whoever has it


@dataclass(slots=True, unsafe_hash=True)
class Group:
    join: Join
    members: tuple[Someone, ...]


@dataclass(slots=True, unsafe_hash=True)
class Counted:
    """So many of a group, or of the rows that fit a description; with no number, all of them."""

    comparator: Comparator
    number: int | None
    among: Someone | Group
    others: bool = False


@dataclass(slots=True, unsafe_hash=True)
class Gap:
    """How far apart: any of the amounts, or one step where there is none."""

    amounts: tuple[Quantity, ...] = ()
    comparator: Comparator = "=="


@dataclass(slots=True, unsafe_hash=True)
class Order:
    sense: Sense
    cues: Cues
    gap: Gap | None = None
    loose: bool = False  # "somewhere", so never to be read as "immediately"
    or_equal: bool = False
    than: bool = False


@dataclass(slots=True, unsafe_hash=True)
class Distance:
    gap: Gap
    cues: Cues
    between: bool = False  # the gap counts the places between the two


@dataclass(slots=True, unsafe_hash=True)
class Ratio:
    factor: Fraction
    sense: Sense
    cues: Cues
    comparator: Comparator = "=="


@dataclass(slots=True, unsafe_hash=True)
class Alike:
    """In the same row, or where `parity` is set, both odd or both even."""

    holds: bool
    parity: bool = False


@dataclass(slots=True, unsafe_hash=True)
class Comparisons:
    join: Join
    parts: tuple["Comparison", ...]


@dataclass(slots=True, unsafe_hash=True)
class Is:
    noun: "Noun"
    link: Link = Link.IS


@dataclass(slots=True, unsafe_hash=True)
class Related:
    comparison: "Comparison"
    noun: "Noun"


@dataclass(slots=True, unsafe_hash=True)
class Bounded:
    """Compared with a number, which need not be a value."""

    order: Order
    amount: Quantity


@dataclass(slots=True, unsafe_hash=True)
class Between:
    first: Someone
    second: Someone
    cues: Cues
    adjacent: bool | None = None
    in_order: bool = False


@dataclass(slots=True, unsafe_hash=True)
class Place:
    """The place with this number; or so many places from the end that `sense` points to."""

    number: int
    cues: Cues
    sense: Sense | None = None
    among_first: bool = False  # any place up to that one


class Region(Enum):
    MIDDLE = "middle"
    END = "end"
    END_OR_LAST = "the end"
    INSIDE = "neither end"
    ODD = "odd"
    EVEN = "even"


@dataclass(slots=True, unsafe_hash=True)
class Within:
    region: Region
    cues: Cues


@dataclass(slots=True, unsafe_hash=True)
class Gender:
    letter: str


@dataclass(slots=True, unsafe_hash=True)
class Lacks:
    property: "Property"


@dataclass(slots=True, unsafe_hash=True)
class Properties:
    join: Join
    parts: tuple["Property", ...]
    spoken: bool = True  # joined by a word, not just side by side


@dataclass(slots=True, unsafe_hash=True)
class Clause:
    subject: "Noun"
    predicate: "Property"


@dataclass(slots=True, unsafe_hash=True)
class Happens:
    """Some row has the property. The teller of the story does things in every row: "I bought the hat in Rome"."""

    property: "Property"


@dataclass(slots=True, unsafe_hash=True)
class Mutual:
    """The members stand in this comparison to each other."""

    group: Group | Someone
    comparison: "Comparison"


@dataclass(slots=True, unsafe_hash=True)
class Shared:
    """Each property goes to another member, in some order."""

    group: Group
    properties: tuple["Property", ...]


@dataclass(slots=True, unsafe_hash=True)
class Total:
    group: Group
    amount: Quantity
    cues: Cues
    comparator: Comparator = "=="


@dataclass(slots=True, unsafe_hash=True)
class Denial:
    statement: "Statement"


@dataclass(slots=True, unsafe_hash=True)
class Statements:
    join: Join
    parts: tuple["Statement", ...]


@dataclass(slots=True, unsafe_hash=True)
class Conditional:
    premise: "Statement"
    conclusion: "Statement"
    both_ways: bool = False
    conclusion_first: bool = False  # as written, which is the order that pronouns follow


@dataclass(slots=True, unsafe_hash=True)
class Tally:
    comparator: Comparator
    number: int
    parts: tuple["Statement", ...]


Noun: TypeAlias = Someone | Group | Counted
Comparison: TypeAlias = Order | Distance | Ratio | Alike | Comparisons
Property: TypeAlias = Is | Related | Bounded | Between | Place | Within | Gender | Lacks | Properties
Statement: TypeAlias = Clause | Happens | Mutual | Shared | Total | Denial | Statements | Conditional | Tally


def both(first: Property, second: Property, spoken: bool = False) -> Properties:
    """The two properties as one flat conjunction."""
    parts: list[Property] = []
    for part in (first, second):
        flat = isinstance(part, Properties) and part.join is Join.AND
        parts += part.parts if isinstance(part, Properties) and flat else [part]
        spoken = spoken or (isinstance(part, Properties) and flat and part.spoken)
    return Properties(Join.AND, tuple(parts), spoken)


def described(someone: Someone, *properties: Property) -> Someone:
    return Someone(someone.anchor, someone.properties + properties, someone.definite, someone.personal, someone.calling)
