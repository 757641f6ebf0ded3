"""Find the questions in a sentence, and what they suppose."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import TypeVar

from cluework.nlp.english.closed_class import CARDINALS, MODALS, QUESTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import Sense
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.clues import ClueReader
from cluework.nlp.grammar.logic_words import find_logic
from cluework.nlp.grammar.narrowing import may_undo
from cluework.nlp.grammar.questions.accounting import SHIFTS
from cluework.nlp.grammar.questions.antecedents import (
    about_the_culprit,
    about_the_same,
    about_the_supposed,
    about_the_unnamed,
    check_pronouns,
    sentence_before,
)
from cluework.nlp.grammar.questions.options import choice
from cluework.nlp.grammar.questions.phrase import Phrase, Phrasings
from cluework.nlp.grammar.questions.reader import QuestionReader
from cluework.nlp.grammar.questions.requests import (
    TELLING,
    addresses_the_solver,
    as_question,
    asks_in,
    without_brackets,
)
from cluework.nlp.grammar.questions.short import short_question
from cluework.nlp.grammar.questions.suppositions import (
    OF_THE_TASK,
    SUPPOSING,
    Supposition,
    leading,
    leaving_out_clues,
    read_supposition,
    splits,
    trailing,
    without_rest_holding,
)
from cluework.nlp.grammar.questions.wholes import asks_of_each, has_short_answer, is_of_every_row, other_order
from cluework.nlp.setting.roles import Role
from cluework.nlp.text.sentences import Sentence, passage_of
from cluework.nlp.text.tokens import key_at
from cluework.solver.puzzle import Clue, Reading, Unread
from cluework.solver.questions import Question
from cluework.solver.relations import TRUE
from cluework.solver.shapes import categories

_Read = TypeVar("_Read", bound=Question | None)
_BIDDING = vocabulary("match help name list rank put arrange catch")
_MAY_ASK = TELLING | _BIDDING | QUESTION_WORDS | vocabulary("give whodunit whodunnit")
_ONLY_SUPPOSED = MODALS - {"can"} | vocabulary("suppose were")
_YOUR_SIDE, _THEIR_SIDE = Phrasings("your left|right"), Phrasings("'s|his|her left|right")


def is_request(reader: ClueReader, sentence: Sentence) -> bool:
    """Whether a sentence with no question mark asks something, as "Your job is to name the winner." does."""
    role = reader.setting.roles[sentence]
    if _MAY_ASK.isdisjoint(sentence.keys) or role is Role.COMMENTARY or (role is Role.CLUE and sentence.in_list):
        return False
    phrase = _phrase(reader, sentence)
    if phrase.key(0) in _BIDDING and (1 in phrase.named or (role is Role.TASK and {"from", "to"} <= {*phrase.keys})):
        return True
    if sentence.keys[-1] == ":":
        return False
    lead, asks = asks_in(as_question(phrase))
    return bool(asks) and ((role is Role.TASK and not lead.found) or addresses_the_solver(lead, asks[0][0]))


def is_supposition(sentence: Sentence) -> bool:
    """Whether it is like "Suppose that Ann is third.", which holds for the next question only."""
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


def _qualified(question: Phrase, lead: Phrase) -> Phrase:
    """With the phrases before it that may change its sense: "Of Ada and Bo, ...", "From the right, ..."."""
    pieces = [
        piece for piece in lead.split({",", ":", ";", "-", "–", "—"}) if piece.index(TELLING | OF_THE_TASK) is None
    ]
    if any(piece.found and piece.key(0) not in ("in", "on", "at") for piece in pieces):
        return lead.trimmed() + lead.saying(",") + question
    for piece in pieces:
        has_way = "order" in piece.keys or any(isinstance(one.term.meaning, Sense) for one in find_logic(piece.words))
        if (
            (has_way and len(piece) > 1 and piece.keys[1:] != ["of", "all"])
            or piece.found
            or (SHIFTS.find(piece) and piece.key(0) != "without")
        ):
            question = question.trimmed() + piece + question.saying("?")
    return question


def _short(reader: QuestionReader, lead: Phrase, question: Phrase, supposed: list[Phrase]) -> Question:
    """`lead` is what comes before the sentence's first question."""
    is_a_margin = "by" in (lead.key(len(lead) - 1), question.key(len(question) - 2)) and question.key(0) == "how"
    if is_a_margin and any(one.term.symbol == "Direction" for one in find_logic(question.words, question.named)):
        raise Refused('It asks for a difference. Word it as "How much more ...?".')
    if lead.key(len(lead) - 1) == "by" and question.key(0) == "whom":  # "By whom was Ada beaten?"
        lead, question = lead[:-1], question.trimmed() + lead[-1:] + question.saying("?")
    if question.key(0) in ("who", "whom"):
        stranded = question.words[-2:-1] if len(question) - 3 in question.verbs else ()
        for word in (*lead.words[-1:], *stranded):
            reader.words.check_party(word)
    question = about_the_supposed(_qualified(question, lead), supposed)
    check_pronouns(question)
    reader, supposition = _supposing(reader, supposed)
    read = short_question(reader, question)
    reader.words.check_measured(question, {name for one in read.candidates for name in categories(one.relation)})
    return _with(read, supposition)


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


