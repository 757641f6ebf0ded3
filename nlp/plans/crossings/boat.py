"""What the boat holds, and who can row it."""

from dataclasses import replace

from nlp.lexicon import entry, vocabulary
from nlp.plans.account import Account, listed
from nlp.plans.crossings.cast import Cast
from nlp.plans.crossings.facts import Excess, Fewest, Load, Rowing, Whos
from nlp.plans.crossings.mentions import Who, is_person
from nlp.plans.crossings.phrases import CARGO
from nlp.plans.facts import Found, Parsed
from solver.plans.crossing import Group, Seats

_Seating = tuple[Seats, ...]
_CARRIED = vocabulary("animal food plant thing device")


class Boat:
    def __init__(self, account: Account, cast: Cast) -> None:
        self._account, self._cast = account, cast
        self._everybody = cast.members(cast.parties)
        self._keeper = cast.members(cast.keepers[:1])
        self._names = cast.names()
        self._keeper_aboard = False  # every load names the keeper
        self.loads = self._loads()
        self.fewest = self._fewest()

    def _listed(self, group: Group) -> str:
        return listed([self._names[index] for index in sorted(group)])

    def _loads(self) -> tuple[_Seating, ...]:
        told: list[tuple[tuple[_Seating, ...], Parsed, Found]] = []
        for parsed in self._account.sentences:
            for found in parsed.found:
                if isinstance(load := found.fact, Load):
                    ways = [self._seating(way, load, parsed, found) for way in load.ways]
                    if not all(ways):
                        parsed.refuse_fact(found, "it is not clear who is counted")
                        continue
                    kept = tuple(way for way in dict.fromkeys(ways) if not any(_within(way, w) and w != way for w in ways))
                    told.append((kept, parsed, found))
                    parsed.means("a trip takes at most " + ", or ".join(map(self._seating_in_words, kept)))
        if not told:
            return ()
        tightest = told[0][0]
        for ways, parsed, found in told[1:]:
            if all(any(_within(way, other) for other in tightest) for way in ways):
                if _room(ways) < _room(tightest):
                    parsed.refuse_fact(found, "another sentence gives the boat more room")
                tightest = ways
            elif _room(ways) != _room(tightest) or not all(any(_within(w, other) for other in ways) for w in tightest):
                parsed.refuse_fact(found, "another sentence says otherwise of the boat")
        return tightest

    def _seating_in_words(self, seating: _Seating) -> str:
        return " with ".join(
            str(most) if group == self._everybody else self._listed(group) if len(group) == most else f"{most} of {self._listed(group)}"
            for group, most in seating
        )

    def _seating(self, way: Whos, load: Load, parsed: Parsed, found: Found) -> _Seating:
        """Empty if it cannot be made out."""
        if len(load.ways) == 1 or all(len(other) == 1 and other[0].noun == way[0].noun for other in load.ways):
            way = tuple(map(self._generalised, way))
        particular = [who for who in way if not who.general]
        seats = [Seats(self._cast.group(who), who.count or 1) for who in particular]
        taken = frozenset[int]().union(*(group for group, _ in seats))
        general = [who for who in way if who.general]
        if len(general) > 1 or not all(group for group, _ in seats) or sum(len(group) for group, _ in seats) > len(taken):
            return self._rower_and_others(way) if len(way) == 2 and len(general) == 2 else ()
        rest = [Seats(self._everybody - taken, who.count or 1) for who in general]
        if self._keeper and not self._keeper & taken and load.extra != "including":
            besides = self._is_besides_keeper(way, parsed, found)
            if besides is None:
                return ()
            if besides:
                seats.insert(0, Seats(self._keeper, 1))
                rest = [Seats(group - self._keeper, most) for group, most in rest]
        elif load.extra == "including" and particular and len(way) == 1:
            return (Seats(self._everybody, seats[0].most),)
        elif len(way) == len(load.ways) == 1 and particular and way[0].noun == "man":
            return (Seats(self._everybody, seats[0].most),)
        self._keeper_aboard |= any(group == self._keeper for group, _ in seats)
        seating = (*seats, *rest)
        return seating if len(load.ways) > 1 or frozenset[int]().union(*(g for g, _ in seating)) == self._everybody else ()

    def _generalised(self, who: Who) -> Who:
        """So many of a kind that fits nobody in particular, as in "two men" of four soldiers, are any that many."""
        if who.specific and who.count and not self._cast.matching(who):
            return replace(who, noun="person" if is_person(who.noun) or not self._keeper else "item")
        return who

    def _rower_and_others(self, way: Whos) -> _Seating:
        """As in "the rower and one passenger"."""
        return (Seats(self._everybody, sum(who.count or 1 for who in way)),)

    def _is_besides_keeper(self, way: Whos, parsed: Parsed, found: Found) -> bool | None:
        """Whether the keeper rides on top of this count; None if the wording leaves it open."""
        who, before = way[0], parsed.steps[: found.end]
        if any(step.is_any("besides") or step.key == "with" for step in parsed.steps[max(0, found.start - 4) : found.end + 5]) and parsed.has("besides with present"):
            if any(self._is_keeper(step.senses.get("Who")) or step.text.lower() in ("with him", "with her") for step in parsed.steps):
                return True
        if (who.count or 1) == 1 and len(way) == 1 or who.other or who.noun == "passenger" or not who.general:
            return not who.specific or not self._keeper & self._cast.group(who)
        subjects = [s for s in before if s.is_any("vessel bridge") or s.key == "it" or self._is_keeper(s.senses.get("Who"))]
        if subjects and self._is_keeper(subjects[-1].senses.get("Who")) and any("carry" in step for step in before):
            return True
        return None if who.noun in CARGO or who.part else False

    def _is_keeper(self, who: object) -> bool:
        return isinstance(who, Who) and not who.general and self._cast.group(who) == self._keeper

    def _fewest(self) -> int:
        fewest = 1
        for parsed in self._account.sentences:
            for found in parsed.found:
                if isinstance(fact := found.fact, Fewest) and fact.who.general:
                    if (count := fact.who.count or 1) > 1 and not parsed.has("vessel inboat bridge cross row"):
                        parsed.refuse_fact(found, "it does not say where they must be")
                    fewest = max(fewest, count)
                    parsed.means(f"a trip takes at least {count}")
        return fewest

    def rowers(self, on_foot: bool) -> Group:
        told: dict[str, set[int]] = {"only": set(), "can": set(), "cannot": set()}
        able: list[tuple[Parsed, Found]] = []
        for parsed in self._account.sentences:
            for found in parsed.found:
                fact = found.fact
                if isinstance(fact, Fewest) and not fact.who.general:
                    if fact.who.count != 1 or not parsed.has("vessel inboat row"):
                        parsed.refuse_fact(found, "only one rower can be asked for")
                    fact = Rowing((Who(fact.who.noun, fact.who.label, plural=True),), "only")
                if isinstance(fact, Rowing) and (group := self._rowing_group(fact, parsed, found)):
                    told[fact.ability] |= group
                    able += [(parsed, found)] * (fact.ability == "can")
                    parsed.means(f"{'only ' * (fact.ability == 'only')}{self._listed(group)} can{'not' * (fact.ability == 'cannot')} row")
        if told["only"]:
            return frozenset((told["only"] | told["can"]) - told["cannot"])
        usual = self._usual_rowers(on_foot)
        if able and usual - told["can"] - told["cannot"] and not {"also", "too", "well"} & set(able[0][0].sentence.keys):
            able[0][0].refuse_fact(able[0][1], "it does not say whether the others can")
        rowers = (usual | told["can"]) - told["cannot"]
        if not on_foot and not told["can"] and not (self._keeper_aboard and rowers == self._keeper):
            everybody = rowers == self._everybody
            self._account.assume("Everybody can row." if everybody else f"Only {self._listed(rowers)} can row.")
        return rowers

    def _rowing_group(self, fact: Rowing, parsed: Parsed, found: Found) -> Group:
        members: set[int] = set()
        for who in fact.whos:
            group = sorted(self._cast.group(who))
            if who.general and who.noun not in CARGO and not self._cast.matching(who) and not (who.part and fact.ability != "can"):
                if fact.ability == "cannot" and who.kind != "it":
                    group = sorted(self._everybody - self._keeper) if self._keeper else []
                elif who.count in (None, 1, len(self._everybody)) and not (who.count == 1 and parsed.has("only")):
                    if fact.ability != "can" or self._keeper:
                        parsed.means("somebody must row")
                        continue
            one_of_them = who.specific and who.definite and not who.plural and not who.whole
            count = who.count if who.count and not who.whole else 1 if one_of_them else len(group)
            if not group or count > len(group) or (who.general and count < len(group) and len(self._cast.parties) > 1):
                parsed.refuse_fact(found, f'it is not clear whom "{who.label or who.count}" means')
            members.update(group[-count:] if fact.ability == "cannot" else group[:count])
        return frozenset(members)

    def _usual_rowers(self, on_foot: bool) -> Group:
        if self._keeper_aboard:
            return self._keeper
        people = self._cast.members([party for party in self._cast.parties if party.is_person])
        rivals = any(isinstance(fact, Excess) for parsed in self._account.sentences for fact in parsed.facts)
        if self._keeper:
            return people
        peers = [p for p in self._cast.parties if (p.count or 0) > 1 and not entry(p.who.noun).classes & _CARRIED]
        return self._everybody if not people or rivals or on_foot else people | self._cast.members(peers)


def _room(ways: tuple[_Seating, ...]) -> int:
    return max(sum(most for _, most in way) for way in ways)


def _within(seating: _Seating, other: _Seating) -> bool:
    """Whether every load that fits the one seating fits the other."""
    if not all(any(group <= wider for wider, _ in other) for group, _ in seating):
        return False
    return all(sum(most for group, most in seating if group <= wider) <= room for wider, room in other)
