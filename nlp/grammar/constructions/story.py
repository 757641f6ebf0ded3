"""Story inside a clue: "Ada likes attention, so she sits in the middle".

A stretch may be passed over where it is a whole predicate, clause or aside. It is then known neither to hold nor to
fail, and the clue says only what follows either way.
"""

from collections.abc import Iterable, Sequence

from cluework.nlp.english.closed_class import (
    NEGATORS,
    ORDINALS,
    PREPOSITIONS,
    RELATIVES,
    SUBJECT_PRONOUNS,
)
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.open_class import KIN_NOUNS, SHARING_WORDS
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import conjoined
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.constructions.other_times import ELSEWHEN
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.meanings import Property, Someone, Statement, Story
from cluework.nlp.parsing.chart import NEVER, Edge
from cluework.nlp.text.tokens import UNKNOWN, Word
from cluework.nlp.text.verbs import Use

rules = Construction()
_COVERS = frozenset({"Idle", "Remark", "Parenthesis", "Adjunct"})
_MARKS = vocabulary(", ; : ( ) -- --- — – -")
_CONJOINING = vocabulary("and but so since because although though while whereas yet")
_SUBORDINATE = vocabulary("as when where until before after once")
_JOINING = SHARING_WORDS | vocabulary("together one single")
_ALTERNATIVE = vocabulary("or nor than")
# Under these nothing is asserted outright.
_CONDITIONAL = vocabulary("if onlyif iff unless otherwise These falsely Rider InOrder anyorder Sweep")
# The words of logic that any story has. All others may put someone on a scale.
EVERYDAY = {""} | vocabulary(
    "and andor or nor but either neither not no nobody denies unlike every other others another same different than"
    " then together eachother if otherwise Bound Limit Times total comma semi open close"
)
_MOST_BOUNDARIES = 16
_CHATTER, _WITH_LOGIC, _WITH_VALUES = 0.55, 0.9, 1.2


class _Stretches:
    def __init__(self, draft: Draft, with_values: bool) -> None:
        self._draft, self._with_values = draft, with_values
        words = draft.words
        self._verbs = [at for at, use in enumerate(draft.uses) if use in (Use.FINITE, Use.MAYBE_FINITE)]
        self._joints = [
            at
            for at, word in enumerate(words)
            if (word.key in _CONJOINING or word.key in _MARKS or word.key == "or") and at not in draft.named
            if word.spaced or word.key != "-"
        ]

    def add_all(self) -> None:
        draft, last = self._draft, len(self._draft.words)
        if len(self._verbs) + len(self._joints) > _MOST_BOUNDARIES:
            return
        ends = [*self._joints, last]
        for start in self._verbs:
            opened = start - (draft.key(start - 1) in ("never", "not"))
            # In "The one who was driving had tea" it ends at the next verb.
            is_anonymous = draft.key(opened - 1) == "who" and draft.named.isdisjoint(range(opened))
            self._add("Idle", opened, [*ends, *(at for at in self._verbs if at > start + 1 and is_anonymous)])
        for start in 0, *self._joints:
            is_aside = draft.key(start) in _MARKS and draft.key(start + 1) not in _CONJOINING
            self._add("Remark", start, ends)
            if is_aside and draft.key(start) != ";":
                self._add(
                    "Parenthesis", start, [at + 1 for at in self._joints if draft.key(at) in _MARKS and at > start]
                )
        for at, word in enumerate(draft.words):
            if at in draft.named or not at or at - 1 in self._joints:
                continue
            if word.key in RELATIVES and draft.key(at - 1) not in PREPOSITIONS:
                self._add("Parenthesis", at, [*ends, *[verb for verb in self._verbs if verb > at][1:]], adjunct=True)
            elif (word.key in _SUBORDINATE and self._has_verb(at, at + 5)) or word.key in PREPOSITIONS:
                self._add("Adjunct", at, ends, adjunct=True)

    def _has_verb(self, start: int, end: int) -> bool:
        return any(start <= at < end for at in self._verbs)

    def _add(self, symbol: str, start: int, ends: Sequence[int], adjunct: bool = False) -> None:
        draft = self._draft
        for end in ends:
            if end <= start + 1 and not (symbol == "Idle" and end > start):
                continue
            places = range(start, end)
            names_values = not draft.named.isdisjoint(places)
            if names_values and (adjunct or not self._with_values or not self._is_conjunct(start, end)):
                continue
            places_someone = has_placing(draft, places)
            if self._can_go(places) and not (
                symbol == "Adjunct" and places_someone and draft.key(start) in PREPOSITIONS
            ):
                cost = _CHATTER + _WITH_LOGIC * places_someone + _WITH_VALUES * names_values + 0.2 * adjunct
                may_join = any(word.key in _JOINING for word in draft.words[start:end])
                may_part = any(map(_may_part, draft.words[start:end]))
                draft.cover(start, end, symbol, Story(names_values, may_part, may_join), cost)

    def _is_conjunct(self, start: int, end: int) -> bool:
        """Whether it has a verb, and what follows has its own: not so the "is not A" of "is not A, B or C"."""
        ends_clause = end == len(self._draft.words) or self._has_verb(end, end + 4) or self._draft.key(end) == ";"
        return ends_clause and self._has_verb(start, end)

    def _can_go(self, places: range) -> bool:
        draft = self._draft
        if any(start in places and (term.symbol in _CONDITIONAL or term == ELSEWHEN) for start, _, term in draft.terms):
            return False
        is_an_opening_phrase = not places.start and not self._has_verb(0, places.stop)  # "Two years ago, ..."
        if is_an_opening_phrase and any(start in places and term == UNKNOWN for start, _, term in draft.terms):
            return False
        edges = {draft.key(at) for at in (places.start, places.start + 1, places.stop, places.stop + 1)}
        return not self._may_deny_the_rest(places) and (_ALTERNATIVE.isdisjoint(edges) or self._is_threat(places))

    def _may_deny_the_rest(self, places: range) -> bool:
        """The comma of "She never lets the twins, Al and Bo, sit together" ends no clause."""
        draft = self._draft
        is_cut_off = draft.key(places.stop) == "," and draft.key(places.stop + 1) not in _CONJOINING
        is_main_clause = not places.start and draft.key(0) not in _CONJOINING | _SUBORDINATE
        is_denied = any(draft.key(at) in NEGATORS for at in places) and self._has_verb(0, places.stop)
        return is_cut_off and is_main_clause and is_denied and draft.key(places.stop + 2) in (",", "and")

    def _is_threat(self, places: range) -> bool:
        """The end of "must be at one end, or he sulks" leaves the rule as strict as it was."""
        draft = self._draft
        opening = [draft.key(at) for at in places[:4] if draft.key(at) not in (",", "else")][:2]
        is_rule = any(
            word.key in ("must", "needs") or (word.key, draft.key(at + 1)) == ("has", "to")
            for at, word in enumerate(draft.words[: places.start])
        )
        return (
            is_rule
            and opening[0] == "or"
            and opening[-1] in SUBJECT_PRONOUNS | {"there"}
            and places.stop == len(draft.words)
        )


