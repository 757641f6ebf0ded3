"""Put a liars' puzzle together from its statements, its rules and its questions."""

from collections import Counter
from collections.abc import Mapping, Sequence

from cluework.nlp.english.saying import SAYINGS
from cluework.nlp.speech.asides import is_aside, without_role_list
from cluework.nlp.speech.asking import find_question
from cluework.nlp.speech.cast.model import NAMED, Member
from cluework.nlp.speech.defaults import counted_values, find_defaults, is_idle
from cluework.nlp.speech.dialogue.quotations import is_title
from cluework.nlp.speech.dialogue.script import Narration
from cluework.nlp.speech.examiner import Examiner
from cluework.nlp.speech.fillers import without_fillers, without_glosses
from cluework.nlp.speech.findings import Findings
from cluework.nlp.speech.narration import Narrator, Progress
from cluework.nlp.speech.onlookers import Onlookers, verdicts_in
from cluework.nlp.speech.options import allows_several, part_options
from cluework.nlp.speech.parsing import Failure, Parser, usual_and_other
from cluework.nlp.speech.play import Play
from cluework.nlp.speech.scene import Scene
from cluework.nlp.speech.statements import Claims, read_turns, readings_of
from cluework.nlp.speech.terminals.wording import Context
from cluework.nlp.speech.truth import truth_words
from cluework.nlp.text.document import Request
from cluework.nlp.text.words import has_key
from cluework.solver.puzzle import Assumption, Puzzle, Reading
from cluework.solver.relations import TRUE, Relation, all_of
from cluework.solver.shapes import mentioned, rewritten

_PLAIN, _UNUSUAL = 0.5, "Its wording is unusual, and it may be misread."
_SOME_FALSE, _ALL_FALSE = usual_and_other(
    "lies",
    "whoever lies is taken to make at least one false statement",
    "whoever lies is taken to make only false statements",
)


