"""Places on a scale: "third", "second from the right", "the oldest", "at one end", "in an odd position"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from fractions import Fraction

from cluework.nlp.english.closed_class import ORDINALS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import ENDS, SENSES, WAYS, Sense
from cluework.nlp.grammar import bearings
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.choices import NoOrder, Refused
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.constructions.order import LINES, Order
from cluework.nlp.grammar.constructions.other_times import ELSEWHEN
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Anchored, Cues, Property, Scaled, Someone
from cluework.nlp.grammar.measures import same
from cluework.nlp.grammar.scale_choice import POSITION
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.setting.scales import Scale
from cluework.nlp.text.logic import Located
from cluework.nlp.text.quantities import Quantity
from cluework.nlp.text.tokens import FILLER, UNKNOWN, Term, Word, key_at
from cluework.solver.grid import Value
from cluework.solver.relations import Relation, any_of

rules = Construction()
Numbered = tuple[int, Cues]
_PROGRAMME = "show|programme|program|concert|evening|night|bill|festival|conference|parade|series|week"
_OPENING_VERBS = {
    **dict.fromkeys(["start", "begin", "open", "kick off", "lead off"], "early"),
    **dict.fromkeys(["finish", "end", "close", "conclude", "wrap up", "round off"], "late"),
}
_OF_WHAT = [
    f'a bare "to the right" or "to the left" is taken to be of {x}' for x in ("whoever was compared", "the line")
]
_CONTESTANTS = vocabulary("winner loser champion victor leader")
_ANY = vocabulary("a the one either any")
_STRETCHES = f"{LINES}|week|pack|field|lane|procession|parade"


def _extreme(sense: str) -> Term:
    return Term("Extreme", SENSES[sense])


class Region(Enum):
    MIDDLE = "middle"
    END = "end"
    END_OR_LAST = "the end"
    INSIDE = "neither end"
    ODD = "odd"
    EVEN = "even"


rules.add_words(
    {
        "dead? last": _extreme("late"),
        "final|finally|lastly": _extreme("late"),
        "next to the? last": Term("Penultimate", 2),
        "penultimate": Term("Penultimate", 2),
        "last house|seat|place|position|one? but one": Term("Penultimate", 2),
        "top|topmost|uppermost": _extreme("top"),
        "bottom|bottommost|lowermost": _extreme("bottom"),
        "ground floor|level": _extreme("bottom"),
        "the|in|up very? front": _extreme("front"),
        "at the end of the week .": _extreme("late"),
        "midweek": Term("Region", Region.MIDDLE),
        "the? finale": _extreme("late"),
        "last but not least": FILLER,
        "above all .|,": FILLER,
        "innermost": _extreme("front"),
        "the last day|night|week|month": _extreme("late"),
        "the last day|night|week|month of": FILLER,
        "the last day|night|week|month of the": _extreme("late"),
        f"head|start|beginning|front of the {_STRETCHES}": _extreme("front"),
        "the very start|beginning": _extreme("front"),
        "the very? back|rear": _extreme("back"),
        f"at the back|rear|tail of the {_STRETCHES}": _extreme("back"),
        "the far|tail|very end": _extreme("late"),
        "until|till the? very? last": _extreme("late"),
        "until|till the very end": _extreme("late"),
        "the? winner": _extreme("good"),
        f"open|opens|opened|start|starts|started the {_PROGRAMME}": Term("Won", SENSES["early"]),
        f"close|closes|closed|end|ends|ended the {_PROGRAMME}": Term("Won", SENSES["late"]),
        "bring|brings|brought up the rear": Term("Won", SENSES["back"]),
        "the opening": _extreme("early"),
        "the closing": _extreme("late"),
        "the baby of the": _extreme("young"),
        "the? firstborn": _extreme("old"),
        "the penthouse": _extreme("top"),
        "one of the two? outside|outer|outermost": Term("Region", Region.END),
        "an|either outside|outer|outermost": Term("Region", Region.END),
        "inner|inside position|positions|seat|seats|place|places": Term("Region", Region.INSIDE),
        "on|at the outside|edge .|,|;": Term("Region", Region.END),
        "on|at the border": Term("Region", Region.END),
        "on|at the border of|with|between": UNKNOWN,
        "one|either of the two|three|four? inner|inside": Term("Region", Region.INSIDE),
        "frontmost|foremost": _extreme("front"),
        "rearmost|hindmost|backmost": _extreme("back"),
        "the leader|lead": _extreme("front"),
        f"lead|leads|led|heads|headed|tops|topped the {_STRETCHES}|{_PROGRAMME}|way": Term("Won", SENSES["front"]),
        "lead|leads|led off": Term("Won", SENSES["early"]),
        "kick|kicks|kicked|start|starts|started things off": Term("Won", SENSES["early"]),
        "middle|middlemost|centre|center|central|centermost": Term("Region", Region.MIDDLE),
        "an|one|either|each|any? end|edge|extremity": Term("Region", Region.END),
        "one|either of the two? far|extreme? ends|edges|extremes|extremities": Term("Region", Region.END),
        "the|both two|far|extreme? ends|edges|extremes|extremities": Term("Region", Region.END),
        "an|the|either|any|one other|opposite|extreme end": Term("Region", Region.END),
        "one|either of the end": Term("Region", Region.END),
        "the beginning|start or at? the? end of the week": Term("Region", Region.END),
        "the two end": Term("Region", Region.END),
        "either? the left|front|top hand? or the? right|back|bottom hand? end": Term("Region", Region.END),
        f"halfway|midway along|down|up the {_STRETCHES}": Term("Region", Region.MIDDLE),
        "somewhere in the middle": Term("Region", Region.INSIDE),
        "neither end": Term("Region", Region.INSIDE),
        "the end": Term("theend"),
        "odd": Term("Region", Region.ODD),
        "even": Term("Region", Region.EVEN),
    }
)


rules.add_words({"first half": Term("Half", SENSES["early"]), "second|last|latter half": Term("Half", SENSES["late"])})
rules.add_words({"counting|counted backwards|backward": Term("countedfrom", SENSES["late"], skip=0.0)})
rules.add_words({"upper half": Term("Half", SENSES["top"]), "lower half": Term("Half", SENSES["bottom"])})
for _way in WAYS:
    rules.add_words(
        dict.fromkeys(
            [
                f"far|extreme|very to? the? {_way} hand? end|side? of?",
                f"{_way} hand? end|most|edge",
                f"{_way}most|{_way}ernmost",
                f"{_way}ern end",
                f"all the way over? to|on? the? {_way}",
                f"most {_way}erly|{_way}ern",
                f"no neighbour|neighbor|neighbours|neighbors on|to the|his|her|their|its {_way}",
                f"not have a|any neighbour|neighbor|neighbours|neighbors on|to the|his|her|their|its {_way}",
            ],
            _extreme(_way),
        )
    )
for _way, _sense in ENDS.items():
    rules.add_words(
        {
            f"toward|towards|near the {_way} end|side?": Term("Half", SENSES[_sense]),
            f"closer|nearer to? the {_way} end? than to? the {'|'.join(ENDS)}|other end?": Term("Half", SENSES[_sense]),
            f"counting|counted|starting from the {_way}": Term("countedfrom", SENSES[_sense], skip=0.0),
            f"the? {_way} hand? half": Term("Half", SENSES[_sense]),
            f"as far over? to|on? the? {_way} as you|he|she|it? possible|can|could": _extreme(_sense),
        }
    )


class Placed(Property):
    """Some of the places on a scale."""

    __slots__ = ()
    cues: Cues

    @property
    def way(self) -> Sense:
        return POSITION

    def places(self, lowering: Lowering, scale: Scale, sign: int) -> Sequence[Value]:
        raise NotImplementedError

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        def relate(scale: Scale, sign: int) -> Relation:
            return any_of(same(value, place) for place in self.places(lowering, scale, sign))

        try:
            return lowering.measures.on_a_scale(self.way, self.cues, relate)
        except NoOrder as missing:
            if missing.is_chosen:
                return lowering.unknown()
            raise

    def anchor(self, lowering: Lowering) -> Anchored:
        try:
            fits = lowering.measures.fits(self.way, self.cues)
        except NoOrder:
            return None, ()
        places = self.places(lowering, fits[0].scale, fits[0].sign) if len(fits) == 1 else ()
        if len(places) != 1:
            return None, ()
        lowering.measures.used.add(fits[0].scale.category)
        return places[0], ()


@dataclass(slots=True, unsafe_hash=True)
class Place(Placed):
    """The place with this number; or so many places from the end that `sense` points to."""

    number: int
    cues: Cues
    sense: Sense | None = None
    among_first: bool = False  # any place up to that one

    @property
    def way(self) -> Sense:
        return self.sense or POSITION

    def places(self, lowering: Lowering, scale: Scale, sign: int) -> Sequence[Value]:
        values = lowering.scales.values(scale)
        if self.sense is None and scale.is_place and scale.numbers and self.number in scale.numbers:
            return [values[scale.numbers.index(Fraction(self.number))]]
        if not 0 < self.number <= len(values) and not self.among_first:
            raise Refused(f"There is no place {self.number}.", str(self.number))
        if (sign > 0) == bool(self.sense):
            values = values[::-1]
        if self.among_first and not self.number:
            word = self.sense.word if self.sense else ""
            half, end = f'"on the {word}" is read as in that half', f'"on the {word}" is read as at that end'
            return values[
                : 1 if len(values) < 4 or lowering.chooser.choose("on a side", half, end) else len(values) // 2
            ]
        return values[: self.number] if self.among_first else [values[self.number - 1]]


@dataclass(slots=True, unsafe_hash=True)
class InHalf(Placed):
    sense: Sense
    cues: Cues

    @property
    def way(self) -> Sense:
        return self.sense

    def places(self, lowering: Lowering, scale: Scale, sign: int) -> Sequence[Value]:
        values = lowering.scales.values(scale)
        return values[:: -1 if sign > 0 else 1][: (len(values) + (not lowering.measures.negated)) // 2]


@dataclass(slots=True, unsafe_hash=True)
class Within(Placed):
    region: Region
    cues: Cues
    width: int = 1  # of the middle; or, of an end, how far from it

    def places(self, lowering: Lowering, scale: Scale, sign: int) -> Sequence[Value]:
        region, values = self.region, lowering.scales.values(scale)
        if region is Region.MIDDLE:
            margin = max(0, len(values) - self.width) // 2
            return values[margin : len(values) - margin]
        if region is Region.INSIDE:
            return values[1:-1]
        if region in (Region.ODD, Region.EVEN):
            numbers: Sequence[int | Fraction] = scale.numbers or range(1, len(values) + 1)
            return [
                value for value, number in zip(values, numbers, strict=True) if number % 2 == (region is Region.ODD)
            ]
        either, last = '"the end" is read as either end', '"the end" is read as the last place'
        if region is Region.END_OR_LAST and lowering.chooser.choose("the end", either, last):
            return values[-1:]
        return [values[::step][min(self.width, len(values)) - 1] for step in (1, -1)]


@dataclass(slots=True, unsafe_hash=True)
class OnASide(Property):
    """ "On the left": of the other, where just two were spoken of; else of the whole line."""

    of_the_line: Place
    of_the_other: Order

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        pair = lowering.discourse.everyone()
        if len(pair) == 2 and value in pair and not lowering.searching:
            return self.of_the_other.compare(lowering, value, pair[pair[0] == value])
        if (landmark := _landmark(lowering)) and not lowering.chooser.choose("a bare side", *_OF_WHAT):
            return self.of_the_other.compare(lowering, value, landmark)
        return self.of_the_line.holds(lowering, value)

    def anchor(self, lowering: Lowering) -> Anchored:
        return self.of_the_line.anchor(lowering) if len(lowering.discourse.everyone()) != 2 else (None, ())


def _landmark(lowering: Lowering) -> Value | None:
    """Bo, after "Ann is to the left of Bo"."""
    order = getattr(lowering.discourse.said, "comparison", None)
    others = [one.value for one in lowering.discourse.earlier if one.role == "other"]
    return others[0] if isinstance(order, Order) and order.sense.word in WAYS and len(others) == 1 else None


def spot(place: Placed) -> Someone:
    return Someone(None, (place,))


def _merged(first: Cues, second: Cues) -> Cues:
    return Cues(first.near | second.near, first.far)


@rules.add_phrases(vocabulary("none"))
def _second_to_none(words: Sequence[Word], _found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    for at, word in enumerate(words):
        if word.key == "second" and (key_at(words, at + 1), key_at(words, at + 2)) == ("to", "none"):
            yield Located(at, at + 3, _extreme("good"))


@rules.add_phrases(vocabulary("corner corners"))
def _corners(words: Sequence[Word], _found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """The corners of a straight row are its ends."""
    is_a_row = cast.setting.shape is None and bearings.is_sideways(cast.setting)
    for at, word in enumerate(words if is_a_row else ()):
        opened = at - 1 - (key_at(words, at - 2) == "of") * 2
        if (
            word.key[:6] == "corner"
            and key_at(words, at - 1) in _ANY
            and key_at(words, opened - 1) in ("at", "in", "on")
        ):
            yield Located(opened, at + 1, Term("Region", Region.END))


@rules.add_terminals_at(["end", "with"])
def _add_ends(draft: Draft, _cast: Cast) -> None:
    """ "one at one end and Bo at the other"; and "began with", "closed the evening with"."""
    for start, end, term in draft.terms:
        if term.symbol in ("other", "otherside") and any(word.key == "end" for word in draft.words[:start]):
            draft.add(start, end, "Region", (Region.END, draft.cues_around(start, end)))
    for at, word in draft.free:
        verbs = (verb for lemma in word.entry.lemmas for verb in (f"{lemma} {draft.key(at + 1)}", lemma))
        sense = next((_OPENING_VERBS[verb] for verb in verbs if verb in _OPENING_VERBS), None)
        reach = next((end for end in (at + 1, at + 2, at + 3) if draft.key(end) == "with"), None)
        has_object = reach and not draft.named.isdisjoint((reach + 1, reach + 2))
        goes_on = draft.key(at + 1) in ("with", "the", "off") or f"{word.entry.lemmas[0]} up" in _OPENING_VERBS
        if sense and reach and has_object and draft.is_verb(at) and goes_on:
            draft.add(reach, reach + 1, "Extreme", (SENSES[sense], Cues()), 0.5, skip=0.0)


@rules.add_phrases(frozenset(ORDINALS))
def _unknown_ends(words: Sequence[Word], found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """To count "from the tail" may be to count backwards, so those words are never passed over."""
    for at in (at for at, word in enumerate(words[:-2]) if (word.key, words[at + 1].key) == ("from", "the")):
        is_counted = not ORDINALS.keys().isdisjoint((key_at(words, at - 1), key_at(words, at - 2)))
        is_known = any(word.term for word in words[at : at + 4] if word.wordlike) or any(one.end > at for one in found)
        if is_counted and not is_known and words[at + 2].key not in ENDS:
            yield Located(at + 2, at + 3, ELSEWHEN)


@rules.add("Spot", "Ordinal")
def nth(ordinal: Numbered) -> Someone:
    return spot(Place(*ordinal))


@rules.add("Spot", "Extreme|Won")
def extreme(end: Scaled) -> Someone:
    return replace(spot(Place(1, end[1], end[0])), personal=not _CONTESTANTS.isdisjoint(end[1].near))


@rules.add("Spot", "Ordinal Extreme|Side")
def nth_from_an_end(ordinal: Numbered, end: Scaled) -> Someone:
    return spot(Place(ordinal[0], _merged(ordinal[1], end[1]), end[0]))


@rules.add("Spot", "Ordinal Region")
def nth_from_either_end(ordinal: Numbered, where: tuple[Region, Cues]) -> Someone | None:
    return spot(Within(*where, ordinal[0])) if where[0] is Region.END else None


@rules.add("Spot", "Ordinal TheEnd")
def nth_from_the_end(ordinal: Numbered, _cues: Cues) -> Someone:
    return spot(Place(*ordinal, SENSES["late"]))


@rules.add("Spot", "Extreme|Region|TheEnd Side")
def end_of_a_side(which: Scaled | tuple[Region, Cues] | Cues, side: Scaled) -> Someone | None:
    """ "the last house on the left", "the end seat on the right" """
    is_end = isinstance(which, Cues) or which[0] in (Region.END, SENSES["late"], side[0])
    return spot(Place(1, side[1], side[0])) if is_end else None


@rules.add("Spot", "Penultimate")
def next_to_last(place: Numbered) -> Someone:
    return spot(Place(*place, SENSES["late"]))


@rules.add("Spot", "Side", cost=0.5)
def on_a_side(side: Scaled) -> Someone:
    return Someone(None, (OnASide(Place(0, side[1], side[0], among_first=True), Order(*side, loose=True)),))


@rules.add("Spot", "Extreme Amount", "Ordinal Amount")
def among_the_first(end: Scaled | Numbered, amount: Quantity) -> Someone | None:
    measures = amount.unit and amount.noun != "day"
    if measures or amount.number.denominator != 1 or amount.number < 2 or end[0] not in (1, *SENSES.values()):
        return None
    sense = SENSES["early"] if isinstance(end[0], int) else end[0]
    return spot(Place(int(amount.number), end[1], sense, among_first=True))


@rules.add("Spot", "Amount Extreme", cost=0.5)
def among_the_greatest(amount: Quantity, end: Scaled) -> Someone | None:
    """ "one of the two oldest" """
    return among_the_first(end, amount)


@rules.add("Spot", "Half")
def in_a_half(half: Scaled) -> Someone:
    return spot(InHalf(*half))


@rules.add("Spot", "Amount Region", cost=0.3)
def so_many_in_a_region(amount: Quantity, where: tuple[Region, Cues]) -> Someone | None:
    """ "one of the three middle seats" """
    fits = amount.number in {Region.MIDDLE: range(2, 9), Region.END: [2]}.get(where[0], ())
    return spot(Within(*where, int(amount.number) if where[0] is Region.MIDDLE else 1)) if fits else None


@rules.add("Spot", "Region Amount")
def the_middle_so_many(where: tuple[Region, Cues], amount: Quantity) -> Someone | None:
    return so_many_in_a_region(amount, where)


@rules.add("Spot", "Region")
def region(where: tuple[Region, Cues]) -> Someone:
    return spot(Within(*where))


@rules.add("Spot", "TheEnd")
def the_end(cues: Cues) -> Someone:
    return spot(Within(Region.END_OR_LAST, cues))


@rules.add("Predicate", "Won")
def won(end: Scaled) -> Property:
    return Is(extreme(end))
