"""The phrases in which walks are told."""

from collections.abc import Hashable, Mapping
from fractions import Fraction
from typing import TypeAlias

from cluework.solver.plans.walk import Change

_Table: TypeAlias = Mapping[str | tuple[str, Hashable], str]

_NORTH, _SOUTH = "north|northern|top|upper", "south|southern|bottom|lower"
_EAST, _WEST = "east|eastern|right", "west|western|=left"
_CORNER = "hand? most? corner|square|cell|intersection|junction?"
_STREET = (
    "street|road|avenue|path|edge|segment|stretch|lane|link|alley|corridor|pavement|sidewalk|passage|trail|aisle|wire"
)
_NODE = "intersection|junction|crossroads|crossroad|crossing|corner|node|vertex|vertices|crossway"
MONEY = "coin|money|cash|dollar|point|token|credit|score|gold|amount|balance|fund|purse|wallet|total|penny|cent|euro"


def _compass(name: str) -> str:
    return f"{name}|{name}ward|{name}wards|{name}bound|{name}erly, {name} bound"


MAP: _Table = {
    **{("Dir!", name): _compass(name) for name in ("north", "south", "east", "west")},
    ("Turn", "north"): "up|upward|upwards|↑",
    ("Turn", "south"): "down|downward|downwards|↓",
    ("Turn", "east"): "right|rightward|rightwards|→",
    ("Turn", "west"): "=left|leftward|leftwards|←",
    ("Side!", "north"): "top|northern|northernmost|topmost|uppermost",
    ("Side!", "south"): "bottom|southern|southernmost|bottommost|lowermost",
    ("Side!", "east"): "eastern|easternmost|rightmost",
    ("Side!", "west"): "western|westernmost|leftmost",
    ("Corner!", ("north", "west")): f"{_NORTH} {_WEST} {_CORNER}, northwest|northwestern|nw {_CORNER}",
    ("Corner!", ("north", "east")): f"{_NORTH} {_EAST} {_CORNER}, northeast|northeastern|ne {_CORNER}",
    ("Corner!", ("south", "west")): f"{_SOUTH} {_WEST} {_CORNER}, southwest|southwestern|sw {_CORNER}",
    ("Corner!", ("south", "east")): f"{_SOUTH} {_EAST} {_CORNER}, southeast|southeastern|se {_CORNER}",
    "opposite!": "diagonally? opposite corner, corner diagonally? opposite, far corner",
    "middle!": "middle|midpoint|centre|center|central",
    ("Axis", "north"): "north to? south, top to bottom, north / south",
    ("Axis", "south"): "south to? north, bottom to top",
    ("Axis", "west"): "west to? east, =left to right, horizontal|horizontally, west / east",
    ("Axis", "east"): "east to? west, right to =left, east / west",
    ("Axis", "down"): "vertical|vertically",
    ("Extent", "columns"): "wide|width|across|broad",
    ("Extent", "rows"): "tall|high|height|deep|depth|down",
    ("Extent", "either"): "long|length",
    (
        "Extent",
        "both",
    ): "square, each|either way, on|to|along a|each|every side, per|a|each side, in each|both direction",
    ("Unit", "block"): "city|square? block",
    ("Unit", "intersection"): f"street|road? {_NODE}, grid|lattice of? point|dot, dot",
    ("Unit", "cell"): "cell|square|tile|room",
    ("Line", "rows"): "row",
    ("Line", "columns"): "column|col",
    ("Lines", "rows"): "=rows",
    ("Lines", "columns"): "=columns|=cols",
    "street": "street|road|avenue|lane|line|aisle|corridor",
    "lines": "along the|its? grid? line|edge|side|border|gridline|wire, on the grid? line",
    "numbered": "=numbered|=labelled|=labeled|=lettered|=counted",
    "by": "by|x|×|*",
    "map": "grid|map|town|city|board|district|village|area|boundary|bounds|limits",
    "figure": "figure|fig|problem|puzzle|exercise|question|page|level|chapter",
    "aside": "first|second digit|number|index|coordinate, two digit, four|4 compass|cardinal? direction, town|city"
    "|shopping|community|sports centre|center, all right, right away|now, one at a time, one way or another, walk|go"
    "|run|drive|ride|travel|pass down|up the|a|any same?, top up, the right amount|route|path|number, one|each|every"
    "|per|a of the? four|4 direction, one per block|step|move, one intersection|junction|corner|cell|square to the|an"
    "|a? next|another|adjacent|neighbouring|neighboring, the next one, shortest one, which one, find one, such one",
    "unknown!": "as soon as, the|outer edge|perimeter|border|boundary of, have some, away from, almost|nearly"
    "|immediately, pair of, same direction, main road|street, just walk|use|come, per row|column",
    "diagonal!": "diagonal|diagonally, cut across|through|corner, shortcut",
}