def _may_part(word: Word) -> bool:
    return word.key in NEGATORS or word.entry.lemmas[0] in KIN_NOUNS


def has_placing(draft: Draft, places: range) -> bool:
    """Whether the words may put someone on a scale."""
    terms = (one for one in draft.terms if one.term.skip == NEVER)
    ordinals = (at for at in places if draft.key(at) in ORDINALS or draft.key(at)[:1].isdigit())
    return any(ordinals) or any(start in places and term.symbol not in EVERYDAY for start, _, term in terms)


def add_story(draft: Draft, with_values: bool) -> None:
    """To be called once every other terminal is there. `with_values` is the last resort."""
    _Stretches(draft, with_values).add_all()


def stretches(edges: Iterable[Edge], draft: Draft) -> list[range]:
    """The words that a parse passes over."""
    steps = draft.steps
    covers = [edge for edge in edges if edge.symbol in _COVERS]
    return [*draft.inert, *(draft.stretches[edge.symbol, steps[edge.start], steps[edge.end - 1]] for edge in covers)]


@rules.add("Predicate", "Idle")
def idle_predicate(story: Story) -> Property:
    return story


@rules.add("Sentence", "Sentence Remark")
def remark_after(said: Statement, story: Story) -> Statement:
    return conjoined(said, story) if story.names_values else said


@rules.add("Sentence", "Remark Separator Sentence")
def remark_before(story: Story, _separator: bool, said: Statement) -> Statement:
    return conjoined(story, said) if story.names_values else said


@rules.add("Someone", "Someone Parenthesis")
def idle_aside(someone: Someone, story: Story) -> Someone | None:
    return None if story.names_values and someone.anchor is None else someone


@rules.add("Predicate", "Predicate Adjunct")
def idle_adjunct(said: Property, story: Story) -> Property | None:
    """ "was built in 1820 by hand"; to deny that would deny nothing of the grid."""
    return said if isinstance(said, Is | Related) else None
