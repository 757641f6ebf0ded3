"""Read the narrator's sentences: the facts and rules in them, set apart from the story that they are wrapped in."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.parsing.chart import Edge
from cluework.nlp.speech import terms
from cluework.nlp.speech.background import BELIEFS, THIRD_KINDS, obstacle, only_says_one_did_it
from cluework.nlp.speech.cast.model import members_in
from cluework.nlp.speech.defaults import is_idle
from cluework.nlp.speech.dialogue.quotations import CLOSE, OPEN
from cluework.nlp.speech.factivity import FACTIVE, changes_clause, clauses_of
from cluework.nlp.speech.parsing import Failure, Parsed, Parser
from cluework.nlp.speech.relevance import topical_words, truth_words
from cluework.nlp.speech.terminals.traits import trait_terminals, traits_in
from cluework.nlp.speech.terminals.wording import Context, Wording
from cluework.nlp.speech.terms import DASHES, has_a, has_key, is_a, is_plural
from cluework.nlp.text.tokens import Word, key_at
from cluework.solver.relations import Relation

_PARTING = DASHES | vocabulary(f", ; : . ! ( ) {OPEN} {CLOSE} that but and so while whereas yet because since")
_LONGEST_CLAUSE = 24  # pieces
_MOST_SORTS = 4
_THESE = vocabulary("these following")


@dataclass
class Told:
    """What was made of one sentence."""

    relations: list[Relation] = field(default_factory=list)
    trees: list[Edge] = field(default_factory=list)
    open_ended: bool = False  # it counts with "at least" or "or more"
    guessed: bool = False  # part of it was passed over as saying that there is one culprit
    failure: Failure | None = None
    governs: bool = False  # what was not understood may change what the statements mean


def _cuts(words: Sequence[Word]) -> list[int]:
    """Where a clause may begin or end."""
    cuts = {0, len(words)}
    for at, word in enumerate(words):
        if word.key in _PARTING:
            cuts |= {at, at + 1}
        elif (
            is_a(word, FACTIVE) and (word.key != "by" or key_at(words, at + 1) != "the") and not is_a(word, terms.TELL)
        ) or (word.key in ("told", "you", "us") and terms.says(words, at - (word.key != "told"))):
            cuts.add(at + 1)
    return sorted(cuts)


class Narrator:
    def __init__(self, parser: Parser) -> None:
        self._parser, self._scene = parser, parser.scene
        self._context = Context()
        self._category: str | None = None  # of the latest subjects

    def tell(self, words: Sequence[Word], defines: bool) -> Told:
        """The longest clauses that the grammar reads, provided that all the rest is only story."""
        told, cuts = Told(), _cuts(words)
        topical = topical_words(self._scene, words)
        unknown = {word.start for word in self._parser.unknown_words(words, self._context)} if topical else set()
        stories: list[list[Word]] = [[]]  # what stands before, between and after the clauses
        index = 0
        while index < len(cuts) - 1:
            start = cuts[index]
            index, parsed = (topical and self._longest_clause(words, cuts, index, unknown)) or (index + 1, None)
            piece = words[start : cuts[index]]
            if parsed is None:
                stories[-1] += piece
                continue
            if self._is_of_only_some(words[:start], piece) and not is_idle(self._scene, parsed.meaning):
                return Told(failure=Failure(f'It is not clear whom "{piece[0].text}" takes in.', piece[0].text))
            told.relations.append(parsed.meaning)
            told.trees.append(parsed.edge)
            told.open_ended |= has_key(piece, ("least", "more"))
            self._note_subject(piece)
            stories.append([])
        for place, story in enumerate(stories):
            word = changes_clause(story, follows=place > 0, precedes=place < len(stories) - 1)
            for clause in clauses_of(story):
                if (found := obstacle(self._scene, clause, defines)) and only_says_one_did_it(self._scene, clause):
                    told.guessed = True
                elif found:
                    word = word or self._nearest_unknown(clause, found)
            if word:
                reason = f'It may be a rule of the puzzle, and the word "{word.text}" was not understood here.'
                return Told(failure=Failure(reason, word.text), governs=defines or self._governs(words))
        if topic := tuple(dict.fromkeys(members_in(words))):
            self._context = replace(self._context, topic=topic, sorts=() if told.relations else self._context.sorts)
        return told

    def _is_of_only_some(self, before: Sequence[Word], clause: Sequence[Word]) -> bool:
        """A clause is read of everybody, but in "Ann and Bo, one of whom lies" it hangs on those just named."""
        hangs = has_key(clause, ("whom",)) or (clause[0].key == "each" and key_at(clause, 1) in ("a", "an", "either"))
        named = set(members_in(before))
        return hangs and bool(named) and not members_in(clause) and not named >= set(self._scene.cast.of_sort(False))

    def _longest_clause(
        self, words: Sequence[Word], cuts: Sequence[int], index: int, unknown: set[int]
    ) -> tuple[int, Parsed[Relation]] | None:
        start, last = cuts[index], len(cuts) - 1
        if not words[start].wordlike or words[start].key in ("and", "but", "so"):
            return None
        for end in sorted({*range(index + 1, min(last, index + _LONGEST_CLAUSE)), last}, reverse=True):
            clause = words[start : cuts[end]]
            if end < last and clause[-1].key in _PARTING and clause[-1].key not in (".", ")"):
                continue
            points_on = key_at(words, cuts[end]) == ":" and members_in(words[cuts[end] :]) and has_key(clause, _THESE)
            if points_on or any(word.start in unknown for word in clause):
                continue
            if not topical_words(self._scene, clause):
                return None
            parsed = self._parser.claim(clause, self._context)
            if isinstance(parsed, Parsed):
                return end, parsed
            if parsed.word is None:  # It is ambiguous or too long, and a part of it would mean something else.
                return None
        return None

    def _note_subject(self, words: Sequence[Word]) -> None:
        """Remember what sort of people were spoken of, for "the others"."""
        for at, trait in traits_in(trait_terminals(Wording(self._scene, words, self._context)))[:1]:
            value = self._scene.value_named(words[at])
            kept = self._context.sorts[-_MOST_SORTS:] if value and value.category == self._category else ()
            self._context, self._category = replace(self._context, sorts=(*kept, trait)), value and value.category

    def _nearest_unknown(self, words: Sequence[Word], found: Word) -> Word:
        """The word to name: `found` shows that the clause matters, but the grammar may know it well."""
        unknown = [] if found.key in terms.TWISTS else self._parser.unknown_words(words, self._context)
        return min(unknown, key=lambda word: abs(word.start - found.start), default=found)

    def _governs(self, words: Sequence[Word]) -> bool:
        """A fact about named people can only narrow the solutions. Anything else may be a rule of the game."""
        scene = self._scene
        of_a_kind = any(scene.roles.named_by(word) and is_plural(word) for word in words) and not members_in(words)
        of_the_secret = scene.secret is not None and any(map(scene.secret.concerns, words))
        twisted = has_a(words, terms.TWISTS | BELIEFS | THIRD_KINDS)
        return bool(truth_words(words)) or of_a_kind or of_the_secret or twisted
