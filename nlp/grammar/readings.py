"""From one sentence to its ranked readings, or to the word that stopped it."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cluework.nlp.grammar.choices import Chooser, Refused, Unresolved
from cluework.nlp.grammar.constructions import WEIGHTS, grammar
from cluework.nlp.grammar.constructions.between import Between
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.gender import Gender
from cluework.nlp.grammar.constructions.glosses import Gloss
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.constructions.order import NEAREST, Order
from cluework.nlp.grammar.constructions.places import Place
from cluework.nlp.grammar.discourse import Discourse
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import ONE_STEP, Join, Property, Someone, Statement, Statements
from cluework.nlp.grammar.scale_choice import Scales
from cluework.nlp.grammar.shapes.recasting import shared_categories
from cluework.nlp.grammar.statements import lower
from cluework.nlp.grammar.traces import Parsed
from cluework.nlp.parsing.chart import NEVER, Edge, Lattice, TooAmbiguous
from cluework.nlp.parsing.ranking import Beam, best_parses
from cluework.solver.grid import Value
from cluework.solver.limits import Deadline
from cluework.solver.puzzle import Choice, Clue, Passage, Reading
from cluework.solver.relations import FALSE, TRUE, Absolute, And, Arithmetic, Compare, Not, Or, Relation, Same, any_of
from cluework.solver.shapes import conjuncts, joined_rows, mentioned, rewritten, with_values

_MOST_READINGS = 16
_MOST_RIVALS = 4
_TIE = 0.04
_PHRASES = frozenset({"Named", "Tied", "Doing", "Verb", "comma", "who", "OneWho", "narrator", "someone", "of"})


class Attempt(NamedTuple):
    relation: Relation
    lowering: Lowering


@dataclass
class Understood:
    """One way to put the sentence together, with a reading for each way to decide its choices."""

    edge: Edge
    readings: list[Reading]
    discourse: Discourse
    scales: set[str] = field(default_factory=set)
    weakened: str | None = None  # why it is taken to say less than it may


class Interpreter:
    def __init__(self, scales: Scales, deadline: Deadline) -> None:
        self.scales, self.deadline = scales, deadline
        self._shared = shared_categories(scales.cast.setting)

    def attempt(
        self, statement: Statement, discourse: Discourse, decided: Mapping[str, int], asked: Value | None = None
    ) -> Attempt:
        lowering = Lowering(self.scales, Chooser(decided), discourse.copy(), self.deadline)
        lowering.asked = asked
        return Attempt(lower(statement, lowering), lowering)

    def parses(
        self, lattice: Lattice, goal: str, accept: Callable[[Edge], Understood], draft: Draft
    ) -> list[Understood]:
        """The cheapest parse that means something here, and its rivals. Raises Refused."""
        refusals: list[tuple[float, Refused]] = []

        def understood(edge: Edge) -> Understood | None:
            # A far-fetched parse is no way out of a plain one that was refused.
            if refusals and edge.cost > refusals[0][0] + 1.0:
                return None
            try:
                return accept(edge)
            except Refused as refused:
                refusals.append((NEVER if isinstance(refused, Unresolved) else edge.cost, refused))
                return None

        most = 2.2 + 0.11 * len(lattice.skips)
        beam = Beam((0.4, 1.25, min(2.3, most), most), WEIGHTS["margin"])
        try:
            if found := best_parses(grammar(), lattice, goal, beam, understood, self.deadline):
                return found
        except TooAmbiguous:
            raise Refused("It can be put together in too many ways; try shorter sentences.") from None
        raise refusals[0][1] if refusals else _obstacle(lattice, draft)

    def is_absurd(self, relation: Relation) -> bool:
        return _crowds_a_row(relation, self._shared) or _is_circular(relation)

    def understand(self, edge: Edge, discourse: Discourse) -> Understood:
        first, *others = self._attempts(edge.meaning, discourse)
        if first.relation == FALSE or _crowds_a_row(first.relation, self._shared):
            raise Refused("It puts two values of one category together.")
        denied = (fact.relation for fact in conjuncts(first.relation) if isinstance(fact, Not))
        if any(isinstance(one, And) and _crowds_a_row(one, self._shared) for one in denied):
            raise Refused("It denies what could never be.")
        used = first.lowering.measures.used
        # An order that nothing lists is in the grid only if some clue's first reading needs it.
        attempts = [first, *[one for one in others if one.lowering.measures.used & self.scales.implied.keys() <= used]]
        if all(attempt.relation == TRUE for attempt in attempts) and not _says_nothing_new(edge.meaning):
            raise Refused(first.lowering.weakened or "It relates no two values.")
        if _is_circular(first.relation):
            raise Unresolved("It compares a row with itself.")
        readings = [Reading(relation, tuple(lowering.chooser.made.values())) for relation, lowering in attempts]
        return Understood(edge, readings, first.lowering.discourse, used, first.lowering.weakened)

    def _attempts(self, statement: Statement, discourse: Discourse) -> Iterator[Attempt]:
        """One for each way to decide the topics that come up, the usual way first."""
        waiting: list[dict[str, int]] = [{}]
        for decided in waiting:
            try:
                attempt = self.attempt(statement, discourse, decided)
            except Refused:
                if not decided:
                    raise
                continue
            yield attempt
            settled = dict(decided)
            for topic, options in attempt.lowering.chooser.options.items():
                if topic not in settled and len(waiting) < _MOST_READINGS:
                    waiting += [settled | {topic: option} for option in range(1, options)]
                    settled[topic] = 0


def _says_nothing_new(statement: Statement) -> bool:
    """A gloss repeats a distance, and "one of them keeps bees" says only that bees are among the values."""
    if isinstance(statement, Statements) and statement.join is Join.AND:
        return all(map(_says_nothing_new, statement.parts))
    if isinstance(statement, Clause) and _only_gives_a_gender(statement.predicate):
        return True
    # "The fastest is first" says only how they are ranked.
    if not isinstance(statement, Clause) or not isinstance(subject := statement.subject, Someone) or subject.anchor:
        return isinstance(statement, Gloss)
    said = statement.predicate.noun if isinstance(statement.predicate, Is) else None
    is_place = isinstance(said, Someone) and [type(one) for one in said.properties] == [Place]
    return is_place or not subject.definite


def _only_gives_a_gender(said: Property) -> bool:
    """ "Ann and Bea are girls" """
    noun = said.noun if isinstance(said, Is) else None
    parts = noun.properties if isinstance(noun, Someone) and noun.anchor is None else (said,)
    return bool(parts) and all(isinstance(one, Gender) for one in parts)


def _obstacle(lattice: Lattice, draft: Draft) -> Refused:
    for at in draft.obstacles(lattice):
        return Refused(f'The word "{draft.words[at].text}" is not understood here.', draft.words[at].text.lower())
    logical = [edge for edge in lattice.edges if edge.symbol not in _PHRASES and lattice.skips[edge.start] == NEVER]
    numbers = [edge for edge in logical if edge.symbol == "Amount" and draft.steps[edge.start] not in draft.named]
    if len({one[:2] for one in draft.found}) + sum(edge.symbol in ("Ordinal", "Extreme") for edge in logical) < 2:
        unknown = [
            w
            for at, w in enumerate(draft.words)
            if draft.is_free(at) and not draft.uses[at].value and w.entry.lemmas[0] in draft.cues
        ]
        if unknown and not numbers:
            return Refused(f'"{unknown[-1].text}" is no value of any category.', unknown[-1].key)
    if culprits := numbers or sorted(logical, key=lambda edge: edge.symbol in ("and", "but", "not")):
        return Refused(f'"{culprits[0].name}" could not be fitted into the sentence.', culprits[0].name.lower())
    return Refused("Its parts could not be put together.")


def parse_topic(passage: Passage) -> str:
    """The topic of the choice between the parses of one sentence."""
    return f"clue at {passage.span}"


def marked_topics(clue: Clue) -> set[str]:
    """The topics that this clue settles in so many words, as "directly left of" does."""
    trees = clue.tree if isinstance(clue.tree, tuple) else [clue.tree]
    meanings = [edge.meaning for tree in trees if isinstance(tree, Parsed) for edge in tree.wording.edges]
    words = {one.sense.word for one in meanings if isinstance(one, Order) and one.gap == ONE_STEP}
    topics = {topic for topic in NEAREST if words.intersection(topic.split())}
    return topics | {"between" for one in meanings if isinstance(one, Between) and one.adjacent}


def ranked(rivals: Sequence[Understood], topic: str, describe: Callable[[Understood], str]) -> tuple[Reading, ...]:
    """The readings of all rivals, under one more choice. Where the best two tie, the first reading allows either."""
    by_relation: dict[Hashable, Understood] = {}
    for rival in rivals if len(rivals) > 1 else ():
        by_relation.setdefault(_normal_form(rival.readings[0].relation), rival)
    kept = list(by_relation.values())[:_MOST_RIVALS] or rivals
    readings = list(kept[0].readings)
    if len(kept) > 1:
        tied = [rival for rival in kept if rival.edge.cost < kept[0].edge.cost + _TIE]
        readings = []
        if len(tied) > 1:
            either = Choice(topic, 0, "this clue can be read in more than one way, and each is allowed")
            readings.append(
                Reading(any_of(reading.relation for rival in tied for reading in rival.readings), (either,))
            )
        for option, rival in enumerate(kept, len(readings)):
            choice = Choice(topic, option, describe(rival), routine=True, needs_evidence=True)
            readings += [Reading(reading.relation, (choice, *reading.choices)) for reading in rival.readings]
    if len(readings) > 1 or readings[0].choices:
        readings.append(Reading(readings[0].relation))  # for any decision that the ones above leave out
    return tuple(readings)


def _normal_form(relation: Relation) -> Hashable:
    """The same for two relations that differ only in which of a row's values stands for it."""
    facts = relation.relations if isinstance(relation, And) else [relation]
    rows = joined_rows(facts)
    firsts = {value: min(row, key=str) for row in rows for value in row}
    rest = (fact for fact in facts if not isinstance(fact, Same))
    renamed = (rewritten(fact, lambda node: with_values(node, lambda one: firsts.get(one, one))) for fact in rest)
    return frozenset(rows), frozenset(renamed)


