"""What the boat holds."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from cluework.nlp.plans.account import Account, listed
from cluework.nlp.plans.crossings.cast import Cast
from cluework.nlp.plans.crossings.facts import Fewest, Load
from cluework.nlp.plans.crossings.steps import who_of
from cluework.nlp.plans.crossings.who import CARGO, Who, Whos, is_person
from cluework.nlp.plans.facts import Found, Parsed
from cluework.nlp.plans.steps import Step
from cluework.solver.plans.crossing import Seats

_Seating: TypeAlias = tuple[Seats, ...]


class Boat:
    def __init__(self, account: Account, cast: Cast) -> None:
        self._account, self._cast = account, cast
        self._everybody, self._keeper = cast.members(cast.parties), cast.members(cast.keepers[:1])
        self._names = cast.names()
        self.loads: tuple[_Seating, ...] = ()
        self.fewest = 1
        for parsed, found in account.facts():
            if isinstance(found.fact, Load):
                self._take_load(found.fact, parsed, found)
            elif isinstance(found.fact, Fewest) and found.fact.who.general:
                self._take_fewest(found.fact.who.count or 1, parsed, found)

    @property
    def needs_keeper(self) -> bool:
        """Whether the keeper has a seat of his own, and so is the one who rows."""
        return any(group == self._keeper for seating in self.loads for group, _ in seating)

    def _take_fewest(self, count: int, parsed: Parsed, found: Found) -> None:
        if count > 1 and not parsed.has("vessel inboat bridge cross row"):
            parsed.refuse_fact(found, "it does not say where they must be")
        self.fewest = max(self.fewest, count)
        parsed.means(f"a trip takes at least {count}")

    def _take_load(self, load: Load, parsed: Parsed, found: Found) -> None:
        seatings = [self._seating(way, load, parsed, found) for way in load.ways]
        if not all(seatings):
            parsed.refuse_fact(found, "it is not clear who is counted")
            return
        distinct = dict.fromkeys(seatings)
        ways = tuple(way for way in distinct if not _covered([way], [other for other in distinct if other != way]))
        parsed.means("a trip takes at most " + ", or ".join(" with ".join(map(self._in_words, way)) for way in ways))
        if not self.loads or (_room(ways) == _room(self.loads) and _covered(ways, self.loads)):
            self.loads = ways
        elif _room(ways) != _room(self.loads) or not _covered(self.loads, ways):
            parsed.refuse_fact(found, "another sentence says otherwise of the boat")

    def _in_words(self, seats: Seats) -> str:
        if seats.group == self._everybody:
            return str(seats.most)
        names = listed([self._names[index] for index in sorted(seats.group)])
        return names if len(seats.group) == seats.most else f"{seats.most} of {names}"

    def _seating(self, way: Whos, load: Load, parsed: Parsed, found: Found) -> _Seating:
        """Empty if it cannot be made out."""
        one_kind = all(len(other) == 1 and other[0].noun == way[0].noun for other in load.ways)
        if len(load.ways) == 1 or one_kind:
            way = tuple(map(self._generalised, way))
        general = [who for who in way if who.general]
        anybody = one_kind and (load.including or way[0].noun == "man")
        if anybody or (
            len(general) == len(way) == 2 and any(who.noun in ("rower", "passenger") for who in way)
        ):  # "the rower and one passenger"
            return (Seats(self._everybody, sum(who.count or 1 for who in way)),)
        seats = [Seats(self._cast.group(who), who.count or 1) for who in way if not who.general]
        taken = [index for group, _ in seats for index in group]
        if len(general) > 1 or not all(group for group, _ in seats) or len(taken) > len(set(taken)):
            return ()
        if self._keeper and self._keeper.isdisjoint(taken) and not load.including:
            if (besides := self._is_besides_keeper(way, parsed, found)) is None:
                return ()
            if besides:
                seats.insert(0, Seats(self._keeper, 1))
                taken += self._keeper
        seats += [Seats(self._everybody.difference(taken), who.count or 1) for who in general]
        return tuple(seats) if general or len(load.ways) > 1 or set(taken) == self._everybody else ()

    def _generalised(self, who: Who) -> Who:
        """So many of a kind that fits nobody in particular, as in "two men" of four soldiers, are any that many."""
        if who.specific and who.count and not self._cast.matching(who):
            return replace(who, noun="person" if is_person(who.noun) or not self._keeper else "item")
        return who

    def _is_besides_keeper(self, way: Whos, parsed: Parsed, found: Found) -> bool | None:
        """Whether the keeper rides on top of this count; None if the wording leaves it open."""
        who, before = way[0], parsed.steps[: found.end]
        near = parsed.steps[max(0, found.start - 4) : found.end + 5]
        if any(step.text.lower() in ("with him", "with her") for step in near):
            return True
        if any(step.is_any("besides with") for step in near) and any(map(self._is_keeper, near)):
            return True
        if ((who.count or 1) == 1 and len(way) == 1) or who.other or who.noun == "passenger" or not who.general:
            return True
        subjects = [
            step for step in before if step.is_any("vessel bridge") or step.key == "it" or self._is_keeper(step)
        ]
        if subjects and self._is_keeper(subjects[-1]) and any("carry" in step for step in before):
            return True
        return None if who.noun in CARGO or who.part else False

    def _is_keeper(self, step: Step) -> bool:
        who = who_of(step)
        return who is not None and not who.general and self._cast.group(who) == self._keeper


def _room(ways: Sequence[_Seating]) -> int:
    return max((sum(most for _, most in way) for way in ways), default=0)


def _covered(ways: Sequence[_Seating], others: Sequence[_Seating]) -> bool:
    """Whether every load that fits one of the ways fits one of the others."""

    def within(seating: _Seating, other: _Seating) -> bool:
        placed = all(any(group <= wider for wider, _ in other) for group, _ in seating)
        return placed and all(sum(n for group, n in seating if group <= wider) <= room for wider, room in other)

    return all(any(within(way, other) for other in others) for way in ways)
