"""Questions that count: rows, the values that could be, the places that are decided, or solutions."""

from fractions import Fraction

from cluework.nlp.english.closed_class import PREPOSITIONS
from cluework.nlp.english.gender import gender_of_word
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.units import UNITS
from cluework.nlp.grammar import meanings
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.constructions.between import Between
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.counting import Counted
from cluework.nlp.grammar.constructions.distance import Distance
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.constructions.sameness import Mutual
from cluework.nlp.grammar.meanings import (
    ANYONE,
    Group,
    Join,
    Lacks,
    Properties,
    Property,
    Reference,
    Someone,
    Statement,
)
from cluework.nlp.grammar.measures import same
from cluework.nlp.grammar.questions.accounting import not_understood
from cluework.nlp.grammar.questions.asked_category import asked_measure, possible_answers
from cluework.nlp.grammar.questions.gaps import Gap, described, description_asked, find_gap
from cluework.nlp.grammar.questions.modals import SOMETIMES, without_modal
from cluework.nlp.grammar.questions.phrase import Phrase, Phrasings
from cluework.nlp.grammar.questions.reader import QuestionReader
from cluework.nlp.grammar.scale_choice import POSITION
from cluework.nlp.text.quantities import Form, Quantity
from cluework.solver.grid import Value
from cluework.solver.questions import Candidate, Modality, Question, Summary
from cluework.solver.relations import TRUE

_HOW_MANY = Phrasings("exactly? how many")
_NUMBER_OF = Phrasings("the total|exact? number of")
_MOST = Phrasings("the maximum|greatest|largest|highest possible? total? number of")
_FEWEST = Phrasings("the minimum|least|smallest|fewest|lowest possible? total? number of")
_ANY_OF = Phrasings("any|each one? of which|whom")
_ARE_THERE = Phrasings("are there any|each one? of which|whom", "are there that|who|which")
_SOLUTIONS = vocabulary("solution order ordering arrangement schedule sequence way assignment ranking lineup seating")
_OF_SOLUTIONS = _SOLUTIONS | vocabulary(
    "different distinct possible acceptable valid complete exactly total exist arrange satisfy fit meet consistent"
    " condition clue rule constraint all could may place"
)
_DECIDED = vocabulary("determine deduce know fix infer")
_OF_DECIDED = _DECIDED | vocabulary("exact exactly precise precisely completely fully other one certainty information")


def _is_of_one_row(reader: QuestionReader, said: Property) -> bool:
    """Whether it could hold of one row at most, and so is nothing to count by."""
    match said:
        case Properties(Join.AND, parts):
            return any(_is_of_one_row(reader, part) for part in parts)
        case Is(Group(Join.AND, members)):
            return any(_is_of_one_row(reader, Is(member)) for member in members)
        case Is(Someone(Value() as value)):
            listing = reader.clues.setting.by_name.get(value.category)
            return listing is None or listing.quota is None
        case Is(Someone(None, parts, True)):
            return any(_is_of_one_row(reader, part) for part in parts)
    return False


def _rows(reader: QuestionReader, gap: Gap, statement: Statement) -> list[Candidate]:
    """A candidate for each number of rows that the statement may hold of, from 0 up."""
    said = statement.predicate if isinstance(statement, Clause) else None
    for word in gap.asking[2:]:
        measures = not UNITS.keys().isdisjoint(word.entry.lemmas) and not isinstance(said, Between | Related)
        if measures or not reader.words.is_known(word) or (gender_of_word(word.key) and reader.clues.cast.genders):
            raise not_understood(word)
    kinds = [reader.clues.setting.by_name[one.value.category] for one in gap.phrase.found if one.start == 2]
    if any(kind.quota is None for kind in kinds):  # Only one row has it.
        raise Refused("It is not clear what is to be counted.")
    size = reader.clues.setting.size
    match statement:
        case Clause(_, Lacks(Related())):
            pass  # It may or may not count the one who is compared with.
        case Clause(_, predicate) if _is_of_one_row(reader, predicate):
            pass  # "How many beans has Ada?" and "How many seats is Ada from Bo?" count no rows.
        case Clause(Someone(Reference.ASKED, ()), Between(first, second, cues, None | False, False)):
            pair = Group(Join.AND, (first, second))
            gaps = (meanings.Gap((Quantity(0, 0, Form.NUMBER, Fraction(n), noun="place"),)) for n in range(size - 1))
            relations = (reader.lowered(Mutual(pair, Distance(one, cues, between=True))) for one in gaps)
            return [Candidate(str(number), relation) for number, relation in enumerate(relations)]
        case Clause(Someone(Reference.ASKED, ()), predicate):
            counts = (Counted("==", number, ANYONE) for number in range(size + 1))
            return [Candidate(str(count.number), reader.lowered(Clause(count, predicate))) for count in counts]
    raise Refused("It is not clear what is to be counted.")


