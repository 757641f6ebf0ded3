"""Questions that open with a verb: "Does Ada keep the cat?", "Does Ada keep the cat or the dog?"."""

from cluework.nlp.english.closed_class import BE
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.logic_words import find_logic
from cluework.nlp.grammar.questions.accounting import not_understood
from cluework.nlp.grammar.questions.modals import ALWAYS, SOMETIMES, verdict_asked, without_modal
from cluework.nlp.grammar.questions.phrase import Phrase
from cluework.nlp.grammar.questions.reader import QuestionReader
from cluework.solver.questions import Candidate, Question
from cluework.solver.relations import Relation, any_of, negation

_CHOOSING = ("Direction", "Side", "Comparative", "Extreme")


def _relation(reader: QuestionReader, question: Phrase) -> Relation:
    keys = question.keys
    if keys[1:2] == ["only"]:
        return reader.relation((question if keys[0] in BE else question[1:]).trimmed(BE))
    if (only := question.index(("only", "alone"))) is not None:
        raise not_understood(question.words[only])
    at = question.index(("anyone", "anybody"))
    if at is not None and question.key(at + 1) != "else":  # Unlike a clue, "Did Ada beat anyone?" means someone.
        question = question.replaced(range(at, at + 1), "someone")
    if keys[1:2] == ["it"]:  # "Is it Ada who keeps the cat?"
        return reader.relation((question[1:2] + question[:1] + question[2:]).trimmed())
    return reader.lowered(reader.parse(question, "YesOrNo"))


def _alternatives(question: Phrase) -> list[tuple[str, Phrase]]:
    """Each answer that the question offers with "or", and the question with that one alone. Raises Refused."""
    joint = question.index(("or",))
    if joint is None or "either" in question.keys:
        return []
    if any(one.term.symbol == "Limit" for one in find_logic(question.words)):
        return []  # "$30 or more"
    logic = [one for one in find_logic(question.words, question.named) if one.term.symbol in _CHOOSING]
    spans = {(one.start, one.start + 1): ("", question.keys[one.start]) for one in logic}
    spans |= {(q.start, q.end): ("place", str(q.number)) for q in question.sentence.quantities}
    spans |= {(one.start, one.end): (one.value.category, one.value.name) for one in question.found}
    before, after = sorted(at for at in spans if at[1] <= joint), sorted(at for at in spans if at[0] > joint)
    if not before or not after or spans[before[-1]][0] != spans[after[0]][0]:
        raise Refused('It is not clear what "or" offers a choice of.', "or")
    offered = [before.pop(), after[0]]
    while before and question.key(before[-1][1]) == "," and spans[before[-1]][0] == spans[after[0]][0]:
        offered.insert(0, before.pop())
    whole = range(offered[0][0], offered[-1][1])
    return [(spans[span][1], question.replaced(whole, question[slice(*span)])) for span in offered]


def yes_or_no(reader: QuestionReader, question: Phrase) -> Question:
    """The question with Yes and No, or the choices that "or" offers, as its candidates. Raises Refused."""
    that = question.index(("that", "for")) if question.key(1) == "it" else None
    modality = verdict_asked(question[:that]) if that else None
    if that and modality:
        # "Is it possible that ...?", "Is it false that ...?"
        clause = question[that + 1 :].trimmed()
        to = clause.index(("to",)) if question.key(that) == "for" else None
        relation = reader.relation(clause.replaced(range(to, to + 1), "will") if to else clause)
        if question.keys[0] in BE and question.keys[that - 1] in ("true", "false", "correct", "case"):
            return _either_way(reader, relation if modality is ALWAYS else negation(relation))
        return Question(reader.passage, (Candidate("Yes", relation),), modality, otherwise="No")
    modality, plain = without_modal(question)
    if alternatives := _alternatives(plain) if modality is not SOMETIMES else []:
        offered = [Candidate(label, _relation(reader, one)) for label, one in alternatives]
        neither = Candidate("No", negation(any_of(one.relation for one in offered)))
        return Question(reader.passage, (*offered, neither), modality or ALWAYS)
    if modality:
        return Question(reader.passage, (Candidate("Yes", _relation(reader, plain)),), modality, otherwise="No")
    return _either_way(reader, _relation(reader, plain))


def _either_way(reader: QuestionReader, relation: Relation) -> Question:
    return Question(reader.passage, (Candidate("Yes", relation), Candidate("No", negation(relation))))
