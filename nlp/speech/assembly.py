"""Put a liars' puzzle together from its statements, its rules and its questions."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from cluework.nlp.english.closed_class import NEGATORS
from cluework.nlp.speech.background import is_gloss, is_gossip
from cluework.nlp.speech.cast.model import NAMED, Member
from cluework.nlp.speech.defaults import counted_values, find_defaults, is_idle
from cluework.nlp.speech.dialogue.quotations import Stretch, is_title
from cluework.nlp.speech.dialogue.script import Narration, Script
from cluework.nlp.speech.fillers import without_fillers
from cluework.nlp.speech.findings import Findings
from cluework.nlp.speech.narration import Narrator
from cluework.nlp.speech.options import part_options, read_options
from cluework.nlp.speech.parsing import Failure, Parser
from cluework.nlp.speech.questions import Asked, echoed, find_question, read_question
from cluework.nlp.speech.relevance import truth_words
from cluework.nlp.speech.scene import Scene
from cluework.nlp.speech.statements import Claims, read_turns, readings_of
from cluework.nlp.speech.terminals.wording import Context
from cluework.nlp.speech.terms import has_key
from cluework.nlp.text.document import Request
from cluework.nlp.text.tokens import Word
from cluework.solver.puzzle import Assumption, Puzzle, Question, Reading
from cluework.solver.relations import TRUE, Relation, all_of
from cluework.solver.shapes import mentioned

_NOT_WHAT_MUST_HOLD = NEGATORS | {"false", "could", "can", "except", "possible"}


class Reader:
    def __init__(self, scene: Scene, script: Script, request: Request) -> None:
        """Reads the statements at once, since they show whether the text is of this kind."""
        self._scene, self._script, self._request = scene, script, request
        self._parser = Parser(scene, request.deadline)
        self._narrator = Narrator(self._parser)
        self._found = Findings(scene, request.text)
        self._counted: set[str] = set()  # the values of which the narrator says how many have them
        self._last_question: list[Word] = []
        self._introductions = {member.first for member in scene.cast.members}
        self._spoken = list(read_turns(self._parser, script.turns))
        self.understood = sum(isinstance(read, list) and self._is_of_traits(read[0]) for _, read in self._spoken)

    def _is_of_traits(self, claims: Claims) -> bool:
        return not all(self._scene.stage.has(value) for each in claims.relations for value in mentioned(each))

    def puzzle(self, miscount: tuple[Stretch, Word] | None, solution: Iterable[Stretch]) -> Puzzle:
        """`miscount` is a number in the story that the cast does not fit; `solution` is what follows the puzzle."""
        found, scene = self._found, self._scene
        narration, stem, options = part_options(self._script.narration)
        if miscount:
            stretch, noun = miscount
            names = ", ".join(member.label for member in scene.cast.members)
            found.refuse(stretch.words, Failure(f"The number of {noun.text} does not fit: {names}.", noun.text), True)
            narration = [part for part in narration if part.stretch is not stretch]
        sole_question = sum(part.stretch.asks for part in narration) < 2
        for part in narration:
            self._request.deadline.check()
            self._narrate(part, sole_question, options if part is stem else ())
        found.lists += map(found.passage, self._script.prompts)
        found.ignored += (found.passage(stretch.words) for stretch in solution)
        self._take_for_granted(narration)
        verdicts = scene.verdicts_in_use({value.category for each in self._relations() for value in mentioned(each)})
        self._speak(verdicts)
        puzzle = found.puzzle(*scene.grid(self._relations(), verdicts))
        self._request.limits.check("clues", len(puzzle.clues) + len(puzzle.unread))
        return puzzle

    def _narrate(self, part: Narration, sole_question: bool, options: Sequence[Narration]) -> None:
        found, roles = self._found, self._scene.roles
        if twist := roles.twisted.get(part.stretch):
            reason = f'The rule about who lies is limited by "{twist.text}", which was not understood.'
            found.refuse(part.words, Failure(reason, twist.text), governs=True)
            return
        defines = any(word.start in roles.defining for word in part.words)
        words = [word for word in without_fillers(part.words) if word.start not in roles.defining]
        hint = self._last_question and has_key(words, ("suppose", "assume", "assuming")) and has_key(words, (NAMED,))
        if is_title(part.stretch) or is_gossip(words) or is_gloss(words) or (hint and not part.stretch.asks):
            words = []
        asked = find_question(words)
        told = self._narrator.tell(asked.premise if asked else words, defines)
        if told.failure:
            found.refuse(part.words, told.failure, told.governs)
            found.ignored += (found.passage(option.words) for option in options)
            return
        if told.guessed:
            found.doubt(part.words, "It was taken to say only that there is exactly one to be found.")
        fact = all_of(relation for relation in told.relations if not is_idle(self._scene, relation))
        supposes = asked is not None and asked.supposes and not sole_question
        if fact != TRUE and not supposes:
            found.add_clue(part.words, [Reading(fact)], told.trees)
            self._counted |= counted_values(self._scene, fact, told.open_ended)
        answered = (asked or options) and self._ask(part, asked, fact if supposes else TRUE, options)
        if not answered and (fact == TRUE or supposes):
            introduces = defines or told.relations or (not asked and part.stretch in self._introductions)
            (found.lists if introduces else found.ignored).append(found.passage(part.words))

    def _ask(self, part: Narration, asked: Asked | None, supposition: Relation, options: Sequence[Narration]) -> bool:
        """Whether the sentence has a short answer, or was meant to."""
        found, scene = self._found, self._scene
        self._last_question = echoed(asked.question, self._last_question) if asked else []
        context = Context(topic=tuple(scene.speakers))
        asks = read_question(self._parser, self._last_question, context) if asked else ()
        if options:
            words = [*part.words, *options[-1].words]
            plain = None if isinstance(asks, Failure) or not asks else asks[-1]
            candidates = read_options(self._parser, options, plain)
            if candidates and (plain or not has_key(self._last_question, _NOT_WHAT_MUST_HOLD)):
                found.questions.append(Question(found.passage(words), candidates, supposition=supposition))
            else:
                found.refuse(words, Failure("The question or one of its options was not understood."))
        elif isinstance(asks, Failure):
            found.refuse(part.words, replace(asks, reason=f"The question was not understood. {asks.reason}"))
        else:
            passage = found.passage(part.words)
            for ask in asks:
                own = replace(passage, text=f"{passage.text} ({ask.about})") if ask.about else passage
                found.questions.append(Question(own, ask.candidates, several=ask.several, supposition=supposition))
        return bool(options or asks)

    def _take_for_granted(self, narration: Sequence[Narration]) -> None:
        scene, found = self._scene, self._found
        told = [part.words for part in narration]
        said = [words for turn in self._script.turns for words in turn.statements]
        for default in () if found.governing else find_defaults(scene, told, said, self._counted):
            words = next((words for words in told if default.word in words), [default.word])
            found.add_clue(words, [Reading(default.relation)], ["one of a kind"])
            found.assumptions.append(Assumption(default.message))
        if scene.roles.customary:
            customs = " and ".join(f"a {name} {honesty.value}" for name, honesty in scene.roles.honesty.items())
            found.assumptions.append(Assumption(f"As is the custom, {customs}; the text does not say so."))
        if scene.secret and not scene.has_roles and not any(map(truth_words, told)):
            found.doubt(self._script.turns[0].words, "No rule says which statements are true.")

    def _relations(self) -> list[Relation]:
        relations = [clue.readings[0].relation for clue in self._found.clues]
        for question in self._found.questions:
            relations += [question.supposition, *(candidate.relation for candidate in question.candidates)]
        relations += [each for _, read in self._spoken if isinstance(read, list) for each in read[0].relations]
        return relations

    def _speak(self, verdicts: bool) -> None:
        made: Counter[Member] = Counter()
        for turn, claims in self._spoken:
            self._request.deadline.check()
            if isinstance(claims, Failure):
                self._found.refuse(turn.words, claims)
            else:
                readings = readings_of(self._scene, turn, claims, made[turn.speaker], self._script.apart, verdicts)
                self._found.add_clue(turn.words, readings, claims[0].trees)
            made[turn.speaker] += len(turn.statements) if self._script.apart else 1
