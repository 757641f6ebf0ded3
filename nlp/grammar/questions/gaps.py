"""A question as a statement with a gap in it, where the words stand that ask."""

from collections.abc import Sequence
from typing import NamedTuple

from cluework.nlp.english.closed_class import AUXILIARIES, DETERMINERS, DO, FUNCTION_WORDS, PREPOSITIONS, QUESTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.logic_words import find_logic
from cluework.nlp.grammar.questions.accounting import not_understood
from cluework.nlp.grammar.questions.phrase import Phrase, Phrasings
from cluework.nlp.text.tokens import FILLER, Word

_ONE_WORD = vocabulary("who whom where when")
_PREPOSITIONS = "in|on|at|for|to|during|with|by"
_ASKS_FOR_A_DESCRIPTION = Phrasings(
    "what|which|who is|are|was|were|'s|lists|gives|represents|names", "what|which would be"
)
_OF_THE_SUBJECT = vocabulary("his him her their them its it")
_HOW_MUCH = vocabulary("half twice double more less")
_PLACING = ("Side", "Direction")
_RELATIVE = Phrasings(
    "any|each|all|every one? of which|whom",
    f"{_PREPOSITIONS}? which|whom",
    f"{_PREPOSITIONS} any|each one? of which|whom",
    "that|who|whose|where|when",
)


class Gap(NamedTuple):
    phrase: Phrase
    asked: range

    @property
    def asking(self) -> Sequence[Word]:
        """ "What kind of pet", "how many years old", "who" """
        return self.phrase.words[self.asked.start : self.asked.stop]

    @property
    def rest(self) -> Phrase:
        return self.phrase.without(self.asked)


def find_gap(phrase: Phrase) -> Gap:
    """The question with the place of its asking words. Raises Refused."""
    start = phrase.index(QUESTION_WORDS)
    if start is None:
        raise Refused("It is not clear what it asks for.")
    keys = phrase.keys
    if keys[start] == "whose" and any(one.start == 1 for one in find_logic(phrase.words[start : start + 4])):
        return Gap(phrase.replaced(range(start, start + 1), "who's"), range(start, start + 1))  # "whose neighbour"
    end = start + 1
    while keys[start] not in _ONE_WORD and end < len(phrase) and not _ends_asking(phrase, start, end):
        end += 1
    return checked(Gap(phrase, range(start, end)))


def _ends_asking(phrase: Phrase, start: int, at: int) -> bool:
    key = phrase.keys[at]
    is_small = key in FUNCTION_WORDS - {"of", "one"} and phrase.keys[at - 1] != "of"
    is_verb = at in phrase.verbs and at > start + 1
    # "How many people live between"
    is_verb = is_verb or (
        at > start + 1
        and phrase.words[at].entry.can_be("V")
        and any(one.start == 1 for one in find_logic(phrase.words[at : at + 3]))
    )
    is_verb = is_verb or (phrase.keys[start:at] == ["what"] and phrase.key(at + 1) in _HOW_MUCH)  # "What cost more"
    counts_doers = phrase.keys[start:at] == ["how", "many"] and at + 1 in phrase.named  # "How many pay $5 or more?"
    is_verb = is_verb or (counts_doers and phrase.words[at].entry.can_be("V"))
    return is_small or is_verb or not key[:1].isalnum()


def checked(gap: Gap) -> Gap:
    """The grammar does not see the asking words, so they must hold no logic."""
    nouns = gap.asking[2 if gap.asking[0].key == "how" else 1 :]
    for start, _, term in find_logic(nouns):
        if term != FILLER and term.symbol not in ("others", "other", "different"):
            raise not_understood(nouns[start])
    rest = gap.phrase[gap.asked.stop :]
    verb = next((at for at in rest.verbs if at), rest.index({"have"})) if rest.key(0) in DO else None
    had = rest[verb:] if verb else rest[:0]
    if (at := had.index(_OF_THE_SUBJECT)) and any(one.term.symbol in _PLACING for one in find_logic(had.words)):
        raise not_understood(had.words[at])  # In "Who does Bo have behind him?" the one asked for is not the subject.
    return gap


def described(description: Phrase, asking: str = "which") -> Gap:
    """A description as a question: "which days Ada could fly" for "the days on which ...". Raises Refused."""
    description = description[1:] if description.key(0) == "the" else description
    if not description:
        raise Refused("It is not clear what it asks for.")
    keys = description.keys
    body = next((at for at, key in enumerate(keys) if not key or key in AUXILIARIES), len(keys))
    relative = _RELATIVE.find(description)
    if relative and relative.start <= body:
        nouns, rest = description[: relative.start], description[relative.stop :]
    else:
        logic = [one.start for one in find_logic(description.words) if one.term != FILLER]
        small = [at for at, key in enumerate(keys) if key in DETERMINERS | PREPOSITIONS]
        end = min(body, *logic, *small, *[at for at in description.verbs if at], len(keys))
        nouns, rest = description[:end], description[end:]
    opening = description.saying(asking) + nouns.trimmed()
    rest = rest if (opening + rest).verbs else description.saying("is") + rest
    return checked(Gap(opening + rest, range(len(opening))))


def description_asked(question: Phrase) -> Phrase | None:
    """What follows "What is" or "Which gives"."""
    opening = _ASKS_FOR_A_DESCRIPTION.find(question)
    return question[opening.stop :].trimmed() if opening and not opening.start else None
