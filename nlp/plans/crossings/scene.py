"""The scene of a crossing: the boat or the light, the banks, and lists of those who travel."""

from dataclasses import dataclass

from cluework.nlp.plans.construction import Construction, Words
from cluework.nlp.plans.crossings.mention import Mention, Mentions
from cluework.nlp.plans.questions import MOVES

VESSELS = "boat|raft|canoe|rowboat|dinghy|kayak|skiff|ferry|ferryboat|punt|vessel|craft|barge|gondola|coracle|ship"
VESSELS += "|sailboat|motorboat|lifeboat|pontoon|yacht|shuttle|basket|elevator|lift|rocket|spaceship"
LIGHTS = "torch|flashlight|lantern|lamp|candle|headlamp|headtorch|umbrella"
BRIDGES = "bridge|footbridge|tunnel|walkway|plank|catwalk|gangway|causeway|ledge|passage"
WATERS = "river|stream|brook|creek|canal|lake|moat|loch|lagoon|fjord|pond|strait|channel|estuary|bay|gorge|ravine"
TRIPS = MOVES - {"turn", "leg"}
BANKS = "bank|side|shore|riverbank|shoreline|end"

_WORDS: Words = {
    "vessel": f"rowing|row|paddle? {VESSELS}, cable car",
    "torch": f"{LIGHTS}, flash light, light, light source",
    "bridge": BRIDGES,
    "bank": f"{BANKS}, land, ashore",
    "inboat": f"in|on|into|aboard|inside|share|onto the|a|one same? {VESSELS}, aboard, on board, onboard, afloat,"
    " on the water, in transit, during a|the|any crossing|trip, mid river|stream",
    "cross": "cross|across|go|travel|walk|ride|sail|get|pass|board|traverse|move|reach|come|return|over|trip|journey,"
    f" get|make it? across|over, to|on|onto|reach the other|far|opposite {BANKS}, from one {BANKS}, to the other"
    f"|another, the other|far|opposite {BANKS}, to|reach an island",
    "scene": f"{WATERS}|water|chasm|canyon|night|dark|darkness|way|time|home|market"
    "|puzzle|problem|riddle|rule|question|solution|number|amount|total|task|goal|challenge|catch|order|speed|pace"
    "|rate|weight|battery|rope|oar|sequence|plan|step|condition|constraint|trouble|company|eye|safety|help|course"
    "|idea|use|answer|version|classic|objective|aim|game|case|minimum|fewest|least|schedule|rest|back|turn|kind|type"
    "|point|=load|=loads",
    "and": "+",
    "by": "by",
    "for": "for",
    "which": "which|who|that",
}
rules = Construction(_WORDS)


@dataclass(frozen=True)
class Named:
    """Travellers who are only mentioned: brought in, counted, or told of."""

    whos: Mentions


rules.define("Fact", Named, "Group", cost=2)
rules.define("Group", lambda who: None if who.pronoun else (who,), "Who")
rules.define("Group", lambda who: (who,), "Who", cost=0.6)


@rules.add("Series", "Who", "Who comma Series")
def series(first: Mention, rest: Mentions = ()) -> Mentions | None:
    return None if rest and first.pronoun and rest[0].definite else (first, *rest)


@rules.add("Group", "Series and|or|besides Who", cost=0.05)
@rules.add("Group", "Group and|or Who", "Series comma Who", cost=0.5)
@rules.add("Group", "Series comma and|or Who", cost=0.6)
def group(some: Mentions, last: Mention) -> Mentions | None:
    return None if last.kind in ("they", "it") or (last.specific and last in some) else (*some, last)
