"""Refuse the sentences that may say more than was read.

Once the puzzle has been set, a clause is a rule until shown otherwise. It is story if it brings a part of the puzzle
in, if it gives the reason for a rule, or if it is a commonplace: what holds of every such puzzle. Each commonplace has
a small vocabulary of its own, so that harmless words cannot add up to a rule.
"""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import groupby, islice
from typing import Protocol

from cluework.nlp.english.closed_class import BE, FUNCTION_WORDS, IMPERATIVES, NEGATORS, PREPOSITIONS, SUBJECT_PRONOUNS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.saying import TWISTS
from cluework.nlp.plans.chunks import Chunk, having, keys_of
from cluework.nlp.plans.questions import BEST, MOVES, asked_in
from cluework.nlp.plans.sentences import ParsedSentence
from cluework.nlp.text.chatter import is_addressed, is_chatter
from cluework.nlp.text.tokens import Word
from cluework.nlp.text.verbs import Use, find_verbs
from cluework.nlp.text.words import has_a, is_a

# Cues to a commonplace, beside the symbols and lemmas of a sentence. No word is spelt as these are.
ASKS, ALLOWS, RULES, TELLS = "it asks", "it allows", "it has a rule", "it has no rule"

_CONFINING = vocabulary("always every each only alone once again too often usually some another where when away may")
_GLUE = (FUNCTION_WORDS - _CONFINING) | vocabulary("aside must since and but")
_STAKES = MOVES | vocabulary("cost count price toll fee pay free time rule need always require only visit")
_GIVE_REASONS = vocabulary("because since lest")
_TALK = vocabulary(
    "this puzzle riddle problem question answer solution hint idea luck fun homework solve try help stuck hope like"
    " love enjoy think know wonder understand hear find thank please appreciate sorry"
)
_ANYWHERE = vocabulary(
    "find work figure decide show face solve plan subject answer solution puzzle problem question task goal aim"
    " objective challenge rule follow following obey apply get make take use keep note remember know think try want"
    " wish hope like given below above exact exactly right careful carefully safe safely able manage need require"
    " necessary course obvious obviously naturally unfortunately still luckily somehow such single good great achieve"
    " complete succeed successfully ensure sure eventually finally initially simply strange peculiar curious unusual"
    " special magic magical system law custom catch trouble twist game classic famous simple easy tricky important"
    " thing consider suppose imagine assume let say call whole entire available additionally furthermore moreover"
    " similarly likewise respective own original initial job reason example instance way possible old poor quickly"
    " hard look mean dare weather lovely sunny"
)
_COMMONPLACES = {
    ASKS: (BEST | IMPERATIVES | MOVES).union(
        vocabulary(
            "route path sequence order short few small quick fast number total time many much long soon quickly little"
            " strategy method series line output format provide describe choose pick devise each every where length why"
            " calculate wonder hint reasoning amount when may"
        )
    ),
    ALLOWS: MOVES | vocabulary("many much often time number each every too like choose may"),
    "rule": vocabulary("some each"),
    "you": vocabulary("help"),
    RULES: vocabulary("may when where each every only once again always time number point"),
}


@dataclass(frozen=True)
class Clause:
    parsed: ParsedSentence
    start: int
    end: int

    @property
    def chunks(self) -> Sequence[Chunk]:
        return self.parsed.chunks[self.start : self.end]

    def around(self, at: int) -> tuple[Chunk, Sequence[Chunk], Sequence[Chunk]]:
        """The chunk there, those of the clause before it, and the next three."""
        chunks = self.parsed.chunks
        return chunks[at], chunks[self.start : at], chunks[at + 1 : at + 4]

    def states(self, *kinds: type[object]) -> bool:
        return any(self.start <= found.start < self.end for found in self.parsed.find(*kinds))


