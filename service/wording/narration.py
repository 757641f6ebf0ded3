"""An explanation's steps, in the words that a puzzler would use."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from cluework.service import results
from cluework.service.wording.values import Wording, listed, sentence
from cluework.solver.board import Fact
from cluework.solver.explanation import Step
from cluework.solver.grid import Grid, Value

_MOST_REASONS_SAID = 7


class Narrator:
    """Words any number of steps over one grid."""

    def __init__(self, grid: Grid, citations: Mapping[int, str]) -> None:
        self._citations = citations
        self._words = Wording(grid)
        self._value = cache(lambda value: results.Value(category=value.category, value=value.name))

    def step(self, step: Step) -> results.Step:
        return results.Step(
            text=self._text(step),
            clues=list(step.clues),
            uses=self.facts((*step.reasons, *step.also_used)),
            concludes=self.facts((*step.conclusions, *step.consequences)),
            by_cases=step.method == "cases",
        )

    def facts(self, facts: Iterable[Fact]) -> list[results.Fact]:
        return [results.Fact(first=self._value(a), second=self._value(b), holds=holds) for a, b, holds in facts]

    def _text(self, step: Step) -> str:
        conclusion = _joined(self._clauses(step.conclusions))
        labels = list(dict.fromkeys(self._citations[index] for index in step.clues))
        cited = f"clue{'s' * (len(labels) > 1)} {listed(labels)}"
        if step.method == "elimination":
            return self._elimination(step)
        reasons = self._clauses(step.reasons)
        known = _joined(reasons) if len(reasons) <= _MOST_REASONS_SAID else None
        if step.method == "mismatch":
            return sentence(
                f"{known}: they have no option in common, so {conclusion}"
                if known
                else f"{conclusion}, as they have no option in common"
            )
        if step.method == "clue":
            if known is None:
                return sentence(f"by {cited} and what is marked so far, {conclusion}")
            return sentence(f"{known}, so by {cited}, {conclusion}" if known else f"by {cited}, {conclusion}")
        [(first, second, holds)] = step.conclusions
        supposition = _joined(self._clauses([Fact(first, second, not holds)]))
        failures = ["the grid cannot be completed", f"{cited} cannot hold", f"{cited} cannot both hold"]
        failure = failures[len(step.clues)] if len(step.clues) < len(failures) else f"{cited} cannot all hold"
        given = ", given what is marked so far" if known is None else f", given that {known}" if known else ""
        return f"Suppose that {supposition}. Then, trying each case, {failure}{given}. {sentence(f'so {conclusion}')}"

    def _elimination(self, step: Step) -> str:
        [(value, last, _)] = step.conclusions
        if any(cross.first != value for cross in step.reasons):
            value, last = last, value
        others = [other for other in self._words.grid.by_name[last.category].values if other != last]
        ruled_out = self._words.names(others) if 0 < len(others) <= _MOST_REASONS_SAID else "all else"
        return sentence(f"ruling out {ruled_out} leaves only {self._words.name(last)} for {self._words.name(value)}")

    def _clauses(self, facts: Sequence[Fact]) -> list[str]:
        """The ticks one by one, then the crosses gathered by the value that has the most."""
        facts = list(dict.fromkeys(map(self._positive, facts)))
        clauses = [self._words.pairing(first, second) for first, second, holds in facts if holds]
        crosses = [(first, second) for first, second, holds in facts if not holds]
        while crosses:
            subject, category = self._most_crossed(crosses)
            line = [pair for pair in crosses if subject in pair and pair[pair[0] == subject].category == category]
            others = sorted(
                (pair[pair[0] == subject] for pair in line), key=self._words.grid.by_name[category].values.index
            )
            clauses.append(self._words.linked(subject, others, holds=False))
            crosses = [pair for pair in crosses if pair not in line]
        return clauses

    def _most_crossed(self, crosses: Sequence[tuple[Value, Value]]) -> tuple[Value, str]:
        lines = Counter(
            (subject, other.category)
            for first, second in crosses
            for subject, other in ((first, second), (second, first))
            if not self._words.is_trait(subject)
        )
        return max(lines, key=lambda line: (not line[0].name.isdigit(), lines[line]))

    def _positive(self, fact: Fact) -> Fact:
        """Whoever lacks one of two traits has the other."""
        values = self._words.grid.by_name[fact.second.category].values
        if not fact.holds and self._words.is_trait(fact.second) and len(values) == 2:
            return Fact(fact.first, values[values[0] == fact.second], True)
        return fact


def _joined(clauses: Sequence[str]) -> str:
    """With a comma before "and", since the clauses may hold lists of their own."""
    return f"{', '.join(clauses[:-1])}, and {clauses[-1]}" if len(clauses) > 1 else "".join(clauses)
