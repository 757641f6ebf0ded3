"""From the grounds of some marks to the steps that show them, and no others."""

from collections.abc import Container, Hashable, Iterable, Iterator

from cluework.solver.board import Fact
from cluework.solver.reasoning.sheet import Grounds, Sheet
from cluework.solver.reasoning.steps import Step


class Showing:
    """A sheet knows more than its reader has been shown: a mark is shown when it is asked for, or needed.

    `earlier` are marks that need no showing.
    """

    def __init__(self, sheet: Sheet, earlier: Container[Fact] = ()) -> None:
        self._sheet = sheet
        self._earlier = earlier
        self._shown: set[Fact] = set()

    def __contains__(self, fact: object) -> bool:
        return fact in self._shown or fact in self._earlier

    def reveal(self, fact: Fact) -> list[Fact]:
        """Takes the mark as shown, and gives those that are newly shown because they lie beside it."""
        self._shown.add(fact)
        revealed = []
        for other in self._sheet.board.beside(fact):
            if other not in self:
                revealed += [other, *(self.reveal(other))]
        return revealed

    def steps(self, wanted: Iterable[Fact]) -> Iterator[Step]:
        waiting = self._needed(wanted)
        while waiting := {fact: grounds for fact, grounds in waiting.items() if fact not in self}:
            self._sheet.deadline.check()
            first, grounds = next(iter(waiting.items()))
            kind = _kind(first, grounds)
            facts: list[Fact] = []
            reasons: list[Fact] = []
            for fact, own in waiting.items():
                is_joining = own.technique == "transfer" and fact.holds
                if _kind(fact, own) == kind and all(one in self or (is_joining and one in facts) for one in own.given):
                    if is_joining and facts and {*fact[:2]}.isdisjoint(value for one in facts for value in one[:2]):
                        continue
                    reasons += [one for one in own.given if one not in facts]
                    facts.append(fact)
            self._shown.update(facts)
            conclusions = {fact: self.reveal(fact) for fact in facts}
            yield Step(grounds.technique, grounds.clues, list(dict.fromkeys(reasons)), conclusions, grounds.case)

    def _needed(self, wanted: Iterable[Fact]) -> dict[Fact, Grounds]:
        """The marks that the wanted ones rest on, each after its own reasons."""
        sheet = self._sheet
        needed: dict[Fact, Grounds] = {}
        grounds: dict[Fact, Grounds] = {}
        stack = list(wanted)[::-1]
        while stack:
            fact = stack[-1]
            sources = sheet.board.marks[fact]
            if fact in self or fact in needed:
                stack.pop()
            elif len(sources) == 1:  # it comes with the mark that it lies beside
                stack[-1] = sources[0]
            elif fact in grounds:
                needed[stack.pop()] = grounds[fact]
            else:
                grounds[fact] = Grounds("transfer", (), sources) if sources else sheet.grounds[fact].settled(fact)
                stack += reversed(grounds[fact].given)
        return needed


def _kind(fact: Fact, grounds: Grounds) -> Hashable:
    """Marks of one kind can share a step."""
    if grounds.technique == "transfer":
        return "ticks" if fact.holds else grounds.given[0]
    if grounds.technique in ("clue", "substitution", "narrowing", "layout"):
        return tuple(grounds.clues), fact.holds, frozenset(grounds.given)
    return fact
