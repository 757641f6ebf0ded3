"""Account for each passage of a liars' puzzle."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from cluework.nlp.speech.cast.model import member_of
from cluework.nlp.speech.onlookers import Onlookers, verdicts_in
from cluework.nlp.speech.parsing import Failure
from cluework.nlp.speech.scene import Scene
from cluework.nlp.speech.stage import OFFSTAGE
from cluework.nlp.text.sentences import passage_of
from cluework.nlp.text.tokens import Word
from cluework.solver.grid import Grid
from cluework.solver.puzzle import Assumption, Clue, Mention, Passage, Puzzle, Reading, Unread
from cluework.solver.questions import Question
from cluework.solver.relations import TRUE, Relation

_OF_THE_UNREAD = "It hangs on statements that were not understood."
WITHHELD = "What it means depends on a rule of the puzzle that was not understood."


class Findings:
    def __init__(self, scene: Scene, text: str) -> None:
        self._scene, self.text = scene, text
        self.clues: list[Clue] = []
        self.questions: list[Question] = []
        self.lists: list[Passage] = []
        self.ignored: list[Passage] = []
        self.assumptions: list[Assumption] = []
        self.governing: list[Unread] = []  # rules that were not understood
        self.unread: list[Unread] = []
        self.doubts: list[Unread] = []

    def passage(self, words: Sequence[Word]) -> Passage:
        return passage_of(words, self.text)

    def add_clue(
        self, words: Sequence[Word], readings: Iterable[Reading], trees: Iterable[object], doubt: str | None = None
    ) -> None:
        mentions = []
        for word in words:
            member = member_of(word)
            value = self._scene.rows[member] if member else self._scene.value_named(word)
            if value and value.category != OFFSTAGE and word.end > word.start:
                mentions.append(Mention(value, (word.start, word.end)))
        self.clues.append(
            Clue(self.passage(words), tuple(readings), tuple(mentions), "\n".join(map(str, trees)), doubt)
        )

    def refuse(self, words: Sequence[Word], failure: Failure, governs: bool = False) -> None:
        unread = Unread(self.passage(words), failure.reason, failure.word, failure.narrows and not governs)
        (self.governing if governs else self.unread).append(unread)

    def spell_out(self, onlookers: Onlookers) -> None:
        """Puts what the onlookers claim in place of their statements, in every clue and question."""
        clues, questions, self.clues, self.questions = self.clues, self.questions, [], []
        for clue in clues:
            relations = [onlookers.weakest(reading.relation) for reading in clue.readings]
            readings = tuple(
                replace(old, relation=new) for old, new in zip(clue.readings, relations, strict=True) if new
            )
            if len(readings) == len(relations):
                self.clues.append(replace(clue, readings=readings))
            else:
                self.unread.append(Unread(clue.passage, _OF_THE_UNREAD, narrows=True))
        for question in questions:
            supposition = onlookers.spelt_out(question.supposition)
            candidates = tuple(replace(one, relation=onlookers.spelt_out(one.relation)) for one in question.candidates)
            if any(map(verdicts_in, (supposition, *(one.relation for one in candidates)))):
                self.unread.append(Unread(question.passage, _OF_THE_UNREAD, narrows=True))
            else:
                self.questions.append(replace(question, candidates=candidates, supposition=supposition))

    def doubt(self, words: Sequence[Word], reason: str) -> None:
        self.doubts.append(Unread(self.passage(words), reason))

    def puzzle(self, grid: Grid, bounds: Relation) -> Puzzle:
        """The findings as a puzzle. If a rule was not understood, no clue is in force, since it may change any."""
        clues, unread = list(self.clues), list(self.unread)
        if self.governing:
            clues, unread = [], unread + [Unread(clue.passage, WITHHELD) for clue in clues]
        if sum(one.narrows for one in unread) > len(self._scene.sayings.members) / 2 or len(grid.categories) < 2:
            unread = [replace(one, narrows=False) for one in unread]  # The puzzle may be about something else.
        introduction = next((member.first for member in self._scene.cast.members if member.first), None)
        if bounds != TRUE and introduction:
            clues.append(Clue(self.passage(introduction.words), (Reading(bounds),), tree="who has which trait"))
        return Puzzle(
            kind="liars",
            grid=grid,
            clues=tuple(sorted(clues, key=lambda clue: clue.passage.span)),
            questions=tuple(self.questions),
            lists=tuple(self.lists),
            unread=(*self.governing, *sorted(unread, key=lambda each: each.passage.span)),
            ignored=tuple(self.ignored),
            assumptions=tuple(self.assumptions),
            doubts=tuple(self.doubts),
        )
