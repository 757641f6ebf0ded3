"""The words that carry logic, and what each is to the grammar. Every other word is filler.

A pattern takes `a|b` for either word and `a?` for one that may be absent. Hyphens do not count.
"""

from collections.abc import Container, Iterator, Sequence
from fractions import Fraction
from itertools import product

from cluework.nlp.english.senses import SENSES
from cluework.nlp.grammar.meanings import Join, Region
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import FILLER, UNKNOWN, Term, Word

_LINE = "row|line|queue|street|road|shelf|bench|list|group|picture|photo|corridor|hall|block|building|stack|pile|table"
_PERIOD = "night|week|weekend|year|month|season|summer|winter|spring|fall|autumn|time|evening|term|semester"
_PROGRAMME = "show|programme|program|concert|evening|night|bill|festival|conference|parade|series"
_TURN = "act|one|slot|number|talk|session|speaker|performance"
_WAYS = {"left": "left", "right": "right", "east": "east", "west": "west", "north": "north", "south": "south"}
_ENDS = _WAYS | {"front": "front", "back": "back", "rear": "back", "top": "top", "bottom": "bottom"}


def _direction(sense: str) -> Term:
    return Term("Direction", SENSES[sense])


def _extreme(sense: str) -> Term:
    return Term("Extreme", SENSES[sense])


