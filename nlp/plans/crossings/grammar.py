"""The grammar of crossings: lists of travellers, what the boat holds, times and weights, and who can row."""

from dataclasses import replace
from typing import TypeAlias

from cluework.nlp.parsing.chart import Grammar, Rules
from cluework.nlp.plans.crossings.danger_grammar import DANGERS
from cluework.nlp.plans.crossings.facts import NO_TRICKS, PACE, Fewest, Limit, Load, Measured, Named, Remark, Rowing
from cluework.nlp.plans.crossings.figures import Measure
from cluework.nlp.plans.crossings.who import Who, Whos
from cluework.nlp.plans.facts import RUN

_Ways: TypeAlias = tuple[Whos, ...]
_Measures: TypeAlias = tuple[Measure, ...]

_LISTS = Rules()


@_LISTS.add("Series", "Who", "Who comma Series")
def series(first: Who, rest: Whos = ()) -> Whos | None:
    return None if rest and first.pronoun and rest[0].definite else (first, *rest)


@_LISTS.add("Group", "Who")
def somebody(who: Who) -> Whos | None:
    return None if who.pronoun else (who,)


@_LISTS.add("Group", "Who", cost=0.6)
def pronoun(who: Who) -> Whos:
    return (who,)


@_LISTS.add("Group", "Series and|or|besides Who", cost=0.05)
@_LISTS.add("Group", "Group and|or Who", "Series comma Who", cost=0.5)
@_LISTS.add("Group", "Series comma and|or Who", cost=0.6)
def group(some: Whos, last: Who) -> Whos | None:
    return None if last.kind in ("they", "it") or (last.specific and last in some) else (*some, last)


@_LISTS.add("Fact", "Group", cost=2)
def named(whos: Whos) -> Named:
    return Named(whos)


_LOADS = Rules()


@_LOADS.add("Portion", "Who")
def portion(who: Who) -> Who | None:
    """So many of a kind, or one particular traveller; not "the three monks"."""
    if who.kind == "unnamed":
        return replace(who, kind="noun", count=1) if who.other else None
    counted = (who.count is not None and not who.whole and (who.specific or not who.definite)) or who.article
    return who if counted or who.kind == "self" or (who.specific and not who.plural and not who.whole) else None


@_LOADS.add("Bounded", "most|only Portion", "Portion orless", "most Portion orless")
@_LOADS.add("Portion", "most|only Portion", "Portion orless")
def at_most(who: Who) -> Who | None:
    return who if who.count or who.article else None


@_LOADS.add("Portion", "Series comma? or Who", cost=0.3)
def one_or_another(some: Whos, last: Who) -> Who | None:
    return Who("item", "", count=1) if all(who.specific and who.definite for who in (*some, last)) else None


@_LOADS.add("Party", "Portion", "Portion comma? and|besides|with Party")
def party(first: Who, rest: Whos = ()) -> Whos | None:
    return (first, *rest) if len(rest) < 3 else None


@_LOADS.add("Cargo", "Party", "Party comma? or Cargo")
@_LOADS.add("Cargo", "Party comma Cargo", cost=1.2)
def cargo(first: Whos, rest: _Ways = ()) -> _Ways | None:
    if rest and len(first) == 1 and first[0].elided:  # "one or two children"
        first = (replace(rest[0][0], count=first[0].count),)
    elif rest and len(first) == 2 and len(rest[0]) == 1 and first[1].elided:  # "himself and one or two things"
        return (first[0], rest[0][0]), *rest[1:]
    if rest and not all(any(who.count or who.article for who in way) for way in (first, *rest)):
        return None
    return (first, *rest) if len(rest) < 6 else None


@_LOADS.add("Cargo", "Both comma? or Cargo")
def both_or_others(both: Who, rest: _Ways) -> _Ways | None:
    """Only beside another load does "both boys" count them: "both monks and trolls" does not."""
    return cargo((both,), rest)


@_LOADS.add("Cargo", "Party comma? or Both")
def others_or_both(first: Whos, both: Who) -> _Ways | None:
    return cargo(first, ((both,),))


@_LOADS.add("Load", "Cargo")
def load(ways: _Ways) -> Load | None:
    return Load(ways) if any(who.count or who.article for way in ways for who in way) else None


@_LOADS.add("Load", "Cargo atatime? comma|bracket? including Who", "Cargo comma|bracket Who including")
def including(ways: _Ways, _who: Who) -> Load:
    return Load(ways, including=True)


