"""Parse a sentence's steps as a run of facts, and find the logic-bearing steps that no fact consumed."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from cluework.nlp.parsing.chart import NEVER, Edge, Grammar, Lattice, Rules, TooAmbiguous
from cluework.nlp.plans.examples import without_examples
from cluework.nlp.plans.labels import without_labels
from cluework.nlp.plans.steps import Step
from cluework.nlp.text.document import Request
from cluework.nlp.text.sentences import Sentence
from cluework.solver.limits import Deadline

_STRAY = 100.0
# These often only echo a rule of their sentence, so no far-fetched fact should be built just to consume one.
_ECHOES, _ECHO = "harm fight trick if row", 2.5
# To pass over a step costs more inside a fact than between two, so that facts are tight and keep to their clauses.
_INSIDE = {
    "stop": NEVER,
    "but": 4.0,
    "comma": 1.0,
    "and": 1.5,
    "or": 1.5,
    "since": 0.6,
    "colon": 0.3,
    "bracket": 0.3,
    "Who": 1.0,
    "when": 2.0,
    "with": 0.8,
}
_CLAUSE_ENDS = "stop but comma and"
_FILLER = 0.12
_FURTHEST = 14  # steps of filler within one fact

RUN = Rules()


@RUN.add("run", "Fact run", "loose run", "end")
def run_of_facts(_fact: Hashable = None) -> bool:
    """Every run means the same, so the chart keeps only the cheapest from each step on."""
    return True


@dataclass(frozen=True)
class Found:
    fact: Hashable
    start: int  # steps of the sentence
    end: int


@dataclass(eq=False)
class Parsed:
    """A sentence, its facts, and what has been made of them."""

    sentence: Sentence
    steps: Sequence[Step]
    found: list[Found] = field(default_factory=list)
    used: set[int] = field(default_factory=set)
    meanings: list[str] = field(default_factory=list)
    fault: tuple[str, str | None] | None = None  # the reason that it is unread, and the word
    likely_culprits: list[Step] = field(default_factory=list)
    clauses: list[int] = field(default_factory=list)  # for each step, the number of its clause

    @property
    def facts(self) -> list[Hashable]:
        return [found.fact for found in self.found]

    @property
    def strays(self) -> list[Step]:
        strays = (step for step in self.loose() if step.logical)
        return sorted(strays, key=lambda step: step not in self.likely_culprits)

    def loose(self) -> list[Step]:
        return [step for index, step in enumerate(self.steps) if index not in self.used]

    def clause_at(self, index: int) -> list[Step]:
        return [step for number, step in zip(self.clauses, self.steps, strict=True) if number == self.clauses[index]]

    def states(self, *kinds: type) -> bool:
        return any(isinstance(found.fact, kinds) for found in self.found)

    def has(self, symbols: str) -> bool:
        return any(step.is_any(symbols) for step in self.steps)

    def means(self, meaning: str) -> None:
        if meaning not in self.meanings:
            self.meanings.append(meaning)

    def refuse(self, reason: str, word: str | None = None) -> None:
        self.fault = self.fault or (reason, word)

    def refuse_step(self, step: Step) -> None:
        self.refuse(f'The word "{step.text}" may change the rules, and was not understood here.', step.text)

    def refuse_fact(self, found: Found, why: str) -> None:
        steps = self.steps[found.start : found.end]
        word = next((step for step in steps if step.logical), steps[0]).text
        self.refuse(f'"{word}" was not understood here: {why}.', word)


def parse_all(
    sentences: Sequence[Sentence], cut: Sequence[list[Step]], grammar: Grammar, request: Request
) -> list[Parsed]:
    pairs = zip(sentences, without_examples(sentences, list(without_labels(sentences, cut))), strict=True)
    parsed = [_parse(sentence, steps, grammar, request.deadline) for sentence, steps in pairs]
    ruling = (one.found and any(step.logical and "Who" not in step for step in one.steps) for one in parsed)
    request.limits.check("clues", sum(map(bool, ruling)))
    return parsed


def _parse(sentence: Sentence, steps: Sequence[Step], grammar: Grammar, deadline: Deadline) -> Parsed:
    parsed = Parsed(sentence, steps)
    try:
        _take(parsed, grammar.parse(_lattice(steps, NEVER), "run", 1e9, deadline)[0])
        if len(parsed.strays) > 1:
            # One word in the midst of a fact strands its neighbours too. Find the one, to name it.
            for run in grammar.parse(_lattice(steps, _STRAY), "run", 2 * _STRAY - 1, deadline):
                _take(lenient := Parsed(sentence, steps), run)
                parsed.likely_culprits = lenient.strays
    except TooAmbiguous:
        if not parsed.found:
            parsed.refuse("The sentence is too involved to read. Break it up.")
    within = {index for found in parsed.found for index in range(found.start, found.end)}
    ends = (step.is_any(_CLAUSE_ENDS) and index not in within for index, step in enumerate(steps))
    parsed.clauses = list(accumulate(map(int, ends)))
    return parsed


def _lattice(steps: Sequence[Step], stray_inside: float) -> Lattice:
    edges, skips, filler = [Edge("end", len(steps), len(steps) + 1)], [], 0
    for at, step in enumerate(steps):
        edges += [Edge(symbol, at, at + 1, meaning, name=step.key) for symbol, meaning in step.senses.items()]
        parting = max((_INSIDE.get(symbol, 0.0) for symbol in step.senses), default=0.0)
        between = _STRAY if step.logical else 0.2 if step.senses and not parting else 0.0
        edges.append(Edge("loose", at, at + 1, cost=_ECHO if step.is_any(_ECHOES) else between))
        filler = 0 if step.logical else filler + 1
        skips.append(stray_inside if step.logical else NEVER if filler > _FURTHEST else between + parting + _FILLER)
    return Lattice(edges, [*skips, NEVER])


def _take(parsed: Parsed, run: Edge) -> None:
    parsed.found, parsed.used = [], set()
    while len(run.children) == 2:
        first, run = run.children
        if first.symbol == "Fact":
            parsed.found.append(Found(first.meaning, first.start, first.end))
            parsed.used.update(_leaves(first))


def _leaves(edge: Edge) -> Iterator[int]:
    pending = [edge]
    while pending:
        edge = pending.pop()
        pending += edge.children
        if not edge.children:
            yield edge.start
