"""Rooms whose neighbours the text lists: "The hall adjoins the kitchen and the study"."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cluework.nlp.english.closed_class import ARTICLES, FUNCTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.setting.lists.enumerations import Words, split_at, trimmed
from cluework.nlp.setting.lists.labelled import set_out_lists
from cluework.nlp.setting.lists.prose import lists_in_prose
from cluework.nlp.setting.model import Item, Listing, Setting
from cluework.nlp.setting.shapes.details import Detail, Topic
from cluework.nlp.setting.shapes.model import Shape
from cluework.nlp.setting.shapes.scene import NotUnderstood, Scene
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word
from cluework.nlp.text.words import number_of, singular
from cluework.solver.grid import Layout, Quota
from cluework.solver.limits import Deadline

AREAS = vocabulary("rooms offices chambers cells regions countries counties districts fields plots enclosures pens")
_NO_OTHERS = "No places are taken to be neighbours but those that the text lists."
_AREA = frozenset(noun.replace("ies", "y").removesuffix("s") for noun in AREAS)
_LINKS: PhraseMatcher[Word, bool] = PhraseMatcher()  # whether the wording is one that a line of places does not have
for _pattern, _is_telling in {
    "only? adjoins|borders|touches|neighbours|neighbors only?": False,
    "is only? adjacent|next only? to only?": False,
    "shares a wall|border|boundary|fence only? with only?": False,
    "is? only? connects|connected|joined|linked only? to|with only?": True,
    "only? opens|leads only? to|into|onto only?": True,
    "has a? door|doors only? to|into only?": True,
}.items():
    _LINKS.add(_pattern, _is_telling)


def _room(words: Words) -> Words:
    """Without its article and the noun for its kind; nothing where the words are no plain name."""
    words = trimmed(words)
    name = [word for word in words if singular(word) not in _AREA and (word.key not in ARTICLES or word is words[-1])]
    is_plain = all(word.wordlike and (word.key not in FUNCTION_WORDS or len(word.key) == 1) for word in name)
    return name if is_plain and len(name) < 3 else []


def _key(room: Words) -> str:
    return " ".join(word.key for word in room)


def _links(sentence: Sentence) -> list[tuple[Words, Words, bool]]:
    """None at all, unless the sentence says nothing else."""
    links = []
    for clause in split_at(sentence.words, frozenset(";")):
        if (found := next(_LINKS.scan(clause), None)) is None:
            return []
        room = _room(clause[: found.start])
        others = [_room(part) for part in split_at(clause[found.end :], frozenset({",", "and"})) if trimmed(part)]
        if not (room and others and all(others)):
            return []
        links += [(room, other, found.entries[0]) for other in others]
    return links


def _is_no_line(edges: set[frozenset[str]]) -> bool:
    degrees = Counter(room for edge in edges for room in edge)
    return max(degrees.values()) > 2 or len(edges) >= len(degrees)


def _listed(scene: Scene, deadline: Deadline) -> Iterator[tuple[str, list[Words], list[Detail]]]:
    """Each list of rooms: their noun, their names, and the words that list them."""
    in_prose = (offer for sentence in scene.sentences for offer in lists_in_prose(sentence))
    for offer in (*set_out_lists(scene.sentences, deadline), *in_prose):
        sentence, items = offer.sentences[0], offer.ways[0]
        lead = [word for word in sentence.words if word.start < items[0][0].start]
        if nouns := [singular(word) for word in lead[-6:] if word.key in AREAS]:
            start = next((at for at, word in enumerate(lead) if at > len(lead) - 8 and number_of(word)), len(lead))
            end = next((at + 1 for at, word in enumerate(sentence.words) if word is items[-1][-1]), len(sentence.words))
            yield nouns[-1], [_room(item) for item in items], [Detail(Topic.REMARK, "", None, sentence, start, end)]


def find_map(scene: Scene, deadline: Deadline) -> bool:
    """Notes the rooms and their neighbours, with the words that state them, if the text has a map."""
    stating = {sentence: links for sentence in scene.sentences if not sentence.asks and (links := _links(sentence))}
    if not stating:
        return False
    named = {_key(room): room for links in stating.values() for link in links for room in link[:2]}
    nouns = [singular(word) for sentence in stating for word in sentence.words if singular(word) in _AREA]
    labelled = sorted((room for key, room in named.items() if key.isdecimal() or len(key) == 1), key=_key)
    candidates = [*_listed(scene, deadline), *([(nouns[0], labelled, [])] if nouns else [])]
    for noun, rooms, details in candidates:
        keys = list(map(_key, rooms))
        own = {
            s: links for s, links in stating.items() if all(_key(a) in keys and _key(b) in keys for a, b, _ in links)
        }
        edges = {frozenset((_key(a), _key(b))) for links in own.values() for a, b, _ in links}
        is_telling = any(telling for links in own.values() for *_, telling in links)
        is_sound = len(edges) > 1 and all(rooms) and all(len(edge) == 2 for edge in edges)
        if is_sound and (is_telling or _is_no_line(edges)):
            scene.rooms = Listing(noun, [Item(room) for room in rooms], frozenset({noun}))
            scene.doors = [(keys.index(first), keys.index(second)) for first, second in map(sorted, edges)]
            scene.details[:] = [*(Detail(Topic.REMARK, "", None, s, 0, len(s.words)) for s in own), *details]
            return True
    return False


def mapped(scene: Scene, setting: Setting) -> Shape:
    """The rooms of the map and their neighbours. Raises NotUnderstood."""
    rooms = scene.rooms
    if rooms is None or len(rooms.items) < setting.size:
        raise NotUnderstood
    rooms.quota = Quota(0, 1) if len(rooms.items) > setting.size else None
    neighbours: Sequence[tuple[int, int]] = sorted({*scene.doors, *((b, a) for a, b in scene.doors)})
    return Shape(Layout("map", rooms.name), rooms.category(setting.size), doors=neighbours, assumptions=[_NO_OTHERS])
