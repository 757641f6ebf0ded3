"""Seats round a table: round or square, numbered or not, with those in them facing in, out or either way."""

from dataclasses import replace

from cluework.nlp.english.lexicon import word_pairs
from cluework.nlp.setting.model import Setting
from cluework.nlp.setting.shapes.details import COMPASS, Topic
from cluework.nlp.setting.shapes.model import Shape
from cluework.nlp.setting.shapes.scene import NotUnderstood, Scene
from cluework.nlp.text.sentences import Sentence
from cluework.solver.grid import Category, Layout

_WAYS = ("inward", "outward")
_SIDES = 4
_ENDS = word_pairs("the head, the foot, each end, either end, one end, the ends, an end")
_ONE_AT_EACH_END = "The table is taken to have a seat at each end, and as many on each side."
_FACE_THE_TABLE = "Everyone is taken to face the middle, so that their left is clockwise."
_CLOCKWISE = "The seats are taken to be numbered clockwise."


def table(scene: Scene, setting: Setting) -> Shape:
    """A round, square or oblong table. Raises NotUnderstood."""
    scene.refuse(Topic.TIES)
    seats, is_fixed, assumptions = _seats(scene, setting)
    forms, places = set(scene.values(Topic.TABLE)) - {"any", "maybe"}, len(seats.names)
    has_corners = len(scene.values(Topic.SEATS)) == 2
    has_sides, guess = bool(forms - {"round"}), None
    if places > _SIDES and forms <= {"oblong"} and (scene.about(Topic.ENDS) or _ENDS & scene.pairs):
        scene.refuse(Topic.NUMBERED, Topic.SEATS)
        fits = places % 2 == 0 and scene.number(Topic.EACH_LANE) in (None, places // 2 - 1)
        layout = Layout("oblong", seats.name, turn=0 if is_fixed else places // 2)  # The first seat is at an end.
        guess = None if scene.about(Topic.ENDS, Topic.EACH_LANE) else _ONE_AT_EACH_END
    else:
        fits = places == _SIDES * (1 + has_corners) if has_sides else not has_corners
        fits &= len(forms) < 2 and "unknown" not in forms and not (is_fixed and has_corners)
        fits &= scene.number(Topic.EACH_LANE) in (None, 1) and scene.number(Topic.LANES) in (None, _SIDES)
        layout = Layout("square" if has_sides else "round", seats.name, turn=0 if is_fixed else 1 + has_corners)
    if not fits:
        raise NotUnderstood
    shape = Shape(layout, seats, has_corners=has_corners, vacancies=places - setting.size, assumptions=assumptions)
    return _faced(replace(shape, guess=guess), scene, setting)


def _seats(scene: Scene, setting: Setting) -> tuple[Category, bool, list[str]]:
    """The seats in clockwise order, whether the text tells them apart, and what is assumed."""
    seats = scene.seats("seat", setting)
    if scene.keys.intersection(COMPASS) and len(seats.names) == _SIDES:
        return replace(seats, names=COMPASS, numbers=None), True, []
    names_a_seat = any(noun in ("seat", "chair", "position", "place") and tag.isdecimal() for noun, tag in scene.pairs)
    is_numbered = scene.about(Topic.NUMBERED) or scene.lists_places or names_a_seat
    match scene.values(Topic.WINDING):
        case ["anticlockwise"] if is_numbered and seats.numbers:
            return replace(seats, names=seats.names[::-1], numbers=seats.numbers[::-1], ordered=False), True, []
        case ["clockwise"] if is_numbered:
            return seats, True, []
        case []:
            has_head = ("the", "head") in scene.pairs
            return seats, bool(is_numbered) or has_head, [_CLOCKWISE] if is_numbered else []
    raise NotUnderstood


def _faced(shape: Shape, scene: Scene, setting: Setting) -> Shape:
    """Whoever faces the middle has the clockwise neighbour on their left."""
    ways = ["inward" if way == "each other" else way for way in scene.values(Topic.FACING)]
    facing_sentences = [detail.sentence for detail in scene.about(Topic.FACING)]
    of_seats = [shape.has_corners and _is_of_seats(scene, sentence) for sentence in facing_sentences]
    if not set(ways) <= set(_WAYS):
        raise NotUnderstood
    if len(set(ways)) < 2 and not scene.only_some_face:
        way = ways[0] if ways else "inward"
        if ways and all(of_seats):
            raise NotUnderstood
        assumptions = [*shape.assumptions, *([] if ways else [_FACE_THE_TABLE])]
        return replace(shape, right=1 if way == "outward" else -1, ways=(way,), assumptions=assumptions)
    if of_seats[0]:
        seats = [one.value for one in scene.about(Topic.SEATS) if one.sentence in facing_sentences]
        if len(seats) != 2 and seats[-2:] != seats[:2]:
            raise NotUnderstood
        by_seat = tuple(ways if seats[0] == "corner" else ways[::-1])
        return replace(shape, right=1 if by_seat[0] == "outward" else -1, turned_by=shape.along, ways=by_seat)
    return scene.facing_either_way(replace(shape, right=-1), _WAYS, setting)


def _is_of_seats(scene: Scene, sentence: Sentence) -> bool:
    """Whether the way is said of those at the corners or on the sides, and not of all or some."""
    of_seats = any(detail.sentence is sentence for detail in scene.about(Topic.SEATS))
    return of_seats and {"all", "some", "everyone"}.isdisjoint(sentence.keys)
