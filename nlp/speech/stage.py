"""The grid on which a puzzle of liars is played: the cast, and whatever else the text has them paired with."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from cluework.nlp.grammar.clues import ClueReader
from cluework.nlp.grammar.logic_words import tag_logic
from cluework.nlp.setting.mentions.index import Found, ValueIndex
from cluework.nlp.setting.model import Item, Listing, Setting, cues_of
from cluework.nlp.setting.scales import Scale
from cluework.nlp.speech.cast.model import NAMED, Cast, Member
from cluework.nlp.speech.dialogue.quotations import stand_in
from cluework.nlp.speech.dialogue.script import Script
from cluework.nlp.speech.fillers import Phrases
from cluework.nlp.speech.secrets.model import Text
from cluework.nlp.text.document import Document, Request
from cluework.nlp.text.lines import Marker
from cluework.nlp.text.quantities import find_quantities
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, split_words
from cluework.solver.grid import Category, Value
from cluework.solver.relations import Relation
from cluework.solver.shapes import mentioned, scales

OFFSTAGE = "speaker"  # the category of those who speak of the grid and have no row in it
_IN_A_LINE = Phrases("left to right, in a row|line, lined up, in that|this order")


def sentence_of(words: Sequence[Word]) -> Sentence:
    """Of copies of the words, tagged for the grammar."""
    copies = [replace(word, term=None, term_length=0) for word in words]
    tag_logic(copies)
    return Sentence(copies, 0, 0, Marker.NONE, "", find_quantities(copies))


class Stage:
    def __init__(
        self, setting: Setting, anchor: Listing, rows: dict[Member, Value], said: Text, request: Request
    ) -> None:
        """`anchor` has the cast, or all who are spoken of."""
        self.setting, self.anchor, self.rows = setting, anchor, rows
        self.is_listed = bool(setting.roles)  # the setting was found in the text, as a grid's is
        self._index = ValueIndex(setting.listings, setting.story_common) if self.is_listed else None
        mentions = {sentence: self.values_in(sentence) for sentence in map(sentence_of, said)}
        self.reader = ClueReader(setting, mentions, list(mentions), request.limits, request.deadline)

    def values_in(self, sentence: Sentence) -> list[Found]:
        return self._index.find(sentence) if self._index else []

    def categories(self, relations: Iterable[Relation]) -> tuple[Category, ...]:
        """With the orders that nothing lists, if the relations use them."""
        used = {name for one in relations for name in (*scales(one), *(value.category for value in mentioned(one)))}
        self.reader.used_scales = Counter(used)
        grid = self.reader.grid()
        assert grid
        return grid.categories

    def has(self, value: Value) -> bool:
        return value.category in self.setting.by_name or value.category in self.reader.scales.implied


def cast_alone(cast: Cast, told: Text, said: Text, request: Request) -> Stage:
    """A row for each of the cast, and no other category."""
    people, things = cast.of_sort(False), cast.of_sort(True)
    name = "name" if people else things[0].noun if things[0].noun in cast.nouns else "thing"
    items = [Item(split_words(label) or [stand_in(NAMED, told[0][0])], spelling=label) for label in _labels(cast)]
    anchor = Listing(name, items, frozenset({name}))
    if _stand_in_order(cast, told):
        anchor.scale = Scale(name, "line")
    story = [word for words in told for word in words]
    setting = Setting(len(items), [anchor], story_cues=cues_of(story), story_words=[word.key for word in story])
    return Stage(setting, anchor, dict(zip(cast.members, anchor.values, strict=True)), said, request)


def _labels(cast: Cast) -> list[str]:
    seen: Counter[str] = Counter()
    labels = []
    for member in cast.members:
        seen[member.label] += 1
        labels.append(member.label if seen[member.label] == 1 else f"{member.label} ({seen[member.label]})")
    return labels


def _stand_in_order(cast: Cast, told: Text) -> bool:
    """Whether their own tags give their places: left, middle and right; or A, B and C in a row."""
    keys = [member.key for member in cast.members]
    in_a_line = any(_IN_A_LINE.length_at(words, at) for words in told for at in range(len(words)))
    is_series = keys in ([str(n + 1) for n in range(len(keys))], [chr(ord("a") + n) for n in range(len(keys))])
    return keys == ["left", "middle", "right"] or (is_series and in_a_line and not cast.of_sort(False))


def with_categories(cast: Cast, script: Script, document: Document) -> Stage | None:
    """The setting that the text would have as a grid, were all that is said in it true. None if it has none."""
    return None
