"""What the story tells of a setting, besides its values."""

from collections.abc import Sequence
from itertools import pairwise

from cluework.nlp.english.closed_class import FUNCTION_WORDS, TITLES
from cluework.nlp.english.lexicon import first_name_gender, lands
from cluework.nlp.english.senses import IRREGULAR_DEGREES
from cluework.nlp.setting.model import Setting, cues_of
from cluework.nlp.setting.roles import Role, tells_story
from cluework.nlp.text.tokens import Word


def tell_story(setting: Setting) -> None:
    """Fill in the setting's words of the story, which leave out the values that it has so far."""
    story = [sentence for sentence, role in setting.roles.items() if tells_story(sentence, role)]
    clues = (sentence for sentence, role in setting.roles.items() if role is Role.CLUE)
    first_clue = next((sentence.words[0].start for sentence in clues), 0)
    spelt = [words for one in setting.listings for item in one.items for words in (item.words, *item.aliases)]
    values = {(word.start, word.key) for words in spelt for word in words}
    words = [word for sentence in story for word in sentence.words if (word.start, word.key) not in values]
    setting.story_cues = cues_of(words)
    setting.story_common = cues_of([word for word in _besides_values(words, spelt) if not word.capital])
    setting.story_words = [word.key for word in words]
    no_names = {key for _, key in values} | FUNCTION_WORDS | TITLES
    setting.story_narrators = frozenset(
        word.key
        for before, word in pairwise([*words[:1], *(word for word in words if word.wordlike)])
        if word.capital and word.start < first_clue and (first_name_gender(word.key) or before.key in TITLES)
        if word.key not in no_names and not lands(word.key)
    )
    for at, (before, word) in enumerate(pairwise(words), 1):
        if word.entry.can_be("T") and (before.key == "from" or _leads_to_a_superlative(words[at + 1 : at + 3])):
            setting.ranked_from = IRREGULAR_DEGREES.get(word.key, word.entry.lemmas[0])


def _besides_values(words: list[Word], spelt: Sequence[Sequence[Word]]) -> list[Word]:
    """To speak of "the stuffed owl" does not make "owl" a common word."""
    phrases = {tuple(word.key for word in value) for value in spelt if len(value) > 1}
    keys, sizes = [word.key for word in words], set(map(len, phrases))
    runs = (range(at, at + size) for size in sizes for at in range(len(keys)) if tuple(keys[at : at + size]) in phrases)
    named = set[int]().union(*runs)
    return [word for at, word in enumerate(words) if at not in named]


def _leads_to_a_superlative(words: list[Word]) -> bool:
    return len(words) == 2 and words[0].key == "to" and words[1].entry.can_be("T")
