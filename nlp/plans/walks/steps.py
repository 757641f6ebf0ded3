"""Cut the sentences of a walk into steps."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from cluework.nlp.english.closed_class import AUXILIARIES, FUNCTION_WORDS, POSSESSIVES
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.units import CURRENCY_SIGNS, UNITS
from cluework.nlp.plans.steps import COMMON_PHRASES, PhraseBook, Step, punctuation
from cluework.nlp.plans.walks.phrases import AMOUNTS, MAP, MONEY, ROUTE
from cluework.nlp.text.quantities import Form, Quantity
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word
from cluework.solver.limits import Deadline

_BOOK = PhraseBook(COMMON_PHRASES, MAP, AMOUNTS, ROUTE)
_WALKERS = vocabulary("you he she they i we")
_STEPS = vocabulary("one move step")
_SUPPLIES = vocabulary("bank pile supply pot")
_BEFORE_OBJECT = POSSESSIVES | vocabulary("the exactly precisely")
_WITHIN, _SHOWING = vocabulary("in on"), vocabulary("at on showing reading")
_ENTERING = ("enter", "come in", "comes in", "came in", "coming in")
_MEASURES = "Unit Line street move"
_COMPASS = vocabulary("north south east west")


def walk_steps(sentences: Sequence[Sentence], deadline: Deadline) -> list[list[Step]]:
    quantities = [quantity for sentence in sentences for quantity in sentence.quantities]
    money = {quantity.noun for quantity in quantities if quantity.noun} | set(MONEY.split("|"))
    # Cents are the unit, unless dollars or pounds are spoken of too.
    in_notes = any(q.noun == "pound" or q.unit == UNITS["$"] for q in quantities)
    cut = []
    for sentence in sentences:
        deadline.check()
        cut.append(_cut(sentence, in_notes))
    by_compass = len({step.senses.get("Dir") for steps in cut for step in steps} & _COMPASS) > 2
    for steps in cut:
        deadline.check()
        for at, step in enumerate(steps):
            if "Turn" in step:
                _take_as_direction(steps, at, by_compass)
        for at in range(len(steps)):
            _refine(steps, at, money)
    return cut


def _cut(sentence: Sentence, in_notes: bool) -> list[Step]:
    words, at = sentence.words, 0
    steps: list[Step] = []
    # The "a $" of "a $5 toll" is no dollar.
    quantities = {q.start: q for q in sentence.quantities if not (q.vague and words[q.end - 1].key in CURRENCY_SIGNS)}
    while at < len(words):
        step = _label(words, at) or punctuation(words[at]) or _BOOK.step_at(words, at)
        if (quantity := quantities.get(at)) and (not step.senses or quantity.end - at > len(step.words)):
            step = _number(words, quantity, in_notes)
        step.logical |= step.key[0].isdigit()
        joins = step.text == "-" and steps and not words[at].spaced
        if not joins or ("Count" in steps[-1] and at + 1 in quantities):  # A hyphen is kept only in "1-5".
            steps.append(step)
        at += len(step.words)
    return steps


def _label(words: Sequence[Word], at: int) -> Step | None:
    """P23, P(2,3) or (2, 3)."""
    keys = [word.key for word in words[at : at + 6]] + [""] * 6
    lettered = keys[0] == "p"
    if lettered and len(keys[1]) == 2 and keys[1].isdecimal() and not words[at + 1].spaced:
        return Step(words[at : at + 2], {"Label": (int(keys[1][0]), int(keys[1][1]))}, True)
    opener, first, comma, second, closer = keys[lettered : lettered + 5]
    if (opener, comma, closer) == ("(", ",", ")") and all(n.isdecimal() and len(n) < 4 for n in (first, second)):
        return Step(words[at : at + 5 + lettered], {"Label" if lettered else "Pair": (int(first), int(second))}, True)
    return None


def _number(words: Sequence[Word], quantity: Quantity, in_notes: bool) -> Step:
    step, number = Step(words[quantity.start : quantity.end], logical=True), quantity.total
    dimension = quantity.unit.dimension if quantity.unit else ""
    if quantity.form is Form.ORDINAL:
        step.senses["Ordinal"] = int(number)
    elif quantity.form is not Form.NUMBER or (quantity.vague and dimension != "money"):
        step.logical = not quantity.vague
    elif dimension == "duration":
        pass  # Time is no amount that is held.
    elif dimension == "share":
        step.senses["Share"] = number / 100
    elif 0 < number < 1 and not dimension and not quantity.noun and "." not in step.text:
        step.senses |= {"Share": number, "Factor": number}
    else:
        if quantity.unit and dimension == "money" and in_notes:
            number *= quantity.unit.size
        step.senses["Sum"] = number
        if number < 0:
            step.senses["Debit"] = number
        elif not dimension:
            step.senses["Factor"] = number
            if number.denominator == 1:
                step.senses["Count"] = int(number)
    return step


def _take_as_direction(steps: Sequence[Step], at: int, by_compass: bool) -> None:
    """Up, down, left and right are everyday words too, and directions only where the compass is not used."""
    step = steps[at]
    remaining = step.key == "left" and any("Sum" in before for before in steps[max(0, at - 2) : at])
    if remaining and not any(after.is_any("comma and stop") for after in steps[max(0, at - 2) : at]):
        step.senses["remaining"] = True
    step.senses["Side"] = step.senses["Turn"]
    if not by_compass:
        step.senses["Dir"], step.logical = step.senses["Turn"], "remaining" not in step
    step.senses.pop("keep", None)


def _refine(steps: Sequence[Step], at: int, money: set[str]) -> None:
    """Senses that hang on a step's neighbours."""
    step = steps[at]
    before, after = (steps[index] if 0 <= index < len(steps) else None for index in (at - 1, at + 1))
    is_measure = after is not None and after.is_any(_MEASURES) and not after.key.endswith("ing")
    is_money = after is not None and not is_measure and not money.isdisjoint(after.words[0].entry.lemmas)
    if is_money and step.text.lower() in ("a", "an", "another", "no"):
        step.senses["Sum"] = Fraction(step.key != "no")
    if "Sum" in step and before:
        _refine_number(step, before, is_money)
    is_operand = at > 1 and steps[at - 1].is_any("Sign times over multiply divide") and "Count" not in steps[at - 2]
    if "Count" in step and is_measure and not is_operand:
        step.senses = {symbol: step.senses[symbol] for symbol in ("Count", "Index") if symbol in step}
        step.logical = step.senses["Count"] != 1
    if "back" in step and step.key.startswith("return") and after and "Sum" in after:
        step.senses = {"lose": True}
    if step.key.startswith("leav") and "start" in step and _leaves_at_the_end(steps, at):
        step.senses = {"goal": True}
    if "Dir" in step and _follows_direction(steps[:at]):
        step.senses["Also"] = step.senses["Dir"]
    if "Transfer" in step:
        _settle_transfer(steps, at)
    if step.key == "to" and at > 1 and steps[at - 2].key == "too":  # "too proud to"
        step.senses, step.logical = {"not": True}, True
    elif step.key == "to" and after and after.is_any("move start goal gain lose keep back") and "Corner" not in after:
        step.senses.pop("to", None)  # of an infinitive


