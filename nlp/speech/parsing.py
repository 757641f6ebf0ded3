"""One run of words to its meaning, by the grammar of clues; or to the reason that it has none."""

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Generic, TypeVar

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import COORDINATORS, FUNCTION_WORDS, MODALS, NEGATIVE_ADVERBS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.constructions import grammar
from cluework.nlp.grammar.constructions.operators import Exact
from cluework.nlp.grammar.constructions.traits import Misfit, Trait
from cluework.nlp.grammar.discourse import Discourse
from cluework.nlp.grammar.meanings import Statement
from cluework.nlp.parsing.chart import NEVER, Edge, Lattice, TooAmbiguous
from cluework.nlp.parsing.ranking import Beam, best_parses
from cluework.nlp.speech.lattice import find_terminals, grid_lattice, speaks_of_the_grid, trait_lattice, unknown_words
from cluework.nlp.speech.scene import Scene
from cluework.nlp.speech.terminals.wording import Context, Wording
from cluework.nlp.speech.truth import is_truth_word
from cluework.nlp.text.tokens import Word
from cluework.nlp.text.words import is_a, number_of
from cluework.solver.limits import Deadline
from cluework.solver.puzzle import Choice
from cluework.solver.relations import FALSE, TRUE, Relation

Meaning = TypeVar("Meaning")
_OFTEN_TO_BLAME = ("he", "she", "both", "other", "they", "we", "it")
_TIE = 0.004
_FAR_FETCHED = 0.4  # a parse that costs this much more than one that was refused is no way out
_INCLUSIVE_OR = {"either/or": 1}
_JOINING = COORDINATORS | vocabulary("if unless that iff ; ( 's of")
_REPORTING = saying.SAY | saying.TELL | saying.SPEECH_ACTS
# A relation doubles with each "would say" inside another, and its depth must stay within reach of recursion.
_MOST_CONNECTIVES, _MOST_REPORTS, _MOST_WORDS = 40, 5, 250
# Each of these may go over the whole cast once for each member that is being gone over.
_OVER_ALL, _MOST_ATOMS = vocabulary("only sole alone same different opposite like unlike with"), 10_000


@dataclass(frozen=True)
class Failure:
    reason: str
    word: str | None = None
    narrows: bool = False  # whatever it means, it could only rule solutions out


@dataclass(frozen=True)
class Parsed(Generic[Meaning]):
    meaning: Meaning
    edge: Edge
    choices: tuple[Choice, ...]  # the conventions that it rests on


def stopped_by(word: Word) -> Failure:
    return Failure(f'The word "{word.text}" was not understood here.', word.text)


def usual_and_other(topic: str, usual: str, other: str) -> tuple[Choice, Choice]:
    """The choices of a topic whose other reading is taken only where the usual one has no solution.

    Among a few speakers one solution is too readily an accident, so otherwise it is only offered.
    """
    return Choice(topic, 0, usual), Choice(topic, 1, other, needs_evidence=True, is_last_resort=True)


