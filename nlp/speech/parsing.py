"""One run of words to its meaning, or to the reason that it has none."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from cluework.nlp.english.closed_class import FUNCTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.parsing.chart import NEVER, Edge, Lattice, TooAmbiguous
from cluework.nlp.speech import terms
from cluework.nlp.speech.grammar import grammar, literals
from cluework.nlp.speech.lattice import make_lattice
from cluework.nlp.speech.references import Context
from cluework.nlp.speech.scene import Scene
from cluework.nlp.speech.terms import is_a, number_of
from cluework.nlp.text.document import Request
from cluework.nlp.text.tokens import Word

_OFTEN_TO_BLAME = ("he", "she", "both", "other", "they", "we", "it")
_BUDGET = 8.0
_TIE = 0.004
_CONNECTIVES = vocabulary("and or but if nor unless that iff ; ( 's of")
_MODALS, _REPORTING = vocabulary("would could can will might"), terms.SAY | terms.TELL | terms.SPEECH_ACTS
# A relation doubles with each "would say" inside another, and its depth must stay within reach of recursion.
_MOST_CONNECTIVES, _MOST_REPORTS, _MOST_WORDS = 40, 5, 250

# Each of these may go over the whole cast once for each member that is being gone over.
_OVER_ALL, _MOST_ATOMS = vocabulary("only sole alone same different opposite like unlike with"), 10_000


@dataclass(frozen=True)
class Failure:
    reason: str
    word: str | None = None


def stopped_by(word: Word) -> Failure:
    return Failure(f'The word "{word.text}" was not understood here.', word.text)


def _unknown(lattice: Lattice, words: Sequence[Word]) -> list[Word]:
    usable = {at for edge in lattice.edges if edge.symbol in literals() for at in range(edge.start, edge.end)}
    return [word for at, word in enumerate(words) if at not in usable and lattice.skips[at] == NEVER]


def unknown_words(scene: Scene, words: Sequence[Word], context: Context) -> list[Word]:
    """The words that no rule has any use for."""
    return _unknown(make_lattice(scene, words, context), words)


def _is_too_involved(words: Sequence[Word], cast_size: int) -> bool:
    nesting = sum(word.key in _OVER_ALL and not number_of(after) for word, after in pairwise(words))
    if cast_size ** (nesting + 1) > _MOST_ATOMS or sum(word.key in ("who", "whoever") for word in words) > 2:
        return True
    reports = sum(
        modal.key in _MODALS and is_a(verb, _REPORTING)
        for modal, verb in pairwise(word for word in words if word.key not in ("not", "never"))
    )
    connectives = sum(word.key in _CONNECTIVES for word in words)
    return reports > _MOST_REPORTS or connectives > _MOST_CONNECTIVES or len(words) > _MOST_WORDS


def parse(scene: Scene, words: Sequence[Word], goal: str, context: Context, request: Request) -> Edge | Failure:
    """A failure names a word, unless the sentence is ambiguous or too involved."""
    request.deadline.check()
    if _is_too_involved(words, len(scene.parties)):
        return Failure("It has too many parts to read. Split it into shorter sentences.")
    lattice = make_lattice(scene, words, context)
    if unknown := _unknown(lattice, words):
        return stopped_by(unknown[0])
    commas = sum(skip for skip in lattice.skips if skip < 0.2)
    try:
        edges = grammar().parse(lattice, goal, _BUDGET + commas, request.deadline)
    except TooAmbiguous:
        return Failure("It can be put together in too many ways. Split it into shorter sentences.")
    if not edges:
        word = _blame(words)
        return (
            Failure(f'The words around "{word.text}" do not fit together.', word.text)
            if word
            else Failure("It says nothing.")
        )
    if len(edges) > 1 and edges[1].cost - edges[0].cost < _TIE:
        return Failure("It can be read in more than one way. Reword it, or add commas.")
    return edges[0]


def _blame(words: Sequence[Word]) -> Word | None:
    spoken = [word for word in words if word.wordlike and word.end > word.start]
    pronouns = (word for key in _OFTEN_TO_BLAME for word in spoken if word.key == key)
    plain = (word for word in spoken if word.key not in FUNCTION_WORDS and word.key.isalpha())
    return next(pronouns, None) or next(plain, None) or next(iter(spoken), None)
