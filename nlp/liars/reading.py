"""Put a liars' puzzle together from its statements, its rules and its questions."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from nlp.document import Request
from nlp.layout import passage_of
from nlp.liars import terms
from nlp.liars.asides import is_gloss, is_truth_word
from nlp.liars.asking import echoed, find_question, read_question
from nlp.liars.cast import Member, member_of
from nlp.liars.defaults import find_defaults
from nlp.liars.fillers import without_fillers
from nlp.liars.meanings import Ask
from nlp.liars.narration import Narrator, Told
from nlp.liars.options import part_options, read_options
from nlp.liars.parsing import Failure
from nlp.liars.references import Setting
from nlp.liars.scene import Scene
from nlp.liars.speech import Narration, Script, Turn
from nlp.liars.statements import Claims, has_bare_number, is_gossip, read_turn, topic_of
from nlp.liars.stretches import is_title
from nlp.liars.terms import key_at
from nlp.words import Word
from solver.puzzle import Assumption, Choice, Clue, Mention, Passage, Puzzle, Question, Reading, Unread
from solver.relations import TRUE, And, Compare, Not, Or, Relation, Same, Xor, all_of, implication
from solver.shapes import mentioned

_BARE_NUMBER = (
    Choice("bare number", 0, '"one of us" and the like are read as exactly so many'),
    Choice("bare number", 1, '"one of us" and the like are read as at least so many'),
)
_SENTENCES = (
    Choice("sentences", 0, "each sentence of a speaker is read as a statement of its own"),
    Choice("sentences", 1, "the sentences of a speaker are read as one statement"),
)


@dataclass
class Findings:
    clues: list[Clue] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    lists: list[Passage] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    ignored: list[Passage] = field(default_factory=list)
    assumptions: list[Assumption] = field(default_factory=list)
    doubts: list[Unread] = field(default_factory=list)
    governing: list[Unread] = field(default_factory=list)  # rules that were not understood


def statement_counts(script: Script, apart: bool) -> Counter[Member]:
    counts: Counter[Member] = Counter()
    for turn in script.turns:
        counts[turn.speaker] += len(turn.statements) if apart else 1
    return counts


class Reader:
    def __init__(self, scene: Scene, script: Script, apart: bool, request: Request) -> None:
        """With `apart`, each sentence of a turn is a statement; otherwise the whole turn is one."""
        self._scene, self._script, self._apart, self._request = scene, script, apart, request
        self._narrator = Narrator(scene, request)
        self._counted: set[str] = set()
        self._last_question: list[Word] = []
        self.found = Findings()
        self.spoken = list(self._read_turns())

    def passage(self, words: Sequence[Word]) -> Passage:
        return passage_of(words, self._request.text)

    def _clue(self, words: Sequence[Word], readings: Iterable[Reading], trees: Iterable[str]) -> Clue:
        named = ((word, member_of(word)) for word in words if word.end > word.start)
        mentions = [
            Mention(self._scene.parties[member].row, (word.start, word.end)) for word, member in named if member
        ]
        mentions += [
            Mention(value, (word.start, word.end)) for word in words if (value := self._scene.value_named(word))
        ]
        return Clue(
            self.passage(words), tuple(readings), tuple(sorted(mentions, key=lambda m: m.span)), "\n".join(trees)
        )

    def _read_turns(self) -> Iterable[tuple[Turn, list[Claims] | Failure]]:
        scene = self._scene
        before: Turn | None = None
        for turn in self._script.turns:
            other = before if before and before.speaker is not turn.speaker else None
            last = [word for words in before.statements for word in words] if before else []
            setting = Setting(
                speaker=scene.parties[turn.speaker],
                reported=turn.reported,
                previous=scene.parties[other.speaker] if other else None,
                topic=(scene.parties[turn.hearer],)
                if turn.hearer
                else topic_of(scene, turn.prompt or ([] if other else last)),
                before=before.statements[-1] if before else (),
            )
            claims = read_turn(scene, turn, setting, self._request)
            if isinstance(claims, Failure):
                yield turn, claims
            else:
                loose = (
                    read_turn(scene, turn, replace(setting, loosely=True), self._request)
                    if has_bare_number(turn)
                    else None
                )
                yield (
                    turn,
                    [claims, *([loose] if isinstance(loose, Claims) and loose.relations != claims.relations else [])],
                )
            before = turn

    def _narrate(self, part: Narration, sole_question: bool) -> None:
        scene, found, passage = self._scene, self.found, self.passage(part.words)
        words = [word for word in without_fillers(part.words) if word.start not in scene.roles.defining]
        defines = any(word.start in scene.roles.defining for word in part.words)
        if twist := scene.roles.twisted.get(id(part.stretch)):
            found.governing.append(
                Unread(
                    passage,
                    f'The rule about who lies is limited by "{twist.text}", which was not understood.',
                    twist.text,
                )
            )
            return
        advises = (
            bool(found.questions)
            and any(word.key in ("suppose", "assume", "assuming", "try") for word in words)
            and any(map(member_of, words))
        )
        if is_title(part.stretch) or is_gossip(words) or is_gloss(words) or advises or not words:
            (found.lists if defines else found.ignored).append(passage)
            return
        asked = find_question(words, any(word.key == "?" for word in words))
        told = self._narrator.tell(asked.premise if asked else words, defines)
        if told.failure:
            (found.governing if told.governs else found.unread).append(
                Unread(passage, told.failure.reason, told.failure.word)
            )
            return
        if told.guessed:
            found.doubts.append(Unread(passage, "It was taken to say only that there is exactly one to be found."))
        relation = all_of(each for each in told.relations if not self._is_idle(each))
        supposition = relation if asked and asked.supposes and not sole_question else TRUE
        if relation != TRUE and supposition == TRUE:
            found.clues.append(self._clue(part.words, [Reading(relation)], told.trees))
            self._note_counts(told, relation)
        if asked:
            self._last_question = echoed(asked.question, self._last_question)
        asks = read_question(scene, self._last_question, self._question_setting(), self._request) if asked else ()
        if isinstance(asks, Failure):
            found.unread.append(Unread(passage, f"The question was not understood. {asks.reason}", asks.word))
        elif asks:
            found.questions += [_question(passage, ask, supposition) for ask in asks]
        elif relation == TRUE:
            introduces = (
                defines
                or told.relations
                or (not asked and any(member.first is part.stretch for member in scene.cast.members))
            )
            (found.lists if introduces else found.ignored).append(passage)

    def _offer(self, options: Sequence[Narration], question: Narration) -> None:
        found, stem = self.found, self.passage(question.words)
        asked = found.questions.pop() if found.questions and found.questions[-1].passage == stem else None
        found.ignored = [passage for passage in found.ignored if passage != stem]
        found.unread = [unread for unread in found.unread if unread.passage != stem]
        passage = self.passage([*question.words, *options[-1].words])
        plain = asked or terms.NEGATIONS.union(("false", "could", "can", "except", "possible")).isdisjoint(
            w.key for w in question.words
        )
        if plain and (candidates := read_options(self._scene, options, asked, self._request)):
            found.questions.append(Question(passage, candidates))
        else:
            found.unread.append(Unread(passage, "The question or one of its options was not understood."))

    def _question_setting(self) -> Setting:
        speakers = {turn.speaker: None for turn in self._script.turns}
        return Setting(topic=tuple(self._scene.parties[member] for member in speakers))

    def _note_counts(self, told: Told, relation: Relation) -> None:
        open_ended = any(word.key in ("least", "more") for word in told.read)
        for part in relation.relations if isinstance(relation, And) else [relation]:
            traits = {value for value in mentioned(part) if value.category != self._scene.anchor}
            if len(traits) == 1 and (isinstance(part, Compare | Xor) or (open_ended and isinstance(part, Or))):
                self._counted.add(traits.pop().name)

    def _is_idle(self, relation: Relation) -> bool:
        """Whether it only says what the grid does: "each is a knight or a knave"."""
        if isinstance(relation, And):
            return all(map(self._is_idle, relation.relations))
        if not isinstance(relation, Or):
            return relation == TRUE
        sames = [part for part in relation.relations if isinstance(part, Same)]
        if any(Not(part) in relation.relations for part in sames):
            return True
        alike = len({(same.first, same.second.category) for same in sames}) == 1
        return alike and len(sames) == len(self._scene.values(sames[0].second.category))

    def _speak(self, verdicts: bool) -> None:
        scene, found = self._scene, self.found
        made: Counter[Member] = Counter()
        for turn, outcome in self.spoken:
            first = made[turn.speaker]
            made[turn.speaker] += len(turn.statements) if self._apart else 1
            if found.governing and not isinstance(outcome, Failure):
                outcome = Failure("What it means depends on a rule of the puzzle that was not understood.")
            if isinstance(outcome, Failure):
                found.unread.append(Unread(self.passage(turn.words), outcome.reason, outcome.word))
                continue
            readings = []
            for claims, choice in zip(outcome, _BARE_NUMBER, strict=False):
                choices = (choice,) if outcome[1:] else ()
                whole = [all_of(claims.relations)]
                if claims.hearsay:
                    truthful = scene.parties[turn.speaker].sayings[first].truthful or TRUE
                    readings.append(Reading(implication(truthful, whole[0]), choices))
                elif self._apart and claims.relations[1:] and not verdicts:
                    for parts, way in zip((claims.relations, whole), _SENTENCES, strict=True):
                        readings.append(Reading(scene.utterance(turn.speaker, first, parts, verdicts), (*choices, way)))
                else:
                    parts = claims.relations if self._apart else whole
                    readings.append(Reading(scene.utterance(turn.speaker, first, parts, verdicts), choices))
            found.clues.append(self._clue(turn.words, readings, outcome[0].trees))

    def _take_for_granted(self) -> None:
        scene, found, narration = self._scene, self.found, self._script.narration
        said = [words for turn in self._script.turns for words in turn.statements]
        for default in find_defaults(scene, [part.words for part in narration], said, self._counted):
            words = next((part.words for part in narration if default.word in part.words), None)
            found.clues.append(self._clue(words or [default.word], [Reading(default.relation)], ["one of a kind"]))
            found.assumptions.append(Assumption(default.message))
        if scene.roles.customary:
            customs = " and ".join(f"a {name} {honesty.value}" for name, honesty in scene.roles.honesty.items())
            found.assumptions.append(Assumption(f"As is the custom, {customs}; the text does not say so."))
        ruled = any(is_truth_word(part.words, at) for part in narration for at in range(len(part.words)))
        if scene.secret and not scene.has_roles and not ruled:
            found.doubts.append(
                Unread(self.passage(self._script.turns[0].words), "No rule says which statements are true.")
            )

    def puzzle(self) -> Puzzle:
        scene, found = self._scene, self.found
        narration, options = part_options(self._script.narration)
        self._script.narration = narration
        questions = sum(key_at(part.words, len(part.words) - 1) == "?" for part in narration)
        for part in narration:
            self._request.deadline.check()
            self._narrate(part, questions < 2)
        if options:
            self._offer(
                options,
                next(
                    part
                    for part in reversed(narration)
                    if part.words[0].start < options[0].words[0].start
                    and (part.stretch.asks or part.words[0].key in ("which", "who"))
                ),
            )
        found.lists += map(self.passage, self._script.prompts)
        relations = [clue.readings[0].relation for clue in found.clues]
        relations += [candidate.relation for question in found.questions for candidate in question.candidates]
        relations += [each for _, read in self.spoken if isinstance(read, list) for each in read[0].relations]
        verdicts = scene.verdicts_in_use({value.category for relation in relations for value in mentioned(relation)})
        if found.governing:
            found.unread += [
                Unread(clue.passage, "What it means depends on a rule of the puzzle that was not understood.")
                for clue in found.clues
            ]
            found.clues.clear()
        else:
            self._take_for_granted()
        self._speak(verdicts)
        grid, bounds = scene.grid(verdicts)
        if bounds != TRUE and (first := scene.cast.members[0].first):
            found.clues.append(Clue(self.passage(first.words), (Reading(bounds),), tree="who has which trait"))
        self._request.limits.check("clues", len(found.clues) + len(found.unread))
        return Puzzle(
            kind="liars",
            grid=grid,
            clues=tuple(sorted(found.clues, key=lambda clue: clue.passage.span)),
            questions=tuple(found.questions),
            lists=tuple(found.lists),
            unread=(*found.governing, *sorted(found.unread, key=lambda unread: unread.passage.span)),
            ignored=tuple(found.ignored),
            assumptions=tuple(found.assumptions),
            doubts=tuple(found.doubts),
        )


def _question(passage: Passage, ask: Ask, supposition: Relation) -> Question:
    passage = replace(passage, text=f"{passage.text} ({ask.about})") if ask.about else passage
    return Question(passage, ask.candidates, several=ask.several, supposition=supposition)
