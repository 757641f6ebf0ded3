"""Questions with a short answer: who, what, where, how many, yes or no."""

from collections.abc import Sequence

from cluework.nlp.english.closed_class import AUXILIARIES, FUNCTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.clues import ClueReader
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.counting import Counted
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.constructions.order import NEAREST
from cluework.nlp.grammar.discourse import Discourse
from cluework.nlp.grammar.lattice import build_lattice
from cluework.nlp.grammar.meanings import Group, Join, Lacks, Properties, Someone, Statement
from cluework.nlp.grammar.questions.asked_category import asked_category
from cluework.nlp.grammar.readings import Understood
from cluework.nlp.parsing.chart import Edge
from cluework.nlp.setting.mentions.index import Found, excerpt, places_of
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.verbs import Use, find_verbs
from cluework.solver.grid import Value
from cluework.solver.puzzle import Candidate, Modality, Passage, Question, Reading
from cluework.solver.relations import Relation, negation

POSSIBLE = vocabulary("could can may might possible possibly acceptable")
_OF_EVERYONE = vocabulary("each every everyone everybody all order their whom respective rest")
_PLACES = vocabulary("Ordinal Extreme Region Won Side TheEnd Named")
_RELATING = vocabulary("Direction Comparative Next Between owns")


def _parse(
    reader: ClueReader, sentence: Sentence, found: Sequence[Found], asked: range, trial: Value | None
) -> Statement:
    """`trial` stands for the answer while the parses are tried."""

    def accept(edge: Edge) -> Understood:
        relation, lowering = reader.interpreter.attempt(edge.meaning, Discourse(), {}, trial)
        return Understood(edge, [Reading(relation)], lowering.discourse)

    lattice, draft = build_lattice(sentence, found, reader.cast, asked)
    statement: Statement = reader.interpreter.parses(lattice, "Question" if asked else "YesOrNo", accept, draft)[
        0
    ].edge.meaning
    return statement


def _lowered(reader: ClueReader, statement: Statement, value: Value | None = None, nearest: bool = False) -> Relation:
    """ "Who is to the left of Ann?" asks for one person, the `nearest`."""
    relation, lowering = reader.interpreter.attempt(statement, Discourse(), NEAREST if nearest else {}, value)
    reader.used_scales.update(lowering.measures.used)
    return relation


def _yes_or_no(reader: ClueReader, sentence: Sentence, found: Sequence[Found], passage: Passage) -> Question:
    keys = sentence.keys
    if keys[1:2] == ["it"] and keys[3:4] == ["that"]:
        relation = reader.relation(*excerpt(sentence, found, range(4, len(keys))))
        relation = negation(relation) if keys[2] == "false" else relation
    else:
        relation = _lowered(reader, _parse(reader, sentence, found, range(0), None))
    if POSSIBLE.intersection(keys[:3:2]):
        return Question(passage, (Candidate("Yes", relation),), Modality.SOMETIMES, otherwise="No")
    return Question(passage, (Candidate("Yes", relation), Candidate("No", negation(relation))))


def _how_many(reader: ClueReader, statement: Statement, passage: Passage) -> Question:
    if not isinstance(statement, Clause) or isinstance(getattr(statement.subject, "anchor", None), Value):
        raise Refused("It is not clear what is to be counted.")
    counts = (Counted("==", count, Someone(definite=False)) for count in range(reader.setting.size + 1))
    candidates = (
        Candidate(str(count.number), _lowered(reader, Clause(count, statement.predicate))) for count in counts
    )
    return Question(passage, tuple(candidates))


def _asking_words(sentence: Sentence, found: Sequence[Found]) -> range:
    """ "What kind of pet", "how many years old", "who" """
    keys = sentence.keys
    uses = find_verbs(sentence.words, places_of(found))
    stop = 1 if keys[0] in ("who", "whom", "where", "when") else min((one.start for one in found), default=len(keys))
    for end in range(1, stop):
        is_small = keys[end] in FUNCTION_WORDS - {"of", "one"} and keys[end - 1] != "of"
        if is_small or not sentence.words[end].wordlike or (uses[end] is not Use.NONE and end > 1):
            return range(end)
    return range(max(1, stop))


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


def short_question(reader: ClueReader, sentence: Sentence, found: Sequence[Found], passage: Passage) -> Question | None:
    """None where it asks about every row. Raises Refused."""
    keys = sentence.keys
    if keys[0] in AUXILIARIES:
        return _yes_or_no(reader, sentence, found, passage) if found else None
    asked = _asking_words(sentence, found)
    symbols = {edge.symbol for edge in build_lattice(sentence, found, reader.cast, asked)[0].edges}
    asks_of_a_place = symbols & _PLACES and "Direction" not in symbols and not _OF_EVERYONE.intersection(keys)
    if not (found or asks_of_a_place) or ({"each", "everyone"}.intersection(keys) and "other" not in keys):
        return None
    values = asked_category(sentence, found, asked, bool(symbols & _RELATING), reader)
    statement = _parse(reader, sentence, found, asked, (values or reader.setting.listings[0].values)[0])
    if values is None:
        return _how_many(reader, statement, passage)
    of_plural = found and "S" in sentence.words[found[0].end - 1].entry.tags
    several = keys[asked.stop : asked.stop + 1] in (["are"], ["were"]) and keys[0] != "how" and not of_plural
    modality = Modality.ALWAYS
    if either := _any_in_place_of_all(statement):
        statement, several = either, True
    elif POSSIBLE.intersection(keys) and isinstance(statement, Clause):
        several, modality = True, Modality.SOMETIMES
        if isinstance(statement.predicate, Lacks):
            statement, modality = Clause(statement.subject, statement.predicate.property), Modality.NEVER
    reader.used_scales.update([values[0].category])
    candidates = tuple(Candidate(value.name, _lowered(reader, statement, value, not several)) for value in values)
    return Question(passage, candidates, modality, several)