class Domain(Protocol):
    """What one family of puzzles knows of a clause and its words."""

    topic: str  # symbols that put a sentence on the subject
    commonplaces: Mapping[str, Set[str]]  # by cue, the symbols and lemmas that then say nothing new; "" for any clause
    rules: tuple[type[object], ...]  # the facts that a further word may qualify
    mentions: tuple[type[object], ...]  # the facts that only name somebody

    def introduces(self, clause: Clause) -> bool:
        """Whether it brings a part of the puzzle in, which leaves its wording free."""

    def narrows(self, clause: Clause, at: int, cues: Set[str]) -> bool:
        """Whether this word confines what is said to some trips, streets or travellers, even in a story."""

    def knows(self, clause: Clause, at: int, cues: Set[str]) -> bool:
        """Whether this word says nothing new where it stands, though no vocabulary has it."""

    def strays(self, parsed: ParsedSentence) -> Sequence[Chunk]:
        """The words of logic that nothing accounts for."""


def clauses(parsed: ParsedSentence) -> Iterator[Clause]:
    for _, run in groupby(range(len(parsed.chunks)), parsed.clauses.__getitem__):
        places = list(run)
        yield Clause(parsed, places[0], places[-1] + 1)


def _is_talk(words: Sequence[Word]) -> bool:
    """Whether it is chatter about the puzzle. Not so "You have a cage", "No turning back" or "Just kidding"."""
    takes_back = words[0].key == "no" or any(word.key in TWISTS for word in words)
    return is_chatter(words) and not takes_back and (has_a(words, _TALK) or not is_addressed(words))


def _is_narrative(words: Sequence[Word]) -> bool:
    """Whether it tells what once happened, and not what holds."""
    verbs = (word for word, use in zip(words, find_verbs(words), strict=True) if use in (Use.FINITE, Use.MAYBE_FINITE))
    return any(word.entry.can_be("D") or word.key in ("was", "were") for word in islice(verbs, 1))


def refuse_unread(sentences: Sequence[ParsedSentence], domain: Domain) -> None:
    """Marks as unread each sentence with a word that may be a rule and was not read.

    Only talk that names no part of the puzzle, and a story before it, may be in any words. That story forbids and
    bounds nothing, and names the puzzle's parts only to bring them in or to tell of the past.
    """
    ruling = [at for at, parsed in enumerate(sentences) if parsed.meanings or parsed.find(*domain.rules)] or [0]
    asking = next((at for at in range(ruling[-1], len(sentences)) if sentences[at].sentence.asks), len(sentences))
    is_open = False  # something has been brought in
    for at, parsed in enumerate(sentences):
        in_body = ruling[0] <= at <= asking or parsed.sentence.in_list
        on_topic = bool(parsed.meanings) or parsed.has(domain.topic) or parsed.sentence.in_list
        tells = not (parsed.sentence.asks or _is_talk(parsed.sentence.words))
        states, holds = tells and is_open, tells and not _is_narrative(parsed.sentence.words)
        for chunk in domain.strays(parsed):
            if on_topic or in_body or states or holds or (chunk.key not in NEGATORS and (tells or "not" in chunk)):
                parsed.refuse_chunk(chunk)
        rules, parts = parsed.find(*domain.rules), list(clauses(parsed))
        # A sentence that brings something in may tell its story before the rule.
        rules_from = len(parsed.chunks) if not rules else rules[0].start if any(map(domain.introduces, parts)) else 0
        for clause in parts:
            has_stakes = any(has_a(chunk.words, _STAKES) for chunk in clause.chunks)
            whos = [chunk for chunk in clause.chunks if "Who walker" in chunk and (in_body or chunk.logical)]
            is_told = in_body and keys_of(clause.chunks) & {"he", "she"}
            names = whos or is_told or has_stakes or having(clause.chunks, domain.topic)
            is_open = is_open or in_body or (on_topic and domain.introduces(clause))
            matters = states or clause.end > rules_from or (is_open and names) or (has_stakes and on_topic)
            is_of_a_part = whos or (clause.chunks[0].key == "the" and having(clause.chunks[:2], domain.topic))
            is_a_duty = on_topic and having(clause.chunks, "must")
            if (matters or (holds and (is_of_a_part or is_a_duty))) and (doubt := _doubt(clause, domain, rules_from)):
                parsed.refuse_chunk(doubt)


