"""The grammar of walks: what each direction does, and what is forbidden."""

from fractions import Fraction
from typing import TypeAlias

from cluework.nlp.parsing.chart import Grammar, Rules
from cluework.nlp.plans.facts import RUN
from cluework.nlp.plans.walks.facts import Deed, Effect, Holding, MostSteps, Remark, Ruling
from cluework.nlp.plans.walks.map_grammar import MAP
from cluework.solver.plans.walk import HEADINGS, Change

_EFFECTS = Rules()


@_EFFECTS.add("Ways", "Dir", "if|Every Dir", "Dir Every")
def way(*named: str) -> frozenset[str]:
    return frozenset(name for name in named if name in HEADINGS)


@_EFFECTS.add("Ways", "Ways bracket? Side|Dir", cost=0.1)
def way_in_other_words(ways: frozenset[str], again: str) -> frozenset[str] | None:
    return ways if ways == {again} else None


@_EFFECTS.add("Ways", "Ways and|or|comma|over Also", "Ways comma and|or Also", cost=0.3)
def several_ways(ways: frozenset[str], another: str) -> frozenset[str] | None:
    return None if another in ways else ways | {another}


@_EFFECTS.add("Ways", "rest")
def other_ways() -> frozenset[str]:
    return frozenset()


@_EFFECTS.add("Change", "gain Sum gain?")
@_EFFECTS.add("Change", "Sum gain", cost=0.3)
def gain(amount: Fraction) -> Change | None:
    return Change(plus=amount) if amount >= 0 else None


@_EFFECTS.add("Change", "lose Sum lose?")
@_EFFECTS.add("Change", "Sum lose", "gain Sum lose", cost=0.25)
def lose(amount: Fraction) -> Change:
    return Change(plus=-abs(amount))


@_EFFECTS.add("Change", "Sign Sum", cost=0.4)
@_EFFECTS.add("Change", "Debit", cost=0.1)
def signed(number: Fraction, amount: Fraction = Fraction(1)) -> Change:
    return Change(plus=number * amount)


@_EFFECTS.add("Change", "multiply Factor times?", "gain factor Factor", "gain? Factor times", "multiply Share")
@_EFFECTS.add("Change", "times Factor", "lose|keep? to Share", "keep Share", cost=0.1)
def multiply(factor: Fraction) -> Change | None:
    return Change(factor) if factor > 0 else None


@_EFFECTS.add("Change", "divide|over Factor", "lose factor Factor")
def divide(divisor: Fraction) -> Change | None:
    return Change(1 / divisor) if divisor > 0 else None


@_EFFECTS.add("Change", "lose Share", "Share lose", "Sign Share", cost=0.2)
def lose_a_share(first: Fraction, share: Fraction | None = None) -> Change | None:
    return multiply(1 - first if share is None else 1 + first * share)


@_EFFECTS.add("Change", "gain Share", cost=0.2)
def gain_a_share(share: Fraction) -> Change:
    return Change(1 + share)


@_EFFECTS.add("Change", "Share", cost=1)
def is_half(share: Fraction) -> Change | None:
    """Only of a half is it the same whether that much is kept or lost."""
    return Change(share) if share == Fraction(1, 2) else None


@_EFFECTS.add("Change", "divide Change", "lose Change")
def cut_in_half(change: Change) -> Change | None:
    return change if change == Change(Fraction(1, 2)) else None


@_EFFECTS.add("Change", "keep same", "keep asbefore")
def no_change() -> Change:
    return Change()


@_EFFECTS.add("Changes", "Change")
@_EFFECTS.add("Changes", "Change comma? and? then Change", "Change and Change", cost=0.8)
def changes(change: Change, following: Change | None = None) -> Change:
    return change.then(following) if following else change


@_EFFECTS.add("Fact", "Ways comma|colon|and? Changes")
@_EFFECTS.add("Fact", "Ways comma|colon? Bare", cost=2.5)
def way_then_change(ways: frozenset[str], change: Change | Fraction) -> Effect:
    return Effect(ways, change)


@_EFFECTS.add("Fact", "Changes Ways")
@_EFFECTS.add("Fact", "Bare Ways", cost=2.5)
def change_then_way(change: Change | Fraction, ways: frozenset[str]) -> Effect:
    return Effect(ways, change)


@_EFFECTS.add("Fact", "Ways reverse")
def way_undoes(ways: frozenset[str]) -> Effect:
    return Effect(ways, None)