@_LOADS.add("Fact", "vessel? hold Load atatime?", "vessel carry Load atatime?", "not hold|carry above Load atatime?")
@_LOADS.add("Fact", "not above Load", "if above Load break?", "break if? above Load", "above Load break", cost=0.2)
@_LOADS.add("Fact", "hold not above Load", "not vessel hold|carry above Load")
def holds(held: Load) -> Load:
    return held


@_LOADS.add("Fact", "may|only carry Load atatime?", "carry only Load atatime?", "Load atatime", cost=0.2)
@_LOADS.add(
    "Fact", "vessel|inboat for Load", "may cross with Load", "Load may hold|inboat", "Load may cross together", cost=0.4
)
def can_take(held: Load) -> Load | None:
    """Without a word of capacity, "can take a fox and a hen" only brings them in."""
    ways = held.ways
    return held if len(ways) > 1 or any(who.general and (who.count or who.article) for who in ways[0]) else None


@_LOADS.add("Fact", "carry Load", cost=0.6)
def takes_him_and_one(held: Load) -> Load | None:
    first = held.ways[0]
    return can_take(held) if len(first) == 2 and any(not who.count and not who.article for who in first) else None


@_LOADS.add(
    "Fact", "Bounded may? cross|inboat|hold|atatime|together|bridge|carry", "carry|vessel|bridge Bounded", cost=0.3
)
def so_many_at_most(who: Who) -> Load:
    return Load(((who,),))


@_LOADS.add("Fact", "Who vessel", cost=0.5)
def two_man_boat(who: Who) -> Load | None:
    sized = (who.count or 0) > 1 and not who.plural and who.noun in ("person", "man", "seat", "seater", "passenger")
    return Load(((Who("", "", count=who.count),),), including=True) if sized else None


@_LOADS.add("Fact", "Who", cost=1)
def seats(who: Who) -> Load | None:
    return Load(((who,),), including=True) if who.noun in ("seat", "seater") and (who.count or 0) > 1 else None


@_LOADS.add("Fact", "alone or pairs", "pairs or alone", "most pairs")
def alone_or_in_pairs() -> Load:
    return Load(((Who("", "", count=2),),))


@_LOADS.add("Fact", "least Who", "least Who row|inboat|cross")
def at_least(who: Who) -> Fewest | None:
    return Fewest(who) if who.count else None


_MEASURES = Rules()


@_MEASURES.add("Measures", "exactly? Measure", "Measure|Number comma|and Measures", "Measure|Number comma and Measures")
def measures(first: Measure, rest: _Measures = ()) -> _Measures | None:
    if rest and not first.dimension:
        first = replace(rest[0], number=first.number)
    return None if rest and rest[0].dimension != first.dimension else (first, *rest)


@_MEASURES.add("Fact", "Group comma? each? Measures respectively|each?")
def take_so_long(whos: Whos, taken: _Measures) -> Measured | None:
    if len(whos) == len(taken) + 1 and whos[0].count == len(taken):
        whos = whos[1:]
    if any(not who.noun and who.count and who.general for who in whos[1:]) or (
        len(whos) > 1 and not whos[0].noun and whos[0].count and not whos[0].definite
    ):
        return None
    several = len(whos) == 1 and (whos[0].plural or whos[0].general or (whos[0].count or 0) > 1)
    return Measured(whos, taken) if len(taken) in (1, len(whos)) or several else None


@_MEASURES.add("Fact", "Who comma Who comma Measure|Number", cost=0.1)
def in_apposition(who: Who, again: Who, taken: Measure) -> Measured | None:
    return Measured((who,), (taken,)) if "name" in (who.kind, again.kind) or again.kind == "unnamed" else None


@_MEASURES.add("Fact", "Who faster|slower and Measure|Number")
def is_the_quickest(who: Who, taken: Measure) -> Measured | None:
    return Measured((who,), (taken,)) if who.specific else None


@_MEASURES.add("Fact", "Measure for Group", cost=0.1)
def so_long_for(taken: Measure, whos: Whos) -> Measured:
    return Measured(whos, (taken,))


@_MEASURES.add("Fact", "Number? Measure Who", cost=0.8)
def so_heavy_a_one(count: Measure | None, weight: Measure, who: Who) -> Measured | None:
    bare = who.specific and not who.definite and not who.article and who.count is None
    return Measured((replace(who, count=int(count.number) if count else None),), (weight,)) if bare else None


