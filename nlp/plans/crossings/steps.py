"""Cut the sentences of a crossing into steps."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import takewhile

from nlp.closed_class import FUNCTION_WORDS
from nlp.layout import Sentence
from nlp.lexicon import entry, vocabulary
from nlp.plans.crossings.mentions import Scanner, Who, find_names, is_being, is_person, is_unclassed
from nlp.plans.crossings.phrases import CONTAINERS, PHRASES
from nlp.plans.steps import COMMON_PHRASES, PhraseBook, Step, punctuation
from nlp.quantities import Form, Quantity
from nlp.units import UNITS
from solver.limits import Deadline

_BOOK = PhraseBook(COMMON_PHRASES, PHRASES)
_TRIPS = vocabulary("crossing trip move step journey voyage passage")
_SCENERY = vocabulary("place building town country period body room")
_AFTER_FIGURES = vocabulary(", . ; ) & and or to for respectively each")
_TAKES = vocabulary(": - – = ( takes needs requires weighs in")


@dataclass(frozen=True)
class Measure:
    dimension: str  # duration, weight or trips; empty for a bare number
    number: Fraction
    unit: str = ""
    size: Fraction = Fraction(1)  # of the unit


def crossing_steps(sentences: Sequence[Sentence], deadline: Deadline) -> list[list[Step]]:
    names = find_names([sentence.words for sentence in sentences], _BOOK)
    counted = {q.noun for sentence in sentences for q in sentence.quantities if q.total > 1 and not q.unit}
    cut = []
    for sentence in sentences:
        deadline.check()
        cut.append(_cut(sentence, names, counted))
    _supply_units(sentences, cut)
    travelling = _travelling_nouns(cut)
    measured = any("Measure" in step for steps in cut for step in steps)
    for steps in cut:
        for at, step in enumerate(steps):
            who = step.senses.get("Who")
            if not measured or any(other.is_any("hold inboat") for other in steps[max(0, at - 2) : at]):
                step.senses.pop("Number", None)
            if isinstance(who, Who) and who.kind == "noun" and who.noun not in travelling and not who.general:
                if who.count and (who.part or who.other) and who.noun not in UNITS:  # "one of his wares"
                    step.senses["Who"] = replace(who, noun="item")
                    continue
                step.senses, step.logical = {}, (who.count or 1) > 1 or (who.noun in UNITS and who.other)
            elif "Measure" in step:
                _name_the_measured(steps, at)
                for earlier in takewhile(lambda other: other.is_any("Number comma and"), reversed(steps[:at])):
                    earlier.senses.pop("Who", None)  # "1, 2 and 5 minutes"
    return cut


def _cut(sentence: Sentence, names: set[str], counted: set[str]) -> list[Step]:
    words, steps, at = sentence.words, [], 0
    quantities = {quantity.start: quantity for quantity in sentence.quantities}
    scanner = Scanner(words, quantities, _BOOK, names, counted)
    while at < len(words):
        step = punctuation(words[at]) or _BOOK.step_at(words, at)
        quantity = quantities.get(at)
        if len(step.words) > 1 and not (quantity and quantity.end > at + len(step.words)):
            pass
        elif quantity and (figure := _figure(sentence, quantity)):
            step = figure
        elif _opens_phrase(sentence, at):
            pass
        elif (not step.senses or step.is_any("each More") or scanner.is_name(at)) and (found := scanner.scan(at)):
            step = _mention(step, Step(words[at : max(found[1], at + 1)]), found[0])
        elif quantity and not quantity.vague and quantity.form not in (Form.MONTH, Form.WEEKDAY):
            step = Step(words[at : quantity.end], logical=True)
        elif step.is_any("slower faster"):
            if (noun := scanner.scan(at + 1) if at + 1 < len(words) else None) and noun[1] == at + 2 and noun[0].kind == "noun" and (noun[0].count or 1) == 1:
                step.words = words[at : at + 2]
            step.senses["Who"] = Who("", step.key, "unnamed", modifiers=frozenset({step.key}))
        elif step.key not in FUNCTION_WORDS and words[at].entry.can_be("VZGDP") and set(step.senses) <= {"hold", "scene"}:
            step.senses["deed"] = True
        if at + len(step.words) < len(words) and words[at + len(step.words)].key not in _AFTER_FIGURES:
            step.senses.pop("Number", None) if not any(q.unit for q in sentence.quantities if q.start == at + len(step.words)) else None
        if step.key != "-" or len(step.words) > 1 or step.words[0].spaced:  # not a hyphen
            steps.append(step)
        at += len(step.words)
    return steps


def _opens_phrase(sentence: Sentence, at: int) -> bool:
    """Whether this is only the article before a phrase of the book, as in "the same side"."""
    words = sentence.words
    return words[at].key in ("the", "a") and at + 1 < len(words) and len(_BOOK.step_at(words, at + 1).words) > 1


def _mention(plain: Step, step: Step, who: Who) -> Step:
    if "More" in plain:
        return plain
    step.senses["Who"] = who
    step.logical = who.kind not in ("self", "they", "it") and not (who.general and who.count is None)
    if who.noun == "" and who.count is not None and not who.part and not who.definite:
        step.senses["Number"] = Measure("", Fraction(who.count))
    return step


def _figure(sentence: Sentence, quantity: Quantity) -> Step | None:
    """A number that counts no travellers: a time, a weight, so many trips, or the one boat."""
    words, end = sentence.words, quantity.end
    if quantity.form is not Form.NUMBER or quantity.total <= 0:
        return None
    if unit := quantity.unit:
        if unit.dimension in ("duration", "weight") and not (quantity.vague and quantity.noun in ("day", "night")):
            name = {"min": "minute", "sec": "second", "hr": "hour", "lbs": "lb"}.get(quantity.noun, quantity.noun)
            return Step(words[quantity.start : end], {"Measure": Measure(unit.dimension, quantity.total, name, unit.size)}, True)
        return None
    for at in range(end, min(end + 4, len(words))):
        thing = _BOOK.step_at(words, at)
        if not _TRIPS.isdisjoint(words[at].entry.lemmas) and words[at].entry.can_be("S") and quantity.total > 1:
            return Step(words[quantity.start : at + 1], {"Measure": Measure("trips", quantity.total)}, True)
        if quantity.total == 1 and thing.is_any("vessel torch bridge bank") and len(thing.words) < 3:
            return Step(words[quantity.start : at + len(thing.words)], thing.senses)
        if not (words[at].entry.can_be("AG") or words[at].key in ("one", "-", "way", "river")) or is_being(words[at].key):
            break
    if quantity.total.denominator > 1:
        return Step(words[quantity.start : end], {"Number": Measure("", quantity.total)}, True)
    return None


def _supply_units(sentences: Sequence[Sentence], cut: Sequence[list[Step]]) -> None:
    """Under a heading such as "Times (in minutes):", bare figures are in that unit."""
    declared: str | None = None
    for sentence, steps in zip(sentences, cut, strict=True):
        declared = declared if sentence.in_list or len(steps) < 6 else None
        for at, step in enumerate(steps):
            noun = step.words[-1].entry.lemmas[0]
            if at and steps[at - 1].key in ("(", "in") and len(step.words) == 1 and noun in UNITS and not step.logical:
                declared = noun if UNITS[noun].dimension in ("duration", "weight") else None
            elif declared and isinstance(number := step.senses.get("Number"), Measure) and step.key[0].isdigit():
                step.senses = {"Measure": Measure(UNITS[declared].dimension, number.number, declared, UNITS[declared].size)}


def _travelling_nouns(cut: Sequence[Sequence[Step]]) -> set[str]:
    """People, animals and food; and whatever else is listed with them, or harms or is harmed."""
    mentions = [
        (steps, at, who)
        for steps in cut
        for at, step in enumerate(steps)
        if isinstance(who := step.senses.get("Who"), Who) and who.specific
    ]
    nouns = {who.noun for _, _, who in mentions if who.kind == "name" or (is_being(who.noun) and not (is_unclassed(who.noun) and entry(who.noun).known)) or is_person(who.noun) or who.aliases & CONTAINERS}
    for steps, at, who in mentions:
        if who.noun in nouns or entry(who.noun).classes & _SCENERY:
            continue
        near = [step for step in steps[max(0, at - 3) : at + 4] if step.key not in ("will", "would", "be")]
        place = near.index(steps[at])
        harmed = any(step.is_any("harm Compare More alone") or ("Measure" in step and (who.definite or not who.article)) or "weigh" in step for step in near[max(0, place - 1) : place + 2])
        counted = (who.count or 0) > 1
        if harmed or counted or _list_length(steps, at) > 2:
            nouns.add(who.noun)
    return nouns | {alias for _, _, who in mentions if who.noun in nouns for alias in who.aliases}


def _list_length(steps: Sequence[Step], at: int) -> int:
    length = 1
    for side in (steps[:at][::-1], steps[at + 1 :]):
        for step in side:
            if not step.is_any("Who comma and or"):
                break
            length += "Who" in step
    return length


def _name_the_measured(steps: list[Step], at: int) -> None:
    """Whatever word stands before a time in a list of them is a name, however it is written."""
    place = at - 1
    while place >= 0 and at - place < 3 and steps[place].key in _TAKES:
        place -= 1
    if place < 0 or ((step := steps[place]).key in FUNCTION_WORDS and step.key not in ("per", "will", "may")) or not step.key.isalpha() or len(step.words) > 1:
        return
    opens = place == 0 or steps[place - 1].is_any("comma and stop colon Measure") or step.words[0].breaks
    who = step.senses.get("Who")
    bare = not step.senses.keys() - {"deed"} or (step.key == "max" and place < at - 1) or (isinstance(who, Who) and who.specific and not who.plural)
    if opens and bare and (place < at - 1 or not step.words[0].entry.can_be("ZDGv") or step.words[0].capital):
        steps[place] = replace(step, senses={"Who": Who(step.key, step.text, "name", definite=True)}, logical=True)
