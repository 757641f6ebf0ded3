"""Signs that a setting lacks a whole category. The rest may well have one solution, which is then not the puzzle's."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, takewhile

from cluework.nlp.english.closed_class import AGENT_NOUNS, FUNCTION_WORDS, ORDINALS, PERSON_NOUNS, QUESTION_WORDS
from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.setting.lists.enumerations import split_at
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.setting.model import Setting
from cluework.nlp.setting.roles import Role
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word

_ASKING = vocabulary("determine find match figure work identify deduce discover decide say tell")
_JOINTS = vocabulary(", ; and")
_OF_THE_SOLVING = vocabulary("clue clues information hints facts following below you your good luck please")
_TOO_WIDE = vocabulary("thing period body place device building relative person")
_FEWEST_ALIKE = 3


def _names_a_kind(piece: Sequence[Word]) -> bool:
    nouns = (word for word in piece if word.key not in FUNCTION_WORDS and word.key not in ORDINALS)
    has_kind = any(word.entry.can_be("NS") for word in nouns) or any(word.key in QUESTION_WORDS for word in piece)
    return has_kind and _OF_THE_SOLVING.isdisjoint(word.key for word in piece)


def _kinds_asked(sentence: Sentence) -> int:
    """How many things it asks of each row: three in "find each girl's name, age and pet"."""
    start = next((at for at, key in enumerate(sentence.keys) if key in _ASKING), None)
    if start is None or any(word.capital for word in sentence.words[start + 1 :]):
        return 0
    asked = takewhile(lambda word: word.key not in ("using", "from", "given", "by", "if"), sentence.words[start + 1 :])
    return sum(map(_names_a_kind, split_at(list(asked), _JOINTS)))


def _kinds_told(sentence: Sentence, setting: Setting) -> int:
    """With the names, three in "each has a different age and a different pet"."""
    keys = sentence.keys
    kinds = {after for key, after in pairwise(keys) if key == "different" and after not in FUNCTION_WORDS}
    are_named = any(listing.names_people for listing in setting.listings)
    return len(kinds) + (are_named and kinds.isdisjoint({"name", "names", "first", "last", "surname"}))


def _alike_leftovers(setting: Setting, mentions: Mapping[Sentence, Sequence[Found]]) -> Iterator[list[Word]]:
    """Words of one class that are no values, each from another clue, and of a class that no category has."""
    groups: dict[str, dict[str, Word]] = defaultdict(dict)
    known = setting.story_cues.union(PERSON_NOUNS, AGENT_NOUNS, *(listing.cues for listing in setting.listings))
    for sentence in (sentence for sentence, role in setting.roles.items() if role is Role.CLUE):
        named = places_of(mentions[sentence])
        own: dict[str, Word] = {}
        for at, word in enumerate(sentence.words):
            if (
                at not in named
                and word.key not in FUNCTION_WORDS
                and not word.term
                and known.isdisjoint(word.entry.lemmas)
            ):
                is_name = word.capital and (at or first_name_gender(word.key)) and not word.entry.classes
                own |= dict.fromkeys(["name"] if is_name else word.entry.classes - _TOO_WIDE, word)
        for name, word in own.items():
            groups[name].setdefault(word.key, word)
    taken = frozenset().union(*(listing.classes for listing in setting.listings))
    enough = max(_FEWEST_ALIKE, setting.size - 1)
    return (
        list(words.values())
        for name, words in groups.items()
        if enough <= len(words) <= setting.size and name not in taken
    )


def _listed_twice(setting: Setting) -> Iterator[Sentence]:
    """As in "red, blue and green hats, and red, blue and green coats", where only one category has those values."""
    taken = {word.start for listing in setting.listings for item in listing.items for word in item.words}
    for listing in setting.listings:
        keys = {item.words[0].key for item in listing.items}
        for sentence in listing.sentences if len(keys) > 2 and not listing.names_people else ():
            if keys <= {word.key for word in sentence.words if word.start not in taken}:
                yield sentence


def unlisted_names(setting: Setting, mentions: Mapping[Sentence, Sequence[Found]]) -> Iterator[int]:
    """Where the clues have a first name that is no value, and so may be a row that the list lacks."""
    for sentence in (sentence for sentence, role in setting.roles.items() if role is Role.CLUE):
        named = places_of(mentions[sentence])
        for at, word in enumerate(sentence.words):
            if at not in named and not word.entry.known and first_name_gender(word.key):
                yield word.start


def omission(
    setting: Setting, mentions: Mapping[Sentence, Sequence[Found]], categories: int, is_all_read: bool
) -> tuple[Sequence[Word], str] | None:
    """The words that show it, and the reason. `categories` counts those of the grid, with any implied order."""
    if is_all_read and all(listing.is_set_out for listing in setting.listings):
        return None
    for sentence, role in setting.roles.items():
        kinds = _kinds_asked(sentence) if role in (Role.TASK, Role.QUESTION) else 0
        kinds = _kinds_told(sentence, setting) if role is Role.STORY and "different" in sentence.keys else kinds
        if kinds > categories:
            return sentence.words, f"It speaks of {kinds} categories, and only {categories} were found."
    for sentence in _listed_twice(setting):
        return sentence.words, "It lists the same values twice, which may be two categories."
    used = {key for sentence, role in setting.roles.items() if role is Role.CLUE for key in sentence.keys}
    values = {word.key for listing in setting.listings for item in listing.items for word in item.words}
    for items in setting.spare_lists:
        keys = {item[-1].key for item in items}
        if keys.isdisjoint(values) and (not is_all_read or len(keys & used) > 1):
            return [items[0][0], items[-1][-1]], "This may list a category, which was not taken for one."
    for words in () if is_all_read else _alike_leftovers(setting, mentions):
        others = ", ".join(f'"{word.text}"' for word in words[1:])
        return words[:1], f"With {others} it may make a category that was not found."
    return None
