"""What a question supposes: "If Ada is third, ...", "Suppose that the rule that ... is dropped."."""

from collections.abc import Iterator
from typing import NamedTuple

from cluework.nlp.english.closed_class import ORDINALS, PREPOSITIONS, QUESTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.logic_words import find_logic
from cluework.nlp.grammar.questions.phrase import Phrase, Phrasings
from cluework.nlp.grammar.questions.reader import QuestionReader
from cluework.nlp.setting.roles import Role
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import key_at
from cluework.solver.relations import Relation, all_of

SUPPOSING = vocabulary("if suppose supposing assuming assume given knowing since considering seeing")
_OPENING = Phrasings("now that you|we? know?", "bearing|keeping in mind", "i tell|told you")
OF_THE_TASK = vocabulary(
    "you help clue clues fact facts hints information statements rules conditions above below this"
)
_RULE = "condition|rule|restriction|constraint|requirement|clue"
_RULES = "conditions|rules|restrictions|constraints|requirements|clues"
RULE_THAT = Phrasings(
    f"the|a original|initial|new|following? {_RULE} that|:",
    f"the original|initial? {_RULE} stating|requiring that",
    f"the|a new? {_RULE} is|were added that",
)
_REPLACED = Phrasings("is|were|was|be replaced by|with")
_DROPPED = Phrasings("is|were|was suspended|removed|dropped|lifted|waived|ignored", "no longer applies|holds")
_REST_HOLD = Phrasings(
    *(
        f",? and|but? if|that|assuming? {others} {_RULES} {hold}"
        for others in (
            "all other original|initial?",
            "all of? the other|remaining original|initial?",
            "the other original|initial?",
        )
        for hold in (
            "remain|stay|are in effect|force",
            "remain|stay|are unchanged",
            "still? apply|hold",
            "remain|stay the same",
        )
    )
)
_CLUES = frozenset(f"{_RULE}|{_RULES}|hint|hints|statement|statements|fact|facts".split("|"))
_PLACED = vocabulary("last final previous").union(ORDINALS)
_LEAVING_OUT = vocabulary(
    "ignoring ignore ignored without except only alone disregarding disregard dropping drop dropped removing remove"
    " removed omitting omit omitted leaving leave forgetting forget apart aside"
)
_APPEAL = Phrasings("can|could|do|will you", "see if you")
_JOINED = Phrasings("and if|that")
_NOT_A_SUPPOSITION = vocabulary("true false any substituted put used which known added")


class Supposition(NamedTuple):
    relation: Relation
    waived: Relation | None


def waived_rule(reader: QuestionReader, quoted: Phrase) -> Relation:
    """The relation of a clue that the question quotes. Raises Refused."""
    clues, named = reader.clues, {one.value for one in quoted.found}
    stated = (clues.mentions[sentence] for sentence, role in clues.setting.roles.items() if role is Role.CLUE)
    if not any(named <= {one.value for one in found} for found in stated):
        raise Refused("The rule that it speaks of is none of the clues.")
    return reader.relation(quoted.trimmed())


def read_supposition(reader: QuestionReader, clauses: list[Phrase]) -> Supposition:
    """Each clause opens with a word such as "if". Raises Refused."""
    relations, waived = [], None
    for clause in clauses:
        said = _OPENING.removed(_REST_HOLD.removed(clause)).trimmed(SUPPOSING | vocabulary("that then now so but with"))
        rule, ending = RULE_THAT.find(said), _REPLACED.find(said) or _DROPPED.find(said)
        if rule and ending and not rule.start and waived is None:
            waived, said = waived_rule(reader, said[rule.stop : ending.start]), said[ending.stop :].trimmed({"and"})
        if (rule := RULE_THAT.find(said)) and not rule.start:
            said = said[rule.stop :]
        said = said.without({places[-1] for places in _JOINED.scan(said)})
        says_something = any(one.term.symbol not in ("", "comma", "every") for one in find_logic(said.words))
        is_idle = (said.index(OF_THE_TASK) is not None or not said.verbs) and not says_something
        relations += [reader.relation(said)] if said.found or not is_idle else []
    return Supposition(all_of(relations), waived)


def leaving_out_clues(question: Sentence) -> str | None:
    """The word by which it does without clues that it cites: "ignoring clue 4", "without the last hint"."""
    keys = question.keys
    cites = any(
        key_at(question.words, at + 1).isdecimal() or not _PLACED.isdisjoint(keys[max(0, at - 2) : at])
        for at, key in enumerate(keys)
        if key in _CLUES
    )
    return next((key for key in keys if key in _LEAVING_OUT), None) if cites else None


def without_rest_holding(question: Phrase) -> Phrase:
    """The phrase without "If all the other rules still hold,", which goes without saying."""
    return _REST_HOLD.removed(question)


def splits(stem: Phrase) -> Iterator[tuple[Phrase, Phrase]]:
    """The ways to part "If ..., ..." into the supposition and what is asked, likeliest first."""
    keys = stem.keys
    commas = [at for at, key in enumerate(keys[:-1]) if key == ","]
    asking = [
        at
        for at in commas
        if {*keys[at + 1 : at + 2], stem.key(at + 1 + (keys[at + 1] in PREPOSITIONS))} & QUESTION_WORDS - {"who"}
    ]
    thens = [at for at, key in enumerate(keys) if key == "then"]
    modal = max((at for at, key in enumerate(keys) if key in ("must", "can", "could")), default=len(keys))
    others = [at for at in reversed(commas) if at < modal and keys[at + 1] not in ("and", "or", "but", "respectively")]
    for at in thens[-1:] or asking[:1] or others:
        yield stem[:at], stem[at + 1 :]


def leading(lead: Phrase) -> tuple[list[Phrase], Phrase]:
    """Parts the words before a question into what they suppose or state ("Ada won, so ..."), and the rest."""
    appeal = _APPEAL.find(lead)
    said, rest = (lead[: appeal.start], lead[appeal.start :]) if appeal else (lead, lead[:0])
    start = said.index(SUPPOSING)
    is_stated = (
        said.found and (said.verbs or said.key(0) == "with") and _OPENING.removed(said).index({"help", "you"}) is None
    )
    if start is None and not is_stated:
        return [], lead
    return [said[start:].trimmed(PREPOSITIONS | {"then"})], said[: start or 0] + rest


def trailing(question: Phrase) -> tuple[list[Phrase], Phrase]:
    """Parts "Who is last if Ada is first?" into its suppositions and the question without them."""
    at = question.index(SUPPOSING, 1)
    if at is None or question.key(at + 1) in _NOT_A_SUPPOSITION or not question[at:].found:
        return [], question
    if question.key(at - 1) in ("and", "or", ";", ":"):
        return [], question  # "what she broke, and if she wore plaits"
    if question.keys[at] in ("given", "since", "seeing") and question.key(at + 1) != "that":
        return [], question
    return [question[at:]], question[:at].trimmed() + question.saying("?")