@_EFFECTS.add("Fact", "Sum|Total", cost=0.5)
@_EFFECTS.add("Fact", "asbefore")
def holding(amount: Fraction | None = None) -> Holding:
    return Holding(amount)


_RULINGS = Rules()
_Deeds: TypeAlias = frozenset[Deed]


@_RULINGS.add("Parts", "Part|Every", "Part|Every and|or|comma same? Parts")
def parts(part: str, more: _Deeds = frozenset()) -> _Deeds:
    return more | {Deed(part)}


@_RULINGS.add("Deed", "reuse|back? same Parts again|before|reuse?", "reuse|again Parts again|before?")
@_RULINGS.add("Deed", "back? Parts again|before|reuse", "Parts again again|before")
@_RULINGS.add("Deed", "back Parts", cost=0.5)
def repeat(deeds: _Deeds) -> _Deeds:
    return deeds


@_RULINGS.add("Deed", "debt", "debt debt", "below Sum", "debt below Sum")
def too_little(floor: Fraction = Fraction(0)) -> _Deeds:
    return frozenset({Deed("below", floor)})


@_RULINGS.add("Deed", "above Sum")
def too_much(ceiling: Fraction) -> _Deeds:
    return frozenset({Deed("above", ceiling)})


@_RULINGS.add("Deed", "fraction")
def fraction() -> _Deeds:
    return frozenset({Deed("fraction")})


@_RULINGS.add("Deed", "move Ways", cost=1)
def going(ways: frozenset[str]) -> _Deeds:
    return frozenset(map(Deed, ways))


@_RULINGS.add("Deeds", "Deed", "Deed comma? and|or Deeds", "Deed comma|bracket Deeds")
def deeds(first: _Deeds, more: _Deeds = frozenset()) -> _Deeds:
    return first | more


@_RULINGS.add("Fact", "not Deeds", "Parts not again|reuse", "Parts once", "once Parts", "once single")
@_RULINGS.add("Fact", "Deeds not", "Parts only? single", "single|if Parts comma? not again|reuse", cost=0.4)
def forbidden(banned: _Deeds = frozenset()) -> Ruling | None:
    return Ruling(banned, allowed=False) if banned else None


@_RULINGS.add("Fact", "may Deeds", "Deeds may", "Parts may again|reuse freely?", "Parts reuse? freely", cost=0.1)
@_RULINGS.add("Fact", "may Deeds freely", cost=0.1)
def allowed(free: _Deeds) -> Ruling:
    return Ruling(free, allowed=True)


@_RULINGS.add("Fact", "not Parts", "Parts not", cost=1.2)
def but_not(banned: _Deeds) -> Ruling:
    return Ruling(banned, allowed=False, elliptic=True)


@_RULINGS.add("Fact", "only Ways", "Ways only", "Ways", cost=1)
def only_these_ways(ways: frozenset[str]) -> Ruling | None:
    return Ruling(going(frozenset(HEADINGS) - ways), allowed=False) if len(ways) == len(HEADINGS) else None


@_RULINGS.add("Fact", "only move Ways", "move only Ways", "move Ways only", cost=0.5)
def move_only(ways: frozenset[str]) -> Ruling | None:
    return Ruling(going(frozenset(HEADINGS) - ways), allowed=False) if len(ways) > 1 else None


@_RULINGS.add("Fact", "always least Sum", "least Sum always")
def always_at_least(floor: Fraction) -> Ruling:
    return Ruling(too_little(floor), allowed=False)


@_RULINGS.add("Fact", "always above Sum")
def always_above(floor: Fraction) -> Ruling:
    return Ruling(frozenset({Deed("down to", floor)}), allowed=False)


@_RULINGS.add("Fact", "always Floor", "Floor always")
def always_positive(strictly: bool) -> Ruling:
    return (always_above if strictly else always_at_least)(Fraction(0))


@_RULINGS.add("Fact", "always|must|only whole")
def always_whole() -> Ruling:
    return Ruling(fraction(), allowed=False)


@_RULINGS.add("Fact", "needless whole|Floor", "not round", "round not")
def exact_amounts() -> Remark:
    return Remark()


@_RULINGS.add("Fact", "most Count Unit|move", "not above Count Unit|move", "Count Unit|move orless")
def most_steps(count: int, unit: str | None = None) -> MostSteps | None:
    return MostSteps(count) if unit != "intersection" else None


GRAMMAR = Grammar(RUN, MAP, _EFFECTS, _RULINGS)
