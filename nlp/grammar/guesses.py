"""How likely each fact of a clue is to be misread, going by the words that its reading takes no account of.

The features are named here, and weighed in nlp/weights/facts.tsv. A clue in plain words has no such facts.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import product

from cluework.nlp.english.closed_class import AUXILIARIES, BE, FUNCTION_WORDS, NEGATORS, POSSESSIVES, PREPOSITIONS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.linking import LIKING_VERBS, LINKING_VERBS
from cluework.nlp.english.open_class import KIN_NOUNS, NEGATIVE_VERBS
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.constructions import CONSTRUCTIONS
from cluework.nlp.grammar.constructions.story import has_placing, stretches
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.known_words import PARTICLES, descriptions, is_usual, stray_nouns, stray_verbs, unknown_words
from cluework.nlp.grammar.meanings import Someone
from cluework.nlp.grammar.people import people_in
from cluework.nlp.parsing.chart import Edge
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.text.verbs import Use
from cluework.nlp.weights import Weights, band, chance
from cluework.solver.grid import Value
from cluework.solver.puzzle import Guess
from cluework.solver.relations import TRUE, Not, Or, Relation, Same
from cluework.solver.shapes import conjuncts, mentioned

WEIGHTS = Weights("facts")
_LEAST_RISK = 0.08
_PLAIN_COST = 0.35
_STRAINED = 1.0
_FAR_FETCHED = 1.4
_COSTLY = {rule.name for construction in CONSTRUCTIONS for rule in construction if rule.cost >= _PLAIN_COST - 0.05}
_DEGREES = vocabulary("long often always much well enough")  # "did not stay long in Paris"
_SOUND = vocabulary("fine okay ok alright intact unharmed unhurt undamaged")  # "Ann's brakes are fine"
_TURNING = vocabulary("but though although however yet until not never no else")
_SMALL_WORDS = FUNCTION_WORDS - vocabulary("a an is are was were has have had does do did")


def _is_denial(fact: Relation) -> bool:
    return isinstance(fact, Not) and all(isinstance(one, Same) for one in conjuncts(fact.relation))


def _is_about_liking(cast: Cast) -> bool:
    is_told = not LIKING_VERBS.isdisjoint(cast.setting.story_cues | cast.repeated | cast.cues)
    return is_told or not {"favourite", "favorite"}.isdisjoint(cast.setting.story_keys)


def mentions_used(edges: Sequence[Edge], draft: Draft) -> list[Found]:
    leaves = [one for one in edges if not one.children and isinstance(one.meaning, Someone)]
    used = {(draft.steps[leaf.start], leaf.meaning.anchor) for leaf in leaves}
    return [one for one in draft.found if (one.start, one.value) in used]


@dataclass(eq=False)
class Wording:
    """The words of one parsed clue, as evidence for and against its facts."""

    edge: Edge
    draft: Draft
    cast: Cast
    is_anecdote: bool = False  # it tells of two people who have to do with each other

    def __post_init__(self) -> None:
        draft, cast = self.draft, self.cast
        self.edges = self.edge.walk()
        self.used = mentions_used(self.edges, draft)
        self.story = stretches(self.edges, draft) if draft.stretches else list(draft.inert)
        words = [(at, word) for at, word in draft.content if word.key.isalpha()]
        self.novel = [at for at, word in words if not is_usual(word, cast) or self._turns_it_round(at)]
        self.unknown = [at for at in unknown_words(draft, cast) if at not in self._aside]
        self.strays = self._strays() if cast.is_terse else []

    def _strays(self) -> list[int]:
        """Among terse clues only a whole clause is an ornament. Any other word that is passed over may matter."""
        draft = self.draft
        scraps = (
            at for one in self.story if not any(map(draft.is_verb, one)) for at in one if draft.words[at].wordlike
        )
        words = {*stray_nouns(draft, self.cast), *stray_verbs(draft, self.cast)} - self._story
        return sorted({*self.unknown, *scraps, *words})

    def _turns_it_round(self, at: int) -> bool:
        """Whether a word that is harmless elsewhere may not be so here, as in "did not finish her tea"."""
        draft = self.draft
        if draft.key(at - 1) not in NEGATORS:
            return self._is_sound(at)
        is_on_their_own = draft.is_verb(at) and draft.key(at + 1) in POSSESSIVES
        return is_on_their_own and self.cast.own_lemmas.isdisjoint(draft.words[at].entry.lemmas)

    def _is_sound(self, at: int) -> bool:
        return self.draft.key(at) in _SOUND and self.draft.key(at - 1) in BE

    @cached_property
    def _story(self) -> set[int]:
        return {at for stretch in self.story for at in stretch}

    @cached_property
    def _aside(self) -> set[int]:
        """Story, and the words that only say who is meant."""
        return self._story.union(*descriptions(self.edges, self.draft))

    def _is_governed(self, first: Found | None, second: Found | None) -> bool:
        """Whether the verb stands before both values: "A cold kept Ann from Rome", "Nobody knew Ann in her wig"."""
        if not (first and second):
            return False
        finite = [at for at, use in enumerate(self.draft.uses) if use in (Use.FINITE, Use.MAYBE_FINITE)]
        is_subject = not any(one.start < first.start for one in self.used)
        is_governed = any(at < first.start and at not in self._aside for at in finite)
        return is_subject and is_governed and not any(first.end <= at < second.start for at in finite)

    def guesses(self, relation: Relation) -> Iterator[Guess]:
        for fact, features in self.facts(relation):
            if (risk := chance(WEIGHTS.total(features))) > _LEAST_RISK:
                yield Guess(self._culprit(fact), tuple(dict.fromkeys(mentioned(fact))), risk)

    def facts(self, relation: Relation) -> Iterator[tuple[Relation, list[str]]]:
        """Those that pair two values, part them, or hold of some row or other, with their features.

        Known words cast no doubt on a place.
        """
        for fact in conjuncts(relation) if self.edge.cost > _STRAINED else ():
            if isinstance(fact, Or) and len(fact.relations) >= self.cast.setting.size:
                yield fact, ["someone unnamed"]
        is_far_fetched = self.edge.cost > _FAR_FETCHED and len(self.novel) > 1
        if relation == TRUE or (self._is_plain() and not (is_far_fetched or self.strays)):
            return
        shared, named = list(self._of_the_sentence()), {one.value for one in self.used}
        has_unknown_verb = any(map(self.draft.is_verb, self.unknown))
        unordered = {one.name for one in self.cast.setting.listings if not one.scale}
        for fact in conjuncts(relation):
            is_placing = any(value.category not in unordered and value not in named for value in mentioned(fact))
            if (isinstance(fact, Same) or _is_denial(fact)) and (has_unknown_verb or self.strays or not is_placing):
                ends, kind = self._ends(mentioned(fact)), "link" if isinstance(fact, Same) else "denial"
                around = self._around(None if self._is_governed(*ends) else ends[0], ends[1])
                is_unusual = not {*self.novel, *self.unknown, *self._story, *self.strays}.isdisjoint(around)
                if is_unusual or (is_far_fetched and kind == "link"):
                    names = [*shared, *self._of_the_link(*ends), *self._of_the_strays(around, ends[1])]
                    yield fact, [kind, *(f"{kind}: {name}" for name in names)]

    def _of_the_strays(self, around: range, value: Found | None) -> Iterator[str]:
        strays = [at for at in self.strays if at in around]
        is_a_time = (
            value and (scale := self.cast.setting.by_name[value.value.category].scale) and scale.dimension == "time"
        )
        if strays and not (is_a_time and all(map(self.draft.is_verb, strays))):  # Whatever is done at nine is at nine.
            yield "stray word"
        if not set(self.unknown).issuperset(strays):
            yield "stray known word"

    def _around(self, first: Found | None, second: Found | None) -> range:
        """The words from one value to the other, and on to the next."""
        later = (one.start for one in self.used if second and one.start >= second.end)
        return range(first.end if first else 0, min(later, default=len(self.draft.words)))

    def _is_plain(self) -> bool:
        """At most, it has a verb of having or doing that no other clue has, and does not deny that."""
        novel = [at for at in self.novel if at in self._story or at not in self._aside]
        if self.unknown or len(novel) != 1 or self.edge.cost >= _PLAIN_COST:
            return not (self.unknown or novel)
        words = self.draft.words
        is_denied = any(word.key in NEGATORS for at in novel for word in words[:at])
        return not is_denied and all(not LINKING_VERBS.isdisjoint(words[at].entry.lemmas) for at in novel)

    def _of_the_sentence(self) -> Iterator[str]:
        yield f"cost {band(self.edge.cost, 0.35, 0.7, 1.3, 2.0, 3.0)}"
        yield f"new words {band(len(set(self.novel) - self._aside), 1, 2, 4, 6)}"
        yield from sorted({f"rule {one.name}" for one in self.edges if one.name in _COSTLY and one.children})
        if self.unknown:
            yield "unknown word"
        if self._story:
            yield "story"
        if not self._story.isdisjoint(self.draft.named):
            yield "values in story"
        if any(has_placing(self.draft, places) for places in self.story):
            yield "story places someone"
        if self.is_anecdote:
            yield "anecdote"
        if any(one.doubt for one in self.used):
            yield "loose mention"
        if self.cast.is_terse and len(self.novel) > 1:
            yield "new words among terse clues"

    def _ends(self, values: Sequence[Value]) -> tuple[Found | None, Found | None]:
        """The nearest mentions of its first and last value, in the order of the sentence."""
        ours, theirs = ([one for one in self.used if one.value == value] for value in (values[0], values[-1]))
        if pairs := [sorted(pair, key=lambda one: one.start) for pair in product(ours, theirs)]:
            first, second = min(pairs, key=lambda pair: pair[1].start - pair[0].start)
            return first, second
        if (only := next(iter(ours + theirs), None)) is None:
            return None, None
        return (None, only) if any(map(self.draft.is_verb, range(only.start))) else (only, None)

    def _of_the_link(self, first: Found | None, second: Found | None) -> Iterator[str]:
        draft = self.draft
        start, end = first.end if first else 0, second.start if second else len(draft.words)
        last_value = max((one.end for one in self.used if one.end <= end), default=0)
        lead = [at for at in range(max(start, last_value), end) if at not in self._aside]
        if not (first and second):
            yield "one mention"
        if last_value > start:
            yield "value between"
            if self.is_anecdote and POSSESSIVES.isdisjoint(map(draft.key, lead)) and not any(map(draft.is_verb, lead)):
                yield "past the other person"  # "met Bo at the inn"
        yield from self._of_the_verbs([at for at in range(start, end) if draft.is_verb(at) and at not in self._aside])
        yield f"new words before {band(sum(at in self.novel for at in lead), 1, 2, 4)}"
        yield from sorted({f"word {draft.key(at)}" for at in lead if draft.key(at) in _SMALL_WORDS})
        has_new_verb = any(at < end and draft.is_verb(at) and at not in self._aside for at in self.novel)
        if has_new_verb and any(draft.key(at) in POSSESSIVES for at in lead):
            yield "new verb on their own thing"
        if second and self._is_their_own(second):
            yield "their own thing"
        for at in lead:
            if draft.key(at) in _DEGREES and draft.is_verb(at - 1):
                yield "degree"
            elif at in self.unknown and draft.key(at) in PARTICLES:
                yield "particle before"  # "never takes off the ring"
            elif at in self.unknown and not draft.is_verb(at):
                governs = draft.key(at) in PREPOSITIONS or draft.key(at + 1) in PREPOSITIONS
                yield "unknown word governs" if governs else "unknown word before"
            elif draft.key(at + 1) == "'s" and (draft.key(at) == "else" or draft.key(at) in KIN_NOUNS):
                yield "another's"
        if first and second:
            yield f"{self._kind(first)} with {self._kind(second)}"
            has_unknown_verb = any(at in self.unknown and draft.is_verb(at) for at in lead)
            if has_unknown_verb and {self._kind(first), self._kind(second)} <= {"name", "person"}:
                yield "unknown verb between people"
        if second:
            scale = self.cast.setting.by_name[second.value.category].scale
            if scale and scale.dimension == "time" and draft.key(end - 1) in ("at", "on", "in"):
                yield "at a time"
            yield from self._of_what_follows(second)

    def _is_their_own(self, thing: Found) -> bool:
        """Whatever Ann does with "her hat", the words take for granted that she has one."""
        draft = self.draft
        owner = draft.phrase_start(thing.start)
        people = people_in(draft, self.cast)
        strangers = (word for at, word in draft.free if at < owner and word.capital and at)
        is_only_one = len(people) == 1 and people[0].end <= owner and not any(strangers)
        return draft.key(owner) in ("his", "her") and is_only_one

    def _of_the_verbs(self, places: Sequence[int]) -> Iterator[str]:
        verbs = [at for at in places if self.draft.key(at) not in AUXILIARIES]
        yield f"verbs {min(len(verbs), 3)}" if places else "no verb"
        if verbs:
            word = self.draft.words[verbs[-1]]
            lemmas = word.entry.lemmas
            if any(at in self.unknown for at in verbs[:-1]):
                yield "an earlier verb is unknown"
            if not NEGATIVE_VERBS.isdisjoint(lemmas):
                yield "denying verb"
            elif verbs[-1] in self.unknown and not LIKING_VERBS.isdisjoint(lemmas):
                yield "unknown verb"  # "would like"
            elif any(not LIKING_VERBS.isdisjoint(self.draft.words[at].entry.lemmas) for at in verbs[-2:]):
                yield "usual verb" if _is_about_liking(self.cast) else "liking verb"
            elif is_usual(word, self.cast):
                yield "usual verb"
            else:
                yield "unknown verb" if verbs[-1] in self.unknown or LINKING_VERBS.isdisjoint(lemmas) else "plain verb"

    def _of_what_follows(self, value: Found) -> Iterator[str]:
        draft = self.draft
        trail = self._around(value, value)
        if any(at in self.unknown for at in trail):
            yield "unknown word after"
        if draft.key(value.end) in PARTICLES and value.end in self.unknown:
            yield "particle after"  # "turned the dog down"
        yield f"new words after {band(sum(at in self.novel and at not in self._aside for at in trail), 1, 3)}"
        turns = [at for at in trail if draft.key(at) in _TURNING and self._story.intersection((at, at + 1))]
        if turns:
            yield "story turns"
        if any(map(self._is_sound, trail)):
            yield "said to be sound"
        if draft.key(value.end) == "'s":
            yield "owner"

    def _kind(self, one: Found) -> str:
        listing, draft = self.cast.setting.by_name[one.value.category], self.draft
        if listing.names_people or listing.scale:
            return "name" if listing.names_people else "amount"
        head = draft.words[one.end - 1 + draft.is_plain_noun(one.end)]
        return "person" if listing.name in self.cast.callings or "person" in head.entry.classes else "thing"

    def _culprit(self, fact: Relation) -> str | None:
        """The word that most likely matters: an unknown one if there is any, and between the values if it can be."""
        first, second = self._ends(mentioned(fact))
        between = range(first.end if first else 0, second.start if second else len(self.draft.words))
        places = sorted(self.unknown or self.strays or self.novel, key=partial(self._innocence, between))
        return self.draft.words[places[0]].text if places else None

    def _innocence(self, between: range, at: int) -> tuple[bool, ...]:
        return at not in between, not self.draft.is_verb(at), self.draft.key(at) in FUNCTION_WORDS
