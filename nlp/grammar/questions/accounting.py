"""Account for every word of a question. One that the reading passes over, and that may matter, refuses it."""

from collections.abc import Container, Sequence, Set
from functools import cached_property

from cluework.nlp.english.closed_class import AGENT_NOUNS, AUXILIARIES, FUNCTION_WORDS, PERSON_NOUNS, SLOT_NOUNS, TITLES
from cluework.nlp.english.lexicon import is_doer, vocabulary
from cluework.nlp.english.linking import LIKING_VERBS, LINKING_PHRASALS, LINKING_VERBS, PLACING_VERBS
from cluework.nlp.english.open_class import KIN_NOUNS, SPOUSE_WORDS
from cluework.nlp.english.senses import DIMENSION_WORDS, Sense
from cluework.nlp.english.units import UNITS
from cluework.nlp.grammar.bearings import is_sideways
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.clues import ClueReader
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.known_words import PARTICLES
from cluework.nlp.grammar.logic_words import find_logic
from cluework.nlp.grammar.questions.phrase import Phrase, Phrasings
from cluework.nlp.grammar.questions.verbs import asks_what_is_told, turns_the_deal_round
from cluework.nlp.grammar.terminals.nouns import is_person
from cluework.nlp.setting.model import cues_of
from cluework.nlp.setting.naming import CATEGORY_NOUNS
from cluework.nlp.setting.roles import Role
from cluework.nlp.setting.scales import Scale
from cluework.nlp.setting.scene import sets_the_scene
from cluework.nlp.text.quantities import Form
from cluework.nlp.text.tokens import FILLER, Word

_PLAIN_WORDS = FUNCTION_WORDS.union(
    *(LIKING_VERBS, PERSON_NOUNS, AGENT_NOUNS, SLOT_NOUNS, CATEGORY_NOUNS, TITLES, UNITS),
    *(DIMENSION_WORDS["line"], DIMENSION_WORDS["rank"], DIMENSION_WORDS["floor"], vocabulary("living arrangement")),
)
# These turn a question to another time, end or tie than the clues tell of, unless the puzzle is told in them.
SHIFTS = Phrasings(
    "last|next night|week|year|month|time|season|summer|term",
    "without|yesterday|tomorrow|again|once|usually",
    "use|used to",
    "have|own before|earlier",
    "next most|least",
    "'s|his|her old",
    "least favourite|favorite",
    "'s friend|friends",
    "money|cash left|remaining",
    "would|should like|rather",
    "want|wants|wanted|need|needs|needed|sold|break|broke|lend|lent",
    "other|opposite end|side",
    "not counting|including",
    "is|was|'s the right one|door|box|key|way|choice",
)
_TAKING_A_PLACE = vocabulary("be do come go get finish end place rank arrive cross sit stand run")
_BEING_PLACED = PLACING_VERBS | vocabulary("arrange line locate position stack put appear go run")
_OWNING = vocabulary("has had have own owns owned")
_NO_SIZES = ("money", "age", "time")
_FIXED_PLACES = vocabulary("house seat room")


def not_understood(word: Word) -> Refused:
    return Refused(f'The word "{word.text}" is not understood here.', word.key)


def _shifts(phrase: Phrase) -> dict[frozenset[str], Word]:
    """The first word of each, by the lemmas of all its words."""
    runs = (phrase.words[places.start : places.stop] for places in SHIFTS.scan(phrase))
    return {frozenset(word.entry.lemmas[0] for word in run): run[0] for run in runs}


