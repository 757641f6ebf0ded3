"""Read the parts of one question with the grammar of clues."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import Sense
from cluework.nlp.grammar.choices import Refused, Unresolved
from cluework.nlp.grammar.clues import ClueReader
from cluework.nlp.grammar.constructions.order import NEAREST
from cluework.nlp.grammar.discourse import Discourse
from cluework.nlp.grammar.lattice import build_lattice
from cluework.nlp.grammar.meanings import Cues, Statement
from cluework.nlp.grammar.questions.accounting import PuzzleWords
from cluework.nlp.grammar.questions.phrase import Phrase
from cluework.nlp.grammar.readings import Attempt, Understood
from cluework.nlp.grammar.scale_choice import POSITION, Fit
from cluework.nlp.parsing.chart import Edge
from cluework.nlp.setting.model import cues_of
from cluework.nlp.text.tokens import Word
from cluework.solver.grid import Value
from cluework.solver.puzzle import Passage, Reading
from cluework.solver.relations import FALSE, Relation

_PASSING_OVER = vocabulary("Idle Remark Parenthesis Adjunct")


@dataclass(frozen=True)
class QuestionReader:
    """Each method that reads raises Refused."""

    clues: ClueReader
    passage: Passage
    supposed: frozenset[Value] = frozenset()  # the values that its supposition names

    @cached_property
    def words(self) -> PuzzleWords:
        return PuzzleWords(self.clues)

    def relation(self, statement: Phrase) -> Relation:
        """What a statement that stands by itself says, such as an option."""
        if not statement:
            raise Refused("A part of it is missing.")
        rivals, draft = self.clues.understand(statement.sentence, statement.found, Discourse())
        self.words.check_parsed(statement, draft)
        if any(edge.symbol in _PASSING_OVER for edge in rivals[0].edge.walk()):
            raise Refused("A part of it names no value.")
        if rivals[0].weakened:
            raise Refused(rivals[0].weakened)
        self.clues.used_scales.update(rivals[0].scales)
        return rivals[0].readings[0].relation

    def parse(self, phrase: Phrase, goal: str, asked: range = range(0)) -> Statement:
        """The cheapest parse. The words that are `asked` stand for the answer."""
        interpreter = self.clues.interpreter
        *trials, last = (listing.values[end] for end in (0, -1) for listing in self.clues.setting.listings)

        def accept(edge: Edge) -> Understood:
            trial = next((one for one in trials if self._attempt(edge.meaning, one, {})), last)
            relation, lowering = interpreter.attempt(edge.meaning, Discourse(), {}, trial)
            return Understood(edge, [Reading(relation)], lowering.discourse)

        lattice, draft = build_lattice(phrase.sentence, phrase.found, self.clues.cast, asked)
        statement: Statement = interpreter.parses(lattice, goal, accept, draft)[0].edge.meaning
        self.words.check_parsed(phrase, draft)
        return statement

    def _attempt(self, statement: Statement, answer: Value | None, decided: Mapping[str, int]) -> Attempt | None:
        """None where the statement makes no sense of this answer: Ada is not her own neighbour."""
        try:
            attempt = self.clues.interpreter.attempt(statement, Discourse(), decided, answer)
        except Unresolved:
            if answer is None:
                raise
            return None
        # To say less, or to allow either order, is safe in a clue, and gives a question other answers.
        if attempt.lowering.measures.is_hedged:
            raise Refused("It is not clear which order is meant.")
        if attempt.lowering.weakened and answer is None:
            raise Refused(attempt.lowering.weakened)
        return attempt

    def lowered(self, statement: Statement, answer: Value | None = None, nearest: bool = False) -> Relation:
        """The relation that holds if this is the answer. With `nearest`, "left of" is "immediately left of"."""
        if (attempt := self._attempt(statement, answer, NEAREST if nearest else {})) is None:
            return FALSE
        self.clues.used_scales.update([*attempt.lowering.measures.used, *([answer.category] if answer else [])])
        return attempt.relation

    def tried(self, statement: Statement, answer: Value) -> Relation:
        """The relation that holds if this is the answer. Unlike `lowered`, it brings no order into the grid."""
        attempt = self._attempt(statement, answer, {})
        return attempt.relation if attempt else FALSE

    def place(self, phrase: Phrase) -> Value | None:
        """The one value that "the third day" or "second highest" stands for, if it does."""
        try:
            statement = self.parse(phrase, "Answer")
        except Refused:
            return None
        lowering = self.clues.interpreter.attempt(statement, Discourse(), {}).lowering
        spoken = [one.value for one in lowering.discourse.current]
        self.clues.used_scales.update(lowering.measures.used)
        return spoken[0] if len(spoken) == 1 else None

    def fit(self, sense: Sense, words: Sequence[Word], hint: str | None = None) -> Fit:
        """The one scale that a word of order speaks of, among these words."""
        cues = cues_of(words)
        fits = self.clues.scales.fits(sense, Cues(cues, cues), hint=hint)
        if not fits or (len(fits) > 1 and fits[1].score > fits[0].score - 0.5):
            raise Refused("It is not clear which order is meant.", None if sense is POSITION else sense.word)
        shape = self.clues.setting.shape
        if shape and not shape.is_plain and fits[0].scale is self.clues.scales.line:
            raise Refused("The places are not in one plain line.")
        self.clues.used_scales.update([fits[0].scale.category])
        return fits[0]

    def from_the_end(self, sense: Sense, words: Sequence[Word], hint: str | None = None) -> Sequence[Value]:
        """A scale's values from the end that the sense points to: for "late", the latest first."""
        fit = self.fit(sense, words, hint)
        return self.clues.scales.values(fit.scale)[:: -fit.sign]
