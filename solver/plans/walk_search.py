"""The shortest walks, by depth-first search under a rising limit.

What keeps the search small is the same walk with repeats allowed, worked backwards from the goal: near the goal,
the very amounts that can still reach the target; further off, their range and their remainders.
"""

import math
from collections import deque
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from cluework.solver.limits import Deadline, TimeUp
from cluework.solver.plans.walk import HEADINGS, Place, Walk

_MOST_REMEMBERED = 150_000
_LONGEST_WITH_REPEATS = 400
_ROUNDS = 12
_MODULI = (2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 25)


class _Exit(NamedTuple):
    """One block from a place. Amounts are multiples of one tiny unit: exact, and quicker than fractions."""

    move: str
    to: int
    marks: int  # the bits of the street and of the intersection that it uses up
    times: int
    over: int
    plus: int


def shortest_walk(walk: Walk, deadline: Deadline) -> list[str] | None:
    """The moves of a shortest walk, or None where it is proven that there is none. Raises TimeUp."""
    if not _spacing_allows(walk, deadline) or not all(_remainders_allow(walk, m, deadline) for m in _MODULI):
        return None
    return _Search(walk, deadline).shortest()


def shortest_walks(walk: Walk, length: int, deadline: Deadline) -> Iterator[list[str]]:
    """The moves of every shortest walk, given the length of one. Raises TimeUp."""
    return _Search(walk, deadline).within(length)


def _neighbours(walk: Walk, place: Place) -> Iterator[tuple[str, Place]]:
    for move in walk.moves:
        there = place[0] + HEADINGS[move][0], place[1] + HEADINGS[move][1]
        is_closed = there in walk.closed_places or frozenset((place, there)) in walk.closed_streets
        if 1 <= there[0] <= walk.rows and 1 <= there[1] <= walk.columns and not is_closed:
            yield move, there


def _spacing_allows(walk: Walk, deadline: Deadline) -> bool:
    """False if the amounts that can be held at the goal are evenly spaced, and the target falls between them."""
    held = {walk.start: (walk.amount, Fraction(0))}  # by place, one amount and the spacing of all
    pending = deque([walk.start])
    for _ in range(_ROUNDS * walk.rows * walk.columns):
        deadline.check()
        amount, spacing = held[place := pending.popleft()]
        for move, there in _neighbours(walk, place):
            times, plus = walk.moves[move]
            known, known_spacing = held.get(there, (amount * times + plus, Fraction(0)))
            gaps = (known_spacing, spacing * times, amount * times + plus - known)
            common = Fraction(math.gcd(*(gap.numerator for gap in gaps)), math.lcm(*(gap.denominator for gap in gaps)))
            if held.get(there) != (known, common):
                held[there] = known, common
                pending += [] if there in pending else [there]
        if not pending:
            if walk.goal not in held:
                return False
            amount, spacing = held[walk.goal]
            return not ((walk.target - amount) % spacing if spacing else walk.target - amount)
    return True  # Division makes the spacing ever finer.


def _remainders_allow(walk: Walk, modulus: int, deadline: Deadline) -> bool:
    """False if no walk at all ends on the target's remainder, as when every amount is even and the target odd."""
    deadline.check()
    numbers = {walk.amount, walk.target, *(number for change in walk.moves.values() for number in change)}
    if any(math.gcd(number.denominator, modulus) > 1 for number in numbers):
        return True
    left = {number: number.numerator * pow(number.denominator, -1, modulus) % modulus for number in numbers}
    changes = {move: (left[change.times], left[change.plus]) for move, change in walk.moves.items()}
    pending = [(walk.start, left[walk.amount])]
    seen = set()
    while pending:
        place, amount = pending.pop()
        for move, there in _neighbours(walk, place):
            if (state := (there, (amount * changes[move][0] + changes[move][1]) % modulus)) not in seen:
                seen.add(state)
                pending.append(state)
    return (walk.goal, left[walk.target]) in seen


def _longest(walk: Walk) -> int | None:
    places = walk.rows * walk.columns
    by_rule = {"intersection": places, "street": 2 * places - walk.rows - walk.columns, None: None}[walk.no_repeat]
    return min((most for most in (by_rule, walk.most_steps) if most is not None), default=None)


