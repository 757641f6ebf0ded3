"""Height told by the way there: "two floors up from Bo", "goes down three flights to visit Bo"."""

from collections.abc import Iterator, Sequence

from cluework.nlp.english.closed_class import whole_number
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import SENSES
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.order import Order
from cluework.nlp.grammar.meanings import Gap, Scaled, Someone
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.setting.model import cues_of
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import FILLER, Term, Word, key_at

rules = Construction()
_WAYS = {"up": "up", "upstairs": "up", "down": "down", "downstairs": "down"}
_STOREYS = vocabulary("floor storey story flight level shelf rung stair upstairs downstairs")
_REACHING = vocabulary("visit see reach get")


@rules.add_phrases(frozenset(_WAYS))
def _ways_up_and_down(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    if cast.setting.shape or _STOREYS.isdisjoint(cues_of(words) | (cast.cues & {"floor"})):
        return
    for at, word in enumerate(words):
        if word.key not in _WAYS or not found:
            continue
        sense, after = SENSES[_WAYS[word.key]], key_at(words, at + 1)
        goals = (
            end for end in range(at + 1, len(words) - 1) if words[end].key == "to" and words[end + 1].key in _REACHING
        )
        is_counted = whole_number(words[at - 1].key) or not _STOREYS.isdisjoint(words[at - 1].entry.lemmas)
        if after == "from" and is_counted:
            yield Located(at, at + 2, Term("Direction", sense))
        elif after.startswith("neighbo"):
            yield Located(at, at + 1, Term("Side", sense))
        elif goal := next(goals, None):
            yield from (Located(at, at + 1, Term("Climb", sense)), Located(goal, goal + 2, FILLER))


@rules.add("Predicate", "Verb? Gap? Climb Gap? Someone")
def climbs_to(_verb: object, size: Gap | None, way: Scaled, later_size: Gap | None, other: Someone) -> Related:
    return Related(Order(way[0].opposite(), way[1], size or later_size, loose=True), other)