@_MEASURES.add("Fact", "Who Number", cost=1.5)
def unit_left_out(who: Who, number: Measure) -> Measured | None:
    return Measured((who,), (number,)) if who.kind in ("name", "unnamed") or (who.specific and who.definite) else None


@_MEASURES.add("Fact", "Measures respectively?", cost=2.5)
def nobody_s(taken: _Measures) -> Measured:
    return Measured((), taken)


@_MEASURES.add("Fact", "most Measure orless?", "Measure orless", "not above Measure", "not hold|carry above Measure")
@_MEASURES.add(
    "Fact", "if above Measure break?", "break if? above Measure", "above Measure break", "not slower Measure"
)
def limit(measure: Measure) -> Limit:
    return Limit(measure)


@_MEASURES.add("Fact", "below Measure")
def strict_limit(measure: Measure) -> Limit:
    return Limit(measure, strict=True)


@_MEASURES.add("Fact", "vessel hold|carry Measure", "hold Measure", "vessel Measure hold")
def weight_limit(measure: Measure) -> Limit | None:
    return Limit(measure) if measure.dimension == "weight" else None


@_MEASURES.add("Fact", "slower", "faster comma? slower", "slower comma? faster", "not faster slower", cost=0.5)
def slower_pace() -> Remark:
    return PACE


@_MEASURES.add("Fact", "if|when Who cross|inboat|bridge|together together|atatime?")
def when_two_cross(who: Who) -> Remark | None:
    return Remark() if who.general and who.count in (None, 2) else None


@_MEASURES.add("Fact", "when above Who cross")
def when_several_cross(who: Who) -> Remark | None:
    return Remark() if who.count == 1 else None


_ROWING = Rules()


@_ROWING.add("Rowers", "Group", "Group comma? but|and only Group")
def rowers(some: Whos, more: Whos = ()) -> Whos:
    return (*some, *more)


@_ROWING.add(
    "Fact", "only Rowers may? row", "Rowers only|alone may? row", "Rowers may only row", "Rowers only which may row"
)
@_ROWING.add("Fact", "only|must row by Group", "row only by Group", "vessel must Group row", cost=0.1)
@_ROWING.add("Fact", "vessel not cross|row without|unless Group inboat|row?", "Group must present atatime", cost=0.1)
def only_they_row(whos: Whos) -> Rowing:
    return Rowing(whos, "only")


@_ROWING.add("Fact", "Who must row|inboat", cost=1.5)
def must_row(who: Who) -> Rowing | None:
    return None if (who.count or 1) > 1 or who.kind == "it" else Rowing((who,), "only")


@_ROWING.add("Fact", "Group comma? but|and only Group may row")
def they_and_only_they_row(some: Whos, more: Whos) -> Rowing:
    return Rowing((*some, *more), "only")


@_ROWING.add("Fact", "Group comma? which? may row", "Group may row and Group may", "may row by Group", cost=0.2)
def can_row(whos: Whos, more: Whos = ()) -> Rowing:
    return Rowing((*whos, *more), "can")


@_ROWING.add("Fact", "Group comma? which? not may? row", "not Group may row", cost=0.1)
def cannot_row(whos: Whos) -> Rowing:
    return Rowing(whos, "cannot")


@_ROWING.add("Fact", "not empty", "empty not", "not empty empty", "vessel not row|cross empty|alone")
def never_empty() -> Remark:
    return Remark("somebody goes on every trip")


@_ROWING.add("Fact", "not cross? bridge? without|unless torch", "without torch comma? not", "not without torch")
@_ROWING.add("Fact", "nobody may? cross without|unless torch", "not cross without|unless Who torch?", cost=0.3)
@_ROWING.add("Fact", "torch comma? without which Who? nobody|not|toodark may? cross", "toodark cross without Who")
@_ROWING.add("Fact", "without Who? torch comma? nobody|not|toodark may? cross", "toodark cross without torch")
def never_without_the_torch(who: Who | None = None) -> Remark | None:
    return Remark("the light goes on every trip") if who is None or who.kind == "it" or not who.noun else None


@_ROWING.add("Fact", "not Who? trick", "trick not", cost=0.1)
def no_tricks(_who: Who | None = None) -> Remark:
    return NO_TRICKS


GRAMMAR = Grammar(RUN, _LISTS, _LOADS, _MEASURES, _ROWING, DANGERS)
