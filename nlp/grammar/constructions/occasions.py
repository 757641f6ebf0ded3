"""Where the rows are placed in several contests, which one each word of a sentence speaks of.

"In round one Ann beat Bo, who won round two", "last in both races", "two places higher this year than last year".
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from cluework.nlp.english.closed_class import CONTRASTIVES, COORDINATORS, NEGATORS, RELATIVES, whole_number
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import SENSES, Sense
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.order import Order
from cluework.nlp.grammar.constructions.other_times import ELSEWHEN
from cluework.nlp.grammar.constructions.places import Place
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Cues, Property, Someone, Statement
from cluework.nlp.grammar.measures import differ
from cluework.nlp.grammar.scale_choice import EVERY_CONTEST, IN_CONTEST
from cluework.nlp.setting.contests import PLACE_NOUNS, contests_named
from cluework.nlp.setting.model import Setting
from cluework.nlp.setting.occasions import EVENTS, ordinal_number
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import FILLER, Term, Word, key_at
from cluework.solver.grid import Value
from cluework.solver.relations import Compare, Rank, Relation, all_of

rules = Construction()
_WINNING = vocabulary("won wins win")
_LEADING_IN = vocabulary("in at on during for of")
_JOINTS = COORDINATORS | CONTRASTIVES | vocabulary(", ; : ( then if")
_MOVING_ON = vocabulary("then later next again afterwards ;")
_PLACING = vocabulary("Won Spot Comparison Region Penultimate theend next between apart Predicate")
# What a sentence may hold, besides words of place, and still be true of each contest if it is true of both.
_DISTRIBUTING = vocabulary("and or comma directly somewhere than who")


@dataclass(slots=True, unsafe_hash=True)
class InEach(Statement):
    statement: Statement

    def claim(self, lowering: Lowering) -> Relation:
        scales, claims = lowering.scales, []
        try:
            for scales.contest in lowering.cast.setting.contests.values():
                claims.append(self.statement.claim(lowering))
        finally:
            scales.contest = ""
        return all_of(claims)


@dataclass(slots=True, unsafe_hash=True)
class Moved(Property):
    """A row's place in the one contest is `steps` behind its place in the other; with None, any number."""

    behind: str
    ahead: str
    steps: int | None

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        behind, ahead = Rank(self.behind, value), Rank(self.ahead, value)
        if self.steps is None:
            return Compare(">", behind, ahead)
        return differ(behind, ahead, "==", Fraction(self.steps), False) if self.steps else Compare("==", behind, ahead)


@rules.add("Sentence", "Sentence comma? ineach", "ineach comma? Sentence")
def in_each(statement: Statement) -> Statement:
    return InEach(statement)


@dataclass(frozen=True)
class _Phrase:
    """The words that name a contest, with their preposition."""

    start: int
    end: int
    contest: str  # its category; empty where it has none


def _places(word: Word) -> bool:
    is_a_term = word.term and (word.term.symbol in _PLACING or isinstance(word.term.meaning, Sense))
    return bool(is_a_term or ordinal_number(word.key) or word.key in _WINNING or word.key.isdecimal())


