"""What each direction does to the amount: "a block east earns 2 coins", "south: x2", "north does the opposite"."""

from collections.abc import Set
from dataclasses import dataclass
from fractions import Fraction

from cluework.nlp.english.spelling import listed
from cluework.nlp.plans.construction import Construction, Words
from cluework.nlp.plans.discourse import Discourse
from cluework.solver.plans.walk import HEADINGS, Change
from cluework.solver.writing import numeral

MONEY = "coin|money|cash|dollar|point|token|credit|score|gold|amount|balance|fund|purse|wallet|total|penny|cent|euro"
_OPPOSITE = {"north": "south", "south": "north", "east": "west", "west": "east"}
_HALF, _LARGEST_NUMBER = Change(Fraction(1, 2)), 10**12

_WORDS: Words = {
    **{("Dir!", way): f"{way}|{way}ward|{way}wards|{way}bound|{way}erly, {way} bound" for way in HEADINGS},
    ("Turn", "north"): "up|upward|upwards|↑",
    ("Turn", "south"): "down|downward|downwards|↓",
    ("Turn", "east"): "right|rightward|rightwards|→",
    ("Turn", "west"): "=left|leftward|leftwards|←",
    "gain": "gain|earn|receive|get|win|collect|add|increase|rise|grow|raise|boost|reward|bonus|award|acquire|obtain"
    "|find|gather|profit|yield|grant|bring|net|=richer|restore|recharge|refund|worth|=scores|=credited|=tipped|plus"
    "|=pockets|make|climb|extra|=more|=gives, pick|top up, go up by, be|get =paid|=given|=handed, pay|give|hand you"
    "|him|her|it|them|me|us, up by, put",
    "lose": "lose|loss|cost|spend|subtract|deduct|remove|decrease|reduce|drop|fall|shrink|toll|fee|fare|tax|=fined"
    "|penalty|forfeit|drain|burn|consume|=poorer|minus|=lowers|=lowered|=lowering|surrender|steal|rob|dock|=uses"
    "|=fewer|=less|cut|shed|waste|donate|eat|decline|=taken|=charged|confiscate|leak|deliver|discard, take|give"
    "|throw away, take|knock off, give|use up, go down by, down by, hand|fork over, pay out, charge you|him|her|them"
    "|me|us, charge|fine of, set you|him|her|me back, part with",
    ("Transfer", "pay"): "pay|give|hand",
    ("Transfer", "take"): "take|charge",
    ("Sign!", 1): "+",
    ("Sign", -1): "-|–",
    "multiply!": "multiply|×",
    "times": "=times|x|*|fold|×",
    "divide!": "divide|÷",
    "over": "/",
    "factor": "factor of",
    ("Change!", Change(Fraction(2))): "double, twice as much|many, twofold",
    ("Change!", Change(Fraction(3))): "triple|treble|threefold",
    ("Change!", Change(Fraction(4))): "quadruple|fourfold",
    ("Change!", Change(Fraction(5))): "quintuple|fivefold",
    ("Change!", _HALF): "=halve|=halves|=halved|=halving, in half|two, half as much|many",
    ("Change!", Change(Fraction(1, 4))): "=quartered|=quarters",
    ("Change", Change()): "unchanged|unaffected|untouched|free|neutral, do|change nothing, nothing happen|change,"
    " no effect|change|difference|charge|cost, do not change|affect|alter|matter, neither gain|win|earn nor lose|pay,"
    " as it|they be, alone, stay|remain the same",
    ("Share!", Fraction(1, 2)): "half, a|one half",
    ("Share!", Fraction(1, 3)): "a|one third",
    ("Share!", Fraction(1, 5)): "a|one fifth",
    ("Share!", Fraction(1, 10)): "a|one tenth",
    "reverse!": "do the opposite|reverse, undo that|this|it",
    "rest!": "other|remaining two? direction, any other direction|way",
    "keep": "keep|leave|stay|remain|retain",
    "then": "then, after that, followed by",
}
rules = Construction(_WORDS)


@dataclass(frozen=True)
class Effect:
    """`change` is a bare number where the verb is left out, and None where it is that of the opposite way, undone."""

    ways: frozenset[str]  # empty for all the other directions
    change: Change | Fraction | None = None


@rules.add("Ways", "Dir", "if|Every Dir", "Dir Every", "rest")
def way(*named: str) -> frozenset[str]:
    return frozenset(name for name in named if name in HEADINGS)


@rules.add("Ways", "Ways bracket? Side|Dir", cost=0.1)
def way_in_other_words(ways: frozenset[str], again: str) -> frozenset[str] | None:
    return ways if ways == {again} else None