class _Search:
    def __init__(self, walk: Walk, deadline: Deadline) -> None:
        self._walk, self._deadline = walk, deadline
        longest = _longest(walk)
        self._bounded = longest is not None and longest <= _LONGEST_WITH_REPEATS
        self._longest = _LONGEST_WITH_REPEATS if longest is None else min(longest, _LONGEST_WITH_REPEATS)
        changes = walk.moves.values()
        numbers = (walk.amount, walk.target, walk.floor or 0, walk.ceiling or 0, *(change.plus for change in changes))
        self._one = math.lcm(*(number.denominator for number in numbers))
        self._one *= math.lcm(*(change.times.denominator for change in changes)) ** self._longest
        self._floor = None if walk.floor is None else self._scaled(walk.floor) + walk.above_floor
        self._ceiling = None if walk.ceiling is None else self._scaled(walk.ceiling)
        self._restricted = walk.whole or walk.floor is not None or walk.ceiling is not None
        self._goal, self._target = self._index(walk.goal), self._scaled(walk.target)
        places = [(row + 1, column + 1) for row in range(walk.rows) for column in range(walk.columns)]
        self._exits = [[self._exit(place, *step) for step in _neighbours(walk, place)] for place in places]
        self._entries: list[list[tuple[int, _Exit]]] = [[] for _ in places]
        for index, exits in enumerate(self._exits):
            for way in exits:
                self._entries[way.to].append((index, way))
        # By place, the amounts within `_horizon` blocks of success, and how far each is from it.
        self._near: list[dict[int, int]] = [{} for _ in places]
        self._near[self._goal][self._target] = 0
        self._horizon, self._frontier = 0, [(self._goal, self._target)]
        # By the blocks left and the place, the least and the most that may still succeed.
        self._ranges = [{self._goal: (self._target, self._target)}]
        self._limit = self._visits = 0

    def _scaled(self, number: Fraction) -> int:
        return int(number * self._one)

    def _index(self, place: Place) -> int:
        return (place[0] - 1) * self._walk.columns + place[1] - 1

    def _exit(self, place: Place, move: str, there: Place) -> _Exit:
        walk, to = self._walk, self._index(there)
        street = 3 * min(self._index(place), to) + (1 if place[0] == there[0] else 2)
        marks = (walk.no_repeat is not None) << street | (walk.no_repeat == "intersection") << 3 * to
        times, plus = walk.moves[move]
        return _Exit(move, to, marks, times.numerator, times.denominator, self._scaled(plus))

    def _may_hold(self, amount: int) -> bool:
        too_little = self._floor is not None and amount < self._floor
        too_much = self._ceiling is not None and amount > self._ceiling
        return not (too_little or too_much or (self._walk.whole and amount % self._one))

    def within(self, limit: int) -> Iterator[list[str]]:
        """The walks of at most so many blocks, each ending where it first succeeds."""
        walk, start = self._walk, self._index(self._walk.start)
        self._limit = limit
        self._look_back(limit)
        self._visits = 0
        used = (walk.no_repeat == "intersection" and walk.start != walk.goal) << 3 * start
        return self._extend(start, self._scaled(walk.amount), used, [])

    def shortest(self) -> list[str] | None:
        walk, best = self._walk, None
        limit, earlier_visits = abs(walk.start[0] - walk.goal[0]) + abs(walk.start[1] - walk.goal[1]), 0
        while True:
            for best in self.within(limit := min(limit, self._longest)):
                self._limit = len(best) - 2  # so that the last one found is a shortest
            hopeless = not self._frontier and self._scaled(walk.amount) not in self._near[self._index(walk.start)]
            if best is not None or hopeless or (limit == self._longest and self._bounded):
                return best
            if limit == self._longest:
                raise TimeUp
            # Once a higher limit adds little work, most walks are already ending by themselves.
            levelled = walk.no_repeat is not None and 2_000 < self._visits < 2.5 * earlier_visits
            limit, earlier_visits = self._longest if levelled else limit + 2, self._visits

    def _look_back(self, limit: int) -> None:
        while len(self._ranges) <= limit:
            self._deadline.check()
            wider = dict(self._ranges[-1])
            for place, (least, most) in self._ranges[-1].items():
                for before, way in self._entries[place]:
                    low, high = ((bound - way.plus) * way.over // way.times for bound in (least, most))
                    known = wider.get(before, (low, high))
                    wider[before] = min(low, known[0]), max(high, known[1])
            self._ranges.append(wider)
        while self._frontier and self._horizon < limit:
            remembered = sum(map(len, self._near))
            if remembered + 3 * len(self._frontier) > min(_MOST_REMEMBERED, 2_000 + 8 * self._visits):
                break
            self._horizon += 1
            self._frontier = list(self._step_back())

    def _step_back(self) -> Iterator[tuple[int, int]]:
        self._deadline.check()
        for place, amount in self._frontier:
            if self._restricted and not self._may_hold(amount):
                continue
            for before, way in self._entries[place]:
                earlier, remainder = divmod((amount - way.plus) * way.over, way.times)
                if not remainder and earlier not in self._near[before]:
                    self._near[before][earlier] = self._horizon
                    yield before, earlier

    def _extend(self, place: int, amount: int, used: int, moves: list[str]) -> Iterator[list[str]]:
        """Every way on from here that succeeds within the limit, which the caller may lower meanwhile."""
        self._visits += 1
        if not self._visits % 1024:
            self._deadline.check()
        for move, to, marks, times, over, plus in self._exits[place]:
            if marks & used or (left := self._limit - len(moves) - 1) < 0:
                continue
            held = amount * times // over + plus
            if left <= self._horizon or not self._frontier:
                if self._near[to].get(held, left + 1) > left:
                    continue
            elif not (bounds := self._ranges[left].get(to)) or not bounds[0] <= held <= bounds[1]:
                continue
            if self._restricted and not self._may_hold(held):
                continue
            if to == self._goal and held == self._target:
                yield [*moves, move]
                return
            for _, entry in self._entries[self._goal]:
                if not entry.marks & (used | marks):
                    moves.append(move)
                    yield from self._extend(to, held, used | marks, moves)
                    moves.pop()
                    break