class Reader:
    def __init__(self, scene: Scene, play: Play, request: Request) -> None:
        """Reads the statements at once, since they show whether the text is of this kind."""
        self._scene, self._script, self._miscount, self._request = scene, play.script, play.miscount, request
        self._parser = Parser(scene, request.deadline)
        self._narrator = Narrator(self._parser, play.script.each_makes)
        self._found = Findings(scene, request.text)
        self._counted: set[str] = set()  # the values of which the narrator says how many have them
        self._examiner = Examiner(self._parser, self._found, allows_several(play.script.narration))
        self._introductions = {member.first for member in scene.cast.members}
        self._lists = {sentence.words[0].start for sentence in scene.stage.setting.lists}
        self._spoken = list(read_turns(self._parser, play.script))
        self.understood = sum(isinstance(read, list) and self._is_of_traits(read[0]) for _, read in self._spoken)

    @property
    def falls_short(self) -> bool:
        """Once the puzzle is put together: whether a rule was not read, or more statements than a few asides."""
        counts = [(len(turn.statements), read) for turn, read in self._spoken]
        failures = sum(count if isinstance(read, Failure) else len(read[0].failures) for count, read in counts)
        are_asides = self._scene.secret is not None and 3 * failures < sum(count for count, _ in counts)
        return bool(self._found.governing) or (failures > 0 and not are_asides)

    def _is_of_traits(self, claims: Claims) -> bool:
        if self._scene.secret and all(speaker.noun in SAYINGS for speaker in self._scene.speakers):
            return False  # A mere list of facts is no speech.
        return not all(self._scene.stage.has(value) for each in claims.relations if each for value in mentioned(each))

    def puzzle(self) -> Puzzle:
        found, scene = self._found, self._scene
        narration, stem, options = part_options(self._script.narration)
        if self._miscount:
            stretch, noun = self._miscount
            names = ", ".join(member.label for member in scene.cast.members)
            found.refuse(stretch.words, Failure(f"The number of {noun.text} does not fit: {names}.", noun.text), True)
            narration = [part for part in narration if part.stretch is not stretch]
        sole_question = sum(part.stretch.asks for part in narration) < 2
        for part in narration:
            self._request.deadline.check()
            self._narrate(part, sole_question, options if part is stem else ())
        found.lists += map(found.passage, self._script.prompts)
        found.assumptions += scene.stage.setting.assumptions
        found.doubts += scene.stage.setting.doubts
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
        words = roles.without_definitions(without_fillers(without_glosses(part.words)))
        supposes_a_case = has_key(words, ("suppose", "assume", "assuming")) and has_key(words, (NAMED,))
        hint = self._examiner.last_question and supposes_a_case
        if is_title(part.stretch) or is_aside(words) or (hint and not part.stretch.asks):
            words = []
        asked = find_question(words)
        is_list = not truth_words(words) and part.stretch.words[0].start in self._lists
        premise = without_role_list(self._scene, asked.premise if asked else words)
        told = self._narrator.tell([] if is_list else premise, defines, self._progress(part))
        if told.failure:
            found.refuse(part.words, told.failure, told.governs)
            found.ignored += (found.passage(option.words) for option in options)
            return
        if told.doubt:
            found.doubt(part.words, told.doubt)
        fact = all_of(relation for relation in told.relations if not is_idle(self._scene, relation))
        supposes = asked is not None and asked.supposes and not sole_question
        if fact != TRUE and not supposes:
            is_plain = all(tree.cost < _PLAIN for tree in told.trees) and (told.is_whole or truth_words(premise))
            found.add_clue(part.words, self._readings(fact), told.trees, None if is_plain else _UNUSUAL)
            self._counted |= counted_values(self._scene, fact, told.open_ended)
        context = Context(topic=tuple(self._scene.speakers), sorts=self._narrator.last_sorts)
        answered = (asked or options) and self._examiner.ask(part, asked, fact if supposes else TRUE, options, context)
        if not answered and (fact == TRUE or supposes):
            introduces = defines or is_list or told.relations or (not asked and part.stretch in self._introductions)
            (found.lists if introduces else found.ignored).append(found.passage(part.words))

    def _progress(self, part: Narration) -> Progress:
        start = part.stretch.words[0].start
        if part.stretch in self._introductions and all(start < x.words[0].start for x in self._script.turns[:1]):
            return Progress.OPENING
        beginnings = {
            Progress.CAST: [one.words[0].start for one in self._introductions if one],
            Progress.RULES: self._scene.roles.defining,
            Progress.SPEECH: [turn.words[0].start for turn in self._script.turns[:1]],
        }
        return max((one for one, at in beginnings.items() if at and min(at) <= start), default=Progress.OPENING)

    def _readings(self, fact: Relation) -> list[Reading]:
        """Whoever "lies" in several statements has one false at least, or else all."""
        scene = self._scene
        always: dict[object, Relation] = {lies: scene.dishonest.by_row[row] for row, lies in scene.lying.by_row.items()}
        strong = fact if scene.has_roles else rewritten(fact, lambda node: always.get(node, node))
        return [Reading(fact)] if strong == fact else [Reading(fact, (_SOME_FALSE,)), Reading(strong, (_ALL_FALSE,))]

    def _take_for_granted(self, narration: Sequence[Narration]) -> None:
        scene, found = self._scene, self._found
        told = [part.words for part in narration]
        said = [words for turn in self._script.turns for words in turn.statements]
        for default in () if found.governing else find_defaults(scene, told, said, self._counted):
            words = next((words for words in told if default.word in words), [default.word])
            found.add_clue(
                words, [Reading(default.relation)], ["one of a kind"], f"{default.message} That may be wrong."
            )
            found.assumptions.append(Assumption(default.message))
            if default.is_guessed:
                found.doubt(words, "The text does not say whether more than one took part.")
        if scene.roles.customary:
            customs = " and ".join(f"a {name} {honesty.value}" for name, honesty in scene.roles.honesty.items())
            found.assumptions.append(Assumption(f"As is the custom, {customs}; the text does not say so."))
        may_hold_a_rule = told if scene.secret else [*told, *said]
        if not scene.has_roles and not any(map(truth_words, may_hold_a_rule)):
            found.doubt(self._script.turns[0].words, "No rule says which statements are true.")

    def _relations(self) -> list[Relation]:
        relations = [clue.readings[0].relation for clue in self._found.clues]
        for question in self._found.questions:
            relations += [question.supposition, *(candidate.relation for candidate in question.candidates)]
        relations += [each for _, read in self._spoken if isinstance(read, list) for each in read[0].relations if each]
        return relations

    def _doubt_the_unruled(self, offstage: Mapping[Relation, Relation]) -> None:
        """After "Clue 4 is false" the others may well be meant to be true."""
        stated = (*(clue.readings[0].relation for clue in self._found.clues), *offstage.values())
        unruled = offstage.keys() - {verdict for relation in stated if offstage for verdict in verdicts_in(relation)}
        for turn in self._script.turns if unruled else ():
            if not self._scene.has_row(turn.speaker) and self._scene.verdict(turn.speaker, 0) in unruled:
                self._found.doubt(turn.words, "No rule says whether it is true.")

    def _speak(self, verdicts: bool) -> None:
        scene, found, apart = self._scene, self._found, self._script.apart
        made: Counter[Member] = Counter()
        offstage: dict[Relation, Relation] = {}
        for turn, ways in self._spoken:
            self._request.deadline.check()
            first = made[turn.speaker]
            made[turn.speaker] += len(turn.statements) if apart else 1
            for words, failure in [(turn.words, ways)] if isinstance(ways, Failure) else ways[0].failures:
                found.refuse(words, failure)
            if isinstance(ways, Failure):
                continue
            if scene.has_row(turn.speaker):
                found.add_clue(turn.words, readings_of(scene, turn, ways, first, apart, verdicts), ways[0].trees)
            elif ways[0].hearsay:
                found.refuse(turn.words, Failure("It reports the words of somebody else."))
            else:
                claims = ways[0].relations if apart else [all_of(filter(None, ways[0].relations))]
                offstage |= {scene.verdict(turn.speaker, at): one for at, one in enumerate(claims, first) if one}
                found.lists.append(found.passage(turn.words))
        onlookers = Onlookers(offstage)
        self._doubt_the_unruled(offstage)
        for turn in self._script.turns if onlookers.circular else ():
            if any(scene.verdict(turn.speaker, at) in onlookers.circular for at in range(made[turn.speaker])):
                found.refuse(turn.words, Failure("Whether it is true hangs on itself.", narrows=True))
        if not all(map(scene.has_row, scene.speakers)):
            found.spell_out(onlookers)
