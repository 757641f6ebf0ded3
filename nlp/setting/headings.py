"""The nouns with which a text names its categories, and not their values: "find each girl's pet, age and town"."""

from collections.abc import Iterator
from functools import cached_property
from itertools import dropwhile, pairwise, takewhile

from cluework.nlp.english.closed_class import DETERMINERS, FUNCTION_WORDS, ORDINALS, QUESTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.open_class import SHARING_WORDS
from cluework.nlp.setting.lists.enumerations import Words, split_at
from cluework.nlp.setting.model import cues_of
from cluework.nlp.setting.naming import CATEGORY_NOUNS
from cluework.nlp.setting.roles import Role, Roles
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, key_at

_ASKING = vocabulary("determine find match figure work identify deduce discover decide say tell get give")
_MEANS = vocabulary("using from given by if")
_OF_THE_SOLVING = vocabulary("clue clues information hints facts following below you your good luck please")
_DIFFERING = vocabulary("different unique distinct certain own")
_SORTS = vocabulary("kind kinds sort sorts type types")
_MAKES = vocabulary("flavor flavour brand make breed species variety")  # as in "a different flavour of ice cream"
_LEADING_UP = DETERMINERS | _SORTS | SHARING_WORDS | {"of"}
_PICKING = vocabulary("which what whose many")
_JOINTS = vocabulary(", ; and or")
_OF_NAMES = vocabulary("name names surname surnames")
_OF_HEADINGS = vocabulary("attributes categories characteristics features properties columns variables")
_LONGEST_HEADING = 4
_SAME_OR_DIFFERENT = _DIFFERING | SHARING_WORDS


def _phrase(words: Words) -> Words:
    """The nouns and adjectives that these words open with, after any article or "kind of"."""
    start = list(dropwhile(lambda word: word.key in _LEADING_UP, words))
    start = start[2 * (key_at(start, 0) in _MAKES and key_at(start, 1) == "of") :][:_LONGEST_HEADING]
    run = [*filter(_may_be_in_heading, start[:1]), *takewhile(_continues_heading, start[1:])]
    nouns = [at for at, word in enumerate(run) if word.entry.can_be("NS")]
    return run[: nouns[-1] + 1] if nouns and run[0] is start[0] else []


def _may_be_in_heading(word: Word) -> bool:
    return word.key in ("-", "'s") or (word.wordlike and not word.capital and word.key not in FUNCTION_WORDS)


def _continues_heading(word: Word) -> bool:
    return _may_be_in_heading(word) and not (word.entry.can_be("ZD") and "v" in word.entry.tags)


def _series(words: Words, is_surely_one: bool) -> list[Words]:
    """The heading that opens these words, and any that are joined to it: "height, weight or hair colour"."""
    found: list[Words] = []
    for piece in filter(None, split_at(words, _JOINTS)):
        phrase = _phrase(piece)
        if not phrase or (found and piece[0].entry.can_be("ZD") and "v" in piece[0].entry.tags):
            break
        found.append(phrase)
        if key_at(piece, piece.index(phrase[-1]) + 1) not in ("", ".", "?", "of"):
            break
    # What follows "a different pet," may be the pets themselves.
    general = sum(phrase[-1].entry.lemmas[0] in CATEGORY_NOUNS for phrase in found[1:])
    return found if is_surely_one or general * 2 >= len(found) - 1 else found[:1]


def lists_headings(sentence: Sentence) -> bool:
    """As "Attributes: hat, name, age" does, and "Categories: crime, poetry, travel" does not."""
    if _OF_HEADINGS.isdisjoint(sentence.keys):
        return False
    label, *rest = split_at(sentence.words, frozenset(":"))
    items = (
        [item[-1] for item in split_at([word for word in rest[0] if word.key not in ".\\"], _JOINTS) if item]
        if rest
        else []
    )
    general = sum(word.entry.lemmas[0] in CATEGORY_NOUNS for word in items)
    return bool(label) and label[-1].key in _OF_HEADINGS and general > 1 and general * 3 > len(items)


