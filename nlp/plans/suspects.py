"""Find clauses that sound like rules although nothing was read from them."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import groupby

from cluework.nlp.english.closed_class import FUNCTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.facts import Parsed
from cluework.nlp.plans.steps import Step

_DEMANDS = vocabulary("need always require only")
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
class Sounds:
    """How the rules of one family of puzzles sound."""

    topic: str  # symbols that put a sentence on the subject
    aim: str  # symbols that, after "must", only restate the aim
    effects: str  # symbols that lay something down with no modal verb
    stakes: Set[str]  # lemmas, with which the effects are more than story
    plain: str  # symbols, and
    stock: Set[str]  # lemmas, that say only what holds of every such puzzle


def body(sentences: Sequence[Parsed]) -> Sequence[Parsed]:
    """From the first rule to the last rule or question. What lies outside may be a title or chatter."""
    ruling = [at for at, parsed in enumerate(sentences) if parsed.meanings or parsed.fault]
    if not ruling:
        return []
    asking = next((at for at in range(ruling[-1], len(sentences)) if sentences[at].sentence.asks), len(sentences) - 1)
    return sentences[ruling[0] : asking + 1]


def refuse_suspects(parsed: Parsed, strays: Sequence[Step], read: Set[int], in_body: bool, sounds: Sounds) -> None:
    """`read` holds the numbers of the clauses from which something was taken."""
    on_topic = bool(read) or parsed.sentence.in_list or parsed.has(sounds.topic)
    for step in strays:
        if on_topic or (in_body and not _only_narrates(step)):
            parsed.refuse_step(step)
    if parsed.sentence.asks or not (in_body or parsed.sentence.in_list or (parsed.has("must") and on_topic)):
        return
    for number, steps in _clauses(parsed):
        demand = None if number in read else _demand(steps, sounds)
        if demand and (news := next((step for step in steps if _is_news(step, sounds)), None)):
            parsed.refuse(f'With "{demand.text}" this may be a rule, and "{news.text}" was not understood.', news.text)


def _only_narrates(step: Step) -> bool:
    """As in "he did not like it", where no modal verb is denied."""
    return "if" in step or ("not" in step and step.key in ("not", "no", "do", "does", "did", "without"))


def _demand(steps: Sequence[Step], sounds: Sounds) -> Step | None:
    if any(step.key in _BEST for step in steps):
        return None
    for at, step in enumerate(steps):
        if "must" in step or _has_lemma(step, _DEMANDS):
            return None if any(other.is_any(sounds.aim) for other in steps[at + 1 : at + 3]) else step
        if "may" in step and any(other.is_any(sounds.topic) and "may" not in other for other in steps):
            return step
        if (
            step.is_any(sounds.effects)
            and at
            and steps[at - 1].key != "to"
            and step.key not in ("make", "makes", "get", "find")
        ):
            if not any(_has_lemma(other, sounds.stakes) for other in steps):
                continue
            return step
    return None


def _clauses(parsed: Parsed) -> Iterator[tuple[int, list[Step]]]:
    for number, pairs in groupby(zip(parsed.clauses, parsed.steps, strict=True), key=lambda pair: pair[0]):
        yield number, [step for _, step in pairs]


def _has_lemma(step: Step, lemmas: Set[str]) -> bool:
    return not lemmas.isdisjoint(step.words[0].entry.lemmas)


def _is_news(step: Step, sounds: Sounds) -> bool:
    if not step.words[0].wordlike or (len(step.words) == 1 and step.key in FUNCTION_WORDS):
        return False
    named = step.words[0].capital and not step.words[0].entry.can_be("VAR")
    return not (
        named
        or step.is_any(f"{sounds.plain} aside must may since when and but")
        or _has_lemma(step, _STOCK | sounds.stock)
    )
