"""Restates what was read in an annotation's terms. The two may name, spell and order their categories differently."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from operator import eq

from cluework.corpora.spelling import likeness, names_the_same, words_of
from cluework.solver.grid import Category, Grid, Value
from cluework.solver.relations import Arithmetic, Count, Number, Rank, Relation, Same, Term, constant
from cluework.solver.shapes import rewritten, with_values


class Untranslatable(ValueError):
    """The relation speaks of a value that the annotation does not have."""


class Translation:
    """`grid` is the annotation's, with any category added that only the reading has."""

    def __init__(self, read: Grid, gold: Grid) -> None:
        self._read = read
        self._values: dict[Value, Value] = {}
        extra = []
        pairs = _pair_categories(read.categories, gold.categories)
        for category in read.categories:
            if category.name in pairs:
                self._values |= pairs[category.name]
            elif category.shared or len(category.names) <= gold.size:
                name = category.name if category.name not in gold.by_name else f"{category.name} (as read)"
                extra.append(replace(category, name=name))
                self._values |= dict(zip(category.values, extra[-1].values, strict=True))
        self.grid = Grid((*gold.categories, *extra), gold.size)

    def value(self, value: Value) -> Value | None:
        return self._values.get(value)

    def relation(self, relation: Relation) -> Relation:
        """Raises Untranslatable."""
        return rewritten(relation, self._node)

    def _node(self, node: Relation | Term) -> Relation | Term:
        return self._measure(node) if isinstance(node, Rank | Number) else with_values(node, self._translate)

    def _translate(self, value: Value) -> Value:
        if value not in self._values:
            raise Untranslatable(f'"{value.name}" was read as a value, and the annotation has no such value.')
        return self._values[value]

    def _measure(self, term: Rank | Number) -> Term:
        """Keeps the order and the numbers as they were read, so that a scale read backwards counts as wrong."""
        scale, subject = self._read.by_name[term.category], self._translate(term.value)
        amounts = scale.numbers or () if isinstance(term, Number) else range(1, len(scale.names) + 1)
        by_value = dict(zip(map(self._translate, scale.values), map(Fraction, amounts), strict=True))
        target = self.grid.by_name[next(iter(by_value)).category]
        in_order = tuple(by_value.get(value) for value in target.values)
        if target.shared or len(target.names) == self.grid.size:
            if in_order == tuple(range(1, len(in_order) + 1)):
                return Rank(target.name, subject)
            if in_order == target.numbers:
                return Number(target.name, subject)
        total: Term = constant(0)
        for value, amount in by_value.items():
            total = Arithmetic("+", total, Arithmetic("*", constant(amount), Count((Same(subject, value),))))
        return total


def _pair_categories(read: Sequence[Category], gold: Sequence[Category]) -> dict[str, Mapping[Value, Value]]:
    """For each category read, its values' counterparts. Values decide; names only break ties."""
    candidates = []
    for ours in read:
        for theirs in gold:
            names = _pair_names(ours, theirs) if ours.shared == theirs.shared else {}
            if 2 * len(names) > min(len(ours.names), len(theirs.names)):
                exact = sum(words_of(name) == words_of(other) for name, other in names.items())
                score = (len(names), exact, likeness(words_of(ours.name), words_of(theirs.name)))
                candidates.append((score, ours, theirs, names))
    pairs: dict[str, Mapping[Value, Value]] = {}
    taken = set()
    for _, ours, theirs, names in sorted(candidates, key=lambda candidate: candidate[0], reverse=True):
        if ours.name not in pairs and theirs.name not in taken:
            taken.add(theirs.name)
            pairs[ours.name] = {Value(ours.name, name): Value(theirs.name, other) for name, other in names.items()}

    # Places in a line that the text never lists: "1, 2, 3" here may be "left, middle, right" there.
    places = [ours for ours in read if ours.name not in pairs and ours.ordered and ours.inferred]
    left = [theirs for theirs in gold if theirs.name not in taken and not theirs.shared]
    if len(places) == len(left) == 1 and len(places[0].names) == len(left[0].names):
        pairs[places[0].name] = dict(zip(places[0].values, left[0].values, strict=True))
    return pairs


def _pair_names(ours: Category, theirs: Category) -> dict[str, str]:
    """The surest matches first, and only ever one that has no rival."""
    pairs = {name: name for name in ours.names if name in theirs.names}
    found = {name: words_of(name) for name in ours.names}
    expected = {name: words_of(name) for name in theirs.names}
    loosely = partial(names_the_same, all_expected=set(expected.values()), all_found=set(found.values()))
    for alike in (eq, loosely):
        for name in ours.names:
            free = [other for other in theirs.names if other not in pairs.values()]
            matches = [other for other in free if alike(expected[other], found[name])]
            if name not in pairs and len(matches) == 1:
                pairs[name] = matches[0]
    odd = [name for name in ours.names if name not in pairs]
    free = [other for other in theirs.names if other not in pairs.values()]
    if len(pairs) > 1 and len(odd) == len(free) == 1:  # all the others agree, so these are two spellings of one
        pairs[odd[0]] = free[0]
    return pairs
