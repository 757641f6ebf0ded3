"""What phrases stand for: parties, groups of them, amounts and properties."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from cluework.solver.grid import Value
from cluework.solver.puzzle import Candidate
from cluework.solver.relations import (
    FALSE,
    TRUE,
    Compare,
    Count,
    Iff,
    Relation,
    Term,
    all_of,
    any_of,
    constant,
    exactly_one,
    implication,
    negation,
)


class Misfit(Exception):
    """The words cannot be said of these: a box is no knight, and three are not "both"."""


@dataclass(frozen=True, eq=False)
class Party:
    """A person, a thing, or one statement of theirs. A field is None where the notion does not apply."""

    row: Value
    thing: bool
    truthful: Relation | None  # in what they say here
    honest: Relation | None = None  # always
    dishonest: Relation | None = None
    kind: Term | None = None  # only where there are more than two
    sayings: tuple["Party", ...] = ()

    def could_say(self, claim: Relation) -> Relation:
        honest, dishonest = given(self.honest), given(self.dishonest)
        if self.kind is None:
            return equivalence(honest, claim)
        return all_of((implication(honest, claim), implication(dishonest, negation(claim))))

    def is_like(self, other: "Party") -> Relation:
        if self.kind is not None and other.kind is not None:
            return Compare("==", self.kind, other.kind)
        return equivalence(given(self.truthful), given(other.truthful))


Property: TypeAlias = Callable[[Party], Relation]
Subject: TypeAlias = Callable[[Property], Relation]
Joint: TypeAlias = Callable[[Sequence[Party]], Relation]  # said of several together: "are alike"

Found: TypeAlias = tuple[str, int, Hashable]  # a terminal's symbol, its length in words, and its meaning


def given(relation: Relation | None) -> Relation:
    if relation is None:
        raise Misfit
    return relation


def equivalence(left: Relation, right: Relation) -> Relation:
    if left == right:
        return TRUE
    for one, other in (left, right), (right, left):
        if one in (TRUE, FALSE):
            return other if one == TRUE else negation(other)
    return Iff(left, right)


def is_truthful(party: Party) -> Relation:
    return given(party.truthful)


def is_lying(party: Party) -> Relation:
    return negation(given(party.truthful))


def is_honest(party: Party) -> Relation:
    return given(party.honest or party.truthful)


def is_dishonest(party: Party) -> Relation:
    return party.dishonest or is_lying(party)


def opposite(quality: Property) -> Property:
    return lambda party: negation(quality(party))


@dataclass(frozen=True)
class Group:
    """A `vague` group, such as "them", takes in only those that a property can be said of."""

    members: tuple[Party, ...]
    vague: bool = False
    such: Property | None = None  # only those that have it belong: "the innocent"

    def cases(self, quality: Property) -> list[tuple[Party, Relation, Relation]]:
        """Each member, when it belongs, and when it has the property."""
        found = []
        for party in self.members:
            try:
                found.append((party, self.such(party) if self.such else TRUE, quality(party)))
            except Misfit:
                if not self.vague:
                    raise
        if not found:
            raise Misfit
        return found

    def each(self, quality: Property) -> Relation:
        return all_of(implication(belongs, has) for _, belongs, has in self.cases(quality))

    @property
    def listed(self) -> tuple[Party, ...]:
        if self.such:
            raise Misfit
        return self.members

    @property
    def only(self) -> Party:
        if len(self.listed) != 1:
            raise Misfit
        return self.members[0]


@dataclass(frozen=True)
class Amount:
    """How many of a group. `fits` takes a count and the group's size."""

    fits: Callable[[int, int], bool]
    whole: Group  # what is counted where the sentence does not say
    number: int | None = None  # where it is one number
    size: int | None = None  # what the group's size must be: two for "both"
    every: bool = False

    def of(self, group: Group, quality: Property) -> Relation:
        cases = group.cases(quality)
        if self.size not in (None, len(cases)) and not group.such:
            raise Misfit
        if self.every:
            return group.each(quality)
        if self.number is not None and self.number > len(cases):
            raise Misfit
        parts = [all_of((belongs, has)) for _, belongs, has in cases]
        return counted(parts, [count for count in range(len(parts) + 1) if self.fits(count, len(parts))])


def counted(parts: Sequence[Relation], counts: Sequence[int]) -> Relation:
    """That the number of parts that hold is one of `counts`, which are in order."""
    size, total = len(parts), Count(tuple(parts))
    if not counts or len(counts) > size:
        return TRUE if counts else FALSE
    low, high = counts[0], counts[-1]
    if high - low >= len(counts):
        return any_of(counted(parts, [count]) for count in counts)
    if low == size or high == 0:
        return all_of(parts if low else map(negation, parts))
    if (low, high) == (1, size):
        return any_of(parts)
    if low == high:
        return exactly_one(parts) if low == 1 else Compare("==", total, constant(low))
    floor, ceiling = Compare(">=", total, constant(low)), Compare("<=", total, constant(high))
    return all_of((floor if low else TRUE, ceiling if high < size else TRUE))


@dataclass(frozen=True)
class Option:
    """A word that may be an answer: a role, "guilty", "true"."""

    label: str
    quality: Property


def predicative(symbol: str, length: int, option: Option, everyone: Group) -> Iterator[Found]:
    """The terminals for a word that names a property: it may also be an answer, or stand for those who have it."""
    yield symbol, length, option.quality
    yield "Option", length, option
    if symbol in ("Noun", "Adjective"):
        yield "Sort", length, Group(everyone.members, vague=True, such=option.quality)


@dataclass(frozen=True)
class Hearsay:
    """A report of what somebody said. If it is true they could have said it; if it is false nothing follows."""

    possible: Relation


@dataclass(frozen=True)
class Ask:
    candidates: tuple[Candidate, ...]
    several: bool = False
    about: str = ""  # whom it is about, where one sentence asks the same of several
