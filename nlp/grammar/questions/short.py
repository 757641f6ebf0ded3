"""Questions with a short answer: who, what, where, how many."""

from collections.abc import Sequence
from itertools import product

from cluework.nlp.english.closed_class import AUXILIARIES, BE, CARDINALS, DO
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.foremost import Foremost
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.logic_words import find_logic
from cluework.nlp.grammar.meanings import Group, Join, Lacks, Properties, Someone, Statement, both
from cluework.nlp.grammar.questions.among import compared_among, offered, ruled_out
from cluework.nlp.grammar.questions.amounts import total_or_difference
from cluework.nlp.grammar.questions.asked_category import both_names, possible_answers
from cluework.nlp.grammar.questions.counts import how_many
from cluework.nlp.grammar.questions.gaps import Gap, find_gap
from cluework.nlp.grammar.questions.modals import ALWAYS, without_modal
from cluework.nlp.grammar.questions.phrase import Phrase, Phrasings
from cluework.nlp.grammar.questions.reader import QuestionReader
from cluework.nlp.grammar.questions.surveys import survey
from cluework.nlp.grammar.questions.wholes import counts_backwards
from cluework.nlp.grammar.questions.yes_no import yes_or_no
from cluework.nlp.grammar.terminals.nouns import is_person
from cluework.solver.grid import Value
from cluework.solver.questions import Candidate, Question, Summary
from cluework.solver.relations import FALSE, TRUE, Same, all_of

_FULL_NAME = Phrasings(
    "the full|whole|complete name of",
    "'s full|whole|complete name",
    "the first and last name|names of",
    "'s first and last name|names",
)


def _any_in_place_of_all(statement: Statement) -> Statement | None:
    """ "Who came second and third?" asks for each who did either."""
    match statement:
        case Clause(subject, Is(Group(Join.AND, members))):
            parts = tuple(map(Is, members))
        case Clause(subject, Properties(Join.AND, all_parts, True)) if all(isinstance(one, Is) for one in all_parts):
            parts = tuple(one for one in all_parts if isinstance(one, Is))
        case _:
            return None
    kinds = {getattr(getattr(part.noun, "anchor", None), "category", None) for part in parts}
    return Clause(subject, Properties(Join.OR_BOTH, parts)) if len(kinds) == 1 else None


def _of_others(statement: Statement) -> Statement:
    """ "Who is not next to Bo?" does not ask for Bo."""
    match statement:
        case Clause(subject, Lacks(Related(_, Someone() as pivot)) as denied):
            return Clause(subject, both(denied, Lacks(Is(pivot))))
    return statement


def _picks_among_them(statement: Statement) -> bool:
    """ "Who is the older of Ada and Bo?" is answered by one whom it names."""
    match statement:
        case Clause(_, Is(Someone(None, (Foremost(_, Group()),)))):
            return True
    return False


def _is_measure_for_thing(reader: QuestionReader, gap: Gap, answer: Value) -> bool:
    """ "What cost more than the book?" does not ask for a cost."""
    scale, verb = reader.clues.scales.listed.get(answer.category), gap.phrase.key(1)
    is_subject = gap.asked == range(1) and gap.phrase.key(0) == "what" and verb.isalpha() and verb not in AUXILIARIES
    return is_subject and scale is not None and not scale.is_place


def _how_many_wanted(question: Phrase) -> tuple[int | None, Phrase]:
    """Of "Which two live at the ends?": the number, and the question without it."""
    number = CARDINALS.get(question.key(1), 0) if question.key(0) == "which" else 0
    return (number, question.without([1])) if number > 1 else (None, question)


def _with_the_next(question: Phrase) -> Phrase:
    """There is only one "runner after Bo", who comes directly after him."""
    at = question.index({"before", "after"}, 3)
    is_subject = at and question.key(at - 3) in BE | DO and question.key(at - 2) == "the"
    if at and is_subject and is_person(noun := question.words[at - 1]) and not noun.entry.can_be("S"):
        return question.replaced(range(at, at), "directly")
    return question


