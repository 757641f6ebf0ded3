"""Questions with lettered options: statements, values, lists, numbers, or endings for the question's own sentence."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from cluework.nlp.english.closed_class import QUESTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.questions.accounting import not_understood
from cluework.nlp.grammar.questions.amounts import total_or_difference
from cluework.nlp.grammar.questions.counts import how_many
from cluework.nlp.grammar.questions.gaps import Gap, described, description_asked, find_gap
from cluework.nlp.grammar.questions.modals import (
    ALWAYS,
    CONTRADICTORY,
    SOMETIMES,
    verdict_asked,
    verdict_on_lists,
    without_modal,
)
from cluework.nlp.grammar.questions.phrase import Phrase, Phrasings
from cluework.nlp.grammar.questions.reader import QuestionReader
from cluework.nlp.grammar.questions.sequences import as_sequences, rows_in
from cluework.nlp.grammar.questions.short import short_question
from cluework.nlp.grammar.questions.suppositions import RULE_THAT, waived_rule
from cluework.nlp.grammar.questions.surveys import survey
from cluework.solver.grid import Value
from cluework.solver.questions import Candidate, Modality, Question
from cluework.solver.relations import Relation

Options = Mapping[str, Phrase]  # by letter

_POINTER = Phrasings(
    "which|what|who|each|any|all one|ones? of the following", "which|what|who|each|any|all one? of these"
)
_WHICH_ONE = Phrasings("which one")
_OF_THE_FOLLOWING = Phrasings("of|among the following ,", "of these ,")
_UNDECIDED = vocabulary("determined inadequate insufficient")
_DECIDES = Phrasings(
    "fully|completely|uniquely|entirely and? uniquely|completely? determine|determines|determined|resolved",
    "determine|determines|determined fully|completely|uniquely|entirely",
    "determine|determines the complete|entire|exact|whole|full",
    "exactly|only one possible|acceptable? order|solution|schedule|arrangement|sequence|ordering|assignment",
)
_OF_DECIDING = vocabulary(
    "if true following statement each every all order ordering sequence schedule assignment arrangement ranking could"
    " allow suffice sufficient enough additional condition fact information result leave one know"
)
_SUBSTITUTED = Phrasings("if substituted for", "if put|used? in place of", "could|can replace")
_SAME_EFFECT = Phrasings(",? would|will? have|has the same effect", "without changing|altering")
_THE_ONE = Phrasings("be the one")
_OF_ORDERS = vocabulary(
    "order ordering sequence schedule arrangement assignment matching ranking list respectively listed"
)
_NOBODY = vocabulary("none zero nobody")


def _is_last_resort(option: Phrase) -> bool:
    """ "Cannot be determined", "None of these" """
    return not option.found and (bool(_UNDECIDED.intersection(option.keys)) or option.keys[:2] == ["none", "of"])


def _plain_stem(stem: Phrase) -> tuple[Phrase, bool]:
    """With "which" for the words that point to the options; and whether it ends in "except"."""
    ending = stem.index({"except"})
    is_exception = ending is not None and not stem[ending:].found
    stem = _OF_THE_FOLLOWING.removed(stem[:ending] if is_exception else stem).trimmed()
    if (idle := _THE_ONE.find(stem)) and idle.stop < len(stem) and stem.words[idle.stop].entry.can_be("P"):
        stem = stem.replaced(idle, "be")
    pointer = _POINTER.find(stem) or _WHICH_ONE.find(stem)
    return (stem.replaced(pointer, "which") if pointer else stem), is_exception


def _lettered(reader: QuestionReader, options: Options, relations: Sequence[Relation], modality: Modality) -> Question:
    candidates = tuple(map(Candidate, options, relations))
    return Question(reader.passage, candidates, modality, options=tuple((one, frozenset([one])) for one in options))


def _statements(reader: QuestionReader, options: Options) -> list[Relation]:
    for option in options.values():
        if without_modal(option)[0] is SOMETIMES:
            raise not_understood(option.words[option.index(("can", "could", "may", "might")) or 0])
    return [reader.relation(option) for option in options.values()]


def _about_the_rules(reader: QuestionReader, stem: Phrase, options: Options) -> Question | None:
    """Which option would decide the puzzle, or could stand in for one of its clues."""
    substituted, rule, effect = _SUBSTITUTED.find(stem), RULE_THAT.find(stem), _SAME_EFFECT.find(stem)
    if substituted and rule and effect:
        waived = waived_rule(reader, stem[rule.stop : effect.start])
        return replace(_lettered(reader, options, _statements(reader, options), Modality.INSTEAD), waived=waived)
    if (decides := _DECIDES.find(stem)) and {"many", "number"}.isdisjoint(stem.keys):
        reader.words.check_idle(stem.without(decides), _OF_DECIDING)
        return _lettered(reader, options, _statements(reader, options), Modality.ONCE)
    return None


def _by_number(question: Question, options: Options) -> Question:
    labels = {}
    for letter, option in options.items():
        numbers = [str(one.number) for one in option.sentence.quantities] + ["0"] * (option.key(0) in _NOBODY)
        if len(set(numbers)) != 1 or len(option) > 3 or {"more", "least", "most", "fewer"}.intersection(option.keys):
            raise Refused(f"Option {letter} is no answer to it.")
        is_written = any(one.label == str(option) for one in question.candidates)
        labels[letter] = frozenset([str(option) if is_written else numbers[0]])
    return replace(question, options=tuple(labels.items()))


def _category_of(reader: QuestionReader, values: Sequence[Value]) -> Sequence[Value]:
    """All the values of the one category that these are of, if there is one."""
    scales, names = reader.clues.scales, {value.category for value in values}
    if len(names) != 1:
        return ()
    name = names.pop()
    return scales.values(scales.implied[name]) if name in scales.implied else reader.clues.setting.by_name[name].values


def _as_group(option: Phrase) -> Phrase:
    """ "Ada, Bo" as "Ada and Bo"."""
    comma = option.index({","})
    is_pair = comma is not None and option.keys.count(",") == 1 and {"and", "or"}.isdisjoint(option.keys)
    return option.replaced(range(comma, comma + 1), "and") if comma and is_pair else option


def _gap_for_options(reader: QuestionReader, stem: Phrase) -> Gap:
    description = description_asked(stem)
    is_indefinite = description and description.key(0) in ("a", "an")  # "Which is a day on which ...?"
    gap = described(description[1:]) if description and is_indefinite else find_gap(stem + stem.saying("?"))
    reader.words.check_idle(gap.phrase[gap.asked.start + 1 : gap.asked.stop], {"pair", "two"})
    return gap


def _filled_in(reader: QuestionReader, stem: Phrase, options: Options, values: Sequence[Value]) -> list[Relation]:
    """Each option in the gap of the stem, or else at its end. `values` are the options', where each is just one."""
    has_gap = stem.key(0) in QUESTION_WORDS or stem.index({"which", "what"}) is not None
    if has_gap and not _is_relative(stem):
        phrase, asked = _gap_for_options(reader, stem)
    else:
        phrase, asked = stem + stem.saying("what"), range(len(stem), len(stem) + 1)
    if values:
        statement = reader.parse(phrase, "Question", asked)
        return [reader.lowered(statement, value) for value in values]
    return [reader.relation(phrase.replaced(asked, _as_group(option)).trimmed()) for option in options.values()]


