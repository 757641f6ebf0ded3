"""The grid on which a puzzle of liars is played: the cast, and whatever else the text has them paired with."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cluework.nlp.english.closed_class import FIRST_PERSON
from cluework.nlp.english.lexicon import entry
from cluework.nlp.english.saying import SAYINGS
from cluework.nlp.grammar.clues import ClueReader
from cluework.nlp.grammar.logic_words import tag_logic
from cluework.nlp.setting.mentions.index import Found, ValueIndex
from cluework.nlp.setting.model import Item, Listing, Setting
from cluework.nlp.setting.proposals import propose_settings
from cluework.nlp.setting.scales import Scale
from cluework.nlp.speech.cast.mentions import Form
from cluework.nlp.speech.cast.model import NAMED, Cast, Member, members_in
from cluework.nlp.speech.dialogue.quotations import CLOSE, OPEN, as_written, stand_in
from cluework.nlp.speech.dialogue.script import Script, Turn
from cluework.nlp.speech.fillers import Phrases
from cluework.nlp.speech.play import Play
from cluework.nlp.speech.secrets.deeds import speaks_of_guilt
from cluework.nlp.speech.truth import truth_words
from cluework.nlp.text.document import Document, Request
from cluework.nlp.text.lines import Marker
from cluework.nlp.text.quantities import find_quantities
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, split_words
from cluework.nlp.text.words import has_key
from cluework.solver.grid import Grid, Value
from cluework.solver.relations import Relation
from cluework.solver.shapes import categories

OFFSTAGE = "speaker"  # the category of those who speak of the grid and have no row in it
_IN_A_LINE = Phrases("left to right, in a row|line, lined up, in that|this order, side by side")


def sentence_of(words: Sequence[Word], like: Sentence | None = None) -> Sentence:
    """A sentence made of copies of the words, tagged for the grammar."""
    copies = [replace(word, term=None, term_length=0, entry=entry(word.key)) for word in words]
    tag_logic(copies)
    like = like or Sentence([], 0, 0, Marker.NONE, "")
    return replace(like, words=copies, quantities=find_quantities(copies))


class Stage:
    def __init__(
        self, setting: Setting, anchor: Listing, rows: dict[Member, Value], clues: Sequence[Sentence], request: Request
    ) -> None:
        """`anchor` has the cast, or all who are spoken of. With no `clues`, only traits are spoken of."""
        self.setting, self.anchor, self.rows = setting, anchor, rows
        self.has_grid = bool(clues)
        self._index = ValueIndex(setting.listings, setting.story_common) if clues else None
        self._mentions = {sentence: self.values_in(sentence) for sentence in clues}
        self.reader = ClueReader(setting, self._mentions, clues, request.limits, request.deadline)

    def values_in(self, sentence: Sentence) -> list[Found]:
        return self._index.find(sentence) if self._index else []

    def sentence(self, words: Sequence[Word]) -> Sentence:
        """The words as a sentence that the reader of clues knows."""
        sentence = sentence_of(as_written(words))
        self._mentions[sentence] = self.values_in(sentence)
        return sentence

    def grid(self, relations: Sequence[Relation]) -> Grid:
        """The stage's grid, with the orders that nothing lists if the relations use them."""
        used = {name for one in relations for name in categories(one)}
        self.reader.used_scales = Counter(used & (self.setting.by_name.keys() | self.reader.scales.implied.keys()))
        grid = self.reader.grid()
        assert grid
        return grid

    def has(self, value: Value) -> bool:
        return value.category in self.setting.by_name or value.category in self.reader.scales.implied


def bare_stage(play: Play, request: Request) -> Stage:
    """A row for each of the cast, and nothing to say of them but their traits."""
    name, labels = _cast_list(play)
    beside = play.stretches[0].words[0]
    items = [Item(split_words(label) or [stand_in(NAMED, beside)], spelling=label) for label in labels.values()]
    anchor = Listing(name, items, frozenset({name}))
    return Stage(Setting(len(items), [anchor]), anchor, _rows(play.cast, labels, anchor), [], request)


def ordered_stage(play: Play, document: Document) -> Stage | None:
    """The same rows, which may also be compared: by age, by height, or by their places in a race."""
    name, labels = _cast_list(play)
    in_order = _stand_in_order(list(labels), play.script)
    if not 1 < len(labels) <= document.request.limits.values or (play.cast.of_sort(True) and not in_order):
        return None
    request = replace(document.request, categories={name: list(labels.values())})
    setting, clues = _as_a_grid(play, replace(document, request=request))
    anchor = setting.listings[0]
    anchor.items.sort(key=lambda item: list(labels.values()).index(item.name))
    anchor.scale = Scale(name, "line") if in_order else None
    return Stage(setting, anchor, _rows(play.cast, labels, anchor), clues, request)


