"""Questions with lettered options: statements, values or whole orders that must, could or cannot be right."""

from collections.abc import Sequence

from cluework.nlp.english.closed_class import QUESTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.clues import ClueReader
from cluework.nlp.grammar.measures import same
from cluework.nlp.grammar.questions.short import POSSIBLE, short_question
from cluework.nlp.setting.mentions.index import Found, excerpt
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.verbs import Use, find_verbs
from cluework.solver.puzzle import Candidate, Modality, Passage, Question
from cluework.solver.relations import Relation, all_of, negation

_OF_STATEMENTS = vocabulary("true false correct order ordering")
_UNDECIDED = vocabulary("determined inadequate insufficient")
_OPPOSITES = {Modality.ALWAYS: Modality.NOT_ALWAYS, Modality.SOMETIMES: Modality.NEVER}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}


def _modality(keys: Sequence[str]) -> Modality:
    if "not" in keys or "impossible" in keys:
        modality = Modality.NOT_ALWAYS if "necessarily" in keys else Modality.NEVER
    else:
        modality = Modality.SOMETIMES if POSSIBLE.intersection(keys) else Modality.ALWAYS
    return _OPPOSITES[modality] if "except" in keys else modality


def _is_last_resort(option: Sentence) -> bool:
    """ "Cannot be determined", "None of these" """
    return bool(_UNDECIDED.intersection(option.keys)) or option.keys[:2] == ["none", "of"]


def _has_verb(option: Sentence) -> bool:
    return any(use is not Use.NONE for use in find_verbs(option.words))


def _answers_to(
    reader: ClueReader, question: Sentence, found: Sequence[Found], passage: Passage
) -> Sequence[Candidate]:
    """What "Which of the following is third?" may be answered with."""
    keys = question.keys
    last = next((at for at, key in enumerate(keys[:5]) if key in ("following", "these")), 0)
    asked = short_question(reader, *excerpt(question, found, [0, *range(last + 1, len(keys))]), passage)
    return asked.candidates if asked else ()


def _as_answer(reader: ClueReader, option: Sentence, answers: Sequence[Candidate]) -> Relation:
    spelt = {one.value.name for one in reader.mentions[option]} | {str(one.number) for one in option.quantities}
    spelt |= {"0"} if option.keys[0] == "none" else set()
    for answer in answers:
        if answer.label in spelt or answer.label.lower() in option.keys:
            return answer.relation
    raise Refused(f"Option {option.label} is no answer to it.")


def _as_statement(reader: ClueReader, option: Sentence) -> Relation:
    found, scales = reader.weighed(option), reader.scales
    if len(found) == scales.size and len({one.value.category for one in found}) == 1 and not _has_verb(option):
        reader.used_scales.update([scales.line.category])
        return all_of(same(one.value, place) for one, place in zip(found, scales.values(scales.line), strict=True))
    return reader.relation(option, found)


def choice(
    reader: ClueReader, question: Sentence, found: Sequence[Found], options: Sequence[Sentence], passage: Passage
) -> Question:
    """Raises Refused."""
    keys = question.keys if question.words[0] is not options[0].words[0] else []
    offered = [option for option in options if not _is_last_resort(option)]
    are_values = all(len(one.words) < 5 and len(reader.mentions[one]) < 2 and not _has_verb(one) for one in offered)
    if keys and keys[0] in QUESTION_WORDS and are_values and (found or not _OF_STATEMENTS.intersection(keys)):
        answers = _answers_to(reader, question, found, passage)
        relations = [_as_answer(reader, option, answers) for option in offered]
    else:
        relations = [_as_statement(reader, option) for option in offered]
    if {"false", "incorrect", "untrue"}.intersection(keys):
        relations = list(map(negation, relations))
    candidates = tuple(Candidate(option.label, relation) for option, relation in zip(offered, relations, strict=True))
    last_resorts = [option.label for option in options if _is_last_resort(option)]
    return Question(passage, candidates, _modality(keys), otherwise=last_resorts[0] if len(last_resorts) == 1 else None)
