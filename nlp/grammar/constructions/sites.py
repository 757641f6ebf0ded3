"""Where one row is in a shape, or none: "at a corner", "on the top shelf", "faces north", "is empty"."""

from dataclasses import dataclass

from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.between import Between
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.seating import FACE, LANE
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Anchored, Property, Someone, both
from cluework.nlp.grammar.measures import same
from cluework.nlp.grammar.shapes.geometry import Geometry
from cluework.nlp.grammar.shapes.spots import only_place
from cluework.nlp.grammar.shapes.vacancies import Vacant
from cluework.nlp.setting.shapes.blocks import lane_called
from cluework.nlp.setting.shapes.details import COMPASS, PLACE_NOUNS
from cluework.nlp.text.tokens import UNKNOWN, Term
from cluework.solver.grid import Value
from cluework.solver.relations import Relation, all_of, negation

rules = Construction()


@dataclass(slots=True, unsafe_hash=True)
class Faces(Property):
    way: str

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        geometry = Geometry(lowering, self.way)
        shape = geometry.shape
        if shape.along.names == COMPASS and self.way in COMPASS and not shape.turned_by:
            return geometry.is_at(value, [(COMPASS.index(self.way) + 1 - shape.right) % len(COMPASS)])
        if self.way not in shape.ways or (shape.layout.turn and shape.across):
            raise geometry.refusal()
        return geometry.is_turned(value) if shape.ways.index(self.way) else negation(geometry.is_turned(value))


@dataclass(slots=True, unsafe_hash=True)
class AtSite(Property):
    """At a place that a word names: a corner, the head of the table, the north side, row 2."""

    name: str

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        geometry = Geometry(lowering, self.name)
        shape, last = geometry.shape, geometry.length - 1
        match self.name:
            case "corner" if shape.has_corners:
                return geometry.is_at_a_corner(value)
            case "corner" if shape.across:
                outer = (negation(same(value, lane)) for lane in shape.across.values[1:-1])
                return all_of([geometry.is_at(value, [0, last]), *outer])
            case "side" if shape.has_corners:
                return negation(geometry.is_at_a_corner(value))
            case "mid" | "side" if shape.across and last % 2 == 0:
                return geometry.is_at(value, [last // 2])
            case "left" | "right" if shape.across and not shape.turned_by:
                return geometry.is_at(value, [0 if self.name == "left" else last])
            case "head" | "foot" if geometry.is_ring and shape.along.names[0] == "1" and last % 2:
                return geometry.is_at(value, [0 if self.name == "head" else geometry.length // 2])
            case "head" if geometry.is_ring and shape.along.names[0] == "1":
                return geometry.is_at(value, [0])
            case name if shape.along.names == COMPASS and name in COMPASS:
                return geometry.is_at(value, [COMPASS.index(name)])
            case name if shape.lanes and shape.across and (lane := lane_called(name, shape.lanes, shape.across)):
                return same(value, lane)
            case "west" | "east" if not geometry.is_ring and shape.layout.form != "ranking":
                return geometry.is_at(value, [0 if self.name == "west" else last])
            case "top" | "bottom" | "ground" if shape.along.name == "floor":
                return geometry.is_at(value, [last if self.name == "top" else 0])
            case name if shape.along.name == "floor" and name in shape.along.names:
                return geometry.is_at(value, [shape.along.names.index(name)])
        raise geometry.refusal()

    def anchor(self, lowering: Lowering) -> Anchored:
        return only_place(lowering, self), ()


_TO = "to|toward|towards? the?"

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def _site(name: str) -> Term:
    return Term("Site", AtSite(name))


WORDS: dict[str, Term] = {
    f"{FACE} {_TO} centre|center|middle|inside|inward|inwards|table": Term("Faces", Faces("inward")),
    f"{FACE} {_TO} centre|center|middle of the table|circle": Term("Faces", Faces("inward")),
    f"{FACE} in": Term("Faces", Faces("inward")),
    f"{FACE} {_TO} out|outside|outward|outwards|away": Term("Faces", Faces("outward")),
    f"{FACE} away|opposite from|to the centre|center|middle|table": Term("Faces", Faces("outward")),
    **{f"{FACE} {_TO} {way} direction?": Term("Faces", Faces(way)) for way in COMPASS},
    "a|the|any|either? corner|corners": _site("corner"),
    "one|any of the four? corners": _site("corner"),
    "the? middle|centre|center of a|the|any|one of? the? side|sides": _site("side"),
    "mid block": _site("mid"),
    "the? middle|centre|center column": _site("mid"),
    **{f"the? {side} hand? column": _site(side) for side in ("left", "right")},
    **{
        f"the? {lane} {side} hand? corner?": Term("Site", both(AtSite(lane), AtSite(side)))
        for lane in ("top", "upper", "bottom", "lower", "front", "back")
        for side in ("left", "right")
    },
    "the head of? the? table?": _site("head"),
    "the foot of the table": _site("foot"),
    **{f"the? {way}|{way}ern side|end|seat|chair|row": _site(way) for way in COMPASS},
    **{f"the? {word} {LANE}": _site(word) for word in ("top", "bottom", "front", "back", "ground")},
    **{f"the {word} {LANE}": _site(word) for word in ("upper", "lower")},
    "the? middle row|shelf|floor|storey|level|tier": _site("middle"),
    **{f"row|floor|level number? {at}": _site(str(at)) for at in range(1, len(_ORDINALS) + 1)},
    **{f"the {word} row|floor|storey|level": _site(str(at)) for at, word in enumerate(_ORDINALS, 1)},
    "empty|vacant|unoccupied": Term("Vacant"),
    "are|were both|all? empty|vacant|unoccupied": UNKNOWN,
    f"empty|vacant|unoccupied|free|spare {'|'.join(sorted(PLACE_NOUNS))}": Term("Vacancy"),
}


@rules.add("Property", "Faces")
@rules.add("Predicate", "Faces")
def facing_a_way(faces: Faces) -> Property:
    return faces


@rules.add("Spot", "Site")
def at_a_site(site: Property) -> Someone:
    return Someone(None, (site,))


@rules.add("Property", "Vacant")
def empty(_word: bool) -> Property:
    return Vacant()


@rules.add("Someone", "Vacancy", "Vacancy Property")
def an_empty_place(_words: bool, where: Property | None = None) -> Someone | None:
    if where is not None and not isinstance(where, Related | Between):
        return None
    return Someone(None, (Vacant(), where) if where else (Vacant(),), definite=False)
