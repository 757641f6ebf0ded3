"""Find the questions in a sentence, and what they suppose."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from cluework.nlp.english.closed_class import AUXILIARIES, PREPOSITIONS, QUESTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.clues import ClueReader
from cluework.nlp.grammar.lattice import build_lattice
from cluework.nlp.grammar.logic_words import find_logic
from cluework.nlp.grammar.questions.options import choice
from cluework.nlp.grammar.questions.phrase import Phrase
from cluework.nlp.grammar.questions.reader import QuestionReader
from cluework.nlp.grammar.questions.short import short_question
from cluework.nlp.grammar.questions.suppositions import (
    SUPPOSING,
    Supposition,
    read_supposition,
    splits,
    trailing,
    without_rest_holding,
)
from cluework.nlp.text.quantities import find_quantities
from cluework.nlp.text.sentences import Sentence, passage_of
from cluework.solver.puzzle import Passage, Unread
from cluework.solver.questions import Question

_BEFORE_A_QUESTION = vocabulary(
    'question is : out determine find tell me us say know discover deduce identify , ; and but so - then clues ? "'
)
_OF_EVERYONE = vocabulary("each every everyone everybody all order their they whom respective rest")
_PLACES = vocabulary("Ordinal Extreme Region Won Side TheEnd Named Site Faces")
_PRONOUNS = {"he": "", "she": "", "him": "", "his": "'s", "her": "'s"}


def _without_brackets(sentence: Phrase) -> Phrase:
    """ "(Count from the left)" only says how to answer."""
    keys = sentence.sentence.keys
    aside = range(keys.index("("), keys.index(")") + 1) if "(" in keys and ")" in keys else range(0)
    numbered = any(keys[at].isdigit() and keys[at + 1] in ("-", "–", "to", "is", "=") for at in aside[:-1])
    matters = any(keys[at] == "right" for at in aside) or (not numbered and sentence.named.intersection(aside))
    return sentence.without(aside) if 0 < len(aside) < len(keys) and not matters else sentence


def _openings(sentence: Phrase) -> Iterator[int]:
    """Where each question in the sentence begins."""
    keys = ["", *sentence.sentence.keys, ""]
    opened = False
    for at, (before, key, after) in enumerate(zip(keys, keys[1:], keys[2:], strict=False)):
        lead = keys[at - 1] if at and before in PREPOSITIONS - {"out"} else before
        if key in QUESTION_WORDS:
            opens = not lead or (lead in _BEFORE_A_QUESTION and not (opened and lead in ("is", ",")))
        else:
            is_first = not opened and before in ("", ":", ",")
            opens = key in AUXILIARIES and sentence.sentence.asks and is_first and after not in ("you", "we")
        if opens and at not in sentence.named:
            opened = True
            yield at


def _stranded(sentence: Phrase, start: int, end: int) -> Phrase:
    """A question in the order of "Which hut is Ann in?", where it began "In which hut"."""
    if sentence.key(start - 1) in ("in", "at") and sentence.key(end - 1) == "?" and sentence.key(start) == "which":
        return sentence[start : end - 1] + sentence[start - 1 : start] + sentence[end - 1 : end]
    return sentence[start:end]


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


def _has_short_answer(reader: QuestionReader, question: Phrase, is_alone: bool) -> bool:
    """ "Who has which pet?" has none. "Who is the funniest?" has one, though it cannot be found."""
    keys = question.keys
    if {"each", "everyone"}.intersection(keys) and "other" not in keys:
        return False
    if question.found or keys[0] in AUXILIARIES:
        return bool(question.found)
    if keys[:2] == ["how", "many"]:
        return is_alone and "?" in keys and {"and", "their"}.isdisjoint(keys)
    if _OF_EVERYONE.intersection(keys) or sum(key in QUESTION_WORDS for key in keys) > 1:
        return False
    lattice, _ = build_lattice(question.sentence, [], reader.clues.cast, range(1))
    symbols = {edge.symbol for edge in lattice.edges}
    is_strange = keys[0] == "who" and is_alone and not all(reader.is_known(word) for word in question.words)
    return (bool(symbols & _PLACES) and "Direction" not in symbols) or (is_strange and "and" not in keys)


def _without_pronoun(question: Phrase, earlier: Phrase | None) -> Phrase:
    """After "Who keeps the cat?", "What does he drink?" asks about the one who keeps the cat. Raises Refused."""
    at = question.index(_PRONOUNS)
    if at is None or any(one.start < at for one in question.found):
        return question
    if not earlier or earlier.key(0) != "who" or earlier.index(_PRONOUNS):
        if question.keys[at] in ("his", "her"):
            return question
        raise Refused(f'It is not clear who "{question.keys[at]}" is.', question.keys[at])
    is_one_value = len(earlier.found) == 1 and not find_logic(earlier.words, earlier.named)
    meant = earlier[earlier.found[0].start : earlier.found[0].end] if is_one_value else earlier.trimmed()
    return question.replaced(range(at, at + 1), question.saying("the" if is_one_value else "the one") + meant)


def _question_before(reader: ClueReader, sentence: Sentence) -> Phrase | None:
    if _PRONOUNS.keys().isdisjoint(sentence.keys):
        return None
    before = next((first for first, second in pairwise(reader.setting.roles) if second is sentence), None)
    return Phrase(before, reader.weighed(before)) if before and before.asks else None


def _supposing(reader: QuestionReader, clauses: list[Phrase]) -> tuple[QuestionReader, Supposition]:
    named = frozenset(one.value for clause in clauses for one in clause.found)
    return replace(reader, supposed=named), read_supposition(reader, clauses)


def _with(question: Question, supposition: Supposition) -> Question:
    return replace(question, supposition=supposition.relation, waived=question.waived or supposition.waived)


def _with_options(reader: QuestionReader, stem: Phrase, options: dict[str, Phrase], supposed: list[Phrase]) -> Question:
    stem = without_rest_holding(stem).trimmed({"then"})
    stem = stem[stem.keys.index(":") + 1 :] if stem.keys[:2] == ["question", ":"] else stem
    ways = [([clause], asked) for clause, asked in splits(stem)] if stem.key(0) in SUPPOSING else [trailing(stem)]
    refusals = []
    for clauses, asked in ways:
        try:
            reader, supposition = _supposing(reader, supposed + clauses)
        except Refused as refused:
            refusals.append(refused)
        else:
            return _with(choice(reader, asked, options), supposition)
    raise refusals[0] if refusals else Refused("It is not clear where its supposition ends.")


def _short(reader: QuestionReader, lead: Phrase, question: Phrase, supposed: list[Phrase]) -> Question:
    """`lead` is what comes before the sentence's first question."""
    start = lead.index(SUPPOSING)
    if start is not None:
        supposed = [*supposed, lead[start:].trimmed(PREPOSITIONS | {"then"})]
    elif lead.found:
        question = lead.trimmed() + lead.saying(",") + question  # "Of Ada and Bo, who ...?"
    clauses, question = trailing(question)
    reader, supposition = _supposing(reader, supposed + clauses)
    return _with(short_question(reader, question), supposition)


