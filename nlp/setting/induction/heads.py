"""Part a phrase into its value and the nouns that only say what kind of value it is: "red" and "house"."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from cluework.nlp.english.closed_class import AGENT_NOUNS, PERSON_NOUNS, SLOT_NOUNS, TITLES
from cluework.nlp.english.lexicon import entry, first_name_gender, lands, vocabulary
from cluework.nlp.english.open_class import KIN_NOUNS
from cluework.nlp.english.spelling import inflected, misspelt
from cluework.nlp.setting.induction.noun_phrases import Phrase
from cluework.nlp.setting.naming import CATEGORY_NOUNS
from cluework.nlp.text.tokens import Word

EMPTY_NOUNS = (
    PERSON_NOUNS
    | SLOT_NOUNS
    | CATEGORY_NOUNS
    | vocabulary(
        "line queue side end way course case fact point lot pair bit piece family love list diagram picture week old"
        " morning afternoon evening night surprise rest part luck note idea front back charge trouble following"
    )
)
_EMPTY_ADJECTIVES = vocabulary(
    "favourite favorite own new lovely prized pet great good bad nice little big beautiful delicious proud famous"
    " poor old full whole certain particular usual local young happy coloured colored numbered fond partial keen dear"
    " rare exquisite fancy trusty beloved enormous tiny fresh fine married busy lucky single real"
)
_SHADES = vocabulary("light dark pale navy sky lime bright deep royal")
# A noun of these classes is part of the value that it ends: apple juice, chocolate cake.
_PART_OF_VALUE = frozenset({"drink", "food", "sport"})
_CONCRETE = _PART_OF_VALUE | {"animal", "vehicle", "instrument", "plant", "clothing", "colour", "relative", "toy"}


_ABSTRACT = frozenset({"person", "pastime", "period", "subject", "genre", "place"})


class Split(NamedTuple):
    value: Sequence[Word]  # none where the whole phrase is a frame
    heads: list[str]  # from the last one back
    shown: Sequence[Word]  # the value with any head that belongs to it


def singular(word: Word) -> str:
    forms = inflected(word.key)
    return min((lemma for lemma in word.entry.lemmas if lemma in forms), key=len)


def is_colour(word: Word) -> bool:
    return "colour" in word.entry.classes | word.entry.rarer_classes


class Splitter:
    def __init__(self, phrases: Sequence[Phrase], story_nouns: frozenset[str]) -> None:
        modifiers: dict[str, set[tuple[str, ...]]] = defaultdict(set)
        bare: Counter[str] = Counter()
        for phrase in phrases:
            words = [word for word in phrase.words if word.wordlike]
            is_name = words[0].key in TITLES or (first_name_gender(words[0].key) and all(w.capital for w in words))
            for at in range(1, 1 if is_name else len(words)):
                modifiers[singular(words[at])].add(tuple(map(singular, words[:at])))
            if len(words) == 1 and (not words[0].capital or words[0] is phrase.sentence.words[0]):
                bare[singular(words[0])] += self._stands_for_any_row(phrase)
        self._shared = {head for head, found in modifiers.items() if len(found) > 1}
        self._modified = set(modifiers)
        self._general = story_nouns | {noun for noun, count in bare.items() if count > 1} | EMPTY_NOUNS

    @staticmethod
    def _stands_for_any_row(phrase: Phrase) -> int:
        """ "The dog that ...", said twice, is about dogs; "Ann's performance" is about hers."""
        if phrase.beside_known or (
            phrase.article == "'s" and not phrase.words[0].entry.classes - _ABSTRACT and phrase.words[0].entry.known
        ):
            return 2
        return int(phrase.narrowed and not phrase.verb) + (phrase.article == "'s" and not phrase.verb)

    def _is_frame(self, word: Word, before: Word | None) -> bool:
        lemma = singular(word)
        if before is None:
            if word.capital and first_name_gender(word.key):
                return False
            if lemma in AGENT_NOUNS or lemma in KIN_NOUNS:
                return lemma in self._modified or lemma in self._general
            is_kind = lemma in self._shared and not word.entry.classes & _CONCRETE
            return is_kind or lemma in self._general or misspelt(word.key, "person")
        if word.capital and before.capital:
            return lemma in self._shared
        if lemma in self._general or lemma in AGENT_NOUNS or lemma in self._shared:
            return True
        classes, rarer = word.entry.classes, word.entry.rarer_classes
        is_edible = (classes | rarer) & {"food", "drink"} and "person" not in rarer
        if is_edible or entry(f"{before.key} {word.key}").known:
            return False
        after_name = before.capital and not word.capital and not lands(before.key) and not before.entry.can_be("A")
        return after_name or "colour" in before.entry.classes

    def is_said_once(self, noun: Word) -> bool:
        """Whether nothing marks it as the noun for a whole category."""
        return singular(noun) not in self._general | self._shared | AGENT_NOUNS

    def split(self, words: Sequence[Word]) -> Split:
        heads: list[str] = []
        shown = words
        while words and words[-1].wordlike:
            last, before = words[-1], next((word for word in reversed(words[:-1]) if word.wordlike), None)
            if not self._is_frame(last, before):
                break
            heads.append(singular(last))
            words = words[:-2] if len(words) > 1 and words[-2].key == "-" and not last.spaced else words[:-1]
            if not (last.entry.classes & _PART_OF_VALUE and singular(last) not in self._general and words):
                shown = words
        skip = 0
        while skip < len(words) and words[skip].key in _EMPTY_ADJECTIVES:
            if words[skip].capital and (skip + 1 == len(words) or words[skip + 1].capital):
                break
            skip += 1
        if len(words) - skip > 1 and heads and is_colour(words[-1]) and words[-2].key not in _SHADES:
            skip = len(words) - 1 if words[-2].entry.can_be("A") and not words[-2].entry.can_be("N") else skip
        return Split(words[skip:], heads, shown[skip:])