def _values(reader: QuestionReader, gap: Gap, statement: Statement, modality: Modality) -> Question:
    """ "How many of them could be third?" """
    if isinstance(statement, Clause) and isinstance(statement.predicate, Between):
        raise Refused("It is not clear whether it counts them one by one, or all at once.")
    said = statement.predicate if isinstance(statement, Clause) else None
    if isinstance(said, Properties) and _is_of_one_row(reader, said):  # "How many seats must Ada move to reach Bo?"
        raise Refused("It is not clear what is to be counted.")
    as_which = Gap(gap.phrase.replaced(range(2), "which"), range(gap.asked.stop - 1))
    named = {one.value for one in gap.phrase.found}
    values = [value for value in possible_answers(reader, as_which, statement) if value not in named]
    candidates = tuple(Candidate(value.name, reader.lowered(statement, value)) for value in values)
    return Question(reader.passage, candidates, modality, summary=Summary.COUNT)


def _solutions(reader: QuestionReader, counted: Phrase) -> Question | None:
    """ "How many different orders are possible?" """
    nouns = [word for word in counted.words[:4] if word.entry.can_be("S")]
    if counted.found or not nouns or _SOLUTIONS.isdisjoint(nouns[0].entry.lemmas):
        return None
    reader.words.check_idle(counted, _OF_SOLUTIONS)
    if len(reader.clues.setting.listings) == 1:
        reader.fit(POSITION, counted.words)
    return Question(reader.passage, (), SOMETIMES, summary=Summary.SOLUTIONS)


def _decided(reader: QuestionReader, question: Phrase) -> Question | None:
    """ "For how many of them can the place be determined?" The "others" are those that it does not suppose."""
    if question.found or not any(_DECIDED.intersection(word.entry.lemmas) for word in question.words):
        return None
    things = [listing for listing in reader.clues.setting.listings if not listing.scale]
    if len(things) != 1:
        raise Refused("It is not clear what is to be counted.")
    reader.words.check_idle(question, _OF_DECIDED)
    places = reader.clues.scales.values(reader.fit(POSITION, question.words).scale)
    counted = [one for one in things[0].values if "other" not in question.keys or one not in reader.supposed]
    candidates = tuple(Candidate(one.name, same(one, place)) for one in counted for place in places)
    return Question(reader.passage, candidates, summary=Summary.COUNT)


def _number_of(question: Phrase) -> tuple[Phrasings, Phrase] | None:
    """Of "What is the least number of days that ...": how it asks, and "days that ..."."""
    description = description_asked(question) or question[:0]
    for wording in (_MOST, _FEWEST, _NUMBER_OF):
        if (places := wording.find(description)) and not places.start:
            counted = description[places.stop :]
            is_plural = any(word.entry.can_be("S") or word.key == "people" for word in counted.words[:2])
            if wording is not _NUMBER_OF or (is_plural and counted.key(0) != "the") or len(places) > 3:
                return wording, counted
    return None


def how_many(reader: QuestionReader, question: Phrase) -> Question | None:
    """The question, if it counts rows or solutions. "How many points has Ada?" gives None. Raises Refused."""
    if number_of := _number_of(question):
        wording, counted = number_of
        whole = counted
    elif places := _HOW_MANY.find(question):
        wording, counted, whole = _HOW_MANY, question[places.stop :], question.without(places)
    else:
        return None
    if read := _solutions(reader, counted) or (wording is not _FEWEST and _decided(reader, whole)):
        return read
    modality, plain = without_modal(_ARE_THERE.removed(counted))
    if wording is _HOW_MANY and not PREPOSITIONS.issuperset(whole.keys[: len(whole) - len(counted)]):
        return None
    gap = find_gap(question.saying("how many") + plain) if wording is _HOW_MANY else described(plain, "how many")
    statement = reader.parse(gap.phrase, "Question", gap.asked)
    if (measure := asked_measure(reader, gap, statement)) and not modality:
        is_between = isinstance(statement, Clause) and isinstance(statement.predicate, Between)
        if is_between:  # "How many days are between Ada and Bo?" does not ask for a day.
            raise Refused(f"It is not clear whether it counts the values of {measure.name}, or measures a gap.")
        return None
    if wording in (_MOST, _FEWEST) and not _ANY_OF.find(counted):
        counts = _rows(reader, gap, statement)[:: -1 if wording is _MOST else 1]
        return Question(reader.passage, tuple(counts), SOMETIMES, summary=Summary.FIRST)
    if modality:
        return _values(reader, gap, statement, modality)
    counts = _rows(reader, gap, statement)
    if any(one.relation == TRUE for one in counts):
        raise Refused("The lists alone would answer it.")
    return Question(reader.passage, tuple(counts))