def _is_relative(stem: Phrase) -> bool:
    """ "The day on which Ada flies must be" asks by its ending."""
    return stem.key(len(stem) - 1) in ("be", "is", "either")


def _read(reader: QuestionReader, stem: Phrase, options: Options) -> Question:
    if question := _about_the_rules(reader, stem, options):
        return question
    if stem.key(0) == "the" and stem.key(len(stem) - 1) == "is":  # "The latest that Ada could fly is"
        stem = stem.saying("what is") + stem[:-1]
    elif stem.keys[-3:] in (["no", "earlier", "than"], ["no", "later", "than"]) and without_modal(stem)[0] is SOMETIMES:
        stem = stem.saying(f"what is the {stem.keys[-2][:-1]}st that") + stem[:-3]
    if question := total_or_difference(reader, stem) or how_many(reader, stem):
        return _by_number(question, options)
    if stem.key(0) in ("is", "are", "does", "do", "did", "was", "were", "can", "could", "must"):
        return _by_word(short_question(reader, stem + stem.saying("?")), options)
    lists = [rows_in(reader, option) for option in options.values()]
    modal, plain = without_modal(stem)
    verdict = verdict_asked(stem, reader.words.is_in_puzzle)
    if None in lists:
        relations = _statements(reader, options) if verdict else _filled_in(reader, plain, options, ())
        return _lettered(reader, options, relations, verdict or modal or ALWAYS)
    rows = [some for some in lists if some]
    named = [[value for row in some for value in row] for some in rows]
    category = _category_of(reader, [value for values in named for value in values])
    if category and (question := survey(reader, stem, category)):
        labels = (frozenset(value.name for value in values) for values in named)
        return replace(question, options=tuple(zip(options, labels, strict=True)))
    if all(len(values) == 1 for values in named):
        return _lettered(
            reader, options, _filled_in(reader, plain, options, [one[0] for one in named]), modal or ALWAYS
        )
    is_whole = all(len(some) == reader.clues.setting.size or len(some[0]) > 1 for some in rows)
    if not (is_whole or _OF_ORDERS.intersection(stem.keys)):
        return _lettered(reader, options, _filled_in(reader, plain, options, ()), modal or ALWAYS)
    modality, rest = verdict_on_lists(stem)
    return _lettered(reader, options, as_sequences(reader, rest, rows), modality)


def _by_word(question: Question, options: Options) -> Question:
    """Options such as "Yes" and "No"."""
    labels = {one.label.lower(): one.label for one in question.candidates}
    if question.otherwise or not all(str(option).lower() in labels for option in options.values()):
        raise Refused("Its options are no answers to it.")
    return replace(
        question, options=tuple((letter, frozenset([labels[str(one).lower()]])) for letter, one in options.items())
    )


def choice(reader: QuestionReader, stem: Phrase, options: Options) -> Question:
    """The question whose answer is the letter of one of the options. Raises Refused."""
    last_resorts = [letter for letter, option in options.items() if _is_last_resort(option)]
    offered = {letter: option for letter, option in options.items() if letter not in last_resorts}
    stem, is_exception = _plain_stem(stem)
    if not offered or not all(offered.values()):
        raise Refused("An option is empty.")
    question = _read(reader, stem, offered)
    if is_exception:
        if question.summary or question.modality not in CONTRADICTORY:
            raise Refused('"except" could not be fitted into the sentence.', "except")
        question = replace(question, modality=CONTRADICTORY[question.modality])
    return replace(question, otherwise=last_resorts[0] if len(last_resorts) == 1 else None)