_TERMS: dict[str, Term] = {
    # Idioms whose words only look logical.
    "first|last|middle name|names": FILLER,
    f"last|this|each|every {_PERIOD}|day|morning": FILLER,
    f"next {_PERIOD}": FILLER,
    "all day|night|week|over|along|alone": FILLER,
    "at all": FILLER,
    "for the first time": FILLER,
    "of them? all": FILLER,
    "from west|east|top|bottom|front|back to east|west|bottom|top|back|front": FILLER,
    "after all": FILLER,
    "no doubt": FILLER,
    "not only": FILLER,
    "right now|away": FILLER,
    "best friend|friends": FILLER,
    "from left to right": FILLER,
    "counting? from the left to the right": FILLER,
    f"end of the {_PERIOD}|day|meal|game": FILLER,
    "it is|was true|known that": FILLER,
    "we|i|you also? know|learn|remember|recall|noticed|notice that?": FILLER,
    "he or she": FILLER,
    "his or her": FILLER,
    "him or her": FILLER,
    "even though|so": Term("but"),
    # Connectives.
    "and|&|plus": Term("and"),
    "as well as": Term("and"),
    "but|yet|whereas|although|because": Term("but"),
    "while|whilst|though|so|since": Term("but", skip=0.7),
    "or else?": Term("or"),
    "nor": Term("nor"),
    "either": Term("either"),
    "neither": Term("neither"),
    "both": Term("both", skip=0.1),
    "and / or": Term("andor"),
    "but? not both": Term("Rider", Join.NOT_BOTH),
    "but never both": Term("Rider", Join.NOT_BOTH),
    "or|and possibly|perhaps|maybe? both": Term("Rider", Join.OR_BOTH),
    "possibly|perhaps|maybe both": Term("Rider", Join.OR_BOTH),
    "if|whenever": Term("if"),
    "provided|assuming|supposing that?": Term("if"),
    "as|so long as": Term("if"),
    "only if|when": Term("onlyif"),
    "if ,? and only if ,?": Term("iff"),
    "iff": Term("iff"),
    "exactly|precisely when|if": Term("iff"),
    "unless": Term("unless"),
    "then": Term("then"),
    ",": Term("comma", skip=0.3),
    ";|:|--|---|—|–": Term("semi", skip=0.6),
    "(|[": Term("open", skip=0.3),
    ")|]": Term("close", skip=0.3),
    # Negation.
    "not|never": Term("not"),
    "no longer": Term("not"),
    "it is|was false|untrue|wrong|impossible that": Term("falsely"),
    "it is|was not true that": Term("falsely"),
    "it is|was not the case that": Term("falsely"),
    "other|rather than": Term("unlike"),
    "instead of": Term("unlike"),
    "anything|anyone|anybody|anywhere but|except": Term("unlike"),
    "unlike|without|except|excluding": Term("unlike"),
    "no one|body": Term("nobody"),
    "nobody|none|noone": Term("nobody"),
    "nothing|nowhere": Term("no"),
    "stay|stays|stayed|keep|keeps|kept|steer|steers|steered well|far? away|clear from|of": Term("denies"),
    "decide|decides|decided|voted against": Term("denies"),
    "pass|passes|passed on|up": Term("denies"),
    "turn|turns|turned down": Term("denies"),
    "say|says|said no to": Term("denies"),
    "stay|stays|stayed|keep|keeps|kept out of": Term("denies"),
    "someone|somebody 's": FILLER,
    "true to": FILLER,
    "back and forth": FILLER,
    "up and down": FILLER,
    "not resist": FILLER,
    "get|gets|got|getting past": FILLER,
    "the following :|conditions|rules|constraints|restrictions": FILLER,
    "follow|follows|followed it|that|this up? with": FILLER,
    "set|sets|setting foot|eyes": FILLER,
    "know|knows|knew nothing": Term("denies"),
    "only": Term("exactly", skip=0.0),
    "on|to one side": Term("oneside"),
    "on|to the other side?": Term("otherside"),
    # How many.
    "everyone|everybody|every|anyone|anybody": Term("every"),
    "all|each": Term("every", skip=0.1),
    "someone|somebody|something|another": Term("someone", skip=0.2),
    "someone|somebody|something else": Term("another"),
    "together": Term("together"),
    "the other|remaining one?": Term("other"),
    "the? others": Term("others"),
    "other": Term("others"),
    "though|but|although? not necessarily immediately|directly|adjacent|adjacently|consecutively so?": FILLER,
    "though|but|although? not necessarily right|immediately|directly? next|adjacent to him|her|it|them": FILLER,
    "that is ,": FILLER,
    "the rest": Term("others"),
    "everyone|everybody|everything|anyone else": Term("everyother"),
    "at least": Term("Bound", ">="),
    "at most": Term("Bound", "<="),
    "up to": Term("Bound", "<=", skip=0.0),
    "or more": Term("Limit", ">="),
    "or fewer|less": Term("Limit", "<="),
    "of these|those statements|facts|things? is|are true|correct": Term("these"),
    "of the following two|three|four|five? statements|facts|things? is|are true|correct": Term("these"),
    "respectively": Term("InOrder"),
    "in that|this order": Term("InOrder"),
    "in some|any|either order": Term("anyorder"),
    "in no particular order": Term("anyorder"),
    "in one order or the? other|another": Term("anyorder"),
    "not necessarily respectively": Term("anyorder"),
    "not necessarily in that|this order": Term("anyorder"),
    "each other": Term("eachother"),
    "one another": Term("eachother"),
    "in? total": Term("total", skip=0.4),
    "sum|combined|altogether": Term("total"),
    "add|adds|added up to": Term("total"),
    # Sameness.
    "same": Term("same"),
    "different|distinct|separate from|than|to?": Term("different"),
    "same parity": Term("Parity", True),
    "different|opposite parity|parities": Term("Parity", False),
    # Order.
    "than": Term("than"),
    "directly|immediately|immediate|direct|straight": Term("directly", skip=0.0),
    "just|right": Term("directly", skip=0.0),
    "exactly|precisely": Term("exactly", skip=0.0),
    "somewhere|anywhere|sometime|somewhat|someplace|slightly|much|well|far|way|considerably": Term(
        "somewhere", skip=0.0
    ),
    "some time|point|amount|distance|number|place|way": Term("somewhere", skip=0.0),
    "before|preceding|precedes|preceded|precede|predates|predated": _direction("before"),
    "prior|previous to": _direction("before"),
    "followed immediately|directly|closely? by": _direction("before"),
    "after|following|follows|followed|follow": _direction("after"),
    "preceded immediately|directly|closely? by": _direction("after"),
    "subsequent to": _direction("after"),
    "ahead|forward of": _direction("ahead"),
    "in front of": _direction("front"),
    "behind|trails|trailed|trail": _direction("behind"),
    "in|at the? back of": _direction("behind"),
    "above|atop": _direction("above"),
    "on top of": _direction("above"),
    "upstairs from|of": _direction("above"),
    "below|beneath|underneath|under": _direction("below"),
    "downstairs from|of": _direction("below"),
    "beat|beats|defeated|defeats|outranks|outranked|outperformed|outran|outdid|outplayed": _direction("good"),
    "beaten|defeated|outranked by": _direction("bad"),
    "lost|loses|lose to": _direction("bad"),
    "outlast|outlasts|outlasted|outlive|outlives|outlived": _direction("long"),
    "outscore|outscored|outscores|outsold|exceeds|exceeded|outspent|outearns": _direction("more"),
    "outweighs|outweighed": _direction("heavy"),
    "short|shy of": _direction("less"),
    "twice|double": Term("Times", Fraction(2)),
    "thrice|triple": Term("Times", Fraction(3)),
    # Nearness.
    "next|adjacent door? to": Term("next"),
    "next door": Term("next"),
    "beside|alongside|adjacent|adjoining|adjoins|adjoin|borders|bordering|flanks|abuts": Term("next"),
    "neighbour|neighbor|neighbours|neighbors|neighbouring|neighboring": Term("next"),
    "next door neighbour|neighbor|neighbours|neighbors": Term("next"),
    "consecutive|consecutively|successive": Term("next"),
    "side by side": Term("next"),
    "back to back": Term("next"),
    "one after the? other|another": Term("next"),
    "sit|sits|sat|sitting|seated|stand|stands|stood|standing together": Term("next"),
    "right|directly|immediately? next|adjacent to both|each of them": Term("besideboth"),
    "right|directly|immediately? next|adjacent to both .|)|,|;": Term("besideboth"),
    "near|nearby": Term("near"),
    "in? between": Term("between"),
    "sandwiched between|by": Term("flanked"),
    "flanked by": Term("flanked"),
    "separate|separates|separating|separated": Term("separates"),
    "separated by": Term("separatedby"),
    "apart|away from?": Term("apart", skip=0.0),
    "differ|differs|differed|difference|gap": Term("differ"),
    "within": Term("within"),
    # Places.
    "last|final|finally|lastly": _extreme("late"),
    "next to the? last": Term("Penultimate", 2),
    "penultimate": Term("Penultimate", 2),
    "last but one": Term("Penultimate", 2),
    "top|topmost|uppermost": _extreme("top"),
    "bottom|bottommost|lowermost": _extreme("bottom"),
    "ground floor|level": _extreme("bottom"),
    "the|in front": _extreme("front"),
    f"head|start|beginning|front of the {_LINE}": _extreme("front"),
    "the back|rear": _extreme("back"),
    f"at the back|rear of the {_LINE}": _extreme("back"),
    "the far|tail|very end": _extreme("late"),
    "the? winner": _extreme("good"),
    f"open|opens|opened|start|starts|started the {_PROGRAMME}": Term("Won", SENSES["early"]),
    f"close|closes|closed|end|ends|ended the {_PROGRAMME}": Term("Won", SENSES["late"]),
    "bring|brings|brought up the rear": Term("Won", SENSES["back"]),
    f"opening {_TURN}": _extreme("early"),
    f"closing {_TURN}": _extreme("late"),
    "one of the two? outside|outer|outermost": Term("Region", Region.END),
    "an|either outside|outer|outermost": Term("Region", Region.END),
    "runner up": Term("RunnerUp", 2),
    "middle|centre|center|central": Term("Region", Region.MIDDLE),
    "an|one|either|each|any? end|edge|extremity": Term("Region", Region.END),
    "one|either of the two? far|extreme? ends|edges|extremes": Term("Region", Region.END),
    "the|both|opposite two|opposite|far|extreme? ends|edges|extremes": Term("Region", Region.END),
    "an|the|either|any|one other|opposite|extreme end": Term("Region", Region.END),
    "neither end": Term("Region", Region.INSIDE),
    "the end": Term("theend"),
    "odd": Term("Region", Region.ODD),
    "even": Term("Region", Region.EVEN),
    "opposite|across|facing|faces|diagonal|diagonally|clockwise|anticlockwise|counterclockwise|corner": UNKNOWN,
    "until|till|otherwise|whether|maybe|perhaps|possibly|probably|might|sometimes|almost|nearly|approximately": UNKNOWN,
    "several|many|few|average|mean|median|equal|equals|equally|match|matches|matching|tied|tie": UNKNOWN,
    "the former|latter": FILLER,  # read with the pronouns
    "instead|else|vice|versa|likewise|similarly|multiple|divisible|prime|previous|next|beyond|past|upper": UNKNOWN,
    "alphabetically|alphabetical|initial|initials|vowel|consonant|rhymes|true|false|untrue|lying": UNKNOWN,
    "overtook|overtakes|overtaken|swapped|swap|exchanged|replaced|replaces|ahead|former|latter|hardly": UNKNOWN,
    "of|same|first|last letter|letters": UNKNOWN,
    "letters in|long": UNKNOWN,
    "in which? case": UNKNOWN,
    "rarely|seldom|unlikely|likely|myth|rumour|rumor|necessarily|may|could": UNKNOWN,
    "it is|was possible": UNKNOWN,
    "need not": UNKNOWN,
    "non": UNKNOWN,
    "a third|quarter|fifth|tenth as": UNKNOWN,
    "close to": Term("near"),
    "far from": UNKNOWN,
    "<|>|=|≠|≤|≥": UNKNOWN,
}
for _way, _sense in _WAYS.items():
    _TERMS |= {
        f"{_way} hand? side? of|from": _direction(_sense),
        f"{_way} hand? side?": Term("Side", SENSES[_sense]),
        f"{_way} hand? side? of the {_LINE}": Term("Side", SENSES[_sense]),
        f"far|extreme|very|farthest|furthest to? the? {_way} hand? end|side?": _extreme(_sense),
        f"far|extreme|very {_way} hand? end|side? of": _extreme(_sense),
        f"{_way} hand? end|most|edge": _extreme(_sense),
        f"{_way}most|{_way}ernmost": _extreme(_sense),
        f"{_way}ern end": _extreme(_sense),
        f"most {_way}erly|{_way}ern": _extreme(_sense),
    }