def _leaves_at_the_end(steps: Sequence[Step], at: int) -> bool:
    """One leaves what was entered, and a route leaves the score at 20: neither is a setting out."""
    if any(step.text.lower().startswith(_ENTERING) for step in steps[:at]):
        return True
    rest = [step for step in steps[at + 1 : at + 8] if step.key not in _BEFORE_OBJECT]
    if len(rest) > 1 and rest[0].key in ("by", "through") and "Corner" in rest[1]:
        return True
    if len(rest) < 3:
        return False
    left, link, figure = rest[:3]
    if "Sum" in left:
        return link.key in _WITHIN or (not link.senses and figure.key in _WITHIN)
    if left.key in ("you", "him", "me", "us"):
        return link.key in ("holding", "carrying")
    of_money = not left.senses and left.key in MONEY.split("|")
    return "Sum" in figure and (link.key in _SHOWING or (of_money and link.key == "with"))


def _follows_direction(before: Sequence[Step]) -> bool:
    """Whether nothing is said between this direction and the last, as in "east, or a block west"."""
    for step in reversed(before):
        if step.logical or not (step.key in FUNCTION_WORDS or step.is_any("comma over Unit move Count")):
            return "Dir" in step
    return False


def _refine_number(step: Step, before: Step, is_money: bool) -> None:
    described = (
        "Corner" in before or (not before.senses and before.words[0].entry.can_be("AT")) or before.key in ("a", "this")
    )
    if step.key == "one" and len(step.words) == 1 and described and not is_money and before.key != "exactly":
        step.senses, step.logical = {}, False  # "a hard one"
    elif "Line" in before and "Count" in step:
        step.senses = {"Count": step.senses["Count"], "Index": step.senses["Count"]}
    elif before.key == "to":
        step.senses["Total"] = step.senses.pop("Sum")
    elif before.is_any("and comma but by stop colon since Dir"):
        step.senses["Bare"] = step.senses["Sum"]


def _settle_transfer(steps: Sequence[Step], at: int) -> None:
    """Who pays? "A block east pays 2" is a gain, and "going east, she pays 2" a loss."""
    step, following = steps[at], steps[at + 1 : at + 7]
    earlier = [other for other in steps[:at] if other.key not in AUXILIARIES and not other.is_any("must Unit Part")]
    subject = earlier[-1] if earlier else None
    inflected = step.key.endswith("s") or (at > 0 and steps[at - 1].key in ("will", "would"))
    by_street = inflected and subject is not None and (subject.is_any("Dir bracket") or subject.key in _STEPS)
    step.senses.pop("gain", None)
    if step.senses["Transfer"] == "take":
        sense = _taking(step, subject, by_street, following)
    elif by_street or (step.key == "gives" and subject is not None and "colon" in subject):
        sense = "gain"
    else:
        to_nobody = bool(following) and (following[0].logical or following[0].key in FUNCTION_WORDS)
        impersonal = inflected and (subject is None or subject.is_any("colon and") or subject.key == "it")
        walker = any(other.key in _WALKERS or other.words[0].capital for other in earlier if "Dir" not in other)
        sense = "lose" if to_nobody and (walker or not impersonal) else None
    if sense:
        step.senses[sense] = True


def _taking(step: Step, subject: Step | None, by_street: bool, following: Sequence[Step]) -> str | None:
    keys = [other.key for other in following]
    if step.key == "take" and not _SUPPLIES.isdisjoint(keys):
        return "gain"
    if step.key.startswith("charg") and not (following and "Sum" in following[0]):
        return None  # It may be a battery that is charged.
    if any(pair in (("from", "him"), ("from", "her"), ("from", "you")) for pair in pairwise(keys)):
        return "lose"
    robbed = not {"from", "away", "off", "of"}.isdisjoint(keys[:4]) and not (subject and subject.key in _WALKERS)
    return "lose" if by_street or robbed else None
