"""Lanes that the text lists one by one: who is in each row, or which rooms are on each side."""

from collections.abc import Callable, Iterator, Sequence

from cluework.nlp.english.closed_class import FUNCTION_WORDS, NEGATORS, PERSON_NOUNS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.setting.lists.enumerations import Words
from cluework.nlp.setting.lists.prose import lists_in_prose
from cluework.nlp.setting.model import Item, Listing
from cluework.nlp.setting.shapes.company import are_names
from cluework.nlp.setting.shapes.details import COMPASS, FACING, LANE_NOUNS, PLACE_NOUNS, SEATING, Detail, Topic
from cluework.nlp.setting.shapes.model import Lanes, Shape
from cluework.nlp.setting.shapes.scene import NotUnderstood, Scene
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import key_at
from cluework.nlp.text.words import number_of, singular
from cluework.solver.grid import Value
from cluework.solver.puzzle import Clue
from cluework.solver.relations import Same, all_of

_ALIGNING = FACING | vocabulary("opposite across above below behind directly")
_PLAIN = (FUNCTION_WORDS | SEATING | PERSON_NOUNS | LANE_NOUNS | PLACE_NOUNS | FACING | set(COMPASS)) - NEGATORS
_PLAIN |= vocabulary("top bottom upper lower front back ground middle first second third direction consists contains")


def _items(items: Sequence[Words]) -> list[Words]:
    """Names, without the 1 of "In row 1, Ann, ..."; or else numbers of rooms."""
    if all(number_of(item[-1]) is not None for item in items):
        return [item[-1:] for item in items]
    names = [item[:-1] if item[-1].key in SEATING else item for item in items if number_of(item[-1]) is None]
    return names if all(names) and are_names(names) else []


def find_rosters(scene: Scene) -> Iterator[Detail]:
    """Notes the lists, if there is one for each lane, and gives the words that state them. Raises NotUnderstood."""
    faced = [detail.sentence for detail in scene.about(Topic.FACING)]
    found = [
        (sentence, items)
        for sentence in scene.sentences
        if not sentence.asks and (sentence in faced or not LANE_NOUNS.isdisjoint(sentence.keys))
        for offer in lists_in_prose(sentence)
        if not offer.is_range and (items := _items(offer.ways[0]))
    ]
    found.sort(key=lambda one: one[1][0][0].start)
    keys = [tuple(word.key for word in item) for _, items in found for item in items]
    if len(found) != (scene.number(Topic.LANES) or 2) or len(set(keys)) < len(keys):
        return
    are_rooms = all(key[0].isdecimal() for key in keys)
    nouns = (singular(word) for word in found[0][0].words if singular(word) in PLACE_NOUNS - LANE_NOUNS)
    name = next(nouns, "room") if are_rooms else "name"
    listed = {word.start for _, items in found for item in items for word in item}
    for sentence, items in found:
        stated = {at for one in scene.details if one.sentence is sentence for at in range(one.start, one.end)}
        first = next(word.start for word in sentence.words if word.start in listed)
        rest = (word for at, word in enumerate(sentence.words) if word.start not in listed and at not in stated)
        rest = (word for word in rest if word.term or word.capital or word.start > first)  # "For a photo, ..."
        plain = _PLAIN | _ALIGNING if are_rooms else _PLAIN
        content = (word for word in rest if word.wordlike and number_of(word) is None)
        if any(plain.isdisjoint((word.key, singular(word))) for word in content):
            raise NotUnderstood
        scene.rosters.append((sentence, Listing(name, [Item(words) for words in items], frozenset({name}))))
        yield Detail(Topic.REMARK, "", None, sentence, 0, len(sentence.words))


def lists_rooms(scene: Scene) -> bool:
    return bool(scene.rosters) and scene.rosters[0][1].name != "name"


def rooms_in_line(scene: Scene) -> tuple[str, str] | None:
    """The two in "room 1 is opposite room 4"."""
    for sentence, _ in scene.rosters:
        keys = sentence.keys
        for at in (at for at, key in enumerate(keys) if key in _ALIGNING):
            before = next((key for key in keys[at : max(0, at - 4) : -1] if key.isdecimal()), None)
            after = next((key for key in keys[at : at + 4] if key.isdecimal()), None)
            if before and after:
                return before, after
    return None


def _lanes(scene: Scene, shape: Shape, called: Callable[[str], Value | None]) -> Sequence[Value]:
    """The lane of each list."""
    assert shape.across
    sentences = list(dict.fromkeys(sentence for sentence, _ in scene.rosters))
    faced = [one.value for one in scene.about(Topic.FACING) if one.value in shape.ways and one.sentence in sentences]
    keys = (
        word.key
        for one in sentences
        for at, word in enumerate(one.words)
        if not word.key.isdecimal() or key_at(one.words, at - 1) in LANE_NOUNS
    )
    lanes = list(dict.fromkeys(filter(None, map(called, keys))))
    if shape.lanes is Lanes.FACING and len(faced) == 2:
        lanes = [shape.across.values[shape.ways.index(way)] for way in faced]
    elif shape.lanes is Lanes.FACING and not lanes and not scene.about(Topic.FACING)[1:]:
        lanes = list(shape.across.values)
    if len(set(lanes)) != len(scene.rosters):
        raise NotUnderstood
    return lanes


def rostered(scene: Scene, shape: Shape, called: Callable[[str], Value | None]) -> Iterator[Clue]:
    """What the lists say. Rooms stand in the order in which they are listed. Raises NotUnderstood."""
    facts: dict[Sentence, list[Same]] = {}
    columns = shape.along.values
    aligned = rooms_in_line(scene)
    places = {value.name: at for _, listing in scene.rosters for at, value in enumerate(listing.values)}
    is_reversed = aligned is not None and places.get(aligned[0]) != places.get(aligned[1])
    for (sentence, listing), lane in zip(
        scene.rosters, _lanes(scene, shape, called) if scene.rosters else (), strict=True
    ):
        facts.setdefault(sentence, []).extend(Same(value, lane) for value in listing.values)
        if lists_rooms(scene):
            if len(listing.values) != len(columns):
                raise NotUnderstood
            runs_back = is_reversed and listing is not scene.rosters[0][1]
            facts[sentence] += map(Same, listing.values, columns[::-1] if runs_back else columns)
    if aligned and is_reversed and places.get(aligned[0], -1) + places.get(aligned[1], -1) != len(columns) - 1:
        raise NotUnderstood
    return (scene.fact(sentence, all_of(some)) for sentence, some in facts.items())
