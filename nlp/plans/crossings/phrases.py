"""The phrases in which crossings are told."""

from collections.abc import Hashable, Mapping

from cluework.nlp.plans.steps import COMMON_PHRASES, PhraseBook

VESSELS = "boat|raft|canoe|rowboat|dinghy|kayak|skiff|ferry|ferryboat|punt|vessel|craft|barge|gondola|coracle|ship"
VESSELS += "|sailboat|motorboat|shuttle|lifeboat|pirogue|sampan|basket|elevator|lift|pod|rocket|spaceship|hovercraft"
LIGHTS = "torch|flashlight|lantern|lamp|candle|headlamp|headtorch|umbrella"
BRIDGES = "bridge|footbridge|tunnel|walkway|plank|catwalk|gangway|causeway|ledge|passage"
_BANK = "bank|side|shore|riverbank|shoreline|end"
_THEM = "them|it|him|her"

_PHRASES: Mapping[str | tuple[str, Hashable], str] = {
    "vessel": f"rowing|row|paddle? {VESSELS}, cable car",
    "torch": f"{LIGHTS}, flash light, light, light source",
    "bridge": BRIDGES,
    "bank": f"{_BANK}, land, ashore",
    "inboat": f"in|on|into|aboard|inside|share|onto the|a|one same? {VESSELS}, aboard, on board, onboard, afloat,"
    " on the water, in transit, during a|the|any crossing|trip, mid river|stream",
    "cross": "cross|across|go|travel|walk|ride|sail|get|pass|board|traverse|move|reach|come|return|over|trip|journey,"
    f" get|make it? across|over, to|on|onto|reach the other|far|opposite {_BANK}, from one {_BANK}, to the other"
    f"|another, the other|far|opposite {_BANK}, to|reach an island",
    "scene": "river|stream|lake|water|creek|canal|gorge|ravine|chasm|canyon|night|dark|darkness|way|time|home|market"
    "|puzzle|problem|riddle|rule|question|solution|number|amount|total|task|goal|challenge|catch|order|speed|pace"
    "|rate|weight|battery|rope|oar|sequence|plan|step|condition|constraint|trouble|company|eye|safety|help|course"
    "|idea|use|answer|version|classic|objective|aim|game|case|minimum|fewest|least|schedule|rest|back|turn|kind|type"
    "|point|load",
    "hold": "hold|fit|seat|accommodate|support|bear|capacity|withstand|contain|handle|sustain, room|space|place for?,"
    " big|large|strong|wide|sturdy enough, build|design|make|rate for, weight|load limit",
    "carry": "carry|take|bring|transport|ferry|move|manage|row|shuttle|haul|allow|admit",
    "atatime": "at a|one|any time, at any one|given time|moment, at once, at the same time, simultaneously, at a go,"
    " per|each|every|any single|one? trip|crossing|journey|voyage|load, in one go|trip, each time, in a"
    "|one single? trip|crossing",
    "pairs!": "in =pairs|=twos",
    "besides": "besides|beside|plus|excluding, in addition to, apart|aside from, other than, along|together with,"
    " not count, not include",
    "including": "including|counting|included|inclusive, one of whom|which|them must? be",
    "row": "row|paddle|steer|operate|pilot|drive|sail|navigate|pole|=punt, handle|work|control|manage the|an"
    f"|a {VESSELS}|oar|paddle",
    "may": "know how, know to, capable of",
    "only": "the only one|person|people?, no one but|except, nobody but|except, none but|except, sole",
    "empty!": "empty|unmanned|unoccupied, by|on itself, itself, on its own, with no one|body|person|=people|rower,"
    " with nobody",
    "leave": "leave|abandon|remain|stay|trust|put|keep",
    "with": f"with|near|alongside|beside, around, in the? company|presence of, next to, share a|the same? {_BANK}"
    f"|{VESSELS} with, same {_BANK}|place|{VESSELS} as|with",
    "together": f"together, with each|one other|another, same {_BANK}|place, share a|the same? {_BANK}",
    "alone": "alone|unattended|unsupervised|unguarded|unwatched|unchaperoned|unaccompanied, by|to themselves,"
    " to itself|himself|herself, on their own, to their own device, without supervision, in his|her|your|my absence,"
    " back be turn, turn his|her|your|my back",
    "apart!": "apart|separate|separated, away from",
    "harm!": "eat|devour|kill|attack|bite|chase|hurt|harm|gobble|consume|maul|destroy|beat|rob|murder|injure|hunt"
    "|munch|nibble|peck|swallow|bully|overpower|convert|assault|hit|trample|savage|chew|slaughter|overwhelm|spoil"
    "|ruin|=eaten, prey|feed|feast|dine|pounce|turn|snack on|upon, steal from?, make a meal of, go for|after",
    "fight!": "fight|quarrel|argue|squabble|brawl|clash|bicker, hate|attack|kill|eat each|one other|another,"
    " be enemy, do|can not get along|on",
    "loss": "lose|loss|die|perish|fail|disaster|casualty|mishap|incident|damage|danger, game over",
    "not!": "too? dangerous|unsafe|impossible, not be? safe|possible, dare not, can|could not safely, no way",
    "toodark": "too dark|risky to",
    "without!": "without",
    "prevent!": "prevent, without",
    "prevent": "stop",
    "and": "+",
    "unless!": "unless, except when|if|in|with",
    "nobody!": "nobody, no one",
    "not": "nothing",
    "absent": "away|absent|absence|=gone|elsewhere|=leaves|=departs, out of sight",
    "present": "present|presence|there|around|nearby|watch|supervise|supervision|accompany|attendance|=guarded"
    f"|=guarding|protect|chaperone|look|intervene, with {_THEM}, keep a|an? close|watchful? eye|watch, close by,"
    " on hand",
    "when": "as|so long as, provided, the moment, as soon as",
    "likewise": "likewise|similarly|ditto, same go|apply|hold, same be true",
    "by": "by",
    "weigh": "weigh",
    "spares!": "have|take|show no interest in, be not interested in, ignore, be safe|fine with, do not like|touch"
    "|bother",
    "let": "let|want|leave|trust|allow|permit|tolerate",
    "for": "for",
    "which": "which|who|that",
    ("Compare!", ">"): "outnumber|exceed|above, =more|=greater|=larger|=higher|=bigger than, be =more numerous than,"
    " in the|a? majority",
    ("Compare!", "<"): "=less|=fewer|=smaller|=lower than, below, in the|a? minority",
    (
        "Compare!",
        ">=",
    ): "equal|match or outnumber|exceed, outnumber|exceed or equal|match,"
    " =greater|=more than or equal, at least equal|match, at least as numerous|many|large|great as,"
    " equal to? or =greater|=more than",
    ("Compare!", "<="): "=less|=fewer than or equal, no|not =more than",
    ("More", ">"): "=more",
    ("More", "<"): "=fewer|=less",
    ("More!", ">="): "at least as many",
    "than": "than|as",
    "none!": "there be none|zero, none be? present|there, if any, no|zero of them",
    "jealous": "jealous|jealousy",
    "each": "each|apiece",
    "respectively": "respectively, in that order",
    "slower!": "=slower|=slowest|=longer|=larger|=greater, slow down",
    "faster!": "=faster|=fastest|=quicker|=quickest",
    "lasts": "last|burn|expire|deadline|limit|collapse|explode|battery|fuel|oil|=left|spare|before|arrive|start|begin"
    "|depart|=leaves, run|go|die|burn out, blow up",
    "break": "collapse|sink|break|capsize|snap|overload, give way, tip over",
    "exactly!": "exactly|precisely",
    "trick!": "trick|trickery|throw|toss|swim|wade|cheat|fly|jump|piggyback|shortcut|ford|tow|drift",
    "applies": "apply, rule hold, also hold|true",
    "aside": "in one place, under the|this|one|these constraint|condition|rule|restriction, =fastest"
    "|=quickest possible? way|time|route|plan|solution|method|crossing|schedule|strategy, the =fastest|=quickest they"
    "|that|possible|everyone|all|you, one way, one another, one by one, one piece, count as one|a|1 single? crossing"
    "|trip|move, over and back|return count as two|2 crossing|trip, round trip count as two|2, no other way|means"
    "|boat, not the same, be no bridge, with no bridge, no time to lose, one of the oldest|best|most,"
    " no =longer than necessary, the same speed, as well, not|never mind, too small|narrow|weak|dark, one can"
    "|could only? see, far from, not easy|simple, not so|as|that easy|simple, on the other hand",
    "unknown!": "swap|exchange|combined|sum|halfway|midway|tired|tire|seasick|already|=twice|half|double|backwards"
    "|upstream|downstream|tie|cage|muzzle|leash|first|=last|afraid|insist|heavy|=heavier|=lighter|allergic|full|extra"
    "|nothing|=ties|equal, =times as, there and back, same kind|type|species, always carry|take, end"
    "|finish up? on the near|original|starting, an island|islet, island|islet in the middle, opposite =banks|=sides"
    "|=shores|direction, add up|together, on his|her back, round trip, stay|remain behind, once",
}

BOOK = PhraseBook(COMMON_PHRASES, _PHRASES)
