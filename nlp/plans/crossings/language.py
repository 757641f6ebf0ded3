"""The constructions of crossings, as one grammar and one vocabulary."""

from cluework.nlp.plans.construction import Construction, Language, Words
from cluework.nlp.plans.crossings import conflicts, dangers, loads, measures, outnumbering, rowing, scene, trips

# Idioms whose words only look logical, and phrases that carry logic which no rule reads.
_WORDS: Words = {
    "aside": "in one place, under the|this|one|these constraint|condition|rule|restriction, =fastest|=quickest"
    " possible? way|time|route|plan|solution|method|crossing|schedule|strategy, the =fastest|=quickest they|that"
    "|possible|everyone|all|you, find|give|show one way, each|every one way, one way =trips|=crossings, one another,"
    " one by one, one piece, each|every way|trip|crossing count as one|a|1 single? crossing|trip|move, over and back"
    "|return count as two|2 crossing|trip, round trip count as two|2, no other way|means|boat, not the same, be no"
    " bridge, with no bridge, no time to lose, one of the oldest|best|most, no =longer than necessary, the same speed,"
    " as well, not|never mind, too small|narrow|weak|dark, one can|could only? see, far from, not easy|simple, not so"
    "|as|that easy|simple, on the other hand, in return, full of, turn out, rest of, =tied|=moored to|up, go|row"
    "|travel? back and forth, to and fro, in order to|for, not all be the same, not very? big|large|strong|safe|sturdy"
    "|stable, as many trip|crossing|time as",
    "nothing": "nothing",
    "unknown!": "swap|exchange|combined|sum|halfway|midway|tired|tire|seasick|already|=twice|half|double|backwards"
    "|upstream|downstream|tie|cage|muzzle|leash|first|=last|afraid|insist|heavy|=heavier|=lighter|allergic|full|extra"
    "|nothing|=ties|equal, =times as, there and back, same kind|type|species, end|finish up? on the near|original"
    "|starting, an island|islet, island|islet in the middle, opposite =banks|=sides|=shores|direction, add up"
    "|together, on his|her back, round trip, stay|remain behind, once, one way, also apply|hold, apply in|on|to|aboard",
}
_MODULES = (scene, loads, measures, rowing, conflicts, dangers, outnumbering, trips)
CROSSINGS = Language(*(module.rules for module in _MODULES), Construction(_WORDS))
