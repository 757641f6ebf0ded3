"""Account for each passage of a liars' puzzle."""

from collections.abc import Iterable, Sequence

from cluework.nlp.speech.cast.model import member_of
from cluework.nlp.speech.parsing import Failure
from cluework.nlp.speech.scene import Scene
from cluework.nlp.text.sentences import passage_of
from cluework.nlp.text.tokens import Word
from cluework.solver.grid import Grid
from cluework.solver.puzzle import Assumption, Clue, Mention, Passage, Puzzle, Question, Reading, Unread
from cluework.solver.relations import TRUE, Relation

_WITHHELD = "What it means depends on a rule of the puzzle that was not understood."


class Findings:
    def __init__(self, scene: Scene, text: str) -> None:
        self._scene, self._text = scene, text
        self.clues: list[Clue] = []
        self.questions: list[Question] = []
        self.lists: list[Passage] = []
        self.ignored: list[Passage] = []
        self.assumptions: list[Assumption] = []
        self.governing: list[Unread] = []  # rules that were not understood
        self._unread: list[Unread] = []
        self._doubts: list[Unread] = []

    def passage(self, words: Sequence[Word]) -> Passage:
        return passage_of(words, self._text)

    def add_clue(self, words: Sequence[Word], readings: Iterable[Reading], trees: Iterable[object]) -> None:
        mentions = []
        for word in words:
            member = member_of(word)
            value = self._scene.rows[member] if member else self._scene.value_named(word)
            if value and self._scene.has(value) and word.end > word.start:
                mentions.append(Mention(value, (word.start, word.end)))
        self.clues.append(Clue(self.passage(words), tuple(readings), tuple(mentions), "\n".join(map(str, trees))))

    def refuse(self, words: Sequence[Word], failure: Failure, governs: bool = False) -> None:
        (self.governing if governs else self._unread).append(Unread(self.passage(words), failure.reason, failure.word))

    def doubt(self, words: Sequence[Word], reason: str) -> None:
        self._doubts.append(Unread(self.passage(words), reason))

    def puzzle(self, grid: Grid, bounds: Relation) -> Puzzle:
        """A rule that was not understood may change what any clue means, so then none is in force."""
        clues, unread = list(self.clues), list(self._unread)
        if self.governing:
            clues, unread = [], unread + [Unread(clue.passage, _WITHHELD) for clue in clues]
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
            doubts=tuple(self._doubts),
        )
