"""What a walk may not do: use a street twice, go into debt, hold a fraction, go north, take too many blocks."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from cluework.nlp.plans.construction import Construction, Words
from cluework.nlp.plans.discourse import Discourse
from cluework.nlp.plans.sentences import Remark
from cluework.nlp.plans.walks.size import NODES
from cluework.solver.plans.walk import HEADINGS, Walk
from cluework.solver.writing import numeral

_STREETS = "street|road|avenue|path|edge|segment|stretch|lane|link|alley|corridor|pavement|sidewalk|passage|trail"

_WORDS: Words = {
    "move": "go|move|walk|travel|head|drive|ride|step|run|fly|turn",
    ("Part", "street"): f"{_STREETS}|block|line|route|track, city block, street|road segment|section, =steps, stretch"
    "|block|section|piece|length|segment|bit|part of a|the? street|road|pavement",
    ("Part", "intersection"): f"street|road? {NODES}, cell|square|tile|room|place|spot|location|position|point,"
    " grid|lattice point",
    ("Every!", "street"): f"every|all|each single|the? {_STREETS}",
    ("Every!", "intersection"): f"every|all|each single|the? street? {NODES}",
    "same": "same",
    "again!": "already|previously",
    "before": "before|earlier",
    "reuse!": "repeat|reuse|retrace|revisit|recross|retread|rewalk|reenter|=repeats|=reused|=revisited|=revisiting"
    "|=reusing|=retraced|=retracing|=revisits|=reuses|=retraces, re use|visit|walk|enter|cross|trace",
    "once!": "at most once|one time?, no|not more than once|one time?, only|just once|one time?, once at most,"
    " once only, a single time",
    "single": "once",
    "freely!": "as often|many =times? as, any number of =times, freely",
    "debt!": "debt|negative|owe|overdrawn|overdraw|overdraft|borrow, in|into the red",
    ("Floor!", False): "non negative, nonnegative",
    ("Floor!", True): "positive",
    "always": "always|throughout|stay|remain|keep, at all|any|every time|point|step",
    "fraction!": "fraction|fractional|decimal, =half =coins|=dollars|=points|=tokens|=pounds",
    "whole!": "whole number|coin|amount|dollar, integer|integral",
    "needless!": "need not, do not have|need to",
    "round!": "=rounded|=rounding, round up|down|off",
}
rules = Construction(_WORDS)


class Action(NamedTuple):
    """Something that may be forbidden: a repeat, a fraction, a direction, or an amount past a bound."""

    name: str
    bound: Fraction = Fraction(0)


_Actions: TypeAlias = frozenset[Action]
_FRACTION = frozenset({Action("fraction")})


@dataclass(frozen=True)
class Ruling:
    actions: _Actions
    allowed: bool = False
    elliptic: bool = False  # "but not streets"


@dataclass(frozen=True)
class MostSteps:
    count: int


@rules.add("Parts", "Part|Every", "Part|Every and|or|comma same? Parts")
def parts(part: str, more: _Actions = frozenset()) -> _Actions:
    return more | {Action(part)}


rules.inherit("Action", "reuse|back? same Parts again|before|reuse?", "reuse|again Parts again|before?")
rules.inherit("Action", "back? Parts again|before|reuse", "Parts again again|before")
rules.inherit("Action", "back Parts", cost=0.5)
rules.define("Action", lambda ceiling: frozenset({Action("above", ceiling)}), "above Sum")
rules.constant("Action", _FRACTION, "fraction")
rules.define("Actions", frozenset.union, "Action", "Action comma? and|or Actions", "Action comma|bracket Actions")


@rules.add("Action", "debt", "debt debt", "below Sum", "debt below Sum")
def too_little(floor: Fraction = Fraction(0), reached: bool = False) -> _Actions:
    return frozenset({Action("down to" if reached else "below", floor)})


@rules.add("Action", "move Ways", cost=1)
def going(ways: frozenset[str]) -> _Actions:
    return frozenset(map(Action, ways))


rules.define("Fact", Ruling, "not Actions", "Parts not again|reuse", "Parts once", "once Parts")
rules.define("Fact", Ruling, "Actions not", "Parts only? single", "single|if Parts comma? not again|reuse", cost=0.4)
rules.define("Fact", lambda banned: Ruling(banned, elliptic=True), "not Parts", "Parts not", cost=1.2)
rules.define("Fact", lambda floor: Ruling(too_little(floor)), "always least Sum", "least Sum always")
rules.define("Fact", lambda floor: Ruling(too_little(floor, reached=True)), "always above Sum")
rules.define("Fact", lambda strictly: Ruling(too_little(reached=strictly)), "always Floor", "Floor always")
rules.constant("Fact", Ruling(_FRACTION), "always|must|only whole")
rules.constant("Fact", Remark(), "needless whole|Floor", "not round", "round not")


@rules.add("Fact", "may Actions freely?", "Actions may", "Parts may again|reuse freely?", cost=0.1)
@rules.add("Fact", "Parts reuse? freely", cost=0.1)
def allowed(free: _Actions) -> Ruling:
    return Ruling(free, allowed=True)


@rules.add("Fact", "only Ways", "Ways only", "Ways", cost=1)
def all_four_ways(ways: frozenset[str]) -> Ruling | None:
    return move_only(ways) if len(ways) == len(HEADINGS) else None


@rules.add("Fact", "only move Ways", "move only Ways", "move Ways only", cost=0.5)
def move_only(ways: frozenset[str]) -> Ruling | None:
    return Ruling(going(frozenset(HEADINGS) - ways)) if len(ways) > 1 else None


@rules.add("Fact", "most Count Unit|move", "not above Count Unit|move", "Count Unit|move orless")
def most_steps(count: int, unit: str | None = None) -> MostSteps | None:
    return MostSteps(count) if unit != "intersection" else None


def find_banned(discourse: Discourse) -> set[Action]:
    banned = {action for ruling in discourse.facts(Ruling) if not ruling.allowed for action in ruling.actions}
    for found in discourse.find(Ruling):
        ruling, parsed = found.fact, found.parsed
        if ruling.elliptic and not any(other.fact.allowed for other in parsed.find(Ruling)):
            found.refuse("it does not say what is forbidden")
        elif ruling.allowed and Action("street") in ruling.actions and "twice" in parsed.sentence.keys:
            parsed.refuse('The word "twice" may set a limit, and only once is known as one.', "twice")
        elif ruling.allowed and ruling.actions & banned:
            found.refuse("it allows what is forbidden elsewhere")
        for action in sorted(ruling.actions):
            parsed.means(_in_words(*action, "may" if ruling.allowed else "may not"))
    return banned


def _in_words(name: str, bound: Fraction, may: str) -> str:
    if name in HEADINGS:
        return f"one {may} go {name}"
    if name in ("street", "intersection"):
        return f"{name}s {may} be repeated"
    return f"the amount {may} " + ("be a fraction" if name == "fraction" else f"go {name} {numeral(bound)}")


def restrict(walk: Walk, banned: set[Action], discourse: Discourse) -> Walk:
    """The walk under its bans. What the text neither allows nor forbids is noted as assumed."""
    names = {name for name, _ in banned}
    floors = [(bound, name == "down to") for name, bound in banned if name in ("below", "down to")]
    floor, above_floor = max(floors, default=(None, False))
    for limit in discourse.find(MostSteps):
        limit.parsed.means(f"the walk is at most {limit.fact.count} blocks long")
    ruled = {name for ruling in discourse.facts(Ruling) for name, _ in ruling.actions}
    if "intersection" not in names and "street" not in ruled:
        discourse.assume("Nothing forbids it, so streets and intersections may be used again.")
    if "intersection" in names and walk.start == walk.goal:
        discourse.assume("The start may be entered a second time, to finish.")
    if floor is None and "below" not in ruled and any(change.plus < 0 for change in walk.moves.values()):
        discourse.assume("Nothing forbids it, so the amount may fall below 0.")
    if "fraction" not in ruled and any(change.times.denominator > 1 for change in walk.moves.values()):
        discourse.assume("Division is exact, so the amount may be a fraction.")
    return replace(
        walk,
        no_repeat="intersection" if "intersection" in names else "street" if "street" in names else None,
        floor=floor,
        above_floor=above_floor,
        ceiling=min((bound for name, bound in banned if name == "above"), default=None),
        whole="fraction" in names,
        most_steps=min((limit.count for limit in discourse.facts(MostSteps)), default=None),
    )
