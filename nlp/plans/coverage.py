"""Refuse the sentences that may say more than was read.

A clause that names a part of the puzzle is a rule until shown otherwise. It is story if it brings that part in, if it
gives the reason for a rule, or if each of its words says only what holds of every such puzzle.
"""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import groupby
from typing import Protocol

from cluework.nlp.english.closed_class import ARTICLES, BE, FUNCTION_WORDS, POSSESSIVES, PREPOSITIONS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.chunks import Chunk, having
from cluework.nlp.plans.questions import BEST, says
from cluework.nlp.plans.sentences import ParsedSentence

_DEMANDS = vocabulary("need always require only")
_NARROWING = vocabulary("some several certain most before after sometimes usually often yesterday tomorrow might")
_GIVE_REASONS = vocabulary("because since lest")
# Words with which any puzzle may restate its aim, or point to its rules.
_STOCK = BEST | vocabulary(
    "find work figure determine decide show give tell list describe explain solve plan choose pick devise help subject"
    " answer solution puzzle problem question task goal aim objective challenge rule follow following obey apply way"
    " route path sequence order short few small quick fast possible number total step move time get make take use keep"
    " note remember know think try want wish hope like given below above these exact exactly right careful"
    " carefully safe safely able manage need require necessary course obviously naturally unfortunately however still"
    " therefore thus luckily fortunately somehow why such single many much long soon quickly little good great hint"
    " reason reasoning strategy method series line write print output format per provide achieve accomplish complete"
    " succeed successfully ensure sure eventually finally initially immediately instantly simply strange peculiar"
    " curious unusual special magic magical magically system law custom catch trouble twist game classic famous simple"
    " easy tricky important thing matter mean consider suppose imagine assume let say call whole entire available"
    " additionally furthermore moreover plus similarly likewise conversely respective own length dare original initial"
    " before after job wonder solver update calculate"
    " example instance"
)


@dataclass(frozen=True)
class Clause:
    parsed: ParsedSentence
    start: int
    end: int

    @property
    def chunks(self) -> Sequence[Chunk]:
        return self.parsed.chunks[self.start : self.end]

    def around(self, at: int) -> tuple[Chunk, Sequence[Chunk], Sequence[Chunk]]:
        """The chunk there, those of the clause before it, and the next one, if any."""
        chunks = self.parsed.chunks
        return chunks[at], chunks[self.start : at], chunks[at + 1 : at + 2]

    def states(self, *kinds: type[object]) -> bool:
        return any(self.start <= found.start < self.end for found in self.parsed.find(*kinds))


class Domain(Protocol):
    """What one family of puzzles knows of a clause and its words."""

    topic: str  # symbols that put a sentence on the subject
    aim: str  # symbols that, after "must", only restate the aim
    stock: Set[str]  # lemmas that say only what holds of every such puzzle
    rules: tuple[type[object], ...]  # the facts that a further word may qualify
    mentions: tuple[type[object], ...]  # the facts that only name somebody

    def introduces(self, clause: Clause) -> bool:
        """Whether it brings a part of the puzzle in, which leaves its wording free."""

    def names(self, clause: Clause, in_body: bool) -> bool:
        """Whether it speaks of a part of the puzzle."""

    def narrows(self, clause: Clause, at: int, in_rule: bool) -> bool:
        """Whether this everyday word confines what is said to some trips, streets or travellers."""

    def knows(self, clause: Clause, at: int, in_rule: bool) -> bool:
        """Whether this word, which no fact consumes, says nothing new."""

    def strays(self, parsed: ParsedSentence) -> Sequence[Chunk]:
        """The words of logic that nothing accounts for."""


def clauses(parsed: ParsedSentence) -> Iterator[Clause]:
    for _, run in groupby(range(len(parsed.chunks)), parsed.clauses.__getitem__):
        places = list(run)
        yield Clause(parsed, places[0], places[-1] + 1)


def refuse_unread(sentences: Sequence[ParsedSentence], domain: Domain) -> None:
    body = _body(sentences, domain)
    for parsed in sentences:
        in_body = parsed in body or parsed.sentence.in_list
        parts = list(clauses(parsed))
        names = in_body and any(domain.names(clause, in_body) for clause in parts)
        on_topic = parsed.sentence.in_list or parsed.meanings or parsed.has(domain.topic) or names
        for chunk in domain.strays(parsed):
            if on_topic or (in_body and not _only_narrates(chunk)):
                parsed.refuse_chunk(chunk)
        rules = parsed.find(*domain.rules)
        # A sentence that brings something in may tell its story before the rule.
        rules_from = len(parsed.chunks) if not rules else rules[0].start if any(map(domain.introduces, parts)) else 0
        for clause in parts:
            if doubt := _doubt(clause, domain, rules_from, in_body):
                parsed.refuse_chunk(doubt)


def _body(sentences: Sequence[ParsedSentence], domain: Domain) -> Set[ParsedSentence]:
    """From the first rule to the last rule or question. What lies outside may be a title or chatter."""
    ruling = [at for at, parsed in enumerate(sentences) if parsed.meanings or parsed.find(*domain.rules)]
    if not ruling:
        return set()
    asking = next((at for at in range(ruling[-1], len(sentences)) if sentences[at].sentence.asks), len(sentences) - 1)
    return set(sentences[ruling[0] : asking + 1])


