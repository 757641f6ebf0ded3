"""Order told by what had happened when: "was already there when Bo came", "still asleep at six", "as soon as"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cluework.nlp.english.closed_class import AUXILIARIES, CLAUSE_ENDS, COORDINATORS, EXACTNESS, NEGATORS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import SENSES
from cluework.nlp.english.units import UNITS
from cluework.nlp.grammar import bearings
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.bounds import up_to
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.constructions.order import Order, towards
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Comparison, Cues, Property, Someone, Statement
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.text.logic import Located
from cluework.nlp.text.quantities import Form
from cluework.nlp.text.tokens import FILLER, Term, Word, key_at
from cluework.solver.grid import Value
from cluework.solver.relations import Relation

rules = Construction()
_WAITING = vocabulary("wait delay postpone defer")
_CLAUSE_OPENERS = CLAUSE_ENDS | COORDINATORS
_TENSES = {"already": "before", "still": "after"}


def _joint(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> range | None:
    """The words that lead to the second event."""
    scales = {one.start: cast.setting.by_name[one.value.category].scale for one in found}
    for at, word in enumerate(words):
        if [one.key for one in words[at : at + 3]] == ["by", "the", "time"]:
            return range(at, at + 3)
        scale = scales.get(at + 1)
        if word.key == "when" or (word.key == "at" and scale and scale.form is Form.CLOCK):
            return range(at, at + 1)
    return None


@rules.add_phrases(vocabulary("already still time soon once"))
def _times(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """With more than one value to an event, it is not known which the puzzle puts in order."""
    keys = [word.key for word in words]
    for at in range(len(keys) - 3):
        if keys[at : at + 3] == ["as", "soon", "as"] and keys[at - 1] != "not" and found and found[-1].start > at:
            yield from (Located(at, at + 1, Term("directly")), Located(at + 1, at + 3, towards("after")))
    if keys[0] == "once" and "," in keys and found and found[0].start <= 2 < keys.index(",") < found[-1].start:
        yield Located(0, 1, towards("after"))
    is_in_space = bearings.is_sideways(cast.setting) or "row" in cast.setting.story_cues
    is_timed = any(one.scale and one.scale.dimension == "time" for one in cast.setting.listings)
    joint = _joint(words, found, cast) if is_timed or not is_in_space else None
    if joint and len({one.start for one in found}) == 2 and NEGATORS.isdisjoint(keys):
        parts = found[0].start < joint.start < found[-1].start or (not joint.start and "," in keys)
        way = next(
            (_TENSES[key] for key in keys if key in _TENSES), "before" if len(joint) > 1 and "had" in keys else ""
        )
        if keys[joint.start] == "when" and joint.start and _TENSES.keys().isdisjoint(keys[: joint.start]):
            way = {"before": "after", "after": "before"}.get(way, "")  # "came when Bo was already there"
        if parts and way and (keys[joint.start], way) != ("at", "before"):
            yield Located(joint.start, joint.stop, towards(way))


@rules.add_phrases(vocabulary("until till"))
def _not_until(words: Sequence[Word], found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """Whoever waits until Bo has gone, or does not go until then, goes after Bo: nothing is denied."""
    at = next(at for at, word in enumerate(words) if word.key in ("until", "till"))
    opened = max(start for start in range(at + 1) if key_at(words, start - 1) in _CLAUSE_OPENERS)
    denials = [start for start in range(opened, at) if words[start].key == "not"]
    if len(denials) + any(not _WAITING.isdisjoint(word.entry.lemmas) for word in words[opened:at]) != 1:
        return
    later = [word.term.symbol for word in words[at + 1 :] if word.term]
    first = next((one for one in found if one.start > at), None)
    if key_at(words, at + 1) in ("after", "later") or "OrBeyond" in later:
        term = FILLER
    elif key_at(words, at + 1 + (key_at(words, at + 1) == "the")) in ("last", "very"):
        term = Term("Extreme", SENSES["late"])
    elif first and any(word.key in AUXILIARIES or word.entry.can_be("ZD") for word in words[first.end : first.end + 2]):
        if sum(opened <= one.start < at for one in found) > 1:
            return  # "did not know Bo until Cy came" may put nobody in order
        term = towards("after")
    elif first and first.start <= at + 2:
        term = Term("onlyfrom")
    else:
        return
    yield from (Located(start, start + 1, FILLER) for start in denials)
    if term.symbol != "Extreme":
        yield Located(at, at + 1, term)


@dataclass(slots=True, unsafe_hash=True)
class NotUntil(Property):
    time: Someone

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        ways = (f'"not until" is read as {way}' for way in ("then or later", "just then"))
        is_then = lowering.chooser.choose("not until", *ways)
        return (Is(self.time) if is_then else up_to(self.time, (SENSES["late"], Cues()))).holds(lowering, value)


@rules.add("Property", "onlyfrom Named")
def not_until(time: Someone) -> Property | None:
    return NotUntil(time) if time.bare else None


@rules.add("Statement", "Comparison Someone Verb comma Someone Verb narrator? Verb?", cost=0.3)
def one_event_first(
    order: Comparison, other: Someone, _verb: object, subject: Someone, *_verbs: object
) -> Statement | None:
    """ "Before Ann sang, Bo danced" """
    in_time = isinstance(order, Order) and order.sense.word in ("before", "after")
    return Clause(subject, Related(order, other)) if in_time else None


@rules.add_phrases(vocabulary("after"))
def _after_so_long(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """Whoever "left after two hours" stayed for two."""
    for one in found:
        at = one.start - 1 - (key_at(words, one.start - 1) in EXACTNESS)
        scale = cast.setting.by_name[one.value.category].scale
        lasts = scale and scale.dimension == "duration" and not UNITS.keys().isdisjoint(words[one.end - 1].entry.lemmas)
        if (
            lasts
            and key_at(words, at) == "after"
            and not any(word.entry.can_be("S") for word in words[max(0, at - 1) : at])
        ):
            yield Located(at, one.start, FILLER)
