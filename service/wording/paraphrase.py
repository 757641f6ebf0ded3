"""A relation in plain English: to check how a clue was taken, or to print as a clue of a new puzzle."""

from collections.abc import Sequence
from typing import assert_never

from cluework.nlp.english.spelling import listed
from cluework.service.wording.comparisons import Comparisons
from cluework.service.wording.english import cardinal, joined, of_several, plural, sentence
from cluework.service.wording.layouts import Placings
from cluework.service.wording.values import Wording
from cluework.solver.grid import Value
from cluework.solver.relations import And, Compare, Distinct, Iff, Not, Or, Relation, Same, Truth, Xor, negation


class Paraphraser:
    """Says any number of relations over one grid."""

    def __init__(self, words: Wording) -> None:
        self._words = words
        self._comparisons = Comparisons(words, self._part)
        self._placings = Placings(words, words.grid.layout) if words.grid.layout else None

    def sentence(self, relation: Relation) -> str:
        """One sentence, or one for each part of a long conjunction."""
        if isinstance(relation, And) and relation.relations and self._simple(relation) is None:
            clauses = self._conjuncts(relation.relations)
            if len(clauses) != 2 or any(" or " in clause or "," in clause for clause in clauses):
                return " ".join(map(sentence, clauses))
            return sentence(self._compound(relation))
        return sentence(self.clause(relation))

    def clause(self, relation: Relation) -> str:
        return self._simple(relation) or self._compound(relation)

    def _part(self, relation: Relation) -> str:
        """In brackets where it could be unclear how far it reaches."""
        return self._simple(relation) or f"({self._compound(relation)})"

    def _simple(self, relation: Relation) -> str | None:
        """The shapes that one clause can say."""
        if self._placings and (placed := self._placings.clause(relation)):
            return placed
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
            case Not(Not(inner)):
                return self._simple(inner)
            case Distinct(values):
                return f"{words.subjects(values)} are {cardinal(len(values))} different {plural(words.row_noun)}"
            case Truth(holds):
                return "this is always true" if holds else "this is never true"
            case Or() | Xor() if (either := self._either(relation)) is not None:
                return either
            case Not(Or(parts)):
                return self._neither(parts)
            case And((Compare() as first, Compare() as second)):
                return self._comparisons.between(first, second)
            case And(parts) if (apart := _all_apart(parts)) and not any(map(words.is_trait, apart)):
                return self._simple(Distinct(apart))
            case And(parts):
                return self._all(parts) or self._neither([negation(part) for part in parts])
            case Iff(left, right) | Not(Xor(left, right)):
                return self._alike(left, right, True)
            case Xor(left, right) | Not(Iff(left, right)):
                return self._alike(left, right, False)
        return None

    def _compound(self, relation: Relation) -> str:
        match relation:
            case Or((first, second)) | Xor(first, second) if crossed := self._one_and_the_other(first, second, ()):
                return crossed
            case Xor(first, second) if shared := self._shared_subject([first, second]):
                return f"{self._words.linked(*shared, either=True)}, but not both"
            case Or(parts) if shared := self._shared_subject(parts):
                return f"{self._words.linked(*shared)}, or {'both' if len(parts) == 2 else 'more than one of them'}"
            case Xor(first, second) | Not(Iff(first, second)):
                return f"either {self._part(first)} or {self._part(second)}, but not both"
            case Iff(first, second) | Not(Xor(first, second)):
                return f"{self._part(first)} if and only if {self._part(second)}"
            case Or((Not(premise), conclusion)):
                return f"if {self._part(premise)}, then {self._part(conclusion)}"
            case Or(parts):
                return ", or ".join(map(self._part, parts)) or self._part(Truth(False))
            case And(parts):
                return joined(self._conjuncts(parts, nested=True)) or self._part(Truth(True))
            case Not(denied):
                return f"it is not the case that {self._part(denied)}"
            case Same() | Compare() | Distinct() | Truth():
                return self._part(relation)
        assert_never(relation)

    def _conjuncts(self, parts: Sequence[Relation], nested: bool = False) -> list[str]:
        """A clause for each part. "Of A and B, one ... and the other ..." also stands for the part that they differ."""
        apart = {frozenset(pair): part for part in parts if (pair := _differing(part))}
        clauses: dict[Relation, str] = {}
        for part in parts:
            is_vacuous = isinstance(part, Or) and any(negation(one) in part.relations for one in part.relations)
            if is_vacuous and len(parts) > 1:
                clauses[part] = ""  # "if A is a knight, then A is a knight"
            if isinstance(part, Or) and len(part.relations) == 2:
                for two in list(apart):
                    if crossed := self._one_and_the_other(*part.relations, tuple(two)):
                        clauses[part], clauses[apart.pop(two)] = f"({crossed})" if nested else crossed, ""
                        break
        say = self._part if nested else self.clause
        said = [clause for part in parts if (clause := clauses[part] if part in clauses else say(part))]
        return said or [say(Truth(True))]

    def _either(self, relation: Relation) -> str | None:
        """Options that exclude each other, so that "or" has one meaning."""
        parts = (relation.left, relation.right) if isinstance(relation, Xor) else getattr(relation, "relations", ())
        match parts:
            case (Compare() as first, Compare() as second) if isinstance(relation, Or):
                return self._comparisons.either_way(first, second)
        shared = self._shared_subject(parts)
        if shared is None or len({other.category for other in shared[1]}) > 1 or len(set(shared[1])) < len(parts):
            return None
        return self._words.linked(*shared, either=len(parts) == 2)

    def _neither(self, parts: Sequence[Relation]) -> str | None:
        words = self._words
        if alike := self._shared_value(parts):
            value, others = alike
            if len(others) == 2 and all(words.reluctance(other) <= words.reluctance(value) for other in others):
                return f"neither {' nor '.join(map(words.subject, others))} {words.predicate([value])}"
            if words.is_trait(value):
                return f"none of {words.subjects(others)} {words.predicate([value])}"
        shared = self._shared_subject(parts)
        return words.linked(*shared, holds=False) if shared else None

    def _all(self, parts: Sequence[Relation]) -> str | None:
        words = self._words
        if len(parts) > 1 and (shared := self._shared_value(parts)):
            value, others = shared
            if words.is_trait(value):
                return f"{words.subjects(others)} {of_several(words.predicate([value]))}"
            return f"{words.subject(value)} {listed([words.predicate([other]) for other in others])}"
        return None

    def _alike(self, left: Relation, right: Relation, holds: bool) -> str | None:
        """Two people with the same one of two traits, or not."""
        shared = self._shared_value([left, right])
        if not shared or not self._words.is_trait(shared[0]):
            return None
        category = self._words.grid.by_name[shared[0].category]
        if len(category.names) > 2 or "true" in category.names:
            return None
        both = self._words.subjects(shared[1])
        return f"{both} {'have' if holds else 'do not have'} the same {self._words.noun(category.name)}"

    def _shared_value(self, parts: Sequence[Relation]) -> tuple[Value, list[Value]] | None:
        """Where each part pairs the same value with another: that value, and the others."""
        pairs = [(part.first, part.second) for part in parts if isinstance(part, Same)]
        if not pairs or len(pairs) < len(parts):
            return None
        for value in sorted(pairs[0], key=self._words.reluctance):
            if all(value in pair for pair in pairs):
                return value, [second if first == value else first for first, second in pairs]
        return None

    def _shared_subject(self, parts: Sequence[Relation]) -> tuple[Value, list[Value]] | None:
        """The same, where the value is no trait, and the others are of one trait or of none."""
        if (shared := self._shared_value(parts)) is None or self._words.is_trait(shared[0]):
            return None
        is_mixed = any(map(self._words.is_trait, shared[1])) and len({other.category for other in shared[1]}) > 1
        return None if is_mixed else shared

    def _one_and_the_other(self, straight: Relation, crossed: Relation, apart: Sequence[Value]) -> str | None:
        """Only for two rows that are known to differ: `apart`, or else two that must."""
        match straight, crossed:
            case And((Same(one, other), Same() as rest)), And((Same() as third, Same() as fourth)):
                swapped = {frozenset((same.first, same.second)) for same in (third, fourth)}
                for a, x in (one, other), (other, one):
                    for b, y in (rest.first, rest.second), (rest.second, rest.first):
                        differ = {a, b} == set(apart) if apart else _must_differ(a, b) or _must_differ(x, y)
                        is_swap = swapped == {frozenset((a, y)), frozenset((b, x))}
                        if differ and is_swap and not any(map(self._words.is_trait, (a, b, x, y))):
                            first, second = (self._words.predicate([value]) for value in (x, y))
                            return f"of {self._words.subjects((a, b))}, one {first} and the other {second}"
        return None


def _differing(relation: Relation) -> tuple[Value, Value] | None:
    match relation:
        case Distinct((first, second)) | Not(Same(first, second)):
            return first, second
    return None


def _all_apart(parts: Sequence[Relation]) -> tuple[Value, ...]:
    """Three values, where the parts say just that no two of them are together."""
    pairs = {frozenset(_differing(part) or ()) for part in parts}
    values = tuple(dict.fromkeys(value for part in parts for value in _differing(part) or ()))
    return values if len(pairs) == len(values) == 3 and all(len(pair) == 2 for pair in pairs) else ()


def _must_differ(first: Value, second: Value) -> bool:
    return first.category == second.category and first != second
