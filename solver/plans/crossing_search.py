"""The cheapest crossings, by A* over who stands on the near bank.

Travellers are the bits of an integer. Those whom no rule tells apart, and likewise couples, are interchangeable:
states and loads that differ only by such a swap are tried once, so that a hundred of a kind are no harder than three.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import combinations, count
from typing import TypeAlias

from cluework.solver.limits import Deadline, TimeUp
from cluework.solver.plans.crossing import Apart, Ban, Crossing, Group, Jealousy, Outnumber

_MOST_STATES = 400_000
_Unit: TypeAlias = tuple[int, ...]  # the bit of one traveller, or those of a couple
_Progress: TypeAlias = Callable[[Sequence[Group]], Hashable]


def cheapest_crossing(crossing: Crossing, deadline: Deadline) -> list[Group] | None:
    """Who is aboard on each trip of a best plan, or None where it is proven that there is none. Raises TimeUp."""
    loads = _Search(crossing, deadline).cheapest()
    return None if loads is None else [_group(load) for load in loads]


def cheapest_crossings(
    crossing: Crossing, distinct: Sequence[Group], progress: _Progress, deadline: Deadline
) -> Iterator[list[Group]]:
    """The best plans, less those that only swap alike travellers; each of `distinct` is kept apart from the rest.

    Of two beginnings that reach one state with the same `progress`, only the first is followed up.
    """
    return _Search(crossing, deadline, distinct).all_cheapest(progress)


def _group(bits: int) -> Group:
    return frozenset(index for index in range(bits.bit_length()) if bits >> index & 1)


def _bits(group: Iterable[int]) -> int:
    return sum(1 << index for index in group)


def _test_for(ban: Ban) -> Callable[[int], object]:
    """A function that is true of the company that the ban forbids."""
    match ban:
        case Apart():
            first, second, guards = _bits(ban.first), _bits(ban.second), _bits(ban.guards)
            return lambda c: c & first and c & second and not c & guards and (c & (first | second)).bit_count() > 1
        case Outnumber():
            hunters, prey, guards = _bits(ban.hunters), _bits(ban.prey), _bits(ban.guards)
            return lambda c: not c & guards and 0 < (c & prey).bit_count() < (c & hunters).bit_count() + ban.ties_lose
        case Jealousy():
            partners = _bits(partner for _, partner in ban.couples)
            couples = [(1 << ward, 1 << ward | 1 << partner) for ward, partner in ban.couples]
            return lambda c: c & partners and any(c & both == ward for ward, both in couples)
    raise TypeError(ban)


def _interchangeable(crossing: Crossing, distinct: Sequence[Group]) -> list[list[_Unit]]:
    groups = [*distinct, *(seats.group for load in crossing.loads for seats in load)]
    pairings = set()
    for ban in crossing.bans:
        if isinstance(ban, Jealousy):
            pairings.add(ban.couples)
        else:
            groups += ban.groups
    paired = {index for couples in pairings for couple in couples for index in couple}
    if len(pairings) > 1:  # Couples that overlap cannot be swapped whole.
        groups += [frozenset({index}) for index in paired]
        pairings, paired = set(), set()
    singles = [(index,) for index in range(len(crossing.travellers)) if index not in paired]
    kinds: dict[Hashable, list[_Unit]] = defaultdict(list)
    for unit in (*next(iter(pairings), ()), *singles):
        traits = tuple((*crossing.travellers[i][1:], *(i in group for group in groups)) for i in unit)
        kinds[traits].append(tuple(1 << index for index in unit))
    return list(kinds.values())


class _Search:
    def __init__(self, crossing: Crossing, deadline: Deadline, distinct: Sequence[Group] = ()) -> None:
        self._crossing, self._deadline = crossing, deadline
        travellers = crossing.travellers
        self._everybody = (1 << len(travellers)) - 1
        self._rowers = _bits(index for index, traveller in enumerate(travellers) if traveller.rows)
        self._shy = {1 << index for index, traveller in enumerate(travellers) if not traveller.goes_alone}
        self._staying = _bits(index for index, traveller in enumerate(travellers) if not traveller.goes_back)
        self._loads = [[(_bits(seats.group), seats.most) for seats in load] for load in crossing.loads]
        self._room = max((sum(most for _, most in load) for load in self._loads), default=len(travellers))
        self._on_banks = [_test_for(ban) for ban in crossing.bans if ban.on_banks]
        self._aboard = [_test_for(ban) for ban in crossing.bans if ban.aboard]
        self._kinds = _interchangeable(crossing, distinct)
        self._weights = [(1 << index, one.weight) for index, one in enumerate(travellers) if one.weight]
        scale = math.lcm(*(traveller.time.denominator for traveller in travellers if traveller.time))
        costs = [int((traveller.time or 0) * scale) if crossing.timed else 1 for traveller in travellers]
        self._slowest_first = sorted(((cost, 1 << index) for index, cost in enumerate(costs)), reverse=True)
        self._most: float = math.inf
        if (most := crossing.most_cost) is not None:
            self._most = math.ceil(most * scale) - 1 if crossing.below_most_cost else math.floor(most * scale)
        # With nothing to mind but the number of seats, a second traveller on the way back never helps.
        plain = not (crossing.bans or self._weights or self._shy or self._staying) and self._rowers == self._everybody
        seats_alike = [[group for group, _ in load] for load in self._loads] == [[self._everybody]]
        self._room_back = 1 if plain and seats_alike and crossing.fewest_aboard == 1 else self._room
        self._best = {self._shape(self._everybody, True): 0}  # by shape, the least that it is known to cost

    def cheapest(self) -> list[int] | None:
        order, best = count(), self._best
        # The last item links the loads so far, latest first.
        queue: list[tuple[int, int, int, int, bool, tuple[object, ...]]] = [(0, 0, 0, self._everybody, True, ())]
        while queue:
            _, saved, _, near, outward, history = heapq.heappop(queue)
            if not near:
                return _unlinked(history)
            if -saved > best[self._shape(near, outward)]:
                continue
            for load in self._trips(near, outward):
                cost = self._cost(load) - saved
                shape = self._shape(near ^ load, not outward)
                if cost < best.get(shape, math.inf):
                    best[shape] = cost
                    if (bound := cost + self._still_to_pay(near ^ load, not outward)) <= self._most:
                        heapq.heappush(queue, (bound, -cost, next(order), near ^ load, not outward, (load, history)))
                    if max(len(best), len(queue)) > _MOST_STATES:
                        raise TimeUp
        return None

    def all_cheapest(self, progress: _Progress) -> Iterator[list[Group]]:
        if (one := self.cheapest()) is None:
            return
        self._most, self._room_back = sum(map(self._cost, one)), self._room  # What never helps may do no harm.
        pending: list[tuple[int, int, list[Group]]] = [(self._everybody, 0, [])]
        seen = set()
        while pending:
            near, cost, loads = pending.pop()
            if not near:
                yield loads
                continue
            outward = not len(loads) % 2
            for load in self._trips(near, outward):
                spent, shape = cost + self._cost(load), self._shape(near ^ load, not outward)
                most = self._most - self._still_to_pay(near ^ load, not outward)
                if spent <= min(self._best.get(shape, spent), most):
                    self._best[shape], longer = spent, [*loads, _group(load)]
                    if (state := (shape, spent, progress(longer))) not in seen:
                        seen.add(state)
                        pending.append((near ^ load, spent, longer))
            if len(seen) > _MOST_STATES:
                raise TimeUp

    def _cost(self, load: int) -> int:
        return next(cost for cost, bit in self._slowest_first if load & bit)

    def _still_to_pay(self, near: int, outward: bool) -> int:
        """At least this much: the slowest of each boatful, and the quickest rower for every further trip."""
        waiting = [cost for cost, bit in self._slowest_first if near & bit]
        if not waiting or self._room < 1:
            return 0
        boatfuls = waiting[:: self._room]
        outings = max(1, math.ceil((len(waiting) - outward) / max(1, self._room - 1)))
        return sum(boatfuls) + max(0, 2 * outings - outward - len(boatfuls)) * self._slowest_first[-1][0]

    def _shape(self, near: int, outward: bool) -> int:
        """One state that stands for all those that differ from this one by swaps."""
        shape = int(outward)
        for units in self._kinds:
            if len(units) == 1 and len(units[0]) == 1:
                shape = shape << 1 | bool(near & units[0][0])
            else:
                for pattern in sorted(bool(near & unit[0]) + 2 * bool(near & unit[-1]) for unit in units):
                    shape = shape << 2 | pattern
        return shape

    def _trips(self, near: int, outward: bool) -> Iterator[int]:
        bank, staying = (near, 0) if outward else (self._everybody ^ near, self._staying)
        for load in self._fill(self._queues(bank), 0, 0, self._room if outward else self._room_back):
            manned = load & self._rowers and load not in self._shy and not load & staying
            if manned and load.bit_count() >= self._crossing.fewest_aboard:
                banks = (near ^ load, self._everybody ^ near ^ load)
                is_safe_aboard = not any(test(load) for test in self._aboard)
                if is_safe_aboard and not any(test(company) for test in self._on_banks for company in banks):
                    yield load

    def _queues(self, bank: int) -> list[list[tuple[int, int]]]:
        """Each way to board as a queue of (unit, those of it who board), to be taken from the front."""
        queues: dict[Hashable, list[tuple[int, int]]] = defaultdict(list)
        for kind, units in enumerate(self._kinds):
            for unit in units:
                present = tuple(place for place, bit in enumerate(unit) if bank & bit)
                for size in range(1, len(present) + 1):
                    for boarding in combinations(present, size):
                        queues[kind, present, boarding].append((sum(unit), sum(unit[place] for place in boarding)))
        return list(queues.values())

    def _fill(self, queues: Sequence[Sequence[tuple[int, int]]], first: int, load: int, room: int) -> Iterator[int]:
        self._deadline.check()
        for index in range(first, len(queues)):
            boarding = next((boarding for unit, boarding in queues[index] if not unit & load), 0)
            if boarding and (fuller := load | boarding).bit_count() <= room and self._fits(fuller):
                yield fuller
                if fuller.bit_count() < room:
                    yield from self._fill(queues, index, fuller, room)

    def _fits(self, load: int) -> bool:
        most_weight = self._crossing.most_weight
        if most_weight is not None and sum(weight for bit, weight in self._weights if load & bit) > most_weight:
            return False
        for seating in self._loads:
            standing = load
            for group, most in seating:
                if (load & group).bit_count() <= most:
                    standing &= ~group
            if not standing:
                return True
        return not self._loads


def _unlinked(history: object) -> list[int]:
    loads = []
    while isinstance(history, tuple) and history:
        load, history = history
        loads.append(load)
    return loads[::-1]
