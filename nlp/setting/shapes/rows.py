"""One line of places that is not the usual one: it faces south or both ways, has empty places, or allows ties."""

from dataclasses import replace

from cluework.nlp.setting.model import Setting
from cluework.nlp.setting.shapes.details import COMPASS, SEATING, Topic
from cluework.nlp.setting.shapes.model import Shape, numbered_places, unused
from cluework.nlp.setting.shapes.scene import NotUnderstood, Scene
from cluework.solver.grid import Layout, Quota

_WAYS = ("north", "south")
_OF_THE_COMPASS = frozenset(f"{way}{ending}" for way in ("east", "west") for ending in ("", "ern", "ernmost"))
_OWN_HANDS = "Left and right are taken to be their own."
_FROM_THEIR_LEFT = "The places are numbered from their own left."
_FROM_THE_WEST = "The places are numbered from west to east."
_A_GAP = "The gap is taken to be one empty place, which may be at an end."
_MORE_TIES = "There may be more ties than the clues speak of."
_AFTER_A_TIE = "Those who tie share a place, and the next place is skipped."


def row(scene: Scene, setting: Setting) -> Shape:
    """A line that faces some way of the compass, or has empty places. Raises NotUnderstood."""
    scene.refuse(Topic.SEATS, Topic.EACH_LANE)
    nouns = {"floor" if noun == "storey" else noun for noun in scene.values(Topic.PLACES)}
    nouns |= {key.removesuffix("s") for key in scene.keys}
    name = next((noun for noun in ("floor", "house", "seat") if noun in nouns), "position")
    has_ground = name == "floor" and "ground" in scene.keys and not scene.about(Topic.NUMBERED)
    along = scene.seats(name, setting, first=0 if has_ground or "from 0" in scene.values(Topic.NUMBERED) else 1)
    shape = Shape(Layout("row", along.name), along, vacancies=len(along.names) - setting.size)
    if any("gap" in detail.sentence.keys for detail in scene.about(Topic.VACANT)):
        shape = replace(shape, guess=_A_GAP)
    ways = scene.values(Topic.FACING)
    if not set(ways) <= set(COMPASS) or set(scene.values(Topic.WINDING)) - {"eastward"}:
        raise NotUnderstood
    if ways in ([], ["north"]) and not scene.only_some_face:
        return replace(shape, ways=tuple(ways))
    own = [] if scene.about(Topic.OWN_HANDS) else [_OWN_HANDS]
    if (own and SEATING.isdisjoint(scene.keys)) or name == "floor" or (name == "house" and own):
        raise NotUnderstood
    is_eastward = bool(scene.about(Topic.WINDING))
    if (scene.about(Topic.NUMBERED) or scene.lists_places) and not is_eastward:
        raise NotUnderstood
    if set(ways) == set(_WAYS):
        return scene.facing_either_way(replace(shape, assumptions=[*own, _FROM_THE_WEST]), _WAYS, setting)
    if len(ways) > 1 or scene.only_some_face:
        raise NotUnderstood
    if not (is_eastward or scene.keys & (_OF_THE_COMPASS | set(COMPASS))):
        return replace(shape, ways=tuple(ways), assumptions=[*own, _FROM_THEIR_LEFT])
    if ways != ["south"]:
        raise NotUnderstood
    return replace(shape, right=-1, ways=("south",), assumptions=[*own, *[_FROM_THE_WEST] * (not is_eastward)])


def ranking(scene: Scene, setting: Setting) -> Shape:
    """An order in which several may share a place. Raises NotUnderstood."""
    scene.refuse(Topic.FACING, Topic.VACANT, Topic.SEATS, Topic.EACH_LANE)
    along = numbered_places(unused("place", setting.by_name), setting.size, Quota())
    guess = None if scene.about(Topic.TIES) else _MORE_TIES
    return Shape(Layout("ranking", along.name), along, assumptions=[_AFTER_A_TIE], guess=guess)
