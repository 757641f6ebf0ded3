"""What speakers say of one another that the story never mentions: "owns a dog". Anybody may have it, or not."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cluework.nlp.english.closed_class import BE, DO, FUNCTION_WORDS
from cluework.nlp.speech import terms
from cluework.nlp.speech.secrets.model import Text, noun_phrase
from cluework.nlp.speech.terms import is_a, singular
from cluework.nlp.text.tokens import Word, key_at

_MOST_ATTRIBUTES = 4


class Attribute(NamedTuple):
    verb: str
    thing: str

    @property
    def name(self) -> str:
        return f"{self.verb} {self.thing}"


def attribute_at(words: Sequence[Word], at: int) -> tuple[Attribute, int] | None:
    """The verb phrase that begins here, if it is a verb in the present and "a" thing; and where it ends."""
    verb = words[at]
    if key_at(words, at + 1) not in ("a", "an") or not verb.entry.can_be("VZ") or verb.key in BE | DO:
        return None
    start, end = noun_phrase(words, at + 1)
    is_plain = verb.key in ("has", "have") or (
        verb.key not in FUNCTION_WORDS and not is_a(verb, terms.SAY | terms.TELL)
    )
    if not is_plain or end != start + 1:
        return None
    return Attribute(min(verb.entry.lemmas, key=len) if verb.key != "has" else "have", singular(words[start])), end


def find_attributes(told: Text, said: Text) -> list[Attribute]:
    """Those that several statements speak of. What the story names may be a grid's values, and is left to that."""
    story = {singular(word) for words in told for word in words}
    by_statement = ({found[0] for at in range(len(words)) if (found := attribute_at(words, at))} for words in said)
    uses = Counter(attribute for attributes in by_statement for attribute in attributes)
    if len(uses) > _MOST_ATTRIBUTES or any(count < 2 or one.thing in story for one, count in uses.items()):
        return []
    return sorted(uses)
