"""Cut the sentences of a crossing into steps."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from cluework.nlp.english.closed_class import FUNCTION_WORDS
from cluework.nlp.english.lexicon import entry, vocabulary
from cluework.nlp.english.units import UNITS
from cluework.nlp.plans.crossings.figures import Measure, figure_step, settle_figures
from cluework.nlp.plans.crossings.mentions import Scanner, Usage
from cluework.nlp.plans.crossings.phrases import BOOK
from cluework.nlp.plans.crossings.who import CONTAINERS, Who, is_being, is_person, is_unclassed
from cluework.nlp.plans.steps import Step, punctuation
from cluework.nlp.text.quantities import Form, Quantity
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word
from cluework.solver.limits import Deadline

_SCENERY = vocabulary("place building town country period body room")


def crossing_steps(sentences: Sequence[Sentence], deadline: Deadline) -> list[list[Step]]:
    usage, cut = Usage(sentences), []
    for sentence in sentences:
        deadline.check()
        cut.append(_cut(sentence, Scanner(sentence, usage)))
    settle_figures(sentences, cut)
    mentions = [(steps, at, who) for steps in cut for at, step in enumerate(steps) if (who := who_of(step))]
    travelling = {
        noun for steps, at, who in mentions if _may_travel(who, steps, at) for noun in (who.noun, *who.aliases)
    }
    for steps, at, who in mentions:
        if who.kind == "noun" and who.specific and who.noun not in travelling:
            _demote(steps[at], who)
    return cut


def who_of(step: Step) -> Who | None:
    who = step.senses.get("Who")
    return who if isinstance(who, Who) else None


def _cut(sentence: Sentence, scanner: Scanner) -> list[Step]:
    words, steps, at = sentence.words, [], 0
    quantities = {quantity.start: quantity for quantity in sentence.quantities}
    while at < len(words):
        step = _step_at(words, at, quantities.get(at), scanner)
        if step.key != "-" or len(step.words) > 1 or step.words[0].spaced:  # not a hyphen
            steps.append(step)
        at += len(step.words)
    return steps


def _step_at(words: Sequence[Word], at: int, quantity: Quantity | None, scanner: Scanner) -> Step:
    step = punctuation(words[at]) or BOOK.step_at(words, at)
    if len(step.words) > 1 and not (quantity and quantity.end > at + len(step.words)):
        return step
    if quantity and (figure := figure_step(words, quantity)):
        return figure
    if step.key in ("the", "a") and at + 1 < len(words) and len(BOOK.step_at(words, at + 1).words) > 1:
        return step  # only the article to a phrase, as in "the same side"
    if (not step.senses or "each" in step or scanner.is_name(at)) and (found := scanner.scan(at)):
        return _mention(words[at : max(found[1], at + 1)], found[0])
    if quantity and not quantity.vague and quantity.form not in (Form.MONTH, Form.WEEKDAY):
        return Step(words[at : quantity.end], logical=True)
    if step.is_any("slower faster"):
        noun, end = scanner.scan(at + 1) or (None, 0)
        if noun and end == at + 2 and noun.kind == "noun" and (noun.count or 1) == 1:  # "the slower walker"
            step.words = words[at:end]
        step.senses["Who"] = Who("", step.key, "unnamed", modifiers=frozenset({step.key}))
    elif step.key not in FUNCTION_WORDS and words[at].entry.can_be("VZGDP") and step.senses.keys() <= {"hold", "scene"}:
        step.senses["deed"] = True
    return step


def _mention(words: Sequence[Word], who: Who) -> Step:
    step = Step(words, {"Who": who}, logical=not who.pronoun and not (who.general and who.count is None))
    if not who.noun and who.count is not None and not who.part and not who.definite:
        step.senses["Number"] = Measure("", Fraction(who.count))
    if words[0].key == "both" and who.plural and who.count is None:
        step.senses["Both"] = replace(who, count=2, whole=False)
    return step


def _may_travel(who: Who, steps: Sequence[Step], at: int) -> bool:
    """People, animals and food do; so may whatever else is counted, listed, weighed, or in a danger."""
    known = entry(who.noun)
    if not who.specific:
        return False
    if who.kind == "name" or is_person(who.noun) or who.aliases & CONTAINERS:
        return True
    if is_being(who.noun) and not (is_unclassed(who.noun) and known.known):
        return True
    if known.classes & _SCENERY:
        return False
    sides = [
        [step for step in side if step.key not in ("will", "would", "be")]
        for side in (steps[max(0, at - 20) : at][::-1], steps[at + 1 : at + 20])
    ]
    telling = "harm Compare More alone weigh" + " Measure" * (who.definite or not who.article)
    return (who.count or 0) > 1 or any(side and side[0].is_any(telling) for side in sides) or _listed_with(sides) > 1


def _listed_with(sides: Sequence[Sequence[Step]]) -> int:
    others = 0
    for side in sides:
        for step in side:
            if not step.is_any("Who comma and or"):
                break
            others += "Who" in step
    return others


def _demote(step: Step, who: Who) -> None:
    """A noun phrase that names no traveller is filler, unless it counts something."""
    if who.count and (who.part or who.other) and who.noun not in UNITS:  # "one of his wares"
        step.senses["Who"] = replace(who, noun="item")
    else:
        step.senses, step.logical = {}, (who.count or 1) > 1 or (who.noun in UNITS and who.other)
