"""The noun phrases of a clue that may name a value, each with the frame that it fills."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nlp.closed_class import ARTICLES, AUXILIARIES, FUNCTION_WORDS, PREPOSITIONS, SLOT_NOUNS, TITLES
from nlp.grammar.logic_words import find_logic
from nlp.grammar.vocabulary import NEGATIVE_VERBS
from nlp.layout import Sentence
from nlp.lexicon import first_name_gender
from nlp.mentions import Found
from nlp.quantities import Form, Quantity
from nlp.verbs import Use, find_verbs
from nlp.words import Word

_PARTING = frozenset(
    {"and", "but", "or", "nor", "comma", "semi", "neither", "either", "then", "if", "unless", "onlyif", "iff"}
)
_WITHIN_A_ROW = frozenset({"not", "no", "open", "close", "Extreme", "Region", "both", "someone", "every", "Side", ""})
_MEASURING = frozenset({"Direction", "Comparative", "apart", "between", "Times", "AsMuch", "others", "other"})


@dataclass(eq=False)
class Phrase:
    words: Sequence[Word]
    sentence: Sentence
    part: int  # phrases in one part of a sentence speak of one row
    verb: str  # the verb that it is the object of, or "" for a subject
    preposition: str
    article: str
    quantity: Quantity | None = None
    after_or: bool = False
    of_subject: bool = False  # its part of the sentence goes on about the subject of the first
    passive_verb: str = ""  # for a subject: "Milk is drunk"


def _is_content(words: Sequence[Word], at: int) -> bool:
    word = words[at]
    if not word.wordlike:
        return False
    if word.key in FUNCTION_WORDS:
        following = words[at + 1] if at + 1 < len(words) else None
        if not word.capital or word.key == "i":
            return False
        if word.key in ("a", "will", "may"):
            marked = following is not None and (
                (not following.spaced and following.key in "+-") or following.key in AUXILIARIES | {"and", ",", "'s"}
            )
            return (
                bool(at)
                or marked
                or (following is not None and following.entry.can_be("ZD") and not following.entry.can_be("NA"))
            )
        return False
    adverb = word.key.endswith("ly") and "R" in word.entry.tags and not word.capital
    return not adverb and not NEGATIVE_VERBS.intersection(word.entry.lemmas)


def _joins_on(words: Sequence[Word], start: int, at: int, free: Sequence[bool]) -> int:
    """How many marks or small words at this place belong inside a name: "C/C+", "Mr. T", "Calvin and Hobbes"."""
    word, following = words[at], words[at + 1] if at + 1 < len(words) else None
    goes_on = following is not None and free[at + 1]
    if word.key == "." and goes_on and (words[at - 1].key in TITLES | {"mt", "st"} or len(words[at - 1].key) == 1):
        return 1
    if not word.wordlike and not word.spaced and word.key not in ',;:()?!."':
        closes = word.key in "+#" or (
            word.key in "-'" and words[at - 1].capital and (not following or following.spaced)
        )
        return int(closes or (following is not None and goes_on and not following.spaced))
    if following and goes_on and following.capital and words[at - 1].capital:
        titled = (
            start > 0
            and words[start - 1].key == "the"
            and at + 2 < len(words)
            and free[at + 2]
            and not words[at + 2].capital
        )
        return int(
            word.key == "&"
            or (word.key == "and" and titled)
            or (
                word.key == "of"
                and not first_name_gender(following.key)
                and at == start + 1
                and start > 0
                and words[start - 1].key == "the"
            )
        )
    return 0


def _frame(words: Sequence[Word], uses: Sequence[Use], start: int, stop: int) -> tuple[str, str, str]:
    verb = preposition = article = ""
    for at in range(start - 1, stop - 1, -1):
        key = words[at].key
        if uses[at].value:
            verb = words[at].entry.lemmas[-2] if len(words[at].entry.lemmas) > 1 else key
            break
        if key in ARTICLES and not preposition:
            article = article or key
        elif key in PREPOSITIONS and not preposition:
            preposition = key
        elif key in ("who", "whose", "that", "which", "'s") or (
            preposition and key in ARTICLES and preposition != "of"
        ):
            break
    return verb, preposition, article


def _is_value(quantity: Quantity, words: Sequence[Word], measuring: set[int]) -> bool:
    if quantity.form is Form.ORDINAL or (
        quantity.vague
        and (quantity.form is Form.NUMBER or not words[quantity.start].capital and quantity.form is not Form.CLOCK)
    ):
        return False
    if quantity.form is not Form.NUMBER:
        return True
    before = words[quantity.start - 1].key if quantity.start else ""
    if (
        measuring.intersection(range(quantity.end, quantity.end + 3))
        or words[quantity.start].key == "one"
        and not quantity.unit
    ):
        return False
    if not quantity.unit and quantity.number < 10:
        labelled = before in SLOT_NOUNS | {
            "or",
            "and",
            "nor",
            ",",
            ".",
            "#",
            "than",
            "numbered",
            "least",
            "most",
            "at",
            "in",
        }
        worn = (
            before == "number"
            and quantity.start > 1
            and words[quantity.start - 2].entry.can_be("ZDG")
            and words[quantity.start - 2].key not in AUXILIARIES
            and "wear" in words[quantity.start - 2].entry.lemmas
        )
        return worn or not (
            labelled
            or not quantity.noun
            and before == ""
            or before == "the"
            or words[quantity.end : quantity.end + 1]
            and words[quantity.end].key == "of"
        )
    return before not in ("than", "over", "under")


def phrases_of(sentence: Sentence, known: Sequence[Found]) -> Iterator[Phrase]:
    """`known` are the mentions of listed values, which are passed over."""
    words = sentence.words
    named = {at for one in known for at in range(one.start, one.end)}
    terms = [
        found for found in find_logic(words, named)
        if not (found.start and words[found.start].capital and found.end == found.start + 1)
    ]  # fmt: skip
    logical = {at for start, end, _ in terms for at in range(start, end)}
    uses = find_verbs(words, named)
    measuring = {start for start, _, term in terms if term.symbol in _MEASURING}
    counted = {q.start: q for q in sentence.quantities if not q.vague or q.form is not Form.NUMBER or measuring}
    inside = {
        at
        for q in counted.values()
        if not (q.vague and q.form in (Form.MONTH, Form.WEEKDAY))
        for at in range(q.start, q.end)
    }
    free = [
        at not in named and at not in logical and at not in inside and not uses[at].value and _is_content(words, at)
        for at in range(len(words))
    ]
    breaks = {start: term.symbol for start, _, term in terms if term.symbol not in _WITHIN_A_ROW}
    part = part_start = at = 0
    joiner, of_subject = "", True
    while at < len(words):
        if at in breaks:
            joiner = breaks[at]
            continues = (
                joiner in _PARTING
                and any(use.value for use in uses[at + 1 : at + 3])
                and not free[at + 1 : at + 2] == [True]
            )
            part, of_subject = (
                part + 1,
                continues
                or (joiner in ("or", "nor", "either", "neither") and of_subject and any(u.value for u in uses[:at])),
            )
            part_start = part_start if joiner in _PARTING and not continues else at
        start, quantity = at, counted.get(at)
        if quantity and at not in named and at not in logical and _is_value(quantity, words, measuring):
            at = quantity.end
        elif free[at]:
            quantity, at = None, at + 1
            while at < len(words):
                if free[at] and not (words[at].capital and not words[at - 1].capital and words[at].spaced and at > 1):
                    at += 1
                elif not free[at] and _joins_on(words, start, at, free):
                    at += 1 + (
                        at + 1 < len(words)
                        and free[at + 1]
                        and (not words[at + 1].spaced or words[at].key in (".", "&", "and", "of"))
                    )
                elif (
                    at in counted
                    and words[at - 1].capital
                    and words[at].key.isdigit()
                    and words[at - 1].key not in SLOT_NOUNS
                ):
                    at += 1
                else:
                    break
        else:
            at += 1
            continue
        verb, preposition, article = _frame(words, uses, start, part_start)
        passive = next(
            (
                words[n].entry.lemmas[0]
                for n in range(at + 1, min(at + 3, len(words)))
                if uses[n] is Use.DEPENDENT and uses[at].value and "P" in words[n].entry.tags
            ),
            "",
        )
        yield Phrase(
            words[start:at],
            sentence,
            part,
            verb,
            preposition,
            article,
            quantity,
            joiner in ("or", "nor"),
            of_subject,
            passive,
        )