def _told(sentence: Sentence) -> Iterator[Words]:
    """As in "a different pet", "the same age or height" and "each with one owner and one kind of fish"."""
    words = sentence.words
    for at, key in enumerate(sentence.keys):
        is_counted = key == "one" and "each" in sentence.keys[:at] and not _SORTS.isdisjoint(sentence.keys[at:][:9])
        if is_counted or key in _SAME_OR_DIFFERENT or (key in _SORTS and key_at(words, at + 1) == "of"):
            yield from _series(words[at + 1 :], key in SHARING_WORDS)
    if lists_headings(sentence):
        yield from _series(words[sentence.keys.index(":") + 1 :], is_surely_one=True)


def _requests(sentence: Sentence) -> list[Words]:
    """What a task asks of each row: three things in "find each girl's name, her age and what she won"."""
    verbs = (
        at for at, (before, key) in enumerate(pairwise(["", *sentence.keys])) if key in _ASKING and before != "will"
    )
    start = next(verbs, len(sentence.words))
    asked = list(takewhile(lambda word: word.key not in _MEANS and word.key != ":", sentence.words[start + 1 :]))
    return [piece for piece in split_at(asked, _JOINTS - {"or"}) if _names_a_kind(piece)]


def _names_a_kind(piece: Words) -> bool:
    nouns = (word for word in piece if word.key not in FUNCTION_WORDS and word.key not in ORDINALS)
    has_kind = any(word.entry.can_be("NS") for word in nouns) or any(word.key in QUESTION_WORDS for word in piece)
    return has_kind and _OF_THE_SOLVING.isdisjoint(word.key for word in piece)


def _asked(sentence: Sentence) -> Iterator[Words]:
    words = sentence.words
    yield from (_phrase(words[at + 1 :]) for at, key in enumerate(sentence.keys) if key in _PICKING)
    # After "who has the cat", a bare noun is another value.
    for piece in takewhile(lambda piece: QUESTION_WORDS.isdisjoint(w.key for w in piece), _requests(sentence)):
        yield _phrase(list(dropwhile(lambda word: word.key in FUNCTION_WORDS, piece)))


def _speaks_of(sentence: Sentence, role: Role) -> int:
    """How many categories there must be at least, besides any names that it takes for granted."""
    if role is Role.STORY:
        return len({after for key, after in pairwise(sentence.keys) if key == "different"} - FUNCTION_WORDS)
    pieces = _requests(sentence)
    return 0 if any(word.capital for piece in pieces for word in piece) else len(pieces)


class Headings:
    """They are the best evidence of how many categories there are, and of what kind."""

    def __init__(self, roles: Roles) -> None:
        self._roles = {s: role for s, role in roles.items() if role in (Role.STORY, Role.TASK, Role.QUESTION)}

    @cached_property
    def _phrases(self) -> list[Words]:
        told = [phrase for sentence in self._roles for phrase in _told(sentence)]
        asked = [
            phrase for sentence, role in self._roles.items() if role is not Role.STORY for phrase in _asked(sentence)
        ]
        return list(filter(None, told + asked))

    @cached_property
    def _places(self) -> set[int]:
        return {word.start for phrase in self._phrases for word in phrase}

    @cached_property
    def nouns(self) -> frozenset[str]:
        """The lemma that each ends in."""
        return frozenset(phrase[-1].entry.lemmas[0] for phrase in self._phrases)

    @cached_property
    def marks(self) -> frozenset[str]:
        """The lemmas that tell one heading from the others: "hair" and "shoe" in "hair colour or shoe colour"."""
        phrases = {cues_of(phrase) for phrase in self._phrases}
        widest = [one for one in phrases if not any(one < other for other in phrases)]
        return frozenset(lemma for one in widest for lemma in one if sum(lemma in other for other in widest) == 1)

    def __contains__(self, word: Word) -> bool:
        return word.start in self._places

    @cached_property
    def count(self) -> int:
        """About how many categories the text speaks of, give or take the names. One heading tells nothing, so 0."""
        told = {phrase[-1].entry.lemmas[0] for sentence in self._roles for phrase in _told(sentence)}
        tasks = (sentence for sentence, role in self._roles.items() if role is not Role.STORY)
        count = max([len(told - _OF_NAMES), *(len(_requests(task)) + ("full" in task.keys) for task in tasks)])
        return count if count > 1 else 0

    def least(self, has_names: bool) -> Iterator[tuple[Sentence, int]]:
        """For each sentence, how many categories it shows there to be."""
        for sentence, role in self._roles.items():
            count = _speaks_of(sentence, role)
            yield sentence, count + (has_names and role is Role.STORY and _OF_NAMES.isdisjoint(sentence.keys))
