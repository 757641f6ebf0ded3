"""Words that pick out some values without naming them: "a brass instrument", "a day beginning with T"."""

from dataclasses import dataclass

from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Anchored, Group, Join, Property, Someone
from cluework.nlp.grammar.measures import same
from cluework.nlp.text.quantities import Quantity
from cluework.solver.grid import Value
from cluework.solver.relations import Relation, any_of

rules = Construction()


@dataclass(slots=True, unsafe_hash=True)
class Selection(Property):
    """The row has one of the values. Where they were picked by knowledge of the world, the result says which words."""

    values: tuple[Value, ...]
    assumed_for: str | None = None

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        self._report(lowering)
        return any_of(same(value, one) for one in self.values)

    def anchor(self, lowering: Lowering) -> Anchored:
        self._report(lowering)
        return (self.values[0] if len(self.values) == 1 else None), ()

    def _report(self, lowering: Lowering) -> None:
        if self.assumed_for:
            names = " or ".join(value.name for value in self.values)
            lowering.chooser.choose(f"kind {self.assumed_for}", f'"{self.assumed_for}" is taken to mean {names}')


@rules.add("Named", "Selected", "SelectedBy")
def selected(selection: Selection) -> Someone:
    return Someone(None, (selection,), definite=False)


@rules.add("Predicate", "SelectedBy")
def selected_by(selection: Selection) -> Property:
    return Is(selected(selection))


@rules.add("Group", "Amount who|OneWho? Selected|SelectedBy")
def all_selected(amount: Quantity, selection: Selection) -> Group | None:
    """ "the two colours that start with B" """
    return Group(Join.AND, tuple(map(Someone, selection.values))) if amount.number == len(selection.values) else None


@rules.add("Noun", "both Selected")
def both_selected(selection: Selection) -> Group | None:
    return Group(Join.AND, tuple(map(Someone, selection.values)), each=True) if len(selection.values) == 2 else None