for _way, _sense in (
    _ENDS | {"up": "up", "down": "late", "forward": "front", "along": "late", "ahead": "ahead"}
).items():
    _TERMS[f"further|farther|more to|towards|toward? the? {_way}"] = Term("Comparative", SENSES[_sense])
for _way, _sense in _ENDS.items():
    _TERMS |= {
        f"closer|nearer to? the {_way} end?": Term("Comparative", SENSES[_sense]),
        f"further|farther from the {_way} end?": Term("Comparative", SENSES[_sense].opposite()),
        f"closest|nearest to? the {_way}": _extreme(_sense),
        f"furthest|farthest from the {_way}": Term("Extreme", SENSES[_sense].opposite()),
    }

_Trie = dict[str, "_Trie | Term"]


def _trie() -> _Trie:
    root: _Trie = {}
    for pattern, term in _TERMS.items():
        options = [[*part.rstrip("?").split("|"), *([""] if part.endswith("?") else [])] for part in pattern.split()]
        for keys in product(*options):
            node = root
            for key in filter(None, keys):
                child = node.setdefault(key, {})
                assert isinstance(child, dict)
                node = child
            node[""] = term
    return root


_TRIE = _trie()
LOGIC_WORDS = frozenset(key for key, node in _TRIE.items() if isinstance(node, dict) and node.get("", FILLER) != FILLER)


def scan(words: Sequence[Word], taken: Container[int] = ()) -> Iterator[Located]:
    """The longest terms, left to right, that keep clear of the `taken` places."""
    done = 0
    for start, word in enumerate(words):
        if start < done or word.key not in _TRIE:
            continue
        node: _Trie | Term | None = _TRIE
        longest = None
        for at in range(start, len(words)):
            if words[at].key == "-" and at > start:
                continue
            node = node.get(words[at].key) if isinstance(node, dict) and at not in taken else None
            if not isinstance(node, dict):
                break
            if isinstance(term := node.get(""), Term):
                longest = Located(start, at + 1, term)
        if longest:
            yield longest
            done = longest.end
