"""Find the questions in a sentence, and what they suppose."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise

from cluework.nlp.english.closed_class import AUXILIARIES, CARDINALS, PREPOSITIONS, QUESTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.clues import ClueReader
from cluework.nlp.grammar.questions.antecedents import (
    about_the_culprit,
    about_the_same,
    about_the_supposed,
    check_pronouns,
    question_before,
)
from cluework.nlp.grammar.questions.options import choice
from cluework.nlp.grammar.questions.phrase import Phrase
from cluework.nlp.grammar.questions.reader import QuestionReader
from cluework.nlp.grammar.questions.requests import as_question, asks_of_each, has_short_answer
from cluework.nlp.grammar.questions.short import short_question
from cluework.nlp.grammar.questions.suppositions import (
    SUPPOSING,
    Supposition,
    read_supposition,
    splits,
    trailing,
    without_rest_holding,
)
from cluework.nlp.text.sentences import Sentence, passage_of
from cluework.nlp.text.tokens import key_at
from cluework.solver.puzzle import Passage, Unread
from cluework.solver.questions import Question

_BEFORE_A_QUESTION = vocabulary(
    'question is : out determine find tell me us say know discover deduce identify , ; and but so - ... then clues ? "'
)


def _without_brackets(sentence: Phrase) -> Phrase:
    """ "(Count from the left)" only says how to answer."""
    keys = sentence.sentence.keys
    aside = range(keys.index("("), keys.index(")") + 1) if "(" in keys and ")" in keys else range(0)
    if not QUESTION_WORDS.isdisjoint(keys[at] for at in aside[:3]):
        return sentence.without((aside[0], aside[-1]))  # "(and what does she drink)"
    numbered = any(keys[at].isdigit() and keys[at + 1] in ("-", "–", "to", "is", "=") for at in aside[:-1])
    names_values = not numbered and sentence.named.intersection(aside) and not asks_of_each(sentence)
    matters = names_values or any(keys[at] == "right" for at in aside)
    return sentence.without(aside) if 0 < len(aside) < len(keys) and not matters else sentence


def _openings(sentence: Phrase) -> Iterator[int]:
    """Where each question in the sentence begins."""
    keys = ["", *sentence.sentence.keys, ""]
    opened = False
    for at, (before, key, after) in enumerate(zip(keys, keys[1:], keys[2:], strict=False)):
        lead = keys[at - 1] if at and before in PREPOSITIONS - {"out"} else before
        if key in QUESTION_WORDS:
            in_series = any(pair[0] == "and" and pair[1] in QUESTION_WORDS for pair in pairwise(keys[at + 1 :]))
            may_be_relative = lead == "is" or (lead == "," and key not in ("what", "how") and not in_series)
            is_relative = may_be_relative and (opened or (at - 2 in sentence.named and "then" in keys[at:]))
            opens = not lead or (lead in _BEFORE_A_QUESTION and not is_relative)
        else:
            is_first = not opened and (before in ("", ":") or (before == "," and "then" not in keys[at:]))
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
            return _with(choice(reader, about_the_supposed(asked, clauses), options), supposition)
    raise refusals[0] if refusals else Refused("It is not clear where its supposition ends.")


def _short(reader: QuestionReader, lead: Phrase, question: Phrase, supposed: list[Phrase]) -> Question:
    """`lead` is what comes before the sentence's first question."""
    start = lead.index(SUPPOSING)
    if start is not None:
        supposed = [*supposed, lead[start:].trimmed(PREPOSITIONS | {"then"})]
    elif lead.found:
        question = lead.trimmed() + lead.saying(",") + question  # "Of Ada and Bo, who ...?"
    clauses, question = trailing(question)
    question = about_the_supposed(question, supposed + clauses)
    check_pronouns(question)
    reader, supposition = _supposing(reader, supposed + clauses)
    return _with(short_question(reader, question), supposition)


