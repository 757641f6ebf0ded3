"""A relation in plain English, so that a reader can check how a clue was taken. It never sees the clue's text."""

from collections.abc import Sequence
from typing import assert_never

from cluework.service.wording.comparisons import Comparisons
from cluework.service.wording.values import Wording, listed, sentence
from cluework.solver.grid import Grid, Value
from cluework.solver.relations import And, Compare, Distinct, Iff, Not, Or, Relation, Same, Truth, Xor


class Paraphraser:
    """Says any number of relations over one grid."""

    def __init__(self, grid: Grid) -> None:
        self._words = Wording(grid)
        self._comparisons = Comparisons(self._words, self._part)

    def sentence(self, relation: Relation) -> str:
        return sentence(self._simple(relation) or self._compound(relation))

    def _part(self, relation: Relation) -> str:
        """In brackets where it could be unclear how far it reaches."""
        return self._simple(relation) or f"({self._compound(relation)})"

    def _simple(self, relation: Relation) -> str | None:
        """The shapes that one clause can say."""
        words = self._words
        match relation:
            case Same(first, second):
                return words.pairing(first, second)
            case Compare():
                return self._comparisons.clause(relation)
            case Not(Same(first, second)) | Distinct((first, second)):
                return words.pairing(first, second, holds=False)
            case Not(Compare() as comparison):
                return self._comparisons.clause(comparison, holds=False)
            case Distinct(values):
                return f"no two of {words.names(values)} go together"
            case Truth(holds):
                return "this is always true" if holds else "this is never true"
            case Or(parts) if shared := self._shared_subject(parts):
                return words.linked(*shared)
            case Or((Compare() as first, Compare() as second)):
                return self._comparisons.either_way(first, second)
            case Not(Or(parts)) if shared := self._shared_subject(parts):
                return words.linked(*shared, holds=False)
            case And(parts) if shared := self._shared_subject([_denied(part) for part in parts]):
                return words.linked(*shared, holds=False)
            case And(parts) if shared := self._shared_subject(parts):
                return words.linked(*shared, conjunction="and")
            case And(parts) if alike := self._shared_trait(parts):
                return f"{words.names(alike[1])} are each {words.name(alike[0])}"
            case And(parts) if alike := self._shared_trait([_denied(part) for part in parts]):
                return f"neither {' nor '.join(map(words.name, alike[1]))} is {words.name(alike[0])}"
            case And((Compare() as first, Compare() as second)):
                return self._comparisons.between(first, second)
        return None

    def _compound(self, relation: Relation) -> str:
        match relation:
            case Or((first, second)) | Xor(first, second) if crossed := self._one_and_the_other(first, second):
                return crossed
            case Xor(first, second) if shared := self._shared_subject([first, second]):
                return f"{self._words.linked(*shared)}, but not both"
            case Xor(first, second):
                return f"either {self._part(first)} or {self._part(second)}, but not both"
            case Iff(first, second):
                return f"{self._part(first)} if and only if {self._part(second)}"
            case Or((Not(premise), conclusion)):
                return f"if {self._part(premise)}, then {self._part(conclusion)}"
            case Or(parts):
                return ", or ".join(map(self._part, parts)) or self._part(Truth(False))
            case And(parts):
                return ", and ".join(map(self._part, parts)) or self._part(Truth(True))
            case Not(denied):
                return f"it is not the case that {self._part(denied)}"
            case Same() | Compare() | Distinct() | Truth():
                return self._part(relation)
        assert_never(relation)

    def _shared_subject(self, parts: Sequence[Relation | None]) -> tuple[Value, list[Value]] | None:
        """Where each part pairs the same value with another: that value, and the others."""
        pairs = [(part.first, part.second) for part in parts if isinstance(part, Same)]
        if not pairs or len(pairs) < len(parts):
            return None
        for subject in pairs[0]:
            if not self._words.is_trait(subject) and all(subject in pair for pair in pairs):
                others = [second if first == subject else first for first, second in pairs]
                if len(set(map(self._words.is_trait, others))) == 1:
                    return subject, others
        return None

    def _shared_trait(self, parts: Sequence[Relation | None]) -> tuple[Value, list[Value]] | None:
        """Where each part gives the same trait to someone: that trait, and who has it."""
        pairs = [sorted((p.first, p.second), key=self._words.is_trait) for p in parts if isinstance(p, Same)]
        if len(pairs) == len(parts) and len({trait for _, trait in pairs}) == 1 and self._words.is_trait(pairs[0][1]):
            return pairs[0][1], [someone for someone, _ in pairs]
        return None

    def _one_and_the_other(self, straight: Relation, crossed: Relation) -> str | None:
        match straight, crossed:
            case And((Same(a, x), Same() as rest)), And((Same() as third, Same() as fourth)):
                swapped = {frozenset((same.first, same.second)) for same in (third, fourth)}
                for b, y in (rest.first, rest.second), (rest.second, rest.first):
                    if swapped == {frozenset((a, y)), frozenset((b, x))} and not any(
                        map(self._words.is_trait, (a, b, x, y))
                    ):
                        name = self._words.name
                        return f"of {listed([name(a), name(b)])}, one goes with {name(x)} and the other with {name(y)}"
        return None


def _denied(relation: Relation) -> Relation | None:
    return relation.relation if isinstance(relation, Not) else None