def listed_stage(play: Play, document: Document) -> Stage | None:
    """The setting that the text would have as a grid, were all that is said true. The cast is made to fit it."""
    if play.cast.of_sort(True):
        return None
    setting, clues = _as_a_grid(play, replace(document, request=replace(document.request, categories=None)))
    labels = [member.label for member in play.cast.members]
    everybody = [Item(split_words(label), spelling=label) for label in labels]
    setting.listings = [  # Those who speak only of who lies are in no clue.
        replace(one, items=everybody)
        if len(labels) == setting.size and {x.name for x in one.items} < {*labels}
        else one
        for one in setting.listings
    ]
    if not setting.listings or setting.unread or any(len(one.items) != setting.size for one in setting.listings):
        return None
    if any(speaks_of_guilt([item.words]) or truth_words(item.words) for one in setting.listings for item in one.items):
        return None
    index, speakers = ValueIndex(setting.listings, setting.story_common), {turn.speaker for turn in play.script.turns}
    named = {member: _value_named(member, index) for member in play.cast.members}
    votes = Counter(value.category for member, value in named.items() if value for _ in range(1 + (member in speakers)))
    anchor = max(setting.listings, key=lambda listing: (votes[listing.name], listing.names_people))
    rows = {member: value for member, value in named.items() if value and value.category == anchor.name}
    if len(set(rows.values())) < len(rows) or any(named[member] for member in speakers - rows.keys()):
        return None
    if speakers - rows.keys() and (play.roles.honesty or speakers & rows.keys() or _take_part(play.script)):
        return None
    spoken_of = {one for turn in play.script.turns for words in turn.statements for one in members_in(words)}
    if any(named[member] is None for member in spoken_of - speakers):
        return None
    play.dismiss([member for member in named if member not in rows and member not in speakers])
    rows |= {Member(one.name, one.name.lower(), Form.NAME): one for one in anchor.values if one not in rows.values()}
    rows |= {member: Value(OFFSTAGE, member.label) for member in play.cast.members if member not in rows}
    play.cast.members, play.miscount = list(rows), None
    return Stage(setting, anchor, rows, clues, document.request)


def _value_named(member: Member, index: ValueIndex) -> Value | None:
    words = split_words(member.label)
    found = index.find(sentence_of(words)) if words and member.noun not in SAYINGS else []
    return next((one.value for one in found if one.end - one.start > len(words) // 2 or len(found) == 1), None)


def _as_a_grid(play: Play, document: Document) -> tuple[Setting, list[Sentence]]:
    """The story without its rules, and each statement as a clue."""
    script, last = play.script, play.stretches[-1].sentence
    story = [part for part in script.narration if not truth_words(part.words)]
    sentences = [sentence_of(as_written(part.words), part.stretch.sentence) for part in story]
    said = [(turn, words) for turn in script.turns for words in turn.statements]
    clues = [
        sentence_of(list(_in_third_person(turn, words)), Sentence([], last.line + at, -1, Marker.NUMBER, str(at)))
        for at, (turn, words) in enumerate(said, 1)
    ]
    sentences += (clue for clue, (_, words) in zip(clues, said, strict=True) if not truth_words(words))
    sentences.sort(key=lambda sentence: sentence.words[0].start)
    return next(propose_settings(Document(document.request, document.words, sentences))), clues


def _in_third_person(turn: Turn, words: Sequence[Word]) -> Iterator[Word]:
    for word in as_written(words):
        if word.key in ("i", "me", "myself"):
            for part in split_words(f"a {turn.speaker.label}")[1:]:
                yield replace(part, start=word.start, end=word.end, breaks=0, capital=part.text[0].isupper())
        elif word.key not in (OPEN, CLOSE):
            yield word


def _take_part(script: Script) -> bool:
    """Whether the speakers are among those of whom they speak."""
    speakers = {turn.speaker for turn in script.turns if turn.speaker.noun not in SAYINGS}
    said = (words for turn in script.turns for words in turn.statements if not truth_words(words))
    return any(has_key(words, FIRST_PERSON) or not speakers.isdisjoint(members_in(words)) for words in said)


def _onlookers(play: Play) -> list[Member]:
    """The speakers, where they only speak of others who are set apart from them: witnesses, or listed statements."""
    cast, script = play.cast, play.script
    speakers = list(dict.fromkeys(turn.speaker for turn in script.turns))
    others = {member for member in cast.members if member not in speakers}
    if len(others) < 2 or any(speaker.thing and speaker.noun not in SAYINGS for speaker in speakers):
        return []
    if all(speaker.noun in SAYINGS for speaker in speakers):
        return speakers
    named = [set(members_in(part.words)) for part in script.narration]
    are_set_apart = others in named and not any(some > others for some in named)
    return speakers if are_set_apart and not play.roles.honesty and not _take_part(script) else []


def _cast_list(play: Play) -> tuple[str, dict[Member, str]]:
    """The name of the category that has the rows, and the label of each member who has one."""
    cast, onlookers = play.cast, _onlookers(play)
    members = [member for member in cast.members if member not in onlookers]
    are_things = all(member.thing for member in members)
    seen: Counter[str] = Counter()
    labels = {}
    for member in members:
        seen[key := member.label.casefold()] += 1
        labels[member] = member.label if seen[key] == 1 else f"{member.label} ({seen[key]})"
    return "name" if not are_things else members[0].noun if members[0].noun in cast.nouns else "thing", labels


def _rows(cast: Cast, labels: dict[Member, str], anchor: Listing) -> dict[Member, Value]:
    rows = dict(zip(labels, anchor.values, strict=True))
    return {member: rows.get(member) or Value(OFFSTAGE, member.label) for member in cast.members}


def _stand_in_order(members: Sequence[Member], script: Script) -> bool:
    """Whether their own tags give their places: left, middle and right; or things A, B and C in a row."""
    keys, told = [member.key for member in members], [part.words for part in script.narration]
    in_a_line = any(_IN_A_LINE.length_at(words, at) for words in told for at in range(len(words)))
    is_series = keys in ([str(n + 1) for n in range(len(keys))], [chr(ord("a") + n) for n in range(len(keys))])
    return keys == ["left", "middle", "right"] or (is_series and in_a_line and all(one.thing for one in members))