AMOUNTS: _Table = {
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
    ("Change!", Change(Fraction(1, 2))): "=halve|=halves|=halved|=halving, in half|two, half as much|many",
    ("Change!", Change(Fraction(1, 4))): "=quartered|=quarters",
    ("Change", Change()): "unchanged|unaffected|untouched|free|neutral, do|change nothing, nothing happen|change,"
    " no effect|change|difference|charge|cost, do not change|affect|alter|matter, neither gain|win|earn nor lose|pay,"
    " as it|they be, alone, stay|remain the same",
    ("Share!", Fraction(1, 2)): "half, a|one half",
    ("Share!", Fraction(1, 3)): "a|one third",
    ("Share!", Fraction(1, 5)): "a|one fifth",
    ("Share!", Fraction(1, 10)): "a|one tenth",
    ("Sum!", Fraction(0)): "nothing, empty handed|purse|wallet|pocket, penniless|broke, no money|cash",
    ("Sum!", Fraction(1)): f"a|one single|lone|solitary {MONEY}",
    "asbefore!": "same amount|sum|number|score|total",
    "reverse!": "do the opposite|reverse, undo that|this|it",
    "rest!": "other|remaining two? direction, any other direction|way",
    "keep": "keep|leave|stay|remain|retain",
    "then": "then, after that, followed by",
    "to": "to",
}

ROUTE: _Table = {
    "start": "start|begin|beginning|depart|departure|initial|initially|originally|origin|outset|enter|=leave|=leaves"
    "|=leaving|entrance, set out|off, at first, head out, come in at|by|through",
    "goal": "finish|end|arrive|arrival|reach|destination|goal|target|stop|final|finally|exit|deliver, get|go"
    "|make it? to|there, end|wind|turn|show up, =left over, be =left with, leave you|him|her|me with, head|bound for",
    "from": "from, out of",
    "to": "toward|towards",
    "back": "return, come|get|go|be|arrive|walk|end|finish up? back, back, round trip, loop|circuit, where you|he|she"
    "|it|i|they|we start|begin, same place|corner|spot where",
    "move": "go|move|walk|travel|head|drive|ride|step|run|fly|turn",
    ("Part", "street"): f"{_STREET}|block|line|route|track, city block, street|road segment|section, =steps, stretch"
    "|block|section|piece|length|segment|bit|part of a|the? street|road|pavement",
    (
        "Part",
        "intersection",
    ): f"street|road? {_NODE}, cell|square|tile|room|place|spot|location|position|point, grid|lattice point",
    ("Every!", "street"): f"every|all|each single|the? {_STREET}",
    ("Every!", "intersection"): f"every|all|each single|the? street? {_NODE}",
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
    "unknown!": "closed|blocked|barred|via|detour|roadworks|reset|=squared|swap|backtrack|teleport|wrap|prime"
    "|=cheapest|=richest|negate|=last|instead|respectively, one way, u turn, double back, run out, an even, be even,"
    " even number, turn =left|right, change direction, each|every turn, use all four|4? direction, all your|his|her"
    "|its|their, everything, =most money|coin|point|cash, =largest|=highest|=greatest",
}
