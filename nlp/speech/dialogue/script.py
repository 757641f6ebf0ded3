"""A text as turns of speech and narration."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import FIRST_PERSON
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.speech.cast.model import Member
from cluework.nlp.speech.dialogue.quotations import CLOSE, OPEN, Stretch
from cluework.nlp.text.lines import STOPS
from cluework.nlp.text.tokens import Word

CUTS = vocabulary(", ; and but while whereas then")  # what may stand between two speakers in a sentence


@dataclass(eq=False)
class Turn:
    """What one speaker says at one go."""

    speaker: Member
    words: list[Word]  # all of it, with the words that say who speaks
    statements: list[list[Word]]
    stretch: Stretch
    reported: bool = False  # "he" may be the speaker
    prompt: list[Word] | None = None  # the question that it answers
    fault: Word | None = None  # a word that makes it something other than plain speech
    labelled: bool = False  # "Ann: ...", which nothing but the next label ends
    hearer: Member | None = None  # whom the speaker turns to or points at

    def go_on(self, words: Sequence[Word]) -> None:
        self.statements += statements_in(words)
        self.words += words


@dataclass(eq=False)
class Narration:
    words: list[Word]
    stretch: Stretch


@dataclass
class Script:
    turns: list[Turn] = field(default_factory=list)
    narration: list[Narration] = field(default_factory=list)
    prompts: list[list[Word]] = field(default_factory=list)
    apart: bool = True  # each sentence of a turn is a statement; otherwise the whole turn is one
    each_makes: int = 0  # how many statements, where the story says so

    def statement_counts(self) -> Counter[Member]:
        counts: Counter[Member] = Counter()
        for turn in self.turns:
            counts[turn.speaker] += len(turn.statements) if self.apart else 1
        return counts

    def join_continuations(self) -> None:
        """Give a speaker the sentences that go on after their label or their quotation."""
        parts: list[Turn | Narration] = [*self.turns, *self.narration]
        labels = [turn for turn in self.turns if turn.labelled]
        last_labels = {turn.stretch.sentence.block: turn.words[0].start for turn in labels}
        self.narration, turn = [], None
        for part in sorted(parts, key=lambda part: part.words[0].start):
            if isinstance(part, Turn):
                turn = part
            elif turn and _continues(turn, part, last_labels, len(labels[0].statements) if labels else 0):
                turn.go_on(part.words)
            else:
                self.narration.append(part)
                turn = None
        self.narration += [Narration(turn.words, turn.stretch) for turn in self.turns if not turn.statements]
        self.turns = [turn for turn in self.turns if turn.statements]


def statements_in(words: Sequence[Word]) -> list[list[Word]]:
    """Sentence by sentence."""
    found: list[list[Word]] = [[]]
    for word in words:
        if word.key in STOPS:
            found.append([])
        elif word.key not in (OPEN, CLOSE):
            found[-1].append(word)
    while found[-1] and found[-1][-1].key in CUTS:
        found[-1].pop()
    return [statement for statement in found if any(word.wordlike for word in statement)]


def _continues(turn: Turn, part: Narration, last_labels: Mapping[int, int], usual: int) -> bool:
    """`last_labels` has where each block's last label stands, and `usual` is how much the first speaker said."""
    here, there = part.stretch.sentence, turn.stretch.sentence
    same_line = here.line == there.line
    if part.stretch.asks or here.block != there.block or (here.in_list and not same_line):
        return False
    if not turn.labelled:
        return same_line and part.words[0].key == OPEN
    if last_labels[there.block] > part.words[0].start or (same_line and len(turn.statements) < usual):
        return True
    keys = {word.key for word in part.words}
    if keys & FIRST_PERSON and keys.isdisjoint(("know", "knew")) and (same_line or "i" in keys):
        return True
    if len(turn.statements) < usual:
        return keys.isdisjoint(("only", "exactly", "each"))
    own_line = same_line and bool(turn.stretch.words[0].breaks)
    return own_line and keys.isdisjoint(saying.TRUTH_WORDS) and keys.isdisjoint(("who", "which", "what"))
