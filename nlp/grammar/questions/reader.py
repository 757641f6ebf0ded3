"""Read the parts of one question with the grammar of clues."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from cluework.nlp.english.closed_class import AGENT_NOUNS, FUNCTION_WORDS, PERSON_NOUNS, SLOT_NOUNS, TITLES
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.linking import LIKING_VERBS, LINKING_VERBS
from cluework.nlp.english.open_class import KIN_NOUNS
from cluework.nlp.english.senses import DIMENSION_WORDS, PLACES, Sense
from cluework.nlp.english.units import UNITS
from cluework.nlp.grammar.bearings import is_sideways
from cluework.nlp.grammar.choices import Refused, Unresolved
from cluework.nlp.grammar.clues import ClueReader
from cluework.nlp.grammar.constructions.order import NEAREST
from cluework.nlp.grammar.discourse import Discourse
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.lattice import build_lattice
from cluework.nlp.grammar.logic_words import find_logic
from cluework.nlp.grammar.meanings import Cues, Statement
from cluework.nlp.grammar.questions.phrase import Phrase, Phrasings
from cluework.nlp.grammar.readings import Attempt, Understood
from cluework.nlp.grammar.scale_choice import POSITION, Fit
from cluework.nlp.grammar.terminals.nouns import is_person
from cluework.nlp.parsing.chart import Edge
from cluework.nlp.setting.model import cues_of
from cluework.nlp.setting.naming import CATEGORY_NOUNS
from cluework.nlp.setting.roles import Role
from cluework.nlp.text.quantities import Form
from cluework.nlp.text.tokens import FILLER, Word
from cluework.solver.grid import Value
from cluework.solver.puzzle import Passage, Reading
from cluework.solver.relations import FALSE, Relation

_PLAIN_WORDS = FUNCTION_WORDS.union(
    *(LIKING_VERBS, PERSON_NOUNS, AGENT_NOUNS, SLOT_NOUNS, CATEGORY_NOUNS, TITLES, UNITS),
    *(DIMENSION_WORDS[name] for name in PLACES),
    vocabulary("living arrangement"),
)

# These turn a question to another time, or to another tie than having, unless the puzzle is told in them.
ELSEWHEN = Phrasings(
    "last|next night|week|year|month|time|season|summer|term",
    "use|used to",
    "would|should like|rather",
    "is|was|'s the right",
    "want|wants|wanted|need|needs|needed|sell|sells|sold|break|broke|lend|lent",
    "other|opposite end|side",
    "without|yesterday|tomorrow|again|once|usually",
    "not counting|including",
)
_TAKING_A_PLACE = vocabulary("be do come go get finish end place rank arrive cross sit stand live run")
_SPOUSES = vocabulary("wife husband spouse partner girlfriend boyfriend fiance fiancee")
_PASSING_OVER = vocabulary("Idle Remark Parenthesis Adjunct")


@dataclass(frozen=True)
class QuestionReader:
    """Each method that reads raises Refused."""

    clues: ClueReader
    passage: Passage
    supposed: frozenset[Value] = frozenset()  # the values that its supposition names

    def relation(self, statement: Phrase) -> Relation:
        """Of a statement that stands by itself, such as an option."""
        if not statement:
            raise Refused("A part of it is missing.")
        rivals, draft = self.clues.understand(statement.sentence, statement.found, Discourse())
        self._check_words(draft, statement)
        if any(edge.symbol in _PASSING_OVER for edge in rivals[0].edge.walk()):
            raise Refused("A part of it names no value.")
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
        self._check_words(draft, phrase)
        return statement

    def _attempt(self, statement: Statement, answer: Value | None, decided: Mapping[str, int]) -> Attempt | None:
        """None where the statement makes no sense of this answer: Ada is not her own neighbour."""
        try:
            return self.clues.interpreter.attempt(statement, Discourse(), decided, answer)
        except Unresolved:
            if answer is None:
                raise
            return None

    def lowered(self, statement: Statement, answer: Value | None = None, nearest: bool = False) -> Relation:
        """With `nearest`, "left of" is "immediately left of"."""
        if (attempt := self._attempt(statement, answer, NEAREST if nearest else {})) is None:
            return FALSE
        self.clues.used_scales.update([*attempt.lowering.measures.used, *([answer.category] if answer else [])])
        return attempt.relation

    def tried(self, statement: Statement, answer: Value) -> Relation:
        """The same, but it brings no order into the grid."""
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

    @cached_property
    def _clue_cues(self) -> frozenset[str]:
        clues = (sentence for sentence, role in self.clues.setting.roles.items() if role is Role.CLUE)
        return cues_of([word for sentence in clues for word in sentence.words])

    @cached_property
    def _plain_words(self) -> frozenset[str]:
        """Those of any puzzle, those of its own scales, and "wife" where a row has two names."""
        scales = self.clues.scales
        dimensions = (scale.dimension for scale in (*scales.listed.values(), *scales.implied.values()))
        are_couples = sum(one.names_people and not one.is_surname for one in self.clues.setting.listings) == 2
        return _PLAIN_WORDS.union(
            *(DIMENSION_WORDS.get(one, set()) | {one} for one in dimensions), _SPOUSES if are_couples else ()
        )

    @cached_property
    def is_line_in_time(self) -> bool:
        """Whether the first in line may be the first to sing, as it is not in a race, on floors or on the left."""
        return self.clues.scales.line.dimension == "line" and not is_sideways(self.clues.setting)

    def is_in_text(self, word: Word) -> bool:
        """Whether the story or a clue uses the word."""
        used = (self.clues.setting.story_cues, self.clues.cast.row_nouns, self._clue_cues)
        return any(lemma in some for lemma in word.entry.lemmas for some in used)

    def is_in_puzzle(self, word: Word) -> bool:
        """The same, or a category goes by it."""
        return self.is_in_text(word) or not self.clues.cast.cues.isdisjoint(word.entry.lemmas)

    def is_known(self, word: Word) -> bool:
        is_plain = any(key in self._plain_words or key in LINKING_VERBS for key in (word.key, *word.entry.lemmas))
        return is_plain or not word.key.isalpha() or self.is_in_puzzle(word)

    def check_idle(self, phrase: Phrase, allowed: Container[str]) -> None:
        """That the words say nothing: no value, no logic, no number but the puzzle's size, unless `allowed`."""
        terms = (one for one in find_logic(phrase.words) if phrase.key(one.end - 1) not in allowed)
        logic = {start for start, _, term in terms if term != FILLER}
        size = self.clues.setting.size
        sizes = {one.start: one.form is Form.NUMBER and one.number == size for one in phrase.sentence.quantities}
        for at, word in enumerate(phrase.words):
            is_allowed = any(key in allowed for key in (word.key, *word.entry.lemmas)) or not word.wordlike
            is_idle = sizes.get(at, self.is_known(word) or _only_describes(phrase, at)) and at not in logic
            if at in phrase.named or not (is_allowed or is_idle):
                raise not_understood(word)

    def _check_senses(self, draft: Draft) -> None:
        """Of those who are only left and right of each other, none is the best or the highest."""
        scales = self.clues.scales
        if scales.line.dimension != "line" or "number" in draft.cues or not is_sideways(self.clues.setting):
            return
        has_scales = any(one is not scales.line for one in (*scales.listed.values(), *scales.implied.values()))
        for start, end, term in () if has_scales else draft.terms:
            is_apart = isinstance(term.meaning, Sense) and term.meaning.signs[0][0] in ("*", "rank", "speed")
            is_apart = is_apart and term.symbol in ("Extreme", "Won")
            if is_apart and not any(self.is_in_text(word) for word in draft.words[start:end] if word.key != "the"):
                raise not_understood(draft.words[end - 1])

    def _check_words(self, draft: Draft, phrase: Phrase) -> None:
        """A word that the puzzle never uses may turn the question round, as "afraid" does."""
        for places in ELSEWHEN.scan(phrase):
            if not all(
                map(self.is_in_text, (one for one in phrase.words[places.start : places.stop] if one.key != "to"))
            ):
                raise not_understood(phrase.words[places.start])
        self._check_senses(draft)
        numbers = {at for one in phrase.sentence.quantities for at in range(one.start, one.end)}
        is_of_a_place = not phrase.found and not {"first", "last"}.isdisjoint(phrase.keys[-2:])
        for at, word in draft.free:
            is_sign = word.key in "+-#" and not word.spaced and at - 1 in phrase.named and draft.key(at + 1) in "?."
            praises = word.entry.can_be("A") and draft.key(at - 1) == "the" and draft.key(at + 1) in PERSON_NOUNS
            is_anyone = is_person(word) and word.key not in KIN_NOUNS and not phrase.found  # "the slowest runner"
            is_idle = (praises and phrase.found) or is_anyone or at in numbers or self.is_known(word)
            if is_of_a_place and draft.is_verb(at) and word.key not in FUNCTION_WORDS:
                is_idle = self.is_line_in_time or self.is_in_text(word) or bool(_TAKING_A_PLACE & cues_of([word]))
            elif at and draft.words[at - 1].entry.can_be("T") and word.key in LINKING_VERBS - self._plain_words:
                is_idle = self.is_in_puzzle(word)  # "the highest rent"
            if is_sign or not is_idle:
                raise not_understood(word)


def _only_describes(phrase: Phrase, at: int) -> bool:
    """Another noun for the rows, as in "the order of the performers", or what is done in "the order in which"."""
    word, keys = phrase.words[at], phrase.keys
    is_plural = word.entry.can_be("S") and phrase.key(at - 1) in ("the", "'s", "of") and at not in phrase.verbs
    return is_plural or any(keys[start : start + 2] == ["in", "which"] for start in range(1, at))


def not_understood(word: Word) -> Refused:
    return Refused(f'The word "{word.text}" is not understood here.', word.key)
