"""Questions that do sums on a scale: a total, or a difference."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

from cluework.nlp.english.closed_class import SLOT_NOUNS
from cluework.nlp.english.lexicon import entry
from cluework.nlp.english.senses import SENSES, Sense
from cluework.nlp.english.units import UNITS
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.logic_words import find_logic
from cluework.nlp.grammar.questions.phrase import Phrase, Phrasings
from cluework.nlp.grammar.questions.reader import QuestionReader
from cluework.nlp.setting.scales import Scale
from cluework.nlp.text.tokens import FILLER
from cluework.solver.grid import Value
from cluework.solver.questions import Candidate, Question
from cluework.solver.relations import Arithmetic, Compare, Number, Rank, Term, constant
from cluework.solver.shapes import plain

_TOTAL = Phrasings("in? total", "sum|combined|altogether|together", "between them", "in all")
_DIFFERENCE = Phrasings("difference|gap")
_NUMBER = re.compile(r"\d[\d,]*(?:\.\d+)?")
_PICKING_SOME = ("Comparative", "Direction", "next", "between", "not")
_MOST_ADDED = 4


def total_or_difference(reader: QuestionReader, question: Phrase) -> Question | None:
    """The question, if it asks for a sum or for how much more one has than another; else None. Raises Refused."""
    keys = question.keys
    if keys[:1] != ["what"] and keys[:2] not in (["how", "much"], ["how", "many"]):
        return None
    total, difference = _TOTAL.find(question), _DIFFERENCE.find(question)
    terms = [one for one in find_logic(question.words, question.named) if one.term != FILLER]
    ways = [one for one in terms if one.term.symbol in ("Comparative", "Direction") and one.start < 4]
    is_comparison = keys[0] == "how" and ways and not any(at < ways[0].start for at in question.verbs)
    members = [one.value for one in question.found]
    if total and len(members) < 2 and any(one.term.symbol in _PICKING_SOME for one in terms):
        raise Refused("It is not clear whose amounts are meant.")
    if not (total or difference or is_comparison) or len(members) < 2:
        return None
    if len(members) > (_MOST_ADDED if total else 2) or len(members) != len({one[:2] for one in question.found}):
        raise Refused("It is not clear whose amounts are meant.")
    if (total or difference) and keys.count("and") + keys.count(",") < len(members) - 1:
        raise Refused("It is not clear whose amounts are meant.")
    way = ways[0] if is_comparison else None
    read = {0, 1, *(total or ()), *(difference or ()), *(range(way.start, way.end) if way else ()), *question.named}
    reader.words.check_idle(question.without(read), {"and", "than", "between"})
    sense = way.term.meaning if way and isinstance(way.term.meaning, Sense) else SENSES["more"]
    _, scale, sign = reader.fit(sense, question.without(question.named).words)
    if "than" in keys[: question.found[0].start]:  # "How much older than Bo is Ada?"
        members.reverse()
    return _sum(reader, scale, members, keys) if total else _gap(reader, scale, members[::sign], keys, not difference)


def _sum(reader: QuestionReader, scale: Scale, members: Sequence[Value], keys: Sequence[str]) -> Question:
    if not scale.numbers or scale.category not in reader.clues.scales.listed:
        raise Refused(f"{scale.category} has no numbers to add.")
    added: Term = Number(scale.category, members[0])
    for member in members[1:]:
        added = Arithmetic("+", added, Number(scale.category, member))
    sums = sorted({sum(some, Fraction(0)) for some in combinations(scale.numbers, len(members))})
    candidates = (Candidate(_label(reader, scale, n, keys), Compare("==", added, constant(n))) for n in sums)
    return Question(reader.passage, tuple(candidates))


def _gap(reader: QuestionReader, scale: Scale, pair: Sequence[Value], keys: Sequence[str], signed: bool) -> Question:
    """How far the first is above the second; unless `signed`, either way."""
    in_places = scale.is_place and keys[1] == "many" and keys[2].removesuffix("s") in SLOT_NOUNS
    if not in_places and (not scale.numbers or scale.category not in reader.clues.scales.listed):
        raise Refused(f"{scale.category} has no numbers to subtract.")
    numbers = list(map(Fraction, range(reader.clues.setting.size))) if in_places else scale.numbers or ()
    high, low = ((Rank if in_places else Number)(scale.category, one) for one in pair)
    candidates = [
        Candidate(
            str(size) if in_places else _label(reader, scale, size, keys),
            Compare("==", Arithmetic("-", high, low), constant(size * sign)),
        )
        for size in sorted({b - a for a, b in combinations(numbers, 2)})
        for sign in (1, -1)[: 1 if signed else 2]
    ]
    return Question(reader.passage, tuple(candidates))


def _label(reader: QuestionReader, scale: Scale, number: Fraction, keys: Sequence[str]) -> str:
    """The number in the unit of the list, and written as the list writes its own. Raises Refused."""
    listing, numbers = reader.clues.setting.by_name[scale.category], scale.numbers or ()
    written = [_NUMBER.findall(value.name) for value in listing.values]
    is_plain = all(len(w) == 1 and Fraction(w[0].replace(",", "")) == n for w, n in zip(written, numbers, strict=True))
    unit = UNITS.get(entry(keys[2]).lemmas[0])
    if not is_plain or (unit and scale.unit and unit != scale.unit):
        raise Refused(f"The values of {scale.category} are not plain numbers in that unit.")
    digits = str(plain(number)) if number.denominator == 1 else f"{float(number):g}"
    return digits if keys[1] == "many" else _NUMBER.sub(digits, listing.values[-1].name)
