"""Questions about all that could be: "a complete list of the days on which ...", "the latest day on which ..."."""

from collections.abc import Sequence

from cluework.nlp.english.senses import SENSES, Sense
from cluework.nlp.grammar.logic_words import find_logic
from cluework.nlp.grammar.questions.asked_category import possible_answers
from cluework.nlp.grammar.questions.gaps import described, description_asked
from cluework.nlp.grammar.questions.modals import ALWAYS, SOMETIMES, without_modal
from cluework.nlp.grammar.questions.phrase import Phrase, Phrasings
from cluework.nlp.grammar.questions.reader import QuestionReader
from cluework.solver.grid import Value
from cluework.solver.questions import Candidate, Modality, Question, Summary

_LIST_OF = Phrasings(
    "a|an|the complete|full and? accurate? list|listing of all? of?",
    "a|an|the accurate and complete list|listing of all? of?",
    "all and? only? of?",
)
_POSSIBLE = Phrasings("possible")


def _without_modal(description: Phrase) -> tuple[Modality | None, Phrase]:
    modality, plain = without_modal(_POSSIBLE.removed(description))
    return modality or (SOMETIMES if _POSSIBLE.find(description) else None), plain


def _superlative(description: Phrase) -> tuple[Sense, int] | None:
    """Of "the latest ...": its sense, and where its words end."""
    if description.keys[:2] == ["the", "first"]:
        return SENSES["early"], 2
    terms = [one for one in find_logic(description.words, description.named) if one.start < 2][:1]
    for _, end, term in terms:
        if term.symbol == "Extreme" and isinstance(term.meaning, Sense):
            return term.meaning, end + 2 * (description.keys[end : end + 2] == ["-", "numbered"])
    return None


def survey(reader: QuestionReader, question: Phrase, values: Sequence[Value] = ()) -> Question | None:
    """The question, if it asks for all that could be or for the extreme of it; else None. Raises Refused.

    `values` are the possible answers, where options show them.
    """
    if (description := description_asked(question)) is None:
        return None
    listing = _LIST_OF.find(description)
    listing = listing if listing and not listing.start else None
    modality, plain = _without_modal(description[listing.stop :] if listing else description)
    superlative = _superlative(plain) if modality is SOMETIMES and not listing else None
    if not (listing or superlative or (modality and question.key(1) == "are" and not values)):
        return None
    gap = described(plain[superlative[1] :] if superlative else plain)
    statement = reader.parse(gap.phrase, "Question", gap.asked)
    if superlative:
        values = reader.from_the_end(superlative[0], gap.asking, values[0].category if values else None)
    named = {one.value for one in gap.phrase.found}
    candidates = tuple(
        Candidate(value.name, reader.lowered(statement, value))
        for value in values or possible_answers(reader, gap, statement)
        if value not in named
    )
    summary = Summary.FIRST if superlative else Summary.LIST
    return Question(reader.passage, candidates, modality or ALWAYS, summary=summary)
