"""Words of gender, which choose among the names: "the vet is a woman" is "the vet is Ada or Cleo"."""

from dataclasses import dataclass

from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Property
from cluework.nlp.grammar.measures import same
from cluework.solver.grid import Value
from cluework.solver.relations import Relation, Truth, any_of


@dataclass(slots=True, unsafe_hash=True)
class Gender(Property):
    letter: str

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        cast = lowering.cast
        if not cast.genders_are_stated:
            heeded, unheeded = "gender is taken from the first names", "words of gender are taken to say nothing"
            if len(cast.gendered_words) != 1 or "f" in cast.gendered_words:
                ignore = lowering.chooser.choose("gender", heeded, unheeded, conventional=True)
            else:
                ignore = not lowering.chooser.choose("gender", unheeded, heeded, routine=True)
            if ignore:
                return Truth(not lowering.measures.negated)
        allowed = (self.letter,) if lowering.measures.negated else (self.letter, "x")
        return any_of(same(value, person) for person, gender in cast.genders.items() if gender in allowed)
