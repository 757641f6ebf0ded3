"""Seats round a table: round or square, numbered or not, with those in them facing in, out or either way."""

from dataclasses import replace

from cluework.nlp.english.lexicon import word_pairs
from cluework.nlp.setting.model import Setting
from cluework.nlp.setting.shapes.details import COMPASS, Topic
from cluework.nlp.setting.shapes.model import Shape, numbered_places, unused
from cluework.nlp.setting.shapes.scene import NotUnderstood, Scene, full_listing
from cluework.solver.grid import Category, Layout, Quota

_WAYS = ("inward", "outward")
_SIDES = 4
_ENDS = word_pairs("the head, the foot, each end, either end, one end, the ends, an end")
_ONE_AT_EACH_END = "The table is taken to have a seat at each end, and as many on each side."
_FACE_THE_TABLE = "Everyone is taken to face the middle, so that their left is clockwise."
_CLOCKWISE = "The seats are taken to be numbered clockwise."


def table(scene: Scene, setting: Setting) -> Shape:
    """Raises NotUnderstood."""
    scene.refuse(Topic.TIES)
    forms, places = set(scene.values(Topic.TABLE)) - {"any", "maybe"}, scene.places(setting.size)
    has_corners = len(scene.values(Topic.SEATS)) == 2
    has_ends = places > _SIDES and forms <= {"oblong"} and bool(scene.about(Topic.ENDS) or _ENDS & scene.pairs)
    if has_ends:
        return _faced(_oblong(scene, setting, places), scene, setting)
    has_sides = bool(forms - {"round"})
    if "unknown" in forms:
        raise NotUnderstood
    if len(forms) > 1 or (has_sides and places != _SIDES * (1 + has_corners)) or (has_corners and not has_sides):
        raise NotUnderstood
    if scene.number(Topic.EACH_LANE) not in (None, 1) or scene.number(Topic.LANES) not in (None, _SIDES):
        raise NotUnderstood
    seats, is_fixed, assumptions = _seats(scene, setting, places)
    if is_fixed and has_corners:
        raise NotUnderstood
    layout = Layout("square" if has_sides else "round", seats.name, turn=0 if is_fixed else 1 + has_corners)
    shape = Shape(layout, seats, has_corners=has_corners, vacancies=places - setting.size, assumptions=assumptions)
    return _faced(shape, scene, setting)


def _oblong(scene: Scene, setting: Setting, places: int) -> Shape:
    """One at each end, and as many on each long side. The first seat is at an end."""
    seats, is_fixed, assumptions = _seats(scene, setting, places)
    if (
        places % 2
        or scene.about(Topic.NUMBERED, Topic.SEATS)
        or scene.number(Topic.EACH_LANE) not in (None, places // 2 - 1)
    ):
        raise NotUnderstood
    layout = Layout("oblong", seats.name, turn=0 if is_fixed else places // 2)
    guess = None if scene.about(Topic.ENDS, Topic.EACH_LANE) else _ONE_AT_EACH_END
    return Shape(layout, seats, vacancies=places - setting.size, assumptions=assumptions, guess=guess)


def _seats(scene: Scene, setting: Setting, places: int) -> tuple[Category, bool, list[str]]:
    """The seats in clockwise order, whether the text tells them apart, and what is assumed."""
    quota = Quota(0, 1) if places > setting.size else None
    seats = numbered_places(unused("seat", setting.by_name), places, quota)
    if len(scene.keys.intersection(COMPASS)) > 0 and places == _SIDES:
        return replace(seats, names=COMPASS, numbers=None), True, []
    is_numbered = (
        scene.about(Topic.NUMBERED)
        or scene.lists_places
        or any(first in ("seat", "chair", "position", "place") and second.isdecimal() for first, second in scene.pairs)
    )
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
    if not set(ways) <= set(_WAYS):
        raise NotUnderstood
    if len(set(ways)) < 2 and not any("some" in one.sentence.keys for one in scene.about(Topic.FACING)):
        way = ways[0] if ways else "inward"
        if shape.has_corners and ways and all(_is_of_seats(scene, at) for at in range(len(scene.about(Topic.FACING)))):
            raise NotUnderstood
        assumptions = [*shape.assumptions, *([] if ways else [_FACE_THE_TABLE])]
        return replace(shape, right=1 if way == "outward" else -1, ways=(way,), assumptions=assumptions)
    if shape.has_corners and _is_of_seats(scene, 0):
        seats = [one.value for one in scene.about(Topic.SEATS) if one.sentence in _facing_sentences(scene)]
        if len(seats) != 2 and seats[-2:] != seats[:2]:
            raise NotUnderstood
        by_seat = tuple(ways if seats[0] == "corner" else ways[::-1])
        return replace(shape, right=1 if by_seat[0] == "outward" else -1, turned_by=shape.along, ways=by_seat)
    facing, facts = scene.own_ways(_WAYS, full_listing(setting.listings, setting.size).values)
    return replace(shape, facing=facing, right=-1, turned_by=facing, ways=_WAYS, facts=facts)


def _facing_sentences(scene: Scene) -> list[object]:
    return [detail.sentence for detail in scene.about(Topic.FACING)]


def _is_of_seats(scene: Scene, at: int) -> bool:
    """Whether the way is said of those at the corners or on the sides, and not of all or some."""
    sentence = scene.about(Topic.FACING)[at].sentence
    of_seats = any(detail.sentence is sentence for detail in scene.about(Topic.SEATS))
    return of_seats and {"all", "some", "everyone"}.isdisjoint(sentence.keys)
