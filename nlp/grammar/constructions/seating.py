"""How two rows lie at a table or in a block: "opposite", "on the same side", "clockwise from", "tied with"."""

from dataclasses import dataclass, replace
from enum import Enum

from cluework.nlp.english.senses import SENSES, Sense
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.between import Between
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.distance import Distance
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.constructions.order import Comparisons, Order
from cluework.nlp.grammar.constructions.sameness import Mutual
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import ANYONE, Comparison, Join, Noun, Property, Someone, Statement, both
from cluework.nlp.grammar.measures import same
from cluework.nlp.grammar.shapes.geometry import Geometry
from cluework.nlp.grammar.shapes.placing import ANTICLOCKWISE, CLOCKWISE, BetweenInShape, Counting, DistanceInShape
from cluework.nlp.setting.shapes.model import Lanes
from cluework.nlp.text.tokens import FILLER, Term
from cluework.solver.grid import Value
from cluework.solver.relations import Absolute, Arithmetic, Compare, Iff, Relation, all_of, constant, negation

rules = Construction()


class Lie(Enum):
    """How two places lie to each other, by the word for it."""

    OPPOSITE = "opposite"
    DIAGONAL = "diagonally"
    ONE_LANE = "same"
    TWO_LANES = "different"
    OWN_LANE = "side"  # as "the same", but also of someone and themselves
    ONE_COLUMN = "column"
    ONE_WAY = "direction"
    TWO_WAYS = "directions"
    TIED = "tied"


@dataclass(slots=True, unsafe_hash=True)
class Lying(Comparison):
    lie: Lie
    by_side: bool = False  # Sides are lanes only where those face each other: a floor or a shelf is none.

    is_symmetric = True

    def compare(self, lowering: Lowering, subject: Value, other: Value, hint: str | None = None) -> Relation:
        geometry = Geometry(lowering, self.lie.value)
        shape, two = geometry.shape, negation(same(subject, other))
        match self.lie:
            case _ if self.by_side and shape.lanes is not Lanes.FACING:
                pass
            case Lie.DIAGONAL if shape.layout.form == "oblong":
                pass
            case Lie.OPPOSITE | Lie.DIAGONAL if geometry.is_ring and geometry.length % 2 == 0:
                return geometry.opposite(subject, other)
            case Lie.OPPOSITE if shape.lanes is Lanes.FACING:
                return all_of([geometry.in_one_column(subject, other), negation(geometry.in_one_lane(subject, other))])
            case Lie.DIAGONAL if shape.across:
                return self._diagonal(lowering, geometry, subject, other)
            case Lie.ONE_LANE if shape.across:
                return all_of([two, geometry.in_one_lane(subject, other)])
            case Lie.OWN_LANE if shape.across:
                return geometry.in_one_lane(subject, other)
            case Lie.TWO_LANES if shape.across:
                return negation(geometry.in_one_lane(subject, other))
            case Lie.ONE_COLUMN if shape.across:
                return all_of([two, geometry.in_one_column(subject, other)])
            case Lie.TIED if shape.layout.form == "ranking":
                return all_of([two, geometry.in_one_column(subject, other)])
            case Lie.ONE_WAY | Lie.TWO_WAYS if shape.turned_by:
                alike = Iff(geometry.is_turned(subject), geometry.is_turned(other))
                return alike if self.lie is Lie.ONE_WAY else negation(alike)
        raise geometry.refusal()

    def _diagonal(self, lowering: Lowering, geometry: Geometry, subject: Value, other: Value) -> Relation:
        """To some that is one place along, and to others it is from corner to corner."""
        ways = ("one place along, or from corner to corner", "one place along", "from corner to corner")
        most = geometry.length - 1
        messages = (f'"diagonally" is read as {way}' for way in ways)
        way = lowering.chooser.choose("diagonally", *messages) if most > 1 else 1
        lanes_apart = Absolute(Arithmetic("-", geometry.lane(subject), geometry.lane(other)))
        steps = ([1, most], [1], [most])[way]
        return all_of([Compare("==", lanes_apart, constant(1)), geometry.apart(subject, other, steps)])


FACE = "face|faces|faced|facing"
LANE = "side|row|shelf|floor|storey|level|tier|bench|line"
_STREET = "street|road|corridor|hall|hallway|aisle|table|lane|way"


def _lying(lie: Lie, symbol: str = "Lying", by_side: bool = False) -> Term:
    return Term(symbol, Lying(lie, by_side))


