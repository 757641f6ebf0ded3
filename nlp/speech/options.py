"""Lettered options after a question. They are candidates for the answer, and never facts."""

from collections.abc import Sequence

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.speech.dialogue.script import Narration
from cluework.nlp.speech.parsing import Parsed, Parser
from cluework.nlp.speech.questions import Ask
from cluework.nlp.speech.terminals.wording import Context
from cluework.nlp.speech.terms import has_key
from cluework.nlp.text.lines import Marker
from cluework.nlp.text.tokens import Word
from cluework.solver.questions import Candidate
from cluework.solver.relations import FALSE, Relation, all_of, negation

_UNDECIDED = vocabulary("determined information above impossible")
_BETWEEN_LABELS = vocabulary("and only both a the")


def part_options(narration: Sequence[Narration]) -> tuple[list[Narration], Narration | None, list[Narration]]:
    """The story, its last question, and the options that follow that."""
    places = [at for at, part in enumerate(narration) if part.stretch.asks or part.words[0].key in ("which", "who")]
    story, rest = (list(narration[: places[-1] + 1]), narration[places[-1] + 1 :]) if places else ([], [])
    options = [part for part in rest if part.stretch.sentence.marker in (Marker.LETTER, Marker.NUMBER)]
    if len(options) < 2:
        return list(narration), None, []
    return story + [part for part in rest if part not in options], story[-1], options


def _meaning(parser: Parser, words: Sequence[Word], ask: Ask | None) -> Relation | None:
    if isinstance(parsed := parser.claim(words, Context()), Parsed):
        return parsed.meaning
    if has_key(words, _UNDECIDED):
        return FALSE  # It is never proven, so the answer is then Unknown.
    chosen = {
        parser.scene.label_of(word).lower() for word in words if word.wordlike and word.key not in _BETWEEN_LABELS
    }
    by_label = {candidate.label.lower(): candidate.relation for candidate in ask.candidates} if ask else {}
    if not chosen or not chosen <= by_label.keys():
        return None
    return all_of(relation if label in chosen else negation(relation) for label, relation in by_label.items())


def read_options(parser: Parser, options: Sequence[Narration], ask: Ask | None) -> tuple[Candidate, ...] | None:
    """`ask` is the question as it reads without them. None unless every option is understood."""
    candidates = []
    for option in options:
        if (relation := _meaning(parser, option.words, ask)) is None:
            return None
        candidates.append(Candidate(option.stretch.sentence.label, relation))
    return tuple(candidates)