@rules.add("Ways", "Ways and|or|comma|over Also", "Ways comma and|or Also", cost=0.3)
def several_ways(ways: frozenset[str], another: str) -> frozenset[str] | None:
    return None if another in ways else ways | {another}


@rules.add("Change", "gain Sum gain?")
@rules.add("Change", "Sum gain", cost=0.3)
def gain(amount: Fraction) -> Change | None:
    return Change(plus=amount) if amount >= 0 else None


@rules.add("Change", "lose Sum lose?")
@rules.add("Change", "Sum lose", "gain Sum lose", cost=0.25)
def lose(amount: Fraction) -> Change:
    return Change(plus=-abs(amount))


@rules.add("Change", "Sign Sum", cost=0.4)
@rules.add("Change", "Debit", cost=0.1)
def signed(number: Fraction, amount: Fraction = Fraction(1)) -> Change:
    return Change(plus=number * amount)


@rules.add("Change", "multiply Factor times?", "gain factor Factor", "gain? Factor times", "multiply Share")
@rules.add("Change", "times Factor", "lose|keep? to Share", "keep Share", cost=0.1)
def multiply(factor: Fraction) -> Change | None:
    return Change(factor) if factor > 0 else None


@rules.add("Change", "divide|over Factor", "lose factor Factor")
def divide(divisor: Fraction) -> Change | None:
    return Change(1 / divisor) if divisor > 0 else None


@rules.add("Change", "lose Share", "Share lose", "Sign Share", cost=0.2)
def lose_a_share(first: Fraction, share: Fraction | None = None) -> Change | None:
    return multiply(1 - first if share is None else 1 + first * share)


rules.define("Change", lambda share: Change(1 + share), "gain Share", cost=0.2)
# Only of a half is it the same whether that much is kept or lost.
rules.define("Change", lambda share: _HALF if Change(share) == _HALF else None, "Share", cost=1)
rules.define("Change", lambda change: _HALF if change == _HALF else None, "divide|lose Change")
rules.constant("Change", Change(), "keep same|asbefore")
rules.inherit("Changes", "Change")
rules.define("Changes", Change.then, "Change comma? and? then Change", "Change and Change", cost=0.8)
rules.define("Fact", Effect, "Ways comma|colon|and? Changes", "Ways reverse")
rules.define("Fact", Effect, "Ways comma|colon? Bare", cost=2.5)


@rules.add("Fact", "Changes Ways")
@rules.add("Fact", "Bare Ways", cost=2.5)
def change_then_way(change: Change | Fraction, ways: frozenset[str]) -> Effect:
    return Effect(ways, change)


def find_moves(discourse: Discourse, banned: Set[str]) -> dict[str, Change]:
    """What each direction that is not `banned` does."""
    moves: dict[str, Change] = {}
    for parsed in discourse:
        earlier: Change | None = None
        for found in parsed.find(Effect):
            effect = found.fact
            for way in [way for way in HEADINGS if (way in effect.ways if effect.ways else way not in moves)]:
                change = _change(effect.change, earlier, moves.get(_OPPOSITE[way]))
                if change is None:
                    found.refuse("it does not say what happens to the amount")
                elif way in banned or moves.get(way, change) != change:
                    found.refuse("another rule says otherwise of this direction")
                elif max(max(abs(number.numerator), number.denominator) for number in change) > _LARGEST_NUMBER:
                    found.refuse("the number is too large")
                else:
                    moves[way] = change
                    parsed.means(f"each block {way} {_in_words(change)}")
            earlier = effect.change if isinstance(effect.change, Change) else earlier
    if (missing := [way for way in HEADINGS if way not in moves and way not in banned]) and discourse.all_read:
        discourse.lacks(f"Nothing says what going {listed(missing, 'or')} does. Say so, or that it is forbidden.")
    return {way: moves[way] for way in HEADINGS if way in moves}


def _change(said: Change | Fraction | None, earlier: Change | None, opposite: Change | None) -> Change | None:
    """A bare number borrows the verb before it, as in "gains 1 going east and 5 going west"."""
    if isinstance(said, Change):
        return said
    if said is None:
        return opposite and opposite.inverse
    if earlier is None or said <= 0 or (earlier.times != 1) == bool(earlier.plus):
        return None
    if earlier.plus:
        return Change(plus=said if earlier.plus > 0 else -said)
    return Change(said if earlier.times > 1 else 1 / said)


def _in_words(change: Change) -> str:
    times, plus = change
    scaled = f"divides by {1 / times}" if times.numerator == 1 else f"multiplies by {numeral(times)}"
    added = f"{'adds' if plus > 0 else 'subtracts'} {numeral(abs(plus))}"
    return " and then ".join([scaled] * (times != 1) + [added] * bool(plus)) or "changes nothing"
