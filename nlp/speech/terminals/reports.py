"""Speech about speech: "Bo would say that ...", "only a knave could claim ...", "accuses Bo of lying"."""

from collections.abc import Iterator
from functools import partial

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import NEGATIVE_ADVERBS, NEGATORS
from cluework.nlp.grammar.constructions.operators import Settled
from cluework.nlp.grammar.constructions.traits import Party
from cluework.nlp.speech.roles.honesty import Honesty
from cluework.nlp.speech.terminals.wording import IDLE, SELF, Patterns, Terminal, Wording
from cluework.nlp.text.words import has_key, is_a
from cluework.solver.relations import Relation, negation

reports = Patterns()
_WOULD, _THAT = "would|could|can|will|might", "you|me|us? that?"


def _unchanged(claim: Relation) -> Relation:
    return claim


reports.give("Operator", "it BE true that", "it BE the case that", "the truth BE that", meaning=_unchanged)
reports.give("Operator", "i know|think|believe|say that?", "i can SAY you that?", meaning=_unchanged)
reports.give("Operator", "it BE false|untrue that", "it BE not true that", "it BE not the case that", meaning=negation)
reports.give("Operator", "it BE a lie|falsehood that", f"{SELF} deny that", meaning=negation)
reports.give(
    "Operator", "@ BE? LIE when|if he|she|i|you SAY that?", "@ BE? LIE about|in saying that?", meaning=negation
)
reports.give("YesOrNo", "@ would|will SAY yes", meaning=True)
reports.give("YesOrNo", "@ would|will SAY no", meaning=False)
reports.give("calls", f"{SELF} call")


@reports.add("deny")
def _denies(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
    """What somebody else denies may be so all the same."""
    if wording.referents.get(start - 1) in (None, wording.context.speaker):
        yield Terminal(start, end, "denies")


@reports.add(f"@ {_WOULD} not|never? SAY {_THAT}", f"@ ,? if asked ,? {_WOULD} SAY {_THAT}", "@ would deny that")
@reports.add(f"@ {_WOULD} not|never? call", f"@ {_WOULD} not|never? SAY to")
def _would_say(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
    if (speaker := wording.referents.get(start)) is None:
        return
    words, could_say = wording.words[start:end], partial(wording.scene.could_say, speaker)
    outer = negation if has_key(words, NEGATIVE_ADVERBS) else _unchanged
    inner = negation if has_key(words, ("deny",)) else _unchanged
    if words[-1].key == "to":  # "would claim to be": the verb stands for the subject of what follows
        end -= 2
        yield Terminal(end, end + 1, "Named", Party(wording.scene.rows[speaker]))
    elif is_a(words[-1], frozenset({"call"})):
        end -= 1
        yield Terminal(end, end + 1, "calls")
    yield Terminal(start, end, "Operator", lambda claim: outer(could_say(inner(claim))))


@reports.add("of the following #? SAYING? BE true|false", "of these SAYING? BE true|false")
def _of_the_following(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
    if wording.key(end) == ":" and wording.key(end + 1):
        yield Terminal(start, end, "Following", wording.key(end - 1) == "true")


@reports.add("if you? ASK @? ,?", "if you BE to ASK @? ,?")
def _if_asked(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
    asked = next(
        (wording.referents[at] for at in (end - 1, end - 2) if at > start + 1 and at in wording.referents), None
    )
    if wording.key(end + 1) in ("would", "will") and asked in (None, wording.referents.get(end)):
        yield Terminal(start, end, IDLE)
    elif asked:
        yield Terminal(start, end, "IfAsked", partial(wording.scene.could_say, asked))


@reports.add(f"{_WOULD} not|never? SAY {_THAT}")
def _such_a_one_would_say(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
    """An operator for what a role would say: "only a knave would say that ..." denies what follows."""
    scene, first = wording.scene, start - 1
    if start < 1 or not scene.two_kinds:
        return
    noun = wording.words[first]
    role = scene.roles.named_by(noun)
    if role or noun.key in saying.LIARS | saying.TRUTH_TELLERS:
        honest = scene.roles.honesty[role] is Honesty.TRUTHFUL if role else noun.key in saying.TRUTH_TELLERS
        while wording.key(first - 1) in ("only", "a", "an", "any", "every", "no"):
            first -= 1
        denied = has_key(wording.words[first:end], NEGATORS)
        yield Terminal(first, end, "Operator", _unchanged if honest != denied else negation)


@reports.add(f"{SELF} accuse|blame")
def _accuses(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
    yield Terminal(start, end, "calls")
    if wording.scene.secret and wording.scene.secret.deed:
        yield Terminal(start, end, "Judges", wording.scene.sought)


@reports.add(f"{SELF}|i agree with", f"{SELF}|i vouch for", "you can trust|believe")
def _agrees(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
    yield Terminal(start, end, "Judges", wording.scene.truthful)


@reports.add(f"{SELF}|i disagree with", f"{SELF} contradict", "i? do not believe|trust", "do not listen to")
@reports.add("you can|should|must not trust|believe")
def _disagrees(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
    yield Terminal(start, end, "Judges", wording.scene.lying)


@reports.add(f"{SELF} deny it|this|that|everything", f"{SELF} agree|disagree")
def _answers_the_last(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
    scene, previous = wording.scene, wording.context.previous
    if previous and end == len(wording.words):
        trait = scene.truthful if wording.key(end - 1).startswith("agree") else scene.lying
        yield Terminal(start, end, "Statement", Settled(trait.by_row[scene.sayings_of[previous][-1]]))
