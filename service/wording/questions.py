"""A question as it was understood, in plain English."""

from cluework.service.wording.english import of_several, sentence
from cluework.service.wording.paraphrase import Paraphraser
from cluework.service.wording.values import Wording
from cluework.service.wording.voices import NAME
from cluework.solver.grid import Value
from cluework.solver.questions import Modality, Question, Summary
from cluework.solver.relations import TRUE, And, Compare, Count, Same
from cluework.solver.shapes import mentioned

_MOST_SAID = 6
_MODALITIES = {
    Modality.ALWAYS: "must be true",
    Modality.SOMETIMES: "could be true",
    Modality.NEVER: "cannot be true",
    Modality.NOT_ALWAYS: "could be false",
    Modality.ONCE: "would leave one solution",
    Modality.INSTEAD: "would have the same effect",
}


def asked(question: Question, words: Wording) -> str:
    say = Paraphraser(words).clause
    text = "how many solutions are there?" if question.summary is Summary.SOLUTIONS else _asking(question, words)
    if question.supposition != TRUE:
        text = f"if {say(question.supposition)}, {text}"
    if question.waived is not None:
        text = f"without the clue that {say(question.waived)}, {text}"
    return sentence(text)


def _asking(question: Question, words: Wording) -> str:
    say, candidates = Paraphraser(words).clause, question.candidates
    if question.modality is Modality.ALWAYS and question.summary in (None, Summary.SET, Summary.LIST):
        if yes := next((one for one in candidates if one.label == "Yes"), None):
            return f"is it true that {say(yes.relation)}?"
        if plain := _which_value(question, words) or _how_many(question, words):
            return plain
    which = {Summary.COUNT: "how many", Summary.FIRST: "which is the first"}.get(
        question.summary or Summary.SET, "which"
    )
    lead = f"{which} of these {'that ' * (question.summary is Summary.FIRST)}{_MODALITIES[question.modality]}?"
    said = [_lettered(one.label, sentence(say(one.relation))) for one in candidates[:_MOST_SAID]]
    return " ".join([lead, *said, *["And so on."] * (len(candidates) > _MOST_SAID)])


def _lettered(label: str, text: str) -> str:
    return text if len(label) > 1 and label in text else f"({label}) {text}"


def _which_value(question: Question, words: Wording) -> str | None:
    """Where each candidate pairs one and the same value with its own label."""
    pairs = [(one.label, mentioned(one.relation)) for one in question.candidates if isinstance(one.relation, Same)]
    known = {value for label, values in pairs for value in values if value.name != label}
    offered = {value.category for label, values in pairs for value in values if value not in known}
    if len(known) != 1 or len(offered) != 1:
        return None
    [value], [category] = known, offered
    if any(not isinstance(one.relation, Same) and mentioned(one.relation) for one in question.candidates):
        return None
    if words.voice(category) is NAME or words.is_trait(value):
        return f"{'who' if words.is_of_people else 'which'} {words.predicate([value])}?"
    return f"what is the {words.noun(category)} of {words.subject(value)}?"


def _how_many(question: Question, words: Wording) -> str | None:
    """Where the labels count from none to all of those who may have a trait."""
    candidates = question.candidates
    if not candidates or [one.label for one in candidates] != [str(number) for number in range(len(candidates))]:
        return None
    match candidates[-1].relation:
        case Compare("==", Count(parts), _) | And(parts):
            pairs = [part for part in parts if isinstance(part, Same)]
        case _:
            return None
    traits: set[Value] = {pair.second for pair in pairs}
    if len(traits) != 1 or len(pairs) != len(candidates) - 1:
        return None
    return f"how many of {words.subjects(pair.first for pair in pairs)} {of_several(words.predicate([*traits]))}?"
