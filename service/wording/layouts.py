"""Places at a table or in a block in plain English. A relation is matched to a wording by where it holds."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

from cluework.service.wording.english import cardinal, joined, ordinal
from cluework.service.wording.values import Wording
from cluework.solver.evaluator import holds
from cluework.solver.grid import Assignment, Category, Layout, Value
from cluework.solver.relations import And, Relation, all_of
from cluework.solver.shapes import mentioned, rewritten, scales, with_values

_MOST_PLACINGS = 3_000
_STAND_INS = tuple(Value("", name) for name in "abc")


class _Spot(NamedTuple):
    place: int
    lane: int
    way: int  # the index of the way that they face, where that is their own


Test = Callable[..., bool]  # of one spot for each who is spoken of


class Placings:
    """Words the relations that speak only of where one, two or three rows are."""

    def __init__(self, words: Wording, layout: Layout) -> None:
        self._words, self._grid, self._layout = words, words.grid, layout
        self._along = self._grid.by_name[layout.along]
        self._across = self._grid.by_name[layout.across] if layout.across else None
        is_own = layout.turned_by not in (None, layout.along, layout.across)
        self._facing = self._grid.by_name[layout.turned_by] if is_own and layout.turned_by else None
        self._length = len(self._along.names)
        self._placings, self._wordings = cache(self._all_placings), cache(self._all_wordings)
        self._fitting = cache(self._first_fitting)

    def clause(self, relation: Relation) -> str | None:
        """None where no wording fits."""
        if whole := self._matched(relation):
            return whole
        groups: dict[frozenset[Value], list[Relation]] = {}
        for part in relation.relations if isinstance(relation, And) else ():
            groups.setdefault(frozenset(self._rows(part)), []).append(part)
        clauses = [self._matched(all_of(parts)) for parts in groups.values()] if len(groups) > 1 else [None]
        return joined(list(filter(None, clauses))) if all(clauses) else None

    @cached_property
    def _axes(self) -> list[Category]:
        return [axis for axis in (self._along, self._across, self._facing) if axis]

    def _rows(self, relation: Relation) -> list[Value]:
        return [value for value in mentioned(relation) if all(value.category != axis.name for axis in self._axes)]

    def _matched(self, relation: Relation) -> str | None:
        rows, used = self._rows(relation), set(scales(relation))
        is_of_places = used and used <= {axis.name for axis in self._axes} and not any(map(self._words.is_trait, rows))
        if not is_of_places or not 0 < len(rows) < 4 or len(self._spots) ** len(rows) > _MOST_PLACINGS:
            return None
        stand_ins = dict(zip(rows, _STAND_INS, strict=False))
        general = rewritten(relation, lambda node: with_values(node, lambda value: stand_ins.get(value, value)))
        if (found := self._fitting(general, len(rows))) is None:
            return None
        pattern, order, affirmed = found
        subject, *others = (self._words.subject(rows[at]) for at in order)
        return f"{subject} is {'not ' * (not affirmed)}{pattern.format(*others)}"

    @cached_property
    def _spots(self) -> list[_Spot]:
        sizes = (len(axis.names) if axis else 1 for axis in (self._along, self._across, self._facing))
        return [_Spot(*spot) for spot in product(*map(range, sizes))]

    def _all_placings(self, count: int) -> list[tuple[_Spot, ...]]:
        may_tie = self._layout.form == "ranking"
        placings = product(self._spots, repeat=count)
        return [spots for spots in placings if may_tie or len({spot[:2] for spot in spots}) == count]

    def _first_fitting(self, relation: Relation, count: int) -> tuple[str, tuple[int, ...], bool] | None:
        """A wording, the order in which it takes the stand-ins, and whether it is affirmed."""
        truth = cache(lambda spots: holds(relation, self._grid, self._world(_STAND_INS[:count], spots)))
        for affirmed, (pattern, order, fitting) in product((True, False), self._wordings(count)):
            others = (spots for spots in self._placings(count) if spots not in fitting)
            if all(truth(spots) == affirmed for spots in fitting) and all(truth(one) != affirmed for one in others):
                return pattern, order, affirmed
        return None

    def _world(self, rows: Sequence[Value], spots: Sequence[_Spot]) -> Assignment:
        numbers = range(len(rows)) if self._along.shared else [spot.place for spot in spots]
        traits = {}
        for at, axis in enumerate((self._along, self._across, self._facing)):
            if axis and axis.shared:
                names = {number: axis.names[spot[at]] for number, spot in zip(numbers, spots, strict=True)}
                traits[axis.name] = tuple(names.get(row, "") for row in range(max(numbers) + 1))
        places = {} if self._along.shared else {value: at for at, value in enumerate(self._along.values)}
        return Assignment(places | dict(zip(rows, numbers, strict=True)), traits)

    def _all_wordings(self, count: int) -> list[tuple[str, tuple[int, ...], set[tuple[_Spot, ...]]]]:
        """Each wording, in each order, with the placings that it fits."""
        orders = [(first, *(at for at in range(count) if at != first)) for first in range(count)]
        tests = product(orders, (self._of_one, self._of_two, self._of_three)[count - 1]())
        wordings = (
            (pattern, order, {spots for spots in self._placings(count) if test(*(spots[at] for at in order))})
            for order, (pattern, test) in tests
        )
        return [wording for wording in wordings if wording[2]]

    def _lead(self, first: _Spot, second: _Spot, sign: int = 1) -> int:
        """How far the first is beyond the second; 0 in another lane."""
        lead = sign * (first.place - second.place) * (first.lane == second.lane)
        return lead % self._length if self._layout.is_ring else lead

    def _right(self, spot: _Spot) -> int:
        turned_by, layout = self._layout.turned_by, self._layout
        index = spot.place if turned_by == layout.along else spot.lane if turned_by == layout.across else spot.way
        return -layout.right if turned_by and index % 2 else layout.right

    def _of_one(self) -> Iterator[tuple[str, Test]]:
        if self._layout.form == "square" and self._length > 4:
            yield "at a corner", lambda a: a.place % 2 == 0
        if self._layout.form == "oblong":
            yield "at an end", lambda a: a.place % (self._length // 2) == 0

    def _of_two(self) -> Iterator[tuple[str, Test]]:
        if self._layout.form == "ranking":
            yield "tied with {}", lambda a, b: a.place == b.place
            return
        length, is_ring = self._length, self._layout.is_ring
        yield "next to {}", self._apart(1)
        if self._layout.form == "oblong":
            yield "opposite {}", lambda a, b: a.place + b.place == length or {a.place, b.place} == {0, length // 2}
        elif is_ring and length % 2 == 0:
            yield "opposite {}", self._apart(length // 2)
        for steps in range(1, length // 2 + 1 if is_ring else length):
            how_far = ordinal(str(steps)) if steps > 1 else "immediately"
            for side, hand in ("left", -1), ("right", 1):
                yield f"{how_far} to the {side} of {{}}", self._to_hand(hand, range(steps, steps + 1))
            yield f"{cardinal(steps)} places from {{}}", self._apart(steps)
            onward = f"{cardinal(steps)} place{'s' * (steps > 1)} {'clockwise from' if is_ring else 'east of'} {{}}"
            yield onward, lambda a, b, steps=steps: self._lead(a, b) == steps
        for side, hand in ("left", -1), ("right", 1):
            anywhere = range(1, length // 2 + 1 if is_ring else length)
            yield f"somewhere to the {side} of {{}}", self._to_hand(hand, anywhere)
        if self._across:
            yield from self._across_lanes(self._words.noun(self._across.name), self._across.names[0])

    def _apart(self, steps: int) -> Test:
        return lambda a, b: steps in (self._lead(a, b), self._lead(b, a))

    def _to_hand(self, hand: int, steps: range) -> Test:
        return lambda a, b: self._lead(a, b, hand * self._right(b)) in steps

    def _across_lanes(self, noun: str, first: str) -> Iterator[tuple[str, Test]]:
        on = "in" if noun in ("row", "line") else "on"
        yield f"{on} the same {noun} as {{}}", lambda a, b: a.lane == b.lane
        if self._layout.turned_by == self._layout.across:
            yield "opposite {}", lambda a, b: a.place == b.place
            yield "further east than {}", lambda a, b: a.place > b.place
        else:
            for word, sign in zip(
                ("behind", "in front of") if first == "back" else ("above", "below"), (1, -1), strict=True
            ):
                yield f"directly {word} {{}}", lambda a, b, s=sign: a.place == b.place and b.lane - a.lane == s
                yield f"{on} a {noun} {word} {{}}", lambda a, b, s=sign: (b.lane - a.lane) * s > 0
            yield "further left than {}", lambda a, b: a.place < b.place
            yield "further right than {}", lambda a, b: a.place > b.place
        last = self._length - 1
        for how, steps in (", one place along", {1}), (", from corner to corner", {last}), ("", {1, last}):
            diagonal = f"diagonally across from {{}}{how if last > 1 else ''}"
            yield diagonal, lambda a, b, steps=steps: abs(a.lane - b.lane) == 1 and abs(a.place - b.place) in steps

    def _of_three(self) -> Iterator[tuple[str, Test]]:
        beside = self._apart(1)
        yield "directly between {} and {}", lambda a, b, c: beside(a, b) and beside(a, c)
        if not self._layout.is_ring:
            yield "somewhere between {} and {}", lambda a, b, c: self._lead(a, b) * self._lead(c, a) > 0
