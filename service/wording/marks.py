"""Ticks and crosses as clauses."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cluework.nlp.english.spelling import listed
from cluework.service.wording.english import joined, of_several
from cluework.service.wording.values import Wording
from cluework.solver.board import Fact
from cluework.solver.grid import Value


def said(facts: Iterable[Fact], words: Wording) -> str:
    """The ticks, then the crosses, each gathered by the value that has the most."""
    marks = list(dict.fromkeys(positive(fact, words) for fact in facts))
    clauses = []
    for trait, count in Counter(fact.second for fact in marks if fact.holds and words.is_trait(fact.second)).items():
        if count > 1:
            alike = [fact for fact in marks if fact.holds and fact.second == trait]
            clauses.append(f"{words.subjects(fact.first for fact in alike)} {of_several(words.predicate([trait]))}")
            marks = [fact for fact in marks if fact not in alike]
    for holds in True, False:
        pairs = [(first, second) for first, second, mark in marks if mark == holds]
        while pairs:
            value, category = _busiest(pairs, holds, words)
            line = [pair for pair in pairs if value in pair and category in (None, pair[pair[0] == value].category)]
            others = [pair[pair[0] == value] for pair in line]
            clauses.append(_ticks(value, others, words) if holds else _crosses(value, others, words))
            pairs = [pair for pair in pairs if pair not in line]
    return joined(clauses)


def positive(fact: Fact, words: Wording) -> Fact:
    """Whoever lacks one of two traits has the other."""
    values = words.grid.by_name[fact.second.category].values
    if not fact.holds and words.is_trait(fact.second) and len(values) == 2:
        return Fact(fact.first, values[values[0] == fact.second], True)
    return fact


def _busiest(pairs: Sequence[tuple[Value, Value]], holds: bool, words: Wording) -> tuple[Value, str | None]:
    """A value, and for crosses the category of which it has the most."""
    lines = Counter(
        (value, None if holds else other.category)
        for first, second in pairs
        for value, other in ((first, second), (second, first))
        if not words.is_trait(value)
    )
    return min(lines, key=lambda line: (-lines[line], words.reluctance(line[0])))


def _ticks(value: Value, others: Sequence[Value], words: Wording) -> str:
    return f"{words.subject(value)} {listed([words.predicate([other]) for other in others])}"


def _crosses(value: Value, others: Sequence[Value], words: Wording) -> str:
    others = sorted(others, key=words.grid.by_name[others[0].category].values.index)
    if len(others) == 1:
        return words.pairing(value, others[0], holds=False)
    if words.reluctance(others[0])[:2] >= words.reluctance(value)[:2]:
        return words.linked(value, others, holds=False)
    who = f"neither {words.subjects(others, 'nor')}" if len(others) == 2 else f"none of {words.subjects(others)}"
    return f"{who} {words.predicate([value])}"
