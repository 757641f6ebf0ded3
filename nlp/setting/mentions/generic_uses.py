"""Drop the matches in which a word is only doing its everyday job."""

from collections.abc import Mapping, Sequence

from cluework.nlp.english.closed_class import (
    AGENT_NOUNS,
    CARDINALS,
    DETERMINERS,
    FUNCTION_WORDS,
    ORDINALS,
    PERSON_NOUNS,
    RELATIVES,
    SLOT_NOUNS,
)
from cluework.nlp.english.lexicon import entry
from cluework.nlp.setting.mentions.index import DERIVED, SHORTENED, Found
from cluework.nlp.setting.model import Setting
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word

_EVERYDAY = SLOT_NOUNS | PERSON_NOUNS


def _is_generic_head(one: Found, words: Sequence[Word], modified: bool) -> bool:
    """With "web campaign" listed, "the campaign that Ann ran" is any of them."""
    if not one.value.name.lower().split()[-1].startswith(words[one.start].entry.lemmas[0]):
        return False
    following = words[one.end] if one.end < len(words) else None
    after = following.key if following else ""
    participle = (
        following and following.entry.can_be("PG") and not following.entry.can_be("N") and after not in FUNCTION_WORDS
    )
    return modified or bool(participle) or after in RELATIVES - {"which"} or after in ("with", "from")


def _is_generic(one: Found, found: Sequence[Found], words: Sequence[Word], setting: Setting) -> bool:
    word = words[one.start]
    if one.end > one.start + 1 or (one.cost < DERIVED and word.key not in _EVERYDAY):
        return False
    if word.capital and one.start:
        # "Skye Island" does not name the Island Cafe.
        ends_a_name = words[one.start - 1].capital and any(other.end == one.start for other in found)
        opens_its_own = one.value.name.lower().startswith(f"{word.key} ") and word.entry.can_be("N")
        return one.cost >= SHORTENED and ends_a_name and opens_its_own
    before = words[one.start - 1].key if one.start else ""
    modified = any(other.end == one.start for other in found) or before == "'s" or before in CARDINALS
    if one.cost >= DERIVED and any(
        word.entry.lemmas[0] in listing.cues for listing in setting.listings if not listing.inferred
    ):
        return True
    if one.cost >= SHORTENED:
        # Of "collects eggs" it is the eggs that tell, since anything may be collected.
        opening = entry(one.value.name.lower().split()[0])
        is_its_verb = (
            opening.can_be("ZD") and set(opening.lemmas) & set(word.entry.lemmas) and before not in DETERMINERS
        )
        return bool(is_its_verb) or _is_generic_head(one, words, modified)
    if one.cost >= DERIVED and word.key in AGENT_NOUNS:
        return modified or word.entry.lemmas[0] in setting.story_cues
    if one.cost >= DERIVED:
        # "Travels by bus" says nothing of the hobby travelling, nor "the swimmer" of swimming, where all are swimmers.
        after = words[one.end].key if one.end < len(words) else ""
        has_object = after in DETERMINERS or after == "by" or any(other.start == one.end for other in found)
        is_verb = word.entry.can_be("ZDPV") and has_object and before not in DETERMINERS
        return is_verb or ("person" in word.entry.classes and word.key + "s" in setting.story_keys)
    return word.key in setting.story_cues and (modified or before in DETERMINERS or before in ORDINALS)


def without_generic_uses(mentions: Mapping[Sentence, Sequence[Found]], setting: Setting) -> dict[Sentence, list[Found]]:
    """A noun that is once used of every row is taken to be so throughout."""
    dropped = {
        (sentence, one)
        for sentence, found in mentions.items()
        for one in found
        if _is_generic(one, found, sentence.words, setting)
    }
    generic = {
        sentence.words[one.start].entry.lemmas[0]
        for sentence, one in dropped
        if one.cost >= SHORTENED and not sentence.words[one.start].entry.can_be("ZDP")
    }

    def stays(sentence: Sentence, one: Found) -> bool:
        short = one.cost >= SHORTENED and one.end == one.start + 1
        return (sentence, one) not in dropped and not (short and sentence.words[one.start].entry.lemmas[0] in generic)

    return {s: [one for one in found if not dropped or stays(s, one)] for s, found in mentions.items()}
