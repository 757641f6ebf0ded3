"""Account for every sentence: as a rule, as unread, or as story."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from cluework.nlp.plans.facts import Found, Parsed
from cluework.solver.limits import Deadline
from cluework.solver.puzzle import Assumption, Kind, Passage, Puzzle, Rule, Task, Unread


@dataclass
class Account:
    sentences: Sequence[Parsed]
    deadline: Deadline
    _gaps: list[str] = field(default_factory=list)
    _assumed: dict[str, Parsed | None] = field(default_factory=dict)

    def facts(self) -> Iterator[tuple[Parsed, Found]]:
        for parsed in self.sentences:
            self.deadline.check()
            yield from ((parsed, found) for found in parsed.found)

    def lacks(self, reason: str) -> None:
        """Something that the puzzle needs is in none of the sentences that were read."""
        self._gaps.append(reason)

    def assume(self, message: str, source: Parsed | None = None) -> None:
        self._assumed.setdefault(message, source)

    def puzzle(self, kind: Kind, task: Task | None, text: str) -> Puzzle:
        read = [parsed for parsed in self.sentences if parsed.meanings and not parsed.fault]
        unread = [Unread(p.sentence.passage(text), *p.fault) for p in self.sentences if p.fault]
        return Puzzle(
            kind=kind,
            task=task,
            rules=tuple(Rule(parsed.sentence.passage(text), _sentence(parsed.meanings)) for parsed in read),
            unread=(*unread, *(Unread(Passage("", (0, 0)), reason) for reason in self._gaps)),
            ignored=tuple(p.sentence.passage(text) for p in self.sentences if not p.meanings and not p.fault),
            assumptions=tuple(
                Assumption(message, read.index(source) if source in read else None)
                for message, source in self._assumed.items()
            ),
        )


def _sentence(clauses: Sequence[str]) -> str:
    joined = "; ".join(clauses)
    return f"{joined[0].upper()}{joined[1:]}."


def figure(number: Fraction) -> str:
    """2.5 rather than 5/2, where that is exact."""
    return str(float(number)) if number.denominator > 1 and not 1000 % number.denominator else str(number)


def listed(names: Sequence[str], conjunction: str = "and") -> str:
    return f"{', '.join(names[:-1])} {conjunction} {names[-1]}" if len(names) > 1 else "".join(names)