def _which(reader: QuestionReader, question: Phrase) -> Question:
    among, question = offered(question)
    besides, question = ruled_out(question)
    modality, question = without_modal(question)
    number, question = _how_many_wanted(question)
    gap = find_gap(_with_the_next(question))
    phrase, statement = gap.phrase, reader.parse(gap.phrase, "Question", gap.asked)
    values: Sequence[Value] = among or possible_answers(reader, gap, statement)
    if besides and (
        phrase.sentence.quantities or any(x.term.symbol in ("Extreme", "Spot") for x in find_logic(phrase.words))
    ):
        raise Refused("It is not clear among whom the place is counted.")
    if not set(besides) <= set(values) or _is_measure_for_thing(reader, gap, values[0]):
        raise Refused("It is not clear which category the question asks about.")
    if values[0].category == reader.clues.scales.line.category and counts_backwards(reader, question):
        raise Refused("It counts the places from the other end.")
    of_plural = phrase.found and "S" in phrase.words[phrase.found[0].end - 1].entry.tags
    several = phrase.key(gap.asked.stop) in ("are", "were") and phrase.keys[0] != "how" and not of_plural
    several = several or bool(number)
    if phrase.key(gap.asked.stop) != "is" and (either := _any_in_place_of_all(statement)):
        statement, several = either, True
    # "Who is to the left of Ann?" asks for one person.
    is_plural = any(word.entry.can_be("S") and not word.entry.can_be("N") for word in gap.asking[1:2])
    nearest = not (several or is_plural or among or besides or modality or {"not", "never"}.intersection(phrase.keys))
    named = () if _picks_among_them(statement) else (one.value for one in phrase.found)
    candidates, left_out = [], {*besides, *named} - {*among}
    for value in (value for value in values if value not in left_out):
        said = compared_among(statement, [one for one in among if one != value], phrase) if among else statement
        relation = reader.lowered(_of_others(said), value, nearest)
        if relation == TRUE:
            raise Refused("The lists alone would answer it.")
        if relation != FALSE:
            candidates.append(Candidate(value.name, relation))
    if not candidates:
        raise Refused("No value could answer it.")
    if several or modality not in (None, ALWAYS):
        return Question(reader.passage, tuple(candidates), modality or ALWAYS, several=True, number=number)
    is_of_one = (
        nearest and not phrase.found and phrase.key(gap.asked.stop) in ("is", "was") and "ends" not in phrase.keys
    )
    return Question(reader.passage, tuple(candidates), summary=Summary.SET, number=1 if is_of_one else None)


def _full_name(reader: QuestionReader, question: Phrase) -> Question | None:
    """ "What is the full name of the vet?" asks who that is, by first name and surname."""
    asking = _FULL_NAME.find(question)
    if not asking or question.key(0) != "what" or question.key(1) not in BE:
        return None
    who = question.without(asking).replaced(range(2), "who is")
    if not (names := both_names(reader)):
        return _which(reader, who)
    statement = reader.parse(who, "Question", range(1))
    candidates = tuple(
        Candidate(f"{first.name} {last.name}", all_of([reader.lowered(statement, first), Same(first, last)]))
        for first, last in product(names[0].values, names[1].values)
    )
    return Question(reader.passage, candidates)


def short_question(reader: QuestionReader, question: Phrase) -> Question:
    """A question that has no options, with the candidates for its answer. Raises Refused."""
    if question.key(1) == "about":
        raise Refused("It is not clear what it asks for.")
    if question.key(0) in AUXILIARIES:
        return yes_or_no(reader, question)
    return (
        total_or_difference(reader, question)
        or how_many(reader, question)
        or survey(reader, question)
        or _full_name(reader, question)
        or _which(reader, question)
    )
