"""Refuse the sentences that may state a rule which was not read."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from cluework.nlp.english.closed_class import FUNCTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.chunks import Chunk, having
from cluework.nlp.plans.sentences import ParsedSentence

_DEMANDS = vocabulary("need always require only")
_LIGHT_VERBS = vocabulary("make makes get find")
_BEST = vocabulary("shortest fewest minimum smallest quickest")
# Words with which any puzzle may restate its aim.
_STOCK = vocabulary(
    "find work figure determine decide show give tell list describe explain solve plan choose pick devise help subject"
    " answer solution puzzle problem question task goal aim objective challenge rule follow following obey apply"
    " way route path sequence order short few least minimum minimal small best optimal quick fast possible number total"
    " step move time get make take use keep mind note remember know think try want like certain given below above these"
    " exact exactly right careful carefully safe safely able manage need always require course obviously naturally"
    " unfortunately however also still therefore thus now luckily fortunately somehow how what why such single before"
)


@dataclass(frozen=True)
class Domain:
    """The words of one family of puzzles, by what they show of a clause."""

    topic: str  # symbols that put a sentence on the subject
    aim: str  # symbols that, after "must", only restate the aim
    effects: str  # symbols that lay something down with no modal verb
    stakes: Set[str]  # lemmas, with which the effects are more than story
    plain: str  # symbols, and
    stock: Set[str]  # lemmas, that say only what holds of every such puzzle


def body(sentences: Sequence[ParsedSentence]) -> Sequence[ParsedSentence]:
    """From the first rule to the last rule or question. What lies outside may be a title or chatter."""
    ruling = [at for at, parsed in enumerate(sentences) if parsed.meanings or parsed.fault]
    if not ruling:
        return []
    asking = next((at for at in range(ruling[-1], len(sentences)) if sentences[at].sentence.asks), len(sentences) - 1)
    return sentences[ruling[0] : asking + 1]


def refuse_unread(
    parsed: ParsedSentence, strays: Sequence[Chunk], read: Set[int], in_body: bool, domain: Domain
) -> None:
    """`read` holds the numbers of the clauses from which something was taken."""
    on_topic = bool(read) or parsed.sentence.in_list or parsed.has(domain.topic)
    for chunk in strays:
        if on_topic or (in_body and not _only_narrates(chunk)):
            parsed.refuse_chunk(chunk)
    if parsed.sentence.asks or not (in_body or parsed.sentence.in_list or (parsed.has("must") and on_topic)):
        return
    for number in sorted(set(parsed.clauses) - read):
        chunks = parsed.clause_at(parsed.clauses.index(number))
        demand = _demand(chunks, domain)
        if demand and (news := next((chunk for chunk in chunks if _is_news(chunk, domain)), None)):
            parsed.refuse(f'With "{demand.text}" this may be a rule, and "{news.text}" was not understood.', news.text)


def _only_narrates(chunk: Chunk) -> bool:
    """As in "he did not like it", where no modal verb is denied."""
    return "if" in chunk or ("not" in chunk and chunk.key in ("not", "no", "do", "does", "did", "without"))


def _demand(chunks: Sequence[Chunk], domain: Domain) -> Chunk | None:
    if any(chunk.key in _BEST for chunk in chunks):
        return None
    for at, chunk in enumerate(chunks):
        if "must" in chunk or chunk.lemmas & _DEMANDS:
            return None if having(chunks[at + 1 : at + 3], domain.aim) else chunk
        if "may" in chunk and any(domain.topic in other and "may" not in other for other in chunks):
            return chunk
        is_effect = domain.effects in chunk and at and chunks[at - 1].key != "to" and chunk.key not in _LIGHT_VERBS
        if is_effect and any(other.lemmas & domain.stakes for other in chunks):
            return chunk
    return None


def _is_news(chunk: Chunk, domain: Domain) -> bool:
    word = chunk.words[0]
    if not word.wordlike or chunk.text.lower() in FUNCTION_WORDS or (word.capital and not word.entry.can_be("VAR")):
        return False
    return not (f"{domain.plain} aside must may since when and but" in chunk or chunk.lemmas & (_STOCK | domain.stock))
