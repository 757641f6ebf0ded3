"""Find the phrases that say how the places lie: "round a square table", "facing the centre", "one seat is empty"."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import NamedTuple

from cluework.nlp.english.closed_class import BE, DETERMINERS, FUNCTION_WORDS, NEGATORS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.setting.scene import counted_rows
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word
from cluework.nlp.text.words import number_of, singular


class Topic(Enum):
    TABLE = auto()  # its form
    SEATS = auto()  # those at the corners of a table, or in the middle of its sides
    ENDS = auto()  # someone sits at each end of it
    FACING = auto()
    OWN_HANDS = auto()  # left and right are their own
    NUMBERED = auto()
    WINDING = auto()  # the way that the numbers run
    PLACES = auto()  # how many there are
    VACANT = auto()  # and how many of them are empty
    LANES = auto()  # how many, and the noun for them
    EACH_LANE = auto()  # how many places one has, and the noun for it
    TIES = auto()
    REMARK = auto()  # it changes nothing: "evenly spaced"


class Detail(NamedTuple):
    topic: Topic
    value: str
    number: int | None
    sentence: Sentence
    start: int
    end: int


SEATING = vocabulary(
    "sit sits sat sitting seated stand stands stood standing arranged placed gathered gather set positioned spaced"
    " dine dined dining live lives lived living occupy occupies occupied parked"
)
FACING = vocabulary("face faces faced facing")
VACANT = vocabulary("empty vacant unoccupied")
COMPASS = ("north", "east", "south", "west")
PLACE_NOUNS = vocabulary(
    "seat chair stool place position space spot house home cottage flat apartment room office desk floor storey locker"
    " bay stall cabin berth slot box cage tank hook peg bed plot garage drawer"
)
LANE_NOUNS = vocabulary("row line bench side shelf floor storey level tier")
STREETS = vocabulary("street road lane avenue corridor hall hallway aisle passage alley table")

_CLASSES = {
    "DET": DETERMINERS,
    "BE": BE | vocabulary("remain remains remained stay stays stayed stands stood left"),
    "FACE": FACING | vocabulary("look looks looking"),
    "TO": vocabulary("to toward towards at"),
    "CENTRE": vocabulary("centre center middle table fire circle"),
    "HEARTH": vocabulary("table fire campfire bonfire pond fountain pool tree"),
    "CIRCLE": vocabulary("circle ring"),
    "VACANT": VACANT | {"free", "spare", "unused"},
    "STREET": STREETS,
    "NUMBERED": vocabulary("numbered labelled labeled"),
}
_BY_LEMMA = {"PLACE": PLACE_NOUNS, "LANE": LANE_NOUNS}
# In a pattern, # is a number and W any word that is not a small one.
_PHRASES: dict[tuple[Topic, str], tuple[str, ...]] = {
    (Topic.TABLE, "round"): (
        "around|round? DET? round|circular|oval W? table",
        "around|round? DET? hexagonal|pentagonal|octagonal W? table",
        "on the #? sides of DET hexagonal|pentagonal|octagonal W? table",
        "at the #? vertices|corners of DET regular? pentagon|hexagon|heptagon|octagon",
        "in|into|form|forms|formed|forming|make|makes|made a|one W? CIRCLE",
        "around|round DET CIRCLE",
        "on|along|around the circumference|perimeter|edge of DET circle|circular",
        "in|on|around|round|along DET circular W?",
        "circular arrangement|fashion|order|manner|formation|seating",
        "circularly|roundtable",
    ),
    (Topic.TABLE, "square"): ("around|round? DET? square W? table", "around|round? DET card|bridge table"),
    (Topic.TABLE, "oblong"): ("around|round? DET? rectangular|oblong W? table",),
    (Topic.TABLE, "any"): ("around|round DET W? W? HEARTH", "around DET", "about DET W? table"),
    (Topic.TABLE, "unknown"): (
        "# W? W? tables|circles|rings",
        "concentric",
        "around|round? a|the W? horseshoe|semicircular|shaped table",
        "on|in|of|ride|rode DET W? carousel|roundabout|necklace|bracelet",
        "on|in|of|ride|rode DET W? ferris wheel",
        "on|in|of|ride|rode DET W? merry go round",
    ),
    (Topic.ENDS, ""): ("with? one W? at each|either end", "# W? at the ends", "one W? at the head and one at the foot"),
    (Topic.TABLE, "maybe"): ("table",),
    (Topic.SEATS, "corner"): ("DET? four? corner|corners", "DET? four? corner|corners of the table"),
    (Topic.SEATS, "middle"): (
        "the? middle|middles|centre|center of each|the|every of? the? four? side|sides",
        "the middle seats",
    ),
    (Topic.FACING, "inward"): (
        "FACE in|inside|inward|inwards",
        "FACE TO? the? CENTRE|inside",
        "FACE TO? the? CENTRE of the CENTRE",
    ),
    (Topic.FACING, "outward"): (
        "FACE TO? the? out|outside|outward|outwards",
        "FACE away",
        "FACE away|opposite from|to? the? CENTRE",
        "FACE away|opposite from|to? the? CENTRE of the CENTRE",
        "not FACE TO? the? CENTRE",
        "back to back",
        "with? their backs to|toward|towards the CENTRE",
    ),
    (Topic.FACING, "each other"): ("FACE|opposite each|one other|another", "across from each|one other|another"),
    **{(Topic.FACING, way): (f"FACE TO? the|due? {way}|{way}ward|{way}wards direction?",) for way in COMPASS},
    (Topic.OWN_HANDS, ""): (
        "left and|or|/ right BE always? DET W? W? '|'s? own",
        "left and|or|/ right BE? always? as? seen|taken? from DET W? '|'s? own? point|perspective|viewpoint of? view?",
    ),
    (Topic.NUMBERED, ""): ("NUMBERED", "NUMBERED consecutively? from? 1|one to|through|-|– #", "from? 1 to|through #"),
    (Topic.WINDING, "clockwise"): ("in? a|the? clockwise direction|order?",),
    (Topic.WINDING, "anticlockwise"): (
        "in? an|a|the? anticlockwise|counterclockwise direction|order?",
        "in? an|a|the? anti|counter clockwise direction|order?",
    ),
    (Topic.WINDING, "eastward"): ("from west to east",),
    (Topic.PLACES, ""): ("# W? W? PLACES", "# storey|storeyed|story|storied|floor building"),
    (Topic.VACANT, ""): (
        "# W? PLACE BE BE? VACANT",
        "# of the|these|them|which #? PLACE? BE BE? VACANT",
        "# BE BE? VACANT",
        "# VACANT PLACE",
        "with|leaving # PLACE? VACANT",
        "# PLACE to spare",
        "there BE a|one gap|VACANT PLACE? somewhere?",
        "there BE an empty PLACE somewhere?",
    ),
    (Topic.LANES, ""): (
        "# W? LANES",
        "# by|x|× # grid|array|block|arrangement|layout",
        "either|both|opposite|each side|sides of DET W? STREET",
        "one side of DET W? STREET ,? and|with DET? W W? BE? on the other",
        "the? north and south sides",
        "across the street|road from",
    ),
    (Topic.EACH_LANE, ""): (
        "# W? W? BE|W? on|in|along each|either|every W? LANE",
        "# W? on|in each .|,",
        "# W? to|per a|each? LANE",
        "# W? in|at the front|back",
        "# columns",
        "# W? on the north|south side",
        "# W? on|in the top|bottom|upper|lower LANE?",
        "# W? W? BE|W? on|in|along each|either W? side of DET W? STREET",
        "of|containing|with|having|holding # W? W? each",
        "each LANE has|holds|contains|having|with|seats # W? W?",
        "each has|holds|contains|having|with|holding|containing|of # W? W?",
    ),
    (Topic.TIES, "allowed"): (
        "there may|might|could|can have? BE some? ties|tie",
        "ties BE possible|allowed|permitted",
        "ties may|might|could|can occur|happen",
        "may|might|could|can have? tie|tied",
    ),
    (Topic.REMARK, ""): (
        "but? not necessarily in the|that|this same? order",
        "equally|evenly spaced",
        "equidistant from? each|one? other|another?",
        "at|with an? equal distance|distances|spacing|intervals",
        "at|with an? equal distance|distances from|between each|one other|another",
        "there is an? equal distance between adjacent|neighbouring W",
        "in such a way|manner that",
        "on a separate|different side of?",
    ),
}
_OF_EVERYONE = vocabulary("all everyone everybody each every they some those there both half no left ties")
_RELATING = vocabulary("next between beside neighbour neighbours neighbor neighbors adjacent immediate immediately")
_ALSO_RELATING = vocabulary("left right above below behind")
_OPENING = vocabulary("and also so therefore thus but note that : , ( assume however the in")
_NO_RINGS = vocabulary("corner world globe country state county town city house clock neighbourhood neighborhood")
_NUMBERING = vocabulary(
    "numbered number successively consecutively next adjacent ground lowest lowermost bottom top topmost highest most"
    " above till until building"
)
_ROUND = vocabulary("circle circularly roundtable")
_GROUPS = vocabulary("people persons rest others remaining ones rows seats chairs houses rooms places")


def _forms(word: Word) -> tuple[str, ...]:
    is_plain = not word.capital or word.breaks > 0
    return _forms_of(word.key, singular(word), number_of(word) is not None, is_plain)


@lru_cache(4096)
def _forms_of(key: str, noun: str, is_number: bool, is_plain: bool) -> tuple[str, ...]:
    forms = [key, *(name for name, keys in _CLASSES.items() if key in keys)]
    for name in (name for name, nouns in _BY_LEMMA.items() if noun in nouns):
        forms += (name,) if key == noun else (name, f"{name}S")
    if is_number:
        return *forms, "#"
    return (*forms, "W") if is_plain and key.isalpha() and key not in FUNCTION_WORDS | FACING | VACANT else (*forms,)


_MATCHER: PhraseMatcher[Word, tuple[Topic, str]] = PhraseMatcher(_forms)
for _meaning, _patterns in _PHRASES.items():
    for _pattern in _patterns:
        _MATCHER.add(_pattern, _meaning)


def _noun(words: Sequence[Word], nouns: frozenset[str]) -> str:
    return next((lemma for word in reversed(words) for lemma in word.entry.lemmas if lemma in nouns), "")


def _matches(sentence: Sentence) -> Iterator[Detail]:
    for start, end, meanings in _MATCHER.scan(sentence.words):
        words, (topic, value) = sentence.words[start:end], meanings[0]
        numbers = [number for word in words if (number := number_of(word)) is not None]
        number = (numbers[-1] if topic is Topic.NUMBERED else numbers[0]) if numbers else None
        number = 1 if topic is Topic.VACANT and number is None else number
        if (Topic.LANES, "") in meanings and _is_shared_out(sentence, end):
            topic = Topic.LANES
        if topic in (Topic.LANES, Topic.EACH_LANE):
            value = "side" if words[0].key == "across" else _noun(words, LANE_NOUNS)
            value = "row" if words[-1].key in ("front", "back", "columns") else value
        elif topic is Topic.PLACES:
            value = _noun(words, PLACE_NOUNS) if words[-1].key != "building" else "floor"
            if value in LANE_NOUNS and _is_shared_out(sentence, end):
                topic = Topic.LANES
        yield Detail(topic, value, number, sentence, start, end)
        if topic is Topic.LANES and len(numbers) == 2:  # "a 2 by 3 grid"
            yield Detail(Topic.EACH_LANE, "row", numbers[1], sentence, start, end)
        rest = sentence.keys[end : end + 5]
        is_sized = topic is Topic.LANES and len(rest) > 1 and rest[0] == "of" and "each" not in rest
        if is_sized and (length := number_of(sentence.words[end + 1])):  # "two rows of four"
            yield Detail(Topic.EACH_LANE, value, length, sentence, end, end + 2)


def _is_shared_out(sentence: Sentence, at: int) -> bool:
    """Floors are lanes, and not places, in "three floors, with two flats on each"."""
    return bool({"each", "per"}.intersection(sentence.keys[at:])) and any(map(number_of, sentence.words[at:]))


def _is_general(sentence: Sentence, details: Sequence[Detail]) -> bool:
    """Whether it speaks of all the rows or of the places, and not of someone."""
    covered = {at for detail in details for at in range(detail.start, detail.end)}
    rest = [key for at, key in enumerate(sentence.keys) if at not in covered]
    is_numbered_from_the_left = "from the left" in " ".join(rest) and "numbered" in sentence.keys
    runs_rightward = ("left", "to") in pairwise(rest) or is_numbered_from_the_left
    sides = frozenset() if runs_rightward else _ALSO_RELATING
    if not (_RELATING | sides).isdisjoint(rest):
        return False
    opener = next((word for word in sentence.words if word.key not in _OPENING), sentence.words[0])
    lays_out = any(one.topic in (Topic.LANES, Topic.EACH_LANE) and one.number for one in details)
    lays_out = lays_out or any(one.topic in (Topic.TABLE, Topic.TIES) and one.value != "maybe" for one in details)
    lists = sentence.keys.count(",") > 1 and not SEATING.isdisjoint(rest)
    is_plural = opener.key in _OF_EVERYONE | _GROUPS | LANE_NOUNS or number_of(opener) is not None
    is_plural = is_plural and (sentence.keys[:2] != ["the", "two"] or lays_out)
    counts_from = any(
        sentence.keys[one.end : one.end + 1] == ["from"] and one.topic is Topic.WINDING for one in details
    )
    is_unnamed = opener.key in ("a", "this", "its") or ("the" in sentence.keys[:1] and not opener.capital)
    has_counts = is_unnamed and opener.key != "two" and bool(counted_rows(sentence))
    return lays_out or lists or ((is_plural or has_counts) and not counts_from)


def _brings_them_on(sentence: Sentence) -> bool:
    return sentence.keys.count(",") > 1 and "and" in sentence.keys and ":" not in sentence.keys


def _holds(detail: Detail) -> bool:
    keys = detail.sentence.keys
    if detail.topic is Topic.TABLE:
        if keys[detail.end - 1] in DETERMINERS:  # "stand around the ..."
            is_placed = detail.start > 0 and keys[detail.start - 1] in SEATING
            return is_placed and _NO_RINGS.isdisjoint(keys[detail.end : detail.end + 3])
        if detail.value == "maybe":
            return "at" in keys[max(0, detail.start - 3) : detail.start]
        own = keys[detail.start : detail.end]
        if detail.value == "unknown":  # as the scene, and not as a thing that someone has or rides
            return not detail.sentence.in_list and (DETERMINERS.isdisjoint(own) or _brings_them_on(detail.sentence))
        is_named = "table" in own or (own[-1] in _ROUND and keys[detail.end : detail.end + 1] != ["of"])
        return is_named or own[0].startswith(("form", "mak")) or not SEATING.isdisjoint(keys)
    if detail.topic is Topic.LANES and detail.value in ("line", "bench", "level") and SEATING.isdisjoint(keys):
        return False
    if detail.topic is Topic.LANES and keys[detail.start : detail.start + 2] == ["opposite", "side"]:
        return keys[detail.end - 1] != "table"  # from where an onlooker may stand
    return detail.topic is Topic.REMARK or NEGATORS.isdisjoint(keys[max(0, detail.start - 4) : detail.start])


def _pairs_the_lanes(sentence: Sentence) -> bool:
    """Whether it only says that each person in one row faces someone in the other."""
    keys = set(sentence.keys)
    has_names = any(word.capital for word in sentence.words[1:] if word.key != "row")
    pairs = keys & {"each", "every"} and keys & (FACING | {"opposite"}) and keys & {"other", "another", "opposite"}
    return bool(pairs and keys & {"row", "side"}) and not has_names and keys.isdisjoint((*COMPASS, *NEGATORS))


def _only_numbers_them(sentence: Sentence) -> bool:
    """Whether it only numbers the places upwards: "the lowest floor is numbered 1, the next 2, and so on"."""
    rest = {singular(word) for word in sentence.words if word.wordlike and number_of(word) is None}
    reverses = {"top", "topmost", "highest"} & set(takewhile("1".__ne__, sentence.keys)) and "1" in sentence.keys
    says_no_more = rest - FUNCTION_WORDS - PLACE_NOUNS <= _NUMBERING and "not" not in rest
    return "numbered" in rest and says_no_more and not reverses


def details_of(sentence: Sentence) -> list[Detail]:
    """What the sentence says of the places. One about someone gives only a table, or a sign of two sides."""
    found = [detail for detail in _matches(sentence) if _holds(detail)]
    if _only_numbers_them(sentence):
        ranged = [detail for detail in found if detail.topic in (Topic.NUMBERED, Topic.WINDING, Topic.TABLE)]
        whole = Detail(Topic.NUMBERED, "from 0" if "0" in sentence.keys else "", None, sentence, 0, len(sentence.words))
        return [*ranged, whole]
    if _pairs_the_lanes(sentence) and not any(detail.number and detail.number > 1 for detail in found):
        return [Detail(Topic.FACING, "each other", None, sentence, 0, len(sentence.words))]
    if not found or (not sentence.asks and _is_general(sentence, found)):
        return found
    sides = [one._replace(end=one.start) for one in found if one.topic is Topic.LANES and not one.number]
    return [detail for detail in found if detail.topic is Topic.TABLE] + sides