def _cues(clause: Clause, in_rule: bool) -> set[str]:
    parsed, words = clause.parsed, clause.parsed.sentence.words
    cues = {"", RULES if in_rule else TELLS, *(term for one in parsed.chunks for term in (*one.senses, *one.lemmas))}
    if asked_in(parsed.sentence) or words[0].key in IMPERATIVES or has_a(words, BEST | {"possible"}):
        cues.add(ASKS)
    has_subject = having(clause.chunks, "Who walker") or keys_of(clause.chunks) & SUBJECT_PRONOUNS
    if not in_rule and has_subject and having(clause.chunks, "may") and not having(clause.chunks, "only not must"):
        cues.add(ALLOWS)
    return cues


def _doubt(clause: Clause, domain: Domain, rules_from: int) -> Chunk | None:
    """The first word that may make the clause say more than was read. Its sentence has rules from `rules_from` on."""
    parsed, introduces, cues = clause.parsed, domain.introduces(clause), _cues(clause, clause.end > rules_from)
    tables = (*_COMMONPLACES.items(), *domain.commonplaces.items())
    known = _GLUE.union(_ANYWHERE, *(terms for cue, terms in tables if cue in cues))
    # A fact that only mentions somebody does not show that the mention was understood.
    mentions = {at for found in parsed.find(*domain.mentions) for at in range(found.start, found.end)}
    settled = (parsed.used - mentions).union(_reasons(clause, domain))
    for at, chunk in enumerate(clause.chunks, clause.start):
        if at in settled or (chunk.logical and at not in mentions) or not chunk.words[0].wordlike:
            continue
        is_story = introduces and (at < rules_from or not clause.states(*domain.rules))
        if _confines(parsed.chunks, at) or domain.narrows(clause, at, cues):
            return chunk
        if not (is_story or _is_among(chunk, known, parsed.chunks[at - 1]) or domain.knows(clause, at, cues)):
            return chunk
    return None


def _is_among(chunk: Chunk, known: Set[str], before: Chunk) -> bool:
    """Whether the chunk is known by its symbol or its words. "Move" as a noun is known only by that lemma."""
    is_noun = before.key in BE | {"a", "one", "each", "every"} or chunk.words[-1].entry.can_be("S")
    if is_noun and len(chunk.words) == 1 and chunk.lemmas & MOVES and before.key not in ("he", "she", "it"):
        return not known.isdisjoint(chunk.lemmas)
    if "may" in chunk:
        return "may" in known
    by_symbol = not known.isdisjoint((*chunk.senses, *chunk.roles))
    return by_symbol or all(is_a(word, known) for word in chunk.words if word.wordlike)


def _confines(chunks: Sequence[Chunk], at: int) -> bool:
    """As in "only on Sundays" and "it used to hold two"."""
    chunk, after = chunks[at], chunks[at + 1] if at + 1 < len(chunks) else Chunk(chunks[at].words)
    if "only" in chunk and (after.key in PREPOSITIONS - {"of", "with", "along"} or "when" in after):
        return True
    return (chunk.key, after.key) == ("used", "to") and not any(other.key in BE for other in chunks[:at])


def _reasons(clause: Clause, domain: Domain) -> range:
    """The chunks that say why a rule of their sentence holds: "... because it is old", "it is old, so ..."."""
    chunks, rules = clause.parsed.chunks, clause.parsed.find(*domain.rules)
    if not rules or having(clause.chunks, "must"):
        return range(0)
    for at in range(clause.start, clause.end):
        if chunks[at].key in _GIVE_REASONS and not any(at < found.start < clause.end for found in rules):
            return range(at, clause.end)
    leading = range(clause.start, min(clause.end + 2, rules[0].end))
    is_so = (at for at in leading if chunks[at].key in ("so", "therefore") or chunks[at].text.startswith("too "))
    return range(clause.start, next(is_so, 0))
