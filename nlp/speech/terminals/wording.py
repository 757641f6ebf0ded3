"""A run of words, with who utters it; and patterns that find terminals in it."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import BE, DO, HAVE, ORDINALS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.constructions.traits import Rows, Trait
from cluework.nlp.grammar.meanings import Property
from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.speech.cast.model import NAMED, Member
from cluework.nlp.speech.scene import Scene
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import is_a, number_of

SELF = "self0"  # stands for the subject that "claims to be ..." leaves behind
IDLE = ""  # the symbol of words that may be passed over
SUPPOSING = ("if", "unless", "when", "whenever")  # After these, "one of us" is any one.
# In a pattern, each of these stands for any word of its class. So do "#" for a number and "@" for one of the cast.
_CLASSES = {"SAY": saying.SAY | saying.TELL, "SAYING": saying.SAYINGS | {"word"}, "KIND": saying.CAMPS}
_CLASSES |= {"HOLD": saying.HOLD, "ASK": saying.ASK}
_KEY_CLASSES = {"BE": BE | {"'s"}, "DO": DO, "HAVE": HAVE, "LIE": saying.LIE_VERBS, "ORDINAL": frozenset(ORDINALS)}
_KEY_CLASSES |= {"@": vocabulary(f"{NAMED} i me you he she him her")}


class Terminal(NamedTuple):
    start: int
    end: int
    symbol: str
    meaning: Hashable = True
    cost: float = 0.0


class Token(NamedTuple):
    key: str
    forms: tuple[str, ...]


@dataclass(frozen=True)
class Context:
    """Who utters a sentence, and what came before it. With no speaker it is the narrator's."""

    speaker: Member | None = None
    reported: bool = False
    previous: Member | None = None  # who spoke last
    topic: tuple[Member, ...] = ()  # those named last before this sentence
    group: tuple[Member, ...] = ()  # those of whom the statement before spoke together
    sorts: tuple[Property, ...] = ()  # the narrator's last subjects, which "the others" are not: "the thief"
    addressed: bool = False  # a question put to the speaker, who is "you"
    loosely: bool = False  # "two of us" is at least two
    before: Sequence[Word] = ()  # the statement before this one
    sayings: Rows | None = None  # the only statements that it speaks of, as under "each made ..."


@dataclass(eq=False)
class Wording:
    scene: Scene
    words: Sequence[Word]
    context: Context
    referents: dict[int, Member] = field(default_factory=dict)  # by the place of a name or a pronoun
    lists: dict[int, list[Member]] = field(default_factory=dict)  # of several names, by where each starts

    def key(self, at: int) -> str:
        return key_at(self.words, at)

    @cached_property
    def tokens(self) -> list[Token]:
        return [Token(word.key, tuple(_forms(word))) for word in self.words]

    @cached_property
    def is_of_sayings(self) -> bool:
        """Whether the narrator counts statements, and not those who make them: only statements are true or false."""
        if self.context.speaker or self.context.sayings:
            return bool(self.context.sayings)
        pairs = pairwise(word.key for word in self.words)
        is_judged = any(a in BE and b in ("true", "false", "untrue", "lies") for a, b in pairs)
        return is_judged and not any(is_a(word, saying.TELL - saying.SAYINGS) for word in self.words)

    @property
    def whole(self) -> Rows:
        """What is counted where the sentence does not say."""
        scene, speaker = self.scene, self.context.speaker
        if self.is_of_sayings:
            return self.context.sayings or scene.sayings
        return scene.sort(speaker.thing) if speaker and not scene.secret else scene.everyone

    def counted_before(self, at: int, size: int | None) -> Rows:
        """What a bare number counts: in "one of Ann and Bo lies, or both do", the same two."""
        for start, members in reversed(self.lists.items()):
            if start < at and (self.key(start - 1) in ("of", "among") or len(members) == size):
                return replace(self.scene.rows_of(members), listed=True)
        return self.whole


def _fits(word: Word, name: str) -> bool:
    """Whether the word can be of the class's part of speech. "Guessed" and "typed" are no nouns."""
    return name not in ("SAYING", "KIND") or word.entry.can_be("NSn") or not word.entry.known


def _forms(word: Word) -> Iterator[str]:
    yield from (word.key, *word.entry.lemmas[:-1])
    yield from (name for name, lemmas in _CLASSES.items() if is_a(word, lemmas) and _fits(word, name))
    yield from (name for name, keys in _KEY_CLASSES.items() if word.key in keys)
    if number_of(word) is not None:
        yield "#"


Make = Callable[[Wording, int, int], Iterable[Terminal]]
Test = Callable[[Wording, int, int], object]


class Patterns:
    """`@patterns.add("only a #")` has the function called with the start and the end of each match."""

    def __init__(self) -> None:
        self._matcher: PhraseMatcher[Token, Make] = PhraseMatcher(lambda token: token.forms)

    def add(self, *patterns: str) -> Callable[[Make], Make]:
        def register(make: Make) -> Make:
            for pattern in patterns:
                self._matcher.add(pattern, make)
            return make

        return register

    def give(self, symbol: str, *patterns: str, meaning: Hashable = True, when: Test | None = None) -> None:
        """Adds patterns for a terminal whose meaning is always the same. `when` is asked of each match."""

        def make(wording: Wording, start: int, end: int) -> list[Terminal]:
            return [Terminal(start, end, symbol, meaning)] if when is None or when(wording, start, end) else []

        self.add(*patterns)(make)

    def find(self, wording: Wording) -> Iterator[Terminal]:
        """At each word, those of the longest match that gives any."""
        for at in range(len(wording.words)):
            tokens, made = wording.tokens, list[Terminal]()
            while not made and (found := self._matcher.match(tokens, at)):
                made = [terminal for make in dict.fromkeys(found.entries) for terminal in make(wording, at, found.end)]
                tokens = tokens[: found.end - 1]
            yield from made


def longest(terminals: Iterable[Terminal]) -> list[Terminal]:
    """From left to right, those of the longest phrase that starts after the one before it."""
    kept: list[Terminal] = []
    for terminal in sorted(terminals, key=lambda each: (each.start, -each.end)):
        if not kept or terminal.start >= kept[-1].end or terminal[:2] == kept[-1][:2]:
            kept.append(terminal)
    return kept


def sort(wording: Wording, start: int, end: int, trait: Trait) -> Terminal:
    """The terminal for a noun or an adjective that names a trait."""
    return Terminal(
        start, end, "Sort", (wording.whole if wording.is_of_sayings else wording.scene.everyone).having(trait)
    )


def acts(wording: Wording, start: int, end: int, said: Property) -> Iterator[Terminal]:
    """The terminals for a verb phrase that names a trait, with or without an auxiliary before it."""
    is_participle = any(word.key.endswith("ing") and word.entry.can_be("G") for word in wording.words[start:end][:2])
    for symbol in ("Participle" if is_participle else "Predicate", "Property"):
        yield Terminal(start, end, symbol, said)
