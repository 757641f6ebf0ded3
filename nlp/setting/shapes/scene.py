"""All that a text says of how its places lie."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise

from cluework.nlp.setting.model import Listing, Setting
from cluework.nlp.setting.shapes.details import Detail, Topic
from cluework.nlp.setting.shapes.model import Shape, numbered_places, trait, unused
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.words import number_of
from cluework.solver.grid import Category, Quota, Value
from cluework.solver.puzzle import Clue, Reading
from cluework.solver.relations import Compare, Count, Relation, Same, constant


class NotUnderstood(Exception):
    """The details make no shape that is known."""


@dataclass
class Scene:
    text: str
    sentences: Sequence[Sentence]
    details: list[Detail]
    rosters: list[tuple[Sentence, Listing]] = field(default_factory=list)  # who is in each lane
    lists_places: bool = False  # as a category
    rooms: Listing | None = None  # of a map
    doors: Sequence[tuple[int, int]] = ()  # the indexes of those that are neighbours

    def about(self, *topics: Topic) -> list[Detail]:
        return [detail for detail in self.details if detail.topic in topics]

    def values(self, topic: Topic) -> list[str]:
        return list(dict.fromkeys(detail.value for detail in self.about(topic)))

    def number(self, *topics: Topic) -> int | None:
        """The number that the text gives for these topics, if any. Raises NotUnderstood if it gives two."""
        numbers = {detail.number for detail in self.about(*topics) if detail.number}
        if len(numbers) > 1:
            raise NotUnderstood
        return numbers.pop() if numbers else None

    def refuse(self, *topics: Topic) -> None:
        if self.about(*topics):
            raise NotUnderstood

    def seats(self, noun: str, setting: Setting, first: int = 1) -> Category:
        """The numbered places of one line or ring, with any that stay empty. Raises NotUnderstood."""
        size, stated, vacant = setting.size, self.number(Topic.PLACES, Topic.NUMBERED), self.number(Topic.VACANT)
        places = stated or size + (vacant or 0)
        if not size <= places < 3 * size or (vacant and places != size + vacant):
            raise NotUnderstood
        return numbered_places(unused(noun, setting.by_name), places, Quota(0, 1) if places > size else None, first)

    @property
    def only_some_face(self) -> bool:
        return any("some" in detail.sentence.keys for detail in self.about(Topic.FACING))

    def facing_either_way(self, shape: Shape, ways: tuple[str, str], setting: Setting) -> Shape:
        """The shape with a trait for the way that each faces, and what is said of how many face each."""
        full = [one.values for one in setting.listings if len(one.items) == setting.size and one.quota is None]
        facing, facts = trait("facing", ways), []
        if not full:
            raise NotUnderstood
        for detail in self.about(Topic.FACING):
            if count := _count_before(detail, setting.size):
                holders = Count(tuple(Same(row, Value(facing.name, detail.value)) for row in full[0]))
                facts.append(self.fact(detail.sentence, Compare("==", holders, constant(count))))
        return replace(shape, facing=facing, turned_by=facing, ways=ways, facts=facts)

    @cached_property
    def keys(self) -> frozenset[str]:
        """The words of the text, outside its details."""
        inside = {word.start for one in self.details for word in one.sentence.words[one.start : one.end]}
        return frozenset(word.key for one in self.sentences for word in one.words if word.start not in inside)

    @cached_property
    def pairs(self) -> frozenset[tuple[str, str]]:
        return frozenset(pair for sentence in self.sentences for pair in pairwise(sentence.keys))

    def fact(self, sentence: Sentence, relation: Relation) -> Clue:
        return Clue(sentence.passage(self.text), (Reading(relation),))


def _count_before(detail: Detail, size: int) -> int | None:
    """The three of "three of them are facing north"."""
    for word in reversed(detail.sentence.words[max(0, detail.start - 6) : detail.start]):
        if word.key in (",", ";", "and", "while", "some"):
            break
        if (count := size // 2 if word.key == "half" else number_of(word)) and count < size:
            if not {"least", "most", "than"}.isdisjoint(detail.sentence.keys):
                raise NotUnderstood
            return count
    return None
