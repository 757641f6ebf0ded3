"""Find the questions in a sentence, and what they suppose."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from cluework.nlp.english.closed_class import AUXILIARIES, PREPOSITIONS, QUESTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.clues import ClueReader
from cluework.nlp.grammar.logic_words import find_logic
from cluework.nlp.grammar.questions.options import choice
from cluework.nlp.grammar.questions.short import short_question
from cluework.nlp.setting.mentions.index import Found, excerpt, places_of
from cluework.nlp.text.quantities import find_quantities
from cluework.nlp.text.sentences import Sentence, passage_of
from cluework.solver.puzzle import Passage, Question, Unread
from cluework.solver.relations import TRUE, Relation

_BEFORE_A_QUESTION = vocabulary(
    'question is : out determine find tell me us say know discover deduce identify , ; and but so - then clues ? "'
)
_SUPPOSING = vocabulary("if suppose supposing assuming assume given")


def _without_brackets(sentence: Sentence, found: list[Found]) -> tuple[Sentence, list[Found]]:
    """ "(Count from the left)" only says how to answer."""
    keys = sentence.keys
    aside = range(keys.index("("), keys.index(")") + 1) if "(" in keys and ")" in keys else range(0)
    kept = [at for at in range(len(keys)) if at not in aside]
    numbered = any(keys[at].isdigit() and keys[at + 1] in ("-", "–", "to", "is", "=") for at in aside[:-1])
    matters = any(keys[at] == "right" for at in aside) or (not numbered and any(one.start in aside for one in found))
    return excerpt(sentence, found, kept) if aside and kept and not matters else (sentence, found)


def _openings(sentence: Sentence, found: Sequence[Found]) -> Iterator[int]:
    """Where each question in the sentence begins."""
    keys = ["", *sentence.keys, ""]
    named = places_of(found)
    opened = False
    for at, (before, key, after) in enumerate(zip(keys, keys[1:], keys[2:], strict=False)):
        lead = keys[at - 1] if at and before in PREPOSITIONS - {"out"} else before
        if key in QUESTION_WORDS:
            opens = not lead or (lead in _BEFORE_A_QUESTION and not (opened and lead in ("is", ",")))
        else:
            opens = (
                key in AUXILIARIES
                and sentence.asks
                and not opened
                and before in ("", ":", ",")
                and after not in ("you", "we")
            )
        if opens and at not in named:
            opened = True
            yield at


def _stranding(keys: Sequence[str], start: int, end: int) -> Sequence[int]:
    """The words of a question in the order of "Which hut is Ann in?", where it began "In which hut"."""
    if start and keys[start - 1] in ("in", "at") and keys[end - 1] == "?" and keys[start] == "which":
        return [*range(start, end - 1), start - 1, end - 1]
    return range(start, end)


def _supposition(reader: ClueReader, sentence: Sentence, found: Sequence[Found], end: int) -> Relation:
    keys = sentence.keys
    start = next((at + 1 for at in range(end) if keys[at] in _SUPPOSING), None)
    if start is None or not any(start <= one.start < end for one in found):
        return TRUE
    while keys[end - 1] in (",", "then") or keys[end - 1] in PREPOSITIONS:
        end -= 1
    return reader.relation(*excerpt(sentence, found, range(start, end)))


def is_supposition(sentence: Sentence) -> bool:
    """ "Suppose that Ann is third." holds for the next question only."""
    return sentence.keys[0] in ("suppose", "assume") and not sentence.asks


def with_antecedent(question: Sentence, before: Sentence) -> Sentence:
    """After "One of them is the tallest", "Who is it?" asks who is the tallest."""
    keys = [key for key in question.keys if key.isalpha()]
    extremes = [found for found in find_logic(before.words) if found.term.symbol in ("Extreme", "Won")]
    if keys[-2:] not in (["is", "it"], ["was", "it"]) or len(extremes) != 1:
        return question
    at, (start, end, _) = question.keys.index("it"), extremes[0]
    words = [*question.words[:at], *before.words[start:end], *question.words[at + 1 :]]
    return replace(question, words=words, quantities=find_quantities(words)) if question.asks else question


def questions_in(
    reader: ClueReader, sentence: Sentence, options: Sequence[Sentence], supposed: Sentence | None, text: str
) -> Iterator[Question | Unread]:
    """Nothing comes of "Can you match them all?". `sentence` is the first option where none leads to them."""
    whole = [*(supposed.words if supposed else ()), *sentence.words, *(word for one in options for word in one.words)]
    passage = passage_of(whole, text)
    sentence, found = _without_brackets(sentence, reader.weighed(sentence))
    starts = list(_openings(sentence, found))
    if options and not starts:
        starts = [sentence.keys.index(",") + 1 if sentence.keys[0] == "if" and "," in sentence.keys[:-1] else 0]
    for start, end in pairwise([*(starts[:1] if options else starts), len(sentence.words)]):
        while start < end - 1 < len(sentence.words) - 1 and sentence.keys[end - 1] in PREPOSITIONS | {"and", ","}:
            end -= 1
        part, inside = excerpt(sentence, found, _stranding(sentence.keys, start, end))
        own = passage if len(starts) == 1 or options else passage_of(sentence.words[start:end], text)
        try:
            supposition = _supposition(reader, sentence, found, starts[0])
            if supposed:
                supposition = _supposition(reader, supposed, reader.weighed(supposed), len(supposed.words))
            question = (
                choice(reader, part, inside, options, own) if options else short_question(reader, part, inside, own)
            )
        except Refused as refused:
            yield _unread(own, refused)
        else:
            yield from [replace(question, supposition=supposition)] if question else []


def _unread(passage: Passage, refused: Refused) -> Unread:
    return Unread(passage, f"The question was not understood. {refused.reason}", refused.word, narrows=True)
