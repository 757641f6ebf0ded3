"""One distance against another: "closer to Ann than to Bo", "as many between Ann and Bo as between Cy and Di"."""

from dataclasses import dataclass

from cluework.nlp.english.senses import SENSES
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Cues, Group, Join, Property, Scaled, Someone, Statement
from cluework.nlp.grammar.scale_choice import POSITION
from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.setting.scales import Scale
from cluework.nlp.text.tokens import Word
from cluework.solver.grid import Value
from cluework.solver.relations import Absolute, Arithmetic, Comparator, Compare, Rank, Relation

rules = Construction()
_EQUALS: PhraseMatcher[Word, bool] = PhraseMatcher()
for _pattern in ("the same as", "equal to", "equal|equals"):
    _EQUALS.add(_pattern, True)
_NEARER = {"close": True, "near": True, "far": False}


def _compared(lowering: Lowering, cues: Cues, comparator: Comparator, *ends: Value) -> Relation:
    """The distance between the first two ends, against that between the last two."""

    def relate(scale: Scale, _sign: int) -> Relation:
        a, b, c, d = (Rank(scale.category, end) for end in ends)
        return Compare(comparator, Absolute(Arithmetic("-", a, b)), Absolute(Arithmetic("-", c, d)))

    return lowering.measures.on_a_scale(POSITION, cues, relate)


@dataclass(slots=True, unsafe_hash=True)
class Nearer(Property):
    near: Someone
    far: Someone
    cues: Cues

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        near, far = lowering.value_of(self.near), lowering.value_of(self.far)
        return _compared(lowering, self.cues, "<", value, near, value, far)


@dataclass(slots=True, unsafe_hash=True)
class Spacing(Statement):
    comparator: Comparator
    ends: tuple[Someone, ...]
    cues: Cues

    def claim(self, lowering: Lowering) -> Relation:
        return _compared(lowering, self.cues, self.comparator, *map(lowering.value_of, self.ends))


@rules.add_terminals
def _add_spacing(draft: Draft, cast: Cast) -> None:
    symbols = [term.symbol for _, _, term in draft.terms]
    if symbols.count("between") == 2:
        for start, end, _ in _EQUALS.scan(draft.words, draft.named):
            draft.add(start, end, "Versus", "==", skip=0.0)
    # On a scale of amounts, "closer" is by the amount and not by the place.
    if "than" in symbols and all(one.scale.is_place for one in cast.setting.listings if one.scale):
        for start, end, term in draft.terms:
            if term.symbol == "than" and draft.key(end) in ("to", "from"):
                draft.add(start, end, "thanto")


@rules.add("Property", "Comparative Apart? Someone thanto Someone")
def nearer(way: Scaled, _away: object, first: Someone, second: Someone) -> Nearer | None:
    if way[0].word not in _NEARER:
        return None
    return Nearer(first, second, way[1]) if _NEARER[way[0].word] else Nearer(second, first, way[1])


@rules.add("Versus", "Comparative than")
def more_or_fewer(way: Scaled) -> Comparator | None:
    is_amount = way[0].signs[0][0] == "*"
    return None if not is_amount else ">" if way[0].signs[0] == SENSES["more"].signs[0] else "<"


@rules.add("Statement", "Between Group Verb? Versus Between Group")
def spaced_alike(
    cues: Cues, first: Group, _verb: object, comparator: Comparator, _cues: Cues, second: Group
) -> Spacing | None:
    """ "The number of seats between Ann and Bo is the same as the number between Cy and Di." """
    are_pairs = all(group.join is Join.AND and len(group.members) == 2 for group in (first, second))
    return Spacing(comparator, (*first.members, *second.members), cues) if are_pairs else None


@rules.add("Statement", "narrator Verb AsMuch|Comparative Between Group than Verb? Between Group")
def so_many_between_as(
    _verb: object, way: Scaled, cues: Cues, first: Group, verb: object, more_cues: Cues, second: Group
) -> Spacing | None:
    """ "There are more seats between Ann and Bo than between Cy and Di." """
    comparator = "==" if way[0].word in ("many", "much") else more_or_fewer(way)
    return comparator and spaced_alike(cues, first, verb, comparator, more_cues, second)
