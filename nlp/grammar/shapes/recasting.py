"""Put a parsed statement in terms of the puzzle's shape, before it is lowered."""

from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any

from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.constructions.between import Between
from cluework.nlp.grammar.constructions.clauses import Clause, Happens
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.distance import Distance
from cluework.nlp.grammar.constructions.order import Order
from cluework.nlp.grammar.constructions.places import Place, Within
from cluework.nlp.grammar.constructions.remoteness import Spans, Utmost
from cluework.nlp.grammar.constructions.sameness import Alike
from cluework.nlp.grammar.constructions.seating import Lie, Lying
from cluework.nlp.grammar.constructions.teams import Sharing
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Comparison, Denial, Group, Lacks, Noun, Property, Someone, Statement
from cluework.nlp.grammar.shapes.placing import BetweenInShape, DistanceInShape, OrderInShape, SpansInShape
from cluework.nlp.grammar.shapes.sharing import Has, OfThoseWhoShare, UnclearlyAlike, is_described, told_apart
from cluework.nlp.grammar.shapes.spots import PlaceInShape, WithinInShape
from cluework.nlp.grammar.shapes.vacancies import EmptyPlace, SomePlaceIs, is_of_a_vacancy
from cluework.nlp.setting.model import Setting
from cluework.solver.grid import Value
from cluework.solver.relations import And, Distinct, Number, Rank, Relation, Same, Term, constant
from cluework.solver.shapes import nodes, rewritten

_IN_SHAPE: dict[type, type] = {
    Order: OrderInShape,
    Distance: DistanceInShape,
    Between: BetweenInShape,
    Place: PlaceInShape,
    Within: WithinInShape,
    Spans: SpansInShape,
}


def _shared(setting: Setting) -> set[str]:
    return {listing.name for listing in setting.listings if listing.quota is not None}


def shared_categories(setting: Setting) -> set[str]:
    """Those of which several rows may have one value, or no row a value."""
    return _shared(setting) | {one.name for one in (setting.shape.categories if setting.shape else ()) if one.shared}


def recast(statement: Statement, setting: Setting) -> Statement:
    """The statement itself where the puzzle is one to one on a line."""
    if not setting.is_shaped:
        return statement
    return _Checked(_recast(statement, setting))


@dataclass(slots=True, unsafe_hash=True)
class _Checked(Statement):
    """A value that several rows may have, or none, cannot stand for a row."""

    statement: Statement

    def claim(self, lowering: Lowering) -> Relation:
        setting = lowering.cast.setting
        listed = _shared(setting)
        shared = shared_categories(setting)

        def on_its_own_scale(node: Relation | Term) -> Relation | Term:
            if not (isinstance(node, Rank | Number) and node.category == node.value.category in listed):
                return node
            listing = setting.by_name[node.category]
            at, numbers = listing.values.index(node.value), listing.scale and listing.scale.numbers
            return constant(numbers[at] if numbers and isinstance(node, Number) else at + 1)

        claim = rewritten(self.statement.claim(lowering), on_its_own_scale)
        lowering.given[:] = [rewritten(one, on_its_own_scale) for one in lowering.given]
        for node in nodes(And((claim, *lowering.given))):
            match node:
                case Same(value, other) if {value.category, other.category} <= shared:
                    raise _no_row(value)
                case Rank(_, value) | Number(_, value) if value.category in shared:
                    raise _no_row(value)
                case Distinct(values) if stray := [one for one in values if one.category in shared]:
                    raise _no_row(stray[0])
        return claim


def _no_row(value: Value) -> Refused:
    return Refused(f'It is not clear who is meant by "{value.name}".', value.name.lower())


def _alike(holds: bool, setting: Setting) -> Comparison:
    """With only names and one shared category, whatever is the same or different is of that one."""
    is_clear = len(setting.listings) == 2 and len(shared := _shared(setting)) == 1 and setting.shape is None
    return Sharing(shared.pop(), holds) if is_clear else UnclearlyAlike(holds)


def _recast(node: Any, setting: Setting) -> Any:
    if type(node) is tuple:
        return tuple(_recast(part, setting) for part in node)
    if not (isinstance(node, Statement | Property | Noun | Comparison) and is_dataclass(node)):
        return node
    parts = {one.name: _recast(getattr(node, one.name), setting) for one in fields(node) if one.init}
    if type(node) in _IN_SHAPE:
        return _IN_SHAPE[type(node)](**parts)
    match node := replace(node, **parts):
        case Someone(Value() as value, properties) if value.category in _shared(setting) and not node.bare:
            return replace(node, anchor=None, properties=(Has(value), *properties))
        case Clause(Someone() as subject, said) if type(node) is Clause and is_described(subject):
            return OfThoseWhoShare(subject, said)
        case Utmost() if setting.shape and setting.shape.layout.is_ring:
            return Lying(Lie.OPPOSITE)
        case Related(Alike(False), noun) if _shared(setting):
            return Related(_alike(False, setting), noun)
        case Group():
            return told_apart(node)
        case Alike(True) if _shared(setting):
            return _alike(True, setting)
        case Someone(None, properties) if any(map(is_of_a_vacancy, properties)):
            return EmptyPlace(**parts)
        case Clause(Someone(None, properties), said) if any(map(is_of_a_vacancy, (*properties, said))):
            return SomePlaceIs((*properties, said))
        case Happens(said) if is_of_a_vacancy(said):
            return Denial(SomePlaceIs((said.property,))) if isinstance(said, Lacks) else SomePlaceIs((said,))
    return node