def _joined(reader: ClueReader, sentences: Sequence[Sentence]) -> Phrase:
    first, *rest = (Phrase(sentence, reader.weighed(sentence)) for sentence in sentences)
    return sum(rest, first)


def questions_in(
    reader: ClueReader, sentence: Sentence, options: Sequence[Sentence], supposed: Sentence | None, text: str
) -> Iterator[Question | Unread]:
    """Nothing comes of "Can you match them all?". `sentence` is the first option where none leads to them."""
    words = [*(supposed.words if supposed else ()), *sentence.words, *(word for one in options for word in one.words)]
    passage, whole = passage_of(words, text), _without_brackets(_joined(reader, [sentence]))
    clauses = [_joined(reader, [supposed])] if supposed else []
    if options:
        lettered = {label: _joined(reader, list(run)).trimmed() for label, run in groupby(options, lambda s: s.label)}
        try:
            yield _with_options(
                QuestionReader(reader, passage), whole[: len(whole) * (sentence is not options[0])], lettered, clauses
            )
        except Refused as refused:
            yield _unread(passage, refused)
        return
    starts = list(_openings(whole))
    if not starts and sentence.asks and whole.found and whole.index(QUESTION_WORDS) is not None:
        starts = [0]  # "Ada lives in which house?"
    earlier = _question_before(reader, sentence)
    for start, end in pairwise([*starts, len(whole)]):
        while start < end - 1 < len(whole) - 1 and whole.keys[end - 1] in PREPOSITIONS | {"and", ","}:
            end -= 1
        question, lead = _stranded(whole, start, end), whole[: starts[0]]
        own = QuestionReader(reader, passage if len(starts) == 1 else passage_of(whole.words[start:end], text))
        try:
            if earlier and earlier.found:
                question = _without_pronoun(question, earlier)
            if _has_short_answer(own, question, len(starts) == 1) or (lead.found and len(starts) == 1):
                yield _short(own, lead, _without_pronoun(question, None), clauses)
        except Refused as refused:
            yield _unread(own.passage, refused)
        earlier = question if question.key(0) == "who" else earlier


def _unread(passage: Passage, refused: Refused) -> Unread:
    return Unread(passage, f"The question was not understood. {refused.reason}", refused.word, narrows=True)