class Parser:
    def __init__(self, scene: Scene, deadline: Deadline) -> None:
        self.scene, self._deadline = scene, deadline
        self._choices: dict[str, Choice] = {}
        self._asking = False

    def lower(self, statement: Statement) -> Relation:
        """The statement as a relation, with no part left out. Raises Refused."""
        reader = self.scene.stage.reader
        relation, lowering = reader.interpreter.attempt(Exact(statement), Discourse(), _INCLUSIVE_OR)
        if not self.scene.can_state(relation):
            raise Misfit
        orders = lowering.measures.used & lowering.scales.implied.keys()
        in_use = reader.used_scales.keys() & lowering.scales.implied.keys()
        if len(orders | in_use) > (len(in_use) if self._asking else 1):
            raise Misfit  # A second order is most likely the first one mistaken, and a question can bring in none.
        reader.used_scales.update(orders)
        self._choices |= {topic: choice for topic, choice in lowering.chooser.made.items() if not choice.routine}
        return relation

    def claim(self, words: Sequence[Word], context: Context, goal: str = "Whole") -> Parsed[Relation] | Failure:
        return self.parse(words, context, goal, self.lower)

    def unknown_words(self, words: Sequence[Word], context: Context) -> list[Word]:
        wording = Wording(self.scene, words, context)
        return unknown_words(wording, find_terminals(wording))

    def parse(
        self, words: Sequence[Word], context: Context, goal: str, lower: Callable[[Any], Meaning]
    ) -> Parsed[Meaning] | Failure:
        """The best parse as `goal`, with the meaning that `lower` gives it, or why there is none.

        A failure names a word, unless the sentence is ambiguous or too involved. `lower` may raise Refused.
        """
        self._deadline.check()
        if _is_too_involved(words, len(self.scene.rows)):
            return Failure("It has too many parts to read. Split it into shorter sentences.")
        self._asking = goal != "Whole"
        wording = Wording(self.scene, words, context)
        terminals = find_terminals(wording)
        unknown = unknown_words(wording, terminals)
        try:
            found = None if unknown else self._best(trait_lattice(wording, terminals), goal, 1.0, lower)
            if found is None and not _grades_honesty(words) and speaks_of_the_grid(self.scene.stage, words):
                lattice, unknown = grid_lattice(wording, terminals)
                found = None if unknown else self._best(lattice, goal, 1.5, lower)
                found = None if isinstance(found, Parsed) and found.meaning in (TRUE, FALSE) else found
        except TooAmbiguous:
            return Failure("It can be put together in too many ways. Split it into shorter sentences.")
        unknown.sort(key=lambda word: word.key in FUNCTION_WORDS)
        return found or (stopped_by(unknown[0]) if unknown else _blame(words))

    def _best(
        self, lattice: Lattice, goal: str, budget: float, lower: Callable[[Any], Meaning]
    ) -> Parsed[Meaning] | Failure | None:
        refused_at, commas = NEVER, {edge.start for edge in lattice.edges if edge.symbol in ("comma", "semi")}

        def accept(edge: Edge) -> Parsed[Meaning] | None:
            nonlocal refused_at
            if _lacks_a_verb(edge) or _runs_over(edge, commas) or edge.cost > refused_at + _FAR_FETCHED:
                return None
            self._choices = {}
            try:
                return Parsed(lower(edge.meaning), edge, tuple(self._choices.values()))
            except Refused:
                refused_at = min(refused_at, edge.cost)
                return None

        most = budget + 0.06 * len(lattice.skips)
        found = best_parses(grammar(), lattice, goal, Beam((0.45, most), _TIE), accept, self._deadline)
        if any(rival.meaning != found[0].meaning for rival in found):
            return Failure("It can be read in more than one way. Reword it, or add commas.")
        return found[0] if found else None


def _lacks_a_verb(parse: Edge) -> bool:
    """A grid's clue may be a mere row of values. A row of traits says nothing: "knights, knaves and spies"."""
    edges = parse.walk()
    verbs = [edge.start for edge in edges if not edge.children and edge.symbol in ("Verb", "Predicate")]
    for edge in edges:
        symbols = [child.symbol for child in edge.children]
        is_bare = edge.symbol == "Predicate" and symbols == ["Property"] and min(verbs, default=edge.end) > edge.start
        if is_bare or (symbols == ["Property", "Property"] and isinstance(edge.children[0].meaning, Trait)):
            return True
    return False


def _runs_over(parse: Edge, commas: Set[int]) -> bool:
    """Whether a noun phrase passes over a comma, as if "a knight, one a knave" were one."""
    phrases = (edge for edge in parse.walk() if edge.symbol in ("Sort", "Quantified", "Rows"))
    return any(not commas.isdisjoint(range(a.end, b.start)) for edge in phrases for a, b in pairwise(edge.children))


def _grades_honesty(words: Sequence[Word]) -> bool:
    """ "More honest than Bo" is no order of a grid."""
    return any(word.key in ("more", "less") and is_truth_word(words, at) for at, word in enumerate(words[:-1], 1))


def _is_too_involved(words: Sequence[Word], cast_size: int) -> bool:
    nesting = sum(word.key in _OVER_ALL and not number_of(after) for word, after in pairwise(words))
    if cast_size ** (nesting + 1) > _MOST_ATOMS or sum(word.key in ("who", "whoever") for word in words) > 2:
        return True
    reports = sum(
        modal.key in MODALS and is_a(verb, _REPORTING)
        for modal, verb in pairwise(word for word in words if word.key not in NEGATIVE_ADVERBS)
    )
    connectives = sum(word.key in _JOINING for word in words)
    return reports > _MOST_REPORTS or connectives > _MOST_CONNECTIVES or len(words) > _MOST_WORDS


def _blame(words: Sequence[Word]) -> Failure:
    spoken = [word for word in words if word.wordlike and word.end > word.start]
    pronouns = (word for key in _OFTEN_TO_BLAME for word in spoken if word.key == key)
    plain = (word for word in spoken if word.key not in FUNCTION_WORDS and word.key.isalpha())
    word = next(pronouns, None) or next(plain, None) or next(iter(spoken), None)
    if word is None:
        return Failure("It is empty.")
    return Failure(f'The words around "{word.text}" do not fit together.', word.text)
