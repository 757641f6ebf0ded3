"""What the boat holds: "two people", "himself and one item", "one adult or two children", "at least one"."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from cluework.nlp.plans.chunks import Chunk, having
from cluework.nlp.plans.construction import Construction, Words
from cluework.nlp.plans.crossings.cast import Cast
from cluework.nlp.plans.crossings.mention import CARGO, Mention, Mentions, is_person, mention_of
from cluework.nlp.plans.discourse import Discourse
from cluework.nlp.plans.sentences import Found, Remark
from cluework.solver.plans.crossing import Seats

_Ways: TypeAlias = tuple[Mentions, ...]
_Seating: TypeAlias = tuple[Seats, ...]

_WORDS: Words = {
    "hold": "hold|fit|seat|accommodate|support|bear|capacity|withstand|contain|handle|sustain, room|space|place for?,"
    " big|large|strong|wide|sturdy enough, build|design|make|rate for, weight|load limit",
    "carry": "carry|take|bring|transport|ferry|move|manage|row|shuttle|haul|allow|admit",
    "atatime": "at a|one|any time, at any one|given time|moment, at once, at the same time, simultaneously, at a go,"
    " per|each|every|any single|one? trip|crossing|journey|voyage|load, in one go|trip, each time, in a"
    "|one single? trip|crossing",
    "seated": "count as a passenger|person, take up a seat|place|space",
    "pairs!": "in =pairs|=twos",
    "besides": "besides|beside|plus|excluding, in addition to, apart|aside from, other than, along|together with,"
    " not count, not include",
    "including": "including|counting|included|inclusive, one of whom|which|them must? be",
    "break": "collapse|sink|break|capsize|snap|overload, give way, tip over",
}
rules = Construction(_WORDS)


@dataclass(frozen=True)
class Load:
    ways: _Ways  # each is one way to fill the boat
    including: bool = False  # the one who rows is counted
    may_mix: bool = False  # the wording leaves open whether the ways can be combined


@dataclass(frozen=True)
class Fewest:
    count: int


@rules.add("Portion", "Who")
def portion(who: Mention) -> Mention | None:
    """So many of a kind, or one particular traveller; not "the three monks"."""
    if who.kind == "unnamed":
        return replace(who, kind="noun", count=1) if who.other else None
    counted = (who.count is not None and not who.whole and (who.specific or not who.definite)) or who.article
    return who if counted or who.kind == "self" or (who.specific and not who.plural and not who.whole) else None


@rules.add("Bounded", "most|only Portion", "Portion orless", "most Portion orless")
@rules.add("Portion", "most|only Portion", "Portion orless")
def at_most(who: Mention) -> Mention | None:
    return who if who.count or who.article else None


@rules.add("Portion", "Series comma? or Who", cost=0.3)
def one_or_another(some: Mentions, last: Mention) -> Mention | None:
    return Mention("item", "", count=1) if all(who.specific and who.definite for who in (*some, last)) else None


@rules.add("Party", "Portion", "Portion comma? and|besides|with Party")
def party(first: Mention, rest: Mentions = ()) -> Mentions | None:
    are_alike = bool(rest) and all(who.general and who.noun not in CARGO | {"rower"} for who in (first, rest[0]))
    return (first, *rest) if len(rest) < 3 and not are_alike else None


@rules.add("Cargo", "Party", "Party comma? or Cargo")
@rules.add("Cargo", "Party comma Cargo", cost=1.2)
def cargo(first: Mentions, rest: _Ways = ()) -> _Ways | None:
    if rest and len(first) == 1 and first[0].elided:  # "one or two children"
        first = (replace(rest[0][0], count=first[0].count),)
    if rest and not all(any(who.count or who.article for who in way) for way in (first, *rest)):
        return None
    return (first, *rest) if len(rest) < 6 else None


# Only beside another load does "both boys" count them: "both monks and trolls" does not.
rules.define("Cargo", lambda both, rest: cargo((both,), rest), "Both comma? or Cargo")
rules.define("Cargo", lambda first, both: cargo(first, ((both,),)), "Party comma? or Both")


@rules.add("Load", "Cargo")
def load(ways: _Ways) -> Load | None:
    return Load(ways) if any(who.count or who.article for way in ways for who in way) else None


@rules.add("Load", "Cargo atatime? comma|bracket? including Who", "Cargo comma|bracket Who including")
def including(ways: _Ways, _who: Mention) -> Load:
    return Load(ways, including=True)


rules.inherit("Fact", "vessel? hold Load atatime?", "vessel carry Load atatime?", "not hold|carry above Load atatime?")
rules.inherit("Fact", "hold not above Load", "not vessel hold|carry above Load")
rules.inherit("Fact", "not above Load", "if above Load break?", "break if? above Load", "above Load break", cost=0.2)
rules.constant("Fact", Remark("everybody aboard is counted"), "Group seated")
rules.constant("Fact", Load(((Mention("", "", count=2),),)), "alone or pairs", "pairs or alone", "most pairs")


@rules.add("Fact", "may|only carry Load atatime?", "carry only Load atatime?", "Load atatime", cost=0.2)
@rules.add("Fact", "vessel|inboat for Load", "may cross with Load", "Load may hold|inboat", cost=0.4)
@rules.add("Fact", "Load may cross together", cost=0.4)
def can_take(held: Load) -> Load | None:
    """Without a word of capacity, "can take a fox and a hen" only brings them in."""
    ways = held.ways
    return held if len(ways) > 1 or any(who.general and (who.count or who.article) for who in ways[0]) else None


@rules.add("Fact", "not hold|carry above Portion comma? or above Portion")
def not_more_of_either(first: Mention, second: Mention) -> Load:
    return Load(((first,), (second,)), may_mix=True)


@rules.add("Fact", "least Who row|inboat|cross?")
def so_many_at_least(who: Mention) -> Fewest | None:
    return Fewest(who.count) if who.count and who.general else None


@rules.add("Fact", "carry Load", cost=0.6)
def takes_him_and_one(held: Load) -> Load | None:
    first = held.ways[0]
    return can_take(held) if len(first) == 2 and any(not who.count and not who.article for who in first) else None


@rules.add("Fact", "Bounded may? cross|inboat|hold|atatime|together|bridge|carry", cost=0.3)
@rules.add("Fact", "carry|vessel|bridge Bounded", cost=0.3)
def so_many_at_most(who: Mention) -> Load:
    return Load(((who,),))


@rules.add("Fact", "Who vessel", cost=0.5)
def two_man_boat(who: Mention) -> Load | None:
    sized = (who.count or 0) > 1 and not who.plural and who.noun in ("person", "man", "seat", "seater", "passenger")
    return Load(((Mention("", "", count=who.count),),), including=True) if sized else None


@rules.add("Fact", "Who", cost=1)
def seats(who: Mention) -> Load | None:
    return Load(((who,),), including=True) if who.noun in ("seat", "seater") and (who.count or 0) > 1 else None


class Boat:
    """`loads` holds the ways to fill it, and `fewest` the least that it takes."""

    def __init__(self, discourse: Discourse, cast: Cast) -> None:
        self._cast, self._keeper = cast, cast.members(cast.keepers[:1])
        self.loads: tuple[_Seating, ...] = ()
        self.fewest = 1
        for load in discourse.find(Load):
            if load.fact.may_mix and not any(parsed.has("with together") for parsed in discourse):
                load.refuse("it does not say whether they may go together")
            self._take(load)
        for found in discourse.find(Fewest):
            if found.fact.count > 1 and not found.parsed.has("vessel inboat bridge cross row"):
                found.refuse("it does not say where they must be")
            self.fewest = max(self.fewest, found.fact.count)
            found.parsed.means(f"a trip takes at least {found.fact.count}")

    @property
    def needs_keeper(self) -> bool:
        """Whether the keeper has a seat of his own, and so is the one who rows."""
        return any(group == self._keeper for seating in self.loads for group, _ in seating)

    def _take(self, found: Found[Load]) -> None:
        must = next((chunk for chunk in found.chunks(before=1) if "must" in chunk or chunk.key == "always"), None)
        if must and not having(found.clause, "most only orless or not above may"):
            found.parsed.refuse_chunk(must)  # It may ask for a full load.
        seatings = [self._seating(way, found) for way in found.fact.ways]
        if not all(seatings):
            found.refuse("it is not clear who is counted")
            return
        distinct = dict.fromkeys(seatings)
        ways = tuple(way for way in distinct if not _covered([way], [other for other in distinct if other != way]))
        most = ", or ".join(" with ".join(map(self._in_words, way)) for way in ways)
        found.parsed.means(f"a trip takes at most {most}")
        if not self.loads or (_room(ways) == _room(self.loads) and _covered(ways, self.loads)):
            self.loads = ways
        elif _room(ways) != _room(self.loads) or not _covered(self.loads, ways):
            found.refuse("another sentence says otherwise of the boat")

    def _in_words(self, seats: Seats) -> str:
        if seats.group == self._cast.everybody:
            return str(seats.most)
        names = self._cast.listed(seats.group)
        return names if len(seats.group) == seats.most else f"{seats.most} of {names}"

    def _seating(self, way: Mentions, found: Found[Load]) -> _Seating:
        """Empty if it cannot be made out."""
        load = found.fact
        one_kind = all(len(other) == 1 and other[0].noun == way[0].noun for other in load.ways)
        if len(load.ways) == 1 or one_kind:
            way = tuple(map(self._generalised, way))
        general = [who for who in way if who.general]
        by_role = len(general) == len(way) == 2 and any(who.noun in ("rower", "passenger") for who in way)
        if by_role or (one_kind and (load.including or way[0].noun == "man")):
            return (Seats(self._cast.everybody, sum(who.count or 1 for who in way)),)
        seats = [Seats(self._cast.group(who), who.count or 1) for who in way if not who.general]
        taken = [index for group, _ in seats for index in group]
        if len(general) > 1 or not all(group for group, _ in seats) or len(taken) > len(set(taken)):
            return ()
        if self._keeper and self._keeper.isdisjoint(taken) and not load.including:
            if (besides := self._is_besides_keeper(way, found)) is None:
                return ()
            if besides:
                seats.insert(0, Seats(self._keeper, 1))
                taken += self._keeper
        seats += [Seats(self._cast.everybody.difference(taken), who.count or 1) for who in general]
        return tuple(seats) if general or len(load.ways) > 1 or set(taken) == self._cast.everybody else ()

    def _generalised(self, who: Mention) -> Mention:
        """So many of a kind that fits nobody in particular, as in "two guys" of four hikers, are any that many."""
        if who.specific and who.count and not self._cast.matching(who):
            return replace(who, noun="person" if is_person(who.noun) or not self._keeper else "item")
        return who

    def _is_besides_keeper(self, way: Mentions, found: Found[Load]) -> bool | None:
        """Whether the keeper rides on top of this count; None if the wording leaves it open."""
        who, before, near = way[0], found.parsed.chunks[: found.end], found.chunks(4, 5)
        is_with_him = any(chunk.text.lower() in ("with him", "with her") for chunk in near)
        if is_with_him or (having(near, "besides with") and any(map(self._is_keeper, near))):
            return True
        if ((who.count or 1) == 1 and len(way) == 1) or who.other or who.noun == "passenger" or not who.general:
            return True
        subjects = [one for one in before if "vessel bridge" in one or one.key == "it" or self._is_keeper(one)]
        if subjects and self._is_keeper(subjects[-1]) and having(before, "carry"):
            return True
        return None if who.noun in CARGO or who.part else False

    def _is_keeper(self, chunk: Chunk) -> bool:
        who = mention_of(chunk)
        return who is not None and not who.general and self._cast.group(who) == self._keeper


def _room(ways: Sequence[_Seating]) -> int:
    return max((sum(most for _, most in way) for way in ways), default=0)


def _covered(ways: Sequence[_Seating], others: Sequence[_Seating]) -> bool:
    """Whether every load that fits one of the ways fits one of the others."""

    def within(seating: _Seating, other: _Seating) -> bool:
        placed = all(any(group <= wider for wider, _ in other) for group, _ in seating)
        return placed and all(sum(n for group, n in seating if group <= wider) <= room for wider, room in other)

    return all(any(within(way, other) for other in others) for way in ways)
