"""The lattice builder for a clue, which knows what each of its words is."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cached_property
from itertools import compress, count

from cluework.nlp.english.closed_class import ARTICLES, BE, CLAUSE_ENDS, FUNCTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.linking import PLACING_VERBS
from cluework.nlp.english.spelling import verb_behind
from cluework.nlp.grammar.meanings import Cues
from cluework.nlp.parsing.lattice import LatticeBuilder
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.setting.model import cues_of
from cluework.nlp.setting.occasions import ordinal_number
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import Word, key_of, spell
from cluework.nlp.text.verbs import FINITE_USES, Use

_CLAUSE_OPENERS = vocabulary(", ; : ( - – — and but or nor so if then while whereas although though unless because")
_IN_TURN = vocabulary("last back one consecutively")
_TAKING_TURNS = vocabulary("arrive leave depart move start begin wake visit return go")
_MULTIPLYING = vocabulary("twice double half times thrice triple")
_ON_ANY_SCALE = vocabulary("above below over under")
_TIME_CUES = dict.fromkeys(["day", "morning", "afternoon", "evening", "night"], "@clock")
_TIME_CUES |= {"week": "@weekday", "year": "@month", "month": "@date"}


class Draft(LatticeBuilder):
    """Terminals over the words of a sentence, and what it costs to pass over each word."""

    def __init__(
        self, words: Sequence[Word], uses: list[Use], found: Sequence[Found], terms: list[Located], asked: range
    ) -> None:
        super().__init__(lambda start, end: words[start].text if end == start + 1 else spell(words[start:end]))
        self.words, self.uses, self.found, self.terms, self.asked = words, uses, found, terms, asked
        # Nothing, past either end. It is called so often that a method would show in the time.
        self.key: Callable[[int], str] = defaultdict(str, enumerate(map(key_of, words))).__getitem__
        self.named = places_of(found)
        self.logical: set[int] = set()
        self.idiomatic: set[int] = set()
        for start, end, term in terms:
            if term.symbol or term.skip:
                self.logical.update(range(start, end))
            elif end > start + 1:
                self.idiomatic.update(range(start, end))
        self._busy = self.named | self.logical | self.idiomatic | set(asked)
        self.inert: list[range] = []  # words of logic that were taken for story
        self.is_verb: Callable[[int], bool] = set(compress(count(), uses)).__contains__
        self.counted: set[int] = set()  # where amounts start
        self.stretches: dict[
            tuple[str, int, int], range
        ] = {}  # the words under a cover, by its first and last terminal
        self.occasions: Mapping[int, str] = {}  # the cue for the contest that each word speaks of
        self.free = [(at, word) for at, word in enumerate(words) if at not in self._busy]
        self.content = [one for one in self.free if one[1].key not in FUNCTION_WORDS and one[1].wordlike]
        # Whether it is that or an adjective: a free word that is neither small nor a verb.
        self.is_plain_noun: Callable[[int], bool] = {at for at, _ in self.content if not uses[at]}.__contains__
        self._cues_around: dict[tuple[int, int], Cues] = {}

    @cached_property
    def cues(self) -> frozenset[str]:
        return cues_of([word for at, word in enumerate(self.words) if at not in self.named])

    def cover(self, start: int, end: int, symbol: str, meaning: Hashable, cost: float) -> None:
        """A terminal in place of all those within these words, if there are any."""
        if (first := min((at for at in self.skips if start <= at < end), default=None)) is not None:
            self.add(first, end, symbol, meaning, cost, skip=0.0)
            self.stretches[symbol, first, max(at for at in self.skips if at < end)] = range(start, end)

    def is_free(self, at: int) -> bool:
        """Whether the word is in no mention, term or idiom."""
        return at not in self._busy

    def opens_clause(self, at: int) -> bool:
        return not at or self.key(at - 1) in _CLAUSE_OPENERS

    def symbol_at(self, at: int) -> str:
        return next((term.symbol for start, _, term in self.terms if start == at), "")

    def phrase_start(self, at: int) -> int:
        """Where the small word stands that opens the noun phrase around this place."""
        at -= 1
        while at >= 0 and (at in self.named or self.key(at) not in FUNCTION_WORDS):
            if self.is_verb(at) or at in self.logical:
                break
            at -= 1
        return at

    def cues_around(self, start: int, end: int) -> Cues:
        """The words of the phrase around a term: back to its verb, and on to whoever it compares with."""
        if (start, end) not in self._cues_around:
            self._cues_around[start, end] = self._find_cues(start, end)
        return self._cues_around[start, end]

    def _find_cues(self, start: int, end: int) -> Cues:
        first = start
        while (
            first > max(0, start - 9) and first - 1 not in self.named and self.key(first - 1) not in (",", ";", "than")
        ):
            first -= 1
            if self.is_verb(first):
                break
        last = end
        while last < min(len(self.words), end + 6) and not self._ends_cues(last):
            last += 1
        owned = [self.words[one.end + 1] for one in self.found if one.start == last and self._owns_a_noun(one)]
        near = cues_of([*self._measure_named(first), *self.words[first:start], *self.words[start + 1 : last], *owned])
        near |= {f"@of {word.entry.lemmas[0]}" for word in owned}  # It names the scale outright.
        near = near.union(filter(None, map(verb_behind, near)), ["time"] * self.tells_when(start, end))
        for at in range(end, last - 2):
            if (self.key(at), self.key(at + 1)) == ("in", "the") and (period := self.key(at + 2)) in _TIME_CUES:
                near = (near - {period}) | {_TIME_CUES[period]}
        return Cues(near | {self.occasions[start]} if start in self.occasions else near, self.cues)

    def tells_when(self, start: int, end: int) -> bool:
        """As "spoke first", "the last to leave" and "played back to back" do, unlike "sits first" and "was first"."""
        if self.key(start) not in _IN_TURN and not ordinal_number(self.key(start)):
            return False
        if self.key(end) == "to" and self.is_verb(end + 1):
            verb = end + 1
        elif self.key(end) in CLAUSE_ENDS | {"and"} and self.key(start - 1) != "the":
            verb = next(filter(self.is_verb, range(start - 1, -1, -1)), -1)
        else:
            return False
        lemmas = self.words[verb].entry.lemmas if verb >= 0 else ()
        return (
            (verb == start - 1 >= 0 or verb > end) and PLACING_VERBS.isdisjoint(lemmas)
        ) or not _TAKING_TURNS.isdisjoint(lemmas)

    def _owns_a_noun(self, one: Found) -> bool:
        """As in "twice Bo's age" and "below Bo's floor"."""
        is_multiplied = not _MULTIPLYING.isdisjoint(map(self.key, (one.start - 1, one.start - 2)))
        is_measure = is_multiplied or self.key(one.start - 1) in _ON_ANY_SCALE
        return is_measure and self.key(one.end) == "'s" and self.is_plain_noun(one.end + 1)

    def _measure_named(self, verb: int) -> Sequence[Word]:
        """The "age" of "Ann's age is", "the age of the vet is" and "an age that is"."""
        if self.key(verb) not in BE:
            return ()
        if self.key(verb - 1) in ("that", "which") and self.is_plain_noun(verb - 2):
            return [word for at, word in self.free if verb - 4 < at < verb - 1]
        opened = next(at for at in range(verb, -1, -1) if self.opens_clause(at))
        at = verb - 1 if self.key(verb - 2) == "'s" else opened + 1
        is_measure = self.key(at - 1) == "'s" or (self.key(at - 1), self.key(at + 1)) == ("the", "of")
        return self.words[at : at + 1] if is_measure and self.is_plain_noun(at) else ()

    def _ends_cues(self, at: int) -> bool:
        key, before = self.key(at), self.key(at - 1)
        if at in self.named or self.uses[at] in FINITE_USES or key in (",", "than", "who", "'s"):
            return True
        if key not in ARTICLES or before in ("in", "on", "of"):
            return False
        goes_on = before in ("or", "nor") and at + 1 in self.logical  # "the first or the last to come"
        is_a_measure = before in _MULTIPLYING and self.key(at + 2) == "of"  # "twice the weight of"
        return not (goes_on or is_a_measure)
