"""How a sentence was read, or how far it got, for `parse --tree`. Nothing is worked out until it is printed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.constructions import grammar
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.guesses import Wording
from cluework.nlp.grammar.lattice import build_lattice
from cluework.nlp.parsing.chart import NEVER, Edge, Lattice, TooAmbiguous
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import spell
from cluework.solver.limits import Deadline, TimeUp
from cluework.solver.relations import Relation

_PHRASES = ("Statement", "Predicate", "Comparison", "Group", "Someone")
_LONGEST_PART = 12  # steps of the lattice
_LONGEST_SEARCHED = 60
_BUDGET = 1.25


@dataclass(frozen=True, eq=False)
class Parsed:
    """Prints the rules that fired, and the words that no rule used."""

    wording: Wording
    rivals: Sequence[tuple[Edge, Relation]] = ()  # its parses, the best first, with what each would say

    def __str__(self) -> str:
        edge, draft = self.wording.edge, self.wording.draft
        used = {at for leaf in edge.walk() if not leaf.children for at in _places(leaf, draft)}
        skipped = [word.text for at, word in enumerate(draft.words) if at not in used and word.wordlike]
        return f"{edge}\nskipped: {', '.join(skipped)}" if skipped else str(edge)


@dataclass(frozen=True, eq=False)
class Declined:
    """Prints what each word was taken for, and the largest parts that parse."""

    sentence: Sentence
    found: Sequence[Found]
    cast: Cast
    deadline: Deadline

    def __str__(self) -> str:
        lattice, draft = build_lattice(self.sentence, self.found, self.cast)
        parts = []
        with suppress(TimeUp, TooAmbiguous):
            for part in _parts(lattice, self.deadline):
                places = [at for leaf in part.walk() if not leaf.children for at in _places(leaf, draft)]
                parts.append(f'  {part.symbol} "{spell(draft.words[min(places) : max(places) + 1])}"')
        return "\n".join(["tokens", *_tokens(lattice, draft), *(["largest parts", *parts] if parts else [])])


def _tokens(lattice: Lattice, draft: Draft) -> Iterator[str]:
    symbols: dict[int, dict[str, None]] = {}
    for edge in lattice.edges:
        for at in _places(edge, draft):
            symbols.setdefault(at, {})[edge.symbol] = None
    for at, word in enumerate(draft.words):
        if word.wordlike:
            fate = "not understood" if draft.skips.get(at) == NEVER else "skipped"
            yield f'  "{word.text}" {" or ".join(symbols.get(at, [fate]))}'


def _parts(lattice: Lattice, deadline: Deadline) -> Iterator[Edge]:
    """From the left, the longest phrase that starts at each step."""
    start, size = 0, min(len(lattice.skips), _LONGEST_SEARCHED)
    while start < size:
        ends = range(min(size, start + _LONGEST_PART), start, -1)
        part = next((part for end in ends if (part := _phrase(lattice, start, end, deadline))), None)
        if part:
            yield part
        start = part.end if part else start + 1


def _phrase(lattice: Lattice, start: int, end: int, deadline: Deadline) -> Edge | None:
    inside = [edge for edge in lattice.edges if start <= edge.start and edge.end <= end]
    if all(edge.start != start for edge in inside):
        return None
    window = Lattice(inside, [0.0] * start + lattice.skips[start:end])
    return next((edge for goal in _PHRASES for edge in grammar().parse(window, goal, _BUDGET, deadline)), None)


def _places(leaf: Edge, draft: Draft) -> range:
    """The words of a terminal, whose name spells them."""
    start = draft.steps[leaf.start]
    ends = range(start + 1, len(draft.words) + 1)
    return range(start, next((end for end in ends if len(spell(draft.words[start:end])) >= len(leaf.name)), start + 1))