def _crowds_a_row(relation: Relation, shared: set[str]) -> bool:
    """Whether its facts, taken together, give one row two values of a category: "flew from Rome to Oslo"."""
    if isinstance(relation, Or):
        return all(_crowds_a_row(one, shared) for one in relation.relations)
    if not isinstance(relation, And):
        return False
    facts = [one for one in relation.relations if not shared or shared.isdisjoint(x.category for x in mentioned(one))]
    links = [one for one in facts if isinstance(one, Same)]
    for choice in (one for one in facts if links and isinstance(one, Or)):
        if all(isinstance(one, Same) and _crowds_a_row(And((*links, one)), shared) for one in choice.relations):
            return True
    return any(len({value.category for value in row}) < len(row) for row in joined_rows(facts))


def _is_circular(relation: Relation) -> bool:
    """Whether one of its facts speaks of a single row twice, as when a pronoun was taken for the wrong one."""
    for fact in relation.relations if isinstance(relation, And) else [relation]:
        if isinstance(fact, Compare):
            left = fact.left.term if isinstance(fact.left, Absolute) else fact.left
            sides = (left.left, left.right) if isinstance(left, Arithmetic) else (left, fact.right)
            first, second = (side.left if isinstance(side, Arithmetic) else side for side in sides)
            if first == second:
                return True
    facts = relation.relations if isinstance(relation, And) else ()
    denied = {fact.relation for fact in facts if isinstance(fact, Not)}
    return bool(denied) and not denied.isdisjoint(facts)
