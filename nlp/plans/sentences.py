"""Parse a sentence's chunks as a run of facts, and keep what is made of it: its meaning, or why it is unread."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, Generic, TypeVar

from cluework.nlp.parsing.chart import NEVER, Edge, Grammar, Lattice, TooAmbiguous
from cluework.nlp.parsing.lattice import LatticeBuilder
from cluework.nlp.parsing.ranking import Beam, best_parses
from cluework.nlp.plans.chunks import Chunk, having
from cluework.nlp.text.sentences import Sentence
from cluework.solver.limits import Deadline

Fact = TypeVar("Fact")
_STRAY = 100.0  # the cost of a logical chunk that no fact consumes
# These often only repeat a rule of their sentence, so no far-fetched fact should be built just to consume one.
_OFTEN_REDUNDANT, _REDUNDANT = "harm fight trick if row", 2.5
# To pass over a chunk costs more inside a fact than between two, so that facts are tight and keep to their clauses.
_INSIDE = {"stop": NEVER, "but": 4.0, "when": 2.0, "and": 1.5, "or": 1.5, "comma": 1.0, "Who": 1.0, "with": 0.8}
_INSIDE |= {"since": 0.6, "colon": 0.3, "bracket": 0.3}
_FILLER = 0.12
_FURTHEST = 14  # chunks of filler within one fact
_STRICT, _LENIENT = Beam([1e9], margin=0.0), Beam([2 * _STRAY - 1], margin=0.0)


@dataclass(frozen=True)
class Remark:
    """A fact that holds of every such puzzle. `meaning` says what, where it is worth showing."""

    meaning: str = ""


@dataclass(eq=False)
class Found(Generic[Fact]):
    """A fact, and the chunks of the sentence that state it."""

    fact: Fact
    parsed: "ParsedSentence"
    start: int
    end: int

    def chunks(self, before: int = 0, after: int = 0) -> Sequence[Chunk]:
        return self.parsed.chunks[max(0, self.start - before) : self.end + after]

    @property
    def following(self) -> Sequence[Chunk]:
        return self.parsed.chunks[self.end :]

    @property
    def clause(self) -> list[Chunk]:
        return self.parsed.clause_at(self.start)

    def restate(self, *facts: Hashable) -> None:
        """Puts other facts in its place."""
        at = self.parsed.found.index(self)
        self.parsed.found[at : at + 1] = [Found(fact, self.parsed, self.start, self.end) for fact in facts]

    def refuse(self, why: str) -> None:
        word = next((chunk for chunk in self.chunks() if chunk.logical), self.chunks()[0]).text
        self.parsed.refuse(f'"{word}" was not understood here: {why}.', word)


@dataclass(eq=False)
class ParsedSentence:
    sentence: Sentence
    chunks: Sequence[Chunk]
    found: list[Found[Any]] = field(default_factory=list)
    used: set[int] = field(default_factory=set)  # the chunks that the facts consume
    meanings: list[str] = field(default_factory=list)
    fault: tuple[str, str | None] | None = None  # the reason that it is unread, and the word
    only_asks: bool = False  # it is unread, and is a question that lays nothing down
    asking: Sequence[Chunk] = ()  # of a question about steps, whose chunks are not parsed as facts
    likely_culprits: list[Chunk] = field(default_factory=list)
    clauses: list[int] = field(default_factory=list)  # for each chunk, the number of its clause

    @property
    def facts(self) -> list[Hashable]:
        return [found.fact for found in self.found]

    @property
    def loose(self) -> list[Chunk]:
        return [chunk for at, chunk in enumerate(self.chunks) if at not in self.used]

    @property
    def strays(self) -> list[Chunk]:
        """The logical chunks that no fact consumes, the likeliest to be at fault first."""
        return sorted((one for one in self.loose if one.logical), key=lambda one: one not in self.likely_culprits)

    def find(self, *kinds: type[Fact]) -> list[Found[Fact]]:
        return [found for found in self.found if isinstance(found.fact, kinds)]

    def clause_at(self, at: int) -> list[Chunk]:
        return [chunk for number, chunk in zip(self.clauses, self.chunks, strict=True) if number == self.clauses[at]]

    def has(self, symbols: str) -> bool:
        return having(self.chunks, symbols) is not None

    def means(self, meaning: str) -> None:
        if meaning not in self.meanings:
            self.meanings.append(meaning)

    def refuse(self, reason: str, word: str | None = None) -> None:
        self.fault = self.fault or (reason, word)

    def refuse_question(self) -> None:
        self.meanings.clear()
        self.fault, self.only_asks = ("The question was not understood.", None), True

    def refuse_chunk(self, chunk: Chunk) -> None:
        self.refuse(f'The word "{chunk.text}" may change the rules, and was not understood here.', chunk.text)


def parse_sentence(sentence: Sentence, chunks: Sequence[Chunk], grammar: Grammar, deadline: Deadline) -> ParsedSentence:
    def as_sentence(run: Edge) -> ParsedSentence:
        parsed = ParsedSentence(sentence, chunks)
        while len(run.children) == 2:
            first, run = run.children
            if first.symbol == "Fact":
                parsed.found.append(Found(first.meaning, parsed, first.start, first.end))
                parsed.used.update(edge.start for edge in first.walk() if not edge.children)
        return parsed

    parsed = ParsedSentence(sentence, chunks)
    try:
        [parsed] = best_parses(grammar, _lattice(chunks, NEVER), "run", _STRICT, as_sentence, deadline)
        if len(parsed.strays) > 1:
            # One word in the midst of a fact strands its neighbours too. Find the one, to name it.
            for lenient in best_parses(grammar, _lattice(chunks, _STRAY), "run", _LENIENT, as_sentence, deadline):
                parsed.likely_culprits = lenient.strays
    except TooAmbiguous:
        if not parsed.found:
            parsed.refuse("The sentence is too involved to read. Break it up.")
    within = {at for found in parsed.found for at in range(found.start, found.end)}
    ends = ("stop but comma and" in chunk and at not in within for at, chunk in enumerate(chunks))
    parsed.clauses = list(accumulate(map(int, ends)))
    return parsed


def _lattice(chunks: Sequence[Chunk], stray_inside: float) -> Lattice:
    builder, barriers = LatticeBuilder(lambda _start, _end: ""), set(_barriers(chunks))
    for at, chunk in enumerate(chunks):
        parting = max((_INSIDE.get(symbol, 0.0) for symbol in chunk.senses), default=0.0)
        between = _STRAY if chunk.logical else 0.2 if chunk.senses and not parting else 0.0
        skip = stray_inside if chunk.logical else NEVER if at in barriers else between + parting + _FILLER
        for symbol, meaning in chunk.senses.items():
            builder.add(at, at + 1, symbol, meaning, skip=skip)
        builder.add(at, at + 1, "loose", cost=_REDUNDANT if _OFTEN_REDUNDANT in chunk else between, skip=skip)
    builder.add(len(chunks), len(chunks) + 1, "end")
    return builder.lattice()


def _barriers(chunks: Sequence[Chunk]) -> Iterator[int]:
    """Places that no fact passes over. They cut each long run of filler, between its clauses if it has any."""
    start = joint = -1
    for at, chunk in enumerate(chunks):
        joint = at if "comma but and" in chunk else joint
        if chunk.logical:
            start = at
        elif at - start > _FURTHEST:
            yield (start := joint if joint > start else at)
