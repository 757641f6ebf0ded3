"""A board with the grounds for each mark, and the deductions that need no supposing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import product

from cluework.solver.board import Board, Fact
from cluework.solver.grid import Grid, Value
from cluework.solver.limits import Deadline
from cluework.solver.reasoning.room import squeezes
from cluework.solver.reasoning.steps import Case, Technique, clue_technique
from cluework.solver.worlds import Sight, Worlds


@dataclass(frozen=True, eq=False)
class Grounds:
    """Why some marks were made. With a `sight`, the reasons are worked out only for a mark that is asked about."""

    technique: Technique
    clues: Sequence[int] = ()
    given: Sequence[Fact] = ()
    sight: Sight | None = None
    case: Case | None = None

    def settled(self, fact: Fact) -> "Grounds":
        if self.sight is None:
            return self
        reasons = self.sight.reasons(fact)
        return Grounds(clue_technique(reasons), self.clues, reasons)


class Sheet:
    """`views` are each clue's worlds. One is looked at again only when one of its cells has been marked."""

    def __init__(self, grid: Grid, views: Mapping[int, Sequence[Worlds]], deadline: Deadline) -> None:
        self.grid = grid
        self.deadline = deadline
        self.board = Board(grid)
        self.grounds: dict[Fact, Grounds] = {}
        self.views = [(index, view) for index, some in views.items() for view in some]
        self._sights: dict[int, Sight] = {}
        self._watchers: dict[tuple[Value, Value], list[int]] = defaultdict(list)
        for number, (_, view) in enumerate(self.views):
            for cell in view.cells:
                self._watchers[self.board.fact(*cell, True)[:2]].append(number)

    def copy(self) -> "Sheet":
        other = copy(self)
        other.board, other.grounds, other._sights = self.board.copy(), dict(self.grounds), dict(self._sights)
        return other

    def mark(self, facts: Iterable[Fact], grounds: Grounds | None = None) -> list[Fact]:
        """Gives the new marks."""
        new = self.board.mark(facts, self.deadline)
        for fact in new:
            if grounds and not self.board.marks[fact]:
                self.grounds[fact] = grounds
            for number in self._watchers.get(fact[:2], ()):
                self._sights.pop(number, None)
        return new

    def sights(self) -> Iterator[tuple[int, Sight]]:
        """Each clue's index, and what a view of it shows now."""
        self.deadline.check()
        for number, (index, view) in enumerate(self.views):
            if number not in self._sights:
                self._sights[number] = view.seen(self.board)
            yield index, self._sights[number]

    def contradiction(self) -> Grounds | None:
        board = self.board
        if board.clash:
            return Grounds("contradiction", (), board.clash)
        for (value, category), left in board.open_lines.items():
            if not left:
                return Grounds("contradiction", (), self._crosses(value, category))
        broken = [Grounds("contradiction", [index], one.reasons()) for index, one in self.sights() if one.is_broken]
        broken += [Grounds("contradiction", (), why) for facts, why in squeezes(board, self.grid) if not facts]
        return min(broken, key=lambda grounds: len(grounds.given), default=None)

    def last_left(self) -> Iterator[tuple[Fact, Grounds]]:
        for (value, category), left in self.board.open_lines.items():
            if len(left) == 1:
                yield self.board.fact(value, left[0], True), Grounds("elimination", (), self._crosses(value, category))

    def no_room(self) -> Iterator[tuple[list[Fact], Grounds]]:
        """What follows from how many may share a value or a place."""
        return ((facts, Grounds("layout", (), why)) for facts, why in squeezes(self.board, self.grid) if facts)

    def mismatches(self) -> Iterator[tuple[Fact, Grounds]]:
        """Two values with nothing left in common in a third category; only where the cross will settle a line."""
        board, lines = self.board, self.board.open_lines
        for (value, _), left in lines.items():
            self.deadline.check()
            for other, category in product(left if len(left) == 2 else (), self.grid.categories):
                mine, theirs = lines.get((value, category.name)), lines.get((other, category.name))
                if mine and theirs and set(mine).isdisjoint(theirs):
                    reasons = [board.fact(other if each in mine else value, each, False) for each in category.values]
                    yield board.fact(value, other, False), Grounds("mismatch", (), reasons)

    def _crosses(self, value: Value, category: str) -> list[Fact]:
        left = self.board.open_lines[value, category]
        return [self.board.fact(value, one, False) for one in self.grid.by_name[category].values if one not in left]
