"""Sentences that only make a value known: "The other pet is a newt", "A lamp was also sold", "Bo is one of them"."""

from collections.abc import Sequence

from cluework.nlp.english.closed_class import ARTICLES, BE, HAVE, ORDINALS, PERSON_NOUNS
from cluework.nlp.english.gender import gender_of_word
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.linking import HAVING_VERBS
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.setting.implied_order import tells_of_a_line
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word
from cluework.nlp.text.verbs import find_verbs

_SMALL = ARTICLES.union(
    BE,
    HAVE,
    vocabulary("and of , . ! 's one other others another remaining else also too there someone somebody them his her"),
    vocabulary("called named name names surname first last plenty some"),
)


def _is_a_surplus_ordinal(word: Word, cast: Cast) -> bool:
    """The "fifth" of "The fifth friend is Bo", where five friends stand in no order."""
    is_ordered = any(one.scale and one.scale.is_place for one in cast.setting.listings) or tells_of_a_line(cast.setting)
    return ORDINALS.get(word.key) == cast.setting.size and not is_ordered


def _says_nothing(word: Word, cast: Cast) -> bool:
    if gender_of_word(word.key) and cast.genders:
        return False
    is_its_verb = word.entry.can_be("ZDP") and not (HAVING_VERBS | cast.repeated).isdisjoint(word.entry.lemmas)
    is_a_row = word.key in PERSON_NOUNS or cast.is_kind(word)
    return word.key in _SMALL or ((is_its_verb or is_a_row) and not word.term) or _is_a_surplus_ordinal(word, cast)


def only_introduces(sentence: Sentence, found: Sequence[Found], cast: Cast) -> bool:
    """Whether it names values of one category, and all else in it is true of any of them."""
    named, keys = places_of(found), sentence.keys
    has_a_verb = any(find_verbs(sentence.words, named))
    if len({one.value.category for one in found}) != 1 or any(one.doubt for one in found) or not has_a_verb:
        return False
    is_a_place = any(key in ("first", "last") and keys[at + 1 : at + 2] != ["name"] for at, key in enumerate(keys))
    is_a_list = all(keys[one.end] in (",", "and") for one in found[:-1])
    is_unordered = not cast.setting.by_name[found[0].value.category].scale
    rest = (word for at, word in enumerate(sentence.words) if at not in named)
    return is_a_list and is_unordered and not is_a_place and all(_says_nothing(word, cast) for word in rest)
