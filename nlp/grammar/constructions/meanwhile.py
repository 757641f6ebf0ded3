"""Order told by what had happened when: "was already there when Bo came", "still asleep at six", "as soon as"."""

from collections.abc import Iterator, Sequence

from cluework.nlp.english.closed_class import EXACTNESS, NEGATORS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.units import UNITS
from cluework.nlp.grammar import bearings
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.order import Order, towards
from cluework.nlp.grammar.meanings import Someone, Statement
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.text.logic import Located
from cluework.nlp.text.quantities import Form
from cluework.nlp.text.tokens import FILLER, Term, Word, key_at

rules = Construction()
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


@rules.add_phrases(vocabulary("already still time soon"))
def _times(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """With more than one value to an event, it is not known which the puzzle puts in order."""
    keys = [word.key for word in words]
    for at in range(1, len(keys) - 3):
        if keys[at : at + 3] == ["as", "soon", "as"] and keys[at - 1] != "not" and found and found[-1].start > at:
            yield from (Located(at, at + 1, Term("directly")), Located(at + 1, at + 3, towards("after")))
    is_in_space = bearings.is_sideways(cast.setting) or "row" in cast.setting.story_cues
    is_timed = any(one.scale and one.scale.dimension == "time" for one in cast.setting.listings)
    joint = _joint(words, found, cast) if is_timed or not is_in_space else None
    if joint and len({one.start for one in found}) == 2 and NEGATORS.isdisjoint(keys):
        parts = found[0].start < joint.start < found[-1].start or (not joint.start and "," in keys)
        way = next(
            (_TENSES[key] for key in keys if key in _TENSES), "before" if len(joint) > 1 and "had" in keys else ""
        )
        if parts and way and (keys[joint.start], way) != ("at", "before"):
            yield Located(joint.start, joint.stop, towards(way))


@rules.add("Statement", "Order Someone Verb comma Someone Verb narrator? Verb?", cost=0.3)
def one_event_first(order: Order, other: Someone, _verb: object, subject: Someone, *_verbs: object) -> Statement | None:
    """ "Before Ann sang, Bo danced" """
    return Clause(subject, Related(order, other)) if order.sense.word in ("before", "after") else None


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