def _last_clue(reader: QuestionReader, clauses: list[Phrase], text: str) -> Clue | None:
    """What the only question of a puzzle supposes is one more clue."""
    try:
        relation, waived = read_supposition(reader, clauses)
    except Refused:
        return None
    passage = passage_of([word for one in clauses for word in one.words if word.end], text)
    clue = Clue(passage, (Reading(relation),), doubt="A question only supposes it.", errs_by_excess=True)
    return clue if relation != TRUE and waived is None else None


def _short_questions(
    reader: QuestionReader, sentence: Sentence, whole: Phrase, supposed: list[Phrase], text: str
) -> Iterator[Question | Unread]:
    """What the sentence supposes is added to `supposed`."""
    lead, asks = asks_in(whole)
    clauses, lead = leading(lead) if asks or sentence.asks else ([], lead)
    supposed += clauses + ([] if asks else trailing(lead)[0])
    shared, before = list(supposed), sentence_before(reader.clues, sentence)
    earlier = before if before and before.sentence.asks else None
    is_aside = lead.key(1) == "you" and lead.key(len(lead) - 1) == ","  # "Can you do as well as Ada, who ...?"
    is_alone = not (is_aside or asks_of_each(whole) or any(is_of_every_row(reader, asked) for asked, _ in asks))
    for ask, words in asks:
        ask = about_the_culprit(reader.clues, about_the_unnamed(ask, shared[0] if shared else before))
        clauses, asked = trailing(ask)
        supposed += clauses
        own = replace(reader, passage=passage_of(words, text)) if words else reader
        question = about_the_same(asked, earlier) if earlier else asked
        is_of_each = question is asked and asks_of_each(whole) and asked.index({"he", "she", "they"}) is not None
        is_a_sequel = question is not asked and not asks_of_each(question)
        if is_a_sequel or (has_short_answer(own, question, is_alone) and not is_of_each):
            yield _attempt(own, partial(_short, own, lead, question, shared + clauses))
            earlier = asked if question is asked else earlier


def _without_options(
    reader: QuestionReader, sentence: Sentence, whole: Phrase, supposed: list[Phrase], text: str, is_only: bool
) -> Iterator[Question | Unread | Clue]:
    yield from (read := list(_short_questions(reader, sentence, whole, supposed, text)))
    is_a_fact = is_only and not (read and whole.index(_ONLY_SUPPOSED) is not None)
    if supposed and is_a_fact and (clue := _last_clue(reader, supposed, text)):
        yield clue
    elif not read and any(one.found for one in supposed):
        reason = "What it supposes may be a clue. If so, state it as one."
        yield Unread(reader.passage, reason, narrows=not may_undo(whole.words))
    if _YOUR_SIDE.find(whole) and any(_THEIR_SIDE.find(Phrase(clue, [])) for clue in reader.clues.cast.clues):
        yield Unread(reader.passage, "Your left and right may not be theirs, of which a clue speaks.")
    elif not read and (order := _attempt(reader, partial(other_order, reader, whole))):
        yield order


def questions_in(
    reader: ClueReader,
    sentence: Sentence,
    options: Sequence[Sentence],
    supposed: Sentence | None,
    text: str,
    is_only: bool = False,
) -> Iterator[Question | Unread | Clue]:
    """Each question of the sentence, read or unread, and a clue where its supposition is one.

    A request for the whole table yields nothing. `sentence` is the first option where none leads to them. `is_only` if
    the puzzle asks nothing else.
    """
    words = [*(supposed.words if supposed else ()), *sentence.words, *(word for one in options for word in one.words)]
    own, whole = QuestionReader(reader, passage_of(words, text)), without_brackets(_joined(reader, [sentence]))
    clauses = [_joined(reader, [supposed])] if supposed else []
    if word := leaving_out_clues(sentence):
        reason = "The question leaves out a clue. Switch that clue off instead."
        yield Unread(own.passage, reason, word, narrows=True, is_chatter=True)
        return
    if not options:
        yield from _without_options(own, sentence, as_question(whole), clauses, text, is_only and not supposed)
        return
    lettered = {label: _joined(reader, list(run)).trimmed() for label, run in groupby(options, lambda one: one.label)}
    stem = whole[:0] if sentence is options[0] else whole
    yield _attempt(own, partial(_with_options, own, stem, lettered, clauses))


def _attempt(reader: QuestionReader, read: Callable[[], _Read]) -> _Read | Unread:
    """A question never brings an order into the grid that only it speaks of."""
    clues, scales = reader.clues, reader.clues.scales
    before = clues.used_scales.copy()
    has_line = scales.shows_order or (len(clues.setting.listings) == 1 and not before)
    try:
        if (question := read()) is None:
            clues.used_scales = before
        if (clues.used_scales.keys() - before.keys()) & (scales.implied.keys() - {scales.line.category * has_line}):
            raise Refused("It speaks of an order that no clue does.")
    except Refused as refused:
        clues.used_scales = before
        reason = f"The question was not understood. {refused.reason}"
        return Unread(reader.passage, reason, refused.word, narrows=True, is_chatter=True)
    return question
