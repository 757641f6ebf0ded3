"""The narrator's words that sound like rules, and say only what is taken for granted anyway."""

from collections.abc import Sequence

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import (
    BE,
    CONDITIONALS,
    DETERMINERS,
    NEGATORS,
    POSSESSIVES,
)
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.speech.cast.model import NAMED, members_in
from cluework.nlp.speech.dialogue.quotations import stand_in
from cluework.nlp.speech.relevance import is_role_word
from cluework.nlp.speech.roles.honesty import Honesty, find_habits
from cluework.nlp.speech.scene import Scene
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import has_key, is_a, is_plural, singular

_LISTING = vocabulary("either a an one the or and , . ( )")
_THINK, _STRANGERS = vocabulary("think believe suspect"), vocabulary("friend neighbor neighbour cousin colleague")


def is_aside(words: Sequence[Word]) -> bool:
    return _is_gloss(words) or _is_gossip(words) or _vouches_for_a_witness(words)


def _is_gloss(words: Sequence[Word]) -> bool:
    """Whether it only spells out what "the same kind" or "or" is taken to mean anyway."""
    keys = {word.key for word in words}
    if "or" in keys and len(keys & {"inclusive", "exclusive"}) == 1:
        return ("exclusive" in keys) == ("not" in keys) and keys.isdisjoint((NAMED, *saying.TRUTH_WORDS))
    explains = {"said", "be"} <= keys or not keys.isdisjoint(("means", "mean", "meaning"))
    return explains and {"same", "both"} <= keys and keys.isdisjoint(saying.TRUTH_WORDS) and NAMED not in keys


def _is_gossip(words: Sequence[Word]) -> bool:
    """Whether it is an opinion of somebody outside the puzzle: "Ann thinks her cousin is lying"."""
    for at, word in enumerate(words):
        theirs = key_at(words, at + 1) in ("their", "his", "her") and key_at(words, at + 2) in _STRANGERS
        if theirs and is_a(word, _THINK):
            return len(words) < at + 8 and not members_in(words[at:])
    return False


def _vouches_for_a_witness(words: Sequence[Word]) -> bool:
    """Whether it only says that somebody who is believed anyway is truthful: "their mother never lies"."""
    habits = list(find_habits(words))
    if len(habits) != 1 or habits[0].honesty is not Honesty.TRUTHFUL or habits[0].end < len(words) - 1:
        return False
    subject = [word for word in words[: habits[0].start] if word.key not in DETERMINERS | POSSESSIVES | BE]
    return len(subject) == 1 and subject[0].key in saying.AUTHORITIES


def without_role_list(scene: Scene, words: Sequence[Word]) -> list[Word]:
    """The words without "a knight or a knave", which says nothing. With "and", it is one of each."""
    roles = [at for at, word in enumerate(words) if is_role_word(scene, word)]
    if len(roles) != len(scene.roles.honesty) or len({singular(words[at]) for at in roles}) < max(2, len(roles)):
        return list(words)
    start, end = roles[0], roles[-1] + 1
    between = {word.key for at, word in enumerate(words[start:end], start) if at not in roles}
    while key_at(words, start - 1) in ("either", "a", "an", "the", "one"):
        start -= 1
    if not between <= _LISTING or has_key(words[:start], NEGATORS | CONDITIONALS) or {"and", "or"} <= between:
        return list(words)
    if "or" in between:
        return [*words[:start], *words[end:]]
    is_census = len(roles) == len(scene.cast.of_sort(False)) and not any(is_plural(words[at]) for at in roles)
    is_set_off = key_at(words, start - 1) == ":" or (words[start].key in ("a", "an", "one") and start > 1)
    is_of_kinds = any(is_a(word, saying.KINDS) and is_plural(word) for word in words)
    if not (is_census and is_set_off) or is_of_kinds or has_key(words, ("respectively",)):
        return list(words)
    return [*words[:start], *(stand_in(key, words[start]) for key in (".", "one", "of", "each", ".")), *words[end:]]
