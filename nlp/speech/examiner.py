"""Add the narrator's questions to the findings: those of traits, those of the grid, and those with options."""

from collections.abc import Sequence
from dataclasses import replace

from cluework.nlp.grammar.questions.finding import questions_in
from cluework.nlp.speech.asking import Asked, parted
from cluework.nlp.speech.dialogue.quotations import stand_in
from cluework.nlp.speech.dialogue.script import Narration
from cluework.nlp.speech.findings import Findings
from cluework.nlp.speech.options import asks_what_holds, points_at_options, read_options
from cluework.nlp.speech.parsing import Failure, Parser
from cluework.nlp.speech.questions import Asks, read_question
from cluework.nlp.speech.relevance import topical_words
from cluework.nlp.speech.terminals.wording import Context
from cluework.nlp.text.tokens import Word
from cluework.nlp.text.words import has_key
from cluework.solver.puzzle import Unread
from cluework.solver.questions import Question
from cluework.solver.relations import Relation, all_of


class Examiner:
    def __init__(self, parser: Parser, found: Findings, allows_several: bool) -> None:
        self._parser, self._scene, self._found, self._allows_several = parser, parser.scene, found, allows_several
        self.last_question: list[Word] = []

    def ask(
        self, part: Narration, asked: Asked | None, given: Relation, options: Sequence[Narration], context: Context
    ) -> bool:
        """Whether the sentence has a short answer, or was meant to. What is `given` holds for it alone."""
        scene = self._scene
        self.last_question = question = asked.question if asked else []
        if asked and not options and scene.stage.has_grid:
            each = [replace(asked, question=list(words)) for words in parted(question)]
            if len({bool(topical_words(scene, one.question)) for one in each}) > 1:
                return sum(self.ask(part, one, given, (), context) for one in each) > 0
            if not topical_words(scene, question):
                return self._ask_of_the_grid(part, given)
        asks = read_question(self._parser, question, context) if asked else ()
        if options:
            self._offer(part, () if isinstance(asks, Failure) else asks, given, options)
        elif isinstance(asks, Failure):
            reason = f"The question was not understood. {asks.reason}"
            self._found.refuse(part.words, replace(asks, reason=reason))
        else:
            self._ask_of_traits(part, asks, given)
        return bool(options or asks)

    def _ask_of_traits(self, part: Narration, asks: Asks, given: Relation) -> None:
        scene, found, passage = self._scene, self._found, self._found.passage(part.words)
        wants_one = asks and has_key(self.last_question[:1], ("which",)) and has_key(self.last_question, ("is",))
        if wants_one and not found.clues and not scene.has_roles and not scene.secret:
            found.doubt(part.words, "It takes for granted that just one fits, which no clue says.")
        for ask in asks:
            own = replace(passage, text=f"{passage.text} ({ask.about})") if ask.about else passage
            found.questions.append(Question(own, ask.candidates, several=ask.several, supposition=given))

    def _ask_of_the_grid(self, part: Narration, given: Relation) -> bool:
        stage, found = self._scene.stage, self._found
        sentence = stage.sentence([*self.last_question, stand_in("?", self.last_question[-1])])
        read = list(questions_in(stage.reader, sentence, (), None, found.text))
        for one in read:
            one = replace(one, passage=found.passage(part.words)) if len(read) == 1 else one
            if isinstance(one, Question):
                found.questions.append(replace(one, supposition=all_of((one.supposition, given))))
            elif isinstance(one, Unread):
                found.unread.append(one)
        return bool(read)

    def _offer(self, part: Narration, asks: Asks, given: Relation, options: Sequence[Narration]) -> None:
        found, question, words = self._found, self.last_question, [*part.words, *options[-1].words]
        plain = asks[-1] if asks else None
        may_claim = asks_what_holds(question) or (plain is not None and not points_at_options(question))
        if candidates := read_options(self._parser, options, plain, may_claim):
            several = not plain and (has_key(question, ("are",)) or self._allows_several)
            found.questions.append(Question(found.passage(words), candidates, several=several, supposition=given))
        else:
            found.refuse(words, Failure("The question or one of its options was not understood.", narrows=True))
