"""Lettered options after a question. They are candidates for the answer, and never facts."""

from collections.abc import Sequence

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.speech.dialogue.script import Narration
from cluework.nlp.speech.fillers import Phrases
from cluework.nlp.speech.parsing import Parsed, Parser
from cluework.nlp.speech.questions import Ask
from cluework.nlp.speech.terminals.wording import Context
from cluework.nlp.text.lines import Marker
from cluework.nlp.text.tokens import Word
from cluework.nlp.text.words import has_key
from cluework.solver.questions import Candidate
from cluework.solver.relations import FALSE, Relation, all_of, negation

_UNDECIDED = vocabulary("determined information above impossible")
_SEVERAL = Phrases("one or more, more than one, select|choose|mark all")
_CONCLUDED = vocabulary("concluded conclude inferred infer deduced deduce follows follow")
_OF_WHAT_HOLDS = _CONCLUDED | vocabulary(
    "which what one of the these following statement statements option options answer is are must can be then we you"
    " true correct right holds necessarily definitely logically from above this given information"
)
_BETWEEN_LABELS = vocabulary("and only both a the")


def points_at_options(question: Sequence[Word]) -> bool:
    return has_key(question, ("following", "these", "option", "options"))


def asks_what_holds(question: Sequence[Word]) -> bool:
    """Every word of it must be known to: "Which of these is a lie?" asks the opposite."""
    is_certain = has_key(question, _CONCLUDED) or not has_key(question, ("can",))
    return is_certain and all(word.key in _OF_WHAT_HOLDS or not word.wordlike for word in question)


def allows_several(narration: Sequence[Narration]) -> bool:
    """Whether a note at the end says that more than one option may be right."""
    return any(_SEVERAL.length_at(part.words, 0) for part in narration[-2:])


def part_options(narration: Sequence[Narration]) -> tuple[list[Narration], Narration | None, list[Narration]]:
    """The story, its last question, and the options that follow that."""
    places = [at for at, part in enumerate(narration) if part.stretch.asks or part.words[0].key in ("which", "who")]
    story, rest = (list(narration[: places[-1] + 1]), narration[places[-1] + 1 :]) if places else ([], [])
    markers = [Marker.LETTER, *[Marker.NUMBER] * (bool(story) and points_at_options(story[-1].words))]
    options = [part for part in rest if part.stretch.sentence.marker in markers]
    if len(options) < 2:
        return list(narration), None, []
    return story + [part for part in rest if part not in options], story[-1], options


def _meaning(parser: Parser, words: Sequence[Word], ask: Ask | None, may_claim: bool) -> Relation | None:
    if isinstance(parsed := parser.claim(words, Context()), Parsed):
        return parsed.meaning if may_claim else None
    if has_key(words, _UNDECIDED):
        return FALSE  # It is never proven, so the answer is then Unknown.
    chosen = {
        parser.scene.label_of(word).lower() for word in words if word.wordlike and word.key not in _BETWEEN_LABELS
    }
    by_label = {candidate.label.lower(): candidate.relation for candidate in ask.candidates} if ask else {}
    if not chosen or not chosen <= by_label.keys():
        return None
    return all_of(relation if label in chosen else negation(relation) for label, relation in by_label.items())


def read_options(
    parser: Parser, options: Sequence[Narration], ask: Ask | None, may_claim: bool
) -> tuple[Candidate, ...] | None:
    """`ask` is the question as it reads without them; with `may_claim` an option may be a sentence that must hold.

    None unless every option is understood.
    """
    candidates = []
    for option in options:
        if (relation := _meaning(parser, option.words, ask, may_claim)) is None:
            return None
        candidates.append(Candidate(option.stretch.sentence.label, relation))
    return tuple(candidates)
