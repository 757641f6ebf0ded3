"""Cut the sentences of a walk into steps."""

from collections.abc import Sequence
from fractions import Fraction

from nlp.closed_class import AUXILIARIES, FUNCTION_WORDS
from nlp.layout import Sentence
from nlp.lexicon import vocabulary
from nlp.plans.steps import COMMON_PHRASES, PhraseBook, Step, punctuation
from nlp.plans.walks.phrases import AMOUNTS, MAP, MONEY, ROUTE
from nlp.quantities import Form, Quantity
from nlp.units import CURRENCY_SIGNS
from nlp.words import Word

_BOOK = PhraseBook(COMMON_PHRASES, MAP, AMOUNTS, ROUTE)
_WALKERS = vocabulary("you he she it they i we")
_MEASURES = "Unit Line street move"
_COMPASS = vocabulary("north south east west")


def walk_steps(sentences: Sequence[Sentence]) -> list[list[Step]]:
    money = {quantity.noun for sentence in sentences for quantity in sentence.quantities} | set(MONEY.split("|"))
    cut = [_cut(sentence) for sentence in sentences]
    by_compass = len({step.senses.get("Dir") for steps in cut for step in steps} & _COMPASS) > 2
    for steps in cut:
        for at, step in enumerate(steps):
            if "Turn" in step:
                _take_as_direction(steps, at, by_compass)
        for at in range(len(steps)):
            _refine(steps, at, money)
    return cut


def _cut(sentence: Sentence) -> list[Step]:
    words, steps, at = sentence.words, [], 0
    quantities = {quantity.start: quantity for quantity in sentence.quantities}
    while at < len(words):
        step = _label(words, at) or punctuation(words[at]) or _BOOK.step_at(words, at)
        quantity = quantities.get(at)
        if quantity and quantity.vague and words[quantity.end - 1].key in CURRENCY_SIGNS:  # "a $5 toll"
            pass
        elif quantity and (not step.senses or quantity.end - at > len(step.words)):
            step = _number(words, quantity)
        elif not step.senses and step.key[0].isdigit():
            step.logical = True
        if step.key != "-" or len(step.words) > 1 or step.words[0].spaced or not at or "Count" in steps[-1] and at + 1 in quantities:  # not a hyphen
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


def _number(words: Sequence[Word], quantity: Quantity) -> Step:
    step, number = Step(words[quantity.start : quantity.end], logical=True), quantity.total
    dimension = quantity.unit.dimension if quantity.unit else ""
    if quantity.form is Form.ORDINAL:
        step.senses["Ordinal"] = int(number)
    elif quantity.form is not Form.NUMBER or (quantity.vague and dimension != "money"):
        step.logical = not quantity.vague
    elif dimension == "share":
        step.senses["Share"] = number / 100
    elif 0 < number < 1 and not dimension and not quantity.noun and "." not in step.text:
        step.senses |= {"Share": number, "Factor": number}
    else:
        step.senses["Sum"] = number / 100 if quantity.noun in ("cent", "penny", "pence") and _has_notes(words) else number
        if number < 0:
            step.senses["Debit"] = number
        elif not dimension:
            step.senses["Factor"] = number
            if number.denominator == 1:
                step.senses["Count"] = int(number)
    return step


def _has_notes(words: Sequence[Word]) -> bool:
    return any(word.key in "$£€" for word in words)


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
    if is_money and len(step.words) == 1 and after and after.words[0].wordlike and step.key in ("a", "an", "another", "no"):
        step.senses["Sum"] = Fraction(step.key != "no")
    if "Sum" in step and before:
        _refine_number(step, before, is_money)
    if "Count" in step and is_measure and not (before and before.is_any("Sign times over multiply divide") and at > 1 and "Count" not in steps[at - 2]):
        step.senses = {symbol: step.senses[symbol] for symbol in ("Count", "Index") if symbol in step}
        step.logical = step.senses["Count"] != 1
    if "back" in step and step.key.startswith("return") and after and "Sum" in after:
        step.senses = {"lose": True}
    if "Transfer" in step:
        _settle_transfer(steps, at)
    if step.key == "to" and at > 1 and steps[at - 2].key == "too":  # "too proud to"
        step.senses, step.logical = {"not": True}, True
    elif step.key == "to" and after and after.is_any("move start goal gain lose keep back") and "Corner" not in after:
        del step.senses["to"]  # of an infinitive


def _refine_number(step: Step, before: Step, is_money: bool) -> None:
    described = "Corner" in before or (not before.senses and before.words[0].entry.can_be("AT")) or before.key in ("a", "this")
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
    step = steps[at]
    step.senses.pop("gain", None)
    subject = next((s for s in reversed(steps[:at]) if s.key not in AUXILIARIES and not s.is_any("must Unit Part")), None)
    inflected = step.key.endswith("s") or (at > 0 and steps[at - 1].key in ("will", "would"))
    by_street = subject is not None and inflected and (subject.is_any("Dir bracket") or subject.key in ("one", "move", "step"))
    following = steps[at + 1 : at + 3]
    if step.senses["Transfer"] == "take":
        robbed = any(s.key in ("from", "away", "off", "of") for s in steps[at + 1 : at + 5])
        if step.key == "take" and any(s.key in ("bank", "pile", "supply", "pot") for s in steps[at + 2 : at + 7]):
            step.senses["gain"] = True
        elif step.key.startswith("charg") and not (following and "Sum" in following[0]):
            return  # It may be a battery that is charged.
        elif by_street or (robbed and not (subject and subject.key in _WALKERS - {"it"})):
            step.senses["lose"] = True
    elif by_street or (step.key == "gives" and subject is not None and "colon" in subject):
        step.senses["gain"] = True
    elif "lose" not in step and following and (following[0].logical or following[0].key in FUNCTION_WORDS):
        if not (inflected and (subject is None or subject.is_any("colon and") or subject.key == "it")) or _walker_in(steps[:at]):
            step.senses["lose"] = True


def _walker_in(steps: Sequence[Step]) -> bool:
    return any(step.key in _WALKERS - {"it"} or step.words[0].capital for step in steps if not step.is_any("Dir"))