def _only_narrates(chunk: Chunk) -> bool:
    """As in "he did not like it", where no modal verb is denied."""
    return "if" in chunk or ("not" in chunk and chunk.key in ("not", "no", "do", "does", "did", "without"))


def _doubt(clause: Clause, domain: Domain, rules_from: int, in_body: bool) -> Chunk | None:
    """The first word that may make the clause say more than was read. Its sentence has rules from `rules_from` on."""
    parsed, introduces = clause.parsed, domain.introduces(clause)
    demands = in_body and (_demands(clause.chunks, domain) or any("rule" in chunk.lemmas for chunk in clause.chunks))
    if not (clause.end > rules_from or introduces or demands or domain.names(clause, in_body)):
        return None
    # A fact that only mentions somebody does not show that the mention was understood.
    mentions = {at for found in parsed.find(*domain.mentions) for at in range(found.start, found.end)}
    settled = (parsed.used - mentions).union(_reasons(clause, domain))
    for at, chunk in enumerate(clause.chunks, clause.start):
        if at in settled or (chunk.logical and at not in mentions) or not chunk.words[0].wordlike:
            continue
        in_rule = clause.end > rules_from
        is_story = introduces and (at < rules_from or not clause.states(*domain.rules))
        if _confines(parsed.chunks, at, is_story) or domain.narrows(clause, at, in_rule):
            return chunk
        if in_body and not (is_story or in_rule or parsed.sentence.asks) and (novelty := _novelty(clause, at)):
            return novelty
        if not (
            is_story or _is_stock(chunk, domain) or (domain.knows(clause, at, in_rule) and not _is_verb(parsed, at))
        ):
            return chunk
    return None


def _novelty(clause: Clause, at: int) -> Chunk | None:
    """What is brought in amid the rules, as in "he has a rope", or is asked for, as in "Ned needs help"."""
    chunks = clause.parsed.chunks
    chunk, is_governed = chunks[at], at > clause.start and chunks[at - 1].key in PREPOSITIONS | BE
    if chunk.key == "help" and at > clause.start and all(other.key != "you" for other in clause.chunks):
        return chunk
    if (
        chunk.key not in ("a", "an", "another")
        or is_governed
        or "aside" in chunk
        or having(chunks[at - 1 : at], "cross carry")
    ):
        return None
    thing = chunk if len(chunk.words) > 1 else chunks[min(at + 1, len(chunks) - 1)]
    is_allowed = having(clause.chunks, "may") and "Who" in thing
    return (
        None
        if is_allowed or not thing.words[0].wordlike or says(thing.words, _STOCK) or thing.words[-1].entry.can_be("a")
        else thing
    )


def _is_stock(chunk: Chunk, domain: Domain) -> bool:
    words = [word for word in chunk.words if word.wordlike and word.key not in FUNCTION_WORDS]
    known = (says([word], _STOCK) or says([word], domain.stock) for word in words)
    return "aside must may since when and but" in chunk or all(known)


def _is_verb(parsed: ParsedSentence, at: int) -> bool:
    """Whether a word that is known as a noun has an object: "the lamp lights the way", "a wall blocks the street"."""
    chunk, after = parsed.chunks[at], parsed.chunks[at + 1 : at + 2]
    has_object = any(other.key in ARTICLES | POSSESSIVES and "Who" not in other for other in after)
    return has_object and chunk.words[-1].entry.can_be("Z") and "torch Unit map" in chunk


def _confines(chunks: Sequence[Chunk], at: int, is_story: bool) -> bool:
    """As in "some streets", "after dark", "only on Sundays" and "it used to hold two"."""
    chunk, after = chunks[at], chunks[at + 1] if at + 1 < len(chunks) else Chunk(chunks[at].words)
    if "only" in chunk and (after.key in PREPOSITIONS - {"of", "with", "along"} or "when" in after):
        return True
    if (chunk.key, after.key) == ("used", "to"):
        return not any(other.key in BE for other in chunks[:at])
    return chunk.text.lower() in _NARROWING and not is_story and after.key not in ("each", "every", "as")


def _demands(chunks: Sequence[Chunk], domain: Domain) -> bool:
    modal = next((at for at, chunk in enumerate(chunks) if "must" in chunk or chunk.lemmas & _DEMANDS), None)
    return modal is not None and not having(chunks[modal + 1 : modal + 3], domain.aim)


def _reasons(clause: Clause, domain: Domain) -> range:
    """The chunks that say why a rule of their sentence holds: "... because it is old", "it is old, so ..."."""
    chunks, rules = clause.parsed.chunks, clause.parsed.find(*domain.rules)
    if not rules or having(clause.chunks, "must"):
        return range(0)
    for at in range(clause.start, clause.end):
        if chunks[at].key in _GIVE_REASONS and not any(at < found.start < clause.end for found in rules):
            return range(at, clause.end)
    leading = range(clause.start, min(clause.end + 2, rules[0].end))
    is_so = (
        at
        for at in leading
        if chunks[at].key in ("so", "therefore") or (chunks[at].key == "too" and "not" in chunks[at])
    )
    return range(clause.start, next(is_so, 0))
