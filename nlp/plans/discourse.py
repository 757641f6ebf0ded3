"""The parsed sentences of a text, and their account in a puzzle: each as a rule, as unread, or as story."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from cluework.nlp.parsing.chart import Grammar
from cluework.nlp.plans.asides import without_asides
from cluework.nlp.plans.chunks import Chunk
from cluework.nlp.plans.sentences import Fact, Found, ParsedSentence, parse_sentence
from cluework.nlp.text.document import Document
from cluework.solver.plans.questions import Asked
from cluework.solver.puzzle import Assumption, Kind, Passage, Puzzle, Rule, Task, Unread
from cluework.solver.questions import Question


class Discourse:
    def __init__(
        self,
        document: Document,
        chunked: Sequence[list[Chunk]],
        grammar: Grammar,
        asks_of_steps: Callable[[Sequence[Chunk]], object],
    ) -> None:
        """`chunked` holds each sentence's chunks. Raises TooLarge or TimeUp."""
        self.request = document.request
        self.sentences = [
            ParsedSentence(sentence, [], asking=chunks)
            if asks_of_steps(chunks)
            else parse_sentence(sentence, chunks, grammar, self.request.deadline)
            for sentence, chunks in zip(document.sentences, without_asides(document.sentences, chunked), strict=True)
        ]
        self._asked: dict[ParsedSentence, tuple[Passage, Any]] = {}
        self.keys = [key for sentence in document.sentences for key in sentence.keys]
        self._gaps: list[str] = []
        self._assumed: dict[str, ParsedSentence | None] = {}
        ruling = (p.found and any(chunk.logical and "Who" not in chunk for chunk in p.chunks) for p in self)
        self.request.limits.check("clues", sum(map(bool, ruling)))

    def __iter__(self) -> Iterator[ParsedSentence]:
        for parsed in self.sentences:
            self.request.deadline.check()
            yield parsed

    @property
    def all_read(self) -> bool:
        return not any(parsed.fault and not parsed.only_asks for parsed in self)

    def find(self, *kinds: type[Fact]) -> list[Found[Fact]]:
        return [found for parsed in self for found in parsed.find(*kinds)]

    def facts(self, kind: type[Fact]) -> list[Fact]:
        return [found.fact for found in self.find(kind)]

    def lacks(self, reason: str) -> None:
        """Something that the puzzle needs is in none of the sentences that were read."""
        self._gaps.append(reason)

    def assume(self, message: str, source: ParsedSentence | None = None) -> None:
        self._assumed.setdefault(message, source)

    def ask(self, parsed: ParsedSentence, understood: tuple[object, str] | None) -> None:
        """Notes a question by its query and its paraphrase, or as not understood."""
        if understood is None:
            parsed.refuse_question()
        elif not parsed.fault:
            (query, paraphrase), passage = understood, parsed.sentence.passage(self.request.text)
            self._asked[parsed] = Asked(passage.text, passage.span, paraphrase), query

    @property
    def queries(self) -> dict[Passage, Any]:
        return dict(self._asked.values())

    def puzzle(self, kind: Kind, task: Task | None) -> Puzzle:
        passages = {parsed: parsed.sentence.passage(self.request.text) for parsed in self}
        read = [parsed for parsed in self if parsed.meanings and not parsed.fault]
        numbers: dict[ParsedSentence | None, int] = {parsed: number for number, parsed in enumerate(read)}
        unread = [Unread(passages[parsed], *parsed.fault, narrows=parsed.only_asks) for parsed in self if parsed.fault]
        return Puzzle(
            kind=kind,
            task=task,
            rules=tuple(Rule(passages[parsed], _sentence("; ".join(parsed.meanings))) for parsed in read),
            unread=(*unread, *(Unread(Passage("", (0, 0)), reason) for reason in self._gaps)),
            ignored=tuple(
                passages[parsed] for parsed in self if not (parsed.meanings or parsed.fault or parsed in self._asked)
            ),
            questions=tuple(Question(passages[parsed], ()) for parsed in self._asked),
            assumptions=tuple(Assumption(message, numbers.get(source)) for message, source in self._assumed.items()),
        )


def _sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."
