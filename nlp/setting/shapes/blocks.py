"""Places in lanes: two rows that face each other, the sides of a street, floors or shelves, a front and a back row."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from cluework.nlp.setting.model import Setting
from cluework.nlp.setting.shapes.details import LANE_NOUNS, Topic
from cluework.nlp.setting.shapes.model import Lanes, Shape, numbered_places, trait, unused
from cluework.nlp.setting.shapes.rosters import lists_rooms, rooms_in_line, rostered
from cluework.nlp.setting.shapes.scene import NotUnderstood, Scene
from cluework.solver.grid import Category, Layout, Quota, Value

_LANE_WORDS = {
    Lanes.FACING: {"north": 0, "northern": 0, "south": -1, "southern": -1},
    Lanes.STACKED: {"top": 0, "upper": 0, "highest": 0, "middle": 1, "bottom": -1, "lower": -1, "lowest": -1},
    Lanes.DEEP: {"back": 0, "rear": 0, "middle": 1, "front": -1},
}
_NAMES = {Lanes.STACKED: ("top", "middle", "bottom"), Lanes.DEEP: ("back", "middle", "front")}
_WAYS = ("south", "north")
_OWN_HANDS = "The two sides are taken to face each other, and left and right to be their own."
_AS_LISTED = "The rooms are taken to lie in line in the order in which they are listed."
_AS_SEEN = "Left and right are taken as seen from the front."


def lane_called(name: str, lanes: Lanes, across: Category) -> Value | None:
    """By its number, or by a word such as "north" or "top"."""
    if name in across.names:
        return Value(across.name, name)
    index = _LANE_WORDS[lanes].get("bottom" if name == "ground" else name)
    return None if index is None or (index == 1 and len(across.names) != 3) else across.values[index]


def is_block(scene: Scene) -> bool:
    sides = any(detail.number in (None, 2) for detail in scene.about(Topic.LANES) if detail.value == "side")
    lengths = [detail.number for detail in scene.about(Topic.EACH_LANE)]
    if forms := [form for form in scene.values(Topic.TABLE) if form != "maybe"]:
        return forms == ["oblong"] and not scene.about(Topic.SEATS, Topic.ENDS) and (sides or lengths not in ([], [1]))
    rows = any(detail.value in ("row", "line", "bench") for detail in scene.about(Topic.LANES))
    names_the_lane = any(one.value and one.number != 1 for one in scene.about(Topic.EACH_LANE))
    said = {key for sentence in scene.sentences for key in sentence.keys}
    if "front" in said and said.isdisjoint(("back", "behind", "rear", "rows")):
        names_the_lane = False  # "the five in the front row" are all that there are
    return rows or sides or names_the_lane or (bool(scene.about(Topic.LANES)) and lengths not in ([], [1]))


def places_in_block(scene: Scene) -> int | None:
    length = scene.number(Topic.EACH_LANE)
    return length and length * (scene.number(Topic.LANES) or 2)


def _kind(scene: Scene, noun: str) -> Lanes:
    def names_a_lane(lanes: Lanes) -> bool:
        return any(
            word in _LANE_WORDS[lanes] and word != "middle" and after in LANE_NOUNS for word, after in scene.pairs
        )

    if noun in ("shelf", "floor", "storey", "level", "tier") or names_a_lane(Lanes.STACKED):
        return Lanes.STACKED
    if names_a_lane(Lanes.DEEP):
        return Lanes.DEEP
    ways = set(scene.values(Topic.FACING))
    if noun == "side" or "each other" in ways or ways == set(_WAYS) or scene.keys & {"opposite", "across", "facing"}:
        return Lanes.FACING
    said = {key for detail in scene.details for key in detail.sentence.keys[detail.start : detail.end]}
    if said & {"front", "back"}:
        return Lanes.DEEP
    if scene.keys & {"above", "below"} or said & {"grid", "array", "columns"}:
        return Lanes.STACKED
    raise NotUnderstood


def _named_lanes(scene: Scene, lanes: Lanes, noun: str, count: int) -> Sequence[str]:
    numbers = [str(number + 1) for number in range(count)]
    if lanes is Lanes.FACING:
        if any(word in _LANE_WORDS[lanes] for word in scene.keys) and noun == "side":
            return "north", "south"
        faced = [detail for detail in scene.about(Topic.FACING) if detail.value in _WAYS]
        if not faced:
            return numbers
        first_named = next((key for key in faced[0].sentence.keys if key in ("1", "2", "first", "second")), "1")
        return numbers if (faced[0].value == "south") == (first_named in ("1", "first")) else numbers[::-1]
    if noun in ("floor", "storey", "level"):
        has_ground = "ground" in scene.keys and not scene.about(Topic.NUMBERED)
        return (["ground", *numbers[:-1]] if has_ground else numbers)[::-1]
    if count > len(_NAMES[lanes]):
        raise NotUnderstood
    return _NAMES[lanes][:: 1 if count == 3 else 2]


def block(scene: Scene, setting: Setting) -> Shape:
    """Places in two or more lanes, with the facts that their lists state. Raises NotUnderstood."""
    scene.refuse(Topic.SEATS, Topic.TIES, Topic.WINDING)
    noun = next(filter(None, (detail.value for detail in scene.about(Topic.LANES, Topic.EACH_LANE))), "row")
    lanes, count = _kind(scene, noun), scene.number(Topic.LANES) or (2 if noun in ("side", "row") else 0)
    if count < 2 or (lanes is Lanes.FACING and count > 2) or scene.number(Topic.NUMBERED) not in (None, count):
        raise NotUnderstood
    vacant = scene.number(Topic.VACANT) or 0
    length = scene.number(Topic.EACH_LANE) or ceil((scene.number(Topic.PLACES) or setting.size + vacant) / count)
    vacancies = length * count - setting.size
    if length < 2 or not 0 <= vacancies < setting.size or vacant not in (0, vacancies):
        raise NotUnderstood
    across = trait(unused(noun, setting.by_name), _named_lanes(scene, lanes, noun, count))
    along = numbered_places(unused("position", setting.by_name), length, Quota())
    layout = Layout("block", along.name, across.name)
    shape = Shape(layout, along, across, lanes=lanes, vacancies=vacancies)
    ways = set(scene.values(Topic.FACING)) - {"each other"}
    if lanes is not Lanes.FACING:
        if scene.about(Topic.OWN_HANDS) or ways - {"north"} or "each other" in scene.values(Topic.FACING):
            raise NotUnderstood
        shape = replace(shape, assumptions=[] if ways else [_AS_SEEN])
    elif ways not in (set(), set(_WAYS)) or {("east", "side"), ("west", "side")} & scene.pairs:
        raise NotUnderstood
    else:
        is_fixed = ways or scene.rosters or _tells_the_sides_apart(scene)
        is_said = ways or scene.about(Topic.FACING) or not scene.keys & {"left", "right"}
        shape = replace(
            shape,
            layout=replace(layout, turn=int(not is_fixed)),
            right=-1,
            turned_by=across,
            ways=_WAYS,
            assumptions=[] if is_said else [_OWN_HANDS],
        )
    after_counts = {one.sentence.keys[one.start + 1] for one in scene.about(Topic.LANES) if one.number}
    if length != count and after_counts & {"by", "x", "×"}:
        shape = replace(shape, guess=f"The grid is taken to have {count} rows of {length}.")
    if not scene.about(Topic.EACH_LANE) and len({len(listing.items) for _, listing in scene.rosters}) != 1:
        shape = replace(shape, guess=f"Each {noun} is taken to have {length} places.")
    if lists_rooms(scene):
        if scene.keys & {"east", "west"} or (lanes is Lanes.FACING and scene.keys & {"left", "right"}):
            raise NotUnderstood
        shape = replace(shape, guess=None if rooms_in_line(scene) else _AS_LISTED)
    return replace(shape, facts=list(rostered(scene, shape, lambda word: lane_called(word, lanes, across))))


def _tells_the_sides_apart(scene: Scene) -> bool:
    numbers = any(
        (first in LANE_NOUNS and second.isdecimal()) or (first in ("first", "second") and second in LANE_NOUNS)
        for first, second in scene.pairs
    )
    return numbers or any(key.startswith(("north", "south", "east", "west")) for key in scene.keys)
