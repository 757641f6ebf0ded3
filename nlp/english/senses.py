"""What comparing words mean on each kind of scale.

A sense gives, for each dimension that it can speak of, +1 if it points up the scale and -1 if it points down. The first
dimension is its own; "*" stands for any scale of plain amounts.
"""

from typing import NamedTuple

PLACES = frozenset({"line", "rank", "floor"})
# Scales that "more" and "bigger" do not measure.
NOT_AMOUNTS = PLACES | {"time"}
WAYS = ("left", "right", "east", "west", "north", "south")
# The words for the ends of a line, each with its sense.
ENDS = {way: way for way in (*WAYS, "front", "back", "top", "bottom")} | {"rear": "back"}


class Sense(NamedTuple):
    word: str
    signs: tuple[tuple[str, int], ...]

    def opposite(self, word: str | None = None) -> "Sense":
        return Sense(word or self.word, tuple((dimension, -sign) for dimension, sign in self.signs))


_POLES = [
    # words that point as the signs say | their opposites | signs
    "more many much great | less few little | *+",
    "big large long huge broad wide thick | small narrow thin slim tiny | *+",
    "high | low | *+ floor+ rank- line+ depth-",
    "old elder senior ancient | young new junior recent modern | age+ time- duration+ number+",
    "tall | | height+ length+ number+",
    "heavy fat | light | weight+ number+",
    "expensive costly pricey dear valuable valued rich wealthy | cheap inexpensive poor affordable | money+ number+",
    "far distant | close near | length+ depth+ height+",
    "deep | shallow | depth+ length+ floor- number+",
    "fast quick speedy swift | slow | speed+ duration- rank- time- line- number+",
    "hot warm spicy | cold cool mild chilly | temperature+ number+",
    "strong powerful loud bright hard difficult popular successful experienced smart clever busy"
    " | weak quiet dim easy soft | *+ rank-",
    "good | bad | rank- score+ *+ duration-",
    "late after | early soon before | time+ line+ rank+ duration+ floor+ age- number+ score+",
    "behind back | ahead front | line+ rank+ time+ duration+ *-",
    "above top up | below bottom down | floor+ rank- line- depth- *+",
    "onward | | line+ rank+ floor- depth+ time+",
    "beyond | | line+ time+ *+",
    "right | left | line+ rank+ floor+ number+",
    "east | west | line+ rank+ number+",
    "north | south | floor+ line- rank- number+",
]


def _senses() -> dict[str, Sense]:
    senses: dict[str, Sense] = {}
    for row in _POLES:
        words, opposites, signs = (part.split() for part in row.split("|"))
        sense = Sense("", tuple((sign[:-1], 1 if sign[-1] == "+" else -1) for sign in signs))
        senses |= {word: sense._replace(word=word) for word in words}
        senses |= {word: sense.opposite(word) for word in opposites}
    senses["short"] = Sense("short", (("height", -1), ("length", -1), ("duration", -1), ("*", -1)))
    senses["long"] = Sense("long", (("length", 1), ("duration", 1), ("*", 1), ("time", 1)))
    senses["numbered"] = Sense("numbered", (("line", 1), ("rank", 1), ("floor", 1), ("*", 1)))
    return senses


SENSES = _senses()
IRREGULAR_DEGREES = {
    **dict.fromkeys(["better", "best"], "good"),
    **dict.fromkeys(["worse", "worst"], "bad"),
    **dict.fromkeys(["more", "most"], "more"),
    **dict.fromkeys(["less", "least", "lesser"], "less"),
    **dict.fromkeys(["further", "furthest", "farther", "farthest"], "far"),
    **dict.fromkeys(["elder", "eldest"], "old"),
}

# Words that show which dimension a category measures, or which one a clue compares.
DIMENSION_WORDS = {
    dimension: frozenset(words.split())
    for dimension, words in {
        "floor": "floor storey level deck rung",
        "rank": "rank ranking placement placing finish race standing competition contest tournament marathon winner",
        "line": "position house seat order place spot slot lane row line queue sequence stall chair",
        "age": "age aged old",
        "depth": "depth deep",
        "height": "height tall elevation altitude",
        "weight": "weight weigh",
        "money": "price cost pay spend sell earn salary income budget fee fare fine owe charge worth rent wage bill"
        " tip value",
        "score": "score point vote goal mark grade rating",
        "speed": "speed",
        "temperature": "temperature temp",
        "length": "length distance range width diameter wingspan",
        "duration": "duration",
        "time": "time date day month year hour start begin arrive arrival depart departure born birth birthday",
    }.items()
}