# These are words of logic only in a puzzle that has a shape.
WORDS: dict[str, Term] = {
    "directly|exactly|diametrically|right|just|straight|immediately? opposite to|of|from?": _lying(Lie.OPPOSITE),
    "directly|exactly|right|just|straight? across from": _lying(Lie.OPPOSITE),
    f"directly|exactly|right|just|straight? across the {_STREET} from?": _lying(Lie.OPPOSITE),
    "diagonally opposite|across? to|from|of?": _lying(Lie.DIAGONAL),
    f"diagonally across the {_STREET} from": _lying(Lie.DIAGONAL),
    "diagonal to|from": _lying(Lie.DIAGONAL),
    f"directly? {FACE} toward|towards?": _lying(Lie.OPPOSITE, "Facing"),
    "face to face with?": _lying(Lie.OPPOSITE),
    f"on|in? the same {LANE} as?": _lying(Lie.ONE_LANE),
    "on|in? the same side as?": _lying(Lie.ONE_LANE, by_side=True),
    f"on|in? the same side of the {_STREET} as?": _lying(Lie.ONE_LANE, by_side=True),
    f"on|in a|the different|opposite|other {LANE} from|to|than": _lying(Lie.TWO_LANES),
    "on|in a|the different|opposite|other side from|to|than": _lying(Lie.TWO_LANES, by_side=True),
    f"on a|the different|opposite|other side of the {_STREET} from|to|than": _lying(Lie.TWO_LANES, by_side=True),
    "on|in different|opposite rows|shelves|floors|levels": _lying(Lie.TWO_LANES),
    "on|in different|opposite sides": _lying(Lie.TWO_LANES, by_side=True),
    f"on different|opposite sides of the {_STREET}": _lying(Lie.TWO_LANES, by_side=True),
    f"on|in the {LANE} where|with": _lying(Lie.OWN_LANE, "Whose"),
    f"on|in the {LANE} on|in which": _lying(Lie.OWN_LANE, "Whose"),
    f"on|in the same {LANE} that|where": _lying(Lie.ONE_LANE, "Whose"),
    f"on the same side of the {_STREET} that|where": _lying(Lie.ONE_LANE, "Whose"),
    f"'s {LANE}": _lying(Lie.OWN_LANE, "Theirs"),
    "in? the same column as?": _lying(Lie.ONE_COLUMN),
    f"{FACE} in? the? same direction|way as?": _lying(Lie.ONE_WAY, "Facing"),
    f"{FACE} in? the|a? opposite|different|other direction|directions|way|ways to|from|of?": _lying(
        Lie.TWO_WAYS, "Facing"
    ),
    f"{FACE} in? the|a? direction opposite to that? of?": _lying(Lie.TWO_WAYS, "Facing"),
    "tie|ties|tied|drew with?": _lying(Lie.TIED, "Facing"),
    "tie|ties|tied for": _lying(Lie.TIED, "TiedFor"),
    "in a tie|draw with?": _lying(Lie.TIED),
    "in a dead heat with?": _lying(Lie.TIED),
    "level with": _lying(Lie.TIED),
    "at exactly? the same time as?": _lying(Lie.TIED),
    "clockwise from|of?": Term("Direction", CLOCKWISE),
    "anticlockwise|counterclockwise from|of?": Term("Direction", ANTICLOCKWISE),
    "anti|counter clockwise from|of?": Term("Direction", ANTICLOCKWISE),
    "when? counted|counting|going|moving": Term("counted"),
    "alternate|alternates|alternated|alternately|alternating": Term("alternate"),
    f"of|at|around|round the circle|{_STREET}": FILLER,
}


@rules.add("Comparison", "Lying", "Facing")
def lying(lie: Lying) -> Comparison:
    return lie


@rules.add("Predicate", "Facing Noun")
def facing_someone(lie: Lying, other: Noun) -> Property:
    return Related(lie, other)


@rules.add("Predicate", "Verb? TiedFor Spot")
def tied_for(_verb: object, tied: Lying, place: Someone) -> Property:
    return both(Is(place), Related(tied, ANYONE))


@rules.add("Property", "Property comma? and? Lying")
def and_so_lying(placed: Property, lie: Lying) -> Property | None:
    """ "east of Ann, on the same side" """
    fits = isinstance(placed, Related) and lie.lie in (Lie.ONE_LANE, Lie.TWO_LANES, Lie.ONE_COLUMN)
    return (
        Related(Comparisons(Join.AND, (placed.comparison, lie)), placed.noun)
        if isinstance(placed, Related) and fits
        else None
    )


@rules.add("Property", "Whose Someone Verb?")
def in_the_lane_where(lie: Lying, other: Someone, _verb: object) -> Property:
    return Related(lie, other)


@rules.add("Property", "Someone Theirs")
def in_someones_lane_or_team(other: Someone, lie: Comparison) -> Property:
    return Related(lie, other)


@rules.add("Counting", "comma|open? counted Direction Named close?")
def counting_from(way: tuple[Sense, object], start: Someone) -> Counting | None:
    """ "when counted from the left of Ann", "counting clockwise from Ann" """
    fits = way[0] in (SENSES["left"], SENSES["right"], CLOCKWISE, ANTICLOCKWISE)
    return Counting(way[0], start.anchor) if fits and isinstance(start.anchor, Value) else None


@rules.add("Statement", "Statement Counting")
def counted_one_way(statement: Statement, counting: Counting) -> Statement | None:
    if isinstance(statement, Mutual) and type(gap := statement.comparison) is Distance:
        return replace(statement, comparison=DistanceInShape(gap.gap, gap.cues, gap.between, counting))
    return None


@rules.add("Property", "Property Counting")
def between_one_way(between: Property, counting: Counting) -> Property | None:
    if type(between) is not Between:
        return None
    return BetweenInShape(between.first, between.second, between.cues, adjacent=True, counting=counting)


@rules.add("Statement", "counted Direction comma? Statement")
def going_round(way: tuple[Sense, object], statement: Statement) -> Statement | None:
    """ "Going clockwise, Bo comes straight after Ann" """
    said = going_round_after(statement.predicate, way) if type(statement) is Clause else None
    return Clause(statement.subject, said) if isinstance(statement, Clause) and said else None


@rules.add("Property", "Property comma|open? counted Direction close?")
def going_round_after(placed: Property, way: tuple[Sense, object]) -> Property | None:
    if not isinstance(placed, Related) or not isinstance(order := placed.comparison, Order) or not order.gap:
        return None
    if way[0] not in (CLOCKWISE, ANTICLOCKWISE) or order.sense.word not in ("after", "before"):
        return None
    is_clockwise = (way[0] == CLOCKWISE) == (order.sense.word == "after")
    return Related(replace(order, sense=CLOCKWISE if is_clockwise else ANTICLOCKWISE), placed.noun)
