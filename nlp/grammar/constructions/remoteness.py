"""One distance against another: "closer to Bo than to Cy", "halfway between", "as far before A as B is after C"."""

from dataclasses import dataclass
from fractions import Fraction

from cluework.nlp.english.senses import Sense
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.order import LINES, Order
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Comparison, Cues, Group, Join, Property, Reference, Scaled, Someone, Statement
from cluework.nlp.grammar.measures import differ, number_on
from cluework.nlp.grammar.scale_choice import POSITION
from cluework.nlp.setting.scales import Scale
from cluework.nlp.text.tokens import Term
from cluework.solver.grid import Value
from cluework.solver.relations import (
    Absolute,
    Arithmetic,
    Comparator,
    Compare,
    Rank,
    Relation,
    all_of,
    constant,
)
from cluework.solver.relations import Term as Numeric

rules = Construction()
rules.add_words(
    {
        "exactly? halfway|midway|equidistant": Term("halfway"),
        "the same distance away? from": Term("halfway"),
        "as far apart as": Term("asfarapart"),
        "the same distance apart as": Term("asfarapart"),
        "equally far|close|near": Term("halfway"),
        "exactly? half|mid way": Term("halfway"),
        "as far apart|away? as possible": Term("utmost"),
        "as far apart|away? as it is possible to be": Term("utmost"),
        "the? farthest|furthest apart": Term("utmost"),
        "as possible": Term("aspossible"),
        "as you|he|she|it|one can|could get|be?": Term("aspossible"),
        "as far apart|away? as they can|could get|be?": Term("utmost"),
        "the? opposite ends|extremes from|to?": Term("utmost"),
        "the opposite|other end from|to": Term("utmost"),
        f"the opposite|other end of the {LINES} from|to": Term("utmost"),
    }
)
_NEARER: dict[str, Comparator] = {"close": "<", "near": "<", "far": ">"}


def _distance(scale: Scale, first: Value, second: Value) -> Numeric:
    ends = (Rank(scale.category, one) if scale.is_place else number_on(scale, one) for one in (first, second))
    return Absolute(Arithmetic("-", *ends))


@dataclass(slots=True, unsafe_hash=True)
class Spans(Property, Statement):
    """The distance of one pair against that of another. None stands for the subject."""

    comparator: Comparator
    ends: tuple[Someone | None, Someone, Someone | None, Someone]
    cues: Cues

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        return self._relation(lowering, [lowering.value_of(end) if end else value for end in self.ends])

    def claim(self, lowering: Lowering) -> Relation:
        return self._relation(lowering, [lowering.value_of(end) for end in self.ends if end])

    def _relation(self, lowering: Lowering, ends: list[Value]) -> Relation:
        def relate(scale: Scale, _sign: int) -> Relation:
            return Compare(self.comparator, _distance(scale, *ends[:2]), _distance(scale, *ends[2:]))

        rows = [
            end for end in (ends if None in self.ends else ends[:2]) if end.category != lowering.scales.line.category
        ]
        lowering.side_by_side.append(rows)
        return lowering.measures.on_a_scale(POSITION, self.cues, relate)


@dataclass(slots=True, unsafe_hash=True)
class SameLead(Property):
    """The subject is as far beyond `other`, one way, as a second subject is beyond its own."""

    way: Order
    other: Someone
    second: Someone
    second_lead: Related

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        second_way, second_other = self.second_lead.comparison, self.second_lead.noun
        assert isinstance(second_way, Order) and isinstance(second_other, Someone)
        second = Someone(value) if isinstance(self.second.anchor, Reference) else self.second  # "as she is after Cy"
        ends = [value, *map(lowering.value_of, (self.other, second, second_other))]

        def lead(scale: Scale, sense: Sense, first: Value, second: Value) -> Numeric:
            sign = lowering.measures.fits(sense, self.way.cues, hint=scale.category)[0].sign
            high, low = (first, second) if sign > 0 else (second, first)
            return Arithmetic("-", number_on(scale, high), number_on(scale, low))

        def relate(scale: Scale, _sign: int) -> Relation:
            ours, theirs = lead(scale, self.way.sense, *ends[:2]), lead(scale, second_way.sense, *ends[2:])
            return all_of([Compare("==", ours, theirs), Compare(">", ours, constant(0))])

        return lowering.measures.on_a_scale(self.way.sense, self.way.cues, relate)