class Occasions:
    """`cues` has, for each word, the cue for its contest."""

    def __init__(self, words: Sequence[Word], setting: Setting) -> None:
        self._words, self._contests = words, list(setting.contests.values())
        self._keys = [word.key for word in words]
        self._asks = "?" in self._keys and "same" not in self._keys  # "What was Ann's place in round two?"
        self._phrases = [
            _Phrase(self._opening(start), end + (key_at(words, end) == "'s"), setting.contests.get(occasion, ""))
            for start, end, occasion in contests_named(words, setting.listings)
        ] or list(self._all_contests())
        self._changes = list(self._changes_of_place())
        changed = {at for start, end, _ in self._changes for at in range(start, end)}
        self._phrases = [one for one in self._phrases if one.start not in changed]
        self._named = changed.union(*(range(one.start, one.end) for one in self._phrases))
        self._placing = [at for at, word in enumerate(words) if at not in self._named and _places(word)]
        self._governors = [self._governor(at) for at in range(len(words))]
        self.cues = {at: IN_CONTEST + (one.contest if one else "") for at, one in enumerate(self._governors)}

    def _key(self, at: int) -> str:
        return key_at(self._words, at)

    def _opening(self, start: int) -> int:
        start -= self._key(start - 1) == "the"
        return start - (self._key(start - 1) in _LEADING_IN)

    def _all_contests(self) -> Iterator[_Phrase]:
        """ "in both races", "each time", and the "in either round" of a denial."""
        for at, key in enumerate(self._keys):
            is_counted = key in ("each", "every", "either") or (key == "both" and len(self._contests) == 2)
            has_noun = self._key(at + 1).removesuffix("s") in EVENTS | {"contest", "occasion", "matche"}
            if is_counted and (has_noun or (key == "both" and self._key(at + 1) in ("", "."))):
                yield _Phrase(self._opening(at), at + 1 + has_noun, EVERY_CONTEST)

    def _changes_of_place(self) -> Iterator[Located]:
        """ "two places lower in round two than in round one", "the same place in both races"."""
        first, second, *_ = *self._phrases, None, None
        if not first or not (before := self._words[: first.start]):
            return
        is_paired = second and second.start == first.end + 1 and "" != first.contest != second.contest != ""
        if self._keys[: first.start][-2:-1] == ["same"] and before[-1].key in PLACE_NOUNS:
            if first.contest == EVERY_CONTEST and len(self._contests) == 2:
                yield Located(
                    first.start - 2, first.end, Term("Property", Moved(self._contests[0], self._contests[1], 0))
                )
            elif second and is_paired and self._key(first.end) in ("as", "and"):
                yield Located(first.start - 2, second.end, Term("Property", Moved(first.contest, second.contest, 0)))
        elif second and is_paired and self._key(first.end) == "than" and (term := before[-1].term):
            sign = dict(term.meaning.signs).get("rank") if isinstance(term.meaning, Sense) else None
            steps = whole_number(self._key(first.start - 3)) if self._key(first.start - 2) in PLACE_NOUNS else None
            if sign and term.symbol == "Comparative" and (steps or self._key(first.start - 2) not in PLACE_NOUNS):
                behind, ahead = [first.contest, second.contest][::sign]
                start = first.start - (3 + (self._key(first.start - 4) == "exactly") if steps else 1)
                yield Located(start, second.end, Term("Property", Moved(behind, ahead, steps)))

    def _is_fronted(self, phrase: _Phrase) -> bool:
        return (not phrase.start or self._key(phrase.start - 1) in _JOINTS) and self._own_word(phrase) is None

    def _own_word(self, phrase: _Phrase) -> int | None:
        """The one word that it belongs to, in "won round two", "the winner of round two", "last year's winner"."""
        before = [at for at in self._placing if phrase.start - 3 <= at < phrase.start]
        if self._key(phrase.start - 1) in _WINNING or (before and self._key(phrase.start) == "of"):
            return before[-1]
        is_attribute = self._key(phrase.end) in ("winner", "runner", "champion", "loser")
        return phrase.end if is_attribute else None

    def _governor(self, at: int) -> _Phrase | None:
        """The phrase that says which contest the word speaks of."""
        for phrase in self._phrases:
            if (own := self._own_word(phrase)) is not None and own - (self._key(own - 1) == "the") <= at <= own:
                return phrase
        earlier = [one for one in self._phrases if one.end <= at]
        fronted = next((one for one in reversed(earlier) if self._is_fronted(one)), None)
        following = next((one for one in self._phrases if at < one.start), None)
        if following and self._own_word(following) is None and not self._is_fronted(following):
            stops = RELATIVES | _MOVING_ON | (_JOINTS - {"or", "nor"} if fronted else set())
            if stops.isdisjoint(self._keys[at + 1 : following.start]):
                return following
        if fronted:
            return fronted if all(self._own_word(one) for one in earlier[earlier.index(fronted) + 1 :]) else None
        return earlier[0] if len(self._phrases) == len(earlier) == 1 and self._runs_on(earlier[0], at) else None

    def _runs_on(self, phrase: _Phrase, at: int) -> bool:
        """As in "was third in round one, behind Bo", and not in "the winner of round one beat Bo"."""
        between, before = self._keys[phrase.end : at], self._keys[: phrase.start]
        is_joined = not (_JOINTS.isdisjoint(between) and any(one < phrase.start for one in self._placing))
        is_in_a_description = not RELATIVES.union(["whoever"]).isdisjoint(before) or self._key(phrase.start) == "of"
        return is_joined and not is_in_a_description and _MOVING_ON.isdisjoint(between)

    def _distributes(self, phrase: _Phrase) -> bool:
        """Whether the sentence is true of each contest: "not in either" is, and "not in both" is not."""
        words = [word for at, word in enumerate(self._words) if at not in self._named and not _places(word)]
        others = [word.key for word in words if word.term and word.term.symbol not in _DISTRIBUTING]
        if "either" in self._keys[phrase.start : phrase.end]:
            return len(others) == 1 and others[0] in NEGATORS
        return not others

    def _located(self, phrase: _Phrase) -> list[Located]:
        """A contest in which nobody is placed cannot be passed over."""
        is_used = phrase.contest and (self._asks or any(self._governors[at] == phrase for at in self._placing))
        if is_used and phrase.contest != EVERY_CONTEST:
            return [Located(phrase.start, phrase.end, FILLER)]
        if is_used and self._distributes(phrase):
            return [Located(phrase.start, phrase.end, Term("ineach"))]
        noun = phrase.end - 1
        return [Located(phrase.start, noun, FILLER)] * (phrase.start < noun) + [Located(noun, phrase.end, ELSEWHEN)]

    def _with_cue(self, found: Located) -> Located:
        """ "runner-up" and "on the heels of" bring no cues of their own."""
        cues, meaning = Cues(frozenset([self.cues[found.start]])), found.term.meaning
        if isinstance(meaning, Order):
            meaning = replace(meaning, cues=cues)
        elif isinstance(meaning, Someone):
            places = (replace(one, cues=cues) if isinstance(one, Place) else one for one in meaning.properties)
            meaning = replace(meaning, properties=tuple(places))
        return found._replace(term=found.term._replace(meaning=meaning))

    def among(self, phrases: Sequence[Located]) -> list[Located]:
        """The other phrases of the sentence, with those that name contests and those that place someone in one."""
        others = [one for one in phrases if self._named.isdisjoint(range(one.start, one.end))]
        for at in (at for at in self._placing if all(not one.start <= at < one.end for one in others)):
            word = self._words[at]
            if word.key in _WINNING and any(one.start == at + 1 for one in self._phrases):
                others.append(Located(at, at + 1, Term("Won", SENSES["good"])))
            elif word.term and word.term.symbol in ("Spot", "Comparison"):
                others.append(Located(at, at + word.term_length, word.term))
        own = [found for one in self._phrases for found in self._located(one)]
        return [*map(self._with_cue, others), *own, *self._changes]