def _phrase(reader: ClueReader, sentence: Sentence) -> Phrase:
    """The "four" of "the four friends" and the "one" of "which one" name no place."""

    def only_counts(at: int) -> bool:
        key, after = sentence.keys[at], sentence.words[at + 1 : at + 2]
        is_pronoun = key == "one" and key_at(sentence.words, at - 1) in ("which", "any", "each")
        return is_pronoun or (CARDINALS.get(key) == reader.setting.size and any(w.entry.can_be("S") for w in after))

    return Phrase(
        sentence, [one for one in reader.weighed(sentence) if one.end > one.start + 1 or not only_counts(one.start)]
    )


def _joined(reader: ClueReader, sentences: Sequence[Sentence]) -> Phrase:
    first, *rest = (_phrase(reader, sentence) for sentence in sentences)
    return sum(rest, first)


def _is_all_it_asks(sentence: Phrase, start: int) -> bool:
    """Not so after "Can you do as well as Ada," or "From the top, what are they and"."""
    lead = sentence[:start]
    is_aside = lead.key(1) == "you" and lead.key(start - 1) == ","
    return not (is_aside or asks_of_each(sentence)) and lead.index({"what", "where", "how"}) is None


def _short_questions(
    reader: ClueReader, sentence: Sentence, whole: Phrase, passage: Passage, supposed: list[Phrase], text: str
) -> Iterator[Question | Unread]:
    whole = as_question(whole)
    starts = list(_openings(whole))
    if not starts and sentence.asks and whole.found and whole.index(QUESTION_WORDS) is not None:
        starts = [0]  # "Ada lives in which house?"
    earlier, is_alone = question_before(reader, sentence), len(starts) == 1 and _is_all_it_asks(whole, starts[0])
    for start, end in pairwise([*starts, len(whole)]):
        while start < end - 1 < len(whole) - 1 and whole.keys[end - 1] in PREPOSITIONS | {"and", ","}:
            end -= 1
        asked, lead = about_the_culprit(reader, _stranded(whole, start, end)), whole[: starts[0]]
        own = QuestionReader(reader, passage if len(starts) == 1 else passage_of(whole.words[start:end], text))
        question = about_the_same(asked, earlier) if earlier else asked
        is_supposed = lead.index(SUPPOSING) is not None or supposed
        is_a_sequel = question is not asked and not asks_of_each(question)
        if is_a_sequel or has_short_answer(own, question, is_alone) or (lead.found and is_alone and not is_supposed):
            yield _attempt(own, partial(_short, own, lead, question, supposed))
            earlier = asked if question is asked else earlier
        elif is_supposed and start == starts[0] and (lead.found or any(one.found for one in supposed)):
            yield Unread(passage, "What it supposes may be a clue. If so, state it as one.", narrows=True)


def questions_in(
    reader: ClueReader, sentence: Sentence, options: Sequence[Sentence], supposed: Sentence | None, text: str
) -> Iterator[Question | Unread]:
    """Nothing comes of "Can you match them all?". `sentence` is the first option where none leads to them."""
    words = [*(supposed.words if supposed else ()), *sentence.words, *(word for one in options for word in one.words)]
    passage, whole = passage_of(words, text), _without_brackets(_joined(reader, [sentence]))
    clauses = [_joined(reader, [supposed])] if supposed else []
    if not options:
        yield from _short_questions(reader, sentence, whole, passage, clauses, text)
        return
    lettered = {label: _joined(reader, list(run)).trimmed() for label, run in groupby(options, lambda one: one.label)}
    own, stem = QuestionReader(reader, passage), whole[:0] if sentence is options[0] else whole
    yield _attempt(own, partial(_with_options, own, stem, lettered, clauses))


def _attempt(reader: QuestionReader, read: Callable[[], Question]) -> Question | Unread:
    """A question never brings an order into the grid that only it speaks of."""
    clues, scales = reader.clues, reader.clues.scales
    before = clues.used_scales.copy()
    has_line = scales.shows_order or (len(clues.setting.listings) == 1 and not before)
    try:
        question = read()
        if (clues.used_scales.keys() - before.keys()) & (scales.implied.keys() - {scales.line.category * has_line}):
            raise Refused("It speaks of an order that no clue does.")
    except Refused as refused:
        clues.used_scales = before
        return Unread(reader.passage, f"The question was not understood. {refused.reason}", refused.word, narrows=True)
    return question
