"""Find the question in a narrator's sentence, and part it from what the sentence takes for granted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile, pairwise, takewhile

from cluework.nlp.english.closed_class import ARTICLES, BE, DO, NEGATORS, PREPOSITIONS, QUESTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.speech.dialogue.quotations import stand_in
from cluework.nlp.speech.fillers import Phrases
from cluework.nlp.speech.speaking import DASHES
from cluework.nlp.speech.truth import truth_words
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import has_key, number_of

WH_WORDS = (QUESTION_WORDS - {"when"}) | {"whether"}
_INVERTED = BE | DO | {"can"}
_BEFORE_A_QUESTION = DASHES | vocabulary(", : ; so then")
_DIRECTIVES = vocabulary("determine find out identify decide infer deduce tell me say know discover guess is solve")
_URGING = vocabulary("determine find figure work identify decide infer deduce question solve say")
SEEKING = vocabulary("name find identify choose pick select locate")
_TASKS = vocabulary("task job goal mission challenge aim")
_SUPPOSING = Phrases(
    "if, given that, given, assuming that, assuming, knowing that, supposing that, supposing, suppose that, since,"
    "provided that"
)
_TAILS = Phrases(
    "no matter, regardless, in order to, to find, to get, to win, to be, to reach, to escape, and why, and how do,"
    "based on, if you, if he, if she, if any, if anyone, if possible, ("
)


@dataclass(frozen=True)
class Asked:
    premise: list[Word]  # the rest of the sentence
    question: list[Word]
    supposes: bool  # the premise begins with "if"


def _begins_question(words: Sequence[Word], at: int, asks: bool) -> bool:
    key, before, after = words[at].key, key_at(words, at - 1), key_at(words, at + 1)
    opens = not at or before in _BEFORE_A_QUESTION or (at == 1 and before in ("and", "but"))
    if key in SEEKING:
        is_a_task = (before == "to" and has_key(words[:at], _TASKS)) or (asks and before == "you")
        is_order = opens or before == ")" or is_a_task
        return is_order and after in ("the", "one") and not has_key(words[at:], WH_WORDS - {"where", "which"})
    if key in PREPOSITIONS:
        return asks and opens and after == "which"
    if key in _INVERTED:
        return asks and opens and after not in ("you", "we", "i", "someone", "anyone")
    if key not in WH_WORDS and not (key == "if" and before in ("determine", "tell", "decide", "out")):
        return False
    if before in _DIRECTIVES or (before == "," and not asks and has_key(words[:at], _URGING - {"say", "work"})):
        return asks or (has_key(words[:at], _URGING) and not has_key(words[:at], NEGATORS))
    another = any(a.key == "," and b.key in WH_WORDS for a, b in pairwise(words[at:]))
    relative = before == "," and key in ("who", "which") and another and not _SUPPOSING.length_at(words, 0)
    unmarked = before == ":" or (not at and key != "what" and words[-1].key != ":")
    return opens and (asks or unmarked) and not relative


def begins_a_task(words: Sequence[Word], at: int) -> bool:
    return words[at].key in ("can", "could", "do", "would") and key_at(words, at + 1) == "you"


def find_question(words: Sequence[Word]) -> Asked | None:
    asks = has_key(words, ("?",))
    starts = [at for at in range(len(words)) if _begins_question(words, at, asks)]
    if not starts and asks and _SUPPOSING.length_at(words, 0):  # "If ..., can you put them in order?"
        starts = [at for at in range(len(words)) if begins_a_task(words, at)]
    if not starts and asks:
        starts = [at for at, word in enumerate(words) if word.key in ("who", "which")][-1:]
    if not starts:
        return None
    start = starts[0]
    premise, question = list(words[:start]), list(takewhile(lambda word: word.key != "?", words[start:]))
    for at in range(2, len(question)):
        if _TAILS.length_at(question, at):
            tail = question[at:]
            if (truth_words(tail) or any(map(number_of, tail))) and not has_key(tail, WH_WORDS):
                premise = [*tail, stand_in(";", tail[-1]), *premise]
            question = question[:at]
            break
        in_iff = key_at(question, at - 1) == "only" or key_at(question, at + 1) == "and"
        if _SUPPOSING.length_at(question, at) and not in_iff:
            premise, question = [*question[at:], stand_in(";", question[-1]), *premise], question[:at]
            break
    if supposed := next((at for at in range(len(premise)) if begins_a_task(premise, at)), 0):
        premise = premise[:supposed] if _SUPPOSING.length_at(premise, 0) else premise
    premise = list(dropwhile(lambda word: word.key in ("so", "and", "but", ","), premise))
    supposing = _SUPPOSING.length_at(premise, 0) if premise else 0
    return Asked([word for word in premise[supposing:] if word.key != "then"], question, key_at(premise, 0) == "if")


def parted(words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    """Each question of a sentence such as "Who is the knight, and who the spy?"."""
    starts = [
        0,
        *(at for at in range(1, len(words)) if words[at].key in WH_WORDS and words[at - 1].key in (",", "and")),
    ]
    for start, end in pairwise([*starts, len(words)]):
        part = list(words[start:end])
        while part[-1].key in (",", "and"):
            part.pop()
        yield [part[0], stand_in("is", part[0]), *part[1:]] if start and key_at(part, 1) in ARTICLES else part