class PuzzleWords:
    """What words mean nothing more in a question of this puzzle. The checks raise Refused."""

    def __init__(self, clues: ClueReader) -> None:
        self._clues, self._setting, scales = clues, clues.setting, clues.scales
        self._others = [one for one in (*scales.listed.values(), *scales.implied.values()) if one is not scales.line]
        self._is_timed = any(one.dimension == "time" for one in self._others)

    @cached_property
    def _clue_cues(self) -> frozenset[str]:
        return cues_of([word for sentence in self._clues.cast.clues for word in sentence.words])

    @cached_property
    def _anecdote_cues(self) -> frozenset[str]:
        """The words of story that brings two values together, which no clue uses: "Today Ada wears Bo's hat"."""
        story = (one for one, role in self._setting.roles.items() if role is Role.STORY)
        told = (one for one in story if len(self._clues.mentions.get(one, ())) > 1 and not sets_the_scene(one))
        used = self._clues.cast.cues.union(*(sentence.lemmas for sentence in self._clues.cast.clues))
        return cues_of([word for one in told for word in one.words]) - used

    @cached_property
    def _plain(self) -> frozenset[str]:
        """The words of any puzzle, those of its own scales, and "wife" where a row has two names."""
        are_couples = sum(one.names_people and not one.is_surname for one in self._setting.listings) == 2
        of_scales = (DIMENSION_WORDS.get(one.dimension, frozenset()) | {one.dimension} for one in self._others)
        return _PLAIN_WORDS.union(*of_scales, SPOUSE_WORDS | {"partner"} if are_couples else ())

    @cached_property
    def is_line_in_time(self) -> bool:
        """Whether the first in line may be the first to sing, as it is not in a race, on floors or on the left."""
        return self._clues.scales.line.dimension == "line" and not is_sideways(self._setting)

    @cached_property
    def is_line_in_space(self) -> bool:
        line = self._clues.scales.line
        if line.dimension != "line":
            return line.dimension == "floor"
        return not self.is_line_in_time or line.category.lower().removesuffix("s") in _FIXED_PLACES

    def follows_the_line(self, verb: Word) -> bool:
        """Whether the first in line is the first to do this. A round of the houses may start at either end."""
        if self.is_line_in_space:
            return not (_BEING_PLACED | self._clue_cues).isdisjoint(verb.entry.lemmas)
        return self.is_line_in_time or self.is_in_text(verb) or bool(_TAKING_A_PLACE & cues_of([verb]))

    @cached_property
    def lemmas(self) -> frozenset[str]:
        """Those that the story or a clue uses."""
        return self._setting.story_cues | self._clues.cast.row_nouns | self._clue_cues

    def is_in_text(self, word: Word) -> bool:
        return not self.lemmas.isdisjoint(word.entry.lemmas)

    def is_in_puzzle(self, word: Word) -> bool:
        """Whether it is in the text, or a category goes by it."""
        return self.is_in_text(word) or not self._clues.cast.cues.isdisjoint(word.entry.lemmas)

    def is_known(self, word: Word) -> bool:
        is_plain = any(key in self._plain or key in LINKING_VERBS for key in (word.key, *word.entry.lemmas))
        return is_plain or not word.key.isalpha() or self.is_in_puzzle(word)

    def check_idle(self, phrase: Phrase, allowed: Container[str]) -> None:
        """That the words say nothing: no value, no logic, no number but the puzzle's size, unless `allowed`."""
        terms = (one for one in find_logic(phrase.words) if phrase.key(one.end - 1) not in allowed)
        logic = {start for start, _, term in terms if term != FILLER}
        size = self._setting.size
        sizes = {one.start: one.form is Form.NUMBER and one.number == size for one in phrase.sentence.quantities}
        for at, word in enumerate(phrase.words):
            is_allowed = any(key in allowed for key in (word.key, *word.entry.lemmas)) or not word.wordlike
            is_idle = sizes.get(at, self.is_known(word) or _only_describes(phrase, at)) and at not in logic
            if at in phrase.named or not (is_allowed or is_idle):
                raise not_understood(word)

    def check_parsed(self, phrase: Phrase, draft: Draft) -> None:
        """Raises Refused for a word that the parse passed over and the puzzle never uses, such as "afraid"."""
        told = (Phrase(one, []) for one in self._setting.roles if not one.asks and one.words[0] not in phrase.words)
        shifts = _shifts(phrase)
        own = {lemmas for one in told for lemmas in _shifts(one)} if shifts else set()
        strange = [word for lemmas, word in shifts.items() if lemmas not in own]
        strange += [word for at, word in draft.free if not self._is_idle(phrase, draft, at)]
        if strange := strange or self._of_no_order(draft):
            raise not_understood(strange[0])

    def check_measured(self, phrase: Phrase, categories: Set[str]) -> None:
        """Raises Refused where the question asks for an order, as "by age" does, that is none of these categories."""
        used = [one for one in self._others if one.category in categories]
        cues = cues_of(phrase.without(phrase.named).words)
        for word in (word for at, word in enumerate(phrase.words) if phrase.key(at - 1) in ("in", "by")):
            named = [one for one in self._others if word.key in (one.dimension, one.category.lower().removesuffix("s"))]
            if named and not any(one in used for one in named):
                raise not_understood(word)
        if not used or any(one.dimension not in _NO_SIZES or self._is_named(one, cues) for one in used):
            return
        for _, end, term in find_logic(phrase.words, phrase.named):
            if term.symbol in ("Extreme", "Comparative") and self._is_own_measure(
                term.meaning, phrase.words[end - 1 :]
            ):
                raise not_understood(phrase.words[end - 1])

    def _is_named(self, scale: Scale, cues: frozenset[str]) -> bool:
        listing = self._setting.by_name.get(scale.category)
        own = DIMENSION_WORDS[scale.dimension] | scale.nouns | (listing.cues if listing else frozenset())
        return any(cue in own or is_doer(cue, own) for cue in cues)

    def _is_own_measure(self, sense: object, words: Sequence[Word]) -> bool:
        """ "The biggest", "the most popular" and "the most items" are not by price or age; "the highest" may be."""
        if not isinstance(sense, Sense) or sense.signs[0][0] not in ("*", "length", "height"):
            return False
        if sense.word in ("more", "less"):
            return any(word.entry.can_be("S") and word.key not in FUNCTION_WORDS for word in words[1:2])
        return sense.word not in ("high", "low", "great") and not self.is_in_text(words[0])

    def _of_no_order(self, draft: Draft) -> list[Word]:
        """Of those who are only left and right of each other, none is the best or the highest."""
        if self._others or self._clues.scales.line.dimension != "line" or self.is_line_in_time:
            return []
        return [
            draft.words[end - 1]
            for _, end, (symbol, sense, _) in draft.terms
            if symbol in ("Extreme", "Won") and isinstance(sense, Sense) and sense.signs[0][0] in ("*", "rank", "speed")
            if not ("number" in draft.cues or self.is_in_text(draft.words[end - 1]))
        ]

    def _asks_for_a_turn(self, phrase: Phrase) -> bool:
        """ "Who sang first?", "Who gets mail before Bo?". Unless a list tells the time, "first" may name a place."""
        if self.is_line_in_space and not self._others and phrase.index({"before", "after"}) is not None:
            return phrase.index(_OWNING) is None
        names_nothing = all(one.start >= len(phrase) - 2 and not self._is_timed for one in phrase.found)
        return names_nothing and not {"first", "last"}.isdisjoint(phrase.sentence.keys[-2:])

    def _is_told(self, verb: Word) -> bool:
        told = [sentence for sentence in self._setting.roles if not sentence.asks and verb not in sentence.words]
        lemmas = self.lemmas.union(self._clues.cast.cues, *(sentence.lemmas for sentence in told))
        if turns_the_deal_round(verb, lemmas, {key for sentence in told for key in sentence.keys}):
            return False
        return not self._plain.isdisjoint(verb.entry.lemmas) or asks_what_is_told(verb, lemmas)

    def check_party(self, preposition: Word) -> None:
        """Whoever a thing was bought for or from is not the buyer, unless the clues are told that way."""
        if preposition.key in ("for", "from") and all(preposition.key not in x.keys for x in self._clues.cast.clues):
            raise not_understood(preposition)

    def _is_idle(self, phrase: Phrase, draft: Draft, at: int) -> bool:
        """Of a word that is in no value and no term of logic."""
        word = draft.words[at]
        if word.key in "+-#" and not word.spaced and at - 1 in phrase.named and draft.key(at + 1) in "?.":
            return False  # "C++"
        if word.key in PARTICLES and draft.is_verb(at - 1):  # To move out is not to move in.
            is_used = any(word.key in sentence.keys for sentence in self._setting.roles if not sentence.asks)
            return is_used or any((lemma, word.key) in LINKING_PHRASALS for lemma in draft.words[at - 1].entry.lemmas)
        if draft.is_verb(at) and word.key not in AUXILIARIES:
            if self._anecdote_cues & cues_of([word]):
                return False
            if self._asks_for_a_turn(phrase):
                return self.follows_the_line(word) or (self._is_timed and self.is_in_text(word))
            if not self._is_told(word):
                return False
        if at and draft.words[at - 1].entry.can_be("T") and word.key in LINKING_VERBS - self._plain:
            return self.is_in_puzzle(word)  # "the highest rent"
        if word.key in TITLES and draft.key(at + 1) == "of":
            return self.is_in_puzzle(word)  # "the captain of the red team"
        praises = word.entry.can_be("A") and draft.key(at - 1) == "the" and draft.key(at + 1) in PERSON_NOUNS
        is_anyone = is_person(word) and word.key not in KIN_NOUNS  # "the slowest runner"
        is_number = any(one.start <= at < one.end for one in phrase.sentence.quantities)
        is_a_row = praises or is_doer(word.key, self.lemmas) if phrase.found else is_anyone
        return is_a_row or is_number or self.is_known(word)


def _only_describes(phrase: Phrase, at: int) -> bool:
    """Another noun for the rows, as in "the order of the performers", or what is done in "the order in which"."""
    word, keys = phrase.words[at], phrase.keys
    is_plural = word.entry.can_be("S") and phrase.key(at - 1) in ("the", "'s", "of") and at not in phrase.verbs
    return is_plural or any(keys[start : start + 2] == ["in", "which"] for start in range(1, at))
