"""Put a parsed statement in terms of the puzzle's shape, before it is lowered."""

from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any

from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.constructions.between import Between
from cluework.nlp.grammar.constructions.clauses import Clause, Happens
from cluework.nlp.grammar.constructions.distance import Distance
from cluework.nlp.grammar.constructions.order import Order
from cluework.nlp.grammar.constructions.places import Place, Within
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Comparison, Denial, Lacks, Noun, Property, Someone, Statement
from cluework.nlp.grammar.shapes.placing import (
    BetweenInShape,
    DistanceInShape,
    OrderInShape,
    PlaceInShape,
    WithinInShape,
)
from cluework.nlp.grammar.shapes.vacancies import EmptyPlace, SomePlaceIs, is_of_a_vacancy
from cluework.nlp.setting.model import Setting
from cluework.solver.grid import Value
from cluework.solver.relations import And, Distinct, Number, Rank, Relation, Same
from cluework.solver.shapes import nodes

_IN_SHAPE: dict[type, type] = {
    Order: OrderInShape,
    Distance: DistanceInShape,
    Between: BetweenInShape,
    Place: PlaceInShape,
    Within: WithinInShape,
}


def recast(statement: Statement, setting: Setting) -> Statement:
    """The statement itself where the puzzle is one to one on a line."""
    if setting.shape is None or setting.shape.is_plain:
        return statement
    return _Checked(_recast(statement, setting))


@dataclass(slots=True, unsafe_hash=True)
class _Checked(Statement):
    """A value that several rows may have, or none, cannot stand for a row."""

    statement: Statement

    def claim(self, lowering: Lowering) -> Relation:
        claim, setting = self.statement.claim(lowering), lowering.cast.setting
        shared = {one.name for one in setting.listings if one.quota is not None}
        shared |= {one.name for one in (setting.shape.categories if setting.shape else ()) if one.shared}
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


def _recast(node: Any, setting: Setting) -> Any:
    if type(node) is tuple:
        return tuple(_recast(part, setting) for part in node)
    if not (isinstance(node, Statement | Property | Noun | Comparison) and is_dataclass(node)):
        return node
    parts = {one.name: _recast(getattr(node, one.name), setting) for one in fields(node) if one.init}
    if type(node) in _IN_SHAPE:
        return _IN_SHAPE[type(node)](**parts)
    match node := replace(node, **parts):
        case Someone(None, properties) if any(map(is_of_a_vacancy, properties)):
            return EmptyPlace(**parts)
        case Clause(Someone(None, properties), said) if any(map(is_of_a_vacancy, (*properties, said))):
            return SomePlaceIs((*properties, said))
        case Happens(said) if is_of_a_vacancy(said):
            return Denial(SomePlaceIs((said.property,))) if isinstance(said, Lacks) else SomePlaceIs((said,))
    return node
