"""Read the narrator's sentences: the facts and rules in them, set apart from the story that they are wrapped in."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import BE, FUNCTION_WORDS, QUESTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.constructions.traits import Party, Rows, Trait
from cluework.nlp.grammar.meanings import Property, Someone
from cluework.nlp.grammar.narrowing import may_undo
from cluework.nlp.parsing.chart import Edge
from cluework.nlp.speech.background import (
    may_be_a_rule,
    obstacle,
    only_tells_of_the_secret,
    refers_back,
    said_of_the_cast,
)
from cluework.nlp.speech.cast.model import member_of, members_in
from cluework.nlp.speech.defaults import is_idle
from cluework.nlp.speech.dialogue.quotations import CLOSE, OPEN, as_written
from cluework.nlp.speech.factivity import FACTIVE, changes_clause, clauses_of
from cluework.nlp.speech.lattice import speaks_of_the_grid
from cluework.nlp.speech.parsing import Failure, Parsed, Parser
from cluework.nlp.speech.relevance import topical_words
from cluework.nlp.speech.speaking import DASHES, says
from cluework.nlp.speech.stage import sentence_of
from cluework.nlp.speech.terminals.traits import trait_terminals, traits_in
from cluework.nlp.speech.terminals.wording import Context, Wording
from cluework.nlp.speech.truth import truth_words
from cluework.nlp.speech.twists import BELIEFS, MAYBE, THIRD_KINDS, find_amendment
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import has_a, has_key, is_a, is_plural, number_of
from cluework.solver.relations import FALSE, Relation, all_of

_PARTING = DASHES | vocabulary(f", ; : . ... ! ( ) {OPEN} {CLOSE} that but and so while whereas yet because since")
_LONGEST_CLAUSE = 24  # pieces
_MOST_SORTS = 4
_ONLY_ONE = "It was taken to say only that there is exactly one to be found."
_MAY_BE_A_RULE = 'It may be a rule of the puzzle, and the word "{}" was not understood here.'
_THESE = vocabulary("these following")


class Progress(IntEnum):
    """How far the text has come. The further, the less a sentence may say without being understood."""

    OPENING = 0  # the story may say anything, and brings the cast in
    CAST = 1  # the cast has been named
    RULES = 2  # somebody has been said to lie
    SPEECH = 3  # somebody has spoken


@dataclass
class Told:
    """What was made of one sentence."""

    relations: list[Relation] = field(default_factory=list)
    trees: list[Edge] = field(default_factory=list)
    open_ended: bool = False  # it counts with "at least" or "or more"
    doubt: str | None = None  # why a part that was passed over may yet matter
    is_whole: bool = True  # no story stands around the clauses
    failure: Failure | None = None
    governs: bool = False  # what was not understood may change what the statements mean


def _cuts(words: Sequence[Word]) -> list[int]:
    """Where a clause may begin or end."""
    cuts = {0, len(words)}
    for at, word in enumerate(words):
        if word.key in _PARTING:
            cuts |= {at, at + 1}
        is_agent = (word.key, key_at(words, at + 1)) == ("by", "the")
        is_factive = is_a(word, FACTIVE) and not (is_a(word, saying.TELL) or is_agent)
        is_told = word.key == "told" and key_at(words, at - 1) in BE
        if is_factive or is_told or (word.key in ("you", "us") and says(words, at - 1)):
            cuts.add(at + 1)
    return sorted(cuts)


def _distributing(words: Sequence[Word]) -> range:
    """The places of "of each suspect" or "each one's", where statements are counted speaker by speaker."""
    for at, word in enumerate(words[:-1]):
        if word.key not in ("each", "every") or not has_key(words, saying.TRUTH_WORDS | saying.RIGHT_WORDS):
            continue
        end = at + (3 if words[at + 1].key == "of" else 2)
        if key_at(words, end) == "'s":
            return range(at, end + 1)
        if key_at(words, at - 1) in ("of", "for", "from", "by", "in") and not is_a(words[at + 1], saying.CAMPS):
            return range(at - 1 - (key_at(words, at - 2) in ("made", "given")), min(end, len(words)))
    return range(0)


def _amends(clause: Sequence[Word]) -> Word | None:
    return find_amendment(clause) or refers_back(clause)


class Narrator:
    def __init__(self, parser: Parser, each_makes: int) -> None:
        """`each_makes` is the number of each speaker's statements, where the story gives it."""
        self._parser, self._scene, self._each_makes = parser, parser.scene, each_makes
        self._seeks_a_secret = self._scene.secret is not None and not self._scene.has_roles
        self._context = Context()
        self._category: str | None = None  # of the latest subjects

    @property
    def last_sorts(self) -> tuple[Property, ...]:
        return self._context.sorts

    def tell(self, words: Sequence[Word], defines: bool, progress: Progress) -> Told:
        """The longest clauses that the grammar reads, provided that all the rest is only story."""
        told, cuts = Told(), _cuts(words)
        topical = self._matters(words)
        is_strict = topical and not speaks_of_the_grid(self._scene.stage, words)
        unknown = {id(word) for word in self._parser.unknown_words(words, self._context)} if is_strict else set()
        unknown -= {id(words[at]) for at in _distributing(words)}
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
            self._note_subject(piece, parsed.edge)
            stories.append([])
        told.is_whole = not any(word.wordlike and word.key not in FUNCTION_WORDS for story in stories for word in story)
        is_vouched = has_a(stories[-1], saying.AUTHORITIES - {"you"})
        for place, story in enumerate(stories):
            word = changes_clause(story, follows=place > 0, precedes=place < len(stories) - 1, is_vouched=is_vouched)
            for clause in clauses_of(story):
                found = obstacle(self._scene, clause, defines) or self._fact_of_the_grid(clause)
                if found and only_tells_of_the_secret(self._scene, clause) and not self._fact_of_the_grid(clause):
                    told.doubt = _ONLY_ONE
                elif found:
                    word = word or self._nearest_unknown(clause, found)
                elif progress > Progress.OPENING and not (word or defines) and (word := _amends(clause)):
                    return Told(failure=Failure(_MAY_BE_A_RULE.format(word.text), word.text))
                elif not (word or defines) and (word := self._unexplained(clause, progress, bool(told.relations))):
                    is_evidence = self._seeks_a_secret and not (may_undo(words) or has_key(words, MAYBE | {"back"}))
                    return Told(failure=Failure(_MAY_BE_A_RULE.format(word.text), word.text, is_evidence))
            if word:
                return self._unread(words, word, defines)
        if topic := tuple(dict.fromkeys(members_in(words))):
            self._context = replace(self._context, topic=topic, sorts=() if told.relations else self._context.sorts)
        return told

    def _unexplained(self, clause: Sequence[Word], progress: Progress, beside_a_fact: bool) -> Word | None:
        if progress is Progress.OPENING:
            return None
        word = said_of_the_cast(self._scene, clause)
        if word or progress is Progress.CAST or beside_a_fact or members_in(clause):
            return word
        return may_be_a_rule(self._scene, clause, progress is Progress.SPEECH)

    def _unread(self, words: Sequence[Word], word: Word, defines: bool) -> Told:
        """A fact about somebody who is named can only narrow the solutions. Anything else may be a rule of the game."""
        scene, named = self._scene, set(members_in(words))
        if not self._fact_of_the_grid(words) and only_tells_of_the_secret(scene, words):
            return Told(doubt=_ONLY_ONE)
        of_a_kind = any(scene.roles.named_by(word) and is_plural(word) for word in words) and not named
        of_the_secret = scene.secret is not None and any(map(scene.secret.concerns, words)) and len(named) != 1
        twisted = has_a(words, saying.TWISTS | BELIEFS | THIRD_KINDS)
        governs = defines or bool(truth_words(words)) or of_a_kind or of_the_secret or twisted
        # Where a deed is sought, what is said of a suspect is evidence. Elsewhere it may change how they speak.
        is_evidence = self._seeks_a_secret or self._matters(words)
        undoes = may_undo(words) or has_a(words, saying.SAYINGS | saying.SAY | {"word", "rule", "accomplice"})
        narrows = len(named) == 1 and is_evidence and not undoes
        return Told(failure=Failure(_MAY_BE_A_RULE.format(word.text), word.text, narrows), governs=governs)

    def _is_of_only_some(self, before: Sequence[Word], clause: Sequence[Word]) -> bool:
        """A clause is read of everybody, but in "Ann and Bo, one of whom lies" it hangs on those just named."""
        hangs = has_key(clause, ("whom",)) or (clause[0].key == "each" and key_at(clause, 1) in ("a", "an", "either"))
        named = set(members_in(before))
        return hangs and bool(named) and not members_in(clause) and not named >= set(self._scene.cast.of_sort(False))

    def _longest_clause(
        self, words: Sequence[Word], cuts: Sequence[int], index: int, unknown: set[int]
    ) -> tuple[int, Parsed[Relation]] | None:
        start, last = cuts[index], len(cuts) - 1
        if not words[start].wordlike or words[start].key in QUESTION_WORDS | {"and", "but", "so"}:
            return None
        for end in sorted({*range(index + 1, min(last, index + _LONGEST_CLAUSE)), last}, reverse=True):
            clause = words[start : cuts[end]]
            if end < last and clause[-1].key in _PARTING and clause[-1].key not in (".", ")"):
                continue
            points_on = key_at(words, cuts[end]) == ":" and members_in(words[cuts[end] :]) and has_key(clause, _THESE)
            if points_on or has_key(clause[:-1], (".",)) or any(id(word) in unknown for word in clause):
                continue
            if not self._matters(clause):
                return None
            parsed = self._claim(clause)
            if isinstance(parsed, Parsed):
                if parsed.meaning != FALSE:
                    return end, parsed
            elif parsed.word is None:  # It is ambiguous or too long, and a part of it would mean something else.
                return None
        return None

    def _matters(self, words: Sequence[Word]) -> bool:
        return bool(topical_words(self._scene, words) or self._fact_of_the_grid(words))

    def _fact_of_the_grid(self, words: Sequence[Word]) -> Word | None:
        """A name or a value, where some of the rows are placed or paired. A list of them all only brings them in."""
        stage = self._scene.stage
        if not speaks_of_the_grid(stage, words):
            return None
        named = [word for word in words if (member := member_of(word)) and self._scene.has_row(member)]
        named += (words[one.start] for one in stage.values_in(sentence_of(words)))
        values = {one.value for one in stage.values_in(sentence_of(as_written(words)))}
        is_roll_call = max(Counter(value.category for value in values).values(), default=0) >= max(
            3, stage.setting.size
        )
        return named[0] if named and not is_roll_call else None

    def _claim(self, words: Sequence[Word]) -> Parsed[Relation] | Failure:
        """What is said of "each suspect's" statements is read once for each of them."""
        each, scene = _distributing(words), self._scene
        if not each and not self._shares_out(words):
            return self._parser.claim(words, self._context)
        rest, relations = [word for at, word in enumerate(words) if at not in each], []
        for speaker in scene.speakers:
            parsed = self._parser.claim(rest, replace(self._context, sayings=Rows(scene.sayings_of[speaker])))
            if isinstance(parsed, Failure):
                return parsed
            relations.append(parsed.meaning)
            edge = parsed.edge
        return Parsed(all_of(relations), edge, ())

    def _shares_out(self, words: Sequence[Word]) -> bool:
        """After "each made two statements", "one is true and one is false" is said of each pair."""
        numbers = [number_of(word) or int(word.key == "other") for word in words]
        of_sayings = has_key(words, ("true", "false")) or has_a(words, saying.SAYINGS)
        is_whole = sum(numbers) == self._each_makes and sum(map(bool, numbers)) > 1
        return is_whole and of_sayings and not has_a(words, saying.TELL - saying.SAYINGS)

    def _note_subject(self, words: Sequence[Word], parse: Edge) -> None:
        """Remember what sort of people were spoken of, for "the others"."""
        subjects = (edge.meaning.subject for edge in parse.walk() if isinstance(edge.meaning, Clause))
        if isinstance(subject := next(subjects, None), Someone) and not isinstance(subject, Party):
            self._context, self._category = replace(self._context, sorts=(Is(subject),)), None
        elif isinstance(subject, Rows) and subject.such and not isinstance(subject.such, Trait):
            self._context, self._category = replace(self._context, sorts=(subject.such,)), None
        elif traits := traits_in(trait_terminals(Wording(self._scene, words, self._context))):
            at, trait = traits[0]
            value = self._scene.value_named(words[at])
            kept = self._context.sorts[-_MOST_SORTS:] if value and value.category == self._category else ()
            self._context, self._category = replace(self._context, sorts=(*kept, trait)), value and value.category

    def _nearest_unknown(self, words: Sequence[Word], found: Word) -> Word:
        """The word to name: `found` shows that the clause matters, but the grammar may know it well."""
        unknown = [] if found.key in saying.TWISTS else self._parser.unknown_words(words, self._context)
        return min(unknown, key=lambda word: abs(word.start - found.start), default=found)