@dataclass(slots=True, unsafe_hash=True)
class Utmost(Comparison):
    """At the two ends."""

    is_symmetric = True

    def compare(self, lowering: Lowering, subject: Value, other: Value, hint: str | None = None) -> Relation:
        def relate(scale: Scale, _sign: int) -> Relation:
            ranks = Rank(scale.category, subject), Rank(scale.category, other)
            return differ(*ranks, "==", Fraction(lowering.scales.size - 1), either_way=True)

        return lowering.measures.on_a_scale(POSITION, Cues(), relate)


@dataclass(slots=True, unsafe_hash=True)
class Farthest(Comparison):
    """No row lies farther from the other."""

    cues: Cues

    def compare(self, lowering: Lowering, subject: Value, other: Value, hint: str | None = None) -> Relation:
        def relate(scale: Scale, _sign: int) -> Relation:
            values, reach = lowering.scales.values(scale), _distance(scale, subject, other)
            return all_of(Compare(">=", reach, _distance(scale, end, other)) for end in (values[0], values[-1]))

        return lowering.measures.on_a_scale(POSITION, self.cues, relate, hint=hint)


def _pair(group: Group) -> tuple[Someone, ...] | None:
    return group.members if group.join is Join.AND and len(group.members) == 2 else None


@rules.add("Property", "Comparative Someone than Someone")
def nearer_to_one(way: Scaled, first: Someone, second: Someone) -> Property | None:
    """ "closer to Bo than to Cy" """
    comparator = _NEARER.get(way[0].word)
    return Spans(comparator, (None, first, None, second), way[1]) if comparator and second.oblique else None


@rules.add("Property", "Comparative Someone than Someone Verb?", cost=0.05)
def nearer_than_another(way: Scaled, goal: Someone, rival: Someone, _verb: object) -> Property | None:
    """ "closer to Bo than Cy is" """
    comparator = _NEARER.get(way[0].word)
    return Spans(comparator, (None, goal, rival, goal), way[1]) if comparator and not rival.oblique else None


@rules.add("Property", "halfway Between? Group")
def halfway(cues: Cues | None, group: Group) -> Property | None:
    pair = _pair(group)
    return Spans("==", (None, pair[0], None, pair[1]), cues or Cues()) if pair else None


@rules.add("Statement", "Group Verb halfway Someone")
def equally_far(group: Group, _verb: object, middle: Someone) -> Statement | None:
    pair = _pair(group)
    return Spans("==", (pair[0], middle, pair[1], middle), Cues()) if pair else None


@rules.add("Statement", "Group Verb asfarapart Group Verb?")
def as_far_apart(first: Group, _verb: object, second: Group, _again: object) -> Spans | None:
    ours, theirs = _pair(first), _pair(second)
    return Spans("==", (ours[0], ours[1], theirs[0], theirs[1]), Cues()) if ours and theirs else None


@rules.add("Apartness", "narrator? Verb? Between Group")
def those_between(_verb: object, _cues: Cues, group: Group) -> tuple[Someone, ...] | None:
    return _pair(group)


@rules.add("Statement", "narrator? Verb? AsMuch Apartness than Apartness")
def as_many_between(_verb: object, much: Scaled, first: tuple[Someone, ...], second: tuple[Someone, ...]) -> Statement:
    return Spans("==", (first[0], first[1], second[0], second[1]), much[1])


@rules.add("Statement", "Apartness Verb Same|AsMuch than? Apartness")
def same_number_between(
    first: tuple[Someone, ...], _verb: object, _same: object, second: tuple[Someone, ...]
) -> Statement:
    return Spans("==", (first[0], first[1], second[0], second[1]), Cues())


@rules.add("Property", "AsMuch Order Someone than Someone Verb Property")
def as_far_beyond(
    much: Scaled, way: Order, other: Someone, second: Someone, _verb: object, lead: Property
) -> Property | None:
    fits = isinstance(lead, Related) and isinstance(lead.comparison, Order) and isinstance(lead.noun, Someone)
    is_measure = much[0].word in ("many", "much", "far")
    return SameLead(way, other, second, lead) if isinstance(lead, Related) and fits and is_measure else None


@rules.add("Property", "Extreme Apart? Someone")
def farthest_from(end: Scaled, _away: Cues | None, other: Someone) -> Property | None:
    is_a_row = other.oblique and (other.personal or other.calling or other.definite or other.bare)
    return Related(Farthest(end[1]), other) if end[0].word == "far" and is_a_row else None


@rules.add("Comparison", "utmost")
def as_far_as_possible() -> Comparison:
    return Utmost()


@rules.add("Property", "AsMuch Apart? Someone aspossible")
def as_far_from_as_possible(way: Scaled, _away: Cues | None, other: Someone) -> Property | None:
    return Related(Utmost(), other) if way[0].word == "far" else None
